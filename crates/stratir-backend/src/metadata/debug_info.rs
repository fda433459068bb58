//! The `#llvm.di_` attributes as LLVM's `DI` nodes.

use stratir_dialects::llvm::{DISubprogramFlags, dwarf};

use super::locations::{Place, Query};
use crate::prelude::*;

/// How a parameter becomes a field. Unless a form says otherwise, a field that is empty or zero is left out.
#[derive(Clone, Copy)]
enum Form {
    /// A string, a number or a node.
    Plain,
    /// The same, written as this if it is missing or empty.
    Always(&'static str),
    /// Left out only if it is missing.
    Given,
    Bool,
    /// Left out if it is false.
    True,
    /// A constant of DWARF.
    Keyword(fn(u64) -> Option<String>),
    /// A tag that is left out if it has this value.
    TagBut(u64),
    /// The word at the index that the parameter gives.
    Choice(&'static [&'static str]),
    Flags,
    SubprogramFlags,
    /// A tuple of nodes.
    List,
    /// A signed number, or an expression or a variable that gives one.
    Bound,
}
use Form::*;

/// The name of a field, the parameter that it comes from if that has another name, and its form.
type Field = (&'static str, &'static str, Form);

const TAG: Field = ("tag", "", Keyword(dwarf::Tag::keyword));
const NAME: Field = ("name", "", Plain);
const FILE: Field = ("file", "", Plain);
const LINE: Field = ("line", "", Plain);
const SCOPE: Field = ("scope", "", Always("null"));
const SIZE: Field = ("size", "sizeInBits", Plain);
const ALIGN: Field = ("align", "alignInBits", Plain);
const ENCODING: Field = ("encoding", "", Keyword(dwarf::Encoding::keyword));
const BOUNDS: &[Field] =
    &[("count", "", Bound), ("lowerBound", "", Bound), ("upperBound", "", Bound), ("stride", "", Bound)];

