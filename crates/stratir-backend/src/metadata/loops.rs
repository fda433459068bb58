//! `#llvm.loop_annotation` as `!llvm.loop`.

use super::string;
use crate::prelude::*;

/// How a parameter becomes a property of the loop.
#[derive(Clone, Copy)]
enum Form {
    /// The name alone, if the parameter is true.
    Unit,
    /// The name and `i1`.
    Bool,
    /// The name and the opposite `i1`.
    Negated,
    /// The name and `i32`.
    Number,
    /// The name alone, with `.disable` or `.enable` after it.
    Disable,
    /// The name and the annotation of a loop that the transformation makes.
    Followup,
}
use Form::*;

/// A parameter, the name of its property after `llvm.`, and its form.
type Property = (&'static str, &'static str, Form);

/// The properties under each parameter of an annotation. The first are its own.
#[rustfmt::skip]
const PROPERTIES: [(&str, &[Property]); 10] = [
    ("", &[
        ("disableNonforced", "loop.disable_nonforced", Unit),
        ("mustProgress", "loop.mustprogress", Unit),
        ("isVectorized", "loop.isvectorized", Number),
    ]),
    ("vectorize", &[
        ("disable", "loop.vectorize.enable", Negated),
        ("predicateEnable", "loop.vectorize.predicate.enable", Bool),
        ("scalableEnable", "loop.vectorize.scalable.enable", Bool),
        ("width", "loop.vectorize.width", Number),
        ("followupVectorized", "loop.vectorize.followup_vectorized", Followup),
        ("followupEpilogue", "loop.vectorize.followup_epilogue", Followup),
        ("followupAll", "loop.vectorize.followup_all", Followup),
    ]),
    ("interleave", &[("count", "loop.interleave.count", Number)]),
    ("unroll", &[
        ("disable", "loop.unroll", Disable),
        ("count", "loop.unroll.count", Number),
        ("runtimeDisable", "loop.unroll.runtime.disable", Bool),
        ("full", "loop.unroll.full", Unit),
        ("followupUnrolled", "loop.unroll.followup_unrolled", Followup),
        ("followupRemainder", "loop.unroll.followup_remainder", Followup),
        ("followupAll", "loop.unroll.followup_all", Followup),
    ]),
    ("unrollAndJam", &[
        ("disable", "loop.unroll_and_jam", Disable),
        ("count", "loop.unroll_and_jam.count", Number),
        ("followupOuter", "loop.unroll_and_jam.followup_outer", Followup),
        ("followupInner", "loop.unroll_and_jam.followup_inner", Followup),
        ("followupRemainderOuter", "loop.unroll_and_jam.followup_remainder_outer", Followup),
        ("followupRemainderInner", "loop.unroll_and_jam.followup_remainder_inner", Followup),
        ("followupAll", "loop.unroll_and_jam.followup_all", Followup),
    ]),
    ("licm", &[("disable", "licm.disable", Unit), ("versioningDisable", "loop.licm_versioning.disable", Unit)]),
    ("distribute", &[
        ("disable", "loop.distribute.enable", Negated),
        ("followupCoincident", "loop.distribute.followup_coincident", Followup),
        ("followupSequential", "loop.distribute.followup_sequential", Followup),
        ("followupFallback", "loop.distribute.followup_fallback", Followup),
        ("followupAll", "loop.distribute.followup_all", Followup),
    ]),
    ("pipeline", &[
        ("disable", "loop.pipeline.disable", Bool),
        ("initiationinterval", "loop.pipeline.initiationinterval", Number),
    ]),
    ("peeled", &[("count", "loop.peeled.count", Number)]),
    ("unswitch", &[("partialDisable", "loop.unswitch.partial.disable", Unit)]),
];

impl Writer<'_> {
    pub(super) fn loop_node(&mut self, annotation: Attribute, subprogram: Option<Node>) -> Result<Node> {
        let cx = self.cx;
        self.node_for(annotation, |writer| {
            let mut nodes = Vec::new();
            for location in ["startLoc", "endLoc"].iter().filter_map(|name| annotation.field(cx, name)?.as_location(cx))
            {
                nodes.extend(writer.location_node(location, subprogram)?);
            }
            for (group, properties) in PROPERTIES {
                let Some(group) = (if group.is_empty() { Some(annotation) } else { annotation.field(cx, group) })
                else {
                    continue;
                };
                for &(field, name, form) in properties {
                    let Some(value) = group.field(cx, field) else { continue };
                    let number = number_of(cx, value).unwrap_or(0) as i32;
                    let (suffix, operand) = match form {
                        Unit if number == 0 => continue,
                        Unit => ("", None),
                        Disable => (if number == 0 { ".enable" } else { ".disable" }, None),
                        Bool => ("", Some(format!("i1 {}", number != 0))),
                        Negated => ("", Some(format!("i1 {}", number == 0))),
                        Number => ("", Some(format!("i32 {number}"))),
                        Followup => ("", Some(writer.loop_node(value, subprogram)?.to_string())),
                    };
                    nodes.push(
                        writer.metadata.tuple([string(format!("llvm.{name}{suffix}"))].into_iter().chain(operand)),
                    );
                }
            }
            let mut parallel = vec![string("llvm.loop.parallel_accesses")];
            for &group in annotation.list(cx, "parallelAccesses") {
                parallel.push(writer.access_group(group)?.to_string());
            }
            if parallel.len() > 1 {
                nodes.push(writer.metadata.tuple(parallel));
            }
            Ok(writer.metadata.self_referring(nodes.iter().map(Node::to_string).collect()))
        })
    }
}
