// RUN: stratir-opt %s --canonicalize=region-simplify=aggressive | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --mem2reg | stratir-opt | FileCheck %s --check-prefix=SLOTS

// Rewrites that would leave an affine op with an operand or a map that it cannot have.

func.func private @next() -> index

// CHECK-LABEL: @divisor_becomes_a_counter
// CHECK: affine.for %[[I:.*]] = 0 to 9
// CHECK-NEXT: arith.remsi %arg1, %[[I]]
func.func @divisor_becomes_a_counter(%m: memref<index>, %n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 9 {
    %same = arith.addi %i, %c0 : index
    %rest = affine.apply affine_map<(x)[w] -> (x mod w)>(%n)[%same]
    memref.store %rest, %m[] : memref<index>
  }
  return
}

// CHECK-LABEL: @counter_divides_in_a_minimum
// CHECK: affine.min #{{.*}}()[%{{.*}}, %{{.*}}]
func.func @counter_divides_in_a_minimum(%m: memref<index>, %n: index) {
  affine.for %i = 1 to 9 {
    %least = affine.min affine_map<(x)[w] -> (x mod w, 3)>(%n)[%i]
    memref.store %least, %m[] : memref<index>
  }
  return
}

// CHECK-LABEL: @result_is_a_symbol
// CHECK: %[[R:.*]] = scf.if
// CHECK: scf.if
// CHECK-NEXT: affine.store %{{.*}}[symbol(%[[R]])]
func.func @result_is_a_symbol(%m: memref<?xindex>, %n: index, %c: i1) {
  %at = scf.if %c -> index {
    %new = func.call @next() : () -> index
    scf.yield %new : index
  } else {
    scf.yield %n : index
  }
  scf.if %c {
    affine.store %n, %m[symbol(%at)] : memref<?xindex>
  }
  return
}

// CHECK-LABEL: @twin_blocks_index_by_counters
// CHECK: affine.store
// CHECK: affine.store
func.func @twin_blocks_index_by_counters(%m: memref<?xindex>, %n: index, %c: i1) {
  affine.parallel (%i, %j) = (0, 0) to (9, 9) {
    scf.execute_region {
      cf.cond_br %c, ^row, ^column
    ^row:
      affine.store %n, %m[%i] : memref<?xindex>
      scf.yield
    ^column:
      affine.store %n, %m[%j] : memref<?xindex>
      scf.yield
    }
  }
  return
}

// SLOTS-LABEL: @counter_goes_through_memory
// SLOTS: %[[LOADED:.*]] = memref.load
// SLOTS-NEXT: affine.apply #{{.*}}()[%[[LOADED]]]
func.func @counter_goes_through_memory(%m: memref<index>) {
  affine.for %i = 0 to 9 {
    %slot = memref.alloca() : memref<index>
    memref.store %i, %slot[] : memref<index>
    %loaded = memref.load %slot[] : memref<index>
    %after = affine.apply affine_map<()[x] -> (x + 1)>()[%loaded]
    memref.store %after, %m[] : memref<index>
  }
  return
}
