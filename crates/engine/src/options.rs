//! The table of tuning constants.
//!
//! None of them can make an answer wrong. They decide how fast it comes, how much memory it takes,
//! and which of several right answers is given. After changing one, run `cargo xtask bench`.
//!
//! Limits that a format or a data structure imposes are not here, but beside the code that
//! relies on them. Work is counted in the units of [`cost`].

/// How methods share the work on one question.
pub mod planner {
    /// Before a sweep, breadth-first search gets a trial of one part in this many of its work.
    pub const TRIAL_SHARE: u64 = 64;
    /// In solving, the sweep waits until the other methods have had one part in this many of its
    /// work.
    pub const SWEEP_WAIT_SHARE: u64 = 8;
    /// The width of the first beam. Each later one is twice as wide.
    pub const FIRST_BEAM_WIDTH: usize = 16;
    /// A turn of the proofs gets one part in this many of all work so far.
    pub const PROOF_SHARE: u64 = 4;
    /// The least work that the proofs get, so that a quick proof is preferred to "every way was
    /// tried".
    pub const MIN_PROOF_WORK: u64 = 3_000_000;
    /// A proof starts afresh at each turn, so it waits until it can have this many times its last.
    pub const PROOF_GROWTH: u64 = 4;
    /// Breadth-first search gets one part in this many of all work.
    pub const BFS_SHARE: u64 = 2;
    /// A game of more jumps than this is long. Methods that try every case seldom see its end.
    pub const LONG_GAME: usize = 64;
    /// In a long game, breadth-first search has no hope while its layers grow by this factor.
    pub const HOPELESS_GROWTH: u64 = 2;
    /// A method that has next to no hope gets one part in this many of all work.
    pub const HOPELESS_SHARE: u64 = 32;
    /// So many attempts to clear a large board come before any other method.
    pub const FIRST_CLEARINGS: u32 = 6;
    /// Later attempts get one part in this many of all work.
    pub const CLEARING_SHARE: u64 = 3;
    /// A row of fewer holes is left to the general methods, which decide it as soon.
    pub const MIN_ROW: usize = 17;
}

/// How several problems share the work, and their tables.
pub mod solver {
    /// The work of a problem's first turn.
    pub const FIRST_TURN: u64 = 30_000_000;
    /// On a large board it is at least this for each hole, which is enough to clear the board.
    pub const FIRST_TURN_PER_HOLE: u64 = 250_000;
    /// Each later turn is this many times as long.
    pub const TURN_GROWTH: u64 = 8;
    /// The work of a table that a player hardly has to wait for.
    pub const QUICK_TABLE_WORK: u64 = 150_000_000;
    /// The most families of problems whose work and tables are remembered.
    pub const MAX_FAMILIES: usize = 64;
}

/// The table of all winning positions.
pub mod winning {
    /// Once a layer is this large, its growth is trusted to tell whether the later ones can fit.
    pub const POSITIONS_FOR_FORECAST: usize = 200_000;
}

/// The sweep.
pub mod sweep {
    /// Bounds on the number of holes in each part of a layout.
    #[derive(Clone, Copy)]
    pub struct PartSizes {
        pub max_rim: usize,
        pub max_free: usize,
        pub min_low: usize,
        pub max_low: usize,
    }

    /// The sizes that are tried, in order.
    pub const PART_SIZES: [PartSizes; 2] = [
        // A block has up to 4 KiB.
        PartSizes {
            max_rim: 18,
            max_free: 15,
            min_low: 9,
            max_low: 18,
        },
        // For boards that have no such layout, like the 7×7 square. A block has up to 256 KiB.
        PartSizes {
            max_rim: 24,
            max_free: 21,
            min_low: 4,
            max_low: 12,
        },
    ];
    /// The high half grows to this many holes before the low half grows beyond its least size.
    pub const PREFERRED_HIGH: usize = 20;
    /// The low half then grows to this many, before the high half grows again.
    pub const PREFERRED_LOW: usize = 14;
    /// A window of this many units, a gibibyte, is worth the time that spreading it takes.
    pub const CROWDED_WINDOW_UNITS: u64 = 1 << 25;
    /// Spreading adds at most this to all weights alike. More gains little, and makes rows short.
    pub const MAX_WEIGHT_RAISE: usize = 2;

