// Inputs that MLIR 22 gets wrong.
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize --convert-scf-to-cf | FileCheck %s --check-prefix LOWERED

// The distance between the bounds does not fit their signed type.
// CHECK-LABEL: @long_ranges
// CHECK: scf.for %
// CHECK: "demo.once"(%c0_i8)
func.func @long_ranges() {
  %low = arith.constant -90 : i8
  %zero = arith.constant 0 : i8
  %high = arith.constant 90 : i8
  scf.for %i = %low to %high step %high : i8 { "demo.twice"(%i) : (i8) -> () }
  scf.for unsigned %i = %zero to %high step %low : i8 { "demo.once"(%i) : (i8) -> () }
  return
}

// CHECK-LABEL: @two_writes
// CHECK-NEXT: %[[FIRST:.*]] = tensor.insert_slice %arg0 into %arg1[0]
// CHECK-NEXT: %[[SECOND:.*]] = tensor.insert_slice %arg0 into %[[FIRST]][5]
// CHECK-NEXT: return %[[SECOND]]
func.func @two_writes(%part: tensor<2xf32>, %whole: tensor<9xf32>) -> tensor<9xf32> {
  %r = scf.forall (%i) in (1) shared_outs(%s = %whole) -> tensor<9xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %s[0] [2] [1] : tensor<2xf32> into tensor<9xf32>
      tensor.parallel_insert_slice %part into %s[5] [2] [1] : tensor<2xf32> into tensor<9xf32>
    }
  }
  return %r : tensor<9xf32>
}

// LOWERED-LABEL: @wide_case
// LOWERED: cf.switch %0 : i64
// LOWERED: 8589934592: ^bb1
func.func @wide_case(%n: index) {
  scf.index_switch %n case 8589934592 { "demo.wide"() : () -> () scf.yield } default { scf.yield }
  return
}
