//! Constants, and the attributes of functions, calls and modules.

use stratir_core::define::*;
use stratir_core::text::{Parser, Printer};
use stratir_core::{Attribute, Context, Error, Identifier, Result, Type, message};

use super::enums::*;
use super::kinds;
use crate::llvm::DIALECT;

mod kind {
    use super::*;

    kinds! {
        /// A float of any type.
        AnyFloatAttr = "float attribute", |cx, a| a.as_ap_float(cx).is_some();
    }
}
use kind::*;

stratir_core::dialect! {
    part general of llvm

    /// Any value at all.
    attribute undef => UndefAttr {}
    /// The result of an operation that went wrong.
    attribute poison => PoisonAttr {}
    /// The value with no bit set.
    attribute zero => ZeroAttr {}
    /// An address space, as the memory space of another dialect's type.
    attribute address_space => AddressSpaceAttr {
        parameters { addressSpace: UI32Attr }
        format: "`<` $addressSpace `>`"
    }
    /// A [`Comdat`] on its own.
    attribute comdat => ComdatAttr { parameters { comdat: Comdat } format: "$comdat" }
    /// The address of a function that stands for `sym` within this shared object.
    attribute dso_local_equivalent => DSOLocalEquivalentAttr { parameters { sym: FlatSymbolRefAttr } format: "$sym" }
    /// Names a block within its function.
    attribute blocktag => BlockTagAttr {
        parameters { id: UI32Attr }
        format: "`<` struct(params) `>`"
    }
    /// The address of a tagged block.
    attribute blockaddress => BlockAddressAttr {
        parameters { function: FlatSymbolRefAttr, tag: BlockTagAttr }
        format: "`<` struct(params) `>`"
    }
    /// How a function may access each kind of memory.
    attribute memory_effects => MemoryEffectsAttr {
        parameters {
            other: ModRefInfo, argMem: ModRefInfo, inaccessibleMem: ModRefInfo, errnoMem: ModRefInfo,
            targetMem0: ModRefInfo, targetMem1: ModRefInfo,
        }
        format: "`<` struct(params) `>`"
    }
    /// The bounds of `vscale` in a function.
    attribute vscale_range => VScaleRangeAttr {
        parameters { minRange: APIntAttr, maxRange: APIntAttr }
        format: "`<` struct(params) `>`"
    }
    /// The type that an OpenCL kernel mostly computes in.
    attribute vec_type_hint => VecTypeHintAttr {
        parameters { hint: TypeAttr, is_signed: BoolAttr = false }
        format: "`<` struct(params) `>`"
        summary: "Explicit vectorization compiler hint"
    }
    /// How many bytes can be read through a pointer.
    attribute dereferenceable => DereferenceableAttr {
        parameters { bytes: UI64Attr, mayBeNull: BoolAttr = false }
        format: "`<` struct(params) `>`"
        summary: "LLVM dereferenceable attribute"
    }
    /// The machine that code is for.
    attribute target => TargetAttr {
        parameters { triple: BytesAttr, chip: BytesAttr, features: optional TargetFeaturesAttr }
        format: "`<` struct(params) `>`"
    }
    /// How often one function called another in a profile.
    attribute cgprofile_entry => CGProfileEntryAttr {
        parameters { from: optional FlatSymbolRefAttr, to: optional FlatSymbolRefAttr, count: UI64Attr }
        format: "`<` struct(params) `>`"
    }
    /// One percentile of a profile.
    attribute profile_summary_detailed => ProfileDetailAttr {
        parameters { cut_off: UI32Attr, min_count: UI64Attr, num_counts: UI32Attr }
        format: "`<` struct(params) `>`"
    }
    /// The totals of a profile.
    attribute profile_summary => ProfileSummaryAttr {
        parameters {
            format: ProfileSummaryFormatKind, total_count: UI64Attr, max_count: UI64Attr, max_internal_count: UI64Attr,
            max_function_count: UI64Attr, num_counts: UI64Attr, num_functions: UI64Attr,
            is_partial_profile: optional UI64Attr, partial_profile_ratio: optional AnyFloatAttr,
            detailed_summary: ListOf<ProfileDetailAttr>,
        }
        format: "`<` struct(params) `>`"
    }
    /// The integers from `lower` up to, but without, `upper`, wrapping around.
    attribute constant_range => ConstantRangeAttr {
        parameters { lower: APIntAttr, upper: APIntAttr }
        parse: parse_range
        print: print_range
        verify: verify_range
    }
    /// Features of the processor that are on (`+`) or off (`-`).
    attribute target_features => TargetFeaturesAttr {
        summary: "LLVM target features attribute"
        parameters { features: ListOf<BytesAttr> = &[] }
        format: "`<` `[` ($features^)? `]` `>`"
        verify: verify_features
    }
    /// The libraries to link with.
    attribute dependent_libraries => DependentLibrariesAttr {
        parameters { libs: ListOf<BytesAttr> = &[] }
        format: "`<` ($libs^)? `>`"
    }
    /// Says that an argument is memory that a workgroup shares.
    attribute "mlir.workgroup_attribution" => WorkgroupAttributionAttr {
        parameters { num_elements: APIntAttr, element_type: TypeAttr }
        format: "`<` $num_elements `,` $element_type `>`"
    }
    /// One flag of a module.
    attribute "mlir.module_flag" => ModuleFlagAttr {
        parameters { behavior: ModFlagBehavior, key: BytesAttr, value: AnyAttr }
        format: "`<` $behavior `,` $key `,` $value `>`"
        verify: verify_module_flag
    }
}

