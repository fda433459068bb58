// What the verifiers and parsers refuse.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{dimension mismatch (3 vs. [3])}}
  %0 = vector.broadcast %a : vector<3xi32> to vector<2x[3]xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{mask index #2 out of range}}
  %0 = vector.shuffle %a, %a [0, 6] : vector<3xi32>, vector<3xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %a[3] : i32 from vector<3xi32>
  return
}

// -----

func.func @f(%a: vector<3x2xi32>, %s: i32) {
  // expected-error @below {{expected position attribute rank to match the dest vector rank}}
  %0 = vector.insert %s, %a[1] : i32 into vector<3x2xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{expected sum(offsets, sizes) dimension 0 to be confined to [1, 4)}}
  %0 = vector.extract_strided_slice %a {offsets = [2], sizes = [2], strides = [1]} : vector<3xi32> to vector<2xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>, %b: vector<[4]xi32>) {
  // expected-error @below {{mismatching scalable flags (at source vector idx=0)}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<3xi32> into vector<[4]xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{has different number of elements at source (3) and result (4)}}
  %0 = vector.shape_cast %a : vector<3xi32> to vector<2x2xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{source/result bitwidth of the minor 1-D vectors must be equal}}
  %0 = vector.bitcast %a : vector<3xi32> to vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<3x3xi32>) {
  // expected-error @below {{duplicate position index: 1}}
  %0 = vector.transpose %a, [1, 1] : vector<3x3xi32> to vector<3x3xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>) {
  // expected-error @below {{unsupported reduction type ''i32'' for kind 'minimumf'}}
  %0 = vector.reduction <minimumf>, %a : vector<3xi32> into i32
  return
}

// -----

func.func @f(%a: vector<3x2xi32>, %b: vector<3xi32>) {
  // expected-error @below {{destination type 'vector<3xi32>' is incompatible with source type 'vector<3x2xi32>'}}
  %0 = vector.multi_reduction <add>, %a, %b [0] : vector<3x2xi32> to vector<3xi32>
  return
}

// -----

func.func @f(%a: vector<3x2xi32>, %b: vector<3xi32>) {
  // expected-error @below {{incompatible input/initial value shapes}}
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 0} : vector<3x2xi32>, vector<3xi32>
  return
}

// -----

func.func @f(%a: vector<3xi32>, %b: vector<2xi32>, %s: i32) {
  // expected-error @below {{invalid contracting dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %b, %s : vector<3xi32>, vector<2xi32> into i32
  return
}

// -----

func.func @f(%a: vector<[3]xi32>, %b: vector<2xi32>) {
  // expected-error @below {{expected either both or only #2 operand dim to be scalable}}
  %0 = vector.outerproduct %a, %b : vector<[3]xi32>, vector<2xi32>
  return
}

// -----

func.func @f(%b: memref<8xi32>, %i: index, %p: i32) {
  // expected-error @below {{expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %b[%i], %p : memref<8xi32>, vector<2x2xi32>
  return
}

// -----

func.func @f(%b: memref<8xi32>, %i: index, %a: vector<2xi32>) {
  // expected-error @below {{should not have broadcast dimensions}}
  vector.transfer_write %a, %b[%i] {permutation_map = affine_map<(d) -> (0)>} : vector<2xi32>, memref<8xi32>
  return
}

// -----

func.func @f(%b: memref<8xi32, strided<[2]>>, %i: index) {
  // expected-error @below {{most minor memref dim must have unit stride}}
  %0 = vector.load %b[%i] : memref<8xi32, strided<[2]>>, vector<2xi32>
  return
}

// -----

func.func @f(%b: memref<8xi32>, %i: index, %a: vector<2xi32>, %m: vector<3xi1>) {
  // expected-error @below {{expected valueToStore shape to match mask shape}}
  vector.maskedstore %b[%i], %m, %a : memref<8xi32>, vector<3xi1>, vector<2xi32>
  return
}

// -----

func.func @f(%b: memref<8xi32>) {
  // expected-error @below {{expects concatenated result and operand shapes to be equal: 'memref<vector<4xi32>>'}}
  %0 = vector.type_cast %b : memref<8xi32> to memref<vector<4xi32>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f(%a: vector<2xi32>, %m: vector<3xi1>) {
  // expected-error @below {{expects a 'vector<2xi1>' mask for the maskable operation}}
  %0 = vector.mask %m { vector.reduction <add>, %a : vector<2xi32> into i32 } : vector<3xi1> -> i32
  return
}

// -----

func.func @f(%a: vector<2xi32>, %m: vector<2xi1>) {
  // expected-error @below {{expects a MaskableOpInterface within the mask region}}
  %0 = vector.mask %m { arith.addi %a, %a : vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return
}
