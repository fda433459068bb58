//! Passes never change what a program prints: random programs are run before and after each of them. Nor do they
//! break on any IR that verifies: mutated tests go through them.
//!
//! `STRATIR_SEEDS=FIRST..END` tries other programs than the usual ones.

mod programs;
mod survive;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

const PIPELINES: [&str; 12] = [
    "--canonicalize",
    "--cse",
    "--sccp",
    "--inline",
    "--loop-invariant-code-motion",
    "--mem2reg",
    "--arith-expand",
    "--expand-strided-metadata --canonicalize",
    "--lower-affine --canonicalize --loop-invariant-code-motion",
    "--lower-affine --convert-scf-to-cf --mem2reg --sccp --canonicalize --cse",
    "--inline --sccp --canonicalize --symbol-dce --duplicate-function-elimination",
    "--lower-to-llvm --inline --mem2reg --sccp --canonicalize --cse",
];

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("STRATIR_SEEDS") else { return 0..2 };
    let (first, end) = range.split_once("..").expect("STRATIR_SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

fn output_of(tool: &str, input: &Path, flags: &str) -> String {
    let output = Command::new(tool).arg(input).args(flags.split(' ')).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{tool} {} {flags} failed:\n{errors}", input.display());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn programs_print_the_same_after_each_pipeline() {
    let (opt, run) = (env!("CARGO_BIN_EXE_stratir-opt"), env!("CARGO_BIN_EXE_stratir-run"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("optimizer");
    fs::create_dir_all(&folder).unwrap();
    for seed in seeds() {
        let [before, after] = ["before", "after"].map(|stage| folder.join(format!("{seed}-{stage}.mlir")));
        fs::write(&before, programs::generate(seed)).unwrap();
        let expected = output_of(run, &before, "-O2");
        assert!(expected.lines().count() >= 10, "{} prints too little to tell", before.display());
        for pipeline in PIPELINES {
            fs::write(&after, output_of(opt, &before, pipeline)).unwrap();
            assert!(output_of(run, &after, "-O0") == expected, "{pipeline} changes what {} prints", before.display());
        }
        [before, after].into_iter().try_for_each(fs::remove_file).unwrap();
    }
}

fn sources_in(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources_in(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|extension| extension == "mlir").then_some(path)),
    }
}

#[test]
fn what_verifies_survives_the_passes() {
    /// Longer chunks would take most of the time.
    const MAX_BYTES: usize = 2000;
    const PASSES_IN_A_ROW: usize = 6;
    let mut sources = sources_in(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests"));
    sources.sort();
    let mut survivors = 0;
    for source in sources {
        for chunk in String::from_utf8_lossy(&fs::read(source).unwrap()).split("// -----") {
            let code = String::from_iter(chunk.split_inclusive('\n').filter(|line| !line.starts_with("//")));
            // Each function is tried alone too, since most files are one long chunk of them.
            let functions = code.split_inclusive("\n}\n").filter(|_| code.len() > MAX_BYTES);
            for text in functions.chain([code.as_str()]).filter(|text| text.len() <= MAX_BYTES) {
                // It depends on the text alone, so that a new test does not change what the others try.
                let own = text.bytes().fold(0u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
                survivors += seeds()
                    .step_by(2)
                    .take_while(|seed| survive::check(text.as_bytes(), own ^ seed, PASSES_IN_A_ROW))
                    .count();
            }
        }
    }
    assert!(survivors > 250, "only {survivors} inputs verify");
}
