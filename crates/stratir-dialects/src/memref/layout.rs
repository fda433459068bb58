//! The types that views have, worked out from the type of what they view.

use stratir_core::{Attribute, Context, DYNAMIC, HashMap, Type, TypeKind};

use crate::common::reassociation::{Group, collapsed_shape};
use crate::common::shapes::{add_sizes, shape_of};
use crate::common::slices::without_dropped;

/// A product of entries that may be dynamic. One that overflows is not known.
fn multiply(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.checked_mul(b).unwrap_or(DYNAMIC),
    }
}

fn memref_like(cx: &Context, like: Type, shape: &[i64], layout: Option<Attribute>) -> Option<Type> {
    let (element, memory_space) = (like.element_type(cx), like.memory_space(cx));
    Type::get(cx, TypeKind::MemRef { shape, element, layout, memory_space }).ok()
}

/// What a strided type says about where its elements are. Any entry may be [`DYNAMIC`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Strided {
    pub(super) offset: i64,
    pub(super) sizes: Vec<i64>,
    pub(super) strides: Vec<i64>,
}

impl Strided {
    pub(super) fn of(cx: &Context, ty: Type) -> Option<Self> {
        let (strides, offset) = ty.strides_and_offset(cx)?;
        Some(Self { offset, sizes: shape_of(cx, ty).to_vec(), strides })
    }

    /// The offset, the sizes and the strides in one sequence, as ops list them.
    pub(super) fn entries(&self) -> impl Iterator<Item = i64> {
        std::iter::once(self.offset).chain(self.sizes.iter().chain(&self.strides).copied())
    }

    /// The type with this as a `strided` layout, and the element type and memory space of `like`.
    pub(super) fn to_type(&self, cx: &Context, like: Type) -> Option<Type> {
        memref_like(cx, like, &self.sizes, Some(Attribute::strided_layout(cx, self.offset, &self.strides)))
    }

    pub(super) fn slice(&self, [offsets, sizes, steps]: [&[i64]; 3]) -> Self {
        let skipped = offsets.iter().zip(&self.strides).map(|(&offset, &stride)| multiply(offset, stride));
        let strides = steps.iter().zip(&self.strides).map(|(&step, &stride)| multiply(step, stride)).collect();
        Self { offset: skipped.fold(self.offset, add_sizes), sizes: sizes.to_vec(), strides }
    }

    pub(super) fn without(&self, dropped: &[bool]) -> Self {
        let [sizes, strides] = [&self.sizes, &self.strides].map(|entries| without_dropped(entries, dropped));
        Self { offset: self.offset, sizes, strides }
    }

    /// Which of its unit dimensions `reduced` leaves out. Where there is a choice, the strides that are left decide,
    /// and among equal strides the earlier dimensions go.
    pub(super) fn dropped_dims(&self, reduced: &Self) -> Option<Vec<bool>> {
        let wanted = self.sizes.len().checked_sub(reduced.sizes.len())?;
        let mut dropped: Vec<bool> = self.sizes.iter().map(|&size| size == 1 && wanted != 0).collect();
        let count = |dropped: &[bool]| dropped.iter().filter(|&&is_dropped| is_dropped).count();
        if count(&dropped) == wanted {
            return Some(dropped);
        }
        let mut surplus = HashMap::<i64, isize>::default();
        self.strides.iter().for_each(|&stride| *surplus.entry(stride).or_default() += 1);
        reduced.strides.iter().for_each(|&stride| *surplus.entry(stride).or_default() -= 1);
        for (is_dropped, stride) in dropped.iter_mut().zip(&self.strides).filter(|(is_unit, _)| **is_unit) {
            let left = surplus.get_mut(stride).filter(|left| **left >= 0)?;
            *is_dropped = *left > 0;
            *left -= isize::from(*is_dropped);
        }
        (count(&dropped) == wanted).then_some(dropped)
    }

