//! Loading IRDL through the API.

use stratir::define::DialectDef;
use stratir::dialects::irdl;
use stratir::text::Source;
use stratir::{Context, Result, Type};

fn load(cx: &Context, text: &str) -> Result<Vec<&'static DialectDef>> {
    irdl::load_source(cx, &Source::new("test", text))
}

/// A dialect whose type `t` has the parameter `%p`.
fn with_parameter(constraints: &str) -> String {
    format!(
        "irdl.dialect @d {{
           irdl.type @pair {{ %a = irdl.any %b = irdl.any irdl.parameters(a: %a, b: %b) }}
           irdl.type @t {{ {constraints} irdl.parameters(p: %p) }}
         }}"
    )
}

#[test]
fn the_same_text_gives_the_same_definitions() {
    let text = with_parameter("%p = irdl.is i8");
    let first = load(&Context::new(), &text).unwrap();
    for _ in 0..3 {
        let cx = &Context::new();
        assert_eq!(load(cx, &text).unwrap(), first);
        assert_eq!(load(cx, &text).unwrap(), first);
        assert!(Type::parse(cx, "!d.t<i8>").is_ok() && Type::parse(cx, "!d.t<i9>").is_err());
    }
}

#[test]
fn a_clash_registers_nothing() {
    let cx = &Context::new();
    let error = load(cx, "irdl.dialect @fine irdl.dialect @builtin").unwrap_err();
    assert_eq!(error.message(), "another dialect is named 'builtin'");
    assert!(cx.dialect("fine").is_none());
}

#[test]
fn what_cannot_be_loaded_is_an_error() {
    let op = |attributes: &str| format!("irdl.dialect @d {{ irdl.operation @o attributes {{{attributes}}} }}");
    for (text, wanted) in [
        (with_parameter("%p = irdl.c_pred \"true\""), "'irdl.c_pred' op is C++"),
        (with_parameter("%p = irdl.base \"!other.t\""), "no registered type with name !other.t"),
        (with_parameter("%p = irdl.base \"#builtin.index\""), "no registered attribute with name #builtin.index"),
        (with_parameter("%a = irdl.any %p = irdl.any_of(%a)"), "any_of constraints are not in the correct form"),
        (op("stratir.trait = []"), "has an unknown attribute 'stratir.trait'"),
        (op("stratir.traits = [\"Pur\"]"), "attribute 'stratir.traits' has an unknown entry 'Pur'"),
        (op("stratir.traits = \"Pure\""), "attribute 'stratir.traits' must be an array of strings"),
        (op("stratir.format = \"$x attr-dict\""), "'d.o' has an invalid format"),
    ] {
        let error = load(&Context::new(), &text).unwrap_err();
        assert!(error.message().contains(wanted) && error.diagnostics()[0].location().is_some(), "{error}");
    }
}

#[test]
fn a_failed_alternative_binds_nothing() {
    let cx = &Context::new();
    let constraints = "%x = irdl.any  %twice = irdl.parametric @d::@pair<%x, %x>  %other = irdl.base @d::@pair
        %first = irdl.any_of(%twice, %other)  %p = irdl.parametric @d::@pair<%first, %x>";
    load(cx, &with_parameter(constraints)).unwrap();
    assert!(Type::parse(cx, "!d.t<!d.pair<!d.pair<i1, i2>, i3>>").is_ok());
    assert!(Type::parse(cx, "!d.t<!d.pair<!d.pair<i1, i1>, i3>>").is_err());
}

#[test]
fn nested_alternatives_take_bounded_time() {
    let cx = &Context::new();
    let levels: String = (1..200).map(|n| format!("%c{n} = irdl.any_of(%c{0}, %c{0})\n", n - 1)).collect();
    load(cx, &with_parameter(&format!("%c0 = irdl.is i1 {levels} %p = irdl.all_of(%c199)"))).unwrap();
    assert!(Type::parse(cx, "!d.t<i1>").is_ok());
    assert!(Type::parse(cx, "!d.t<i2>").unwrap_err().message().starts_with("gave up on 'i2'"));
}
