//! The functions of MLIR's runner libraries that print, compare and copy memrefs.
//!
//! All of them trust the program to pass a descriptor of the right element type, whose elements can be accessed.

use std::io::Write;
use std::marker::PhantomData;

use stratir_core::FloatKind;

use super::output::{complain, flush, half, push_general, say};

pub(super) fn function(name: &str) -> Option<*const ()> {
    if name == "memrefCopy" {
        return Some(copy as _);
    } else if name == "_mlir_ciface_printMemrefVector4x4xf32" {
        return Some(print_ranked::<Tile, 2> as _);
    }
    type Lookup = fn(&str) -> Option<*const ()>;
    // `BF16` must be tried before `F16`.
    let by_suffix: [(&str, Lookup); 11] = [
        ("I8", typed::<Character>),
        ("I16", typed::<i16>),
        ("I32", typed::<i32>),
        ("I64", typed::<i64>),
        ("Ind", typed::<u64>),
        ("BF16", typed::<Half<true>>),
        ("F16", typed::<Half<false>>),
        ("F32", typed::<f32>),
        ("F64", typed::<f64>),
        ("C32", typed::<Complex<f32>>),
        ("C64", typed::<Complex<f64>>),
    ];
    by_suffix.into_iter().find_map(|(suffix, lookup)| lookup(name.strip_suffix(suffix)?))
}

fn typed<T: Element>(stem: &str) -> Option<*const ()> {
    Some(match stem {
        "printMemref" => print_expanded::<T> as _,
        "verifyMemRef" => verify_expanded::<T> as _,
        "_mlir_ciface_printMemref" => print_unranked::<T> as _,
        "_mlir_ciface_printMemrefShape" => print_shape as _,
        "_mlir_ciface_verifyMemRef" => verify_unranked::<T> as _,
        "_mlir_ciface_printMemref0d" => print_ranked::<T, 0> as _,
        "_mlir_ciface_printMemref1d" => print_ranked::<T, 1> as _,
        "_mlir_ciface_printMemref2d" => print_ranked::<T, 2> as _,
        "_mlir_ciface_printMemref3d" => print_ranked::<T, 3> as _,
        "_mlir_ciface_printMemref4d" => print_ranked::<T, 4> as _,
        _ => return None,
    })
}

trait Element: Copy + PartialEq {
    fn push(self, text: &mut Vec<u8>);

    fn is_close_to(self, expected: Self) -> bool {
        self == expected
    }
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        impl Element for $ty {
            fn push(self, text: &mut Vec<u8>) {
                let _ = write!(text, "{self}");
            }
        }
    )*};
}

integers!(i16, i32, i64, u64);

macro_rules! floats {
    ($($ty:ty: $tolerance:literal),*) => {$(
        impl Element for $ty {
            fn push(self, text: &mut Vec<u8>) {
                push_general(text, self.into());
            }

            fn is_close_to(self, expected: Self) -> bool {
                expected.is_finite() && (self - expected).abs() <= $tolerance * expected.abs()
            }
        }
    )*};
}

floats!(f32: 1e-6, f64: 1e-12);

/// MLIR prints an `i8` as the byte itself.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Character(u8);

impl Element for Character {
    fn push(self, text: &mut Vec<u8>) {
        text.push(self.0);
    }
}

#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Half<const IS_BRAIN: bool>(u16);

impl<const IS_BRAIN: bool> Element for Half<IS_BRAIN> {
    fn push(self, text: &mut Vec<u8>) {
        push_general(text, half(if IS_BRAIN { FloatKind::BF16 } else { FloatKind::F16 }, self.0));
    }
}

#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
struct Complex<T>(T, T);

impl<T: Element> Element for Complex<T> {
    fn push(self, text: &mut Vec<u8>) {
        push_joined(text, [("(", self.0), (",", self.1)]);
    }
}

