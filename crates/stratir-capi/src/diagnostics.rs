//! `mlir-c/Diagnostics.h`.

use std::collections::BTreeMap;
use std::ffi::CStr;

use stratir::{HandlerId, Severity};

use crate::prelude::*;

/// A diagnostic that a handler is being shown.
pub(crate) struct Diagnostic {
    content: stratir::Diagnostic,
    notes: Vec<Loan<Diagnostic>>,
}

fn lend(cx: Cx, content: &stratir::Diagnostic) -> Loan<Diagnostic> {
    let notes = cx.current_op_note(content).iter().chain(content.notes()).map(|note| lend(cx, note)).collect();
    Loan::new(cx, Diagnostic { content: content.clone(), notes })
}

/// User data that is handed to its deleter, if it has one, when this is dropped.
pub(crate) struct OwnedData(pub(crate) UserData, pub(crate) Option<MlirUserDataCallback>);

impl Drop for OwnedData {
    fn drop(&mut self) {
        self.1.inspect(|delete| delete(self.0.pointer()));
    }
}

/// The handlers that C has attached to a context. They share their data, so that no deleter runs under a lock.
#[derive(Default)]
pub(crate) struct Handlers {
    last_id: MlirDiagnosticHandlerID,
    attached: BTreeMap<MlirDiagnosticHandlerID, (HandlerId, Arc<OwnedData>)>,
}

impl Handlers {
    pub(crate) fn detach_all(cx: Cx) {
        let attached = std::mem::take(&mut lock(&cx.handlers).attached);
        attached.into_values().for_each(|(handler, _data)| _ = cx.remove_diagnostic_handler(handler));
    }
}

api! { cx;
    /// Prints the message of a diagnostic, without its place or notes. A diagnostic lasts only for its handler's call.
    fn mlirDiagnosticPrint(diagnostic: Object<Diagnostic>, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(diagnostic.content.message())
    }
    /// The place, severity and notes of a diagnostic. A mistake in a call has the unknown location.
    fn mlirDiagnosticGetLocation(diagnostic: Object<Diagnostic>) -> Location {
        diagnostic.content.location().unwrap_or(Location::unknown(cx))
    }
    fn mlirDiagnosticGetSeverity(diagnostic: Object<Diagnostic>) -> MlirDiagnosticSeverity {
        match diagnostic.content.severity() {
            Severity::Warning => MlirDiagnosticWarning,
            Severity::Note => MlirDiagnosticNote,
            Severity::Remark => MlirDiagnosticRemark,
            _ => MlirDiagnosticError,
        }
    }
    fn mlirDiagnosticGetNumNotes(diagnostic: Object<Diagnostic>) -> usize { diagnostic.notes.len() }
    fn mlirDiagnosticGetNote(diagnostic: Object<Diagnostic>, position: usize) -> Raw<Object<Diagnostic>> {
        nth(&diagnostic.notes, position)?.raw()
    }
    /// Adds a handler, which is asked before the older ones. `deleter` may be null; it is called when the handler is
    /// detached or the context is destroyed.
    fn mlirContextAttachDiagnosticHandler(
        _context: Cx, handler: MlirDiagnosticHandler, data: UserData, deleter: Option<MlirUserDataCallback>,
    ) -> MlirDiagnosticHandlerID {
        let data = Arc::new(OwnedData(data, deleter));
        let shared = Arc::clone(&data);
        let added = cx.add_diagnostic_handler(move |_, diagnostic| {
            handler(lend(cx, diagnostic).raw(), shared.0.pointer()).is_success()
        });
        let Handlers { last_id, attached } = &mut *lock(&cx.handlers);
        *last_id += 1;
        attached.insert(*last_id, (added, data));
        *last_id
    }
    /// Removes a handler, if it is still attached.
    fn mlirContextDetachDiagnosticHandler(_context: Cx, id: MlirDiagnosticHandlerID) {
        let detached = lock(&cx.handlers).attached.remove(&id);
        detached.inspect(|(handler, _)| _ = cx.remove_diagnostic_handler(*handler));
    }
    /// Reports an error to the handlers of the location's context.
    fn mlirEmitError(location: Location, message: &CStr) {
        cx.report(&Error::at(cx, location, message.to_string_lossy()))
    }
}
