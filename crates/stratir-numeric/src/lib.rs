//! Fixed-width integers and floats of every MLIR kind, for stratir.