impl Element for [f32; 4] {
    fn push(self, text: &mut Vec<u8>) {
        push_joined(text, ["(", ", ", ", ", ", "].into_iter().zip(self));
    }
}

/// A `vector<4x4xf32>`.
type Tile = [[f32; 4]; 4];

impl Element for Tile {
    fn push(self, text: &mut Vec<u8>) {
        push_joined(text, ["(", ",   ", ",   ", ",  "].into_iter().zip(self));
    }
}

/// Appends each part after its prefix, and a closing parenthesis.
fn push_joined(text: &mut Vec<u8>, parts: impl IntoIterator<Item = (&'static str, impl Element)>) {
    for (prefix, part) in parts {
        text.extend(prefix.bytes());
        part.push(text);
    }
    text.push(b')');
}

/// The descriptor of an unranked memref.
#[derive(Clone, Copy)]
#[repr(C)]
struct Unranked {
    rank: usize,
    /// The ranked descriptor: two pointers, the offset, the sizes and the strides.
    descriptor: *const i64,
}

/// A memref whose elements are there to be accessed.
struct View<'a, T> {
    data: *mut u8,
    offset: i64,
    sizes: &'a [i64],
    strides: &'a [i64],
    element: PhantomData<T>,
}

impl<T> View<'_, T> {
    /// # Safety
    /// `memref` describes a live memref of `T`.
    unsafe fn new(memref: Unranked) -> Self {
        // SAFETY: a descriptor has this many words.
        let words = unsafe { std::slice::from_raw_parts(memref.descriptor, 3 + 2 * memref.rank) };
        let (sizes, strides) = words[3..].split_at(memref.rank);
        Self { data: words[1] as *mut u8, offset: words[2], sizes, strides, element: PhantomData }
    }

    fn push_shape(&self, text: &mut Vec<u8>) {
        let Self { offset, sizes, strides, .. } = self;
        let base = if self.data.is_null() { "0".into() } else { format!("{:#x}", self.data as usize) };
        let rank = sizes.len();
        let _ = write!(text, "base@ = {base} rank = {rank} offset = {offset} sizes = {sizes:?} strides = {strides:?}");
    }

    /// The offset of the element at `indices`, which may leave out the last dimensions.
    fn offset_of(&self, indices: &[i64]) -> i64 {
        indices
            .iter()
            .zip(self.strides)
            .fold(self.offset, |sum, (index, stride)| sum.wrapping_add(index.wrapping_mul(*stride)))
    }

    fn address(&self, indices: &[i64], size: usize) -> *mut u8 {
        self.data.wrapping_offset(self.offset_of(indices).wrapping_mul(size as i64) as isize)
    }
}

impl<T: Element> View<'_, T> {
    fn get(&self, indices: &[i64]) -> T {
        // SAFETY: callers stay within the sizes, and `new` was promised that those elements are there.
        unsafe { self.address(indices, size_of::<T>()).cast::<T>().read_unaligned() }
    }

    /// Prints the shape, and the elements in nested brackets with a line for each row.
    fn print(&self, title: &str) {
        let (mut text, rank) = (Vec::from(title), self.sizes.len());
        self.push_shape(&mut text);
        text.extend(b" data = \n");
        text.resize(text.len() + rank.max(1), b'[');
        for_each_index(self.sizes, |indices| {
            // The dimension that has just advanced. All that are inside it start again.
            if let Some(dimension) = indices.iter().rposition(|&index| index != 0) {
                let restarted = rank - 1 - dimension;
                text.resize(text.len() + restarted, b']');
                text.extend(if restarted > 0 { ", \n" } else { ", " }.bytes());
                text.resize(text.len() + dimension + 1, b' ');
                text.resize(text.len() + restarted, b'[');
            }
            self.get(indices).push(&mut text);
            say(&text);
            text.clear();
        });
        text.resize(text.len() + rank.max(1), b']');
        text.push(b'\n');
        say(&text);
        flush();
    }
}

