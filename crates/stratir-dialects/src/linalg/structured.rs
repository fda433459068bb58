//! The loop nest that every structured op stands for.
//!
//! The ops in a body are verified before the nest is, so these queries take any operands: what cannot be worked out is
//! empty, and the verifier then says why.

use smallvec::{SmallVec, smallvec};
use stratir_core::define::{AttrConstraint, TypedOp};
use stratir_core::{
    AffineMap, Attribute, Block, BlockPosition, Context, InsertionPoint, Ir, Location, OpName, Operands, Region,
    Result, Type, Value,
};

use super::named::{Access, Body, BodyBuilder, Named, Steps, UNIT_STEPS};
use super::*;

/// MLIR caches the maps of some named ops in this attribute, which the generic form shows. It is written for that
/// form's sake and checked, but no rewrite trusts it: it may be stale.
pub(super) const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

impl StructuredOp {
    /// The operands that are only read.
    pub fn input_operands(self, cx: &Context) -> Operands<'_> {
        self.operand_group(cx, 0)
    }

    /// The tensors that the results start as, or the buffers that are written.
    pub fn init_operands(self, cx: &Context) -> Operands<'_> {
        self.operand_group(cx, 1)
    }

    /// The block that runs in each iteration, with an argument for each operand.
    pub fn body(self, cx: &Context) -> Option<Block> {
        self.regions(cx).next()?.single_block(cx)
    }

    /// For each operand, the map from the loops to the element that an iteration uses.
    pub fn maps(self, cx: &Context) -> Vec<AffineMap> {
        let op = self.op();
        if let Some(maps) = self.given_maps(cx) {
            return maps_in(cx, maps);
        }
        if let Some(Access::Fixed(subscripts)) = self.access(cx) {
            return subscripts.maps(cx, self.steps(cx, "strides"), self.steps(cx, "dilations"));
        }
        let loops = self.rank_of_nest(cx);
        let identity = AffineMap::identity(cx, loops);
        let without = |dimensions: &[i64]| {
            let is_dropped = marks(dimensions, loops);
            identity.filter_results(cx, |position, _| !is_dropped[position])
        };
        if let Some(transpose) = op.cast::<TransposeOp>(cx) {
            let positions = inverse_of(transpose.permutation(cx));
            let input = positions.and_then(|positions| AffineMap::permutation(cx, &positions).ok());
            input.into_iter().chain([identity]).collect()
        } else if let Some(broadcast) = op.cast::<BroadcastOp>(cx) {
            vec![without(broadcast.dimensions(cx)), identity]
        } else if let Some(reduce) = op.cast::<ReduceOp>(cx) {
            let (count, reduced) = (self.input_operands(cx).len(), without(reduce.dimensions(cx)));
            (0..op.operand_count(cx)).map(|number| if number < count { identity } else { reduced }).collect()
        } else if op.is::<MapOp>(cx) {
            vec![identity; op.operand_count(cx)]
        } else if op.is::<ElementwiseOp>(cx) {
            Vec::new()
        } else {
            let map = |ty| if shape_of(cx, ty).is_empty() { identity.major_sub_map(cx, 0) } else { identity };
            op.operand_types(cx).map(map).collect()
        }
    }

    /// The kind of each loop, from the outermost to the innermost.
    pub fn loops(self, cx: &Context) -> Vec<IteratorType> {
        let kind = |is_reduction| if is_reduction { IteratorType::Reduction } else { IteratorType::Parallel };
        if let Some(generic) = self.cast::<GenericOp>(cx) {
            generic.iterator_types(cx).iter().filter_map(|&kind| IteratorType::get(cx, kind)).collect()
        } else if let Some(Access::Fixed(subscripts)) = self.access(cx) {
            subscripts.iterator_types()
        } else if let Some(reduce) = self.cast::<ReduceOp>(cx) {
            marks(reduce.dimensions(cx), self.rank_of_nest(cx)).into_iter().map(kind).collect()
        } else if self.is::<ContractOp>(cx) {
            let output = self.maps(cx).pop();
            output.map_or(Vec::new(), |output| AffineMap::unused_dims(cx, &[output]).into_iter().map(kind).collect())
        } else {
            vec![IteratorType::Parallel; self.rank_of_nest(cx)]
        }
    }

    /// Gives an op that was built with an empty region the body that its name implies, and its default maps.
    ///
    /// Fails for `generic`, `map` and `reduce`, whose bodies are their author's to write.
    pub fn build_implied_body(self, ir: &mut Ir<'_>) -> Result<()> {
        let (cx, op) = (ir.context(), self.op());
        let (operands, region) = (op.operands(cx).to_vec(), op.regions(cx).next().filter(|region| region.is_empty(cx)));
        let region = region.ok_or_else(|| op.op_error(cx, "has a body already"))?;
        if op.is::<TransposeOp>(cx) || op.is::<BroadcastOp>(cx) {
            return build_forwarding_body(ir, region, &operands, op.location(cx));
        }
        let body = implied_body(cx, op.name(cx), op.attribute(cx, "kind"));
        let body = body.ok_or_else(|| op.op_error(cx, "does not imply a body"))?;
        let is_unsigned = casts_unsigned(cx, op.name(cx), op.attribute(cx, "cast"));
        BodyBuilder::new(ir, is_unsigned)
            .fill(region, body, &operands)
            .map_err(|error| error.or_at(cx, op.location(cx)))?;
        if op.attribute(cx, "indexing_maps").is_none() && (op.is::<RemappableOp>(cx) || op.is::<ElementwiseOp>(cx)) {
            ir.set_attribute(op, "indexing_maps", default_maps(cx, op.name(cx), &operands))?;
        }
        Ok(())
    }

    /// The op's own `indexing_maps`, as opposed to a discardable attribute of that name.
    fn given_maps(self, cx: &Context) -> Option<&[Attribute]> {
        self.attribute(cx, "indexing_maps").filter(|_| has_property(cx, self.name(cx), "indexing_maps"))?.as_array(cx)
    }

    fn access(self, cx: &Context) -> Option<Access> {
        Named::of(cx, self.name(cx)).map(|named| named.access)
    }

    fn steps(self, cx: &Context, name: &str) -> Steps {
        steps_of(cx, self.attribute(cx, name).filter(|_| has_property(cx, self.name(cx), name)))
    }

    /// The number of loops of an op that has one for each dimension of its largest operand.
    fn rank_of_nest(self, cx: &Context) -> usize {
        let operands = if self.is::<ReduceOp>(cx) { self.input_operands(cx) } else { self.init_operands(cx) };
        operands.get(0).map_or(0, |operand| shape_of(cx, operand.ty(cx)).len())
    }

    /// Whether the body uses the element of an operand.
    pub(super) fn reads_operand(self, cx: &Context, number: usize) -> bool {
        let argument = self.body(cx).and_then(|body| body.arguments(cx).nth(number));
        argument.is_none_or(|argument| argument.is_used(cx))
    }
}

