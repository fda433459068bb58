//! Folding, effects and the generic transforms, on a dialect whose programs can be run.

mod toy;

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stratir_core::define::ValueEffect;
use stratir_core::interfaces::Effect;
use stratir_core::text::{ParseOptions, Source, parse_source};
use stratir_core::{Context, InsertionPoint, Ir, Location, Op, verify};
use stratir_passes::manager::{PassManager, Pipeline};
use stratir_passes::rewrite::ConstantPool;
use stratir_passes::{PassRegistry, transforms};

/// Hands `test` a program with the inputs `%a` and `%b`.
fn with_program<R>(body: &str, test: impl FnOnce(&mut Ir<'_>, Op) -> R) -> R {
    let cx = Context::new();
    cx.register_dialect(&toy::DIALECT).unwrap();
    let mut ir = Ir::new(&cx);
    let text = format!("toy.program {{\n^entry(%a: i64, %b: i64):\n{body}\n}}");
    let program = parse_source(&mut ir, &Source::new("test", &text), &ParseOptions::new().implicit_module(false));
    test(&mut ir, program.unwrap())
}

fn transform(ir: &mut Ir<'_>, program: Op, passes: &str) {
    let mut registry = PassRegistry::new();
    transforms::register_passes(&mut registry);
    PassManager::new(Pipeline::parse(&format!("toy.program({passes})"), &registry).unwrap()).run(ir, program).unwrap();
}

/// The names of the ops that `passes` leave of `body`.
fn left_by(passes: &str, body: &str) -> String {
    with_program(body, |ir, program| {
        transform(ir, program, passes);
        program.region(ir, 0).ops(ir).map(|op| &op.name(ir).as_str(ir)[4..]).collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn effects_come_from_the_table() {
    with_program("%c = cell %x = load %c store %a, %c show %a %y = not %a stop", |ir, program| {
        let ops: Vec<Op> = program.region(ir, 0).ops(ir).collect();
        let on_cell = |kind| Some(vec![Effect::new(kind, ops[0].result(ir, 0))]);
        let effects: Vec<_> = ops[..5].iter().map(|op| op.effects(ir)).collect();
        let [allocate, read, write] = [ValueEffect::Allocate, ValueEffect::Read, ValueEffect::Write].map(on_cell);
        assert_eq!(effects, [allocate, read, write, None, Some(vec![])]);
        let removable: Vec<_> = ops.iter().map(|op| op.would_be_trivially_dead(ir)).collect();
        assert_eq!(removable, [true, true, false, false, true, false]);
        assert!(ops[4].is_pure(ir) && !ops[1].is_pure(ir));
    });
}

#[test]
fn traits_fold() {
    assert_eq!(left_by("canonicalize", "%x = not %a %y = not %x %z = max %y, %a show %z stop"), "show stop");
    assert_eq!(left_by("canonicalize", "%n = number 0 %x = add %n, %a show %x stop"), "show stop");
}

#[test]
fn a_read_is_reused_until_something_may_write() {
    let reads =
        |between: &str| left_by("cse", &format!("%c = cell %x = load %c {between} %y = load %c show %x show %y stop"));
    assert_eq!(reads(""), "cell load show show stop");
    assert_eq!(reads("store %a, %c"), "cell load store load show show stop");
    assert_eq!(reads("show %a"), "cell load show load show show stop");
}

#[test]
fn a_new_op_folds_to_a_value_or_stays() {
    with_program("%zero = number 0 stop", |ir, program| {
        let cx = ir.context();
        let block = program.region(cx, 0).entry_block(cx).unwrap();
        let (a, zero) = (block.argument(cx, 0), block.first_op(cx).unwrap().result(cx, 0));
        ir.set_insertion_point(InsertionPoint::Before(block.last_op(cx).unwrap()));
        let mut add = |lhs, rhs| {
            let op = toy::AddOp::create(ir, Location::unknown(cx), lhs, rhs).unwrap();
            ir.fold_created_value(op).unwrap()
        };
        assert_eq!(add(zero, a), a);
        assert!(add(a, a).defined_by::<toy::AddOp>(cx).is_some());
        assert_eq!(block.ops(cx).count(), 3);
    });
}

#[test]
fn a_pool_makes_each_constant_once() {
    with_program("stop", |ir, program| {
        let block = program.region(ir, 0).entry_block(ir).unwrap();
        let (seven, ty) = (stratir_core::Attribute::parse(ir, "7").unwrap(), block.argument(ir, 0).ty(ir));
        let mut pool = ConstantPool::new();
        let [first, second] = [(); 2].map(|()| pool.get_or_create(ir, block, &toy::DIALECT, seven, ty).unwrap());
        assert_eq!((first, block.ops(ir).count()), (second, 2));
        assert_eq!(first.unwrap().as_constant(ir), Some(seven));
    });
}

/// A valid program in which each of `choices` makes one decision. Short blocks make twins likely.
fn generate(choices: &[usize]) -> String {
    let mut choices = choices.iter().cycle();
    let mut choose = |count: usize| choices.next().unwrap() % count;
    let arities: Vec<usize> = (0..2 + choose(6)).map(|_| choose(3)).collect();
    let (mut text, mut shared) = ("%c0 = cell %c1 = cell\n".to_owned(), vec!["%a".to_owned(), "%b".to_owned()]);
    for (block, &arity) in arities.iter().enumerate() {
        let mut values = shared.clone();
        if block != 0 {
            let arguments: Vec<_> = (0..arity).map(|index| format!("%p{block}_{index}")).collect();
            let typed: Vec<_> = arguments.iter().map(|name| format!("{name}: i64")).collect();
            writeln!(text, "^b{block}({}):", typed.join(", ")).unwrap();
            values.extend(arguments);
        }
        for index in 0..[0, 1, 1, 8][choose(4)] {
            let (name, cell) = (format!("%v{block}_{index}"), choose(2));
            let (x, y) = (&values[choose(values.len())], &values[values.len() - 1]);
            let op = match choose(8) {
                0 => format!("{name} = number {}", choose(3)),
                1 => format!("{name} = add {x}, {y}"),
                2 => format!("{name} = max {y}, {x}"),
                3 => format!("{name} = not {y}"),
                4 => format!("{name} = load %c{cell}"),
                5 => format!("store {x}, %c{cell}"),
                _ => format!("show {x}"),
            };
            writeln!(text, "{op}").unwrap();
            values.extend(op.starts_with('%').then_some(name));
        }
        if block != 0 && choose(3) == 0 {
            text.push_str("stop\n");
        } else {
            write!(text, "fork {}", values[choose(values.len())]).unwrap();
            for _ in 0..2 {
                let target = 1 + choose(arities.len() - 1);
                let passed: Vec<_> = (0..arities[target]).map(|_| &*values[choose(values.len())]).collect();
                writeln!(text, " ^b{target}[{}]", passed.join(", ")).unwrap();
            }
        }
        if block == 0 {
            shared = values;
        }
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn transforms_keep_what_a_program_shows(choices in prop::collection::vec(0..840usize, 100)) {
        with_program(&generate(&choices), |ir, program| {
            let shown = |cx: &Context| [[0, 1], [1, 2], [5, 7], [-2, 4]].map(|inputs| toy::run(cx, program, &inputs));
            let expected = shown(ir);
            for passes in ["cse", "canonicalize", "canonicalize{region-simplify=aggressive top-down=false}", "cse"] {
                transform(ir, program, passes);
                verify(ir, program).unwrap();
                assert_eq!(shown(ir), expected, "after {passes}:\n{}", program.to_text(ir));
            }
        });
    }
}