    /// A sweep stops packing after a level of more than so many units, that packing has left with
    /// more than this percentage of its size.
    pub const MIN_DENSE_UNITS: u64 = 1 << 14;
    pub const DENSE_PERCENT: u64 = 90;
    /// Blocks of at least this many units are prefetched one by one, and shorter ones by whole rows.
    pub const LONG_BLOCK_UNITS: usize = 8;
    /// A long block is asked for so many blocks before it is read.
    pub const PREFETCH_LEAD: usize = 4;
    /// No more than this is asked for of one block. The processor finds the rest by itself.
    pub const MAX_PREFETCH_BYTES: usize = 1024;
    /// About so many units go together through the swaps of a symmetry, or the jumps of the rim.
    pub const TILE_UNITS: usize = 32;

    /// A rank cuts its share of a level into about this many batches. With more it would hold
    /// less at once, but would fetch more rows twice, and wait for the others more often.
    pub const BATCHES_PER_SHARE: usize = 2;
    /// It cuts no batch smaller than this, because each costs a few messages.
    pub const MIN_BATCH_BYTES: usize = 1 << 20;
    /// While all sources are in memory, a batch gets one part in this many of the memory.
    pub const BATCH_SHARE_IN_MEMORY: usize = 64;
    /// Once sources are on disk it gets one part in this many. The larger a batch is, the more of
    /// its rows share a source, and the less is read.
    pub const BATCH_SHARE_ON_DISK: usize = 2;
    /// One part in this many of the memory is left for the allocator's gaps, which open when
    /// memory is filled and emptied again and again.
    pub const ALLOCATOR_GAP_SHARE: usize = 8;
    /// Memory is cut into about so many slabs for each thread, within the next two bounds. Each
    /// thread has a slab that is not yet full, and one that is partly out of use.
    pub const SLABS_PER_THREAD: usize = 24;
    pub const MIN_SLAB_BYTES: usize = 1 << 15;
    pub const MAX_SLAB_BYTES: usize = 32 << 20;
    /// About so many bytes are written to a checkpoint at once.
    pub const WRITE_BYTES: usize = 1 << 19;
    /// The rows that are turned into a sparse table at once take one part in this many of the
    /// memory, within the next two bounds.
    pub const SPARSE_BATCH_SHARE: usize = 16;
    pub const MIN_SPARSE_BATCH_BYTES: usize = 1 << 18;
    pub const MAX_SPARSE_BATCH_BYTES: usize = 64 << 20;

    /// A sweep of this much work, a few seconds, is worth a forecast.
    pub const FORECAST_WORK: u64 = 2_000_000_000;
    /// Other methods often answer at once, so they get this much work before the forecast is given.
    pub const FORECAST_DELAY: u64 = 300_000_000;
}

/// The sorted sets of keys that hold a layer.
pub mod frontier {
    /// The words of keys in a shard, which is meant to fit in the cache.
    pub const SHARD_WORDS: usize = 4096;
    /// The bytes that a thread gathers for a shard before it takes the shard's lock.
    pub const BATCH_BYTES: usize = 4096;
    /// The positions that a thread expands in one task, if keys have one word.
    pub const TASK_POSITIONS: usize = 2048;
    /// Where children are merged in order, each thread has this many tasks in a round.
    pub const TASKS_PER_ROUND: usize = 4;
    /// A round is cut short unless the free memory has room for so many entries for each parent.
    /// Its children then take a small part of that memory.
    pub const ROOM_PER_PARENT: usize = 128;
    /// The bytes that are written to a checkpoint, or read from one, at once.
    pub const FILE_BATCH_BYTES: usize = 1 << 20;
}

