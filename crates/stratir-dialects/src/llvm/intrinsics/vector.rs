//! Intrinsics on vectors and matrices.

use crate::llvm::ops::prelude::*;
use crate::llvm::types::vector_length;
use crate::llvm::verify::values;

stratir_core::dialect! {
    part vector_intrinsics of llvm

    /// An intrinsic on vectors that has no effect.
    template VectorIntrinsic { results { res: LlvmType } traits { Pure } }
    /// Combines the elements of a vector of integers.
    template IntReduction: VectorIntrinsic { operands { input: IntVector } traits { SameOperandsAndResultElementType } }
    /// Reduces with `add`.
    op "intr.vector.reduce.add" => ReduceAddOp: IntReduction {}
    /// Reduces with `mul`.
    op "intr.vector.reduce.mul" => ReduceMulOp: IntReduction {}
    /// Reduces with `and`.
    op "intr.vector.reduce.and" => ReduceAndOp: IntReduction {}
    /// Reduces with `or`.
    op "intr.vector.reduce.or" => ReduceOrOp: IntReduction {}
    /// Reduces with `xor`.
    op "intr.vector.reduce.xor" => ReduceXorOp: IntReduction {}
    /// Reduces with `smax`.
    op "intr.vector.reduce.smax" => ReduceSMaxOp: IntReduction {}
    /// Reduces with `smin`.
    op "intr.vector.reduce.smin" => ReduceSMinOp: IntReduction {}
    /// Reduces with `umax`.
    op "intr.vector.reduce.umax" => ReduceUMaxOp: IntReduction {}
    /// Reduces with `umin`.
    op "intr.vector.reduce.umin" => ReduceUMinOp: IntReduction {}
    /// Combines the elements of a vector of floats.
    template FloatReduction: VectorIntrinsic {
        attributes { fastmathFlags: FastmathFlags = FastmathFlags::NONE }
        traits { SameOperandsAndResultElementType }
    }
    /// One that picks an element.
    template FloatExtremum: FloatReduction {
        operands { input: BuiltinFloatVector }
        format: "`(` operands `)` attr-dict `:` functional-type(operands, results)"
    }
    /// Reduces with `fmax`.
    op "intr.vector.reduce.fmax" => ReduceFMaxOp: FloatExtremum {}
    /// Reduces with `fmin`.
    op "intr.vector.reduce.fmin" => ReduceFMinOp: FloatExtremum {}
    /// Reduces with `fmaximum`.
    op "intr.vector.reduce.fmaximum" => ReduceFMaximumOp: FloatExtremum {}
    /// Reduces with `fminimum`.
    op "intr.vector.reduce.fminimum" => ReduceFMinimumOp: FloatExtremum {}
    /// One that starts from a scalar.
    template FloatAccumulation: FloatReduction { operands { start_value: AnyFloat, input: BuiltinFloatVector } }
    /// Reduces with `fadd`.
    op "intr.vector.reduce.fadd" => ReduceFAddOp: FloatAccumulation {}
    /// Reduces with `fmul`.
    op "intr.vector.reduce.fmul" => ReduceFMulOp: FloatAccumulation {}

    /// The factor in the length of scalable vectors.
    op "intr.vscale" => VScaleOp { results { res: LlvmType } }
    /// The vector 0, 1, 2 and so on.
    op "intr.stepvector" => StepVectorOp {
        results { res: IntVector }
        traits { Pure }
        format: "attr-dict `:` type($res)"
    }
    /// The mask of the lanes for which `base` plus the lane is below `n`.
    op "intr.get.active.lane.mask" => GetActiveLaneMaskOp: VectorIntrinsic {
        operands { base: AnySignlessInteger, n: AnySignlessInteger }
        format: "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)"
    }
    /// A vector with a run of elements replaced.
    op "intr.vector.insert" => VectorInsertOp {
        operands { dstvec: Vector, srcvec: Vector }
        attributes { pos: I64Attr }
        results { res: Vector }
        traits {
            Pure, AllTypesMatch(dstvec, res), Predicate("vectors are not bigger than 2^17 bits.", are_small),
            Predicate("it is not inserting scalable into fixed-length vectors.", |cx, op: VectorInsertOp| {
                op.dstvec(cx).ty(cx).is_scalable(cx) || !op.srcvec(cx).ty(cx).is_scalable(cx)
            }),
        }
        format: "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)"
    }
    /// A run of the elements of a vector.
    op "intr.vector.extract" => VectorExtractOp {
        operands { srcvec: Vector }
        attributes { pos: I64Attr }
        results { res: Vector }
        traits {
            Pure, Predicate("vectors are not bigger than 2^17 bits.", are_small),
            Predicate("it is not extracting scalable from fixed-length vectors.", |cx, op: VectorExtractOp| {
                op.srcvec(cx).ty(cx).is_scalable(cx) || !op.res(cx).ty(cx).is_scalable(cx)
            }),
        }
        format: "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)"
    }
    /// Takes elements from two vectors in turn.
    op "intr.vector.interleave2" => Interleave2Op: VectorIntrinsic {
        operands { vec1: Vector, vec2: Vector }
        traits { AllTypesMatch(vec1, vec2), Predicate("result has twice as many elements as 'vec1'", is_doubled) }
    }
    /// The even and the odd elements of a vector.
    op "intr.vector.deinterleave2" => Deinterleave2Op: VectorIntrinsic { operands { vec: Vector } }

    /// Loads a matrix, column by column.
    op "intr.matrix.column.major.load" => MatrixLoadOp {
        operands { data: Pointer, stride: AnySignlessInteger }
        attributes { isVolatile: I1Attr, rows: I32Attr, columns: I32Attr }
        results { res: Vector }
        format: "$data `,` `<` `stride` `=` $stride `>` attr-dict
                 `:` type($res) `from` qualified(type($data)) `stride` type($stride)"
    }
    /// Stores a matrix, column by column.
    op "intr.matrix.column.major.store" => MatrixStoreOp {
        operands { matrix: Vector, data: Pointer, stride: AnySignlessInteger }
        attributes { isVolatile: I1Attr, rows: I32Attr, columns: I32Attr }
        format: "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict
                 `:` type($matrix) `to` qualified(type($data)) `stride` type($stride)"
    }
    /// Multiplies matrices.
    op "intr.matrix.multiply" => MatrixMultiplyOp {
        operands { lhs: Vector, rhs: Vector }
        attributes { lhs_rows: I32Attr, lhs_columns: I32Attr, rhs_columns: I32Attr }
        results { res: Vector }
        format: "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)"
    }
    /// Transposes a matrix.
    op "intr.matrix.transpose" => MatrixTransposeOp {
        operands { matrix: Vector }
        attributes { rows: I32Attr, columns: I32Attr }
        results { res: Vector }
        format: "$matrix attr-dict `:` type($matrix) `into` type($res)"
    }

    /// Loads the lanes of a mask.
    op "intr.masked.load" => MaskedLoadOp {
        operands { data: Pointer, mask: Mask, pass_thru: optional Vector }
        attributes { alignment: I32Attr, nontemporal: UnitAttr }
        results { res: Vector }
        format: "operands attr-dict `:` functional-type(operands, results)"
    }
    /// Stores the lanes of a mask.
    op "intr.masked.store" => MaskedStoreOp {
        operands { value: Vector, data: Pointer, mask: Mask }
        attributes { alignment: I32Attr }
        format: "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($data))"
    }
    /// Loads each lane of a mask from its own address.
    op "intr.masked.gather" => MaskedGatherOp {
        operands { ptrs: PointerVector, mask: Mask, pass_thru: variadic Vector }
        attributes { alignment: I32Attr }
        results { res: Vector }
        format: "operands attr-dict `:` functional-type(operands, results)"
        verify: |cx, op: MaskedGatherOp| values::lane_pointers(cx, op.op(), op.ptrs(cx), op.res(cx), 1)
    }
    /// Stores each lane of a mask at its own address.
    op "intr.masked.scatter" => MaskedScatterOp {
        operands { value: Vector, ptrs: PointerVector, mask: Mask }
        attributes { alignment: I32Attr }
        format: "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)"
        verify: |cx, op: MaskedScatterOp| values::lane_pointers(cx, op.op(), op.ptrs(cx), op.value(cx), 2)
    }
    /// Loads consecutive elements into the lanes of a mask.
    op "intr.masked.expandload" => MaskedExpandLoadOp {
        operands { ptr: Pointer, mask: Mask, passthru: Vector }
        attributes { arg_attrs: optional DictArrayAttr, res_attrs: optional DictArrayAttr }
        results { res: LlvmType }
    }
    /// Stores the lanes of a mask as consecutive elements.
    op "intr.masked.compressstore" => MaskedCompressStoreOp {
        operands { value: Vector, ptr: Pointer, mask: Mask }
        attributes { arg_attrs: optional DictArrayAttr, res_attrs: optional DictArrayAttr }
    }

    /// An op on two vectors of integers. Like every `vp.` op, it works on the lanes of `mask` below `evl`.
    template VPIntBinary: VectorIntrinsic { operands { lhs: IntVector, rhs: IntVector, mask: Mask, evl: I32 } }
    /// A predicated `add`.
    op "intr.vp.add" => VPAddOp: VPIntBinary {}
    /// A predicated `sub`.
    op "intr.vp.sub" => VPSubOp: VPIntBinary {}
    /// A predicated `mul`.
    op "intr.vp.mul" => VPMulOp: VPIntBinary {}
    /// A predicated `sdiv`.
    op "intr.vp.sdiv" => VPSDivOp: VPIntBinary {}
    /// A predicated `udiv`.
    op "intr.vp.udiv" => VPUDivOp: VPIntBinary {}
    /// A predicated `srem`.
    op "intr.vp.srem" => VPSRemOp: VPIntBinary {}
    /// A predicated `urem`.
    op "intr.vp.urem" => VPURemOp: VPIntBinary {}
    /// A predicated `ashr`.
    op "intr.vp.ashr" => VPAShrOp: VPIntBinary {}
    /// A predicated `lshr`.
    op "intr.vp.lshr" => VPLShrOp: VPIntBinary {}
    /// A predicated `shl`.
    op "intr.vp.shl" => VPShlOp: VPIntBinary {}
    /// A predicated `or`.
    op "intr.vp.or" => VPOrOp: VPIntBinary {}
    /// A predicated `and`.
    op "intr.vp.and" => VPAndOp: VPIntBinary {}
    /// A predicated `xor`.
    op "intr.vp.xor" => VPXorOp: VPIntBinary {}
    /// A predicated `smax`.
    op "intr.vp.smax" => VPSMaxOp: VPIntBinary {}
    /// A predicated `smin`.
    op "intr.vp.smin" => VPSMinOp: VPIntBinary {}
    /// A predicated `umax`.
    op "intr.vp.umax" => VPUMaxOp: VPIntBinary {}
    /// A predicated `umin`.
    op "intr.vp.umin" => VPUMinOp: VPIntBinary {}
    /// A predicated op on two vectors of floats.
    template VPFloatBinary: VectorIntrinsic {
        operands { lhs: BuiltinFloatVector, rhs: BuiltinFloatVector, mask: Mask, evl: I32 }
    }
    /// A predicated `fadd`.
    op "intr.vp.fadd" => VPFAddOp: VPFloatBinary {}
    /// A predicated `fsub`.
    op "intr.vp.fsub" => VPFSubOp: VPFloatBinary {}
    /// A predicated `fmul`.
    op "intr.vp.fmul" => VPFMulOp: VPFloatBinary {}
    /// A predicated `fdiv`.
    op "intr.vp.fdiv" => VPFDivOp: VPFloatBinary {}
    /// A predicated `frem`.
    op "intr.vp.frem" => VPFRemOp: VPFloatBinary {}
    /// A predicated op on three vectors of floats.
    template VPFloatTernary: VectorIntrinsic {
        operands { a: BuiltinFloatVector, b: BuiltinFloatVector, c: BuiltinFloatVector, mask: Mask, evl: I32 }
    }
    /// A predicated `fma`.
    op "intr.vp.fma" => VPFmaOp: VPFloatTernary {}
    /// A predicated `fmuladd`.
    op "intr.vp.fmuladd" => VPFMulAddOp: VPFloatTernary {}
    /// A predicated op on one vector of integers.
    template VPIntUnary: VectorIntrinsic { operands { src: IntVector, mask: Mask, evl: I32 } }
    /// A predicated `trunc`.
    op "intr.vp.trunc" => VPTruncOp: VPIntUnary {}
    /// A predicated `zext`.
    op "intr.vp.zext" => VPZExtOp: VPIntUnary {}
    /// A predicated `sext`.
    op "intr.vp.sext" => VPSExtOp: VPIntUnary {}
    /// A predicated `uitofp`.
    op "intr.vp.uitofp" => VPUIToFPOp: VPIntUnary {}
    /// A predicated `sitofp`.
    op "intr.vp.sitofp" => VPSIToFPOp: VPIntUnary {}
    /// A predicated `inttoptr`.
    op "intr.vp.inttoptr" => VPIntToPtrOp: VPIntUnary {}
    /// A predicated op on one vector of floats.
    template VPFloatUnary: VectorIntrinsic { operands { src: BuiltinFloatVector, mask: Mask, evl: I32 } }
    /// A predicated `fneg`.
    op "intr.vp.fneg" => VPFNegOp: VPFloatUnary {}
    /// A predicated `fptrunc`.
    op "intr.vp.fptrunc" => VPFPTruncOp: VPFloatUnary {}
    /// A predicated `fpext`.
    op "intr.vp.fpext" => VPFPExtOp: VPFloatUnary {}
    /// A predicated `fptoui`.
    op "intr.vp.fptoui" => VPFPToUIOp: VPFloatUnary {}
    /// A predicated `fptosi`.
    op "intr.vp.fptosi" => VPFPToSIOp: VPFloatUnary {}
    /// A predicated `ptrtoint`.
    op "intr.vp.ptrtoint" => VPPtrToIntOp: VectorIntrinsic { operands { src: PointerVector, mask: Mask, evl: I32 } }
    /// A predicated reduction of integers.
    template VPIntReduction: VectorIntrinsic {
        operands { start_value: AnySignlessInteger, val: IntVector, mask: Mask, evl: I32 }
    }
    /// Reduces some lanes with `add`.
    op "intr.vp.reduce.add" => VPReduceAddOp: VPIntReduction {}
    /// Reduces some lanes with `mul`.
    op "intr.vp.reduce.mul" => VPReduceMulOp: VPIntReduction {}
    /// Reduces some lanes with `and`.
    op "intr.vp.reduce.and" => VPReduceAndOp: VPIntReduction {}
    /// Reduces some lanes with `or`.
    op "intr.vp.reduce.or" => VPReduceOrOp: VPIntReduction {}
    /// Reduces some lanes with `xor`.
    op "intr.vp.reduce.xor" => VPReduceXorOp: VPIntReduction {}
    /// Reduces some lanes with `smax`.
    op "intr.vp.reduce.smax" => VPReduceSMaxOp: VPIntReduction {}
    /// Reduces some lanes with `smin`.
    op "intr.vp.reduce.smin" => VPReduceSMinOp: VPIntReduction {}
    /// Reduces some lanes with `umax`.
    op "intr.vp.reduce.umax" => VPReduceUMaxOp: VPIntReduction {}
    /// Reduces some lanes with `umin`.
    op "intr.vp.reduce.umin" => VPReduceUMinOp: VPIntReduction {}
    /// A predicated reduction of floats.
    template VPFloatReduction: VectorIntrinsic {
        operands { start_value: AnyFloat, val: BuiltinFloatVector, mask: Mask, evl: I32 }
    }
    /// Reduces some lanes with `fadd`.
    op "intr.vp.reduce.fadd" => VPReduceFAddOp: VPFloatReduction {}
    /// Reduces some lanes with `fmul`.
    op "intr.vp.reduce.fmul" => VPReduceFMulOp: VPFloatReduction {}
    /// Reduces some lanes with `fmax`.
    op "intr.vp.reduce.fmax" => VPReduceFMaxOp: VPFloatReduction {}
    /// Reduces some lanes with `fmin`.
    op "intr.vp.reduce.fmin" => VPReduceFMinOp: VPFloatReduction {}
    /// Takes each lane from one of two vectors.
    template VPChoice: VectorIntrinsic { operands { cond: Mask, true_val: Vector, false_val: Vector, evl: I32 } }
    /// Leaves the lanes from `evl` on undefined.
    op "intr.vp.select" => VPSelectOp: VPChoice {}
    /// Takes the lanes from `evl` on from `false_val`.
    op "intr.vp.merge" => VPMergeOp: VPChoice {}
    /// A predicated load.
    op "intr.vp.load" => VPLoadOp { operands { ptr: Pointer, mask: Mask, evl: I32 } results { res: LlvmType } }
    /// A predicated store.
    op "intr.vp.store" => VPStoreOp { operands { val: Vector, ptr: Pointer, mask: Mask, evl: I32 } }
    /// A predicated load of evenly spaced elements.
    op "intr.experimental.vp.strided.load" => VPStridedLoadOp {
        operands { ptr: Pointer, stride: AnySignlessInteger, mask: Mask, evl: I32 }
        results { res: LlvmType }
    }
    /// A predicated store of evenly spaced elements.
    op "intr.experimental.vp.strided.store" => VPStridedStoreOp {
        operands { val: Vector, ptr: Pointer, stride: AnySignlessInteger, mask: Mask, evl: I32 }
    }
}

fn are_small(cx: &Context, op: stratir_core::Op) -> bool {
    op.operand_types(cx).chain(op.result_types(cx)).all(|ty| {
        let (length, width) = (vector_length(cx, ty).unwrap_or_default().0, ty.element_type(cx).bit_width(cx));
        length.saturating_mul(width.unwrap_or(0).into()) <= 1 << 17
    })
}

fn is_doubled(cx: &Context, op: Interleave2Op) -> bool {
    let (half, whole) = (op.vec1(cx).ty(cx), op.res(cx).ty(cx));
    let doubled = vector_length(cx, half).and_then(|(length, is_scalable)| Some((length.checked_mul(2)?, is_scalable)));
    doubled == vector_length(cx, whole) && half.element_type(cx) == whole.element_type(cx)
}
