//! The files that locations name, each read at most once.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::sync::Arc;

use crate::input;
use crate::source_file::SourceFile;

/// The size past which a file other than the input is not read just to show a line of it.
const MAX_OTHER_FILE: u64 = 64 << 20;

pub(super) struct Sources(HashMap<String, Option<Arc<SourceFile>>>);

impl Sources {
    pub(super) fn new(input: &Arc<SourceFile>) -> Self {
        Self(HashMap::from([(input.name().to_owned(), Some(input.clone()))]))
    }

    pub(super) fn get(&mut self, name: &str) -> Option<&SourceFile> {
        let file = self.0.entry(name.to_owned()).or_insert_with(|| read_regular_file(name).map(Arc::new));
        // Bytecode has no lines to show.
        file.as_deref().filter(|file| !stratir_core::bytecode::is_bytecode(file.bytes()))
    }
}

/// A location can name anything, and reading a device or a pipe might never end.
fn read_regular_file(name: &str) -> Option<SourceFile> {
    let size = fs::metadata(name).ok().filter(|metadata| metadata.is_file() && metadata.len() <= MAX_OTHER_FILE)?.len();
    let mut bytes = Vec::new();
    File::open(name).ok()?.take(size).read_to_end(&mut bytes).ok()?;
    Some(SourceFile::new(name.to_owned(), input::decode(bytes)))
}
