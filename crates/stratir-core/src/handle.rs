//! The 64-bit representation that all handles share.
//!
//! The low half is an index into one of the context's tables. The high half, the tag, is the context's serial number
//! and the slot's generation. One comparison of tags therefore catches both a stale handle and a foreign one.

use std::num::NonZeroU64;

pub(crate) const GENERATION_BITS: u32 = 12;
pub(crate) const GENERATION_MASK: u32 = (1 << GENERATION_BITS) - 1;
pub(crate) const SERIAL_COUNT: u32 = 1 << (32 - GENERATION_BITS);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Handle(NonZeroU64);

impl Handle {
    /// Live generations are odd, so no handle matches the tag of a free slot, and none is zero.
    #[inline(always)]
    pub(crate) fn new(index: u32, tag: u32) -> Self {
        const LIVE: NonZeroU64 = NonZeroU64::new(1 << 32).unwrap();
        Self(LIVE | (u64::from(tag) << 32 | u64::from(index)))
    }

    #[inline(always)]
    pub(crate) fn to_bits(self) -> u64 {
        self.0.get()
    }

    #[inline(always)]
    pub(crate) fn from_bits(bits: u64) -> Option<Self> {
        Some(Self::new(bits as u32, (bits >> 32) as u32)).filter(|handle| handle.to_bits() == bits)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> u32 {
        self.0.get() as u32
    }

    #[inline(always)]
    pub(crate) fn tag(self) -> u32 {
        (self.0.get() >> 32) as u32
    }
}

/// Declares a public handle type. Handles are not `Ord`, because indices depend on how threads were scheduled.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) $crate::handle::Handle);

        impl $name {
            #[inline(always)]
            pub(crate) fn id(self) -> u32 {
                self.0.index()
            }

            /// The handle as a number that is never zero, to pass through another language. The low 32 bits are small,
            /// and no other live handle of this kind and context has them.
            #[inline]
            #[doc(hidden)] // For the C API and Python.
            pub fn to_bits(self) -> u64 {
                self.0.to_bits()
            }

            /// The handle that [`to_bits`](Self::to_bits) gave this number for. Zero gives `None`.
            #[inline]
            #[doc(hidden)] // For the C API and Python.
            pub fn from_bits(bits: u64) -> Option<Self> {
                $crate::handle::Handle::from_bits(bits).map(Self)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}#{}", stringify!($name), self.id())
            }
        }
    };
}
pub(crate) use handle;
