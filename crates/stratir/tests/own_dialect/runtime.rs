//! Dialects that are built while the program runs.

use std::sync::LazyLock;

use stratir::define::runtime::*;
use stratir::define::*;
use stratir::pass::{PassManager, Pipeline};
use stratir::text::{ParseOptions, PrintOptions, Source, parse_source};
use stratir::transforms::{Canonicalize, Cse};
use stratir::{Attribute, Context, Error, Ir, Op, Result, Type, ensure_op};

fn portable(text: &str) -> Portable {
    Portable::parse(text).unwrap()
}

fn arithmetic(dialect: DialectSpec) -> DialectSpec {
    let number = TypeSpec::any_of([I32.into(), TypeSpec::is(portable("i64"))]);
    let constant = OpSpec::new("constant")
        .property(PropertySpec::new("value", AttrSpec::of_kind("builtin.integer")))
        .result(ValueSpec::new("result", number.clone()))
        .same_types(["value", "result"])
        .constant("value")
        .format("attr-dict $value");
    let add = OpSpec::new("add")
        .doc("Adds two numbers.")
        .operand(ValueSpec::new("lhs", number.clone()))
        .operand(ValueSpec::new("rhs", number.clone()))
        .result(ValueSpec::new("sum", number))
        .property(PropertySpec::new("mode", AttrSpec::of_kind("rt.mode")).default(portable("#rt.mode<wrap>")))
        .traits(["Pure", "Commutative", "SameOperandsAndResultType"].map(|name| OpTrait::named(name).unwrap()))
        .format("$lhs `,` $rhs (`mode` `` $mode^)? attr-dict `:` type($sum)")
        .fold(|ir, op, constants| {
            let sum = constants[0]?.as_i64(ir)?.checked_add(constants[1]?.as_i64(ir)?)?;
            Attribute::parse(ir, format!("{sum} : {}", op.to_value(ir).ty(ir).to_text(ir))).ok().map(Into::into)
        });
    dialect.enumeration(EnumSpec::new("mode").case("wrap", 0).case("clamp", 1)).op(constant).op(add)
}

fn cells(dialect: DialectSpec) -> DialectSpec {
    let cell = ParametricSpec::new("cell")
        .parameter(PropertySpec::new("element", AttrSpec::type_of(AnyInteger)))
        .parameter(PropertySpec::new("bank", AttrSpec::of::<I32Attr>()).default(portable("0 : i32")))
        .format("`<` $element (`in` $bank^)? `>`")
        .verify(|cx, parameters| match parameters[1].and_then(|bank| bank.as_i64(cx)) {
            Some(0..4) => Ok(()),
            _ => Err(Error::new("there are 4 banks")),
        });
    let load = OpSpec::new("load")
        .operand(ValueSpec::new("cell", TypeSpec::of_kind("rt.cell")).effect(ValueEffect::Read))
        .result(ValueSpec::new("value", AnyType))
        .derived_type("it gives the element", "cell", "value", |cx, ty| ty.as_parametric(cx)?.1[0]?.as_type(cx))
        .format("$cell attr-dict `:` type($cell)");
    let limit = 2;
    let log = OpSpec::new("log")
        .operand(ValueSpec::new("after", TypeSpec::of_kind("rt.token")).optional())
        .operand(ValueSpec::new("values", TypeSpec::new("scalar", |cx, ty| ty.is_int_or_float(cx))).variadic())
        .effect(ValueEffect::Write)
        .format("(`after` $after^)? `(` $values `)` attr-dict (`:` type($values)^)?")
        .verify(move |cx, op| {
            ensure_op!(cx, op, op.operand_group(cx, 1).len() <= limit, "takes {limit} values at most");
            Ok(())
        })
        .canonicalize(|_, _| Err(PatternError::NoMatch))
        .canonicalize(|ir, op| {
            require(op.operand_count(ir) == 0)?;
            Ok(ir.erase_op(op)?)
        });
    dialect.ty(cell).ty(ParametricSpec::new("token")).op(load).op(log)
}

