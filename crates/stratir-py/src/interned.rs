//! What the classes of types, attributes, locations and affine structures share.
//!
//! These are immutable, live as long as their context and can be read and made by any thread, so they need no lock.

use smallvec::SmallVec;

use crate::convert::{for_each, wrong_type};
use crate::prelude::*;

/// A handle, and the context that it came from.
pub(crate) struct Interned<T> {
    pub(crate) raw: T,
    pub(crate) context: Py<Context>,
}

/// A kind of interned handle.
pub(crate) trait Family: Copy + 'static {
    const NOUN: &str;
    const CLASS: &str;

    fn of<'a>(object: &'a Bound<'_, PyAny>) -> Option<&'a Interned<Self>>;

    /// The handle in `object`, which must be of this kind and of `context`.
    #[inline]
    fn unwrap(object: &Bound<'_, PyAny>, context: &Bound<'_, Context>) -> PyResult<Self> {
        Self::of(object).ok_or_else(|| wrong_type(Self::CLASS, object))?.within(context)
    }
}

impl<T: Family> Interned<T> {
    #[inline]
    pub(crate) fn new(raw: T, context: &Bound<'_, Context>) -> Self {
        Self { raw, context: context.clone().unbind() }
    }

    #[inline]
    pub(crate) fn cx(&self) -> &raw::Context {
        &self.context.get().raw
    }

    #[inline]
    pub(crate) fn owner<'a, 'py>(&'a self, py: Python<'py>) -> &'a Bound<'py, Context> {
        self.context.bind(py)
    }

    /// Checks a handle that is to be used along with others of `context`.
    #[inline]
    pub(crate) fn within(&self, context: &Bound<'_, Context>) -> PyResult<T> {
        if self.context.is(context) { Ok(self.raw) } else { Err(crate::error::foreign(T::NOUN)) }
    }
}

/// The handles in an iterable, which must all be of `context`.
pub(crate) fn unwrap_all<T: Family>(
    items: &Bound<'_, PyAny>,
    context: &Bound<'_, Context>,
) -> PyResult<SmallVec<[T; 8]>> {
    let mut handles = SmallVec::new();
    for_each(items, |_, item| T::unwrap(item, context).map(|handle| handles.push(handle)))?;
    Ok(handles)
}

/// The class of a family, or one below it.
pub(crate) trait Member: pyo3::PyClass {
    type Raw: Family;

    fn initializer(interned: Interned<Self::Raw>) -> PyClassInitializer<Self>;

    /// An object of exactly this class.
    fn make<'py>(raw: Self::Raw, context: &Bound<'py, Context>) -> Object<'py> {
        Bound::new(context.py(), Self::initializer(Interned::new(raw, context))).map(Bound::into_any)
    }
}

pub(crate) trait Parts<'py, T> {
    /// The handle in an object, and its context in both forms.
    fn parts(&self) -> (T, &raw::Context, &Bound<'py, Context>);
}

impl<'py, M: Member> Parts<'py, M::Raw> for Bound<'py, M> {
    #[inline]
    fn parts(&self) -> (M::Raw, &raw::Context, &Bound<'py, Context>) {
        let interned = M::Raw::of(self.as_any()).expect("each member extends the class of its family");
        (interned.raw, interned.cx(), interned.owner(self.py()))
    }
}

