//! The number of threads changes nothing but the time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stratir_core::{Diagnostic, InsertionPoint, Mapping, Severity};

use super::*;

/// Modules two levels deep, with enough ops for threads to be used at both.
fn input(sizes: &[usize]) -> String {
    let ops = |count| "\"test.op\"() : () -> ()\n".repeat(count);
    let outer = |(index, &size): (usize, &usize)| {
        let inner = (0..3).map(|inner| format!("module @n{inner} {{\n{}}}\n", ops(size + inner)));
        format!("module @m{index} {{\n{}{}}}\n", ops(size % 7), String::from_iter(inner))
    };
    sizes.iter().enumerate().map(outer).collect()
}

fn registry() -> PassRegistry {
    let mut registry = PassRegistry::new();
    registry.add(|| announce("say")).add(tag);
    registry.add(|| {
        pass("remark", |ir, op, _| {
            let text = format!("{} ops", children(ir, op).len());
            ir.emit(&Diagnostic::new(Severity::Remark, text).at(ir, op.location(ir)));
            Ok(Changed::No)
        })
    });
    registry.add(|| {
        pass("churn", |ir, op, _| {
            let leaves = children(ir, op).into_iter().filter(|leaf| leaf.region_count(ir) == 0).collect::<Vec<_>>();
            for (index, leaf) in leaves.into_iter().enumerate().take(9) {
                match index % 3 {
                    0 => ir.erase_op(leaf)?,
                    _ => _ = ir.at(InsertionPoint::After(leaf), |ir| ir.clone_op(leaf, &mut Mapping::new()))?,
                }
            }
            Ok(Changed::Yes)
        })
    });
    registry.add(|| {
        pass("flaky", |ir, op, _| match children(ir, op).len() % 23 {
            0 => Err(op.error(ir, "unlucky")),
            // Unlike `panic!`, this prints nothing.
            1 => std::panic::resume_unwind(Box::new("very unlucky")),
            _ => Ok(Changed::No),
        })
    });
    registry.add(|| {
        let inner = Pipeline::any().add_nested(announce("driven")).add_nested(tag()).clone();
        pass("drive", move |ir, op, run| {
            let modules = children(ir, op).into_iter().filter(|child| child.is_isolated_from_above(ir));
            run.run_pipelines(&Vec::from_iter(modules.map(|module| (&inner, module))))
        })
    });
    registry
}

/// Notices whether a pass ever runs on another thread than the pipeline was started on.
struct Elsewhere(std::thread::ThreadId, Arc<AtomicBool>);

impl Instrumentation for Elsewhere {
    fn before_pass(&self, _: &Context, _: &PassInfo, _: Op) {
        self.1.fetch_or(std::thread::current().id() != self.0, Relaxed);
    }
}

/// All that a run shows, in order: output, dumps, diagnostics, the error and the IR.
fn transcript(input: &str, pipeline: &str, threads: usize, used_threads: &Arc<AtomicBool>) -> Vec<String> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
        let (cx, (mut manager, log)) = (Context::new(), manager(pipeline, &registry()));
        cx.enable_multithreading(threads > 1);
        let diagnostics = log.clone();
        cx.add_diagnostic_handler(move |_, diagnostic| {
            diagnostics.push(diagnostic.to_string());
            true
        });
        manager.enable_ir_printing(IrPrinting::new().after("churn").after("flaky").only_on_change(true));
        manager.add_instrumentation(Elsewhere(std::thread::current().id(), used_threads.clone()));
        let module = parse(&cx, input);
        log.push(format!("{:?}", manager.run(&mut Ir::new(&cx), module)));
        log.push(module.to_text(&cx));
        log.take()
    })
}

#[test]
fn one_thread_and_many_show_the_same() {
    let passes = || prop::collection::vec("say|tag|remark|churn|flaky|drive", 1..4).prop_map(|names| names.join(","));
    let cases = (prop::collection::vec(130..260usize, 11..14), passes(), passes(), passes());
    let config =
        ProptestConfig { cases: 6, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() };
    let used_threads = Arc::default();
    proptest!(config, |((sizes, first, inner, last) in cases)| {
        let (input, pipeline) = (input(&sizes), format!("any(any({first},builtin.module({inner}),{last}),drive)"));
        prop_assert!(transcript(&input, &pipeline, 1, &Arc::default()) == transcript(&input, &pipeline, 4, &used_threads));
    });
    assert!(used_threads.load(Relaxed));
}

#[test]
fn small_input_and_serial_passes_stay_on_the_calling_thread() {
    for (input, info) in
        [(input(&[3, 3]), PassInfo::new("p", "")), (input(&[200; 12]), PassInfo::new("p", "").serial())]
    {
        let (cx, mut pipeline, used_threads) = (Context::new(), Pipeline::any(), Arc::default());
        pipeline.nest("any").add(info.with_body(|_, _, _| Ok(Changed::No))).unwrap();
        let mut manager = PassManager::new(pipeline);
        manager.add_instrumentation(Elsewhere(std::thread::current().id(), Arc::clone(&used_threads)));
        manager.run(&mut Ir::new(&cx), parse(&cx, &input)).unwrap();
        assert!(!used_threads.load(Relaxed));
    }
}
