//! The `{-# ... #-}` section of a file: the data of resources, and entries that belong to other tools.
//!
//! A blob is written as one hexadecimal string, whose first four bytes are its alignment.

use std::borrow::Cow;

use super::hex;
use crate::attributes::resource::ExternalValue;
use crate::context::lock;
use crate::storage::blob::Blob;
use crate::text::parse::lexer::{Token, TokenKind};
use crate::text::parse::literals::unquote;
use crate::text::{Parser, Printer};
use crate::{Error, HashMap, HashSet, Resource, Result};

const ALIGNMENT_SIZE: usize = size_of::<u32>();

impl<'p> Parser<'p> {
    /// Reads the name of a resource. Within a file a name always means the same one, and never one of another file.
    pub(super) fn parse_resource_name(&mut self) -> Result<Resource> {
        // Resources take their names in the context in the order in which they are met.
        self.abandon_if_speculative();
        self.parse_resource_key("resource").map(|name| self.resource_named(name))
    }

    fn resource_named(&mut self, name: Cow<'p, [u8]>) -> Resource {
        let cx = self.context();
        *self.resources.entry(name).or_insert_with_key(|name| Resource::new(cx, name))
    }

    fn parse_resource_key(&mut self, section: &str) -> Result<Cow<'p, [u8]>> {
        let key = self.parse_optional_keyword_or_string();
        key.ok_or_else(|| self.syntax_error(format!("expected identifier key for '{section}' entry")))
    }

    pub(crate) fn parse_file_metadata(&mut self) -> Result<()> {
        self.advance();
        self.parse_list_until("#-}", |p| {
            let start = p.token().start;
            let key = p.parse_optional_keyword();
            let key = key.ok_or_else(|| p.syntax_error("expected identifier key in file metadata dictionary"))?;
            p.expect(":")?;
            let parse_group = match key {
                "dialect_resources" => Self::parse_dialect_resources,
                "external_resources" => Self::parse_external_resources,
                _ => return Err(p.syntax_error_at(start, format!("unknown key '{key}' in file metadata dictionary"))),
            };
            p.expect("{")?;
            p.parse_list_until("}", |p| {
                let start = p.token().start;
                let name = p.parse_optional_keyword();
                let name = name.ok_or_else(|| p.syntax_error("expected identifier key for 'resource' entry"))?;
                p.expect(":")?;
                p.expect("{")?;
                parse_group(p, name, start)
            })
        })
    }

    /// Reads `key: value` up to the closing brace, and gives each key and value to `entry`.
    fn parse_resource_entries(
        &mut self,
        section: &str,
        mut entry: impl FnMut(&mut Self, Cow<'p, [u8]>, Token) -> Result<()>,
    ) -> Result<()> {
        self.parse_list_until("}", |p| {
            let key = p.parse_resource_key(section)?;
            p.expect(":")?;
            let value = p.token();
            p.advance();
            entry(p, key, value)
        })
    }

    fn parse_dialect_resources(&mut self, dialect: &str, start: usize) -> Result<()> {
        let cx = self.context();
        if cx.dialect(dialect).is_none() {
            return Err(self.syntax_error_at(start, format!("dialect '{dialect}' is unknown")));
        }
        if dialect != "builtin" {
            return Err(self.syntax_error(format!("unexpected 'resource' section for dialect '{dialect}'")));
        }
        let mut blobs = Vec::new();
        self.parse_resource_entries("resource", |p, key, value| {
            let blob = p.blob_value(&key, value)?;
            blobs.push((p.resource_named(key), blob));
            Ok(())
        })?;
        // Of two entries with one key, the later counts.
        let mut seen = HashSet::default();
        for (resource, (blob, alignment)) in blobs.into_iter().rev().filter(|(resource, _)| seen.insert(*resource)) {
            resource.set_blob(cx, blob, alignment).map_err(|error| self.syntax_error_at(start, error.message()))?;
        }
        Ok(())
    }

    fn parse_external_resources(&mut self, group: &str, _start: usize) -> Result<()> {
        self.parse_resource_entries("external_resources", |p, key, token| {
            let value = match p.spelling_of(token) {
                word @ (b"true" | b"false") => ExternalValue::Bool(word == b"true"),
                text if text.starts_with(b"\"0x") => {
                    let (blob, alignment) = p.blob_value(&key, token)?;
                    ExternalValue::Blob(blob, alignment)
                }
                text if token.kind == TokenKind::String => ExternalValue::String(unquote(text).into()),
                _ => return Err(p.bad_resource_value("string value", &key, "", token)),
            };
            lock(&p.context().resources.external).insert(group, &key, value);
            Ok(())
        })
    }

    /// The data and the alignment that a token stands for.
    fn blob_value(&self, key: &[u8], token: Token) -> Result<(Blob, u32)> {
        let fail = |detail: &str| self.bad_resource_value("hex string blob", key, detail, token);
        let pairs = hex::digit_pairs(self.spelling_of(token)).ok_or_else(|| fail(""))?;
        let (head, rest) = pairs.split_at(ALIGNMENT_SIZE.min(pairs.len()));
        let (head, data) = hex::decode(head).zip(hex::decode(rest)).ok_or_else(|| fail(""))?;
        let detail = " to encode alignment in first 4 bytes";
        match head.bytes().try_into().map(u32::from_le_bytes) {
            Ok(0) if rest.is_empty() => Ok((data, 1)),
            Ok(alignment) if alignment.is_power_of_two() => Ok((data, alignment)),
            Ok(alignment) => Err(fail(&format!("{detail}, but got non-power-of-2 value: {alignment}"))),
            Err(_) => Err(fail(detail)),
        }
    }

    #[cold]
    fn bad_resource_value(&self, expected: &str, key: &[u8], detail: &str, token: Token) -> Error {
        let key = String::from_utf8_lossy(key);
        self.syntax_error_at(token.start, format!("expected {expected} for key '{key}'{detail}"))
    }
}