/// For each loop, the first operand and dimension whose subscript is that loop alone, and which so gives its size.
pub(super) fn loop_sources(cx: &Context, maps: &[AffineMap]) -> Option<SmallVec<[(usize, usize); 8]>> {
    const NONE: (usize, usize) = (usize::MAX, 0);
    let mut all: SmallVec<[_; 8]> = smallvec![NONE; maps.first().map_or(0, |map| map.dim_count(cx))];
    let sources = &mut all[..];
    for (operand, map) in maps.iter().enumerate() {
        for (dimension, subscript) in map.results(cx).iter().enumerate() {
            if let Some(source) = subscript.as_dim(cx).and_then(|position| sources.get_mut(position)) {
                *source = (operand, dimension).min(*source);
            }
        }
    }
    (!sources.contains(&NONE)).then_some(all)
}

/// The shape that the loops walk. A vector is one element.
pub(super) fn shape_of(cx: &Context, ty: Type) -> &[i64] {
    if ty.is_vector(cx) { &[] } else { ty.shape(cx).unwrap_or_default() }
}

/// The type that a body sees of an operand.
pub(super) fn scalar_type(cx: &Context, ty: Type) -> Type {
    if ty.is_ranked_tensor(cx) || ty.is_ranked_memref(cx) { ty.element_type(cx) } else { ty }
}

