//! The names of SSA values: which are in scope, and which have been used before their definition.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;

use super::lexer::lex;
use super::memo::Map;
use super::tokens::ascii;
use super::{Parser, UnresolvedOperand};
use crate::{Error, Result, Type, Value, message};

/// One name, which stands for one value or for a run of an op's results.
struct Definition {
    start: usize,
    end: usize,
    hash: u32,
    /// Where its values end in [`ValueNames::values`]. They start where those of the definition before it end.
    values_end: u32,
}

/// The names in a region whose op lets them shadow those outside, and in the plain regions within it.
#[derive(Clone, Copy, Default)]
struct Namespace {
    id: usize,
    first_definition: usize,
}

/// What to go back to when a region ends.
#[derive(Clone, Copy)]
pub(super) struct ValueScope {
    definition_count: usize,
    namespace: Namespace,
}

/// Definitions form a stack, so a region costs nothing to enter, and to leave only as much as it defined.
#[derive(Default)]
pub(super) struct ValueNames<'p> {
    definitions: Vec<Definition>,
    values: Vec<Value>,
    /// Indices into `definitions`.
    table: HashTable<u32>,
    hasher: foldhash::fast::RandomState,
    namespace: Namespace,
    namespace_count: usize,
    /// From namespace, name and number to the placeholder, and its first use. These outlive the region of that use.
    forward: Map<(usize, &'p [u8], u32), (Value, usize)>,
    /// Placeholders whose uses have moved, and where to. An op whose regions are being read may still hold one.
    replaced: Vec<(Value, Value)>,
}

impl ValueNames<'_> {
    /// Whether no name is defined, and none awaits its definition.
    pub(super) fn is_empty(&self) -> bool {
        self.definitions.is_empty() && self.forward.is_empty()
    }

    pub(super) fn enter(&mut self, shadows: bool) -> ValueScope {
        let scope = ValueScope { definition_count: self.definitions.len(), namespace: self.namespace };
        if shadows {
            self.namespace_count += 1;
            self.namespace = Namespace { id: self.namespace_count, first_definition: scope.definition_count };
        }
        scope
    }

    pub(super) fn leave(&mut self, scope: ValueScope) {
        let count = scope.definition_count;
        // Clearing takes time for each bucket, so it only pays if many were full.
        if count == 0 && self.table.capacity() / 32 <= self.definitions.len() {
            self.table.clear();
        } else {
            for (index, definition) in self.definitions.iter().enumerate().skip(count) {
                if let Ok(entry) = self.table.find_entry(spread(definition.hash), |&other| other as usize == index) {
                    entry.remove();
                }
            }
        }
        self.values.truncate(self.values_start(count));
        self.definitions.truncate(count);
        self.namespace = scope.namespace;
    }

    /// Includes the namespace, so that a name which is shadowed many times does not pile up in one bucket.
    #[inline]
    fn hash(&self, name: &[u8]) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(name);
        (hasher.finish() as u32).wrapping_add((self.namespace.id as u32).wrapping_mul(0x9E37_79B9))
    }

    #[inline]
    fn find(&self, text: &[u8], name: &[u8], hash: u32) -> Option<usize> {
        let is_match = |&index: &u32| {
            let definition = &self.definitions[index as usize];
            index as usize >= self.namespace.first_definition && &text[definition.start..definition.end] == name
        };
        self.table.find(spread(hash), is_match).map(|&index| index as usize)
    }

    #[inline]
    fn values_start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.definitions[previous].values_end as usize)
    }

    #[inline]
    fn values_of(&self, index: usize) -> &[Value] {
        &self.values[self.values_start(index)..self.definitions[index].values_end as usize]
    }
}

