//! All of `stratir-opt`, with span and its pass.

use stratir::opt::{Registry, run};

fn main() -> std::process::ExitCode {
    let standard = Registry::new().with_dialects(stratir::dialects::all()).with_passes(stratir::register_passes);
    run(&standard.with_dialect(&span::dialect::DIALECT).with_pass(span::lower::lower_span), std::env::args_os())
}
