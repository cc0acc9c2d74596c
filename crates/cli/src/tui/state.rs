//! What the player has done and asked for. It knows nothing of the terminal.

use pegsol_api::{HintAnswer, Judgement, ReviewAnswer};
use pegsol_notation::{Game, Naming};
use pegsol_rules::{Board, Hole, Jump, Name};

use super::action::{Action, SHORTCUTS};
use super::geometry::{self, Direction, Point};
use super::judge::{Answer, Finding, Question};
use super::typing::{self, MAX_TYPED};

/// How much of a hint the player has asked for in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintLevel {
    None,
    Verdict,
    Peg,
    Jump,
}

impl HintLevel {
    fn next(self) -> Self {
        match self {
            Self::None => Self::Verdict,
            Self::Verdict => Self::Peg,
            Self::Peg | Self::Jump => Self::Jump,
        }
    }
}

/// How things stood before the key of a letter, in case that turns out to begin a move, as in `b4-d4`.
#[derive(Clone, Copy)]
struct BeforeLetter {
    letter: char,
    jumps_played: usize,
    hint_level: HintLevel,
    has_light: bool,
}

pub struct State {
    pub game: Game,
    pub naming: Naming,
    /// Where each hole lies in a drawing.
    pub places: Vec<Point>,
    pub cursor: Hole,
    /// The peg that has been chosen to jump.
    pub lifted: Option<Hole>,
    /// Where it is to land, if it can get there over several pegs and none has been chosen.
    landing: Option<Hole>,
    /// Whether the heading always says if the game can still be won.
    pub has_light: bool,
    pub hint_level: HintLevel,
    /// What is said about the last action, in place of the usual advice.
    pub message: Option<String>,
    /// The move that is being typed.
    pub typed: Option<String>,
    /// Whether the list of keys stands in the place of the board.
    pub shows_keys: bool,
    /// Whether the game is to go back to its mistake, once the judge has found that.
    pub seeks_mistake: bool,
    before_letter: Option<BeforeLetter>,
    /// The judge's last answer, which may be for an earlier position.
    answer: Option<Answer>,
}

