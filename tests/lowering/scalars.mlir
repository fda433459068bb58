// arith, cf, index, ub, math and complex, in one conversion and pass by pass.
// RUN: stratir-opt %s --convert-to-llvm | FileCheck %s --implicit-check-not=unrealized
// RUN: stratir-opt %s --convert-arith-to-llvm --convert-math-to-llvm --convert-index-to-llvm --convert-ub-to-llvm \
// RUN:   --convert-complex-to-llvm --convert-cf-to-llvm --convert-func-to-llvm --reconcile-unrealized-casts \
// RUN:   | FileCheck %s --implicit-check-not=unrealized
// RUN: stratir-opt %s --convert-to-llvm=filter-dialects=index | FileCheck %s --check-prefix=INDEX
// RUN: not stratir-opt %s --convert-to-llvm=filter-dialects=scf 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: dialect does not implement ConvertToLLVMPatternInterface: scf

// CHECK: llvm.mlir.global private constant @assert_msg_0(dense<[98, 0]>
// CHECK: llvm.mlir.global private constant @assert_msg(dense<[97, 0]>

// CHECK-LABEL: @flags(
// CHECK-NEXT: llvm.add %arg0, %arg0 overflow<nsw, nuw> {a.b} : i32
// CHECK-NEXT: llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, reassoc>}
// CHECK-NEXT: llvm.intr.experimental.constrained.fptrunc %arg1 upward ignore
// CHECK-NEXT: "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}>
func.func @flags(%i: i32, %x: f32) {
  %0 = arith.addi %i, %i overflow<nsw, nuw> {a.b} : i32
  %1 = arith.mulf %x, %x fastmath<reassoc,nnan> : f32
  %2 = arith.truncf %x upward : f32 to f16
  %3 = math.ctlz %i : i32
  return
}

// CHECK-LABEL: @folds(
// CHECK: %[[SUM:.*]] = llvm.mlir.constant(7 : index) : i64
// CHECK-NEXT: llvm.return %[[SUM]]
func.func @folds() -> index {
  %a = arith.constant 3 : index
  %b = arith.constant 4 : index
  %0 = arith.addi %a, %b : index
  return %0 : index
}

// CHECK-LABEL: @rows(
// CHECK-NEXT: llvm.mlir.poison : !llvm.array<2 x vector<3xi1>>
// CHECK-COUNT-2: llvm.icmp "ult" %{{.*}} : vector<3xi8>
// CHECK-NEXT: llvm.insertvalue %{{.*}}[1]
func.func @rows(%a: vector<2x3xi8>, %b: vector<2x3xi8>) -> vector<2x3xi1> {
  %0 = arith.cmpi ult, %a, %b : vector<2x3xi8>
  return %0 : vector<2x3xi1>
}

// CHECK-LABEL: @branches(
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb4
// CHECK: llvm.cond_br %arg0, ^bb2, ^bb5
// CHECK: %[[POISON:.*]] = llvm.mlir.poison : i64
// CHECK-NEXT: llvm.switch %arg2 : i8, ^bb3(%arg1 : i64) [
// CHECK-NEXT: 4: ^bb3(%[[POISON]] : i64)
// CHECK: ^bb3(%[[I:.*]]: i64):
// CHECK-NEXT: llvm.intr.umax(%[[I]], %arg1)
// CHECK: llvm.call @puts
// CHECK-NEXT: llvm.call @abort
// INDEX: cf.switch
// INDEX: %[[MAX:.*]] = llvm.intr.umax
// INDEX-NEXT: builtin.unrealized_conversion_cast %[[MAX]] : i64 to index
func.func @branches(%c: i1, %n: index, %k: i8) -> index {
  cf.assert %c, "a"
  cf.assert %c, "b"
  %p = ub.poison : index
  cf.switch %k : i8, [default: ^end(%n : index), 4: ^end(%p : index)]
^end(%i: index):
  %0 = index.maxu %i, %n
  return %0 : index
}

// CHECK-LABEL: @parts(
// CHECK-COUNT-2: llvm.fsub
// CHECK: llvm.intr.sqrt
func.func @parts(%a: complex<f64>, %b: complex<f64>) -> f64 {
  %0 = complex.sub %a, %b : complex<f64>
  %1 = complex.abs %0 : complex<f64>
  return %1 : f64
}
