//! What runs where, and what happens around it: verification, analyses, instrumentation, reports and failures.

use stratir_core::{Error, InsertionPoint};

use super::*;

const TWO: &str = "module @a { module @inner {} } module @b {}";

fn registry() -> PassRegistry {
    let mut registry = PassRegistry::new();
    registry.add(|| announce("x")).add(|| announce("y")).add(tag);
    registry.add(|| pass("fail", |ir, op, _| Err(op.op_error(ir, "is refused"))));
    registry.add(|| pass("panic", |_, _, _| panic!("lost {}", 1)));
    registry
}

fn run(input: &str, pipeline: &str, registry: &PassRegistry) -> (Result<Changed>, Vec<String>) {
    let (cx, (manager, log)) = (Context::new(), manager(pipeline, registry));
    (manager.run(&mut Ir::new(&cx), parse(&cx, input)), log.take())
}

#[test]
fn adjacent_nested_pipelines_are_merged() {
    let order = |pipeline| run(TWO, pipeline, &registry()).1;
    assert_eq!(order("any(builtin.module(x),func.func(x),builtin.module(y))"), ["x a", "y a", "x b", "y b"]);
    assert_eq!(order("any(builtin.module(x),y,builtin.module(any(y)))"), ["x a", "x b", "y top", "y inner"]);
    assert_eq!(order("any(any(x),builtin.module(y))"), ["x a", "x b", "y a", "y b"]);
}

