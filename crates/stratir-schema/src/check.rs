//! Checks that a format places every part exactly once, and that its groups can be parsed without backtracking.

use crate::shape::Scope;
use crate::syntax::{Element, Kind};
use crate::{Argument, Group, Item, Result, fail};

/// Checks `elements` and lists what they parse. What is missing is reported at `end`.
pub(crate) fn bindings(elements: &[Element], scope: Scope<'_>, end: usize) -> Result<Vec<Item>> {
    let mut checker = Checker { scope, bound: Vec::new() };
    checker.sequence(elements, Place::Top)?;
    for (name, item) in scope.variables() {
        let required = match item {
            Item::Operands(_) | Item::Regions(_) | Item::Successors(_) => true,
            Item::Parameter(_) => !scope.may_be_absent(item),
            _ => false,
        };
        if required && !checker.is_bound(item) {
            return fail(end, format!("the format has no place for '${name}'"));
        }
    }
    if matches!(scope, Scope::Op(_)) && !checker.is_bound(Item::AttrDict) {
        return fail(end, "the format has no 'attr-dict'");
    }
    Ok(checker.bound)
}

/// Whether two items speak, at least in part, of the same thing.
pub(crate) fn overlap(a: Item, b: Item) -> bool {
    match (a, b) {
        (Item::Operands(a), Item::Operands(b))
        | (Item::OperandTypes(a), Item::OperandTypes(b))
        | (Item::ResultTypes(a), Item::ResultTypes(b))
        | (Item::Regions(a), Item::Regions(b))
        | (Item::Successors(a), Item::Successors(b)) => a == b || a == Group::All || b == Group::All,
        (Item::AttrDict | Item::AttrDictWithKeyword, Item::AttrDict | Item::AttrDictWithKeyword) => true,
        _ => a == b,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    Group,
    Clause,
}

struct Checker<'s> {
    scope: Scope<'s>,
    bound: Vec<Item>,
}

impl Checker<'_> {
    fn is_bound(&self, item: Item) -> bool {
        self.bound.iter().any(|&earlier| overlap(earlier, item))
    }

    fn bind(&mut self, item: Item, offset: usize) -> Result<()> {
        if self.is_bound(item) {
            return fail(offset, "this already has a place earlier in the format");
        }
        self.bound.push(item);
        Ok(())
    }

    fn sequence(&mut self, elements: &[Element], place: Place) -> Result<()> {
        elements.iter().try_for_each(|element| self.element(element, place))
    }

    fn element(&mut self, element: &Element, place: Place) -> Result<()> {
        let offset = element.offset;
        if element.anchor && place != Place::Group {
            return fail(offset, "'^' can appear only directly inside an optional group");
        }
        match &element.kind {
            Kind::Literal(_) | Kind::NoSpace | Kind::Space | Kind::Newline => Ok(()),
            Kind::Item { item, .. } => {
                let is_dictionary = matches!(item, Item::AttrDict | Item::AttrDictWithKeyword | Item::PropDict);
                if place != Place::Top && (is_dictionary || !self.scope.may_be_absent(*item)) {
                    return fail(offset, "this is always present, so it cannot be in an optional part of the format");
                }
                self.bind(*item, offset)
            }
            Kind::FunctionalType(..) => element.items().into_iter().try_for_each(|item| self.bind(item, offset)),
            Kind::Custom(call) => call.arguments.iter().try_for_each(|argument| match *argument {
                Argument::Bound(item) => self.bind(item, offset),
                Argument::Ref(item) if !self.bound.contains(&item) => {
                    fail(offset, "'ref' must name something that has a place earlier in the format")
                }
                _ => Ok(()),
            }),
            Kind::Optional { then, otherwise } => {
                self.group(offset, then, otherwise)?;
                self.sequence(then, Place::Group)?;
                self.sequence(otherwise, Place::Group)
            }
            Kind::Oilist(clauses) => clauses.iter().try_for_each(|(keyword, body)| {
                if body.iter().all(|element| element.items().is_empty()) {
                    return fail(offset, format!("the clause `{}` has no variable", keyword.text()));
                }
                self.sequence(body, Place::Clause)
            }),
            Kind::Fields { fields, .. } => {
                self.sequence(fields, if place == Place::Top { place } else { Place::Clause })
            }
        }
    }

    fn group(&self, offset: usize, then: &[Element], otherwise: &[Element]) -> Result<()> {
        let mut anchors = then.iter().chain(otherwise).filter(|element| element.anchor);
        let Some(anchor) = anchors.next() else {
            return fail(offset, "an optional group needs an anchor, marked with '^'");
        };
        if let Some(second) = anchors.next() {
            return fail(second.offset, "an optional group has only one anchor");
        }
        if anchor.items().is_empty() || matches!(anchor.kind, Kind::Optional { .. } | Kind::Oilist(_)) {
            return fail(anchor.offset, "an anchor must be a variable, or a directive that holds one");
        }
        match then.iter().find(|element| !element.is_whitespace()) {
            Some(Element { kind: Kind::Literal(_), .. }) => Ok(()),
            Some(Element { kind: Kind::Item { .. } | Kind::Custom(_) | Kind::Fields { .. }, .. }) => Ok(()),
            first => fail(
                first.map_or(offset, |element| element.offset),
                "an optional group must start with a literal, a variable or 'custom'",
            ),
        }
    }
}
