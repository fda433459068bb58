//! Loops.

use crate::define::Interface;
use crate::{Context, Op, Result, Value, ensure_op};

/// An op that runs its regions repeatedly. What does not depend on them may be moved in front of it.
#[allow(unused_variables)]
pub trait LoopLike {
    /// The region arguments that count the iterations.
    fn induction_variables(&self, cx: &Context) -> Vec<Value> {
        Vec::new()
    }

    /// The operands that the loop-carried values start as.
    fn initial_values(&self, cx: &Context) -> Vec<Value> {
        Vec::new()
    }

    /// The region arguments that are carried from one iteration to the next.
    fn carried_arguments(&self, cx: &Context) -> Vec<Value> {
        Vec::new()
    }

    /// What an iteration gives to the next, if the loop has a terminator that says.
    fn yielded_values(&self, cx: &Context) -> Option<Vec<Value>> {
        None
    }

    /// The results that are the last values of the carried arguments, if they correspond.
    fn loop_results(&self, cx: &Context) -> Option<Vec<Value>> {
        None
    }

    /// A shortcut for the verifier: true only if the lists of carried values certainly agree in their types.
    fn carried_values_plainly_fit(&self, cx: &Context) -> bool {
        false
    }
}

impl Interface for dyn LoopLike {
    fn verify_regions(cx: &Context, op: Op) -> Result<()> {
        let Some(this) = op.interface::<Self>(cx).filter(|this| !this.carried_values_plainly_fit(cx)) else {
            return Ok(());
        };
        let (inits, arguments) = (this.initial_values(cx), this.carried_arguments(cx));
        // A terminator without operands is reported by the check of the control flow.
        let yielded = this.yielded_values(cx).filter(|yielded| !yielded.is_empty());
        let results = this.loop_results(cx);
        let same_count = |what: &str, left: &[Value], right: &[Value]| {
            ensure_op!(
                cx,
                op,
                left.len() == right.len(),
                "different number of {what}: {} != {}",
                left.len(),
                right.len()
            );
            Result::<()>::Ok(())
        };
        same_count("inits and region iter_args", &inits, &arguments)?;
        yielded
            .iter()
            .try_for_each(|yielded| same_count("region iter_args and yielded values", &arguments, yielded))?;
        results.iter().try_for_each(|results| same_count("loop results and region iter_args", results, &arguments))?;

        let same_type = |index: usize, (left, a): (&str, Value), (right, b): (&str, Value)| {
            let (a, b) = (a.ty(cx), b.ty(cx));
            ensure_op!(cx, op, a == b, "{index}-th {left} and {index}-th {right} have different type: {} != {}", a, b);
            Result::<()>::Ok(())
        };
        for (index, (&init, &argument)) in inits.iter().zip(&arguments).enumerate() {
            same_type(index, ("init", init), ("region iter_arg", argument))?;
            if let Some(yielded) = &yielded {
                same_type(index, ("region iter_arg", argument), ("yielded value", yielded[index]))?;
            }
        }
        for (index, (&argument, &result)) in arguments.iter().zip(results.iter().flatten()).enumerate() {
            same_type(index, ("region iter_arg", argument), ("loop result", result))?;
        }
        Ok(())
    }
}
