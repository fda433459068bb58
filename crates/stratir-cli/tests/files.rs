//! What `stratir-opt` does with files, streams and the environment, which a `RUN` line cannot set up.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

const VALID: &str = "// A comment.\nmodule attributes {demo.note = \"café\"} {\n}\n";
const PRINTED: &str = "module attributes {demo.note = \"caf\\C3\\A9\"} {\n}\n\n";
const INVALID: &str = "%value = \"demo.a\"() : () -> i32\n\"demo.b\"(%valeu) : (i32) -> ()\n";

/// A folder that holds `in.mlir`, and is the tool's working directory.
struct Scene(TempDir);

impl Scene {
    fn new(input: impl AsRef<[u8]>) -> Self {
        let scene = Self(TempDir::new().unwrap());
        scene.write("in.mlir", input);
        scene
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stratir-opt"));
        command.current_dir(self.0.path()).arg("--allow-unregistered-dialect").args(arguments);
        command
    }

    /// The standard output of a run that must succeed.
    fn succeed(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The standard error of a run that must fail.
    fn fail(&self, arguments: &[&str]) -> String {
        complaint(self.command(arguments).output().unwrap())
    }
}

fn complaint(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

/// A text as various editors save it.
fn savings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn encodings_and_line_endings_read_like_a_clean_file() {
    for bytes in savings(VALID).into_iter().chain([[b"// d\xe9j\xe0\n", VALID.as_bytes()].concat()]) {
        assert_eq!(Scene::new(bytes).succeed(&["in.mlir"]), PRINTED);
    }
}

#[test]
fn encodings_and_line_endings_do_not_move_errors() {
    let expected =
        "in.mlir:4:10: error: use of undeclared SSA value name\n\"demo.b\"(%valeu) : (i32) -> ()\n         ^\n";
    for bytes in savings(&format!("\n// -----\n{INVALID}")) {
        assert_eq!(Scene::new(bytes).fail(&["in.mlir", "--split-input-file"]), expected);
    }
}

#[test]
fn a_marker_of_ones_own_keeps_columns() {
    let scene = Scene::new("module {} @@@@ foo");
    assert!(scene.fail(&["in.mlir", "--split-input-file=@@@@"]).starts_with("in.mlir:1:16: error: "));
}

#[test]
fn unreadable_input_and_unwritable_output_are_named() {
    let scene = Scene::new(VALID);
    assert!(scene.fail(&["absent.mlir"]).starts_with("cannot open input file 'absent.mlir': "));
    assert!(scene.fail(&["."]).starts_with("cannot open input file '.': "));
    assert!(scene.fail(&["in.mlir", "-o", "absent/out"]).starts_with("cannot open output file 'absent/out': "));
    assert!(scene.fail(&["in.mlir", "-o", "."]).starts_with("cannot open output file '.': "));
}

#[test]
fn an_error_leaves_the_output_as_it_was() {
    let scene = Scene::new(format!("{VALID}// -----\n{INVALID}"));
    scene.write("old", "kept");
    scene.fail(&["in.mlir", "--split-input-file", "-o", "old"]);
    scene.fail(&["in.mlir", "--split-input-file", "-o", "new"]);
    assert_eq!((scene.read("old").as_str(), scene.file_count()), ("kept", 2));
}

#[test]
fn the_output_may_be_the_input() {
    let scene = Scene::new(VALID);
    assert_eq!(scene.succeed(&["in.mlir", "-o", "in.mlir"]), "");
    assert_eq!((scene.read("in.mlir").as_str(), scene.file_count()), (PRINTED, 1));
}

#[test]
fn replacing_an_output_leaves_no_other_file() {
    let scene = Scene::new(VALID);
    scene.write("out.mlir", "an earlier result, which is longer than the new one ".repeat(4));
    scene.succeed(&["in.mlir", "-o", "out.mlir"]);
    assert_eq!((scene.read("out.mlir").as_str(), scene.file_count()), (PRINTED, 2));
}

#[test]
fn a_large_input_reads_like_a_small_one() {
    let text = format!("// {}\n{VALID}", "x".repeat(4 << 20));
    for saved in savings(&text) {
        let scene = Scene::new(saved);
        assert_eq!(scene.succeed(&["in.mlir"]), PRINTED);
        assert_eq!(scene.succeed(&["in.mlir", "--mlir-disable-threading"]), PRINTED);
    }
}

#[test]
fn a_line_of_another_file_is_shown() {
    let scene = Scene::new(r#""builtin.module"() : () -> () loc(callsite("model.py":2:2 at ".":1:1))"#);
    scene.write("model.py", "def f():\n\treturn g()\n");
    let said = scene.fail(&["in.mlir", "--mlir-print-op-on-diagnostic=false"]);
    assert!(said.ends_with("\n        return g()\n        ^\n.:1:1: note: called from\n"), "{said}");
}

#[test]
fn colour_and_suggestions_are_for_people() {
    let scene = Scene::new(INVALID);
    let (plain, rich) = (scene.fail(&["in.mlir"]), scene.fail(&["in.mlir", "--color"]));
    assert!(!plain.contains('\x1b') && !plain.contains("did you mean"), "{plain}");
    assert!(rich.contains("\x1b[1;31merror: ") && rich.contains("did you mean '%value'?"), "{rich}");
}

#[test]
fn the_help_fits_two_screens() {
    let help = Scene::new("").succeed(&["--help"]);
    assert!(help.lines().count() <= 100 && help.lines().all(|line| line.len() <= 100), "{help}");
}

#[cfg(unix)]
mod unix {
    use std::io::Read;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Stdio;

    use super::*;

    #[test]
    fn replacing_keeps_permissions_and_links() {
        let scene = Scene::new(VALID);
        let path = |name| scene.0.path().join(name);
        scene.write("real", "old");
        fs::set_permissions(path("real"), fs::Permissions::from_mode(0o741)).unwrap();
        for (link, target) in [("link", "real"), ("dangling", "fresh")] {
            symlink(target, path(link)).unwrap();
            scene.succeed(&["in.mlir", "-o", link]);
            assert!(path(link).is_symlink());
            assert_eq!(scene.read(target), PRINTED);
        }
        let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode("real"), mode("fresh")), (0o741, mode("in.mlir")));
    }

    #[test]
    fn a_named_pipe_is_written_and_not_replaced() {
        let scene = Scene::new(VALID);
        let pipe = scene.0.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let reader = std::thread::spawn({
            let pipe = pipe.clone();
            move || fs::read_to_string(pipe).unwrap()
        });
        scene.succeed(&["in.mlir", "-o", "pipe"]);
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), PRINTED);
    }

    #[test]
    fn a_file_behind_a_descriptor_is_written_in_place() {
        let scene = Scene::new(VALID);
        scene.write("log", "before\n");
        let log = fs::File::options().append(true).open(scene.0.path().join("log")).unwrap();
        assert!(scene.command(&["in.mlir", "-o", "/dev/fd/1"]).stdout(log).status().unwrap().success());
        assert_eq!(scene.read("log"), format!("before\n{PRINTED}"));
    }

    #[test]
    fn a_closed_pipe_ends_the_run_quietly() {
        let scene = Scene::new(format!("module attributes {{demo.text = \"{}\"}} {{}}", "x".repeat(1 << 21)));
        let mut child = scene.command(&["in.mlir"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 6]).unwrap();
        assert_eq!(complaint(child.wait_with_output().unwrap()), "");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_reported() {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let scene = Scene::new(VALID);
        let said = complaint(scene.command(&["in.mlir"]).stdout(full).output().unwrap());
        assert_eq!(said, "cannot write output file '-': No space left on device\n");
    }
}
