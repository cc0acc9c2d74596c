//! Finds the sources of all rows of a chunk, before any of them is computed.

use std::ops::Range;

use super::recipe::Recipe;
use crate::options::cost;
use crate::sweep::plan::{Arrival, High, Low, Step};
use crate::sweep::storage::{Row, Rows};

/// The rows of a chunk that may get a position, and what each is pulled from.
#[derive(Default)]
pub struct Agenda<'a> {
    pub rows: Vec<NewRow<'a>>,
    pub images: Vec<Image>,
    pub pulls: Vec<Pull<'a>>,
    /// The steps into the current row and their sources, for each symmetry.
    found: Vec<Vec<(&'a Step, Row<'a>)>>,
}

/// A row that is to be computed.
pub struct NewRow<'a> {
    pub index: usize,
    pub kind: RowKind,
    /// If given, only the positions that are also in this row are kept.
    pub allowed: Option<Row<'a>>,
    /// A range of [`Agenda::images`].
    pub images: Range<usize>,
}

/// The image of a new row under one symmetry, which may be the identity.
pub struct Image {
    pub symmetry: usize,
    pub kind: RowKind,
    /// A range of [`Agenda::pulls`].
    pub pulls: Range<usize>,
}

/// A stored row, and the step to take from it.
pub struct Pull<'a> {
    pub step: &'a Step,
    pub arrivals: &'a [Arrival],
    pub source: Row<'a>,
}

/// What the kernel must know of a row in order to pull into it.
#[derive(Clone, Copy)]
pub struct RowKind {
    pub group: usize,
    /// The class that its high half leaves to the rest.
    pub class: u8,
}

impl RowKind {
    /// The class that the core of one of its blocks leaves to the rim.
    #[inline(always)]
    pub fn block_class(self, low: &Low) -> usize {
        (self.class ^ low.class).into()
    }
}

impl<'a> Agenda<'a> {
    /// Replaces it by that of another chunk, and gives the work done.
    pub fn fill(&mut self, recipe: &Recipe<'a>, sources: Rows<'a>, chunk: usize) -> u64 {
        let plan = recipe.plan;
        self.rows.clear();
        self.images.clear();
        self.pulls.clear();
        self.found.resize(plan.symmetries.len(), Vec::new());
        let mut work = 0;
        for index in plan.chunk_rows(chunk) {
            let high = &plan.highs[index];
            let Some(group) = plan.group(recipe.weight, high.weight, high.class) else {
                continue;
            };
            let allowed = recipe.within.map(|level| sources.get(level, index));
            if allowed.is_some_and(Row::is_empty) {
                continue;
            }
            let images = self.add_images(recipe, sources, high);
            work += cost::FIND_SOURCE * recipe.feeds.len() as u64;
            if !images.is_empty()
                || recipe.mirror.is_some()
                || recipe.seeds_in(high).next().is_some()
            {
                let class = high.class;
                self.rows.push(NewRow {
                    index,
                    kind: RowKind { group, class },
                    allowed,
                    images,
                });
            }
        }
        work
    }

    /// Adds those images of the row of `high` that have a source with a position.
    fn add_images(&mut self, recipe: &Recipe<'a>, sources: Rows<'a>, high: &High) -> Range<usize> {
        let plan = recipe.plan;
        for source in recipe.sources(high) {
            let row = sources.get(source.level, source.row);
            if !row.is_empty() {
                let step = &recipe.steps.core[usize::from(source.step.images[source.symmetry])];
                self.found[source.symmetry].push((step, row));
            }
        }
        let first_image = self.images.len();
        for (symmetry, found) in self.found.iter_mut().enumerate() {
            if found.is_empty() {
                continue;
            }
            let (group, class) = plan.group_of_image(recipe.weight, high, symmetry);
            let first_pull = self.pulls.len();
            self.pulls
                .extend(found.drain(..).map(|(step, source)| Pull {
                    step,
                    arrivals: step.arrivals(group),
                    source,
                }));
            self.images.push(Image {
                symmetry,
                kind: RowKind { group, class },
                pulls: first_pull..self.pulls.len(),
            });
        }
        first_image..self.images.len()
    }
}
