//! Measures how quickly this machine reads its memory.

use std::hint::black_box;
use std::num::NonZero;
use std::thread;
use std::time::Instant;

/// This is far more than any cache holds.
const BYTES: usize = 1 << 30;
const REPEATS: usize = 5;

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
