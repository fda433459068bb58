//! Fixed-width integers and floats of every MLIR kind, for stratir.
//!
//! [`ApInt`] and [`ApFloat`] are the values inside integer and float attributes, and the arithmetic that
//! constant folding does on them. Results never depend on the host.
//!
//! ```
//! use stratir_numeric::{ApFloat, ApInt, FloatKind};
//!
//! let sum = ApInt::from_u64(8, 200).wrapping_add(&ApInt::from_u64(8, 100));
//! assert_eq!(sum.to_u64(), Some(44));
//!
//! let tenth = ApFloat::parse_decimal(FloatKind::F16, false, b"0.1").unwrap();
//! assert_eq!(tenth.to_string(), "9.997550e-02");
//! ```

mod float;
mod int;

pub use float::{ApFloat, FloatKind, Rounded, RoundingMode, Status};
pub use int::ApInt;