impl State {
    pub fn new(game: Game, naming: Naming, has_light: bool) -> Self {
        let first_jump = game.problem.board().legal_jumps(game.position()).next();
        Self {
            places: geometry::places(game.problem.board()),
            game,
            naming,
            cursor: first_jump.map_or(Hole::new(0), |jump| jump.from),
            lifted: None,
            landing: None,
            has_light,
            hint_level: HintLevel::None,
            message: None,
            typed: None,
            shows_keys: false,
            seeks_mistake: false,
            before_letter: None,
            answer: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.game.problem.board()
    }

    pub fn is_won(&self) -> bool {
        self.game.problem.goal().is_met(self.game.position())
    }

    pub fn is_stuck(&self) -> bool {
        !self.is_won() && self.legal_jumps().next().is_none()
    }

    fn legal_jumps(&self) -> impl Iterator<Item = Jump> {
        self.board().legal_jumps(self.game.position())
    }

    /// The jumps of the peg that is lifted.
    pub fn landings(&self) -> impl Iterator<Item = Jump> {
        self.legal_jumps()
            .filter(|jump| Some(jump.from) == self.lifted)
    }

    /// The jumps among which the player is to choose, by the peg that each takes.
    pub fn takings(&self) -> impl Iterator<Item = Jump> {
        self.landings().filter(|jump| Some(jump.to) == self.landing)
    }

    /// What the screen needs to know about this position, whether or not it has been answered.
    fn needed(&self) -> Option<Question> {
        if self.is_won() {
            return None;
        }
        if self.is_stuck() || self.seeks_mistake {
            return Some(Question::Review {
                problem: self.game.problem.clone(),
                jumps: self.game.played().to_vec(),
            });
        }
        let wants_hint = self.hint_level > HintLevel::None;
        // The start is always judged, so that nobody plays a lost game unawares.
        let is_at_start = self.game.played().is_empty();
        if !(wants_hint || self.has_light || is_at_start) {
            return None;
        }
        Some(Question::Hint {
            problem: self.game.problem.with_start(self.game.position()),
            with_fewest: wants_hint,
        })
    }

    /// What the judge has still to answer.
    pub fn question(&self) -> Option<Question> {
        match self.finding() {
            Some(_) => None,
            None => self.needed(),
        }
    }

    pub fn receive(&mut self, answer: Answer) {
        self.answer = Some(answer);
        self.go_back_if_mistake_is_known();
    }

    /// The judge's last finding, if it is the one that is needed.
    fn finding(&self) -> Option<&Finding> {
        let answer = self.answer.as_ref()?;
        (answer.question == self.needed()?).then_some(&answer.finding)
    }

    pub fn hint(&self) -> Option<&HintAnswer> {
        match self.finding()? {
            Finding::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    pub fn review(&self) -> Option<&ReviewAnswer> {
        match self.finding()? {
            Finding::Review(review) => Some(review),
            _ => None,
        }
    }

    pub fn has_judge_failed(&self) -> bool {
        matches!(self.finding(), Some(Finding::Failed))
    }

    /// The jump that the hint recommends, once that is known.
    pub fn best_jump(&self) -> Option<Jump> {
        let name = self.hint()?.best_jump()?;
        self.board().legal_jump(&self.game.position(), name).ok()
    }

    /// Whether the game can be won from here, once that is known.
    pub fn verdict(&self) -> Option<Judgement> {
        if self.is_won() {
            Some(Judgement::Solved)
        } else if self.is_stuck() {
            Some(Judgement::Impossible)
        } else if self.has_judge_failed() {
            Some(Judgement::Unknown)
        } else {
            self.hint().map(|hint| hint.verdict)
        }
    }

    pub fn say(&mut self, message: String) {
        self.message = Some(message);
    }

    pub fn act(&mut self, action: Action) {
        let jumps_played = self.game.played().len();
        let position_before = self.game.position();
        let before_letter = self.before_letter.take();
        self.remember_if_letter(action);
        self.message = None;
        self.seeks_mistake = action == Action::BackToMistake && !self.is_won();
        self.shows_keys = action == Action::ToggleKeys && !self.shows_keys;
        let typed = self.typed.take().unwrap_or_default();
        match action {
            Action::StartTyping => self.typed = Some(typed),
            Action::Type(character) => self.type_character(typed, character, before_letter),
            Action::Erase => {
                let last = typed.char_indices().last();
                self.typed = last.map(|(end, _)| typed[..end].into());
            }
            Action::PlayTyped => self.play_typed(&typed),
            Action::MoveCursor(direction) => self.move_cursor(direction),
            Action::NextChoice => self.move_to_next_choice(),
            Action::Choose(hole) => self.choose(hole),
            Action::ChooseAtCursor => self.choose(self.cursor),
            Action::PutDown => self.lift(None),
            Action::Undo => self.game.go_to(jumps_played.saturating_sub(1)),
            Action::Redo => self.game.go_to(jumps_played + 1),
            Action::Restart => self.game.go_to(0),
            Action::Hint => self.hint_level = self.hint_level.next(),
            Action::ToggleLight => self.has_light = !self.has_light,
            Action::BackToMistake => self.go_back_if_mistake_is_known(),
            Action::ToggleKeys | Action::Save | Action::Quit => {}
        }
        if self.game.position() != position_before {
            self.lift(None);
            self.hint_level = HintLevel::None;
        }
    }

    fn lift(&mut self, peg: Option<Hole>) {
        self.lifted = peg;
        self.landing = None;
    }

    fn move_cursor(&mut self, direction: Direction) {
        if let Some(hole) = geometry::next_hole(&self.places, self.cursor, direction) {
            self.cursor = hole;
        }
    }

    fn move_to_next_choice(&mut self) {
        let mut choices: Vec<Hole> = match (self.lifted, self.landing) {
            (Some(_), Some(_)) => self.takings().map(|jump| jump.over).collect(),
            (Some(_), None) => self.landings().map(|jump| jump.to).collect(),
            (None, _) => self.legal_jumps().map(|jump| jump.from).collect(),
        };
        choices.sort_unstable();
        let after_cursor = choices.iter().find(|&&hole| hole > self.cursor);
        if let Some(&hole) = after_cursor.or(choices.first()) {
            self.cursor = hole;
        }
    }

    fn go_back_if_mistake_is_known(&mut self) {
        if !self.seeks_mistake || self.finding().is_none() {
            return;
        }
        let (problem, played) = (&self.game.problem, self.game.played());
        let review = self.review();
        let losing_jump = review.and_then(|review| review.losing_jump);
        self.message = review.map(|review| review.summary(problem, played, &self.naming));
        self.seeks_mistake = false;
        // Jumps are numbered from 1.
        if let Some(number) = losing_jump {
            self.game.go_to(number - 1);
            self.lift(None);
            self.hint_level = HintLevel::None;
        }
    }

    fn remember_if_letter(&mut self, action: Action) {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.1 == action);
        self.before_letter = shortcut.map(|&(letter, ..)| BeforeLetter {
            letter,
            jumps_played: self.game.played().len(),
            hint_level: self.hint_level,
            has_light: self.has_light,
        });
    }

    /// A digit after a shortcut's letter shows that the letter named a column. So its action is undone.
    fn type_character(&mut self, mut typed: String, character: char, before: Option<BeforeLetter>) {
        if let Some(before) = before
            && character.is_ascii_digit()
            && let Some(cell) = Name::new(&format!("{}1", before.letter)).and_then(Name::cell)
            && cell.column < self.board().width()
        {
            self.game.go_to(before.jumps_played);
            self.hint_level = before.hint_level;
            self.has_light = before.has_light;
            typed.push(before.letter);
        }
        if typed.len() < MAX_TYPED {
            typed.push(character);
        }
        self.typed = Some(typed);
    }

    fn play_typed(&mut self, typed: &str) {
        match typing::read(typed, self.game.position(), &self.naming) {
            Ok(jumps) => {
                for jump in jumps {
                    self.game.play(jump);
                    self.cursor = jump.to;
                }
            }
            Err(message) => self.say(message),
        }
    }

    fn choose(&mut self, hole: Hole) {
        self.cursor = hole;
        let name = self.naming.hole(hole);
        let taking = self.takings().find(|jump| jump.over == hole);
        let landings: Vec<Jump> = self.landings().filter(|jump| jump.to == hole).collect();
        if let Some(jump) = taking {
            self.game.play(jump);
        } else if let [jump] = landings[..] {
            self.game.play(jump);
        } else if !landings.is_empty() {
            self.landing = Some(hole);
        } else if self.lifted == Some(hole) {
            self.lift(None);
        } else if self.legal_jumps().any(|jump| jump.from == hole) {
            self.lift(Some(hole));
        } else if self.game.position().contains(hole) {
            self.say(format!("The peg on {name} cannot jump."));
        } else if self.lifted.is_some() {
            self.say(format!(
                "The peg cannot land on {name}: it jumps over one peg, in a straight line."
            ));
        } else {
            self.say("Choose a peg first, and then the hole where it lands.".into());
        }
    }
}
