use stratir_core::{Attribute, InsertionPoint, Ir, Location, Type};

use crate::{context, find, parse, state};

const CHAIN: &str = r#"
%0 = "t.first"() : () -> index
"t.outer"() ({
  %1 = "t.inner"(%0) : (index) -> index
}) : () -> ()
%2 = "t.dead"() : () -> index"#;

#[test]
fn a_stale_handle_stays_stale_when_its_slot_is_used_again() {
    let cx = &context();
    let mut ir = Ir::new(cx);
    let mut erased = Vec::new();
    // More rounds than a slot has generations.
    for _ in 0..5000 {
        let op = ir.create(&state(cx, "op", &[], 1)).unwrap();
        erased.push((op, op.result(cx, 0)));
        ir.erase_op(op).unwrap();
    }
    let live = ir.create(&state(cx, "op", &[], 1)).unwrap();
    assert!(live.is_live(cx));
    assert!(erased.iter().all(|(op, value)| !op.is_live(cx) && !value.is_live(cx)));
    assert!(ir.erase_op(erased[4999].0).unwrap_err().message().ends_with("has been erased"));
}

#[test]
fn mistakes_are_errors_that_change_nothing() {
    let (cx, other) = (&context(), &context());
    let (module, foreign) = (parse(cx, CHAIN), find(other, parse(other, CHAIN), "first"));
    let [first, outer, inner, dead] = ["first", "outer", "inner", "dead"].map(|name| find(cx, module, name));
    let mut ir = Ir::new(cx);
    let stale = dead.result(cx, 0);
    ir.erase_op(dead).unwrap();
    let (before, block) = (module.to_text(cx), inner.parent_block(cx).unwrap());

    let failures = [
        (ir.erase_op(first), "cannot be erased while its results are used"),
        (ir.erase_op(foreign), "belongs to another context"),
        (ir.set_operand(inner, 0, stale), "has been erased"),
        (ir.set_operand(inner, 1, first.result(cx, 0)), "has no operand #1"),
        (ir.set_operand(inner, 0, foreign.result(other, 0)), "belongs to another context"),
        (ir.set_type(first.result(cx, 0), Type::index(other)), "belongs to another context"),
        (ir.set_attribute(first, "a", Attribute::unit(other)), "belongs to another context"),
        (ir.add_argument(block, Type::index(cx), Location::unknown(other)).map(drop), "belongs to another context"),
        (ir.move_op(outer, InsertionPoint::Before(inner)), "cannot be put inside itself"),
        (ir.replace_op(first, &[]), "has 1 results, but 0 replacements were given"),
        (ir.replace_op(first, &[first.result(cx, 0)]), "cannot be replaced with a value that it defines"),
        (ir.create(&state(cx, "new", &[stale], 0)).map(drop), "has been erased"),
    ];
    for (outcome, ending) in failures {
        let error = outcome.unwrap_err();
        assert!(error.message().ends_with(ending), "{error}");
    }
    assert!(Type::tensor(cx, &[2], Type::index(other)).is_err());
    assert_eq!(module.to_text(cx), before);
}

#[test]
fn an_op_is_kept_while_a_value_inside_it_is_used_outside() {
    let cx = &context();
    let module = parse(cx, CHAIN);
    let mut ir = Ir::new(cx);
    let user = ir.create(&state(cx, "user", &[find(cx, module, "inner").result(cx, 0)], 0)).unwrap();
    assert!(ir.erase_op(find(cx, module, "outer")).is_err());
    ir.erase_op(user).unwrap();
    ir.erase_op(find(cx, module, "outer")).unwrap();
    assert!(!find(cx, module, "first").is_used(cx));
}

#[test]
fn a_scoped_writer_keeps_to_its_op() {
    let cx = &context();
    let module = parse(cx, CHAIN);
    let [first, outer, inner, dead] = ["first", "outer", "inner", "dead"].map(|name| find(cx, module, name));
    let mut ir = Ir::scoped(cx, outer);
    ir.set_attribute(outer, "seen", Attribute::unit(cx)).unwrap();
    ir.set_insertion_point(InsertionPoint::After(inner));
    ir.create(&state(cx, "new", &[inner.result(cx, 0)], 0)).unwrap();
    assert!(ir.create(&state(cx, "new", &[first.result(cx, 0)], 0)).is_err());
    assert!(ir.erase_op(dead).is_err());
    assert!(ir.erase_op(outer).is_err());
    assert!(ir.move_op(inner, InsertionPoint::Before(outer)).is_err());
}

#[test]
#[should_panic(expected = "has been erased")]
fn a_plain_accessor_names_the_fault() {
    let cx = &context();
    let mut ir = Ir::new(cx);
    let op = ir.create(&state(cx, "op", &[], 0)).unwrap();
    ir.erase_op(op).unwrap();
    op.operand_count(cx);
}
