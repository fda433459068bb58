//! The `print-op-stats` pass.

use std::collections::BTreeMap;

use stratir_core::{HashMap, Ir, Op, Result};

use crate::{Changed, Options, Pass, PassInfo, PassRun, json};

/// Prints how many ops there are of each name.
#[derive(Clone, Debug, Default)]
pub struct PrintOpStats {
    json: bool,
}

impl PrintOpStats {
    /// Prints a JSON object instead of a table.
    #[must_use]
    pub fn json(self, json: bool) -> Self {
        Self { json }
    }
}

impl Pass for PrintOpStats {
    fn info(&self) -> PassInfo {
        PassInfo::new("print-op-stats", "Print how many ops there are of each name").with_display_name("PrintOpStats")
    }

    fn options(&mut self, options: &mut Options) {
        options.add("json", "Print a JSON object instead of a table", &mut self.json);
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        let mut by_handle = HashMap::<_, usize>::default();
        root.walk(cx).ops(|op| *by_handle.entry(op.name(cx)).or_default() += 1);
        let mut counts = BTreeMap::new();
        by_handle.into_iter().for_each(|(name, count)| *counts.entry(name.as_str(cx)).or_default() += count);
        run.print(&if self.json { object(&counts) } else { table(&counts) });
        Ok(Changed::No)
    }
}

fn object(counts: &BTreeMap<&str, usize>) -> String {
    let members: Vec<_> = counts.iter().map(|(name, count)| format!("  {} : {count}", json::string(name))).collect();
    format!("{{\n{}\n}}\n", members.join(",\n"))
}

/// The names are aligned at their first dots.
fn table(counts: &BTreeMap<&str, usize>) -> String {
    /// One enormous name must not widen every row.
    const WIDEST: usize = 200;
    fn split(name: &str) -> (&str, &str) {
        name.split_once('.').unwrap_or(("", name))
    }
    let widest = |part: fn(&str) -> usize| counts.keys().map(|name| part(name)).max().unwrap_or(0).min(WIDEST);
    let (dialect_width, op_width) = (widest(|name| split(name).0.len()), widest(|name| split(name).1.len()));
    let mut text = String::from("Operations encountered:\n-----------------------\n");
    for (name, count) in counts {
        let (dialect, op) = split(name);
        let dot = if dialect.is_empty() { ' ' } else { '.' };
        text += &format!("  {dialect:>dialect_width$}{dot}{op:op_width$} , {count}\n");
    }
    text
}
