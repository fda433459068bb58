//! Printing a large block on several threads.
//!
//! Names and aliases are fixed by now, so any run of sibling ops can be printed on its own. Workers print one batch of
//! runs while this thread writes out the batch before, which bounds the text in memory and keeps it in order.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::Printer;
use super::cache::TextCache;
use crate::context::lock;
use crate::{Block, Context, Op, Resource};

/// About how many ops, nested ones too, make up a run.
const RUN_OPS: usize = 1024;
/// An op that holds more ops than this is not part of any run: its own blocks are split instead.
const LARGE_OPS: usize = 16 * RUN_OPS;
/// A worker leaves the rest of its run to the writing thread once it has this much text, as it may with large constants.
const RUN_BYTES: usize = 1 << 19;
const RUNS_PER_THREAD: usize = 12;

/// A run of ops, with the buffers that are reused from one run to the next.
#[derive(Default)]
struct Run {
    /// The first op that has not been printed.
    next: Option<Op>,
    end: Option<Op>,
    text: Vec<u8>,
    resources: Vec<Resource>,
}

/// The caches that no worker is using. There are only as many as run at a time, so each is well filled.
type IdleCaches = Mutex<Vec<Option<Box<TextCache>>>>;

/// Whether threads are allowed, and the text of an op does not depend on which ops were printed before it.
pub(super) fn is_possible(cx: &Context) -> bool {
    // Distinct attributes are numbered in the order of their first use.
    crate::parallel::is_worthwhile(cx) && cx.distinct_count.load(Relaxed) == 0
}

impl Printer<'_> {
    #[inline(never)]
    pub(super) fn should_fork(&self, block: Block) -> bool {
        let cx = self.cx;
        let mut total = 0;
        self.holds == 0
            && self.shadowed.is_empty()
            && block.parent_op(cx).is_some_and(|parent| self.weight(parent) > LARGE_OPS)
            && block.ops(cx).any(|op| {
                total += self.weight(op);
                total > LARGE_OPS
            })
            && rayon::current_num_threads() > 1
    }

    /// How many ops printing `op` prints.
    #[inline]
    fn weight(&self, op: Op) -> usize {
        1 + self.names.map_or(0, |names| names.survey.of(op).op_count())
    }

    /// Does what [`ops`](Self::ops) does.
    pub(super) fn ops_in_parallel(&mut self, mut next: Option<Op>, end: Option<Op>) {
        let batch_len = rayon::current_num_threads() * RUNS_PER_THREAD;
        let [mut printing, mut printed] = [(); 2].map(|()| Vec::from_iter((0..batch_len).map(|_| Run::default())));
        let caches = &IdleCaches::default();
        while !self.has_failed() {
            let start = next;
            rayon::in_place_scope(|scope| {
                for run in &mut printing {
                    (run.next, run.end) = (next, self.end_of_run(next, end));
                    next = run.end;
                    if run.next != run.end {
                        let print_run = self.worker();
                        scope.spawn(move |_| print_run(run, caches));
                    }
                }
                printed.iter_mut().for_each(|run| self.write_run(run));
            });
            std::mem::swap(&mut printing, &mut printed);
            if next == start {
                // All runs have been written, and what comes next is a large op or the end.
                let Some(large) = next.filter(|_| next != end) else { return };
                next = large.next(self.cx);
                self.ops(Some(large), next);
            }
        }
    }

    /// Where the run that starts at `next` ends.
    fn end_of_run(&self, mut next: Option<Op>, end: Option<Op>) -> Option<Op> {
        let mut total = 0;
        while let Some(op) = next.filter(|_| next != end && total < RUN_OPS) {
            let weight = self.weight(op);
            if weight > LARGE_OPS {
                break;
            }
            total += weight;
            next = op.next(self.cx);
        }
        next
    }

    fn write_run(&mut self, run: &mut Run) {
        if !run.text.is_empty() {
            self.flush();
            self.write_through(&run.text);
            run.text.clear();
        }
        self.resources.append(&mut run.resources);
        self.ops(run.next, run.end);
        run.next = run.end;
    }
}

impl<'a> Printer<'a> {
    /// A job that prints a run as this printer would now.
    fn worker(&self) -> impl FnOnce(&mut Run, &IdleCaches) + Send + use<'a> {
        let &Self { cx, names, aliases, indent, default_dialect, .. } = self;
        let (options, limit) = (self.options.clone(), self.expansion.limit);
        move |run, caches| {
            // Growing it step by step would touch twice the memory.
            run.text.reserve(RUN_BYTES / 2);
            let (out, cache) = (std::mem::take(&mut run.text), Some(lock(caches).pop().flatten().unwrap_or_default()));
            let mut p = Printer { out, cache, names, aliases, indent, default_dialect, ..Printer::new(cx, &options) };
            p.expansion.limit = limit;
            while let Some(op) = run.next.filter(|_| run.next != run.end && p.out.len() < RUN_BYTES) {
                let start = p.out.len();
                cx.arena.look_past(op, op.record(cx));
                if p.op_line(op).text("\n").has_failed() {
                    // The writing thread will meet the same failure, and report it.
                    p.out.truncate(start);
                    p.cache = None;
                    break;
                }
                run.next = op.next(cx);
            }
            (run.text, run.resources) = (p.out, p.resources);
            lock(caches).push(p.cache);
        }
    }
}
