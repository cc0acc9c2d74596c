"""The answer to `solve`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pegsol._board import Jump
from pegsol._errors import InputError
from pegsol._limits import Limit
from pegsol._pictures import Picture

if TYPE_CHECKING:
    from pegsol._problem import Problem

Verdict = Literal["solved", "impossible", "unknown"]
Json = Mapping[str, Any]


@dataclass(frozen=True)
class Reason:
    """Why a problem is impossible. It is printed in English.

    Attributes:
        kind: The argument: "class", "pagoda", "integer" or "search".
        text: The argument in English.
        finishes: The other holes on which the class allows a last peg.
        starts: The other single vacancies from which the class allows the goal. These and the
            finishes may be impossible too: `Problem.advise` tries them.
    """

    kind: str
    text: str
    finishes: tuple[str, ...]
    starts: tuple[str, ...]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Advice:
    """Problems like a given one that have been solved. Some that were slow to solve may be missing.

    Attributes:
        finishes: If the goal is one peg on a given hole, the other holes on which it can be left.
        starts: If the start has one empty hole, the others from which the goal can be reached.
        starts_for_any_finish: If there are neither, those from which one peg can be left somewhere.
    """

    finishes: tuple[str, ...]
    starts: tuple[str, ...]
    starts_for_any_finish: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Answer:
    """Whether a problem can be solved, with a game or the reason why there is none.

    A field that does not apply is None.

    Attributes:
        problem: The problem that the game solves. It has the vacancy that was chosen and, if the
            objective ignores the goal, the game's end as its goal.
        verdict: "solved"; "impossible", by a proof or an exhaustive search; or "unknown".
        jumps: The game, which the rules have replayed. It is empty if there is none.
        move_count: Its moves. A move is one or more jumps in a row by the same peg.
        pegs_left: Under `fewest_pegs` and `most_pegs`, the pegs that it leaves.
        sweep: Under `longest_sweep`, the jumps of its longest move.
        optimal: Under any objective, whether it is proved that no game is better.
        bound: Under any objective, no game has a better figure than this.
        reason: Why the problem is impossible.
        limit: "time" or "memory", if that ran out.
    """

    problem: Problem
    verdict: Verdict
    jumps: tuple[Jump, ...]
    move_count: int | None
    pegs_left: int | None
    sweep: int | None
    optimal: bool | None
    bound: int | None
    reason: Reason | None
    limit: Limit | None

    def moves(self, notation: str = "algebraic") -> str:
        """Write the game in any of the command's notations."""
        if self.verdict != "solved":
            raise InputError(f"there is no game to write, as the verdict is {self.verdict!r}")
        return self.problem.write_moves(self.jumps, notation)

    def picture(self, title: str | None = None) -> Picture:
        """Draw each move of the game, or else the start."""
        return self.problem.picture(self.jumps, title)

    def _repr_svg_(self) -> str | None:
        return self.picture(self._headline())._repr_svg_()

    def _headline(self) -> str:
        if self.verdict == "impossible":
            return "Impossible"
        if self.verdict == "unknown":
            return f"Unknown: the {self.limit} limit was reached"
        headline = (
            f"Solved in {_count(len(self.jumps), 'jump')} ({_count(self.move_count, 'move')})"
        )
        if self.pegs_left is not None:
            headline = (
                f"{_count(self.pegs_left, 'peg')} left after {_count(len(self.jumps), 'jump')}"
            )
        if self.sweep is not None:
            headline += f", with a move of {_count(self.sweep, 'jump')}"
        if self.optimal is False:
            headline += f"; the bound is {self.bound}"
        return headline

    def __str__(self) -> str:
        detail = self.moves() if self.jumps else self.reason
        return f"{self._headline()}: {detail}" if detail else self._headline()

    def __repr__(self) -> str:
        return f"<Answer: {self}>"


def _count(number: int | None, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def objective_of(**keywords: bool) -> str | None:
    """Give the one keyword of an objective that is set, if any is."""
    chosen = [name for name, is_set in keywords.items() if is_set]
    if len(chosen) > 1:
        raise InputError(f"{chosen[0]} and {chosen[1]} are different objectives; give one of them")
    return chosen[0] if chosen else None


def read_reason(data: Json | None) -> Reason | None:
    """Read the JSON of a reason."""
    if data is None:
        return None
    return Reason(data["kind"], data["text"], tuple(data["finishes"]), tuple(data["starts"]))


def read_advice(data: Json) -> Advice:
    """Read the JSON of some advice."""
    fields = ("solvable_finishes", "solvable_starts", "starts_for_any_finish")
    return Advice(*(tuple(data.get(field, ())) for field in fields))


def read_answer(data: Json, problem: Problem) -> Answer:
    """Read the JSON of a verdict."""
    figures = (data.get(name) for name in ("bound", "lower_bound", "pegs_left", "sweep"))
    bound = next((figure for figure in figures if figure is not None), None)
    return Answer(
        problem=problem,
        verdict=data["verdict"],
        jumps=problem._board.jumps_of(data.get("jumps", ())),
        move_count=data.get("move_count"),
        pegs_left=data.get("pegs_left"),
        sweep=data.get("sweep"),
        optimal=None if bound is None else data["optimal"],
        bound=bound,
        reason=read_reason(data.get("reason")),
        limit=data.get("limit"),
    )
