//! The names of SSA values: which are in scope, and which have been used before their definition.

use std::hash::{BuildHasher, Hasher};

use super::lexer::lex;
use super::memo::Map;
use super::tokens::ascii;
use super::{Parser, UnresolvedOperand};
use crate::{Context, Error, Result, Type, Value, message};

/// One name, which stands for one value or for a run of an op's results.
struct Definition {
    key: Key,
    start: usize,
    /// One more than the index of the definition that headed its bucket before it.
    below: u32,
    /// How many values it stands for. They have consecutive ids, as the results of an op have.
    count: u32,
    first: Value,
}

/// Most names are short enough to be told apart by this alone.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    /// The first bytes after the `%`.
    prefix: u64,
    len: u32,
    hash: u32,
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
    /// One more than the index of the newest definition in each bucket. Its length is a power of two, or zero.
    buckets: Vec<u32>,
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

    #[inline]
    pub(super) fn has_forward_references(&self) -> bool {
        !self.forward.is_empty()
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
        let mask = self.buckets.len().wrapping_sub(1);
        for definition in self.definitions[count..].iter().rev() {
            self.buckets[definition.key.hash as usize & mask] = definition.below;
        }
        self.definitions.truncate(count);
        self.namespace = scope.namespace;
    }

    #[inline(always)]
    fn key(&self, text: &[u8], name: UnresolvedOperand) -> Key {
        let (start, len) = (name.start + 1, name.end - name.start - 1);
        let bytes = match text[start..].first_chunk() {
            Some(&bytes) => bytes,
            None => std::array::from_fn(|index| text.get(start + index).copied().unwrap_or(0)),
        };
        const MASKS: [u64; 9] = [0, 0xFF, 0xFFFF, !0 >> 40, !0 >> 32, !0 >> 24, !0 >> 16, !0 >> 8, !0];
        let first = |count: usize| u64::from_le_bytes(bytes) & MASKS[count.min(8)];
        // The namespace keeps a name that is shadowed many times from piling up in one bucket.
        let mut hasher = self.hasher.build_hasher();
        hasher.write_usize(self.namespace.id);
        hasher.write_u64(first(len - 1));
        if len > 9 {
            hasher.write(&text[start + 8..name.end - 1]);
        }
        // Names that count up get neighbouring buckets, which saves cache misses in a long function.
        let hash = (hasher.finish() as u32).wrapping_add(text[name.end - 1].into());
        Key { prefix: first(len), len: len.try_into().unwrap_or(u32::MAX), hash }
    }

    #[inline(always)]
    fn find(&self, text: &[u8], name: UnresolvedOperand, key: Key) -> Option<usize> {
        let mut next = *self.buckets.get(key.hash as usize & self.buckets.len().wrapping_sub(1))? as usize;
        while next > self.namespace.first_definition {
            let definition = &self.definitions[next - 1];
            if definition.key == key
                && (key.len <= 8 || text[definition.start..].starts_with(&text[name.start..name.end]))
            {
                return Some(next - 1);
            }
            next = definition.below as usize;
        }
        None
    }

    #[inline(always)]
    fn lookup(&self, text: &[u8], name: UnresolvedOperand) -> Option<usize> {
        self.find(text, name, self.key(text, name))
    }

    #[inline(always)]
    fn push(&mut self, key: Key, start: usize, first: Value, count: u32) {
        if self.definitions.len() >= self.buckets.len() / 2 {
            self.grow();
        }
        let (mask, number) = (self.buckets.len() - 1, self.definitions.len() as u32 + 1);
        let below = std::mem::replace(&mut self.buckets[key.hash as usize & mask], number);
        self.definitions.push(Definition { key, start, below, count, first });
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; (self.buckets.len() * 4).max(64)];
        let mask = self.buckets.len() - 1;
        for (number, definition) in (1..).zip(&mut self.definitions) {
            definition.below = std::mem::replace(&mut self.buckets[definition.key.hash as usize & mask], number);
        }
    }
}

impl Definition {
    #[inline(always)]
    fn value(&self, cx: &Context, number: u32) -> Option<Value> {
        match number {
            0 => Some(self.first),
            _ => (number < self.count).then(|| cx.arena.value(self.first.id() + number)),
        }
    }
}

impl Parser<'_> {
    /// The value that an operand names, which must have the type `ty`.
    /// If it is not defined yet, this is a placeholder, whose uses move to the value later.
    #[inline(never)]
    pub fn resolve_operand(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let names = &self.value_names;
        let Some(index) = names.lookup(self.text, operand) else {
            return self.resolve_forward(operand, ty);
        };
        match names.definitions[index].value(self.cx, operand.number) {
            Some(value) if value.ty(self.cx) == ty => Ok(value),
            Some(value) => Err(self.type_conflict(operand, ty, value, names.definitions[index].start)),
            None => Err(self.syntax_error_at(operand.start, "reference to invalid result number")),
        }
    }

    /// The value that an operand names, if that has been defined.
    #[inline(always)]
    pub(super) fn defined_value(&self, operand: UnresolvedOperand) -> Option<Value> {
        let names = &self.value_names;
        names.definitions[names.lookup(self.text, operand)?].value(self.cx, operand.number)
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
        match names.lookup(self.text, operand) {
            Some(index) => Some(names.definitions[index].start),
            None => names.forward.get(&(names.namespace.id, name, 0)).map(|&(_, first_use)| first_use),
        }
    }

    /// Gives a name to `first`, and to as many of the results after it as make `count`.
    #[inline]
    pub(super) fn define(&mut self, name: UnresolvedOperand, first: Value, count: u32) -> Result<()> {
        let key = self.value_names.key(self.text, name);
        if let Some(index) = self.value_names.find(self.text, name, key) {
            return Err(self.redefinition(name, index));
        }
        let index = self.value_names.definitions.len();
        self.value_names.push(key, name.start, first, count);
        if self.value_names.forward.is_empty() { Ok(()) } else { self.replace_placeholders(name, index) }
    }

    #[cold]
    fn redefinition(&self, name: UnresolvedOperand, index: usize) -> Error {
        let message = format!("redefinition of SSA value '{}'", ascii(self.name_of(name)));
        let earlier = self.value_names.definitions[index].start;
        self.with_note_at(self.syntax_error_at(name.start, message), earlier, "previously defined here")
    }

    #[inline(never)]
    fn replace_placeholders(&mut self, name: UnresolvedOperand, index: usize) -> Result<()> {
        let (cx, spelling) = (self.cx, self.name_of(name));
        for number in 0..self.value_names.definitions[index].count {
            let names = &mut self.value_names;
            let key = (names.namespace.id, spelling, number);
            let Some(&(placeholder, first_use)) = names.forward.get(&key) else { continue };
            let Some(value) = names.definitions[index].value(cx, number) else { continue };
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