/// The table reads both ends of a 64-bit hash.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Parser<'_> {
    /// The value that an operand names, which must have the type `ty`.
    /// If it is not defined yet, this is a placeholder, whose uses move to the value later.
    #[inline]
    pub fn resolve_operand(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let (names, name) = (&self.value_names, self.name_of(operand));
        let Some(index) = names.find(self.text, name, names.hash(name)) else {
            return self.resolve_forward(operand, ty);
        };
        match names.values_of(index).get(operand.number as usize) {
            Some(&value) if value.ty(self.cx) == ty => Ok(value),
            Some(&value) => Err(self.type_conflict(operand, ty, value, names.definitions[index].start)),
            None => Err(self.syntax_error_at(operand.start, "reference to invalid result number")),
        }
    }

    #[inline(never)]
    fn resolve_forward(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let key = (self.value_names.namespace.id, self.name_of(operand), operand.number);
        match self.value_names.forward.get(&key) {
            Some(&(value, _)) if value.ty(self.cx) == ty => return Ok(value),
            Some(&(value, first_use)) => return Err(self.type_conflict(operand, ty, value, first_use)),
            None => {}
        }
        ty.check(self.cx)?;
        let value = self.ir.create_placeholder(ty, self.origin.pack(self.cx, operand.start))?;
        self.value_names.forward.insert(key, (value, operand.start));
        Ok(value)
    }

    #[cold]
    fn type_conflict(&self, operand: UnresolvedOperand, ty: Type, value: Value, prior: usize) -> Error {
        let (cx, name) = (self.cx, ascii(self.name_of(operand)));
        let message =
            message!(cx, "use of value '{}' expects different type than prior uses: {} vs {}", name, ty, value.ty(cx));
        self.with_note_at(self.syntax_error_at(operand.start, message), prior, "prior use here")
    }

    /// Where a name has been defined or used before, if it has.
    pub(super) fn earlier_mention(&self, operand: UnresolvedOperand) -> Option<usize> {
        let (names, name) = (&self.value_names, self.name_of(operand));
        match names.find(self.text, name, names.hash(name)) {
            Some(index) => Some(names.definitions[index].start),
            None => names.forward.get(&(names.namespace.id, name, 0)).map(|&(_, first_use)| first_use),
        }
    }

    /// Gives a name to values, which it stands for by number.
    #[inline]
    pub(super) fn define(&mut self, name: UnresolvedOperand, values: impl Iterator<Item = Value>) -> Result<()> {
        let spelling = self.name_of(name);
        let hash = self.value_names.hash(spelling);
        if let Some(index) = self.value_names.find(self.text, spelling, hash) {
            let error = self.syntax_error_at(name.start, format!("redefinition of SSA value '{}'", ascii(spelling)));
            return Err(self.with_note_at(error, self.value_names.definitions[index].start, "previously defined here"));
        }
        let ValueNames { definitions, values: all_values, table, .. } = &mut self.value_names;
        all_values.extend(values);
        let index = definitions.len();
        definitions.push(Definition { start: name.start, end: name.end, hash, values_end: all_values.len() as u32 });
        table.insert_unique(spread(hash), index as u32, |&index| spread(definitions[index as usize].hash));
        if self.value_names.forward.is_empty() { Ok(()) } else { self.replace_placeholders(name, index) }
    }

    #[inline(never)]
    fn replace_placeholders(&mut self, name: UnresolvedOperand, index: usize) -> Result<()> {
        let (cx, spelling) = (self.cx, self.name_of(name));
        for number in 0..self.value_names.values_of(index).len() {
            let names = &mut self.value_names;
            let key = (names.namespace.id, spelling, number as u32);
            let Some(&(placeholder, first_use)) = names.forward.get(&key) else { continue };
            let value = names.values_of(index)[number];
            if value.ty(cx) != placeholder.ty(cx) {
                let message =
                    message!(cx, "definition of SSA value '{}#{}' has type {}", ascii(spelling), number, value.ty(cx));
                let note = message!(cx, "previously used here with type {}", placeholder.ty(cx));
                return Err(self.with_note_at(self.syntax_error_at(name.start, message), first_use, note));
            }
            self.ir.replace_all_uses_with(placeholder, value)?;
            self.value_names.forward.remove(&key);
            self.value_names.replaced.push((placeholder, value));
        }
        Ok(())
    }

    /// At the end of the file, fails for each name that was used and never defined.
    pub(super) fn check_values_are_defined(&mut self) -> Result<()> {
        let uses = self.value_names.forward.iter().map(|(&(_, name, _), &(_, first_use))| (first_use, name));
        // The scopes have ended, so the candidates are whatever the text names near the first use.
        let first_use = uses.clone().map(|(first_use, _)| first_use).min().unwrap_or_default();
        self.report_undefined(uses, "use of undeclared SSA value name", names_near(self.text, first_use))?;
        let replaced = &self.value_names.replaced;
        replaced.iter().try_for_each(|&(placeholder, value)| self.ir.replace_all_uses_with(placeholder, value))
    }

    /// Frees all placeholders, once no op uses them.
    pub(super) fn discard_placeholders(&mut self) {
        let ValueNames { forward, replaced, .. } = &self.value_names;
        let all = forward.values().map(|entry| entry.0).chain(replaced.iter().map(|entry| entry.0));
        all.filter(|value| !value.is_used(self.cx)).for_each(|value| self.ir.discard_placeholder(value));
    }
}

/// The names of values in the text around an offset. Nothing is scanned until they are asked for.
fn names_near(text: &[u8], offset: usize) -> impl Iterator<Item = &[u8]> {
    const REACH: usize = 1 << 14;
    let text = &text[offset.saturating_sub(REACH)..text.len().min(offset + REACH)];
    memchr::memchr_iter(b'%', text).map(|at| &text[at..lex(text, at).end])
}
