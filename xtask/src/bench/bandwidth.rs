//! Measures how quickly this machine reads its memory.

use std::env;
use std::hint::black_box;
use std::num::NonZero;
use std::process::Command;
use std::thread;
use std::time::Instant;

use anyhow::Result;

/// This is far more than any cache holds.
const BYTES: usize = 1 << 30;
const REPEATS: usize = 5;

/// Asks another process, since on Linux the peak memory of this one would count for each job too.
pub fn measure_apart() -> Result<f64> {
    let output = Command::new(env::current_exe()?)
        .arg("bandwidth")
        .output()?;
    Ok(str::from_utf8(&output.stdout)?.trim().parse()?)
}

/// The bytes that all cores together read in a second, each from one long run.
pub fn measure() -> f64 {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let memory = vec![1_u8; BYTES];
    let mut least_seconds = f64::INFINITY;
    for _ in 0..REPEATS {
        let began = Instant::now();
        thread::scope(|scope| {
            for share in memory.chunks(BYTES.div_ceil(cores)) {
                // The system's library compares slices, and is quick even in a debug build.
                let (left, right) = share.split_at(share.len() / 2);
                scope.spawn(move || black_box(right.starts_with(left)));
            }
        });
        least_seconds = least_seconds.min(began.elapsed().as_secs_f64());
    }
    BYTES as f64 / least_seconds
}