#[test]
fn any_skips_the_ops_that_a_pass_does_not_accept() {
    let mut registry = registry();
    let is_b = |cx: &Context, op| name_of(cx, op) == "b";
    registry.add(move || PassInfo::new("picky", "").only_if(is_b).with_body(|_, _, _| Ok(Changed::No)));
    let input = format!(r#"{TWO} "test.op"() ({{}}) : () -> ()"#);
    assert_eq!(run(&input, "any(any(x,picky))", &registry).1, ["x b"]);
    for (pipeline, expected) in [
        ("any(picky)", "'builtin.module' op trying to schedule pass 'picky' on an unsupported operation"),
        (
            "builtin.module(picky)",
            "unable to schedule pass 'picky' on a PassManager intended to run on 'builtin.module'!",
        ),
        ("func.func(x)", "can't run 'func.func' pass manager on 'builtin.module' op"),
        ("any(test.op(x))", "'test.op' op trying to schedule a pass on an unregistered operation"),
    ] {
        assert_eq!(run(&input, pipeline, &registry).0.unwrap_err().message(), expected);
    }
}

#[test]
fn every_failure_of_a_stage_is_reported_and_nothing_runs_after_it() {
    let (result, log) = run(TWO, "any(any(x,fail,y),y)", &registry());
    assert_eq!(log, ["x a", "x b"]);
    let error = result.unwrap_err();
    assert_eq!(Vec::from_iter(error.diagnostics().iter().map(|each| each.pass())), [Some("fail"); 2]);
    let (result, _) = run("module @a {} module {}", "any(any(panic))", &registry());
    assert_eq!(result.unwrap_err().message(), "pass 'panic' panicked on 'builtin.module' operation: @a: lost 1");
}

#[test]
fn a_pass_cannot_change_what_is_outside_its_op() {
    let mut registry = registry();
    registry.add(|| pass("erase-self", |ir, op, _| ir.erase_op(op).map(|()| Changed::Yes)));
    let error = run(TWO, "any(any(erase-self))", &registry).0.unwrap_err();
    assert!(error.message().contains("nothing outside it may be changed"), "{error}");
}

#[test]
fn verification_follows_only_a_change() {
    let mut registry = registry();
    for (name, answer) in [("clash", Changed::Yes), ("clash-quietly", Changed::No)] {
        registry.add(move || {
            pass(name, move |ir, op, _| {
                ir.set_attribute(op, "sym_name", Attribute::string(ir, "same")).map(|()| answer)
            })
        });
    }
    let error = run(TWO, "any(any(clash))", &registry).0.unwrap_err();
    assert_eq!(error.message(), "redefinition of symbol named 'same'");
    assert_eq!(run(TWO, "any(any(clash-quietly))", &registry).0.unwrap(), Changed::No);
    let (cx, (mut manager, _)) = (Context::new(), manager("any(any(clash))", &registry));
    assert_eq!(manager.enable_verifier(false).run(&mut Ir::new(&cx), parse(&cx, TWO)).unwrap(), Changed::Yes);
}

struct ChildCount(usize);

impl Analysis for ChildCount {
    fn compute(cx: &Context, op: Op) -> Self {
        Self(children(cx, op).len())
    }
}

impl Instrumentation for Log {
    fn after_pass(&self, cx: &Context, pass: &PassInfo, op: Op) {
        self.push(format!("{} {}", pass.name(), name_of(cx, op)));
    }

    fn after_pass_failed(&self, _: &Context, pass: &PassInfo, _: Op, error: &Error) {
        self.push(format!("{}: {}", pass.name(), error.message()));
    }

    fn before_analysis(&self, cx: &Context, name: &str, op: Op) {
        self.push(format!("{name}({})", name_of(cx, op)));
    }
}

#[test]
fn analyses_last_until_a_change_that_does_not_preserve_them() {
    let mut registry = registry();
    registry.add(|| pass("ask", |_, _, run| Ok((run.analysis::<ChildCount>().0 > 9).into())));
    registry.add(|| {
        pass("keep", |_, _, run| {
            run.preserve::<ChildCount>();
            Ok(Changed::Yes)
        })
    });
    registry.add(|| {
        pass("outer", |_, _, run| {
            run.print(&format!("{:?}", run.parent_analysis::<ChildCount>().map(|count| count.0)));
            Ok(Changed::No)
        })
    });
    let events = |pipeline| {
        let (cx, (mut manager, log)) = (Context::new(), manager(pipeline, &registry));
        _ = manager.add_instrumentation(log.clone()).run(&mut Ir::new(&cx), parse(&cx, "module { module @a {} }"));
        log.take().join(", ")
    };
    assert_eq!(
        events("any(ask,keep,ask,tag,ask,fail)"),
        "ChildCount(top), ask top, keep top, ask top, tag top, ChildCount(top), ask top, fail: 'builtin.module' op is refused"
    );
    assert_eq!(
        events("any(any(ask),keep,any(ask),tag,any(ask))"),
        "ChildCount(a), ask a, keep top, ask a, tag top, ChildCount(a), ask a"
    );
    assert_eq!(
        events("any(ask,any(outer,tag),any(outer))"),
        "ChildCount(top), ask top, Some(1), outer a, tag a, None, outer a"
    );
}

#[test]
fn a_pass_runs_pipelines_inside_its_op_only() {
    let inner = Pipeline::parse("builtin.module(x,tag)", &registry()).unwrap();
    let mut registry = registry();
    registry.add(move || {
        let inner = inner.clone();
        pass("drive", move |ir, op, run| {
            let jobs: Vec<_> = children(ir, op).into_iter().rev().map(|child| (&inner, child)).collect();
            run.run_pipelines(&jobs)?;
            op.parent_op(ir).map(|parent| run.run_pipeline(&inner, parent)).transpose().map(|_| Changed::No)
        })
    });
    let (result, log) = run(TWO, "any(drive)", &registry);
    assert_eq!((result.unwrap(), log), (Changed::Yes, vec!["x b".to_owned(), "x a".to_owned()]));
    let error = run(TWO, "any(any(drive))", &registry).0.unwrap_err();
    assert!(error.message().contains("isn't nested under the current operation"), "{error}");
}

#[test]
fn a_pass_that_runs_itself_is_stopped() {
    fn again(_: &mut Ir, op: Op, run: &mut PassRun) -> Result<Changed> {
        run.run_pipeline(Pipeline::any().add(pass("again", again))?, op)
    }
    let error = run("", "any(again)", PassRegistry::new().add(|| pass("again", again))).0.unwrap_err();
    assert!(error.message().contains("more than 100 deep"), "{error}");
}

#[test]
fn counters_add_up_and_shared_values_are_made_once() {
    let mut registry = registry();
    registry.add(|| {
        PassInfo::new("count", "").with_display_name("Count").statistic("ops", "Ops seen").with_body(|ir, op, run| {
            run.count("ops", children(ir, op).len());
            run.print(&run.shared(|| name_of(ir, op)));
            Ok(Changed::No)
        })
    });
    let (cx, (manager, log)) = (Context::new(), manager("any(count,builtin.module(count,tag))", &registry));
    manager.run(&mut Ir::new(&cx), parse(&cx, TWO)).unwrap();
    assert_eq!(log.take(), ["top", "a", "a"]);
    let body = |layout| manager.statistics_report(layout).splitn(4, '\n').last().unwrap().to_owned();
    assert_eq!(
        body(ReportLayout::Tree),
        "Count\n  (S) 2 ops - Ops seen\n'builtin.module' Pipeline\n  Count\n    (S) 1 ops - Ops seen\n  tag\n\n"
    );
    assert_eq!(body(ReportLayout::List), "  Count\n    (S) 3 ops - Ops seen\n\n");
}

#[test]
fn a_local_reproducer_has_the_pass_that_failed_and_the_ir_before_it() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("local.mlir");
    let (cx, (mut manager, _)) = (Context::new(), manager("any(tag,any(x,panic))", &registry()));
    let error = manager.enable_local_reproducer(&path).run(&mut Ir::new(&cx), parse(&cx, TWO)).unwrap_err();
    assert!(error.to_string().contains("executing `panic` on 'builtin.module' operation: @a: reproducer generated at"));

    let cx = Context::new();
    let module = parse(&cx, &std::fs::read_to_string(path).unwrap());
    assert!(module.attribute(&cx, "test.tag").is_some());
    Reproducer::take_from(&cx).unwrap().unwrap().apply(&mut manager, &cx, &registry()).unwrap();
    assert_eq!(manager.pipeline().to_string(), "builtin.module(builtin.module(panic))");
    assert!(!module.to_text(&cx).contains("mlir_reproducer"));
}

