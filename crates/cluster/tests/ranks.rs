//! The real executable under `mpirun`, with all ranks on this machine.

use std::process::{Command, Stdio};
use std::sync::Mutex;

use serde_json::{Value, json};
use tempfile::tempdir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pegsol-cluster");

/// A run holds this lock. Ranks that wait keep their cores busy, so two runs at once would crawl.
static MACHINE: Mutex<()> = Mutex::new(());

/// How a run has ended.
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(json) => json,
            Err(error) => panic!("{error}: {}{}", self.stdout, self.stderr),
        }
    }
}

fn mpirun(ranks: usize, arguments: &str) -> Command {
    let mut command = Command::new("mpirun");
    command
        .args(["-n", &ranks.to_string(), PROGRAM])
        .args(arguments.split(' '))
        .stdin(Stdio::null());
    command
}

fn run(ranks: usize, arguments: &str) -> Run {
    let _alone = MACHINE.lock();
    let output = mpirun(ranks, arguments).output();
    let output = output.expect("mpirun is installed");
    Run {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn answer(ranks: usize, arguments: &str) -> Value {
    run(ranks, &format!("{arguments} --json")).json()
}

/// Asserts that one rank gives the `expected` field, and that up to `most_ranks` share the work
/// and give the same answer. Three ranks are slow on two cores, so few tests ask for them.
fn assert_ranks_agree(most_ranks: usize, arguments: &str, field: &str, expected: Value) {
    let alone = answer(1, arguments);
    assert_eq!(alone[field], expected);
    for ranks in 2..=most_ranks {
        let shared = run(ranks, &format!("{arguments} --json --stats"));
        assert_eq!(shared.json(), alone, "{arguments} on {ranks} ranks");

        // A rank's statistics give the bytes that it has received just before its work.
        let last_rank = format!("rank {}:", ranks - 1);
        let mut lines = shared.stderr.lines();
        let statistics = lines.find(|line| line.starts_with(&last_rank)).unwrap();
        assert!(
            statistics.contains("iB, work: "),
            "{arguments}: the last rank received no rows: {statistics}"
        );
    }
}

#[test]
fn ranks_agree_on_a_census() {
    assert_ranks_agree(3, "census english", "total", json!(187_636_299));
    let winning = "census english --winning --symmetry";
    assert_ranks_agree(2, winning, "total", json!(1_679_072));
}

#[test]
fn ranks_agree_on_a_census_that_spills() {
    let folder = tempdir().unwrap();
    let folder = folder.path().display();
    let arguments = format!("census english --vacate d3 --memory-limit 4MiB --spill {folder}");
    assert_ranks_agree(2, &arguments, "complete", json!(true));
}

#[test]
fn ranks_agree_on_a_count() {
    assert_ranks_agree(2, "count english", "solutions", json!("40861647040079968"));
}

#[test]
fn ranks_agree_on_a_verdict() {
    let arguments = "solve ##ooo##/##ooo##/o..o..o/oooo..o/ooooooo/##ooo##/##ooo## --finish d1";
    assert_ranks_agree(3, arguments, "verdict", json!("impossible"));
}

#[test]
fn the_leader_alone_speaks_and_gives_the_status() {
    let impossible = run(2, "solve european");
    assert_eq!(impossible.status, Some(1));
    assert_eq!(impossible.stdout.matches("Impossible.").count(), 1);

    for arguments in [
        "census nowhere",
        "census english --no-such-flag",
        "census english --spill Cargo.toml",
    ] {
        let refused = run(3, arguments);
        assert_eq!(refused.status, Some(2), "{arguments}");
        assert_eq!(refused.stdout, "");
        let errors = refused.stderr.matches("error:").count();
        assert_eq!(errors, 1, "{}", refused.stderr);
    }

    let stopped = answer(2, "census european --memory-limit 8MiB");
    assert_eq!(stopped["limit"], "memory");
}

/// These tests find the process of a rank in `/proc`.
#[cfg(target_os = "linux")]
mod killed {
    use std::fs;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::thread;
    use std::time::Duration;

    use serde_json::{Value, json};
    use tempfile::tempdir;

    use super::{MACHINE, answer, mpirun};

    const CENSUS: &str = "census european --symmetry";
    const POLLING_INTERVAL: Duration = Duration::from_millis(2);

    #[test]
    fn a_run_goes_on_with_other_ranks_after_one_is_killed() {
        let folder = tempdir().unwrap();
        let checkpoint = folder.path();
        // A sweep counts its levels downwards. First a follower is killed, and then the leader.
        run_and_kill(checkpoint, 3, 2, 62);
        run_and_kill(checkpoint, 2, 0, 50);

        let mut resumed = answer(3, &census_with(checkpoint));
        let flag = resumed.as_object_mut().unwrap().remove("resumed");
        assert_eq!(flag, Some(json!(true)));
        assert_eq!(resumed, answer(1, CENSUS));
    }

    /// Slurm signals every rank, and a user may signal any one of them.
    #[test]
    fn sigterm_to_some_or_all_ranks_stops_them_all_in_good_order() {
        let folder = tempdir().unwrap();
        let checkpoint = folder.path();
        for (victims, level) in [(&[1][..], 66), (&[0], 60), (&[0, 1], 54)] {
            let _alone = MACHINE.lock();
            let launcher = run_until(checkpoint, 2, level);
            send_signal("TERM", victims, checkpoint);
            let output = launcher.wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(3), "{victims:?}");
            let stopped: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(stopped["limit"], "cancelled");
        }
        let resumed = answer(1, &census_with(checkpoint));
        assert_eq!(resumed["resumed"], true);
        assert_eq!(resumed["layers"], answer(1, CENSUS)["layers"]);
    }

    fn census_with(checkpoint: &Path) -> String {
        format!("{CENSUS} --checkpoint {}", checkpoint.display())
    }

    /// Starts the census, and returns its launcher once it has saved `level`.
    fn run_until(checkpoint: &Path, ranks: usize, level: u64) -> Child {
        let arguments = format!("{} --checkpoint-every 0 --json", census_with(checkpoint));
        let mut launcher = mpirun(ranks, &arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while last_saved_level(checkpoint).is_none_or(|last| last > level) {
            let status = launcher.try_wait().unwrap();
            assert_eq!(status, None, "it ended before level {level}");
            thread::sleep(POLLING_INTERVAL);
        }
        launcher
    }

    /// Sends a signal to these ranks of the run that has this checkpoint.
    fn send_signal(name: &str, ranks: &[usize], checkpoint: &Path) {
        let mut kill = format!("kill -{name}");
        for &rank in ranks {
            kill += &format!(" {}", process_of(rank, checkpoint).unwrap());
        }
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
    }

    /// Runs the census until it has saved `level`, and then kills the rank `victim`.
    fn run_and_kill(checkpoint: &Path, ranks: usize, victim: usize, level: u64) {
        let _alone = MACHINE.lock();
        let mut launcher = run_until(checkpoint, ranks, level);
        send_signal("KILL", &[victim], checkpoint);
        assert!(!launcher.wait().unwrap().success());

        // The launcher does not wait for the ranks that it ends, and the leader holds the
        // checkpoint's lock until it is gone.
        while (0..ranks).any(|rank| process_of(rank, checkpoint).is_some()) {
            thread::sleep(POLLING_INTERVAL);
        }
    }

    fn last_saved_level(checkpoint: &Path) -> Option<u64> {
        let text = fs::read_to_string(checkpoint.join("pegsol-checkpoint")).ok()?;
        let manifest: Value = serde_json::from_str(text.lines().nth(1)?).ok()?;
        manifest["notes"]["sweep"]["state"]["last"].as_u64()
    }

    /// The id of the process that is this rank of the run that has this checkpoint.
    fn process_of(rank: usize, checkpoint: &Path) -> Option<String> {
        for process in fs::read_dir("/proc").ok()?.flatten() {
            if !has_item(&process.path().join("cmdline"), checkpoint.to_str()?) {
                continue;
            }
            // MPICH sets the first variable, and Open MPI the second.
            let environment = process.path().join("environ");
            if has_item(&environment, &format!("PMI_RANK={rank}"))
                || has_item(&environment, &format!("PMIX_RANK={rank}"))
            {
                return process.file_name().into_string().ok();
            }
        }
        None
    }

    /// Whether a file whose items end with zero bytes has this one.
    fn has_item(path: &Path, wanted: &str) -> bool {
        let bytes = fs::read(path).unwrap_or_default();
        let mut items = bytes.split(|&byte| byte == 0);
        items.any(|item| item == wanted.as_bytes())
    }
}
