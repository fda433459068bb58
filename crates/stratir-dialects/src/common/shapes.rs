//! The shapes of tensors and memrefs, and the `dim` and `cast` ops that both have.

use stratir_core::{Context, DYNAMIC, Op, Result, Type, Value, ensure_op};

/// The shape of a ranked value, and nothing for any other.
pub(crate) fn shape(cx: &Context, value: Value) -> &[i64] {
    shape_of(cx, value.ty(cx))
}

/// The shape of a ranked type, and nothing for any other.
pub(crate) fn shape_of(cx: &Context, ty: Type) -> &[i64] {
    ty.shape(cx).unwrap_or_default()
}

/// Whether two shapes have one rank, and agree wherever both are static.
pub(crate) fn are_shapes_compatible(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

/// The sum of two sizes. One that overflows is not known.
pub(crate) fn add_sizes(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.checked_add(b).unwrap_or(DYNAMIC) }
}

/// How many entries of a shape or a static list are dynamic.
pub(crate) fn dynamic_count(entries: &[i64]) -> usize {
    entries.iter().filter(|&&entry| entry == DYNAMIC).count()
}

/// Checks that an op has an operand for each dynamic size of the type that it makes.
pub(crate) fn verify_dynamic_sizes(cx: &Context, op: Op, ty: Type, given: usize) -> Result<()> {
    let wanted = dynamic_count(shape_of(cx, ty));
    ensure_op!(cx, op, given == wanted, "incorrect number of dynamic sizes, has {given}, expected {wanted}");
    Ok(())
}

/// Defines what tensors and memrefs both build on the `DimOp` that is in scope.
macro_rules! dim_op {
    () => {
        /// The size of a dimension of a value: an attribute if its type has it, and else [`create_or_fold_dim`].
        pub(crate) fn mixed_size(ir: &mut Ir<'_>, location: Location, source: Value, dim: usize) -> Result<FoldResult> {
            match shape(ir.context(), source).get(dim) {
                Some(&size) if size != stratir_core::DYNAMIC => Ok($crate::common::mixed::static_index(ir, size)),
                _ => Ok(create_or_fold_dim(ir, location, source, dim)?.into()),
            }
        }

        /// [`mixed_size`] for each dimension of a ranked value.
        pub(crate) fn mixed_sizes(ir: &mut Ir<'_>, location: Location, source: Value) -> Result<Vec<FoldResult>> {
            (0..shape(ir, source).len()).map(|dim| mixed_size(ir, location, source, dim)).collect()
        }

        /// A `dim` op, or what it folds to.
        pub(crate) fn create_or_fold_dim(
            ir: &mut Ir<'_>,
            location: Location,
            source: Value,
            dim: usize,
        ) -> Result<Value> {
            let index = $crate::arith::constant_index(ir, location, dim as i64)?;
            let size = DimOp::create(ir, location, source, index)?;
            ir.fold_created_value(size)
        }

        impl DimOp {
            /// The dimension that it asks for, if that is a constant within the rank of the source.
            pub(crate) fn constant_dim(self, cx: &Context) -> Option<usize> {
                let dim = usize::try_from(self.index(cx).as_constant_i64(cx)?).ok()?;
                (dim < shape(cx, self.source(cx)).len()).then_some(dim)
            }
        }

        impl stratir_core::interfaces::ConditionallySpeculatable for DimOp {
            fn speculatability(&self, cx: &Context) -> stratir_core::interfaces::Speculatability {
                self.constant_dim(cx).is_some().into()
            }
        }
    };
}
pub(crate) use dim_op;

/// Defines what tensors and memrefs both build on the `CastOp` that is in scope.
macro_rules! cast_op {
    () => {
        /// The source of the cast that gives `value`, if that cast can fold into its consumer.
        pub(crate) fn source_of_foldable_cast(cx: &Context, value: Value) -> Option<Value> {
            $crate::common::matchers::defined_by::<CastOp>(cx, value)
                .filter(|cast| cast.can_fold_into_consumer(cx))
                .map(|cast| cast.source(cx))
        }

        /// Makes a cast.
        pub(crate) fn create_cast(ir: &mut Ir<'_>, location: Location, ty: Type, source: Value) -> Result<Value> {
            Ok(CastOp::create(ir, location, ty, source)?.to_value(ir))
        }

        /// `source`, cast if it does not have the type already.
        pub(crate) fn cast_if_needed(ir: &mut Ir<'_>, location: Location, ty: Type, source: Value) -> Result<Value> {
            if source.ty(ir) == ty { Ok(source) } else { create_cast(ir, location, ty, source) }
        }

        /// Replaces an op with a value whose type may say more, or less, than that of its result.
        pub(super) fn replace_with_cast(
            ir: &mut Ir<'_>,
            op: impl stratir_core::define::TypedOp,
            value: Value,
        ) -> stratir_core::define::PatternResult {
            let (cx, op) = (ir.context(), op.op());
            let value = cast_if_needed(ir, op.location(cx), op.to_value(cx).ty(cx), value)?;
            Ok(ir.replace_op(op, &[value])?)
        }
    };
}
pub(crate) use cast_op;
