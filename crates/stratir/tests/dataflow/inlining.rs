//! Inlining single calls.

use stratir::inlining::{CalleeBody, can_inline_call, inline_call};
use stratir::{Ir, verify};

use crate::{ops_named, parse};

#[test]
fn a_refused_call_is_an_error_that_changes_nothing() {
    let (cx, module) = parse(
        "func.func private @kept() attributes {no_inline} { return }
         func.func @main() { call @kept() : () -> () return }",
    );
    let (call, callee) = (ops_named(&cx, module, "func.call")[0], ops_named(&cx, module, "func.func")[0]);
    let before = module.to_text(&cx);
    assert!(!can_inline_call(&cx, call, callee));
    assert!(inline_call(&mut Ir::new(&cx), call, callee, CalleeBody::Clone).is_err());
    assert_eq!(module.to_text(&cx), before);
}

/// Front to back the head of the long block moves, and back to front its tail.
#[test]
fn the_order_of_inlining_in_a_long_block_does_not_matter() {
    let calls: String = (0..80).map(|i| format!("%v{} = call @pick(%c, %v{i}) : (i1, i32) -> i32\n", i + 1)).collect();
    let text = format!(
        "func.func private @pick(%c: i1, %x: i32) -> i32 {{
           cf.cond_br %c, ^same, ^square
         ^same: return %x : i32
         ^square: %y = arith.muli %x, %x : i32 return %y : i32
         }}
         func.func @main(%c: i1, %x: i32) -> i32 {{
           cf.br ^loop(%x : i32)
         ^loop(%v0: i32): {calls} cf.cond_br %c, ^loop(%v80 : i32), ^exit
         ^exit: return %v0 : i32
         }}"
    );
    let [forwards, backwards] = [false, true].map(|is_reversed| {
        let (cx, module) = parse(&text);
        let (mut calls, callee) = (ops_named(&cx, module, "func.call"), ops_named(&cx, module, "func.func")[0]);
        if is_reversed {
            calls.reverse();
        }
        calls.iter().try_for_each(|&call| inline_call(&mut Ir::new(&cx), call, callee, CalleeBody::Clone)).unwrap();
        verify(&cx, module).unwrap();
        assert_eq!(ops_named(&cx, module, "arith.muli").len(), 81);
        module.to_text(&cx)
    });
    assert_eq!(forwards, backwards);
}
