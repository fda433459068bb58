//! Instructions that allocate, address and access memory.

use super::prelude::*;
use crate::llvm::fold;
use crate::llvm::syntax::instructions as syntax;
use crate::llvm::verify::memory as verify;

/// Among the `rawConstantIndices` of a [`GEPOp`], it stands for the next of the `dynamicIndices`.
pub const DYNAMIC_INDEX: i32 = i32::MIN;

stratir_core::dialect! {
    part memory of llvm

    /// Allocates an array in the frame of the function.
    op alloca => AllocaOp {
        operands { arraySize: AnySignlessInteger }
        attributes { alignment: optional I64Attr, elem_type: TypeAttr, inalloca: UnitAttr }
        results { res: [allocate] Pointer }
        traits { dyn PromotableAllocation }
        parse: syntax::parse_alloca
        print: syntax::print_alloca
        verify: verify::alloca
    }

    /// The address of an element or a field.
    op getelementptr => GEPOp {
        operands { base: Pointers, dynamicIndices: variadic Ints }
        attributes {
            rawConstantIndices: DenseI32ArrayAttr, elem_type: TypeAttr,
            noWrapFlags: NoWrapBits = GEPNoWrapFlags::NONE,
        }
        results { res: Pointers }
        traits { Pure, dyn PromotableUser }
        format: "(custom<NoWrap>($noWrapFlags)^)? $base `[` custom<GepIndices>($dynamicIndices, $rawConstantIndices) `]`
                 attr-dict `:` functional-type(operands, results) `,` $elem_type"
        verify: verify::gep
        fold: fold::gep
    }

    /// An op that accesses memory, with what is known about its aliases.
    template MemoryAccessOp {
        attributes {
            access_groups: optional AccessGroups, alias_scopes: optional AliasScopes,
            noalias_scopes: optional AliasScopes, tbaa: optional TbaaTags,
            alignment: optional I64Attr, volatile_: UnitAttr, syncscope: optional BytesAttr,
        }
    }

    /// Reads memory.
    op load => LoadOp: MemoryAccessOp {
        operands { addr: Pointer }
        attributes {
            nontemporal: UnitAttr, invariant: UnitAttr, invariantGroup: UnitAttr,
            ordering: AtomicOrdering = AtomicOrdering::NotAtomic, dereferenceable: optional DereferenceableAttr,
        }
        results { res: Loadable }
        traits { dyn MemoryEffects, dyn PromotableAccess }
        format: "(`volatile` $volatile_^)? $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
                 (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
                 (`dereferenceable` `` $dereferenceable^)? attr-dict `:` qualified(type($addr)) `->` type($res)"
        verify: verify::load
    }

    /// Writes memory.
    op store => StoreOp: MemoryAccessOp {
        operands { value: Loadable, addr: Pointer }
        attributes {
            nontemporal: UnitAttr, invariantGroup: UnitAttr, ordering: AtomicOrdering = AtomicOrdering::NotAtomic,
        }
        traits { dyn MemoryEffects, dyn PromotableAccess }
        format: "(`volatile` $volatile_^)? $value `,` $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
                 (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($addr))"
        verify: verify::store
    }

    /// Updates memory in one step, and gives what was there.
    op atomicrmw => AtomicRMWOp: MemoryAccessOp {
        attributes { bin_op: AtomicBinOp, ordering: AtomicOrdering }
        operands { ptr: Pointer, val: Updatable }
        results { res: Updatable }
        traits { TypesMatchWith("result #0 and operand #1 have the same type", val, res, |_, ty| Some(ty)) }
        format: "(`volatile` $volatile_^)? $bin_op $ptr `,` $val (`syncscope` `(` $syncscope^ `)`)? $ordering
                 attr-dict `:` qualified(type($ptr)) `,` type($val)"
        verify: verify::update
    }

    /// Writes memory if it holds an expected value. Gives what was there, and whether it wrote.
    op cmpxchg => AtomicCmpXchgOp: MemoryAccessOp {
        operands { ptr: Pointer, cmp: IntOrPointer, val: IntOrPointer }
        attributes { success_ordering: AtomicOrdering, failure_ordering: AtomicOrdering, weak: UnitAttr }
        results { res: Struct }
        traits {
            TypesMatchWith("operand #1 and operand #2 have the same type", val, cmp, |_, ty| Some(ty)),
            TypesMatchWith(
                "result #0 has an LLVM struct type consisting of the type of operand #2 and a bool", val, res, with_flag
            ),
        }
        format: "(`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val (`syncscope` `(` $syncscope^ `)`)?
                 $success_ordering $failure_ordering attr-dict `:` qualified(type($ptr)) `,` type($val)"
        verify: verify::exchange
    }

    /// Orders the accesses before it with those after it.
    op fence => FenceOp {
        attributes { ordering: AtomicOrdering, syncscope: optional BytesAttr }
        format: "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict"
        verify: verify::fence
    }

    /// Takes the next of a function's variadic arguments.
    op va_arg => VaArgOp {
        operands { arg: Pointer }
        results { res: LlvmType }
        format: "$arg attr-dict `:` functional-type($arg, $res)"
    }
}

fn with_flag(cx: &Context, ty: Type) -> Option<Type> {
    StructType::literal(cx, &[ty, Type::bool(cx)], false).ok().map(Type::from)
}
