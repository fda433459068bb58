//! The lowered casts of each float of at most 8 bits, run on all its values and around each midpoint.

use std::process::Command;

use stratir::{ApFloat, Context, FloatKind, Type};

#[test]
fn casts_of_small_floats_compute_what_their_folds_do() {
    let cx = Context::new();
    let folder = tempfile::tempdir().unwrap();
    for &kind in FloatKind::ALL {
        let ty = Type::float(&cx, kind);
        let Some(width) = ty.bit_width(&cx).filter(|&width| width <= 8) else { continue };
        let values: Vec<f64> = (0..1 << width).map(|bits| ApFloat::from_bits(kind, bits).to_f64()).collect();
        let midpoints = values.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).filter(|middle| middle.is_finite());
        let largest = ApFloat::largest(kind).to_f64();
        let beyond = (1..40).map(|step| largest * (1.0 + f64::from(step) / 32.0)).flat_map(|it| [it, -it]);
        let inputs: Vec<f64> = (midpoints.flat_map(|middle| [middle.next_down(), middle, middle.next_up()]))
            .chain(values.iter().copied().filter(|value| !value.is_nan()).chain(beyond))
            .chain([f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 1e-300, -1e-300, 0.0])
            .collect();
        let rounded = inputs.iter().map(|&input| ApFloat::from_f64(kind, input));
        let (codes, widened): (Vec<_>, Vec<_>) =
            rounded.map(|it| (it.bits() as i64, it.to_f64().to_bits() as i64)).unzip();
        let inputs: Vec<_> = inputs.iter().map(|input| input.to_bits() as i64).collect();
        let (count, name) = (inputs.len(), ty.to_text(&cx));
        let text = format!(
            "memref.global @cases : memref<3x{count}xi64> = dense<[{inputs:?}, {codes:?}, {widened:?}]>
            func.func @wrong_input() -> i64 {{
              %cases = memref.get_global @cases : memref<3x{count}xi64>
              %none = arith.constant -1 : i64
              %wrong = affine.for %i = 0 to {count} iter_args(%before = %none) -> i64 {{
                %bits = affine.load %cases[0, %i] : memref<3x{count}xi64>
                %code = affine.load %cases[1, %i] : memref<3x{count}xi64>
                %back = affine.load %cases[2, %i] : memref<3x{count}xi64>
                %input = arith.bitcast %bits : i64 to f64
                %small = arith.truncf %input : f64 to {name}
                %0 = arith.bitcast %small : {name} to i{width}
                %1 = arith.extui %0 : i{width} to i64
                %same_code = arith.cmpi eq, %1, %code : i64
                %2 = arith.trunci %code : i64 to i{width}
                %3 = arith.bitcast %2 : i{width} to {name}
                %wide = arith.extf %3 : {name} to f64
                %4 = arith.bitcast %wide : f64 to i64
                %same_bits = arith.cmpi eq, %4, %back : i64
                %5 = arith.bitcast %back : i64 to f64
                %6 = math.isnan %5 : f64
                %7 = math.isnan %wide : f64
                %same_value = arith.select %6, %7, %same_bits : i1
                %right = arith.andi %same_code, %same_value : i1
                %next = arith.select %right, %before, %bits : i64
                affine.yield %next : i64
              }}
              return %wrong : i64
            }}"
        );
        let path = folder.path().join("casts.mlir");
        std::fs::write(&path, text).unwrap();
        let mut run = Command::new(env!("CARGO_BIN_EXE_stratir-run"));
        let output = run.arg(&path).args(["-e", "wrong_input", "--entry-point-result=i64"]).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        let wrong: i64 = String::from_utf8_lossy(&output.stdout).trim().parse().unwrap();
        assert!(wrong == -1, "{name} is wrong for {:e}", f64::from_bits(wrong as u64));
    }
}
