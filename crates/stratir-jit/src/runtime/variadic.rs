//! Calls to variadic functions, which Cranelift does not know, as ordinary calls with the same effect.

use cranelift_codegen::ir::Type;

/// What to change in a call.
pub(crate) enum Passing {
    /// Nothing.
    AsDeclared,
    /// The variadic arguments become 64-bit integers, after `padding` others that are never read.
    AsWords { padding: usize },
    /// It goes to `trampoline`, with `added` copies of the target's address after the arguments.
    Detour { trampoline: usize, added: usize },
}

/// How this machine passes arguments of these types, of which the first `fixed` are declared.
pub(crate) fn passing(arguments: &[Type], fixed: usize) -> Result<Passing, String> {
    if cfg!(all(target_arch = "aarch64", unix, not(target_vendor = "apple"))) {
        Ok(Passing::AsDeclared)
    } else if arguments.iter().any(|ty| ty.is_vector()) {
        Err("a variadic function cannot be given a vector".into())
    } else if cfg!(all(target_arch = "aarch64", target_vendor = "apple")) {
        Ok(on_the_stack(&arguments[..fixed]))
    } else if cfg!(all(target_arch = "x86_64", windows)) {
        // `va_arg` looks for floats too in the integer registers.
        Ok(Passing::AsWords { padding: 0 })
    } else {
        through_trampoline(arguments, trampoline().ok_or("variadic calls are not supported on this processor")?)
    }
}

/// Apple's AArch64 has each variadic argument in a word on the stack, where integers go once the registers are full.
fn on_the_stack(declared: &[Type]) -> Passing {
    const INTEGER_REGISTERS: usize = 8;
    Passing::AsWords { padding: INTEGER_REGISTERS.saturating_sub(declared.iter().filter(|ty| ty.is_int()).count()) }
}

const FLOAT_REGISTERS: usize = 8;
/// How many words on the stack come before the target's address.
const STACK_WORDS: usize = 64;

/// On x86-64 Unix the call also has a bound on its number of float registers in `al`. A trampoline sets that, and
/// finds its target among the arguments on the stack, past those that the target reads.
fn through_trampoline(arguments: &[Type], trampoline: usize) -> Result<Passing, String> {
    const INTEGER_REGISTERS: usize = 6;
    let floats = arguments.iter().filter(|ty| ty.is_float()).count();
    let integers = arguments.len() - floats;
    match (INTEGER_REGISTERS + STACK_WORDS).checked_sub(integers + floats.saturating_sub(FLOAT_REGISTERS)) {
        Some(unused) if floats <= FLOAT_REGISTERS + STACK_WORDS => {
            Ok(Passing::Detour { trampoline, added: unused + 1 })
        }
        _ => Err(format!("a variadic function cannot be given more than {STACK_WORDS} arguments on the stack")),
    }
}

#[cfg(all(target_arch = "x86_64", unix))]
fn trampoline() -> Option<usize> {
    #[unsafe(naked)]
    extern "C" fn jump() {
        std::arch::naked_asm!("mov al, {}", "jmp qword ptr [rsp + {}]", const FLOAT_REGISTERS, const 8 + 8 * STACK_WORDS)
    }
    Some(jump as *const () as usize)
}

#[cfg(not(all(target_arch = "x86_64", unix)))]
fn trampoline() -> Option<usize> {
    None
}
