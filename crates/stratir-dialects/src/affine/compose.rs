//! Bringing a map and its operands into canonical form, and substituting the ops that define the operands.

use stratir_core::limits::{MAX_COMPOSED_NODES, MAX_COMPOSED_OPS, with_stack};
use stratir_core::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, Context, HashMap, Result, Value};

use super::validity::Role;
use super::{ApplyOp, BoundMap, DelinearizeIndexOp};
use crate::common::matchers::defined_by;

/// The inputs of a map that is being built.
#[derive(Default)]
pub(super) struct Inputs {
    dims: Vec<Value>,
    symbols: Vec<Value>,
}

impl Inputs {
    pub(super) fn of(cx: &Context, bound: &BoundMap) -> Self {
        let (dims, symbols) = bound.dims_and_symbols(cx);
        Self { dims: dims.to_vec(), symbols: symbols.to_vec() }
    }

    /// Adds an input, and gives the expression that stands for it.
    pub(super) fn push(&mut self, cx: &Context, role: Role, value: Value) -> AffineExpr {
        let list = if role == Role::Dim { &mut self.dims } else { &mut self.symbols };
        list.push(value);
        input_expr(cx, role, list.len() - 1)
    }

    /// Adds all inputs of `other`, and gives its results in terms of them.
    pub(super) fn append(&mut self, cx: &Context, other: &BoundMap) -> Vec<AffineExpr> {
        let shift =
            |expr: &AffineExpr| expr.shift_dims(cx, .., self.dims.len()).shift_symbols(cx, .., self.symbols.len());
        let results = other.map.results(cx).iter().map(shift).collect();
        let (dims, symbols) = other.dims_and_symbols(cx);
        self.dims.extend(dims);
        self.symbols.extend(symbols);
        results
    }

    /// Each input with the expression that stands for it, dimensions first.
    fn iter(&self, cx: &Context) -> impl Iterator<Item = (AffineExpr, Value)> {
        let dims = self.dims.iter().enumerate().map(|(at, &value)| (AffineExpr::dim(cx, at), value));
        dims.chain(self.symbols.iter().enumerate().map(|(at, &value)| (AffineExpr::symbol(cx, at), value)))
    }

    /// The map from these inputs to `results`.
    pub(super) fn bind(mut self, cx: &Context, results: &[AffineExpr]) -> Result<BoundMap> {
        let map = AffineMap::get(cx, self.dims.len(), self.symbols.len(), results)?;
        self.dims.append(&mut self.symbols);
        Ok(BoundMap { map, operands: self.dims })
    }
}

fn input_expr(cx: &Context, role: Role, position: usize) -> AffineExpr {
    if role == Role::Dim { AffineExpr::dim(cx, position) } else { AffineExpr::symbol(cx, position) }
}

impl BoundMap {
    /// The operand that `expr` stands for, if it is a dimension or a symbol.
    pub(super) fn operand_for(&self, cx: &Context, expr: AffineExpr) -> Option<Value> {
        input_position(cx, self.map, expr).map(|position| self.operands[position])
    }

    pub(super) fn has_apply_operand(&self, cx: &Context) -> bool {
        self.operands.iter().any(|&operand| defined_by::<ApplyOp>(cx, operand).is_some())
    }

    /// Puts `replacements`, one for each input, in the place of the inputs. They are in terms of `inputs`.
    pub(super) fn substitute(&self, cx: &Context, replacements: &[AffineExpr], inputs: Inputs) -> Result<Self> {
        let (dims, symbols) = replacements.split_at(self.map.dim_count(cx));
        let replace = |result: &AffineExpr| result.replace_dims_and_symbols(cx, dims, symbols);
        inputs.bind(cx, &self.map.results(cx).iter().map(replace).collect::<Vec<_>>())
    }

    /// Makes symbols of the inputs that can be symbols and dimensions of those that can only be dimensions, writes
    /// constants into the map, and drops inputs that are unused or repeated.
    pub(crate) fn canonicalized(self, cx: &Context) -> Result<Self> {
        let promoted = self.recast(cx, Role::Dim, Role::Symbol, |value| Role::Symbol.suits(cx, value) == Some(true))?;
        if !promoted.has_dim_as_symbol(cx) {
            return promoted.pruned(cx);
        }
        let demoted =
            promoted.clone().recast(cx, Role::Symbol, Role::Dim, |value| is_only_dim(cx, value))?.pruned(cx)?;
        if is_affine(cx, demoted.map) { Ok(demoted) } else { promoted.pruned(cx) }
    }

