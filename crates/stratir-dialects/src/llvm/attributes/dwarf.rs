//! The constants of the DWARF standard, which attributes store as numbers and spell as keywords.

use std::collections::HashMap;
use std::sync::OnceLock;

use stratir_core::define::{AttrConstraint, AttrSyntax, UI32Attr};
use stratir_core::text::{Parser, Printer};
use stratir_core::{Attribute, Context, Result};

/// From names to values, and back.
type Index = (HashMap<&'static str, u32>, HashMap<u32, &'static str>);

/// One family of constants. A run is the value of its first name, and names whose values follow on from it.
pub(super) struct Family {
    what: &'static str,
    prefix: &'static str,
    runs: &'static [(u32, &'static str)],
    index: OnceLock<Index>,
}

impl Family {
    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let all = self.runs.iter().flat_map(|&(first, names)| names.split_ascii_whitespace().zip(first..));
            (all.clone().collect(), all.map(|(name, value)| (value, name)).collect())
        })
    }

    pub(super) fn value(&self, keyword: &str) -> Option<u32> {
        self.index().0.get(keyword.strip_prefix(self.prefix)?).copied()
    }

    pub(super) fn parse(&self, p: &mut Parser<'_>) -> Result<u32> {
        let (position, keyword) = (p.position(), p.parse_keyword()?);
        let fault = || format!("invalid debug info debug info {} name: {keyword}", self.what);
        self.value(keyword).ok_or_else(|| p.error_at(position, fault()))
    }

    fn name(&self, value: u64) -> Option<&'static str> {
        self.index().1.get(&u32::try_from(value).ok()?).copied()
    }

    /// Tells whether `value` has a name.
    pub(super) fn print(&self, p: &mut Printer<'_>, value: u64) -> bool {
        self.name(value).map(|name| p.text(self.prefix).text(name)).is_some()
    }
}

macro_rules! families {
    ($($constraint:ident, $family:ident: $what:literal, $prefix:literal, $runs:tt;)*) => {$(
        pub(super) static $family: Family =
            Family { what: $what, prefix: $prefix, runs: &$runs, index: OnceLock::new() };

        #[doc = concat!("A `", $prefix, "` constant.")]
        pub enum $constraint {}

        impl $constraint {
            /// The name of the constant with this value, with its prefix.
            pub fn keyword(value: u64) -> Option<String> {
                $family.name(value).map(|name| [$prefix, name].concat())
            }
        }

        impl AttrConstraint for $constraint {
            type Value<'c> = u32;
            const SUMMARY: &'static str = concat!("debug info ", $what);
            const SYNTAX: AttrSyntax = AttrSyntax::Custom(
                |p| Ok(UI32Attr::make(p.context(), $family.parse(p)?)),
                |p, value| _ = $family.print(p, UI32Attr::get(p.context(), value).unwrap_or(0).into()),
            );

            fn get(cx: &Context, attribute: Attribute) -> Option<u32> {
                UI32Attr::get(cx, attribute)
            }

            fn make(cx: &Context, value: u32) -> Attribute {
                UI32Attr::make(cx, value)
            }
        }
    )*};
}