/// Pruning by pagoda functions.
pub mod pruner {
    /// The functions that are tested at once, side by side in a few vectors.
    pub const FUNCTIONS: usize = 32;
    /// The positions on which functions are learnt and judged.
    pub const SAMPLE: usize = 512;
    /// The work of learning for each position of a layer: about an eighth of expanding it.
    pub const WORK_PER_POSITION: u64 = 50;
    /// The most work of learning for one layer, for each word of a key.
    pub const MAX_WORK: u64 = 30_000_000;
}

/// The region tables that strengthen pagoda functions, and the tuning of functions for them.
pub mod regions {
    /// The work of tuning for each position of a layer: about an eighth of expanding it.
    pub const TUNING_PER_POSITION: u64 = 50;
    /// With less work than this for each jump of the board, there is no round of tuning.
    pub const MIN_TUNING_PER_JUMP: u64 = 3000;
    /// With less than this, the functions of the layer before do not even get their tables.
    pub const MIN_TABLES_PER_JUMP: u64 = 125;
    /// The most work of tuning for one layer, for each jump of the board: about fifty rounds.
    pub const MAX_TUNING_PER_JUMP: u64 = 250_000;
    /// A network with more jumps than this gets no tables: too many would cross each region's border.
    pub const MAX_JUMPS: usize = 1024;
    /// The parents from which the rounds of tuning draw theirs.
    pub const TUNING_SAMPLE: usize = 2048;

    /// The positions of one round.
    pub const BATCH: usize = 256;
    /// The sizes of a function's whole weights add up to about this. The mean size is the unit of the
    /// next three constants.
    pub const TOTAL_WEIGHT: f32 = 6000.0;
    /// How far a weight moves in a round, if all positions of its function pull it the same way.
    pub const STRIDE: f32 = 0.6;
    /// A position whose slack is this far from the aim pulls half as hard as one that is at it.
    pub const REACH: f32 = 0.6;
    /// The most by which a weight of a variant differs from that of its model.
    pub const VARIATION: f32 = 0.4;
    /// The aim is a slack of zero. While few positions are refuted, it is the slack that one in this
    /// many is under.
    pub const AIM_SHARE: usize = 10;
    /// A function is idle if it is pulled less than this part of the mean.
    pub const IDLE_SHARE: f32 = 0.1;
    /// The times that each jump is mended in a round.
    pub const MENDING_PASSES: usize = 24;
    /// The work of a round beside its tables, for each jump of the board.
    pub const ROUND_WORK_PER_JUMP: u64 = 2000;

    /// The work of trying one step of a region under all functions.
    pub const STEP_WORK: u64 = 3;

    /// Region tables are used once a layer has had so many positions for each jump of the board. Tuned
    /// functions take some layers to get as sharp as those of linear programming, so a smaller search
    /// would often end later with them.
    pub const POSITIONS_FOR_REGIONS: usize = 500;
}

/// Beam search.
pub mod beam {
    /// What a peg costs, beside its edges. A beam keeps the cheapest positions.
    #[derive(Clone, Copy)]
    pub struct Style {
        /// For each step between it and the goal.
        pub distance: i64,
        /// On a hole that no jump passes over.
        pub corner: i64,
        /// On a hole that jumps pass over in some directions only.
        pub border: i64,
        /// This is taken off for each corner that needs the peg in order to jump out.
        pub corner_exit: i64,
    }

    /// On a network, the choice of a central finish looks at no more jumps than this.
    pub const MAX_CENTRING_WORK: usize = 2_000_000;

    /// Beams take these in turn. They are the best of a grid of 225, on 21 hard problems on eight
    /// boards.
    pub const STYLES: [Style; 4] = [
        Style {
            distance: 4,
            corner: 80,
            border: 20,
            corner_exit: 8,
        },
        Style {
            distance: 8,
            corner: 80,
            border: 8,
            corner_exit: 8,
        },
        Style {
            distance: 2,
            corner: 80,
            border: 20,
            corner_exit: 0,
        },
        Style {
            distance: 8,
            corner: 80,
            border: 0,
            corner_exit: 8,
        },
    ];
    /// The style by which lessons rank positions.
    pub const HEURISTIC_STYLE: usize = 1;
    /// The cost of each edge between a peg and an empty hole. Pegs that stay together can go on
    /// jumping.
    pub const EDGE_COST: i64 = 16;
}

