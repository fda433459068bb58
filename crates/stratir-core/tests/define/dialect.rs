//! The dialect under test.

#![allow(non_upper_case_globals, missing_docs)]

use stratir_core::define::*;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{Attribute, Context, Error, Ir, Op, OpState, Result, Type, attr_constraint, dialect, ensure_op};

pub trait Cost {
    fn cost(&self, cx: &Context) -> usize;
}

impl Interface for dyn Cost {}

pub struct Limits(pub u32);

attr_constraint! {
    pub Even: I64Attr = "even integer" where |_, value| value % 2 == 0;
}

dialect! {
    /// A dialect for tests.
    dialect t {
        materialize_constant: |ir, value, _, location| ConstantOp::create(ir, location, value).ok().map(Op::from),
        extensions: [Limits(7)],
        parts: [more::MORE],
    }

    enum Order: i64 { Less = 0 "lt", Greater = 1 "gt", Odd = 5 "not a word" }
    enum Axis in axis "an axis" (format: "$value") { X = 0 "x", Y = 1 "y" }
    flags Mode in mode "mode flags" (separator: ", ") { NONE = 0 "none", A = 1 "a", B = 2 "b", C = 4 "c", AB = 3 "ab" }

    type token => TokenType { summary: "token" traits { VectorElement } }
    type box => BoxType {
        summary: "box"
        parameters { content: TypeAttr, space: UI32Attr = 0 }
        traits { dyn Cost }
        format: "`<` $content (`,` $space^)? `>`"
        verify: |cx, content, _| if content.is_index(cx) { Err(Error::new("cannot box an index")) } else { Ok(()) }
    }
    type width => WidthType {
        parameters { bits: I64Attr }
        parse: |p| {
            p.expect("<")?;
            let bits = p.parse_integer()?;
            p.expect(">")?;
            WidthType::get(p.context(), bits)
        }
        print: |p, ty| { p.print(("<", ty.bits(p.context()), ">")); }
    }
    attribute range => RangeAttr {
        summary: "range"
        parameters { low: I64Attr, high: optional I64Attr, order: Order = Order::Less, label: optional StrAttr }
        format: "`<` struct(params) `>`"
    }
    attribute tuple => TupleAttr { parameters { first: I32Attr, second: optional AnyAttr } format: "`<` params `>`" }
    attribute names => NamesAttr {
        parameters { names: ListOf<StrAttr> = &[] }
        format: "`<` `[` (`]`) : ($names^ `]`)? `>`"
        alias: |cx, attribute| (attribute.names(cx).len() > 2).then_some("names")
    }
    attribute zero => ZeroAttr { parameters { ty: SelfType } }
    attribute twice => TwiceAttr { parameters { value: I64Attr } format: "`<` custom<Twice>($value) `>`" }

    op scope => ScopeOp {
        regions { body: SizedRegion(1) }
        traits { NoTerminator, SingleBlock, NoRegionArguments }
        format: "attr-dict-with-keyword $body"
    }

    template Binary {
        operands { lhs: SignlessIntegerOrIndexLike, rhs: SignlessIntegerOrIndexLike }
        traits { Pure, dyn Cost }
    }
    template Arithmetic: Binary {
        results { result: SignlessIntegerOrIndexLike }
        traits { SameOperandsAndResultType, ElementwiseMappable }
        format: "$lhs `,` $rhs attr-dict `:` type($result)"
        fold: fold_equal
    }
    /// Adds two integers.
    ///
    /// This paragraph is not in the table.
    op add => AddOp: Arithmetic {
        attributes { mode: Mode = Mode::NONE, tagName: optional StrAttr, count: optional Even = 2 }
        traits { Commutative }
        format: "$lhs `,` $rhs (`mode` `` $mode^)? attr-dict `:` type($result)"
        canonicalize: [|ir, op| Ok(op.set_mode(ir, Mode::A)?), never]
    }
    op mul => MulOp: Arithmetic { traits { dyn Cost } }
    op compare => CompareOp: Binary {
        attributes { order: Order }
        results { result: BoolLike }
        traits {
            SameTypeOperands,
            TypesMatchWith("result is a mask", lhs, result, |cx, ty| match ty.is_shaped(cx) {
                true => ty.with_element_type(cx, Type::bool(cx)).ok(),
                false => Some(Type::bool(cx)),
            }),
        }
        format: "$order `,` $lhs `,` $rhs attr-dict `:` type($lhs)"
    }
    op constant => ConstantOp {
        attributes { value: TypedAttr }
        results { result: AnyType }
        traits { Pure, AllTypesMatch(value, result) }
        format: "attr-dict $value"
        result_names: "cst"
    }
    op pack => PackOp {
        operands { elements: variadic AnyType }
        results { result: AnyVectorOfAnyRank }
        traits {
            RangedTypesMatchWith("operands are the elements", result, elements, |cx, ty| {
                Some((ty.element_type(cx), ty.element_count(cx)?.try_into().ok()?))
            }),
        }
        format: "$elements attr-dict `:` type($result)"
    }
    op unbox => UnboxOp {
        operands { in: [read] BoxType }
        results { out: AnyType }
        format: "$in attr-dict `:` type($in)"
        infer: |cx, state| Ok(state.operands()[0].ty(cx).cast::<BoxType>(cx).map(|ty| ty.content(cx)).into_iter().collect())
    }
    op groups => GroupsOp {
        operands { first: variadic Index, second: optional AnyType, last: I32 }
        results { token: optional TokenType, rest: variadic AnyType }
        format: "`[` $first `]` (`with` $second^ `:` type($second))? `and` $last attr-dict
                 (`async` type($token)^)? (`->` type($rest)^)?"
    }
    op zip => ZipOp {
        operands { left: variadic I32, middle: F32, right: variadic Index }
        traits { SameVariadicOperandSize }
        format: "operands attr-dict"
    }
    op call => CallOp {
        operands { arguments: variadic AnyType }
        results { outputs: variadic AnyType }
        attributes { callee: FlatSymbolRefAttr, tail: UnitAttr }
        format: "(`tail` $tail^) : (`plain`)? $callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)"
    }
    op lists => ListsOp {
        operands { lists: variadic(lengths) AnyType, extra: optional I32 }
        attributes { lengths: DenseI32ArrayAttr }
        format: "$lists `:` type($lists) (`plus` $extra^)? attr-dict"
    }
    op options => OptionsOp {
        operands { limit: optional Index }
        attributes {
            fast: UnitAttr, axis: optional Axis, range: optional RangeAttr, sizes: optional DenseI64ArrayAttr,
            sym_name: optional SymbolNameAttr, scale: F32Attr = 1.0, full: optional RangeAttr,
        }
        format: "$sym_name oilist(`fast` $fast | `limit` `(` $limit `)` | `along` `` $axis | `in` `` $range
                 | `sizes` `=` $sizes | `scale` $scale | `full` qualified($full)) attr-dict"
    }
    op props => PropsOp { attributes { a: I32Attr, b: optional BoolAttr } format: "prop-dict attr-dict" }
    op slice => SliceOp {
        operands { source: AnyType, offsets: variadic Index }
        results { result: AnyType }
        attributes { count: I64Attr }
        traits { AllElementTypesMatch(source, result), Predicate("it has few offsets", |cx, op| op.offsets(cx).len() < 3) }
        format: r#"$source custom<Counted>($offsets, $count, "at") attr-dict `:` type($source) `` custom<Same>(ref(type($source)), type($result))"#
    }
    op loop => LoopOp {
        regions { body: SizedRegion(1), otherwise: MaxSizedRegion(1), cases: variadic AnyRegion }
        traits { SingleBlockImplicitTerminator("t.yield") }
        format: "$body (`else` $otherwise^)? (`cases` $cases^)? attr-dict"
    }
    op yield => YieldOp {
        operands { values: variadic AnyType }
        traits { Terminator, HasParent(&["t.loop", "t.graph"]) }
        format: "attr-dict ($values^ `:` type($values))?"
    }
    op graph => GraphOp {
        regions { body: AnyRegion }
        format: "$body attr-dict"
        default_dialect: "t"
        block_names: |cx, op, name| op.body(cx).blocks(cx).skip(2).for_each(|block| name(block, "late"))
        argument_names: |cx, _, region, name| region.arguments(cx).for_each(|argument| name(argument, "in"))
    }
    op jump => JumpOp {
        successors { target, others: variadic }
        traits { Terminator }
        format: "$target (`or` $others^)? attr-dict"
    }
}

