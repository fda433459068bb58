//! Affine expressions as linear combinations.
//!
//! Whatever is not linear gets a variable of its own, a local: `d0 mod 4` is `d0 - 4 * q` with the local
//! `q = d0 floordiv 4`. Only the terms that are there are stored, so the number of inputs costs nothing.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::AffineExprKind::{Binary, Constant, Dim, Symbol};
use super::{AffineOperator, gcd};
use crate::limits::with_stack;
use crate::{AffineExpr, Context};

/// In the order in which the terms of a sum are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Variable {
    Dim(usize),
    Symbol(usize),
    Local(usize),
}

#[derive(Clone, Default, Debug)]
pub(super) struct Linear {
    /// No coefficient is zero.
    pub(super) terms: BTreeMap<Variable, i64>,
    pub(super) constant: i64,
}

impl Linear {
    fn variable(variable: Variable) -> Self {
        Self { terms: [(variable, 1)].into(), constant: 0 }
    }

    fn add_term(&mut self, variable: Variable, coefficient: i64) -> Option<()> {
        let sum = self.terms.remove(&variable).unwrap_or(0).checked_add(coefficient)?;
        if sum != 0 {
            self.terms.insert(variable, sum);
        }
        Some(())
    }

    fn add(self, other: Self) -> Option<Self> {
        let (mut long, short) = if self.terms.len() < other.terms.len() { (other, self) } else { (self, other) };
        long.constant = long.constant.checked_add(short.constant)?;
        short.terms.into_iter().try_for_each(|(variable, coefficient)| long.add_term(variable, coefficient))?;
        Some(long)
    }

    fn coefficients_mut(&mut self) -> impl Iterator<Item = &mut i64> {
        self.terms.values_mut().chain([&mut self.constant])
    }

    /// Divides out what all coefficients share with a positive `divisor`, and gives what is left of that.
    fn cancel(&mut self, divisor: i64) -> i64 {
        let common = self.coefficients_mut().fold(divisor as u64, |all, one| gcd(all, one.unsigned_abs())) as i64;
        self.coefficients_mut().for_each(|coefficient| *coefficient /= common);
        divisor / common
    }
}

pub(super) struct Flattener<'a> {
    cx: &'a Context,
    locals: Vec<AffineExpr>,
    local_positions: HashMap<AffineExpr, usize>,
    /// The large expressions met so far. A form is kept only when its expression comes a second time, because
    /// keeping that of every prefix of a long sum would be quadratic.
    seen: HashMap<AffineExpr, Option<Linear>>,
}

impl<'a> Flattener<'a> {
    pub(super) fn new(cx: &'a Context) -> Self {
        Self { cx, locals: Vec::new(), local_positions: HashMap::default(), seen: HashMap::default() }
    }

    /// Fails on a division by a constant that is not positive, and if a coefficient overflows.
    pub(super) fn flatten(&mut self, expr: AffineExpr) -> Option<Linear> {
        if expr.is_small(self.cx) {
            return self.flatten_parts(expr);
        }
        if let Some(Some(known)) = self.seen.get(&expr) {
            return Some(known.clone());
        }
        let form = with_stack(|| self.flatten_parts(expr))?;
        self.seen.entry(expr).and_modify(|kept| *kept = Some(form.clone())).or_default();
        Some(form)
    }

    fn flatten_parts(&mut self, expr: AffineExpr) -> Option<Linear> {
        let (op, lhs, rhs) = match expr.kind(self.cx) {
            Constant(constant) => return Some(Linear { constant, ..Linear::default() }),
            Dim(position) => return Some(Linear::variable(Variable::Dim(position))),
            Symbol(position) => return Some(Linear::variable(Variable::Symbol(position))),
            Binary(op, lhs, rhs) => (op, lhs, rhs),
        };
        let mut form = self.flatten(lhs)?;
        match (op, rhs.as_constant(self.cx)) {
            (AffineOperator::Add, _) => return form.add(self.flatten(rhs)?),
            (_, None) => {
                let rhs = self.flatten(rhs)?;
                return Some(Linear::variable(self.local(op, &form, self.to_expr(&rhs))));
            }
            (AffineOperator::Mul, Some(factor)) => {
                for coefficient in form.coefficients_mut() {
                    *coefficient = coefficient.checked_mul(factor)?;
                }
            }
            (_, Some(..=0)) => return None,
            (AffineOperator::Mod, Some(modulus)) => {
                let mut dividend = form.clone();
                let divisor = dividend.cancel(modulus);
                if divisor == 1 {
                    return Some(Linear::default());
                }
                let quotient = self.local(AffineOperator::FloorDiv, &dividend, AffineExpr::constant(self.cx, divisor));
                form.add_term(quotient, -modulus)?;
            }
            (_, Some(divisor)) => {
                let divisor = form.cancel(divisor);
                if divisor != 1 {
                    form = Linear::variable(self.local(op, &form, AffineExpr::constant(self.cx, divisor)));
                }
            }
        }
        Some(form)
    }

    /// The local that stands for `lhs op rhs`.
    fn local(&mut self, op: AffineOperator, lhs: &Linear, rhs: AffineExpr) -> Variable {
        let expr = AffineExpr::binary(self.cx, op, self.to_expr(lhs), rhs);
        Variable::Local(*self.local_positions.entry(expr).or_insert_with(|| {
            self.locals.push(expr);
            self.locals.len() - 1
        }))
    }

    pub(super) fn expr_of(&self, variable: Variable) -> AffineExpr {
        match variable {
            Variable::Dim(position) => AffineExpr::dim(self.cx, position),
            Variable::Symbol(position) => AffineExpr::symbol(self.cx, position),
            Variable::Local(position) => self.locals[position],
        }
    }

    pub(super) fn to_expr(&self, form: &Linear) -> AffineExpr {
        self.sum(form.terms.iter().map(|(&variable, &coefficient)| (variable, coefficient)), form.constant)
    }

    pub(super) fn sum(&self, terms: impl Iterator<Item = (Variable, i64)>, constant: i64) -> AffineExpr {
        let cx = self.cx;
        let terms = terms.map(|(variable, coefficient)| self.expr_of(variable).mul_constant(cx, coefficient));
        terms.fold(AffineExpr::constant(cx, 0), |sum, term| sum.add(cx, term)).add_constant(cx, constant)
    }
}

/// An affine expression as a constant plus multiples of dimensions, symbols and terms that are not linear.
#[derive(Clone, Debug)]
pub struct FlatAffineExpr {
    terms: Vec<(AffineExpr, i64)>,
    constant: i64,
}

impl FlatAffineExpr {
    /// Each term with its coefficient, which is not zero: dimensions, then symbols, then the rest.
    pub fn terms(&self) -> impl ExactSizeIterator<Item = (AffineExpr, i64)> {
        self.terms.iter().copied()
    }

    /// The constant term.
    pub fn constant(&self) -> i64 {
        self.constant
    }
}

impl AffineExpr {
    /// The expression as a linear combination, in which `x mod c` has become `x - (x floordiv c) * c`.
    /// Fails on a division by a constant that is not positive, and if a coefficient overflows.
    pub fn flatten(self, cx: &Context) -> Option<FlatAffineExpr> {
        let mut flattener = Flattener::new(cx);
        let Linear { terms, constant } = flattener.flatten(self)?;
        let terms = terms.into_iter().map(|(variable, coefficient)| (flattener.expr_of(variable), coefficient));
        Some(FlatAffineExpr { terms: terms.collect(), constant })
    }
}