/// Clearing a large board from its far ends.
pub mod clearing {
    /// What sets one attempt apart from another.
    #[derive(Clone, Copy)]
    pub struct Style {
        /// The steps across a band of holes that are cleared together.
        pub band_width: usize,
        /// What a peg costs for each step between it and the finish.
        pub distance: i64,
        /// What each move costs. It is 0 if any solution will do.
        pub move_cost: i64,
    }

    /// Attempts take these in turn. Their number is odd, so that each is tried from both ends.
    pub const STYLES: [Style; 3] = [
        Style {
            band_width: 2,
            distance: 24,
            move_cost: 0,
        },
        Style {
            band_width: 3,
            distance: 20,
            move_cost: 0,
        },
        Style {
            band_width: 2,
            distance: 10,
            move_cost: 0,
        },
    ];
    /// A game of fewer jumps is left to the ordinary beams.
    pub const MIN_JUMPS: usize = 48;
    /// The width of the first attempts.
    pub const FIRST_WIDTH: usize = 64;
    /// The width doubles after so many attempts.
    pub const ATTEMPTS_PER_WIDTH: u32 = 3;
    /// So many of the last jumps are the ending.
    pub const ENDING_JUMPS: usize = 32;
    /// After the first attempt, the beam is this many times as wide in the ending.
    pub const ENDING_WIDENING: usize = 8;
    /// A jump is tried if its holes are within so many steps of the front. With 3, many attempts
    /// fail, and 5 gains nothing.
    pub const PLAY_RADIUS: usize = 4;
    /// A trail is dug to the front unless an empty hole is within so many steps of it.
    pub const OPEN_RADIUS: usize = 2;
    /// What a peg costs on a hole that no jump passes over.
    pub const CORNER_COST: i64 = 40;
    /// This is taken off a position's cost for each hole that its front has passed.
    pub const PROGRESS_WORTH: i64 = 2;
}

/// The search for the fewest moves.
pub mod shortest {
    /// What a jump beam adds to the cost of a position's shape.
    #[derive(Clone, Copy)]
    pub struct MoveCosts {
        /// For each move that has been made.
        pub made: i64,
        /// For each move that is sure to come.
        pub to_come: i64,
    }

