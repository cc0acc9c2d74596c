//! Makes candidates, counts how often random play wins each, and picks one by its difficulty.

use std::cmp::Reverse;

use pegsol_engine::{Budget, Limit};
use pegsol_rules::{Jump, Problem};

use super::backwards::{Candidates, jumps_leading_to, walk_back, winning_positions};
use super::beam::crowded_starts;
use super::error::NoPuzzle;
use super::options::{Difficulty, PuzzleOptions};
use super::random::Random;
use super::unique::UniqueSearch;

const MAX_DEFAULT_SIZE: usize = 12;
/// The candidates among which a difficulty is chosen.
const CANDIDATES: usize = 24;
/// How often candidates are made before all are called too easy.
const ROUNDS: usize = 4;
/// The widths of the beams that are tried in turn, when random play makes too few candidates.
const BEAM_WIDTHS: [usize; 5] = [4, 32, 256, 2048, 8192];
/// The widest beam is this, divided by the board's jumps and by the pegs.
const BEAM_EFFORT: usize = 30_000_000;
/// The random games of a puzzle are this, divided by the board's jumps and by the pegs.
const PLAYING_EFFORT: usize = 1_000_000;
const MIN_GAMES: usize = 2;
const MAX_GAMES: usize = 1000;

/// A problem that can be solved.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The problem.
    pub problem: Problem,
    /// A solution.
    pub solution: Vec<Jump>,
    /// The random games that were played.
    pub games: u32,
    /// How many of them were won.
    pub wins: u32,
    /// The pegs that they left, in all. It tells apart puzzles that random play never wins.
    pegs_left: usize,
}

/// The puzzle of a seed, on the board and to the goal of `setting`.
pub fn generate(
    setting: &Problem,
    options: PuzzleOptions,
    seed: u64,
    budget: &Budget,
) -> Result<Puzzle, NoPuzzle> {
    let size = checked_size(setting, options.size)?;
    let count = match options.difficulty {
        Some(_) => CANDIDATES,
        None => 1,
    };
    let difficulty = options.difficulty.unwrap_or(Difficulty::Easy);
    let mut random = Random::new(seed);
    let mut unique_search = UniqueSearch::new(setting, budget)?;

    for round in 0..ROUNDS {
        let candidates = if options.unique {
            unique_search.candidates(size, count, &mut random)?
        } else {
            any_candidates(setting, size, count, &mut random, budget)?
        };
        if candidates.is_empty() && round == 0 {
            return Err(if options.unique {
                NoPuzzle::NoneUnique { size }
            } else {
                NoPuzzle::NoneFound { size }
            });
        }
        let mut puzzles = Vec::new();
        for (start, solution) in candidates {
            puzzles.push(play_at_random(
                setting.with_start(start),
                solution,
                &mut random,
                budget,
            )?);
        }
        if let Some(puzzle) = pick(puzzles, difficulty) {
            return Ok(puzzle);
        }
    }
    Err(NoPuzzle::TooEasy { size, difficulty })
}

/// The number of pegs that was asked for, or the default, if the board has room for such a puzzle.
pub fn checked_size(setting: &Problem, size: Option<usize>) -> Result<usize, NoPuzzle> {
    let board = setting.board();
    let is_stuck = |end| jumps_leading_to(board, end).is_empty();
    if winning_positions(setting).into_iter().all(is_stuck) {
        return Err(NoPuzzle::NoRoom);
    }
    let least = setting.goal().fewest_pegs() + 1;
    let most = board.size() - 1;
    let usual_size = (board.size() / 3).min(MAX_DEFAULT_SIZE);
    let size = size.unwrap_or(usual_size.max(least + 1).min(most));
    if (least..=most).contains(&size) {
        Ok(size)
    } else {
        Err(NoPuzzle::BadSize { least, most })
    }
}

/// Up to `count` starts of `size` pegs, with any number of solutions.
fn any_candidates(
    setting: &Problem,
    size: usize,
    count: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Candidates, Limit> {
    let board = setting.board();
    let ends = winning_positions(setting);
    let max_width = (BEAM_EFFORT / (board.jumps().len() * size)).max(BEAM_WIDTHS[0]);
    let walks = (8 * count + 16).min(4 * max_width);

    let mut candidates = Candidates::new();
    for _ in 0..walks {
        budget.check()?;
        let end = random.pick(&ends).unwrap_or_default();
        if let Some((start, solution)) = walk_back(board, end, size, random)
            && !setting.goal().is_met(start)
        {
            candidates.insert(start, solution);
        }
        if candidates.len() == count {
            break;
        }
    }
    for width in BEAM_WIDTHS {
        let has_enough = candidates.len() >= count.div_ceil(3);
        if has_enough || width > max_width {
            break;
        }
        let starts = crowded_starts(setting, size, width, random, budget)?;
        let missing = count - candidates.len();
        candidates.extend(random.shuffled(starts).into_iter().take(missing));
    }
    Ok(candidates)
}

/// Plays random games. A large puzzle gets fewer.
pub fn play_at_random(
    problem: Problem,
    solution: Vec<Jump>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Puzzle, Limit> {
    let work_per_game = problem.board().jumps().len() * problem.start().len();
    let games = (PLAYING_EFFORT / work_per_game).clamp(MIN_GAMES, MAX_GAMES) as u32;
    let mut wins = 0;
    let mut pegs_left = 0;
    let mut legal = Vec::new();
    for _ in 0..games {
        budget.check()?;
        let mut pegs = problem.start();
        while !problem.goal().is_met(pegs) {
            legal.clear();
            legal.extend(problem.board().legal_jumps(pegs));
            let Some(jump) = random.pick(&legal) else {
                break;
            };
            pegs = jump.toggle(pegs);
        }
        wins += u32::from(problem.goal().is_met(pegs));
        pegs_left += pegs.len();
    }
    Ok(Puzzle {
        problem,
        solution,
        games,
        wins,
        pegs_left,
    })
}

/// The easiest, the median or the hardest puzzle. If random play wins that one too often, the next
/// harder one is taken.
fn pick(mut puzzles: Vec<Puzzle>, difficulty: Difficulty) -> Option<Puzzle> {
    // The hardest comes first.
    puzzles.sort_by_key(|puzzle| (puzzle.wins, Reverse(puzzle.pegs_left)));
    let (place, min_games_per_win) = match difficulty {
        Difficulty::Easy => (puzzles.len().saturating_sub(1), 1),
        Difficulty::Medium => (puzzles.len() / 2, 2),
        Difficulty::Hard => (0, 10),
    };
    puzzles.truncate(place + 1);
    puzzles
        .into_iter()
        .rfind(|puzzle| puzzle.wins * min_games_per_win <= puzzle.games)
}
