//! `PEGSOL_SIMD`, which selects the sweep's kernel, and `--stats`, which names it.

use crate::run::{Run, YES, command, finish};

fn with_kernel(name: &str, line: &str) -> Run {
    finish(command(line).env("PEGSOL_SIMD", name), b"")
}

/// The kernels that this processor can run, the default last.
fn kernels() -> Vec<&'static str> {
    #[cfg(target_arch = "x86_64")]
    let others = {
        let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
        let has_avx512 =
            is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512vpopcntdq");
        [("avx512", has_avx512), ("avx2", has_avx2)]
    };
    #[cfg(not(target_arch = "x86_64"))]
    let others = [("neon", cfg!(target_arch = "aarch64"))];
    let candidates = [("portable", true)].into_iter().chain(others);
    candidates
        .filter_map(|(name, runs)| runs.then_some(name))
        .collect()
}

/// The kernel and the count of work, with which the statistics must end.
fn kernel_and_work(run: &Run) -> (&str, u64) {
    let (_, rest) = run.err.rsplit_once(", kernel: ").unwrap();
    let (kernel, work) = rest.split_once(", work: ").unwrap();
    (kernel, work.trim_end().parse().unwrap())
}

#[test]
fn every_kernel_gives_the_same_census_for_the_same_work() {
    let mut works = Vec::new();
    for name in kernels() {
        let run = with_kernel(name, "census english --json --stats");
        assert_eq!(run.status, YES, "{run:?}");
        assert_eq!(run.json()["total"], 187_636_299, "{name}");
        let (kernel, work) = kernel_and_work(&run);
        assert_eq!(kernel, name);
        works.push(work);
    }
    assert!(works.iter().all(|&work| work == works[0]), "{works:?}");
}

#[test]
fn the_default_kernel_is_a_vector_one_where_that_can_run() {
    let line = "census triangle:4 --stats";
    let unset = finish(command(line).env_remove("PEGSOL_SIMD"), b"");
    for run in [unset, with_kernel("", line)] {
        let (kernel, _) = kernel_and_work(&run);
        assert_eq!(Some(kernel), kernels().pop());
    }
}

#[test]
fn a_name_may_be_in_capitals() {
    let run = with_kernel("Portable", "census triangle:4 --stats");
    let (kernel, _) = kernel_and_work(&run);
    assert_eq!(kernel, "portable");
}

#[test]
fn a_kernel_that_cannot_run_is_refused() {
    for name in ["avx2", "avx512", "neon", "fastest"] {
        if kernels().contains(&name) {
            continue;
        }
        for line in ["census english --json", "solve oo.o", "show english"] {
            let run = with_kernel(name, line);
            run.is_refused(&format!("PEGSOL_SIMD: there is no kernel '{name}'"));
            run.is_refused("choose portable");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_name_that_is_not_text_is_refused_in_print() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let name = OsStr::from_bytes(b"\xff\x1b[2J");
    let run = finish(command("solve oo.o").env("PEGSOL_SIMD", name), b"");
    run.is_refused("PEGSOL_SIMD: there is no kernel");
    assert!(!run.err.contains('\x1b'), "{run:?}");
}
