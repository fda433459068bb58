//! The rewrite drivers, on unregistered ops.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use stratir_core::define::{PatternResult, require};
use stratir_core::text::{ParseOptions, Source, parse_source};
use stratir_core::{Context, Error, Ir, Listener, Op, OpName, OpState};
use stratir_passes::rewrite::{GreedyDriver, PatternSet, Strictness, apply_patterns_once};

const NEST: &str = r#"
    "t.a"() : () -> ()
    "t.b"() ({ "t.c"() : () -> () }) : () -> ()
    "t.d"() : () -> ()"#;

/// Parses `text` into an unregistered root, and hands that to `test`.
fn with_ir<R>(text: &str, test: impl FnOnce(&mut Ir<'_>, Op) -> R) -> R {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    let mut ir = Ir::new(&cx);
    let text = format!("\"t.root\"() ({{ {text} }}) : () -> ()");
    let root = parse_source(&mut ir, &Source::new("test", &text), &ParseOptions::new().implicit_module(false)).unwrap();
    test(&mut ir, root)
}

fn letter(cx: &Context, op: Op) -> &str {
    &op.name(cx).as_str(cx)[2..]
}

fn letters(cx: &Context, root: Op) -> String {
    root.region(cx, 0).walk(cx).pre_order().collect_ops().into_iter().map(|op| letter(cx, op)).collect()
}

fn rename(from: &'static str, to: &'static str) -> impl Fn(&mut Ir<'_>, Op) -> PatternResult {
    move |ir, op| {
        require(letter(ir, op) == from)?;
        let new = ir.create(&OpState::new(OpName::new(ir, &format!("t.{to}")), op.location(ir)))?;
        Ok(ir.replace_op_with(op, new)?)
    }
}

fn renames(pairs: &[(&'static str, &'static str)]) -> PatternSet {
    let mut patterns = PatternSet::new();
    for &(from, to) in pairs {
        patterns.add(rename(from, to));
    }
    patterns
}

/// The ops of `NEST` in the order in which `drive` tries patterns on them.
fn visits(drive: impl FnOnce(&mut Ir<'_>, Op, &PatternSet)) -> String {
    let visited = Arc::new(Mutex::new(String::new()));
    let (mut patterns, log) = (PatternSet::new(), visited.clone());
    patterns.add(move |ir, op: Op| {
        log.lock().unwrap().push_str(letter(ir, op));
        require(false)
    });
    with_ir(NEST, |ir, root| drive(ir, root, &patterns));
    visited.lock().unwrap().clone()
}

#[test]
fn each_driver_has_its_order() {
    let greedy = |driver: GreedyDriver| visits(|ir, root, set| assert!(!driver.run(ir, root, set).unwrap().changed()));
    assert_eq!(greedy(GreedyDriver::new().top_down(true)), "abcd");
    assert_eq!(greedy(GreedyDriver::new()), "dbca");
    assert_eq!(visits(|ir, root, set| assert!(!apply_patterns_once(ir, root, set).unwrap())), "acbd");
}

#[test]
fn the_highest_benefit_wins_and_then_the_first_added() {
    let mut patterns = renames(&[("a", "x"), ("d", "x"), ("d", "y")]);
    patterns.add_with_benefit(2, rename("a", "z")).add_with_benefit(0, rename("d", "z"));
    with_ir(NEST, |ir, root| {
        assert!(GreedyDriver::new().run(ir, root, &patterns).unwrap().converged());
        assert_eq!(letters(ir, root), "zbcx");
    });
}

#[test]
fn only_the_greedy_driver_visits_new_ops() {
    let patterns = renames(&[("c", "x"), ("x", "y")]);
    with_ir(NEST, |ir, root| {
        assert!(apply_patterns_once(ir, root, &patterns).unwrap());
        assert_eq!(letters(ir, root), "abxd");
    });
    with_ir(NEST, |ir, root| {
        assert!(GreedyDriver::new().run(ir, root, &patterns).unwrap().changed());
        assert_eq!(letters(ir, root), "abyd");
    });
}

#[test]
fn strictness_limits_what_a_list_of_ops_leads_to() {
    let patterns = renames(&[("c", "x"), ("x", "y"), ("b", "z")]);
    for (strictness, expected) in
        [(Strictness::ExistingOps, "abxd"), (Strictness::ExistingAndNewOps, "abyd"), (Strictness::AnyOp, "azd")]
    {
        with_ir(NEST, |ir, root| {
            let ops = root.walk(ir).collect_ops();
            GreedyDriver::new().strictness(strictness).run_on_ops(ir, &ops[..2], &patterns).unwrap();
            assert_eq!(letters(ir, root), expected);
        });
    }
}

#[test]
fn limits_end_a_run_early() {
    let driver = GreedyDriver::new().max_rewrites(1).max_iterations(2);
    with_ir(NEST, |ir, root| {
        let outcome = driver.run(ir, root, &renames(&[("d", "x"), ("x", "y"), ("y", "z")])).unwrap();
        assert!(!outcome.converged() && !outcome.gave_up());
        assert_eq!(letters(ir, root), "abcy");
    });
}

#[test]
fn patterns_that_undo_each_other_are_stopped() {
    with_ir(NEST, |ir, root| {
        let outcome = GreedyDriver::new().max_iterations(None).run(ir, root, &renames(&[("a", "x"), ("x", "a")]));
        assert!(outcome.is_ok_and(|outcome| outcome.gave_up() && !outcome.converged()));
    });
}

#[test]
fn a_failing_pattern_gives_an_error_at_its_op() {
    let mut patterns = PatternSet::new();
    patterns.add(|_, _: Op| Err(Error::new("out of luck").into()));
    with_ir(NEST, |ir, root| {
        let error = GreedyDriver::new().run(ir, root, &patterns).unwrap_err();
        assert_eq!(error.message(), "out of luck");
        assert_eq!(error.diagnostics()[0].location(), root.region(ir, 0).ops(ir).last().map(|op| op.location(ir)));
    });
}

#[test]
fn an_outer_listener_goes_on_hearing_of_changes() {
    struct Erasures(Cell<usize>);
    impl Listener for Erasures {
        fn op_erased(&self, _: &Context, _: Op) {
            self.0.set(self.0.get() + 1);
        }
    }
    with_ir(NEST, |ir, root| {
        let erasures = Rc::new(Erasures(Cell::new(0)));
        ir.set_listener(Some(erasures.clone()));
        GreedyDriver::new().run(ir, root, &renames(&[("a", "x")])).unwrap();
        ir.erase_op(root.region(ir, 0).ops(ir).last().unwrap()).unwrap();
        assert_eq!(erasures.0.get(), 2);
    });
}
