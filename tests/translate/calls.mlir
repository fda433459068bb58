// Calls, the attributes of parameters, exceptions and inline assembly.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

llvm.func @printf(!llvm.ptr {llvm.readonly, llvm.nocapture, llvm.noalias}, ...) -> (i32 {llvm.noundef})
llvm.func spir_funccc @pure(!llvm.ptr {llvm.byval = i64, llvm.align = 8}, i8 {llvm.signext, llvm.range = #llvm.constant_range<i8, -1, 5>}) -> f32
  attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = write, targetMem0 = none, targetMem1 = none>}
llvm.func @personality(...) -> i32

llvm.func @calls(%p: !llvm.ptr, %n: i8) -> i32 attributes {personality = @personality} {
  %0 = llvm.call tail @printf(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i8) -> i32
  %1 = llvm.call spir_funccc @pure(%p, %n) {fastmathFlags = #llvm.fastmath<nsz>, no_unwind}
    : (!llvm.ptr {llvm.byval = i64}, i8) -> f32
  llvm.call %p(%1) ["state"(%0 : i32), "empty"()] : !llvm.ptr, (f32) -> ()
  %2 = llvm.inline_asm has_side_effects asm_dialect = intel operand_attrs = [{elementtype = i32}]
    "mov $0, $1\0A", "=r,*m" %p : (!llvm.ptr) -> i32
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  %3 = llvm.invoke %p() to ^done unwind ^pad : !llvm.ptr, () -> i32
^done:
  llvm.return %3 : i32
^pad:
  %4 = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %4 : !llvm.struct<(ptr, i32)>
}

// CHECK: declare noundef i32 @printf(ptr noalias readonly captures(none), ...)
// CHECK: ; Function Attrs: memory(argmem: read, errnomem: write)
// CHECK-NEXT: declare spir_func float @pure(ptr byval(i64) align 8, i8 signext range(i8 -1, 5)) #0
// CHECK: declare i32 @personality(...)
// CHECK: define i32 @calls(ptr %0, i8 %1) personality ptr @personality {
// CHECK-NEXT: %3 = tail call i32 (ptr, ...) @printf(ptr %0, i8 %1)
// CHECK-NEXT: %4 = call nsz spir_func float @pure(ptr byval(i64) %0, i8 %1) #1
// CHECK-NEXT: call void %0(float %4) [ "state"(i32 %3), "empty"() ]
// CHECK-NEXT: %5 = call i32 asm sideeffect inteldialect "mov $0, $1\0A", "=r,*m"(ptr elementtype(i32) %0)
// CHECK-NEXT: %6 = invoke i32 %0()
// CHECK-NEXT: to label %7 unwind label %8
// CHECK: 7: ; preds = %2
// CHECK-NEXT: ret i32 %6
// CHECK: 8: ; preds = %2
// CHECK-NEXT: %9 = landingpad { ptr, i32 }
// CHECK-NEXT: cleanup
// CHECK-NEXT: catch ptr null
// CHECK-NEXT: filter [0 x ptr] zeroinitializer
// CHECK-NEXT: resume { ptr, i32 } %9
// CHECK-NEXT: }
// CHECK: attributes #0 = { memory(argmem: read, errnomem: write) }
// CHECK-NEXT: attributes #1 = { nounwind }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