fn parse_range(p: &mut Parser<'_>, _: Option<Type>) -> Result<ConstantRangeAttr> {
    let cx = p.context();
    p.expect("<")?;
    let ty = p.parse_type_of("builtin.integer", |ty, cx| ty.is_integer(cx))?;
    let width = ty.bit_width(cx).unwrap_or(0);
    let mut bound = || {
        p.expect(",")?;
        let value = p.parse_optional_ap_int()?.ok_or_else(|| p.error("expected integer value"))?;
        Attribute::ap_int(cx, Type::integer(cx, width), &value.sext_or_trunc(width))
    };
    let (lower, upper) = (bound()?, bound()?);
    p.expect(">")?;
    ConstantRangeAttr::get(cx, lower, upper)
}

fn print_range(p: &mut Printer<'_>, range: ConstantRangeAttr) {
    let cx = p.context();
    if let (Some(lower), Some(upper)) = (range.lower(cx).as_ap_int(cx), range.upper(cx).as_ap_int(cx)) {
        p.print(("<i", lower.width(), ", ")).ap_int(lower, true).text(", ").ap_int(upper, true).text(">");
    }
}

fn verify_range(cx: &Context, lower: Attribute, upper: Attribute) -> Result<()> {
    let [lower, upper] = [lower, upper].map(|bound| bound.as_ap_int(cx).map_or(0, |bound| bound.width()));
    let fault = || format!("expected lower and upper to have matching bitwidths but got {lower} vs. {upper}");
    if lower == upper { Ok(()) } else { Err(Error::new(fault())) }
}

fn verify_features(cx: &Context, features: &[Attribute]) -> Result<()> {
    features.iter().try_for_each(|feature| match feature.as_bytes(cx).unwrap_or_default() {
        [] => Err(Error::new("target features can not be null or empty")),
        [b'+' | b'-', name @ ..] if name.contains(&b',') => Err(Error::new("target features can not contain ','")),
        [b'+' | b'-', ..] => Ok(()),
        _ => Err(Error::new("target features must start with '+' or '-'")),
    })
}

fn verify_module_flag(cx: &Context, _: ModFlagBehavior, key: &[u8], value: Attribute) -> Result<()> {
    Err(Error::new(match key {
        b"CG Profile" if ArrayOf::<CGProfileEntryAttr>::admits(cx, value) => return Ok(()),
        b"CG Profile" => "'CG Profile' key expects an array of '#llvm.cgprofile_entry'".into(),
        b"ProfileSummary" if value.is::<ProfileSummaryAttr>(cx) => return Ok(()),
        b"ProfileSummary" => "'ProfileSummary' key expects a '#llvm.profile_summary' attribute".into(),
        _ if value.as_ap_int(cx).is_some() || value.as_bytes(cx).is_some() => return Ok(()),
        _ => {
            let key = Attribute::from(Identifier::new(cx, key));
            message!(cx, "only integer and string values are currently supported for unknown key '{}'", key)
        }
    }))
}
