//! What the name of a named op implies: its loops, its indexing maps and its body.

mod body;
mod table;

use smallvec::SmallVec;
use stratir_core::memo::AttributeMemo;
use stratir_core::{AffineExpr, AffineMap, Attribute, Context, OpName};

pub(super) use self::body::{Body, BodyBuilder};
use super::IteratorType;
use super::structured::{maps_attribute, maps_in};

/// The meaning of a named op.
#[derive(Clone, Copy)]
pub(super) struct Named {
    pub(super) access: Access,
    pub(super) body: Body,
}

/// How a named op walks its operands.
#[derive(Clone, Copy)]
pub(super) enum Access {
    /// One parallel loop for each dimension of the init. Operands of rank 0 are the same in every iteration.
    Pointwise,
    /// The same loops whatever the operands are.
    Fixed(Subscripts),
    /// The op's attributes say.
    Given,
}

/// Loops and indexing maps, written much as for `einsum`.
///
/// A letter stands for a loop, and a loop that the last operand does not use is a reduction. A capital is the position
/// in a window: with a loop `W`, the subscript `w` of the first operand means `w * stride + W * dilation`.
#[derive(Clone, Copy)]
pub(super) struct Subscripts {
    /// From the outermost to the innermost.
    loops: &'static str,
    /// Those of each operand, separated by commas.
    operands: &'static str,
}

/// The strides or dilations of a window, by axis.
pub(super) type Steps = [i64; 3];

/// The steps of a window that has no attribute for them.
pub(super) const UNIT_STEPS: Steps = [1; 3];

impl Named {
    /// The meaning of ops with this name, unless they spell out their body or take it from an attribute.
    pub(super) fn of(cx: &Context, name: OpName) -> Option<Self> {
        table::row(name.as_str(cx).strip_prefix("linalg.")?)
    }
}

impl Subscripts {
    pub(super) fn iterator_types(self) -> Vec<IteratorType> {
        let output = self.operands.as_bytes().rsplit(|&byte| byte == b',').next().unwrap_or_default();
        let kind = |letter| if output.contains(&letter) { IteratorType::Parallel } else { IteratorType::Reduction };
        self.loops.bytes().map(kind).collect()
    }

    /// The indexing maps, as an array.
    pub(super) fn maps_attribute(self, cx: &Context, strides: Steps, dilations: Steps) -> Attribute {
        // The strings are constants, so their addresses stand for them.
        type Key = ([*const str; 2], Steps, Steps);
        thread_local!(static MAPS: AttributeMemo<Key> = const { AttributeMemo::new() });
        let key: Key = ([self.loops, self.operands], strides, dilations);
        MAPS.with(|memo| memo.get(cx, key, || maps_attribute(cx, &self.make_maps(cx, strides, dilations))))
    }

    pub(super) fn maps(self, cx: &Context, strides: Steps, dilations: Steps) -> Vec<AffineMap> {
        maps_in(cx, self.maps_attribute(cx, strides, dilations).as_array(cx).unwrap_or_default())
    }

    fn make_maps(self, cx: &Context, strides: Steps, dilations: Steps) -> Vec<AffineMap> {
        let dim = |letter: u8| {
            self.loops.bytes().position(|other| other == letter).map(|position| AffineExpr::dim(cx, position))
        };
        let windowed = |letter: u8| {
            let window = letter.to_ascii_uppercase();
            let axis = self.loops.bytes().filter(u8::is_ascii_uppercase).position(|other| other == window)?;
            Some(dim(letter)?.mul_constant(cx, strides[axis]).add(cx, dim(window)?.mul_constant(cx, dilations[axis])))
        };
        let mut results = SmallVec::<[AffineExpr; 8]>::new();
        let map = |(operand, letters): (usize, &[u8])| {
            let subscript = |letter| if operand == 0 { windowed(letter).or_else(|| dim(letter)) } else { dim(letter) };
            results.clear();
            letters.iter().copied().filter_map(subscript).for_each(|result| results.push(result));
            AffineMap::get(cx, self.loops.len(), 0, &results).ok()
        };
        self.operands.as_bytes().split(|&byte| byte == b',').enumerate().filter_map(map).collect()
    }
}
