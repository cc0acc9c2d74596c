"""The problem, and the questions that can be asked about it."""

from __future__ import annotations

import json
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from pegsol import _arrays, _native, _reading
from pegsol._arguments import optional_text, seed_or_random, whole_number
from pegsol._board import Board, Jump
from pegsol._coaching import (
    Hint,
    Lesson,
    Replay,
    Review,
    read_hint,
    read_lesson,
    read_replay,
    read_review,
)
from pegsol._counting import Algebra, Census, Count, read_algebra, read_census, read_count
from pegsol._errors import InputError
from pegsol._limits import DiskLimits, Limits, to_native
from pegsol._native import Problem as NativeProblem
from pegsol._pictures import Picture
from pegsol._proving import Proof, read_proof
from pegsol._puzzles import Puzzle, read_puzzle, read_sizes
from pegsol._reading import Moves, ProblemOptions, Spec, Text
from pegsol._solving import Advice, Answer, objective_of, read_advice, read_answer
from pegsol._table import Table

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from typing_extensions import Unpack

    from pegsol._arrays import Bools
    from pegsol._graphs import Graph


class Problem:
    """A board, a start and a goal. It never changes, so it can be hashed, and shared by threads.

        >>> problem = Problem("triangle:4", vacate="a2", finish="b2")
        >>> problem.legal_jumps()
        [Jump('a4', 'a2', over='a3'), Jump('c4', 'a2', over='b3')]
        >>> problem.after("a4-a2").solve().verdict
        'solved'

    Args:
        source: Any text that the command reads: a name from `boards()`, a diagram, a pasted board
            or a problem file. Or the bytes or the `Path` of such a file. Or a graph of NetworkX,
            which starts with its first node vacant. Or a problem, to be changed by the options.
        **options: See `ProblemOptions`.

    Raises:
        InputError: If a text cannot be read. What had to be guessed is a `ReadingWarning`.

    The methods that may take long also take the keywords of `Limits`, or of `DiskLimits`.
    """

    __slots__ = ("__weakref__", "_board", "_native", "_spec")

    _native: NativeProblem
    _board: Board
    # The texts that it was read from, if it has more to it than its problem file can say.
    _spec: Spec | None

    def __init__(self, source: Text | Graph | Problem, **options: Unpack[ProblemOptions]) -> None:
        if isinstance(source, Problem):
            text, nodes = source._plain().text(), source._board.nodes
        else:
            text, nodes = _reading.read_source(source)
        self.__setstate__((_reading.make_spec(text, nodes, options), nodes))
        _reading.warn_of_guesses(self._native, depth=1)

    # What it is.

    @property
    def holes(self) -> tuple[str, ...]:
        """The names of the board's holes, in reading order. They are the columns of a position."""
        return self._board.holes

    @property
    def jumps(self) -> tuple[Jump, ...]:
        """Every jump that the board has room for: the columns of a mask, and the actions."""
        return self._board.jumps

    @property
    def nodes(self) -> tuple[Hashable, ...]:
        """For a graph, the node of each of `holes`. For any other board, their names."""
        nodes = self._board.nodes
        return self.holes if nodes is None else tuple(nodes[hole] for hole in self.holes)

    @property
    def coordinates(self) -> tuple[tuple[int, int], ...] | None:
        """The column and the row of each of `holes`, from 0. A graph may have none."""
        cells = self._native.coordinates()
        return None if cells is None else tuple(cells)

    @property
    def lattice(self) -> str | None:
        """The directions of jumps: "square", "diagonal" or "triangular"; or None for a graph."""
        return self._native.lattice()

    @property
    def pegs(self) -> tuple[str, ...]:
        """The holes that have pegs at the start."""
        return tuple(hole for hole, peg in zip(self.holes, self._plain().row(), strict=True) if peg)

    @property
    def goal(self) -> str:
        """The goal, as a problem file has it: such as "d4", "any" or "reach a4"."""
        return self._native.goal()

    @property
    def is_won(self) -> bool:
        """Whether the start meets the goal."""
        return self._plain().is_won()

    @property
    def title(self) -> str | None:
        """The title of its file."""
        return self._native.title()

    @property
    def diagram(self) -> str:
        """The start on one line: `o` is a peg, `.` is empty, `#` is no hole, and `/` ends a row."""
        return self._plain().diagram()

    @property
    def text(self) -> str:
        """Its problem file, on one line. This is the form to store, and the command reads it."""
        return self._plain().text()

    def to_array(self) -> Bools:
        """Give the start, with a boolean for each of `holes`."""
        return _arrays.from_row(self._plain().row())

    def with_position(self, position: ArrayLike) -> Problem:
        """Give the same board and goal, from the start in an array."""
        row = _arrays.as_row("position", position, len(self.holes))
        return self._on_same_board(self._plain().with_row(row))

    def reversed(self) -> Problem:
        """Give the problem that the same jumps solve in reverse order.

        It leads from the complement of the goal, which must be one position, to that of the start.
        """
        native = self._plain().reversed()
        if native is None:
            raise InputError("only a problem whose goal is one position can be reversed")
        return self._on_same_board(native)

    def picture(self, moves: Moves = (), title: str | None = None) -> Picture:
        """Draw the start, or each move of a game."""
        title = self.title if title is None else optional_text("title", title)
        return Picture(_native.Sheet.of_game(self._with_moves(moves), title))

    # Playing it.

    def legal_jumps(self) -> list[Jump]:
        """List the jumps that can be played from the start."""
        return list(self._board.jumps_at(self._plain().legal_jumps()))

    def legal_mask(self, positions: ArrayLike) -> Bools:
        """Mark the legal jumps of each position in an array.

        The last axis of `positions` has a 0 or a 1 for each of `holes`. That of the result has a
        value for each of `jumps`.
        """
        holes, jumps = len(self.holes), len(self.jumps)
        return _arrays.mark_each(positions, holes, jumps, self._native.mark_legal_jumps)

    def after(self, moves: Moves, notation: str | None = None) -> Problem:
        """Give the problem that is left after some moves.

        Args:
            moves: A text in any notation, a jump, or a list of jumps. A jump is a tuple of its
                start and its end, and on a graph perhaps of the hole that it passes over.
            notation: That of the text. The default is whichever it is legal in.

        Raises:
            IllegalJumpError: If a jump cannot be played.
        """
        if isinstance(moves, Jump):
            index = self._board.jump_indices.get((moves.start, moves.end, moves.over))
            native = None if index is None else self._plain().after_jump(index)
            if native is not None:
                return self._on_same_board(native)
        return self._on_same_board(self._with_moves(moves, notation).after_moves())

    def read_moves(self, moves: Moves, notation: str | None = None) -> tuple[Jump, ...]:
        """Give the jumps of a game, which is given as for `after`."""
        return self._board.jumps_at(self._with_moves(moves, notation).played_jumps())

    def write_moves(self, moves: Moves, notation: str = "algebraic") -> str:
        """Write a game in any of the command's notations, such as "numbers"."""
        return self._with_moves(moves).write_moves(
            optional_text("notation", notation) or "algebraic"
        )

    def verify(self, moves: Moves, notation: str | None = None) -> Replay:
        """Say whether a game is legal, and whether it wins."""
        return read_replay(json.loads(_native.verify(self._with_moves(moves, notation))))

    # Solving it.

    def solve(
        self,
        *,
        shortest: bool = False,
        fewest_pegs: bool = False,
        most_pegs: bool = False,
        longest_sweep: bool = False,
        **limits: Unpack[DiskLimits],
    ) -> Answer:
        """Find a solution or the best game, or the reason why there is none.

        If a limit is reached, the game is the best that was found, and comes with a bound.

        Args:
            shortest: Reach the goal in the fewest moves.
            fewest_pegs: Leave the fewest pegs, whatever the goal.
            most_pegs: Get stuck with the most pegs, whatever the goal.
            longest_sweep: Reach the goal by a game that holds the move with the most jumps.
            **limits: See `DiskLimits`.
        """
        objective = objective_of(
            shortest=shortest,
            fewest_pegs=fewest_pegs,
            most_pegs=most_pegs,
            longest_sweep=longest_sweep,
        )
        return self._answer(*_native.solve(self._native, objective, to_native(limits)))

    def survey(
        self,
        *,
        pairs: bool = False,
        best: bool = False,
        shortest: bool = False,
        fewest_pegs: bool = False,
        most_pegs: bool = False,
        longest_sweep: bool = False,
        **limits: Unpack[DiskLimits],
    ) -> list[Answer]:
        """Solve all of the board's problems from one vacancy to one peg, as `pegsol table` does.

        It leaves out those that the class forbids, and has one of those that a symmetry makes
        alike. The start and the goal play no part, but marked pegs do.

        Args:
            pairs: Go from two vacancies to pegs on the same two holes instead.
            best: Give only one problem: one whose game is the best of all.
            shortest: As for `solve`, and so are the other objectives.
            **limits: See `DiskLimits`.
        """
        objective = objective_of(
            shortest=shortest,
            fewest_pegs=fewest_pegs,
            most_pegs=most_pegs,
            longest_sweep=longest_sweep,
        )
        found = _native.survey(self._native, objective, bool(pairs), bool(best), to_native(limits))
        return [self._answer(*each) for each in found]

    def prove(self, by: str | None = None, **limits: Unpack[Limits]) -> Proof:
        """Find a proof that it is impossible, which anyone can check.

        Args:
            by: "class", "pagoda", "integer" or "search". The default is the simplest that serves.
            **limits: See `Limits`.
        """
        data = _native.prove(self._plain(), optional_text("by", by), to_native(limits))
        return read_proof(json.loads(data), self)

    def table(self, **limits: Unpack[Limits]) -> Table:
        """Build the table that says of any position on the board whether it can reach the goal.

        On the usual boards its size doubles with each hole: it takes 8 MiB for the central game on
        33 holes, and 2 GiB for that on 41.

        Raises:
            LimitError: If it does not fit in memory, or if time runs out.
        """
        return Table(self, **limits)

    # Counting it.

    def count(
        self,
        *,
        shortest: bool = False,
        games: bool = False,
        by_finish: bool = False,
        **limits: Unpack[DiskLimits],
    ) -> Count:
        """Count its solutions exactly.

        Args:
            shortest: Count only those that have the fewest moves.
            games: Count all games too.
            by_finish: Count all games too, by the pegs that they leave.
            **limits: See `DiskLimits`.
        """
        flags = bool(shortest), bool(games), bool(by_finish)
        return read_count(json.loads(_native.count(self._plain(), *flags, to_native(limits))))

    def solutions(self, count: int, **limits: Unpack[DiskLimits]) -> list[tuple[Jump, ...]]:
        """List the first `count` solutions in the order of their jumps, or all there are."""
        found = _native.list_solutions(
            self._plain(), whole_number("count", count), to_native(limits)
        )
        return [self._board.jumps_at(indices) for indices in found]

    def census(
        self, *, symmetry: bool = False, winning: bool = False, **limits: Unpack[DiskLimits]
    ) -> Census:
        """Count the positions that can arise, for each number of jumps.

        Args:
            symmetry: Count as one the positions that a symmetry of the start makes alike.
            winning: Count only those that can still reach the goal.
            **limits: See `DiskLimits`.
        """
        data = _native.census(self._plain(), bool(symmetry), bool(winning), to_native(limits))
        return read_census(json.loads(data))

    def positions(
        self,
        jumps: int,
        *,
        symmetry: bool = False,
        winning: bool = False,
        **limits: Unpack[DiskLimits],
    ) -> Bools:
        """Give a row for each position that `census` counts after so many jumps, in any order."""
        jumps = whole_number("jumps", jumps)
        flags = bool(symmetry), bool(winning)
        rows = _native.list_positions(self._plain(), jumps, *flags, to_native(limits))
        return _arrays.from_rows(rows, len(self.holes))

    def sample(
        self,
        count: int,
        *,
        jumps: int,
        winning: bool | None = None,
        replace: bool = True,
        seed: int | None = None,
        **limits: Unpack[Limits],
    ) -> Bools:
        """Draw `count` positions, each of those after so many jumps with the same chance.

        Args:
            count: The rows of the result.
            jumps: The positions are those that can arise after so many jumps from the start.
            winning: If it is given, only those that can still be won, or only those that cannot.
            replace: Whether a position may be drawn more than once.
            seed: The same seed gives the same rows on every machine. The default is a new one.
            **limits: See `Limits`.

        Raises:
            InputError: If there are too few such positions.
        """
        count, jumps = whole_number("count", count), whole_number("jumps", jumps)
        winning = None if winning is None else bool(winning)
        draws = count, not replace, seed_or_random(seed)
        rows = _native.sample(self._plain(), jumps, winning, draws, to_native(limits))
        drawn = _arrays.from_rows(rows, len(self.holes))
        if len(drawn) < count:
            kind = {None: "", True: "winning ", False: "lost "}[winning]
            raise InputError(
                f"cannot draw {count} from the {len(drawn)} {kind}positions after {jumps} jumps"
            )
        return drawn

    def algebra(self, **limits: Unpack[Limits]) -> Algebra:
        """Say what linear algebra over GF(2) knows about it."""
        data = _native.algebra(self._plain(), to_native(limits))
        return read_algebra(json.loads(data), self._board)

    # Learning it.

    def hint(self, *, fewest_pegs: bool = True, **limits: Unpack[Limits]) -> Hint:
        """Judge each legal jump and, unless `fewest_pegs` is off, find how few pegs can be left."""
        data = _native.hint(self._plain(), bool(fewest_pegs), to_native(limits))
        return read_hint(json.loads(data), self._board)

    def advise(self, **limits: Unpack[Limits]) -> Advice:
        """Look for other starts and finishes that can be solved, for up to about a second."""
        return read_advice(json.loads(_native.advise(self._plain(), to_native(limits))))

    def review(self, moves: Moves, notation: str | None = None, **limits: Unpack[Limits]) -> Review:
        """Find the jump that lost a game, which is given as for `after`."""
        data, text = _native.review(self._with_moves(moves, notation), to_native(limits))
        return read_review(json.loads(data), text, self._board)

    def teach(
        self, moves: Moves | None = None, notation: str | None = None, **limits: Unpack[Limits]
    ) -> Lesson:
        """Find a solution that is made of purges; or, in a given game, find its purges."""
        native = self._plain() if moves is None else self._with_moves(moves, notation)
        data = _native.teach(native, moves is not None, to_native(limits))
        return read_lesson(json.loads(data), self)

    def generate(
        self,
        count: int = 1,
        *,
        size: int | tuple[int, int] | None = None,
        difficulty: str | None = None,
        unique: bool = False,
        graded: bool = False,
        symmetric: bool = False,
        seed: int | None = None,
        **limits: Unpack[Limits],
    ) -> list[Puzzle]:
        """Make different puzzles with this board and goal. The start plays no part.

        For the puzzles that the command makes by default, the goal must be `finish="any"`.

        Args:
            count: How many, up to 200.
            size: Their pegs. The default is a third of the holes, and at most 12. For a graded
                set, the fewest and the most, which are 4 and 12 by default.
            difficulty: "easy", "medium" or "hard", by how seldom random play wins.
            unique: Give each one solution, apart from symmetry and the order of its jumps.
            graded: Make a set that rises in its ratings, with no two alike when turned or mirrored.
            symmetric: Make such a set, with starts that are symmetric.
            seed: That of the first puzzle, or of the set. The default is a new one.
            **limits: See `Limits`.
        """
        flags = bool(unique), bool(graded), bool(symmetric)
        kind = read_sizes(size), optional_text("difficulty", difficulty), flags
        seed, count = seed_or_random(seed), whole_number("count", count)
        made = _native.puzzles(self._plain(), kind, seed, count, to_native(limits))
        return [read_puzzle(json.loads(data), self._on_same_board(each)) for data, each in made]

    # Python's own methods.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Problem):
            return NotImplemented
        return self._native == other._native

    def __hash__(self) -> int:
        return hash(self._native)

    def __getstate__(self) -> tuple[Any, ...]:
        return (self._spec or Spec(self._native.text()))._asdict(), self._board.nodes

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        spec, nodes = state
        self._spec = spec if isinstance(spec, Spec) else Spec(**spec)
        self._native = _reading.read(self._spec)
        self._board = Board(self._native, nodes)

    def __repr__(self) -> str:
        if self._spec is None or self._native.is_plain():
            return f"Problem({self._native.text()!r})"
        text, *values = self._spec
        options = zip(Spec._fields[1:], values, strict=True)
        keywords = [f"{name}={value!r}" for name, value in options if value is not None]
        return f"Problem({text!r}, {', '.join(keywords)})"

    def __str__(self) -> str:
        if not self._native.is_plain():
            return repr(self)
        return f"{self._native.drawing()}\nGoal: {self._native.goal_in_words()}"

    def _repr_svg_(self) -> str | None:
        return self.picture()._repr_svg_() if self._native.is_plain() else None

    # For the rest of the package.

    @classmethod
    def _of(cls, native: NativeProblem, board: Board | None = None) -> Problem:
        problem = cls.__new__(cls)
        problem._native, problem._spec = native, None
        problem._board = board or Board(native, None)
        return problem

    def _on_same_board(self, native: NativeProblem) -> Problem:
        return self._of(native, self._board)

    def _without_pegs(self) -> Problem:
        """Give a problem that stands for the board and the goal alone."""
        return self._on_same_board(self._plain().with_row(b""))

    def _plain(self) -> NativeProblem:
        """Give the native problem, for a question that would ignore marked pegs."""
        if not self._native.is_plain():
            raise InputError(
                "a problem with marked pegs or vacate='any' is only for solve and survey"
            )
        return self._native

    def _with_moves(self, moves: Moves, notation: str | None = None) -> NativeProblem:
        return _reading.with_moves(self._plain(), self._board, moves, notation, depth=2)

    def _answer(self, data: str, solved: NativeProblem) -> Answer:
        # This problem itself may know more: its title, or the planning task that it came from.
        problem = self if solved == self._native else self._on_same_board(solved)
        return read_answer(json.loads(data), problem)
