//! Writes the pages under `docs/dialects` from the op tables, and checks that they are current.
//!
//! After a change to a table, run `BLESS=1 cargo test --test dialect_reference`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use stratir::Context;
use stratir::define::{DialectDef, EnumDef, OpDef, OpTrait, ParametricDef, PropertyDef, ValueDef};

const NOTICE: &str = "<!-- Generated from the op tables: BLESS=1 cargo test --test dialect_reference -->";

fn code_list<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}

fn row(kind: &str, name: &str, description: &str) -> String {
    format!("| {kind} | `{name}` | {} |\n", description.replace('|', "\\|"))
}

fn value_row(kind: &str, group: &ValueDef) -> String {
    let arity = match (group.is_optional(), group.is_variadic()) {
        (true, _) => "optional: ",
        (_, true) => "any number of: ",
        _ => "",
    };
    let effects: String = group.effects().iter().map(|effect| format!("; effect: {effect:?}").to_lowercase()).collect();
    row(kind, group.name(), &format!("{arity}{}{effects}", group.constraint().summary()))
}

fn property_row(cx: &Context, kind: &str, property: &PropertyDef) -> String {
    let presence = match property.default_value(cx) {
        Some(default) => format!("; default `{}`", default.to_text(cx)),
        None if property.is_optional() => "; optional".to_owned(),
        None => String::new(),
    };
    row(kind, property.name(), &format!("{}{presence}", property.summary()))
}

fn section(title: &str, doc: &str, format: Option<&str>, rows: String, traits: &[OpTrait]) -> String {
    let mut text = format!("\n### `{title}`\n\n{doc}\n");
    if let Some(format) = format {
        let one_line = format.replace("`\n`", "`\\n`").split_whitespace().collect::<Vec<_>>().join(" ");
        text += &format!("\n```text\n{one_line}\n```\n");
    }
    if !rows.is_empty() {
        text += &format!("\n| Part | Name | Is |\n| --- | --- | --- |\n{rows}");
    }
    if !traits.is_empty() {
        text += &format!("\nTraits: {}\n", code_list(traits.iter().map(OpTrait::name)));
    }
    text
}

fn op_section(cx: &Context, op: &OpDef) -> String {
    let properties = op.properties().iter().filter(|property| !property.is_segment_sizes());
    let many = |is_variadic| if is_variadic { "any number of: " } else { "" };
    let rows = (op.operands().iter().map(|group| value_row("operand", group)))
        .chain(op.results().iter().map(|group| value_row("result", group)))
        .chain(properties.map(|property| property_row(cx, "property", property)))
        .chain(
            op.regions()
                .iter()
                .map(|it| row("region", it.name(), &format!("{}{}", many(it.is_variadic()), it.constraint()))),
        )
        .chain(
            op.successors().iter().map(|it| row("successor", it.name(), &format!("{}block", many(it.is_variadic())))),
        );
    section(op.name(), op.doc(), op.format(), rows.collect(), op.traits())
}

fn parametric_section(cx: &Context, sigil: char, def: &ParametricDef) -> String {
    let rows = def.parameters().iter().map(|parameter| property_row(cx, "parameter", parameter)).collect();
    section(&format!("{sigil}{}.{}", def.dialect().name(), def.mnemonic()), def.doc(), def.format(), rows, def.traits())
}

fn enum_section(def: &EnumDef) -> String {
    let title =
        def.mnemonic().map_or(def.name().to_owned(), |mnemonic| format!("#{}.{mnemonic}", def.dialect().name()));
    let (kind, cases) =
        (if def.is_flags() { "Flags" } else { "Cases" }, code_list(def.cases().iter().map(|it| it.keyword())));
    section(&title, &format!("{}\n\n{kind}: {cases}", def.doc()), None, String::new(), &[])
}

fn page(cx: &Context, dialect: &DialectDef) -> String {
    let mut text = format!("# The `{}` dialect\n\n{NOTICE}\n\n{}\n", dialect.name(), dialect.doc());
    let chapters: [(_, Vec<String>); 4] = [
        ("Ops", dialect.ops().map(|op| op_section(cx, op)).collect()),
        ("Types", dialect.types().map(|def| parametric_section(cx, '!', def)).collect()),
        ("Attributes", dialect.attributes().map(|def| parametric_section(cx, '#', def)).collect()),
        ("Enums", dialect.enums().map(enum_section).collect()),
    ];
    for (title, mut sections) in chapters.into_iter().filter(|(_, sections)| !sections.is_empty()) {
        sections.sort();
        text += &format!("\n## {title}\n{}", sections.concat());
    }
    text
}

fn pages() -> BTreeMap<String, String> {
    let cx = Context::new();
    let dialects: BTreeMap<_, _> = stratir::dialects::all().map(|dialect| (dialect.name(), dialect)).collect();
    let mut index = format!(
        "# Dialects\n\n{NOTICE}\n\nEach dialect but `builtin` is a cargo feature of its name. An op's syntax is shown as its \
         [format](../defining-dialects.md#formats), unless it is hand-written.\n\n| Dialect | Ops | For |\n| --- | --- | --- |\n"
    );
    let mut pages = BTreeMap::new();
    for (name, dialect) in dialects {
        index += &format!("| [`{name}`]({name}.md) | {} | {} |\n", dialect.ops().count(), dialect.doc());
        pages.insert(format!("{name}.md"), page(&cx, dialect));
    }
    pages.insert("README.md".to_owned(), index);
    pages
}

#[test]
fn the_dialect_reference_is_current() {
    let (folder, pages) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/dialects"), pages());
    if std::env::var_os("BLESS").is_some() {
        fs::create_dir_all(&folder).unwrap();
        pages.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    let on_disk = |name: &str| fs::read_to_string(folder.join(name)).ok().map(|text| text.replace("\r\n", "\n"));
    let present = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let stale: Vec<String> =
        present.chain(pages.keys().cloned()).filter(|name| on_disk(name).as_ref() != pages.get(name)).collect();
    assert!(
        stale.is_empty(),
        "out of date in docs/dialects: {stale:?}; run `BLESS=1 cargo test --test dialect_reference`"
    );
}
