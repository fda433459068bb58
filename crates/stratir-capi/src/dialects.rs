//! Dialects, their handles and registries: a part of `mlir-c/IR.h`, `RegisterEverything.h` and most of `Dialect/`.

use stratir::define::DialectDef;
use stratir::interfaces::FunctionLike;

use crate::prelude::*;

/// A dialect of one context, numbered from 1 in the order of registration.
pub(crate) struct Dialect(pub(crate) &'static DialectDef);

/// A dialect apart from any context, numbered from 1 in the order of [`stratir::dialects::all`].
pub(crate) struct DialectHandle(pub(crate) &'static DialectDef);

#[derive(Default)]
pub(crate) struct DialectRegistry(Mutex<Vec<&'static DialectDef>>);

impl DialectRegistry {
    fn insert(&self, dialect: &'static DialectDef) {
        let mut dialects = lock(&self.0);
        if !dialects.contains(&dialect) {
            dialects.push(dialect);
        }
    }

    pub(crate) fn add_to(&self, cx: Cx) -> Result<()> {
        lock(&self.0).iter().try_for_each(|dialect| cx.register_dialect(dialect))
    }
}

fn number(mut dialects: impl Iterator<Item = &'static DialectDef>, dialect: &DialectDef) -> Option<u64> {
    dialects.position(|other| other == dialect).map(|index| index as u64 + 1)
}

fn numbered(mut dialects: impl Iterator<Item = &'static DialectDef>, number: u64) -> Option<&'static DialectDef> {
    dialects.nth(number.checked_sub(1)? as usize)
}

impl FromC for Dialect {
    type Raw = Raw<Self>;

    fn context(raw: &Raw<Self>) -> Option<Cx> {
        raw.host()
    }

    fn from_c(_: Cx, raw: Raw<Self>) -> Result<Self> {
        let dialect = raw.host().and_then(|cx| numbered(cx.dialects(), raw.number()));
        dialect.map(Self).expected("a dialect of a live context")
    }
}

impl ToC for Dialect {
    type Raw = Raw<Self>;
    const FAILED: Raw<Self> = Raw::NULL;

    fn to_c(self, cx: Cx) -> Raw<Self> {
        // A pass may have made a type or an attribute of a dialect that nobody registered.
        let number = cx.register_dialect(self.0).ok().and_then(|()| number(cx.dialects(), self.0));
        number.map_or(Raw::NULL, |number| Raw::numbered(cx, number))
    }
}

impl FromC for DialectHandle {
    type Raw = Raw<Self>;

    fn from_c(_: Cx, raw: Raw<Self>) -> Result<Self> {
        numbered(stratir::dialects::all(), raw.bits).map(Self).expected("the handle of a dialect of this library")
    }
}

impl ToC for DialectHandle {
    type Raw = Raw<Self>;
    const FAILED: Raw<Self> = Raw::NULL;

    fn to_c(self, _: Cx) -> Raw<Self> {
        number(stratir::dialects::all(), self.0).map_or(Raw::NULL, Raw::new)
    }
}

fn handle(name: &str) -> Result<DialectHandle> {
    stratir::dialects::all().find(|dialect| dialect.name() == name).map(DialectHandle).expected("a known dialect")
}

/// Registers a dialect with those that MLIR loads beside it, which clients rely on.
pub(crate) fn load(cx: Cx, dialect: &'static DialectDef) -> Result<Dialect> {
    let companions: &[&str] = match dialect.name() {
        "affine" => &["arith", "ub"],
        "bufferization" => &["affine", "memref", "tensor"],
        "cf" | "complex" | "gpu" | "math" | "memref" | "scf" | "vector" => &["arith"],
        "linalg" => &["affine", "math", "memref", "tensor"],
        "tensor" => &["affine", "complex"],
        _ => &[],
    };
    cx.register_dialect(dialect)?;
    companions.iter().try_for_each(|name| load(cx, handle(name)?.0).map(drop))?;
    Ok(Dialect(dialect))
}

/// Sets an entry in one of the dictionaries that `list` holds for a function's arguments or results.
fn set_entry(cx: Cx, function: Op, list: &str, position: usize, entry: NamedAttribute) -> Result<()> {
    let signature = function.interface::<dyn FunctionLike>(cx).expected("a function")?;
    let count = if list == "arg_attrs" { signature.input_types(cx) } else { signature.output_types(cx) }.len();
    let mut all = function.attribute(cx, list).and_then(|all| all.as_array(cx)).unwrap_or_default().to_vec();
    all.resize(count, Attribute::dictionary(cx, []));
    let others = all[in_range(position, count)?].as_dictionary(cx).unwrap_or_default();
    all[position] = Attribute::dictionary(cx, others.iter().copied().chain([entry]));
    cx.ir().set_attribute(function, list, Attribute::array(cx, &all))
}

api! { cx;
    /// The registered dialect of this name, or null. It also registers the dialects that this one builds on.
    fn mlirContextGetOrLoadDialect(_context: Cx, name: &str) -> Option<Dialect> {
        cx.dialect(name).map(|dialect| load(cx, dialect)).transpose()?
    }
    /// The context and the name of a dialect.
    fn mlirDialectGetContext(_dialect: Dialect) -> Cx { cx }
    fn mlirDialectGetNamespace(dialect: Dialect) -> &'static str { dialect.0.name() }
    /// Whether two handles name one dialect of one context.
    fn mlirDialectEqual(first: Raw<Dialect>, second: Raw<Dialect>) -> bool { first == second }
    /// The name of the dialect.
    fn mlirDialectHandleGetNamespace(handle: DialectHandle) -> &'static str { handle.0.name() }
    /// Adds the dialect to a registry, or to a context.
    fn mlirDialectHandleInsertDialect(handle: DialectHandle, registry: Object<DialectRegistry>) {
        registry.insert(handle.0)
    }
    fn mlirDialectHandleRegisterDialect(handle: DialectHandle, _context: Cx) { cx.register_dialect(handle.0)? }
    /// Registers the dialect and those that it builds on, and gives it.
    fn mlirDialectHandleLoadDialect(handle: DialectHandle, _context: Cx) -> Dialect { load(cx, handle.0)? }
    /// A set of dialects, which the caller owns.
    fn mlirDialectRegistryCreate() -> New<DialectRegistry> { New(DialectRegistry::default()) }
    fn mlirDialectRegistryDestroy(_registry: Owned<DialectRegistry>) {}
    /// Adds every dialect of this library.
    fn mlirRegisterAllDialects(registry: Object<DialectRegistry>) {
        stratir::dialects::all().for_each(|dialect| registry.insert(dialect))
    }
    /// Registers the llvm dialect, which is all that translation and the execution engine need.
    fn mlirRegisterAllLLVMTranslations(_context: Cx) { cx.register_dialect(handle("llvm")?.0)? }

    /// The handle of each dialect.
    fn mlirGetDialectHandle__affine__() -> DialectHandle { handle("affine")? }
    fn mlirGetDialectHandle__arith__() -> DialectHandle { handle("arith")? }
    fn mlirGetDialectHandle__async__() -> DialectHandle { handle("async")? }
    fn mlirGetDialectHandle__bufferization__() -> DialectHandle { handle("bufferization")? }
    fn mlirGetDialectHandle__cf__() -> DialectHandle { handle("cf")? }
    fn mlirGetDialectHandle__complex__() -> DialectHandle { handle("complex")? }
    fn mlirGetDialectHandle__dlti__() -> DialectHandle { handle("dlti")? }
    fn mlirGetDialectHandle__func__() -> DialectHandle { handle("func")? }
    fn mlirGetDialectHandle__gpu__() -> DialectHandle { handle("gpu")? }
    fn mlirGetDialectHandle__index__() -> DialectHandle { handle("index")? }
    fn mlirGetDialectHandle__irdl__() -> DialectHandle { handle("irdl")? }
    fn mlirGetDialectHandle__linalg__() -> DialectHandle { handle("linalg")? }
    fn mlirGetDialectHandle__llvm__() -> DialectHandle { handle("llvm")? }
    fn mlirGetDialectHandle__math__() -> DialectHandle { handle("math")? }
    fn mlirGetDialectHandle__memref__() -> DialectHandle { handle("memref")? }
    fn mlirGetDialectHandle__scf__() -> DialectHandle { handle("scf")? }
    fn mlirGetDialectHandle__tensor__() -> DialectHandle { handle("tensor")? }
    fn mlirGetDialectHandle__ub__() -> DialectHandle { handle("ub")? }
    fn mlirGetDialectHandle__vector__() -> DialectHandle { handle("vector")? }

    /// Sets an attribute of one argument, or of one result, of a function.
    fn mlirFuncSetArgAttr(function: Op, position: usize, name: &[u8], value: Attribute) {
        set_entry(cx, function, "arg_attrs", position, NamedAttribute::new(cx, name, value))?
    }
    fn mlirFuncSetResultAttr(function: Op, position: usize, name: &[u8], value: Attribute) {
        set_entry(cx, function, "res_attrs", position, NamedAttribute::new(cx, name, value))?
    }
}
