//! Runs the executable and collects what it prints.
//!
//! A test writes a command line as one string, without the program's name. The command runs in the
//! `tests` folder, so it can name samples such as `frozen/game-1.txt`.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;

/// The exit status for yes: solved, proved, counted or done.
pub const YES: i32 = 0;
/// The exit status for no: impossible, illegal or false.
pub const NO: i32 = 1;
/// The exit status for input that is refused.
pub const BAD_INPUT: i32 = 2;
/// The exit status for a question that was left open.
pub const UNDECIDED: i32 = 3;

/// The exit status, standard output and standard error of a run that has ended.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Reads the output as one JSON document.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON: {self:?}"))
    }

    /// Reads the output as one JSON document on each line.
    pub fn json_lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The count of work that `--stats` printed.
    pub fn work(&self) -> u64 {
        let (_, rest) = self.err.rsplit_once("work: ").unwrap();
        let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
        digits.parse().unwrap()
    }

    /// Asserts that the input was refused, with `words` in the message and no answer.
    #[track_caller]
    pub fn is_refused(&self, words: &str) {
        assert_eq!(self.status, BAD_INPUT, "expected '{words}': {self:?}");
        assert!(self.out.is_empty(), "expected no answer: {self:?}");
        assert!(self.err.contains(words), "expected '{words}': {self:?}");
    }
}

/// Prepares a command with all three streams piped. `line` is split at its spaces, except for those
/// within single quotes.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegsol"));
    for (index, part) in line.split('\'').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            command.arg(part);
        } else {
            command.args(part.split_whitespace());
        }
    }
    command
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR")
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs a prepared command to its end, with `input` on its standard input.
pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // The input has a thread of its own, or a full output pipe could block both sides. The write
    // may fail, because the program stops reading input that it refuses.
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs a command line with `input` on its standard input.
pub fn piped(line: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(line), input.as_ref())
}

/// Runs a command line with no input.
pub fn pegsol(line: &str) -> Run {
    piped(line, "")
}

/// Runs a command line with `--json`, and returns its answer.
pub fn json(line: &str) -> Value {
    pegsol(&format!("{line} --json")).json()
}

/// Sends a signal, such as `INT`, to a run that has not been waited for.
#[cfg(unix)]
pub fn send_signal(name: &str, child: &std::process::Child) {
    let kill = format!("kill -{name} {}", child.id());
    let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(status.success());
}

/// Runs a command line that may write only small files, which stands in for a full disk.
#[cfg(unix)]
pub fn with_full_disk(line: &str) -> Run {
    let inner = command(line);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", r#"ulimit -f 1000; exec "$0" "$@""#])
        .arg(inner.get_program())
        .args(inner.get_args())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    finish(&mut shell, b"")
}
