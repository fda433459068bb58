//! Bytes that are aligned for any element type, so that they can be viewed as `&[i64]` or `&[f32]` without a copy.

/// A growable byte buffer with 8-byte alignment.
#[derive(Clone, Default)]
pub(crate) struct Blob {
    words: Vec<u64>,
    len: usize,
}

impl Blob {
    pub(crate) fn zeroed(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(8)], len }
    }

    pub(crate) fn copy_of(bytes: &[u8]) -> Self {
        let mut blob = Self::zeroed(bytes.len());
        blob.bytes_mut().copy_from_slice(bytes);
        blob
    }

    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.words)[..self.len]
    }

    #[inline]
    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.len]
    }

    pub(crate) fn into_words(self) -> Box<[u64]> {
        self.words.into()
    }

    /// Appends `extra` bytes, and gives them to be filled in.
    #[inline]
    pub(crate) fn grow(&mut self, extra: usize) -> &mut [u8] {
        let start = self.len;
        self.len += extra;
        self.words.resize(self.len.div_ceil(8), 0);
        &mut self.bytes_mut()[start..]
    }

    /// Keeps the first `len` bytes, and frees the rest.
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
        self.words.truncate(self.len.div_ceil(8));
        self.words.shrink_to_fit();
    }
}
