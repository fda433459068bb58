//! `mem2reg` on a user's dialect.

use stratir::Ir;
use stratir::pass::{PassManager, Pipeline};
use stratir::transforms::Mem2Reg;

use crate::parse;

fn check(body: &str, expected: &str) {
    let function = |body: &str| parse(&format!("func.func @f(%c: i1, %x: index) -> index {{ {body} }}"));
    let (cx, module) = function(body);
    let mut pipeline = Pipeline::any();
    pipeline.add_nested(Mem2Reg::default());
    PassManager::new(pipeline).run(&mut Ir::new(&cx), module).unwrap();
    let (expected_cx, expected) = function(expected);
    assert_eq!(module.to_text(&cx), expected.to_text(&expected_cx));
}

#[test]
fn only_a_value_that_the_next_iteration_needs_gets_an_argument() {
    check(
        "%sum = slot.new %scratch = slot.new slot.set %x, %sum cf.br ^loop
         ^loop: %old = slot.get %sum slot.set %old, %scratch %copy = slot.get %scratch
           %new = index.add %copy, %x slot.set %new, %sum cf.cond_br %c, ^loop, ^exit
         ^exit: %r = slot.get %sum return %r : index",
        "cf.br ^loop(%x : index)
         ^loop(%old: index): %new = index.add %old, %x cf.cond_br %c, ^loop(%new : index), ^exit
         ^exit: return %new : index",
    );
}

#[test]
fn a_slot_that_is_allocated_in_a_loop_starts_anew_each_time() {
    check(
        "cf.br ^loop
         ^loop: %v = slot.new %r = slot.get %v slot.set %x, %v cf.cond_br %c, ^loop, ^exit
         ^exit: return %r : index",
        "cf.br ^loop ^loop: %r = ub.poison : index cf.cond_br %c, ^loop, ^exit ^exit: return %r : index",
    );
}

#[test]
fn derived_pointers_go_with_the_slot_unless_one_is_needed() {
    let aliased = "%v = slot.new %a = slot.alias %v %b = slot.alias %a slot.set %x, %v";
    check(&format!("{aliased} %r = slot.get %v return %r : index"), "return %x : index");
    let needed = format!("{aliased} %r = slot.get %b return %r : index");
    check(&needed, &needed);
}

#[test]
fn an_unused_slot_is_left_to_dead_code_elimination() {
    check("%v = slot.new return %x : index", "%v = slot.new return %x : index");
}