/// Visits the indices within `sizes`, the last one fastest.
fn for_each_index(sizes: &[i64], mut visit: impl FnMut(&[i64])) {
    let (mut indices, mut is_done) = (vec![0; sizes.len()], sizes.iter().any(|&size| size <= 0));
    while !is_done {
        visit(&indices);
        is_done = indices.iter_mut().zip(sizes).rev().all(|(index, &size)| {
            *index = if *index + 1 == size { 0 } else { *index + 1 };
            *index == 0
        });
    }
}

unsafe extern "C" fn print_expanded<T: Element>(rank: usize, descriptor: *const i64) {
    // SAFETY: the program passes a memref of `T`.
    unsafe { View::<T>::new(Unranked { rank, descriptor }) }.print("Unranked Memref ");
}

unsafe extern "C" fn print_unranked<T: Element>(memref: &Unranked) {
    // SAFETY: the program passes a memref of `T`.
    unsafe { print_expanded::<T>(memref.rank, memref.descriptor) }
}

unsafe extern "C" fn print_ranked<T: Element, const RANK: usize>(descriptor: *const i64) {
    // SAFETY: the program passes a memref of `T` with this rank.
    unsafe { View::<T>::new(Unranked { rank: RANK, descriptor }) }.print("Memref ");
}

unsafe extern "C" fn print_shape(memref: &Unranked) {
    let mut text = Vec::from("Unranked Memref ");
    // SAFETY: the program passes a memref.
    unsafe { View::<()>::new(*memref) }.push_shape(&mut text);
    text.push(b'\n');
    say(&text);
}

/// The number of elements that differ, of which the first ten are reported, or -1 if the layouts differ.
unsafe extern "C" fn verify_unranked<T: Element>(actual: &Unranked, expected: &Unranked) -> i64 {
    // SAFETY: the program passes two memrefs of `T`.
    let (actual, expected) = unsafe { (View::<T>::new(*actual), View::<T>::new(*expected)) };
    let (mut report, mut differences) = (Vec::new(), 0);
    if (actual.offset, actual.sizes, actual.strides) != (expected.offset, expected.sizes, expected.strides) {
        actual.push_shape(&mut report);
        expected.push_shape(&mut report);
        complain(&report);
        return -1;
    }
    for_each_index(actual.sizes, |indices| {
        let (found, wanted) = (actual.get(indices), expected.get(indices));
        if !found.is_close_to(wanted) {
            differences += 1;
            if differences <= 10 {
                found.push(&mut report);
                report.extend(b" != ");
                wanted.push(&mut report);
                let _ = writeln!(report, " offset = {}", actual.offset_of(indices));
            }
        }
    });
    complain(&report);
    differences
}

unsafe extern "C" fn verify_expanded<T: Element>(rank: usize, actual: *const i64, expected: *const i64) -> i64 {
    // SAFETY: the program passes two memrefs of `T` with this rank.
    unsafe { verify_unranked::<T>(&Unranked { rank, descriptor: actual }, &Unranked { rank, descriptor: expected }) }
}

unsafe extern "C" fn copy(element_size: usize, source: &Unranked, target: &Unranked) {
    // SAFETY: the program passes two memrefs.
    let (source, target) = unsafe { (View::<()>::new(*source), View::<()>::new(*target)) };
    // Rows that are contiguous on both sides go in one piece.
    let (sizes, run) = match (source.sizes.split_last(), source.strides.last(), target.strides.last()) {
        (Some((&length, outer)), Some(1), Some(1)) => (outer, length.max(0) as usize),
        _ => (source.sizes, 1),
    };
    for_each_index(sizes, |indices| {
        let (from, to) = (source.address(indices, element_size), target.address(indices, element_size));
        // SAFETY: both have the same sizes, and these elements are within them.
        unsafe { to.copy_from(from, run * element_size) }
    });
}
