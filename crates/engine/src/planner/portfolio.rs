//! Decides one problem, by giving all methods turns until one of them has the answer.

use pegsol_rules::Problem;

use super::layout::choose_layout;
use super::record::{self, ENTRY, PortfolioRecord, Resources};
use super::rows::decide_row;
use super::schedule::{Schedule, Turn};
use crate::answer::Decision;
use crate::beam::BeamMethod;
use crate::bfs::Layers;
use crate::bitboard::at_width;
use crate::clearing::Clearing;
use crate::context::{Context, Resumable};
use crate::external::Checkpointer;
use crate::method::{Decide, Method, Question};
use crate::options::planner::{FIRST_BEAM_WIDTH, LONG_GAME};
use crate::prove::Prover;
use crate::runtime::{Interrupt, Limit, unless_out_of_memory};
use crate::sweep::{self, Layout, Sweeper};

/// The decision on a problem whose class allows a solution.
pub fn decide(problem: &Problem, context: &Context) -> Result<Decision, Interrupt> {
    let context = context.keyed_by(problem, None)?;
    if let Some(checkpointer) = context.checkpointer()
        && let Some(decision) = record::load_decision(problem, checkpointer)?
    {
        return Ok(decision);
    }

    let decision = match unless_out_of_memory(decide_row(problem, &context))?.flatten() {
        Some(decision) => decision,
        None => take_turns(problem, &context)?,
    };
    if let Some(checkpointer) = context.checkpointer() {
        record::save_decision(&decision, checkpointer)?;
    }
    Ok(decision)
}

fn take_turns(problem: &Problem, context: &Context) -> Result<Decision, Interrupt> {
    let question = Decide { problem };
    let layout = choose_layout(problem, &question.symmetries(), false);
    let context = &match &layout {
        Some(layout) => sweep::with_forecast(layout, &question, context),
        None => context.clone(),
    };
    at_width!(problem.board(), N => Portfolio::<N>::new(question, layout, context).run())
}

/// The methods that are still in play.
struct Portfolio<'a, const N: usize> {
    question: Decide<'a>,
    context: &'a Context,
    schedule: Schedule,
    /// That of the sweep, unless the board has none or the sweep did not fit.
    layout: Option<Layout>,
    /// Breadth-first search, until it runs out of memory.
    layers: Option<Layers<N>>,
}

/// What a turn gives: a decision, or `None` if the turns must go on.
type Outcome = Result<Option<Decision>, Interrupt>;

impl<'a, const N: usize> Portfolio<'a, N> {
    fn new(question: Decide<'a>, layout: Option<Layout>, context: &'a Context) -> Self {
        let mut portfolio = Self {
            question,
            context,
            schedule: Schedule::FIRST,
            layout,
            layers: None,
        };
        portfolio.start_layers();
        portfolio
    }

    /// Frees the memory of breadth-first search, and starts it afresh if there is room for that.
    fn start_layers(&mut self) {
        self.layers = None;
        self.layers = Layers::pruned(
            self.question.problem,
            &self.question.symmetries(),
            &self.context.budget,
        )
        .ok();
    }

    fn run(mut self) -> Result<Decision, Interrupt> {
        let context = self.context;
        if let Some(checkpointer) = context.checkpointer() {
            self.resume(checkpointer)?;
        }
        loop {
            if let Some(decision) = context.take_step(&mut self, Self::take_turn)? {
                return Ok(decision);
            }
        }
    }

    /// A turn that is interrupted counts for nothing, so that a resumed run takes it again.
    fn take_turn(&mut self) -> Outcome {
        let schedule_before = self.schedule;
        let work_before = self.context.budget.work();
        let outcome = match self.schedule.next {
            Turn::Clearing => self.run_clearing(),
            Turn::Beams => self.run_beams(),
            Turn::Proofs => self.run_proofs(),
            Turn::Sweep => self.run_sweep(),
            Turn::Layers => self.run_layer(),
        };
        if outcome.is_ok() {
            let work = self.context.budget.work() - work_before;
            self.schedule.spent = self.schedule.spent.saturating_add(work);
        } else {
            self.schedule = schedule_before;
        }
        outcome
    }

    fn is_long_game(&self) -> bool {
        let problem = self.question.problem;
        problem.start().len() > problem.goal().fewest_pegs() + LONG_GAME
    }

    /// Clearing keeps the turn, an attempt at a time, until it has had its share.
    fn run_clearing(&mut self) -> Outcome {
        if !Clearing::suits(self.question.problem) || !self.schedule.is_clearing_due() {
            self.schedule.next = Turn::Beams;
            return Ok(None);
        }
        let work_before = self.context.budget.work();
        let attempt = self.schedule.clearings;
        let outcome = Clearing { attempt }.answer(&mut self.question, self.context);
        let Some(decision) = unless_out_of_memory(outcome)? else {
            self.schedule.next = Turn::Beams;
            return Ok(None);
        };
        let work = self.context.budget.work() - work_before;
        self.schedule.clearings = attempt.saturating_add(1);
        self.schedule.clearing_work = self.schedule.clearing_work.saturating_add(work);
        Ok(decision)
    }

