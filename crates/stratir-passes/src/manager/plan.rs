//! The form in which a pipeline runs.
//!
//! Adjacent nested pipelines are merged, so that each function goes through all their passes while it is in the cache,
//! and threads meet once instead of after each.

use std::collections::BTreeMap;
use std::sync::Arc;

use stratir_core::limits::with_stack;
use stratir_core::{Context, Op};

use super::Pipeline;
use super::pipeline::{ANY, Element, Scheduled};

pub(super) struct Plan {
    pub(super) anchor: Box<str>,
    pub(super) stages: Vec<Stage>,
    /// Whether a pass at any level has to stay on one thread.
    pub(super) is_serial: bool,
}

pub(super) enum Stage {
    Pass(Arc<Scheduled>),
    /// Ordered by anchor. At most one applies to any op.
    Nested(Vec<Plan>),
}

impl Plan {
    /// The plan for pipelines that have one anchor, and run one after another.
    pub(super) fn new(pipelines: &[&Pipeline]) -> Self {
        let elements: Vec<_> = pipelines.iter().flat_map(|pipeline| &pipeline.elements).collect();
        // `any` may match the same ops as its neighbours do, so it keeps a stage to itself.
        let merges = |element: &Element| matches!(element, Element::Nested(nested) if nested.anchor() != ANY);
        let stages: Vec<_> = elements.chunk_by(|a, b| merges(a) && merges(b)).map(Stage::new).collect();
        let is_serial = stages.iter().any(|stage| match stage {
            Stage::Pass(pass) => pass.info.is_serial,
            Stage::Nested(plans) => plans.iter().any(|plan| plan.is_serial),
        });
        Self { anchor: pipelines[0].anchor().into(), stages, is_serial }
    }

    /// Whether it runs on `op` when it is nested.
    pub(super) fn applies_to(&self, cx: &Context, op: Op) -> bool {
        match &*self.anchor {
            ANY => op.is_isolated_from_above(cx) && self.passes().all(|pass| pass.info.accepts(cx, op)),
            anchor => anchor == op.name(cx).as_str(cx),
        }
    }

    /// The passes that are directly in it.
    pub(super) fn passes(&self) -> impl Iterator<Item = &Scheduled> {
        self.stages.iter().filter_map(|stage| if let Stage::Pass(pass) = stage { Some(&**pass) } else { None })
    }

    /// What reports call it.
    pub(super) fn title(&self) -> String {
        format!("'{}' Pipeline", self.anchor)
    }
}

impl Stage {
    fn new(elements: &[&Element]) -> Self {
        let mut by_anchor = BTreeMap::<_, Vec<_>>::new();
        for element in elements {
            match element {
                Element::Pass(pass) => return Self::Pass(pass.clone()),
                Element::Nested(nested) => by_anchor.entry(nested.anchor()).or_default().push(nested),
            }
        }
        Self::Nested(by_anchor.values().map(|pipelines| with_stack(|| Plan::new(pipelines))).collect())
    }
}

/// What reports call a stage that has several plans.
pub(super) fn collection_title(plans: &[Plan]) -> String {
    let anchors: Vec<_> = plans.iter().map(|plan| format!("'{}'", plan.anchor)).collect();
    format!("Pipeline Collection : [{}]", anchors.join(", "))
}
