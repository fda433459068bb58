//! Makes `include/stratir.h` from the crate's source, and checks that the file is current. `BLESS=1` updates it.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, FnArg, GenericArgument, Item, Lit, Meta, Pat, PathArguments, ReturnType, Type};

use crate::root;

const WIDTH: usize = 120;

/// Each is a struct of one pointer. The flags say whether that is `const`, and whether it has an inline `IsNull`.
const HANDLES: &[(&str, bool, bool)] = &[
    ("AffineExpr", true, true),
    ("AffineMap", true, true),
    ("AsmState", false, false),
    ("Attribute", true, true),
    ("Block", false, true),
    ("BytecodeWriterConfig", false, false),
    ("Context", false, true),
    ("Diagnostic", false, false),
    ("Dialect", false, true),
    ("DialectHandle", true, false),
    ("DialectRegistry", false, true),
    ("ExecutionEngine", false, true),
    ("ExternalPass", false, false),
    ("FrozenRewritePatternSet", false, false),
    ("GreedyRewriteDriverConfig", false, false),
    ("Identifier", true, false),
    ("IntegerSet", true, true),
    ("Location", true, true),
    ("Module", true, true),
    ("OpOperand", false, false),
    ("OpPassManager", false, false),
    ("OpPrintingFlags", false, false),
    ("Operation", false, true),
    ("Pass", false, false),
    ("PassManager", false, true),
    ("PatternRewriter", false, false),
    ("Region", false, true),
    ("RewritePattern", true, false),
    ("RewritePatternSet", false, false),
    ("RewriterBase", false, false),
    ("SymbolTable", false, true),
    ("Type", true, true),
    ("TypeID", true, true),
    ("TypeIDAllocator", false, false),
    ("Value", true, true),
];

const OPENING: &str = r#"/* The C API of stratir, which has the ABI of MLIR 22's mlir-c.
 * Made from crates/stratir-capi/src by `BLESS=1 cargo test -p stratir-capi --test c_api header`; do not edit.
 * A comment covers the declarations up to the next one. */

#ifndef STRATIR_H
#define STRATIR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MLIR_CAPI_EXPORTED __attribute__((visibility("default")))
#define MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(Name, Namespace) \
  MLIR_CAPI_EXPORTED MlirDialectHandle mlirGetDialectHandle__##Namespace##__(void)

#ifdef __cplusplus
extern "C" {
#endif

/* Handles. Only null has a meaning for `ptr`: the rest are not addresses. */
"#;

const INLINE_FUNCTIONS: &str = "
static inline MlirStringRef mlirStringRefCreate(const char *data, size_t length) {
  MlirStringRef text = {data, length};
  return text;
}
static inline MlirLogicalResult mlirLogicalResultSuccess(void) {
  MlirLogicalResult success = {1};
  return success;
}
static inline MlirLogicalResult mlirLogicalResultFailure(void) {
  MlirLogicalResult failure = {0};
  return failure;
}
static inline bool mlirLogicalResultIsSuccess(MlirLogicalResult result) { return result.value != 0; }
static inline bool mlirLogicalResultIsFailure(MlirLogicalResult result) { return result.value == 0; }
";

const CLOSING: &str = "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

/// The body of `api!` or of `enums!`.
struct Items(Vec<Item>);

impl Parse for Items {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if input.peek2(syn::Token![;]) {
            input.parse::<syn::Ident>().and_then(|_| input.parse::<syn::Token![;]>())?;
        }
        input.parse().map(|file: syn::File| Self(file.items))
    }
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn last_segment(ty: &Type) -> Option<(String, Option<&Type>)> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last()?;
    let inner = match &last.arguments {
        PathArguments::AngleBracketed(list) => list.args.iter().find_map(|argument| match argument {
            GenericArgument::Type(inner) => Some(inner),
            _ => None,
        }),
        _ => None,
    };
    Some((last.ident.to_string(), inner))
}

/// The C declaration of `name` with this Rust type.
fn declare(ty: &Type, name: &str) -> String {
    let plain = |c_type: &str| format!("{c_type} {name}").trim_end().to_owned();
    let pointer =
        |to, is_const| format!("{}{}", if is_const { "const " } else { "" }, declare(to, &format!("*{name}")));
    match ty {
        Type::Ptr(raw) => pointer(&raw.elem, matches!(raw.mutability, syn::PointerMutability::Const(_))),
        Type::Reference(borrow) if borrow.mutability.is_some() => pointer(&borrow.elem, false),
        Type::Reference(borrow) => match last_segment(&borrow.elem) {
            Some((outer, _)) if outer == "CStr" => format!("const char *{name}"),
            _ => plain("MlirStringRef"),
        },
        Type::FnPtr(function) => {
            let inputs = function.inputs.iter().map(|input| declare(&input.ty, ""));
            declare_function(&format!("(*{name})"), inputs.collect(), &function.output)
        }
        _ => {
            let (outer, inner) = last_segment(ty).expect("a type that C has");
            match (&*outer, inner) {
                ("Option" | "Raw" | "Object" | "Owned" | "New", Some(inner)) => declare(inner, name),
                ("Array" | "ArrayMut", Some(inner)) => pointer(inner, outer == "Array"),
                ("UserData", _) => format!("void *{name}"),
                _ => plain(&c_name(&outer)),
            }
        }
    }
}