#[test]
fn a_tree_of_dumps_stays_inside_its_directory() {
    let directory = tempfile::tempdir().unwrap();
    let (cx, (mut manager, _)) = (Context::new(), manager("any(any(tag,x),tag)", &registry()));
    manager.enable_ir_printing(IrPrinting::new().after_all(true).tree_directory(directory.path()));
    manager.run(&mut Ir::new(&cx), parse(&cx, r#"module { module @"/../up" {} }"#)).unwrap();
    for file in ["builtin_module__.._up/0_0_tag.mlir", "builtin_module__.._up/0_1_x.mlir", "1_tag.mlir"] {
        let text = std::fs::read_to_string(directory.path().join("builtin_module_no-symbol-name").join(file)).unwrap();
        assert!(text.starts_with("// -----// IR Dump After "), "{text}");
    }
}

#[test]
fn a_dump_on_change_looks_at_the_ir_and_not_at_what_the_pass_says() {
    let mut registry = registry();
    registry.add(|| {
        pass("rotate", |ir, op, _| {
            let ops = children(ir, op);
            ir.move_op(ops[0], InsertionPoint::After(ops[1])).map(|()| Changed::Yes)
        })
    });
    let (cx, (mut manager, log)) = (Context::new(), manager("any(tag,tag,rotate)", &registry));
    manager.enable_ir_printing(IrPrinting::new().after_all(true).only_on_change(true));
    manager.run(&mut Ir::new(&cx), parse(&cx, TWO)).unwrap();
    let headings: Vec<_> = log.take().iter().map(|dump| dump.lines().next().unwrap().to_owned()).collect();
    assert_eq!(
        headings,
        ["// -----// IR Dump After tag (tag) //----- //", "// -----// IR Dump After rotate (rotate) //----- //"]
    );
}
