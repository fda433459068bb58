//! The attributes of functions, calls and parameters, and the groups that LLVM prints the first two in.

use stratir_dialects::llvm::{ConstantRangeAttr, MemoryEffectsAttr, ModRefInfo};

use crate::prelude::*;

/// LLVM's own attributes in the order in which it prints them: those without a value, then those with a type or a
/// number, from [`FIRST_WITH_VALUE`] on.
#[rustfmt::skip]
const KNOWN: &[&str] = &[
    "allocalign", "allocptr", "alwaysinline", "builtin", "cold", "convergent", "coro_only_destroy_when_complete",
    "coro_elide_safe", "dead_on_return", "dead_on_unwind", "disable_sanitizer_instrumentation", "fn_ret_thunk_extern",
    "hot", "hybrid_patchable", "immarg", "inreg", "inlinehint", "jumptable", "minsize", "mustprogress", "naked", "nest",
    "noalias", "nobuiltin", "nocallback", "nocf_check", "nocreateundeforpoison", "nodivergencesource", "noduplicate",
    "noext", "nofree", "noimplicitfloat", "noinline", "nomerge", "noprofile", "norecurse", "noredzone", "noreturn",
    "nosanitize_bounds", "nosanitize_coverage", "nosync", "noundef", "nounwind", "nonlazybind", "nonnull",
    "null_pointer_is_valid", "optforfuzzing", "optdebug", "optsize", "optnone", "presplitcoroutine", "readnone",
    "readonly", "returned", "returns_twice", "signext", "safestack", "sanitize_address", "sanitize_alloc_token",
    "sanitize_hwaddress", "sanitize_memtag", "sanitize_memory", "sanitize_numerical_stability", "sanitize_realtime",
    "sanitize_realtime_blocking", "sanitize_thread", "sanitize_type", "shadowcallstack", "skipprofile", "speculatable",
    "speculative_load_hardening", "ssp", "sspreq", "sspstrong", "strictfp", "swiftasync", "swifterror", "swiftself",
    "willreturn", "writable", "writeonly", "zeroext",
    "byref", "byval", "elementtype", "inalloca", "preallocated", "sret",
    "align", "allockind", "allocsize", "captures", "dereferenceable", "dereferenceable_or_null", "memory", "nofpclass",
    "alignstack", "uwtable", "vscale_range", "range",
];
const FIRST_WITH_VALUE: &str = "byref";

/// The attributes of a parameter that the dialect has, each as `llvm.` and its name, but for `nocapture` and `range`.
const PARAMETER_ATTRIBUTES: &str = "align allocalign allocptr byval byref dereferenceable dereferenceable_or_null \
    elementtype inalloca inreg nest noalias nofree nonnull noundef preallocated readnone readonly returned signext \
    alignstack sret writeonly zeroext";

/// The unit attributes of functions and calls, and LLVM's names for them.
const SWITCHES: [(&str, &str); 15] = [
    ("no_inline", "noinline"),
    ("always_inline", "alwaysinline"),
    ("inline_hint", "inlinehint"),
    ("optimize_none", "optnone"),
    ("convergent", "convergent"),
    ("no_unwind", "nounwind"),
    ("will_return", "willreturn"),
    ("arm_streaming", "aarch64_pstate_sm_enabled"),
    ("arm_locally_streaming", "aarch64_pstate_sm_body"),
    ("arm_streaming_compatible", "aarch64_pstate_sm_compatible"),
    ("arm_new_za", "aarch64_new_za"),
    ("arm_in_za", "aarch64_in_za"),
    ("arm_out_za", "aarch64_out_za"),
    ("arm_inout_za", "aarch64_inout_za"),
    ("arm_preserves_za", "aarch64_preserves_za"),
];

fn rank(name: &[u8]) -> Option<usize> {
    KNOWN.iter().position(|known| known.as_bytes() == name)
}

/// A set of attributes, by their place in LLVM's order. Strings come last, by name.
#[derive(Default)]
pub(crate) struct Attributes(std::collections::BTreeMap<(usize, Vec<u8>), String>);

impl Attributes {
    /// Adds one of [`KNOWN`], with the text that follows its name.
    pub(crate) fn add(&mut self, name: &str, value: impl std::fmt::Display) {
        self.0.insert((rank(name.as_bytes()).unwrap_or(KNOWN.len()), Vec::new()), format!("{name}{value}"));
    }

    pub(crate) fn add_string(&mut self, key: &[u8], value: &[u8]) {
        let text =
            if value.is_empty() { Quoted(key).to_string() } else { format!("{}={}", Quoted(key), Quoted(value)) };
        self.0.insert((usize::MAX, key.to_vec()), text);
    }

