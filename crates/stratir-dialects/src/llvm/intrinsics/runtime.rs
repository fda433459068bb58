//! Intrinsics for hints, debuggers, traps and coroutines.

use crate::llvm::ops::prelude::*;
use crate::llvm::verify::calls;

stratir_core::dialect! {
    part runtime_intrinsics of llvm

    /// Promises that a condition holds.
    op "intr.assume" => AssumeOp {
        operands { cond: I1, op_bundle_operands: variadic(op_bundle_sizes) LlvmType }
        attributes { op_bundle_sizes: DenseI32ArrayAttr, op_bundle_tags: optional ArrayAttr }
        format: "$cond (custom<OpBundles>($op_bundle_operands, type($op_bundle_operands), $op_bundle_tags)^)?
                 `:` type($cond) attr-dict"
        verify: calls::bundles
    }
    /// The same value under another name.
    op "intr.ssa.copy" => SSACopyOp {
        operands { operand: AnyType }
        results { res: LlvmType }
        traits { Pure, SameOperandsAndResultType }
        format: "$operand attr-dict `:` type($operand)"
    }
    /// Whether a value is known when the program is compiled.
    op "intr.is.constant" => IsConstantOp { operands { val: LlvmType } results { res: I1 } traits { Pure } }
    /// Gives `val`, and hints that it equals `expected`.
    op "intr.expect" => ExpectOp {
        operands { val: AnySignlessInteger, expected: AnySignlessInteger }
        results { res: LlvmType }
        traits { Pure, SameOperandsAndResultType }
        format: "$val `,` $expected attr-dict `:` type($val)"
    }
    /// Gives `val`, and hints how often it equals `expected`.
    op "intr.expect.with.probability" => ExpectWithProbabilityOp {
        operands { val: AnySignlessInteger, expected: AnySignlessInteger }
        attributes { prob: F64Attr }
        results { res: LlvmType }
        traits { Pure, AllTypesMatch(val, expected, res) }
        format: "$val `,` $expected `,` $prob attr-dict `:` type($val)"
    }

    /// Attaches a note to a variable.
    op "intr.var.annotation" => VarAnnotationOp {
        operands { val: Pointer, annotation: Pointer, fileName: Pointer, line: I32, attr: Pointer }
        traits { AllTypesMatch(annotation, fileName, attr) }
    }
    /// Attaches a note to a pointer.
    op "intr.ptr.annotation" => PtrAnnotationOp {
        operands { ptr: Pointer, annotation: Pointer, fileName: Pointer, line: I32, attr: Pointer }
        results { res: Pointer }
        traits { AllTypesMatch(res, ptr), AllTypesMatch(annotation, fileName, attr) }
    }
    /// Attaches a note to an integer.
    op "intr.annotation" => AnnotationOp {
        operands { integer: AnySignlessInteger, annotation: Pointer, fileName: Pointer, line: I32 }
        results { res: AnySignlessInteger }
        traits { AllTypesMatch(res, integer), AllTypesMatch(annotation, fileName) }
    }

    /// Tells a debugger about a variable.
    template VariableIntrinsic {
        attributes { varInfo: DILocalVariableAttr, locationExpr: DIExpressionAttr = |cx| DIExpressionAttr::empty(cx) }
        format: "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` qualified(type($value)) attr-dict"
    }
    /// Says where in memory it is.
    op "intr.dbg.declare" => DbgDeclareOp: VariableIntrinsic {
        operands { value: Pointer }
        traits { dyn PromotableUser }
    }
    /// Says what it holds from here.
    op "intr.dbg.value" => DbgValueOp: VariableIntrinsic { operands { value: LlvmType } traits { dyn PromotableUser } }
    /// Tells a debugger about a label.
    op "intr.dbg.label" => DbgLabelOp { attributes { label: DILabelAttr } format: "$label attr-dict" }

    /// Stops the program.
    op "intr.trap" => TrapOp { format: "attr-dict" }
    /// Stops in the debugger.
    op "intr.debugtrap" => DebugTrapOp { format: "attr-dict" }
    /// Stops the program, and says which check failed.
    op "intr.ubsantrap" => UBSanTrapOp { attributes { failureKind: I8Attr } format: "prop-dict attr-dict" }
    /// The number by which a landing pad knows a type of exception.
    op "intr.eh.typeid.for" => EhTypeidForOp {
        operands { type_info: Pointer }
        results { res: LlvmType }
        format: "$type_info attr-dict `:` functional-type(operands, results)"
    }

    /// A step in the life of a coroutine.
    template CoroutineIntrinsic {
        results { res: LlvmType }
        format: "operands attr-dict `:` functional-type(operands, results)"
    }
    /// Identifies a coroutine.
    op "intr.coro.id" => CoroIdOp: CoroutineIntrinsic {
        operands { align: I32, promise: Pointer, coroaddr: Pointer, fnaddrs: Pointer }
    }
    /// Sets up its frame, and gives its handle.
    op "intr.coro.begin" => CoroBeginOp: CoroutineIntrinsic { operands { token: Token, mem: Pointer } }
    /// Prepares to suspend it.
    op "intr.coro.save" => CoroSaveOp: CoroutineIntrinsic { operands { handle: Pointer } }
    /// Suspends it.
    op "intr.coro.suspend" => CoroSuspendOp: CoroutineIntrinsic {
        operands { save: exact Token, is_final: I1 }
        format: "$save `,` $is_final attr-dict `:` type($res)"
    }
    /// Ends it.
    op "intr.coro.end" => CoroEndOp: CoroutineIntrinsic { operands { handle: Pointer, unwind: I1, retvals: Token } }
    /// The memory of its frame, if that has to be freed.
    op "intr.coro.free" => CoroFreeOp: CoroutineIntrinsic { operands { id: Token, handle: Pointer } }
    /// A number that describes its frame.
    template CoroutineFrameIntrinsic { results { res: LlvmType } format: "attr-dict `:` type($res)" }
    /// The size of the frame.
    op "intr.coro.size" => CoroSizeOp: CoroutineFrameIntrinsic {}
    /// The alignment of the frame.
    op "intr.coro.align" => CoroAlignOp: CoroutineFrameIntrinsic {}
    /// Resumes it.
    op "intr.coro.resume" => CoroResumeOp {
        operands { handle: Pointer }
        format: "$handle attr-dict `:` qualified(type($handle))"
    }
    /// Goes from its handle to its promise, or back.
    op "intr.coro.promise" => CoroPromiseOp {
        operands { handle: Pointer, align: I32, from_promise: I1 }
        results { res: Pointer }
        format: "operands attr-dict `:` functional-type(operands, results)"
    }
}
