use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stratir_core::{BlockPosition, Dominance, InsertionPoint, Ir};

use crate::{context, state};

/// The nodes that can be reached from node 0 without passing `avoided`.
fn reachable(edges: &[Vec<usize>], avoided: Option<usize>) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; edges.len()], vec![0]);
    while let Some(node) = pending.pop() {
        if Some(node) != avoided && !std::mem::replace(&mut seen[node], true) {
            pending.extend(&edges[node]);
        }
    }
    seen
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_block_dominates_what_cannot_be_reached_without_it(
        edges in prop::collection::vec(prop::collection::vec(1..12usize, 1..4), 12)
    ) {
        let cx = &context();
        let mut ir = Ir::new(cx);
        let region = ir.create_region().unwrap();
        let blocks: Vec<_> = edges.iter().map(|_| ir.create_block(BlockPosition::End(region), []).unwrap()).collect();
        for (&block, targets) in blocks.iter().zip(&edges) {
            ir.set_insertion_point(InsertionPoint::End(block));
            ir.create(state(cx, "jump", &[], 0).add_successors(targets.iter().map(|&target| blocks[target]))).unwrap();
        }
        let mut dominance = Dominance::new();
        for (a, &block) in blocks.iter().enumerate() {
            prop_assert_eq!(dominance.is_reachable(cx, block), reachable(&edges, None)[a]);
            for (&other, is_reached) in blocks.iter().zip(reachable(&edges, Some(a))) {
                prop_assert_eq!(dominance.block_dominates(cx, block, other), !is_reached);
            }
            for child in dominance.children(cx, block) {
                prop_assert_eq!(dominance.immediate_dominator(cx, child), Some(block));
            }
        }
    }
}
