// Aliases are sorted by depth, then types first, then by name, and are numbered in the order of the walk: regions,
// types, attributes. The properties of an unregistered op get none of their own. Local scope has none at all.
// RUN: stratir-opt %s --allow-unregistered-dialect \
// RUN:   | FileCheck %s --match-full-lines
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-local-scope \
// RUN:   | FileCheck %s --match-full-lines --check-prefix=LOCAL

!long = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i8>
%0 = "t.outer"() <{own = affine_map<(d0) -> (1)>, shared = affine_map<(d0) -> (2)>}> ({
  "t.inner"() {map = affine_map<(d0) -> (2)>, set = affine_set<(d0) : (d0 >= 0)>} : () -> ()
}) {map = affine_map<(d0) -> (3)>} : () -> memref<4xf32, affine_map<(d0) -> (4)>>
"t.distinct"() {a = distinct[7]<>, b = distinct[8]<[affine_map<() -> (5)>]>, c = distinct[9]<1>} : () -> ()
"t.tuple"() {where = loc("name"("a.py":1:2))} : () -> !long

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i8>
// CHECK-NEXT: #distinct = distinct[0]<1 : i64>
// CHECK-NEXT: #loc = loc("a.py":1:2)
// CHECK-NEXT: #map = affine_map<(d0) -> (2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (4)>
// CHECK-NEXT: #map2 = affine_map<(d0) -> (3)>
// CHECK-NEXT: #map3 = affine_map<() -> (5)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #loc1 = loc("name"(#loc))
// CHECK-NEXT: #distinct1 = distinct[1]<[#map3]>
// CHECK-NEXT: module {
// CHECK-NEXT:   %0 = "t.outer"() <{own = affine_map<(d0) -> (1)>, shared = #map}> ({
// CHECK-NEXT:     "t.inner"() {map = #map, set = #set} : () -> ()
// CHECK-NEXT:   }) {map = #map2} : () -> memref<4xf32, #map1>
// CHECK-NEXT:   "t.distinct"() {a = distinct[2]<>, b = #distinct1, c = #distinct} : () -> ()
// CHECK-NEXT:   %1 = "t.tuple"() {where = #loc1} : () -> !tuple
// CHECK-NEXT: }

// LOCAL: module {
// LOCAL-NEXT:   %0 = "t.outer"() <{own = affine_map<(d0) -> (1)>, shared = affine_map<(d0) -> (2)>}> ({
// LOCAL-NEXT:     "t.inner"() {map = affine_map<(d0) -> (2)>, set = affine_set<(d0) : (d0 >= 0)>} : () -> ()
// LOCAL-NEXT:   }) {map = affine_map<(d0) -> (3)>} : () -> memref<4xf32, affine_map<(d0) -> (4)>>
// LOCAL-NEXT:   "t.distinct"() {a = distinct[0]<>, b = distinct[1]<[affine_map<() -> (5)>]>, c = distinct[2]<1 : i64>} : () -> ()
// LOCAL-NEXT:   %1 = "t.tuple"() {where = loc("name"("a.py":1:2))} : () -> tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i8>
// LOCAL-NEXT: }
