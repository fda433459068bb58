//! Blocks and regions that are made before their context is known.
//!
//! `mlirRegionCreate` takes no context, nor does `mlirBlockCreate` when the block has no arguments. They make their
//! result in the [neutral](Host::neutral) context. The first call that has it together with something of a real context
//! binds it: it is made again there, and the handle that C holds becomes an alias of the new one. C is given the alias
//! from then on too, so that one block always has one pointer value.

use stratir::{Block, BlockPosition, Context, Region, Result};

use super::words::Words;
use super::{Cx, Host};

/// For blocks and for regions: the bits of what each alias stands for, by the alias's index.
static TARGETS: [Words; 2] = [Words::new(), Words::new()];

/// For the blocks and the regions of one context: the bits of the alias of each, by its index.
pub(super) struct Aliases([Words; 2]);

impl Aliases {
    pub(super) fn new() -> Self {
        Self([Words::new(), Words::new()])
    }

    pub(super) fn release_all(&self) {
        self.0[Block::TABLE].values().for_each(release::<Block>);
        self.0[Region::TABLE].values().for_each(release::<Region>);
    }
}

/// A block or a region.
pub(super) trait Bindable: Copy {
    const TABLE: usize;
    const NOUN: &str;
    fn bits(self) -> u64;
    fn of_bits(bits: u64) -> Option<Self>;
    fn check_in(self, cx: &Context) -> Result<()>;
    fn erase(self, cx: Cx) -> Result<()>;
    /// Makes it again in `cx`, with the region or the blocks that it is linked to.
    fn bind(self, cx: Cx) -> Result<()>;
}

/// The methods that every handle of the IR has under other names.
macro_rules! handle_methods {
    () => {
        fn bits(self) -> u64 {
            self.to_bits()
        }

        fn of_bits(bits: u64) -> Option<Self> {
            Self::from_bits(bits)
        }

        fn check_in(self, cx: &Context) -> Result<()> {
            self.check(cx)
        }
    };
}

impl Bindable for Block {
    const TABLE: usize = 0;
    const NOUN: &str = "a block";

    handle_methods!();

    fn erase(self, cx: Cx) -> Result<()> {
        cx.ir().erase_block(self)
    }

    fn bind(self, cx: Cx) -> Result<()> {
        match self.parent_region(Host::neutral()) {
            Some(region) => region.bind(cx),
            None => cx.ir().create_block(None, []).map(|block| link(cx, self, block)),
        }
    }
}

impl Bindable for Region {
    const TABLE: usize = 1;
    const NOUN: &str = "a region";

    handle_methods!();

    fn erase(self, cx: Cx) -> Result<()> {
        cx.ir().erase_region(self)
    }

    fn bind(self, cx: Cx) -> Result<()> {
        let (neutral, mut ir) = (Host::neutral(), cx.ir());
        let region = ir.create_region()?;
        link(cx, self, region);
        while let Some(alias) = self.entry_block(neutral) {
            link(cx, alias, ir.create_block(BlockPosition::End(region), [])?);
            neutral.ir().detach_block(alias)?;
        }
        Ok(())
    }
}

fn link<T: Bindable>(cx: Cx, alias: T, target: T) {
    TARGETS[T::TABLE].replace(alias.bits() as u32, target.bits());
    // An earlier alias at this index stood for something that has since been erased.
    release::<T>(cx.aliases.0[T::TABLE].replace(target.bits() as u32, alias.bits()));
}

fn release<T: Bindable>(alias: u64) {
    if let Some(alias) = T::of_bits(alias) {
        TARGETS[T::TABLE].replace(alias.bits() as u32, 0);
        // An alias is empty and linked to nothing, so this cannot fail.
        let _ = alias.erase(Host::neutral());
    }
}

#[inline]
fn is_neutral(bits: u64) -> bool {
    Context::serial_of(bits) == Host::neutral().serial()
}

/// What C's handle stands for, if that is in a real context.
#[inline]
fn bound<T: Bindable>(handle: T) -> Option<T> {
    if !is_neutral(handle.bits()) {
        return Some(handle);
    }
    handle.check_in(Host::neutral()).ok()?;
    T::of_bits(TARGETS[T::TABLE].get(handle.bits() as u32))
}

#[inline]
pub(super) fn context<T: Bindable>(bits: u64) -> Option<Cx> {
    Host::find(Context::serial_of(bound(T::of_bits(bits)?)?.bits()))
}

/// What C's handle stands for in `cx`, to which it is bound now if it was to none.
#[inline]
pub(super) fn resolve<T: Bindable>(cx: Cx, handle: T) -> Result<T> {
    if bound(handle).is_none() {
        handle.check_in(Host::neutral())?;
        if !std::ptr::eq(cx, Host::neutral()) {
            handle.bind(cx)?;
        }
    }
    let target = bound(handle).unwrap_or(handle);
    target.check_in(cx).map(|()| target)
}

/// The bits that C knows a block or a region of `cx` by.
#[inline]
pub(super) fn alias<T: Bindable>(cx: Cx, target: T) -> u64 {
    let alias = cx.aliases.0[T::TABLE].get(target.bits() as u32);
    if alias != 0 && TARGETS[T::TABLE].get(alias as u32) == target.bits() { alias } else { target.bits() }
}