/// The name of the node for an attribute, and its fields in LLVM's order.
#[rustfmt::skip]
fn description(mnemonic: &str) -> Option<(&'static str, &'static [Field])> {
    Some(match mnemonic.strip_prefix("di_")? {
        "file" => ("File", &[("filename", "name", Always("\"\"")), ("directory", "", Always("\"\""))]),
        "basic_type" => ("BasicType", &[("tag", "", TagBut(0x24)), NAME, SIZE, ENCODING]),
        "string_type" => ("StringType", &[
            ("tag", "", TagBut(0x12)), NAME, ("stringLength", "", Plain),
            ("stringLengthExpression", "stringLengthExp", Plain),
            ("stringLocationExpression", "stringLocationExp", Plain), SIZE, ALIGN, ENCODING,
        ]),
        "derived_type" => ("DerivedType", &[
            TAG, NAME, ("baseType", "", Always("null")), SIZE, ALIGN, ("offset", "offsetInBits", Plain),
            ("extraData", "", Plain), ("dwarfAddressSpace", "", Given),
        ]),
        "composite_type" => ("CompositeType", &[
            TAG, NAME, ("scope", "", Plain), FILE, LINE, ("baseType", "", Plain), SIZE, ALIGN, ("flags", "", Flags),
            ("elements", "", List), ("dataLocation", "", Plain), ("associated", "", Plain), ("allocated", "", Plain),
            ("rank", "", Plain),
        ]),
        "subroutine_type" => ("SubroutineType", &[
            ("cc", "callingConvention", Keyword(dwarf::Convention::keyword)), ("types", "", List),
        ]),
        "subrange" => ("Subrange", BOUNDS),
        "generic_subrange" => ("GenericSubrange", BOUNDS),
        "compile_unit" => ("CompileUnit", &[
            ("language", "sourceLanguage", Keyword(dwarf::Language::keyword)), FILE, ("producer", "", Plain),
            ("isOptimized", "", Bool), ("runtimeVersion", "", Always("0")), ("splitDebugFilename", "", Plain),
            ("emissionKind", "", Choice(&["NoDebug", "FullDebug", "LineTablesOnly", "DebugDirectivesOnly"])),
            ("nameTableKind", "", Choice(&["", "GNU", "None", "Apple"])),
        ]),
        "subprogram" => ("Subprogram", &[
            NAME, ("linkageName", "", Plain), SCOPE, FILE, LINE, ("type", "", Plain), ("scopeLine", "", Plain),
            ("spFlags", "subprogramFlags", SubprogramFlags), ("unit", "compileUnit", Plain),
            ("retainedNodes", "", List), ("annotations", "", List),
        ]),
        "lexical_block" => ("LexicalBlock", &[SCOPE, FILE, LINE, ("column", "", Plain)]),
        "lexical_block_file" => ("LexicalBlockFile", &[SCOPE, FILE, ("discriminator", "", Always("0"))]),
        "namespace" => ("Namespace", &[NAME, SCOPE, ("exportSymbols", "", True)]),
        "module" => ("Module", &[
            SCOPE, ("name", "", Always("\"\"")), ("configMacros", "", Plain), ("includePath", "", Plain),
            ("apinotes", "", Plain), FILE, LINE, ("isDecl", "", True),
        ]),
        "common_block" => ("CommonBlock", &[SCOPE, ("declaration", "decl", Always("null")), NAME, FILE, LINE]),
        "imported_entity" => ("ImportedEntity", &[
            TAG, NAME, SCOPE, ("entity", "", Plain), FILE, LINE, ("elements", "", List),
        ]),
        "local_variable" => ("LocalVariable", &[
            NAME, ("arg", "", Plain), SCOPE, FILE, LINE, ("type", "", Plain), ("flags", "", Flags), ALIGN,
        ]),
        "global_variable" => ("GlobalVariable", &[
            NAME, ("linkageName", "", Plain), SCOPE, FILE, LINE, ("type", "", Plain),
            ("isLocal", "isLocalToUnit", Bool), ("isDefinition", "isDefined", Bool), ALIGN,
        ]),
        "global_variable_expression" => ("GlobalVariableExpression", &[
            ("var", "", Plain), ("expr", "", Always("!DIExpression()")),
        ]),
        "label" => ("Label", &[
            SCOPE, ("name", "", Always("\"\"")), ("file", "", Always("null")), ("line", "", Always("0")),
        ]),
        _ => return None,
    })
}

#[derive(Default)]
pub(super) struct State {
    /// The node for each `id` and `recId`.
    identified: HashMap<Attribute, Node>,
    units: Vec<Node>,
    /// The variables that each compile unit lists.
    globals: HashMap<Node, Vec<Node>>,
    pub(super) places: HashMap<Query, Option<Place>>,
}

pub(super) fn expression(cx: &Context, expression: Option<Attribute>) -> Result<String> {
    let (mut items, mut fragment) = (Vec::new(), None);
    for operation in expression.map_or(&[][..], |expression| expression.list(cx, "operations")) {
        let opcode = operation.number(cx, "opcode").and_then(dwarf::Opcode::keyword);
        let opcode = opcode.ok_or_else(|| Error::new("unknown operation in a DWARF expression"))?;
        let arguments = operation.required(cx, "arguments")?.as_dense_i64_array(cx).unwrap_or_default();
        // LLVM takes one fragment, at the end. A fragment of a fragment has the size of the first.
        if let ("DW_OP_LLVM_fragment", &[offset, size]) = (&*opcode, arguments) {
            let (inner, size) = fragment.unwrap_or((0, size as u64));
            fragment = Some(((offset as u64).wrapping_add(inner), size));
            continue;
        }
        let is_conversion = opcode == "DW_OP_LLVM_convert";
        items.push(opcode);
        items.extend(arguments.iter().map(|&argument| argument as u64).enumerate().map(|(index, argument)| {
            dwarf::Encoding::keyword(argument).filter(|_| is_conversion && index == 1).unwrap_or(argument.to_string())
        }));
    }
    items.extend(fragment.map(|(offset, size)| format!("DW_OP_LLVM_fragment, {offset}, {size}")));
    Ok(format!("!DIExpression({})", items.join(", ")))
}

