// Debug information, with a type that contains itself and a call that was inlined.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc",
                              isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "list", file = #file, line = 1,
                                flags = "Public|TypePassByValue", sizeInBits = 64, elements = #next>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, elements = #llvm.di_subrange<count = 4 : i64, lowerBound = 0 : i64>>
#signature = #llvm.di_subroutine_type<types = #llvm.di_null_type, #list>
#walk = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #llvm.di_namespace<name = "n", exportSymbols = false>,
                            name = "walk", file = #file, line = 3, scopeLine = 4, subprogramFlags = "Definition|Optimized", type = #signature>
#step = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "step", file = #file,
                            subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#block = #llvm.di_lexical_block<scope = #walk, file = #file, line = 5, column = 2>
#head = #llvm.di_local_variable<scope = #block, name = "head", file = #file, line = 5, type = #list>
#table = #llvm.di_global_variable<scope = #unit, name = "table", file = #file, line = 2, type = #array, isDefined = true>

llvm.mlir.global @table() {dbg_exprs = [#llvm.di_global_variable_expression<var = #table, expr = <>>]} : !llvm.array<4 x i32>

llvm.func @walk(%p: !llvm.ptr) {
  llvm.intr.dbg.value #head #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(8, 16), DW_OP_LLVM_fragment(32, 32)]>
    = %p : !llvm.ptr loc(fused<#block>["list.c":5:7])
  llvm.intr.dbg.label #llvm.di_label<scope = #walk, name = "again", file = #file, line = 6> loc("list.c":6:1)
  %0 = llvm.load %p : !llvm.ptr -> !llvm.ptr loc(callsite(fused<#step>["list.c":20:3] at "list.c":7:9))
  %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr loc(fused["list.c":8:1, "list.c":8:5])
  llvm.return loc(unknown)
} loc(fused<#walk>["list.c":3:1])

// CHECK: @table = external global [4 x i32], !dbg !0
// CHECK: define void @walk(ptr %0) !dbg !10 {
// CHECK-NEXT: #dbg_value(ptr %0, !17, !DIExpression(DW_OP_deref, DW_OP_LLVM_fragment, 40, 16), !19)
// CHECK-NEXT: #dbg_label(!20, !21)
// CHECK-NEXT: %2 = load ptr, ptr %0, align 8, !dbg !22
// CHECK-NEXT: %3 = load ptr, ptr %2, align 8, !dbg !27
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: !llvm.dbg.cu = !{!2}
// CHECK-NEXT: !llvm.module.flags = !{!9}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK-NEXT: !1 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !3, line: 2, type: !5, isLocal: false, isDefinition: true)
// CHECK-NEXT: !2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, nameTableKind: None)
// CHECK-NEXT: !3 = !DIFile(filename: "list.c", directory: "/src")
// CHECK-NEXT: !4 = !{!0}
// CHECK-NEXT: !5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !7)
// CHECK-NEXT: !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK-NEXT: !7 = !{!8}
// CHECK-NEXT: !8 = !DISubrange(count: 4, lowerBound: 0)
// CHECK-NEXT: !9 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !10 = distinct !DISubprogram(name: "walk", scope: !11, file: !3, line: 3, type: !12, scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
// CHECK-NEXT: !11 = !DINamespace(name: "n", scope: null)
// CHECK-NEXT: !12 = !DISubroutineType(types: !13)
// CHECK-NEXT: !13 = !{null, !14}
// CHECK-NEXT: !14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", file: !3, line: 1, size: 64, flags: DIFlagPublic | DIFlagTypePassByValue, elements: !15)
// CHECK-NEXT: !15 = !{!16}
// CHECK-NEXT: !16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
// CHECK-NEXT: !17 = !DILocalVariable(name: "head", scope: !18, file: !3, line: 5, type: !14)
// CHECK-NEXT: !18 = distinct !DILexicalBlock(scope: !10, file: !3, line: 5, column: 2)
// CHECK-NEXT: !19 = !DILocation(line: 5, column: 7, scope: !18)
// CHECK-NEXT: !20 = !DILabel(scope: !10, name: "again", file: !3, line: 6)
// CHECK-NEXT: !21 = !DILocation(line: 6, column: 1, scope: !10)
// CHECK-NEXT: !22 = !DILocation(line: 20, column: 3, scope: !23, inlinedAt: !26)
// CHECK-NEXT: !23 = distinct !DISubprogram(name: "step", scope: !3, file: !3, type: !24, spFlags: DISPFlagDefinition, unit: !2)
// CHECK-NEXT: !24 = !DISubroutineType(types: !25)
// CHECK-NEXT: !25 = !{}
// CHECK-NEXT: !26 = !DILocation(line: 7, column: 9, scope: !10)
// CHECK-NEXT: !27 = !DILocation(line: 8, scope: !10)
