// With only-expected, an error that nobody announced does not fail the run.
// RUN: stratir-opt %s --allow-unregistered-dialect --verify-diagnostics=only-expected
// RUN: not stratir-opt %s --allow-unregistered-dialect --verify-diagnostics=all

"demo.use"(%a) : (i32) -> ()
