//! Counts games, by carrying the number of ways to each position from layer to layer.
//!
//! Wide numbers are slow, so it starts with narrow ones. If a number outgrows them, it starts again
//! with wider ones.
//!
//! A problem is its own reverse if its goal is the complement of its start. The ways from a
//! position to the goal are then the ways from the start to that position's complement. So the walk
//! stops at the middle layer, and joins each position there to its complement.

use std::mem;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use pegsol_rules::Problem;

use super::progress::{CountProgress, CountRecord};
use super::saturating::SaturatingUint;
use super::ways::{Solutions, Ways};
use crate::bitboard::{GoalTest, Key, KeySymmetries, MAX_KEY_WORDS, MoveGen};
use crate::context::Context;
use crate::frontier::{Buckets, Entry, StoredFrontier, Value, expand_in_order, make_room};
use crate::method::PositionSet;
use crate::runtime::{Interrupt, Limit, Stage};

/// The words in a number, at each attempt. These are part of the format of checkpoints.
const NARROW: usize = 2;
const MEDIUM: usize = 6;
/// This is enough for 1,023 choices among 8,192 jumps.
const WIDEST: usize = 208;

/// So many children are looked up together, so that their misses of the cache overlap.
const LOOKUPS_AT_ONCE: usize = 16;

/// The games to count.
#[derive(Clone, Copy)]
pub enum Games<'a> {
    /// Those that meet the goal. They keep to these positions, which lie on a solution.
    Won(&'a dyn PositionSet),
    /// Those that end where no jump is legal. No chance is computed for them.
    All,
}

impl Games<'_> {
    /// The names of their entries in a checkpoint.
    pub const WON_ENTRY: &'static str = "solutions";
    pub const ALL_ENTRY: &'static str = "games";

    fn entry(self) -> &'static str {
        match self {
            Self::Won(_) => Self::WON_ENTRY,
            Self::All => Self::ALL_ENTRY,
        }
    }

    #[inline]
    fn allow<const N: usize>(self, pegs: Key<N>) -> bool {
        match self {
            Self::Won(winning) => winning.contains_words(&pegs.0),
            Self::All => true,
        }
    }
}

/// What a walk has counted.
pub struct Counted {
    pub total: Solutions,
    /// The games that end after each number of jumps. It lacks those before a checkpoint that the
    /// walk went on from, and is empty if the walk joins two halves.
    pub by_length: Vec<BigUint>,
}

pub fn count_games(problem: &Problem, games: Games, context: &Context) -> Result<Counted, Limit> {
    // Each pair of widths is compiled apart, so there are few. Only a search of few positions can
    // end on a large board, or outgrow the narrow numbers, and so those take the widest keys.
    let mut total = match problem.board().size() {
        ..=64 => Walk::<1, NARROW>::new(problem, games, context).run()?,
        65..=128 => Walk::<2, NARROW>::new(problem, games, context).run()?,
        _ => Walk::<MAX_KEY_WORDS, NARROW>::new(problem, games, context).run()?,
    };
    if total.is_none() {
        total = Walk::<MAX_KEY_WORDS, MEDIUM>::new(problem, games, context).run()?;
    }
    if total.is_none() {
        total = Walk::<MAX_KEY_WORDS, WIDEST>::new(problem, games, context).run()?;
    }
    total.ok_or_else(|| context.broken_invariant("a count is larger than any board allows"))
}

/// One attempt at a count. Keys have `N` words, and numbers have `W`.
struct Walk<'a, const N: usize, const W: usize> {
    problem: &'a Problem,
    games: Games<'a>,
    context: &'a Context,
    movegen: MoveGen<N>,
    symmetries: KeySymmetries<N>,
    start: Key<N>,
    goal: GoalTest<N>,
    /// The jumps in a solution, if the walk joins two halves.
    joined_length: Option<usize>,
}

type WaysLayer<const N: usize, const W: usize> = StoredFrontier<N, Ways<W>>;

/// The count, or `None` if its numbers were too narrow.
type Total = Option<Counted>;

