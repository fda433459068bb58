//! Resources: named blobs that are kept outside the attributes that refer to them.

use std::sync::{Mutex, OnceLock};

use hashbrown::HashMap;

use crate::context::lock;
use crate::handle::handle;
use crate::storage::blob::Blob;
use crate::{Context, Error, Result};

handle! {
    /// A named blob of a context, which `dense_resource` attributes refer to. Its data may be absent.
    Resource
}

#[derive(Default)]
pub(crate) struct Resources {
    entries: boxcar::Vec<Entry>,
    /// The names that are taken, each with the last suffix that was tried for it.
    names: Mutex<HashMap<Box<[u8]>, u32, foldhash::fast::RandomState>>,
    pub(crate) external: Mutex<ExternalResources>,
}

/// The `external_resources` of the files read so far. They belong to other tools, and are only kept to be printed.
#[derive(Default)]
pub(crate) struct ExternalResources {
    groups: crate::HashMap<Box<str>, usize>,
    entries: crate::HashMap<ExternalKey, (Place, ExternalValue)>,
    inserted: usize,
}

/// The name of a group, and a key in it.
type ExternalKey = (Box<str>, Box<[u8]>);
/// How many groups, and how many entries, came before.
type Place = (usize, usize);

pub(crate) enum ExternalValue {
    Bool(bool),
    String(Box<[u8]>),
    /// Data, with its alignment.
    Blob(Blob, u32),
}

impl ExternalResources {
    /// Adds an entry, or replaces its value.
    pub(crate) fn insert(&mut self, group: &str, key: &[u8], value: ExternalValue) {
        let group_count = self.groups.len();
        let place = (*self.groups.entry(group.into()).or_insert(group_count), self.inserted);
        self.inserted += 1;
        let key = (group.into(), key.into());
        let place = self.entries.get(&key).map_or(place, |(first, _)| *first);
        self.entries.insert(key, (place, value));
    }

    /// Group, key and value of each entry. Groups, and the keys in each, are in the order in which they first came.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &[u8], &ExternalValue)> {
        let mut entries = Vec::from_iter(&self.entries);
        entries.sort_by_key(|(_, (place, _))| place);
        entries.into_iter().map(|((group, key), (_, value))| (&**group, &**key, value))
    }
}

impl Context {
    /// Removes an entry from the `external_resources` of the files read so far, and gives it: a boolean, a string, or
    /// the unit attribute for a blob.
    #[doc(hidden)]
    pub fn take_external_resource(&self, group: &str, key: &str) -> Option<crate::Attribute> {
        let (_, value) = lock(&self.resources.external).entries.remove(&(group.into(), key.as_bytes().into()))?;
        Some(match value {
            ExternalValue::Bool(value) => crate::Attribute::bool(self, value),
            ExternalValue::String(text) => crate::Attribute::string(self, text),
            ExternalValue::Blob(..) => crate::Attribute::unit(self),
        })
    }
}

struct Entry {
    name: Box<[u8]>,
    data: OnceLock<(Blob, u32)>,
}

impl Resource {
    /// A new resource with no data. If the name is taken, it gets a suffix such as `_1`.
    pub fn new(cx: &Context, name: impl AsRef<[u8]>) -> Self {
        let (wanted, mut names) = (name.as_ref(), lock(&cx.resources.names));
        let mut name: Box<[u8]> = wanted.into();
        while names.contains_key(&name) {
            let suffix = names.entry(wanted.into()).or_default();
            *suffix += 1;
            name = [wanted, format!("_{suffix}").as_bytes()].concat().into();
        }
        names.insert(name.clone(), 0);
        Self(cx.interned_handle(cx.resources.entries.push(Entry { name, data: OnceLock::new() }) as u32))
    }

    #[track_caller]
    fn entry(self, cx: &Context) -> &Entry {
        if self.0.tag() != cx.tag {
            cx.misused(self.0, "resource");
        }
        &cx.resources.entries[self.id() as usize]
    }

    /// Its name, which no other resource of the context has.
    pub fn name(self, cx: &Context) -> &[u8] {
        &self.entry(cx).name
    }

    /// Its data, if it has been given.
    pub fn data(self, cx: &Context) -> Option<&[u8]> {
        self.entry(cx).data.get().map(|(blob, _)| blob.bytes())
    }

    /// The alignment in bytes that its data asks for when it is stored in a file.
    pub fn alignment(self, cx: &Context) -> Option<u32> {
        self.entry(cx).data.get().map(|(_, alignment)| *alignment)
    }

    /// Gives the resource its data, which can be done once. The alignment must be a power of two.
    pub fn set_data(self, cx: &Context, data: &[u8], alignment: u32) -> Result<()> {
        self.set_blob(cx, Blob::copy_of(data), alignment)
    }

    pub(crate) fn set_blob(self, cx: &Context, blob: Blob, alignment: u32) -> Result<()> {
        cx.check_interned(self.0, "resource")?;
        if !alignment.is_power_of_two() {
            return Err(Error::new(format!("the alignment of a resource must be a power of two, not {alignment}")));
        }
        let name = String::from_utf8_lossy(self.name(cx));
        self.entry(cx)
            .data
            .set((blob, alignment))
            .map_err(|_| Error::new(format!("resource '{name}' already has data")))
    }
}
