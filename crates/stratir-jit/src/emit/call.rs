//! The calling convention, which is LLVM's for the host: an aggregate is passed as its parts, and a result of more
//! than two registers is returned in memory.

use std::sync::Arc;

use cranelift_codegen::ir::{self as clif, AbiParam, ArgumentPurpose, InstBuilder, types};
use cranelift_codegen::isa::TargetIsa;
use cranelift_module::FuncId;

use super::{Emitter, Registers};
use crate::runtime::variadic::{self, Passing};
use crate::shape::{Kind, MAX_REGISTERS, Shape, register_count};

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    /// Each with whether it is `signext`.
    pub(crate) inputs: Vec<(Arc<Shape>, bool)>,
    pub(crate) output: Option<Arc<Shape>>,
}

/// A 16-bit float travels in the low bits of a float register.
fn parameters(shape: &Shape, is_signed: bool, list: &mut Vec<AbiParam>) {
    shape.for_each_leaf(0, &mut |_, kind, length| {
        let ty = if kind.is_half() { types::F32 } else { kind.pack(length).unwrap_or(kind.register()) };
        let parameter = match AbiParam::new(ty) {
            plain if !matches!(ty, types::I8 | types::I16) => plain,
            narrow if is_signed => narrow.sext(),
            narrow => narrow.uext(),
        };
        list.extend(std::iter::repeat_n(parameter, register_count(kind, length)));
    });
}

impl Signature {
    pub(crate) fn new(inputs: Vec<(Arc<Shape>, bool)>, output: Option<Arc<Shape>>) -> Result<Self, String> {
        if inputs.iter().map(|(shape, _)| shape.register_count).sum::<u64>() > MAX_REGISTERS {
            return Err(format!("its arguments take more than {MAX_REGISTERS} registers"));
        }
        Ok(Self { inputs, output })
    }

    /// The signature of a packed wrapper, or of anything else that takes `count` pointers and returns nothing.
    pub(crate) fn of_pointers(isa: &dyn TargetIsa, count: usize) -> clif::Signature {
        let params = vec![AbiParam::new(types::I64); count];
        clif::Signature { params, ..clif::Signature::new(isa.default_call_conv()) }
    }

    fn output_in_memory(&self) -> Option<&Shape> {
        self.output.as_deref().filter(|shape| shape.register_count > 2)
    }

    /// Whether C would look for some `f80` or `f128` in another place than ours.
    pub(crate) fn has_wide_float(&self) -> bool {
        let mut found = false;
        for shape in self.inputs.iter().map(|(shape, _)| shape).chain(&self.output) {
            shape.for_each_leaf(0, &mut |_, kind, _| found |= kind.is_float() && kind.is_wide());
        }
        found
    }

    pub(crate) fn lowered(&self, isa: &dyn TargetIsa) -> clif::Signature {
        let mut signature = clif::Signature::new(isa.default_call_conv());
        if self.output_in_memory().is_some() {
            signature.params.push(AbiParam::special(types::I64, ArgumentPurpose::StructReturn));
        } else if let Some(output) = &self.output {
            parameters(output, false, &mut signature.returns);
        }
        self.inputs.iter().for_each(|(shape, is_signed)| parameters(shape, *is_signed, &mut signature.params));
        signature
    }
}