/// For each of `count` positions, whether it is listed.
pub(super) fn marks(positions: &[i64], count: usize) -> Vec<bool> {
    let mut is_listed = vec![false; count];
    for &position in positions {
        if let Some(mark) = usize::try_from(position).ok().and_then(|position| is_listed.get_mut(position)) {
            *mark = true;
        }
    }
    is_listed
}

/// The inverse of a permutation, if that is what it is.
pub(super) fn inverse_of(permutation: &[i64]) -> Option<Vec<usize>> {
    let mut inverse = vec![None; permutation.len()];
    for (position, &source) in permutation.iter().enumerate() {
        *inverse.get_mut(usize::try_from(source).ok()?)? = Some(position);
    }
    inverse.into_iter().collect()
}

pub(super) fn steps_of(cx: &Context, attribute: Option<Attribute>) -> Steps {
    let mut steps = UNIT_STEPS;
    let given = attribute.and_then(|attribute| attribute.as_dense_elements(cx));
    for (step, given) in steps.iter_mut().zip(given.and_then(|given| given.ints()).into_iter().flatten()) {
        *step = given.to_i64().unwrap_or(1);
    }
    steps
}

pub(super) fn maps_attribute(cx: &Context, maps: &[AffineMap]) -> Attribute {
    Attribute::array(cx, &maps.iter().map(|&map| map.into()).collect::<SmallVec<[_; 4]>>())
}

/// Those of the attributes that are affine maps.
pub(super) fn maps_in(cx: &Context, attributes: &[Attribute]) -> Vec<AffineMap> {
    let mut maps = Vec::with_capacity(attributes.len());
    maps.extend(attributes.iter().filter_map(|map| map.as_affine_map(cx)));
    maps
}

/// The maps of a matmul or an `elementwise` that gives none, as an array.
pub(super) fn default_maps(cx: &Context, name: OpName, operands: &[Value]) -> Attribute {
    match Named::of(cx, name).map(|named| named.access) {
        Some(Access::Fixed(subscripts)) => subscripts.maps_attribute(cx, UNIT_STEPS, UNIT_STEPS),
        _ => {
            let rank = operands.last().and_then(|init| init.ty(cx).rank(cx));
            maps_attribute(cx, &vec![AffineMap::identity(cx, rank.unwrap_or(0)); operands.len()])
        }
    }
}

pub(super) fn implied_body(cx: &Context, name: OpName, kind: Option<Attribute>) -> Option<Body> {
    let of_kind = || Some(Body::Apply(ElementwiseKind::get(cx, kind?)?));
    Named::of(cx, name).map(|named| named.body).or_else(of_kind)
}

/// Whether an attribute means something to ops with this name. Any other is carried along and ignored.
pub(super) fn has_property(cx: &Context, name: OpName, property: &str) -> bool {
    name.def(cx).is_some_and(|def| def.properties().iter().any(|slot| slot.name() == property))
}

pub(super) fn casts_unsigned(cx: &Context, name: OpName, cast: Option<Attribute>) -> bool {
    cast.and_then(|cast| TypeFn::get(cx, cast)) == Some(TypeFn::CastUnsigned) && has_property(cx, name, "cast")
}

/// Fills the region of a `transpose` or a `broadcast`, which yields the element of the input.
pub(super) fn build_forwarding_body(
    ir: &mut Ir<'_>,
    region: Region,
    operands: &[Value],
    location: Location,
) -> Result<()> {
    let cx = ir.context();
    let arguments = operands.iter().map(|operand| (scalar_type(cx, operand.ty(cx)), operand.location(cx)));
    let block = ir.create_block(BlockPosition::End(region), arguments)?;
    let element: Vec<_> = block.arguments(cx).take(1).collect();
    ir.at(InsertionPoint::End(block), |ir| YieldOp::create(ir, location, &element)).map(drop)
}
