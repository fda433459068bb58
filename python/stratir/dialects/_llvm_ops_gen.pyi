# Written by tests/python/test_dialect_stubs.py.
# ruff: noqa
# fmt: off
# mypy: disable-error-code="assignment, override"
import enum as _enum
from collections.abc import Iterable as _Iterable
from typing import Any as _Any, ClassVar as _ClassVar

from .. import ir as _ir
from ._modules import Contents as _Contents
from ._ods_common import Point as _Point, ValueLike as _ValueLike, VariadicResultValueT as _Values

_Value = _ValueLike | _ir.OpResultList
_contents: _Contents

__all__: list[str] = ["ACosOp", "AShrOp", "ASinOp", "ATan2Op", "ATanOp", "AbsOp", "AddOp", "AddrSpaceCastOp",
    "AddressOfOp", "AliasOp", "AllocaOp", "AndOp", "Annotation", "AsmDialect", "AssumeOp", "AtomicBinOp",
    "AtomicCmpXchgOp", "AtomicOrdering", "AtomicRMWOp", "BitReverseOp", "BitcastOp", "BlockAddressOp", "BlockTagOp",
    "BrOp", "ByteSwapOp", "CConv", "CallIntrinsicOp", "CallOp", "Comdat", "ComdatOp", "ComdatSelectorOp", "CondBrOp",
    "ConstantOp", "ConstrainedFPExtIntr", "ConstrainedFPTruncIntr", "ConstrainedSIToFP", "ConstrainedUIToFP",
    "CopySignOp", "CoroAlignOp", "CoroBeginOp", "CoroEndOp", "CoroFreeOp", "CoroIdOp", "CoroPromiseOp", "CoroResumeOp",
    "CoroSaveOp", "CoroSizeOp", "CoroSuspendOp", "CosOp", "CoshOp", "CountLeadingZerosOp", "CountTrailingZerosOp",
    "CtPopOp", "DIEmissionKind", "DIFlags", "DINameTableKind", "DISubprogramFlags", "DSOLocalEquivalentOp",
    "DbgDeclareOp", "DbgLabelOp", "DbgValueOp", "DebugTrap", "EhTypeidForOp", "Exp10Op", "Exp2Op", "ExpOp", "ExpectOp",
    "ExpectWithProbabilityOp", "ExtractElementOp", "ExtractValueOp", "FAbsOp", "FAddOp", "FCeilOp", "FCmpOp",
    "FCmpPredicate", "FDivOp", "FFloorOp", "FMAOp", "FMulAddOp", "FMulOp", "FNegOp", "FPExceptionBehavior", "FPExtOp",
    "FPToSIOp", "FPToUIOp", "FPTruncOp", "FRemOp", "FSubOp", "FTruncOp", "FastmathFlags", "FenceOp", "FractionExpOp",
    "FramePointerKind", "FreezeOp", "FshlOp", "FshrOp", "GEPNoWrapFlags", "GEPOp", "GetActiveLaneMaskOp",
    "GlobalCtorsOp", "GlobalDtorsOp", "GlobalOp", "ICmpOp", "ICmpPredicate", "IFuncOp", "IndirectBrOp", "InlineAsmOp",
    "InsertElementOp", "InsertValueOp", "IntToPtrOp", "IntegerOverflowFlags", "InvariantEndOp", "InvariantStartOp",
    "InvokeOp", "IsConstantOp", "IsFPClass", "LLVMFuncOp", "LShrOp", "LandingpadOp", "LaunderInvariantGroupOp",
    "LifetimeEndOp", "LifetimeStartOp", "Linkage", "LinkerOptionsOp", "LlrintOp", "LlroundOp", "LoadExpOp", "LoadOp",
    "Log10Op", "Log2Op", "LogOp", "LrintOp", "LroundOp", "MaskedLoadOp", "MaskedStoreOp", "MatrixColumnMajorLoadOp",
    "MatrixColumnMajorStoreOp", "MatrixMultiplyOp", "MatrixTransposeOp", "MaxNumOp", "MaximumOp", "MemcpyInlineOp",
    "MemcpyOp", "MemmoveOp", "MemsetInlineOp", "MemsetOp", "MinNumOp", "MinimumOp", "ModFlagBehavior", "ModRefInfo",
    "ModuleFlagsOp", "MulOp", "NearbyintOp", "NoAliasScopeDeclOp", "NoneTokenOp", "OrOp", "PoisonOp", "PowIOp", "PowOp",
    "Prefetch", "ProfileSummaryFormatKind", "PtrAnnotation", "PtrMaskOp", "PtrToIntOp", "ResumeOp", "ReturnOp",
    "RintOp", "RoundEvenOp", "RoundOp", "RoundingMode", "SAddSat", "SAddWithOverflowOp", "SCmpOp", "SDivOp", "SExtOp",
    "SIToFPOp", "SMaxOp", "SMinOp", "SMulWithOverflowOp", "SRemOp", "SSACopyOp", "SSHLSat", "SSubSat",
    "SSubWithOverflowOp", "SelectOp", "ShlOp", "ShuffleVectorOp", "SinOp", "SincosOp", "SinhOp", "SqrtOp",
    "StackRestoreOp", "StackSaveOp", "StepVectorOp", "StoreOp", "StripInvariantGroupOp", "SubOp", "SwitchOp",
    "TailCallKind", "TanOp", "TanhOp", "ThreadlocalAddressOp", "Trap", "TruncOp", "UAddSat", "UAddWithOverflowOp",
    "UBSanTrap", "UCmpOp", "UDivOp", "UIToFPOp", "UMaxOp", "UMinOp", "UMulWithOverflowOp", "URemOp", "USHLSat",
    "USubSat", "USubWithOverflowOp", "UWTableKind", "UndefOp", "UnnamedAddr", "UnreachableOp", "VPAShrOp", "VPAddOp",
    "VPAndOp", "VPFAddOp", "VPFDivOp", "VPFMulAddOp", "VPFMulOp", "VPFNegOp", "VPFPExtOp", "VPFPToSIOp", "VPFPToUIOp",
    "VPFPTruncOp", "VPFRemOp", "VPFSubOp", "VPFmaOp", "VPIntToPtrOp", "VPLShrOp", "VPLoadOp", "VPMergeMinOp", "VPMulOp",
    "VPOrOp", "VPPtrToIntOp", "VPReduceAddOp", "VPReduceAndOp", "VPReduceFAddOp", "VPReduceFMaxOp", "VPReduceFMinOp",
    "VPReduceFMulOp", "VPReduceMulOp", "VPReduceOrOp", "VPReduceSMaxOp", "VPReduceSMinOp", "VPReduceUMaxOp",
    "VPReduceUMinOp", "VPReduceXorOp", "VPSDivOp", "VPSExtOp", "VPSIToFPOp", "VPSMaxOp", "VPSMinOp", "VPSRemOp",
    "VPSelectMinOp", "VPShlOp", "VPStoreOp", "VPStridedLoadOp", "VPStridedStoreOp", "VPSubOp", "VPTruncOp", "VPUDivOp",
    "VPUIToFPOp", "VPUMaxOp", "VPUMinOp", "VPURemOp", "VPXorOp", "VPZExtOp", "VaArgOp", "VaCopyOp", "VaEndOp",
    "VaStartOp", "VarAnnotation", "Visibility", "XOrOp", "ZExtOp", "ZeroOp", "add", "addrspacecast", "alloca", "and_",
    "ashr", "atomicrmw", "bitcast", "blockaddress", "blocktag", "br", "call", "call_intrinsic", "cmpxchg", "comdat",
    "comdat_selector", "cond_br", "dso_local_equivalent", "extractelement", "extractvalue", "fadd", "fcmp", "fdiv",
    "fence", "fmul", "fneg", "fpext", "fptosi", "fptoui", "fptrunc", "freeze", "frem", "fsub", "func", "getelementptr",
    "icmp", "indirectbr", "inline_asm", "insertelement", "insertvalue", "intr_abs", "intr_acos", "intr_annotation",
    "intr_asin", "intr_assume", "intr_atan", "intr_atan2", "intr_bitreverse", "intr_bswap", "intr_ceil",
    "intr_copysign", "intr_coro_align", "intr_coro_begin", "intr_coro_end", "intr_coro_free", "intr_coro_id",
    "intr_coro_promise", "intr_coro_resume", "intr_coro_save", "intr_coro_size", "intr_coro_suspend", "intr_cos",
    "intr_cosh", "intr_ctlz", "intr_ctpop", "intr_cttz", "intr_dbg_declare", "intr_dbg_label", "intr_dbg_value",
    "intr_debugtrap", "intr_eh_typeid_for", "intr_exp", "intr_exp10", "intr_exp2", "intr_expect",
    "intr_expect_with_probability", "intr_experimental_constrained_fpext", "intr_experimental_constrained_fptrunc",
    "intr_experimental_constrained_sitofp", "intr_experimental_constrained_uitofp",
    "intr_experimental_noalias_scope_decl", "intr_experimental_vp_strided_load", "intr_experimental_vp_strided_store",
    "intr_fabs", "intr_floor", "intr_fma", "intr_fmuladd", "intr_frexp", "intr_fshl", "intr_fshr",
    "intr_get_active_lane_mask", "intr_invariant_end", "intr_invariant_start", "intr_is_constant", "intr_is_fpclass",
    "intr_launder_invariant_group", "intr_ldexp", "intr_lifetime_end", "intr_lifetime_start", "intr_llrint",
    "intr_llround", "intr_log", "intr_log10", "intr_log2", "intr_lrint", "intr_lround", "intr_masked_compressstore",
    "intr_masked_expandload", "intr_masked_gather", "intr_masked_load", "intr_masked_scatter", "intr_masked_store",
    "intr_matrix_column_major_load", "intr_matrix_column_major_store", "intr_matrix_multiply", "intr_matrix_transpose",
    "intr_maximum", "intr_maxnum", "intr_memcpy", "intr_memcpy_inline", "intr_memmove", "intr_memset",
    "intr_memset_inline", "intr_minimum", "intr_minnum", "intr_nearbyint", "intr_pow", "intr_powi", "intr_prefetch",
    "intr_ptr_annotation", "intr_ptrmask", "intr_rint", "intr_round", "intr_roundeven", "intr_sadd_sat",
    "intr_sadd_with_overflow", "intr_scmp", "intr_sin", "intr_sincos", "intr_sinh", "intr_smax", "intr_smin",
    "intr_smul_with_overflow", "intr_sqrt", "intr_ssa_copy", "intr_sshl_sat", "intr_ssub_sat",
    "intr_ssub_with_overflow", "intr_stackrestore", "intr_stacksave", "intr_stepvector", "intr_strip_invariant_group",
    "intr_tan", "intr_tanh", "intr_threadlocal_address", "intr_trap", "intr_trunc", "intr_uadd_sat",
    "intr_uadd_with_overflow", "intr_ubsantrap", "intr_ucmp", "intr_umax", "intr_umin", "intr_umul_with_overflow",
    "intr_ushl_sat", "intr_usub_sat", "intr_usub_with_overflow", "intr_vacopy", "intr_vaend", "intr_var_annotation",
    "intr_vastart", "intr_vector_deinterleave2", "intr_vector_extract", "intr_vector_insert", "intr_vector_interleave2",
    "intr_vector_reduce_add", "intr_vector_reduce_and", "intr_vector_reduce_fadd", "intr_vector_reduce_fmax",
    "intr_vector_reduce_fmaximum", "intr_vector_reduce_fmin", "intr_vector_reduce_fminimum", "intr_vector_reduce_fmul",
    "intr_vector_reduce_mul", "intr_vector_reduce_or", "intr_vector_reduce_smax", "intr_vector_reduce_smin",
    "intr_vector_reduce_umax", "intr_vector_reduce_umin", "intr_vector_reduce_xor", "intr_vp_add", "intr_vp_and",
    "intr_vp_ashr", "intr_vp_fadd", "intr_vp_fdiv", "intr_vp_fma", "intr_vp_fmul", "intr_vp_fmuladd", "intr_vp_fneg",
    "intr_vp_fpext", "intr_vp_fptosi", "intr_vp_fptoui", "intr_vp_fptrunc", "intr_vp_frem", "intr_vp_fsub",
    "intr_vp_inttoptr", "intr_vp_load", "intr_vp_lshr", "intr_vp_merge", "intr_vp_mul", "intr_vp_or",
    "intr_vp_ptrtoint", "intr_vp_reduce_add", "intr_vp_reduce_and", "intr_vp_reduce_fadd", "intr_vp_reduce_fmax",
    "intr_vp_reduce_fmin", "intr_vp_reduce_fmul", "intr_vp_reduce_mul", "intr_vp_reduce_or", "intr_vp_reduce_smax",
    "intr_vp_reduce_smin", "intr_vp_reduce_umax", "intr_vp_reduce_umin", "intr_vp_reduce_xor", "intr_vp_sdiv",
    "intr_vp_select", "intr_vp_sext", "intr_vp_shl", "intr_vp_sitofp", "intr_vp_smax", "intr_vp_smin", "intr_vp_srem",
    "intr_vp_store", "intr_vp_sub", "intr_vp_trunc", "intr_vp_udiv", "intr_vp_uitofp", "intr_vp_umax", "intr_vp_umin",
    "intr_vp_urem", "intr_vp_xor", "intr_vp_zext", "intr_vscale", "inttoptr", "invoke", "landingpad", "linker_options",
    "load", "lshr", "masked_compressstore", "masked_expandload", "masked_gather", "masked_scatter", "mlir_addressof",
    "mlir_alias", "mlir_global", "mlir_global_ctors", "mlir_global_dtors", "mlir_ifunc", "mlir_none", "mlir_poison",
    "mlir_undef", "mlir_zero", "module_flags", "mul", "or_", "ptrtoint", "resume", "return_", "sdiv", "select", "sext",
    "shl", "shufflevector", "sitofp", "srem", "store", "sub", "switch", "trunc", "udiv", "uitofp", "unreachable",
    "urem", "va_arg", "vector_deinterleave2", "vector_extract", "vector_insert", "vector_interleave2",
    "vector_reduce_add", "vector_reduce_and", "vector_reduce_fadd", "vector_reduce_fmax", "vector_reduce_fmaximum",
    "vector_reduce_fmin", "vector_reduce_fminimum", "vector_reduce_fmul", "vector_reduce_mul", "vector_reduce_or",
    "vector_reduce_smax", "vector_reduce_smin", "vector_reduce_umax", "vector_reduce_umin", "vector_reduce_xor",
    "vscale", "xor", "zext"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AtomicBinOp(_enum.IntEnum):
    """What `atomicrmw` does."""
    xchg = 0
    add = 1
    sub = 2
    _and = 3
    nand = 4
    _or = 5
    _xor = 6
    max = 7
    min = 8
    umax = 9
    umin = 10
    fadd = 11
    fsub = 12
    fmax = 13
    fmin = 14
    uinc_wrap = 15
    udec_wrap = 16
    usub_cond = 17
    usub_sat = 18
    fmaximum = 19
    fminimum = 20

class AtomicOrdering(_enum.IntEnum):
    """How an atomic access is ordered with others."""
    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 4
    release = 5
    acq_rel = 6
    seq_cst = 7

class AsmDialect(_enum.IntEnum):
    """The syntax of inline assembly."""
    AD_ATT = 0
    AD_Intel = 1

class ICmpPredicate(_enum.IntEnum):
    """A comparison of integers or pointers."""
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9

class FCmpPredicate(_enum.IntEnum):
    """A comparison of floats."""
    _false = 0
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    _true = 15

class Comdat(_enum.IntEnum):
    """Which of several definitions the linker keeps."""
    Any = 0
    ExactMatch = 1
    Largest = 2
    NoDeduplicate = 3
    SameSize = 4

class UnnamedAddr(_enum.IntEnum):
    """Whether the address of a global matters."""
    None_ = 0
    Local = 1
    Global = 2

class Visibility(_enum.IntEnum):
    """Whether other shared objects see a global."""
    Default = 0
    Hidden = 1
    Protected = 2

class ModRefInfo(_enum.IntEnum):
    """How a kind of memory may be accessed."""
    NoModRef = 0
    Ref = 1
    Mod = 2
    ModRef = 3

class RoundingMode(_enum.IntEnum):
    """How a constrained float operation rounds."""
    TowardZero = 0
    NearestTiesToEven = 1
    TowardPositive = 2
    TowardNegative = 3
    NearestTiesToAway = 4
    Dynamic = 7

class FPExceptionBehavior(_enum.IntEnum):
    """Whether a constrained float operation may trap."""
    Ignore = 0
    MayTrap = 1
    Strict = 2

class ModFlagBehavior(_enum.IntEnum):
    """How module flags with one key are merged."""
    Error = 1
    Warning = 2
    Require = 3
    Override = 4
    Append = 5
    AppendUnique = 6
    Max = 7
    Min = 8

class ProfileSummaryFormatKind(_enum.IntEnum):
    """How a profile was taken."""
    SampleProfile = 0
    InstrProf = 1
    CSInstrProf = 2

class DIEmissionKind(_enum.IntEnum):
    """How much debug information is emitted."""
    None_ = 0
    Full = 1
    LineTablesOnly = 2
    DebugDirectivesOnly = 3

class DINameTableKind(_enum.IntEnum):
    """Which table of names is emitted."""
    Default = 0
    GNU = 1
    None_ = 2
    Apple = 3

class Linkage(_enum.IntEnum):
    """How a global is linked."""
    External = 0
    AvailableExternally = 1
    Linkonce = 2
    LinkonceODR = 3
    Weak = 4
    WeakODR = 5
    Appending = 6
    Internal = 7
    Private = 8
    ExternWeak = 9
    Common = 10

class TailCallKind(_enum.IntEnum):
    """Whether a call may, or must, reuse the frame of its caller."""
    None_ = 0
    Tail = 1
    MustTail = 2
    NoTail = 3

class FramePointerKind(_enum.IntEnum):
    """Which functions keep a frame pointer."""
    None_ = 0
    NonLeaf = 1
    All = 2
    Reserved = 3
    NonLeafNoReserve = 4

class UWTableKind(_enum.IntEnum):
    """Which unwind tables a function gets."""
    None_ = 0
    Sync = 1
    Async = 2

class CConv(_enum.IntEnum):
    """A calling convention."""
    C = 0
    Fast = 8
    Cold = 9
    GHC = 10
    HiPE = 11
    AnyReg = 13
    PreserveMost = 14
    PreserveAll = 15
    Swift = 16
    CXX_FAST_TLS = 17
    Tail = 18
    CFGuard_Check = 19
    SwiftTail = 20
    X86_StdCall = 64
    X86_FastCall = 65
    ARM_APCS = 66
    ARM_AAPCS = 67
    ARM_AAPCS_VFP = 68
    MSP430_INTR = 69
    X86_ThisCall = 70
    PTX_Kernel = 71
    PTX_Device = 72
    SPIR_FUNC = 75
    SPIR_KERNEL = 76
    Intel_OCL_BI = 77
    X86_64_SysV = 78
    Win64 = 79
    X86_VectorCall = 80
    DUMMY_HHVM = 81
    DUMMY_HHVM_C = 82
    X86_INTR = 83
    AVR_INTR = 84
    AVR_BUILTIN = 86
    AMDGPU_VS = 87
    AMDGPU_GS = 88
    AMDGPU_CS = 90
    AMDGPU_KERNEL = 91
    X86_RegCall = 92
    AMDGPU_HS = 93
    MSP430_BUILTIN = 94
    AMDGPU_LS = 95
    AMDGPU_ES = 96
    AArch64_VectorCall = 97
    AArch64_SVE_VectorCall = 98
    WASM_EmscriptenInvoke = 99
    AMDGPU_Gfx = 100
    M68k_INTR = 101

class FastmathFlags(_enum.IntFlag):
    """What a float operation may assume."""
    none = 0
    nnan = 1
    ninf = 2
    nsz = 4
    arcp = 8
    contract = 16
    afn = 32
    reassoc = 64
    fast = 127

class IntegerOverflowFlags(_enum.IntFlag):
    """Which kinds of overflow give poison."""
    none = 0
    nsw = 1
    nuw = 2

class GEPNoWrapFlags(_enum.IntFlag):
    """What the address that `getelementptr` computes may assume."""
    none = 0
    inboundsFlag = 1
    nusw = 2
    nuw = 4
    inbounds = 3

class DIFlags(_enum.IntFlag):
    """Properties of a described type or variable."""
    Zero = 0
    Private = 1
    Protected = 2
    Public = 3
    Bit0 = 1
    Bit1 = 2
    FwdDecl = 4
    AppleBlock = 8
    ReservedBit4 = 16
    Virtual = 32
    Artificial = 64
    Explicit = 128
    Prototyped = 256
    ObjcClassComplete = 512
    ObjectPointer = 1024
    Vector = 2048
    StaticMember = 4096
    LValueReference = 8192
    RValueReference = 16384
    ExportSymbols = 32768
    SingleInheritance = 65536
    MultipleInheritance = 65536
    VirtualInheritance = 65536
    IntroducedVirtual = 262144
    BitField = 524288
    NoReturn = 1048576
    TypePassByValue = 4194304
    TypePassByReference = 8388608
    EnumClass = 16777216
    Thunk = 33554432
    NonTrivial = 67108864
    BigEndian = 134217728
    LittleEndian = 268435456
    AllCallsDescribed = 536870912

class DISubprogramFlags(_enum.IntFlag):
    """Properties of a described function."""
    Virtual = 1
    PureVirtual = 2
    LocalToUnit = 4
    Definition = 8
    Optimized = 16
    Pure = 32
    Elemental = 64
    Recursive = 128
    MainSubprogram = 256
    Deleted = 512
    ObjCDirect = 2048

class AddOp(_ir.OpView):
    """Adds integers."""
    def __init__(self, lhs: _Value, rhs: _Value, overflowFlags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def add(lhs: _Value, rhs: _Value, overflow_flags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds integers."""

class AddrSpaceCastOp(_ir.OpView):
    """Moves a pointer to another address space."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def addrspacecast(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Moves a pointer to another address space."""

class AllocaOp(_ir.OpView):
    """Allocates an array in the frame of the function."""
    def __init__(self, res: _ir.Type, arraySize: _Value, elem_type: _ir.Type | _ir.Attribute, *, alignment: int | _ir.Attribute | None = None, inalloca: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arraySize(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None
    elem_type: _ir.TypeAttr
    inalloca: bool
    @property
    def res(self) -> _ir.OpResult: ...

def alloca(res: _ir.Type, array_size: _Value, elem_type: _ir.Type | _ir.Attribute, *, alignment: int | _ir.Attribute | None = None, inalloca: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Allocates an array in the frame of the function."""

class AndOp(_ir.OpView):
    """The bits set in both."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def and_(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The bits set in both."""

class AShrOp(_ir.OpView):
    """Shifts right, and fills with the sign."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def res(self) -> _ir.OpResult: ...

def ashr(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts right, and fills with the sign."""

class AtomicRMWOp(_ir.OpView):
    """Updates memory in one step, and gives what was there."""
    def __init__(self, bin_op: int | str | _ir.Attribute, ptr: _Value, val: _Value, ordering: int | str | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    bin_op: _ir.IntegerAttr
    ordering: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def atomicrmw(bin_op: int | str | _ir.Attribute, ptr: _Value, val: _Value, ordering: int | str | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Updates memory in one step, and gives what was there."""

class BitcastOp(_ir.OpView):
    """Reads the same bits as another type."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def bitcast(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads the same bits as another type."""

class BlockAddressOp(_ir.OpView):
    """The address of a tagged block."""
    def __init__(self, res: _ir.Type, block_addr: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    block_addr: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def blockaddress(res: _ir.Type, block_addr: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The address of a tagged block."""

class BlockTagOp(_ir.OpView):
    """Names the block that it is in, so that its address can be taken."""
    def __init__(self, tag: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    tag: _ir.Attribute

def blocktag(tag: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> BlockTagOp:
    """Names the block that it is in, so that its address can be taken."""

class BrOp(_ir.OpView):
    """Goes to a block."""
    def __init__(self, destOperands: _Values, dest: _ir.Block, *, loop_annotation: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def destOperands(self) -> _ir.OpOperandList: ...
    loop_annotation: _ir.Attribute | None
    @property
    def dest(self) -> _ir.Block: ...

def br(dest_operands: _Values, dest: _ir.Block, *, loop_annotation: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> BrOp:
    """Goes to a block."""

class CallOp(_ir.OpView):
    """Calls a function."""
    def __init__(self, result: _ir.Type | None, callee_operands: _Values, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: str | _ir.Attribute | None = None, CConv: int | str | _ir.Attribute | None = None, fastmathFlags: int | str | _ir.Attribute | None = None, TailCallKind: int | str | _ir.Attribute | None = None, memory_effects: _ir.Attribute | None = None, convergent: bool | _ir.Attribute | None = None, no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def callee_operands(self) -> _ir.OpOperandList: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    op_bundle_sizes: _ir.DenseI32ArrayAttr
    op_bundle_tags: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    var_callee_type: _ir.TypeAttr | None
    callee: _ir.FlatSymbolRefAttr | None
    CConv: _ir.Attribute
    fastmathFlags: _ir.Attribute
    TailCallKind: _ir.Attribute
    memory_effects: _ir.Attribute | None
    convergent: bool
    no_unwind: bool
    will_return: bool
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    @property
    def result(self) -> _ir.OpResult | None: ...

def call(result: _ir.Type | None, callee_operands: _Values, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: str | _ir.Attribute | None = None, c_conv: int | str | _ir.Attribute | None = None, fastmath_flags: int | str | _ir.Attribute | None = None, tail_call_kind: int | str | _ir.Attribute | None = None, memory_effects: _ir.Attribute | None = None, convergent: bool | _ir.Attribute | None = None, no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Calls a function."""

class CallIntrinsicOp(_ir.OpView):
    """Calls an intrinsic by its name."""
    def __init__(self, results_: _ir.Type | None, intrin: str | _ir.Attribute, args: _Values, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    op_bundle_sizes: _ir.DenseI32ArrayAttr
    op_bundle_tags: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    intrin: _ir.StringAttr
    fastmathFlags: _ir.Attribute
    @property
    def results_(self) -> _ir.OpResult | None: ...

def call_intrinsic(results_: _ir.Type | None, intrin: str | _ir.Attribute, args: _Values, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Calls an intrinsic by its name."""

class AtomicCmpXchgOp(_ir.OpView):
    """Writes memory if it holds an expected value. Gives what was there, and whether it wrote."""
    def __init__(self, ptr: _Value, cmp: _Value, val: _Value, success_ordering: int | str | _ir.Attribute, failure_ordering: int | str | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, weak: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def cmp(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    success_ordering: _ir.IntegerAttr
    failure_ordering: _ir.IntegerAttr
    weak: bool
    @property
    def res(self) -> _ir.OpResult: ...

def cmpxchg(ptr: _Value, cmp: _Value, val: _Value, success_ordering: int | str | _ir.Attribute, failure_ordering: int | str | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, weak: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Writes memory if it holds an expected value. Gives what was there, and whether it wrote."""

class ComdatOp(_ir.OpView):
    """Holds the selectors that globals name as their `comdat`."""
    def __init__(self, sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    @property
    def body(self) -> _ir.Region: ...

def comdat(sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> ComdatOp:
    """Holds the selectors that globals name as their `comdat`."""

class ComdatSelectorOp(_ir.OpView):
    """Says which of several definitions the linker keeps."""
    def __init__(self, sym_name: str | _ir.Attribute, comdat: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    comdat: _ir.IntegerAttr

def comdat_selector(sym_name: str | _ir.Attribute, comdat: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> ComdatSelectorOp:
    """Says which of several definitions the linker keeps."""

class CondBrOp(_ir.OpView):
    """Goes to one of two blocks."""
    def __init__(self, condition: _Value, trueDestOperands: _Values, falseDestOperands: _Values, trueDest: _ir.Block, falseDest: _ir.Block, *, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loop_annotation: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def trueDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def falseDestOperands(self) -> _ir.OpOperandList: ...
    branch_weights: _ir.DenseI32ArrayAttr | None
    loop_annotation: _ir.Attribute | None
    @property
    def trueDest(self) -> _ir.Block: ...
    @property
    def falseDest(self) -> _ir.Block: ...

def cond_br(condition: _Value, true_dest_operands: _Values, false_dest_operands: _Values, true_dest: _ir.Block, false_dest: _ir.Block, *, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loop_annotation: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> CondBrOp:
    """Goes to one of two blocks."""

class DSOLocalEquivalentOp(_ir.OpView):
    """The address of a function that does the same as another, and is in this shared object."""
    def __init__(self, res: _ir.Type, function_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    function_name: _ir.FlatSymbolRefAttr
    @property
    def res(self) -> _ir.OpResult: ...

def dso_local_equivalent(res: _ir.Type, function_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The address of a function that does the same as another, and is in this shared object."""

class ExtractElementOp(_ir.OpView):
    """One element of a vector."""
    def __init__(self, vector: _Value, position: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    @property
    def position(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def extractelement(vector: _Value, position: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """One element of a vector."""

class ExtractValueOp(_ir.OpView):
    """A part of a struct or an array."""
    def __init__(self, res: _ir.Type, container: _Value, position: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def container(self) -> _ir.Value: ...
    position: _ir.DenseI64ArrayAttr
    @property
    def res(self) -> _ir.OpResult: ...

def extractvalue(res: _ir.Type, container: _Value, position: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A part of a struct or an array."""

class FAddOp(_ir.OpView):
    """Adds floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def fadd(lhs: _Value, rhs: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds floats."""

class FCmpOp(_ir.OpView):
    """Compares floats."""
    def __init__(self, predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    predicate: _ir.IntegerAttr
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def fcmp(predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Compares floats."""

class FDivOp(_ir.OpView):
    """Divides floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def fdiv(lhs: _Value, rhs: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides floats."""

class FenceOp(_ir.OpView):
    """Orders the accesses before it with those after it."""
    def __init__(self, ordering: int | str | _ir.Attribute, *, syncscope: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    ordering: _ir.IntegerAttr
    syncscope: _ir.StringAttr | None

def fence(ordering: int | str | _ir.Attribute, *, syncscope: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> FenceOp:
    """Orders the accesses before it with those after it."""

class FMulOp(_ir.OpView):
    """Multiplies floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def fmul(lhs: _Value, rhs: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies floats."""

class FNegOp(_ir.OpView):
    """Flips the sign of a float."""
    def __init__(self, operand: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def fneg(operand: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Flips the sign of a float."""

class FPExtOp(_ir.OpView):
    """Widens a float."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def fpext(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens a float."""

class FPToSIOp(_ir.OpView):
    """Rounds a float toward zero, to a signed integer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def fptosi(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds a float toward zero, to a signed integer."""

class FPToUIOp(_ir.OpView):
    """Rounds a float toward zero, to an unsigned integer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def fptoui(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds a float toward zero, to an unsigned integer."""

class FPTruncOp(_ir.OpView):
    """Narrows a float."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def fptrunc(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Narrows a float."""

class FreezeOp(_ir.OpView):
    """Turns poison or `undef` into some fixed value."""
    def __init__(self, val: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def freeze(val: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Turns poison or `undef` into some fixed value."""

class FRemOp(_ir.OpView):
    """The remainder of floats, with the sign of the first."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def frem(lhs: _Value, rhs: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of floats, with the sign of the first."""

class FSubOp(_ir.OpView):
    """Subtracts floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def fsub(lhs: _Value, rhs: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts floats."""

class LLVMFuncOp(_ir.OpView):
    """Defines a function, or declares one if it has no body."""
    def __init__(self, sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, linkage: int | str | _ir.Attribute | None = None, dso_local: bool | _ir.Attribute | None = None, CConv: int | str | _ir.Attribute | None = None, comdat: str | _Iterable[str] | _ir.Attribute | None = None, convergent: bool | _ir.Attribute | None = None, personality: str | _ir.Attribute | None = None, garbageCollector: str | _ir.Attribute | None = None, passthrough: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, function_entry_count: int | _ir.Attribute | None = None, memory_effects: _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, arm_streaming: bool | _ir.Attribute | None = None, arm_locally_streaming: bool | _ir.Attribute | None = None, arm_streaming_compatible: bool | _ir.Attribute | None = None, arm_new_za: bool | _ir.Attribute | None = None, arm_in_za: bool | _ir.Attribute | None = None, arm_out_za: bool | _ir.Attribute | None = None, arm_inout_za: bool | _ir.Attribute | None = None, arm_preserves_za: bool | _ir.Attribute | None = None, section: str | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, vscale_range: _ir.Attribute | None = None, frame_pointer: int | str | _ir.Attribute | None = None, target_cpu: str | _ir.Attribute | None = None, tune_cpu: str | _ir.Attribute | None = None, reciprocal_estimates: str | _ir.Attribute | None = None, prefer_vector_width: str | _ir.Attribute | None = None, target_features: _ir.Attribute | None = None, no_infs_fp_math: bool | _ir.Attribute | None = None, no_nans_fp_math: bool | _ir.Attribute | None = None, no_signed_zeros_fp_math: bool | _ir.Attribute | None = None, denormal_fp_math: str | _ir.Attribute | None = None, denormal_fp_math_f32: str | _ir.Attribute | None = None, fp_contract: str | _ir.Attribute | None = None, instrument_function_entry: str | _ir.Attribute | None = None, instrument_function_exit: str | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None, no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None, optimize_none: bool | _ir.Attribute | None = None, vec_type_hint: _ir.Attribute | None = None, work_group_size_hint: _Iterable[int] | _ir.Attribute | None = None, reqd_work_group_size: _Iterable[int] | _ir.Attribute | None = None, intel_reqd_sub_group_size: int | _ir.Attribute | None = None, uwtable_kind: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    sym_visibility: _ir.StringAttr | None
    function_type: _ir.TypeAttr
    linkage: _ir.Attribute
    dso_local: bool
    CConv: _ir.Attribute
    comdat: _ir.SymbolRefAttr | None
    convergent: bool
    personality: _ir.FlatSymbolRefAttr | None
    garbageCollector: _ir.StringAttr | None
    passthrough: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    function_entry_count: _ir.IntegerAttr | None
    memory_effects: _ir.Attribute | None
    visibility_: _ir.IntegerAttr
    arm_streaming: bool
    arm_locally_streaming: bool
    arm_streaming_compatible: bool
    arm_new_za: bool
    arm_in_za: bool
    arm_out_za: bool
    arm_inout_za: bool
    arm_preserves_za: bool
    section: _ir.StringAttr | None
    unnamed_addr: _ir.IntegerAttr | None
    alignment: _ir.IntegerAttr | None
    vscale_range: _ir.Attribute | None
    frame_pointer: _ir.Attribute | None
    target_cpu: _ir.StringAttr | None
    tune_cpu: _ir.StringAttr | None
    reciprocal_estimates: _ir.StringAttr | None
    prefer_vector_width: _ir.StringAttr | None
    target_features: _ir.Attribute | None
    no_infs_fp_math: _ir.BoolAttr | None
    no_nans_fp_math: _ir.BoolAttr | None
    no_signed_zeros_fp_math: _ir.BoolAttr | None
    denormal_fp_math: _ir.StringAttr | None
    denormal_fp_math_f32: _ir.StringAttr | None
    fp_contract: _ir.StringAttr | None
    instrument_function_entry: _ir.StringAttr | None
    instrument_function_exit: _ir.StringAttr | None
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    no_unwind: bool
    will_return: bool
    optimize_none: bool
    vec_type_hint: _ir.Attribute | None
    work_group_size_hint: _ir.DenseI32ArrayAttr | None
    reqd_work_group_size: _ir.DenseI32ArrayAttr | None
    intel_reqd_sub_group_size: _ir.IntegerAttr | None
    uwtable_kind: _ir.Attribute | None
    @property
    def body(self) -> _ir.Region: ...

def func(sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, linkage: int | str | _ir.Attribute | None = None, dso_local: bool | _ir.Attribute | None = None, c_conv: int | str | _ir.Attribute | None = None, comdat: str | _Iterable[str] | _ir.Attribute | None = None, convergent: bool | _ir.Attribute | None = None, personality: str | _ir.Attribute | None = None, garbage_collector: str | _ir.Attribute | None = None, passthrough: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, function_entry_count: int | _ir.Attribute | None = None, memory_effects: _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, arm_streaming: bool | _ir.Attribute | None = None, arm_locally_streaming: bool | _ir.Attribute | None = None, arm_streaming_compatible: bool | _ir.Attribute | None = None, arm_new_za: bool | _ir.Attribute | None = None, arm_in_za: bool | _ir.Attribute | None = None, arm_out_za: bool | _ir.Attribute | None = None, arm_inout_za: bool | _ir.Attribute | None = None, arm_preserves_za: bool | _ir.Attribute | None = None, section: str | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, vscale_range: _ir.Attribute | None = None, frame_pointer: int | str | _ir.Attribute | None = None, target_cpu: str | _ir.Attribute | None = None, tune_cpu: str | _ir.Attribute | None = None, reciprocal_estimates: str | _ir.Attribute | None = None, prefer_vector_width: str | _ir.Attribute | None = None, target_features: _ir.Attribute | None = None, no_infs_fp_math: bool | _ir.Attribute | None = None, no_nans_fp_math: bool | _ir.Attribute | None = None, no_signed_zeros_fp_math: bool | _ir.Attribute | None = None, denormal_fp_math: str | _ir.Attribute | None = None, denormal_fp_math_f32: str | _ir.Attribute | None = None, fp_contract: str | _ir.Attribute | None = None, instrument_function_entry: str | _ir.Attribute | None = None, instrument_function_exit: str | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, always_inline: bool | _ir.Attribute | None = None, inline_hint: bool | _ir.Attribute | None = None, no_unwind: bool | _ir.Attribute | None = None, will_return: bool | _ir.Attribute | None = None, optimize_none: bool | _ir.Attribute | None = None, vec_type_hint: _ir.Attribute | None = None, work_group_size_hint: _Iterable[int] | _ir.Attribute | None = None, reqd_work_group_size: _Iterable[int] | _ir.Attribute | None = None, intel_reqd_sub_group_size: int | _ir.Attribute | None = None, uwtable_kind: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> LLVMFuncOp:
    """Defines a function, or declares one if it has no body."""

class GEPOp(_ir.OpView):
    """The address of an element or a field."""
    def __init__(self, res: _ir.Type, base: _Value, dynamicIndices: _Values, rawConstantIndices: _Iterable[int] | _ir.Attribute, elem_type: _ir.Type | _ir.Attribute, noWrapFlags: int | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def dynamicIndices(self) -> _ir.OpOperandList: ...
    rawConstantIndices: _ir.DenseI32ArrayAttr
    elem_type: _ir.TypeAttr
    noWrapFlags: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def getelementptr(res: _ir.Type, base: _Value, dynamic_indices: _Values, raw_constant_indices: _Iterable[int] | _ir.Attribute, elem_type: _ir.Type | _ir.Attribute, no_wrap_flags: int | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The address of an element or a field."""

class ICmpOp(_ir.OpView):
    """Compares integers or pointers."""
    def __init__(self, predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    predicate: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def icmp(predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Compares integers or pointers."""

class IndirectBrOp(_ir.OpView):
    """Goes to the block whose address it is given."""
    def __init__(self, addr: _Value, succOperands: _Values, indbr_operand_segments: _Iterable[int] | _ir.Attribute, successors: _Iterable[_ir.Block], *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    @property
    def succOperands(self) -> _ir.OpOperandList: ...
    indbr_operand_segments: _ir.DenseI32ArrayAttr
    @property
    def successors(self) -> _ir.OpSuccessors: ...

def indirectbr(addr: _Value, succ_operands: _Values, indbr_operand_segments: _Iterable[int] | _ir.Attribute, successors: _Iterable[_ir.Block], *, loc: _ir.Location | None = None, ip: _Point = None) -> IndirectBrOp:
    """Goes to the block whose address it is given."""

class InlineAsmOp(_ir.OpView):
    """Runs assembly code."""
    def __init__(self, res: _ir.Type | None, operands_: _Values, asm_string: str | _ir.Attribute, constraints: str | _ir.Attribute, *, has_side_effects: bool | _ir.Attribute | None = None, is_align_stack: bool | _ir.Attribute | None = None, tail_call_kind: int | str | _ir.Attribute | None = None, asm_dialect: int | str | _ir.Attribute | None = None, operand_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    asm_string: _ir.StringAttr
    constraints: _ir.StringAttr
    has_side_effects: bool
    is_align_stack: bool
    tail_call_kind: _ir.Attribute
    asm_dialect: _ir.IntegerAttr | None
    operand_attrs: _ir.ArrayAttr | None
    @property
    def res(self) -> _ir.OpResult | None: ...

def inline_asm(res: _ir.Type | None, operands_: _Values, asm_string: str | _ir.Attribute, constraints: str | _ir.Attribute, *, has_side_effects: bool | _ir.Attribute | None = None, is_align_stack: bool | _ir.Attribute | None = None, tail_call_kind: int | str | _ir.Attribute | None = None, asm_dialect: int | str | _ir.Attribute | None = None, operand_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs assembly code."""

class InsertElementOp(_ir.OpView):
    """A vector with one element replaced."""
    def __init__(self, vector: _Value, value: _Value, position: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def position(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def insertelement(vector: _Value, value: _Value, position: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A vector with one element replaced."""

class InsertValueOp(_ir.OpView):
    """A struct or an array with one part replaced."""
    def __init__(self, container: _Value, value: _Value, position: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def container(self) -> _ir.Value: ...
    @property
    def value(self) -> _ir.Value: ...
    position: _ir.DenseI64ArrayAttr
    @property
    def res(self) -> _ir.OpResult: ...

def insertvalue(container: _Value, value: _Value, position: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A struct or an array with one part replaced."""

class AbsOp(_ir.OpView):
    """The magnitude of a signed integer."""
    def __init__(self, res: _ir.Type, in_: _Value, is_int_min_poison: bool | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    is_int_min_poison: _ir.BoolAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_abs(res: _ir.Type, in_: _Value, is_int_min_poison: bool | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The magnitude of a signed integer."""

class ACosOp(_ir.OpView):
    """The inverse cosine."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_acos(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse cosine."""

class Annotation(_ir.OpView):
    """Attaches a note to an integer."""
    def __init__(self, integer: _Value, annotation: _Value, fileName: _Value, line: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def integer(self) -> _ir.Value: ...
    @property
    def annotation(self) -> _ir.Value: ...
    @property
    def fileName(self) -> _ir.Value: ...
    @property
    def line(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_annotation(integer: _Value, annotation: _Value, file_name: _Value, line: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Attaches a note to an integer."""

class ASinOp(_ir.OpView):
    """The inverse sine."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_asin(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse sine."""

class AssumeOp(_ir.OpView):
    """Promises that a condition holds."""
    def __init__(self, cond: _Value, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def cond(self) -> _ir.Value: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    op_bundle_sizes: _ir.DenseI32ArrayAttr
    op_bundle_tags: _ir.ArrayAttr | None

def intr_assume(cond: _Value, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> AssumeOp:
    """Promises that a condition holds."""

class ATanOp(_ir.OpView):
    """The inverse tangent."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_atan(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse tangent."""

class ATan2Op(_ir.OpView):
    """The angle of a point."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_atan2(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The angle of a point."""

class BitReverseOp(_ir.OpView):
    """Reverses the bits."""
    def __init__(self, in_: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_bitreverse(in_: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reverses the bits."""

class ByteSwapOp(_ir.OpView):
    """Reverses the bytes."""
    def __init__(self, in_: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_bswap(in_: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reverses the bytes."""

class FCeilOp(_ir.OpView):
    """Rounds up."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ceil(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds up."""

class CopySignOp(_ir.OpView):
    """The first with the sign of the second."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_copysign(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The first with the sign of the second."""

class CoroAlignOp(_ir.OpView):
    """The alignment of the frame."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_align(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The alignment of the frame."""

class CoroBeginOp(_ir.OpView):
    """Sets up its frame, and gives its handle."""
    def __init__(self, res: _ir.Type, token: _Value, mem: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def token(self) -> _ir.Value: ...
    @property
    def mem(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_begin(res: _ir.Type, token: _Value, mem: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Sets up its frame, and gives its handle."""

class CoroEndOp(_ir.OpView):
    """Ends it."""
    def __init__(self, res: _ir.Type, handle: _Value, unwind: _Value, retvals: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def unwind(self) -> _ir.Value: ...
    @property
    def retvals(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_end(res: _ir.Type, handle: _Value, unwind: _Value, retvals: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Ends it."""

class CoroFreeOp(_ir.OpView):
    """The memory of its frame, if that has to be freed."""
    def __init__(self, res: _ir.Type, id: _Value, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def id(self) -> _ir.Value: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_free(res: _ir.Type, id: _Value, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The memory of its frame, if that has to be freed."""

class CoroIdOp(_ir.OpView):
    """Identifies a coroutine."""
    def __init__(self, res: _ir.Type, align: _Value, promise: _Value, coroaddr: _Value, fnaddrs: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def align(self) -> _ir.Value: ...
    @property
    def promise(self) -> _ir.Value: ...
    @property
    def coroaddr(self) -> _ir.Value: ...
    @property
    def fnaddrs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_id(res: _ir.Type, align: _Value, promise: _Value, coroaddr: _Value, fnaddrs: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Identifies a coroutine."""

class CoroPromiseOp(_ir.OpView):
    """Goes from its handle to its promise, or back."""
    def __init__(self, res: _ir.Type, handle: _Value, align: _Value, from_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def align(self) -> _ir.Value: ...
    @property
    def from_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_promise(res: _ir.Type, handle: _Value, align: _Value, from_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Goes from its handle to its promise, or back."""

class CoroResumeOp(_ir.OpView):
    """Resumes it."""
    def __init__(self, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...

def intr_coro_resume(handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> CoroResumeOp:
    """Resumes it."""

class CoroSaveOp(_ir.OpView):
    """Prepares to suspend it."""
    def __init__(self, res: _ir.Type, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_save(res: _ir.Type, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Prepares to suspend it."""

class CoroSizeOp(_ir.OpView):
    """The size of the frame."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_size(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The size of the frame."""

class CoroSuspendOp(_ir.OpView):
    """Suspends it."""
    def __init__(self, res: _ir.Type, save: _Value, final: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def save(self) -> _ir.Value: ...
    @property
    def final(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_coro_suspend(res: _ir.Type, save: _Value, final: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Suspends it."""

class CosOp(_ir.OpView):
    """The cosine."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_cos(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The cosine."""

class CoshOp(_ir.OpView):
    """The hyperbolic cosine."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_cosh(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic cosine."""

class CountLeadingZerosOp(_ir.OpView):
    """Counts the zeros at the top."""
    def __init__(self, in_: _Value, is_zero_poison: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    is_zero_poison: _ir.BoolAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ctlz(in_: _Value, is_zero_poison: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Counts the zeros at the top."""

class CtPopOp(_ir.OpView):
    """Counts the bits that are set."""
    def __init__(self, in_: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ctpop(in_: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Counts the bits that are set."""

class CountTrailingZerosOp(_ir.OpView):
    """Counts the zeros at the bottom."""
    def __init__(self, in_: _Value, is_zero_poison: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    is_zero_poison: _ir.BoolAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_cttz(in_: _Value, is_zero_poison: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Counts the zeros at the bottom."""

class DbgDeclareOp(_ir.OpView):
    """Says where in memory it is."""
    def __init__(self, addr: _Value, varInfo: _ir.Attribute, *, locationExpr: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    varInfo: _ir.Attribute
    locationExpr: _ir.Attribute

def intr_dbg_declare(addr: _Value, var_info: _ir.Attribute, *, location_expr: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> DbgDeclareOp:
    """Says where in memory it is."""

class DbgLabelOp(_ir.OpView):
    """Tells a debugger about a label."""
    def __init__(self, label: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    label: _ir.Attribute

def intr_dbg_label(label: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> DbgLabelOp:
    """Tells a debugger about a label."""

class DbgValueOp(_ir.OpView):
    """Says what it holds from here."""
    def __init__(self, value: _Value, varInfo: _ir.Attribute, *, locationExpr: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    varInfo: _ir.Attribute
    locationExpr: _ir.Attribute

def intr_dbg_value(value: _Value, var_info: _ir.Attribute, *, location_expr: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> DbgValueOp:
    """Says what it holds from here."""

class DebugTrap(_ir.OpView):
    """Stops in the debugger."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...

def intr_debugtrap(*, loc: _ir.Location | None = None, ip: _Point = None) -> DebugTrap:
    """Stops in the debugger."""

class EhTypeidForOp(_ir.OpView):
    """The number by which a landing pad knows a type of exception."""
    def __init__(self, res: _ir.Type, type_info: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def type_info(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_eh_typeid_for(res: _ir.Type, type_info: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The number by which a landing pad knows a type of exception."""

class ExpOp(_ir.OpView):
    """Raises e to a power."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_exp(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises e to a power."""

class Exp10Op(_ir.OpView):
    """Raises 10 to a power."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_exp10(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises 10 to a power."""

class Exp2Op(_ir.OpView):
    """Raises 2 to a power."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_exp2(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises 2 to a power."""

class ExpectOp(_ir.OpView):
    """Gives `val`, and hints that it equals `expected`."""
    def __init__(self, val: _Value, expected: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def expected(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_expect(val: _Value, expected: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives `val`, and hints that it equals `expected`."""

class ExpectWithProbabilityOp(_ir.OpView):
    """Gives `val`, and hints how often it equals `expected`."""
    def __init__(self, val: _Value, expected: _Value, prob: float | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def expected(self) -> _ir.Value: ...
    prob: _ir.FloatAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_expect_with_probability(val: _Value, expected: _Value, prob: float | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives `val`, and hints how often it equals `expected`."""

class ConstrainedFPExtIntr(_ir.OpView):
    """Widens a float."""
    def __init__(self, res: _ir.Type, arg_0: _Value, fpExceptionBehavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    fpExceptionBehavior: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_experimental_constrained_fpext(res: _ir.Type, arg_0: _Value, fp_exception_behavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens a float."""

class ConstrainedFPTruncIntr(_ir.OpView):
    """Narrows a float."""
    def __init__(self, res: _ir.Type, arg_0: _Value, roundingmode: int | str | _ir.Attribute, fpExceptionBehavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    fpExceptionBehavior: _ir.IntegerAttr
    roundingmode: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_experimental_constrained_fptrunc(res: _ir.Type, arg_0: _Value, roundingmode: int | str | _ir.Attribute, fp_exception_behavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Narrows a float."""

class ConstrainedSIToFP(_ir.OpView):
    """Converts a signed integer."""
    def __init__(self, res: _ir.Type, arg_0: _Value, roundingmode: int | str | _ir.Attribute, fpExceptionBehavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    fpExceptionBehavior: _ir.IntegerAttr
    roundingmode: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_experimental_constrained_sitofp(res: _ir.Type, arg_0: _Value, roundingmode: int | str | _ir.Attribute, fp_exception_behavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Converts a signed integer."""

class ConstrainedUIToFP(_ir.OpView):
    """Converts an unsigned integer."""
    def __init__(self, res: _ir.Type, arg_0: _Value, roundingmode: int | str | _ir.Attribute, fpExceptionBehavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    fpExceptionBehavior: _ir.IntegerAttr
    roundingmode: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_experimental_constrained_uitofp(res: _ir.Type, arg_0: _Value, roundingmode: int | str | _ir.Attribute, fp_exception_behavior: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Converts an unsigned integer."""

class NoAliasScopeDeclOp(_ir.OpView):
    """Starts an alias scope."""
    def __init__(self, scope: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    scope: _ir.Attribute

def intr_experimental_noalias_scope_decl(scope: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> NoAliasScopeDeclOp:
    """Starts an alias scope."""

class VPStridedLoadOp(_ir.OpView):
    """A predicated load of evenly spaced elements."""
    def __init__(self, res: _ir.Type, ptr: _Value, stride: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_experimental_vp_strided_load(res: _ir.Type, ptr: _Value, stride: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated load of evenly spaced elements."""

class VPStridedStoreOp(_ir.OpView):
    """A predicated store of evenly spaced elements."""
    def __init__(self, val: _Value, ptr: _Value, stride: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...

def intr_experimental_vp_strided_store(val: _Value, ptr: _Value, stride: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> VPStridedStoreOp:
    """A predicated store of evenly spaced elements."""

class FAbsOp(_ir.OpView):
    """The magnitude."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_fabs(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The magnitude."""

class FFloorOp(_ir.OpView):
    """Rounds down."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_floor(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds down."""

class FMAOp(_ir.OpView):
    """Multiplies and adds, rounding once."""
    def __init__(self, a: _Value, b: _Value, c: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_fma(a: _Value, b: _Value, c: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies and adds, rounding once."""

class FMulAddOp(_ir.OpView):
    """Multiplies and adds, rounding once or twice."""
    def __init__(self, a: _Value, b: _Value, c: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_fmuladd(a: _Value, b: _Value, c: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies and adds, rounding once or twice."""

class FractionExpOp(_ir.OpView):
    """Splits a float into a fraction and an exponent."""
    def __init__(self, res: _ir.Type, val: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_frexp(res: _ir.Type, val: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Splits a float into a fraction and an exponent."""

class FshlOp(_ir.OpView):
    """The high half after a shift left."""
    def __init__(self, a: _Value, b: _Value, c: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_fshl(a: _Value, b: _Value, c: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The high half after a shift left."""

class FshrOp(_ir.OpView):
    """The low half after a shift right."""
    def __init__(self, a: _Value, b: _Value, c: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_fshr(a: _Value, b: _Value, c: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The low half after a shift right."""

class GetActiveLaneMaskOp(_ir.OpView):
    """The mask of the lanes for which `base` plus the lane is below `n`."""
    def __init__(self, res: _ir.Type, base: _Value, n: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def n(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_get_active_lane_mask(res: _ir.Type, base: _Value, n: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The mask of the lanes for which `base` plus the lane is below `n`."""

class InvariantEndOp(_ir.OpView):
    """Ends that promise."""
    def __init__(self, start: _Value, size: int | _ir.Attribute, ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def start(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    size: _ir.IntegerAttr

def intr_invariant_end(start: _Value, size: int | _ir.Attribute, ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> InvariantEndOp:
    """Ends that promise."""

class InvariantStartOp(_ir.OpView):
    """Promises that memory does not change from here."""
    def __init__(self, size: int | _ir.Attribute, ptr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    size: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_invariant_start(size: int | _ir.Attribute, ptr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Promises that memory does not change from here."""

class IsConstantOp(_ir.OpView):
    """Whether a value is known when the program is compiled."""
    def __init__(self, val: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_is_constant(val: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether a value is known when the program is compiled."""

class IsFPClass(_ir.OpView):
    """Whether a float is in one of the classes that `bit` selects."""
    def __init__(self, res: _ir.Type, in_: _Value, bit: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    bit: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_is_fpclass(res: _ir.Type, in_: _Value, bit: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether a float is in one of the classes that `bit` selects."""

class LaunderInvariantGroupOp(_ir.OpView):
    """Starts a new group."""
    def __init__(self, ptr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_launder_invariant_group(ptr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Starts a new group."""

class LoadExpOp(_ir.OpView):
    """Multiplies by a power of two."""
    def __init__(self, res: _ir.Type, val: _Value, power: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def power(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ldexp(res: _ir.Type, val: _Value, power: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies by a power of two."""

class LifetimeEndOp(_ir.OpView):
    """They matter no longer."""
    def __init__(self, ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...

def intr_lifetime_end(ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> LifetimeEndOp:
    """They matter no longer."""

class LifetimeStartOp(_ir.OpView):
    """They matter from here."""
    def __init__(self, ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...

def intr_lifetime_start(ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> LifetimeStartOp:
    """They matter from here."""

class LlrintOp(_ir.OpView):
    """Rounds to a `long long` in the current mode."""
    def __init__(self, res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_llrint(res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds to a `long long` in the current mode."""

class LlroundOp(_ir.OpView):
    """The nearest `long long`, with halves away from zero."""
    def __init__(self, res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_llround(res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The nearest `long long`, with halves away from zero."""

class LogOp(_ir.OpView):
    """The natural logarithm."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_log(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The natural logarithm."""

class Log10Op(_ir.OpView):
    """The logarithm to base 10."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_log10(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The logarithm to base 10."""

class Log2Op(_ir.OpView):
    """The logarithm to base 2."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_log2(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The logarithm to base 2."""

class LrintOp(_ir.OpView):
    """Rounds to a `long` in the current mode."""
    def __init__(self, res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_lrint(res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds to a `long` in the current mode."""

class LroundOp(_ir.OpView):
    """The nearest `long`, with halves away from zero."""
    def __init__(self, res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_lround(res: _ir.Type, val: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The nearest `long`, with halves away from zero."""

class masked_compressstore(_ir.OpView):
    """Stores the lanes of a mask as consecutive elements."""
    def __init__(self, value: _Value, ptr: _Value, mask: _Value, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None

def intr_masked_compressstore(value: _Value, ptr: _Value, mask: _Value, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> masked_compressstore:
    """Stores the lanes of a mask as consecutive elements."""

class masked_expandload(_ir.OpView):
    """Loads consecutive elements into the lanes of a mask."""
    def __init__(self, res: _ir.Type, ptr: _Value, mask: _Value, passthru: _Value, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def passthru(self) -> _ir.Value: ...
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    @property
    def res(self) -> _ir.OpResult: ...

def intr_masked_expandload(res: _ir.Type, ptr: _Value, mask: _Value, passthru: _Value, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Loads consecutive elements into the lanes of a mask."""

class masked_gather(_ir.OpView):
    """Loads each lane of a mask from its own address."""
    def __init__(self, res: _ir.Type, ptrs: _Value, mask: _Value, pass_thru: _Values, alignment: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptrs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.OpOperandList: ...
    alignment: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_masked_gather(res: _ir.Type, ptrs: _Value, mask: _Value, pass_thru: _Values, alignment: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Loads each lane of a mask from its own address."""

class MaskedLoadOp(_ir.OpView):
    """Loads the lanes of a mask."""
    def __init__(self, res: _ir.Type, data: _Value, mask: _Value, alignment: int | _ir.Attribute, *, pass_thru: _Value | None = None, nontemporal: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value | None: ...
    alignment: _ir.IntegerAttr
    nontemporal: bool
    @property
    def res(self) -> _ir.OpResult: ...

def intr_masked_load(res: _ir.Type, data: _Value, mask: _Value, alignment: int | _ir.Attribute, *, pass_thru: _Value | None = None, nontemporal: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Loads the lanes of a mask."""

class masked_scatter(_ir.OpView):
    """Stores each lane of a mask at its own address."""
    def __init__(self, value: _Value, ptrs: _Value, mask: _Value, alignment: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptrs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr

def intr_masked_scatter(value: _Value, ptrs: _Value, mask: _Value, alignment: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> masked_scatter:
    """Stores each lane of a mask at its own address."""

class MaskedStoreOp(_ir.OpView):
    """Stores the lanes of a mask."""
    def __init__(self, value: _Value, data: _Value, mask: _Value, alignment: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr

def intr_masked_store(value: _Value, data: _Value, mask: _Value, alignment: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> MaskedStoreOp:
    """Stores the lanes of a mask."""

class MatrixColumnMajorLoadOp(_ir.OpView):
    """Loads a matrix, column by column."""
    def __init__(self, res: _ir.Type, data: _Value, stride: _Value, isVolatile: bool | _ir.Attribute, rows: int | _ir.Attribute, columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    rows: _ir.IntegerAttr
    columns: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_matrix_column_major_load(res: _ir.Type, data: _Value, stride: _Value, is_volatile: bool | _ir.Attribute, rows: int | _ir.Attribute, columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Loads a matrix, column by column."""

class MatrixColumnMajorStoreOp(_ir.OpView):
    """Stores a matrix, column by column."""
    def __init__(self, matrix: _Value, data: _Value, stride: _Value, isVolatile: bool | _ir.Attribute, rows: int | _ir.Attribute, columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def matrix(self) -> _ir.Value: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    rows: _ir.IntegerAttr
    columns: _ir.IntegerAttr

def intr_matrix_column_major_store(matrix: _Value, data: _Value, stride: _Value, is_volatile: bool | _ir.Attribute, rows: int | _ir.Attribute, columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> MatrixColumnMajorStoreOp:
    """Stores a matrix, column by column."""

class MatrixMultiplyOp(_ir.OpView):
    """Multiplies matrices."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, lhs_rows: int | _ir.Attribute, lhs_columns: int | _ir.Attribute, rhs_columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    lhs_rows: _ir.IntegerAttr
    lhs_columns: _ir.IntegerAttr
    rhs_columns: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_matrix_multiply(res: _ir.Type, lhs: _Value, rhs: _Value, lhs_rows: int | _ir.Attribute, lhs_columns: int | _ir.Attribute, rhs_columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies matrices."""

class MatrixTransposeOp(_ir.OpView):
    """Transposes a matrix."""
    def __init__(self, res: _ir.Type, matrix: _Value, rows: int | _ir.Attribute, columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def matrix(self) -> _ir.Value: ...
    rows: _ir.IntegerAttr
    columns: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_matrix_transpose(res: _ir.Type, matrix: _Value, rows: int | _ir.Attribute, columns: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Transposes a matrix."""

class MaximumOp(_ir.OpView):
    """The greater, or NaN."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_maximum(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater, or NaN."""

class MaxNumOp(_ir.OpView):
    """The greater, ignoring a NaN."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_maxnum(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater, ignoring a NaN."""

class MemcpyOp(_ir.OpView):
    """Copies bytes between places that do not overlap."""
    def __init__(self, dst: _Value, src: _Value, len: _Value, isVolatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def len(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None

def intr_memcpy(dst: _Value, src: _Value, len: _Value, is_volatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> MemcpyOp:
    """Copies bytes between places that do not overlap."""

class MemcpyInlineOp(_ir.OpView):
    """A `memcpy` that never becomes a call."""
    def __init__(self, dst: _Value, src: _Value, len: _ir.Attribute, isVolatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    len: _ir.Attribute

def intr_memcpy_inline(dst: _Value, src: _Value, len: _ir.Attribute, is_volatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> MemcpyInlineOp:
    """A `memcpy` that never becomes a call."""

class MemmoveOp(_ir.OpView):
    """Copies bytes between places that may overlap."""
    def __init__(self, dst: _Value, src: _Value, len: _Value, isVolatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def len(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None

def intr_memmove(dst: _Value, src: _Value, len: _Value, is_volatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> MemmoveOp:
    """Copies bytes between places that may overlap."""

class MemsetOp(_ir.OpView):
    """Fills memory with a byte."""
    def __init__(self, dst: _Value, val: _Value, len: _Value, isVolatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def len(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None

def intr_memset(dst: _Value, val: _Value, len: _Value, is_volatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> MemsetOp:
    """Fills memory with a byte."""

class MemsetInlineOp(_ir.OpView):
    """A `memset` that never becomes a call."""
    def __init__(self, dst: _Value, val: _Value, len: _ir.Attribute, isVolatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    isVolatile: _ir.BoolAttr
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    len: _ir.Attribute

def intr_memset_inline(dst: _Value, val: _Value, len: _ir.Attribute, is_volatile: bool | _ir.Attribute, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> MemsetInlineOp:
    """A `memset` that never becomes a call."""

class MinimumOp(_ir.OpView):
    """The lesser, or NaN."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_minimum(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser, or NaN."""

class MinNumOp(_ir.OpView):
    """The lesser, ignoring a NaN."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_minnum(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser, ignoring a NaN."""

class NearbyintOp(_ir.OpView):
    """Rounds in the current mode, without the inexact exception."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_nearbyint(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds in the current mode, without the inexact exception."""

class PowOp(_ir.OpView):
    """Raises the first to the second."""
    def __init__(self, a: _Value, b: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_pow(a: _Value, b: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises the first to the second."""

class PowIOp(_ir.OpView):
    """Raises to a whole power."""
    def __init__(self, res: _ir.Type, val: _Value, power: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def power(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_powi(res: _ir.Type, val: _Value, power: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises to a whole power."""

class Prefetch(_ir.OpView):
    """Hints that memory will be accessed soon."""
    def __init__(self, addr: _Value, rw: int | _ir.Attribute, hint: int | _ir.Attribute, cache: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    rw: _ir.IntegerAttr
    hint: _ir.IntegerAttr
    cache: _ir.IntegerAttr

def intr_prefetch(addr: _Value, rw: int | _ir.Attribute, hint: int | _ir.Attribute, cache: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> Prefetch:
    """Hints that memory will be accessed soon."""

class PtrAnnotation(_ir.OpView):
    """Attaches a note to a pointer."""
    def __init__(self, ptr: _Value, annotation: _Value, fileName: _Value, line: _Value, attr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def annotation(self) -> _ir.Value: ...
    @property
    def fileName(self) -> _ir.Value: ...
    @property
    def line(self) -> _ir.Value: ...
    @property
    def attr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ptr_annotation(ptr: _Value, annotation: _Value, file_name: _Value, line: _Value, attr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Attaches a note to a pointer."""

class PtrMaskOp(_ir.OpView):
    """Clears bits of an address."""
    def __init__(self, ptr: _Value, mask: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ptrmask(ptr: _Value, mask: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Clears bits of an address."""

class RintOp(_ir.OpView):
    """Rounds in the current mode."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_rint(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds in the current mode."""

class RoundOp(_ir.OpView):
    """Rounds halves away from zero."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_round(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds halves away from zero."""

class RoundEvenOp(_ir.OpView):
    """Rounds halves to even."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_roundeven(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds halves to even."""

class SAddSat(_ir.OpView):
    """Adds signed integers, and clamps."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sadd_sat(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds signed integers, and clamps."""

class SAddWithOverflowOp(_ir.OpView):
    """Adds signed integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sadd_with_overflow(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds signed integers."""

class SCmpOp(_ir.OpView):
    """Orders signed integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_scmp(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Orders signed integers."""

class SinOp(_ir.OpView):
    """The sine."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sin(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The sine."""

class SincosOp(_ir.OpView):
    """The sine and the cosine."""
    def __init__(self, res: _ir.Type, val: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sincos(res: _ir.Type, val: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The sine and the cosine."""

class SinhOp(_ir.OpView):
    """The hyperbolic sine."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sinh(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic sine."""

class SMaxOp(_ir.OpView):
    """The greater, as signed."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_smax(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater, as signed."""

class SMinOp(_ir.OpView):
    """The lesser, as signed."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_smin(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser, as signed."""

class SMulWithOverflowOp(_ir.OpView):
    """Multiplies signed integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_smul_with_overflow(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies signed integers."""

class SqrtOp(_ir.OpView):
    """The square root."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sqrt(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The square root."""

class SSACopyOp(_ir.OpView):
    """The same value under another name."""
    def __init__(self, operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ssa_copy(operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The same value under another name."""

class SSHLSat(_ir.OpView):
    """Shifts a signed integer left, and clamps."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_sshl_sat(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts a signed integer left, and clamps."""

class SSubSat(_ir.OpView):
    """Subtracts signed integers, and clamps."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ssub_sat(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts signed integers, and clamps."""

class SSubWithOverflowOp(_ir.OpView):
    """Subtracts signed integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ssub_with_overflow(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts signed integers."""

class StackRestoreOp(_ir.OpView):
    """Frees what was allocated since a `stacksave`."""
    def __init__(self, ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...

def intr_stackrestore(ptr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> StackRestoreOp:
    """Frees what was allocated since a `stacksave`."""

class StackSaveOp(_ir.OpView):
    """The top of the stack."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_stacksave(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The top of the stack."""

class StepVectorOp(_ir.OpView):
    """The vector 0, 1, 2 and so on."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_stepvector(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The vector 0, 1, 2 and so on."""

class StripInvariantGroupOp(_ir.OpView):
    """Leaves every group."""
    def __init__(self, ptr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_strip_invariant_group(ptr: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Leaves every group."""

class TanOp(_ir.OpView):
    """The tangent."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_tan(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The tangent."""

class TanhOp(_ir.OpView):
    """The hyperbolic tangent."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_tanh(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic tangent."""

class ThreadlocalAddressOp(_ir.OpView):
    """The address of this thread's copy of a global."""
    def __init__(self, res: _ir.Type, global_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def global_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_threadlocal_address(res: _ir.Type, global_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The address of this thread's copy of a global."""

class Trap(_ir.OpView):
    """Stops the program."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...

def intr_trap(*, loc: _ir.Location | None = None, ip: _Point = None) -> Trap:
    """Stops the program."""

class FTruncOp(_ir.OpView):
    """Rounds toward zero."""
    def __init__(self, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_trunc(in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds toward zero."""

class UAddSat(_ir.OpView):
    """Adds unsigned integers, and clamps."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_uadd_sat(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds unsigned integers, and clamps."""

class UAddWithOverflowOp(_ir.OpView):
    """Adds unsigned integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_uadd_with_overflow(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds unsigned integers."""

class UBSanTrap(_ir.OpView):
    """Stops the program, and says which check failed."""
    def __init__(self, failureKind: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    failureKind: _ir.IntegerAttr

def intr_ubsantrap(failure_kind: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> UBSanTrap:
    """Stops the program, and says which check failed."""

class UCmpOp(_ir.OpView):
    """Orders unsigned integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ucmp(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Orders unsigned integers."""

class UMaxOp(_ir.OpView):
    """The greater, as unsigned."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_umax(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater, as unsigned."""

class UMinOp(_ir.OpView):
    """The lesser, as unsigned."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_umin(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser, as unsigned."""

class UMulWithOverflowOp(_ir.OpView):
    """Multiplies unsigned integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_umul_with_overflow(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies unsigned integers."""

class USHLSat(_ir.OpView):
    """Shifts an unsigned integer left, and clamps."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_ushl_sat(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts an unsigned integer left, and clamps."""

class USubSat(_ir.OpView):
    """Subtracts unsigned integers, and clamps."""
    def __init__(self, a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_usub_sat(a: _Value, b: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts unsigned integers, and clamps."""

class USubWithOverflowOp(_ir.OpView):
    """Subtracts unsigned integers."""
    def __init__(self, res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_usub_with_overflow(res: _ir.Type, a: _Value, b: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts unsigned integers."""

class VaCopyOp(_ir.OpView):
    """Copies such a list."""
    def __init__(self, dest_list: _Value, src_list: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dest_list(self) -> _ir.Value: ...
    @property
    def src_list(self) -> _ir.Value: ...

def intr_vacopy(dest_list: _Value, src_list: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> VaCopyOp:
    """Copies such a list."""

class VaEndOp(_ir.OpView):
    """Ends such a list."""
    def __init__(self, arg_list: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg_list(self) -> _ir.Value: ...

def intr_vaend(arg_list: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> VaEndOp:
    """Ends such a list."""

class VarAnnotation(_ir.OpView):
    """Attaches a note to a variable."""
    def __init__(self, val: _Value, annotation: _Value, fileName: _Value, line: _Value, attr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def annotation(self) -> _ir.Value: ...
    @property
    def fileName(self) -> _ir.Value: ...
    @property
    def line(self) -> _ir.Value: ...
    @property
    def attr(self) -> _ir.Value: ...

def intr_var_annotation(val: _Value, annotation: _Value, file_name: _Value, line: _Value, attr: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> VarAnnotation:
    """Attaches a note to a variable."""

class VaStartOp(_ir.OpView):
    """Starts a list of variadic arguments."""
    def __init__(self, arg_list: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg_list(self) -> _ir.Value: ...

def intr_vastart(arg_list: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> VaStartOp:
    """Starts a list of variadic arguments."""

class vector_deinterleave2(_ir.OpView):
    """The even and the odd elements of a vector."""
    def __init__(self, res: _ir.Type, vec: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def vec(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_deinterleave2(res: _ir.Type, vec: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The even and the odd elements of a vector."""

class vector_extract(_ir.OpView):
    """A run of the elements of a vector."""
    def __init__(self, res: _ir.Type, srcvec: _Value, pos: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def srcvec(self) -> _ir.Value: ...
    pos: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_extract(res: _ir.Type, srcvec: _Value, pos: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A run of the elements of a vector."""

class vector_insert(_ir.OpView):
    """A vector with a run of elements replaced."""
    def __init__(self, dstvec: _Value, srcvec: _Value, pos: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dstvec(self) -> _ir.Value: ...
    @property
    def srcvec(self) -> _ir.Value: ...
    pos: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_insert(dstvec: _Value, srcvec: _Value, pos: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A vector with a run of elements replaced."""

class vector_interleave2(_ir.OpView):
    """Takes elements from two vectors in turn."""
    def __init__(self, res: _ir.Type, vec1: _Value, vec2: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def vec1(self) -> _ir.Value: ...
    @property
    def vec2(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_interleave2(res: _ir.Type, vec1: _Value, vec2: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes elements from two vectors in turn."""

class vector_reduce_add(_ir.OpView):
    """Reduces with `add`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_add(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `add`."""

class vector_reduce_and(_ir.OpView):
    """Reduces with `and`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_and(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `and`."""

class vector_reduce_fadd(_ir.OpView):
    """Reduces with `fadd`."""
    def __init__(self, res: _ir.Type, start_value: _Value, input: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def start_value(self) -> _ir.Value: ...
    @property
    def input(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_fadd(res: _ir.Type, start_value: _Value, input: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `fadd`."""

class vector_reduce_fmax(_ir.OpView):
    """Reduces with `fmax`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_fmax(res: _ir.Type, in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `fmax`."""

class vector_reduce_fmaximum(_ir.OpView):
    """Reduces with `fmaximum`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_fmaximum(res: _ir.Type, in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `fmaximum`."""

class vector_reduce_fmin(_ir.OpView):
    """Reduces with `fmin`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_fmin(res: _ir.Type, in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `fmin`."""

class vector_reduce_fminimum(_ir.OpView):
    """Reduces with `fminimum`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_fminimum(res: _ir.Type, in_: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `fminimum`."""

class vector_reduce_fmul(_ir.OpView):
    """Reduces with `fmul`."""
    def __init__(self, res: _ir.Type, start_value: _Value, input: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def start_value(self) -> _ir.Value: ...
    @property
    def input(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_fmul(res: _ir.Type, start_value: _Value, input: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `fmul`."""

class vector_reduce_mul(_ir.OpView):
    """Reduces with `mul`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_mul(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `mul`."""

class vector_reduce_or(_ir.OpView):
    """Reduces with `or`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_or(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `or`."""

class vector_reduce_smax(_ir.OpView):
    """Reduces with `smax`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_smax(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `smax`."""

class vector_reduce_smin(_ir.OpView):
    """Reduces with `smin`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_smin(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `smin`."""

class vector_reduce_umax(_ir.OpView):
    """Reduces with `umax`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_umax(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `umax`."""

class vector_reduce_umin(_ir.OpView):
    """Reduces with `umin`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_umin(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `umin`."""

class vector_reduce_xor(_ir.OpView):
    """Reduces with `xor`."""
    def __init__(self, res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vector_reduce_xor(res: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces with `xor`."""

class VPAddOp(_ir.OpView):
    """A predicated `add`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_add(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `add`."""

class VPAndOp(_ir.OpView):
    """A predicated `and`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_and(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `and`."""

class VPAShrOp(_ir.OpView):
    """A predicated `ashr`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_ashr(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `ashr`."""

class VPFAddOp(_ir.OpView):
    """A predicated `fadd`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fadd(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fadd`."""

class VPFDivOp(_ir.OpView):
    """A predicated `fdiv`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fdiv(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fdiv`."""

class VPFmaOp(_ir.OpView):
    """A predicated `fma`."""
    def __init__(self, res: _ir.Type, op1: _Value, op2: _Value, op3: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def op1(self) -> _ir.Value: ...
    @property
    def op2(self) -> _ir.Value: ...
    @property
    def op3(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fma(res: _ir.Type, op1: _Value, op2: _Value, op3: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fma`."""

class VPFMulOp(_ir.OpView):
    """A predicated `fmul`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fmul(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fmul`."""

class VPFMulAddOp(_ir.OpView):
    """A predicated `fmuladd`."""
    def __init__(self, res: _ir.Type, op1: _Value, op2: _Value, op3: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def op1(self) -> _ir.Value: ...
    @property
    def op2(self) -> _ir.Value: ...
    @property
    def op3(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fmuladd(res: _ir.Type, op1: _Value, op2: _Value, op3: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fmuladd`."""

class VPFNegOp(_ir.OpView):
    """A predicated `fneg`."""
    def __init__(self, res: _ir.Type, op: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def op(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fneg(res: _ir.Type, op: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fneg`."""

class VPFPExtOp(_ir.OpView):
    """A predicated `fpext`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fpext(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fpext`."""

class VPFPToSIOp(_ir.OpView):
    """A predicated `fptosi`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fptosi(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fptosi`."""

class VPFPToUIOp(_ir.OpView):
    """A predicated `fptoui`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fptoui(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fptoui`."""

class VPFPTruncOp(_ir.OpView):
    """A predicated `fptrunc`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fptrunc(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fptrunc`."""

class VPFRemOp(_ir.OpView):
    """A predicated `frem`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_frem(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `frem`."""

class VPFSubOp(_ir.OpView):
    """A predicated `fsub`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_fsub(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `fsub`."""

class VPIntToPtrOp(_ir.OpView):
    """A predicated `inttoptr`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_inttoptr(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `inttoptr`."""

class VPLoadOp(_ir.OpView):
    """A predicated load."""
    def __init__(self, res: _ir.Type, ptr: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_load(res: _ir.Type, ptr: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated load."""

class VPLShrOp(_ir.OpView):
    """A predicated `lshr`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_lshr(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `lshr`."""

class VPMergeMinOp(_ir.OpView):
    """Takes the lanes from `evl` on from `false_val`."""
    def __init__(self, res: _ir.Type, cond: _Value, true_val: _Value, false_val: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def cond(self) -> _ir.Value: ...
    @property
    def true_val(self) -> _ir.Value: ...
    @property
    def false_val(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_merge(res: _ir.Type, cond: _Value, true_val: _Value, false_val: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes the lanes from `evl` on from `false_val`."""

class VPMulOp(_ir.OpView):
    """A predicated `mul`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_mul(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `mul`."""

class VPOrOp(_ir.OpView):
    """A predicated `or`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_or(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `or`."""

class VPPtrToIntOp(_ir.OpView):
    """A predicated `ptrtoint`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_ptrtoint(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `ptrtoint`."""

class VPReduceAddOp(_ir.OpView):
    """Reduces some lanes with `add`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_add(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `add`."""

class VPReduceAndOp(_ir.OpView):
    """Reduces some lanes with `and`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_and(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `and`."""

class VPReduceFAddOp(_ir.OpView):
    """Reduces some lanes with `fadd`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_fadd(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `fadd`."""

class VPReduceFMaxOp(_ir.OpView):
    """Reduces some lanes with `fmax`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_fmax(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `fmax`."""

class VPReduceFMinOp(_ir.OpView):
    """Reduces some lanes with `fmin`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_fmin(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `fmin`."""

class VPReduceFMulOp(_ir.OpView):
    """Reduces some lanes with `fmul`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_fmul(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `fmul`."""

class VPReduceMulOp(_ir.OpView):
    """Reduces some lanes with `mul`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_mul(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `mul`."""

class VPReduceOrOp(_ir.OpView):
    """Reduces some lanes with `or`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_or(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `or`."""

class VPReduceSMaxOp(_ir.OpView):
    """Reduces some lanes with `smax`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_smax(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `smax`."""

class VPReduceSMinOp(_ir.OpView):
    """Reduces some lanes with `smin`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_smin(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `smin`."""

class VPReduceUMaxOp(_ir.OpView):
    """Reduces some lanes with `umax`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_umax(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `umax`."""

class VPReduceUMinOp(_ir.OpView):
    """Reduces some lanes with `umin`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_umin(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `umin`."""

class VPReduceXorOp(_ir.OpView):
    """Reduces some lanes with `xor`."""
    def __init__(self, res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_reduce_xor(res: _ir.Type, satrt_value: _Value, val: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reduces some lanes with `xor`."""

class VPSDivOp(_ir.OpView):
    """A predicated `sdiv`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_sdiv(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `sdiv`."""

class VPSelectMinOp(_ir.OpView):
    """Leaves the lanes from `evl` on undefined."""
    def __init__(self, res: _ir.Type, cond: _Value, true_val: _Value, false_val: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def cond(self) -> _ir.Value: ...
    @property
    def true_val(self) -> _ir.Value: ...
    @property
    def false_val(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_select(res: _ir.Type, cond: _Value, true_val: _Value, false_val: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Leaves the lanes from `evl` on undefined."""

class VPSExtOp(_ir.OpView):
    """A predicated `sext`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_sext(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `sext`."""

class VPShlOp(_ir.OpView):
    """A predicated `shl`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_shl(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `shl`."""

class VPSIToFPOp(_ir.OpView):
    """A predicated `sitofp`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_sitofp(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `sitofp`."""

class VPSMaxOp(_ir.OpView):
    """A predicated `smax`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_smax(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `smax`."""

class VPSMinOp(_ir.OpView):
    """A predicated `smin`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_smin(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `smin`."""

class VPSRemOp(_ir.OpView):
    """A predicated `srem`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_srem(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `srem`."""

class VPStoreOp(_ir.OpView):
    """A predicated store."""
    def __init__(self, val: _Value, ptr: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...

def intr_vp_store(val: _Value, ptr: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> VPStoreOp:
    """A predicated store."""

class VPSubOp(_ir.OpView):
    """A predicated `sub`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_sub(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `sub`."""

class VPTruncOp(_ir.OpView):
    """A predicated `trunc`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_trunc(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `trunc`."""

class VPUDivOp(_ir.OpView):
    """A predicated `udiv`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_udiv(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `udiv`."""

class VPUIToFPOp(_ir.OpView):
    """A predicated `uitofp`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_uitofp(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `uitofp`."""

class VPUMaxOp(_ir.OpView):
    """A predicated `umax`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_umax(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `umax`."""

class VPUMinOp(_ir.OpView):
    """A predicated `umin`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_umin(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `umin`."""

class VPURemOp(_ir.OpView):
    """A predicated `urem`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_urem(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `urem`."""

class VPXorOp(_ir.OpView):
    """A predicated `xor`."""
    def __init__(self, res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_xor(res: _ir.Type, lhs: _Value, rhs: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `xor`."""

class VPZExtOp(_ir.OpView):
    """A predicated `zext`."""
    def __init__(self, res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vp_zext(res: _ir.Type, src: _Value, mask: _Value, evl: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A predicated `zext`."""

class vscale(_ir.OpView):
    """The factor in the length of scalable vectors."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def intr_vscale(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The factor in the length of scalable vectors."""

class IntToPtrOp(_ir.OpView):
    """The pointer with this address."""
    def __init__(self, res: _ir.Type, arg: _Value, *, dereferenceable: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    dereferenceable: _ir.Attribute | None
    @property
    def res(self) -> _ir.OpResult: ...

def inttoptr(res: _ir.Type, arg: _Value, *, dereferenceable: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The pointer with this address."""

class InvokeOp(_ir.OpView):
    """Calls a function, and goes to one block if it returns and to another if it unwinds."""
    def __init__(self, result: _ir.Type | None, callee_operands: _Values, normalDestOperands: _Values, unwindDestOperands: _Values, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, normalDest: _ir.Block, unwindDest: _ir.Block, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: str | _ir.Attribute | None = None, CConv: int | str | _ir.Attribute | None = None, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def callee_operands(self) -> _ir.OpOperandList: ...
    @property
    def normalDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def unwindDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    op_bundle_sizes: _ir.DenseI32ArrayAttr
    op_bundle_tags: _ir.ArrayAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    var_callee_type: _ir.TypeAttr | None
    callee: _ir.FlatSymbolRefAttr | None
    CConv: _ir.Attribute
    branch_weights: _ir.DenseI32ArrayAttr | None
    @property
    def result(self) -> _ir.OpResult | None: ...
    @property
    def normalDest(self) -> _ir.Block: ...
    @property
    def unwindDest(self) -> _ir.Block: ...

def invoke(result: _ir.Type | None, callee_operands: _Values, normal_dest_operands: _Values, unwind_dest_operands: _Values, op_bundle_operands: _Values, op_bundle_sizes: _Iterable[int] | _ir.Attribute, normal_dest: _ir.Block, unwind_dest: _ir.Block, *, op_bundle_tags: _Iterable[_Any] | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, var_callee_type: _ir.Type | _ir.Attribute | None = None, callee: str | _ir.Attribute | None = None, c_conv: int | str | _ir.Attribute | None = None, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Calls a function, and goes to one block if it returns and to another if it unwinds."""

class LandingpadOp(_ir.OpView):
    """Starts the block that an exception lands in, and says which ones it takes."""
    def __init__(self, res: _ir.Type, clauses: _Values, *, cleanup: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def clauses(self) -> _ir.OpOperandList: ...
    cleanup: bool
    @property
    def res(self) -> _ir.OpResult: ...

def landingpad(res: _ir.Type, clauses: _Values, *, cleanup: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Starts the block that an exception lands in, and says which ones it takes."""

class LinkerOptionsOp(_ir.OpView):
    """Options for the linker."""
    def __init__(self, options: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    options: _ir.ArrayAttr

def linker_options(options: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> LinkerOptionsOp:
    """Options for the linker."""

class LoadOp(_ir.OpView):
    """Reads memory."""
    def __init__(self, res: _ir.Type, addr: _Value, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, nontemporal: bool | _ir.Attribute | None = None, invariant: bool | _ir.Attribute | None = None, invariantGroup: bool | _ir.Attribute | None = None, ordering: int | str | _ir.Attribute | None = None, dereferenceable: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    nontemporal: bool
    invariant: bool
    invariantGroup: bool
    ordering: _ir.IntegerAttr
    dereferenceable: _ir.Attribute | None
    @property
    def res(self) -> _ir.OpResult: ...

def load(res: _ir.Type, addr: _Value, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, nontemporal: bool | _ir.Attribute | None = None, invariant: bool | _ir.Attribute | None = None, invariant_group: bool | _ir.Attribute | None = None, ordering: int | str | _ir.Attribute | None = None, dereferenceable: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads memory."""

class LShrOp(_ir.OpView):
    """Shifts right, and fills with zeros."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def res(self) -> _ir.OpResult: ...

def lshr(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts right, and fills with zeros."""

class AddressOfOp(_ir.OpView):
    """The address of a global or a function."""
    def __init__(self, res: _ir.Type, global_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    global_name: _ir.FlatSymbolRefAttr
    @property
    def res(self) -> _ir.OpResult: ...

def mlir_addressof(res: _ir.Type, global_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The address of a global or a function."""

class AliasOp(_ir.OpView):
    """Another name for the address that its region returns."""
    def __init__(self, alias_type: _ir.Type | _ir.Attribute, sym_name: str | _ir.Attribute, linkage: int | str | _ir.Attribute, *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, thread_local_: bool | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    linkage: _ir.Attribute
    dso_local: bool
    visibility_: _ir.IntegerAttr
    alias_type: _ir.TypeAttr
    thread_local_: bool
    unnamed_addr: _ir.IntegerAttr | None
    @property
    def initializer(self) -> _ir.Region: ...

def mlir_alias(alias_type: _ir.Type | _ir.Attribute, sym_name: str | _ir.Attribute, linkage: int | str | _ir.Attribute, *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, thread_local_: bool | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> AliasOp:
    """Another name for the address that its region returns."""

class ConstantOp(_ir.OpView):
    """A number, a string, or a vector or an aggregate of numbers."""
    def __init__(self, res: _ir.Type, value: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def mlir_constant(res: _ir.Type, value: _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A number, a string, or a vector or an aggregate of numbers."""

class GlobalOp(_ir.OpView):
    """A global variable or constant. Its value is an attribute, or what its region returns."""
    def __init__(self, global_type: _ir.Type | _ir.Attribute, sym_name: str | _ir.Attribute, linkage: int | str | _ir.Attribute, *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, constant: bool | _ir.Attribute | None = None, thread_local_: bool | _ir.Attribute | None = None, externally_initialized: bool | _ir.Attribute | None = None, value: _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, addr_space: int | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, section: str | _ir.Attribute | None = None, comdat: str | _Iterable[str] | _ir.Attribute | None = None, dbg_exprs: _Iterable[_Any] | _ir.Attribute | None = None, target_specific_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    linkage: _ir.Attribute
    dso_local: bool
    visibility_: _ir.IntegerAttr
    global_type: _ir.TypeAttr
    constant: bool
    thread_local_: bool
    externally_initialized: bool
    value: _ir.Attribute | None
    alignment: _ir.IntegerAttr | None
    addr_space: _ir.IntegerAttr
    unnamed_addr: _ir.IntegerAttr | None
    section: _ir.StringAttr | None
    comdat: _ir.SymbolRefAttr | None
    dbg_exprs: _ir.ArrayAttr | None
    target_specific_attrs: _ir.ArrayAttr | None
    @property
    def initializer(self) -> _ir.Region: ...

def mlir_global(global_type: _ir.Type | _ir.Attribute, sym_name: str | _ir.Attribute, linkage: int | str | _ir.Attribute, *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, constant: bool | _ir.Attribute | None = None, thread_local_: bool | _ir.Attribute | None = None, externally_initialized: bool | _ir.Attribute | None = None, value: _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, addr_space: int | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, section: str | _ir.Attribute | None = None, comdat: str | _Iterable[str] | _ir.Attribute | None = None, dbg_exprs: _Iterable[_Any] | _ir.Attribute | None = None, target_specific_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> GlobalOp:
    """A global variable or constant. Its value is an attribute, or what its region returns."""

class GlobalCtorsOp(_ir.OpView):
    """The functions to run before `main`."""
    def __init__(self, ctors: _Iterable[_Any] | _ir.Attribute, priorities: _Iterable[_Any] | _ir.Attribute, data: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    ctors: _ir.ArrayAttr
    priorities: _ir.ArrayAttr
    data: _ir.ArrayAttr

def mlir_global_ctors(ctors: _Iterable[_Any] | _ir.Attribute, priorities: _Iterable[_Any] | _ir.Attribute, data: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> GlobalCtorsOp:
    """The functions to run before `main`."""

class GlobalDtorsOp(_ir.OpView):
    """The functions to run after `main`."""
    def __init__(self, dtors: _Iterable[_Any] | _ir.Attribute, priorities: _Iterable[_Any] | _ir.Attribute, data: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dtors: _ir.ArrayAttr
    priorities: _ir.ArrayAttr
    data: _ir.ArrayAttr

def mlir_global_dtors(dtors: _Iterable[_Any] | _ir.Attribute, priorities: _Iterable[_Any] | _ir.Attribute, data: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> GlobalDtorsOp:
    """The functions to run after `main`."""

class IFuncOp(_ir.OpView):
    """A function whose address a resolver gives when the program is loaded."""
    def __init__(self, sym_name: str | _ir.Attribute, i_func_type: _ir.Type | _ir.Attribute, resolver: str | _ir.Attribute, resolver_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute, *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, address_space: int | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    linkage: _ir.Attribute
    dso_local: bool
    visibility_: _ir.IntegerAttr
    i_func_type: _ir.TypeAttr
    resolver: _ir.FlatSymbolRefAttr
    resolver_type: _ir.TypeAttr
    address_space: _ir.IntegerAttr
    unnamed_addr: _ir.IntegerAttr

def mlir_ifunc(sym_name: str | _ir.Attribute, i_func_type: _ir.Type | _ir.Attribute, resolver: str | _ir.Attribute, resolver_type: _ir.Type | _ir.Attribute, linkage: int | str | _ir.Attribute, *, dso_local: bool | _ir.Attribute | None = None, visibility_: int | str | _ir.Attribute | None = None, address_space: int | _ir.Attribute | None = None, unnamed_addr: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> IFuncOp:
    """A function whose address a resolver gives when the program is loaded."""

class NoneTokenOp(_ir.OpView):
    """The token that stands for nothing."""
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def mlir_none(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The token that stands for nothing."""

class PoisonOp(_ir.OpView):
    """The result of an operation that went wrong."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def mlir_poison(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The result of an operation that went wrong."""

class UndefOp(_ir.OpView):
    """Any value at all."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def mlir_undef(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Any value at all."""

class ZeroOp(_ir.OpView):
    """The value with no bit set."""
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def mlir_zero(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The value with no bit set."""

class ModuleFlagsOp(_ir.OpView):
    """The flags of the module."""
    def __init__(self, flags: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    flags: _ir.ArrayAttr

def module_flags(flags: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> ModuleFlagsOp:
    """The flags of the module."""

class MulOp(_ir.OpView):
    """Multiplies integers."""
    def __init__(self, lhs: _Value, rhs: _Value, overflowFlags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def mul(lhs: _Value, rhs: _Value, overflow_flags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies integers."""

class OrOp(_ir.OpView):
    """The bits set in either."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isDisjoint: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isDisjoint: bool
    @property
    def res(self) -> _ir.OpResult: ...

def or_(lhs: _Value, rhs: _Value, *, is_disjoint: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The bits set in either."""

class PtrToIntOp(_ir.OpView):
    """The address of a pointer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def ptrtoint(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The address of a pointer."""

class ResumeOp(_ir.OpView):
    """Goes on unwinding."""
    def __init__(self, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...

def resume(value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> ResumeOp:
    """Goes on unwinding."""

class ReturnOp(_ir.OpView):
    """Ends a function."""
    def __init__(self, *, arg: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value | None: ...

def return_(*, arg: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> ReturnOp:
    """Ends a function."""

class SDivOp(_ir.OpView):
    """Divides signed integers, toward zero."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def res(self) -> _ir.OpResult: ...

def sdiv(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides signed integers, toward zero."""

class SelectOp(_ir.OpView):
    """One of two values."""
    def __init__(self, condition: _Value, trueValue: _Value, falseValue: _Value, *, fastmathFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def trueValue(self) -> _ir.Value: ...
    @property
    def falseValue(self) -> _ir.Value: ...
    fastmathFlags: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def select(condition: _Value, true_value: _Value, false_value: _Value, *, fastmath_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """One of two values."""

class SExtOp(_ir.OpView):
    """Widens a signed integer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def sext(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens a signed integer."""

class ShlOp(_ir.OpView):
    """Shifts left."""
    def __init__(self, lhs: _Value, rhs: _Value, overflowFlags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def shl(lhs: _Value, rhs: _Value, overflow_flags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts left."""

class ShuffleVectorOp(_ir.OpView):
    """Picks elements from two vectors."""
    def __init__(self, res: _ir.Type, v1: _Value, v2: _Value, mask: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def v1(self) -> _ir.Value: ...
    @property
    def v2(self) -> _ir.Value: ...
    mask: _ir.DenseI32ArrayAttr
    @property
    def res(self) -> _ir.OpResult: ...

def shufflevector(res: _ir.Type, v1: _Value, v2: _Value, mask: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Picks elements from two vectors."""

class SIToFPOp(_ir.OpView):
    """The float nearest to a signed integer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def sitofp(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The float nearest to a signed integer."""

class SRemOp(_ir.OpView):
    """The remainder of `sdiv`."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def srem(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of `sdiv`."""

class StoreOp(_ir.OpView):
    """Writes memory."""
    def __init__(self, value: _Value, addr: _Value, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, nontemporal: bool | _ir.Attribute | None = None, invariantGroup: bool | _ir.Attribute | None = None, ordering: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def addr(self) -> _ir.Value: ...
    access_groups: _ir.ArrayAttr | None
    alias_scopes: _ir.ArrayAttr | None
    noalias_scopes: _ir.ArrayAttr | None
    tbaa: _ir.ArrayAttr | None
    alignment: _ir.IntegerAttr | None
    volatile_: bool
    syncscope: _ir.StringAttr | None
    nontemporal: bool
    invariantGroup: bool
    ordering: _ir.IntegerAttr

def store(value: _Value, addr: _Value, *, access_groups: _Iterable[_Any] | _ir.Attribute | None = None, alias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, noalias_scopes: _Iterable[_Any] | _ir.Attribute | None = None, tbaa: _Iterable[_Any] | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, volatile_: bool | _ir.Attribute | None = None, syncscope: str | _ir.Attribute | None = None, nontemporal: bool | _ir.Attribute | None = None, invariant_group: bool | _ir.Attribute | None = None, ordering: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> StoreOp:
    """Writes memory."""

class SubOp(_ir.OpView):
    """Subtracts integers."""
    def __init__(self, lhs: _Value, rhs: _Value, overflowFlags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def sub(lhs: _Value, rhs: _Value, overflow_flags: int | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts integers."""

class SwitchOp(_ir.OpView):
    """Goes to the block of the case that equals an integer."""
    def __init__(self, value: _Value, defaultOperands: _Values, caseOperands: _Values, case_operand_segments: _Iterable[int] | _ir.Attribute, defaultDestination: _ir.Block, caseDestinations: _Iterable[_ir.Block], *, case_values: _ir.Attribute | None = None, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def defaultOperands(self) -> _ir.OpOperandList: ...
    @property
    def caseOperands(self) -> _ir.OpOperandList: ...
    case_values: _ir.Attribute | None
    case_operand_segments: _ir.DenseI32ArrayAttr
    branch_weights: _ir.DenseI32ArrayAttr | None
    @property
    def defaultDestination(self) -> _ir.Block: ...
    @property
    def caseDestinations(self) -> _ir.OpSuccessors: ...

def switch(value: _Value, default_operands: _Values, case_operands: _Values, case_operand_segments: _Iterable[int] | _ir.Attribute, default_destination: _ir.Block, case_destinations: _Iterable[_ir.Block], *, case_values: _ir.Attribute | None = None, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> SwitchOp:
    """Goes to the block of the case that equals an integer."""

class TruncOp(_ir.OpView):
    """Keeps the low bits of an integer."""
    def __init__(self, res: _ir.Type, arg: _Value, overflowFlags: int | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    overflowFlags: _ir.IntegerAttr
    @property
    def res(self) -> _ir.OpResult: ...

def trunc(res: _ir.Type, arg: _Value, overflow_flags: int | _ir.Attribute | None = None, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Keeps the low bits of an integer."""

class UDivOp(_ir.OpView):
    """Divides unsigned integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def res(self) -> _ir.OpResult: ...

def udiv(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides unsigned integers."""

class UIToFPOp(_ir.OpView):
    """The float nearest to an unsigned integer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, nonNeg: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    nonNeg: bool
    @property
    def res(self) -> _ir.OpResult: ...

def uitofp(res: _ir.Type, arg: _Value, *, non_neg: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The float nearest to an unsigned integer."""

class UnreachableOp(_ir.OpView):
    """Ends a block that never runs."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...

def unreachable(*, loc: _ir.Location | None = None, ip: _Point = None) -> UnreachableOp:
    """Ends a block that never runs."""

class URemOp(_ir.OpView):
    """The remainder of `udiv`."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def urem(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of `udiv`."""

class VaArgOp(_ir.OpView):
    """Takes the next of a function's variadic arguments."""
    def __init__(self, res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def va_arg(res: _ir.Type, arg: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes the next of a function's variadic arguments."""

class XOrOp(_ir.OpView):
    """The bits set in just one."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def xor(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The bits set in just one."""

class ZExtOp(_ir.OpView):
    """Widens an unsigned integer."""
    def __init__(self, res: _ir.Type, arg: _Value, *, nonNeg: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    nonNeg: bool
    @property
    def res(self) -> _ir.OpResult: ...

def zext(res: _ir.Type, arg: _Value, *, non_neg: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens an unsigned integer."""
