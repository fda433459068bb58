//! LLVM's data layout: the string that a module gives, and the sizes and alignments that follow from it.
//!
//! The defaults and the rules for types that are not listed are LLVM's, which differ from those of `dlti`.

use std::collections::BTreeMap;

use stratir_dialects::dlti::{DataLayoutEntryAttr, DataLayoutSpecAttr};

use crate::prelude::*;
use crate::types::address_space;

const DEFAULTS: &str = "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64-p:64:64";

/// How a type lies in memory, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// What a store writes, without padding at the end. For a scalable type it is the least.
    pub(crate) size: u64,
    pub(crate) alignment: u64,
    pub(crate) preferred_alignment: u64,
    pub(crate) is_scalable: bool,
}

impl Extent {
    /// The distance between the elements of an array.
    pub(crate) fn stride(self) -> u64 {
        self.size.checked_next_multiple_of(self.alignment).unwrap_or(u64::MAX)
    }
}

pub(crate) struct Layout {
    pub(crate) text: Vec<u8>,
    /// The numbers after each letter and the number that goes with it.
    rows: BTreeMap<(char, u64), Vec<u64>>,
    extents: HashMap<Type, Option<Extent>>,
    field_offsets: HashMap<Type, Vec<u64>>,
    pub(crate) program_space: u64,
    pub(crate) is_big_endian: bool,
}

impl Layout {
    pub(crate) fn of(cx: &Context, module: Op) -> Result<Self> {
        let text = match (module.string(cx, "llvm.data_layout"), module.read::<DataLayoutSpecAttr>(cx, "dlti.dl_spec"))
        {
            (Some(text), _) => text.to_vec(),
            (None, Some(spec)) => from_spec(cx, spec)?.into_bytes(),
            (None, None) => Vec::new(),
        };
        let (mut rows, mut program_space, mut is_big_endian) = (BTreeMap::new(), 0, false);
        for part in DEFAULTS.split('-').chain(String::from_utf8_lossy(&text).split('-')) {
            let mut characters = part.chars();
            let letter = characters.next();
            let mut numbers = characters.as_str().split(':').map(|number| number.parse().unwrap_or(0));
            let first = numbers.next().unwrap_or(0);
            match letter {
                Some('P') => program_space = first,
                Some(order @ ('e' | 'E')) => is_big_endian = order == 'E',
                Some(letter) => _ = rows.insert((letter, first), numbers.collect()),
                None => {}
            }
        }
        let (extents, field_offsets) = Default::default();
        Ok(Self { text, rows, extents, field_offsets, program_space, is_big_endian })
    }

    fn pointer_row(&self, cx: &Context, ty: Type) -> &[u64] {
        self.rows.get(&('p', address_space(cx, ty).into())).or(self.rows.get(&('p', 0))).map_or(&[], |row| row)
    }

    /// The width of the offsets that are added to a pointer.
    pub(crate) fn index_width(&self, cx: &Context, pointer: Type) -> u32 {
        let row = self.pointer_row(cx, pointer);
        row.get(3).or(row.first()).map_or(64, |&bits| bits.clamp(1, 1 << 23) as u32)
    }

    /// The width of a scalar.
    pub(crate) fn bits(&self, cx: &Context, ty: Type) -> Option<u64> {
        if ty.is::<PointerType>(cx) {
            return self.pointer_row(cx, ty).first().copied();
        }
        ty.bit_width(cx).map(u64::from).or(ty.is::<llvm::PpcFp128Type>(cx).then_some(128))
    }

    pub(crate) fn field_offset(&mut self, cx: &Context, record: Type, field: usize) -> Option<u64> {
        self.extent(cx, record)?;
        self.field_offsets.get(&record)?.get(field).copied()
    }

    /// The extent of a type that an instruction accesses.
    pub(crate) fn sized(&mut self, cx: &Context, ty: Type) -> Result<Extent> {
        self.extent(cx, ty).ok_or_else(|| Error::new(message!(cx, "the type {} has no size in LLVM IR", ty)))
    }

    pub(crate) fn extent(&mut self, cx: &Context, ty: Type) -> Option<Extent> {
        if let Some(&extent) = self.extents.get(&ty) {
            return extent;
        }
        // A struct that meets itself has no size.
        self.extents.insert(ty, None);
        let extent = with_stack(|| self.measure(cx, ty));
        self.extents.insert(ty, extent);
        extent
    }

