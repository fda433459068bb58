//! The `view-op-graph` pass, which prints Graphviz text.
//!
//! An op with no regions is a record, with a port for each operand and result. An op with regions is a cluster, and so
//! is each block. Edges cannot end at a cluster, so each has an invisible node that stands for it.

use stratir_core::limits::with_stack;
use stratir_core::text::PrintOptions;
use stratir_core::{Attribute, Block, Context, HashMap, Ir, Op, OpName, Result, Value};

use crate::{Changed, Options, Pass, PassInfo, PassRun};

/// Arrays and constants with more elements than this are shown as `[...]`.
const MOST_ELEMENTS: usize = 16;
/// Indentation stops growing here, so that the text stays in step with the size of the IR.
const DEEPEST_INDENT: usize = 100;

/// Prints the IR as a graph for Graphviz's `dot`.
#[derive(Clone, Debug)]
pub struct ViewOpGraph {
    max_label_len: u32,
    print_attrs: bool,
    print_control_flow_edges: bool,
    print_data_flow_edges: bool,
    print_result_types: bool,
}

impl Default for ViewOpGraph {
    fn default() -> Self {
        Self {
            max_label_len: 20,
            print_attrs: true,
            print_control_flow_edges: false,
            print_data_flow_edges: true,
            print_result_types: true,
        }
    }
}

impl Pass for ViewOpGraph {
    fn info(&self) -> PassInfo {
        PassInfo::new("view-op-graph", "Print the IR as a Graphviz graph").with_display_name("ViewOpGraph")
    }

    fn options(&mut self, options: &mut Options) {
        options
            .add("max-label-len", "Cut types and attributes to this many characters", &mut self.max_label_len)
            .add("print-attrs", "Show attributes", &mut self.print_attrs)
            .add("print-control-flow-edges", "Join each op to the next", &mut self.print_control_flow_edges)
            .add("print-data-flow-edges", "Join each value to its uses", &mut self.print_data_flow_edges)
            .add("print-result-types", "Show the types of results", &mut self.print_result_types);
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let mut hues = HashMap::default();
        root.walk(cx).ops(|op| {
            let next = hues.len();
            hues.entry(op.name(cx)).or_insert(next);
        });
        let graph = Graph {
            cx,
            settings: self,
            name_of: &root.value_namer(cx, &PrintOptions::new().local_scope(true)),
            hues,
            text: String::new(),
            depth: 1,
            last_id: 0,
            definitions: HashMap::default(),
            sequence: Vec::new(),
            uses: Vec::new(),
        };
        run.print(&graph.draw(root));
        Ok(Changed::No)
    }
}

#[derive(Clone, Copy)]
struct Node {
    id: usize,
    /// The cluster that it stands for.
    cluster: Option<usize>,
}

struct Graph<'g> {
    cx: &'g Context,
    settings: &'g ViewOpGraph,
    name_of: &'g dyn Fn(Value) -> String,
    /// The place of each kind of op on the colour wheel.
    hues: HashMap<OpName, usize>,
    text: String,
    depth: usize,
    last_id: usize,
    definitions: HashMap<Value, Node>,
    /// Edges wait until the end, because one that is written inside a cluster pulls both its nodes in.
    sequence: Vec<(Node, Node)>,
    uses: Vec<(Value, Node)>,
}

