//! Functions and strings that lowered code needs in its module.

use stratir_core::define::{AttrConstraint, DefinedOp};
use stratir_core::{Attribute, Error, Identifier, InsertionPoint, Op, OpState, Result, Type, Value, bail_op, message};
use stratir_dialects::llvm::{self, ArrayType, FuncType, Linkage};

use super::{Builder, Index};

impl Builder<'_, '_, '_> {
    /// The symbol table around the insertion point.
    fn module(&self) -> Result<Op> {
        let cx = self.cx;
        let holder = self.insertion_point().and_then(|point| match point {
            InsertionPoint::Before(op) | InsertionPoint::After(op) => op.parent_op(cx),
            InsertionPoint::Start(block) | InsertionPoint::End(block) => block.parent_op(cx),
        });
        holder.and_then(|op| op.nearest_symbol_table(cx)).ok_or_else(|| Error::new("there is no module for a symbol"))
    }

    /// The symbol of this name in the module.
    pub(crate) fn lookup(&mut self, name: Identifier) -> Result<Option<Op>> {
        let module = self.module()?;
        Ok(self.with_symbols(|ir, symbols| symbols.table(ir, module).lookup(ir, name)))
    }

    /// Makes a symbol with one empty region at the start of the module, and gives its name, which has a suffix if it was taken.
    pub(crate) fn define_first(&mut self, symbol: &mut OpState) -> Result<Identifier> {
        let (cx, module) = (self.cx, self.module()?);
        let Some(body) = module.regions(cx).find_map(|region| region.entry_block(cx)) else {
            bail_op!(cx, module, "has no block for a symbol")
        };
        symbol.add_region(self.create_region()?);
        self.with_symbols(|ir, symbols| {
            let table = symbols.table(cx, module);
            let symbol = ir.at(InsertionPoint::Start(body), |ir| ir.create(symbol))?;
            table.insert(ir, symbol)
        })
    }

    /// Declares an external function, unless the module has it.
    pub(crate) fn declare(&mut self, name: &str, inputs: &[Type], result: Option<Type>) -> Result<Identifier> {
        let cx = self.cx;
        let (symbol, ty) = (Identifier::new(cx, name), FuncType::new(cx, inputs, result, false)?);
        let Some(known) = self.lookup(symbol)? else {
            let mut state = self.state(llvm::FuncOp::definition);
            state.set_attribute(cx, "sym_name", symbol);
            return self.define_first(state.set_attribute(cx, "function_type", Attribute::from_type(cx, *ty)));
        };
        // A function that is not lowered yet is checked against its calls by the verifier.
        match known.cast::<llvm::FuncOp>(cx).and_then(|known| known.signature(cx)) {
            Some(other) if *other != *ty => Err(known
                .error(cx, message!(cx, "redefinition of function '{name}' of different type {} is prohibited", *ty))),
            _ => Ok(symbol),
        }
    }

    /// Calls an external function, which it declares if need be.
    pub(crate) fn call_runtime(
        &mut self,
        name: &str,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Option<Value>> {
        let inputs: Vec<Type> = arguments.iter().map(|argument| argument.ty(self.cx)).collect();
        let callee = self.declare(name, &inputs, result)?;
        self.call(callee, arguments, result)
    }

    /// Makes a global, named after `name`, that holds `text` and a zero byte. It gives the address of the first byte.
    pub(crate) fn c_string(&mut self, name: &str, text: &[u8]) -> Result<Value> {
        let (cx, bytes) = (self.cx, [text, &[0]].concat());
        let byte = Type::integer(cx, 8);
        let ty = *ArrayType::get(cx, byte, bytes.len() as u64)?;
        let value = Attribute::dense_from_bytes(cx, Type::tensor(cx, &[bytes.len() as i64], byte)?, &bytes)?;
        let mut state = self.state(llvm::GlobalOp::definition);
        state
            .set_attribute(cx, "sym_name", Identifier::new(cx, name))
            .set_attribute(cx, "linkage", Linkage::make(cx, Linkage::Private))
            .set_attribute(cx, "global_type", Attribute::from_type(cx, ty))
            .set_attribute(cx, "constant", Attribute::unit(cx))
            .set_attribute(cx, "value", value);
        let global = self.define_first(&mut state)?;
        let address = self.address_of(global)?;
        self.gep(ty, address, &[Index::Constant(0)])
    }
}
