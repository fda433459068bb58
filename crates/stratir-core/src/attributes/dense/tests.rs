//! Tests of the canonical form of elements, and of reading them back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{ApFloat, ApInt, Attribute, AttributeKind, Context, FloatKind, Type};

fn tensor(cx: &Context, shape: &[i64], width: u32) -> Type {
    Type::tensor(cx, shape, Type::integer(cx, width)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_way_in_gives_the_same_attribute(
        width in prop::sample::select(vec![0, 1, 3, 8, 17, 64, 100]),
        values in prop::collection::vec(-2..2i64, 0..20),
    ) {
        let cx = &Context::new();
        let ty = tensor(cx, &[values.len() as i64], width);
        let attribute = Attribute::dense_i64s(cx, ty, &values).unwrap();
        let elements = attribute.as_dense_elements(cx).unwrap();
        let ints: Vec<_> = values.iter().map(|&value| ApInt::from_i64(width, value)).collect();
        prop_assert_eq!(&elements.ints().unwrap().collect::<Vec<_>>(), &ints);
        prop_assert_eq!(elements.is_splat(), !ints.is_empty() && ints.iter().all(|int| *int == ints[0]));
        prop_assert_eq!(Attribute::dense(cx, ty, &elements.attributes().collect::<Vec<_>>()).unwrap(), attribute);
        prop_assert_eq!(Attribute::dense_from_raw(cx, ty, &elements.to_raw().unwrap()).unwrap(), attribute);
    }
}

#[test]
fn unused_bits_do_not_tell_attributes_apart() {
    let cx = &Context::new();
    let ty = tensor(cx, &[2], 4);
    assert_eq!(
        Attribute::dense_from_bytes(cx, ty, &[0xF3, 0x03]).unwrap(),
        Attribute::dense_i64s(cx, ty, &[3]).unwrap()
    );
    assert!(Attribute::dense_from_bytes(cx, ty, &[1, 2, 3]).is_err());
}

#[test]
fn a_splat_may_be_larger_than_memory() {
    let cx = &Context::new();
    let elements = Attribute::dense_i64s(cx, tensor(cx, &[1 << 40, 1 << 40], 8), &[7]).unwrap();
    let corner = elements.as_dense_elements(cx).unwrap().get_at(&[(1 << 40) - 1, 5]);
    assert_eq!(corner.unwrap().as_i64(cx), Some(7));
}

#[test]
fn complex_elements_are_pairs() {
    let cx = &Context::new();
    let ty = Type::tensor(cx, &[2], Type::complex(cx, Type::float(cx, FloatKind::F16)).unwrap()).unwrap();
    let floats = [1.0, 2.0, 3.0, 4.0].map(|value| ApFloat::from_f64(FloatKind::F16, value));
    let attribute = Attribute::dense_floats(cx, ty, floats).unwrap();
    let elements = attribute.as_dense_elements(cx).unwrap();
    assert_eq!(elements.float(3), Some(floats[3]));
    assert_eq!(Attribute::dense(cx, ty, &elements.attributes().collect::<Vec<_>>()).unwrap(), attribute);
    assert!(Attribute::dense_floats(cx, ty, floats[..3].iter().copied()).is_err());
}

#[test]
fn sparse_elements_default_to_zero() {
    let cx = &Context::new();
    let indices = Attribute::dense_i64s(cx, tensor(cx, &[2, 2], 64), &[0, 1, 2, 0]).unwrap();
    let values = Attribute::dense_i64s(cx, tensor(cx, &[2], 8), &[5, 6]).unwrap();
    let get = |shape| Attribute::get(cx, AttributeKind::SparseElements { ty: tensor(cx, shape, 8), indices, values });
    let sparse = get(&[3, 2]).unwrap().as_sparse_elements(cx).unwrap();
    let at = |indices| sparse.get_at(indices).and_then(|value| value.as_i64(cx));
    assert_eq!([at(&[2, 0]), at(&[1, 1]), at(&[3, 0])], [Some(6), Some(0), None]);
    assert!(get(&[2, 2]).is_err());
}
