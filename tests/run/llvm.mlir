// Globals, calls, aggregates, the stack and atomics of the llvm dialect.
// RUN: stratir-run %s | FileCheck %s --match-full-lines
// RUN: stratir-run %s -O0 | FileCheck %s --match-full-lines

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @puts(!llvm.ptr) -> i32
llvm.func @printI64(i64)
llvm.func @printNewline()
llvm.func extern_weak @nowhere()

llvm.mlir.global private constant @format("%d %s %.1f %g %g %g %g %g %g %g %g %g %ld %d %d %d %d\0A\00")
llvm.mlir.global private constant @word("word\00")
llvm.mlir.global internal @counter(1 : i32) {alignment = 256 : i64} : i32
llvm.mlir.global internal @zeros() : !llvm.array<100000000 x i8>
llvm.mlir.global internal constant @odd(dense<[[1, -2], [3, -4]]> : tensor<2x2xi13>) : !llvm.array<2 x array<2 x i13>>
llvm.mlir.global internal constant @few(sparse<[[2]], [7]> : tensor<4xi64>) : !llvm.array<4 x i64>
llvm.mlir.global internal constant @table() : !llvm.struct<(i8, array<100000 x ptr>)> {
  %empty = llvm.mlir.zero : !llvm.struct<(i8, array<100000 x ptr>)>
  %function = llvm.mlir.addressof @show : !llvm.ptr
  %table = llvm.insertvalue %function, %empty[1, 99999] : !llvm.struct<(i8, array<100000 x ptr>)>
  llvm.return %table : !llvm.struct<(i8, array<100000 x ptr>)>
}
llvm.mlir.alias private @tail : i8 {
  %word = llvm.mlir.addressof @word : !llvm.ptr
  %tail = llvm.getelementptr %word[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %tail : !llvm.ptr
}
llvm.mlir.global_ctors ctors = [@late, @early], priorities = [2 : i32, 1 : i32], data = [#llvm.zero, #llvm.zero]

llvm.func @show(%n: i64) {
  llvm.call @printI64(%n) : (i64) -> ()
  llvm.call @printNewline() : () -> ()
  llvm.return
}

llvm.func @show32(%n: i32) {
  %wide = llvm.sext %n : i32 to i64
  llvm.call @show(%wide) : (i64) -> ()
  llvm.return
}

// CHECK: 1
// CHECK-NEXT: 11
llvm.func @early() {
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %ten = llvm.mlir.constant(10 : i32) : i32
  %old = llvm.atomicrmw add %counter, %ten monotonic : !llvm.ptr, i32
  llvm.call @show32(%old) : (i32) -> ()
  llvm.return
}

llvm.func @late() {
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %now = llvm.load %counter atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.call @show32(%now) : (i32) -> ()
  llvm.return
}

// Variadic calls, with arguments on the stack too, stay in order with the built-in functions.
// CHECK-NEXT: 3 word 0.5 0.5 0.5 0.5 0.5 0.5 0.5 0.5 0.5 2 -9 3 3 3 3
// CHECK-NEXT: -9
// CHECK-NEXT: ord
llvm.func @variadic() {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %word = llvm.mlir.addressof @word : !llvm.ptr
  %i = llvm.mlir.constant(3 : i32) : i32
  %l = llvm.mlir.constant(-9 : i64) : i64
  %x = llvm.mlir.constant(0.5 : f64) : f64
  %y = llvm.mlir.constant(2.0 : f64) : f64
  llvm.call @printf(%format, %i, %word, %x, %x, %x, %x, %x, %x, %x, %x, %x, %y, %l, %i, %i, %i, %i)
      vararg(!llvm.func<i32 (ptr, ...)>)
      : (!llvm.ptr, i32, !llvm.ptr, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, i64, i32, i32, i32, i32) -> i32
  llvm.call @show(%l) : (i64) -> ()
  %tail = llvm.mlir.addressof @tail : !llvm.ptr
  llvm.call @puts(%tail) : (!llvm.ptr) -> i32
  llvm.return
}

// CHECK-NEXT: -4
// CHECK-NEXT: 7
// CHECK-NEXT: 0
// CHECK-NEXT: 0
llvm.func @globals() {
  %odd = llvm.mlir.addressof @odd : !llvm.ptr
  %rows = llvm.load %odd : !llvm.ptr -> !llvm.array<2 x array<2 x i13>>
  %last = llvm.extractvalue %rows[1, 1] : !llvm.array<2 x array<2 x i13>>
  %wide = llvm.sext %last : i13 to i64
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %entry = llvm.getelementptr %table[0, 1, 99999] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, array<100000 x ptr>)>
  %show = llvm.load %entry : !llvm.ptr -> !llvm.ptr
  llvm.call %show(%wide) : !llvm.ptr, (i64) -> ()
  %few = llvm.mlir.addressof @few : !llvm.ptr
  %third = llvm.getelementptr %few[2] : (!llvm.ptr) -> !llvm.ptr, i64
  %seven = llvm.load volatile %third : !llvm.ptr -> i64
  llvm.call @show(%seven) : (i64) -> ()
  %weak = llvm.mlir.addressof @nowhere : !llvm.ptr
  %null = llvm.ptrtoint %weak : !llvm.ptr to i64
  llvm.call @show(%null) : (i64) -> ()
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %low = llvm.ptrtoint %counter : !llvm.ptr to i8
  %misalignment = llvm.zext %low : i8 to i64
  llvm.call @show(%misalignment) : (i64) -> ()
  llvm.return
}

!record = !llvm.struct<(i8, f16, i128, vector<3xi4>, f64)>

llvm.func @with_half(%record: !record, %half: f16) -> !record {
  %changed = llvm.insertvalue %half, %record[1] : !record
  llvm.return %changed : !record
}

llvm.func @clobber(%place: !llvm.ptr {llvm.byval = !record}) {
  %zero = llvm.mlir.zero : !record
  llvm.store %zero, %place : !record, !llvm.ptr
  llvm.return
}

// A struct has C's layout, and goes through calls and memory whole.
// CHECK-NEXT: 48
// CHECK-NEXT: 2049
// CHECK-NEXT: 15872
llvm.func @aggregates() {
  %null = llvm.mlir.zero : !llvm.ptr
  %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !record
  %size = llvm.ptrtoint %end : !llvm.ptr to i64
  llvm.call @show(%size) : (i64) -> ()
  %empty = llvm.mlir.zero : !record
  %nibbles = llvm.mlir.constant(dense<[1, 0, -8]> : vector<3xi4>) : vector<3xi4>
  %record = llvm.insertvalue %nibbles, %empty[3] : !record
  %half = llvm.mlir.constant(1.5 : f16) : f16
  %changed = llvm.call @with_half(%record, %half) : (!record, f16) -> !record
  %one = llvm.mlir.constant(1 : i32) : i32
  %place = llvm.alloca %one x !record : (i32) -> !llvm.ptr
  llvm.store %changed, %place : !record, !llvm.ptr
  llvm.call @clobber(%place) : (!llvm.ptr {llvm.byval = !record}) -> ()
  %field = llvm.getelementptr %place[0, 3] : (!llvm.ptr) -> !llvm.ptr, !record
  %packed = llvm.load %field : !llvm.ptr -> i12
  %bits = llvm.zext %packed : i12 to i64
  llvm.call @show(%bits) : (i64) -> ()
  %second = llvm.getelementptr %place[2] : (!llvm.ptr) -> !llvm.ptr, i8
  %raw = llvm.load %second : !llvm.ptr -> i16
  %half_bits = llvm.zext %raw : i16 to i64
  llvm.call @show(%half_bits) : (i64) -> ()
  llvm.return
}

// Without `stackrestore` this would take 100 GB.
// CHECK-NEXT: 100000
llvm.func @stack(%size: i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %count = llvm.alloca %size x i8 {alignment = 64 : i64} : (i64) -> !llvm.ptr
  llvm.store %zero, %count : i64, !llvm.ptr
  llvm.br ^loop
^loop:
  %mark = llvm.intr.stacksave : !llvm.ptr
  %copy = llvm.alloca %size x i8 {alignment = 8 : i64} : (i64) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%copy, %count) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %old = llvm.load %copy : !llvm.ptr -> i64
  %new = llvm.add %old, %one : i64
  llvm.store %new, %count : i64, !llvm.ptr
  llvm.intr.stackrestore %mark : !llvm.ptr
  llvm.switch %new : i64, ^loop [100000: ^done(%new : i64), -1: ^done(%zero : i64)]
^done(%result: i64):
  llvm.call @show(%result) : (i64) -> ()
  llvm.return
}

