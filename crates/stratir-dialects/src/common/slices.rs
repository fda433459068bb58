//! Ops that name a slice by offsets, sizes and strides: their verification, bounds and rank reduction.

use stratir_core::define::{FoldResult, Interface};
use stratir_core::{Context, DYNAMIC, Error, Op, Operands, Result, Type, Value, message};

use super::mixed::{fold_constants, join, split};
use super::shapes::{dynamic_count, shape_of};

/// One of the three lists of an op, as the op stores it.
#[derive(Clone)]
pub(crate) struct IndexList<'c> {
    /// An entry for each dimension; [`DYNAMIC`] stands for the next of `operands`.
    pub(crate) statics: &'c [i64],
    pub(crate) operands: Operands<'c>,
}

/// MLIR's `OffsetSizeAndStrideOpInterface`. Implement it with [`offset_size_and_stride!`].
pub(crate) trait OffsetSizeAndStride {
    /// The offsets, the sizes and the strides.
    fn index_lists<'c>(&self, cx: &'c Context) -> [IndexList<'c>; 3];

    /// How long each of the lists must be.
    fn list_lengths(&self, cx: &Context) -> [usize; 3];

    /// The three lists, with static entries as attributes.
    fn slice(&self, cx: &Context) -> Slice {
        let [offsets, sizes, strides] = self.index_lists(cx).map(|list| join(cx, list.statics, list.operands));
        Slice { offsets, sizes, strides }
    }

    /// Whether two ops have the same static entries and the same operands in their lists.
    fn has_same_slice(&self, cx: &Context, other: &dyn OffsetSizeAndStride) -> bool {
        let mut pairs = self.index_lists(cx).into_iter().zip(other.index_lists(cx));
        pairs.all(|(a, b)| a.statics == b.statics && a.operands.eq(b.operands))
    }
}

/// Implements [`OffsetSizeAndStride`] for a view whose parts are called `offsets`, `static_offsets` and so on:
/// `offset_size_and_stride!(SubViewOp, |op, cx| [rank; 3])`.
macro_rules! offset_size_and_stride {
    ($view:ty, |$op:ident, $cx:ident| $lengths:expr) => {
        impl $crate::common::slices::OffsetSizeAndStride for $view {
            fn index_lists<'c>(&self, cx: &'c stratir_core::Context) -> [$crate::common::slices::IndexList<'c>; 3] {
                use $crate::common::slices::IndexList;
                [
                    IndexList { statics: self.static_offsets(cx), operands: self.offsets(cx) },
                    IndexList { statics: self.static_sizes(cx), operands: self.sizes(cx) },
                    IndexList { statics: self.static_strides(cx), operands: self.strides(cx) },
                ]
            }

            fn list_lengths(&self, $cx: &stratir_core::Context) -> [usize; 3] {
                let $op = *self;
                $lengths
            }
        }
    };
}
pub(crate) use offset_size_and_stride;

impl Interface for dyn OffsetSizeAndStride {
    fn verify(cx: &Context, op: Op) -> Result<()> {
        let Some(view) = op.interface::<Self>(cx) else { return Ok(()) };
        verify_lists(view.index_lists(cx), view.list_lengths(cx)).map_err(|message| op.error(cx, message))
    }
}

