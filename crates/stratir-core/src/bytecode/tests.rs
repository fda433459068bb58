//! Numbers, and files that no writer would make. Whole programs are tested in the `stratir` crate.

use super::format::{MAGIC, attribute_code, has, section};
use super::read::Cursor;
use super::write::{Output, PutNumber};
use crate::limits::MAX_NESTING;
use crate::text::{ParseOptions, Source, parse_source};
use crate::{Context, Ir};

fn numbers(numbers: &[u64]) -> Vec<u8> {
    let mut bytes = Vec::new();
    numbers.iter().for_each(|&number| bytes.put(number));
    bytes
}

/// A file of version 1 whose only op name is `a.a`, and whose only type is `index`. Attribute 0 is the unknown location.
fn file(long_string: usize, attributes: &[Vec<u8>], ir: Vec<u8>) -> Vec<u8> {
    let mut file = Output::from([MAGIC, &numbers(&[1]), b"test\0"].concat());
    let strings = [&numbers(&[3, long_string as u64 + 1, 2, 8])[..], b"builtin\0a\0", &vec![b'x'; long_string], b"\0"];
    file.section(section::STRINGS, strings.concat());
    file.section(section::DIALECTS, numbers(&[2, 0, 2, 1, 1, 1]));
    let entries = [&[numbers(&[attribute_code::UNKNOWN_LOCATION])], attributes, &[numbers(&[1])]].concat();
    let mut sizes = numbers(&[entries.len() as u64 - 1, 1, 0, entries.len() as u64]);
    entries.iter().for_each(|entry| sizes.put_flagged(entry.len() as u64, true));
    file.section(section::ENTRY_SIZES, sizes);
    file.section(section::ENTRIES, entries.concat());
    file.section(section::IR, ir);
    let mut bytes = Vec::new();
    file.write_to(&mut bytes).unwrap();
    bytes
}

fn op(mask: u8, rest: &[u64]) -> Vec<u8> {
    [numbers(&[0]), vec![mask], numbers(&[0]), numbers(rest)].concat()
}

fn read(bytes: &[u8]) -> Result<String, String> {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    let op = parse_source(&mut Ir::new(&cx), &Source::new("f", bytes), &ParseOptions::new());
    op.map(|op| op.to_text(&cx)).map_err(|error| error.message().to_owned())
}

/// Reads an op with the attribute `a`, which is the first of `values`. Their indices start at 3.
fn read_values(long_string: usize, values: impl IntoIterator<Item = Vec<u64>>) -> Result<String, String> {
    let head = [vec![attribute_code::DICTIONARY, 1, 2, 3], vec![attribute_code::STRING, 1]];
    let attributes = Vec::from_iter(head.into_iter().chain(values).map(|entry| numbers(&entry)));
    read(&file(long_string, &attributes, [numbers(&[2]), op(has::ATTRIBUTES, &[1])].concat()))
}

#[track_caller]
fn assert_refused(outcome: Result<String, String>, why: &str) {
    let message = outcome.unwrap_err();
    assert!(message.starts_with("bytecode offset ") && message.contains(why), "{message}");
}

#[test]
fn numbers_of_every_length_read_back() {
    let values = Vec::from_iter((0..64).flat_map(|bit| [1 << bit, (1 << bit) - 1, u64::MAX >> bit]));
    let bytes = numbers(&values);
    let mut cursor = Cursor::new(&bytes);
    for value in values {
        assert_eq!(cursor.number().unwrap(), value);
        assert_eq!(Cursor::new(&numbers(&[value])).number().unwrap(), value);
    }
    assert_eq!(numbers(&[1, 128, u64::MAX]), [3, 2, 2, 0, 255, 255, 255, 255, 255, 255, 255, 255]);
}

#[test]
fn attributes_cannot_loop_nest_or_multiply_without_end() {
    use attribute_code::{ARRAY, TYPED_STRING, UNIT};
    let chain = |len: u64, link: fn(u64) -> Vec<u64>| (4..4 + len).map(link).chain([vec![UNIT]]);
    assert!(read_values(0, chain(2, |next| vec![ARRAY, 1, next])).unwrap().contains("{a = [[unit]]}"));
    assert_refused(read_values(0, [vec![ARRAY, 1, 4], vec![ARRAY, 1, 3]]), "contains itself");
    assert_refused(read_values(0, chain(30_000, |next| vec![ARRAY, 1, next])), "nesting is deeper");
    assert_refused(read_values(0, chain(60, |next| vec![ARRAY, 2, next, next])), "expands to more than");
    assert_refused(read_values(0, [vec![ARRAY, 1 << 50]]), "ends too soon");
    let all = [ARRAY, 300].into_iter().chain(4..304).collect();
    let copies = [all].into_iter().chain(vec![vec![TYPED_STRING, 2, 0]; 300]);
    assert_refused(read_values(100_000, copies), "64 times its size");
}

#[test]
fn an_unknown_code_names_the_dialect_the_producer_and_the_way_out() {
    let outcome = read_values(0, [vec![99]]);
    for part in ["code 99", "dialect 'builtin'", "test stored it", "generic text"] {
        assert_refused(outcome.clone(), part);
    }
}

#[test]
fn regions_are_held_to_what_they_announce() {
    let in_region = |values: u64, ops: &[Vec<u8>]| {
        read(&file(
            0,
            &[],
            [numbers(&[2]), op(has::REGIONS, &[2, 1, values, ops.len() as u64 * 2]), ops.concat()].concat(),
        ))
    };
    let (define, user) = (op(has::RESULTS, &[1, 0]), op(has::OPERANDS, &[1, 0]));
    assert!(in_region(1, &[user.clone(), define.clone()]).unwrap().contains("\"a.a\"(%0) : (index)"));
    assert_refused(in_region(1, std::slice::from_ref(&user)), "fewer than its 1 values");
    assert_refused(in_region(0, &[define]), "more values than it says");
    assert_refused(in_region(0, &[user]), "invalid value index");
    assert_refused(in_region(1 << 40, &[]), "too short for");
    assert_refused(in_region(0, &[op(has::SUCCESSORS, &[1, 1])]), "invalid successor index");
    let nest = op(has::REGIONS, &[2, 1, 0, 2]).repeat(MAX_NESTING + 2);
    assert_refused(read(&file(0, &[], [numbers(&[2]), nest, op(0, &[])].concat())), "nesting is deeper");
}

#[test]
fn a_use_list_order_of_pairs_moves_each_use_to_its_place() {
    let users = |order: &[u64]| {
        let define = op(has::RESULTS | has::USE_ORDERS, &[&[1, 0], order].concat());
        let ir = [numbers(&[2]), op(has::REGIONS, &[2, 1, 1, 4]), define, op(has::OPERANDS, &[3, 0, 0, 0])];
        let (cx, bytes) = (Context::new(), file(0, &[], ir.concat()));
        cx.allow_unregistered_dialects(true);
        let module = parse_source(&mut Ir::new(&cx), &Source::new("f", &bytes), &ParseOptions::new()).ok()?;
        Some(Vec::from_iter(module.walk(&cx).collect_ops()[0].uses(&cx).map(crate::Use::operand_number)))
    };
    assert_eq!(users(&[6, 1, 2, 0]), Some(vec![0, 2, 1]));
    assert_eq!(users(&[13, 1, 0, 2, 1, 0, 2]), Some(vec![0, 2, 1]));
    assert_eq!(users(&[6, 1, 1, 0]), None);
    assert_eq!(users(&[4, 1, 0]), None);
}
