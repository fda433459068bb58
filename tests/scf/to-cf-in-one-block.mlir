// RUN: stratir-opt %s --convert-scf-to-cf --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @inside_an_affine_loop
// CHECK: cf.cond_br
// CHECK: affine.for
// CHECK-NEXT: scf.if
func.func @inside_an_affine_loop(%m: memref<?xi1>, %c: i1) {
  scf.if %c {
    affine.for %i = 0 to 9 {
      // expected-warning @below {{'scf.if' is not lowered, because 'affine.for' holds only one block}}
      scf.if %c {
        affine.store %c, %m[%i] : memref<?xi1>
      }
    }
  }
  return
}
