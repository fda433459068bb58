// RUN: stratir-opt %s | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// The custom and the generic form read back as they were.

// CHECK-LABEL: @ops(
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %0 = index.sizeof
// CHECK-NEXT: %1 = index.ceildivs %arg0, %idx-3
// CHECK-NEXT: %2 = index.cmp uge(%arg0, %0)
// CHECK-NEXT: %3 = index.castu %arg0 : index to ui8
// CHECK-NEXT: return
func.func @ops(%x: index) {
  %0 = index.constant -3
  %1 = index.bool.constant false
  %2 = index.sizeof
  %3 = index.ceildivs %x, %0
  %4 = index.cmp uge(%x, %2)
  %5 = index.castu %x : index to ui8
  return
}
