//! The metadata that follows an instruction or the first line of a function.

use super::string;
use crate::body::Body;
use crate::prelude::*;

/// The attributes of ops that become attachments, in LLVM's order, with the names of those.
const KINDS: [(&str, &str); 11] = [
    ("tbaa", "tbaa"),
    ("branch_weights", "prof"),
    ("invariant", "invariant.load"),
    ("alias_scopes", "alias.scope"),
    ("noalias_scopes", "noalias"),
    ("nontemporal", "nontemporal"),
    ("dereferenceable", "dereferenceable"),
    ("invariantGroup", "invariant.group"),
    ("loop_annotation", "llvm.loop"),
    ("access_groups", "llvm.access.group"),
    ("llvm.mmra", "mmra"),
];

fn i32_operands(numbers: &[i32]) -> impl Iterator<Item = String> {
    numbers.iter().map(|number| format!("i32 {number}"))
}

impl Writer<'_> {
    /// An alias scope or a domain of them. One that has no name is known by its `distinct` attribute.
    fn scope(&mut self, scope: Attribute) -> Result<Node> {
        let cx = self.cx;
        self.node_for(scope, |writer| {
            let domain = scope.field(cx, "domain").map(|domain| writer.scope(domain)).transpose()?;
            let rest = domain.map(|it| it.to_string()).into_iter().chain(scope.string(cx, "description").map(string));
            Ok(match scope.string(cx, "id") {
                Some(id) => writer.metadata.tuple([string(id)].into_iter().chain(rest)),
                None => writer.metadata.self_referring(rest.collect()),
            })
        })
    }

    pub(crate) fn scope_list(&mut self, scopes: &[Attribute]) -> Result<Node> {
        let scopes: Vec<_> = scopes.iter().map(|&scope| self.scope(scope)).collect::<Result<_>>()?;
        Ok(self.metadata.tuple(scopes))
    }

    pub(super) fn access_group(&mut self, group: Attribute) -> Result<Node> {
        self.node_for(group, |writer| {
            let node = writer.metadata.reserve();
            writer.metadata.define(node, "distinct !{}");
            Ok(node)
        })
    }

    /// A root, a type or a tag of type-based alias analysis.
    fn tbaa(&mut self, attribute: Attribute) -> Result<Node> {
        let cx = self.cx;
        let offset = |part: Attribute| format!("i64 {}", part.number(cx, "offset").unwrap_or(0) as i64);
        self.node_for(attribute, |writer| {
            let mut items: Vec<_> = attribute.string(cx, "id").map(string).into_iter().collect();
            for &member in attribute.list(cx, "members") {
                items.extend([writer.tbaa(member.required(cx, "typeDesc")?)?.to_string(), offset(member)]);
            }
            if mnemonic(cx, attribute) == "tbaa_tag" {
                for field in ["base_type", "access_type"] {
                    items.push(writer.tbaa(attribute.required(cx, field)?)?.to_string());
                }
                items.push(offset(attribute));
                items.extend(attribute.flag(cx, "constant").then(|| "i64 1".into()));
            }
            Ok(if items.is_empty() { writer.metadata.self_referring(items) } else { writer.metadata.tuple(items) })
        })
    }

    fn relaxation(&mut self, tag: Attribute) -> Result<Node> {
        let parts = tag.string(self.cx, "prefix").zip(tag.string(self.cx, "suffix"));
        let (prefix, suffix) =
            parts.ok_or_else(|| Error::new("llvm.mmra is something other than an MMRA tag or an array of them"))?;
        Ok(self.metadata.tuple([string(prefix), string(suffix)]))
    }

    /// The node for the only element of a list, or a tuple of those for several.
    fn one_or_tuple(&mut self, list: &[Attribute], make: fn(&mut Self, Attribute) -> Result<Node>) -> Result<Node> {
        let nodes: Vec<_> = list.iter().map(|&element| make(self, element)).collect::<Result<_>>()?;
        Ok(if let [node] = nodes[..] { node } else { self.metadata.tuple(nodes) })
    }

    /// The attachment for the attribute `field` of an op, unless that is an empty list.
    fn attachment(&mut self, field: &str, value: Attribute, subprogram: Option<Node>) -> Result<Option<Node>> {
        let cx = self.cx;
        let list = value.as_array(cx).unwrap_or(std::slice::from_ref(&value));
        Ok(Some(match field {
            _ if list.is_empty() => return Ok(None),
            "tbaa" => self.tbaa(list[0])?,
            "branch_weights" => match value.as_dense_i32_array(cx).unwrap_or_default() {
                [] => return Ok(None),
                weights => self.metadata.tuple([string("branch_weights")].into_iter().chain(i32_operands(weights))),
            },
            "alias_scopes" | "noalias_scopes" => self.scope_list(list)?,
            "nontemporal" => self.metadata.tuple(["i32 1"]),
            "dereferenceable" => {
                self.metadata.tuple([format!("i64 {}", value.number(cx, "bytes").unwrap_or(0) as i64)])
            }
            "loop_annotation" => self.loop_node(value, subprogram)?,
            "access_groups" => self.one_or_tuple(list, Self::access_group)?,
            "llvm.mmra" => self.one_or_tuple(list, Self::relaxation)?,
            _ => self.metadata.unique("!{}"),
        }))
    }

    /// Each attachment of a function, after a space.
    pub(crate) fn function_attachments(&mut self, function: Op, subprogram: Option<Node>) -> Result<String> {
        let (cx, mut text) = (self.cx, String::new());
        if let Some(subprogram) = subprogram {
            put!(text, " !dbg {subprogram}");
        }
        if let Some(count) = function.number(cx, "function_entry_count") {
            if function.region(cx, 0).is_empty(cx) {
                return Err(Error::new("in LLVM IR, only a function with a body can have an entry count"));
            }
            put!(
                text,
                " !prof {}",
                self.metadata.tuple([string("function_entry_count"), format!("i64 {}", count as i64)])
            );
        }
        if let Some(hint) = function.read::<llvm::VecTypeHintAttr>(cx, "vec_type_hint") {
            let items = [format!("{} undef", self.ty(hint.hint(cx))?), format!("i32 {}", u8::from(hint.is_signed(cx)))];
            put!(text, " !vec_type_hint {}", self.metadata.tuple(items));
        }
        for name in ["work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"] {
            let Some(value) = function.field(cx, name) else { continue };
            let single = [value.as_i64(cx).unwrap_or(0) as i32];
            put!(
                text,
                " !{name} {}",
                self.metadata.tuple(i32_operands(value.as_dense_i32_array(cx).unwrap_or(&single)))
            );
        }
        Ok(text)
    }
}

impl Body<'_, '_> {
    /// Ends the line of an instruction.
    pub(crate) fn write_attachments(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        self.write_location(|| op.location(cx))?;
        let relaxations = op.discardable_attributes(cx).iter().copied().filter(|it| it.name.bytes(cx) == b"llvm.mmra");
        let mut given = [None; KINDS.len()];
        for entry in op.named_properties(cx).chain(relaxations) {
            if let Some(place) = KINDS.iter().position(|(field, _)| field.as_bytes() == entry.name.bytes(cx)) {
                given[place] = Some(entry.value);
            }
        }
        for ((field, name), value) in KINDS.into_iter().zip(given) {
            let Some(value) = value else { continue };
            if field == "tbaa" && value.as_array(cx).is_some_and(|tags| tags.len() > 1) {
                warn(cx, op, "TBAA access tags were not translated, because LLVM IR only supports a single tag");
            } else if let Some(node) = self.writer.attachment(field, value, self.subprogram)? {
                put!(self.out, ", !{name}{} {node}", when(value.flag(cx, "mayBeNull"), "_or_null"));
            }
        }
        self.out.push('\n');
        Ok(())
    }
}