    /// Jump beams take these in turn. Higher costs give fewer moves, when they give a solution at all.
    pub const MOVE_COSTS: [MoveCosts; 5] = [
        MoveCosts {
            made: 110,
            to_come: 110,
        },
        MoveCosts {
            made: 80,
            to_come: 40,
        },
        MoveCosts {
            made: 160,
            to_come: 160,
        },
        MoveCosts {
            made: 60,
            to_come: 30,
        },
        MoveCosts {
            made: 100,
            to_come: 75,
        },
    ];
    /// In a game of at least so many jumps, each round of them first clears the board as `solve` does.
    pub const MIN_JUMPS_TO_CLEAR: usize = 128;
    /// What a move then costs. The rounds take these in turn.
    pub const CLEARING_MOVE_COSTS: [i64; 4] = [90, 130, 110, 170];
    /// The width of the first two jump beams. It doubles after each pair.
    pub const FIRST_BEAM_WIDTH: usize = 64;
    /// A solution is tidied by at most so many rounds of jump beams, and with about so much work.
    pub const TIDY_ROUNDS: usize = 3;
    pub const TIDY_WORK: u64 = 10_000_000;
    /// The work of learning pagoda functions, for each position of a beam. These beams need
    /// pruning: without it they stay far from the fewest moves on a board with many corners.
    pub const BEAM_LEARNING: u64 = 300;
    /// The work of learning them, for each position of a level of the exact search.
    pub const EXACT_LEARNING: u64 = 200;
    /// The work that the exact search may have for each 16 of the other searches, by how many moves
    /// lie between the two bounds: one, two, or more. With one, it is on its last search.
    pub const EXACT_SIXTEENTHS: [u64; 3] = [96, 8, 4];
    /// The other searches share their work in these parts.
    pub const FITTED_PARTS: u64 = 16;
    pub const JUMP_BEAM_PARTS: u64 = 1;
    pub const ENDGAME_PARTS: u64 = 1;
    /// Jump beams get so many parts instead, until a fitted beam has found a shorter game.
    pub const LEADING_JUMP_BEAM_PARTS: u64 = 16;
    /// The work that jump beams have before the others begin. Small problems need no more.
    pub const HEAD_START: u64 = 20_000_000;
    /// The work that the first try at an endgame may take. It doubles whenever it is too little.
    pub const FIRST_ENDGAME_WORK: u64 = 1_000_000;
    /// The work of a level is foreseen up to this, and then up to this many times as much each time.
    pub const FIRST_FORESIGHT: u64 = 100_000;
    pub const FORESIGHT_GROWTH: u64 = 4;
    /// The goal's side stops growing once a sample of it can take back so many jumps.
    pub const MAX_FORESEEN_FROM_GOAL: u64 = 4_000_000;
    /// Region tables are used once a level or a layer has had so many positions for each jump of
    /// the board.
    pub const POSITIONS_FOR_REGIONS: usize = 20;
    /// No table of winning positions is tried that may have more units than this: 2 GiB.
    pub const MAX_TABLE_UNITS: u64 = 1 << 26;
    /// A new level drops the positions of this many earlier ones. Older repeats are few, and do no
    /// harm.
    pub const LEVELS_COMPARED: usize = 3;
    /// The most holes in a pattern. A database takes a byte for each way to fill them.
    pub const MAX_PATTERN_HOLES: usize = 24;
    /// The exact search plays the jumps of so many positions together, if keys have one word.
    pub const WAVE_WORDS: usize = 64;
    /// The positions by which the work of the next level is foreseen.
    pub const SAMPLE: usize = 256;
    /// The holes of the largest Merson region that is looked for: the hexagon of the triangular
    /// lattice. Larger regions are seldom full.
    pub const MAX_REGION: usize = 7;
}

/// The beams over whole moves.
pub mod fitted {
    /// The work of the first beam from the start.
    pub const FIRST_WORK: u64 = 20_000_000;
    /// Each round has more work than the last, by one part in this many.
    pub const GROWTH_SHARE: u64 = 2;
    /// The goal's end gets one part in this many of the work that the start's gets.
    pub const GOAL_SHARE: u64 = 2;
    /// About the most moves that are tried from one position.
    pub const MAX_MOVES_TRIED: usize = 32_000;
    /// A beam may take one part in this many of the free memory.
    pub const MEMORY_SHARE: usize = 3;
    /// The work of learning pagoda functions, for each position of a layer.
    pub const LEARNING: u64 = 300;
    /// The positions that a thread expands in one task, if keys have one word.
    pub const PARENTS_PER_TASK: usize = 128;
    /// A layer is cut into shards of about this width, until there are so many of them.
    pub const MIN_SHARD_WIDTH: usize = 1024;
    pub const MAX_SHARDS: usize = 256;
    /// A thread gathers about so many children for each shard before it takes their locks.
    pub const CHILDREN_PER_SHARD: usize = 128;
}

