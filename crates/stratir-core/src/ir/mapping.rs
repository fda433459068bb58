//! The correspondence between original IR and its clone.

use crate::{Block, HashMap, Op, Value};

/// Maps values, blocks and ops to their replacements. Cloning reads it for operands and successors, and adds to it.
#[derive(Clone, Default, Debug)]
pub struct Mapping {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
    ops: HashMap<Op, Op>,
}

impl Mapping {
    /// A mapping with no entries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Maps one value to another.
    pub fn map_value(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// Maps values pairwise.
    pub fn map_values(&mut self, from: impl IntoIterator<Item = Value>, to: impl IntoIterator<Item = Value>) {
        self.values.extend(from.into_iter().zip(to));
    }

    /// Maps one block to another.
    pub fn map_block(&mut self, from: Block, to: Block) {
        self.blocks.insert(from, to);
    }

    pub(crate) fn map_op(&mut self, from: Op, to: Op) {
        self.ops.insert(from, to);
    }

    /// What a value is mapped to.
    pub fn value(&self, from: Value) -> Option<Value> {
        self.values.get(&from).copied()
    }

    /// What a value is mapped to, or else the value itself.
    pub fn value_or_same(&self, from: Value) -> Value {
        self.value(from).unwrap_or(from)
    }

    /// What a block is mapped to.
    pub fn block(&self, from: Block) -> Option<Block> {
        self.blocks.get(&from).copied()
    }

    /// The clone of an op.
    pub fn op(&self, from: Op) -> Option<Op> {
        self.ops.get(&from).copied()
    }
}