impl<'a, const N: usize, const W: usize> Walk<'a, N, W> {
    fn new(problem: &'a Problem, games: Games<'a>, context: &'a Context) -> Self {
        let length = problem
            .start()
            .len()
            .saturating_sub(problem.goal().fewest_pegs());
        let is_own_reverse = problem.reversed().as_ref() == Some(problem);
        let joins = matches!(games, Games::Won(_)) && is_own_reverse && length > 1;
        Self {
            problem,
            games,
            context,
            movegen: MoveGen::new(problem.board()),
            symmetries: KeySymmetries::new(problem.board(), &problem.symmetries()),
            start: Key::new(problem.start()),
            goal: GoalTest::new(problem.goal()),
            joined_length: joins.then_some(length),
        }
    }

    fn run(&self) -> Result<Total, Limit> {
        let Some(mut progress) = self.begin()? else {
            return Ok(None);
        };
        loop {
            self.context
                .reporter
                .progress(Stage::Layers, progress.jumps, self.max_jumps());
            let step = self
                .context
                .take_step(&mut progress, |progress| Ok(self.advance(progress)?));
            if let ControlFlow::Break(total) = step.map_err(Interrupt::into_limit)? {
                return Ok(total);
            }
        }
    }

    fn max_jumps(&self) -> usize {
        match self.joined_length {
            Some(length) => length / 2,
            None => self.problem.start().len(),
        }
    }

