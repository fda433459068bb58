//! Reads the constraint ops of one definition.

use std::collections::{HashMap, HashSet};

use stratir_core::define::runtime::Portable;
use stratir_core::symbols::SymbolTables;
use stratir_core::{Attribute, Context, Op, Result, Value, ensure_at};

use super::solver::{Base, Constraint, Variable};
use crate::irdl::ops::*;
use crate::irdl::verify::resolve;

/// Each check of an op makes room for all of them.
const MAX_CONSTRAINTS: usize = 4096;

/// The constraints of a definition, and the values that stand for them.
pub(super) struct Variables {
    pub(super) constraints: Vec<Constraint>,
    by_value: HashMap<Value, Variable>,
    /// For each constraint, the one that decides which kinds it admits: an `irdl.all_of` goes by its first operand.
    leaders: Vec<Variable>,
}

impl Variables {
    pub(super) fn read(cx: &Context, tables: &mut SymbolTables, definition: DefinitionOp) -> Result<Self> {
        let mut all = Self { constraints: Vec::new(), by_value: HashMap::new(), leaders: Vec::new() };
        for op in definition.body(cx).ops(cx) {
            let Some(constraint) = all.constraint(cx, tables, op)? else { continue };
            let variable = all.constraints.len();
            ensure_at!(
                cx,
                op,
                variable < MAX_CONSTRAINTS,
                "a definition may have {MAX_CONSTRAINTS} constraints at most"
            );
            all.leaders.push(if let Constraint::AllOf(parts) = &constraint { all.leaders[parts[0]] } else { variable });
            all.by_value.insert(op.to_value(cx), variable);
            all.constraints.push(constraint);
        }
        Ok(all)
    }

    /// The variables that the operands of `op` stand for.
    pub(super) fn operands_of(&self, cx: &Context, op: Op) -> Result<Vec<Variable>> {
        let find = |value: Value| {
            self.by_value.get(&value).copied().ok_or_else(|| match value.defined_by::<CPredOp>(cx) {
                Some(predicate) => predicate.op_error(cx, "is C++, so a definition that uses it cannot be loaded"),
                None => op.op_error(cx, "has an operand that is not a constraint of the same definition"),
            })
        };
        op.operands(cx).map(find).collect()
    }

    /// The constraint that says what kind of thing `variable` is.
    pub(super) fn leader(&self, variable: Variable) -> &Constraint {
        &self.constraints[self.leaders[variable]]
    }

    fn constraint(&self, cx: &Context, tables: &mut SymbolTables, op: Op) -> Result<Option<Constraint>> {
        Ok(Some(if op.is::<AnyOp>(cx) {
            Constraint::Any
        } else if let Some(is) = op.cast::<IsOp>(cx) {
            Constraint::Is(Portable::new(cx, is.expected(cx)))
        } else if let Some(base) = op.cast::<BaseOp>(cx) {
            Constraint::Base(match (base.base_ref(cx), base.base_name(cx).unwrap_or("#")) {
                (Some(reference), _) => referenced(cx, tables, op, reference)?,
                (None, name) => Base { is_type: name.starts_with('!'), name: name[1..].into() },
            })
        } else if let Some(parametric) = op.cast::<ParametricOp>(cx) {
            Constraint::Parametric(referenced(cx, tables, op, parametric.base_type(cx))?, self.operands_of(cx, op)?)
        } else if op.is::<AllOfOp>(cx) {
            Constraint::AllOf(self.operands_of(cx, op)?)
        } else if op.is::<AnyOfOp>(cx) {
            let choices = self.operands_of(cx, op)?;
            ensure_at!(cx, op, self.are_distinct(&choices), "any_of constraints are not in the correct form");
            Constraint::AnyOf(choices)
        } else {
            return Ok(None);
        }))
    }

    /// Whether no choice admits everything, and no two constrain the parameters of one kind.
    fn are_distinct(&self, choices: &[Variable]) -> bool {
        let (mut owners, mut seen) = (HashMap::new(), HashSet::new());
        for (owner, &choice) in choices.iter().enumerate() {
            let mut pending = vec![choice];
            while let Some(variable) = pending.pop() {
                match self.leader(variable) {
                    Constraint::Any => return false,
                    Constraint::Parametric(base, _) if *owners.entry(base).or_insert(owner) != owner => return false,
                    Constraint::AnyOf(inner) => pending.extend(inner.iter().filter(|&&it| seen.insert(it))),
                    _ => {}
                }
            }
        }
        true
    }
}

fn referenced(cx: &Context, tables: &mut SymbolTables, user: Op, reference: Attribute) -> Result<Base> {
    let definition = resolve(cx, tables, user, reference)?;
    let dialect = definition.parent_op(cx).and_then(|parent| parent.symbol_name(cx));
    let name = [dialect.map_or(&[][..], |name| name.bytes(cx)), definition.mnemonic(cx)].join(&b'.');
    Ok(Base { is_type: definition.is::<TypeOp>(cx), name: String::from_utf8_lossy(&name).into() })
}