    fn measure(&mut self, cx: &Context, ty: Type) -> Option<Extent> {
        if let Some(array) = ty.cast::<ArrayType>(cx) {
            let element = self.extent(cx, array.element(cx))?;
            return Some(Extent { size: element.stride().saturating_mul(array.length(cx)), ..element });
        }
        if let Some(record) = ty.cast::<StructType>(cx) {
            return self.measure_struct(cx, record);
        }
        if let Some(target) = ty.cast::<llvm::TargetExtType>(cx) {
            let is_predicate = target.name(cx) == b"aarch64.svcount";
            let predicate = Extent { size: 2, alignment: 2, preferred_alignment: 2, is_scalable: true };
            return if is_predicate { Some(predicate) } else { self.extent(cx, *PointerType::plain(cx)) };
        }
        if ty.is::<llvm::X86AmxType>(cx) {
            return Some(Extent { size: 1024, alignment: 64, preferred_alignment: 64, is_scalable: false });
        }
        let lanes = if ty.is_vector(cx) { ty.element_count(cx)? as u64 } else { 1 };
        let bits = self.bits(cx, ty.element_type(cx))?.saturating_mul(lanes);
        let row = if ty.is::<PointerType>(cx) {
            self.pointer_row(cx, ty).get(1..)
        } else if ty.is_integer(cx) {
            let wider = self.rows.range(('i', bits)..=('i', u64::MAX)).next();
            wider.or(self.rows.range(('i', 0)..('i', bits)).next_back()).map(|(_, row)| &row[..])
        } else {
            self.rows.get(&(if ty.is_vector(cx) { 'v' } else { 'f' }, bits)).map(|row| &row[..])
        };
        let size = bits.div_ceil(8);
        let (alignment, preferred_alignment) = alignments(row, size.checked_next_power_of_two()?);
        Some(Extent { size, alignment, preferred_alignment, is_scalable: ty.is_scalable(cx) })
    }

    fn measure_struct(&mut self, cx: &Context, record: StructType) -> Option<Extent> {
        if record.is_opaque(cx) {
            return None;
        }
        let (mut offsets, mut end, mut strictest, mut is_scalable) = (Vec::new(), 0u64, 1, false);
        for field in record.fields(cx) {
            let extent = self.extent(cx, field)?;
            let alignment = if record.is_packed(cx) { 1 } else { extent.alignment };
            let offset = end.checked_next_multiple_of(alignment)?;
            offsets.push(offset);
            (end, strictest) = (offset.saturating_add(extent.stride()), strictest.max(alignment));
            is_scalable |= extent.is_scalable;
        }
        self.field_offsets.insert(*record, offsets);
        let (least, preferred) = alignments(self.rows.get(&('a', 0)).map(|row| &row[..]), 1);
        Some(Extent {
            size: end.checked_next_multiple_of(strictest)?,
            alignment: if record.is_packed(cx) { 1 } else { strictest.max(least) },
            preferred_alignment: strictest.max(preferred),
            is_scalable,
        })
    }
}

/// The required and the preferred alignment in bytes.
fn alignments(row: Option<&[u64]>, natural: u64) -> (u64, u64) {
    let bytes = |index: usize| Some((row?.get(index)? / 8).max(1));
    let required = bytes(0).unwrap_or(natural);
    (required, bytes(1).unwrap_or(required))
}

/// The string for a `dlti.dl_spec`: first its settings, then its types.
fn from_spec(cx: &Context, spec: DataLayoutSpecAttr) -> Result<String> {
    let (mut settings, mut types) = (Vec::new(), Vec::new());
    for entry in spec.entries(cx).iter().filter_map(|entry| entry.cast::<DataLayoutEntryAttr>(cx)) {
        let (key, value) = (entry.key(cx), entry.value(cx));
        let (parts, part) = match key.as_type(cx) {
            Some(ty) => (&mut types, type_part(cx, ty, value)),
            None => (&mut settings, setting_part(cx, key.as_str(cx).unwrap_or_default(), value)),
        };
        let part = part.ok_or_else(|| Error::new(message!(cx, "unsupported data layout key {}", key)))?;
        parts.extend(Some(part).filter(|part| !part.is_empty()));
    }
    Ok([settings, types].concat().join("-"))
}

fn setting_part(cx: &Context, key: &str, value: Attribute) -> Option<String> {
    let numbered = |letter| number_of(cx, value).map(|number| when(number != 0, &format!("{letter}{number}")).into());
    match key.strip_prefix("dlti.")? {
        "endianness" => Some(if value.as_str(cx)? == "big" { "E" } else { "e" }.into()),
        "mangling_mode" => Some(format!("m:{}", value.as_str(cx)?)),
        "program_memory_space" => numbered('P'),
        "global_memory_space" => numbered('G'),
        "alloca_memory_space" => numbered('A'),
        "stack_alignment" => numbered('S'),
        "function_pointer_alignment" => {
            let kind = if value.flag(cx, "function_dependent") { 'n' } else { 'i' };
            value.number(cx, "alignment").map(|bits| when(bits != 0, &format!("F{kind}{bits}")).into())
        }
        "legal_int_widths" => Some(format!("n{}", with_colons(value.as_dense_i32_array(cx)?))),
        _ => None,
    }
}

fn type_part(cx: &Context, ty: Type, value: Attribute) -> Option<String> {
    if ty.is_index(cx) {
        return Some(String::new());
    }
    let mut numbers: Vec<u64> = value.as_dense_elements(cx)?.ints()?.take(4).map(|bits| bits.low_word()).collect();
    if let Some(pointer) = ty.cast::<PointerType>(cx) {
        numbers.resize(4, *numbers.first()?);
        return Some(format!("p{}:{}", pointer.address_space(cx), with_colons(&numbers)));
    }
    numbers.dedup();
    let letter = if ty.is_signless_integer(cx) { 'i' } else { llvm::is_float(cx, ty).then_some('f')? };
    Some(format!("{letter}{}:{}", ty.bit_width(cx)?, with_colons(&numbers)))
}

fn with_colons(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(":")
}
