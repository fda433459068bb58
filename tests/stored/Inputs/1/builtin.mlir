#distinct = distinct[0]<42 : i32>
#map = affine_map<(d0)[s0] -> (d0 + s0)>
#set = affine_set<(d0) : (d0 >= 0)>
module {
  "demo.types"() {floats = tuple<bf16, f16, tf32, f32, f64, f80, f128, f8E5M2, f4E2M1FN>, function = (i32, !demo.thing<"a">) -> (), integers = tuple<i0, i1, si7, ui64, i200, index, none, complex<f32>>, memrefs = tuple<memref<2x?xf32>, memref<4xi8, strided<[2], offset: ?>, 3>, memref<*xi1>, memref<*xi1, "near">>, shaped = tuple<tensor<2x?xf32>, tensor<3xi8, "packed">, tensor<*xi1>, vector<2x[4]xf16>, vector<f32>>} : () -> () loc(#loc1)
  "demo.scalars"() <{mode = "fast"}> {affine = [#map, #set], distinct = [distinct[1]<>, #distinct, distinct[1]<>], flag, floats = [1.500000e+00 : f16, -0.000000e+00 : f32, 2.500000e+00 : tf32, 0x7FF8000000000001 : f64, 1.000000e+00 : f80, 3.000000e+00 : f128, 5.000000e-01 : f8E4M3FN], integers = [true, -3 : i8, -300 : i16, -1, 5 : ui128, -2 : i128, 0 : i65, 7 : index], other = #demo.thing<1> : i8, strings = ["", "caf\C3\A9\00", "typed" : i32], symbols = [@a, @a::@b::@c]} : () -> () loc(#loc2)
  "demo.elements"() {arrays = [array<i1: true, false>, array<i64: -1, 2>, array<f32>], dense = [dense<[1, 2]> : tensor<2xi16>, dense<true> : vector<9xi1>, dense<[true, false, true]> : tensor<3xi1>, dense<(1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f32>>, dense<> : tensor<0xi8>], resources = [dense_resource<weights> : tensor<2xi16>, dense_resource<absent> : tensor<2xi16>], sparse = sparse<[[0, 1], [2, 2]], [1.000000e+00, 2.000000e+00]> : tensor<3x3xf32>, strings = [dense<["a", "b"]> : tensor<2x!demo.text>, dense<"a"> : tensor<5x!demo.text>]} : () -> () loc(#loc15)
  "demo.graph"() ({
    "demo.use"(%0, %0) : (i1, i1) -> () loc(#loc13)
    %0 = "demo.make"() : () -> i1 loc(#loc9)
    "demo.nest"(%0) ({
      "demo.use"(%0) : (i1) -> () loc(#loc11)
    }, {
    }) : (i1) -> () loc(#loc10)
  }) : () -> () loc(#loc6)
} loc(#loc)
#loc = loc("builtin.mlir":0:0)
#loc1 = loc(unknown)
#loc2 = loc("model.py":3:4 to 5:6)
#loc3 = loc("a.py":1:2)
#loc4 = loc("b.py":3:0 to :9)
#loc5 = loc("outer")
#loc6 = loc("builtin.mlir":22:1)
#loc7 = loc("a.py":1:1)
#loc8 = loc("a.py":2:2)
#loc9 = loc("a.py":7:1)
#loc10 = loc("builtin.mlir":25:3)
#loc11 = loc("builtin.mlir":25:25)
#loc12 = loc("inner"(#loc3))
#loc13 = loc(fused[#loc7, #loc8])
#loc14 = loc(callsite(#loc12 at #loc4))
#loc15 = loc(fused<"why">[#loc14, #loc5])

{-#
  dialect_resources: {
    builtin: {
      weights: "0x1000000001000200"
    }
  },
  external_resources: {
    tuner: {
      done: true,
      level: "high",
      table: "0x08000000AABB"
    }
  }
#-}