    /// The start, or the layer in the checkpoint. It is `None` if that has wider numbers.
    fn begin(&self) -> Result<Option<CountProgress<'a, N, W>>, Limit> {
        let budget = &self.context.budget;
        let mut progress = CountProgress::at_start(self.problem, self.games.entry(), budget)?;
        if let Some(checkpointer) = self.context.checkpointer()
            && let Some((record, parts)) = checkpointer.load::<CountRecord>(self.games.entry())?
        {
            let is_possible = [NARROW, MEDIUM, WIDEST].contains(&record.width())
                && record.jumps <= self.max_jumps();
            checkpointer.require(is_possible, "its count does not fit its problem")?;
            if record.width() > W {
                return Ok(None);
            }
            if record.width() == W {
                progress.restore(
                    &record,
                    &parts,
                    &self.symmetries,
                    checkpointer,
                    self.context,
                )?;
            }
        }
        Ok(Some(progress))
    }

    /// Goes on by one layer, or breaks with the total.
    fn advance(&self, progress: &mut CountProgress<N, W>) -> Result<ControlFlow<Total>, Limit> {
        let budget = &self.context.budget;
        make_room([&mut progress.layer], self.context)?;
        let layer = &progress.layer;
        if self.joined_length == Some(2 * progress.jumps) {
            return self.join(layer, layer).map(ControlFlow::Break);
        }
        let next = self.children(layer, progress.jumps)?;
        if self.joined_length == Some(2 * progress.jumps + 1) {
            return self.join(layer, &next).map(ControlFlow::Break);
        }

        let ended_by_shard = layer.map_shards(budget, &|entries| {
            let mut ended = Ways::default();
            for entry in entries {
                if self.ends_game(entry.key) {
                    ended.merge(entry.value);
                }
            }
            Ok(ended)
        })?;
        let mut ended_here = SaturatingUint::default();
        for ended in ended_by_shard {
            progress.ended.merge(ended);
            ended_here.add(&ended.count);
        }
        // If this number is too narrow, then so is the total.
        progress.by_length.extend(ended_here.exact());
        progress.jumps += 1;
        progress.layer = next;
        if !progress.layer.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        let Ways { count, chance, .. } = progress.ended;
        Ok(ControlFlow::Break(count.exact().map(|count| Counted {
            total: Solutions { count, chance },
            by_length: mem::take(&mut progress.by_length),
        })))
    }

    /// The layer after that of so many jumps.
    fn children(&self, layer: &WaysLayer<N, W>, jumps: usize) -> Result<WaysLayer<N, W>, Limit> {
        let pegs = self.problem.start().len().saturating_sub(jumps + 1);
        let fetched = match self.games {
            Games::Won(winning) => winning.fetch(pegs..=pegs, &self.context.budget)?,
            Games::All => None,
        };
        let games = fetched.as_deref().map_or(self.games, Games::Won);
        expand_in_order(layer, self.context, &|parents, buckets| {
            for parent in parents {
                self.pass_on(parent, games, buckets);
            }
        })
    }

    #[inline]
    fn ends_game(&self, pegs: Key<N>) -> bool {
        match self.games {
            Games::Won(_) => self.goal.is_met(pegs),
            Games::All => self.movegen.is_dead_end(pegs),
        }
    }

    /// Passes the ways to a position on to its children.
    #[inline]
    fn pass_on(&self, parent: &Entry<N, Ways<W>>, games: Games, buckets: &mut Buckets<N, Ways<W>>) {
        let pegs = parent.key;
        let mut ways = Ways {
            count: parent.value.count,
            ..Ways::default()
        };
        if let Games::Won(_) = self.games {
            if self.goal.is_met(pegs) {
                return;
            }
            ways.chance = parent.value.chance / self.movegen.jump_count(pegs) as f64;
            if self.joined_length.is_some() {
                ways.after_complement = self.chance_from_complement(pegs, &parent.value);
            }
        }

        let images = self.symmetries.images(pegs);
        let mut add_children = |jumps: &[usize]| {
            for &jump in jumps {
                buckets.add(self.symmetries.canonical_after(&images, jump), ways);
            }
        };
        // The allowed jumps are gathered without a branch, so that no lookup waits for another.
        let mut allowed = [0; LOOKUPS_AT_ONCE];
        let mut len = 0;
        self.movegen.for_each_jump(pegs, |jump| {
            allowed[len] = jump;
            len += usize::from(games.allow(pegs ^ self.movegen.line(jump)));
            if len == LOOKUPS_AT_ONCE {
                add_children(&allowed);
                len = 0;
            }
        });
        add_children(&allowed[..len]);
    }

    /// The chance that random play wins from the complement of `pegs`.
    #[inline]
    fn chance_from_complement(&self, pegs: Key<N>, ways: &Ways<W>) -> f64 {
        if pegs == self.start {
            // Its complement is the goal.
            return 1.0;
        }
        if ways.after_complement == 0.0 {
            return 0.0;
        }
        ways.after_complement / self.movegen.jump_count(self.movegen.complement(pegs)) as f64
    }

    /// The solutions that pass through `middle`, whose complements are in `opposite`.
    fn join(&self, middle: &WaysLayer<N, W>, opposite: &WaysLayer<N, W>) -> Result<Total, Limit> {
        let budget = &self.context.budget;
        // Under the keys of their complements, those of one shard are found side by side.
        let mirrored = expand_in_order(opposite, self.context, &|entries, buckets| {
            for entry in entries {
                buckets.add(self.complement(entry.key), entry.value);
            }
        })?;
        let by_shard = middle.map_shards(budget, &|entries| {
            let _memory = budget.reserve(size_of_val(entries))?;
            let mut outwards = vec![Ways::default(); entries.len()];
            mirrored.look_up(entries, budget, &mut |index, ways| outwards[index] = ways)?;
            let mut pairs = entries.iter().zip(&outwards);
            Ok(
                pairs.try_fold(Solutions::default(), |mut sum, (entry, outwards)| {
                    sum.add(self.solutions_through(entry, outwards)?);
                    Some(sum)
                }),
            )
        })?;
        let mut total = Solutions::default();
        for sum in by_shard {
            match sum {
                Some(sum) => total.add(sum),
                None => return Ok(None),
            }
        }
        Ok(Some(Counted {
            total,
            by_length: Vec::new(),
        }))
    }

    fn complement(&self, pegs: Key<N>) -> Key<N> {
        self.symmetries.canonical(self.movegen.complement(pegs))
    }

    /// The solutions through one position, given the ways to its complement.
    fn solutions_through(
        &self,
        middle: &Entry<N, Ways<W>>,
        outwards: &Ways<W>,
    ) -> Option<Solutions> {
        let complement = self.complement(middle.key);
        let inwards = &middle.value;
        // Each of the two is a sum over the whole orbit, so their product has each image that often.
        let images = self.symmetries.orbit_size(middle.key);
        Some(Solutions {
            count: inwards.count.exact()? * outwards.count.exact()? / images,
            chance: inwards.chance * self.chance_from_complement(complement, outwards)
                / images as f64,
        })
    }
}
