//! Tests `--checkpoint`: a run that is stopped in any way goes on to the same answer, and a
//! checkpoint that cannot be used is refused and left untouched.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Child;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use tempfile::tempdir;

use crate::answers::{assert_solves, text};
use crate::known::{known, peg_count, position_problem, test_path};
use crate::run::{Run, UNDECIDED, command, pegsol};

/// The files of a folder, by their names.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        files.insert(name, fs::read(entry.path()).unwrap());
    }
    files
}

/// The text of the checkpoint's main file, which is empty before the first save.
fn manifest(folder: &Path) -> String {
    fs::read_to_string(folder.join("pegsol-checkpoint")).unwrap_or_default()
}

fn with_checkpoint(line: &str, folder: &Path) -> String {
    format!("{line} --checkpoint '{}' --json --stats", folder.display())
}

/// Starts a run that saves after every step. Returns once `is_ready` accepts its manifest, or the
/// run has ended.
fn run_until(line: &str, folder: &Path, is_ready: impl Fn(&str) -> bool) -> Child {
    let line = format!("{} --checkpoint-every 0", with_checkpoint(line, folder));
    let mut child = command(&line).spawn().unwrap();
    while !is_ready(&manifest(folder)) && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    child
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Asserts that a run went on from a checkpoint. Returns its answer without the field that says
/// so, for comparison with the answer of a plain run.
#[track_caller]
fn resumed_answer(run: &Run) -> Value {
    let mut answer = run.json();
    let resumed = answer.as_object_mut().unwrap().remove("resumed");
    assert_eq!(resumed, Some(Value::Bool(true)), "{run:?}");
    answer
}

/// The fullest known English position that only an exhaustive search refutes.
fn hard_position() -> String {
    let mut rows = known("positions");
    rows.retain(|row| row["board"] == "english" && row["proof"] == "search");
    position_problem(rows.iter().max_by_key(|row| peg_count(row)).unwrap())
}

/// Starts and kills a run several times. Each round waits for a new save, and has its own number
/// of threads and its own delay, so that the kills fall in different phases of the work.
fn kill_repeatedly(line: &str, folder: &Path) {
    for round in 0..6 {
        let threads = 1 + round % 3;
        let delay = Duration::from_millis(7 * round * round);
        let old_manifest = manifest(folder);
        let line = format!("{line} --threads {threads}");
        let child = run_until(&line, folder, |manifest| manifest != old_manifest);
        thread::sleep(delay);
        kill(child);
    }
}

fn assert_survives_kills(line: &str) {
    let folder = tempdir().unwrap();
    kill_repeatedly(line, folder.path());
    let plain = pegsol(&format!("{line} --json --stats"));

    let finished = pegsol(&with_checkpoint(line, folder.path()));
    assert_eq!(finished.status, plain.status, "{line}");
    assert_eq!(resumed_answer(&finished), plain.json(), "{line}");

    let repeated = pegsol(&with_checkpoint(line, folder.path()));
    assert_eq!(resumed_answer(&repeated), plain.json(), "{line}");
    // Only the advice of `solve` is not kept, because it takes no more than a moment.
    if line.starts_with("solve") {
        assert!(repeated.work() < plain.work() / 2, "{line}");
    } else {
        assert_eq!(repeated.work(), 0, "{line}");
    }

    let files_left = contents(folder.path()).len();
    assert_eq!(files_left, 2, "only the answer and the lock may be left");
}

#[test]
fn a_run_that_is_killed_again_and_again_gives_the_same_answer() {
    assert_survives_kills("census english --symmetry");
    assert_survives_kills("count triangle:6 --games");
    assert_survives_kills("census rect:9x9 --pegs d4,e4,f4,d5,e5,f5,d6,e6,f6");
    assert_survives_kills(&format!("solve {}", hard_position()));
}

#[test]
fn a_run_that_spills_survives_kills_and_leaves_no_spilled_file() {
    let spill = tempdir().unwrap();
    assert_survives_kills(&format!(
        "census english --vacate d3 --winning --memory-limit 4MiB --spill '{}'",
        spill.path().display()
    ));
    assert!(contents(spill.path()).is_empty());
}

#[test]
fn a_limit_saves_the_work_for_a_run_with_more() {
    let folder = tempdir().unwrap();
    let line = with_checkpoint("census english --vacate c1", folder.path());
    let cut_short = pegsol(&format!("{line} --memory-limit 16MiB"));
    assert_eq!(cut_short.status, UNDECIDED);
    assert_eq!(cut_short.json()["limit"], "memory");
    assert_eq!(cut_short.json()["resumed"], false);

    let continued = pegsol(&line);
    let plain = pegsol("census english --vacate c1 --json --stats");
    assert_eq!(resumed_answer(&continued), plain.json());
    assert!(continued.work() < plain.work());
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_work_even_if_sigterm_comes_twice() {
    use std::io::{BufRead, BufReader};

    use crate::run::send_signal;

    for signals in [&["INT"][..], &["TERM"], &["TERM", "TERM"]] {
        let folder = tempdir().unwrap();
        let line = "census wiegleb --threads 1 --memory-limit 1GiB";
        let mut child = command(&with_checkpoint(line, folder.path()))
            .spawn()
            .unwrap();
        // The forecast shows that the work is under way.
        let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(notes.next().unwrap().unwrap().contains("may take up to"));
        assert!(!manifest(folder.path()).contains("state"));
        for signal in signals {
            send_signal(signal, &child);
        }

        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(UNDECIDED), "{signals:?}");
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(answer["limit"], "cancelled");
        assert!(manifest(folder.path()).contains("state"), "{signals:?}");
    }
}

#[track_caller]
fn assert_refused_and_untouched(line: &str, folder: &Path, words: &str) {
    let before = contents(folder);
    pegsol(&with_checkpoint(line, folder)).is_refused(words);
    assert_eq!(contents(folder), before);
}

/// Flips one bit in a part that the manifest names. A killed run may have left others, which are
/// never read.
fn damage_a_part(folder: &Path) {
    let manifest = manifest(folder);
    let (name, mut bytes) = contents(folder)
        .into_iter()
        .find(|(name, _)| name.starts_with("pegsol-part-") && manifest.contains(name))
        .unwrap();
    bytes[0] ^= 1;
    fs::write(folder.join(name), bytes).unwrap();
}

#[test]
fn a_checkpoint_that_is_in_use_or_foreign_or_damaged_is_refused_and_untouched() {
    let folder = tempdir().unwrap();
    let line = "census diamond41 --vacate e5 --threads 1 --memory-limit 1GiB";
    let first_run = run_until(line, folder.path(), |manifest| {
        manifest.contains("\"sweep\"") && manifest.contains("pegsol-part")
    });
    let second_run = pegsol(&with_checkpoint(line, folder.path()));
    kill(first_run);
    second_run.is_refused("in use by another run");

    for other in [
        "census english",
        "census diamond41 --vacate d2",
        "census diamond41 --vacate e5 --symmetry",
        "count diamond41 --vacate e5",
    ] {
        assert_refused_and_untouched(other, folder.path(), "another problem or question");
    }

    damage_a_part(folder.path());
    assert_refused_and_untouched(line, folder.path(), "does not match its checksum");
}

#[test]
fn a_search_for_the_fewest_moves_goes_on_after_a_kill() {
    for (line, place, fewest) in [
        ("solve english --shortest", "", 18),
        ("table triangle:6 --shortest --best", "/problems/0", 9),
    ] {
        let folder = tempdir().unwrap();
        kill_repeatedly(line, folder.path());
        let finished = resumed_answer(&pegsol(&with_checkpoint(line, folder.path())));
        let game = finished.pointer(place).unwrap();
        assert_eq!(game["move_count"], fewest, "{line}");
        assert_eq!(game["optimal"], true, "{line}");

        let repeated = pegsol(&with_checkpoint(line, folder.path()));
        assert_eq!(resumed_answer(&repeated), finished, "{line}");
        assert_eq!(contents(folder.path()).len(), 2, "{line}");
        assert_refused_and_untouched(
            "solve english",
            folder.path(),
            "another problem or question",
        );
    }
}

#[test]
fn options_that_cannot_work_are_refused_at_once() {
    let folder = tempdir().unwrap();
    for line in [
        "census english --list 3",
        "count english --list 3",
        "solve --batch -",
    ] {
        pegsol(&with_checkpoint(line, folder.path())).is_refused("cannot be used with");
    }
    for option in [
        "--shortest --marked d1",
        "--fewest-pegs",
        "--marked d1",
        "--vacate any",
    ] {
        let line = format!("solve english {option}");
        pegsol(&with_checkpoint(&line, folder.path()))
            .is_refused("only the search for any solution");
    }
    pegsol(&with_checkpoint("table english --shortest", folder.path())).is_refused("--best");
    assert!(contents(folder.path()).is_empty());

    pegsol("census english --checkpoint-every 1s").is_refused("--checkpoint <DIR>");
    pegsol("census english --checkpoint cli/main.rs/x")
        .is_refused("cannot write the checkpoint in cli/main.rs/x");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_and_the_last_checkpoint_stays_good() {
    use crate::run::{json, with_full_disk};

    let folder = tempdir().unwrap();
    let plain_line = "census english --vacate c1";
    let line = with_checkpoint(plain_line, folder.path());
    with_full_disk(&format!("{line} --checkpoint-every 0"))
        .is_refused("The last checkpoint is still good");
    assert_eq!(resumed_answer(&pegsol(&line)), json(plain_line));
}

/// Asserts that a copy of a frozen checkpoint gives the right answer, with less work than a run
/// from the start.
fn assert_sample_resumes(sample: &Path) {
    let folder = tempdir().unwrap();
    for (name, bytes) in contents(sample) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }

    // The manifest's second line says which question the checkpoint belongs to.
    let question: Value = serde_json::from_str(manifest(sample).lines().nth(1).unwrap()).unwrap();
    let command = text(&question["command"]);
    let problem = format!("'{}'", text(&question["problem"]));
    let mut line = format!("{command} {problem}");
    if command == "count" {
        line += " --games";
    }

    let continued = pegsol(&with_checkpoint(&line, folder.path()));
    let plain = pegsol(&format!("{line} --json --stats"));
    if plain.json()["verdict"] == "solved" {
        // The release that saved the sample may have found another solution.
        assert_solves(&problem, &resumed_answer(&continued));
    } else {
        assert_eq!(resumed_answer(&continued), plain.json(), "{sample:?}");
    }
    assert!(continued.work() < plain.work(), "{sample:?} was not used");
}

#[test]
fn the_frozen_checkpoints_still_resume() {
    for entry in fs::read_dir(test_path("frozen/checkpoints-1")).unwrap() {
        assert_sample_resumes(&entry.unwrap().path());
    }
}