fn verify_lists([offsets, sizes, strides]: [IndexList<'_>; 3], lengths: [usize; 3]) -> Result<(), String> {
    for (name, list) in [("sizes", &sizes), ("strides", &strides), ("offsets", &offsets)] {
        let (given, wanted) = (list.operands.len(), dynamic_count(list.statics));
        if given != wanted {
            return Err(format!(
                "expected the number of '{name}' to match the number of dynamic entries in 'static_{name}' \
                 ({given} vs {wanted})"
            ));
        }
    }
    let given = [offsets.statics.len(), sizes.statics.len(), strides.statics.len()];
    let has_linear_offset = given[0] == 1 && lengths[0] == 1;
    for (index, first, second) in [(0, "offsets", "sizes"), (1, "sizes", "strides")] {
        let (left, right) = (given[index], given[index + 1]);
        if left != right && !(index == 0 && has_linear_offset) {
            return Err(format!(
                "expected mixed {first} rank to match mixed {second} rank ({left} vs {right}) so the rank of the \
                 result type is well-formed."
            ));
        }
    }
    for ((name, given), wanted) in ["offset", "size", "stride"].into_iter().zip(given).zip(lengths) {
        if given != wanted {
            return Err(format!("expected {wanted} {name} values, got {given}"));
        }
    }
    for (name, list) in [("offsets", &offsets), ("sizes", &sizes)] {
        if let Some(negative) = list.statics.iter().find(|&&entry| entry < 0 && entry != DYNAMIC) {
            return Err(format!("expected {name} to be non-negative, but got {negative}"));
        }
    }
    Ok(())
}

/// The offsets, sizes and strides of a slice.
#[derive(Clone, Debug)]
pub(crate) struct Slice {
    pub(crate) offsets: Vec<FoldResult>,
    pub(crate) sizes: Vec<FoldResult>,
    pub(crate) strides: Vec<FoldResult>,
}

impl Slice {
    /// The static entries and the operands of the offsets, of the sizes and of the strides.
    pub(crate) fn split(&self, cx: &Context) -> [(Vec<i64>, Vec<Value>); 3] {
        [&self.offsets, &self.sizes, &self.strides].map(|list| split(cx, list))
    }

    /// Whether every offset is known to be 0.
    pub(crate) fn has_zero_offsets(&self, cx: &Context) -> bool {
        self.offsets.iter().all(|offset| offset.as_constant_i64(cx) == Some(0))
    }

    /// Whether every stride is known to be 1.
    pub(crate) fn has_unit_strides(&self, cx: &Context) -> bool {
        self.strides.iter().all(|stride| stride.as_constant_i64(cx) == Some(1))
    }

    /// Whether it is known to be the whole of a value of this shape.
    pub(crate) fn covers(&self, cx: &Context, shape: &[i64]) -> bool {
        let sizes = self.sizes.iter().map(|size| size.as_constant_i64(cx).filter(|&size| size != DYNAMIC));
        self.has_zero_offsets(cx) && self.has_unit_strides(cx) && sizes.eq(shape.iter().map(|&size| Some(size)))
    }

    /// Makes the constant operands of the first list that has any static, and tells whether there was one. Negative
    /// offsets and sizes stay operands, since they would not verify.
    ///
    /// Taking one list at a time, as MLIR does, decides which casts canonicalization leaves behind.
    pub(crate) fn fold_constants(&mut self, cx: &Context) -> bool {
        fold_constants(cx, &mut self.offsets, |offset| offset >= 0)
            || fold_constants(cx, &mut self.sizes, |size| size >= 0)
            || fold_constants(cx, &mut self.strides, |_| true)
    }

    /// Whether its static entries stay within a shape.
    pub(crate) fn is_in_bounds(&self, cx: &Context, shape: &[i64]) -> bool {
        let [offsets, sizes, strides] = self.split(cx).map(|(statics, _)| statics);
        check_bounds(shape, &offsets, &sizes, &strides).is_ok()
    }
}

/// Checks that the static entries of a slice stay within a shape. The error is the message for the verifier.
pub(crate) fn check_bounds(shape: &[i64], offsets: &[i64], sizes: &[i64], strides: &[i64]) -> Result<(), String> {
    let entries = offsets.iter().zip(sizes).zip(strides);
    for (dim, (&extent, ((&offset, &size), &stride))) in shape.iter().zip(entries).enumerate() {
        if extent == DYNAMIC || offset == DYNAMIC {
            continue;
        }
        if offset >= extent {
            return Err(format!("offset {dim} is out-of-bounds: {offset} >= {extent}"));
        }
        let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
        if size != DYNAMIC && stride != DYNAMIC && last >= i128::from(extent) {
            return Err(format!("slice along dimension {dim} runs out-of-bounds: {last} >= {extent}"));
        }
    }
    Ok(())
}

/// Verifies that the slice of an op stays within `shape`.
pub(crate) fn verify_in_bounds(cx: &Context, op: Op, lists: [IndexList<'_>; 3], shape: &[i64]) -> Result<()> {
    let [offsets, sizes, strides] = lists.map(|list| list.statics);
    check_bounds(shape, offsets, sizes, strides).map_err(|message| op.error(cx, message))
}

/// For each dimension of `full`, whether `reduced` leaves it out. `None` if dropping unit dimensions cannot make one
/// of the other. Where there is a choice, the later ones go.
pub(crate) fn rank_reduction_mask(full: &[i64], reduced: &[i64]) -> Option<Vec<bool>> {
    reduction_mask(full, reduced, |full, reduced| full == reduced)
}

/// [`rank_reduction_mask`], where a dynamic size on either side matches any size that is not a 1 of `full`.
pub(crate) fn loose_rank_reduction_mask(full: &[i64], reduced: &[i64]) -> Option<Vec<bool>> {
    reduction_mask(full, reduced, |full, reduced| {
        full == reduced || (full != 1 && (full == DYNAMIC || reduced == DYNAMIC))
    })
}

fn reduction_mask(full: &[i64], reduced: &[i64], matches: fn(i64, i64) -> bool) -> Option<Vec<bool>> {
    let mut kept = reduced.iter().peekable();
    let is_dropped = |&size: &i64| match kept.next_if(|&&next| matches(size, next)) {
        Some(_) => Some(false),
        None => (size == 1).then_some(true),
    };
    let mask = full.iter().map(is_dropped).collect::<Option<_>>()?;
    kept.peek().is_none().then_some(mask)
}

/// The entries that a mask does not drop.
pub(crate) fn without_dropped<T: Copy>(entries: &[T], dropped: &[bool]) -> Vec<T> {
    entries.iter().zip(dropped).filter(|(_, dropped)| !**dropped).map(|(&entry, _)| entry).collect()
}

/// Why a type is not a rank-reduced version of another.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum SliceMismatch {
    RankTooLarge,
    Size,
    ElementType,
}

/// Checks that `reduced` has the element type of `full`, and its shape but for some unit dimensions.
pub(crate) fn check_rank_reduced(cx: &Context, full: Type, reduced: Type) -> Result<(), SliceMismatch> {
    let (full_shape, reduced_shape) = (shape_of(cx, full), shape_of(cx, reduced));
    if reduced_shape.len() > full_shape.len() {
        Err(SliceMismatch::RankTooLarge)
    } else if full_shape != reduced_shape && rank_reduction_mask(full_shape, reduced_shape).is_none() {
        Err(SliceMismatch::Size)
    } else if full.element_type(cx) != reduced.element_type(cx) {
        Err(SliceMismatch::ElementType)
    } else {
        Ok(())
    }
}

impl SliceMismatch {
    /// The error of a tensor op whose slice should have had the type `expected`.
    #[cold]
    pub(crate) fn to_error(self, cx: &Context, op: Op, expected: Type) -> Error {
        let message = match self {
            Self::RankTooLarge => "expected rank to be smaller or equal to the other rank. ".to_owned(),
            Self::Size => message!(cx, "expected type to be {} or a rank-reduced version. (size mismatch) ", expected),
            Self::ElementType => message!(cx, "expected element type to be {}", expected.element_type(cx)),
        };
        op.error(cx, message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mask_gives_back_the_reduced_shape() {
        let shape = |code: u32, rank: u32| -> Vec<i64> {
            (0..rank).map(|dim| [1, 4, DYNAMIC][(code / 3u32.pow(dim) % 3) as usize]).collect()
        };
        for full in (0..81).map(|code| shape(code, 4)) {
            for choice in 0..16 {
                let dropped: Vec<bool> = (0..4).map(|dim| choice >> dim & 1 == 1).collect();
                let reduced = without_dropped(&full, &dropped);
                let only_units = full.iter().zip(&dropped).all(|(&size, &dropped)| size == 1 || !dropped);
                let found = rank_reduction_mask(&full, &reduced).map(|mask| without_dropped(&full, &mask));
                assert_eq!(found, only_units.then_some(reduced));
            }
        }
    }

    #[test]
    fn bounds_do_not_wrap() {
        assert!(check_bounds(&[8], &[1], &[4], &[2]).is_ok());
        assert!(check_bounds(&[8], &[0], &[5], &[1 << 62]).is_err());
    }
}
