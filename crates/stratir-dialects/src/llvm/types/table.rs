//! The table of the dialect's types.

use stratir_core::define::*;
use stratir_core::{Attribute, Context, Error, Result, Type, message};

use super::syntax;
use crate::llvm::DIALECT;

stratir_core::dialect! {
    part types of llvm

    /// What a function without a result returns.
    type void => VoidType {}
    /// A value whose origin must stay visible.
    type token => TokenType { summary: "LLVM token type" }
    /// The address of a block.
    type label => LabelType {}
    /// Metadata passed as a value.
    type metadata => MetadataType {}
    /// PowerPC's pair of doubles.
    type ppc_fp128 => PpcFp128Type { traits { VectorElement, MemRefElement } }
    /// A tile register of x86.
    type x86_amx => X86AmxType {}

    /// An opaque pointer.
    type ptr => PointerType {
        summary: "LLVM pointer type"
        record: "LLVMPointerType"
        parameters { addressSpace: UI32Attr "unsigned" = 0 }
        traits { VectorElement }
        format: "(`<` $addressSpace^ `>`)?"
    }

    /// A fixed number of values of one type.
    type array => ArrayType {
        parameters { element: TypeAttr, length: UI64Attr }
        parse: syntax::parse_array
        print: syntax::print_array
        verify: |cx, element, _| {
            let is_valid = is_storable(cx, element) && !element.is::<X86AmxType>(cx);
            require(cx, is_valid, "invalid array element type", element)
        }
    }

    /// The signature of a function.
    type func => FuncType {
        parameters { return_type: TypeAttr, parameters: TypeArrayAttr, is_variadic: BoolAttr }
        parse: syntax::parse_function
        print: syntax::print_function
        verify: verify_function
    }

    /// A struct. A literal one is known by its fields. An identified one is known by its name and may contain itself.
    type struct => StructType {
        summary: "LLVM structure type"
        parameters { name: optional BytesAttr, literal_fields: TypeArrayAttr, is_literal_packed: BoolAttr }
        parse: syntax::parse_struct
        print: syntax::print_struct
        verify: |cx, _, fields, _| {
            let fault = "invalid LLVM structure element type";
            types_in(cx, fields).try_for_each(|ty| require(cx, is_storable(cx, ty), fault, ty))
        }
    }

    /// A type that only its target understands.
    type target => TargetExtType {
        parameters { name: BytesAttr, type_parameters: TypeArrayAttr, int_parameters: DenseI64ArrayAttr }
        parse: syntax::parse_target
        print: syntax::print_target
    }
}

/// The types in a parameter that is an array of types.
pub(super) fn types_in<'c>(cx: &'c Context, list: &'c [Attribute]) -> impl ExactSizeIterator<Item = Type> + Clone + 'c {
    list.iter().map(|ty| ty.as_type(cx).unwrap_or(Type::none(cx)))
}

pub(super) fn type_list(cx: &Context, types: &[Type]) -> Vec<Attribute> {
    types.iter().map(|&ty| Attribute::from_type(cx, ty)).collect()
}

fn require(cx: &Context, holds: bool, fault: &str, ty: Type) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(message!(cx, "{fault}: {}", ty))) }
}

fn is_storable(cx: &Context, ty: Type) -> bool {
    let is_abstract = ty.is::<VoidType>(cx) || ty.is::<LabelType>(cx) || ty.is::<MetadataType>(cx);
    !(is_abstract || ty.is::<FuncType>(cx) || ty.is::<TokenType>(cx))
}

fn verify_function(cx: &Context, result: Type, inputs: &[Attribute], _: bool) -> Result<()> {
    let is_invalid = result.is::<FuncType>(cx) || result.is::<MetadataType>(cx) || result.is::<LabelType>(cx);
    require(cx, !is_invalid, "invalid function result type", result)?;
    let is_valid = |ty: Type| !(ty.is::<VoidType>(cx) || ty.is::<FuncType>(cx));
    types_in(cx, inputs).try_for_each(|ty| require(cx, is_valid(ty), "invalid function argument type", ty))
}

impl PointerType {
    /// The pointer into address space 0.
    pub fn plain(cx: &Context) -> Self {
        Self::get(cx, 0).expect("every address space is valid")
    }
}

impl FuncType {
    /// The signature with these types. With no `output` it returns `void`.
    pub fn new(cx: &Context, inputs: &[Type], output: Option<Type>, is_variadic: bool) -> Result<Self> {
        Self::get(cx, output.unwrap_or_else(|| VoidType::get(cx).into()), &type_list(cx, inputs), is_variadic)
    }

    /// The types of the fixed parameters.
    pub fn inputs(self, cx: &Context) -> impl ExactSizeIterator<Item = Type> + Clone {
        types_in(cx, self.parameters(cx))
    }

    /// The return type, unless it is `void`.
    pub fn output(self, cx: &Context) -> Option<Type> {
        Some(self.return_type(cx)).filter(|ty| !ty.is::<VoidType>(cx))
    }
}

impl StructType {
    /// The literal struct with these fields.
    pub fn literal(cx: &Context, fields: &[Type], is_packed: bool) -> Result<Self> {
        Self::get(cx, None, &type_list(cx, fields), is_packed)
    }

    /// The struct with this name. It is opaque until [`define`](Self::define) is called.
    pub fn identified(cx: &Context, name: impl AsRef<[u8]>) -> Self {
        Self::get(cx, Some(name.as_ref()), &[], false).expect("every name is valid")
    }

    /// Gives an identified struct its fields, which fails if it has others or was declared opaque.
    pub fn define(self, cx: &Context, fields: &[Type], is_packed: bool) -> Result<()> {
        let body = Self::literal(cx, fields, is_packed)?;
        let is_defined = self.name(cx).is_some() && self.define_body(cx, body.into());
        if is_defined { Ok(()) } else { Err(Error::new("identified type already used with a different body")) }
    }

    /// The literal struct with the same fields. The body of one that was declared opaque is `void`.
    fn as_literal(self, cx: &Context) -> Option<Self> {
        if self.name(cx).is_none() { Some(self) } else { self.body(cx)?.cast(cx) }
    }

    /// Whether its fields are unknown.
    pub fn is_opaque(self, cx: &Context) -> bool {
        self.as_literal(cx).is_none()
    }

    /// Whether there is no padding between its fields.
    pub fn is_packed(self, cx: &Context) -> bool {
        self.as_literal(cx).is_some_and(|body| body.is_literal_packed(cx))
    }

    /// The types of its fields.
    pub fn fields(self, cx: &Context) -> impl ExactSizeIterator<Item = Type> + Clone {
        types_in(cx, self.as_literal(cx).map_or(&[], |body| body.literal_fields(cx)))
    }

    /// The type of one field.
    pub fn field(self, cx: &Context, index: i64) -> Option<Type> {
        self.as_literal(cx)?.literal_fields(cx).get(usize::try_from(index).ok()?)?.as_type(cx)
    }
}

impl TargetExtType {
    /// Whether it can be the type of a global, and has a zero.
    pub(crate) fn has_zero(self, cx: &Context) -> bool {
        self.name(cx).starts_with(b"spirv.")
    }

    /// Whether it can be allocated, loaded and stored.
    pub(crate) fn supports_memory(self, cx: &Context) -> bool {
        self.has_zero(cx) || self.name(cx) == b"aarch64.svcount"
    }
}
