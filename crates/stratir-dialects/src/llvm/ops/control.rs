//! Branches, calls and exceptions.

use stratir_core::symbols::SymbolUser;

use super::prelude::*;
use crate::llvm::syntax::{calls, instructions};
use crate::llvm::verify::{calls as verify_calls, control as verify};

stratir_core::dialect! {
    part control of llvm

    /// Goes to a block.
    op br => BrOp {
        operands { destOperands: variadic LlvmType }
        attributes { loop_annotation: optional LoopAnnotationAttr }
        successors { dest }
        traits { dyn Branch, Pure, Terminator }
        format: "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict"
    }

    /// Goes to one of two blocks.
    op cond_br => CondBrOp {
        operands { condition: I1, trueDestOperands: variadic LlvmType, falseDestOperands: variadic LlvmType }
        attributes { branch_weights: optional DenseI32ArrayAttr, loop_annotation: optional LoopAnnotationAttr }
        successors { trueDest, falseDest }
        traits { dyn Branch, Pure, Terminator }
        format: "$condition (`weights` `(` $branch_weights^ `)`)? `,`
                 $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
                 $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"
        verify: verify::weights
    }

    /// Goes to the block of the case that equals an integer.
    op switch => SwitchOp {
        operands {
            value: AnySignlessInteger, defaultOperands: variadic AnyType,
            caseOperands: variadic(case_operand_segments) AnyType,
        }
        attributes {
            case_values: optional AnyIntElementsAttr, case_operand_segments: DenseI32ArrayAttr,
            branch_weights: optional DenseI32ArrayAttr,
        }
        successors { defaultDestination, caseDestinations: variadic }
        traits { dyn Branch, Pure, Terminator }
        format: "$value `:` type($value) `,` $defaultDestination (`(` $defaultOperands^ `:` type($defaultOperands) `)`)?
                 custom<SwitchCases>(ref(type($value)), $case_values, $caseDestinations, $caseOperands,
                     type($caseOperands))
                 attr-dict"
        verify: verify::switch
    }

    /// Goes to the block whose address it is given.
    op indirectbr => IndirectBrOp {
        operands { addr: Pointer, succOperands: variadic(indbr_operand_segments) AnyType }
        attributes { indbr_operand_segments: DenseI32ArrayAttr }
        successors { destinations: variadic }
        traits { dyn Branch, Pure, Terminator }
        format: "$addr `:` type($addr) `,` custom<Destinations>($destinations, $succOperands, type($succOperands))
                 attr-dict"
        verify: |cx, op: IndirectBrOp| verify::operand_lists(cx, op.op(), op.succ_operands(cx).len())
    }

    /// Names the block that it is in, so that its address can be taken.
    op blocktag => BlockTagOp { attributes { tag: BlockTagAttr } format: "$tag attr-dict" }

    /// Ends a function.
    op return => ReturnOp {
        operands { arg: optional LlvmType }
        traits { Pure, ReturnLike, Terminator, dyn RegionTerminator, dyn InlinedReturn }
        format: "attr-dict ($arg^ `:` type($arg))?"
        verify: verify::return_type
    }

    /// Ends a block that never runs.
    op unreachable => UnreachableOp { traits { Terminator } format: "attr-dict" }

    /// Goes on unwinding.
    op resume => ResumeOp {
        operands { value: LlvmType }
        traits { Terminator }
        format: "$value attr-dict `:` type($value)"
    }

    /// Starts the block that an exception lands in, and says which ones it takes.
    op landingpad => LandingpadOp {
        attributes { cleanup: UnitAttr }
        operands { clauses: variadic LlvmType }
        results { res: LlvmType }
        parse: instructions::parse_landingpad
        print: instructions::print_landingpad
        verify: verify::landingpad
    }

    /// A call of any kind, which may carry operand bundles.
    template BundledCallOp {
        attributes {
            op_bundle_sizes: DenseI32ArrayAttr, op_bundle_tags: optional ArrayAttr,
            arg_attrs: optional DictArrayAttr, res_attrs: optional DictArrayAttr,
        }
        results { result: optional LlvmType }
    }

    /// A call of a function. Without a `callee`, the first operand points to it.
    template FunctionCallOp: BundledCallOp {
        attributes {
            var_callee_type: optional SignatureAttr, callee: optional FlatSymbolRefAttr, CConv: CConv = CConv::C,
        }
        operands { callee_operands: variadic LlvmType }
        traits { dyn Call }
    }

    /// Calls a function.
    op call => CallOp: FunctionCallOp {
        operands { op_bundle_operands: variadic(op_bundle_sizes) LlvmType }
        attributes {
            fastmathFlags: FastmathFlags = FastmathFlags::NONE, TailCallKind: TailCallKind = TailCallKind::None,
            memory_effects: optional MemoryEffectsAttr, convergent: UnitAttr, no_unwind: UnitAttr,
            will_return: UnitAttr,
            no_inline: UnitAttr, always_inline: UnitAttr, inline_hint: UnitAttr, access_groups: optional AccessGroups,
            alias_scopes: optional AliasScopes, noalias_scopes: optional AliasScopes, tbaa: optional TbaaTags,
        }
        traits { dyn SymbolUser, dyn Inlining }
        parse: calls::parse_call
        print: calls::print_call
        verify: verify_calls::bundles
    }

    /// Calls a function, and goes to one block if it returns and to another if it unwinds.
    op invoke => InvokeOp: FunctionCallOp {
        operands {
            normalDestOperands: variadic LlvmType, unwindDestOperands: variadic LlvmType,
            op_bundle_operands: variadic(op_bundle_sizes) LlvmType,
        }
        attributes { branch_weights: optional DenseI32ArrayAttr }
        successors { normalDest, unwindDest }
        traits { dyn Branch, Terminator }
        parse: calls::parse_invoke
        print: calls::print_invoke
        verify: verify_calls::invoke
    }

    /// Calls an intrinsic by its name.
    op call_intrinsic => CallIntrinsicOp: BundledCallOp {
        attributes { intrin: BytesAttr, fastmathFlags: FastmathFlags = FastmathFlags::NONE }
        operands { args: variadic LlvmType, op_bundle_operands: variadic(op_bundle_sizes) LlvmType }
        parse: calls::parse_intrinsic
        print: calls::print_intrinsic
        verify: verify_calls::intrinsic
    }

    /// Runs assembly code.
    op inline_asm => InlineAsmOp {
        operands { inputs: variadic LlvmType }
        attributes {
            asm_string: BytesAttr, constraints: BytesAttr, has_side_effects: UnitAttr, is_align_stack: UnitAttr,
            tail_call_kind: TailCallKind = TailCallKind::None, asm_dialect: optional AsmDialect,
            operand_attrs: optional ArrayAttr,
        }
        results { res: optional LlvmType }
        traits { dyn MemoryEffects }
        format: "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
                 (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
                 (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints
                 operands `:` functional-type(operands, results)"
        verify: verify_calls::inline_asm
    }
}
