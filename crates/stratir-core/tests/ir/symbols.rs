use stratir_core::symbols::{SymbolTable, SymbolTables, Visibility, symbol_uses, uses_of_symbol};
use stratir_core::{Attribute, Identifier, Ir};

use crate::{context, find, label, parse, state};

const NESTED: &str = r#"
module @inner {
  "t.target"() {sym_name = "x", sym_visibility = "nested"} : () -> ()
  "t.near"() {to = [@x, {again = @x}]} : () -> ()
}
"t.namesake"() {sym_name = "x"} : () -> ()
"t.far"() <{to = @inner::@x}> {other = @x} : () -> ()"#;

#[test]
fn references_resolve_in_the_nearest_table() {
    let cx = &context();
    let module = parse(cx, NESTED);
    let mut tables = SymbolTables::new();
    let mut resolve = |from, reference| {
        let reference = Attribute::parse(cx, reference).unwrap();
        tables.lookup_nearest(cx, find(cx, module, from), reference).map(|symbol| label(cx, symbol))
    };
    assert_eq!(resolve("near", "@x"), Some("target"));
    assert_eq!(resolve("far", "@x"), Some("namesake"));
    assert_eq!(resolve("far", "@inner::@x"), Some("target"));
    assert_eq!(resolve("far", "@x::@x"), None);
    assert_eq!(resolve("near", "@inner"), None);
    assert_eq!(find(cx, module, "target").symbol_visibility(cx), Visibility::Nested);
}

#[test]
fn uses_are_found_through_nested_references() {
    let cx = &context();
    let module = parse(cx, NESTED);
    let users = |symbol| {
        let uses = uses_of_symbol(cx, find(cx, module, symbol), module).unwrap();
        uses.iter().map(|found| label(cx, found.user())).collect::<Vec<_>>()
    };
    assert_eq!(users("target"), ["near", "far"]);
    assert_eq!(users("namesake"), ["far"]);
    assert_eq!(symbol_uses(cx, parse(cx, r#""t.unknown"() ({}) : () -> ()"#)), None);
}

#[test]
fn renaming_changes_only_the_references_to_that_symbol() {
    let cx = &context();
    let module = parse(cx, NESTED);
    let (mut ir, mut table) = (Ir::new(cx), SymbolTable::new(cx, module).unwrap());
    let inner = table.lookup_str(cx, "inner").unwrap();
    assert!(table.rename(&mut ir, inner, Identifier::new(cx, "x")).is_err());
    table.rename(&mut ir, inner, Identifier::new(cx, "library")).unwrap();
    table.rename(&mut ir, find(cx, module, "namesake"), Identifier::new(cx, "y")).unwrap();
    let text = module.to_text(cx);
    assert!(text.contains("<{to = @library::@x}> {other = @y}") && text.contains("[@x, {again = @x}]"), "{text}");
    assert_eq!(table.lookup_str(cx, "library"), Some(inner));
}

#[test]
fn inserting_appends_and_makes_the_name_unique() {
    let cx = &context();
    let module = parse(cx, NESTED);
    let (mut ir, mut table) = (Ir::new(cx), SymbolTable::new(cx, module).unwrap());
    let symbol = ir.create(state(cx, "new", &[], 0).set_attribute(cx, "sym_name", Identifier::new(cx, "x"))).unwrap();
    assert_eq!(table.insert(&mut ir, symbol).unwrap().text(cx), "x_0");
    assert_eq!(symbol.previous(cx), Some(find(cx, module, "far")));
    table.erase(&mut ir, symbol).unwrap();
    assert_eq!(table.lookup_str(cx, "x_0"), None);
}
