//! From the process's arguments to its exit status.

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;
use std::{env, io};

use clap::Parser;
use serde_json::json;

use crate::args::backend_from_environment;
use crate::clock;
use crate::cluster::{Cluster, Rank};
use crate::commands::Arguments;
use crate::disk::Disk;
use crate::invocation::Invocation;
use crate::outcome::{Failure, Outcome, Status};
use crate::output::{Out, messages};

/// The status of a process that a closed pipe has ended. No script can take it for a verdict.
const BROKEN_PIPE_STATUS: u8 = 141;

/// Runs the command in the process's arguments: alone, or as one rank of a cluster.
pub fn main(cluster: Option<Cluster>) -> ExitCode {
    run_command(env::args_os().collect(), cluster).into()
}

/// Runs a command line, which begins with the program's name, and gives its exit status.
///
/// It takes over the process's signals, so a process should call it only once.
pub fn run_command(words: Vec<OsString>, cluster: Option<Cluster>) -> u8 {
    clock::start();
    let rank = cluster.and_then(Rank::new);
    if let Some(rank) = &rank
        && !rank.is_leader()
    {
        // The leader reports whatever goes wrong, here or in the arguments that it shares.
        if let Ok(arguments) = Arguments::try_parse_from(words) {
            rank.follow(&arguments.limits, &Disk::new(arguments.command.storage()));
        }
        return Status::Yes.into();
    }

    let arguments = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments,
        Err(error) => {
            _ = error.print();
            return error.exit_code() as u8;
        }
    };
    let wants_json = arguments.json;
    match run(arguments, rank) {
        Ok(status) => status.into(),
        Err(failure) => report(failure, wants_json),
    }
}

/// Runs the command, as the only process or as the leader of a cluster.
fn run(arguments: Arguments, leader: Option<Arc<Rank>>) -> Outcome {
    let backend = backend_from_environment();
    if let Some(leader) = &leader {
        leader.share_errors(backend.as_ref().err().map(String::as_str))?;
    }
    let backend = backend.map_err(Failure::BadInput)?;

    let disk = Disk::new(arguments.command.storage());
    let mut invocation = Invocation::new(arguments.json, arguments.limits, backend, disk, leader);
    let outcome = arguments.command.run(&mut invocation);
    let outcome = invocation.finish(outcome);
    if arguments.stats {
        invocation.tell_stats();
    }
    outcome
}

fn report(failure: Failure, wants_json: bool) -> u8 {
    match failure {
        Failure::BadInput(message) => {
            messages::error(message);
            Status::BadInput.into()
        }
        Failure::Invalid { message, json } => {
            if wants_json {
                _ = Out::new().json(&json!({ "valid": false, "error": json }));
            }
            messages::error(message);
            Status::No.into()
        }
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => BROKEN_PIPE_STATUS,
        Failure::Output(error) => {
            messages::error(format!("cannot write the answer: {error}"));
            Status::BadInput.into()
        }
    }
}
