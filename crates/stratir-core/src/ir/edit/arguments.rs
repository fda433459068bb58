//! Adding and removing block arguments.

use super::links::count;
use crate::storage::records::ARGUMENT_BIT;
use crate::storage::source_map::PackedLocation;
use crate::{Block, Error, Ir, Location, Result, Type, Value};

impl Ir<'_> {
    /// Appends an argument to a block.
    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Result<Value> {
        let argument_count = block.try_record(self.cx)?.arguments.len.get();
        self.insert_argument(block, argument_count as usize, ty, location)
    }

    /// Gives a block a new argument with the number `index`.
    pub fn insert_argument(&mut self, block: Block, index: usize, ty: Type, location: Location) -> Result<Value> {
        let argument_count = self.writable_block(block)?.arguments.len.get();
        ty.check(self.cx).and(location.0.check(self.cx))?;
        if index > argument_count as usize {
            return Err(Error::new(format!("cannot insert argument #{index} in a block that has {argument_count}")));
        }
        self.insert_argument_unchecked(block, index as u32, ty, location.into())
    }

    /// Appends an argument for a reader, whose handles are known to be good.
    pub(crate) fn add_argument_unchecked(&mut self, block: Block, ty: Type, location: PackedLocation) -> Result<Value> {
        self.insert_argument_unchecked(block, block.record(self.cx).arguments.len.get(), ty, location)
    }

    /// Gives a block that has no arguments all of them at once, for a reader.
    #[inline]
    pub(crate) fn set_arguments_unchecked(
        &mut self,
        block: Block,
        arguments: impl ExactSizeIterator<Item = (Type, PackedLocation)>,
    ) -> Result<()> {
        let (arena, list, len) = (&self.cx.arena, &block.record(self.cx).arguments, count(arguments.len()));
        list.head.set(self.allocate_list(len)?);
        for (index, (ty, location)) in (0..).zip(arguments) {
            let id = self.slots().values.allocate(&arena.values, 1)?;
            arena.element(&list.head, len, index).set(id);
            self.define_value(id, ty.id(), block.id(), ARGUMENT_BIT | index);
            arena.values.at(id).location.set(location.0);
        }
        // Until here, a failure leaves the block without arguments.
        list.len.set(len);
        Ok(())
    }

    fn insert_argument_unchecked(&mut self, block: Block, index: u32, ty: Type, at: PackedLocation) -> Result<Value> {
        let (arena, list) = (&self.cx.arena, &block.record(self.cx).arguments);
        let (id, len) = (self.slots().values.allocate(&arena.values, 1)?, list.len.get() + 1);
        self.resize_list(list, len)?;
        for position in (index + 1..len).rev() {
            let moved = arena.element(&list.head, len, position - 1).get();
            arena.element(&list.head, len, position).set(moved);
            arena.values.at(moved).position.set(ARGUMENT_BIT | position);
        }
        arena.element(&list.head, len, index).set(id);
        arena.values.at(id).location.set(at.0);
        Ok(self.define_value(id, ty.id(), block.id(), ARGUMENT_BIT | index))
    }

    /// Erases one argument of a block. It must have no uses.
    pub fn erase_argument(&mut self, block: Block, index: usize) -> Result<()> {
        if index >= self.writable_block(block)?.arguments.len.get() as usize {
            return Err(Error::new(format!("the block has no argument #{index}")));
        }
        self.erase_arguments(block, |other| other == index)
    }

    /// Erases the arguments whose numbers `select` picks. They must have no uses.
    pub fn erase_arguments(&mut self, block: Block, mut select: impl FnMut(usize) -> bool) -> Result<()> {
        let cx = self.cx;
        let list = &self.writable_block(block)?.arguments;
        let (erased, kept): (Vec<Value>, Vec<Value>) = block.arguments(cx).partition(|value| select(value.index(cx)));
        if let Some(used) = erased.iter().find(|argument| argument.is_used(cx)) {
            let message = format!("cannot erase block argument #{}, which is still used", used.index(cx));
            return Err(Error::at(cx, used.location(cx), message));
        }
        let len = kept.len() as u32;
        self.resize_list(list, len)?;
        for (position, argument) in (0..).zip(kept) {
            cx.arena.element(&list.head, len, position).set(argument.id());
            argument.record(cx).position.set(ARGUMENT_BIT | position);
        }
        erased.into_iter().for_each(|argument| self.free_values(argument.id(), 1));
        Ok(())
    }
}