    /// Whether a subview with this layout may give the offset and the strides of `reduced`.
    pub(super) fn reduces_to(&self, reduced: &Self) -> bool {
        self.offset == reduced.offset
            && self.dropped_dims(reduced).is_some_and(|dropped| self.without(&dropped).strides == reduced.strides)
    }

    pub(super) fn permute(&self, positions: &[usize]) -> Self {
        let [sizes, strides] = [&self.sizes, &self.strides].map(|all| positions.iter().map(|&at| all[at]).collect());
        Self { offset: self.offset, sizes, strides }
    }

    fn expand(&self, sizes: &[i64], groups: &[Group]) -> Self {
        let mut strides = vec![1; sizes.len()];
        for (group, &innermost) in groups.iter().zip(&self.strides) {
            group.clone().rev().fold(innermost, |stride, dim| {
                strides[dim] = stride;
                multiply(stride, sizes[dim])
            });
        }
        Self { offset: self.offset, sizes: sizes.to_vec(), strides }
    }

    /// `None` if a group is known to have gaps.
    fn collapse(&self, groups: &[Group]) -> Option<Self> {
        let strides = groups.iter().map(|group| self.stride_of_group(group)).collect::<Option<_>>()?;
        Some(Self { offset: self.offset, sizes: collapsed_shape(&self.sizes, groups), strides })
    }

    fn stride_of_group(&self, group: &Group) -> Option<i64> {
        let (sizes, strides) = (&self.sizes[group.clone()], &self.strides[group.clone()]);
        // A unit dimension never steps, so its stride says nothing. A dynamic size may turn out to be 1.
        let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
        let stride = if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { *strides.get(innermost)? };
        let mut span = stride;
        for outer in (0..sizes.len() - 1).rev() {
            span = multiply(span, sizes[outer + 1]);
            if sizes[outer] != 1 && span != DYNAMIC && ![DYNAMIC, span].contains(&strides[outer]) {
                return None;
            }
        }
        Some(stride)
    }
}

/// The type of an `expand_shape` of `source` to `sizes`.
pub(super) fn expanded_type(cx: &Context, source: Type, sizes: &[i64], groups: &[Group]) -> Option<Type> {
    if source.has_identity_layout(cx) {
        return memref_like(cx, source, sizes, None);
    }
    Strided::of(cx, source)?.expand(sizes, groups).to_type(cx, source)
}

/// The type of a `collapse_shape` of `source`, if it can be collapsed.
pub(super) fn collapsed_type(cx: &Context, source: Type, groups: &[Group]) -> Option<Type> {
    if source.has_identity_layout(cx) {
        return memref_like(cx, source, &collapsed_shape(shape_of(cx, source), groups), None);
    }
    Strided::of(cx, source)?.collapse(groups)?.to_type(cx, source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn collapsing_undoes_expanding() {
        let groups = [0..2, 2..4];
        for code in 0..81 {
            let sizes: Vec<i64> = (0..4).map(|dim| code / 3i64.pow(dim) % 3 + 1).collect();
            let source = Strided { offset: 7, sizes: collapsed_shape(&sizes, &groups), strides: vec![100, 3] };
            assert_eq!(source.expand(&sizes, &groups).collapse(&groups), Some(source));
        }
    }

    #[test]
    fn strides_tell_which_dimension_is_dropped() {
        let full = Strided { offset: 0, sizes: vec![1, 1, 4], strides: vec![64, 8, 1] };
        for dropped in [[true, false, false], [false, true, false], [true, true, false]] {
            assert_eq!(full.dropped_dims(&full.without(&dropped)), Some(dropped.to_vec()));
        }
    }

    #[test]
    fn an_offset_that_overflows_is_dynamic() {
        let source = Strided { offset: 1, sizes: vec![DYNAMIC], strides: vec![1 << 62] };
        assert_eq!(source.slice([&[4], &[1], &[1]]).offset, DYNAMIC);
    }
}