    /// Adds what both functions and calls can say.
    pub(crate) fn add_common(&mut self, cx: &Context, op: Op) -> Result<()> {
        for property in op.named_properties(cx) {
            match SWITCHES.iter().find(|(own, _)| own.as_bytes() == property.name.bytes(cx)) {
                Some((own, name)) if own.starts_with("arm_") => self.add_string(name.as_bytes(), b""),
                Some((_, name)) => self.add(name, ""),
                None => {}
            }
        }
        if let Some(effects) = op.read::<MemoryEffectsAttr>(cx, "memory_effects") {
            let kinds = ["argMem", "inaccessibleMem", "errnoMem", "other", "targetMem0", "targetMem1"];
            let bits = kinds.iter().rev().fold(0, |bits, kind| bits << 2 | effects.number(cx, kind).unwrap_or(0));
            self.add_number("memory", bits)?;
        }
        Ok(())
    }

    /// Adds an attribute whose value LLVM stores as `number`.
    pub(crate) fn add_number(&mut self, name: &str, number: u64) -> Result<()> {
        let (high, low) = (number >> 32, number & 0xffff_ffff);
        let value = match name {
            "align" | "alignstack" | "dereferenceable" | "dereferenceable_or_null" | "uwtable" if number == 0 => {
                return Ok(());
            }
            "align" => format!(" {}", alignment(number)?),
            "alignstack" => format!("({})", alignment(number)?),
            "dereferenceable" | "dereferenceable_or_null" | "nofpclass" => format!("({number})"),
            "allocsize" if low == 0xffff_ffff => format!("({high})"),
            "allocsize" | "vscale_range" => format!("({high},{low})"),
            "uwtable" => when(number == 1, "(sync)").into(),
            "memory" => format!("({})", memory_effects(number)),
            "allockind" => {
                let kinds = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"].into_iter().enumerate();
                let kinds: Vec<_> = kinds.filter(|(bit, _)| number >> bit & 1 == 1).map(|(_, kind)| kind).collect();
                format!("(\"{}\")", kinds.join(","))
            }
            _ => return Err(Error::new(format!("LLVM attribute '{name}' cannot be given as a number"))),
        };
        self.add(name, value);
        Ok(())
    }

    /// Adds the names, and pairs of a name and a value, that `op` lists as `field`.
    pub(crate) fn add_listed(&mut self, cx: &Context, op: Op, field: &str) -> Result<()> {
        for entry in op.list(cx, field) {
            let (key, value) = match (entry.as_bytes(cx), entry.as_array(cx)) {
                (Some(key), _) => (key, &[][..]),
                (_, Some([key, value])) => key
                    .as_bytes(cx)
                    .zip(value.as_bytes(cx))
                    .ok_or_else(|| Error::new(format!("expected arrays within '{field}' to contain two strings")))?,
                _ => return Err(Error::new(format!("expected '{field}' to contain string or array attributes"))),
            };
            let Some(place) = rank(key) else {
                self.add_string(key, value);
                continue;
            };
            let (name, value) = (KNOWN[place], String::from_utf8_lossy(value));
            let fault = |what: &str| Err(Error::new(format!("LLVM attribute '{name}' {what}")));
            let number = value.strip_prefix("0x").map_or(value.parse(), |digits| u64::from_str_radix(digits, 16));
            match (Some(place) >= rank(FIRST_WITH_VALUE.as_bytes()), number) {
                (false, _) if value.is_empty() => self.add(name, ""),
                (false, _) => return fault(&format!("does not expect a value, found '{value}'")),
                (true, Ok(number)) => self.add_number(name, number)?,
                (true, _) if value.is_empty() => return fault("expects a value"),
                (true, _) => return fault(&format!("expects a number, found '{value}'")),
            }
        }
        Ok(())
    }

    pub(crate) fn text(&self) -> String {
        self.0.values().map(|text| &**text).collect::<Vec<_>>().join(" ")
    }

    /// The text of those that are not strings, which LLVM repeats in a comment.
    pub(crate) fn summary(&self) -> String {
        self.0.values().map(|text| &**text).filter(|text| !text.starts_with('"')).collect::<Vec<_>>().join(" ")
    }

