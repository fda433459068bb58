//! The two sections of resources: keys and sizes in one, data in the other.

use std::borrow::Cow;

use super::output::{Output, PutNumber};
use super::tables::Tables;
use crate::Identifier;
use crate::attributes::resource::ExternalValue;
use crate::bytecode::format::resource_kind;
use crate::context::lock;

struct Sections<'t, 'c> {
    tables: &'t mut Tables<'c>,
    sizes: Vec<u8>,
    data: Output<'c>,
}

/// Gives the sizes and the data.
pub(super) fn encode<'c>(tables: &mut Tables<'c>, elide_data: bool) -> (Vec<u8>, Output<'c>) {
    let (cx, resources) = (tables.cx, std::mem::take(&mut tables.resources.items));
    let mut sections = Sections { tables, sizes: Vec::new(), data: Output::default() };
    // MLIR cannot read an external resource that has no data, so those are left out altogether.
    let external = lock(&cx.resources.external);
    let external = Vec::from_iter(external.entries().filter(|_| !elide_data));
    let groups = external.chunk_by(|a, b| a.0 == b.0);
    sections.sizes.put(groups.clone().count() as u64);
    for group in groups {
        let name = sections.string(group[0].0.as_bytes());
        sections.sizes.put(name);
        sections.sizes.put(group.len() as u64);
        group.iter().for_each(|&(_, key, value)| sections.external(key, value));
    }
    if !resources.is_empty() {
        sections.sizes.put(sections.tables.builtin.into());
        sections.sizes.put(resources.len() as u64);
    }
    for resource in resources {
        let start = sections.data.len();
        if let Some((data, alignment)) = resource.data(cx).zip(resource.alignment(cx)).filter(|_| !elide_data) {
            sections.blob(data.into(), alignment);
        }
        sections.finish_entry(resource.name(cx), start, resource_kind::BLOB);
    }
    (sections.sizes, sections.data)
}

impl<'c> Sections<'_, 'c> {
    fn string(&mut self, text: &[u8]) -> u64 {
        let cx = self.tables.cx;
        self.tables.strings.index(Identifier::new(cx, text).bytes(cx)).into()
    }

    fn blob(&mut self, data: Cow<'c, [u8]>, alignment: u32) {
        self.data.tail.put(alignment.into());
        self.data.tail.put(data.len() as u64);
        self.data.align(alignment);
        self.data.append(data);
    }

    fn external(&mut self, key: &[u8], value: &ExternalValue) {
        let start = self.data.len();
        let kind = match value {
            ExternalValue::Bool(value) => {
                self.data.tail.push((*value).into());
                resource_kind::BOOL
            }
            ExternalValue::String(text) => {
                let index = self.string(text);
                self.data.tail.put(index);
                resource_kind::STRING
            }
            ExternalValue::Blob(blob, alignment) => {
                self.blob(blob.bytes().to_vec().into(), *alignment);
                resource_kind::BLOB
            }
        };
        self.finish_entry(key, start, kind);
    }

    /// Lists the entry whose data runs from `start` to the end.
    fn finish_entry(&mut self, key: &[u8], start: usize, kind: u8) {
        let key = self.string(key);
        self.sizes.put(key);
        self.sizes.put((self.data.len() - start) as u64);
        self.sizes.push(kind);
    }
}
