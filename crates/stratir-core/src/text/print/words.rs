//! The names that are words, such as `arg0` and `cst_1`, stored so that a short one is printed with one copy.

const LONGEST_SHORT: usize = 15;
const LONG: u8 = u8::MAX;

/// Its bytes, and in the last place their number. Or else an index into [`Words::long`], and there [`LONG`].
#[derive(Clone, Copy)]
struct Word([u8; LONGEST_SHORT + 1]);

impl Word {
    fn long(index: usize) -> Self {
        Self((index as u128 | u128::from(LONG) << (8 * LONGEST_SHORT)).to_le_bytes())
    }

    fn long_index(self) -> Option<usize> {
        (self.0[LONGEST_SHORT] == LONG).then_some(u128::from_le_bytes(self.0) as usize)
    }
}

#[derive(Default)]
pub(super) struct Words {
    all: Vec<Word>,
    long: Vec<Box<[u8]>>,
}

impl Words {
    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    /// Adds a word, and gives its index.
    pub(super) fn push(&mut self, text: &[u8]) -> u32 {
        let mut word = Word::long(self.long.len());
        if text.len() <= LONGEST_SHORT {
            word.0[..text.len()].copy_from_slice(text);
            word.0[LONGEST_SHORT] = text.len() as u8;
        } else {
            self.long.push(text.into());
        }
        self.all.push(word);
        self.all.len() as u32 - 1
    }

    #[inline]
    pub(super) fn text(&self, index: u32) -> &[u8] {
        let word = &self.all[index as usize];
        word.long_index().map_or_else(|| &word.0[..word.0[LONGEST_SHORT].into()], |index| &self.long[index])
    }

    /// A short word in the low bytes of a number, with its length. The bytes after it may be any.
    #[inline(always)]
    pub(super) fn packed(&self, index: u32) -> Option<(u128, usize)> {
        let Word(bytes) = *self.all.get(index as usize)?;
        (bytes[LONGEST_SHORT] != LONG).then(|| (u128::from_le_bytes(bytes), bytes[LONGEST_SHORT].into()))
    }

    /// Adds all of `other`, in order.
    pub(super) fn append(&mut self, other: Self) {
        let moved = |word: &Word| word.long_index().map_or(*word, |index| Word::long(self.long.len() + index));
        self.all.extend(other.all.iter().map(moved));
        self.long.extend(other.long);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_of_any_length_survive_being_appended() {
        let texts = Vec::from_iter((0..40).map(|len| vec![b'a' + len % 26; len.into()]));
        let [mut words, mut others] = [Words::default(), Words::default()];
        texts.iter().for_each(|text| _ = words.push(text));
        texts.iter().rev().for_each(|text| _ = others.push(text));
        words.append(others);
        for (index, text) in (0..).zip(texts.iter().chain(texts.iter().rev())) {
            assert_eq!(words.text(index), text);
            let packed = words.packed(index).map(|(bytes, len)| bytes.to_le_bytes()[..len].to_vec());
            assert_eq!(packed.as_ref(), (text.len() <= LONGEST_SHORT).then_some(text));
        }
    }
}
