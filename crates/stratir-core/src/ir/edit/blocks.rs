//! Making, moving, splitting and merging blocks.

use crate::handle::Handle;
use crate::storage::slots::begin_life;
use crate::{Block, Error, InsertionPoint, Ir, Location, Op, Region, Result, Type, Value};

/// A place between two blocks of a region.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BlockPosition {
    /// Just before a block.
    Before(Block),
    /// Just after a block.
    After(Block),
    /// Before the first block of a region.
    Start(Region),
    /// After the last block of a region.
    End(Region),
}

impl Ir<'_> {
    /// The region of a position, and the block that follows the position.
    pub(super) fn resolve_position(&self, position: BlockPosition) -> Result<(Region, Option<Block>)> {
        let cx = self.cx;
        match position {
            BlockPosition::Before(block) | BlockPosition::After(block) => {
                let region = cx.arena.linked_region(&self.writable_block(block)?.region);
                let region =
                    region.ok_or_else(|| Error::new("cannot insert beside a block that is not in a region"))?;
                Ok((region, if position == BlockPosition::Before(block) { Some(block) } else { block.next(cx) }))
            }
            BlockPosition::Start(region) => self.writable_region(region).map(|_| (region, region.entry_block(cx))),
            BlockPosition::End(region) => self.writable_region(region).map(|_| (region, None)),
        }
    }

    /// Makes a block at `position`, or a detached one for `None`. The insertion point stays where it is.
    pub fn create_block(
        &mut self,
        position: impl Into<Option<BlockPosition>>,
        arguments: impl IntoIterator<Item = (Type, Location)>,
    ) -> Result<Block> {
        let place = position.into().map(|position| self.resolve_position(position)).transpose()?;
        let block = self.create_empty_block()?;
        let added =
            arguments.into_iter().try_for_each(|(ty, location)| self.add_argument(block, ty, location).map(drop));
        if added.is_err() {
            self.discard_blocks(&[block]);
        }
        added?;
        if let Some((region, next)) = place {
            self.place_block(block, region, next);
        }
        Ok(block)
    }

    /// A detached block with no arguments.
    pub(crate) fn create_empty_block(&mut self) -> Result<Block> {
        let blocks = &self.cx.arena.blocks;
        let id = self.slots().blocks.allocate(blocks, 1)?;
        let record = blocks.at(id);
        let links = [&record.region, &record.prev, &record.next, &record.first_op, &record.last_op, &record.first_use];
        links.into_iter().chain([&record.arguments.len]).for_each(|word| word.set(0));
        Ok(Block(Handle::new(id, begin_life(&record.tag, self.cx.tag))))
    }

    pub(crate) fn place_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        self.cx.arena.unlink_block(block.id());
        self.cx.arena.link_block(block.id(), region.id(), next.map_or(0, Block::id));
        self.notify(|listener, cx| listener.block_inserted(cx, block));
    }

    /// Moves a block to `position`, or inserts it there if it is detached.
    pub fn move_block(&mut self, block: Block, position: BlockPosition) -> Result<()> {
        self.writable_block(block)?;
        let (region, next) = self.resolve_position(position)?;
        let may_hold_region = !block.is_empty(self.cx);
        if may_hold_region && region.parent_op(self.cx).is_some_and(|op| block.ancestor_of(self.cx, op).is_some()) {
            return Err(Error::new("a block cannot be put inside itself"));
        }
        if next != Some(block) {
            self.place_block(block, region, next);
        }
        Ok(())
    }

    /// Moves all the blocks of `source` to `position`, which is in another region.
    pub fn move_blocks(&mut self, source: Region, position: BlockPosition) -> Result<()> {
        self.writable_region(source)?;
        let (region, next) = self.resolve_position(position)?;
        if source.is_ancestor_of(self.cx, region) {
            return Err(Error::new("the blocks of a region cannot be put inside that region"));
        }
        source.blocks(self.cx).for_each(|block| self.place_block(block, region, next));
        Ok(())
    }

    /// Takes a block out of its region. It keeps its ops and its uses, and lives until it is erased.
    pub fn detach_block(&mut self, block: Block) -> Result<()> {
        self.writable_block(block).map(|_| self.cx.arena.unlink_block(block.id()))
    }

    /// Moves the ops that follow `point` to a new block just after their own, and gives that block.
    pub fn split_block(&mut self, point: InsertionPoint) -> Result<Block> {
        let (block, first) = self.resolve(point)?;
        let tail = self.create_block(block.parent_region(self.cx).map(|_| BlockPosition::After(block)), [])?;
        if let Some((first, last)) = first.zip(block.last_op(self.cx)) {
            self.move_ops(first, last, InsertionPoint::End(tail))?;
        }
        Ok(tail)
    }

    /// Moves the ops of `source` to `point`, with `arguments` in place of its arguments, and erases it.
    /// No op may branch to it.
    pub fn inline_block(&mut self, source: Block, point: InsertionPoint, arguments: &[Value]) -> Result<()> {
        let cx = self.cx;
        self.writable_block(source)?;
        let (block, next) = self.resolve(point)?;
        arguments.iter().try_for_each(|&value| self.writable_value(value).map(drop))?;
        let fault = if source.is_used(cx) {
            Some("that is still a successor".into())
        } else if arguments.len() != source.argument_count(cx) {
            Some(format!("with {} values for its {} arguments", arguments.len(), source.argument_count(cx)))
        } else if arguments.iter().any(|value| value.defining_block(cx) == Some(source)) {
            Some("with its own arguments as their replacements".into())
        } else if block == source || block.parent_op(cx).is_some_and(|op| source.ancestor_of(cx, op).is_some()) {
            Some("into itself".into())
        } else {
            None::<String>
        };
        if let Some(fault) = fault {
            return Err(Error::new(format!("cannot inline a block {fault}")));
        }
        source.arguments(cx).zip(arguments).try_for_each(|(from, &to)| self.replace_all_uses_with(from, to))?;
        if let Some((first, last)) = source.first_op(cx).zip(source.last_op(cx)) {
            self.move_ops(first, last, point)?;
        }
        if self.insertion_point == Some(InsertionPoint::End(source)) {
            self.insertion_point =
                Some(next.map_or(InsertionPoint::End(block), |next: Op| InsertionPoint::Before(next)));
        }
        self.erase_block(source)
    }
}
