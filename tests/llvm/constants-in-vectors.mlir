// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @attributes_of_other_types
// CHECK-NEXT: arith.constant dense<[7, 16384]> : vector<2xi16>
func.func @attributes_of_other_types() -> vector<2xi16> {
  %index = llvm.mlir.constant(7 : index) : i16
  %bits = llvm.mlir.constant(2.0 : f16) : i16
  %both = vector.from_elements %index, %bits : vector<2xi16>
  return %both : vector<2xi16>
}
