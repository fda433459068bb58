//! Building, reading and printing pipelines and their options.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Default)]
struct Tunable {
    count: i64,
    fast: bool,
    label: String,
    mode: u8,
    names: Vec<String>,
    sizes: Vec<u32>,
    cleanup: PassList,
    per_op: Vec<Pipeline>,
}

impl Pass for Tunable {
    fn info(&self) -> PassInfo {
        PassInfo::new("tune", "Has an option of each kind")
    }

    fn options(&mut self, options: &mut Options) {
        options
            .add("sizes", "", &mut self.sizes)
            .add("count", "", &mut self.count)
            .add("fast", "", &mut self.fast)
            .add("label", "", &mut self.label)
            .add("names", "", &mut self.names)
            .choice("mode", "", &mut self.mode, &[("off", 0), ("on", 1)])
            .passes("cleanup", "", &mut self.cleanup)
            .pipelines("per-op", "", &mut self.per_op);
    }

    fn run(&self, _: &mut Ir, _: Op, run: &mut PassRun) -> Result<Changed> {
        run.print(&format!("{:?} {:?}", self.label, self.names));
        Ok(Changed::No)
    }
}

fn registry() -> PassRegistry {
    let mut registry = PassRegistry::new();
    registry.add(Tunable::default).add(tag);
    registry.add(|| {
        PassInfo::new("local", "").with_display_name("Local").on("func.func").with_body(|_, _, _| Ok(Changed::No))
    });
    registry.add_pipeline("twice", "", |pipeline, registry| pipeline.add_text("tag,tag", registry).map(drop));
    registry
}

fn read(text: &str) -> String {
    Pipeline::parse(text, &registry()).map_or_else(|error| error.message().to_owned(), |pipeline| pipeline.to_string())
}

#[test]
fn options_print_sorted_and_read_back() {
    let printed = read(
        "any( tune{count=-0x10 fast mode=on label='a b' sizes=1,2 sizes={3} names={x,y},z cleanup=tag,twice \
         per-op=func.func(local,tag),any(tag)} )",
    );
    assert_eq!(
        printed,
        "any(tune{cleanup=tag,twice count=-16 fast=true label={a b} mode=on names={{x,y},z} \
         per-op={func.func(local,tag),any(tag)} sizes={1,2,3}})"
    );
    assert_eq!(read(&printed), printed);
    assert_eq!(read("any(tune)"), "any(tune{cleanup= count=0 fast=false label= mode=off   })");
}

#[test]
fn mistakes_are_explained() {
    for (text, expected) in [
        ("tag", "expected pass pipeline to be wrapped with the anchor operation type"),
        (
            "any(tag,\n tume)",
            "2:2: error: 'tume' does not refer to a registered pass or pass pipeline; did you mean 'tune'?\n tume\n ^",
        ),
        ("any(tag,)", "1:5: error: '' does not refer"),
        ("any(a(tag)", "1:3: error: encountered unbalanced parentheses"),
        ("any(tag))", "1:4: error: encountered extra closing ')'"),
        ("any(tune{)", "1:5: error: missing closing '}'"),
        ("any(a(tag) tag)", "1:8: error: expected ',' after parsing pipeline"),
        (
            "any(tune{cuont=1})",
            "no such option cuont; did you mean 'count'?\nfailed to add `tune` with options `cuont=1`",
        ),
        ("any(twice{x=1})", "no such option x"),
        ("any(tune{count=1.5})", "for the --count option: '1.5' value invalid for long argument!"),
        ("any(tune{sizes=1,-1})", "'-1' value invalid for uint argument!"),
        ("any(tune{mode=maybe})", "Cannot find option named 'maybe'! Try one of: off, on"),
        ("any(tune{cleanup=nothing})", "'nothing' does not refer"),
        (
            "builtin.module(local)",
            "Can't add pass 'Local' restricted to 'func.func' on a PassManager intended to run on",
        ),
    ] {
        assert!(read(text).contains(expected), "{text}: {}", read(text));
    }
}

#[test]
fn deep_text_is_refused() {
    for (open, close) in [("any(", ")"), ("tune{cleanup=", "}")] {
        let message = read(&format!("any({}tag{})", open.repeat(1000), close.repeat(1000)));
        assert!(message.contains("pass pipelines may nest at most 100 deep"), "{message}");
    }
}

#[test]
fn a_named_pass_is_nested_where_it_has_to_be() {
    let (registry, mut pipeline) = (registry(), Pipeline::new("builtin.module"));
    pipeline.add_named("local", "", &registry).unwrap().add_named("twice", "", &registry).unwrap();
    assert!(pipeline.add_text("tag,local", &registry).is_err());
    assert_eq!(format!("{pipeline:#}"), "builtin.module(\n  func.func(\n    local\n  ),\n  tag,\n  tag\n)");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_read_or_refused(text in r#"(any\(|tag|tune\{|names=|per-op=|cleanup=|[(){},"' =é\n]){0,16}"#) {
        if let Ok(pipeline) = Pipeline::parse(&format!("any({text})"), &registry()) {
            prop_assert_eq!(read(&pipeline.to_string()), pipeline.to_string());
        }
    }

    #[test]
    fn strings_survive_printing(label in "[a ,={}()é]{0,6}", names in prop::collection::vec("[a ,={}()é]{0,4}", 0..4)) {
        let expected = format!("{label:?} {names:?}");
        let mut pipeline = Pipeline::any();
        pipeline.add(Tunable { label, names, ..Tunable::default() }).unwrap();
        let (cx, (manager, log)) = (Context::new(), manager(&pipeline.to_string(), &registry()));
        manager.run(&mut Ir::new(&cx), parse(&cx, "")).unwrap();
        prop_assert_eq!(log.take(), [expected]);
    }
}
