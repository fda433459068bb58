// RUN: stratir-opt %s --convert-math-to-libm --verify-diagnostics

func.func @atomic_sine(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @below {{the body of 'memref.generic_atomic_rmw' cannot hold a call}}
    %new = math.sin %old : f32
    memref.atomic_yield %new : f32
  }
  return
}
