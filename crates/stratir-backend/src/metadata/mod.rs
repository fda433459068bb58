//! Metadata: a graph of nodes, each kept as its text with marks for the nodes that it refers to.

mod attachments;
mod debug_info;
mod locations;
mod loops;
mod named;

use std::fmt::Display;

use crate::prelude::*;

struct Entry {
    text: Rc<str>,
    /// A node that LLVM numbers before the others in the text.
    first: Option<Node>,
}

#[derive(Default)]
pub(crate) struct Metadata {
    entries: Vec<Entry>,
    by_text: HashMap<Rc<str>, Node>,
    by_attribute: HashMap<Attribute, Node>,
    debug: debug_info::State,
}

/// A string as an operand of a node.
fn string(bytes: impl AsRef<[u8]>) -> String {
    format!("!{}", Quoted(bytes.as_ref()))
}

fn tuple_text(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::from("!{");
    items.into_iter().enumerate().for_each(|(index, item)| put!(text, "{}{item}", comma(index)));
    text + "}"
}

impl Metadata {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// A node that is like no other, and whose text follows. Until then it can be referred to, as in a cycle.
    fn reserve(&mut self) -> Node {
        self.entries.push(Entry { text: "!{}".into(), first: None });
        Mark(self.entries.len() - 1)
    }

    fn define(&mut self, node: Node, text: &str) {
        self.entries[node.0].text = text.into();
    }

    /// The one node with this text.
    fn unique(&mut self, text: &str) -> Node {
        if let Some(&node) = self.by_text.get(text) {
            return node;
        }
        let (node, text) = (Mark(self.entries.len()), Rc::<str>::from(text));
        self.entries.push(Entry { text: text.clone(), first: None });
        self.by_text.insert(text, node);
        node
    }

    fn tuple(&mut self, items: impl IntoIterator<Item = impl Display>) -> Node {
        self.unique(&tuple_text(items))
    }

    /// A tuple that is like no other because it starts with itself.
    fn self_referring(&mut self, items: Vec<String>) -> Node {
        let node = self.reserve();
        self.define(node, &format!("distinct {}", tuple_text([node.to_string()].into_iter().chain(items))));
        node
    }

    /// Numbers the nodes that `text` refers to, each before those that it refers to in turn.
    pub(crate) fn number(&self, text: &str, numbering: &mut Numbering) {
        let mut pending = Vec::new();
        for root in marks(text, '!') {
            pending.push(root);
            while let Some(index) = pending.pop() {
                if !numbering.has(index) {
                    numbering.number(index);
                    let (entry, start) = (&self.entries[index], pending.len());
                    pending.extend(entry.first.map(|first| first.0).into_iter().chain(marks(&entry.text, '!')));
                    pending[start..].reverse();
                }
            }
        }
    }

    pub(crate) fn lines(&self, numbering: &Numbering) -> String {
        let mut text = String::new();
        for (number, &index) in numbering.order.iter().enumerate() {
            put!(text, "!{number} = {}\n", self.entries[index].text);
        }
        text
    }
}

impl Writer<'_> {
    /// The node for `attribute`, which `make` makes the first time.
    fn node_for(&mut self, attribute: Attribute, make: impl FnOnce(&mut Self) -> Result<Node>) -> Result<Node> {
        if let Some(&node) = self.metadata.by_attribute.get(&attribute) {
            return Ok(node);
        }
        let node = with_stack(|| make(self))?;
        self.metadata.by_attribute.insert(attribute, node);
        Ok(node)
    }
}
