//! The table of a dialect.

use std::any::Any;

use super::{EnumDef, OpDef, ParametricDef, getters, identified_by_address};
use crate::{Attribute, Context, Ir, Location, NamedAttribute, Op, Result, Type};

/// A dialect.
pub struct DialectDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub parts: &'static [&'static DialectPart],
    #[doc(hidden)]
    pub hooks: DialectHooks,
}

identified_by_address!(DialectDef, name);

/// What one use of `dialect!` adds to a dialect.
#[doc(hidden)] // For `dialect!`.
pub struct DialectPart {
    #[doc(hidden)]
    pub ops: &'static [OpDef],
    #[doc(hidden)]
    pub types: &'static [&'static ParametricDef],
    #[doc(hidden)]
    pub attributes: &'static [&'static ParametricDef],
    #[doc(hidden)]
    pub enums: &'static [&'static EnumDef],
}

type AttributeCheck = fn(&Context, Op, NamedAttribute) -> Result<()>;
type SignatureCheck = fn(&Context, Op, usize, NamedAttribute) -> Result<()>;
type Materializer = fn(&mut Ir<'_>, Attribute, Type, Location) -> Option<Op>;

#[doc(hidden)]
pub struct DialectHooks {
    pub materialize_constant: Option<Materializer>,
    pub verify_attribute: Option<AttributeCheck>,
    pub verify_argument_attribute: Option<SignatureCheck>,
    pub verify_result_attribute: Option<SignatureCheck>,
    pub extensions: &'static [&'static (dyn Any + Sync)],
    pub runtime: Option<&'static super::runtime::RuntimeDialect>,
}

impl DialectHooks {
    pub const NONE: Self = Self {
        materialize_constant: None,
        verify_attribute: None,
        verify_argument_attribute: None,
        verify_result_attribute: None,
        extensions: &[],
        runtime: None,
    };
}

impl DialectDef {
    getters! {
        /// Its name.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
    }

    fn parts(&self) -> &'static [&'static DialectPart] {
        self.hooks.runtime.map_or(self.parts, |runtime| runtime.parts())
    }

    /// Whether its text is that of MLIR's dynamic dialects, which know no properties. Those of its ops are then written
    /// among their other attributes, and segment sizes are not set unless they are given.
    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.hooks.runtime.is_some_and(|runtime| runtime.is_dynamic)
    }

    /// Its ops.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpDef> + Clone + use<> {
        self.parts().iter().flat_map(|part| part.ops)
    }

    /// The op with this whole name.
    pub fn op(&self, name: &str) -> Option<&'static OpDef> {
        self.ops().find(|op| op.name == name)
    }

    /// Its types.
    pub fn types(&self) -> impl Iterator<Item = &'static ParametricDef> + Clone + use<> {
        self.parts().iter().flat_map(|part| part.types).copied()
    }

    /// Its attributes, apart from its [enums](Self::enums).
    pub fn attributes(&self) -> impl Iterator<Item = &'static ParametricDef> + Clone + use<> {
        self.parts().iter().flat_map(|part| part.attributes).copied()
    }

    /// Its enums and sets of flags.
    pub fn enums(&self) -> impl Iterator<Item = &'static EnumDef> + Clone + use<> {
        self.parts().iter().flat_map(|part| part.enums).copied()
    }

    /// The value of type `T` among its `extensions`, which is how a pass learns what a whole dialect allows.
    pub fn extension<T: Any>(&self) -> Option<&'static T> {
        self.hooks.extensions.iter().find_map(|&extension| (extension as &dyn Any).downcast_ref())
    }

    /// Makes an op at the insertion point whose result is the constant `value` of type `ty`, if the dialect can.
    pub fn materialize_constant(&self, ir: &mut Ir<'_>, value: Attribute, ty: Type, location: Location) -> Option<Op> {
        match self.hooks.runtime {
            Some(runtime) => runtime.materialize_constant(ir, value, ty, location),
            None => self.hooks.materialize_constant?(ir, value, ty, location),
        }
    }

    /// Checks a discardable attribute of `op` whose name begins with this dialect's.
    pub fn verify_attribute(&self, cx: &Context, op: Op, entry: NamedAttribute) -> Result<()> {
        self.hooks.verify_attribute.map_or(Ok(()), |verify| verify(cx, op, entry))
    }

    /// Checks such an attribute on an argument of the function `op`.
    pub fn verify_argument_attribute(&self, cx: &Context, op: Op, index: usize, entry: NamedAttribute) -> Result<()> {
        self.hooks.verify_argument_attribute.map_or(Ok(()), |verify| verify(cx, op, index, entry))
    }

    /// Checks such an attribute on a result of the function `op`.
    pub fn verify_result_attribute(&self, cx: &Context, op: Op, index: usize, entry: NamedAttribute) -> Result<()> {
        self.hooks.verify_result_attribute.map_or(Ok(()), |verify| verify(cx, op, index, entry))
    }
}
