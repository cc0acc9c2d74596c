//! The progress bar, which appears on a terminal's standard error once work has taken a second.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use pegsol_api::runtime::{Progress, Stage};
use pegsol_api::text::grouped;

/// Work that ends sooner than this shows no bar.
pub(super) const DELAY: Duration = Duration::from_secs(1);
/// How often the bar's clock is drawn again while the work reports nothing.
const TICK: Duration = Duration::from_millis(200);
const TEMPLATE: &str = "{elapsed:>4} [{bar:30}] {wide_msg}";

/// The one progress bar. Its clones share it.
#[derive(Clone)]
pub struct Bar {
    is_on_terminal: bool,
    state: Arc<Mutex<State>>,
}

struct State {
    began: Instant,
    shown: Option<ProgressBar>,
}

impl Bar {
    pub fn new() -> Self {
        let state = State {
            began: Instant::now(),
            shown: None,
        };
        Self {
            is_on_terminal: io::stderr().is_terminal(),
            state: Arc::new(Mutex::new(state)),
        }
    }

    pub fn show(&self, progress: Progress) {
        let Some(mut state) = self.state() else {
            return;
        };
        let elapsed = state.began.elapsed();
        if elapsed < DELAY {
            return;
        }
        let bar = state
            .shown
            .get_or_insert_with(|| start(progress.total, elapsed));
        bar.set_length(progress.total);
        bar.set_position(progress.done);
        bar.set_message(message(progress));
    }

    /// Hides the bar while `write` uses standard error.
    pub fn beside(&self, write: impl FnOnce()) {
        let shown = self.state().and_then(|state| state.shown.clone());
        match shown {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Takes the bar off the screen, until later work has taken a second.
    pub fn clear(&self) {
        let Some(mut state) = self.state() else {
            return;
        };
        if let Some(bar) = state.shown.take() {
            bar.finish_and_clear();
        }
        state.began = Instant::now();
    }

    /// The state, if a bar can be shown at all.
    fn state(&self) -> Option<MutexGuard<'_, State>> {
        if !self.is_on_terminal {
            return None;
        }
        self.state.lock().ok()
    }
}

fn start(total: u64, elapsed: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is fixed");
    let bar = ProgressBar::new(total)
        .with_style(style.progress_chars("=> "))
        .with_elapsed(elapsed);
    bar.enable_steady_tick(TICK);
    bar
}

fn message(Progress { stage, done, total }: Progress) -> String {
    match stage {
        Stage::Beam { width } => {
            let width = grouped(width);
            format!("looking for a solution among {width} positions a jump")
        }
        Stage::Sweep => format!("sweeping level {done} of {total}"),
        Stage::Shortest { at_least, best } => {
            format!("best so far {best} moves; at least {at_least} are needed")
        }
        Stage::Layers => format!("trying every way to play {done} jumps"),
    }
}
