//! The script of `--completions=bash`, as bash runs it.
#![cfg(unix)]

use std::io::ErrorKind;
use std::process::Command;

const OPT: &str = env!("CARGO_BIN_EXE_stratir-opt");
const RUN: &str = env!("CARGO_BIN_EXE_stratir-run");
const TRANSLATE: &str = env!("CARGO_BIN_EXE_stratir-translate");

/// Completes the last of its arguments as bash would, and prints the candidates and the options that were set.
const COMPLETE: &str = r#"
    set -eu
    eval "$("$1" --completions=bash)"
    compopt() { echo "[$*]"; }
    function=$(complete -p "${1##*/}" | sed 's/.* -F \([^ ]*\) .*/\1/')
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    "$function"
    echo ${COMPREPLY[@]+"${COMPREPLY[@]}"}
"#;

#[test]
fn bash_completes_flags_passes_and_values() {
    let cases: &[(&str, &[&str], &str)] = &[
        (OPT, &["--canonicali"], "[+o default] --canonicalize"),
        (OPT, &["in.mlir", "-canonicali"], "[+o default] -canonicalize"),
        (OPT, &["--irdl-f"], "[-o nospace] --irdl-file="),
        (OPT, &["--canonicalize", "=", "max-it"], "[-o nospace] max-iterations="),
        (OPT, &["--completions", "="], "[+o default] bash fish zsh"),
        (OPT, &["--completions=z"], "[+o default] zsh"),
        (OPT, &["-mlir-print-ir-after", "symbol-d"], "[+o default] symbol-dce"),
        (OPT, &["--mlir-print-ir-tree-dir", ""], "[+o default] [-o dirnames]"),
        (OPT, &["-o", ""], "[+o default] [-o default]"),
        (OPT, &["--canonicalize", "in"], "[+o default] [-o default]"),
        (OPT, &["--emit-bytecode-version", "="], "[+o default]"),
        (RUN, &["--entry-point-result", "=", "f"], "[+o default] f32 f64"),
        (RUN, &["--canonicali"], "[+o default]"),
        (TRANSLATE, &["--mlir-t"], "[+o default] --mlir-to-llvmir"),
    ];
    for (tool, words, expected) in cases {
        let output = match Command::new("bash").args(["-c", COMPLETE, "bash", tool]).args(*words).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => return eprintln!("skipped: there is no bash"),
            output => output.unwrap(),
        };
        assert!(output.status.success(), "{words:?}: {}", String::from_utf8_lossy(&output.stderr));
        assert_eq!(String::from_utf8_lossy(&output.stdout).replace('\n', " ").trim_end(), *expected, "{words:?}");
    }
}