    /// The text as a group spells it.
    pub(crate) fn group_text(&self) -> String {
        let in_group = |text: &String| match text.strip_prefix("alignstack(") {
            Some(value) => format!("alignstack={}", value.trim_end_matches(')')),
            None => text.strip_prefix("align ").map_or_else(|| text.clone(), |value| format!("align={value}")),
        };
        self.0.values().map(in_group).collect::<Vec<_>>().join(" ")
    }
}

/// `bytes`, if LLVM takes it as an alignment.
pub(crate) fn alignment(bytes: u64) -> Result<u64> {
    let fault = || Error::new(format!("the alignment {bytes} is not a power of two of at most 2^32"));
    Some(bytes).filter(|bytes| bytes.is_power_of_two() && *bytes <= 1 << 32).ok_or_else(fault)
}

/// Two bits for each kind of memory. What is said of `other` comes first, and holds for the kinds that are not named.
fn memory_effects(bits: u64) -> String {
    let access = |kind: usize| ModRefInfo::from_bits(bits >> (2 * kind) & 3).map_or("", ModRefInfo::keyword);
    let kinds = ["argmem", "inaccessiblemem", "errnomem", "other", "target_mem0", "target_mem1"];
    let (other, differing) = (access(3), (0..kinds.len()).filter(|&kind| access(kind) != access(3)));
    let mut parts: Vec<_> = differing.map(|kind| format!("{}: {}", kinds[kind], access(kind))).collect();
    if other != "none" || parts.is_empty() {
        parts.insert(0, other.into());
    }
    parts.join(", ")
}

impl Writer<'_> {
    /// The attributes in the dictionary at `index` of `op`'s `arg_attrs` or `res_attrs`.
    pub(crate) fn parameter_attributes(&mut self, op: Op, field: &str, index: usize) -> Result<Attributes> {
        let (cx, mut attributes) = (self.cx, Attributes::default());
        let entries = op.list(cx, field).get(index).and_then(|entries| entries.as_dictionary(cx));
        for entry in entries.unwrap_or_default() {
            let (name, value) = (entry.name.text(cx), entry.value);
            let Some(name) = name.strip_prefix("llvm.") else { continue };
            if name == "nocapture" {
                attributes.add("captures", "(none)");
            } else if let Some(range) = value.cast::<ConstantRangeAttr>(cx).filter(|_| name == "range") {
                if let Some((lower, upper)) = range.lower(cx).as_ap_int(cx).zip(range.upper(cx).as_ap_int(cx)) {
                    attributes.add(name, message!(cx, "(i{} {}, {})", lower.width(), lower.clone(), upper.clone()));
                }
            } else if PARAMETER_ATTRIBUTES.split(' ').any(|known| known == name) {
                let has_value = rank(name.as_bytes()) >= rank(FIRST_WITH_VALUE.as_bytes());
                match value.kind(cx) {
                    AttributeKind::Unit if !has_value => attributes.add(name, ""),
                    AttributeKind::Type(ty) if has_value => attributes.add(name, format_args!("({})", self.ty(ty)?)),
                    AttributeKind::Integer { value, .. } => attributes.add_number(name, value.low_word())?,
                    _ => {
                        return Err(Error::new(format!("unsupported value for the parameter attribute 'llvm.{name}'")));
                    }
                }
            }
        }
        Ok(attributes)
    }
}

/// The attribute groups of a module.
#[derive(Default)]
pub(crate) struct Groups {
    texts: Vec<String>,
    indices: HashMap<String, usize>,
    /// Each use by a global, which LLVM numbers before those by calls.
    declared: Vec<usize>,
}

impl Groups {
    /// A space and the group with this text, or nothing if the text is empty.
    pub(crate) fn of_call(&mut self, text: &str) -> String {
        if text.is_empty() {
            return String::new();
        }
        let index = *self.indices.entry(text.into()).or_insert_with(|| {
            self.texts.push(text.into());
            self.texts.len() - 1
        });
        format!(" {}", Mark::<'#'>(index))
    }

    /// The same for a function or a variable.
    pub(crate) fn of_global(&mut self, text: &str) -> String {
        let mark = self.of_call(text);
        self.declared.extend(self.indices.get(text));
        mark
    }

    pub(crate) fn numbering(&self) -> Numbering {
        let mut numbering = Numbering::new(self.texts.len());
        self.declared.iter().copied().chain(0..self.texts.len()).for_each(|index| _ = numbering.number(index));
        numbering
    }

    pub(crate) fn lines(&self, numbering: &Numbering) -> String {
        let line = |(number, &index): (usize, &usize)| format!("attributes #{number} = {{ {} }}\n", self.texts[index]);
        numbering.order.iter().enumerate().map(line).collect()
    }
}
