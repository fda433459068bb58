use stratir_core::{Block, Context, Ir, Op, Region, Visit, Walk};

use crate::{context, find, label, parse};

const TREE: &str = r#"
"t.a"() ({
  "t.b"() ({ "t.c"() : () -> () }) : () -> ()
  "t.d"() : () -> ()
^second:
  "t.e"() : () -> ()
}, {
  "t.f"() : () -> ()
}) : () -> ()"#;

fn ops(cx: &Context, walk: Walk<'_>) -> String {
    walk.collect_ops().into_iter().map(|op| label(cx, op)).collect()
}

/// A block goes by its first op.
fn block_label(cx: &Context, block: Block) -> &str {
    label(cx, block.first_op(cx).unwrap())
}

fn blocks(cx: &Context, walk: Walk<'_>) -> String {
    let mut seen = String::new();
    walk.blocks(|block| seen.push_str(block_label(cx, block)));
    seen
}

fn regions(cx: &Context, walk: Walk<'_>) -> String {
    let mut seen = String::new();
    walk.regions(|region: Region| seen.push_str(block_label(cx, region.entry_block(cx).unwrap())));
    seen
}

fn tree(cx: &Context) -> Op {
    find(cx, parse(cx, TREE), "a")
}

#[test]
fn orders_and_directions() {
    let cx = &context();
    let root = tree(cx);
    assert_eq!(ops(cx, root.walk(cx)), "cbdefa");
    assert_eq!(ops(cx, root.walk(cx).pre_order()), "abcdef");
    assert_eq!(ops(cx, root.walk(cx).reverse()), "fedcba");
    assert_eq!(ops(cx, root.walk(cx).reverse().pre_order()), "afedbc");
    assert_eq!(blocks(cx, root.walk(cx)), "cbef");
    assert_eq!(regions(cx, root.walk(cx).pre_order()), "bcf");
}

#[test]
fn a_walk_includes_its_root() {
    let cx = &context();
    let region = tree(cx).region(cx, 0);
    let block = region.entry_block(cx).unwrap();
    assert_eq!(blocks(cx, block.walk(cx)), "cb");
    assert_eq!(blocks(cx, block.walk(cx).pre_order()), "bc");
    assert_eq!(blocks(cx, region.walk(cx)), "cbe");
    assert_eq!(regions(cx, region.walk(cx)), "cb");
    assert_eq!(regions(cx, region.walk(cx).pre_order()), "bc");
    assert_eq!(regions(cx, block.walk(cx)), "c");
}

#[test]
fn a_range_of_ops_leaves_out_its_block() {
    let cx = &context();
    let root = tree(cx);
    let range = || find(cx, root, "b").through(cx, find(cx, root, "d"));
    assert_eq!(blocks(cx, range().walk(cx)), "c");
    assert_eq!(ops(cx, range().walk(cx)), "cbd");
}

#[test]
fn skipping_and_interrupting() {
    let cx = &context();
    let mut seen = String::new();
    let outcome = tree(cx).walk(cx).pre_order().ops(|op| {
        seen.push_str(label(cx, op));
        match label(cx, op) {
            "b" => Visit::Skip,
            "e" => Visit::Interrupt,
            _ => Visit::Advance,
        }
    });
    assert_eq!((seen.as_str(), outcome), ("abde", Visit::Interrupt));
}

#[test]
fn a_callback_may_erase_what_it_visits() {
    let cx = &context();
    let mut ir = Ir::new(cx);

    let root = tree(cx);
    root.region(cx, 0).walk(cx).ops(|op| ir.erase_op(op).unwrap());
    assert_eq!(ops(cx, root.walk(cx)), "fa");

    let root = tree(cx);
    let mut seen = String::new();
    root.region(cx, 0).walk(cx).pre_order().ops(|op| {
        seen.push_str(label(cx, op));
        ir.erase_op(op).unwrap();
        Visit::Skip
    });
    assert_eq!(seen, "bde");

    let root = tree(cx);
    root.walk(cx).reverse().blocks(|block| ir.erase_block(block).unwrap());
    assert!(root.regions(cx).all(|region| region.is_empty(cx)));
}