/// The names that a file has used, and the resources that they stand for.
pub(crate) type ResourceNames<'p> = HashMap<Cow<'p, [u8]>, Resource>;

/// The value of an entry, as it is printed.
enum Printed<'a> {
    Text(Vec<u8>),
    Blob(&'a [u8], u32),
}

impl Printed<'_> {
    fn len(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Blob(data, _) => "\"0x\"".len() + 2 * (ALIGNMENT_SIZE + data.len()),
        }
    }
}

/// The keys from the section down to one entry, and its value.
type Entry<'a> = ([&'a [u8]; 3], Printed<'a>);

impl Printer<'_> {
    /// Prints the resources that the printed attributes referred to, and the external ones, if there are any.
    pub(crate) fn file_metadata(&mut self) {
        let cx = self.cx;
        let mut seen = HashSet::default();
        let used = self.resources.iter().filter(|&&resource| seen.insert(resource));
        let mut entries: Vec<Entry<'_>> = Vec::from_iter(used.filter_map(|resource| {
            let blob = Printed::Blob(resource.data(cx)?, resource.alignment(cx)?);
            Some(([&b"dialect_resources"[..], b"builtin", resource.name(cx)], blob))
        }));
        let external = lock(&cx.resources.external);
        entries.extend(external.entries().map(|(group, key, value)| {
            let value = match value {
                ExternalValue::Bool(value) => Printed::Text(value.to_string().into()),
                ExternalValue::String(text) => Printed::Text(Printer::text_of(cx, |p| _ = p.string(text)).into()),
                ExternalValue::Blob(blob, alignment) => Printed::Blob(blob.bytes(), *alignment),
            };
            ([b"external_resources", group.as_bytes(), key], value)
        }));
        let limit = self.options.elide_resources_above;
        entries.retain(|(_, value)| limit.is_none_or(|limit| value.len() as u64 <= limit));
        if !entries.is_empty() {
            self.text("\n{-#").metadata_level(&entries, 0).text("\n#-}\n");
        }
    }

    /// Prints entries whose keys before `level` are the same.
    fn metadata_level(&mut self, entries: &[Entry<'_>], level: usize) -> &mut Self {
        let groups = entries.chunk_by(|a, b| a.0[level] == b.0[level]);
        self.increase_indent().separated(",", groups, |p, group| {
            let (keys, value) = &group[0];
            p.newline().keyword_or_string(keys[level]).text(": ");
            match value {
                _ if level + 1 < keys.len() => p.text("{").metadata_level(group, level + 1).newline().text("}"),
                Printed::Text(text) => p.text(text),
                // As in MLIR, no data has no alignment.
                Printed::Blob([], _) => p.hex_string(&[&[0; ALIGNMENT_SIZE]]),
                Printed::Blob(data, alignment) => p.hex_string(&[&alignment.to_le_bytes(), data]),
            }
        });
        self.decrease_indent()
    }
}
