#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>>
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"sum.c" in "/src">
#loc3 = loc("llvm.mlir":18:16)
#loc4 = loc("llvm.mlir":18:31)
#loop_unroll = #llvm.loop_unroll<count = 2 : i32>
#alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain>
#alias_scope1 = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain>
#di_compile_unit = #llvm.di_compile_unit<id = distinct[4]<>, sourceLanguage = DW_LANG_C, file = #di_file, isOptimized = false, emissionKind = None, nameTableKind = GNU, splitDebugFilename = "sum.dwo">
#di_compile_unit1 = #llvm.di_compile_unit<id = distinct[5]<>, sourceLanguage = DW_LANG_C, file = #di_file, producer = "cc", isOptimized = true, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, name = "row", file = #di_file, line = 2, baseType = #di_basic_type, flags = Public, sizeInBits = 128, alignInBits = 32, rank = <[DW_OP_deref]>, elements = #llvm.di_subrange<count = 4 : i64, stride = 2 : i64>>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "p", baseType = #di_basic_type, sizeInBits = 64, alignInBits = 8, offsetInBits = 4, dwarfAddressSpace = 3, extraData = #di_basic_type>
#di_namespace = #llvm.di_namespace<name = "maths", scope = #di_file, exportSymbols = true>
#loop_annotation = #llvm.loop_annotation<disableNonforced = true, unroll = #loop_unroll, mustProgress = false, parallelAccesses = #access_group>
#di_global_variable = #llvm.di_global_variable<scope = #di_compile_unit, name = "total", linkageName = "_total", file = #di_file, line = 1, type = #di_basic_type, isLocalToUnit = true, alignInBits = 8>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_file, entity = #di_namespace, file = #di_file, line = 1, name = "m">
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <[DW_OP_LLVM_fragment(16, 8)]>>
#di_subprogram = #llvm.di_subprogram<id = distinct[6]<>, compileUnit = #di_compile_unit1, scope = #di_namespace, name = "sum", linkageName = "_sum", file = #di_file, line = 3, scopeLine = 4, subprogramFlags = Definition, type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#di_label = #llvm.di_label<scope = #di_subprogram, name = "again", file = #di_file, line = 8>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, file = #di_file, line = 5, column = 6>
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, file = #di_file, discriminator = 7>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block_file, name = "x", file = #di_file, line = 5, arg = 1, alignInBits = 32, type = #di_composite_type, flags = Artificial>
module {
  llvm.mlir.global internal @total(0 : i32) {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32 loc(#loc1)
  llvm.func @sum(%arg0: !llvm.ptr loc("llvm.mlir":18:16), %arg1: i32 loc("llvm.mlir":18:31)) {
    llvm.intr.dbg.value #di_local_variable = %arg1 : i32 loc(#loc5)
    llvm.intr.dbg.label #di_label loc(#loc6)
    %0 = llvm.getelementptr inbounds %arg0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i32, i32)> loc(#loc7)
    llvm.br ^bb1 loc(#loc8)
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %1 = llvm.load %0 {alias_scopes = [#alias_scope]} : !llvm.ptr -> i32 loc(#loc9)
    %2 = llvm.add %1, %arg1 overflow<nsw> : i32 loc(#loc10)
    llvm.store %2, %arg0 {alias_scopes = [#alias_scope1]} : i32, !llvm.ptr loc(#loc11)
    llvm.br ^bb1 {loop_annotation = #loop_annotation} loc(#loc12)
  } loc(#loc13)
} loc(#loc)
#loc = loc("llvm.mlir":0:0)
#loc1 = loc("llvm.mlir":17:1)
#loc2 = loc("sum.c":3:1)
#loc5 = loc("llvm.mlir":19:3)
#loc6 = loc("llvm.mlir":20:3)
#loc7 = loc("llvm.mlir":21:8)
#loc8 = loc("llvm.mlir":22:3)
#loc9 = loc("llvm.mlir":24:8)
#loc10 = loc("llvm.mlir":25:8)
#loc11 = loc("llvm.mlir":26:3)
#loc12 = loc("llvm.mlir":27:3)
#loc13 = loc(fused<#di_subprogram>[#loc2])

