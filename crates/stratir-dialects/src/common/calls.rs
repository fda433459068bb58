//! The signatures of functions that have a builtin function type, and the check of calls against them.

use stratir_core::define::KnownAttribute;
use stratir_core::{Context, Op, Result, Type, ensure_op, message};

/// The function's type, which is read with care, since the function need not have been verified.
pub(crate) fn function_type(cx: &Context, function: Op) -> Option<Type> {
    function.known_attribute(cx, KnownAttribute::FunctionType)?.as_type(cx)
}

/// The types of its arguments and of its results.
pub(crate) fn signature(cx: &Context, function: Op) -> (&[Type], &[Type]) {
    function_type(cx, function).and_then(|ty| ty.as_function(cx)).unwrap_or_default()
}

/// Checks that the operands and results of `call` are those of `function`.
pub(crate) fn verify_call(cx: &Context, call: Op, function: Op) -> Result<()> {
    let (inputs, results) = signature(cx, function);
    ensure_op!(cx, call, inputs.len() == call.operand_count(cx), "incorrect number of operands for callee");
    for (index, (given, wanted)) in call.operand_types(cx).zip(inputs).enumerate() {
        ensure_op!(
            cx,
            call,
            given == *wanted,
            "operand type mismatch: expected operand type {}, but provided {} for operand number {index}",
            wanted,
            given
        );
    }
    ensure_op!(cx, call, results.len() == call.result_count(cx), "incorrect number of results for callee");
    let Some(index) = call.result_types(cx).zip(results).position(|(given, wanted)| given != *wanted) else {
        return Ok(());
    };
    Err(call
        .op_error(cx, format!("result type mismatch at index {index}"))
        .with_note(cx, None, message!(cx, "      op result types: {}", call.result_types(cx).collect::<Vec<_>>()))
        .with_note(cx, None, message!(cx, "function result types: {}", results)))
}

/// Implements the interfaces of a function that has a `body`, and of the op that calls it by its `callee`.
macro_rules! function_and_call {
    ($function:ty, $call:ty) => {
        const _: () = {
            use std::borrow::Cow;

            use stratir_core::define::TypedOp;
            use stratir_core::interfaces::{Call, Callee, FunctionLike, Symbol};
            use stratir_core::{Attribute, Context, Operands, Type};
            use $crate::common::calls::signature;

            impl Symbol for $function {
                fn is_declaration(&self, cx: &Context) -> bool {
                    self.body(cx).is_empty(cx)
                }
            }

            impl FunctionLike for $function {
                fn input_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]> {
                    signature(cx, self.op()).0.into()
                }

                fn output_types<'c>(&self, cx: &'c Context) -> Cow<'c, [Type]> {
                    signature(cx, self.op()).1.into()
                }
            }

            impl Call for $call {
                fn called(&self, cx: &Context) -> Callee {
                    Callee::Symbol(Attribute::flat_symbol_ref(cx, self.callee(cx)))
                }

                fn call_arguments<'c>(&self, cx: &'c Context) -> Operands<'c> {
                    self.operands(cx)
                }
            }
        };
    };
}
pub(crate) use function_and_call;
