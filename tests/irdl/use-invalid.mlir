// RUN: stratir-opt %s --irdl-file=%S/Inputs/audio.mlir --split-input-file --verify-diagnostics

// expected-error @below {{expected 2 type arguments, but had 1}}
func.func private @f(!audio.signal<f32>)

// -----

// expected-error @below {{expected 0 type arguments, but had 1}}
func.func private @f(!audio.clock<1>)

// -----

// expected-error @below {{'f64' does not satisfy the constraint}}
func.func private @f(!audio.signal<f64, 1>)

// -----

// expected-error @below {{expected base attribute 'builtin.integer' but got 'builtin.type'}}
func.func private @f(!audio.signal<f32, i8>)

// -----

// expected-error @below {{expected dynamic type}}
func.func private @f(!audio.noise)

// -----

// expected-error @below {{expected dynamic attribute}}
func.func private @f(tensor<1xf32, #audio.noise>)

// -----

func.func @f() {
  // expected-error @below {{op expects at least 1 operands, but got 0}}
  "audio.mix"() : () -> !audio.signal<f32, 1>
  return
}

// -----

func.func @f(%s: !audio.signal<f32, 1>) {
  // expected-error @below {{op expects exactly 1 results, but got 0}}
  "audio.mix"(%s) : (!audio.signal<f32, 1>) -> ()
  return
}

// -----

func.func @f(%s: i1) {
  // expected-error @below {{op expects at most 2 operands, but got 3}}
  "audio.sample"(%s, %s, %s) : (i1, i1, i1) -> f32
  return
}

// -----

func.func @f(%s: !audio.signal<f32, 1>) {
  // expected-error @below {{expected '!audio.signal<f32, 1 : i64>' but got '!audio.signal<i16, 1 : i64>'}}
  "audio.mix"(%s) : (!audio.signal<f32, 1>) -> !audio.signal<i16, 1>
  return
}

// -----

func.func @f(%s: !audio.signal<f32, 1>) {
  // expected-error @below {{expected 'f32' but got 'i16'}}
  "audio.sample"(%s) : (!audio.signal<f32, 1>) -> i16
  return
}

// -----

func.func @f(%s: i1) {
  // expected-error @below {{expected base type 'audio.signal' but got 'i1'}}
  "audio.sample"(%s) : (i1) -> f32
  return
}

// -----

func.func @f(%s: f16) {
  // expected-error @below {{expected base type 'audio.signal' but got 'builtin.f16'}}
  "audio.mix"(%s) : (f16) -> f16
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'operandSegmentSizes' attribute is expected but not provided}}
  "audio.route"(%i, %i)  : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'operandSegmentSizes' attribute is expected to be a dense i32 array}}
  "audio.route"(%i, %i) {operandSegmentSizes = [1, 0, 1]} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'operandSegmentSizes' attribute for specifying operand segments must have 3 elements, but got 2}}
  "audio.route"(%i, %i) {operandSegmentSizes = array<i32: 1, 1>} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'operandSegmentSizes' attribute for specifying operand segments must have non-negative values}}
  "audio.route"(%i, %i) {operandSegmentSizes = array<i32: 1, -1, 2>} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{element 0 in 'operandSegmentSizes' attribute must be equal to 1}}
  "audio.route"(%i, %i) {operandSegmentSizes = array<i32: 0, 0, 2>} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{element 1 in 'operandSegmentSizes' attribute must be equal to 0 or 1}}
  "audio.route"(%i, %i) {operandSegmentSizes = array<i32: 1, 2, 0>} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{sum of elements in 'operandSegmentSizes' attribute must be equal to the number of operands}}
  "audio.route"(%i, %i) {operandSegmentSizes = array<i32: 1, 0, 2>} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expected base type 'builtin.integer' but got 'builtin.index'}}
  "audio.route"(%i, %i) {operandSegmentSizes = array<i32: 1, 1, 0>} : (index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{extensible Dialects don't support properties}}
  "audio.route"(%i, %i) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (index, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'audio.name' op attribute "label" is expected but not provided}}
  "audio.name"() {bus = #audio.label<"main">, of = !audio.signal<f32, 1>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected '"main"' but got '"side"'}}
  "audio.name"() {bus = #audio.label<"side">, label = #audio.label<"main">, of = !audio.signal<f32, 1>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected base attribute 'audio.label' but got 'unit'}}
  "audio.name"() {bus = unit, label = #audio.label<"main">, of = !audio.signal<f32, 1>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected base attribute 'audio.label' but got 'builtin.array'}}
  "audio.name"() {bus = #audio.label<"main">, label = [], of = !audio.signal<f32, 1>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected type, got attribute '1 : i64}}
  "audio.name"() {bus = #audio.label<"main">, label = #audio.label<"main">, of = 1} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{op expects exactly 1 operands, but got 0}}
  // expected-error @below {{'audio.each' op unexpected number of regions: expected 2 but got 0}}
  "audio.each"() : () -> ()
  return
}

// -----

func.func @f(%x: i1) {
  // expected-error @below {{expected region 0 to have 1 block(s) but got 0}}
  "audio.each"(%x) ({}, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%x: i1) {
  // expected-error @below {{expected region 0 to have 1 arguments but got 0}}
  "audio.each"(%x) ({ llvm.unreachable }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%x: i1) {
  // expected-note @below {{see the operation}}
  "audio.each"(%x) ({
  // expected-error @below {{expected 'i1' but got 'i2'}}
  ^bb0(%y: i2):
    llvm.unreachable
  }, {}) : (i1) -> ()
  return
}