    /// Whether one of the symbols is a value that can only be a dimension.
    pub(super) fn has_dim_as_symbol(&self, cx: &Context) -> bool {
        self.dims_and_symbols(cx).1.iter().any(|&symbol| is_only_dim(cx, symbol))
    }

    /// Moves the inputs of the role `from` that `select` accepts to the end of those of the role `to`.
    fn recast(self, cx: &Context, from: Role, to: Role, select: impl Fn(Value) -> bool) -> Result<Self> {
        let role_at = |position| Role::of_input(position, self.map.dim_count(cx));
        let moves = |&position: &usize| role_at(position) == from && select(self.operands[position]);
        if !(0..self.operands.len()).any(|position| moves(&position)) {
            return Ok(self);
        }
        let (moving, staying): (Vec<_>, Vec<_>) = (0..self.operands.len()).partition(moves);
        let (mut inputs, mut replacements) =
            (Inputs::default(), vec![AffineExpr::constant(cx, 0); self.operands.len()]);
        for (at, role) in staying.into_iter().map(|at| (at, role_at(at))).chain(moving.into_iter().map(|at| (at, to))) {
            replacements[at] = inputs.push(cx, role, self.operands[at]);
        }
        self.substitute(cx, &replacements, inputs)
    }

    fn pruned(self, cx: &Context) -> Result<Self> {
        if self.operands.is_empty() {
            return Ok(self);
        }
        let mut is_used = vec![false; self.operands.len()];
        let parts = self.map.results(cx).iter().flat_map(|result| result.subexprs(cx));
        parts.filter_map(|part| input_position(cx, self.map, part)).for_each(|position| is_used[position] = true);
        let (mut inputs, mut known) = (Inputs::default(), HashMap::default());
        let replace = |(position, &value): (usize, &Value)| {
            let role = Role::of_input(position, self.map.dim_count(cx));
            match if is_used[position] { value.as_constant_i64(cx) } else { Some(0) } {
                Some(constant) => AffineExpr::constant(cx, constant),
                None => *known.entry((role, value)).or_insert_with(|| inputs.push(cx, role, value)),
            }
        };
        let replacements: Vec<_> = self.operands.iter().enumerate().map(replace).collect();
        if known.len() == self.operands.len() {
            return Ok(self);
        }
        self.substitute(cx, &replacements, inputs)
    }

    /// Substitutes the `affine.apply` ops that the operands come from, at any distance; then canonicalizes and
    /// simplifies.
    pub(crate) fn composed(mut self, cx: &Context) -> Result<Self> {
        for _ in 0..MAX_COMPOSED_OPS {
            match self.substitute_one_producer(cx)? {
                Some(next) => self = next,
                None => break,
            }
        }
        self = self.canonicalized(cx)?;
        // Each `mod` within another can double the size of the flat form.
        let simplified = self.map.simplify(cx);
        if node_count(cx, simplified) <= MAX_COMPOSED_NODES.max(node_count(cx, self.map)) {
            self.map = simplified;
        }
        Ok(self)
    }

    /// Substitutes the first producer of an operand that can be, if there is one.
    fn substitute_one_producer(&self, cx: &Context) -> Result<Option<Self>> {
        let Some(room) = MAX_COMPOSED_NODES.checked_sub(node_count(cx, self.map)) else { return Ok(None) };
        for (position, &operand) in self.operands.iter().enumerate() {
            if let Some(apply) = defined_by::<ApplyOp>(cx, operand)
                && node_count(cx, apply.map(cx)) <= room
            {
                let next = self.substitute_input(cx, position, &apply.bound_map(cx).canonicalized(cx)?)?;
                let is_dim = position < self.map.dim_count(cx);
                if node_count(cx, next.map) <= MAX_COMPOSED_NODES && (is_dim || is_affine(cx, next.map)) {
                    return Ok(Some(next));
                }
            }
            if let Some(split) = defined_by::<DelinearizeIndexOp>(cx, operand)
                && operand.index(cx) + 1 == split.result_count(cx)
                && let Some(joined) = self.undo_delinearization(cx, split)
            {
                return joined.map(Some);
            }
        }
        Ok(None)
    }

