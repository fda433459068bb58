//! The table of the `cf` dialect, and its checks.

use stratir_core::define::*;
use stratir_core::interfaces::{Branch, Effect, InliningRules, MemoryEffects};
use stratir_core::{Context, Result, ensure_at, ensure_op};

use super::canonicalize::*;
use super::syntax::SwitchCases;

stratir_core::dialect! {
    /// Control flow between the blocks of a region.
    dialect cf { extensions: [InliningRules::OPS] }

    /// Stops the program with a message unless its operand is true.
    op assert => AssertOp {
        operands { arg: I1 }
        attributes { msg: BytesAttr }
        traits { dyn MemoryEffects }
        format: "$arg `,` $msg attr-dict"
        canonicalize: [drop_true_assertion]
    }

    /// Goes to a block.
    op br => BranchOp {
        operands { destOperands: variadic AnyType }
        successors { dest }
        traits { dyn Branch, Pure, Terminator }
        format: "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict"
        canonicalize: [merge_only_successor, shorten_branch]
    }

    /// Goes to one of two blocks, by a condition.
    op cond_br => CondBranchOp {
        operands { condition: I1, trueDestOperands: variadic AnyType, falseDestOperands: variadic AnyType }
        attributes { branch_weights: optional DenseI32ArrayAttr }
        successors { trueDest, falseDest }
        traits { dyn Branch, Pure, Terminator }
        format: "$condition (`weights` `(` $branch_weights^ `)`)? `,`
                 $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
                 $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"
        verify: verify_weights
        canonicalize: [
            take_constant_condition, shorten_conditional, join_equal_successors, take_known_condition,
            propagate_condition, avoid_unreachable,
        ]
    }

    /// Goes to the block of the case that equals an integer, or else to a default block.
    op switch => SwitchOp {
        operands {
            flag: AnyInteger,
            defaultOperands: variadic AnyType,
            caseOperands: variadic(case_operand_segments) AnyType,
        }
        attributes { case_values: optional AnyIntElementsAttr, case_operand_segments: DenseI32ArrayAttr }
        successors { defaultDestination, caseDestinations: variadic }
        traits { dyn Branch, Pure, Terminator }
        format: "$flag `:` type($flag) `,` `[` `\n`
                 custom<SwitchCases>(ref(type($flag)), $defaultDestination, $defaultOperands, type($defaultOperands),
                                     $case_values, $caseDestinations, $caseOperands, type($caseOperands))
                 `]` attr-dict"
        verify: verify_cases
        canonicalize: [
            take_only_default, drop_cases_like_default, take_constant_case, shorten_cases, take_known_case,
            drop_excluded_cases,
        ]
    }
}

/// Stopping the program counts as a write, so that an assertion is neither removed nor moved.
impl MemoryEffects for AssertOp {
    fn collect_effects(&self, _: &Context, add: &mut dyn FnMut(Effect)) {
        add(Effect::new(ValueEffect::Write, None));
    }
}

fn verify_weights(cx: &Context, op: CondBranchOp) -> Result<()> {
    let Some(weights) = op.branch_weights(cx).filter(|weights| !weights.is_empty()) else { return Ok(()) };
    let count = weights.len();
    ensure_at!(cx, op, count == 2, "expects number of branch weights to match number of successors: {count} vs 2");
    ensure_at!(cx, op, weights.iter().any(|&weight| weight != 0), "branch weights cannot all be zero");
    Ok(())
}

fn verify_cases(cx: &Context, op: SwitchOp) -> Result<()> {
    let (values, flag) = (op.case_values(cx).and_then(|values| values.as_dense_elements(cx)), op.flag(cx).ty(cx));
    let element = values.map_or(flag, |values| values.ty().element_type(cx));
    ensure_op!(cx, op, element == flag, "'flag' type ({}) should match case value type ({})", flag, element);
    let (count, destinations) = (values.map_or(0, |values| values.count()), op.successor_count(cx) - 1);
    ensure_op!(
        cx,
        op,
        count == destinations as u64,
        "number of case values ({count}) should match number of case destinations ({destinations})"
    );
    Ok(())
}
