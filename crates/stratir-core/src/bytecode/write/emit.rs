//! Tokens as bytes.

use super::output::{Output, PutNumber, in_bytes};
use super::scan::{Tag, Token, mark};
use super::tables::{Linked, Tables};
use crate::bytecode::format::{attribute_code, has, section};
use crate::{Context, parallel};

/// The bytes that are kept for the length of a section until that is known.
const LENGTH_SIZE: usize = 6;

/// A shorter section is moved up to its length. Moving any would take quadratic time in a deep nest.
const LONGEST_MOVED_SECTION: usize = 1 << 14;

/// The bytes of some ops, but for the runs that they left for tasks.
pub(super) struct Emitted {
    pub(super) bytes: Vec<u8>,
    /// The offset at which each of those runs belongs.
    gaps: Vec<usize>,
}

impl Emitted {
    /// Fills the gaps, without copying what is long.
    pub(super) fn around<'c>(self, inner_runs: Vec<Vec<u8>>) -> Output<'c> {
        let (mut whole, mut start) = (Output::default(), 0);
        for (&gap, run) in self.gaps.iter().zip(inner_runs) {
            whole.tail.extend_from_slice(&self.bytes[std::mem::replace(&mut start, gap)..gap]);
            whole.append(run);
        }
        let mut rest = self.bytes;
        rest.drain(..start);
        whole.append(rest);
        whole
    }
}

/// The bytes of a run, and the sizes and the encodings of its locations that are plain positions.
pub(super) struct EmittedRun {
    ops: Emitted,
    position_sizes: Vec<u8>,
    positions: Vec<u8>,
}

impl EmittedRun {
    /// Adds its positions to the tables.
    pub(super) fn enter(self, tables: &mut Tables<'_>) -> Emitted {
        tables.add_encoded_attributes(self.position_sizes.len() as u32, &self.position_sizes, self.positions);
        self.ops
    }
}

/// Emits runs whose positions will be the attributes from `next` on. `inner_runs` are those that they left for tasks.
pub(super) fn all(cx: &Context, mut next: u32, runs: &mut [Linked], inner_runs: &[Vec<u8>]) -> Vec<EmittedRun> {
    for run in &mut *runs {
        run.first_position = next;
        next += run.positions.len() as u32;
    }
    parallel::map(cx, runs, |run| {
        let (position_sizes, positions) = positions(run);
        EmittedRun { ops: ops(run, inner_runs), position_sizes, positions }
    })
}

/// Each size takes one byte.
fn positions(run: &Linked) -> (Vec<u8>, Vec<u8>) {
    const USUAL_SIZE: usize = 7;
    let mut data = Vec::with_capacity(run.positions.len() * USUAL_SIZE + size_of::<u64>());
    let sizes = run.positions.iter().map(|&[file, line, column]| {
        let start = data.len();
        data.put_pair(attribute_code::POSITION as u32, file);
        data.put_pair(line, column);
        in_bytes(((data.len() - start) as u64) << 1 | 1, 1)[0]
    });
    (sizes.collect(), data)
}

fn ops(run: &Linked, inner_runs: &[Vec<u8>]) -> Emitted {
    let (mut out, mut gaps, mut inner_len) = (Vec::with_capacity(run.tokens.len() * 3 / 2), Vec::new(), 0);
    let (mut tokens, mut open_sections) = (run.tokens.iter(), Vec::new());
    let location = |token: &Token| match token.parts() {
        (Tag::Position, index) => u64::from(run.first_position + index),
        (_, index) => run.locations[index as usize].into(),
    };
    while let Some(token) = tokens.next() {
        match token.parts() {
            (Tag::Number, number) => out.put(number.into()),
            (Tag::Byte, byte) => out.push(byte as u8),
            (Tag::Type, index) => out.put(run.types[index as usize].into()),
            (Tag::FlaggedType, number) => out.put_flagged(run.types[number as usize >> 1].into(), number & 1 == 1),
            (Tag::Location | Tag::Position, _) => out.put(location(token)),
            (Tag::Op, index) => {
                let head = &run.heads[index as usize];
                let mask = tokens.next().map_or(0, |mask| mask.parts().1 as u8);
                out.put(head.name.into());
                out.push(
                    mask | head.attributes.map_or(0, |_| has::ATTRIBUTES)
                        | head.properties.map_or(0, |_| has::PROPERTIES),
                );
                out.put(tokens.next().map_or(0, location));
                for index in [head.attributes, head.properties].into_iter().flatten() {
                    out.put(index.into());
                }
            }
            (Tag::Mark, mark::SECTION_START) => {
                out.push(section::IR);
                open_sections.push((out.len(), gaps.len(), inner_len));
                out.extend([0; LENGTH_SIZE]);
            }
            (Tag::Mark, mark::SECTION_END) => {
                let Some((at, first_gap, inner_len_before)) = open_sections.pop() else { continue };
                let saved = set_length(&mut out, at, inner_len - inner_len_before);
                if saved != 0 {
                    gaps[first_gap..].iter_mut().for_each(|gap| *gap -= saved);
                }
            }
            (Tag::Mark, _) => {
                inner_len += inner_runs.get(gaps.len()).map_or(0, Vec::len);
                gaps.push(out.len());
            }
        }
    }
    Emitted { bytes: out, gaps }
}

/// Fills in the length at `at` of the section that ends with `out`, and has `inner_len` more bytes in gaps. Gives how
/// far its contents have moved.
fn set_length(out: &mut Vec<u8>, at: usize, inner_len: usize) -> usize {
    let len = out.len() - at - LENGTH_SIZE + inner_len;
    let size = match len {
        ..0x80 => 1,
        0x80..LONGEST_MOVED_SECTION => 2,
        _ => LENGTH_SIZE,
    };
    out[at..at + size].copy_from_slice(&in_bytes(len as u64, size as u32)[..size]);
    out.drain(at + size..at + LENGTH_SIZE).len()
}
