//! The dialect's enums and flags.

use stratir_core::define::*;
use stratir_core::{Attribute, Context};

use crate::llvm::DIALECT;

stratir_core::dialect! {
    part enums of llvm

    /// What `atomicrmw` does.
    #[non_exhaustive]
    enum AtomicBinOp: i64 "llvm.atomicrmw binary operations" {
        Xchg = 0 "xchg", Add = 1 "add", Sub = 2 "sub", And = 3 "_and", Nand = 4 "nand", Or = 5 "_or", Xor = 6 "_xor",
        Max = 7 "max", Min = 8 "min", Umax = 9 "umax", Umin = 10 "umin", Fadd = 11 "fadd", Fsub = 12 "fsub",
        Fmax = 13 "fmax", Fmin = 14 "fmin", UincWrap = 15 "uinc_wrap", UdecWrap = 16 "udec_wrap",
        UsubCond = 17 "usub_cond", UsubSat = 18 "usub_sat", Fmaximum = 19 "fmaximum", Fminimum = 20 "fminimum",
    }

    /// How an atomic access is ordered with others.
    #[non_exhaustive]
    enum AtomicOrdering: i64 "Atomic ordering for LLVM's memory model" {
        NotAtomic = 0 "not_atomic", Unordered = 1 "unordered", Monotonic = 2 "monotonic", Acquire = 4 "acquire",
        Release = 5 "release", AcqRel = 6 "acq_rel", SeqCst = 7 "seq_cst",
    }

    /// The syntax of inline assembly.
    #[non_exhaustive]
    enum AsmDialect: i64 "ATT (0) or Intel (1) asm dialect" {
        Att = 0 "att", Intel = 1 "intel",
    }

    /// A comparison of integers or pointers.
    enum ICmpPredicate: i64 "llvm.icmp comparison predicate" {
        Eq = 0 "eq", Ne = 1 "ne", Slt = 2 "slt", Sle = 3 "sle", Sgt = 4 "sgt", Sge = 5 "sge", Ult = 6 "ult",
        Ule = 7 "ule", Ugt = 8 "ugt", Uge = 9 "uge",
    }

    /// A comparison of floats.
    enum FCmpPredicate: i64 "llvm.fcmp comparison predicate" {
        False = 0 "_false", Oeq = 1 "oeq", Ogt = 2 "ogt", Oge = 3 "oge", Olt = 4 "olt", Ole = 5 "ole", One = 6 "one",
        Ord = 7 "ord", Ueq = 8 "ueq", Ugt = 9 "ugt", Uge = 10 "uge", Ult = 11 "ult", Ule = 12 "ule", Une = 13 "une",
        Uno = 14 "uno", True = 15 "_true",
    }

    /// Which of several definitions the linker keeps.
    #[non_exhaustive]
    enum Comdat: i64 "LLVM Comdat Types" {
        Any = 0 "any", Exactmatch = 1 "exactmatch", Largest = 2 "largest", Nodeduplicate = 3 "nodeduplicate",
        Samesize = 4 "samesize",
    }

    /// Whether the address of a global matters.
    #[non_exhaustive]
    enum UnnamedAddr: i64 "LLVM GlobalValue UnnamedAddr" {
        None = 0 "", Local = 1 "local_unnamed_addr", Global = 2 "unnamed_addr",
    }

    /// Whether other shared objects see a global.
    #[non_exhaustive]
    enum Visibility: i64 "LLVM GlobalValue Visibility" {
        Default = 0 "", Hidden = 1 "hidden", Protected = 2 "protected",
    }

    /// How a kind of memory may be accessed.
    #[non_exhaustive]
    enum ModRefInfo: i64 "LLVM ModRefInfo" {
        None = 0 "none", Read = 1 "read", Write = 2 "write", ReadWrite = 3 "readwrite",
    }

    /// How a constrained float operation rounds.
    #[non_exhaustive]
    enum RoundingMode: i64 "LLVM Rounding Mode whose minimum value is 0" {
        TowardZero = 0 "towardzero", ToNearest = 1 "tonearest", Upward = 2 "upward", Downward = 3 "downward",
        ToNearestAway = 4 "tonearestaway", Dynamic = 7 "dynamic",
    }

    /// Whether a constrained float operation may trap.
    #[non_exhaustive]
    enum FPExceptionBehavior: i64 "LLVM Exception Behavior" {
        Ignore = 0 "ignore", MayTrap = 1 "maytrap", Strict = 2 "strict",
    }

    /// How module flags with one key are merged.
    #[non_exhaustive]
    enum ModFlagBehavior: i64 "LLVM Module Flag Behavior" {
        Error = 1 "error", Warning = 2 "warning", Require = 3 "require", Override = 4 "override",
        Append = 5 "append", AppendUnique = 6 "append_unique", Max = 7 "max", Min = 8 "min",
    }

    /// How a profile was taken.
    #[non_exhaustive]
    enum ProfileSummaryFormatKind: i64 "LLVM ProfileSummary format kinds" {
        SampleProfile = 0 "SampleProfile", InstrProf = 1 "InstrProf", CSInstrProf = 2 "CSInstrProf",
    }

    /// How much debug information is emitted.
    #[non_exhaustive]
    enum DIEmissionKind: i64 "LLVM debug emission kind" {
        None = 0 "None", Full = 1 "Full", LineTablesOnly = 2 "LineTablesOnly",
        DebugDirectivesOnly = 3 "DebugDirectivesOnly",
    }

    /// Which table of names is emitted.
    #[non_exhaustive]
    enum DINameTableKind: i64 "LLVM debug name table kind" {
        Default = 0 "Default", Gnu = 1 "GNU", None = 2 "None", Apple = 3 "Apple",
    }

    /// How a global is linked.
    #[non_exhaustive]
    enum Linkage in linkage "LLVM Linkage specification" {
        External = 0 "external", AvailableExternally = 1 "available_externally", Linkonce = 2 "linkonce",
        LinkonceOdr = 3 "linkonce_odr", Weak = 4 "weak", WeakOdr = 5 "weak_odr", Appending = 6 "appending",
        Internal = 7 "internal", Private = 8 "private", ExternWeak = 9 "extern_weak", Common = 10 "common",
    }

    /// Whether a call may, or must, reuse the frame of its caller.
    #[non_exhaustive]
    enum TailCallKind in tailcallkind "LLVM Calling Convention specification" {
        None = 0 "none", Tail = 1 "tail", MustTail = 2 "musttail", NoTail = 3 "notail",
    }

    /// Which functions keep a frame pointer.
    #[non_exhaustive]
    enum FramePointerKind in framePointerKind "" {
        None = 0 "none", NonLeaf = 1 "non-leaf", All = 2 "all", Reserved = 3 "reserved",
        NonLeafNoReserve = 4 "non-leaf-no-reserve",
    }

    /// Which unwind tables a function gets.
    #[non_exhaustive]
    enum UWTableKind in uwtableKind "" {
        None = 0 "none", Sync = 1 "sync", Async = 2 "async",
    }

    /// A calling convention.
    #[non_exhaustive]
    enum CConv in cconv "LLVM Calling Convention specification" {
        C = 0 "ccc", Fast = 8 "fastcc", Cold = 9 "coldcc", Ghc = 10 "cc_10", Hipe = 11 "cc_11",
        Anyreg = 13 "anyregcc", PreserveMost = 14 "preserve_mostcc", PreserveAll = 15 "preserve_allcc",
        Swift = 16 "swiftcc", CxxFastTls = 17 "cxx_fast_tlscc", Tail = 18 "tailcc",
        CfguardCheck = 19 "cfguard_checkcc", Swifttail = 20 "swifttailcc", X86Stdcall = 64 "x86_stdcallcc",
        X86Fastcall = 65 "x86_fastcallcc", ArmApcs = 66 "arm_apcscc", ArmAapcs = 67 "arm_aapcscc",
        ArmAapcsVfp = 68 "arm_aapcs_vfpcc", Msp430Intr = 69 "msp430_intrcc", X86Thiscall = 70 "x86_thiscallcc",
        PtxKernel = 71 "ptx_kernelcc", PtxDevice = 72 "ptx_devicecc", SpirFunc = 75 "spir_funccc",
        SpirKernel = 76 "spir_kernelcc", IntelOclBi = 77 "intel_ocl_bicc", X8664Sysv = 78 "x86_64_sysvcc",
        Win64 = 79 "win64cc", X86Vectorcall = 80 "x86_vectorcallcc", Hhvm = 81 "hhvmcc", HhvmC = 82 "hhvm_ccc",
        X86Intr = 83 "x86_intrcc", AvrIntr = 84 "avr_intrcc", AvrBuiltin = 86 "avr_builtincc",
        AmdgpuVs = 87 "amdgpu_vscc", AmdgpuGs = 88 "amdgpu_gscc", AmdgpuCs = 90 "amdgpu_cscc",
        AmdgpuKernel = 91 "amdgpu_kernelcc", X86Regcall = 92 "x86_regcallcc", AmdgpuHs = 93 "amdgpu_hscc",
        Msp430Builtin = 94 "msp430_builtincc", AmdgpuLs = 95 "amdgpu_lscc", AmdgpuEs = 96 "amdgpu_escc",
        Aarch64Vectorcall = 97 "aarch64_vectorcallcc", Aarch64SveVectorcall = 98 "aarch64_sve_vectorcallcc",
        WasmEmscriptenInvoke = 99 "wasm_emscripten_invokecc", AmdgpuGfx = 100 "amdgpu_gfxcc",
        M68kIntr = 101 "m68k_intrcc",
    }

    /// What a float operation may assume.
    flags FastmathFlags in fastmath "LLVM fastmath flags" (separator: ", ") {
        NONE = 0 "none", NNAN = 1 "nnan", NINF = 2 "ninf", NSZ = 4 "nsz", ARCP = 8 "arcp", CONTRACT = 16 "contract",
        AFN = 32 "afn", REASSOC = 64 "reassoc", FAST = 127 "fast",
    }

    /// Which kinds of overflow give poison.
    flags IntegerOverflowFlags in overflow "LLVM integer overflow flags" (separator: ", ") {
        NONE = 0 "none", NSW = 1 "nsw", NUW = 2 "nuw",
    }

    /// What the address that `getelementptr` computes may assume.
    flags GEPNoWrapFlags "::mlir::LLVM::GEPNoWrapFlags" {
        NONE = 0 "none", INBOUNDS_FLAG = 1 "inbounds_flag", NUSW = 2 "nusw", NUW = 4 "nuw", INBOUNDS = 3 "inbounds",
    }

    /// Properties of a described type or variable.
    flags DIFlags "LLVM DI flags" {
        ZERO = 0 "Zero", PRIVATE = 1 "Private", PROTECTED = 2 "Protected", PUBLIC = 3 "Public", BIT0 = 1 "Bit0",
        BIT1 = 2 "Bit1", FWD_DECL = 4 "FwdDecl", APPLE_BLOCK = 8 "AppleBlock", RESERVED_BIT4 = 16 "ReservedBit4",
        VIRTUAL = 32 "Virtual", ARTIFICIAL = 64 "Artificial", EXPLICIT = 128 "Explicit",
        PROTOTYPED = 256 "Prototyped", OBJC_CLASS_COMPLETE = 512 "ObjcClassComplete",
        OBJECT_POINTER = 1024 "ObjectPointer", VECTOR = 2048 "Vector", STATIC_MEMBER = 4096 "StaticMember",
        LVALUE_REFERENCE = 8192 "LValueReference", RVALUE_REFERENCE = 16384 "RValueReference",
        EXPORT_SYMBOLS = 32768 "ExportSymbols", SINGLE_INHERITANCE = 65536 "SingleInheritance",
        MULTIPLE_INHERITANCE = 65536 "MultipleInheritance", VIRTUAL_INHERITANCE = 65536 "VirtualInheritance",
        INTRODUCED_VIRTUAL = 262144 "IntroducedVirtual", BIT_FIELD = 524288 "BitField",
        NO_RETURN = 1048576 "NoReturn", TYPE_PASS_BY_VALUE = 4194304 "TypePassByValue",
        TYPE_PASS_BY_REFERENCE = 8388608 "TypePassByReference", ENUM_CLASS = 16777216 "EnumClass",
        THUNK = 33554432 "Thunk", NON_TRIVIAL = 67108864 "NonTrivial", BIG_ENDIAN = 134217728 "BigEndian",
        LITTLE_ENDIAN = 268435456 "LittleEndian", ALL_CALLS_DESCRIBED = 536870912 "AllCallsDescribed",
    }

    /// Properties of a described function.
    flags DISubprogramFlags "LLVM DISubprogram flags" {
        VIRTUAL = 1 "Virtual", PURE_VIRTUAL = 2 "PureVirtual", LOCAL_TO_UNIT = 4 "LocalToUnit",
        DEFINITION = 8 "Definition", OPTIMIZED = 16 "Optimized", PURE = 32 "Pure", ELEMENTAL = 64 "Elemental",
        RECURSIVE = 128 "Recursive", MAIN_SUBPROGRAM = 256 "MainSubprogram", DELETED = 512 "Deleted",
        OBJ_CDIRECT = 2048 "ObjCDirect",
    }
}

