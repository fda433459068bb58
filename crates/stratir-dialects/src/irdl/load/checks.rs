//! The verifier of an op that IRDL defines, with MLIR's messages in MLIR's order.

use smallvec::SmallVec;
use stratir_core::{Attribute, Context, Error, Location, Op, Region, Result, Type, bail_op, ensure_at, ensure_op};

use super::solver::{Constraint, Item, Solver, Variable};
use crate::irdl::Variadicity;

pub(super) struct OpChecks {
    pub(super) constraints: Vec<Constraint>,
    pub(super) operands: Vec<Group>,
    pub(super) results: Vec<Group>,
    pub(super) attributes: Vec<(String, Variable)>,
    pub(super) regions: Vec<RegionChecks>,
}

/// An operand or result group.
pub(super) struct Group {
    pub(super) name: String,
    pub(super) variable: Variable,
    pub(super) variadicity: Variadicity,
}

pub(super) struct RegionChecks {
    pub(super) name: String,
    pub(super) arguments: Option<Vec<Variable>>,
    pub(super) block_count: Option<usize>,
}

type Sizes = SmallVec<[usize; 8]>;

impl OpChecks {
    pub(super) fn verify(&self, cx: &Context, op: Op) -> Result<()> {
        let solver = &mut Solver::new(cx, &self.constraints);
        match (self.verify_values(cx, op, solver), self.verify_regions(cx, op, solver)) {
            (Err(first), Err(second)) => Err(first.and(second)),
            (values, regions) => values.and(regions),
        }
    }

    fn verify_values(&self, cx: &Context, op: Op, solver: &mut Solver<'_>) -> Result<()> {
        let operand_sizes = sizes(cx, op, &self.operands, op.operand_count(cx), "operand", "operandSegmentSizes")?;
        let result_sizes = sizes(cx, op, &self.results, op.result_count(cx), "result", "resultSegmentSizes")?;
        let mut check = |variable, item| solver.check(variable, item).map_err(|fault| op.error(cx, fault));
        for (name, variable) in &self.attributes {
            let Some(value) = op.attribute(cx, name) else {
                bail_op!(cx, op, "attribute {} is expected but not provided", Attribute::string(cx, name));
            };
            check(*variable, Item::of(cx, value))?;
        }
        let mut check = |(variable, ty): (Variable, Type)| check(variable, Item::Type(ty));
        variables(&self.operands, &operand_sizes).zip(op.operand_types(cx)).try_for_each(&mut check)?;
        variables(&self.results, &result_sizes).zip(op.result_types(cx)).try_for_each(check)
    }

    fn verify_regions(&self, cx: &Context, op: Op, solver: &mut Solver<'_>) -> Result<()> {
        let (wanted, found) = (self.regions.len(), op.region_count(cx));
        ensure_op!(cx, op, wanted == found, "unexpected number of regions: expected {wanted} but got {found}");
        let mut pairs = self.regions.iter().zip(op.regions(cx)).enumerate();
        pairs.try_for_each(|(index, (checks, region))| checks.verify(cx, op, index, region, solver))
    }
}

impl RegionChecks {
    fn verify(&self, cx: &Context, op: Op, index: usize, region: Region, solver: &mut Solver<'_>) -> Result<()> {
        let fail = |location: Location, message: String| match Error::at(cx, location, message) {
            error if location == op.location(cx) => error,
            error => error.with_note(cx, op.location(cx), "see the operation"),
        };
        if let Some(wanted) = self.block_count {
            let found = region.blocks(cx).count();
            if found != wanted {
                let message = format!("expected region {index} to have {wanted} block(s) but got {found}");
                return Err(fail(op.location(cx), message));
            }
        }
        let Some(variables) = &self.arguments else { return Ok(()) };
        let (wanted, found) = (variables.len(), region.arguments(cx).len());
        if wanted != found {
            let location = region.arguments(cx).next().map_or_else(|| op.location(cx), |first| first.location(cx));
            return Err(fail(location, format!("expected region {index} to have {wanted} arguments but got {found}")));
        }
        variables.iter().zip(region.arguments(cx)).try_for_each(|(&variable, argument)| {
            solver.check(variable, Item::Type(argument.ty(cx))).map_err(|fault| fail(argument.location(cx), fault))
        })
    }
}

/// The variable of each value.
fn variables(groups: &[Group], sizes: &[usize]) -> impl Iterator<Item = Variable> {
    groups.iter().zip(sizes).flat_map(|(group, &size)| std::iter::repeat_n(group.variable, size))
}

/// Whether the sizes of `groups` have to be given in an attribute.
pub(super) fn needs_sizes(groups: &[Group]) -> bool {
    groups.iter().filter(|group| group.variadicity != Variadicity::Single).count() > 1
}

/// How many of `total` values each group has. `name` is the attribute that tells, if one has to.
#[inline]
fn sizes(cx: &Context, op: Op, groups: &[Group], total: usize, noun: &str, name: &str) -> Result<Sizes> {
    let count = groups.len();
    match groups.iter().map(|group| group.variadicity).find(|&it| it != Variadicity::Single) {
        None => {
            ensure_at!(cx, op, total == count, "op expects exactly {count} {noun}s, but got {total}");
        }
        Some(_) if needs_sizes(groups) => return given_sizes(cx, op, groups, total, noun, name),
        Some(variadicity) => {
            let least = count - 1;
            ensure_at!(cx, op, total >= least, "op expects at least {least} {noun}s, but got {total}");
            let fits = variadicity == Variadicity::Variadic || total <= count;
            ensure_at!(cx, op, fits, "op expects at most {count} {noun}s, but got {total}");
        }
    }
    Ok(groups
        .iter()
        .map(|group| if group.variadicity == Variadicity::Single { 1 } else { total + 1 - count })
        .collect())
}

fn given_sizes(cx: &Context, op: Op, groups: &[Group], total: usize, noun: &str, name: &str) -> Result<Sizes> {
    let fail = |fault: &str| op.error(cx, format!("'{name}' attribute {fault}"));
    let given = op.attribute(cx, name).ok_or_else(|| fail("is expected but not provided"))?;
    let given = given.as_dense_i32_array(cx).ok_or_else(|| fail("is expected to be a dense i32 array"))?;
    let (wanted, found) = (groups.len(), given.len());
    if wanted != found {
        return Err(fail(&format!("for specifying {noun} segments must have {wanted} elements, but got {found}")));
    }
    for (index, (group, &size)) in groups.iter().zip(given).enumerate() {
        let allowed = match (group.variadicity, size) {
            (_, ..0) => return Err(fail(&format!("for specifying {noun} segments must have non-negative values"))),
            (Variadicity::Single, 0 | 2..) => "1",
            (Variadicity::Optional, 2..) => "0 or 1",
            _ => continue,
        };
        return Err(op.error(cx, format!("element {index} in '{name}' attribute must be equal to {allowed}")));
    }
    let fits = given.iter().map(|&size| size as u64).sum::<u64>() == total as u64;
    ensure_at!(cx, op, fits, "sum of elements in '{name}' attribute must be equal to the number of {noun}s");
    Ok(given.iter().map(|&size| size as usize).collect())
}
