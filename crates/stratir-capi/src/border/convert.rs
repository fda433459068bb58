//! The two conversion traits, and the types that are not handles.

use std::ffi::{CStr, c_char, c_void};

use stratir::{Attribute, Identifier, NamedAttribute, Result};

use super::{Array, Cx, Expected, Raw};
use crate::abi::*;

/// What an argument becomes on its way in.
pub(crate) trait FromC: Sized {
    type Raw: Copy;

    /// The live context that the argument belongs to.
    #[inline]
    fn context(_raw: &Self::Raw) -> Option<Cx> {
        None
    }

    fn from_c(cx: Cx, raw: Self::Raw) -> Result<Self>;
}

/// What a result is before its way out.
pub(crate) trait ToC {
    type Raw;
    /// What a call gives when it has failed.
    const FAILED: Self::Raw;

    fn to_c(self, cx: Cx) -> Self::Raw;
}

/// C's `size_t`. A plain `usize` in a signature is an `intptr_t` that must not be negative.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub(crate) struct Size(pub(crate) usize);

macro_rules! unchanged {
    ($($ty:ty $(= $failed:expr)?,)*) => {$(
        impl FromC for $ty {
            type Raw = Self;

            #[inline]
            fn from_c(_: Cx, raw: Self) -> Result<Self> {
                Ok(raw)
            }
        }

        $(impl ToC for $ty {
            type Raw = Self;
            const FAILED: Self = $failed;

            #[inline]
            fn to_c(self, _: Cx) -> Self {
                self
            }
        })?
    )*};
}

unchanged! {
    () = (), bool = false, f32 = 0.0, f64 = 0.0, Size = Size(0), isize = 0,
    i8 = 0, i16 = 0, i32 = 0, i64 = 0, u8 = 0, u16 = 0, u32 = 0, u64 = 0,
    *mut c_void = std::ptr::null_mut(), *const c_void = std::ptr::null(), *mut c_char = std::ptr::null_mut(),
    MlirStringRef = MlirStringRef::EMPTY,
    MlirLogicalResult = MlirLogicalResult::FAILURE,
    MlirNamedAttribute = NamedAttribute::FAILED,
    MlirOperationState = MlirOperationState::EMPTY,
    *mut *mut c_void, MlirExternalPassCallbacks, MlirRewritePatternCallbacks,
    Option<MlirUserDataCallback>, Option<MlirResourceDeleter>,
}

macro_rules! required_callbacks {
    ($($ty:ty),*) => {$(
        impl FromC for $ty {
            type Raw = Option<Self>;

            fn from_c(_: Cx, raw: Option<Self>) -> Result<Self> {
                raw.expected("a callback, not null")
            }
        }
    )*};
}

required_callbacks!(
    MlirStringCallback,
    MlirOperationWalkCallback,
    MlirSymbolTableCallback,
    MlirDiagnosticHandler,
    MlirTypesCallback,
    MlirAffineMapCallback
);

impl FromC for usize {
    type Raw = isize;

    #[inline]
    fn from_c(_: Cx, raw: isize) -> Result<Self> {
        raw.try_into().ok().expected("a count or a position that is not negative")
    }
}

impl ToC for usize {
    type Raw = isize;
    const FAILED: isize = 0;

    #[inline]
    fn to_c(self, _: Cx) -> isize {
        self as isize
    }
}

/// `None` is the null result, with no diagnostic.
impl<T: ToC> ToC for Option<T> {
    type Raw = T::Raw;
    const FAILED: T::Raw = T::FAILED;

    #[inline]
    fn to_c(self, cx: Cx) -> T::Raw {
        self.map_or(T::FAILED, |value| value.to_c(cx))
    }
}

impl MlirLogicalResult {
    pub(crate) const SUCCESS: Self = Self { value: 1 };
    pub(crate) const FAILURE: Self = Self { value: 0 };

    pub(crate) fn of(is_success: bool) -> Self {
        Self { value: is_success.into() }
    }

    pub(crate) fn is_success(self) -> bool {
        self.value != 0
    }
}

impl MlirStringRef {
    /// Its address is not null, so that a caller who misses a failure can still read it.
    pub(crate) const EMPTY: Self = Self::of(c"".to_bytes());

    pub(crate) const fn of(bytes: &[u8]) -> Self {
        let data = if bytes.is_empty() { c"".as_ptr() } else { bytes.as_ptr().cast() };
        Self { data, length: Size(bytes.len()) }
    }
}

impl FromC for &[u8] {
    type Raw = MlirStringRef;

    #[inline]
    fn from_c(cx: Cx, raw: MlirStringRef) -> Result<Self> {
        Array::<u8>::from_c(cx, raw.data.cast())?.slice(raw.length.0)
    }
}

impl FromC for &str {
    type Raw = MlirStringRef;

    fn from_c(cx: Cx, raw: MlirStringRef) -> Result<Self> {
        str::from_utf8(<&[u8]>::from_c(cx, raw)?).ok().expected("UTF-8 text")
    }
}

impl FromC for &CStr {
    type Raw = *const c_char;

    fn from_c(_: Cx, raw: *const c_char) -> Result<Self> {
        // SAFETY: the caller passes null or a string that ends in NUL, and that lasts for the call.
        (!raw.is_null()).then(|| unsafe { CStr::from_ptr(raw) }).expected("a string, not null")
    }
}

impl ToC for &[u8] {
    type Raw = MlirStringRef;
    const FAILED: MlirStringRef = MlirStringRef::EMPTY;

    fn to_c(self, _: Cx) -> MlirStringRef {
        MlirStringRef::of(self)
    }
}

impl ToC for &str {
    type Raw = MlirStringRef;
    const FAILED: MlirStringRef = MlirStringRef::EMPTY;

    fn to_c(self, _: Cx) -> MlirStringRef {
        MlirStringRef::of(self.as_bytes())
    }
}

impl FromC for NamedAttribute {
    type Raw = MlirNamedAttribute;

    fn from_c(cx: Cx, raw: MlirNamedAttribute) -> Result<Self> {
        Ok(Self { name: Identifier::from_c(cx, raw.name)?, value: Attribute::from_c(cx, raw.attribute)? })
    }
}

impl ToC for NamedAttribute {
    type Raw = MlirNamedAttribute;
    const FAILED: MlirNamedAttribute = MlirNamedAttribute { name: Raw::NULL, attribute: Raw::NULL };

    fn to_c(self, cx: Cx) -> MlirNamedAttribute {
        MlirNamedAttribute { name: self.name.to_c(cx), attribute: self.value.to_c(cx) }
    }
}

impl FromC for &mut MlirOperationState {
    type Raw = *mut MlirOperationState;

    fn context(raw: &Self::Raw) -> Option<Cx> {
        // SAFETY: the caller passes null or a state of its own.
        stratir::Location::context(&unsafe { raw.as_ref() }?.location)
    }

    fn from_c(_: Cx, raw: Self::Raw) -> Result<Self> {
        // SAFETY: the caller passes null or a state of its own, which nothing else uses during the call.
        unsafe { raw.as_mut() }.expected("an operation state, not null")
    }
}