/// The names of flags, which are the dialect's after `prefix`. `groups` are fields of several bits, and their values.
fn flag_names<F: EnumValue>(prefix: &str, mut bits: u64, groups: &[(u64, [&str; 3])]) -> String {
    let mut names = Vec::new();
    for (mask, values) in groups {
        let value = ((bits & mask) >> mask.trailing_zeros()) as usize;
        names.extend(value.checked_sub(1).map(|value| format!("{prefix}{}", values[value])));
        bits &= !mask;
    }
    names.extend(
        (0..32)
            .map(|bit| 1 << bit)
            .filter(|flag| bits & flag != 0)
            .map(|flag| F::definition().keyword(flag).map_or(flag.to_string(), |name| format!("{prefix}{name}"))),
    );
    names.join(" | ")
}

fn is_distinct(cx: &Context, attribute: Attribute) -> bool {
    // The tags of classes, enums, structs and unions.
    const NOMINAL_TAGS: [u64; 4] = [0x2, 0x4, 0x13, 0x17];
    match mnemonic(cx, attribute) {
        "di_compile_unit" | "di_lexical_block" | "di_lexical_block_file" | "di_global_variable" => true,
        "di_composite_type" => attribute.number(cx, "tag").is_some_and(|tag| NOMINAL_TAGS.contains(&tag)),
        _ => attribute
            .number(cx, "subprogramFlags")
            .is_some_and(|flags| flags & DISubprogramFlags::DEFINITION.bits() != 0),
    }
}