/// Fitting the ranking of those beams.
pub mod training {
    /// Up to so many moves are added at random to the estimate of each child, before the least is
    /// played. With much less, the games are all alike, and the model is wrong about all others.
    pub const NOISE: f32 = 6.0;
    /// The moves that it costs to lose a game.
    pub const LOSS: f32 = 2.0;
    /// What each stray peg costs beside that, from the start and from the goal. Rounds take these in
    /// turn. A low cost suits open boards, where a beam can take risks that a single game cannot. A
    /// high one suits boards with many corners.
    pub const STRAY_PEG: [[f32; 2]; 3] = [[1.3, 2.5], [3.0, 4.0], [1.1, 2.0]];
    /// The share of each error that is taken out, at the start of a round and at its end.
    pub const FIRST_RATE: f32 = 0.126;
    pub const LAST_RATE: f32 = 0.006;
    /// A round has as much work for training as for its beam, but no more than this for each pair
    /// of holes.
    pub const MAX_WORK_PER_PAIR: u64 = 150_000;
    /// The estimate for each peg, before any training.
    pub const FIRST_MOVES_PER_PEG: f32 = 0.45;
    /// The weight for the number of pegs moves this many times as far as that of a pattern.
    pub const PEG_COUNT_RATE: f32 = 4.0;
    /// The share of a later surprise that goes into a position's target: the λ of TD(λ).
    pub const HINDSIGHT: f32 = 0.5;
    /// About the most moves that are tried from one position.
    pub const MAX_MOVES_TRIED: usize = 3200;
    /// A batch of games is played by one ranking.
    pub const TASKS_PER_BATCH: usize = 16;
    pub const GAMES_PER_TASK: usize = 4;
}

/// The search for the best game under an objective.
pub mod optimise {
    /// The width of the first pass.
    pub const FIRST_WIDTH: usize = 32;
    /// Each later pass is this many times as wide.
    pub const WIDTH_GROWTH: usize = 8;
    /// On a board of up to so many holes, all positions are looked at, with no pass.
    pub const MAX_SMALL_BOARD: usize = 16;
    /// So many jumps are tried to see whether a move under way can still be the longest.
    pub const SWEEP_LOOKAHEAD: usize = 32;
    /// For the fewest pegs, the solver may have this many times the work of the passes.
    pub const SOLVER_LEAD: u64 = 4;
    /// A table of the fewest pegs begins with every way to place them. It is built only if there are
    /// no more than these.
    pub const MAX_TABLE_ENDS: u64 = 300_000;
    /// Such a table may take one part in this many of the free memory.
    pub const TABLE_MEMORY_SHARE: usize = 4;

    /// The beams' style by which a pass ranks the shape of a position. To that it adds the rest.
    pub const STYLE: usize = 0;
    /// For each move that has been made, or is sure to come.
    pub const MOVE_RANK: i64 = 110;
    /// This is taken off for each jump of the longest move, and of the move that is under way.
    pub const SWEEP_RANK: i64 = 100;
    /// With this in its place, a pass stakes all on the longest moves, and may find no game.
    pub const BOLD_SWEEP_RANK: i64 = 400;
    /// For each jump that a marked peg has yet to make.
    pub const MARKED_JUMP_RANK: i64 = 30;
    /// For each legal jump, in a game that should soon be stuck.
    pub const LEGAL_JUMP_RANK: i64 = 1;
}

/// The search for proofs, and for the fewest toggles.
pub mod prove {
    /// In a certificate of a search, a position that is cut is neither written nor checked. So choosing the functions gets this many
    /// times the work that it gets in a search for the verdict alone.
    pub const EFFORT: u64 = 5;
    /// There, region tables are used once a layer has had so many positions for each jump of the board.
    pub const POSITIONS_FOR_REGIONS: usize = 16;
    /// The jumps whose two branches are tried before one is chosen to split on.
    pub const SPLIT_TRIALS: usize = 12;
    /// On larger boards the search for small weights is slow, and nobody would check them by hand.
    pub const MAX_HOLES_TO_SIMPLIFY: usize = 128;
    /// With more free choices than this, the sets of toggles are too many to try.
    pub const MAX_FREE_TOGGLES: usize = 26;
    /// The search for few toggles keeps so many vectors of the null space. No lattice board has more.
    pub const MAX_NULL_VECTORS: usize = 4096;
    /// The work of the local search that then takes over.
    pub const TOGGLE_SEARCH_WORK: u64 = 200_000_000;
}

