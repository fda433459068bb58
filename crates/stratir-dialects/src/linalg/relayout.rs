//! The shapes on either side of `pack` and `unpack`.

use stratir_core::define::FoldResult;
use stratir_core::{Context, DYNAMIC, Ir, Operands, Result, Type, Value};
use stratir_passes::mending::Mendable;

use super::{PackOp, RelayoutOp};
use crate::common::mixed;
use crate::common::shapes::{are_shapes_compatible, shape_of};
use crate::common::undefined::replace_undefined_with_one;

impl RelayoutOp {
    /// The types of the plain side and of the tiled side.
    pub(super) fn plain_and_packed(self, cx: &Context) -> (Type, Type) {
        let (source, dest) = (self.source(cx).ty(cx), self.dest(cx).ty(cx));
        if self.is::<PackOp>(cx) { (source, dest) } else { (dest, source) }
    }

    pub(super) fn padding(self, cx: &Context) -> Option<Value> {
        self.cast::<PackOp>(cx)?.padding_value(cx)
    }

    pub(super) fn dynamic_tiles(self, cx: &Context) -> Operands<'_> {
        self.operand_group(cx, self.tiles_group(cx))
    }

    pub(super) fn tiles_group(self, cx: &Context) -> usize {
        if self.is::<PackOp>(cx) { 3 } else { 2 }
    }

    pub(super) fn tiles(self, cx: &Context) -> Vec<FoldResult> {
        mixed::join(cx, self.static_inner_tiles(cx), self.dynamic_tiles(cx))
    }

    /// For each outer dimension of the tiled side, the dimension of the plain side that it walks.
    pub(super) fn outer_order(self, cx: &Context) -> Vec<usize> {
        match self.outer_dims_perm(cx) {
            [] => (0..self.plain_and_packed(cx).0.rank(cx).unwrap_or(0)).collect(),
            order => order.iter().map(|&dimension| dimension as usize).collect(),
        }
    }

    /// For each dimension of the plain side, which tile splits it.
    pub(super) fn tile_of_dimension(self, cx: &Context) -> Vec<Option<usize>> {
        let mut tiles = vec![None; self.plain_and_packed(cx).0.rank(cx).unwrap_or(0)];
        for (tile, &dimension) in self.inner_dims_pos(cx).iter().enumerate() {
            tiles[dimension as usize] = Some(tile);
        }
        tiles
    }

    /// The smallest tiled shape that holds `plain`, given the static size of each tile.
    pub(super) fn packed_shape(self, cx: &Context, plain: &[i64], tiles: &[i64]) -> Vec<i64> {
        let tile_of = self.tile_of_dimension(cx);
        let outer = |dimension: usize| match (plain[dimension], tile_of[dimension].map(|tile| tiles[tile])) {
            (size, None) => size,
            (DYNAMIC, _) | (_, Some(DYNAMIC | 0)) => DYNAMIC,
            (size, Some(tile)) => size / tile + i64::from(tile > 0 && size % tile != 0),
        };
        self.outer_order(cx).into_iter().map(outer).chain(tiles.iter().copied()).collect()
    }

    /// Whether the static sizes show that some tile is not filled.
    pub(super) fn has_partial_tiles(self, cx: &Context) -> bool {
        let (plain, packed) = self.plain_and_packed(cx);
        self.leaves_partial_tiles(cx, shape_of(cx, plain), shape_of(cx, packed), &self.tiles(cx))
    }

    /// Whether a valid op would still be so with these shapes and tiles.
    pub(super) fn admits_shapes(self, cx: &Context, plain: &[i64], packed: &[i64], tiles: &[FoldResult]) -> bool {
        let needs_full_tiles = self.is::<PackOp>(cx) && self.padding(cx).is_none();
        are_shapes_compatible(&self.packed_shape(cx, plain, &mixed::split(cx, tiles).0), packed)
            && !(needs_full_tiles && self.leaves_partial_tiles(cx, plain, packed, tiles))
    }

    fn leaves_partial_tiles(self, cx: &Context, plain: &[i64], packed: &[i64], tiles: &[FoldResult]) -> bool {
        let tile_of = self.tile_of_dimension(cx);
        self.outer_order(cx).into_iter().zip(packed).any(|(dimension, &tile_count)| {
            let Some(tile) = tile_of[dimension] else { return false };
            let divisor = tiles[tile].as_constant_i64(cx).unwrap_or(tile_count);
            plain[dimension] != DYNAMIC
                && divisor != DYNAMIC
                && plain[dimension].checked_rem(divisor).is_some_and(|rest| rest != 0)
        })
    }

    /// Whether each tile is a constant, and its dimension in the tiled type is static.
    pub(super) fn has_static_tiling(self, cx: &Context) -> bool {
        let packed = self.plain_and_packed(cx).1.shape(cx).unwrap_or_default();
        let tiles = self.tiles(cx);
        tiles
            .iter()
            .rev()
            .zip(packed.iter().rev())
            .all(|(tile, &size)| size != DYNAMIC && tile.as_constant_i64(cx).is_some())
    }
}

impl Mendable for RelayoutOp {
    fn mend(&self, ir: &mut Ir<'_>) -> Result<bool> {
        let cx = ir.context();
        let needs_full_tiles = self.is::<PackOp>(cx) && self.padding(cx).is_none();
        let plain = shape_of(cx, self.plain_and_packed(cx).0);
        // The size that each tile operand cuts up.
        let sizes: Vec<i64> = (self.inner_dims_pos(cx).iter().zip(self.static_inner_tiles(cx)))
            .filter(|&(_, &tile)| tile == DYNAMIC)
            .map(|(&dimension, _)| plain[dimension as usize])
            .collect();
        let is_partial = |size: i64, tile: i64| size != DYNAMIC && size.checked_rem(tile).is_some_and(|rest| rest != 0);
        replace_undefined_with_one(ir, *self, "tile", self.dynamic_tiles(cx), |position, tile| {
            tile == 0 || needs_full_tiles && is_partial(sizes[position], tile)
        })
    }
}
