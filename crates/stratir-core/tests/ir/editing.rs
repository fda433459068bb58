use stratir_core::{BlockPosition, Context, Identifier, InsertionPoint, Ir, Location, Mapping, Type, Value, verify};

use crate::{context, find, label, parse, state};

const USERS: &str = r#"
%old = "t.old"() : () -> index
%new = "t.new"() : () -> index
"t.a"(%old) : (index) -> ()
"t.b"(%new, %old) : (index, index) -> ()
"t.c"(%old) : (index) -> ()"#;

fn uses(cx: &Context, value: Value) -> String {
    value.uses(cx).map(|operand| format!("{}{}", label(cx, operand.owner()), operand.operand_number())).collect()
}

#[test]
fn a_new_use_goes_first_and_replacing_reverses() {
    let cx = &context();
    let module = parse(cx, USERS);
    let [old, new] = ["old", "new"].map(|name| find(cx, module, name).result(cx, 0));
    assert_eq!(uses(cx, old), "c0b1a0");
    let mut ir = Ir::new(cx);
    ir.replace_all_uses_with(old, new).unwrap();
    assert_eq!((uses(cx, old), uses(cx, new)), ("".into(), "a0b1c0b0".into()));
    ir.replace_all_uses_except(new, old, &[find(cx, module, "b")]).unwrap();
    assert_eq!((uses(cx, old), uses(cx, new)), ("c0a0".into(), "b1b0".into()));
    ir.replace_uses_if(new, old, |operand| operand.operand_number() == 1).unwrap();
    assert_eq!(uses(cx, old), "b1c0a0");
}

#[test]
fn ops_stay_in_order_however_often_one_gap_is_split() {
    let cx = &context();
    let mut ir = Ir::new(cx);
    let block = ir.create_block(None, []).unwrap();
    ir.set_insertion_point(InsertionPoint::End(block));
    let [first, last] = [(); 2].map(|()| ir.create(&state(cx, "end", &[], 0)).unwrap());
    for round in 0..20_000 {
        ir.set_insertion_point(if round % 3 == 0 {
            InsertionPoint::After(first)
        } else {
            InsertionPoint::Before(last)
        });
        ir.create(&state(cx, "middle", &[], 0)).unwrap();
    }
    assert!(block.ops(cx).zip(block.ops(cx).skip(1)).all(|(a, b)| a.is_before(cx, b) && !b.is_before(cx, a)));
}

#[test]
fn the_last_setting_of_a_property_wins() {
    use stratir_core::{NamedAttribute, OpName, OpState};
    let cx = &context();
    let [old, new] = ["old", "new"].map(|name| Identifier::new(cx, name));
    let mut state = OpState::new(OpName::new(cx, "builtin.module"), Location::unknown(cx));
    state.add_attributes([NamedAttribute::new(cx, "sym_name", old)]).set_attribute(cx, "sym_name", new);
    assert_eq!(Ir::new(cx).create(&state).unwrap().symbol_name(cx), Some(new));
}

#[test]
fn arguments_keep_their_locations() {
    let cx = &context();
    let named = |name| Location::name(cx, Identifier::new(cx, name), Location::unknown(cx));
    let mut ir = Ir::new(cx);
    let block = ir.create_block(None, [(Type::index(cx), named("a")), (Type::bool(cx), named("c"))]).unwrap();
    ir.insert_argument(block, 1, Type::none(cx), named("b")).unwrap();
    ir.add_argument(block, Type::none(cx), named("d")).unwrap();
    ir.erase_argument(block, 0).unwrap();
    let found: Vec<_> = block.arguments(cx).map(|argument| (argument.index(cx), argument.location(cx))).collect();
    assert_eq!(found, [(0, named("b")), (1, named("c")), (2, named("d"))]);
}

const LOOP: &str = r#"
%outside = "t.outside"() : () -> index
%other = "t.other"() : () -> index
"t.holder"() ({
^entry(%x: index):
  "t.jump"()[^define] : () -> ()
^use:
  "t.use"(%late, %x, %outside)[^define] : (index, index, index) -> ()
^define:
  %late = "t.define"() <{p = 1}> {d} : () -> index
  "t.jump"()[^use] : () -> ()
}) : () -> ()"#;

#[test]
fn a_clone_follows_forward_references_and_the_mapping() {
    let cx = &context();
    let module = parse(cx, LOOP);
    let [outside, other] = ["outside", "other"].map(|name| find(cx, module, name).result(cx, 0));
    let holder = find(cx, module, "holder");
    let mut mapping = Mapping::new();
    mapping.map_value(outside, other);
    let mut ir = Ir::new(cx);
    ir.set_insertion_point(InsertionPoint::After(holder));
    let clone = ir.clone_op(holder, &mut mapping).unwrap();
    verify(cx, module).unwrap();

    let (user, define) = (find(cx, clone, "use"), find(cx, clone, "define"));
    let argument = clone.region(cx, 0).arguments(cx).next().unwrap();
    assert_eq!(user.operands(cx).to_vec(), [define.result(cx, 0), argument, other]);
    assert_eq!(Some(user.successor(cx, 0)), define.parent_block(cx));
    assert!(define.has_same_name_and_attributes(cx, find(cx, holder, "define")));
    assert_eq!(mapping.op(find(cx, holder, "use")), Some(user));
    ir.erase_op(holder).unwrap();
    assert!(!outside.is_used(cx));
}

#[test]
fn inlining_a_split_block_undoes_the_split() {
    let cx = &context();
    let module = parse(cx, LOOP);
    let before = module.to_text(cx);
    let define = find(cx, module, "define");
    let head = define.parent_block(cx).unwrap();
    let mut ir = Ir::new(cx);
    let tail = ir.split_block(InsertionPoint::After(define)).unwrap();
    assert_eq!((head.last_op(cx), head.next(cx), tail.ops(cx).count()), (Some(define), Some(tail), 1));
    ir.move_block(tail, BlockPosition::Before(head)).unwrap();
    ir.inline_block(tail, InsertionPoint::End(head), &[]).unwrap();
    assert_eq!(module.to_text(cx), before);
}

#[test]
fn very_deep_ir_is_walked_cloned_verified_and_erased() {
    let cx = &context();
    let mut ir = Ir::new(cx);
    let mut root = ir.create(&state(cx, "leaf", &[], 0)).unwrap();
    for _ in 0..30_000 {
        let region = ir.create_region().unwrap();
        let block = ir.create_block(BlockPosition::End(region), []).unwrap();
        ir.move_op(root, InsertionPoint::End(block)).unwrap();
        root = ir.create(state(cx, "nest", &[], 0).add_region(region)).unwrap();
    }
    let clone = ir.clone_op(root, &mut Mapping::new()).unwrap();
    ir.erase_op(root).unwrap();
    verify(cx, clone).unwrap();
    assert_eq!(clone.walk(cx).collect_ops().len(), 30_001);
}
