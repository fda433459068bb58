// What a module holds beside code, with names that need quotes.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

module attributes {
  llvm.target_triple = "x86_64-pc-windows-msvc", llvm.module_asm = [".text"], llvm.ident = "by \"us\"",
  dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little", "dlti.stack_alignment" = 128 : i64>
} {
  llvm.comdat @groups {
    llvm.comdat_selector @shared any
    llvm.comdat_selector @start largest
  }
  llvm.linker_options ["/DEFAULTLIB:", "m"]
  llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]
  llvm.mlir.global weak_odr hidden thread_local unnamed_addr @"a b\0A"(1 : i32) comdat(@groups::@shared)
    {addr_space = 1 : i32, alignment = 8, section = ".x"} : i32
  llvm.mlir.global private @"0"() : i64
  llvm.mlir.global external @outside() {dso_local} : !llvm.struct<"unknown type", opaque>
  llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
  llvm.mlir.alias internal @other : i64 {
    %0 = llvm.mlir.addressof @"0" : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @choose
  llvm.func @choose() -> !llvm.ptr {
    %0 = llvm.mlir.addressof @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func linkonce_odr fastcc @start() comdat(@groups::@start) attributes {
    no_inline, no_unwind, target_cpu = "znver4", target_features = #llvm.target_features<["+avx", "-sse4a"]>,
    frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>, alignment = 16,
    passthrough = ["cold", ["alignstack", "16"], ["key", "a\"b"]]
  } {
    %0 = llvm.mlir.addressof @other : !llvm.ptr
    %1 = llvm.load %0 : !llvm.ptr -> i64
    llvm.return
  }
}

// CHECK: target datalayout = "e-S128-i64:64"
// CHECK-NEXT: target triple = "x86_64-pc-windows-msvc"
// CHECK: module asm ".text"
// CHECK: %"unknown type" = type opaque
// CHECK: $start = comdat largest
// CHECK: $shared = comdat any
// CHECK: @"a b\0A" = weak_odr hidden thread_local unnamed_addr addrspace(1) global i32 1, section ".x", comdat($shared), align 8
// CHECK-NEXT: @"0" = private global i64 undef
// CHECK-NEXT: @outside = external dso_local global %"unknown type"
// CHECK-NEXT: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr null }]
// CHECK: @other = internal alias i64, ptr @"0"
// CHECK: @chosen = ifunc void (), ptr @choose
// CHECK: define ptr @choose() {
// CHECK-NEXT: ret ptr @start
// CHECK-NEXT: }
// CHECK: ; Function Attrs: cold noinline nounwind alignstack(16) uwtable
// CHECK-NEXT: define linkonce_odr fastcc void @start() #0 comdat align 16 {
// CHECK-NEXT: %1 = load i64, ptr @other, align 8
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: attributes #0 = { cold noinline nounwind alignstack=16 uwtable "frame-pointer"="non-leaf" "key"="a\22b" "target-cpu"="znver4" "target-features"="+avx,-sse4a" }
// CHECK: !llvm.ident = !{!0}
// CHECK-NEXT: !llvm.linker.options = !{!1}
// CHECK-NEXT: !llvm.module.flags = !{!2, !3, !4}
// CHECK: !0 = !{!"by \22us\22"}
// CHECK-NEXT: !1 = !{!"/DEFAULTLIB:", !"m"}
// CHECK-NEXT: !2 = !{i32 7, !"PIC Level", i32 2}
// CHECK-NEXT: !3 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !4 = !{i32 2, !"CodeView", i32 1}