    /// Replaces the input at `position` with the result of `producer`, whose inputs go after the others.
    fn substitute_input(&self, cx: &Context, position: usize, producer: &Self) -> Result<Self> {
        let dims = self.map.dim_count(cx);
        let role = Role::of_input(position, dims);
        let index = if role == Role::Dim { position } else { position - dims };
        let mut inputs = Inputs::of(cx, self);
        let (old, new) = (input_expr(cx, role, index), inputs.append(cx, producer)[0]);
        let results: Vec<_> = self.map.results(cx).iter().map(|result| result.replace(cx, old, new)).collect();
        let mut is_removed = vec![false; index + 1];
        is_removed[index] = true;
        let Self { map, mut operands } = inputs.bind(cx, &results)?;
        operands.remove(if role == Role::Dim { index } else { map.dim_count(cx) + index });
        let map =
            if role == Role::Dim { map.compress_dims(cx, &is_removed) } else { map.compress_symbols(cx, &is_removed) };
        Ok(Self { map, operands })
    }

    /// Replaces each sum that puts all results of `split` back together with the index that it splits.
    fn undo_delinearization(&self, cx: &Context, split: DelinearizeIndexOp) -> Option<Result<Self>> {
        if !split.dynamic_basis(cx).is_empty() {
            return None;
        }
        let mut inputs = Inputs::of(cx, self);
        let mut digits = vec![None; split.result_count(cx)];
        for (expr, value) in inputs.iter(cx).filter(|(_, value)| value.defining_op(cx) == Some(*split)) {
            digits[value.index(cx)] = Some(expr);
        }
        let digits: Vec<_> = digits.into_iter().collect::<Option<_>>()?;
        let (mut sizes, mut stride, mut terms) = (split.static_basis(cx).iter().rev(), Some(1i64), Vec::new());
        for digit in digits.iter().rev() {
            terms.push(digit.mul_constant(cx, stride?));
            stride = stride?.checked_mul(*sizes.next().unwrap_or(&1));
        }
        let role = if digits.iter().all(|digit| digit.as_dim(cx).is_some()) { Role::Dim } else { Role::Symbol };
        let whole = inputs.push(cx, role, split.linear_index(cx));
        let results: Vec<_> =
            self.map.results(cx).iter().map(|&result| join_terms(cx, result, &terms, whole)).collect();
        (results != self.map.results(cx)).then(|| inputs.bind(cx, &results))
    }
}

fn is_only_dim(cx: &Context, value: Value) -> bool {
    Role::Symbol.suits(cx, value) == Some(false) && Role::Dim.suits(cx, value) == Some(true)
}

/// The size of `map` when it is written out.
pub(super) fn node_count(cx: &Context, map: AffineMap) -> usize {
    map.results(cx).iter().fold(0, |count, result| count.saturating_add(result.node_count(cx)))
}

/// Whether `map` neither multiplies two dimensions nor divides by one. If it does, its text cannot be read back.
fn is_affine(cx: &Context, map: AffineMap) -> bool {
    let doubtful = map.results(cx).iter().filter(|result| !result.is_pure_affine(cx));
    doubtful.flat_map(|result| result.subexprs(cx)).all(|part| match part.kind(cx) {
        AffineExprKind::Binary(AffineOperator::Add, ..) => true,
        AffineExprKind::Binary(AffineOperator::Mul, lhs, _) if lhs.is_symbolic_or_constant(cx) => true,
        AffineExprKind::Binary(_, _, rhs) => rhs.is_symbolic_or_constant(cx),
        _ => true,
    })
}

fn input_position(cx: &Context, map: AffineMap, expr: AffineExpr) -> Option<usize> {
    match expr.kind(cx) {
        AffineExprKind::Dim(position) => Some(position),
        AffineExprKind::Symbol(position) => Some(map.dim_count(cx) + position),
        _ => None,
    }
}

/// Replaces `terms` with `whole` in each sum within `expr` that has all of them.
fn join_terms(cx: &Context, expr: AffineExpr, terms: &[AffineExpr], whole: AffineExpr) -> AffineExpr {
    expr.replace_with(cx, |part| {
        part.as_binary(cx, AffineOperator::Add)?;
        let mut rest: Vec<_> = part.summands(cx).collect();
        for term in terms {
            rest.remove(rest.iter().rposition(|summand| summand == term)?);
        }
        Some(rest.into_iter().fold(whole, |sum, other| sum.add(cx, with_stack(|| join_terms(cx, other, terms, whole)))))
    })
}
