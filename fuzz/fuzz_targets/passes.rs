//! Fuzzes the passes, on whatever verifies.
#![no_main]

#[path = "../../crates/stratir-cli/tests/optimizer/survive.rs"]
mod survive;

use std::hash::{DefaultHasher, Hash, Hasher};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The input stays plain text, so that the corpus of `text` suits this target too.
    let mut seed = DefaultHasher::new();
    input.hash(&mut seed);
    survive::check(input, seed.finish(), usize::MAX);
});
