// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: i8) {
  // expected-error @below {{'index.casts' op operand type 'i8' and result type 'i16' are cast incompatible}}
  %0 = index.casts %x : i8 to i16
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'index.castu' op operand #0 must be integer or index, but got 'f32'}}
  %0 = index.castu %x : f32 to index
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{custom op 'index.cmp' expected ::mlir::index::IndexCmpPredicate to be one of: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge}}
  // expected-error @below {{failed to parse IndexCmpPredicateAttr parameter 'value'}}
  %0 = index.cmp lt(%x, %x)
  return
}