mod more {
    use super::*;

    dialect! {
        part more of t

        op "by.hand" => ByHandOp {
            operands { inputs: variadic Index }
            results { done: exact TokenType }
            parse: parse_by_hand
            print: print_by_hand
            verify: verify_by_hand
        }
    }

    fn parse_by_hand(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let (cx, mut values) = (p.context(), Vec::new());
        let operands = p.parse_operand_list(Delimiter::Angle)?;
        p.resolve_operands_as(&operands, Type::index(cx), &mut values)?;
        state.add_operands(values).add_results([TokenType::get(cx).into()]);
        Ok(())
    }

    fn print_by_hand(p: &mut Printer<'_>, op: ByHandOp) {
        p.print((" <", op.inputs(p.context()), ">"));
    }

    fn verify_by_hand(cx: &Context, op: Op) -> Result<()> {
        ensure_op!(cx, op, op.operand_count(cx) > 0, "needs an input");
        Ok(())
    }
}

impl Cost for Binary {
    fn cost(&self, cx: &Context) -> usize {
        self.operand_count(cx)
    }
}

impl Cost for MulOp {
    fn cost(&self, _: &Context) -> usize {
        10
    }
}

impl Cost for BoxType {
    fn cost(&self, cx: &Context) -> usize {
        self.space(cx) as usize
    }
}

fn fold_equal(ir: &mut Ir<'_>, op: Binary, _: &[Option<Attribute>]) -> Option<Folded> {
    (op.lhs(ir) == op.rhs(ir)).then(|| op.lhs(ir).into())
}

fn never(_: &mut Ir<'_>, _: Op) -> PatternResult {
    require(false)
}

/// `keyword[%a, %b]`, which also records how many there are.
const Counted: Directive = Directive::new(
    |p, arguments| {
        p.expect(arguments.text(2).unwrap_or("of"))?;
        let operands = p.parse_operand_list(Delimiter::Square)?;
        arguments.set_attribute(1, Attribute::i64(p.context(), operands.len() as i64));
        arguments.add_operands(0, operands);
        Ok(())
    },
    |p, arguments| {
        p.print((arguments.text(2), "[", arguments.operands(0), "]"));
    },
);

/// ` to type`, unless that is the type before.
const Same: Directive = Directive::new(
    |p, arguments| {
        let ty = if p.consume("to") { Some(p.parse_type()?) } else { arguments.ty(0) };
        arguments.add_types(1, ty);
        Ok(())
    },
    |p, arguments| {
        p.print_if(arguments.ty(0) != arguments.ty(1), (" to ", arguments.ty(1)));
    },
);

/// A number that is stored doubled.
const Twice: Directive = Directive::new(
    |p, arguments| {
        arguments.set_attribute(0, Attribute::i64(p.context(), i64::from(p.parse_integer::<i32>()?) * 2));
        Ok(())
    },
    |p, arguments| {
        p.print(arguments.attribute(0).and_then(|value| value.as_i64(p.context())).map(|value| value / 2));
    },
);
