//! The caller's memory: arrays, user data, and what goes through `malloc`.
//!
//! Nothing here can check a length. Each must be the one that the C function documents for that array.

use std::ffi::{c_char, c_void};
use std::io;

use stratir::{Error, Result};

use super::{Cx, Expected, FromC, ToC, expect};
use crate::abi::{MlirStringCallback, MlirStringRef};

unsafe extern "C" {
    fn realloc(block: *mut c_void, size: usize) -> *mut c_void;
    fn free(block: *mut c_void);
}

/// A `const` array from C, whose length is another argument.
pub(crate) struct Array<T: FromC>(*const T::Raw);

/// An array that is not `const` in C, to be read or filled.
pub(crate) struct ArrayMut<T: FromC>(*mut T::Raw);

impl<T: FromC> FromC for Array<T> {
    type Raw = *const T::Raw;

    fn from_c(_: Cx, raw: Self::Raw) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl<T: FromC> FromC for ArrayMut<T> {
    type Raw = *mut T::Raw;

    fn from_c(_: Cx, raw: Self::Raw) -> Result<Self> {
        Ok(Self(raw))
    }
}

fn check<T>(start: *const T, count: usize) -> Result<usize> {
    expect(!start.is_null() && start.is_aligned(), "an array that is aligned and not null")?;
    count.checked_mul(size_of::<T>()).filter(|&size| size <= isize::MAX as usize).expected("a length that can exist")
}

impl<T: FromC> Array<T> {
    /// The elements as they are, for the length of the call.
    #[inline]
    pub(crate) fn slice<'call>(&self, count: usize) -> Result<&'call [T::Raw]> {
        if count == 0 {
            return Ok(&[]);
        }
        check(self.0, count)?;
        // SAFETY: the pointer is aligned and not null, and the caller promises `count` elements there.
        Ok(unsafe { std::slice::from_raw_parts(self.0, count) })
    }

    /// The memory of an array of numbers.
    pub(crate) fn bytes<'call>(&self, count: usize) -> Result<&'call [u8]> {
        Array::<u8>(self.0.cast()).slice(size_of_val(self.slice(count)?))
    }

    /// The elements, each converted and checked.
    pub(crate) fn read(&self, cx: Cx, count: usize) -> Result<Vec<T>> {
        self.slice(count)?.iter().map(|&raw| T::from_c(cx, raw)).collect()
    }

    /// The context of the first element.
    pub(crate) fn first_context(&self, count: usize) -> Option<Cx> {
        T::context(self.slice(count).ok()?.first()?)
    }
}

impl<T: FromC> ArrayMut<T> {
    pub(crate) fn as_const(&self) -> Array<T> {
        Array(self.0)
    }

    pub(crate) fn read(&self, cx: Cx, count: usize) -> Result<Vec<T>> {
        self.as_const().read(cx, count)
    }

    pub(crate) fn write(&self, cx: Cx, items: &[T]) -> Result<()>
    where
        T: ToC<Raw = <T as FromC>::Raw> + Copy,
    {
        if !items.is_empty() {
            check(self.0, items.len())?;
        }
        for (index, item) in items.iter().enumerate() {
            // SAFETY: the pointer is aligned and not null, and the caller promises room for all the items.
            unsafe { self.0.add(index).write(item.to_c(cx)) };
        }
        Ok(())
    }
}

/// Appends to an array that is null or from `malloc`, and has `count` elements.
pub(crate) fn append<T: Copy>(array: &mut *mut T, count: &mut isize, items: &[T]) -> Result<()> {
    let old = usize::try_from(*count).ok().filter(|&old| old == 0 || !array.is_null()).expected("a valid array")?;
    let size =
        old.checked_add(items.len()).and_then(|new| new.checked_mul(size_of::<T>())).expected("a valid array")?;
    if items.is_empty() {
        return Ok(());
    }
    // SAFETY: the array is null or from `malloc`, and the size is not zero.
    let grown = unsafe { realloc(array.cast(), size) }.cast::<T>();
    if grown.is_null() {
        return Err(Error::new("out of memory"));
    }
    // SAFETY: the block has room for the items after its old elements, and they are the caller's, from elsewhere.
    unsafe { grown.add(old).copy_from(items.as_ptr(), items.len()) };
    (*array, *count) = (grown, (old + items.len()) as isize);
    Ok(())
}

/// Frees an array that [`append`] could have made, and leaves it empty.
pub(crate) fn free_array<T>(array: &mut *mut T, count: &mut isize) {
    // SAFETY: the array is null or from `malloc`, and the pointer to it is cleared.
    unsafe { free(std::mem::take(array).cast()) };
    *count = 0;
}

/// A copy of `text` that ends in NUL, for the caller to `free`.
pub(crate) fn malloc_string(text: String) -> Result<*mut c_char> {
    let mut copy = std::ptr::null_mut();
    append(&mut copy, &mut 0, (text + "\0").as_bytes()).map(|()| copy.cast())
}

/// A `void *` that is only handed back to the client's callbacks.
#[derive(Clone, Copy)]
pub(crate) struct UserData(usize);

impl UserData {
    pub(crate) fn pointer(self) -> *mut c_void {
        std::ptr::with_exposed_provenance_mut(self.0)
    }
}

impl FromC for UserData {
    type Raw = *mut c_void;

    fn from_c(_: Cx, raw: *mut c_void) -> Result<Self> {
        Ok(Self(raw.expose_provenance()))
    }
}

/// Gives text to a callback.
pub(crate) struct Printer(pub(crate) MlirStringCallback, pub(crate) UserData);

impl Printer {
    pub(crate) fn print(&self, text: impl AsRef<[u8]>) {
        (self.0)(MlirStringRef::of(text.as_ref()), self.1.pointer());
    }
}

impl io::Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.print(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