/// Flags as an op stores them: an `i32` that is no attribute in MLIR, though `<{...}>` may give any integer.
#[doc(hidden)]
pub struct FlagBits<F>(std::marker::PhantomData<F>);

#[doc(hidden)]
pub type OverflowBits = FlagBits<IntegerOverflowFlags>;
#[doc(hidden)]
pub type NoWrapBits = FlagBits<GEPNoWrapFlags>;

impl<F: EnumValue + AttrConstraint> AttrConstraint for FlagBits<F> {
    type Value<'c> = F;
    const SUMMARY: &'static str = F::SUMMARY;
    const IS_NATIVE: bool = true;

    fn get(cx: &Context, attribute: Attribute) -> Option<F> {
        F::from_bits(u64::try_from(I32Attr::get(cx, attribute)?).ok()?)
    }

    fn make(cx: &Context, flags: F) -> Attribute {
        Attribute::i32(cx, flags.bits() as i32)
    }

    fn is_right_kind(cx: &Context, attribute: Attribute) -> bool {
        I32Attr::admits(cx, attribute)
    }

    fn normalized(cx: &Context, attribute: Attribute) -> Attribute {
        let bits = F::definition().value_of(cx, attribute).or_else(|| attribute.as_ap_int(cx)?.to_u64());
        bits.and_then(|bits| i32::try_from(bits).ok()).map_or(attribute, |bits| Attribute::i32(cx, bits))
    }
}
