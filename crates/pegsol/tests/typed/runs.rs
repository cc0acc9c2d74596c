//! Progress, cancelling, spilling and checkpoints.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use pegsol::*;

use crate::problem;

#[test]
fn the_command_goes_on_from_a_run_that_its_listener_has_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let saving = Budget::new().checkpoint(folder.path(), Duration::from_secs(600));
    let flag = Arc::new(AtomicBool::new(false));
    let impatient = saving
        .clone()
        .cancel_on(flag.clone())
        .on_progress(move |progress| {
            if progress.stage == Stage::Sweep && progress.done > progress.total / 2 {
                flag.store(true, Relaxed);
            }
        });
    let english = problem("english");
    let mut analysis = Analysis::new();
    let census = analysis.census(&english, Counting::all(), &impatient);
    assert_eq!(census.stopped(), Some(Limit::Cancelled));

    let mut command = Command::new(env!("CARGO_BIN_EXE_pegsol"));
    command.args(["census", "english", "--json", "--checkpoint"]);
    let output = command.arg(folder.path()).output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&answer["resumed"], &answer["total"]),
        (&true.into(), &187_636_299.into())
    );

    assert_eq!(analysis.disk_error(), None);
    assert_eq!(
        analysis.solve(&english, &saving),
        Verdict::Unknown(Limit::Disk)
    );
    assert!(
        analysis
            .disk_error()
            .unwrap()
            .to_string()
            .contains("another problem")
    );
}

#[test]
fn a_census_that_does_not_fit_spills() {
    let folder = tempfile::tempdir().unwrap();
    let census = |budget| Analysis::new().census(&problem("english"), Counting::winning(), budget);
    let tight = Budget::new().memory(6 << 20);
    let spilling = tight.clone().spill(folder.path());
    assert_eq!(census(&tight).stopped(), Some(Limit::Memory));
    assert_eq!(census(&spilling).total(), 13_428_122);
}

#[test]
fn what_has_no_verdict_fails_with_its_limit() {
    let (english, budget) = (problem("english"), Budget::new().time(Duration::ZERO));
    assert_eq!(
        WinningTable::build(&english, &budget).unwrap_err(),
        Limit::Time
    );
    let error = Picture::of_problem(&english).to_svg(&budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Time));
}