    fn run_beams(&mut self) -> Outcome {
        // Beams get a turn after they have ended only if every other method has ended too.
        let width = self.schedule.width.ok_or(Interrupt::MEMORY)?;
        let style = (width / FIRST_BEAM_WIDTH).ilog2() as usize;
        let outcome = BeamMethod { width, style }.answer(&mut self.question, self.context);
        self.schedule.next = Turn::Proofs;
        let Some(decision) = unless_out_of_memory(outcome)? else {
            self.schedule.width = None;
            return Ok(None);
        };
        self.schedule.width = width.checked_mul(2);
        Ok(decision)
    }

    fn run_proofs(&mut self) -> Outcome {
        self.schedule.next = Turn::Sweep;
        let Some(work) = self.schedule.work_for_proofs(self.is_long_game()) else {
            return Ok(None);
        };
        self.schedule.proof_work = work;
        while let Some(kind) = self.schedule.next_proof() {
            match Prover(kind).answer(&mut self.question, &self.context.with_slice(work)) {
                Ok(Some(decision)) => return Ok(Some(decision)),
                Ok(None) | Err(Interrupt::MEMORY) => self.schedule.failed_proofs += 1,
                Err(Interrupt::SliceEnded) => break,
                Err(interrupt) => return Err(interrupt),
            }
        }
        self.context.budget.check_slice(0)?;
        Ok(None)
    }

    fn run_sweep(&mut self) -> Outcome {
        if let Some(layout) = self
            .layout
            .clone()
            .filter(|layout| self.is_sweep_due(layout))
        {
            // The sweep gets the memory of breadth-first search, which starts again if need be.
            if self.layers.is_some() {
                self.start_layers();
            }
            if let Some(checkpointer) = self.context.checkpointer() {
                self.save(checkpointer)?;
            }
            if let Some(decision) = unless_out_of_memory(self.sweep(layout))? {
                return Ok(decision);
            }
            self.layout = None;
        }
        self.schedule.next = Turn::Layers;
        Ok(None)
    }

    fn is_sweep_due(&self, layout: &Layout) -> bool {
        let work = layout.work(self.question.problem.start());
        let has_waited = self.schedule.is_sweep_due(work) || sweep::is_under_way(self.context);
        has_waited && self.context.budget.check_slice(work).is_ok()
    }

    fn sweep(&mut self, layout: Layout) -> Outcome {
        Sweeper::begin(layout, &self.question, self.context)?
            .answer(&mut self.question, self.context)
    }

    /// Breadth-first search keeps the turn, a layer at a time, until it has had its share.
    fn run_layer(&mut self) -> Outcome {
        let is_due = self.schedule.is_layer_due(self.is_long_game());
        let Some(layers) = self.layers.as_mut().filter(|_| is_due) else {
            self.schedule.next = Turn::Clearing;
            return Ok(None);
        };
        let work_before = self.context.budget.work();
        let Some(decision) = unless_out_of_memory(layers.answer(&mut self.question, self.context))?
        else {
            self.layers = None;
            return Ok(None);
        };
        let work = self.context.budget.work() - work_before;
        self.schedule.count_layer(work);
        Ok(decision)
    }

    /// Goes on from the checkpoint, if that has an entry for these turns.
    fn resume(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        let Some((record, parts)) = checkpointer.load::<PortfolioRecord>(ENTRY)? else {
            return Ok(());
        };
        checkpointer.require(
            record.schedule.is_possible(),
            "its schedule of methods makes no sense",
        )?;
        self.schedule = record.schedule;
        if let Some(too_small) = record.too_small {
            if Resources::of(self.context).exceed(&too_small) {
                self.schedule.next = Turn::Sweep;
            } else {
                self.layout = None;
            }
        }
        let (Some(layers), Some(saved)) = (&mut self.layers, record.layers) else {
            self.layers = None;
            return Ok(());
        };
        match layers.restore(saved, parts, checkpointer, self.context) {
            Err(Limit::Memory) => self.layers = None,
            restored => restored?,
        }
        Ok(())
    }
}

impl<const N: usize> Resumable for Portfolio<'_, N> {
    fn save(&mut self, checkpointer: &Checkpointer) -> Result<(), Limit> {
        let mut record = PortfolioRecord {
            schedule: self.schedule,
            layers: None,
            too_small: self.layout.is_none().then(|| Resources::of(self.context)),
        };
        let mut parts = Vec::new();
        if let Some(layers) = &mut self.layers {
            let (layers, layer_parts) = layers.write(checkpointer)?;
            record.layers = Some(layers);
            parts = layer_parts;
        }
        checkpointer.save(ENTRY, &record, parts)
    }
}