fn c_name(rust: &str) -> String {
    let name = match rust {
        "bool" => "bool",
        "c_char" => "char",
        "c_void" => "void",
        "f32" => "float",
        "f64" => "double",
        "isize" | "usize" => "intptr_t",
        "Size" => "size_t",
        "Cx" => "MlirContext",
        "ModuleOp" => "MlirModule",
        "Op" => "MlirOperation",
        "Use" => "MlirOpOperand",
        _ if rust.starts_with("Mlir") => rust,
        _ if rust.starts_with('i') => return format!("int{}_t", &rust[1..]),
        _ if rust.starts_with('u') => return format!("uint{}_t", &rust[1..]),
        _ => return format!("Mlir{rust}"),
    };
    name.to_owned()
}

fn declare_function(name: &str, inputs: Vec<String>, output: &ReturnType) -> String {
    let call = format!("{name}({})", if inputs.is_empty() { "void".to_owned() } else { inputs.join(", ") });
    match output {
        ReturnType::Default => format!("void {call}"),
        ReturnType::Type(_, ty) => declare(ty, &call),
    }
}

fn literal(expr: &Expr) -> String {
    match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => text.value(),
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => number.to_string(),
        _ => panic!("expected a literal"),
    }
}

fn comment(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => Some(literal(&pair.value)),
        _ => None,
    });
    let text = lines.collect::<Vec<_>>().join("\n *");
    if text.is_empty() { text } else { format!("\n/*{text} */\n") }
}

/// Breaks a long declaration after commas.
fn wrapped(declaration: &str) -> String {
    let mut text = String::new();
    for piece in declaration.split_inclusive(", ") {
        if text.len() - text.rfind('\n').unwrap_or(0) + piece.len() > WIDTH && !text.is_empty() {
            text = format!("{}\n    ", text.trim_end());
        }
        text += piece;
    }
    text + ";\n"
}

fn declaration(item: &Item) -> String {
    match item {
        Item::Fn(syn::ItemFn { attrs, sig, .. }) => {
            let inputs = sig.inputs.iter().map(|input| {
                let FnArg::Typed(input) = input else { panic!("expected no 'self'") };
                let Pat::Ident(name) = &*input.pat else { panic!("expected a name") };
                declare(&input.ty, name.ident.to_string().trim_start_matches('_'))
            });
            comment(attrs) + &wrapped(&declare_function(&sig.ident.to_string(), inputs.collect(), &sig.output))
        }
        Item::Struct(syn::ItemStruct { attrs, ident, fields, .. }) => {
            let field =
                |field: &syn::Field| format!("  {};\n", declare(&field.ty, &field.ident.as_ref().unwrap().to_string()));
            format!(
                "{}typedef struct {ident} {{\n{}}} {ident};\n",
                comment(attrs),
                String::from_iter(fields.iter().map(field))
            )
        }
        Item::Enum(syn::ItemEnum { attrs, ident, variants, .. }) => {
            let case = |case: &syn::Variant| {
                format!("  {} = {},\n", case.ident, literal(&case.discriminant.as_ref().unwrap().1))
            };
            format!(
                "{}typedef enum {ident} {{\n{}}} {ident};\n",
                comment(attrs),
                String::from_iter(variants.iter().map(case))
            )
        }
        Item::Type(alias) => {
            format!("{}typedef {};\n", comment(&alias.attrs), declare(&alias.ty, &alias.ident.to_string()))
        }
        Item::Macro(call) if call.mac.path.is_ident("api") || call.mac.path.is_ident("enums") => {
            call.mac.parse_body::<Items>().unwrap().0.iter().map(declaration).collect()
        }
        _ => String::new(),
    }
}

fn generate() -> String {
    let source = root().join("crates/stratir-capi/src");
    let items = |path: &Path| syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap().items;
    let mut text = OPENING.to_owned();
    for (name, is_const, _) in HANDLES {
        let qualifier = if *is_const { "const " } else { "" };
        writeln!(text, "typedef struct Mlir{name} {{ {qualifier}void *ptr; }} Mlir{name};").unwrap();
    }
    text.extend(items(&source.join("abi.rs")).iter().map(declaration));
    text += INLINE_FUNCTIONS;
    for (name, ..) in HANDLES.iter().filter(|(.., has_test)| *has_test) {
        writeln!(text, "static inline bool mlir{name}IsNull(Mlir{name} handle) {{ return !handle.ptr; }}").unwrap();
    }
    for path in sources(&source) {
        let is_api = |item: &&Item| matches!(item, Item::Macro(call) if call.mac.path.is_ident("api"));
        let functions: String = items(&path).iter().filter(is_api).map(declaration).collect();
        if !functions.is_empty() {
            let topic = path.strip_prefix(&source).unwrap().with_extension("");
            write!(text, "\n/* ---- {} ---- */\n{functions}", topic.display()).unwrap();
        }
    }
    text + CLOSING
}

#[test]
fn is_current() {
    let (path, text) = (root().join("include/stratir.h"), generate());
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).is_ok_and(|old| old == text), "include/stratir.h is stale: run with BLESS=1");
}

#[test]
fn every_pass_and_dialect_has_its_functions() {
    let list = std::fs::read_to_string(root().join("crates/stratir-capi/src/pass_list.rs")).unwrap();
    let mut registry = stratir::pass::PassRegistry::new();
    stratir::register_passes(&mut registry);
    for name in registry.entries().map(|info| info.name()) {
        let has = |verb| list.contains(&format!("{verb}(\"{name}\")"));
        assert!(has("create") && has("register"), "add the pass '{name}' to pass_list.rs");
    }
    for name in list.split("create(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(registry.contains(name), "pass_list.rs has '{name}', which is no pass");
    }
    let header = generate();
    for name in stratir::dialects::all().map(|dialect| dialect.name()).filter(|&name| name != "builtin") {
        assert!(header.contains(&format!("mlirGetDialectHandle__{name}__")), "add the dialect '{name}' to dialects.rs");
    }
}
