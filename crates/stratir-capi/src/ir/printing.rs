//! `mlir-c/IR.h`: writing IR as text or bytecode.

use stratir::bytecode::{self, NEWEST_VERSION, WriteOptions};
use stratir::text::PrintOptions;

use crate::prelude::*;

pub(crate) struct OpPrintingFlags(Mutex<PrintOptions>);

impl OpPrintingFlags {
    pub(crate) fn options(&self) -> PrintOptions {
        lock(&self.0).clone()
    }

    fn change(&self, change: impl FnOnce(PrintOptions) -> PrintOptions) {
        let changed = change(self.options());
        *lock(&self.0) = changed;
    }
}

pub(crate) struct AsmState {
    /// The namer refers to this context, so it is called only for a value that has been checked against it.
    serial: u32,
    options: PrintOptions,
    namer: Box<dyn Fn(Value) -> String + Send + Sync>,
}

fn asm_state(cx: Cx, op: Op, flags: &OpPrintingFlags) -> New<AsmState> {
    let options = flags.options();
    New(AsmState { serial: cx.serial(), namer: Box::new(op.value_namer(cx, &options)), options })
}

/// The version to write.
pub(crate) struct BytecodeWriterConfig(Mutex<i64>);

fn print(cx: Cx, op: Op, options: &PrintOptions, mut printer: Printer) -> Result<()> {
    op.print(cx, options, &mut printer).map_err(|error| Error::new(error.to_string()))
}

fn write_bytecode(cx: Cx, op: Op, version: i64, mut printer: Printer) -> Result<()> {
    let Some(version) = u32::try_from(version).ok().filter(|&version| version <= NEWEST_VERSION) else {
        let message = format!("unsupported version requested {version}, must be in range [0, {NEWEST_VERSION}]");
        return Err(op.error(cx, message));
    };
    let options = WriteOptions::new().version(version);
    bytecode::write(cx, op, &options, &mut printer).map_err(|error| Error::new(error.to_string()))
}

api! { cx;
    /// The names of the values around an op or a value, worked out once. The caller owns the state.
    fn mlirAsmStateCreateForOperation(op: Op, flags: Object<OpPrintingFlags>) -> New<AsmState> {
        asm_state(cx, op, &flags)
    }
    fn mlirAsmStateCreateForValue(value: Value, flags: Object<OpPrintingFlags>) -> Option<New<AsmState>> {
        value.defining_op(cx).or_else(|| value.parent_block(cx)?.parent_op(cx)).map(|op| asm_state(cx, op, &flags))
    }
    fn mlirAsmStateDestroy(_state: Owned<AsmState>) {}
    /// Options for printing, which the caller owns.
    fn mlirOpPrintingFlagsCreate() -> New<OpPrintingFlags> { New(OpPrintingFlags(Mutex::default())) }
    fn mlirOpPrintingFlagsDestroy(_flags: Owned<OpPrintingFlags>) {}
    /// Leaves out elements attributes with more elements, and resources with a longer text, than the limit.
    fn mlirOpPrintingFlagsElideLargeElementsAttrs(flags: Object<OpPrintingFlags>, limit: isize) {
        flags.change(|options| options.elide_elements_above(Some(limit.max(0) as u64)))
    }
    fn mlirOpPrintingFlagsElideLargeResourceString(flags: Object<OpPrintingFlags>, limit: isize) {
        flags.change(|options| options.elide_resources_above(Some(limit as u64)))
    }
    /// Prints locations. The pretty form does not parse.
    fn mlirOpPrintingFlagsEnableDebugInfo(flags: Object<OpPrintingFlags>, enable: bool, is_pretty: bool) {
        flags.change(|options| options.debug_info(enable).pretty_debug_info(is_pretty))
    }
    /// Each turns on what the `--mlir-print-` flag of a like name does.
    fn mlirOpPrintingFlagsPrintGenericOpForm(flags: Object<OpPrintingFlags>) { flags.change(|it| it.generic(true)) }
    fn mlirOpPrintingFlagsPrintNameLocAsPrefix(flags: Object<OpPrintingFlags>) {
        flags.change(|it| it.name_location_as_prefix(true))
    }
    fn mlirOpPrintingFlagsUseLocalScope(flags: Object<OpPrintingFlags>) { flags.change(|it| it.local_scope(true)) }
    fn mlirOpPrintingFlagsAssumeVerified(flags: Object<OpPrintingFlags>) { flags.change(|it| it.assume_verified(true)) }
    fn mlirOpPrintingFlagsSkipRegions(flags: Object<OpPrintingFlags>) { flags.change(|it| it.skip_regions(true)) }
    /// Gives the text of an op to the callback, in pieces. The state may be null.
    fn mlirOperationPrint(op: Op, callback: MlirStringCallback, data: UserData) {
        print(cx, op, &PrintOptions::new(), Printer(callback, data))?
    }
    fn mlirOperationPrintWithFlags(
        op: Op, flags: Object<OpPrintingFlags>, callback: MlirStringCallback, data: UserData,
    ) {
        print(cx, op, &flags.options(), Printer(callback, data))?
    }
    fn mlirOperationPrintWithState(
        op: Op, state: Option<Object<AsmState>>, callback: MlirStringCallback, data: UserData,
    ) {
        print(cx, op, &state.map(|state| state.options.clone()).unwrap_or_default(), Printer(callback, data))?
    }
    /// Prints a block with its header.
    fn mlirBlockPrint(block: Block, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(block.to_text(cx))
    }
    /// Prints the op that defines a value, or describes a block argument.
    fn mlirValuePrint(value: Value, callback: MlirStringCallback, data: UserData) {
        Printer(callback, data).print(value.to_text(cx))
    }
    /// Prints the name of a value, such as `%0`.
    fn mlirValuePrintAsOperand(value: Value, state: Object<AsmState>, callback: MlirStringCallback, data: UserData) {
        expect(state.serial == cx.serial(), "a state of the value's context")?;
        Printer(callback, data).print((state.namer)(value))
    }
    /// Prints to standard error.
    fn mlirOperationDump(op: Op) { dump(op.to_text_with(cx, &PrintOptions::new().local_scope(true))) }
    fn mlirValueDump(value: Value) { dump(value.to_text(cx)) }
    /// Options for writing bytecode, which the caller owns. The version starts as the newest.
    fn mlirBytecodeWriterConfigCreate() -> New<BytecodeWriterConfig> {
        New(BytecodeWriterConfig(Mutex::new(NEWEST_VERSION.into())))
    }
    fn mlirBytecodeWriterConfigDestroy(_config: Owned<BytecodeWriterConfig>) {}
    fn mlirBytecodeWriterConfigDesiredEmitVersion(config: Object<BytecodeWriterConfig>, version: i64) {
        *lock(&config.0) = version
    }
    /// Gives the bytecode of an op to the callback, in pieces. It fails for a version that cannot be written.
    fn mlirOperationWriteBytecode(op: Op, callback: MlirStringCallback, data: UserData) {
        write_bytecode(cx, op, NEWEST_VERSION.into(), Printer(callback, data))?
    }
    fn mlirOperationWriteBytecodeWithConfig(
        op: Op, config: Object<BytecodeWriterConfig>, callback: MlirStringCallback, data: UserData,
    ) -> MlirLogicalResult {
        let version = *lock(&config.0);
        write_bytecode(cx, op, version, Printer(callback, data)).map(|()| MlirLogicalResult::SUCCESS)?
    }
}
