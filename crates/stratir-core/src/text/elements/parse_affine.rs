//! Reading affine maps and integer sets, and affine expressions of SSA values.

use smallvec::SmallVec;

use crate::AffineOperator::{self, CeilDiv, FloorDiv, Mod, Mul};
use crate::limits::MAX_NESTING;
use crate::text::parse::lexer::TokenKind;
use crate::text::parse::literals::unsigned_value;
use crate::text::{Delimiter, Parser, UnresolvedOperand};
use crate::{AffineExpr, AffineMap, Attribute, HashMap, IntegerSet, Result, message};

/// The values that an affine map or expression in an op's syntax uses, each once, in the order of their first use.
#[derive(Clone, Default, Debug)]
pub struct AffineOperands {
    dims: Vec<UnresolvedOperand>,
    symbols: Vec<UnresolvedOperand>,
}

impl AffineOperands {
    /// Those that are written `%name`.
    pub fn dims(&self) -> &[UnresolvedOperand] {
        &self.dims
    }

    /// Those that are written `symbol(%name)`.
    pub fn symbols(&self) -> &[UnresolvedOperand] {
        &self.symbols
    }

    /// The dimensions, then the symbols: the order of the map's inputs.
    pub fn into_vec(mut self) -> Vec<UnresolvedOperand> {
        self.dims.append(&mut self.symbols);
        self.dims
    }
}

/// What the names in an expression stand for.
#[derive(Default)]
struct Scope<'p> {
    /// By name, and by result number for an SSA value.
    inputs: HashMap<(&'p [u8], u32), AffineExpr>,
    /// Present where SSA values may be used.
    operands: Option<AffineOperands>,
}

impl Scope<'_> {
    fn of_operands() -> Self {
        Self { operands: Some(AffineOperands::default()), ..Self::default() }
    }
}

impl<'p> Parser<'p> {
    /// Reads `(d0)[s0] -> (d0 + s0)`, with no `affine_map<` around it.
    pub fn parse_affine_map(&mut self) -> Result<AffineMap> {
        let start = self.token().start;
        let attribute = self.parse_map_or_set()?;
        let wrong_kind = || self.syntax_error_at(start, "expected AffineMap, but got IntegerSet");
        attribute.as_affine_map(self.context()).ok_or_else(wrong_kind)
    }

    /// Reads `(d0) : (d0 >= 0)`, with no `affine_set<` around it.
    pub fn parse_integer_set(&mut self) -> Result<IntegerSet> {
        let start = self.token().start;
        let attribute = self.parse_map_or_set()?;
        let wrong_kind = || self.syntax_error_at(start, "expected IntegerSet, but got AffineMap");
        attribute.as_integer_set(self.context()).ok_or_else(wrong_kind)
    }

    /// Reads a list of expressions of SSA values, such as `[%i + 1, symbol(%n)]`, as a map and its operands.
    pub fn parse_affine_map_of_operands(&mut self, delimiter: Delimiter) -> Result<(AffineMap, AffineOperands)> {
        let mut scope = Scope::of_operands();
        let results = self.parse_affine_results(delimiter, " in affine map", &mut scope)?;
        let operands = scope.operands.unwrap_or_default();
        Ok((AffineMap::get(self.context(), operands.dims.len(), operands.symbols.len(), &results)?, operands))
    }

    /// Reads one expression of SSA values, such as `%i + symbol(%n)`.
    pub fn parse_affine_expr_of_operands(&mut self) -> Result<(AffineExpr, AffineOperands)> {
        let mut scope = Scope::of_operands();
        Ok((self.parse_affine_sum(&mut scope)?, scope.operands.unwrap_or_default()))
    }

