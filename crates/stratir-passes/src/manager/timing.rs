//! Measuring where the time goes, and the report of `--mlir-timing`.
//!
//! Timers form a tree. Each sums the time of all threads: MLIR's user time. Wall time below a parallel stage cannot be
//! measured, so the stage's own is divided among its passes in proportion to their user time.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use stratir_core::limits::with_stack;

use super::{ReportLayout, lock, report_heading};

/// The notation of a timing report.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub enum TimingFormat {
    /// A table.
    #[default]
    Text,
    /// JSON.
    Json,
}

/// The times of passes and other phases, from the moment that it was made. Clones add to the same totals.
#[derive(Clone, Debug)]
pub struct Timing {
    root: Timer,
    start: Instant,
}

impl Timing {
    /// Starts the clock.
    pub fn new() -> Self {
        Self { root: Timer(Some(Arc::default())), start: Instant::now() }
    }

    /// Runs `work`, and adds its time to the phase of this name, such as `Parser`.
    pub fn measure<R>(&self, phase: &'static str, work: impl FnOnce() -> R) -> R {
        self.root.nest(phase.as_ptr().addr(), || phase.to_owned()).time(work)
    }

    /// The times so far.
    pub fn report(&self, layout: ReportLayout, format: TimingFormat) -> String {
        let mut root = self.root.row("root".to_owned());
        let elapsed = self.start.elapsed().as_secs_f64();
        (root.user, root.wall) = (root.user + elapsed, elapsed);
        let rest = (elapsed - root.children.iter().map(|row| row.wall).sum::<f64>()).max(0.0);
        let total = Row::leaf("Total", root.user, root.wall);
        let mut rows = match layout {
            ReportLayout::Tree => root.children,
            ReportLayout::List => root.flattened(),
        };
        rows.push(Row::leaf("Rest", rest, rest));
        let report = Report { shows_user: total.user > total.wall, total: total.clone() };
        rows.push(total);
        match format {
            TimingFormat::Text => report.table(&rows),
            TimingFormat::Json => format!("[\n{}\n]\n", report.json(&rows, "")),
        }
    }

    pub(super) fn timer(&self) -> Timer {
        self.root.clone()
    }
}

impl Default for Timing {
    fn default() -> Self {
        Self::new()
    }
}

/// A node of the tree. The default one measures nothing, at the cost of one test.
#[derive(Clone, Default, Debug)]
pub(super) struct Timer(Option<Arc<Mutex<Node>>>);

#[derive(Default, Debug)]
struct Node {
    /// The time that the thread that entered it spent there.
    elapsed: Duration,
    /// By how much its children, on several threads, added up to more than that.
    overlap: Duration,
    /// Each with the key that tells it from others of its name.
    children: Vec<(usize, String, Timer)>,
}

impl Timer {
    /// The child for `key`, which is the address of what it measures.
    #[inline]
    pub(super) fn nest(&self, key: usize, name: impl FnOnce() -> String) -> Timer {
        let Some(node) = &self.0 else { return Self(None) };
        let (name, children) = (name(), &mut lock(node).children);
        let known = children.iter().position(|child| child.0 == key && child.1 == name);
        let index = known.unwrap_or_else(|| {
            children.push((key, name, Self(Some(Arc::default()))));
            children.len() - 1
        });
        children[index].2.clone()
    }

    #[inline]
    pub(super) fn time<R>(&self, work: impl FnOnce() -> R) -> R {
        let Some(node) = &self.0 else { return work() };
        let start = Instant::now();
        let result = work();
        lock(node).elapsed += start.elapsed();
        result
    }

    /// Runs work that times children of this timer on several threads.
    pub(super) fn fork<R>(&self, work: impl FnOnce() -> R) -> R {
        let Some(node) = &self.0 else { return work() };
        let times = || Vec::from_iter(lock(node).children.iter().flat_map(|child| &child.2.0).map(|n| lock(n).elapsed));
        let (before, start) = (times(), Instant::now());
        let result = work();
        let wall = start.elapsed();
        let earlier = before.into_iter().chain(std::iter::repeat(Duration::ZERO));
        let added: Vec<_> = times().into_iter().zip(earlier).map(|(now, then)| now.saturating_sub(then)).collect();
        let user: Duration = added.iter().sum();
        if user > wall {
            let share = 1.0 - wall.div_duration_f64(user);
            for (child, added) in lock(node).children.iter().flat_map(|child| &child.2.0).zip(added) {
                lock(child).overlap += added.mul_f64(share);
            }
        }
        result
    }

