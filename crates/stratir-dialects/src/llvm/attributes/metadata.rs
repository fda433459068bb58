//! Hints about loops and aliasing.

use stratir_core::define::*;
use stratir_core::text::Delimiter;
use stratir_core::{Attribute, Context, Error, LocationKind};

use super::{Distinct, kinds};
use crate::llvm::DIALECT;

mod kind {
    use super::*;

    kinds! {
        /// A fused location.
        Fused = "fused location", |cx, a| {
            a.as_location(cx).is_some_and(|it| matches!(it.kind(cx), LocationKind::Fused { .. }))
        };
        /// A node of the tree of types.
        TypeNode = "TBAA node", |cx, a| a.is::<TBAARootAttr>(cx) || a.is::<TBAATypeDescriptorAttr>(cx);
    }
}
use kind::*;

stratir_core::attr_constraint! {
    pub(crate) AccessGroups: ArrayOf<AccessGroupAttr> = "LLVM dialect access group metadata array";
    pub(crate) AliasScopes: ArrayOf<AliasScopeAttr> = "LLVM dialect alias scope array";
    pub(crate) TbaaTags: ArrayOf<TBAATagAttr> = "LLVM dialect TBAA tag metadata array";
}

stratir_core::dialect! {
    part metadata of llvm

    /// Hints for the vectorizer.
    attribute loop_vectorize => LoopVectorizeAttr {
        parameters {
            disable: optional BoolAttr, predicateEnable: optional BoolAttr, scalableEnable: optional BoolAttr,
            width: optional APIntAttr, followupVectorized: optional LoopAnnotationAttr,
            followupEpilogue: optional LoopAnnotationAttr, followupAll: optional LoopAnnotationAttr,
        }
        format: "`<` struct(params) `>`"
        alias: "loop_vectorize"
    }
    /// How many iterations to interleave.
    attribute loop_interleave => LoopInterleaveAttr {
        parameters { count: APIntAttr }
        format: "`<` struct(params) `>`"
        alias: "loop_interleave"
    }
    /// Hints for unrolling.
    attribute loop_unroll => LoopUnrollAttr {
        parameters {
            disable: optional BoolAttr, count: optional APIntAttr, runtimeDisable: optional BoolAttr,
            full: optional BoolAttr, followupUnrolled: optional LoopAnnotationAttr,
            followupRemainder: optional LoopAnnotationAttr, followupAll: optional LoopAnnotationAttr,
        }
        format: "`<` struct(params) `>`"
        alias: "loop_unroll"
    }
    /// Hints for unrolling an outer loop and fusing the inner ones.
    attribute loop_unroll_and_jam => LoopUnrollAndJamAttr {
        parameters {
            disable: optional BoolAttr, count: optional APIntAttr, followupOuter: optional LoopAnnotationAttr,
            followupInner: optional LoopAnnotationAttr, followupRemainderOuter: optional LoopAnnotationAttr,
            followupRemainderInner: optional LoopAnnotationAttr, followupAll: optional LoopAnnotationAttr,
        }
        format: "`<` struct(params) `>`"
        alias: "loop_unroll_and_jam"
    }
    /// Hints for hoisting invariant code.
    attribute loop_licm => LoopLICMAttr {
        parameters { disable: optional BoolAttr, versioningDisable: optional BoolAttr }
        format: "`<` struct(params) `>`"
        alias: "loop_licm"
    }
    /// Hints for splitting a loop into several.
    attribute loop_distribute => LoopDistributeAttr {
        parameters {
            disable: optional BoolAttr, followupCoincident: optional LoopAnnotationAttr,
            followupSequential: optional LoopAnnotationAttr, followupFallback: optional LoopAnnotationAttr,
            followupAll: optional LoopAnnotationAttr,
        }
        format: "`<` struct(params) `>`"
        alias: "loop_distribute"
    }
    /// Hints for software pipelining.
    attribute loop_pipeline => LoopPipelineAttr {
        parameters { disable: optional BoolAttr, initiationinterval: optional APIntAttr }
        format: "`<` struct(params) `>`"
        alias: "loop_pipeline"
    }
    /// How many iterations have been peeled off.
    attribute loop_peeled => LoopPeeledAttr {
        parameters { count: optional APIntAttr }
        format: "`<` struct(params) `>`"
        alias: "loop_peeled"
    }
    /// Hints for moving conditions out of a loop.
    attribute loop_unswitch => LoopUnswitchAttr {
        parameters { partialDisable: optional BoolAttr }
        format: "`<` struct(params) `>`"
        alias: "loop_unswitch"
    }
    /// All that the back edge of a loop says about it.
    attribute loop_annotation => LoopAnnotationAttr {
        parameters {
            disableNonforced: optional BoolAttr, vectorize: optional LoopVectorizeAttr,
            interleave: optional LoopInterleaveAttr, unroll: optional LoopUnrollAttr,
            unrollAndJam: optional LoopUnrollAndJamAttr, licm: optional LoopLICMAttr,
            distribute: optional LoopDistributeAttr, pipeline: optional LoopPipelineAttr,
            peeled: optional LoopPeeledAttr, unswitch: optional LoopUnswitchAttr, mustProgress: optional BoolAttr,
            isVectorized: optional BoolAttr, startLoc: optional Fused, endLoc: optional Fused,
            parallelAccesses: ListOf<AccessGroupAttr> = &[],
        }
        format: "`<` struct(params) `>`"
        alias: "loop_annotation"
    }
    /// Accesses that a loop can declare independent.
    attribute access_group => AccessGroupAttr {
        parameters { id: Distinct }
        format: "`<` struct(params) `>`"
        alias: "access_group"
    }
    /// A set of alias scopes that are compared with each other.
    attribute alias_scope_domain => AliasScopeDomainAttr {
        parameters { id: AnyAttr, description: optional BytesAttr }
        format: "`<` struct(params) `>`"
        alias: "alias_scope_domain"
    }
    /// Accesses that others can promise not to alias.
    attribute alias_scope => AliasScopeAttr {
        parameters { id: AnyAttr, domain: AliasScopeDomainAttr, description: optional BytesAttr }
        format: "`<` struct(params) `>`"
        alias: "alias_scope"
        summary: "LLVM dialect alias scope"
        verify: verify_scope
    }
    /// The root of a tree of types that may alias their ancestors only.
    attribute tbaa_root => TBAARootAttr {
        parameters { id: optional BytesAttr }
        format: "(`<` struct(params)^ `>`)?"
        alias: "tbaa_root"
    }
    /// A field of a type in that tree, or its parent.
    attribute tbaa_member => TBAAMemberAttr {
        parameters { typeDesc: TypeNode, offset: I64Attr }
        format: "`<` params `>`"
    }
    /// A type in that tree.
    attribute tbaa_type_desc => TBAATypeDescriptorAttr {
        parameters { id: BytesAttr, members: ArrayOf<TBAAMemberAttr> }
        format: "`<` struct($id, custom<Members>($members)) `>`"
        alias: "tbaa_type_desc"
    }
    /// The type through which memory is accessed.
    attribute tbaa_tag => TBAATagAttr {
        parameters {
            base_type: TBAATypeDescriptorAttr, access_type: TBAATypeDescriptorAttr, offset: I64Attr,
            constant: BoolAttr = false,
        }
        format: "`<` struct(params) `>`"
        alias: "tbaa_tag"
    }
    /// A tag that relaxes the memory model.
    attribute mmra_tag => MMRATagAttr {
        parameters { prefix: BytesAttr, suffix: BytesAttr }
        format: "`<` $prefix `` `:` `` $suffix `>`"
        alias: "mmra_tag"
    }
}

fn verify_scope(cx: &Context, id: Attribute, _: AliasScopeDomainAttr, _: Option<&[u8]>) -> stratir_core::Result<()> {
    let is_valid = id.as_bytes(cx).is_some() || Distinct::admits(cx, id);
    if is_valid { Ok(()) } else { Err(Error::new("id of an alias scope must be a StringAttr or a DistrinctAttr")) }
}

#[allow(non_upper_case_globals, reason = "the format names it")]
const Members: Directive = Directive::new(
    |p, arguments| {
        p.expect("{")?;
        let members = p.collect_list(Delimiter::None, |p| p.parse_constrained::<TBAAMemberAttr>())?;
        arguments.set_attribute(0, Attribute::array(p.context(), &members));
        p.expect("}")
    },
    |p, arguments| {
        let members = arguments.attribute(0).and_then(|members| members.as_array(p.context())).unwrap_or_default();
        p.text("{").list_with(members, |p, &member| p.stripped_attribute(member)).text("}");
    },
);
