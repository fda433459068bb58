//! Intrinsics that copy, fill and describe memory.

use crate::llvm::ops::prelude::*;

stratir_core::dialect! {
    part memory_intrinsics of llvm

    /// Writes a run of bytes.
    template BulkWriteIntrinsic {
        operands { dst: [write] Pointer }
        attributes {
            isVolatile: I1Attr, access_groups: optional AccessGroups, alias_scopes: optional AliasScopes,
            noalias_scopes: optional AliasScopes, tbaa: optional TbaaTags, arg_attrs: optional DictArrayAttr,
            res_attrs: optional DictArrayAttr,
        }
    }
    /// One that takes the bytes from memory.
    template CopyIntrinsic: BulkWriteIntrinsic { operands { src: [read] Pointer } traits { dyn PromotableAccess } }
    /// Copies bytes between places that do not overlap.
    op "intr.memcpy" => MemcpyOp: CopyIntrinsic { operands { len: AnySignlessInteger } }
    /// Copies bytes between places that may overlap.
    op "intr.memmove" => MemmoveOp: CopyIntrinsic { operands { len: AnySignlessInteger } }
    /// A `memcpy` that never becomes a call.
    op "intr.memcpy.inline" => MemcpyInlineOp: CopyIntrinsic { attributes { len: APIntAttr } }
    /// One that repeats a byte.
    template FillIntrinsic: BulkWriteIntrinsic { operands { val: I8 } traits { dyn PromotableAccess } }
    /// Fills memory with a byte.
    op "intr.memset" => MemsetOp: FillIntrinsic { operands { len: AnySignlessInteger } }
    /// A `memset` that never becomes a call.
    op "intr.memset.inline" => MemsetInlineOp: FillIntrinsic { attributes { len: APIntAttr } }

    /// Hints that memory will be accessed soon.
    op "intr.prefetch" => PrefetchOp {
        operands { addr: Pointer }
        attributes { rw: I32Attr, hint: I32Attr, cache: I32Attr }
    }
    /// Starts an alias scope.
    op "intr.experimental.noalias.scope.decl" => NoAliasScopeDeclOp {
        attributes { scope: AliasScopeAttr }
        format: "$scope attr-dict"
    }
    /// Clears bits of an address.
    op "intr.ptrmask" => PtrMaskOp {
        operands { ptr: Pointers, mask: AnySignInts }
        results { res: Pointers }
        traits { Pure, AllTypesMatch(ptr, res) }
        format: "$ptr `,` $mask attr-dict `:` functional-type(operands, results)"
    }
    /// The address of this thread's copy of a global.
    op "intr.threadlocal.address" => ThreadlocalAddressOp {
        operands { global: Pointer }
        results { res: LlvmType }
        traits { Pure }
    }

    /// An intrinsic of one pointer.
    template PointerIntrinsic { operands { ptr: Pointer } format: "$ptr attr-dict `:` qualified(type($ptr))" }
    /// Says when the contents of an allocation matter.
    template LifetimeIntrinsic: PointerIntrinsic { traits { dyn PromotableUser } }
    /// They matter from here.
    op "intr.lifetime.start" => LifetimeStartOp: LifetimeIntrinsic {}
    /// They matter no longer.
    op "intr.lifetime.end" => LifetimeEndOp: LifetimeIntrinsic {}
    /// Gives the same address with other guarantees about invariant groups.
    template InvariantGroupIntrinsic: PointerIntrinsic {
        results { res: Pointer }
        traits { dyn PromotableUser, SameOperandsAndResultType }
    }
    /// Starts a new group.
    op "intr.launder.invariant.group" => LaunderInvariantGroupOp: InvariantGroupIntrinsic {}
    /// Leaves every group.
    op "intr.strip.invariant.group" => StripInvariantGroupOp: InvariantGroupIntrinsic {}
    /// Promises that memory does not change from here.
    op "intr.invariant.start" => InvariantStartOp {
        attributes { size: I64Attr }
        operands { ptr: Pointer }
        results { res: exact PlainPointer }
        traits { dyn PromotableUser }
        format: "$size `,` $ptr attr-dict `:` qualified(type($ptr))"
    }
    /// Ends that promise.
    op "intr.invariant.end" => InvariantEndOp {
        operands { start: exact PlainPointer, ptr: Pointer }
        attributes { size: I64Attr }
        traits { dyn PromotableUser }
        format: "$start `,` $size `,` $ptr attr-dict `:` qualified(type($ptr))"
    }

    /// The top of the stack.
    op "intr.stacksave" => StackSaveOp { results { res: LlvmType } format: "attr-dict `:` qualified(type($res))" }
    /// Frees what was allocated since a `stacksave`.
    op "intr.stackrestore" => StackRestoreOp: PointerIntrinsic {}
    /// Starts a list of variadic arguments.
    op "intr.vastart" => VaStartOp: PointerIntrinsic {}
    /// Ends such a list.
    op "intr.vaend" => VaEndOp: PointerIntrinsic {}
    /// Copies such a list.
    op "intr.vacopy" => VaCopyOp {
        operands { dest_list: Pointer, src_list: Pointer }
        format: "$src_list `to` $dest_list attr-dict `:` type(operands)"
    }
}
