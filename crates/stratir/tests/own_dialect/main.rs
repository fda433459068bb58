//! A dialect needs nothing but the `stratir` crate.

#![allow(missing_docs)]

#[cfg(feature = "all-dialects")]
mod irdl;
mod runtime;

use stratir::define::*;
use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Context, Ir, verify};

trait Named {
    fn nickname(&self) -> &'static str;
}

impl Interface for dyn Named {}

stratir::attr_constraint! {
    pub Small: I64Attr = "small integer" where |_, value| value < 10;
}

stratir::dialect! {
    dialect own

    op count => CountOp {
        attributes { to: Small }
        traits { dyn Named }
        format: "`to` $to attr-dict"
    }
}

impl Named for CountOp {
    fn nickname(&self) -> &'static str {
        "counter"
    }
}

#[test]
fn it_parses_verifies_and_prints() {
    let cx = &Context::new();
    cx.register_dialect(&DIALECT).unwrap();
    let options = ParseOptions::new().implicit_module(false).verify(false);
    let parse = |text: &str| parse_source(&mut Ir::new(cx), &Source::new("test", text), &options);
    let op = parse("own.count to 3").unwrap();
    assert_eq!(op.to_text(cx).trim_end(), "own.count to 3");
    assert_eq!(op.interface::<dyn Named>(cx).unwrap().nickname(), "counter");
    verify(cx, op).unwrap();
    assert!(verify(cx, parse("own.count to 30").unwrap()).unwrap_err().message().ends_with("small integer"));
}
