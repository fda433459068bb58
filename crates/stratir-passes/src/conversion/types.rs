//! What each type becomes, and how values pass between the old types and the new.

use std::cell::RefCell;

use smallvec::{SmallVec, smallvec};
use stratir_core::define::{PatternError, PatternResult};
use stratir_core::interfaces::FunctionLike;
use stratir_core::limits::with_stack;
use stratir_core::{Context, HashMap, Ir, Location, Op, Result, Type, Value};

pub(super) type Types = SmallVec<[Type; 2]>;

type Rule<'t> = Box<dyn Fn(&Context, &TypeConverter<'_>, Type) -> Option<Types> + 't>;
type Materializer<'t> = Box<dyn Fn(&mut Ir<'_>, &Materialization<'_>) -> PatternResult<Vec<Value>> + 't>;

/// A request for ops that turn some values into values of other types.
#[derive(Clone, Copy, Debug)]
pub struct Materialization<'m> {
    pub(super) inputs: &'m [Value],
    pub(super) result_types: &'m [Type],
    pub(super) original_type: Type,
    pub(super) location: Location,
}

impl<'m> Materialization<'m> {
    /// The values that there are.
    pub fn inputs(&self) -> &'m [Value] {
        self.inputs
    }

    /// The types that are wanted.
    pub fn result_types(&self) -> &'m [Type] {
        self.result_types
    }

    /// The type that the value had before the conversion.
    pub fn original_type(&self) -> Type {
        self.original_type
    }

    /// The location for the new ops.
    pub fn location(&self) -> Location {
        self.location
    }
}

/// Rules that turn a type into any number of types.
///
/// The last rule added is asked first, and one that gives `None` leaves the type to the others. Answers are remembered.
#[derive(Default)]
pub struct TypeConverter<'t> {
    rules: Vec<Rule<'t>>,
    to_source: Vec<Materializer<'t>>,
    to_target: Vec<Materializer<'t>>,
    known: RefCell<HashMap<Type, Option<Types>>>,
}

impl<'t> TypeConverter<'t> {
    /// A converter with no rules, which can convert no type.
    pub fn new() -> Self {
        Self::default()
    }

    /// A converter that keeps every type that no later rule changes.
    pub fn identity() -> Self {
        let mut converter = Self::new();
        converter.add_conversion(|_, _, ty| Some(ty));
        converter
    }

    fn add_rule(&mut self, rule: Rule<'t>) -> &mut Self {
        self.known.get_mut().clear();
        self.rules.push(rule);
        self
    }

    /// Adds a rule that gives one type. It gets the converter, for the types inside.
    pub fn add_conversion(
        &mut self,
        rule: impl Fn(&Context, &TypeConverter<'_>, Type) -> Option<Type> + 't,
    ) -> &mut Self {
        self.add_rule(Box::new(move |cx, converter, ty| Some(smallvec![rule(cx, converter, ty)?])))
    }

    /// Adds a rule that gives any number of types. With none, values of the type are dropped.
    pub fn add_one_to_many(
        &mut self,
        rule: impl Fn(&Context, &TypeConverter<'_>, Type) -> Option<Vec<Type>> + 't,
    ) -> &mut Self {
        self.add_rule(Box::new(move |cx, converter, ty| Some(rule(cx, converter, ty)?.into())))
    }

    /// Adds a way to get a value of its old type back, for ops that are not converted and still use it.
    ///
    /// It builds at the insertion point, or gives [`PatternError::NoMatch`] to leave the request to earlier ones.
    pub fn add_source_materialization(
        &mut self,
        build: impl Fn(&mut Ir<'_>, &Materialization<'_>) -> PatternResult<Value> + 't,
    ) -> &mut Self {
        self.to_source.push(Box::new(move |ir, request| Ok(vec![build(ir, request)?])));
        self
    }

    /// Adds a way to get values of the new types, for converted ops that use a value which does not have them.
    pub fn add_target_materialization(
        &mut self,
        build: impl Fn(&mut Ir<'_>, &Materialization<'_>) -> PatternResult<Vec<Value>> + 't,
    ) -> &mut Self {
        self.to_target.push(Box::new(build));
        self
    }

    pub(super) fn parts(&self, cx: &Context, ty: Type) -> Option<Types> {
        if let Some(known) = self.known.borrow().get(&ty) {
            return known.clone();
        }
        // A rule that comes back to the same type finds that it cannot be converted, so it ends.
        self.known.borrow_mut().insert(ty, None);
        let parts = with_stack(|| self.rules.iter().rev().find_map(|rule| rule(cx, self, ty)));
        self.known.borrow_mut().insert(ty, parts.clone());
        parts
    }

    /// What `ty` becomes, if that is exactly one type.
    pub fn convert_type(&self, cx: &Context, ty: Type) -> Option<Type> {
        self.parts(cx, ty).filter(|parts| parts.len() == 1).map(|parts| parts[0])
    }

    /// What the types become, in one list.
    pub fn convert_types(&self, cx: &Context, types: impl IntoIterator<Item = Type>) -> Option<Vec<Type>> {
        let mut converted = Vec::new();
        for ty in types {
            converted.extend(self.parts(cx, ty)?);
        }
        Some(converted)
    }

    /// What the types become, in a list for each.
    pub fn convert_signature(&self, cx: &Context, types: impl IntoIterator<Item = Type>) -> Option<Vec<Vec<Type>>> {
        types.into_iter().map(|ty| self.parts(cx, ty).map(Types::into_vec)).collect()
    }

    /// Whether `ty` stays as it is.
    pub fn is_legal_type(&self, cx: &Context, ty: Type) -> bool {
        self.convert_type(cx, ty) == Some(ty)
    }

    /// Whether the types of an op's operands, results and block arguments stay as they are, and those of its signature
    /// if it is a function.
    pub fn is_legal_op(&self, cx: &Context, op: Op) -> bool {
        let blocks = op.regions(cx).flat_map(|region| region.blocks(cx));
        let function = op.interface::<dyn FunctionLike>(cx);
        let signature = function.into_iter().flat_map(|it| [it.input_types(cx), it.output_types(cx)].concat());
        let values = op.operand_types(cx).chain(op.result_types(cx));
        values
            .chain(blocks.flat_map(|block| block.argument_types(cx)))
            .chain(signature)
            .all(|ty| self.is_legal_type(cx, ty))
    }

    pub(super) fn materialize(
        &self,
        ir: &mut Ir<'_>,
        is_to_source: bool,
        request: &Materialization<'_>,
    ) -> Result<Option<Vec<Value>>> {
        for build in if is_to_source { &self.to_source } else { &self.to_target }.iter().rev() {
            match build(ir, request) {
                Ok(values) => return Ok(Some(values)),
                Err(PatternError::Failed(error)) => return Err(error.or_at(ir, request.location)),
                Err(_) => {}
            }
        }
        Ok(None)
    }
}
