//! The builtin dialect.

use crate::define::*;
use crate::interfaces::{InliningRules, Symbol};
use crate::storage::records::OpRecord;
use crate::symbols::{NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE};
use crate::{Attribute, Block, BlockPosition, Context, Ir, Location, Result, ensure_op};

crate::dialect! {
    /// The ops that every context has.
    dialect builtin {
        extensions: [InliningRules::NONE.for_ops(|cx, op, _| op.is::<UnrealizedConversionCastOp>(cx))],
    }

    /// Holds a list of ops, with a symbol table for those that are symbols.
    op module => ModuleOp {
        attributes { sym_name: optional SymbolNameAttr, sym_visibility: optional StrAttr }
        regions { bodyRegion: SizedRegion(1) }
        traits {
            AffineScope, IsolatedFromAbove, NoRegionArguments, SymbolTable, dyn Symbol, NoTerminator, SingleBlock,
            HasOnlyGraphRegion,
        }
        format: "($sym_name^)? attr-dict-with-keyword $bodyRegion"
        verify: verify_module
        default_dialect: "builtin"
    }

    /// Stands for a conversion between types that a later step has to remove.
    op unrealized_conversion_cast => UnrealizedConversionCastOp {
        operands { inputs: variadic AnyType }
        results { outputs: variadic AnyType }
        traits { Pure }
        format: "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"
        verify: verify_cast
        fold: fold_cast
    }
}

impl ModuleOp {
    /// Makes a module that has its block, and no ops yet, at the insertion point.
    pub fn create_empty(ir: &mut Ir<'_>, location: Location) -> Result<Self> {
        let module = Self::create(ir, location)?;
        ir.create_block(BlockPosition::End(module.body_region(ir)), [])?;
        Ok(module)
    }

    /// The block that holds its ops, which a module that verifies has.
    pub fn body(self, cx: &Context) -> Option<Block> {
        self.body_region(cx).entry_block(cx)
    }
}

impl Symbol for ModuleOp {
    fn is_name_optional(&self) -> bool {
        true
    }
}

/// Whether it is a module with one block and nothing else to it: no name, attribute or argument. Most modules are, and
/// they are spared the engines that interpret its table.
#[inline(always)]
pub(crate) fn is_plain_module(cx: &Context, def: &OpDef, op: &OpRecord) -> bool {
    def == ModuleOp::definition() && has_only_a_block(cx, op)
}

fn has_only_a_block(cx: &Context, op: &OpRecord) -> bool {
    op.attributes.get() | op.operand_count.get() | op.result_count.get() | op.successor_count.get() == 0
        && op.property_ids(cx).all(|id| id == 0)
        && cx.arena.only_block(op).is_some_and(|block| block.arguments.len.get() == 0)
}

fn verify_module(cx: &Context, module: ModuleOp) -> Result<()> {
    for entry in module.discardable_attributes(cx) {
        let name = entry.name.text(cx);
        let is_allowed = name.contains('.') || [NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE].contains(&&*name);
        ensure_op!(cx, module, is_allowed, "can only contain attributes with dialect-prefixed names, found: '{name}'");
    }
    Ok(())
}

fn verify_cast(cx: &Context, cast: UnrealizedConversionCastOp) -> Result<()> {
    ensure_op!(cx, cast, cast.result_count(cx) != 0, "expected at least one result for cast operation");
    Ok(())
}

/// A cast to the same types gives its inputs, and one that undoes another gives that one's.
fn fold_cast(ir: &mut Ir<'_>, cast: UnrealizedConversionCastOp, _: &[Option<Attribute>]) -> Option<Folded> {
    let cx = ir.context();
    let earlier = || {
        let earlier = cast.inputs(cx).get(0)?.defined_by::<UnrealizedConversionCastOp>(cx)?;
        earlier.outputs(cx).eq(cast.inputs(cx)).then(|| earlier.inputs(cx))
    };
    let mut candidates = std::iter::once(cast.inputs(cx)).chain(earlier());
    let values = candidates.find(|values| values.types().eq(cast.result_types(cx)))?;
    Some(Folded::Many(values.map(Into::into).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{ParseOptions, Source, parse_source};

    /// The same texts with a name go through the table, so a change to that cannot leave the shortcuts behind.
    #[test]
    fn a_plain_module_does_what_its_table_says() {
        let cx = &Context::new();
        cx.allow_unregistered_dialects(true);
        let parse = |text: String| parse_source(&mut Ir::new(cx), &Source::new("a", &text), &ParseOptions::new());
        for body in ["", "^a:", "\"t.op\"() : () -> ()", "^a(%x: i1):", "^a: ^b:", "module @b {} module @b {}"] {
            let [plain, named] = ["", "@m "].map(|name| parse(format!("module {name}{{ {body} }}")));
            if let Ok(module) = plain {
                assert!(is_plain_module(cx, ModuleOp::definition(), module.record(cx)));
                assert!(ModuleOp::definition().verify_op(cx, module, module.record(cx), false).is_ok());
            }
            let [plain, named] = [plain, named].map(|parsed| {
                parsed.map(|module| module.to_text(cx).replace("@m ", "")).map_err(|error| error.message().to_owned())
            });
            assert_eq!(plain, named, "{body}");
        }
    }
}