impl Emitter<'_> {
    /// Moves 16-bit floats between their own registers and those that they travel in.
    fn retyped(&mut self, registers: &[clif::Value], types: impl IntoIterator<Item = clif::Type>) -> Registers {
        let retype = |(&register, to): (&clif::Value, clif::Type)| match self.type_of(register) {
            from if from == to => register,
            from => {
                let bits = self.cast_register(register, from.as_int());
                let resized = self.resize_register(bits, to.as_int());
                self.cast_register(resized, to)
            }
        };
        registers.iter().zip(types).map(retype).collect()
    }

    /// Starts the function, and gives the registers of its parameters.
    pub(crate) fn enter(&mut self) -> Registers {
        let entry = self.builder.create_block();
        self.builder.append_block_params_for_function_params(entry);
        self.builder.switch_to_block(entry);
        self.builder.ensure_inserted_block();
        self.builder.block_params(entry).into()
    }

    /// Starts a function of this signature, and gives the registers of each input.
    pub(crate) fn enter_with(&mut self, signature: &Signature) -> Vec<Registers> {
        let (given, mut next) = (self.enter(), usize::from(signature.output_in_memory().is_some()));
        let take = |(shape, _): &(Arc<Shape>, bool)| {
            let registers = self.retyped(&given[next..], shape.register_types());
            next += registers.len();
            registers
        };
        signature.inputs.iter().map(take).collect()
    }

    pub(crate) fn leave(&mut self, signature: &Signature, result: &[clif::Value]) {
        let place = self.builder.func.special_param(ArgumentPurpose::StructReturn);
        if let Some((shape, address)) = signature.output_in_memory().zip(place) {
            self.store(shape, result, address);
        }
        let types: Vec<_> = self.builder.func.signature.returns.iter().map(|result| result.value_type).collect();
        let registers = self.retyped(result, types);
        self.ins().return_(&registers);
    }

    /// Calls with the registers of all arguments, and gives those of the result. For a variadic function,
    /// `fixed_inputs` is the number of inputs before its `...`.
    pub(crate) fn call(
        &mut self,
        address: clif::Value,
        signature: &Signature,
        fixed_inputs: Option<usize>,
        arguments: &[clif::Value],
    ) -> Registers {
        let mut lowered = signature.lowered(self.isa);
        let place = signature.output_in_memory().map(|shape| self.reserve(shape.size, shape.alignment.min(64)));
        let arguments: Registers = place.iter().chain(arguments).copied().collect();
        let mut arguments = self.retyped(&arguments, lowered.params.iter().map(|parameter| parameter.value_type));
        let address = fixed_inputs.map_or(address, |count| {
            let fixed: u64 = signature.inputs.iter().take(count).map(|(shape, _)| shape.register_count).sum();
            self.variadic_target(address, usize::from(place.is_some()) + fixed as usize, &mut lowered, &mut arguments)
        });
        let results = self.call_address(address, lowered, &arguments);
        match (&signature.output, place) {
            (Some(shape), Some(place)) => self.load(shape, place),
            (Some(shape), None) => self.retyped(&results, shape.register_types()),
            (None, _) => results,
        }
    }

    /// What to call in order to reach a variadic function, whose first `fixed` arguments are declared. The arguments
    /// are changed to suit.
    fn variadic_target(
        &mut self,
        target: clif::Value,
        fixed: usize,
        signature: &mut clif::Signature,
        arguments: &mut Registers,
    ) -> clif::Value {
        let given: Vec<_> = signature.params.iter().map(|parameter| parameter.value_type).collect();
        match variadic::passing(&given, fixed) {
            Ok(Passing::AsDeclared) => target,
            Ok(Passing::AsWords { padding }) => {
                let words = self.retyped(&arguments[fixed..], std::iter::repeat(types::I64));
                arguments.truncate(fixed);
                arguments.extend(std::iter::repeat_n(target, padding).chain(words));
                signature.params.truncate(fixed);
                signature.params.resize(arguments.len(), AbiParam::new(types::I64));
                target
            }
            Ok(Passing::Detour { trampoline, added }) => {
                signature.params.extend(std::iter::repeat_n(AbiParam::new(types::I64), added));
                arguments.extend(std::iter::repeat_n(target, added));
                self.word(trampoline as i64)
            }
            Err(why) => self.refuse(Kind::WORD, why).low,
        }
    }

    /// Functions may lie anywhere in the address space, so even direct calls go through their absolute address.
    pub(crate) fn function_address(&mut self, function: FuncId) -> clif::Value {
        let name = self.builder.func.declare_imported_user_function(clif::UserExternalName::new(0, function.as_u32()));
        let signature = self.builder.import_signature(Signature::of_pointers(self.isa, 0));
        let name = clif::ExternalName::user(name);
        let reference =
            self.builder.import_function(clif::ExtFuncData { name, signature, colocated: false, patchable: false });
        self.ins().func_addr(types::I64, reference)
    }

    fn call_address(
        &mut self,
        address: clif::Value,
        signature: clif::Signature,
        arguments: &[clif::Value],
    ) -> Registers {
        let signature = self.builder.import_signature(signature);
        let call = self.ins().call_indirect(signature, address, arguments);
        self.builder.inst_results(call).into()
    }

    /// Calls a function whose parameters are registers of 32 or 64 bits.
    pub(crate) fn call_plain(
        &mut self,
        address: clif::Value,
        arguments: &[clif::Value],
        result: Option<clif::Type>,
    ) -> Option<clif::Value> {
        let mut signature = clif::Signature::new(self.isa.default_call_conv());
        signature.params.extend(arguments.iter().map(|&argument| AbiParam::new(self.type_of(argument))));
        signature.returns.extend(result.map(AbiParam::new));
        self.call_address(address, signature, arguments).first().copied()
    }

    /// Calls a function of this process.
    pub(crate) fn call_host(
        &mut self,
        function: *const (),
        arguments: &[clif::Value],
        result: Option<clif::Type>,
    ) -> Option<clif::Value> {
        let address = self.word(function as i64);
        self.call_plain(address, arguments, result)
    }

    /// Calls a function of the C library, whatever the module itself calls by that name.
    pub(crate) fn call_c(
        &mut self,
        name: &str,
        arguments: &[clif::Value],
        result: Option<clif::Type>,
    ) -> Option<clif::Value> {
        let Some(address) = crate::libraries::in_process(name) else {
            self.refuse(Kind::WORD, format!("the C library has no function '{name}'"));
            return None;
        };
        self.call_host(address as *const (), arguments, result)
    }
}
