// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @waits(%arg0: !gpu.async.token, %arg1: !gpu.async.token) -> !gpu.async.token {
// CHECK-NEXT: gpu.wait [%arg0, %arg1]
// CHECK-NEXT: return %arg0 : !gpu.async.token
// CHECK-NEXT: }
func.func @waits(%a: !gpu.async.token, %b: !gpu.async.token) -> !gpu.async.token {
  %nothing = gpu.wait async
  gpu.wait [%nothing]
  %unused = gpu.wait async [%a, %b]
  %same = gpu.wait async [%a, %nothing]
  gpu.wait [%same, %b]
  return %same : !gpu.async.token
}

// CHECK-LABEL: func.func @copies(%arg0: memref<4xf32>, %arg1: !gpu.async.token, %arg2: f32) -> memref<4xf32> {
// CHECK-NEXT: %memref, %asyncToken = gpu.alloc async [%arg1] () : memref<4xf32>
// CHECK-NEXT: %0 = gpu.dealloc async [%asyncToken] %memref : memref<4xf32>
// CHECK-NEXT: %alloc = memref.alloc() : memref<4xf32>
// CHECK-NEXT: gpu.memset  %alloc, %arg2 : memref<4xf32>, f32
// CHECK-NEXT: gpu.memcpy  %alloc, %arg0 : memref<4xf32>, memref<4xf32>
// CHECK-NEXT: return %alloc : memref<4xf32>
// CHECK-NEXT: }
func.func @copies(%from: memref<4xf32>, %t: !gpu.async.token, %f: f32) -> memref<4xf32> {
  %dead, %a = gpu.alloc async [%t] () : memref<4xf32>
  %b = gpu.memcpy async [%a] %dead, %from : memref<4xf32>, memref<4xf32>
  %c = gpu.dealloc async [%b] %dead : memref<4xf32>
  %live = memref.alloc() : memref<4xf32>
  %cast = memref.cast %live : memref<4xf32> to memref<?xf32>
  gpu.memset %cast, %f : memref<?xf32>, f32
  gpu.memcpy %cast, %from : memref<?xf32>, memref<4xf32>
  return %live : memref<4xf32>
}

// CHECK-LABEL: func.func @size(%arg0: index, %arg1: index) -> index {
// CHECK-NEXT: return %arg1 : index
// CHECK-NEXT: }
func.func @size(%m: index, %n: index) -> index {
  %c2 = arith.constant 2 : index
  %a = gpu.alloc (%m, %n) : memref<?x3x?xf32>
  %d = memref.dim %a, %c2 : memref<?x3x?xf32>
  return %d : index
}

// CHECK-LABEL: func.func @launch(%arg0: index, %arg1: f32, %arg2: i1) {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %c1, %arg11 = %c1) threads(%arg6, %arg7, %arg8) in (%arg12 = %c1, %arg13 = %arg0, %arg14 = %arg0) {
// CHECK-NEXT: gpu.printf "", %arg3, %c0, %c0, %arg7 : index, index, index, index
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: %0 = gpu.all_reduce  add %arg1 uniform {
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %1 = gpu.subgroup_reduce  mul %0 uniform : (f32) -> f32
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: %2 = gpu.subgroup_reduce  add %1 : (f32) -> f32
// CHECK-NEXT: %3 = gpu.subgroup_broadcast %2,  first_active_lane : f32
// CHECK-NEXT: gpu.printf "", %3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @launch(%n: index, %f: f32, %c: i1) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %n, %sz = %n) {
    gpu.printf "", %bx, %by, %tx, %ty : index, index, index, index
    gpu.barrier
    gpu.barrier
    %a = gpu.all_reduce add %f {} : (f32) -> f32
    %b = gpu.subgroup_reduce mul %a : (f32) -> f32
    %d = gpu.subgroup_reduce mul %b cluster(size = 1) : (f32) -> f32
    scf.if %c {
      %e = gpu.subgroup_reduce add %d : (f32) -> f32
      %g = gpu.subgroup_broadcast %e, first_active_lane : f32
      %h = gpu.subgroup_broadcast %g, first_active_lane : f32
      gpu.printf "", %h : f32
    }
    gpu.terminator
  }
  return
}
