//! The dialect! macro of stratir.
