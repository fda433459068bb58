//! Calls and declarations of intrinsics.

mod table;

use stratir_dialects::llvm::{FPExceptionBehavior, RoundingMode};

use self::table::Intrinsic;
use crate::attributes::{Attributes, alignment};
use crate::body::Body;
use crate::calls::{Argument, Call, Operand, return_type};
use crate::constants::Constant;
use crate::functions::write_summary;
use crate::prelude::*;
use crate::types::{in_space, mangle};

/// The intrinsics that are called, in the order of their first calls.
#[derive(Default)]
pub(crate) struct Declarations {
    places: HashMap<String, usize>,
    all: Vec<Declaration>,
}

struct Declaration {
    /// What follows `declare`. There is none if the calls disagree, and LLVM's reader then declares each overload.
    signature: Option<String>,
    attributes: &'static str,
}

impl Writer<'_> {
    pub(crate) fn write_intrinsic_declarations(&mut self, out: &mut String) {
        for Declaration { signature, attributes } in &self.intrinsics.all {
            let Some(signature) = signature else { continue };
            write_summary(out, attributes);
            put!(
                out,
                "declare {signature}{}{}\n",
                in_space(self.layout.program_space),
                self.groups.of_global(attributes)
            );
        }
    }

    /// Declares an intrinsic, unless the module does, and gives its name as an operand.
    fn declare(&mut self, own_name: &str, signature: FuncType, intrinsic: Option<&Intrinsic>) -> Result<String> {
        let (cx, callee) = (self.cx, name('@', own_name.as_bytes())?);
        let place = self.intrinsics.places.get(own_name).copied();
        if self.symbols.contains_key(own_name.as_bytes()) || place.is_some() && intrinsic.is_some() {
            return Ok(callee);
        }
        let element = self.ty(signature.return_type(cx).element_type(cx))?;
        let result = intrinsic.map_or("", |intrinsic| intrinsic.result).replace("{}", &element);
        let mut text = format!("{}{} {callee}(", Word(&result), self.ty(signature.return_type(cx))?);
        for (index, ty) in signature.inputs(cx).enumerate() {
            let attributes = intrinsic.and_then(|it| it.parameters.split(',').nth(index)).unwrap_or_default().trim();
            put!(text, "{}{}{}{attributes}", comma(index), self.ty(ty)?, when(!attributes.is_empty(), " "));
        }
        put!(text, "{})", when(signature.is_variadic(cx), &format!("{}...", comma(signature.inputs(cx).len()))));
        match place {
            Some(place) => _ = self.intrinsics.all[place].signature.take_if(|first| *first != text),
            None => {
                self.intrinsics.places.insert(own_name.into(), self.intrinsics.all.len());
                let attributes = intrinsic.map_or("", |intrinsic| intrinsic.attributes);
                self.intrinsics.all.push(Declaration { signature: Some(text), attributes });
            }
        }
        Ok(callee)
    }
}

/// The name of the overload that takes and gives the types of `signature`.
fn overload_name(cx: &Context, name: &str, intrinsic: &Intrinsic, signature: FuncType) -> Result<String> {
    let (mut text, result) = (format!("llvm.{name}"), signature.return_type(cx));
    for overload in intrinsic.overloads.split_whitespace() {
        let ty = match overload.strip_prefix('r').map(str::parse) {
            Some(Ok(field)) => result.cast::<StructType>(cx).and_then(|record| record.field(cx, field)),
            Some(Err(_)) => signature.output(cx),
            None => overload.parse().ok().and_then(|index| signature.inputs(cx).nth(index)),
        };
        let ty = ty.ok_or_else(|| {
            Error::new(message!(cx, "the signature {} does not match any overload of \"llvm.{name}\"", *signature))
        })?;
        text.push('.');
        mangle(cx, &mut text, ty)?;
    }
    Ok(text)
}