// CHECK-NEXT: 11
// CHECK-NEXT: 0
// CHECK-NEXT: 1075838976
llvm.func @atomics() {
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %eleven = llvm.mlir.constant(11 : i32) : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  %first = llvm.cmpxchg %counter, %eleven, %zero acq_rel monotonic : !llvm.ptr, i32
  %old = llvm.extractvalue %first[0] : !llvm.struct<(i32, i1)>
  llvm.call @show32(%old) : (i32) -> ()
  %second = llvm.cmpxchg %counter, %eleven, %eleven acq_rel monotonic : !llvm.ptr, i32
  %has_written = llvm.extractvalue %second[1] : !llvm.struct<(i32, i1)>
  %flag = llvm.zext %has_written : i1 to i64
  llvm.call @show(%flag) : (i64) -> ()
  %step = llvm.mlir.constant(2.5 : f32) : f32
  %unused = llvm.atomicrmw fadd %counter, %step seq_cst : !llvm.ptr, f32
  %bits = llvm.load %counter : !llvm.ptr -> i32
  llvm.call @show32(%bits) : (i32) -> ()
  llvm.return
}

llvm.func @main() {
  %megabyte = llvm.mlir.constant(1000000 : i64) : i64
  llvm.call @variadic() : () -> ()
  llvm.call @globals() : () -> ()
  llvm.call @aggregates() : () -> ()
  llvm.call @stack(%megabyte) : (i64) -> ()
  llvm.call @atomics() : () -> ()
  llvm.return
}
