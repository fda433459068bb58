//! What a module holds, and the ops that refer to it.

use stratir_passes::mending::Mendable;

use stratir_core::symbols::{Symbol, SymbolUser};

use super::prelude::*;
use crate::llvm::syntax::globals as syntax;
use crate::llvm::verify::{functions, globals as verify};

stratir_core::dialect! {
    part globals of llvm

    /// Defines a function, or declares one if it has no body.
    op func => FuncOp {
        attributes {
            sym_name: SymbolNameAttr, sym_visibility: optional StrAttr, function_type: SignatureAttr,
            linkage: Linkage = Linkage::External, dso_local: UnitAttr, CConv: CConv = CConv::C,
            comdat: optional SymbolRefAttr, convergent: UnitAttr, personality: optional FlatSymbolRefAttr,
            garbageCollector: optional StrAttr, passthrough: optional ArrayAttr, arg_attrs: optional DictArrayAttr,
            res_attrs: optional DictArrayAttr, function_entry_count: optional I64Attr,
            memory_effects: optional MemoryEffectsAttr, visibility_: Visibility = Visibility::Default,
            arm_streaming: UnitAttr, arm_locally_streaming: UnitAttr, arm_streaming_compatible: UnitAttr,
            arm_new_za: UnitAttr, arm_in_za: UnitAttr, arm_out_za: UnitAttr, arm_inout_za: UnitAttr,
            arm_preserves_za: UnitAttr, section: optional StrAttr, unnamed_addr: optional UnnamedAddr,
            alignment: optional I64Attr, vscale_range: optional VScaleRangeAttr,
            frame_pointer: optional FramePointerKind,
            target_cpu: optional StrAttr, tune_cpu: optional StrAttr, reciprocal_estimates: optional StrAttr,
            prefer_vector_width: optional StrAttr, target_features: optional TargetFeaturesAttr,
            no_infs_fp_math: optional BoolAttr, no_nans_fp_math: optional BoolAttr,
            no_signed_zeros_fp_math: optional BoolAttr, denormal_fp_math: optional StrAttr,
            denormal_fp_math_f32: optional StrAttr, fp_contract: optional StrAttr,
            instrument_function_entry: optional StrAttr, instrument_function_exit: optional StrAttr,
            no_inline: UnitAttr, always_inline: UnitAttr, inline_hint: UnitAttr, no_unwind: UnitAttr,
            will_return: UnitAttr, optimize_none: UnitAttr, vec_type_hint: optional VecTypeHintAttr,
            work_group_size_hint: optional DenseI32ArrayAttr, reqd_work_group_size: optional DenseI32ArrayAttr,
            intel_reqd_sub_group_size: optional I32Attr, uwtable_kind: optional UWTableKind,
        }
        regions { body: AnyRegion }
        traits {
            AffineScope, AutomaticAllocationScope, IsolatedFromAbove, dyn Symbol, dyn FunctionLike, dyn Inlining,
            dyn SymbolUser,
        }
        parse: syntax::parse_function
        print: syntax::print_function
        verify: functions::function
        verify_regions: functions::body
    }

    /// A named address outside any function.
    template GlobalValueOp {
        attributes {
            sym_name: SymbolNameAttr, linkage: Linkage, dso_local: UnitAttr,
            visibility_: Visibility = Visibility::Default,
        }
        traits { IsolatedFromAbove, dyn Symbol }
    }

    /// A global variable or constant. Its value is an attribute, or what its region returns.
    op "mlir.global" => GlobalOp: GlobalValueOp {
        attributes {
            global_type: TypeAttr, constant: UnitAttr, thread_local_: UnitAttr, externally_initialized: UnitAttr,
            value: optional AnyAttr, alignment: optional I64Attr, addr_space: AddressSpace = 0,
            unnamed_addr: optional UnnamedAddr, section: optional StrAttr, comdat: optional SymbolRefAttr,
            dbg_exprs: optional VariableExpressions, target_specific_attrs: optional ArrayAttr,
        }
        regions { initializer: AnyRegion }
        traits { SingleBlockImplicitTerminator("llvm.return"), dyn SymbolUser }
        parse: syntax::parse_global
        print: syntax::print_global
        verify: verify::global
        verify_regions: verify::initializer
    }

    /// Another name for the address that its region returns.
    op "mlir.alias" => AliasOp: GlobalValueOp {
        attributes { alias_type: TypeAttr, thread_local_: UnitAttr, unnamed_addr: optional UnnamedAddr }
        regions { initializer: SizedRegion(1) }
        traits { SingleBlockImplicitTerminator("llvm.return") }
        parse: syntax::parse_alias
        print: syntax::print_alias
        verify: verify::alias
        verify_regions: verify::aliasee
    }

    /// A function whose address a resolver gives when the program is loaded.
    op "mlir.ifunc" => IFuncOp: GlobalValueOp {
        attributes {
            i_func_type: TypeAttr, resolver: FlatSymbolRefAttr, resolver_type: TypeAttr,
            address_space: AddressSpace = 0,
            unnamed_addr: UnnamedAddr = UnnamedAddr::None,
        }
        traits { dyn SymbolUser }
        format: "custom<LinkageKeyword>($linkage) ($visibility_^)? ($unnamed_addr^)? $sym_name `:` $i_func_type `,`
                 $resolver_type $resolver attr-dict"
        verify: verify::ifunc
    }

    /// The functions to run before `main`.
    op "mlir.global_ctors" => GlobalCtorsOp {
        attributes { ctors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr }
        traits { dyn SymbolUser }
        format: "`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"
        verify: |cx, op: GlobalCtorsOp| verify::structors(cx, op.op(), "ctors")
    }

    /// The functions to run after `main`.
    op "mlir.global_dtors" => GlobalDtorsOp {
        attributes { dtors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr }
        traits { dyn SymbolUser }
        format: "`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"
        verify: |cx, op: GlobalDtorsOp| verify::structors(cx, op.op(), "dtors")
    }

    /// Holds the selectors that globals name as their `comdat`.
    op comdat => ComdatOp {
        attributes { sym_name: SymbolNameAttr }
        regions { body: SizedRegion(1) }
        traits { NoTerminator, NoRegionArguments, SymbolTable, dyn Symbol }
        format: "$sym_name $body attr-dict"
        verify_regions: verify::selectors
    }

    /// Says which of several definitions the linker keeps.
    op comdat_selector => ComdatSelectorOp {
        attributes { sym_name: SymbolNameAttr, comdat: Comdat }
        traits { dyn Symbol }
        format: "$sym_name $comdat attr-dict"
    }

    /// Options for the linker.
    op linker_options => LinkerOptionsOp {
        attributes { options: StrArrayAttr }
        format: "$options attr-dict"
        verify: verify::module_level
    }

    /// The flags of the module.
    op module_flags => ModuleFlagsOp {
        attributes { flags: ArrayAttr }
        format: "$flags attr-dict"
        verify: verify::flags
    }

    /// The address of a global or a function.
    op "mlir.addressof" => AddressOfOp {
        attributes { global_name: FlatSymbolRefAttr }
        results { res: Pointer }
        traits { Pure, dyn Constant, dyn SymbolUser }
        format: "$global_name attr-dict `:` qualified(type($res))"
    }

    /// The address of a function that does the same as another, and is in this shared object.
    op dso_local_equivalent => DSOLocalEquivalentOp {
        attributes { function_name: FlatSymbolRefAttr }
        results { res: Pointer }
        traits { Pure, dyn Constant, dyn SymbolUser }
        format: "$function_name attr-dict `:` qualified(type($res))"
    }

    /// The address of a tagged block.
    op blockaddress => BlockAddressOp {
        attributes { block_addr: BlockAddressAttr }
        results { res: Pointer }
        traits { Pure, dyn Constant, dyn Mendable, dyn SymbolUser }
        format: "$block_addr attr-dict `:` qualified(type($res))"
    }
}

impl FuncOp {
    /// Its `function_type`.
    pub fn signature(self, cx: &Context) -> Option<FuncType> {
        self.op().attribute(cx, "function_type")?.as_type(cx)?.cast(cx)
    }
}
