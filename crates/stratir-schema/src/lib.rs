//! The op model and assembly-format compiler of stratir.
