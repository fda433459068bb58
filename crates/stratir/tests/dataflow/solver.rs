//! The solver under an analysis that a user might write.

use stratir::dataflow::{ConstantPropagation, ForwardAnalysis, Lattice, Transfer, solve};
use stratir::{Context, Ir, Op, Result, Value};

use crate::{ops_named, parse};

#[derive(Clone, PartialEq, Debug)]
struct IsEven(bool);

impl Lattice for IsEven {
    fn join(&mut self, other: &Self) -> bool {
        let is_lost = self.0 && !other.0;
        self.0 &= other.0;
        is_lost
    }
}

struct Parity;

impl ForwardAnalysis for Parity {
    type Fact = IsEven;

    fn unknown(&mut self, _: &Context, _: Value) -> IsEven {
        IsEven(false)
    }

    fn transfer(&mut self, ir: &mut Ir, op: Op, facts: &mut Transfer<IsEven>) -> Result<()> {
        let is_even = match op.name(ir).as_str(ir) {
            "arith.addi" => facts.operands().iter().all(|operand| operand.0),
            "arith.muli" => facts.operands().iter().any(|operand| operand.0),
            _ => op.result(ir, 0).as_constant_i64(ir).is_some_and(|constant| constant % 2 == 0),
        };
        facts.set_result(0, IsEven(is_even));
        Ok(())
    }
}

#[test]
fn facts_cross_loops_and_calls_and_skip_dead_code() {
    let (cx, module) = parse(
        "func.func private @double(%x: i32) -> i32 {
           %two = arith.constant 2 : i32
           %y = arith.muli %x, %two : i32
           return %y : i32
         }
         func.func @main(%x: i32, %n: index) -> (i32, i32) {
           %zero = arith.constant 0 : i32
           %yes = arith.constant true
           %r:2 = scf.for %i = %n to %n step %n iter_args(%even = %zero, %any = %zero) -> (i32, i32) {
             %step = func.call @double(%x) : (i32) -> i32
             %a = arith.addi %even, %step : i32
             %b = arith.addi %any, %x : i32
             scf.yield %a, %b : i32, i32
           }
           cf.cond_br %yes, ^exit(%r#0 : i32), ^dead
         ^dead:
           %odd = arith.subi %x, %zero : i32
           cf.br ^exit(%odd : i32)
         ^exit(%v: i32):
           return %v, %r#1 : i32, i32
         }",
    );
    let solution = solve(&mut Ir::new(&cx), module, &mut Parity).unwrap();
    let returned = ops_named(&cx, module, "func.return")[1].operands(&cx);
    assert_eq!(
        returned.map(|value| solution.fact(value)).collect::<Vec<_>>(),
        [Some(&IsEven(true)), Some(&IsEven(false))]
    );

    let branch = ops_named(&cx, module, "cf.cond_br")[0];
    let (entry, exit, dead) = (branch.parent_block(&cx).unwrap(), branch.successor(&cx, 0), branch.successor(&cx, 1));
    assert!(solution.is_edge_executable(entry, exit) && !solution.is_edge_executable(entry, dead));
    assert!(solution.is_executable(exit) && !solution.is_executable(dead));
    assert_eq!(solution.fact(ops_named(&cx, module, "arith.subi")[0].result(&cx, 0)), None);
}

#[test]
fn constant_propagation_changes_nothing_and_takes_outer_values_as_unknown() {
    let (cx, module) = parse(
        "func.func @main(%x: index, %c: i1) -> index {
           %five = index.constant 5
           %masked = index.and %five, %x
           scf.if %c {
             %three = index.constant 3
             %known = index.mul %three, %three
             %unknown = index.add %five, %known
           }
           return %masked : index
         }",
    );
    let before = module.to_text(&cx);
    for (root, sum) in [(module, Some(14)), (ops_named(&cx, module, "scf.if")[0], None)] {
        let solution = solve(&mut Ir::new(&cx), root, &mut ConstantPropagation::default()).unwrap();
        let constant = |name| solution.fact(ops_named(&cx, module, name)[0].result(&cx, 0)).unwrap().constant();
        assert_eq!(constant("index.mul").and_then(|it| it.as_i64(&cx)), Some(9));
        assert_eq!(constant("index.add").and_then(|it| it.as_i64(&cx)), sum);
        assert_eq!(module.to_text(&cx), before);
    }
}
