//! Checks the table of named ops as a whole. The behaviour of single ops is tested in `tests/linalg`.

use stratir_core::{Context, DYNAMIC, FloatKind, InsertionPoint, Ir, Location, OpName, OpState, Type, verify};

use super::named::{Access, Named, UNIT_STEPS};
use super::{DIALECT, NamedOp, StructuredOp};

#[test]
fn every_named_op_verifies_with_its_implied_body() {
    let cx = &Context::new();
    crate::all().for_each(|dialect| cx.register_dialect(dialect).unwrap());
    let (mut ir, location, mut count) = (Ir::new(cx), Location::unknown(cx), 0);
    for name in DIALECT.ops().map(|def| OpName::of(cx, def)) {
        let text = name.as_str(cx);
        let Some(named) = Named::of(cx, name) else {
            let mut state = OpState::new(name, location);
            state.add_region(ir.create_region().unwrap());
            assert!(!ir.create(&state).unwrap().is::<NamedOp>(cx) || text == "linalg.elementwise", "{text} has no row");
            continue;
        };
        let ranks: Vec<usize> = match named.access {
            Access::Fixed(subscripts) => {
                subscripts.maps(cx, UNIT_STEPS, UNIT_STEPS).iter().map(|map| map.result_count(cx)).collect()
            }
            Access::Pointwise if text == "linalg.fill" => vec![0, 2],
            Access::Pointwise => vec![2; named.body.argument_count()],
            Access::Given => continue,
        };
        let operand_type = |(number, &rank): (usize, &usize)| {
            let element = match (text, number) {
                ("linalg.select", 0) => Type::bool(cx),
                ("linalg.fill_rng_2d", 2) => Type::integer(cx, 32),
                _ if text.ends_with("unsigned") => Type::integer(cx, 16),
                _ => Type::float(cx, FloatKind::F64),
            };
            let is_scalar = rank == 0 && number + 1 < ranks.len();
            (if is_scalar { element } else { Type::memref(cx, &vec![DYNAMIC; rank], element).unwrap() }, location)
        };
        let block = ir.create_block(None, ranks.iter().enumerate().map(operand_type)).unwrap();
        let mut state = OpState::new(name, location);
        state.add_operands(block.arguments(cx)).set_operand_segments(cx, &[ranks.len() - 1, 1]);
        state.add_region(ir.create_region().unwrap());
        let op = ir.at(InsertionPoint::End(block), |ir| ir.create(&state)).unwrap();
        op.cast::<StructuredOp>(cx).unwrap().build_implied_body(&mut ir).unwrap();
        verify(cx, op).unwrap_or_else(|error| panic!("{text}: {error}"));
        count += 1;
    }
    assert_eq!(count, 84);
}
