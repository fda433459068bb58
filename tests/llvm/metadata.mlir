// RUN: stratir-opt %s --verify-roundtrip | FileCheck %s

#file = #llvm.di_file<"pond.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Rust, file = #file, isOptimized = false, emissionKind = LineTablesOnly>
#byte = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "u8", sizeInBits = 8, encoding = DW_ATE_unsigned>
#row = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #byte, flags = "Public|Vector", elements = #llvm.di_subrange<count = 3>, #llvm.di_subrange<>>
#open = #llvm.di_composite_type<tag = DW_TAG_class_type, flags = Public>
#closed = #llvm.di_composite_type<tag = DW_TAG_class_type, flags = Private, baseType = #open>
#function = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "swim", subprogramFlags = "Definition|Pure", type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #row, #closed>>
#variable = #llvm.di_local_variable<scope = #function, name = "depth", arg = 1, type = #byte>
#root = #llvm.tbaa_root<id = "root">
#kind = #llvm.tbaa_type_desc<id = "byte", members = {<#root, 0>}>
#scope = #llvm.alias_scope<id = "near", domain = <id = "all">>
llvm.func @swim(%p: !llvm.ptr) {
  llvm.intr.dbg.declare #variable = %p : !llvm.ptr
  %0 = llvm.load %p {alias_scopes = [#scope], tbaa = [#llvm.tbaa_tag<base_type = #kind, access_type = #kind, offset = 0>]} : !llvm.ptr -> i8
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_lit3, DW_OP_LLVM_convert(8, DW_ATE_signed), DW_OP_LLVM_fragment(0, 4)]> = %0 : i8
  llvm.br ^again
^again:
  llvm.br ^again {loop_annotation = #llvm.loop_annotation<unroll = <count = 2 : i32, followupAll = <mustProgress = true>>, isVectorized = false>}
}

// CHECK:      #alias_scope_domain = #llvm.alias_scope_domain<id = "all">
// CHECK-NEXT: #di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "u8", sizeInBits = 8, encoding = DW_ATE_unsigned>
// CHECK-NEXT: #di_composite_type = #llvm.di_composite_type<tag = DW_TAG_class_type, flags = Public>
// CHECK-NEXT: #di_file = #llvm.di_file<"pond.c" in "/src">
// CHECK-NEXT: #di_null_type = #llvm.di_null_type
// CHECK-NEXT: #loop_annotation = #llvm.loop_annotation<mustProgress = true>
// CHECK-NEXT: #tbaa_root = #llvm.tbaa_root<id = "root">
// CHECK-NEXT: #alias_scope = #llvm.alias_scope<id = "near", domain = #alias_scope_domain>
// CHECK-NEXT: #di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Rust, file = #di_file, isOptimized = false, emissionKind = LineTablesOnly>
// CHECK-NEXT: #di_composite_type1 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, flags = "Public|Vector", elements = #llvm.di_subrange<count = 3 : i64>, #llvm.di_subrange<>>
// CHECK-NEXT: #di_composite_type2 = #llvm.di_composite_type<tag = DW_TAG_class_type, baseType = #di_composite_type, flags = Private>
// CHECK-NEXT: #loop_unroll = #llvm.loop_unroll<count = 2 : i32, followupAll = #loop_annotation>
// CHECK-NEXT: #di_subroutine_type = #llvm.di_subroutine_type<types = #di_null_type, #di_composite_type1, #di_composite_type2>
// CHECK-NEXT: #loop_annotation1 = #llvm.loop_annotation<unroll = #loop_unroll, isVectorized = false>
// CHECK-NEXT: #tbaa_type_desc = #llvm.tbaa_type_desc<id = "byte", members = {<#tbaa_root, 0>}>
// CHECK-NEXT: #di_subprogram = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #di_compile_unit, name = "swim", subprogramFlags = "Definition|Pure", type = #di_subroutine_type>
// CHECK-NEXT: #tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
// CHECK-NEXT: #di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "depth", arg = 1, type = #di_basic_type>
// CHECK-NEXT: module {
// CHECK-NEXT: llvm.func @swim(%arg0: !llvm.ptr) {
// CHECK-NEXT: llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr
// CHECK-NEXT: %0 = llvm.load %arg0 {alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_lit3, DW_OP_LLVM_convert(8, DW_ATE_signed), DW_OP_LLVM_fragment(0, 4)]> = %0 : i8
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT: llvm.br ^bb1 {loop_annotation = #loop_annotation1}
// CHECK-NEXT: }
// CHECK-NEXT: }
