//! What only the API can reach: detached IR, failing writers, thread counts and limits.
//! The syntax itself is tested by `.mlir` files.

use std::io;

use proptest::prelude::*;

use super::PrintOptions;
use super::lexical::sanitize;
use crate::{
    Attribute, Block, BlockPosition, Context, Identifier, InsertionPoint, Ir, Location, Op, OpName, OpState, Type,
    Value,
};

fn context() -> Context {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    cx
}

fn state(cx: &Context, name: &str) -> OpState {
    OpState::new(OpName::new(cx, name), Location::unknown(cx))
}

/// Makes an op with one `i32` result.
fn step(ir: &mut Ir<'_>, operands: &[Value]) -> Op {
    let cx = ir.context();
    let mut state = state(cx, "t.step");
    ir.create(state.add_operands(operands.iter().copied()).add_results([Type::integer(cx, 32)])).unwrap()
}

/// Makes an op with one block, which has one `i32` argument, and moves the insertion point into it.
fn enter_holder(ir: &mut Ir<'_>) -> (Op, Block) {
    let (cx, region) = (ir.context(), ir.create_region().unwrap());
    let block = ir.create_block(BlockPosition::End(region), [(Type::integer(cx, 32), Location::unknown(cx))]).unwrap();
    let op = ir.create(state(cx, "t.holder").add_region(region)).unwrap();
    ir.set_insertion_point(InsertionPoint::End(block));
    (op, block)
}

fn name_location(cx: &Context, name: &str) -> Location {
    Location::name(cx, Identifier::new(cx, name), Location::unknown(cx))
}

#[test]
fn parts_have_the_names_that_they_have_in_the_whole() {
    let cx = &context();
    let ir = &mut Ir::new(cx);
    let (root, block) = enter_holder(ir);
    let first = step(ir, &[block.argument(cx, 0)]).result(cx, 0);
    let second = step(ir, &[first]);
    let body = "^bb0(%arg0: i32):\n  %0 = \"t.step\"(%arg0) : (i32) -> i32\n  %1 = \"t.step\"(%0) : (i32) -> i32\n";
    assert_eq!(root.to_text(cx), format!("\"t.holder\"() ({{\n{body}}}) : () -> ()\n"));
    assert_eq!(block.to_text(cx), body);
    assert_eq!(second.to_text(cx), "%1 = \"t.step\"(%0) : (i32) -> i32");
    assert_eq!(second.result(cx, 0).to_operand_text(cx, &PrintOptions::new()), "%1");
    assert_eq!(block.argument(cx, 0).to_text(cx), "<block argument> of type 'i32' at index: 0");
}

#[test]
fn detached_ir_prints_placeholders() {
    let cx = &context();
    let ir = &mut Ir::new(cx);
    let block = ir.create_block(None, [(Type::index(cx), Location::unknown(cx))]).unwrap();
    let argument = block.argument(cx, 0);
    let branch = ir.create(state(cx, "t.br").add_operands([argument]).add_successors([block])).unwrap();
    assert_eq!(branch.to_text(cx), "\"t.br\"(<<UNKNOWN SSA VALUE>>)[INVALIDBLOCK] : (index) -> ()\n");
    assert_eq!(block.to_text(cx), "<<UNLINKED BLOCK>>\n");
    assert_eq!(argument.to_operand_text(cx, &PrintOptions::new()), "<<UNKNOWN SSA VALUE>>");

    ir.erase_op(branch).unwrap();
    let error = branch.print(cx, &PrintOptions::new(), &mut io::sink()).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidInput);
}

#[test]
fn names_from_locations_are_made_valid_and_unique() {
    let cx = &context();
    let ir = &mut Ir::new(cx);
    enter_holder(ir);
    let options = PrintOptions::new().name_location_as_prefix(true);
    let names = ["x", "x_0", "x", "arg0", "2 é"].map(|name| {
        let op = step(ir, &[]);
        ir.set_location(op, name_location(cx, name)).unwrap();
        op.result(cx, 0).to_operand_text(cx, &options)
    });
    assert_eq!(names, ["%x", "%x_0", "%x_1", "%arg0_2", "%_2_C3A9"]);
}

