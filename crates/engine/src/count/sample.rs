//! Draws positions at random from one layer of a census.
//!
//! The seed gives each position a ticket, which is a hash of it. One pass over the layer keeps the
//! positions with the lowest tickets. They are a uniform sample without repeats, whatever the order
//! of the pass, so a seed gives the same on every machine and with every method.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use pegsol_rules::{Position, Problem};

use super::positions::list;
use crate::answer::Counting;
use crate::context::Context;
use crate::method::FindWinning;
use crate::planner::answer_exhaustively;
use crate::runtime::Limit;

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling {
    /// The positions are those that can arise after so many jumps.
    pub jumps: usize,
    /// If it is given, they are only those that can still win, or only those that cannot.
    pub winning: Option<bool>,
    /// How many to draw.
    pub count: usize,
    /// Whether none may be drawn twice.
    pub distinct: bool,
    /// The same seed gives the same sample.
    pub seed: u64,
}

/// Draws a uniform sample. It is empty if there is no such position, and a sample of distinct
/// positions has no more than there are.
pub fn sample(
    problem: &Problem,
    sampling: Sampling,
    context: &Context,
) -> Result<Vec<Position>, Limit> {
    let context = &context.in_memory();
    let bytes_for_each = size_of::<(u64, Position)>() * 2 + size_of::<Position>() * 2;
    let _memory = context
        .budget
        .reserve(sampling.count.saturating_mul(bytes_for_each))?;

    let mut left_out = None;
    if sampling.winning == Some(false) && problem.class_allows() {
        left_out = Some(answer_exhaustively(&mut FindWinning { problem }, context)?);
    }
    let counting = Counting {
        symmetry: false,
        winning: sampling.winning == Some(true),
    };
    let words = problem.board().size().div_ceil(64);
    let first_ticket = split_mix(sampling.seed);
    let mut lowest = BinaryHeap::new();
    let mut population = 0;
    list(
        problem,
        counting,
        sampling.jumps,
        context,
        &mut |position| {
            let words = &position.words()[..words];
            if left_out
                .as_ref()
                .is_some_and(|set| set.contains_words(words))
            {
                return ControlFlow::Continue(());
            }
            population += 1;
            let ticket = words
                .iter()
                .fold(first_ticket, |ticket, word| split_mix(ticket ^ word));
            if lowest.len() < sampling.count {
                lowest.push((ticket, position));
            } else if let Some(mut highest) = lowest.peek_mut()
                && ticket < highest.0
            {
                *highest = (ticket, position);
            }
            ControlFlow::Continue(())
        },
    )?;

    let by_ticket = lowest.into_sorted_vec().into_iter();
    let distinct: Vec<Position> = by_ticket.map(|(_, position)| position).collect();
    if sampling.distinct || distinct.is_empty() {
        return Ok(distinct);
    }
    Ok(with_repeats(&distinct, population, sampling))
}

/// Independent draws from the whole population, of which only the first few are at hand.
///
/// A draw falls on each position that has been drawn before with the chance that it should. If it
/// falls on none of them, any new position will do.
fn with_repeats(distinct: &[Position], population: u64, sampling: Sampling) -> Vec<Position> {
    let mut drawn = Vec::with_capacity(sampling.count);
    let mut used = 0;
    let mut random = !sampling.seed;
    for _ in 0..sampling.count {
        random = split_mix(random);
        let index = (u128::from(random) * u128::from(population)) >> 64;
        let index = index.min(used as u128) as usize;
        drawn.push(distinct[index]);
        used = used.max(index + 1);
    }
    drawn
}

/// One step of SplitMix64. Samples depend on it, so it must not change.
const fn split_mix(state: u64) -> u64 {
    let word = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
