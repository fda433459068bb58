"""What the tables of `llvm` give, under upstream's names."""

from ._modules import EnumNames, camel_case, define

define(
    __name__,
    "llvm",
    prefixes=("intr.", "mlir."),
    classes=(
        "ACos AShr ASin ATan ATan2 AddrSpaceCast AddressOf AtomicRMW BitReverse BlockAddress BlockTag CopySign "
        "CtPop DSOLocalEquivalent ExtractElement ExtractValue FAbs FAdd FCmp FDiv FMA FMul FMulAdd FNeg FPExt "
        "FPToSI FPToUI FPTrunc FRem FSub ICmp IFunc IndirectBr InsertElement InsertValue IntToPtr LShr MaxNum "
        "MinNum PowI PtrMask PtrToInt RoundEven SAddWithOverflow SCmp SDiv SExt SIToFP SMax SMin "
        "SMulWithOverflow SRem SSACopy SSubWithOverflow ShuffleVector StackRestore StackSave StepVector "
        "UAddWithOverflow UCmp UDiv UIToFP UMax UMin UMulWithOverflow URem USubWithOverflow VPAShr VPAdd VPAnd "
        "VPFAdd VPFDiv VPFMul VPFMulAdd VPFNeg VPFPExt VPFPToSI VPFPToUI VPFPTrunc VPFRem VPFSub VPFma "
        "VPIntToPtr VPLShr VPLoad VPMul VPOr VPPtrToInt VPReduceAdd VPReduceAnd VPReduceFAdd VPReduceFMax "
        "VPReduceFMin VPReduceFMul VPReduceMul VPReduceOr VPReduceSMax VPReduceSMin VPReduceUMax VPReduceUMin "
        "VPReduceXor VPSDiv VPSExt VPSIToFP VPSMax VPSMin VPSRem VPShl VPStore VPSub VPTrunc VPUDiv VPUIToFP "
        "VPUMax VPUMin VPURem VPXor VPZExt VaCopy VaEnd VaStart XOr ZExt cmpxchg=AtomicCmpXchgOp "
        "func=LLVMFuncOp getelementptr=GEPOp intr.annotation=Annotation intr.bswap=ByteSwapOp intr.ceil=FCeilOp "
        "intr.ctlz=CountLeadingZerosOp intr.cttz=CountTrailingZerosOp intr.debugtrap=DebugTrap "
        "intr.experimental.constrained.fpext=ConstrainedFPExtIntr "
        "intr.experimental.constrained.fptrunc=ConstrainedFPTruncIntr "
        "intr.experimental.constrained.sitofp=ConstrainedSIToFP "
        "intr.experimental.constrained.uitofp=ConstrainedUIToFP "
        "intr.experimental.noalias.scope.decl=NoAliasScopeDeclOp "
        "intr.experimental.vp.strided.load=VPStridedLoadOp intr.experimental.vp.strided.store=VPStridedStoreOp "
        "intr.floor=FFloorOp intr.frexp=FractionExpOp intr.is.fpclass=IsFPClass intr.ldexp=LoadExpOp "
        "intr.masked.compressstore=masked_compressstore intr.masked.expandload=masked_expandload "
        "intr.masked.gather=masked_gather intr.masked.scatter=masked_scatter intr.prefetch=Prefetch "
        "intr.ptr.annotation=PtrAnnotation intr.sadd.sat=SAddSat intr.sshl.sat=SSHLSat intr.ssub.sat=SSubSat "
        "intr.trap=Trap intr.trunc=FTruncOp intr.uadd.sat=UAddSat intr.ubsantrap=UBSanTrap "
        "intr.ushl.sat=USHLSat intr.usub.sat=USubSat intr.var.annotation=VarAnnotation "
        "intr.vector.deinterleave2=vector_deinterleave2 intr.vector.extract=vector_extract "
        "intr.vector.insert=vector_insert intr.vector.interleave2=vector_interleave2 "
        "intr.vector.reduce.add=vector_reduce_add intr.vector.reduce.and=vector_reduce_and "
        "intr.vector.reduce.fadd=vector_reduce_fadd intr.vector.reduce.fmax=vector_reduce_fmax "
        "intr.vector.reduce.fmaximum=vector_reduce_fmaximum intr.vector.reduce.fmin=vector_reduce_fmin "
        "intr.vector.reduce.fminimum=vector_reduce_fminimum intr.vector.reduce.fmul=vector_reduce_fmul "
        "intr.vector.reduce.mul=vector_reduce_mul intr.vector.reduce.or=vector_reduce_or "
        "intr.vector.reduce.smax=vector_reduce_smax intr.vector.reduce.smin=vector_reduce_smin "
        "intr.vector.reduce.umax=vector_reduce_umax intr.vector.reduce.umin=vector_reduce_umin "
        "intr.vector.reduce.xor=vector_reduce_xor intr.vp.merge=VPMergeMinOp intr.vp.select=VPSelectMinOp "
        "intr.vscale=vscale mlir.none=NoneTokenOp"
    ),
    leading={
        "icmp fcmp": "predicate",
        "atomicrmw": "bin_op",
        "call_intrinsic": "intrin",
        "mlir.global": "global_type",
        "mlir.alias": "alias_type",
        "mlir.ifunc": "sym_name i_func_type resolver resolver_type",
        "intr.experimental.constrained.*": "arg_0 roundingmode",
        "intr.memcpy.inline": "dst src len",
        "intr.memset.inline": "dst val len",
        "intr.invariant.start": "size",
        "intr.invariant.end": "start size",
    },
    trailing={"add sub mul shl trunc": "overflowFlags", "getelementptr": "noWrapFlags"},
    renamed={
        "indirectbr": "destinations=successors",
        "call_intrinsic": "result=results",
        "inline_asm": "inputs=operands",
        "intr.experimental.constrained.*": "arg=arg_0",
        "intr.vastart intr.vaend": "ptr=arg_list",
        "intr.dbg.declare": "value=addr",
        "intr.coro.suspend": "is_final=final",
        "intr.coro.promise": "from_promise=from",
        "intr.vp.fma intr.vp.fmuladd": "a=op1 b=op2 c=op3",
        "intr.vp.fneg": "src=op",
        "intr.vp.reduce.*": "start_value=satrt_value",
        "intr.*": "input=in",
        "intr.vector.reduce.fadd intr.vector.reduce.fmul": "input=input",
    },
    enums={
        "AtomicBinOp": EnumNames("AtomicBinOp"),
        "AtomicOrdering": EnumNames("AtomicOrdering"),
        "AsmDialect": EnumNames("AsmATTOrIntel", members="AD_ATT AD_Intel"),
        "ICmpPredicate": EnumNames("ICmpPredicate"),
        "FCmpPredicate": EnumNames("FCmpPredicate"),
        "Comdat": EnumNames("Comdat", members="Any ExactMatch Largest NoDeduplicate SameSize"),
        "UnnamedAddr": EnumNames("UnnamedAddr", members="None_ Local Global"),
        "Visibility": EnumNames("Visibility", members="Default Hidden Protected"),
        "ModRefInfo": EnumNames("ModRefInfoEnum", members="NoModRef Ref Mod ModRef"),
        "RoundingMode": EnumNames(
            "RoundingModeAttr",
            members="TowardZero NearestTiesToEven TowardPositive TowardNegative NearestTiesToAway Dynamic",
        ),
        "FPExceptionBehavior": EnumNames("FPExceptionBehaviorAttr", members="Ignore MayTrap Strict"),
        "ModFlagBehavior": EnumNames("ModFlagBehaviorAttr", members=camel_case),
        "ProfileSummaryFormatKind": EnumNames("LLVM_ProfileSummaryFormatKind"),
        "DIEmissionKind": EnumNames("LLVM_DIEmissionKind"),
        "DINameTableKind": EnumNames("LLVM_DINameTableKind"),
        "Linkage": EnumNames(
            "LinkageEnum",
            members=(
                "External AvailableExternally Linkonce LinkonceODR Weak WeakODR Appending Internal Private "
                "ExternWeak Common"
            ),
        ),
        "TailCallKind": EnumNames("TailCallKindEnum", members="None_ Tail MustTail NoTail"),
        "FramePointerKind": EnumNames("FramePointerKindEnum", members="None_ NonLeaf All Reserved NonLeafNoReserve"),
        "UWTableKind": EnumNames("UWTableKindEnum", members="None_ Sync Async"),
        "CConv": EnumNames(
            "CConvEnum",
            members=(
                "C Fast Cold GHC HiPE AnyReg PreserveMost PreserveAll Swift CXX_FAST_TLS Tail CFGuard_Check "
                "SwiftTail X86_StdCall X86_FastCall ARM_APCS ARM_AAPCS ARM_AAPCS_VFP MSP430_INTR X86_ThisCall "
                "PTX_Kernel PTX_Device SPIR_FUNC SPIR_KERNEL Intel_OCL_BI X86_64_SysV Win64 X86_VectorCall "
                "DUMMY_HHVM DUMMY_HHVM_C X86_INTR AVR_INTR AVR_BUILTIN AMDGPU_VS AMDGPU_GS AMDGPU_CS "
                "AMDGPU_KERNEL X86_RegCall AMDGPU_HS MSP430_BUILTIN AMDGPU_LS AMDGPU_ES AArch64_VectorCall "
                "AArch64_SVE_VectorCall WASM_EmscriptenInvoke AMDGPU_Gfx M68k_INTR"
            ),
        ),
        "FastmathFlags": EnumNames("FastmathFlags", "LLVM_FastmathFlagsAttr"),
        "IntegerOverflowFlags": EnumNames(attribute="LLVM_IntegerOverflowFlagsAttr"),
        "GEPNoWrapFlags": EnumNames(members="none inboundsFlag nusw nuw inbounds", separator="|"),
        "DIFlags": EnumNames("DIFlags", separator="|"),
        "DISubprogramFlags": EnumNames("DISubprogramFlags", separator="|"),
    },
)
