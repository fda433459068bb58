//! Random programs without loops or inputs, whose result the passes have to work out.

use std::fmt::Write;

use stratir::Ir;
use stratir::pass::{PassManager, PassRegistry, Pipeline};

use crate::{ops_named, parse};

const VARIABLES: usize = 3;

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// `target = source + other`, or `target = callee(source)`; then a branch on `target < other`.
struct Step {
    target: usize,
    source: usize,
    other: usize,
    callee: Option<usize>,
    successors: [usize; 2],
}

/// Each function calls only earlier ones, and each step branches only to later ones.
fn random_function(random: &mut Random, number: usize) -> Vec<Step> {
    let count = 1 + random.below(6);
    let step = |index: usize| Step {
        target: random.below(VARIABLES),
        source: random.below(VARIABLES),
        other: random.below(VARIABLES),
        callee: (number > 0 && random.below(2) == 0).then(|| random.below(number)),
        successors: [(); 2].map(|()| index + 1 + random.below(count - index)),
    };
    (0..count).map(step).collect()
}

fn interpret(functions: &[Vec<Step>], number: usize, argument: i32) -> i32 {
    let (mut variables, mut at) = ([argument, 1, -3], 0);
    while let Some(step) = functions[number].get(at) {
        let (source, other) = (variables[step.source], variables[step.other]);
        let value = step.callee.map_or(source.wrapping_add(other), |callee| interpret(functions, callee, source));
        variables[step.target] = value;
        at = step.successors[usize::from(value >= other)];
    }
    variables[0]
}

fn to_text(functions: &[Vec<Step>]) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    for (number, steps) in functions.iter().enumerate() {
        writeln!(text, "func.func private @f{number}(%init0: index) -> index {{")?;
        writeln!(text, "%init1 = index.constant 1 %init2 = index.constant -3")?;
        for v in 0..VARIABLES {
            writeln!(text, "%m{v} = slot.new slot.set %init{v}, %m{v}")?;
        }
        writeln!(text, "cf.br ^b0")?;
        for (i, Step { target, source, other, callee, successors: [less, rest] }) in steps.iter().enumerate() {
            writeln!(text, "^b{i}: %s{i} = slot.get %m{source}")?;
            writeln!(text, "%o{i} = slot.get %m{other}")?;
            match callee {
                Some(callee) => writeln!(text, "%t{i} = call @f{callee}(%s{i}) : (index) -> index")?,
                None => writeln!(text, "%t{i} = index.add %s{i}, %o{i}")?,
            }
            writeln!(text, "slot.set %t{i}, %m{target}")?;
            writeln!(text, "%c{i} = index.cmp slt(%t{i}, %o{i}) cf.cond_br %c{i}, ^b{less}, ^b{rest}")?;
        }
        writeln!(text, "^b{}: %r = slot.get %m0 return %r : index }}", steps.len())?;
    }
    writeln!(text, "func.func @main() -> index {{ %x = index.constant 2")?;
    writeln!(text, "%r = call @f{}(%x) : (index) -> index return %r : index }}", functions.len() - 1)?;
    Ok(text)
}

#[test]
fn the_passes_find_what_the_program_computes() {
    let mut registry = PassRegistry::new();
    stratir::transforms::register_passes(&mut registry);
    for seed in 0..60 {
        let mut random = Random(seed);
        let functions: Vec<_> = (0..3).map(|number| random_function(&mut random, number)).collect();
        let expected = interpret(&functions, 2, 2);
        for passes in ["mem2reg,inline{default-pipeline=},sccp", "inline{default-pipeline=},mem2reg,sccp"] {
            let (cx, module) = parse(&to_text(&functions).unwrap());
            let pipeline = Pipeline::parse(&format!("builtin.module({passes})"), &registry).unwrap();
            PassManager::new(pipeline).run(&mut Ir::new(&cx), module).unwrap();
            let returned = ops_named(&cx, module, "func.return").pop().unwrap().operand(&cx, 0);
            assert_eq!(returned.as_constant_i64(&cx), Some(expected.into()), "seed {seed}, {passes}");
        }
    }
}
