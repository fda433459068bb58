// RUN: stratir-opt %s --verify-roundtrip --canonicalize | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// Poison is a constant, so two of one type become one.
// CHECK:      %0 = ub.poison : vector<2xi8>
// CHECK-NEXT: return %0, %0
// GENERIC: "ub.poison"() <{value = #ub.poison}>
func.func @twice() -> (vector<2xi8>, vector<2xi8>) {
  %a = ub.poison : vector<2xi8>
  %b = ub.poison <#ub.poison> : vector<2xi8>
  return %a, %b : vector<2xi8>, vector<2xi8>
}
