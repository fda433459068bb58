//! Work on several threads whose diagnostics and output come out as if it had been done on one.
//!
//! While a job runs, what it emits or prints goes to a log of its thread. The logs are replayed in the order of the
//! jobs. If the thread that replays them is itself in a job, that puts them in its own log, so the scheme nests.

use std::cell::RefCell;
use std::sync::Arc;

use rayon::prelude::*;
use stratir_core::{Context, Diagnostic, HandlerId, parallel};

/// Where dumps and the output of passes go.
pub(super) type Sink = Arc<dyn Fn(&str) + Send + Sync>;

enum Event {
    Diagnostic(Box<Diagnostic>),
    Output(Sink, String),
}

struct Log {
    /// The address of the context. A job that waits may be lent to work on another, which must not be logged here.
    context: usize,
    events: Vec<Event>,
}

thread_local! {
    static LOG: RefCell<Option<Log>> = const { RefCell::new(None) };
}

fn address(cx: &Context) -> usize {
    std::ptr::from_ref(cx).addr()
}

/// Logs an event if this thread is in a job, and tells whether it is.
fn defer(cx: &Context, event: impl FnOnce() -> Event) -> bool {
    LOG.with_borrow_mut(|log| {
        log.as_mut().filter(|log| log.context == address(cx)).map(|log| log.events.push(event())).is_some()
    })
}

/// Gives `text` to `sink`, now or when the jobs before this one have had their turn.
pub(super) fn write(cx: &Context, sink: &Sink, text: &str) {
    if !defer(cx, || Event::Output(sink.clone(), text.to_owned())) {
        sink(text);
    }
}

/// Sends a context's diagnostics to the logs, until it is dropped.
struct Diversion<'c>(&'c Context, HandlerId);

impl Drop for Diversion<'_> {
    fn drop(&mut self) {
        self.0.remove_diagnostic_handler(self.1);
    }
}

/// Puts back the log that the thread had, even if the job panics.
struct OuterLog(Option<Log>);

impl Drop for OuterLog {
    fn drop(&mut self) {
        LOG.set(self.0.take());
    }
}

/// Runs `job` on each item, in parallel, and gives the results in order.
pub(super) fn map<T: Send, R: Send>(cx: &Context, items: &mut [T], job: impl Fn(&mut T) -> R + Sync) -> Vec<R> {
    let handler = |cx: &Context, diagnostic: &Diagnostic| defer(cx, || Event::Diagnostic(Box::new(diagnostic.clone())));
    let diversion = Diversion(cx, cx.add_diagnostic_handler(handler));
    let logged = |item: &mut T| {
        let _outer = OuterLog(LOG.replace(Some(Log { context: address(cx), events: Vec::new() })));
        (job(item), LOG.take().map(|log| log.events).unwrap_or_default())
    };
    let share = parallel::longest_share(items.len());
    let (results, logs): (Vec<R>, Vec<Vec<Event>>) = items.par_iter_mut().with_max_len(share).map(logged).unzip();
    drop(diversion);
    for event in logs.into_iter().flatten() {
        match event {
            Event::Diagnostic(diagnostic) => cx.emit(&diagnostic),
            Event::Output(sink, text) => write(cx, &sink, &text),
        }
    }
    results
}
