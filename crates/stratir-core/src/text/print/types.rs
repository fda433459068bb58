//! Types, and lists of them.

use super::{Printer, dialects};
use crate::attributes::Nested;
use crate::{Attribute, DYNAMIC, Signedness, Type, TypeKind, Value};

impl Printer<'_> {
    /// Prints a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        self.cached(Nested::Type(ty))
    }

    /// Prints types with commas between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.list(types)
    }

    /// Prints the types of values with commas between them.
    #[inline]
    pub fn types_of(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.list_with(values, |p, value| p.ty(value.ty(p.cx)))
    }

    /// Prints `(inputs) -> results`.
    pub fn functional_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl IntoIterator<Item = Type>,
    ) -> &mut Self {
        self.text("(").types(inputs).text(")").arrow_types(results)
    }

    /// Prints ` -> type`, or ` -> (types)` unless there is exactly one and it is not a function type.
    pub fn arrow_types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        let mut types = types.into_iter().fuse();
        match (types.next(), types.next()) {
            (Some(only), None) if only.as_function(self.cx).is_none() => self.text(" -> ").ty(only),
            (first, second) => self.text(" -> (").types(first.into_iter().chain(second).chain(types)).text(")"),
        }
    }

    /// As [`arrow_types`](Self::arrow_types), but prints nothing if there are no types.
    pub fn optional_arrow_types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        let mut types = types.into_iter().peekable();
        if types.peek().is_some() { self.arrow_types(types) } else { self }
    }

    /// Prints a size, a stride or an offset, which is `?` if it is [`DYNAMIC`].
    pub fn dimension(&mut self, size: i64) -> &mut Self {
        if size == DYNAMIC { self.text("?") } else { self.print(size) }
    }

    /// Prints `2x?x4`.
    pub fn dimension_list(&mut self, shape: &[i64]) -> &mut Self {
        self.separated("x", shape, |p, &size| p.dimension(size))
    }

    pub(super) fn type_body(&mut self, ty: Type) {
        let cx = self.cx;
        match ty.kind(cx) {
            TypeKind::Integer { width, signedness: Signedness::Signless } => self.print(("i", width)),
            TypeKind::Integer { width, signedness: Signedness::Signed } => self.print(("si", width)),
            TypeKind::Integer { width, signedness: Signedness::Unsigned } => self.print(("ui", width)),
            TypeKind::Index => self.text("index"),
            TypeKind::Float(kind) => self.text(kind.name()),
            TypeKind::None => self.text("none"),
            TypeKind::Function { inputs, results } => {
                self.functional_type(inputs.iter().copied(), results.iter().copied())
            }
            TypeKind::Tuple(types) => self.print(("tuple<", types, ">")),
            TypeKind::Complex(element) => self.print(("complex<", element, ">")),
            TypeKind::Vector { shape, scalable, element } => {
                self.text("vector<");
                for (&size, &is_scalable) in shape.iter().zip(scalable) {
                    self.print_if(is_scalable, "[").print(size).print_if(is_scalable, "]").text("x");
                }
                self.print((element, ">"))
            }
            TypeKind::RankedTensor { shape, element, encoding } => {
                self.text("tensor<").shape(shape, element).print((encoding.map(|encoding| (", ", encoding)), ">"))
            }
            TypeKind::UnrankedTensor(element) => self.print(("tensor<*x", element, ">")),
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.text("memref<").shape(shape, element).memref_part(layout).memref_part(memory_space).text(">")
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.print(("memref<*x", element)).memref_part(memory_space).text(">")
            }
            TypeKind::Opaque { dialect, data } => self.opaque_symbol("!", dialect, data),
            TypeKind::Dialect { def, parameters } => {
                dialects::print_type(self, def, parameters);
                self
            }
        };
    }

    fn shape(&mut self, shape: &[i64], element: Type) -> &mut Self {
        self.dimension_list(shape).print_if(!shape.is_empty(), "x").ty(element)
    }

    fn memref_part(&mut self, part: Option<Attribute>) -> &mut Self {
        match part {
            Some(attribute) => self.text(", ").attribute_without_default_type(attribute),
            None => self,
        }
    }
}
