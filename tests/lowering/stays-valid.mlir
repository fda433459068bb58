// Odd but valid IR is lowered correctly or left as it is.
// RUN: stratir-opt %s --allow-unregistered-dialect --memref-expand --arith-expand --convert-vector-to-scf \
// RUN:   --convert-vector-to-llvm=vector-contract-lowering=llvmintr --convert-to-llvm | FileCheck %s

// CHECK-LABEL: @indirect_call_without_arguments
// CHECK-NEXT: llvm.call %arg0() : !llvm.ptr, () -> ()
func.func @indirect_call_without_arguments(%f: () -> ()) {
  call_indirect %f() : () -> ()
  return
}

// CHECK-LABEL: @signed_switch
// CHECK: llvm.switch %arg0 : i8
// CHECK-NEXT: -3: ^bb1
func.func @signed_switch(%flag: si8) {
  cf.switch %flag : si8, [default: ^end, -3: ^end]
^end:
  return
}

// CHECK-LABEL: @no_instruction
// CHECK: math.fpowi
// CHECK: vector.fma
// CHECK: memref.atomic_rmw
// CHECK: memref.generic_atomic_rmw
func.func @no_instruction(%x: vector<2xf32>, %n: vector<2xi32>, %s: vector<2xf8E5M2>, %m: memref<i24>, %v: i24, %l: memref<f80>) {
  %0 = math.fpowi %x, %n : vector<2xf32>, vector<2xi32>
  %1 = vector.fma %s, %s, %s : vector<2xf8E5M2>
  %2 = memref.atomic_rmw addi %v, %m[] : (i24, memref<i24>) -> i24
  %3 = memref.generic_atomic_rmw %l[] : memref<f80> {
  ^bb0(%old: f80):
    memref.atomic_yield %old : f80
  }
  "demo.use"(%0, %1) : (vector<2xf32>, vector<2xf8E5M2>) -> ()
  return
}

// CHECK-LABEL: @operands_disagree
// CHECK: vector.contract
// CHECK: vector.outerproduct
// CHECK: vector.insert
func.func @operands_disagree(%a: vector<3xf32>, %b: vector<[3]xf32>, %c: f32, %i: memref<f32>, %m: vector<2x3xf32>) {
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
                        iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<[3]xf32> into f32
  %1 = vector.outerproduct %a, %i : vector<3xf32>, memref<f32>
  %2 = vector.insert %b, %m[1] : vector<[3]xf32> into vector<2x3xf32>
  "demo.use"(%0, %1, %2) : (f32, vector<3xf32>, vector<2x3xf32>) -> ()
  return
}

// CHECK-LABEL: @prints_pointers
// CHECK-NOT: scf.for
// CHECK: vector.print
func.func @prints_pointers(%p: vector<2x!llvm.ptr>) {
  vector.print %p : vector<2x!llvm.ptr>
  return
}

// CHECK-LABEL: @scale_of_the_same_width
// CHECK: arith.extf %{{.*}} : f8E8M0FNU to f64
// CHECK: arith.truncf %{{.*}} : f64 to f8E5M2
func.func @scale_of_the_same_width(%x: f4E2M1FN, %scale: f8E8M0FNU) -> f8E5M2 {
  %0 = arith.scaling_extf %x, %scale : f4E2M1FN, f8E8M0FNU to f8E5M2
  return %0 : f8E5M2
}

// CHECK-LABEL: @reshape_across_spaces
// CHECK-NOT: memref.reinterpret_cast
func.func @reshape_across_spaces(%m: memref<*xi8, 1>, %shape: memref<1xindex>) -> memref<?xi8> {
  %0 = memref.reshape %m(%shape) : (memref<*xi8, 1>, memref<1xindex>) -> memref<?xi8>
  return %0 : memref<?xi8>
}

// CHECK-LABEL: @graph_regions
// CHECK: memref.alloca_scope
// CHECK: cf.assert
func.func @graph_regions() {
  "demo.graph"() ({ memref.alloca_scope { "demo.use"() : () -> () } }) : () -> ()
  "demo.graph"() ({
    cf.assert %later, "fails"
    %later = "demo.make"() : () -> i1
  }) : () -> ()
  return
}

// CHECK-LABEL: func.func private @on_tensors
// CHECK: func.constant @on_tensors
func.func private @on_tensors(tensor<2xi8>)
func.func @address() {
  %f = constant @on_tensors : (tensor<2xi8>) -> ()
  "demo.use"(%f) : ((tensor<2xi8>) -> ()) -> ()
  return
}

// CHECK: memref.global @misplaced
"demo.graph"() ({ memref.global @misplaced : memref<i8> }) : () -> ()

// CHECK: memref.global @vast
// CHECK: memref.get_global @vast
memref.global @vast : memref<9223372036854775807x2xi8>
func.func @address_of_vast() {
  %0 = memref.get_global @vast : memref<9223372036854775807x2xi8>
  "demo.use"(%0) : (memref<9223372036854775807x2xi8>) -> ()
  return
}
