//! Source locations.

use std::borrow::Cow;

use stratir::{Identifier, LocationKind};

use crate::prelude::*;
use crate::stack::{self, Current};
use crate::type_id::TypeId;

family! {
    /// Where a piece of IR came from. `with location:` makes it, and its context, the default for the thread.
    Location, "location"
}

subclasses! {
    Location, '#', attr_name, |location, cx|
    /// No location.
    UnknownLoc(Location) = "unknown_loc" if matches!(location.kind(cx), LocationKind::Unknown);
    /// A position or a range in a file.
    FileLineColLoc(Location) = "file_line_range" if matches!(location.kind(cx), LocationKind::File { .. });
    /// A name for another location.
    NameLoc(Location) = "name_loc" if matches!(location.kind(cx), LocationKind::Name { .. });
    /// A location in a callee, with that of the call.
    CallSiteLoc(Location) = "call_site_loc" if matches!(location.kind(cx), LocationKind::CallSite { .. });
    /// Several locations as one.
    FusedLoc(Location) = "fused_loc" if matches!(location.kind(cx), LocationKind::Fused { .. });
}

impl Wrap for raw::Location {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        match self.kind(&context.get().raw) {
            LocationKind::Unknown => UnknownLoc::make(self, context),
            LocationKind::File { .. } => FileLineColLoc::make(self, context),
            LocationKind::Name { .. } => NameLoc::make(self, context),
            LocationKind::CallSite { .. } => CallSiteLoc::make(self, context),
            LocationKind::Fused { .. } => FusedLoc::make(self, context),
            _ => Location::make(self, context),
        }
    }
}

impl Location {
    /// The part that `select` finds in a location of the kind that `noun` names.
    fn part<'a, T>(&'a self, noun: &str, select: impl FnOnce(LocationKind<'a>) -> Option<T>) -> PyResult<T> {
        let missing =
            || pyo3::exceptions::PyAttributeError::new_err(format!("{} is no {noun} location", self.__str__()));
        select(self.raw.kind(self.cx())).ok_or_else(missing)
    }

    fn range(&self) -> PyResult<(Identifier, [u32; 4])> {
        self.part("file", |kind| match kind {
            LocationKind::File { file, line, column, end_line, end_column } => {
                Some((file, [line, column, end_line, end_column]))
            }
            _ => None,
        })
    }

    fn named(&self) -> PyResult<(Identifier, raw::Location)> {
        self.part("name", |kind| if let LocationKind::Name { name, child } = kind { Some((name, child)) } else { None })
    }

    fn call(&self) -> PyResult<(raw::Location, raw::Location)> {
        self.part("call site", |kind| match kind {
            LocationKind::CallSite { callee, caller } => Some((callee, caller)),
            _ => None,
        })
    }

    fn fusion(&self) -> PyResult<(&[raw::Location], Option<raw::Attribute>)> {
        self.part("fused", |kind| match kind {
            LocationKind::Fused { locations, metadata } => Some((locations, metadata)),
            _ => None,
        })
    }
}

#[pymethods]
impl Location {
    #[classattr]
    fn current() -> Current {
        Current(|py| Ok(stack::current_location(py).into_pyobject(py)?))
    }

    fn __enter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        stack::push(slf.as_any(), &slf.get().context);
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(slf: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        stack::pop(slf.as_any(), "Location")
    }

