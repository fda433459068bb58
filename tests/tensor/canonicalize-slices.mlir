// RUN: stratir-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @constant_operands(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[2, 0] [1, 2] [1, 2] : tensor<9x7xf32> to tensor<2xf32>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @constant_operands(%a: tensor<9x7xf32>) -> tensor<?xf32> {
  %two = arith.constant 2 : index
  %0 = tensor.extract_slice %a[%two, 0] [1, %two] [1, %two] : tensor<9x7xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @constant_out_of_bounds(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%c9] [2] [1] : tensor<9xf32> to tensor<2xf32>
// CHECK-NEXT: return %extracted_slice : tensor<2xf32>
func.func @constant_out_of_bounds(%a: tensor<9xf32>) -> tensor<2xf32> {
  %nine = arith.constant 9 : index
  %0 = tensor.extract_slice %a[%nine] [2] [1] : tensor<9xf32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @cast_of_slice(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 3] [1, 1] : tensor<9x7xf32> to tensor<3xf32>
// CHECK-NEXT: return %extracted_slice : tensor<3xf32>
func.func @cast_of_slice(%a: tensor<9x7xf32>, %n: index) -> tensor<3xf32> {
  %0 = tensor.extract_slice %a[0, 0] [1, %n] [1, 1] : tensor<9x7xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @put_back(
// CHECK-NEXT: return %arg0 : tensor<9xf32>
func.func @put_back(%a: tensor<9xf32>, %i: index) -> tensor<9xf32> {
  %0 = tensor.extract_slice %a[%i] [2] [3] : tensor<9xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %0 into %a[%i] [2] [3] : tensor<2xf32> into tensor<9xf32>
  return %1 : tensor<9xf32>
}

// CHECK-LABEL: @overwritten(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg3] [2] [1] : tensor<2xf32> into tensor<9xf32>
// CHECK-NEXT: return %inserted_slice : tensor<9xf32>
func.func @overwritten(%a: tensor<9xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %i: index) -> tensor<9xf32> {
  %0 = tensor.insert_slice %b into %a[%i] [2] [1] : tensor<2xf32> into tensor<9xf32>
  %1 = tensor.insert_slice %c into %0[%i] [2] [1] : tensor<2xf32> into tensor<9xf32>
  return %1 : tensor<9xf32>
}

// CHECK-LABEL: @insert_of_casts(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[1] [2] [1] : tensor<2xf32> into tensor<9xf32>
// CHECK-NEXT: %cast = tensor.cast %inserted_slice : tensor<9xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @insert_of_casts(%a: tensor<9xf32>, %b: tensor<2xf32>, %n: index) -> tensor<?xf32> {
  %0 = tensor.cast %a : tensor<9xf32> to tensor<?xf32>
  %1 = tensor.cast %b : tensor<2xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %0[1] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %2 : tensor<?xf32>
}

// CHECK-LABEL: @parallel_insert(
// CHECK-NEXT: %0 = scf.forall (%arg2) in (3) shared_outs(%arg3 = %arg0) -> (tensor<9xf32>) {
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %cast into %arg3[%arg2] [2] [1] : tensor<2xf32> into tensor<9xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<9xf32>
func.func @parallel_insert(%a: tensor<9xf32>, %b: tensor<?xf32>) -> tensor<9xf32> {
  %two = arith.constant 2 : index
  %0 = scf.forall (%i) in (3) shared_outs(%out = %a) -> tensor<9xf32> { scf.forall.in_parallel { tensor.parallel_insert_slice %b into %out[%i] [%two] [1] : tensor<?xf32> into tensor<9xf32> } }
  return %0 : tensor<9xf32>
}

// CHECK-LABEL: @pad_by_nothing(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xf32> to tensor<5xf32>
// CHECK-NEXT: return %cast : tensor<5xf32>
func.func @pad_by_nothing(%a: tensor<?xf32>, %x: f32) -> tensor<5xf32> {
  %0 = tensor.pad %a low[0] high[0] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<5xf32>
  return %0 : tensor<5xf32>
}

// CHECK-LABEL: @pad_of_cast(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[2] high[1] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } {tag} : tensor<5xf32> to tensor<8xf32>
// CHECK-NEXT: %cast = tensor.cast %padded : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @pad_of_cast(%a: tensor<5xf32>, %x: f32) -> tensor<?xf32> {
  %two = arith.constant 2 : index
  %0 = tensor.cast %a : tensor<5xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[%two] high[1] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } {tag} : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @pad_twice(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%arg2]
// CHECK-NEXT: %padded = tensor.pad %arg0 low[3] high[%0] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT: return %padded : tensor<?xf32>
func.func @pad_twice(%a: tensor<?xf32>, %x: f32, %n: index) -> tensor<?xf32> {
  %0 = tensor.pad %a low[1] high[%n] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[2] high[3] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @pad_rows_then_columns(
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[5, 7] [%arg1, %arg2] [1, 1] : tensor<20x30xf32> to tensor<?x?xf32>
// CHECK-NEXT: %padded = tensor.pad %extracted_slice low[0, 0] high[%arg3, %arg4] {
// CHECK-NEXT: ^bb0(%arg5: index, %arg6: index):
// CHECK-NEXT: tensor.yield %cst : f32
// CHECK-NEXT: } : tensor<?x?xf32> to tensor<6x3xf32>
// CHECK-NEXT: return %padded : tensor<6x3xf32>
func.func @pad_rows_then_columns(%a: tensor<20x30xf32>, %r: index, %c: index, %pr: index, %pc: index) -> tensor<6x3xf32> {
  %x = arith.constant 1.0 : f32
  %0 = tensor.extract_slice %a[5, 0] [%r, 30] [1, 1] : tensor<20x30xf32> to tensor<?x30xf32>
  %1 = tensor.pad %0 low[0, 0] high[%pr, 0] {
  ^bb0(%p: index, %q: index):
    tensor.yield %x : f32
  } : tensor<?x30xf32> to tensor<6x30xf32>
  %2 = tensor.extract_slice %1[0, 7] [6, %c] [1, 1] : tensor<6x30xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %pc] {
  ^bb0(%p: index, %q: index):
    tensor.yield %x : f32
  } : tensor<6x?xf32> to tensor<6x3xf32>
  return %3 : tensor<6x3xf32>
}

// CHECK-LABEL: @size_of_a_shared_output
// CHECK: %[[SIZE:.*]] = tensor.dim %arg0, %c0
// CHECK-NEXT: return %{{.*}}, %[[SIZE]]
func.func @size_of_a_shared_output(%whole: tensor<?xf32>, %part: tensor<1xf32>, %n: index) -> (tensor<?xf32>, index) {
  %zero = arith.constant 0 : index
  %0 = scf.forall (%i) in (%n) shared_outs(%out = %whole) -> tensor<?xf32> {
    scf.forall.in_parallel { tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xf32> into tensor<?xf32> }
  }
  %size = tensor.dim %0, %zero : tensor<?xf32>
  return %0, %size : tensor<?xf32>, index
}

// MLIR casts the source to the constant size even here, where the size stays an operand, and the result is invalid.
// CHECK-LABEL: @constant_size_out_of_bounds
// CHECK-NOT: tensor.cast
// CHECK: tensor.insert_slice %arg1 into %arg0[7] [%c4] [1]
func.func @constant_size_out_of_bounds(%whole: tensor<8xf32>, %part: tensor<?xf32>) -> tensor<8xf32> {
  %four = arith.constant 4 : index
  %0 = tensor.insert_slice %part into %whole[7] [%four] [1] : tensor<?xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}
