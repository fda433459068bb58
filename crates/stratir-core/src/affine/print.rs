//! The text of affine expressions, maps and sets, without the `affine_map<` or `affine_set<` around it.

use super::AffineExprKind::{self, Binary, Constant, Dim, Symbol};
use super::AffineOperator::{Add, Mul};
use crate::limits::with_stack;
use crate::{AffineExpr, AffineMap, Context, IntegerSet};

/// Writes a dimension or a symbol.
type WriteInput<'a> = &'a mut dyn FnMut(AffineExprKind, &mut Vec<u8>);

struct Writer<'a> {
    cx: &'a Context,
    out: &'a mut Vec<u8>,
    input: WriteInput<'a>,
}

fn write_number(out: &mut Vec<u8>, prefix: &str, number: impl itoa::Integer) {
    out.extend_from_slice(prefix.as_bytes());
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

impl Writer<'_> {
    fn expr(&mut self, expr: AffineExpr) {
        let cx = self.cx;
        match expr.kind(cx) {
            Constant(value) => write_number(self.out, "", value),
            Binary(Add, lhs, rhs) => with_stack(|| {
                self.expr(lhs);
                self.summand(rhs);
            }),
            Binary(Mul, lhs, rhs) if rhs.as_constant(cx) == Some(-1) => {
                self.out.push(b'-');
                self.operand(lhs);
            }
            Binary(op, lhs, rhs) => {
                self.operand(lhs);
                self.out.push(b' ');
                self.out.extend_from_slice(op.spelling().as_bytes());
                self.out.push(b' ');
                self.operand(rhs);
            }
            input => (self.input)(input, self.out),
        }
    }

    /// A term after the first, with its sign. The most negative number has no magnitude that could be read back.
    fn summand(&mut self, term: AffineExpr) {
        const LOWEST: i64 = -i64::MAX;
        match (term.as_constant(self.cx), term.as_binary_with_constant(self.cx, Mul)) {
            (Some(value @ LOWEST..0), _) => write_number(self.out, " - ", -value),
            (_, Some((negated, -1))) => {
                self.out.extend_from_slice(b" - ");
                if negated.as_binary(self.cx, Add).is_some() { self.operand(negated) } else { self.expr(negated) }
            }
            (_, Some((negated, factor @ LOWEST..0))) => {
                self.out.extend_from_slice(b" - ");
                self.operand(negated);
                write_number(self.out, " * ", -factor);
            }
            _ => {
                self.out.extend_from_slice(b" + ");
                self.expr(term);
            }
        }
    }

    fn operand(&mut self, expr: AffineExpr) {
        if !matches!(expr.kind(self.cx), Binary(..)) {
            return self.expr(expr);
        }
        self.out.push(b'(');
        with_stack(|| self.expr(expr));
        self.out.push(b')');
    }
}

fn write_list(out: &mut Vec<u8>, brackets: &[u8; 2], count: usize, mut item: impl FnMut(usize, &mut Vec<u8>)) {
    out.push(brackets[0]);
    for index in 0..count {
        if index > 0 {
            out.extend_from_slice(b", ");
        }
        item(index, out);
    }
    out.push(brackets[1]);
}

fn write_inputs(out: &mut Vec<u8>, dims: usize, symbols: usize) {
    write_list(out, b"()", dims, |position, out| write_number(out, "d", position));
    if symbols > 0 {
        write_list(out, b"[]", symbols, |position, out| write_number(out, "s", position));
    }
}

fn text_of(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8_lossy(&out).into_owned()
}

impl AffineExpr {
    /// Writes the expression, and leaves each dimension and symbol to `input`.
    pub(crate) fn write_with(self, cx: &Context, out: &mut Vec<u8>, input: WriteInput<'_>) {
        Writer { cx, out, input }.expr(self);
    }

    pub(crate) fn write_text(self, cx: &Context, out: &mut Vec<u8>) {
        self.write_with(cx, out, &mut |input, out| {
            if let Dim(position) | Symbol(position) = input {
                write_number(out, if input == Dim(position) { "d" } else { "s" }, position);
            }
        });
    }

    /// The expression as text: `d0 * 2 + s0`.
    pub fn to_text(self, cx: &Context) -> String {
        text_of(|out| self.write_text(cx, out))
    }
}

impl AffineMap {
    pub(crate) fn write_text(self, cx: &Context, out: &mut Vec<u8>) {
        write_inputs(out, self.dim_count(cx), self.symbol_count(cx));
        out.extend_from_slice(b" -> ");
        let results = self.results(cx);
        write_list(out, b"()", results.len(), |index, out| results[index].write_text(cx, out));
    }

    /// The map as text: `(d0)[s0] -> (d0 + s0)`.
    pub fn to_text(self, cx: &Context) -> String {
        text_of(|out| self.write_text(cx, out))
    }
}

impl IntegerSet {
    pub(crate) fn write_text(self, cx: &Context, out: &mut Vec<u8>) {
        write_inputs(out, self.dim_count(cx), self.symbol_count(cx));
        out.extend_from_slice(b" : ");
        let (constraints, is_equality) = (self.constraints(cx), self.equality_flags(cx));
        write_list(out, b"()", constraints.len(), |index, out| {
            constraints[index].write_text(cx, out);
            out.extend_from_slice(if is_equality[index] { b" == 0" } else { b" >= 0" });
        });
    }

    /// The set as text: `(d0) : (d0 >= 0)`.
    pub fn to_text(self, cx: &Context) -> String {
        text_of(|out| self.write_text(cx, out))
    }
}
