//! Seeded property tests of affine expressions, and examples for maps.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::{AffineExpr, AffineMap, Context};

/// An expression as it was written, before any simplification.
#[derive(Clone, Debug)]
enum Tree {
    Constant(i64),
    Dim(usize),
    Symbol(usize),
    Binary(AffineOperator, Box<Tree>, Box<Tree>),
}

impl Tree {
    fn binary(op: AffineOperator, lhs: &Self, rhs: &Self) -> Self {
        Self::Binary(op, lhs.clone().into(), rhs.clone().into())
    }

    fn build(&self, cx: &Context) -> AffineExpr {
        match self {
            Self::Constant(value) => AffineExpr::constant(cx, *value),
            Self::Dim(position) => AffineExpr::dim(cx, *position),
            Self::Symbol(position) => AffineExpr::symbol(cx, *position),
            Self::Binary(op, lhs, rhs) => AffineExpr::binary(cx, *op, lhs.build(cx), rhs.build(cx)),
        }
    }

    fn value(&self, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Dim(position) => Some(dims[*position]),
            Self::Symbol(position) => Some(symbols[*position]),
            Self::Binary(op, lhs, rhs) => op.apply(lhs.value(dims, symbols)?, rhs.value(dims, symbols)?),
        }
    }
}

fn trees(constants: impl Strategy<Value = i64> + Clone + 'static) -> impl Strategy<Value = Tree> {
    let symbolic = prop_oneof![constants.prop_map(Tree::Constant), (0..2usize).prop_map(Tree::Symbol)];
    let leaf = prop_oneof![symbolic.clone(), (0..2usize).prop_map(Tree::Dim)];
    leaf.prop_recursive(5, 24, 2, move |inner| {
        let op = prop::sample::select(vec![Mul, Mul, Mod, FloorDiv, CeilDiv]);
        let last = prop::sample::select(vec![Add, Mul]);
        prop_oneof![
            3 => (inner.clone(), inner.clone()).prop_map(|(lhs, rhs)| Tree::binary(Add, &lhs, &rhs)),
            5 => (op, inner.clone(), symbolic.clone()).prop_map(|(op, lhs, rhs)| Tree::binary(op, &lhs, &rhs)),
            // A remainder written out, and the sum that only resembles one.
            1 => (last, inner, symbolic.clone()).prop_map(|(last, x, q)| {
                let multiple = Tree::binary(Mul, &Tree::binary(FloorDiv, &x, &q), &q);
                Tree::binary(Add, &x, &Tree::binary(last, &multiple, &Tree::Constant(-1)))
            }),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn simplification_keeps_the_value(
        tree in trees(-4..9i64),
        dims in [-40..40i64, -40..40i64],
        symbols in [1..7i64, 1..7i64],
    ) {
        let cx = &Context::new();
        let built = tree.build(cx);
        if let Some(value) = tree.value(&dims, &symbols) {
            for expr in [built, built.simplify(cx)] {
                prop_assert_eq!(expr.evaluate(cx, &dims, &symbols), Some(value), "{}", expr.to_text(cx));
                prop_assert!(value.unsigned_abs().is_multiple_of(expr.largest_known_divisor(cx)));
            }
        }
    }

    #[test]
    fn extreme_constants_do_not_wrap(
        tree in trees(prop::sample::select(vec![i64::MIN, -i64::MAX, -1, 0, 2, 1 << 32, 1 << 62, i64::MAX])),
    ) {
        let cx = &Context::new();
        let (dims, symbols) = ([1, 0], [1, 2]);
        let simplified = tree.build(cx).simplify(cx);
        if let (Some(before), Some(after)) = (tree.value(&dims, &symbols), simplified.evaluate(cx, &dims, &symbols)) {
            prop_assert_eq!(before, after, "{}", simplified.to_text(cx));
        }
    }
}

#[test]
fn shared_parts_are_visited_once() {
    let cx = &Context::new();
    let (d0, d1) = (AffineExpr::dim(cx, 0), AffineExpr::dim(cx, 1));
    let [two, three] = [2, 3].map(|value| AffineExpr::constant(cx, value));
    let expr = (0..100).fold(d0, |expr, _| expr.ceil_div(cx, two).add(cx, expr.ceil_div(cx, three)));
    let expr = expr.replace(cx, d0, d1).simplify(cx);
    assert!(!expr.is_function_of_dim(cx, 0));
    assert_eq!(expr.evaluate(cx, &[0, 1], &[]), Some(2));
}

#[test]
fn deep_sums_need_no_deep_stack() {
    let cx = &Context::new();
    let sum = (1..20_000).fold(AffineExpr::dim(cx, 0), |sum, position| sum.add(cx, AffineExpr::dim(cx, position)));
    assert_eq!(sum.simplify(cx), sum);
    assert!(sum.to_text(cx).ends_with("d19998 + d19999"));
}

#[test]
fn permutations_invert_and_compose() {
    let cx = &Context::new();
    let map = AffineMap::permutation(cx, &[2, 0, 1]).unwrap();
    assert!(map.compose(cx, map.inverse_permutation(cx).unwrap()).unwrap().is_identity(cx));
    assert_eq!(map.apply_permutation(cx, &['a', 'b', 'c'], '-').unwrap(), ['c', 'a', 'b']);
    assert!(AffineMap::permutation(cx, &[0, 0]).is_err());

    let projected = map.major_sub_map(cx, 2);
    assert_eq!(projected.inverse_permutation(cx), None);
    assert_eq!(projected.inverse_with_broadcasting(cx).to_text(cx), "(d0, d1) -> (d1, 0, d0)");
    assert_eq!(projected.compress_unused_dims(cx).to_text(cx), "(d0, d1) -> (d1, d0)");

    let broadcast = map.with_results(cx, &[AffineExpr::dim(cx, 2), AffineExpr::constant(cx, 0)]).unwrap();
    assert!(!broadcast.is_minor_identity_with_broadcasting(cx));
    assert_eq!(broadcast.permutation_to_minor_identity(cx).unwrap(), [1, 0]);
}

#[test]
fn composition_puts_the_outer_symbols_first() {
    let cx = &Context::new();
    let (d0, s0) = (AffineExpr::dim(cx, 0), AffineExpr::symbol(cx, 0));
    let outer = AffineMap::get(cx, 1, 1, &[d0.floor_div(cx, s0)]).unwrap();
    let composed = outer.compose(cx, AffineMap::get(cx, 1, 1, &[d0.sub(cx, s0)]).unwrap()).unwrap();
    assert_eq!(composed.to_text(cx), "(d0)[s0, s1] -> ((d0 - s1) floordiv s0)");
    assert_eq!(composed.constant_fold(cx, &[Some(1), Some(2), Some(4)]), Some(vec![-2]));
    assert_eq!(composed.constant_fold(cx, &[Some(1), Some(0), Some(4)]), None);
    assert!(AffineMap::get(cx, 1, 0, &[s0]).is_err());
}
