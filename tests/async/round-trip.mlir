// RUN: stratir-opt %s | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// CHECK-LABEL: async.func private @declared(f32) -> !async.value<f32>
async.func private @declared(f32) -> !async.value<f32>

// CHECK-LABEL: async.func @twice(%arg0: f32) -> (!async.token, !async.value<f32>) {
// CHECK-NEXT: %0 = call @declared(%arg0) : (f32) -> !async.value<f32>
// CHECK-NEXT: %1 = await %0 : !async.value<f32>
// CHECK-NEXT: return %1 : f32
// CHECK-NEXT: }
async.func @twice(%x: f32) -> (!async.token, !async.value<f32>) {
  %v = async.call @declared(%x) : (f32) -> !async.value<f32>
  %y = async.await %v : !async.value<f32>
  async.return %y : f32
}

// CHECK-LABEL: func.func @tasks(%arg0: f32, %arg1: index) {
// CHECK-NEXT: %token = async.execute {
// CHECK-NEXT: async.yield
// CHECK-NEXT: }
// CHECK-NEXT: %token_0, %bodyResults:2 = async.execute [%token] -> (!async.value<f32>, !async.value<index>) attributes {note} {
// CHECK-NEXT: async.yield %arg0, %arg1 : f32, index
// CHECK-NEXT: }
// CHECK-NEXT: %token_1 = async.execute [%token, %token_0] (%bodyResults#0 as %arg2: !async.value<f32>, %bodyResults#1 as %arg3: !async.value<index>) {
// CHECK-NEXT: async.yield
// CHECK-NEXT: }
// CHECK-NEXT: %0 = async.create_group %arg1 : !async.group
// CHECK-NEXT: %1 = async.add_to_group %token_1, %0 : !async.token
// CHECK-NEXT: async.await_all %0
// CHECK-NEXT: async.await %token : !async.token
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @tasks(%x: f32, %n: index) {
  %t = async.execute { async.yield }
  %u, %v:2 = async.execute [%t] -> (!async.value<f32>, !async.value<index>) attributes {note} { async.yield %x, %n : f32, index }
  %w = async.execute [%t, %u] (%v#0 as %a : !async.value<f32>, %v#1 as %b : !async.value<index>) { async.yield }
  %g = async.create_group %n : !async.group
  %r = async.add_to_group %w, %g : !async.token
  async.await_all %g
  async.await %t : !async.token
  return
}

// CHECK-LABEL: func.func @runtime(%arg0: f32) {
// CHECK-NEXT: %0 = async.coro.id
// CHECK-NEXT: %1 = async.coro.begin %0
// CHECK-NEXT: %2 = async.runtime.create : !async.value<f32>
// CHECK-NEXT: %3 = async.runtime.num_worker_threads : index
// CHECK-NEXT: %4 = async.runtime.create_group %3 : !async.group
// CHECK-NEXT: %5 = async.runtime.add_to_group %2, %4 : !async.value<f32>
// CHECK-NEXT: async.runtime.add_ref %4 {count = 2 : i64} : !async.group
// CHECK-NEXT: async.runtime.store %arg0, %2 : <f32>
// CHECK-NEXT: async.runtime.set_available %2 : !async.value<f32>
// CHECK-NEXT: %6 = async.coro.save %1
// CHECK-NEXT: async.runtime.await_and_resume %2, %1 : !async.value<f32>
// CHECK-NEXT: async.coro.suspend %6, ^bb3, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %7 = async.runtime.is_error %2 : !async.value<f32>
// CHECK-NEXT: %8 = async.runtime.load %2 : <f32>
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: async.coro.free %0, %1
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb3:  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: async.coro.end %1
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @runtime(%x: f32) {
  %id = async.coro.id
  %h = async.coro.begin %id
  %v = async.runtime.create : !async.value<f32>
  %n = async.runtime.num_worker_threads : index
  %g = async.runtime.create_group %n : !async.group
  %r = async.runtime.add_to_group %v, %g : !async.value<f32>
  async.runtime.add_ref %g {count = 2} : !async.group
  async.runtime.store %x, %v : !async.value<f32>
  async.runtime.set_available %v : !async.value<f32>
  %s = async.coro.save %h
  async.runtime.await_and_resume %v, %h : !async.value<f32>
  async.coro.suspend %s, ^end, ^resume, ^free
^resume:
  %e = async.runtime.is_error %v : !async.value<f32>
  %y = async.runtime.load %v : <f32>
  cf.br ^free
^free:
  async.coro.free %id, %h
  cf.br ^end
^end:
  async.coro.end %h
  return
}
