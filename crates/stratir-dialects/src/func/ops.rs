//! The table of the `func` dialect.

use stratir_core::define::*;
use stratir_core::interfaces::*;
use stratir_core::text::{Parser, Printer};
use stratir_core::{Attribute, Block, BlockPosition, Ir, Location, Op, Result, Type, ensure_op};

use super::{syntax, verify};

stratir_core::dialect! {
    /// Functions, and calls to them.
    dialect func { materialize_constant: materialize, extensions: [InliningRules::ALL] }

    /// Defines a function, or declares one if it has no body.
    op func => FuncOp {
        attributes {
            sym_name: SymbolNameAttr,
            function_type: FunctionTypeAttr,
            sym_visibility: optional StrAttr,
            arg_attrs: optional DictArrayAttr,
            res_attrs: optional DictArrayAttr,
            no_inline: UnitAttr,
        }
        regions { body: AnyRegion }
        traits { AffineScope, AutomaticAllocationScope, dyn Symbol, dyn FunctionLike, IsolatedFromAbove, dyn Inlining }
        parse: |p: &mut Parser<'_>, state| p.parse_function_op(state)
        print: |p: &mut Printer<'_>, op: Op| _ = p.function_op(op)
        default_dialect: "func"
    }

    /// Ends a function, and gives its results.
    op return => ReturnOp {
        operands { operands: variadic AnyType }
        traits { Pure, HasParent(&["func.func"]), ReturnLike, Terminator, dyn RegionTerminator, dyn InlinedReturn }
        format: "attr-dict ($operands^ `:` type($operands))?"
        verify: verify::return_types
    }

    /// Calls the function that a symbol names.
    op call => CallOp {
        attributes {
            callee: FlatSymbolRefAttr,
            arg_attrs: optional DictArrayAttr,
            res_attrs: optional DictArrayAttr,
            no_inline: UnitAttr,
        }
        operands { operands: variadic AnyType }
        results { outputs: variadic AnyType }
        traits { dyn Call, dyn SymbolUser, dyn Inlining }
        format: "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)"
    }

    /// Calls the function that a value holds.
    op call_indirect => CallIndirectOp {
        attributes { arg_attrs: optional DictArrayAttr, res_attrs: optional DictArrayAttr }
        operands { callee: FunctionType, callee_operands: variadic AnyType }
        results { results: variadic AnyType }
        traits {
            Predicate("callee input types match argument types", verify::has_callee_inputs),
            Predicate("callee result types match result types", verify::has_callee_results),
            dyn Call,
        }
        parse: syntax::parse_indirect_call
        print: syntax::print_indirect_call
        canonicalize: [call_known_callee]
    }

    /// Gives the function that a symbol names as a value.
    op constant => ConstantOp {
        attributes { value: FlatSymbolRefAttr }
        results { result: AnyType }
        traits { Pure, dyn Constant, dyn SymbolUser }
        format: "attr-dict $value `:` type(results)"
        result_names: "f"
    }
}

impl FuncOp {
    /// Gives a declaration a body: an empty block with the arguments of the signature, one location for each.
    pub fn add_entry_block(self, ir: &mut Ir<'_>, locations: &[Location]) -> Result<Block> {
        let cx = ir.context();
        self.check(cx)?;
        let inputs = self.input_types(cx);
        ensure_op!(cx, self, self.body(cx).is_empty(cx), "already has a body");
        ensure_op!(
            cx,
            self,
            inputs.len() == locations.len(),
            "expected {} locations, got {}",
            inputs.len(),
            locations.len()
        );
        ir.create_block(BlockPosition::End(self.body(cx)), inputs.iter().copied().zip(locations.iter().copied()))
    }
}

fn materialize(ir: &mut Ir<'_>, constant: Attribute, ty: Type, location: Location) -> Option<Op> {
    let name = constant.as_flat_symbol_ref(ir).filter(|_| ty.as_function(ir).is_some())?;
    ConstantOp::create(ir, location, ty, name).ok().map(TypedOp::op)
}

fn call_known_callee(ir: &mut Ir<'_>, call: CallIndirectOp) -> PatternResult {
    let cx = ir.context();
    let name = call.callee(cx).as_constant(cx).and_then(|callee| callee.as_flat_symbol_ref(cx)).matched()?;
    // An unregistered op in between might be a symbol table, in which the name means nothing.
    require(call.callee(cx).defining_op(cx).matched()?.nearest_symbol_table(cx) == call.nearest_symbol_table(cx))?;
    let types: Vec<Type> = call.result_types(cx).collect();
    let direct = CallOp::create(ir, call.location(cx), &types, &call.callee_operands(cx).to_vec(), name)?;
    Ok(ir.replace_op_with(call.op(), direct.op())?)
}
