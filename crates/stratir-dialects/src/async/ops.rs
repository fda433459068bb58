//! The table of the `async` dialect.
#![allow(non_upper_case_globals)]

use stratir_core::define::*;
use stratir_core::interfaces::*;
use stratir_core::text::{Parser, Printer};
use stratir_core::{Context, Ir, Op, Type};

use super::syntax::{self, Awaited};
use super::verify;
use crate::common::short_name::name_declared_results;

const ValueOrToken: TypeConstraint = TypeConstraint::new("async value type or async token type", |cx, ty| {
    ty.is::<ValueType>(cx) || ty.is::<TokenType>(cx)
});

const Awaitable: TypeConstraint =
    TypeConstraint::new("async value type or async token type or async group type", |cx, ty| {
        ValueOrToken.admits(cx, ty) || ty.is::<GroupType>(cx)
    });

stratir_core::attr_constraint! {
    /// A number of references.
    pub ReferenceCount: I64Attr = "64-bit signless integer attribute whose value is positive" where |_, count| count > 0;
}

stratir_core::dialect! {
    /// Tasks that run concurrently, and the coroutines and runtime calls that they lower to.
    dialect async

    /// Becomes ready when a task has ended.
    type token => TokenType { summary: "async token type" }

    /// Holds a value once a task has computed it.
    type value => ValueType {
        summary: "async value type"
        parameters { valueType: TypeAttr }
        format: "`<` $valueType `>`"
    }

    /// Becomes ready when all the tokens and values that were added to it are.
    type group => GroupType { summary: "async group type" }

    /// Identifies a coroutine.
    type "coro.id" => CoroIdType { summary: "switched-resume coroutine identifier" }

    /// Refers to the frame of a coroutine.
    type "coro.handle" => CoroHandleType { summary: "coroutine handle" }

    /// What a coroutine saves before it is suspended.
    type "coro.state" => CoroStateType { summary: "saved coroutine state" }

    /// Starts its region as a task, once its dependencies and operands are ready.
    op execute => ExecuteOp {
        operands { dependencies: variadic TokenType, bodyOperands: variadic ValueOrToken }
        results { token: TokenType, bodyResults: variadic ValueType }
        regions { bodyRegion: SizedRegion(1) }
        traits {
            SingleBlockImplicitTerminator("async.yield"), dyn RegionBranch, AutomaticAllocationScope,
            RecursiveMemoryEffects,
        }
        parse: syntax::parse_execute
        print: syntax::print_execute
        verify_regions: verify::execute
        result_names: name_declared_results
    }

    /// Ends a task, and gives its results.
    op yield => YieldOp {
        operands { operands: variadic AnyType }
        traits { HasParent(&["async.execute"]), Pure, Terminator, ReturnLike, dyn RegionTerminator }
        format: "($operands^ `:` type($operands))? attr-dict"
    }

    /// Defines a function that gives tokens and values at once, and makes them ready when it returns.
    op func => FuncOp {
        attributes {
            sym_name: SymbolNameAttr,
            function_type: FunctionTypeAttr,
            sym_visibility: optional StrAttr,
            arg_attrs: optional DictArrayAttr,
            res_attrs: optional DictArrayAttr,
        }
        regions { body: AnyRegion }
        traits { dyn Symbol, dyn FunctionLike, IsolatedFromAbove }
        parse: |p: &mut Parser<'_>, state| p.parse_function_op(state)
        print: |p: &mut Printer<'_>, op: Op| _ = p.function_op(op)
        verify: verify::function
        default_dialect: "async"
    }

    /// Calls an `async.func`.
    op call => CallOp {
        attributes { callee: FlatSymbolRefAttr, arg_attrs: optional DictArrayAttr, res_attrs: optional DictArrayAttr }
        operands { operands: variadic AnyType }
        results { outputs: variadic ValueOrToken }
        traits { dyn Call, dyn SymbolUser }
        format: "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)"
    }

    /// Ends an `async.func`, and gives what its values are to hold.
    op return => ReturnOp {
        operands { operands: variadic AnyType }
        traits { Pure, HasParent(&["async.func"]), ReturnLike, Terminator, dyn RegionTerminator }
        format: "attr-dict ($operands^ `:` type($operands))?"
        verify: verify::return_types
    }

    /// Waits for a token or a value, and gives what the value holds.
    op await => AwaitOp {
        operands { operand: ValueOrToken }
        results { result: optional AnyType }
        format: "$operand `:` custom<Awaited>(type($operand), type($result)) attr-dict"
        verify: verify::awaited_type
    }

    /// Makes an empty group that is to get a number of members.
    op create_group => CreateGroupOp {
        operands { size: Index }
        results { result: GroupType }
        traits { Pure }
        format: "$size `:` type($result) attr-dict"
        canonicalize: [group_without_members]
    }

    /// Suspends a coroutine, and goes on at one block when it returns, is resumed or is destroyed.
    op "coro.suspend" => CoroSuspendOp {
        operands { state: CoroStateType }
        successors { suspendDest, resumeDest, cleanupDest }
        traits { Terminator }
        format: "$state `,` $suspendDest `,` $resumeDest `,` $cleanupDest attr-dict"
    }

    /// Adds a token or a value to a group, and gives its position there.
    op add_to_group => AddToGroupOp {
        operands { operand: ValueOrToken, group: GroupType }
        results { rank: Index }
        format: "$operand `,` $group `:` type($operand) attr-dict"
    }

    /// Waits for all members of a group.
    op await_all => AwaitAllOp {
        operands { operand: GroupType }
        format: "$operand attr-dict"
    }

    /// Identifies the coroutine that it is in.
    op "coro.id" => CoroIdOp {
        results { id: CoroIdType }
        format: "attr-dict"
    }

    /// Allocates the frame of a coroutine.
    op "coro.begin" => CoroBeginOp {
        operands { id: CoroIdType }
        results { handle: CoroHandleType }
        format: "$id attr-dict"
    }

    /// Frees the frame of a coroutine.
    op "coro.free" => CoroFreeOp {
        operands { id: CoroIdType, handle: CoroHandleType }
        format: "$id `,` $handle attr-dict"
    }

    /// Marks where a coroutine returns to its caller.
    op "coro.end" => CoroEndOp {
        operands { handle: CoroHandleType }
        format: "$handle attr-dict"
    }

    /// Prepares a coroutine to be suspended.
    op "coro.save" => CoroSaveOp {
        operands { handle: CoroHandleType }
        results { state: CoroStateType }
        format: "$handle attr-dict"
    }

    /// Makes a token or a value that is not ready.
    op "runtime.create" => RuntimeCreateOp {
        results { result: ValueOrToken }
        format: "attr-dict `:` type($result)"
    }

    /// Has the runtime make a group.
    op "runtime.create_group" => RuntimeCreateGroupOp {
        operands { size: Index }
        results { result: GroupType }
        format: "$size `:` type($result) attr-dict"
    }

    /// Makes a token or a value ready.
    op "runtime.set_available" => RuntimeSetAvailableOp {
        operands { operand: ValueOrToken }
        format: "$operand attr-dict `:` type($operand)"
    }

    /// Marks a token or a value as failed.
    op "runtime.set_error" => RuntimeSetErrorOp {
        operands { operand: ValueOrToken }
        format: "$operand attr-dict `:` type($operand)"
    }

    /// Tells whether a token, a value or a member of a group has failed.
    op "runtime.is_error" => RuntimeIsErrorOp {
        operands { operand: Awaitable }
        results { is_error: I1 }
        format: "$operand attr-dict `:` type($operand)"
    }

    /// Blocks the thread until a token, a value or a group is ready.
    op "runtime.await" => RuntimeAwaitOp {
        operands { operand: Awaitable }
        format: "$operand attr-dict `:` type($operand)"
    }

    /// Resumes a coroutine on a thread of the runtime.
    op "runtime.resume" => RuntimeResumeOp {
        operands { handle: CoroHandleType }
        format: "$handle attr-dict"
    }

    /// Resumes a coroutine once a token, a value or a group is ready.
    op "runtime.await_and_resume" => RuntimeAwaitAndResumeOp {
        operands { operand: Awaitable, handle: CoroHandleType }
        format: "$operand `,` $handle attr-dict `:` type($operand)"
    }

    /// Sets what a value holds.
    op "runtime.store" => RuntimeStoreOp {
        operands { value: AnyType, storage: ValueType }
        traits { TypesMatchWith("type of 'value' matches element type of 'storage'", storage, value, held_type) }
        format: "$value `,` $storage attr-dict `:` type($storage)"
    }

    /// Gives what a value holds.
    op "runtime.load" => RuntimeLoadOp {
        operands { storage: ValueType }
        results { result: AnyType }
        traits { TypesMatchWith("type of 'value' matches element type of 'storage'", storage, result, held_type) }
        format: "$storage attr-dict `:` type($storage)"
    }

    /// Has the runtime add a token or a value to a group, and gives its position there.
    op "runtime.add_to_group" => RuntimeAddToGroupOp {
        operands { operand: ValueOrToken, group: GroupType }
        results { rank: Index }
        format: "$operand `,` $group attr-dict `:` type($operand)"
    }

    /// Adds references to a token, a value or a group.
    op "runtime.add_ref" => RuntimeAddRefOp {
        operands { operand: Awaitable }
        attributes { count: ReferenceCount }
        format: "$operand attr-dict `:` type($operand)"
    }

    /// Drops references to a token, a value or a group, which is freed with the last.
    op "runtime.drop_ref" => RuntimeDropRefOp {
        operands { operand: Awaitable }
        attributes { count: ReferenceCount }
        format: "$operand attr-dict `:` type($operand)"
    }

    /// Gives the number of threads that the runtime has.
    op "runtime.num_worker_threads" => RuntimeNumWorkerThreadsOp {
        results { result: Index }
        format: "attr-dict `:` type($result)"
    }
}

/// The type that an `!async.value` holds.
pub(super) fn held_type(cx: &Context, ty: Type) -> Option<Type> {
    Some(ty.cast::<ValueType>(cx)?.value_type(cx))
}

/// Removes a group that is only waited for, with the waits.
fn group_without_members(ir: &mut Ir<'_>, group: Op) -> PatternResult {
    let cx = ir.context();
    require(group.users(cx).all(|user| user.is::<AwaitAllOp>(cx)))?;
    let ops: Vec<Op> = group.users(cx).chain([group]).collect();
    Ok(ops.into_iter().try_for_each(|op| ir.erase_op(op))?)
}
