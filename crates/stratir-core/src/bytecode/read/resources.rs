//! The two sections of resources: keys and sizes in one, data in the other.

use super::cursor::{Cursor, or_at_offset};
use super::file::{File, shown};
use crate::attributes::resource::ExternalValue;
use crate::bytecode::format::resource_kind;
use crate::context::lock;
use crate::storage::blob::Blob;
use crate::text::ResourceNames;
use crate::{Resource, Result};

/// The resources of the builtin dialect.
#[derive(Default)]
pub(super) struct Resources<'a> {
    pub(super) by_index: Vec<Resource>,
    /// By the name in the file, which need not be the one that they got in the context.
    pub(super) by_name: ResourceNames<'a>,
}

pub(super) fn read<'a>(file: &File<'a>, mut sizes: Cursor<'a>, mut data: Cursor<'a>) -> Result<Resources<'a>> {
    let cx = file.cx;
    for _ in 0..sizes.count()? {
        let group = file.string(&mut sizes)?;
        file.charge(&sizes, group.len())?;
        let name = str::from_utf8(group).map_err(|_| sizes.error("the name of a group of resources is not UTF-8"))?;
        for _ in 0..sizes.count()? {
            file.charge(&sizes, group.len())?;
            if let (key, Some(value)) = read_entry(file, &mut sizes, &mut data)? {
                lock(&cx.resources.external).insert(name, key, value);
            }
        }
    }
    let mut resources = Resources::default();
    while !sizes.rest().is_empty() {
        let dialect = &file.dialects[sizes.index(file.dialects.len(), "dialect")?];
        for _ in 0..sizes.count()? {
            if dialect.name != b"builtin" {
                return Err(file.undecodable(&sizes, dialect.name, "a resource"));
            }
            let (key, value) = read_entry(file, &mut sizes, &mut data)?;
            let resource = Resource::new(cx, key);
            match value {
                None => {}
                Some(ExternalValue::Blob(blob, alignment)) => {
                    resource.set_blob(cx, blob, alignment).map_err(|error| or_at_offset(sizes.offset(), error))?;
                }
                Some(_) => return Err(sizes.error(format_args!("expected a blob for resource '{}'", shown(key)))),
            }
            resources.by_index.push(resource);
            resources.by_name.insert(key.into(), resource);
        }
    }
    Ok(resources)
}

/// A key, and its value unless that was left out.
fn read_entry<'a>(
    file: &File<'a>,
    sizes: &mut Cursor<'a>,
    data: &mut Cursor<'a>,
) -> Result<(&'a [u8], Option<ExternalValue>)> {
    let (key, mut data, kind) = (file.string(sizes)?, data.take(sizes.number()?)?, sizes.byte()?);
    file.charge(sizes, key.len())?;
    let value = match kind {
        _ if data.rest().is_empty() => return Ok((key, None)),
        resource_kind::BOOL => ExternalValue::Bool(data.byte()? != 0),
        resource_kind::STRING => {
            let text = file.string(&mut data)?;
            file.charge(&data, text.len())?;
            ExternalValue::String(text.into())
        }
        resource_kind::BLOB => {
            let (alignment, len) = (data.number()?, data.number()?);
            let alignment = data.align(alignment)?;
            ExternalValue::Blob(Blob::copy_of(data.take(len)?.rest()), alignment)
        }
        _ => return Err(sizes.error(format_args!("invalid kind of resource {kind}"))),
    };
    data.expect_end("the resource").map(|()| (key, Some(value)))
}
