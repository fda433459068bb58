//! The report of the counters that passes keep.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use stratir_core::limits::with_stack;

use super::pipeline::Scheduled;
use super::plan::{Plan, Stage, collection_title};
use super::{ReportLayout, report_heading};

/// Counts and descriptions, by the name of the statistic.
type Counters<'p> = BTreeMap<&'p str, (u64, &'p str)>;

pub(super) fn report(plan: &Plan, layout: ReportLayout) -> String {
    let mut text = report_heading("Pass statistics report");
    match layout {
        ReportLayout::Tree => write_tree(&mut text, plan, 0),
        ReportLayout::List => {
            let mut by_pass = BTreeMap::new();
            merge(plan, &mut by_pass);
            let counting = by_pass.iter().filter(|(_, counters)| !counters.is_empty());
            counting.for_each(|(title, counters)| write_entry(&mut text, 2, title, counters));
        }
    }
    text + "\n"
}

fn add_counts<'p>(pass: &'p Scheduled, counters: &mut Counters<'p>) {
    for ((name, description), count) in pass.info.statistics.iter().zip(&pass.counts) {
        let total = &mut counters.entry(name).or_insert((0, description)).0;
        *total = total.saturating_add(count.load(Relaxed));
    }
}

fn merge<'p>(plan: &'p Plan, by_pass: &mut BTreeMap<&'p str, Counters<'p>>) {
    for stage in &plan.stages {
        match stage {
            Stage::Pass(pass) => add_counts(pass, by_pass.entry(pass.info.display_name()).or_default()),
            Stage::Nested(plans) => plans.iter().for_each(|plan| with_stack(|| merge(plan, by_pass))),
        }
    }
}

fn write_tree(text: &mut String, plan: &Plan, indent: usize) {
    for stage in &plan.stages {
        let mut counters = Counters::new();
        match stage {
            Stage::Pass(pass) => {
                add_counts(pass, &mut counters);
                write_entry(text, indent, pass.info.display_name(), &counters);
            }
            Stage::Nested(plans) => {
                let mut indent = indent;
                if plans.len() > 1 {
                    write_entry(text, indent, &collection_title(plans), &counters);
                    indent += 2;
                }
                for plan in plans {
                    write_entry(text, indent, &plan.title(), &counters);
                    with_stack(|| write_tree(text, plan, indent + 2));
                }
            }
        }
    }
}

fn write_entry(text: &mut String, indent: usize, title: &str, counters: &Counters) {
    let indent = " ".repeat(indent);
    *text += &format!("{indent}{title}\n");
    let name_width = counters.keys().map(|name| name.len()).max().unwrap_or(0);
    let count_width = counters.values().map(|(count, _)| count.to_string().len()).max().unwrap_or(0);
    for (name, (count, description)) in counters {
        *text += &format!("{indent}  (S) {count:count_width$} {name:name_width$} - {description}\n");
    }
}
