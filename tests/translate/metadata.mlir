// Hints about aliases and loops.
// RUN: stratir-translate --mlir-to-llvmir %s | FileCheck %s --match-full-lines

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "f">
#first = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#second = #llvm.alias_scope<id = "second", domain = #domain>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "types">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#group = #llvm.access_group<id = distinct[2]<>>
#after = #llvm.loop_annotation<unroll = <disable = true>>
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 8 : i32, followupAll = #after>, mustProgress = true,
                              parallelAccesses = #group>
llvm.func @hints(%p: !llvm.ptr, %c: i1) attributes {function_entry_count = 12} {
  llvm.intr.experimental.noalias.scope.decl #first
  llvm.br ^loop
^loop:
  %0 = llvm.load %p invariant dereferenceable<bytes = 4, mayBeNull = true>
    {alias_scopes = [#first], noalias_scopes = [#second], tbaa = [#tag]} : !llvm.ptr -> !llvm.ptr
  llvm.store %0, %p {nontemporal, access_groups = [#group], llvm.mmra = #llvm.mmra_tag<"a":"b">} : !llvm.ptr, !llvm.ptr
  llvm.cond_br %c, ^loop, ^exit {loop_annotation = #loop}
^exit:
  llvm.return
}

// CHECK: define void @hints(ptr %0, i1 %1) !prof !1 {
// CHECK-NEXT: call void @llvm.experimental.noalias.scope.decl(metadata !2)
// CHECK-NEXT: br label %3
// CHECK: 3: ; preds = %3, %2
// CHECK-NEXT: %4 = load ptr, ptr %0, align 8, !tbaa !5, !invariant.load !8, !alias.scope !2, !noalias !9, !dereferenceable_or_null !11
// CHECK-NEXT: store ptr %4, ptr %0, align 8, !nontemporal !12, !llvm.access.group !13, !mmra !14
// CHECK-NEXT: br i1 %1, label %3, label %5, !llvm.loop !15
// CHECK: 5: ; preds = %3
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: ; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
// CHECK-NEXT: declare void @llvm.experimental.noalias.scope.decl(metadata) #0
// CHECK: attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !1 = !{!"function_entry_count", i64 12}
// CHECK-NEXT: !2 = !{!3}
// CHECK-NEXT: !3 = distinct !{!3, !4}
// CHECK-NEXT: !4 = distinct !{!4, !"f"}
// CHECK-NEXT: !5 = !{!6, !6, i64 0}
// CHECK-NEXT: !6 = !{!"int", !7, i64 0}
// CHECK-NEXT: !7 = !{!"types"}
// CHECK-NEXT: !8 = !{}
// CHECK-NEXT: !9 = !{!10}
// CHECK-NEXT: !10 = !{!"second", !4}
// CHECK-NEXT: !11 = !{i64 4}
// CHECK-NEXT: !12 = !{i32 1}
// CHECK-NEXT: !13 = distinct !{}
// CHECK-NEXT: !14 = !{!"a", !"b"}
// CHECK-NEXT: !15 = distinct !{!15, !16, !17, !18, !19, !22}
// CHECK-NEXT: !16 = !{!"llvm.loop.mustprogress"}
// CHECK-NEXT: !17 = !{!"llvm.loop.vectorize.enable", i1 true}
// CHECK-NEXT: !18 = !{!"llvm.loop.vectorize.width", i32 8}
// CHECK-NEXT: !19 = !{!"llvm.loop.vectorize.followup_all", !20}
// CHECK-NEXT: !20 = distinct !{!20, !21}
// CHECK-NEXT: !21 = !{!"llvm.loop.unroll.disable"}
// CHECK-NEXT: !22 = !{!"llvm.loop.parallel_accesses", !13}