    /// The location that says nothing.
    #[staticmethod]
    #[pyo3(signature = (context = None))]
    fn unknown<'py>(py: Python<'py>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        raw::Location::unknown(&context.get().raw).wrap(&context)
    }

    /// A position in a file, or with `end_line` and `end_col` a range.
    #[staticmethod]
    #[pyo3(signature = (
        filename, line = None, col = None, end_line = None, end_col = None, context = None,
        *, start_line = None, start_col = None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "upstream's two signatures in one")]
    fn file<'py>(
        py: Python<'py>,
        filename: Text<'_>,
        line: Option<u32>,
        col: Option<u32>,
        end_line: Option<Bound<'py, PyAny>>,
        end_col: Option<u32>,
        context: MaybeContext<'py>,
        start_line: Option<u32>,
        start_col: Option<u32>,
    ) -> Object<'py> {
        // For a position, the context is the fourth argument.
        let (context, end_line) = match end_line {
            Some(fourth) if fourth.is_instance_of::<Context>() => (fourth.extract()?, None),
            fourth => (context, fourth.map(|line| line.extract()).transpose()?),
        };
        let context = context_or_current(py, context)?;
        let cx = &context.get().raw;
        let file = Identifier::new(cx, filename.0);
        match (line.or(start_line).zip(col.or(start_col)), end_line, end_col) {
            (Some((line, column)), None, None) => raw::Location::file_line_column(cx, file, line, column),
            (Some(start), Some(line), Some(column)) => raw::Location::file_range(cx, file, start, (line, column)),
            _ => return Err(pyo3::exceptions::PyTypeError::new_err("a position needs both a line and a column")),
        }
        .wrap(&context)
    }

    /// A name, for another location if one is given.
    #[staticmethod]
    #[pyo3(signature = (name, childLoc = None, context = None))]
    #[allow(non_snake_case, reason = "upstream's keyword")]
    fn name<'py>(py: Python<'py>, name: Text<'_>, childLoc: Option<&Self>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context.or_else(|| Some(childLoc?.owner(py).clone())))?;
        let cx = &context.get().raw;
        let child = childLoc.map_or(Ok(raw::Location::unknown(cx)), |child| child.within(&context))?;
        raw::Location::name(cx, Identifier::new(cx, name.0), child).wrap(&context)
    }

    /// `callee`, reached through the calls at `frames`, innermost first.
    #[staticmethod]
    #[pyo3(signature = (callee, frames, context = None))]
    fn callsite<'py>(callee: &Self, frames: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context.unwrap_or_else(|| callee.owner(frames.py()).clone());
        let call = |caller, callee| raw::Location::call_site(&context.get().raw, callee, caller);
        let caller = unwrap_all(frames, &context)?.into_iter().rev().reduce(call);
        call(caller.ok_or_else(|| value_error("No caller frames provided"))?, callee.within(&context)?).wrap(&context)
    }

    /// Several locations as one. Repeats and unknown locations are dropped.
    #[staticmethod]
    #[pyo3(signature = (locations, metadata = None, context = None))]
    fn fused<'py>(
        locations: &Bound<'py, PyAny>,
        metadata: Option<&Attribute>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let context = context_or_current(locations.py(), context)?;
        let metadata = metadata.map(|metadata| metadata.within(&context)).transpose()?;
        raw::Location::fused(&context.get().raw, &unwrap_all(locations, &context)?, metadata).wrap(&context)
    }

    /// The location that an attribute holds.
    #[staticmethod]
    #[pyo3(signature = (attribute, context = None))]
    fn from_attr<'py>(py: Python<'py>, attribute: &Attribute, context: MaybeContext<'py>) -> Object<'py> {
        let context = context.unwrap_or_else(|| attribute.owner(py).clone());
        let location = attribute.within(&context)?.as_location(attribute.cx());
        location.ok_or_else(|| value_error("the attribute is no location"))?.wrap(&context)
    }

    /// The location as an attribute.
    #[getter]
    fn attr<'py>(&self, py: Python<'py>) -> Object<'py> {
        raw::Attribute::from(self.raw).wrap(self.owner(py))
    }

    /// The identity of its kind.
    #[getter]
    fn typeid(&self) -> TypeId {
        TypeId::of_attribute(self.cx(), self.raw.into())
    }

    /// Reports an error here to the context's diagnostic handlers.
    fn emit_error(&self, py: Python<'_>, message: String) -> PyResult<()> {
        let diagnostic = raw::Diagnostic::new(raw::Severity::Error, message).at(self.cx(), self.raw);
        let context = self.context.get();
        if context.lock.is_held_here() && context.has_scope.load(std::sync::atomic::Ordering::Relaxed) {
            // If the pass that this is called from fails, the error belongs in its exception.
            context.raw.emit(&diagnostic);
            return Ok(());
        }
        crate::diagnostics::deliver(self.owner(py), &diagnostic)
    }

    /// Whether it is a position or a range in a file.
    fn is_a_file(&self) -> bool {
        matches!(self.raw.kind(self.cx()), LocationKind::File { .. })
    }

    /// Whether it is a name.
    fn is_a_name(&self) -> bool {
        matches!(self.raw.kind(self.cx()), LocationKind::Name { .. })
    }

    /// Whether it is a call site.
    fn is_a_callsite(&self) -> bool {
        matches!(self.raw.kind(self.cx()), LocationKind::CallSite { .. })
    }

    /// Whether it is several locations as one.
    fn is_a_fused(&self) -> bool {
        matches!(self.raw.kind(self.cx()), LocationKind::Fused { .. })
    }

    /// The file of a file location.
    #[getter]
    fn filename(&self) -> PyResult<Cow<'_, str>> {
        Ok(self.range()?.0.text(self.cx()))
    }

    /// The line where a file location starts.
    #[getter]
    fn start_line(&self) -> PyResult<u32> {
        Ok(self.range()?.1[0])
    }

    /// The column where a file location starts.
    #[getter]
    fn start_col(&self) -> PyResult<u32> {
        Ok(self.range()?.1[1])
    }

    /// The line where a file location ends.
    #[getter]
    fn end_line(&self) -> PyResult<u32> {
        Ok(self.range()?.1[2])
    }

    /// The column where a file location ends.
    #[getter]
    fn end_col(&self) -> PyResult<u32> {
        Ok(self.range()?.1[3])
    }

    /// The name of a name location.
    #[getter]
    fn name_str(&self) -> PyResult<Cow<'_, str>> {
        Ok(self.named()?.0.text(self.cx()))
    }

    /// What a name location names.
    #[getter]
    fn child_loc<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.named()?.1.wrap(self.owner(py))
    }

    /// The inner end of a call site.
    #[getter]
    fn callee<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.call()?.0.wrap(self.owner(py))
    }

    /// The outer end of a call site.
    #[getter]
    fn caller<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.call()?.1.wrap(self.owner(py))
    }

    /// The parts of a fused location.
    #[getter]
    fn locations<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.fusion()?.0.wrap(self.owner(py))
    }

    /// The attribute that a fused location is tagged with, if any.
    #[getter]
    fn metadata<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.fusion()?.1.wrap(self.owner(py))
    }
}

#[pymethods]
impl NameLoc {
    /// A name, for another location if one is given.
    #[staticmethod]
    #[pyo3(signature = (name, child_loc = None, context = None))]
    fn get<'py>(
        py: Python<'py>,
        name: Text<'_>,
        child_loc: Option<&Location>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        Location::name(py, name, child_loc, context)
    }
}

pub(crate) fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_subclasses(module)?;
    let base = module.py().get_type::<Location>();
    // Its text already says what it is.
    base.setattr("__repr__", base.getattr("__str__")?)?;
    [("UnknownLoc", "unknown"), ("FileLineColLoc", "file"), ("CallSiteLoc", "callsite"), ("FusedLoc", "fused")]
        .into_iter()
        .try_for_each(|(class, maker)| crate::convert::alias(&module.getattr(class)?, "get", &base, maker))
}
