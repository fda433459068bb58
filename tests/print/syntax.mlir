// What is quoted, what is escaped, and where a type may be left out.
// RUN: stratir-opt %s --allow-unregistered-dialect \
// RUN:   | FileCheck %s --match-full-lines

"t.numbers"() {a = [1, 1 : i32, 255 : i8, 255 : ui8, 1 : i1, 1 : si2, 2.5, 0x7FF0000000000000 : f64], b = 1} : () -> ()
"t.text"() {"a b" = "\"\\\n\C3\A9", b = @"x y"::@z, c = "s" : i8, d, e = [unit]} : () -> ()
"t.opaque"() {a = #t<name<1>>, b = #t<"raw"> : i8, c = !t<a.b>, d = !t<a b>} : () -> ()
"t.shaped"() : () -> (vector<2x[4]xi1>, vector<f32>, tensor<?x0xi8, 1>, tensor<*xindex>)
"t.memrefs"() : () -> (memref<2xi8, strided<[?], offset: 0>, 3>, memref<*xi8, 3 : i32>)

// CHECK: module {
// CHECK-NEXT:   "t.numbers"() {a = [1, 1 : i32, -1 : i8, 255 : ui8, true, 1 : si2, 2.500000e+00, 0x7FF0000000000000 : f64], b = 1 : i64} : () -> ()
// CHECK-NEXT:   "t.text"() {"a b" = "\22\\\0A\C3\A9", b = @"x y"::@z, c = "s" : i8, d, e = [unit]} : () -> ()
// CHECK-NEXT:   "t.opaque"() {a = #t.name<1>, b = #t<"raw"> : i8, c = !t.a.b, d = !t<a b>} : () -> ()
// CHECK-NEXT:   %0:4 = "t.shaped"() : () -> (vector<2x[4]xi1>, vector<f32>, tensor<?x0xi8, 1 : i64>, tensor<*xindex>)
// CHECK-NEXT:   %1:2 = "t.memrefs"() : () -> (memref<2xi8, strided<[?]>, 3>, memref<*xi8, 3 : i32>)
// CHECK-NEXT: }
