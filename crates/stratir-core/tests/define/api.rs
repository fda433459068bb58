//! The typed views, builders and tables that the macro generates.

use stratir_core::define::*;
use stratir_core::{Attribute, Identifier, InsertionPoint, Ir, Location, Type, Value, verify};

use crate::dialect::*;
use crate::{context, parse};

/// Runs `test` with the insertion point after the sample values, and verifies what it leaves.
fn with_values(test: impl FnOnce(&mut Ir<'_>, Location, [Value; 5])) {
    let cx = &context();
    let scope = parse(cx, "").unwrap();
    let values = scope.region(cx, 0).ops(cx).next().unwrap();
    let ir = &mut Ir::new(cx);
    ir.set_insertion_point(InsertionPoint::After(values));
    test(ir, Location::unknown(cx), values.results(cx).to_vec().try_into().unwrap());
    verify(cx, scope).unwrap();
}

#[test]
fn builders_infer_result_types() {
    with_values(|ir, location, [int, _, float, vector, boxed]| {
        let cx = ir.context();
        assert_eq!(AddOp::create(ir, location, int, int).unwrap().to_value(cx).ty(cx), int.ty(cx));
        let mask = CompareOp::create(ir, location, vector, vector, Order::Less).unwrap().result(cx);
        assert_eq!(mask.ty(cx).to_text(cx), "vector<2xi1>");
        assert_eq!(UnboxOp::create(ir, location, boxed).unwrap().out(cx).ty(cx), float.ty(cx));
        let constant = DIALECT.materialize_constant(ir, Attribute::index(cx, 1), Type::index(cx), location).unwrap();
        assert!(constant.to_value(cx).ty(cx).is_index(cx));
        assert!(ConstantOp::create(ir, location, Attribute::unit(cx)).is_err());
    });
}

#[test]
fn attributes_have_defaults_and_setters() {
    with_values(|ir, location, [int, ..]| {
        let cx = ir.context();
        let add = AddOp::create(ir, location, int, int).unwrap();
        assert_eq!((add.mode(cx), add.tag_name(cx), add.count(cx)), (Mode::NONE, None, 2));
        assert!(add.attribute(cx, "mode").is_some() && add.attribute(cx, "count").is_none());
        add.set_tag_name(ir, "x").unwrap();
        assert_eq!(add.tag_name(cx), Some("x"));
        add.set_tag_name(ir, None).unwrap();
        assert_eq!(add.tag_name(cx), None);

        let built = AddOp::build(ir, location, int, int).mode(Mode::A | Mode::C).count(8);
        let add = built.with_attribute("note", Attribute::unit(cx)).finish().unwrap();
        assert_eq!((add.mode(cx).to_text(), add.count(cx)), ("a, c".into(), 8));
        assert_eq!(add.discardable_attributes(cx).len(), 1);
        let call = CallOp::build(ir, location, &[], &[int], Identifier::new(cx, "f")).tail(true).finish().unwrap();
        assert!(call.tail(cx));
    });
}

#[test]
fn changing_a_group_keeps_its_sizes_right() {
    with_values(|ir, location, [int, index, float, ..]| {
        let cx = ir.context();
        let op = GroupsOp::create(ir, location, None, &[int.ty(cx)], &[], None, int).unwrap();
        op.set_second(ir, Some(float)).unwrap();
        op.set_first(ir, &[index, index]).unwrap();
        assert_eq!((op.first(cx).len(), op.second(cx), op.last(cx)), (2, Some(float), int));
        assert_eq!((op.token(cx), op.rest(cx).len()), (None, 1));
        assert!(ir.set_operand_group(*op, 2, &[]).is_err());

        let op = ListsOp::create(ir, location, &[&[int], &[], &[index]], Some(int)).unwrap();
        op.set_lists(ir, 1, &[float, float]).unwrap();
        let lists: Vec<_> = op.lists(cx).map(|list| list.to_vec()).collect();
        assert_eq!(lists, [vec![int], vec![float, float], vec![index]]);
        assert_eq!(op.extra(cx), Some(int));
        assert!(op.set_lists(ir, 3, &[]).is_err());
    });
}

#[test]
fn templates_traits_interfaces_and_hooks() {
    with_values(|ir, location, [int, .., boxed]| {
        let cx = ir.context();
        let add = AddOp::create(ir, location, int, int).unwrap().op();
        let mul = MulOp::create(ir, location, int, int).unwrap().op();
        let unbox = UnboxOp::create(ir, location, boxed).unwrap().op();
        assert!(add.is::<Binary>(cx) && add.is::<Arithmetic>(cx) && !add.is::<MulOp>(cx) && !unbox.is::<Binary>(cx));
        assert!(add.has_trait(cx, Pure) && add.has_trait(cx, Scalarizable) && !mul.has_trait(cx, Commutative));
        assert!(LoopOp::definition().has_trait(SingleBlock));
        assert!(!ScopeOp::definition().has_trait(SingleBlockImplicitTerminator("t.yield")));
        assert_eq!(
            [add, mul, unbox].map(|op| op.interface::<dyn Cost>(cx).map(|op| op.cost(cx))),
            [Some(2), Some(10), None]
        );

        let def = AddOp::definition();
        assert_eq!(def.fold(ir, add, &[None, None]), Some(int.into()));
        assert_eq!(def.patterns().iter().map(|pattern| pattern(ir, add).is_ok()).collect::<Vec<_>>(), [true, false]);
        assert_eq!(add.cast::<AddOp>(cx).unwrap().mode(cx), Mode::A);
    });
}

#[test]
fn types_and_attributes_have_views() {
    let cx = &context();
    let ty: Type = BoxType::get(cx, Type::bool(cx), 3).unwrap().into();
    assert_eq!((ty.to_text(cx), ty.interface::<dyn Cost>(cx).unwrap().cost(cx)), ("!t.box<i1, 3>".into(), 3));
    assert!(ty.is::<BoxType>(cx) && !ty.is::<TokenType>(cx));
    assert!(BoxType::get(cx, Type::index(cx), 0).is_err());
    let range = RangeAttr::get(cx, 1, 2, Order::Greater, None).unwrap();
    assert_eq!((range.low(cx), range.high(cx), range.order(cx), range.label(cx)), (1, Some(2), Order::Greater, None));
    assert_eq!((Order::from_keyword("gt"), Mode::from_bits(8)), (Some(Order::Greater), None));
}

#[test]
fn tables_describe_the_dialect() {
    assert_eq!((DIALECT.doc(), AddOp::definition().doc()), ("A dialect for tests.", "Adds two integers."));
    assert_eq!(DIALECT.extension::<Limits>().unwrap().0, 7);
    assert!(DIALECT.op("t.by.hand").unwrap().infers_results());
    assert_eq!(UnboxOp::definition().operands()[0].effects(), [ValueEffect::Read]);
    let names: Vec<_> = ListsOp::definition().properties().iter().map(PropertyDef::name).collect();
    assert_eq!(names, ["lengths", "operandSegmentSizes"]);
}
