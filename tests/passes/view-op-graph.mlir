// Ops become records, ops with regions become clusters, and no text from the input can break out of a label.
// RUN: stratir-opt %s --allow-unregistered-dialect --view-op-graph=print-control-flow-edges -o %t 2>&1 | FileCheck %s

// CHECK: digraph G {
// CHECK: v5 [fillcolor = "0.000000 0.3 0.95", label = "{test.\"\|\}\l\llong: [1, 2, 3, 4, 5, 6, 7...\ltext: \"\<a\>&amp;\\\\l\"\l|{<res_0> %0 vector\<2xi8\>}}"
// CHECK: subgraph cluster_6 {
// CHECK: label = "test.region : (i1)\l";
// CHECK: v10 [label = "<res_arg0> %arg0 i32", shape = Mrecord];
// CHECK: v5 -> v7[lhead = cluster_6, style = dashed];
// CHECK-NEXT: v10:res_arg0:s -> v11:arg_arg0:n[style = solid];
// CHECK-NEXT: v5:res_0:s -> v7[lhead = cluster_6, style = solid];
%0 = "test.\22|}"() {text = "<a>&\\l", long = [1, 2, 3, 4, 5, 6, 7, 8]} : () -> vector<2xi8>
%1 = "test.region"(%0) ({
^bb0(%a: i32):
  "test.use"(%a) : (i32) -> ()
}) : (vector<2xi8>) -> i1
