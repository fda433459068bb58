//! Fuzzes the reader of bytecode.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| stratir_fuzz::check_bytecode(input));
