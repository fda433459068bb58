//! What the declaration and the call of each intrinsic look like.

use std::sync::LazyLock;

use crate::prelude::*;

pub(super) struct Intrinsic {
    /// The names that the row is for, without `llvm.`.
    names: &'static str,
    /// The types that the name of an overload lists: `r` is the result, `r1` a field of it, and `1` an argument.
    pub(super) overloads: &'static str,
    /// Those of the declaration.
    pub(super) attributes: &'static str,
    /// The attributes of its parameters, with commas between.
    pub(super) parameters: &'static str,
    /// The attributes of its result, with `{}` for the type of its elements.
    pub(super) result: &'static str,
    /// Where an op has the first arguments. The operands that are left follow them.
    ///
    /// `_` is the next operand. `aligned` is too, with the op's alignment, and `_or_poison` is one that may be
    /// missing. Any other word names an attribute.
    pub(super) arguments: &'static str,
}

const fn row(names: &'static str, overloads: &'static str, attributes: &'static str) -> Intrinsic {
    Intrinsic { names, overloads, attributes, parameters: "", result: "", arguments: "" }
}

impl Intrinsic {
    const fn parameters(self, parameters: &'static str) -> Self {
        Self { parameters, ..self }
    }

    const fn result(self, result: &'static str) -> Self {
        Self { result, ..self }
    }

    const fn arguments(self, arguments: &'static str) -> Self {
        Self { arguments, ..self }
    }
}

/// The attributes of an intrinsic that accesses this memory and has no other effect.
macro_rules! accessing {
    ($memory:literal) => {
        concat!("nocallback nofree nosync nounwind willreturn memory(", $memory, ")")
    };
}

const TOTAL: &str = "nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)";
const SPECULATABLE: &str = "nocallback nofree nosync nounwind speculatable willreturn memory(none)";
const PURE: &str = accessing!("none");
const READS: &str = accessing!("argmem: read");
const WRITES: &str = accessing!("argmem: write");
const UPDATES: &str = accessing!("argmem: readwrite");
const HINT: &str = accessing!("inaccessiblemem: readwrite");
const COPIES: &str = "nocallback nofree nounwind willreturn memory(argmem: readwrite)";
const FILLS: &str = "nocallback nofree nounwind willreturn memory(argmem: write)";
const STRICT: &str = "nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)";
const RETURNS: &str = "nocallback nofree nosync nounwind willreturn";
const TRAPS: &str = "cold noreturn nounwind memory(inaccessiblemem: write)";
const COPY: &str = "noalias writeonly captures(none), noalias readonly captures(none), , immarg";

