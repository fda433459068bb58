//! The IR, builtin dialect, text format and verifier of stratir.
