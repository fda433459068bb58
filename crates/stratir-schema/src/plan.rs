//! Works out where the types come from that a format or a builder leaves out.

use crate::check::overlap;
use crate::{Arity, Group, Item, OpShape, Relation, Result, Subject, ValueShape, fail};

/// Where a type comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeSource {
    /// The one type that the constraint admits.
    Buildable,
    /// The type of this subject.
    Same(Subject),
    /// A function of another type.
    Derived {
        /// The function's argument.
        from: Subject,
        /// The number from [`Relation::Derived`].
        function: usize,
    },
}

/// How to find the type of one operand or result group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypeStep {
    /// The group.
    pub target: Subject,
    /// Where its type comes from.
    pub source: TypeSource,
}

/// How to find all result types from the operands and attributes, if the constraints
/// and relations settle them.
pub fn plan_results(shape: &OpShape<'_>) -> Option<Vec<TypeStep>> {
    if shape.results.iter().any(|result| result.arity != Arity::One) {
        return None;
    }
    let attributes = (0..shape.attributes.len()).filter(|&i| !shape.attributes[i].optional).map(Subject::Attribute);
    let operands = (0..shape.operands.len()).map(Subject::Operand);
    solve(shape, operands.chain(attributes).collect(), (0..shape.results.len()).map(Subject::Result).collect()).ok()
}

/// The plan for a format that parses `bound`, and whether the inference hook gives the result types.
pub(crate) fn plan_parsed(shape: &OpShape<'_>, bound: &[Item], end: usize) -> Result<(Vec<TypeStep>, bool)> {
    let is_bound = |item| bound.iter().any(|&other| overlap(other, item));
    let infers = shape.has_infer_hook && !shape.results.is_empty() && !is_bound(Item::ResultTypes(Group::All));
    let operands = (0..shape.operands.len()).map(|i| (Subject::Operand(i), Item::OperandTypes(Group::At(i))));
    let results = (0..shape.results.len()).map(|i| (Subject::Result(i), Item::ResultTypes(Group::At(i))));
    let (mut known, mut wanted) = (Vec::new(), Vec::new());
    for (subject, item) in operands.chain(results.filter(|_| !infers)) {
        if is_bound(item) { known.push(subject) } else { wanted.push(subject) }
    }
    known.extend((0..shape.attributes.len()).filter(|&i| !shape.attributes[i].optional).map(Subject::Attribute));
    match solve(shape, known, wanted) {
        Ok(steps) => Ok((steps, infers)),
        Err(subject) => {
            let name = group(shape, subject).map_or("", |group| group.name);
            fail(end, format!("the type of '${name}' is unknown: add 'type(${name})', a type relation or 'exact'"))
        }
    }
}

fn group<'s>(shape: &'s OpShape<'s>, subject: Subject) -> Option<&'s ValueShape<'s>> {
    match subject {
        Subject::Operand(index) => shape.operands.get(index),
        Subject::Result(index) => shape.results.get(index),
        Subject::Attribute(_) => None,
    }
}

/// Finds a source for each of `wanted`, or gives one that has none.
fn solve(
    shape: &OpShape<'_>,
    mut known: Vec<Subject>,
    mut wanted: Vec<Subject>,
) -> std::result::Result<Vec<TypeStep>, Subject> {
    // A group that always holds a value is the better source.
    known.sort_by_key(|&subject| group(shape, subject).is_some_and(|group| group.arity != Arity::One));
    let mut steps = Vec::new();
    while let Some(&first) = wanted.first() {
        let solvable = wanted.iter().enumerate().find_map(|(i, &target)| Some((i, source(shape, &known, target)?)));
        let (position, source) = solvable.ok_or(first)?;
        let target = wanted.remove(position);
        known.push(target);
        steps.push(TypeStep { target, source });
    }
    Ok(steps)
}

fn source(shape: &OpShape<'_>, known: &[Subject], target: Subject) -> Option<TypeSource> {
    let related = shape.relations.iter().rev().find_map(|relation| match *relation {
        Relation::Same(ref all) if all.contains(&target) => {
            known.iter().find(|subject| all.contains(subject)).map(|&subject| TypeSource::Same(subject))
        }
        Relation::Derived { from, to, function } if to == target && known.contains(&from) => {
            Some(TypeSource::Derived { from, function })
        }
        _ => None,
    });
    // The text says how many operands there are, but only its types say how many results.
    let countable = |group: &ValueShape<'_>| group.arity == Arity::One || matches!(target, Subject::Operand(_));
    related.or(group(shape, target).filter(|group| group.buildable && countable(group)).map(|_| TypeSource::Buildable))
}