static RT: LazyLock<&DialectDef> = LazyLock::new(|| {
    let task = OpSpec::new("task")
        .symbol()
        .region("body", MinSizedRegion(1))
        .traits([IsolatedFromAbove])
        .default_dialect("rt")
        .format("$sym_name attr-dict-with-keyword $body");
    let jump = OpSpec::new("jump").successor("target").traits([Terminator]).format("$target attr-dict");
    let done = OpSpec::new("done").traits([Terminator]).parents(["rt.task"]).format("attr-dict");
    let size = OpSpec::new("size")
        .result(ValueSpec::new("size", AnyType))
        .infer(|cx, _| Ok(vec![Type::index(cx)]))
        .format("attr-dict");
    let tag = ParametricSpec::new("tag").parameter(PropertySpec::new("text", AttrSpec::of::<StrAttr>()));
    cells(arithmetic(DialectSpec::new("rt"))).op(task).op(jump).op(done).op(size).attribute(tag).build().unwrap()
});

fn context() -> Context {
    let cx = Context::new();
    cx.register_dialect(&RT).unwrap();
    cx
}

const HEAD: &str = "^bb0(%arg0: i32, %arg1: !rt.cell<i8 in 2>, %arg2: !rt.token):";

fn parse(cx: &Context, body: &str) -> Result<Op> {
    let text = format!("rt.task @t {{ {HEAD}\n{body}\ndone }}");
    parse_source(&mut Ir::new(cx), &Source::new("test", &text), &ParseOptions::new())
}

/// The lines that [`parse`] was given.
fn body_of(cx: &Context, module: Op) -> Vec<String> {
    let lines: Vec<_> = module.to_text(cx).lines().map(|line| line.trim().to_owned()).collect();
    assert_eq!(lines[1..3], ["rt.task @t {", HEAD]);
    lines[3..lines.len() - 3].to_vec()
}

#[test]
fn formats_read_and_print_in_every_context() {
    let body = [
        "%0 = constant 3 : i32",
        "%1 = add %arg0, %0 mode<clamp> {note = #rt.tag<\"x\">} : i32",
        "%2 = add %1, %1 : i32",
        "%3 = load %arg1 : <i8 in 2>",
        "%4 = size",
        "log after %arg2(%2, %3) : i32, i8",
        "jump ^bb1",
        "^bb1:  // pred: ^bb0",
    ];
    for _ in 0..3 {
        let cx = &context();
        let module = parse(cx, &body.join("\n")).unwrap();
        assert_eq!(body_of(cx, module), body);
        let generic = module.to_text_with(cx, &PrintOptions::new().generic(true));
        assert!(generic.contains("<{operandSegmentSizes = array<i32: 1, 2>}>"), "{generic}");
        assert!(generic.contains("<{mode = #rt.mode<wrap>}>"), "{generic}");
    }
}

#[test]
fn constraints_and_hooks_refuse() {
    for (body, wanted) in [
        ("constant 3 : i8", "'rt.constant' op result #0 must be 32-bit signless integer or i64, but got 'i8'"),
        ("constant 3.0", "'rt.constant' op attribute 'value' failed to satisfy constraint: #builtin.integer"),
        ("log(%arg2) : !rt.token", "'rt.log' op operand #0 must be variadic of scalar, but got '!rt.token'"),
        ("log(%arg0, %arg0, %arg0) : i32, i32, i32", "'rt.log' op takes 2 values at most"),
        ("\"rt.load\"(%arg0) : (i32) -> i8", "'rt.load' op operand #0 must be !rt.cell, but got 'i32'"),
        ("\"rt.load\"(%arg1) : (!rt.cell<i8 in 2>) -> i1", "'rt.load' op failed to verify that it gives the element"),
        ("size {a = !rt.cell<i8 in 9>}", "there are 4 banks"),
        ("size {a = !rt.cell<f32>}", "failed to verify 'element': type attribute of integer"),
        ("done", "'rt.done' op must be the last operation in the parent block"),
    ] {
        assert_eq!(parse(&context(), body).unwrap_err().message(), wanted);
    }
}