#[test]
fn locations_that_share_parts_need_their_aliases() {
    let cx = &context();
    let ir = &mut Ir::new(cx);
    let op = step(ir, &[]);
    let doubled = (0..60).fold(name_location(cx, "f"), |inner, _| Location::call_site(cx, inner, inner));
    ir.set_location(op, doubled).unwrap();

    let options = PrintOptions::new().debug_info(true);
    assert!(op.to_text_with(cx, &options).ends_with("#loc60 = loc(callsite(#loc59 at #loc59))\n"));
    let error = op.print(cx, &options.local_scope(true), &mut io::sink()).unwrap_err();
    assert!(error.to_string().contains("when printed without aliases"), "{error}");
    assert_eq!(doubled.to_text(cx), "<<TOO LARGE TO PRINT>>");
}

#[test]
fn deep_nesting_fits_a_small_stack() {
    const DEPTH: usize = 2_000;
    let cx = &context();
    let ir = &mut Ir::new(cx);
    let (root, _) = enter_holder(ir);
    let innermost = (1..DEPTH).map(|_| enter_holder(ir).0).last().unwrap();
    let nested = (0..DEPTH).fold(Location::unknown(cx).into(), |inner, _| Attribute::array(cx, &[inner]));
    ir.set_attribute(innermost, "a", nested).unwrap();
    let text = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(256 * 1024);
        thread.spawn_scoped(scope, || root.to_text(cx)).unwrap().join().unwrap()
    });
    assert_eq!(text.lines().count(), 1 + 3 * DEPTH);
    assert!(text.contains(&format!("{}#loc{}", "[".repeat(DEPTH), "]".repeat(DEPTH))));
}

/// Runs of small ops around an op that is split in turn, and attributes that fill a worker's buffer.
fn large_module(cx: &Context) -> Op {
    let ir = &mut Ir::new(cx);
    let (root, top) = enter_holder(ir);
    let long = Attribute::string(cx, "x".repeat(300_000));
    for len in [3, 900, 0, 20_000, 1_500, 2_500, 40] {
        ir.set_insertion_point(InsertionPoint::End(top));
        let mut last = enter_holder(ir).1.argument(cx, 0);
        for index in 0..len {
            let op = step(ir, &[last, top.argument(cx, 0)]);
            if (5_000..5_006).contains(&index) {
                ir.set_attribute(op, "long", long).unwrap();
            }
            last = op.result(cx, 0);
        }
    }
    root
}

#[test]
fn output_is_the_same_at_any_thread_count() {
    let cx = &context();
    let (root, options) = (large_module(cx), PrintOptions::new().assume_verified(true).debug_info(true));
    cx.enable_multithreading(false);
    let serial = root.to_text_with(cx, &options);
    cx.enable_multithreading(true);
    for threads in [2, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert!(pool.install(|| root.to_text_with(cx, &options)) == serial, "{threads} threads");
    }
}

#[test]
fn a_failed_write_is_reported_and_is_the_last() {
    struct Full(usize);
    impl io::Write for Full {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            self.0 += 1;
            Err(io::ErrorKind::StorageFull.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (cx, mut writer) = (&context(), Full(0));
    let error = large_module(cx).print(cx, &PrintOptions::new().assume_verified(true), &mut writer).unwrap_err();
    assert_eq!((error.kind(), writer.0), (io::ErrorKind::StorageFull, 1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_name_becomes_one_that_parses(name in prop::collection::vec(any::<u8>(), 1..8)) {
        let mut text = Vec::new();
        sanitize(&name, b"$._-", &mut text);
        prop_assert!(!text[0].is_ascii_digit());
        prop_assert!(text.iter().all(|byte| byte.is_ascii_alphanumeric() || b"$._-".contains(byte)));
    }
}

#[test]
fn numbers_have_their_digits() {
    let powers = (0..10).map(|exponent| 10u32.pow(exponent));
    let edges = powers.flat_map(|power| [power - 1, power, power + 1]);
    for number in (0..20_000).chain((0..u32::MAX).step_by(19_997)).chain(edges) {
        let mut text = Vec::new();
        super::append_number(&mut text, number);
        assert_eq!(text, number.to_string().as_bytes());
    }
}
