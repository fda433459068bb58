//! What the compiler must know about an op, a type or an attribute.

use crate::{Group, Item};

/// How many values an operand or result group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    One,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
    /// Any number of lists, each of any length.
    Nested,
}

/// An operand or result group.
#[derive(Clone, Copy, Debug)]
pub struct ValueShape<'a> {
    /// The name that the format uses.
    pub name: &'a str,
    /// How many values it holds.
    pub arity: Arity,
    /// Its constraint admits one type only, so the text can leave the type out.
    pub buildable: bool,
}

/// An inherent attribute.
#[derive(Clone, Copy, Debug)]
pub struct AttributeShape<'a> {
    /// The name that the format uses.
    pub name: &'a str,
    /// It may be absent.
    pub optional: bool,
    /// It has a default value.
    pub has_default: bool,
    /// It is a flag, whose presence is all that it says.
    pub unit: bool,
}

/// A region or a successor.
#[derive(Clone, Copy, Debug)]
pub struct ListShape<'a> {
    /// The name that the format uses.
    pub name: &'a str,
    /// It stands for any number of them.
    pub variadic: bool,
}

/// A parameter of a type or an attribute.
#[derive(Clone, Copy, Debug)]
pub struct ParameterShape<'a> {
    /// The name that the format uses.
    pub name: &'a str,
    /// It is optional or has a default value.
    pub optional: bool,
}

/// A part of an op that has a type, by its position in the op's definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// An operand group.
    Operand(usize),
    /// A result group.
    Result(usize),
    /// A typed attribute.
    Attribute(usize),
}

/// A rule that ties types together.
#[derive(Clone, Debug)]
pub enum Relation {
    /// All of these have one type.
    Same(Vec<Subject>),
    /// A function gives the type of `to` from that of `from`.
    Derived {
        /// The function's argument.
        from: Subject,
        /// What the function gives the type of.
        to: Subject,
        /// The caller's number for the function.
        function: usize,
    },
}

/// The parts of an op.
#[derive(Clone, Debug, Default)]
pub struct OpShape<'a> {
    /// The operand groups.
    pub operands: Vec<ValueShape<'a>>,
    /// The result groups.
    pub results: Vec<ValueShape<'a>>,
    /// The inherent attributes.
    pub attributes: Vec<AttributeShape<'a>>,
    /// The regions.
    pub regions: Vec<ListShape<'a>>,
    /// The successors.
    pub successors: Vec<ListShape<'a>>,
    /// The rules that tie its types together.
    pub relations: Vec<Relation>,
    /// The op has a hook that infers its result types.
    pub has_infer_hook: bool,
}

impl OpShape<'_> {
    /// The operand, result or attribute of this name.
    pub fn subject(&self, name: &str) -> Option<Subject> {
        let operand = || self.operands.iter().position(|group| group.name == name).map(Subject::Operand);
        let result = || self.results.iter().position(|group| group.name == name).map(Subject::Result);
        let attribute = || self.attributes.iter().position(|attr| attr.name == name).map(Subject::Attribute);
        operand().or_else(result).or_else(attribute)
    }

    /// The relation that gives all operands one type, and the results too if `with_results`.
    pub fn same_types(&self, with_results: bool) -> Relation {
        let results = if with_results { self.results.len() } else { 0 };
        Relation::Same(
            (0..self.operands.len()).map(Subject::Operand).chain((0..results).map(Subject::Result)).collect(),
        )
    }
}

/// The names that a format can use.
#[derive(Clone, Copy)]
pub(crate) enum Scope<'s> {
    Op(&'s OpShape<'s>),
    Parametric(&'s [ParameterShape<'s>]),
}

impl<'s> Scope<'s> {
    /// Every variable with its name. A result appears as its types, which is all that a format can say of it.
    pub(crate) fn variables(self) -> Vec<(&'s str, Item)> {
        match self {
            Scope::Op(op) => {
                let operands = op.operands.iter().enumerate().map(|(i, v)| (v.name, Item::Operands(Group::At(i))));
                let results = op.results.iter().enumerate().map(|(i, v)| (v.name, Item::ResultTypes(Group::At(i))));
                let attributes = op.attributes.iter().enumerate().map(|(i, v)| (v.name, Item::Attribute(i)));
                let regions = op.regions.iter().enumerate().map(|(i, v)| (v.name, Item::Regions(Group::At(i))));
                let blocks = op.successors.iter().enumerate().map(|(i, v)| (v.name, Item::Successors(Group::At(i))));
                operands.chain(results).chain(attributes).chain(regions).chain(blocks).collect()
            }
            Scope::Parametric(all) => all.iter().enumerate().map(|(i, v)| (v.name, Item::Parameter(i))).collect(),
        }
    }

    /// Whether the op, type or attribute can do without `item`.
    pub(crate) fn may_be_absent(self, item: Item) -> bool {
        match (self, item) {
            (Scope::Parametric(all), Item::Parameter(i)) => all[i].optional,
            (Scope::Op(op), Item::Operands(Group::At(i)) | Item::OperandTypes(Group::At(i))) => {
                op.operands[i].arity != Arity::One
            }
            (Scope::Op(op), Item::ResultTypes(Group::At(i))) => op.results[i].arity != Arity::One,
            (Scope::Op(op), Item::Attribute(i)) => op.attributes[i].optional || op.attributes[i].has_default,
            (Scope::Op(op), Item::Successors(Group::At(i))) => op.successors[i].variadic,
            _ => true,
        }
    }

    pub(crate) fn is_unit(self, item: Item) -> bool {
        matches!((self, item), (Scope::Op(op), Item::Attribute(i)) if op.attributes[i].unit)
    }
}