#[rustfmt::skip]
static TABLE: &[Intrinsic] = &[
    row("fabs ceil floor trunc round roundeven rint nearbyint sqrt exp exp2 exp10 log log2 log10 sin cos copysign pow
         maxnum minnum maximum minimum fma fmuladd bitreverse bswap ctpop smax smin umax umin sadd.sat uadd.sat
         ssub.sat usub.sat fshl fshr", "r", TOTAL),
    row("tan asin acos atan sinh cosh tanh atan2 sshl.sat ushl.sat", "r", SPECULATABLE),
    row("powi ldexp", "r 1", TOTAL),
    row("frexp", "r0 r1", TOTAL),
    row("sincos", "0", SPECULATABLE),
    row("is.fpclass", "0", TOTAL).parameters(", immarg").arguments("_ bit"),
    row("lround llround lrint llrint", "r 0", TOTAL),
    row("scmp ucmp", "r 0", TOTAL).result("range({} -1, 2)"),
    row("ctlz cttz", "r", SPECULATABLE).parameters(", immarg").arguments("_ is_zero_poison"),
    row("abs", "r", SPECULATABLE).parameters(", immarg").arguments("_ is_int_min_poison"),
    row("sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow
         umul.with.overflow", "0", TOTAL),
    row("experimental.constrained.fpext", "r 0", STRICT).arguments("_ fpExceptionBehavior"),
    row("experimental.constrained.fptrunc experimental.constrained.sitofp experimental.constrained.uitofp", "r 0", STRICT)
        .arguments("_ roundingmode fpExceptionBehavior"),

    row("memcpy", "0 1 2", COPIES).parameters(COPY).arguments("_ _ _ isVolatile"),
    row("memcpy.inline", "0 1 2", COPIES).parameters(COPY).arguments("_ _ len isVolatile"),
    row("memmove", "0 1 2", COPIES)
        .parameters("writeonly captures(none), readonly captures(none), , immarg").arguments("_ _ _ isVolatile"),
    row("memset", "0 2", FILLS).parameters("writeonly captures(none), , , immarg").arguments("_ _ _ isVolatile"),
    row("memset.inline", "0 2", FILLS)
        .parameters("writeonly captures(none), , , immarg").arguments("_ _ len isVolatile"),
    row("prefetch", "0", accessing!("argmem: readwrite, inaccessiblemem: readwrite"))
        .parameters("readonly captures(none), immarg, immarg, immarg").arguments("_ rw hint cache"),
    row("experimental.noalias.scope.decl", "", HINT).arguments("scope"),
    row("ptrmask", "r 1", TOTAL),
    row("threadlocal.address", "r", SPECULATABLE).parameters("nonnull").result("nonnull"),
    row("lifetime.start lifetime.end", "0", UPDATES).parameters("captures(none)"),
    row("launder.invariant.group", "r",
        "nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem: readwrite)"),
    row("strip.invariant.group", "r", SPECULATABLE),
    row("invariant.start", "1", UPDATES).parameters("immarg, captures(none)").arguments("size"),
    row("invariant.end", "2", UPDATES).parameters(", immarg, captures(none)").arguments("_ size"),
    row("stacksave", "r", RETURNS),
    row("stackrestore va_start va_end va_copy", "0", RETURNS),

    row("assume", "", accessing!("inaccessiblemem: write")).parameters("noundef"),
    row("ssa.copy", "r", PURE).parameters("returned"),
    row("is.constant", "0", "convergent nocallback nofree nosync nounwind willreturn memory(none)"),
    row("expect", "r", PURE),
    row("expect.with.probability", "r", PURE).parameters(", , immarg").arguments("_ _ prob"),
    row("var.annotation ptr.annotation annotation", "0 1", HINT),
    row("trap", "", TRAPS),
    row("donothing", "", PURE),
    row("debugtrap", "", "nounwind"),
    row("ubsantrap", "", TRAPS).parameters("immarg").arguments("failureKind"),
    row("eh.typeid.for", "0", "nounwind memory(none)"),
    row("coro.id", "", READS).parameters(", readnone, readonly captures(none)"),
    row("coro.begin", "", "nounwind").parameters(", writeonly"),
    row("coro.save", "", "nomerge nounwind"),
    row("coro.suspend coro.end", "", "nounwind"),
    row("coro.free", "", "nounwind memory(argmem: read)").parameters(", readonly captures(none)"),
    row("coro.size coro.align", "r", "nounwind memory(none)"),
    row("coro.resume", "", ""),
    row("coro.promise", "", "nounwind memory(none)").parameters("captures(none)"),

    row("vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor vector.reduce.smax
         vector.reduce.smin vector.reduce.umax vector.reduce.umin vector.reduce.fmax vector.reduce.fmin
         vector.reduce.fmaximum vector.reduce.fminimum", "0", SPECULATABLE),
    row("vector.reduce.fadd vector.reduce.fmul", "1", SPECULATABLE),
    row("vscale", "r", SPECULATABLE),
    row("stepvector", "r", PURE),
    row("get.active.lane.mask", "r 0", SPECULATABLE),
    row("vector.insert", "r 1", SPECULATABLE).parameters(", , immarg").arguments("_ _ pos"),
    row("vector.extract", "r 0", SPECULATABLE).parameters(", immarg").arguments("_ pos"),
    row("vector.interleave2", "r", SPECULATABLE),
    row("vector.deinterleave2", "0", SPECULATABLE),
    row("matrix.column.major.load", "r 1", READS)
        .parameters("captures(none), , immarg, immarg, immarg").arguments("aligned _ isVolatile rows columns"),
    row("matrix.column.major.store", "0 2", WRITES)
        .parameters(", writeonly captures(none), , immarg, immarg, immarg")
        .arguments("_ aligned _ isVolatile rows columns"),
    row("matrix.multiply", "r 0 1", SPECULATABLE)
        .parameters(", , immarg, immarg, immarg").arguments("_ _ lhs_rows lhs_columns rhs_columns"),
    row("matrix.transpose", "r", SPECULATABLE).parameters(", immarg, immarg").arguments("_ rows columns"),
    row("masked.load", "r 0", READS).parameters("captures(none)").arguments("aligned _ _or_poison"),
    row("masked.store", "0 1", WRITES).parameters(", captures(none)").arguments("_ aligned"),
    row("masked.gather", "r 0", accessing!("read")).arguments("aligned _ _or_poison"),
    row("masked.scatter", "0 1", accessing!("write")).arguments("_ aligned"),
    row("masked.expandload", "r", accessing!("read")).parameters("captures(none)"),
    row("masked.compressstore", "0", WRITES).parameters(", captures(none)"),

    row("vp.add vp.sub vp.mul vp.ashr vp.lshr vp.shl vp.or vp.and vp.xor vp.smax vp.smin vp.umax vp.umin vp.fadd vp.fsub
         vp.fmul vp.fdiv vp.frem vp.fma vp.fmuladd vp.fneg vp.select vp.merge", "r", SPECULATABLE),
    row("vp.sdiv vp.udiv vp.srem vp.urem", "r", PURE),
    row("vp.trunc vp.zext vp.sext vp.uitofp vp.sitofp vp.inttoptr vp.fptrunc vp.fpext vp.fptoui vp.fptosi vp.ptrtoint",
        "r 0", SPECULATABLE),
    row("vp.reduce.add vp.reduce.mul vp.reduce.and vp.reduce.or vp.reduce.xor vp.reduce.smax vp.reduce.smin
         vp.reduce.umax vp.reduce.umin vp.reduce.fadd vp.reduce.fmul vp.reduce.fmax vp.reduce.fmin", "1", SPECULATABLE),
    row("vp.load", "r 0", READS).parameters("captures(none)"),
    row("vp.store", "0 1", WRITES).parameters(", captures(none)"),
    row("experimental.vp.strided.load", "r 0 1", READS).parameters("captures(none)"),
    row("experimental.vp.strided.store", "0 1 2", WRITES).parameters(", captures(none)"),
];

pub(super) fn find(name: &str) -> Option<&'static Intrinsic> {
    static INDEX: LazyLock<HashMap<&str, &Intrinsic>> = LazyLock::new(|| {
        TABLE.iter().flat_map(|row| row.names.split_whitespace().map(move |name| (name, row))).collect()
    });
    INDEX.get(name).copied()
}

/// The number of parameters before the `...` of a variadic intrinsic.
pub(super) fn fixed_parameters(name: &str) -> Option<usize> {
    const VARIADIC: [(&str, usize); 9] = [
        ("localescape", 0),
        ("fake.use", 0),
        ("icall.branch.funnel", 0),
        ("experimental.deoptimize", 0),
        ("experimental.guard", 1),
        ("experimental.stackmap", 2),
        ("coro.end.async", 2),
        ("experimental.patchpoint", 4),
        ("experimental.gc.statepoint", 5),
    ];
    VARIADIC.iter().find(|(prefix, _)| name.starts_with(prefix)).map(|&(_, count)| count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_intrinsic_of_the_dialect_has_a_row() {
        let names = llvm::DIALECT.ops().filter_map(|op| op.name.strip_prefix("llvm.intr."));
        let missing: Vec<_> = names.filter(|name| !name.starts_with("dbg.") && find(name).is_none()).collect();
        assert_eq!(missing, ["vastart", "vaend", "vacopy"], "only these have another name in LLVM");
    }
}