/// The price of each operation, in units of about a nanosecond of one core.
///
/// A price marked "per word" is multiplied by the number of words in a key. In the sweep's
/// kernel, pulling one unit costs 1.
pub mod cost {
    /// Looking at a position of a frontier, per word.
    pub const VISIT: u64 = 20;
    /// Testing whether to keep one, per word.
    pub const FILTER: u64 = 40;
    /// Adding a child to a frontier, per word.
    pub const INSERT: u64 = 15;
    /// Each parent and each distinct child of an expansion, per word.
    pub const EXPAND: u64 = 40;
    /// What an expansion is expected to cost in all, for each parent, per word.
    pub const EXPAND_FORESEEN: u64 = 200;

    /// Setting up a beam, for each unit of its width.
    pub const BEAM_SETUP: u64 = 50;
    /// Keeping a position in a beam.
    pub const BEAM_KEEP: u64 = 100;
    /// Judging a child by its shape: the first price, plus the second per word.
    pub const BEAM_CHILD: u64 = 10;
    pub const BEAM_CHILD_WORD: u64 = 5;
    /// Judging a child by its moves too, per word.
    pub const BEAM_CHILD_WITH_MOVES: u64 = 60;
    /// What such a beam is expected to cost in all, for each unit of its width and each pair of
    /// holes, per word.
    pub const BEAM_FORESEEN: u64 = 10;

    /// Planning the route by which a board is cleared, for each hole.
    pub const CLEARING_SETUP: u64 = 5000;
    /// Keeping a position on that route, and looking for its jumps.
    pub const CLEARING_KEEP: u64 = 400;
    /// Judging one of its children.
    pub const CLEARING_CHILD: u64 = 60;
    /// One jump of a trail, for each jump of the board.
    pub const CLEARING_DIG: u64 = 8;

    /// Trying one step from a crossing of a row.
    pub const ROW_STEP: u64 = 10;

    /// Each game and each child in a pass of the search for the best game, per word.
    pub const OPTIMISE_CHILD: u64 = 100;

    /// Finding the patterns of a position whose moves are to be ranked, for each of its pegs.
    pub const MOVE_PARENT_PEG: u64 = 12;
    /// Ranking one of those moves.
    pub const MOVE_ESTIMATE: u64 = 45;
    /// Keeping a position in a beam over whole moves.
    pub const MOVE_BEAM_KEEP: u64 = 500;
    /// What such a beam is expected to cost, for each unit of its width and each pair of pegs.
    pub const MOVE_BEAM_FORESEEN: u64 = 50;
    /// Fitting a model to one position, for each window.
    pub const FIT_WINDOW: u64 = 8;
    /// Making a ranking from a model, for each slot.
    pub const RANKING_SLOT: u64 = 2;

    /// Setting up the exact search for the fewest moves, for each jump of the board.
    pub const MOVE_SPACE_JUMP: u64 = 2000;
    /// Trying one jump of a move in that search, per word.
    pub const MOVE_JUMP: u64 = 25;
    /// Making a pattern database, for each jump of the board and each unit of patterns.
    pub const PATTERN_UNIT: u64 = 25;

    /// Testing a pagoda function on a position.
    pub const PAGODA_TEST: u64 = 50;
    /// Setting up a pagoda proof, for each jump of the board.
    pub const PAGODA_SETUP: u64 = 2000;
    /// A pivot of the simplex method costs this, plus 1 for every three cells of its tableau.
    pub const PIVOT: u64 = 100;

    /// The tables of a sweep: for each high half, each low half and each lane.
    pub const HIGH_HALF: u64 = 30;
    pub const LOW_HALF: u64 = 500;
    pub const LANE: u64 = 200;
    /// Looking for a row's source under one jump.
    pub const FIND_SOURCE: u64 = 2;
    /// Applying a symmetry to a unit.
    pub const TURN_UNIT: u64 = 4;
    /// Clearing and testing a unit of a new row. Each jump inside the rim costs 1 more.
    pub const FINISH_UNIT: u64 = 2;
    /// Counting the positions of a unit.
    pub const COUNT_UNIT: u64 = 8;
    /// Carrying a count to one position of a table.
    pub const CARRY: u64 = 60;
}