families! {
    Tag, TAGS: "tag", "DW_TAG_", [
        (0x0, "null array_type class_type entry_point enumeration_type formal_parameter"),
        (0x8, "imported_declaration"),
        (0xa, "label lexical_block"),
        (0xd, "member"),
        (0xf, "pointer_type reference_type compile_unit string_type structure_type"),
        (0x15, "subroutine_type typedef union_type unspecified_parameters variant common_block common_inclusion
            inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt
            access_declaration base_type catch_block const_type constant enumerator file_type friend namelist
            namelist_item packed_type subprogram template_type_parameter template_value_parameter thrown_type
            try_block variant_part variable volatile_type dwarf_procedure restrict_type interface_type namespace
            imported_module unspecified_type partial_unit imported_unit"),
        (0x3f, "condition shared_type type_unit rvalue_reference_type template_alias coarray_type generic_subrange
            dynamic_type atomic_type call_site call_site_parameter skeleton_unit immutable_type"),
        (0x4081, "MIPS_loop"),
        (0x4101, "format_label function_template class_template GNU_BINCL GNU_EINCL GNU_template_template_param
            GNU_template_parameter_pack GNU_formal_parameter_pack GNU_call_site GNU_call_site_parameter"),
        (0x4200, "APPLE_property"),
        (0x4300, "LLVM_ptrauth_type"),
        (0x6000, "LLVM_annotation"),
        (0x8765, "UPC_shared_type UPC_strict_type UPC_relaxed"),
        (0xb000, "BORLAND_property BORLAND_Delphi_string BORLAND_Delphi_dynamic_array BORLAND_Delphi_set
            BORLAND_Delphi_variant"),
    ];
    Encoding, ENCODINGS: "encoding", "DW_ATE_", [
        (0x1, "address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float
            packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII"),
    ];
    Language, LANGUAGES: "language", "DW_LANG_", [
        (0x1, "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 Fortran95
            PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust
            C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin Zig Crystal"),
        (0x2a, "C_plus_plus_17 C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES
            HLSL OpenCL_CPP CPP_for_OpenCL SYCL"),
        (0x3d, "Metal"),
        (0x40, "Ruby Move Hylo"),
        (0x8001, "Mips_Assembler"),
        (0x8e57, "GOOGLE_RenderScript"),
        (0xb000, "BORLAND_Delphi"),
    ];
    Convention, CONVENTIONS: "calling convention", "DW_CC_", [
        (0x1, "normal program nocall pass_by_reference pass_by_value"),
        (0x40, "GNU_renesas_sh GNU_borland_fastcall_i386"),
        (0xb0, "BORLAND_safecall BORLAND_stdcall BORLAND_pascal BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall
            BORLAND_fastcall"),
        (0xc0, "LLVM_vectorcall LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc
            LLVM_SpirFunction LLVM_DeviceKernel LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall
            LLVM_M68kRTD LLVM_PreserveNone LLVM_RISCVVectorCall LLVM_SwiftTail LLVM_RISCVVLSCall"),
        (0xff, "GDB_IBM_OpenCL"),
    ];
    Opcode, OPCODES: "operation encoding", "DW_OP_", [
        (0x3, "addr"),
        (0x6, "deref"),
        (0x8, "const1u const1s const2u const2s const4u const4s const8u const8s constu consts dup drop over pick swap
            rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor bra eq ge gt le lt ne
            skip lit0 lit1 lit2 lit3 lit4 lit5 lit6 lit7 lit8 lit9 lit10 lit11 lit12 lit13 lit14 lit15 lit16 lit17
            lit18 lit19 lit20 lit21 lit22 lit23 lit24 lit25 lit26 lit27 lit28 lit29 lit30 lit31 reg0 reg1 reg2 reg3
            reg4 reg5 reg6 reg7 reg8 reg9 reg10 reg11 reg12 reg13 reg14 reg15 reg16 reg17 reg18 reg19 reg20 reg21
            reg22 reg23 reg24 reg25 reg26 reg27 reg28 reg29 reg30 reg31 breg0 breg1 breg2 breg3 breg4 breg5 breg6
            breg7 breg8 breg9 breg10 breg11 breg12 breg13 breg14 breg15 breg16 breg17 breg18 breg19 breg20 breg21
            breg22 breg23 breg24 breg25 breg26 breg27 breg28 breg29 breg30 breg31 regx fbreg bregx piece deref_size
            xderef_size nop push_object_address call2 call4 call_ref form_tls_address call_frame_cfa bit_piece
            implicit_value stack_value implicit_pointer addrx constx entry_value const_type regval_type deref_type
            xderef_type convert reinterpret"),
        (0xe0, "GNU_push_tls_address"),
        (0xe9, "LLVM_user"),
        (0xed, "WASM_location WASM_location_int"),
        (0xf0, "APPLE_uninit"),
        (0xf2, "GNU_implicit_pointer GNU_entry_value"),
        (0xfb, "GNU_addr_index GNU_const_index"),
        (0x1000, "LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer LLVM_arg
            LLVM_extract_bits_sext LLVM_extract_bits_zext"),
    ];
}
