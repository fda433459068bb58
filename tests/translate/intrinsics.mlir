// Intrinsics get the names of their overloads, their attributes as arguments, and one declaration each.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

llvm.func @intrinsics(%p: !llvm.ptr, %q: !llvm.ptr<3>, %n: i32, %x: f64, %v: vector<4xf32>, %m: vector<4xi1>) {
  %0 = llvm.intr.sqrt(%v) {fastmathFlags = #llvm.fastmath<afn>} : (vector<4xf32>) -> vector<4xf32>
  %1 = llvm.intr.sqrt(%0) : (vector<4xf32>) -> vector<4xf32>
  %2 = llvm.intr.frexp(%x) : (f64) -> !llvm.struct<(f64, i32)>
  %3 = "llvm.intr.ctlz"(%n) <{is_zero_poison = true}> : (i32) -> i32
  "llvm.intr.memcpy.inline"(%p, %q) <{isVolatile = false, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr<3>) -> ()
  %4 = llvm.intr.masked.load %p, %m {alignment = 16 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  %5 = llvm.intr.experimental.constrained.fptrunc %x upward strict : f64 to f32
  %6 = llvm.intr.invariant.start 8, %p : !llvm.ptr
  llvm.intr.vaend %p : !llvm.ptr
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %n : !llvm.ptr, i32)] : i1
  %7 = llvm.call_intrinsic "llvm.round"(%x) : (f64) -> f64
  llvm.return
}

// CHECK: define void @intrinsics(ptr %0, ptr addrspace(3) %1, i32 %2, double %3, <4 x float> %4, <4 x i1> %5) {
// CHECK-NEXT: %7 = call afn <4 x float> @llvm.sqrt.v4f32(<4 x float> %4)
// CHECK-NEXT: %8 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %7)
// CHECK-NEXT: %9 = call { double, i32 } @llvm.frexp.f64.i32(double %3)
// CHECK-NEXT: %10 = call i32 @llvm.ctlz.i32(i32 %2, i1 true)
// CHECK-NEXT: call void @llvm.memcpy.inline.p0.p3.i64(ptr %0, ptr addrspace(3) %1, i64 16, i1 false)
// CHECK-NEXT: %11 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 16 %0, <4 x i1> %5, <4 x float> poison)
// CHECK-NEXT: %12 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %3, metadata !"round.upward", metadata !"fpexcept.strict") #8
// CHECK-NEXT: %13 = call ptr @llvm.invariant.start.p0(i64 8, ptr %0)
// CHECK-NEXT: call void @llvm.va_end.p0(ptr %0)
// CHECK-NEXT: call void @llvm.assume(i1 true) [ "align"(ptr %0, i32 %2) ]
// CHECK-NEXT: %14 = call double @llvm.round.f64(double %3)
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: ; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
// CHECK-NEXT: declare <4 x float> @llvm.sqrt.v4f32(<4 x float>) #0
// CHECK: ; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
// CHECK-NEXT: declare { double, i32 } @llvm.frexp.f64.i32(double) #0
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
// CHECK-NEXT: declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1
// CHECK: ; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
// CHECK-NEXT: declare void @llvm.memcpy.inline.p0.p3.i64(ptr noalias writeonly captures(none), ptr addrspace(3) noalias readonly captures(none), i64, i1 immarg) #2
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
// CHECK-NEXT: declare <4 x float> @llvm.masked.load.v4f32.p0(ptr captures(none), <4 x i1>, <4 x float>) #3
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
// CHECK-NEXT: declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata) #4
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
// CHECK-NEXT: declare ptr @llvm.invariant.start.p0(i64 immarg, ptr captures(none)) #5
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind willreturn
// CHECK-NEXT: declare void @llvm.va_end.p0(ptr) #6
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
// CHECK-NEXT: declare void @llvm.assume(i1 noundef) #7
// CHECK: ; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
// CHECK-NEXT: declare double @llvm.round.f64(double) #0
// CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
// CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
// CHECK-NEXT: attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
// CHECK-NEXT: attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
// CHECK-NEXT: attributes #4 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }
// CHECK-NEXT: attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
// CHECK-NEXT: attributes #6 = { nocallback nofree nosync nounwind willreturn }
// CHECK-NEXT: attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
// CHECK-NEXT: attributes #8 = { strictfp }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