impl Writer<'_> {
    pub(super) fn debug_node(&mut self, attribute: Attribute) -> Result<Node> {
        let cx = self.cx;
        let ids = [attribute.field(cx, "recId"), attribute.field(cx, "id")].into_iter().flatten();
        if let Some(&node) = ids.clone().find_map(|id| self.metadata.debug.identified.get(&id)) {
            return Ok(node);
        }
        if attribute.flag(cx, "isRecSelf") {
            return Err(Error::new("a debug info attribute refers to a 'recId' that is not around it"));
        }
        self.node_for(attribute, |writer| {
            if mnemonic(cx, attribute) == "di_annotation" {
                let strings =
                    ["name", "value"].map(|field| super::string(attribute.string(cx, field).unwrap_or_default()));
                return Ok(writer.metadata.tuple(strings));
            }
            let (name, fields) = description(mnemonic(cx, attribute))
                .ok_or_else(|| Error::new(message!(cx, "{} is not a node of debug information", attribute)))?;
            let is_distinct = is_distinct(cx, attribute);
            let reserved = (is_distinct || ids.clone().next().is_some()).then(|| writer.metadata.reserve());
            writer.metadata.debug.identified.extend(ids.filter_map(|id| Some((id, reserved?))));
            writer.metadata.debug.units.extend(reserved.filter(|_| name == "CompileUnit"));
            let mut texts = Vec::new();
            for &(field, parameter, form) in fields {
                let value = attribute.field(cx, if parameter.is_empty() { field } else { parameter });
                let mut text = writer.debug_field(value, form)?;
                if field == "types" && text.is_empty() {
                    text = writer.metadata.unique("!{}").to_string();
                }
                texts.extend((!text.is_empty()).then(|| format!("{field}: {text}")));
            }
            let text = format!("{}!DI{name}({})", when(is_distinct, "distinct "), texts.join(", "));
            reserved.inspect(|&node| writer.metadata.define(node, &text));
            let node = reserved.unwrap_or_else(|| writer.metadata.unique(&text));
            if matches!(name, "CompositeType" | "Subprogram" | "LexicalBlock" | "LexicalBlockFile" | "Module") {
                let file = attribute.field(cx, "file").map(|file| writer.debug_node(file)).transpose()?;
                writer.metadata.entries[node.0].first = file;
            }
            Ok(node)
        })
    }

    /// A string, a number or a node. It is empty if that is.
    fn debug_operand(&mut self, value: Attribute) -> Result<String> {
        let cx = self.cx;
        Ok(match value.kind(cx) {
            AttributeKind::String { bytes: [], .. } => String::new(),
            AttributeKind::String { bytes, .. } => Quoted(bytes).to_string(),
            AttributeKind::Integer { value, .. } if value.is_zero() => String::new(),
            AttributeKind::Integer { value, .. } => value.low_word().to_string(),
            _ if value.is::<llvm::DINullTypeAttr>(cx) => String::new(),
            _ if value.is::<llvm::DIExpressionAttr>(cx) => expression(cx, Some(value))?,
            _ => self.debug_node(value)?.to_string(),
        })
    }

    /// The text of a field, which is empty if it is left out.
    fn debug_field(&mut self, value: Option<Attribute>, form: Form) -> Result<String> {
        let cx = self.cx;
        let number = value.and_then(|value| number_of(cx, value)).unwrap_or(0);
        let or = |text: String, default: &str| if text.is_empty() { default.into() } else { text };
        Ok(match (form, value) {
            (Bool, _) => (number != 0).to_string(),
            (True, _) => when(number != 0, "true").into(),
            (Choice(words), _) => words.get(number as usize).copied().unwrap_or_default().into(),
            (Keyword(_) | TagBut(_), _) if number == 0 => String::new(),
            (TagBut(default), _) => dwarf::Tag::keyword(number).filter(|_| number != default).unwrap_or_default(),
            (Keyword(keyword), _) => keyword(number).unwrap_or(number.to_string()),
            (Flags, _) => {
                let access = (3, ["Private", "Protected", "Public"]);
                let inheritance = (3 << 16, ["SingleInheritance", "MultipleInheritance", "VirtualInheritance"]);
                flag_names::<llvm::DIFlags>("DIFlag", number, &[access, inheritance])
            }
            (SubprogramFlags, _) => or(flag_names::<DISubprogramFlags>("DISPFlag", number, &[]), "0"),
            (Always(default), None) => default.into(),
            (_, None) => String::new(),
            (Always(default), Some(value)) => or(self.debug_operand(value)?, default),
            (Given, _) => number.to_string(),
            (Bound, Some(value)) if value.as_i64(cx).is_some() => value.as_i64(cx).unwrap_or(0).to_string(),
            (Plain | Bound, Some(value)) => self.debug_operand(value)?,
            (List, Some(value)) => {
                let items = value.as_array(cx).unwrap_or_default().iter();
                let items: Vec<_> =
                    items.map(|&item| Ok(or(self.debug_operand(item)?, "null"))).collect::<Result<_>>()?;
                if items.is_empty() { String::new() } else { self.metadata.tuple(items).to_string() }
            }
        })
    }

    /// The node for an entry of `dbg_exprs`, which its compile unit is to list.
    pub(crate) fn global_variable_node(&mut self, expression: Attribute) -> Result<Node> {
        let (cx, node) = (self.cx, self.debug_node(expression)?);
        let outer = |scope: &Attribute| scope.field(cx, "compileUnit").or(scope.field(cx, "scope"));
        let mut scopes = std::iter::successors(expression.field(cx, "var"), outer);
        if let Some(unit) = scopes.find(|scope| scope.is::<llvm::DICompileUnitAttr>(cx)) {
            let unit = self.debug_node(unit)?;
            self.metadata.debug.globals.entry(unit).or_default().push(node);
        }
        Ok(node)
    }

    /// Gives each compile unit the list of its variables.
    pub(super) fn finish_compile_units(&mut self) -> Vec<Node> {
        let units = std::mem::take(&mut self.metadata.debug.units);
        for &unit in &units {
            let Some(globals) = self.metadata.debug.globals.remove(&unit) else { continue };
            let mut text = self.metadata.entries[unit.0].text.to_string();
            // Only the name table follows the emission kind, so no string of the user's is searched.
            let kind = text.rfind("emissionKind: ").unwrap_or(0);
            let end = text[kind..].find([',', ')']).map_or(text.len(), |end| kind + end);
            text.insert_str(end, &format!(", globals: {}", self.metadata.tuple(globals)));
            self.metadata.define(unit, &text);
        }
        units
    }
}