impl Body<'_, '_> {
    /// Writes `llvm.intr.` and `name`.
    pub(crate) fn write_intrinsic_op(&mut self, op: Op, name: &str) -> Result<()> {
        let cx = self.cx;
        let name = match name {
            "vastart" => "va_start",
            "vaend" => "va_end",
            "vacopy" => "va_copy",
            _ => name,
        };
        let intrinsic = table::find(name).ok_or_else(|| untranslatable(cx, op))?;
        let operands = if name == "assume" { op.operand_group(cx, 0) } else { op.operands(cx) };
        let mut given = self.arguments(op, operands)?.into_iter();
        let mut arguments = Vec::new();
        for source in intrinsic.arguments.split_whitespace() {
            match source {
                "_" => arguments.extend(given.next()),
                "aligned" => {
                    let mut pointer = given.next().ok_or_else(|| untranslatable(cx, op))?;
                    let bytes = match op.number(cx, "alignment") {
                        Some(bytes) => bytes.max(1),
                        None => {
                            let matrix = op.result_types(cx).chain(op.operand_types(cx)).next();
                            let element = matrix.ok_or_else(|| untranslatable(cx, op))?.element_type(cx);
                            self.writer.layout.sized(cx, element)?.alignment
                        }
                    };
                    pointer.attributes.add_number("align", alignment(bytes)?)?;
                    arguments.push(pointer);
                }
                "_or_poison" => arguments.push(match given.next() {
                    Some(argument) => argument,
                    None => self.constant_argument(&Constant::poison(return_type(cx, op)))?,
                }),
                field => arguments.push(self.attribute_argument(op, field)?),
            }
        }
        arguments.extend(given);
        self.write_intrinsic(op, name, Some(intrinsic), arguments)
    }

    fn constant_argument(&mut self, constant: &Constant) -> Result<Argument> {
        let mut text = String::new();
        self.writer.write_constant(&mut text, constant)?;
        Ok(Argument { ty: constant.ty, operand: Operand::Text(text), attributes: Attributes::default() })
    }

    /// The argument that an op has as its attribute `field`.
    fn attribute_argument(&mut self, op: Op, field: &str) -> Result<Argument> {
        let cx = self.cx;
        let value = op.required(cx, field)?;
        let metadata = match field {
            "scope" => self.writer.scope_list(&[value])?.to_string(),
            "roundingmode" => format!("!\"round.{}\"", RoundingMode::get(cx, value).map_or("", RoundingMode::keyword)),
            "fpExceptionBehavior" => {
                format!(
                    "!\"fpexcept.{}\"",
                    FPExceptionBehavior::get(cx, value).map_or("", FPExceptionBehavior::keyword)
                )
            }
            _ => {
                let ty = value.ty(cx).ok_or_else(|| untranslatable(cx, op))?;
                let constant = self.writer.attribute_constant(value, ty)?;
                return self.constant_argument(&constant);
            }
        };
        let ty = llvm::MetadataType::get(cx).into();
        Ok(Argument { ty, operand: Operand::Text(metadata), attributes: Attributes::default() })
    }

    /// Writes `llvm.call_intrinsic`. LLVM's reader completes the name of an overloaded intrinsic that the table lacks.
    pub(crate) fn write_named_intrinsic(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let full = op.field(cx, "intrin").and_then(|name| name.as_str(cx));
        let name = full.and_then(|name| name.strip_prefix("llvm."));
        let name = name.ok_or_else(|| Error::new("could not find LLVM intrinsic: its name is not UTF-8"))?;
        let arguments = self.arguments(op, op.operand_group(cx, 0))?;
        self.write_intrinsic(op, name, table::find(name), arguments)
    }

    fn write_intrinsic(&mut self, op: Op, name: &str, row: Option<&Intrinsic>, arguments: Vec<Argument>) -> Result<()> {
        let cx = self.cx;
        let fixed = table::fixed_parameters(name);
        let inputs: Vec<_> = arguments.iter().map(|it| it.ty).take(fixed.unwrap_or(usize::MAX)).collect();
        let signature = FuncType::new(cx, &inputs, op.result_types(cx).next(), fixed.is_some())?;
        let own_name = row.map_or_else(|| Ok(format!("llvm.{name}")), |row| overload_name(cx, name, row, signature))?;
        let callee = self.writer.declare(&own_name, signature, row)?;
        let mut call = Call::new(callee, self.writer.layout.program_space, arguments);
        call.variadic = fixed.map(|_| *signature);
        if name.starts_with("experimental.constrained.") {
            call.attributes.add("strictfp", "");
        }
        self.write_call(op, call)
    }
}
