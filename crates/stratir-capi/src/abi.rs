//! The structs, enums and callback types of the ABI. The header declares each item of this file.

#![allow(non_snake_case, non_upper_case_globals, reason = "these are the names that C knows")]

use std::ffi::c_void;

use stratir::{AffineMap, Attribute, Block, Identifier, Location, Op, Region, Type, Value};

use crate::border::{Cx, Object, Raw, Size};
use crate::diagnostics::Diagnostic;
use crate::pass::ExternalPass;
use crate::rewrite::{PatternRewriter, RewritePattern};

/// Bytes that someone else owns. No NUL need follow them.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct MlirStringRef {
    pub(crate) data: *const std::ffi::c_char,
    pub(crate) length: Size,
}

/// Success, which is any value but zero, or failure.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct MlirLogicalResult {
    pub(crate) value: i8,
}

/// An entry of an attribute dictionary.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct MlirNamedAttribute {
    pub(crate) name: Raw<Identifier>,
    pub(crate) attribute: Raw<Attribute>,
}

/// The parts of an op that is about to be made. The arrays come from `malloc`, and `mlirOperationCreate` frees them.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct MlirOperationState {
    pub(crate) name: MlirStringRef,
    pub(crate) location: Raw<Location>,
    pub(crate) nResults: isize,
    pub(crate) results: *mut Raw<Type>,
    pub(crate) nOperands: isize,
    pub(crate) operands: *mut Raw<Value>,
    pub(crate) nRegions: isize,
    pub(crate) regions: *mut Raw<Region>,
    pub(crate) nSuccessors: isize,
    pub(crate) successors: *mut Raw<Block>,
    pub(crate) nAttributes: isize,
    pub(crate) attributes: *mut MlirNamedAttribute,
    pub(crate) enableResultTypeInference: bool,
}

/// Declares C enums as plain integers, because C may pass a value that is none of the cases.
macro_rules! enums {
    ($($(#[$doc:meta])* enum $name:ident { $($case:ident = $value:literal,)* })*) => {$(
        $(#[$doc])*
        pub(crate) type $name = u32;
        $(
            #[allow(dead_code, reason = "some cases are only passed through")]
            pub(crate) const $case: $name = $value;
        )*
    )*};
}

enums! {
    /// How a walk goes on after a visit.
    enum MlirWalkResult { MlirWalkResultAdvance = 0, MlirWalkResultInterrupt = 1, MlirWalkResultSkip = 2, }
    /// Whether a walk visits an op before or after the ops inside it.
    enum MlirWalkOrder { MlirWalkPreOrder = 0, MlirWalkPostOrder = 1, }
    /// How serious a diagnostic is.
    enum MlirDiagnosticSeverity {
        MlirDiagnosticError = 0, MlirDiagnosticWarning = 1, MlirDiagnosticNote = 2, MlirDiagnosticRemark = 3,
    }
    /// The layout of a report on passes.
    enum MlirPassDisplayMode { MLIR_PASS_DISPLAY_MODE_LIST = 0, MLIR_PASS_DISPLAY_MODE_PIPELINE = 1, }
    /// Which ops the greedy driver may rewrite.
    enum MlirGreedyRewriteStrictness {
        MLIR_GREEDY_REWRITE_STRICTNESS_ANY_OP = 0,
        MLIR_GREEDY_REWRITE_STRICTNESS_EXISTING_AND_NEW_OPS = 1,
        MLIR_GREEDY_REWRITE_STRICTNESS_EXISTING_OPS = 2,
    }
    /// How far the greedy driver simplifies regions.
    enum MlirGreedySimplifyRegionLevel {
        MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_DISABLED = 0,
        MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_NORMAL = 1,
        MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_AGGRESSIVE = 2,
    }
}

/// Names a diagnostic handler of a context.
pub(crate) type MlirDiagnosticHandlerID = u64;

/// Takes the next piece of some text, which lasts only for the call.
pub(crate) type MlirStringCallback = extern "C" fn(MlirStringRef, *mut c_void);
/// Is given user data and nothing else, as when the data is no longer needed.
pub(crate) type MlirUserDataCallback = extern "C" fn(*mut c_void);
/// Visits one op of a walk.
pub(crate) type MlirOperationWalkCallback = extern "C" fn(Raw<Op>, *mut c_void) -> MlirWalkResult;
/// Visits a symbol table, and is told whether all uses of its symbols are visible.
pub(crate) type MlirSymbolTableCallback = extern "C" fn(Raw<Op>, bool, *mut c_void);
/// Gives success if it has dealt with the diagnostic, and failure to pass it on to the next older handler.
pub(crate) type MlirDiagnosticHandler = extern "C" fn(Raw<Object<Diagnostic>>, *mut c_void) -> MlirLogicalResult;
/// Takes a count and that many types. The array lasts only for the call.
pub(crate) type MlirTypesCallback = extern "C" fn(isize, *mut Raw<Type>, *mut c_void);
/// Stores an affine map at an index of the caller's container.
pub(crate) type MlirAffineMapCallback = extern "C" fn(*mut c_void, isize, Raw<AffineMap>);
/// Frees a resource's buffer, given the user data and the buffer's address, size and alignment.
pub(crate) type MlirResourceDeleter = extern "C" fn(*mut c_void, *const c_void, Size, Size);

/// The code of a pass. Only `run` is required. `clone` is never called, since such a pass runs on one thread.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct MlirExternalPassCallbacks {
    pub(crate) construct: Option<MlirUserDataCallback>,
    pub(crate) destruct: Option<MlirUserDataCallback>,
    pub(crate) initialize: Option<extern "C" fn(Raw<Cx>, *mut c_void) -> MlirLogicalResult>,
    pub(crate) clone: Option<extern "C" fn(*mut c_void) -> *mut c_void>,
    pub(crate) run: Option<extern "C" fn(Raw<Op>, Raw<Object<ExternalPass>>, *mut c_void)>,
}

/// The code of a rewrite pattern. `matchAndRewrite` is required, and gives success if it has changed the IR.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(clippy::type_complexity, reason = "C has no name for this callback")]
pub(crate) struct MlirRewritePatternCallbacks {
    pub(crate) construct: Option<MlirUserDataCallback>,
    pub(crate) destruct: Option<MlirUserDataCallback>,
    pub(crate) matchAndRewrite: Option<
        extern "C" fn(
            Raw<Object<RewritePattern>>,
            Raw<Op>,
            Raw<Object<PatternRewriter>>,
            *mut c_void,
        ) -> MlirLogicalResult,
    >,
}
