//! Fuzzes the reader of text.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| stratir_fuzz::check_text(input));
