//! Writing through the C library's standard output, so that text stays in order with that of `printf` and `puts`.

use std::io::Write;

use stratir_core::{ApFloat, FloatKind};

use crate::system::stdout;

pub(super) fn say(text: &[u8]) {
    // SAFETY: the C library keeps the stream open, and reads only the bytes of the slice.
    unsafe { libc::fwrite(text.as_ptr().cast(), 1, text.len(), stdout()) };
}

pub(crate) fn flush() {
    // SAFETY: the C library keeps the stream open.
    unsafe { libc::fflush(stdout()) };
}

/// Writes to standard error.
pub(super) fn complain(text: &[u8]) {
    // There is nowhere left to report a failure of standard error.
    let _ = std::io::stderr().write_all(text);
}

/// Appends a float as `%g` does.
pub(crate) fn push_general(text: &mut Vec<u8>, value: f64) {
    push_float(text, b'g', value);
}

/// Appends a float with one of `printf`'s conversions `e` and `g`.
pub(crate) fn push_float(text: &mut Vec<u8>, conversion: u8, value: f64) {
    assert!(matches!(conversion, b'e' | b'g'));
    let (format, mut digits) = ([b'%', conversion, 0], [0u8; 32]);
    // SAFETY: the format ends in a null and takes one double, and the buffer's length goes with it.
    let length = unsafe { libc::snprintf(digits.as_mut_ptr().cast(), digits.len(), format.as_ptr().cast(), value) };
    text.extend(digits.iter().take(length.max(0) as usize));
}

/// The value of a 16-bit float.
pub(super) fn half(kind: FloatKind, bits: u16) -> f64 {
    ApFloat::from_bits(kind, bits.into()).to_f64()
}