/// Declares the class for a kind of interned handle, which has the same name.
macro_rules! family {
    ($(#[doc = $doc:literal])* $name:ident, $noun:literal) => {
        $(#[doc = $doc])*
        #[pyclass(frozen, subclass, module = "stratir.ir")]
        pub(crate) struct $name(Interned<raw::$name>);

        impl std::ops::Deref for $name {
            type Target = Interned<raw::$name>;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl Family for raw::$name {
            const NOUN: &str = $noun;
            const CLASS: &str = stringify!($name);

            #[inline]
            fn of<'a>(object: &'a Bound<'_, PyAny>) -> Option<&'a Interned<Self>> {
                object.cast::<$name>().ok().map(|object| &object.get().0)
            }
        }

        impl Member for $name {
            type Raw = raw::$name;

            #[inline]
            fn initializer(interned: Interned<raw::$name>) -> PyClassInitializer<Self> {
                Self(interned).into()
            }
        }

        #[pymethods]
        impl $name {
            /// The context that it belongs to.
            #[getter(context)]
            fn owning_context(&self, py: Python<'_>) -> Py<Context> {
                self.0.context.clone_ref(py)
            }

            /// Writes it to standard error.
            fn dump(&self, py: Python<'_>) -> PyResult<()> {
                crate::convert::print_to_stderr(py, &self.__str__())
            }

            fn __eq__(&self, other: &Bound<'_, PyAny>) -> bool {
                raw::$name::of(other).is_some_and(|other| other.raw == self.raw)
            }

            fn __hash__(&self) -> u64 {
                hash_of(self.raw)
            }

            fn __str__(&self) -> String {
                self.raw.to_text(self.cx())
            }

            fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
                Ok(format!("{}({})", slf.get_type().name()?, slf.get().__str__()))
            }
        }
    };
}
pub(crate) use family;

/// Declares the classes below that of a family, each with the test that its handles pass and maybe the name of its
/// type id. Calling such a class casts to it. `add_subclasses` puts them all in the module.
macro_rules! subclasses {
    (
        $family:ident, $sigil:literal, $name_attribute:ident, |$raw:ident, $cx:ident|
        $($(#[doc = $doc:literal])* $name:ident($parent:ident) $(= $id:literal)? if $test:expr;)*
    ) => {
        #[pymethods]
        impl $family {
            #[new]
            #[pyo3(signature = (other, /))]
            fn cast(other: &Bound<'_, Self>) -> Self {
                Self(Interned::new(other.get().raw, other.get().owner(other.py())))
            }

            // Python subclasses pass their argument on to this.
            #[pyo3(signature = (_other, /))]
            fn __init__(&self, _other: &Bound<'_, PyAny>) {}

            /// The same thing as an object of the most specific class that fits it.
            fn maybe_downcast<'py>(&self, py: Python<'py>) -> Object<'py> {
                self.raw.wrap(self.owner(py))
            }
        }

        $(
            $(#[doc = $doc])*
            #[pyclass(frozen, subclass, extends = $parent, module = "stratir.ir")]
            pub(crate) struct $name;

            impl Member for $name {
                type Raw = raw::$family;

                #[inline]
                fn initializer(interned: Interned<raw::$family>) -> PyClassInitializer<Self> {
                    $parent::initializer(interned).add_subclass(Self)
                }
            }

            #[pymethods]
            impl $name {
                #[new]
                #[pyo3(signature = (other, /))]
                fn cast(other: &Bound<'_, $family>) -> PyResult<PyClassInitializer<Self>> {
                    if !Self::isinstance(other.as_any()) {
                        let (noun, name, from) = (raw::$family::NOUN, stringify!($name), stringify!($family));
                        return Err(value_error(format!("Cannot cast {noun} to {name} (from {from}({other}))")));
                    }
                    Ok(Self::initializer(Interned::new(other.get().raw, other.get().owner(other.py()))))
                }

                /// Whether `other` can be cast to this class.
                #[staticmethod]
                fn isinstance(other: &Bound<'_, PyAny>) -> bool {
                    raw::$family::of(other).is_some_and(|other| {
                        let ($raw, $cx) = (other.raw, other.cx());
                        $test
                    })
                }
            }
        )*

        pub(crate) fn add_subclasses(module: &Bound<'_, PyModule>) -> PyResult<()> {
            module.add_class::<$family>()?;
            $(
                module.add_class::<$name>()?;
                $(crate::type_id::name_class(&module.py().get_type::<$name>(), $sigil, stringify!($name_attribute), $id)?;)?
            )*
            Ok(())
        }
    };
}
pub(crate) use subclasses;