    fn row(&self, name: String) -> Row {
        let Some(node) = self.0.as_deref().map(lock) else { return Row::leaf(&name, 0.0, 0.0) };
        let children: Vec<_> =
            node.children.iter().map(|(_, name, timer)| with_stack(|| timer.row(name.clone()))).collect();
        let elapsed = node.elapsed.as_secs_f64();
        let user = elapsed + children.iter().map(|child| child.user - child.wall).sum::<f64>();
        let mut row = Row { name, user, wall: elapsed, children };
        if !node.overlap.is_zero() {
            row.scale_wall(node.elapsed.saturating_sub(node.overlap).div_duration_f64(node.elapsed));
        }
        row
    }
}

/// A line of the report, in seconds.
#[derive(Clone)]
struct Row {
    name: String,
    user: f64,
    wall: f64,
    children: Vec<Row>,
}

impl Row {
    fn leaf(name: &str, user: f64, wall: f64) -> Self {
        Self { name: name.to_owned(), user, wall, children: Vec::new() }
    }

    fn scale_wall(&mut self, factor: f64) {
        self.wall *= factor;
        self.children.iter_mut().for_each(|child| with_stack(|| child.scale_wall(factor)));
    }

    /// One row for each name in the tree, the slowest first.
    fn flattened(self) -> Vec<Row> {
        let (mut by_name, mut pending) = (BTreeMap::new(), vec![self]);
        while let Some(row) = pending.pop() {
            let sum = by_name.entry(row.name.clone()).or_insert_with(|| Row::leaf(&row.name, 0.0, 0.0));
            (sum.user, sum.wall) = (sum.user + row.user, sum.wall + row.wall);
            pending.extend(row.children);
        }
        let mut rows: Vec<_> = by_name.into_values().collect();
        rows.sort_by(|a, b| b.wall.total_cmp(&a.wall));
        rows
    }
}

struct Report {
    total: Row,
    /// User time is shown only if it differs from wall time, which takes threads.
    shows_user: bool,
}

impl Report {
    /// Each column's name, with the row's time and percentage in it.
    fn columns(&self, row: &Row) -> impl Iterator<Item = (&'static str, f64, f64)> {
        let columns = [("user", row.user, self.total.user), ("wall", row.wall, self.total.wall)];
        let shown = columns.into_iter().skip(usize::from(!self.shows_user));
        shown.map(|(name, time, total)| (name, time, if total > 0.0 { 100.0 * time / total } else { 0.0 }))
    }

    fn table(&self, rows: &[Row]) -> String {
        let mut text = report_heading("Execution time report");
        let user = if self.shows_user { "  ----User Time----" } else { "" };
        text += &format!("  Total Execution Time: {:.4} seconds\n\n", self.total.wall);
        text += &format!("{user}  ----Wall Time----  ----Name----\n");
        self.write_rows(&mut text, rows, "  ");
        text
    }

    fn write_rows(&self, text: &mut String, rows: &[Row], indent: &str) {
        for row in rows {
            text.extend(self.columns(row).map(|(_, time, percentage)| format!("  {time:8.4} ({percentage:5.1}%)")));
            *text += &format!("{indent}{}\n", row.name);
            with_stack(|| self.write_rows(text, &row.children, &format!("{indent}  ")));
        }
    }

    fn json(&self, rows: &[Row], indent: &str) -> String {
        let object = |row: &Row| {
            let times = self.columns(row).map(|(name, time, percentage)| {
                format!(r#""{name}": {{"duration": {time:8.4}, "percentage": {percentage:5.1}}}, "#)
            });
            let mut text =
                format!(r#"{indent}{{{}"name": {}"#, String::from_iter(times), crate::json::string(&row.name));
            if !row.children.is_empty() {
                let passes = with_stack(|| self.json(&row.children, &format!("{indent}  ")));
                text += &format!(", \"passes\": [\n{passes}\n{indent}]");
            }
            text + "}"
        };
        rows.iter().map(object).collect::<Vec<_>>().join(",\n")
    }
}
