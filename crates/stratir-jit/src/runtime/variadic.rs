//! Calls to variadic functions, which Cranelift does not know.
//!
//! On x86-64 such a call is an ordinary one that also has a bound on its number of float registers in `al`. A
//! trampoline sets that, and finds its target among the arguments on the stack, past those that the target reads.

use cranelift_codegen::ir::Type;

/// The trampoline for a call with arguments of these types, and how many copies of the target's address to pass after
/// them. Gives nothing if the call can be direct.
#[cfg(all(target_arch = "x86_64", unix))]
pub(crate) fn detour(arguments: impl Iterator<Item = Type>) -> Result<Option<(usize, usize)>, String> {
    const INTEGER_REGISTERS: usize = 6;
    const FLOAT_REGISTERS: usize = 8;
    /// How many words on the stack come before the target's address.
    const STACK_WORDS: usize = 64;

    #[unsafe(naked)]
    extern "C" fn trampoline() {
        std::arch::naked_asm!("mov al, {}", "jmp qword ptr [rsp + {}]", const FLOAT_REGISTERS, const 8 + 8 * STACK_WORDS)
    }

    let (mut integers, mut floats) = (0, 0usize);
    for ty in arguments {
        if ty.is_vector() {
            return Err("a variadic function cannot be given a vector".into());
        }
        *(if ty.is_float() { &mut floats } else { &mut integers }) += 1;
    }
    let unused = (INTEGER_REGISTERS + STACK_WORDS).checked_sub(integers + floats.saturating_sub(FLOAT_REGISTERS));
    match unused {
        Some(unused) if floats <= FLOAT_REGISTERS + STACK_WORDS => {
            Ok(Some((trampoline as *const () as usize, unused + 1)))
        }
        _ => Err(format!("a variadic function cannot be given more than {STACK_WORDS} arguments on the stack")),
    }
}

/// On AArch64, except for Apple's, variadic arguments go where others do.
#[cfg(not(all(target_arch = "x86_64", unix)))]
pub(crate) fn detour(_: impl Iterator<Item = Type>) -> Result<Option<(usize, usize)>, String> {
    if cfg!(all(target_arch = "aarch64", not(target_vendor = "apple"))) {
        Ok(None)
    } else {
        Err("variadic calls are not supported on this processor".into())
    }
}
