//! Printing affine maps and sets, and elements of every kind.

use std::mem;

use smallvec::{SmallVec, smallvec};

use crate::attributes::dense::{Encoding, Scalar};
use crate::text::Printer;
use crate::{
    AffineExpr, AffineExprKind, AffineMap, ApInt, Attribute, AttributeKind as Kind, DenseElements, IntegerSet,
    Signedness, SparseElements, Value,
};

/// What stands in for elements that are left out.
const ELIDED: &str = "dense_resource<__elided__>";

impl Printer<'_> {
    /// Prints `(d0)[s0] -> (d0 + s0)`, with no `affine_map<` around it and never as an alias.
    pub fn affine_map(&mut self, map: AffineMap) -> &mut Self {
        map.write_text(self.cx, &mut self.out);
        self
    }

    /// Prints `(d0) : (d0 >= 0)`, with no `affine_set<` around it and never as an alias.
    pub fn integer_set(&mut self, set: IntegerSet) -> &mut Self {
        set.write_text(self.cx, &mut self.out);
        self
    }

    /// Prints the results of a map with `operands` for its inputs, as in `%i + 1, symbol(%n)`, and no brackets.
    pub fn affine_map_of_operands(&mut self, map: AffineMap, operands: impl IntoIterator<Item = Value>) -> &mut Self {
        if self.is_collecting() {
            return self.print_if(map.result_count(self.cx) != 0, "%");
        }
        let operands: SmallVec<[Value; 8]> = operands.into_iter().collect();
        let (dims, symbols) = operands.split_at(map.dim_count(self.cx).min(operands.len()));
        self.list_with(map.results(self.cx), |p, &result| p.affine_expr_of_operands(result, dims, symbols))
    }

    /// Prints an expression with values for its dimensions and symbols: `%i + symbol(%n)`.
    pub fn affine_expr_of_operands(&mut self, expr: AffineExpr, dims: &[Value], symbols: &[Value]) -> &mut Self {
        let mut text = mem::take(&mut self.out);
        expr.write_with(self.cx, &mut text, &mut |input, text| {
            mem::swap(&mut self.out, text);
            match input {
                AffineExprKind::Dim(at) if at < dims.len() => self.print(dims[at]),
                AffineExprKind::Symbol(at) if at < symbols.len() => self.print(("symbol(", symbols[at], ")")),
                _ => self.text("<<MISSING OPERAND>>"),
            };
            mem::swap(&mut self.out, text);
        });
        self.out = text;
        self
    }

    /// Prints a map, a set, a dense array or elements, without the type that follows.
    pub(crate) fn elements_body(&mut self, attribute: Attribute) -> &mut Self {
        let cx = self.cx;
        if let Some(elements) = attribute.as_dense_elements(cx) {
            return if self.elides(elements) {
                self.text(ELIDED)
            } else {
                self.text("dense<").dense(elements).text(">")
            };
        }
        if let Some(elements) = attribute.as_sparse_elements(cx) {
            return self.sparse(elements);
        }
        match attribute.kind(cx) {
            Kind::AffineMap { .. } => self.text("affine_map<").affine_map(AffineMap(attribute)),
            Kind::IntegerSet { .. } => self.text("affine_set<").integer_set(IntegerSet(attribute)),
            Kind::DenseArray { element, bytes } => {
                self.print(("array<", element)).print_if(!bytes.is_empty(), ": ").array_scalars(attribute)
            }
            Kind::DenseResource { resource, .. } => {
                self.resources.push(resource);
                self.text("dense_resource<").keyword_or_string(resource.name(cx))
            }
            _ => unreachable!("other attributes are printed elsewhere"),
        }
        .text(">")
    }

    fn elides(&self, elements: DenseElements<'_>) -> bool {
        exceeds(elements, self.options.elide_elements_above)
    }

    fn sparse(&mut self, elements: SparseElements<'_>) -> &mut Self {
        let (indices, values) = (elements.indices(), elements.values());
        if self.elides(indices) || self.elides(values) {
            return self.text(ELIDED);
        }
        self.text("sparse<");
        match (indices.count(), values.count()) {
            (_, 0) => self,
            // The only position in a type of rank 0 has no indices, and its first value is the one that counts.
            (0, _) => self.text("[[]], ").element(values, 0),
            _ => self.nested_lists(indices).text(", ").dense(values),
        }
        .text(">")
    }

    fn dense(&mut self, elements: DenseElements<'_>) -> &mut Self {
        match exceeds(elements, self.options.hex_elements_above).then(|| elements.to_raw()).flatten() {
            Some(raw) => self.hex_string(&[&raw]),
            None => self.nested_lists(elements),
        }
    }

    fn nested_lists(&mut self, elements: DenseElements<'_>) -> &mut Self {
        if elements.is_splat() {
            return self.element(elements, 0);
        }
        let shape = elements.ty().shape(self.cx).unwrap_or_default();
        let mut indices: SmallVec<[i64; 8]> = smallvec![0; shape.len()];
        let mut closed = shape.len();
        for position in 0..elements.count() as usize {
            self.print_if(position > 0, ", ").repeat(b'[', closed).element(elements, position);
            // Count up like an odometer. Each index that starts again ends a list.
            closed = 0;
            for (index, &size) in indices.iter_mut().zip(shape).rev() {
                *index += 1;
                if *index < size {
                    break;
                }
                *index = 0;
                closed += 1;
            }
            self.repeat(b']', closed).flush_if_full();
        }
        self
    }

    #[inline]
    fn repeat(&mut self, byte: u8, count: usize) -> &mut Self {
        self.out.resize(self.out.len() + count, byte);
        self
    }

    /// Prints the element that is stored at `position`.
    #[inline]
    fn element(&mut self, elements: DenseElements<'_>, position: usize) -> &mut Self {
        let Some((encoding @ Encoding { scalar, is_complex }, bytes)) = elements.numbers() else {
            return self.string(elements.strings()[position].bytes(self.cx));
        };
        let (first, second) = bytes[position * encoding.size()..][..encoding.size()].split_at(scalar.size());
        if is_complex {
            self.text("(").scalar(scalar, first).text(",").scalar(scalar, second).text(")")
        } else {
            self.scalar(scalar, first)
        }
    }

    fn array_scalars(&mut self, array: Attribute) -> &mut Self {
        let Kind::DenseArray { element, bytes } = array.kind(self.cx) else { return self };
        let Some(scalar) = Scalar::of(self.cx, element) else { return self };
        self.list_with(bytes.chunks_exact(scalar.size()), |p, bytes| {
            p.flush_if_full();
            p.scalar(scalar, bytes)
        })
    }

    #[inline]
    fn scalar(&mut self, scalar: Scalar, bytes: &[u8]) -> &mut Self {
        match scalar {
            Scalar::Integer { width: 1, .. } => self.print(bytes[0] != 0),
            Scalar::Integer { width, signedness } => {
                self.ap_int(&ApInt::from_le_bytes(width, bytes), signedness != Signedness::Unsigned)
            }
            Scalar::Float(kind) => self.float(Scalar::read_float(kind, bytes)),
        }
    }
}

/// Whether there are more elements to write out than `threshold`.
fn exceeds(elements: DenseElements<'_>, threshold: Option<u64>) -> bool {
    !elements.is_splat() && threshold.is_some_and(|threshold| elements.count() > threshold)
}
