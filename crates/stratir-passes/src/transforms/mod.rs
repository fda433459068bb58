//! Passes that know ops only through traits and interfaces, so that they work on any dialect.

mod canonicalize;
mod cse;
mod equivalence;
mod inline;
mod licm;
mod mem2reg;
mod print_op_stats;
mod sccp;
mod strip_debuginfo;
mod symbol_dce;
mod symbol_privatize;
mod view_op_graph;

pub use canonicalize::Canonicalize;
pub use cse::Cse;
pub use equivalence::{are_ops_equivalent, are_regions_equivalent};
pub use inline::Inline;
pub use licm::LoopInvariantCodeMotion;
pub use mem2reg::Mem2Reg;
pub use print_op_stats::PrintOpStats;
pub use sccp::Sccp;
pub use strip_debuginfo::StripDebugInfo;
pub use symbol_dce::SymbolDce;
pub use symbol_privatize::SymbolPrivatize;
pub use view_op_graph::ViewOpGraph;

use crate::PassRegistry;

/// Adds all the passes of this module to a registry.
pub fn register_passes(registry: &mut PassRegistry) {
    registry.add(Canonicalize::default);
    registry.add(Cse::default);
    registry.add(Inline::default);
    registry.add(LoopInvariantCodeMotion::default);
    registry.add(Mem2Reg::default);
    registry.add(PrintOpStats::default);
    registry.add(Sccp::default);
    registry.add(StripDebugInfo::default);
    registry.add(SymbolDce::default);
    registry.add(SymbolPrivatize::default);
    registry.add(ViewOpGraph::default);
}
