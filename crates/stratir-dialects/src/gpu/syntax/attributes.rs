//! The syntax of the matrix type, and of the attributes that describe compiled code.
#![allow(non_upper_case_globals)]

use stratir_core::define::*;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{AffineMap, Attribute, Context, Result};

use crate::gpu::{CompilationTarget, KernelMetadataAttr, KernelTableAttr, MMAMatrixType};

pub(in crate::gpu) fn parse_matrix(p: &mut Parser<'_>) -> Result<MMAMatrixType> {
    p.expect("<")?;
    let (shape, element) = (p.parse_dimension_list(false, true)?, p.parse_type()?);
    p.expect(",")?;
    let role = p.parse_string()?;
    p.expect(">")?;
    MMAMatrixType::get(p.context(), &shape, element, &role)
}

pub(in crate::gpu) fn print_matrix(p: &mut Printer<'_>, ty: MMAMatrixType) {
    let cx = p.context();
    p.text("<").dimension_list(ty.shape(cx)).print(("x", ty.element(cx), ", ")).string(ty.operand(cx)).text(">");
}

pub(in crate::gpu) fn parse_kernel_table(p: &mut Parser<'_>) -> Result<KernelTableAttr> {
    let cx = p.context();
    p.expect("<")?;
    let mut kernels = p.collect_list(Delimiter::OptionalSquare, |p| p.parse_constrained::<KernelMetadataAttr>())?;
    p.expect(">")?;
    kernels.sort_by_key(|kernel| kernel.cast::<KernelMetadataAttr>(cx).map(|kernel| kernel.name(cx)));
    KernelTableAttr::get(cx, &kernels)
}

pub(in crate::gpu) fn print_kernel_table(p: &mut Printer<'_>, table: KernelTableAttr) {
    let kernels = table.kernels(p.context());
    let has_any = !kernels.is_empty();
    p.text("<").print_if(has_any, "[").list(kernels.iter().copied()).print_if(has_any, "]").text(">");
}

/// An affine map without `affine_map<...>` around it.
pub(in crate::gpu) enum BareMap {}

impl AttrConstraint for BareMap {
    type Value<'c> = AffineMap;
    const SUMMARY: &'static str = AffineMapAttr::SUMMARY;
    const SYNTAX: AttrSyntax = AttrSyntax::Custom(
        |p| Ok(Self::make(p.context(), p.parse_affine_map()?)),
        |p, attribute| {
            if let Some(map) = Self::get(p.context(), attribute) {
                p.affine_map(map);
            }
        },
    );

    fn get(cx: &Context, attribute: Attribute) -> Option<AffineMap> {
        AffineMapAttr::get(cx, attribute)
    }

    fn make(cx: &Context, map: AffineMap) -> Attribute {
        AffineMapAttr::make(cx, map)
    }
}

/// `bin = "code"`, or just the string for a fat binary.
pub(in crate::gpu) const Object: Directive = Directive::new(
    |p, arguments| {
        let (cx, position) = (p.context(), p.position());
        let mut format = CompilationTarget::Fatbin;
        if let Some(keyword) = p.parse_optional_keyword() {
            format = CompilationTarget::from_keyword(keyword)
                .ok_or_else(|| p.error_at(position, "expected keyword for GPU object format"))?;
            p.expect("=")?;
        }
        arguments.set_attribute(0, CompilationTarget::make(cx, format));
        arguments.set_attribute(1, Attribute::string(cx, &*p.parse_string()?));
        Ok(())
    },
    |p, arguments| {
        let cx = p.context();
        let format = arguments.attribute(0).and_then(|format| CompilationTarget::get(cx, format));
        if let Some(format) = format.filter(|&format| format != CompilationTarget::Fatbin) {
            p.constrained::<CompilationTarget>(format).text(" = ");
        }
        p.string(arguments.attribute(1).and_then(|code| code.as_bytes(cx)).unwrap_or_default());
    },
);
