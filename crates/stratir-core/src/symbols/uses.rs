//! Finding and replacing the references to symbols.

use crate::limits::with_stack;
use crate::{
    Attribute, AttributeKind, Context, HashMap, HashSet, Identifier, Ir, NamedAttribute, Op, Result, Visit, bail_op,
};

/// A symbol reference among the properties or attributes of an op.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct SymbolUse {
    user: Op,
    reference: Attribute,
}

impl SymbolUse {
    /// The op that has the reference.
    pub fn user(self) -> Op {
        self.user
    }

    /// The whole reference, with any nested parts.
    pub fn reference(self) -> Attribute {
        self.reference
    }
}

/// The symbol references among the properties and attributes of `op` itself, each once, in order.
pub fn symbol_references(cx: &Context, op: Op) -> Vec<Attribute> {
    let has_reference = |attribute: &Attribute| attribute.summary(cx).has_symbol_ref;
    let roots = op.property_slots(cx).flatten().chain(op.discardable_dictionary(cx));
    let mut pending: Vec<Attribute> = roots.filter(has_reference).collect();
    pending.reverse();
    let (mut references, mut seen) = (Vec::new(), HashSet::default());
    while let Some(attribute) = pending.pop() {
        match attribute.kind(cx) {
            _ if !has_reference(&attribute) || !seen.insert(attribute) => {}
            AttributeKind::SymbolRef { .. } => references.push(attribute),
            AttributeKind::Array(elements) => pending.extend(elements.iter().rev()),
            AttributeKind::Dictionary(entries) => pending.extend(entries.iter().rev().map(|entry| entry.value)),
            AttributeKind::Dialect { parameters, .. } => pending.extend(parameters.iter().rev().flatten()),
            _ => {}
        }
    }
    references
}

/// The references from the ops inside `from`, leaving out what is inside nested symbol tables.
///
/// `None` if an unregistered op there might be a symbol table, since its references cannot be told apart then.
pub fn symbol_uses(cx: &Context, from: Op) -> Option<Vec<SymbolUse>> {
    let mut uses = Vec::new();
    let walked = from.walk(cx).pre_order().ops(|user| {
        if user.might_be_unknown_symbol_table(cx) {
            return Visit::Interrupt;
        }
        if user == from {
            return Visit::Advance;
        }
        uses.extend(symbol_references(cx, user).into_iter().map(|reference| SymbolUse { user, reference }));
        if user.is_symbol_table(cx) { Visit::Skip } else { Visit::Advance }
    });
    (!walked.is_interrupted()).then_some(uses)
}

/// The references to `symbol`, or to something nested in it, from the ops inside `from`. `None` as in [`symbol_uses`].
pub fn uses_of_symbol(cx: &Context, symbol: Op, from: Op) -> Option<Vec<SymbolUse>> {
    Some(uses_with_depth(cx, symbol, from)?.into_iter().map(|(found, _)| found).collect())
}

/// Each use comes with the position of the symbol's name in the reference.
fn uses_with_depth(cx: &Context, symbol: Op, from: Op) -> Option<Vec<(SymbolUse, usize)>> {
    let (mut found, mut path) = (Vec::new(), Vec::new());
    let home = from.nearest_symbol_table(cx);
    // Each table around the symbol names it by a longer path.
    for (inner, table) in symbol.ancestors(cx).zip(symbol.ancestors(cx).skip(1)) {
        let Some(name) = inner.symbol_name(cx).filter(|_| table.is_symbol_table(cx)) else { break };
        path.insert(0, name);
        let scope = if from.is_ancestor_of(cx, table) { table } else { from };
        if scope == table || home == Some(table) {
            let begins_with_path = |found: &SymbolUse| parts(cx, found.reference).starts_with(&path);
            found.extend(symbol_uses(cx, scope)?.into_iter().filter(begins_with_path).map(|it| (it, path.len() - 1)));
        }
    }
    Some(found)
}

fn parts(cx: &Context, reference: Attribute) -> Vec<Identifier> {
    match reference.kind(cx) {
        AttributeKind::SymbolRef { root, nested } => [&[root], nested].concat(),
        _ => Vec::new(),
    }
}

/// Makes the references to `symbol` from the ops inside `from` use another name. The symbol keeps its own.
pub fn replace_all_symbol_uses(ir: &mut Ir<'_>, symbol: Op, name: Identifier, from: Op) -> Result<()> {
    let cx = ir.context();
    symbol.check(cx).and(from.check(cx)).and(name.0.check(cx))?;
    let Some(uses) = uses_with_depth(cx, symbol, from) else {
        bail_op!(cx, from, "holds an unregistered op that might be a symbol table, so its symbol uses are unknown");
    };
    for uses in uses.chunk_by(|a, b| a.0.user == b.0.user) {
        let renamed = uses.iter().map(|&(found, depth)| {
            let mut parts = parts(cx, found.reference);
            parts[depth] = name;
            (found.reference, Attribute::symbol_ref(cx, parts[0], &parts[1..]))
        });
        ir.replace_symbol_references(uses[0].0.user, renamed)?;
    }
    Ok(())
}

impl Ir<'_> {
    /// Replaces symbol references among the properties and attributes of one op, given pairs of old and new.
    pub fn replace_symbol_references(
        &mut self,
        op: Op,
        replacements: impl IntoIterator<Item = (Attribute, Attribute)>,
    ) -> Result<()> {
        let cx = self.context();
        op.check(cx)?;
        let mut known: HashMap<_, _> = replacements.into_iter().collect();
        known.values().try_for_each(|new| new.check(cx))?;
        let properties = op.property_slots(cx).map(|old| old.map(|old| substitute(cx, old, &mut known)).transpose());
        let properties = properties.collect::<Result<Vec<_>>>()?;
        if let Some(dictionary) = op.discardable_dictionary(cx) {
            let entries = substitute(cx, dictionary, &mut known)?.as_dictionary(cx).unwrap_or_default();
            self.set_discardable_attributes(op, entries.iter().copied())?;
        }
        properties.into_iter().enumerate().try_for_each(|(slot, new)| self.set_property(op, slot, new))
    }
}

/// `known` starts as the replacements, and remembers each container so that shared parts are rebuilt once.
fn substitute(cx: &Context, attribute: Attribute, known: &mut HashMap<Attribute, Attribute>) -> Result<Attribute> {
    if !attribute.summary(cx).has_symbol_ref {
        return Ok(attribute);
    }
    if let Some(&replacement) = known.get(&attribute) {
        return Ok(replacement);
    }
    let mut inner = |part: Attribute| with_stack(|| substitute(cx, part, known));
    let replacement = match attribute.kind(cx) {
        AttributeKind::Array(elements) => {
            Attribute::array(cx, &elements.iter().map(|&element| inner(element)).collect::<Result<Vec<_>>>()?)
        }
        AttributeKind::Dictionary(entries) => {
            let entries = entries.iter().map(|entry| Ok(NamedAttribute { value: inner(entry.value)?, ..*entry }));
            Attribute::dictionary(cx, entries.collect::<Result<Vec<_>>>()?)
        }
        AttributeKind::Dialect { def, parameters } => {
            let parameters = parameters.iter().map(|parameter| parameter.map(&mut inner).transpose());
            Attribute::get(cx, AttributeKind::Dialect { def, parameters: &parameters.collect::<Result<Vec<_>>>()? })?
        }
        _ => attribute,
    };
    known.insert(attribute, replacement);
    Ok(replacement)
}
