//! The functions of MLIR's runner libraries that print numbers, tell the time and allocate.

use std::ffi::{CStr, c_char};
use std::time::{Duration, SystemTime};

use stratir_core::FloatKind;

use super::output::{complain, half, push_general, say};
use crate::system;

pub(super) fn function(name: &str) -> Option<*const ()> {
    Some(match name {
        "printI64" => print_i64 as _,
        "printU64" => print_u64 as _,
        "printF16" => print_f16 as _,
        "printBF16" => print_bf16 as _,
        "printF32" => print_f32 as _,
        "printF64" => print_f64 as _,
        "printString" => print_string as _,
        "printOpen" => print_open as _,
        "printClose" => print_close as _,
        "printComma" => print_comma as _,
        "printNewline" => print_newline as _,
        "printFlops" => print_flops as _,
        "rtclock" => seconds as _,
        "_mlir_ciface_nanoTime" => nanoseconds as _,
        "mlirAlloc" => libc::malloc as _,
        "mlirAlignedAlloc" => system::allocate_aligned as _,
        "mlirFree" => libc::free as _,
        "mlirAlignedFree" => system::free_aligned as _,
        _ => return None,
    })
}

extern "C" fn print_i64(value: i64) {
    say(value.to_string().as_bytes());
}

extern "C" fn print_u64(value: u64) {
    say(value.to_string().as_bytes());
}

extern "C" fn print_f16(bits: u16) {
    print_f64(half(FloatKind::F16, bits));
}

extern "C" fn print_bf16(bits: u16) {
    print_f64(half(FloatKind::BF16, bits));
}

extern "C" fn print_f32(value: f32) {
    print_f64(value.into());
}

extern "C" fn print_f64(value: f64) {
    let mut text = Vec::new();
    push_general(&mut text, value);
    say(&text);
}

unsafe extern "C" fn print_string(text: *const c_char) {
    // SAFETY: the program passes a string that ends in a null.
    say(unsafe { CStr::from_ptr(text) }.to_bytes());
}

extern "C" fn print_open() {
    say(b"( ");
}

extern "C" fn print_close() {
    say(b" )");
}

extern "C" fn print_comma() {
    say(b", ");
}

extern "C" fn print_newline() {
    say(b"\n");
}

extern "C" fn print_flops(flops: f64) {
    complain(format!("{:.6} GFLOPS\n", flops / 1e9).as_bytes());
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

extern "C" fn seconds() -> f64 {
    now().as_secs_f64()
}

extern "C" fn nanoseconds() -> i64 {
    now().as_nanos() as i64
}