    /// Reads an expression whose only names are these.
    pub fn parse_affine_expr(&mut self, names: &[(&'p str, AffineExpr)]) -> Result<AffineExpr> {
        let inputs = names.iter().map(|&(name, expr)| ((name.as_bytes(), 0), expr)).collect();
        self.parse_affine_sum(&mut Scope { inputs, operands: None })
    }

    /// Reads `affine_map<...>` or `affine_set<...>`.
    pub(crate) fn parse_affine_attribute(&mut self) -> Result<Attribute> {
        let is_map = self.at("affine_map");
        let context = if is_map { " in affine map" } else { " in integer set" };
        self.advance();
        self.expect_in("<", context)?;
        let attribute = if is_map { self.parse_affine_map()?.into() } else { self.parse_integer_set()?.into() };
        self.expect_in(">", context).map(|()| attribute)
    }

    fn parse_map_or_set(&mut self) -> Result<Attribute> {
        let (cx, scope) = (self.context(), &mut Scope::default());
        let dims = self.declare_inputs(Delimiter::Paren, " in dimensional identifier list", scope, |position| {
            AffineExpr::dim(cx, position)
        })?;
        let symbols = self.declare_inputs(Delimiter::OptionalSquare, " in symbol list", scope, |position| {
            AffineExpr::symbol(cx, position)
        })?;
        if self.consume_kind(TokenKind::Arrow) {
            let results = self.parse_affine_results(Delimiter::Paren, " in affine map range", scope)?;
            return AffineMap::get(cx, dims, symbols, &results).map(Attribute::from);
        }
        self.expect_kind(TokenKind::Colon, "expected '->' or ':'")?;
        let mut parsed = Vec::new();
        self.parse_list_in(Delimiter::Paren, " in integer set constraint list", |p| {
            p.parse_affine_constraint(scope).map(|constraint| parsed.push(constraint))
        })?;
        if parsed.is_empty() {
            parsed.push((AffineExpr::constant(cx, 0), true));
        }
        let (constraints, is_equality): (Vec<_>, Vec<_>) = parsed.into_iter().unzip();
        IntegerSet::get(cx, dims, symbols, &constraints, &is_equality).map(Attribute::from)
    }

    /// Reads a list of new names, and gives their number.
    fn declare_inputs(
        &mut self,
        delimiter: Delimiter,
        context: &str,
        scope: &mut Scope<'p>,
        input: impl Fn(usize) -> AffineExpr,
    ) -> Result<usize> {
        let before = scope.inputs.len();
        self.parse_list_in(delimiter, context, |p| {
            let name = p.peek_keyword().ok_or_else(|| p.wrong_token("expected bare identifier"))?;
            if scope.inputs.insert((name.as_bytes(), 0), input(scope.inputs.len() - before)).is_some() {
                return Err(p.syntax_error(format!("redefinition of identifier '{name}'")));
            }
            p.advance();
            Ok(())
        })?;
        Ok(scope.inputs.len() - before)
    }

    fn parse_affine_results(
        &mut self,
        delimiter: Delimiter,
        context: &str,
        scope: &mut Scope<'p>,
    ) -> Result<SmallVec<[AffineExpr; 8]>> {
        let mut results = SmallVec::new();
        self.parse_list_in(delimiter, context, |p| p.parse_affine_sum(scope).map(|result| results.push(result)))?;
        Ok(results)
    }

    /// Gives the expression that is compared with zero, and whether it has to equal it.
    fn parse_affine_constraint(&mut self, scope: &mut Scope<'p>) -> Result<(AffineExpr, bool)> {
        let cx = self.context();
        let lhs = self.parse_affine_sum(scope)?;
        let relation = self.token().kind;
        if self.consume_one_of(&[">", "<", "="]).is_none() || !self.consume_kind(TokenKind::Equal) {
            return Err(self.syntax_error("expected '== affine-expr' or '>= affine-expr' at end of affine constraint"));
        }
        let rhs = self.parse_affine_sum(scope)?;
        let difference = if relation == TokenKind::Less { rhs.sub(cx, lhs) } else { lhs.sub(cx, rhs) };
        Ok((difference, relation == TokenKind::Equal))
    }

    fn parse_affine_sum(&mut self, scope: &mut Scope<'p>) -> Result<AffineExpr> {
        let cx = self.context();
        let mut sum = self.parse_affine_product(scope, false)?;
        while let Some(sign) = self.consume_one_of(&["+", "-"]) {
            let term = self.parse_affine_product(scope, true)?;
            sum = self.within_depth(if sign == 0 { sum.add(cx, term) } else { sum.sub(cx, term) })?;
        }
        Ok(sum)
    }

    fn peek_product_operator(&self) -> Option<AffineOperator> {
        [Mul, FloorDiv, CeilDiv, Mod].into_iter().find(|op| self.at(op.spelling()))
    }

    fn parse_affine_product(&mut self, scope: &mut Scope<'p>, follows_operator: bool) -> Result<AffineExpr> {
        let cx = self.context();
        let mut product = self.parse_affine_operand(scope, follows_operator)?;
        while let Some(op) = self.peek_product_operator() {
            let operator_start = self.token().start;
            self.advance();
            let rhs = self.parse_affine_operand(scope, true)?;
            if !(rhs.is_symbolic_or_constant(cx) || op == Mul && product.is_symbolic_or_constant(cx)) {
                // MLIR points at the next operator if there is one.
                let at = self.peek_product_operator().map_or(operator_start, |_| self.token().start);
                let subject = match op {
                    Mul => "at least one of the multiply operands".into(),
                    _ => message!(cx, "right operand of {}", op.spelling()),
                };
                let message = format!("non-affine expression: {subject} has to be either a constant or symbolic");
                return Err(self.syntax_error_at(at, message));
            }
            product = self.within_depth(AffineExpr::binary(cx, op, product, rhs))?;
        }
        Ok(product)
    }

    /// A chain of operators nests in the expression, though not in the text.
    fn within_depth(&self, expr: AffineExpr) -> Result<AffineExpr> {
        if expr.depth(self.context()) > MAX_NESTING { Err(self.too_deep(self.token().start)) } else { Ok(expr) }
    }

    fn parse_affine_operand(&mut self, scope: &mut Scope<'p>, follows_operator: bool) -> Result<AffineExpr> {
        let cx = self.context();
        match self.token().kind {
            TokenKind::ValueName => self.parse_affine_value(scope, false),
            TokenKind::Word if self.consume("symbol") => {
                self.expect_in("(", " at start of SSA symbol")?;
                let symbol = self.parse_affine_value(scope, true)?;
                self.expect_in(")", " at end of SSA symbol").map(|()| symbol)
            }
            TokenKind::Word => {
                let input = scope.inputs.get(&(self.spelling(), 0)).copied();
                input.ok_or_else(|| self.wrong_token("use of undeclared identifier")).inspect(|_| self.advance())
            }
            TokenKind::Integer => {
                let value = unsigned_value(self.spelling()).and_then(|value| i64::try_from(value).ok());
                let value = value.ok_or_else(|| self.syntax_error("constant too large for index"))?;
                self.advance();
                Ok(AffineExpr::constant(cx, value))
            }
            TokenKind::LeftParen => {
                self.advance();
                if self.at(")") {
                    return Err(self.syntax_error("no expression inside parentheses"));
                }
                let inner = self.nested(|p| p.parse_affine_sum(scope))?;
                self.expect(")").map(|()| inner)
            }
            TokenKind::Minus => {
                self.advance();
                // The lowest constant can be printed, so it has to be read, though its magnitude is no constant.
                if self.consume("9223372036854775808") {
                    return Ok(AffineExpr::constant(cx, i64::MIN));
                }
                let operand = self.nested(|p| p.parse_affine_operand(scope, follows_operator));
                Ok(operand.map_err(|error| self.followed_by(error, "missing operand of negation"))?.neg(cx))
            }
            _ if follows_operator => Err(self.syntax_error("missing right operand of binary operator")),
            TokenKind::Plus | TokenKind::Star => Err(self.syntax_error("missing left operand of binary operator")),
            _ => Err(self.syntax_error("expected affine expression")),
        }
    }

    /// Reads an SSA value. Its first use decides whether it is a dimension or a symbol.
    fn parse_affine_value(&mut self, scope: &mut Scope<'p>, is_symbol: bool) -> Result<AffineExpr> {
        let cx = self.context();
        let Some(operands) = &mut scope.operands else { return Err(self.wrong_token("unexpected ssa identifier")) };
        let operand = self.parse_optional_operand()?.ok_or_else(|| self.wrong_token("expected ssa identifier"))?;
        Ok(*scope.inputs.entry((self.name_of(operand), operand.number)).or_insert_with(|| {
            let list = if is_symbol { &mut operands.symbols } else { &mut operands.dims };
            list.push(operand);
            if is_symbol { AffineExpr::symbol(cx, list.len() - 1) } else { AffineExpr::dim(cx, list.len() - 1) }
        }))
    }
}