impl Graph<'_> {
    fn draw(mut self, root: Op) -> String {
        self.text += "digraph G {\n  compound = true;\n";
        self.op(root);
        for (from, to) in std::mem::take(&mut self.sequence) {
            self.edge(from, to, None, "dashed");
        }
        for (value, user) in std::mem::take(&mut self.uses) {
            if let Some(&definition) = self.definitions.get(&value) {
                self.edge(definition, user, Some(value), "solid");
            }
        }
        self.text + "}\n"
    }

    fn op(&mut self, op: Op) -> Node {
        let cx = self.cx;
        let node = if op.region_count(cx) == 0 {
            let hue = self.hues[&op.name(cx)] as f64 / self.hues.len() as f64;
            let label = self.record_label(op);
            self.node(&format!(
                r#"fillcolor = "{hue:.6} 0.3 0.95", label = "{label}", shape = Mrecord, style = filled"#
            ))
        } else {
            self.cluster(&self.cluster_label(op), |graph| {
                op.regions(cx).flat_map(|region| region.blocks(cx)).for_each(|block| graph.block(block));
            })
        };
        if self.settings.print_data_flow_edges {
            self.uses.extend(op.operands(cx).map(|operand| (operand, node)));
        }
        self.definitions.extend(op.results(cx).map(|result| (result, node)));
        node
    }

    fn block(&mut self, block: Block) {
        let cx = self.cx;
        self.cluster("", |graph| {
            for argument in block.arguments(cx) {
                let node = graph.node(&format!(r#"label = "{}", shape = Mrecord"#, graph.definition_field(argument)));
                graph.definitions.insert(argument, node);
            }
            let mut previous = None;
            for op in block.ops(cx) {
                let node = graph.op(op);
                if let Some(previous) = previous.replace(node).filter(|_| graph.settings.print_control_flow_edges) {
                    graph.sequence.push((previous, node));
                }
            }
        });
    }

    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("  ", self.depth.min(DEEPEST_INDENT)).chain([line, "\n"]));
    }

    fn node(&mut self, attributes: &str) -> Node {
        self.last_id += 1;
        self.line(&format!("v{} [{attributes}];", self.last_id));
        Node { id: self.last_id, cluster: None }
    }

    fn cluster(&mut self, label: &str, fill: impl FnOnce(&mut Self)) -> Node {
        self.last_id += 1;
        let cluster = Some(self.last_id);
        self.line(&format!("subgraph cluster_{} {{", self.last_id));
        self.depth += 1;
        let anchor = self.node(r#"label = " ", shape = plain"#);
        self.line(&format!(r#"label = "{label}";"#));
        with_stack(|| fill(self));
        self.depth -= 1;
        self.line("}");
        Node { cluster, ..anchor }
    }

    fn edge(&mut self, from: Node, to: Node, value: Option<Value>, style: &str) {
        let end = |node: Node, kind, side| match value.filter(|_| node.cluster.is_none()) {
            Some(value) => format!("v{}:{kind}{}:{side}", node.id, self.port(value)),
            None => format!("v{}", node.id),
        };
        let clip = |key, node: Node| node.cluster.map(|id| format!("{key} = cluster_{id}, ")).unwrap_or_default();
        let (tail, head) = (end(from, "res", 's'), end(to, "arg", 'n'));
        self.line(&format!("{tail} -> {head}[{}{}style = {style}];", clip("lhead", to), clip("ltail", from)));
    }

    fn port(&self, value: Value) -> String {
        (self.name_of)(value).replace(|c: char| !c.is_ascii_alphanumeric(), "_")
    }

    fn definition_field(&self, value: Value) -> String {
        let field = format!("<res{}> {}", self.port(value), escape(&(self.name_of)(value)));
        if !self.settings.print_result_types {
            return field;
        }
        format!("{field} {}", self.abridge(&value.ty(self.cx).to_text(self.cx)))
    }

    fn record_label(&self, op: Op) -> String {
        let cx = self.cx;
        let operand_field = |value| format!("<arg{}> {}", self.port(value), escape(&(self.name_of)(value)));
        let row = |fields: Vec<String>| (!fields.is_empty()).then(|| format!("{{{}}}", fields.join("|")));
        let attributes = self.attribute_lines(op);
        let gap = if attributes.is_empty() { "" } else { r"\l" };
        let rows = [
            row(op.operands(cx).map(operand_field).collect()),
            Some(format!(r"{}\l{gap}{attributes}", escape(op.name(cx).as_str(cx)))),
            row(op.results(cx).map(|result| self.definition_field(result)).collect()),
        ];
        row(rows.into_iter().flatten().collect()).unwrap_or_default()
    }

    fn cluster_label(&self, op: Op) -> String {
        let cx = self.cx;
        let mut label = escape(op.name(cx).as_str(cx));
        if self.settings.print_result_types {
            let types: Vec<_> = op.result_types(cx).map(|ty| ty.to_text(cx)).collect();
            // Only a record gives a meaning to brackets and bars.
            label += &format!(" : ({})", types.join(", ").replace('\\', r"\\").replace('"', "\\\""));
        }
        if self.settings.print_attrs { label + r"\l" + &self.attribute_lines(op) } else { label }
    }

    fn attribute_lines(&self, op: Op) -> String {
        let shown = op.attributes(self.cx).filter(|_| self.settings.print_attrs);
        shown
            .map(|entry| format!(r"{}: {}\l", escape(&entry.name.text(self.cx)), self.attribute(entry.value)))
            .collect()
    }

    fn attribute(&self, attribute: Attribute) -> String {
        let cx = self.cx;
        if attribute.as_splat(cx).is_some() {
            return escape(&attribute.to_text(cx));
        }
        if let Some(ty) = attribute.ty(cx).filter(|_| attribute.is_elements(cx))
            && let Some(shape) = ty.shape(cx)
            && shape.iter().fold(1i64, |count, &size| count.saturating_mul(size)) > MOST_ELEMENTS as i64
        {
            return format!(
                "{}...{} : {}",
                "[".repeat(shape.len()),
                "]".repeat(shape.len()),
                self.abridge(&ty.to_text(cx))
            );
        }
        if attribute.as_array(cx).is_some_and(|elements| elements.len() > MOST_ELEMENTS) {
            return "[...]".to_owned();
        }
        self.abridge(&attribute.to_text(cx))
    }

    fn abridge(&self, text: &str) -> String {
        match text.char_indices().nth(self.settings.max_label_len as usize) {
            Some((end, _)) => escape(&text[..end]) + "...",
            None => escape(text),
        }
    }
}

/// Makes text stand for itself in a label.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '{' | '}' | '|' | '<' | '>' | '"' | '\\' => escaped.extend(['\\', c]),
            // Graphviz reads HTML entities in every label.
            '&' => escaped += "&amp;",
            '\0'..' ' | '\x7f' => escaped += &format!(r"\\{:02X}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}