#[test]
fn passes_merge_fold_and_erase() {
    let cx = &context();
    let body = "%a = constant 2 : i32  %b = add %a, %a : i32
        %c = add %arg0, %b : i32  %d = add %b, %arg0 : i32  %dead = add %c, %d : i32
        %unread = load %arg1 : <i8 in 2>
        log()  log(%c, %d) : i32, i32";
    let module = parse(cx, body).unwrap();
    let mut pipeline = Pipeline::new("builtin.module");
    pipeline.add(Canonicalize::default()).unwrap().add(Cse::default()).unwrap();
    PassManager::new(pipeline).run(&mut Ir::new(cx), module).unwrap();
    assert_eq!(body_of(cx, module), ["%0 = constant 4 : i32", "%1 = add %arg0, %0 : i32", "log(%1, %1) : i32, i32"]);
}

#[test]
fn tables_can_be_read() {
    let (add, log) = (RT.op("rt.add").unwrap(), RT.op("rt.log").unwrap());
    assert_eq!(add.doc(), "Adds two numbers.");
    assert!(add.infers_results() && add.has_fold() && add.has_trait(Pure) && !log.has_fold());
    let mode = &add.properties()[0];
    assert!(mode.has_default() && !mode.is_required());
    assert_eq!(mode.enum_def().unwrap().cases().iter().map(EnumCase::keyword).collect::<Vec<_>>(), ["wrap", "clamp"]);
    assert!(log.operands()[0].is_optional() && log.operands()[1].is_variadic());
    assert!(log.properties()[0].is_segment_sizes());
}

#[test]
fn mistakes_are_found_by_the_build() {
    let op = || OpSpec::new("o").operand(ValueSpec::new("x", AnyType));
    let fault = |op| DialectSpec::new("d").op(op).build().unwrap_err();
    let error = fault(op().format("$x attr-dict\n`:` type($y)"));
    assert_eq!((error.definition(), error.format_offset()), ("d.o", Some(22)));
    assert!(error.to_string().ends_with("\n  `:` type($y)\n           ^"), "{error}");
    for (op, wanted) in [
        (op().result(ValueSpec::new("x", AnyType)), "has two parts named 'x'"),
        (op().same_types(["x", "y"]), "has no operand, result or property 'y'"),
        (op().constant("value"), "has no property 'value' for its constant"),
        (op().result(ValueSpec::new("y", TypeSpec::of_kind("d.t"))), "names an unknown kind of type 'd.t'"),
        (op().variadic_successor("a").successor("b"), "has a variadic region or successor that is not the last"),
        (op().format("custom<X>($x, type($x)) attr-dict"), "has an invalid format: 'custom' needs"),
    ] {
        let error = fault(op).to_string();
        assert!(error.starts_with(&format!("'d.o' {wanted}")), "{error}");
    }
    let twice = DialectSpec::new("d").op(op()).op(op()).build().unwrap_err();
    assert_eq!(twice.to_string(), "'d' has two ops named 'o'");
    assert!(DialectSpec::new("a.b").build().is_err() && Portable::parse("tensor<").is_err());
}

#[test]
fn dialects_load_side_by_side_unless_names_clash() {
    let cx = context();
    cx.register_dialect(DialectSpec::new("other").build().unwrap()).unwrap();
    cx.register_dialect(&RT).unwrap();
    let clash = cx.register_dialect(DialectSpec::new("rt").build().unwrap());
    assert_eq!(clash.unwrap_err().message(), "another dialect is named 'rt'");
}

#[test]
fn a_type_that_asks_for_itself_is_refused() {
    let parameter = PropertySpec::new("inner", AttrSpec::is(portable("!loop.t<i1>")));
    let cx = Context::new();
    let dialect = DialectSpec::new("loop").ty(ParametricSpec::new("t").parameter(parameter));
    cx.register_dialect(dialect.build().unwrap()).unwrap();
    assert!(Type::parse(&cx, "!loop.t<i1>").is_err());
}
