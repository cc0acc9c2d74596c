//! The beams over whole moves find true games, learn to find short ones, and survive being stopped.

use std::slice;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use pegsol_rules::{Problem, catalogue};
use proptest::prelude::any;
use serde_json::{Value, json};

use super::mocks::MockCheckpoint;
use super::oracle;
use super::random::{Coverage, Dice, contexts, for_all, problems};
use super::shortest::{SIZES, any_game, is_game_of, with_other_starts};
use crate::bitboard::at_width;
use crate::shortest::FittedSearch;
use crate::{Budget, Context, Game, Limit, Reporter, Shortest, Storage, shorten_any};

/// All games of at most `max_moves` that the search gives, until it has given `count` or done `work`.
fn games<const N: usize>(
    problems: &[Problem],
    max_moves: usize,
    (count, work): (usize, u64),
    context: &Context,
) -> Option<Vec<Game>> {
    let mut search = FittedSearch::<N>::new(problems, &context.budget).unwrap()?;
    let mut games = Vec::new();
    while games.len() < count && context.budget.work() < work {
        games.extend(search.take_step(max_moves, context).unwrap());
    }
    Some(games)
}

#[test]
fn a_wide_beam_finds_the_fewest_moves_on_any_number_of_threads() {
    let coverage = Coverage::default();
    for_all(80, (problems(SIZES, 8), any::<u64>()), |(problem, seed)| {
        let mut all = vec![problem.clone()];
        if seed % 2 == 0 {
            all = with_other_starts(&problem, &mut Dice(seed));
            all.retain(Problem::class_allows);
        }
        let Some(fewest @ 1..) = all.iter().filter_map(oracle::fewest_moves).min() else {
            return;
        };
        // The first game is from the start. The others are from the goal, or where two beams meet.
        let [alone, threaded] = contexts().map(|context| {
            at_width!(problem.board(), N => games::<N>(&all, fewest, (4, 500_000_000), &context))
        });
        assert_eq!(alone, threaded);
        let Some(games) = alone else {
            return;
        };
        assert_eq!(games.len(), 4);
        for game in games {
            assert!(is_game_of(&game, &all) && game.moves() == fewest);
        }
        coverage.note(if all.len() > 1 {
            "several starts"
        } else {
            "one start"
        });
    });
    coverage.assert_at_least(5, &["several starts", "one start"]);
}

fn named(name: &str) -> Problem {
    catalogue::problem(name).unwrap()
}

#[test]
fn training_lets_a_narrow_beam_beat_the_best_human_game_on_9x9() {
    // Alain Maye's game, found by hand in 2004, has 34 moves.
    let problem = named("rect:9x9");
    let [_, context] = contexts();
    let games = games::<2>(slice::from_ref(&problem), 33, (1, 3_000_000_000), &context).unwrap();
    assert!(is_game_of(&games[0], &[problem]));
}

/// A run that saves now and then, and is cancelled after so many reports of progress.
fn run_for(reports: usize, problem: &Problem, checkpoint: &Arc<MockCheckpoint>) -> Shortest {
    let cancel = Arc::new(AtomicBool::new(false));
    let budget = Budget::default()
        .with_memory(1 << 28)
        .with_cancel(cancel.clone());
    let reports_left = AtomicUsize::new(reports);
    let reporter = Reporter::default().with_progress(move |_| {
        cancel.fetch_or(reports_left.fetch_sub(1, Relaxed) == 0, Relaxed);
    });
    let storage = Storage::default().with_checkpoint(checkpoint.clone());
    let context = Context::new(budget)
        .with_reporter(reporter)
        .with_storage(storage);
    shorten_any(slice::from_ref(problem), any_game(problem), &context)
}

#[test]
fn a_search_that_is_stopped_again_and_again_proves_the_same_length() {
    let problem = named("english");
    let checkpoint = Arc::new(MockCheckpoint::default());
    let coverage = Coverage::default();
    let mut dice = Dice(1);
    for run in 0.. {
        // Some runs fail in the middle of a save, and the others are cancelled.
        checkpoint.allow(dice.below(200), 1 + dice.below(30));
        let shortest = run_for(dice.below(20 + 2 * run), &problem, &checkpoint);
        assert!(shortest.lower_bound <= 18 && problem.is_solved_by(&shortest.game.jumps));
        let contents = checkpoint.contents();
        assert_eq!(contents.rejection, None);
        let Some(limit) = shortest.stopped else {
            assert_eq!((shortest.game.moves(), shortest.lower_bound), (18, 18));
            assert!(contents.parts.is_empty());
            break;
        };
        coverage.note(&format!("{limit:?}"));
        for (name, entry) in &contents.entries {
            coverage.note_if(entry.files.len() > 2, name);
        }
    }
    let events = ["Disk", "Cancelled", "shortest/exact", "shortest/fitted"];
    coverage.assert_at_least(1, &events);
}

#[test]
fn a_checkpoint_that_makes_no_sense_is_rejected() {
    let problem = named("wiegleb");
    let checkpoint = Arc::new(MockCheckpoint::default());
    checkpoint.allow(usize::MAX, usize::MAX);
    let has_layers = |name: &str, parts: usize| {
        let entries = &checkpoint.contents().entries;
        entries
            .get(name)
            .is_some_and(|entry| entry.files.len() > parts)
    };
    while !has_layers("shortest/fitted", 10) || !has_layers("shortest/exact", 0) {
        run_for(100, &problem, &checkpoint);
    }

    let rejection_of = |name: &str, place: &str, value: Value| {
        let copy = Arc::new(checkpoint.copy());
        let mut contents = copy.contents();
        let state = &mut contents.entries.get_mut(name).unwrap().state;
        *state.pointer_mut(place).unwrap() = value;
        drop(contents);
        let stopped = run_for(300, &problem, &copy).stopped;
        let rejection = copy.contents().rejection.clone();
        assert_eq!(stopped == Some(Limit::Disk), rejection.is_some());
        rejection
    };
    assert_eq!(rejection_of("shortest", "/endgame/proved", json!(1)), None);
    for (name, place, value) in [
        ("shortest", "/game/jumps/0", json!([0, 1, 2])),
        ("shortest", "/game/start", json!([0])),
        ("shortest", "/endgame/proved", json!(0)),
        ("shortest/exact", "/bounds", json!([])),
        ("shortest/exact", "/bounds/0", json!(99)),
        ("shortest/exact", "/search/problem", json!(1)),
        ("shortest/exact", "/search/sides", json!([[], []])),
        ("shortest/fitted", "/beams/0/width", json!(0)),
        ("shortest/fitted", "/beams/0/expanded", json!(99)),
        ("shortest/fitted", "/beams/0/layers", json!([])),
    ] {
        assert!(rejection_of(name, place, value).is_some(), "{place}");
    }
}
