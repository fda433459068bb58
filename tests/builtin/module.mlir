// RUN: stratir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// An empty region gets its block, and a use may come before its definition.
// CHECK:      module @empty attributes {sym_visibility = "private", t.note} {
// CHECK-NEXT: }
// CHECK-NEXT: unrealized_conversion_cast %1 : i8 to f32
module @empty attributes {sym_visibility = "private", t.note} {}
%wide = builtin.unrealized_conversion_cast %late : i8 to f32
%late = builtin.unrealized_conversion_cast to i8

// -----

// expected-error @below {{can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

// expected-note @below {{see existing symbol definition here}}
module @twice {}
// expected-error @below {{redefinition of symbol named 'twice'}}
module @twice {}

// -----

%outer = "t.value"() : () -> i8
// expected-note @below {{required by region isolation constraints}}
module {
  // expected-error @below {{using value defined outside the region}}
  "t.use"(%outer) : (i8) -> ()
}

// -----

// expected-error @below {{region with 1 blocks}}
"builtin.module"() ({}) : () -> ()
