// Where MLIR writes what LLVM cannot read back, or loses something.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK: define ptr @tagged()
// CHECK: tag3:
// CHECK-NEXT: ret ptr blockaddress(@tagged, %tag3)
llvm.func @tagged() -> !llvm.ptr {
  llvm.br ^target
^target:
  llvm.blocktag <id = 3>
  %0 = llvm.blockaddress <function = @tagged, tag = <id = 3>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// CHECK: declare void @declared() #0 section ".cold"
llvm.func @declared() attributes {section = ".cold", target_cpu = "generic"}

// CHECK: call void asm "", "*m"(ptr elementtype(i32) %0)
llvm.func @no_result(%p: !llvm.ptr) {
  llvm.inline_asm operand_attrs = [{elementtype = i32}] "", "*m" %p : (!llvm.ptr) -> ()
  llvm.return
}

// LLVM's reader declares each overload of an intrinsic whose types the name does not list.
// CHECK: call float @llvm.canonicalize(float %0)
// CHECK: call double @llvm.canonicalize(double %1)
// CHECK-NOT: declare
// CHECK: attributes #0 = { "target-cpu"="generic" }
llvm.func @overloads(%a: f32, %b: f64) {
  %0 = llvm.call_intrinsic "llvm.canonicalize"(%a) : (f32) -> f32
  %1 = llvm.call_intrinsic "llvm.canonicalize"(%b) : (f64) -> f64
  llvm.return
}
