//! A file is read as a certificate, and its proof is checked.
//!
//! The checker must never accept a proof for a problem that can be solved.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pegsol_api::Certificate;
use pegsol_fuzz::{assert_printable, is_solvable, play_first_jumps};
use pegsol_rules::proof::{Proof, check};
use pegsol_rules::{Goal, Problem};

fuzz_target!(|input: &[u8]| {
    let (problem, proof) = match Certificate::read(input) {
        Ok(certificate) => certificate,
        Err(error) => return assert_printable(&error.to_string()),
    };
    let json = serde_json::to_string(&proof).unwrap();
    assert_eq!(serde_json::from_str::<Proof>(&json).unwrap(), proof);

    match check(&problem, &proof) {
        Ok(()) => {
            assert_ne!(is_solvable(&problem), Some(true));
            // A true proof is then explained in pictures, which must not panic.
            pegsol_api::text::explain(&problem, &proof, "the start");
        }
        Err(flaw) => assert_printable(&flaw.to_string()),
    }
    for solvable in solvable_problems(&problem) {
        assert!(check(&solvable, &proof).is_err(), "{solvable:?}");
    }
});

/// Problems on the same board that can be solved, however large it is. Each has for its goal the
/// end of a game that was played.
fn solvable_problems(problem: &Problem) -> Vec<Problem> {
    let mut end = problem.start();
    for jump in play_first_jumps(problem) {
        end = jump.toggle(end);
    }
    let mut problems = vec![problem.with_goal(Goal::Exact(end))];
    if let Some(hole) = end.iter().next() {
        problems.push(problem.with_goal(Goal::Reach(hole.into())));
        // A lone peg has already won.
        problems.push(problem.with_start(hole.into()).with_goal(Goal::Any));
    }
    problems
}
