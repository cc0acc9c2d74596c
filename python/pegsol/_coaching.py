"""The answers to `hint`, `review`, `teach` and `verify`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from pegsol import _native
from pegsol._arguments import optional_text
from pegsol._board import Board, Jump
from pegsol._limits import Limit
from pegsol._pictures import Picture
from pegsol._solving import Answer, Json, Reason, Verdict, read_answer, read_reason

if TYPE_CHECKING:
    from pegsol._problem import Problem


class Choice(NamedTuple):
    """A legal jump, and the verdict on the position after it."""

    jump: Jump
    verdict: Verdict


@dataclass(frozen=True)
class Hint:
    """What can be done from a position.

    Attributes:
        verdict: "solved" if the game can still be won; or "impossible", or "unknown".
        options: Every legal jump, with its verdict.
        solution: The jumps of a win, if one was found.
        fewest_pegs: The fewest pegs that can be left, whatever the goal, if that is proved.
        best_line: The jumps that leave them, or as few as were found.
        limit: "time" or "memory", if that has left anything unknown.
    """

    verdict: Verdict
    options: tuple[Choice, ...]
    solution: tuple[Jump, ...] | None
    fewest_pegs: int | None
    best_line: tuple[Jump, ...]
    limit: Limit | None

    @property
    def jump(self) -> Jump | None:
        """The jump to play: the first of a win, or else of the best line."""
        way = self.best_line if self.solution is None else self.solution
        return way[0] if way else None


@dataclass(frozen=True)
class Review:
    """Where a game was lost. It is printed in English.

    Attributes:
        verdict: Whether the game can be won after all its jumps. It is "unknown" if the losing jump
            is.
        losing_jump: The number of the jump that lost it, from 1. It is None if it was lost from its
            start, or is not known to be lost.
        instead: The jumps that would have kept the win.
        reason: Why it is lost.
        text: All this in a sentence or two.
        limit: "time" or "memory", if that has left anything unknown.
    """

    verdict: Verdict
    losing_jump: int | None
    instead: tuple[Jump, ...]
    reason: Reason | None
    text: str = field(repr=False)
    limit: Limit | None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Step:
    """A purge, which removes a package of pegs and changes nothing else; or some plain jumps.

    Attributes:
        kind: "jumps", or the package: "two", "three", "four", "block", "l", "triangle" or "six".
        jumps: Its jumps.
        removes: The pegs that are gone after it.
        catalyst: The holes that a purge uses and leaves as they were.
    """

    kind: str
    jumps: tuple[Jump, ...]
    removes: tuple[str, ...]
    catalyst: tuple[str, ...]


@dataclass(frozen=True)
class Lesson:
    """A game in steps that can be remembered.

    Attributes:
        problem: The problem from whose start the steps are played.
        answer: The solution, or why there is none. It is None for a given game that does not win.
        steps: The steps of the game.
    """

    problem: Problem
    answer: Answer | None
    steps: tuple[Step, ...]

    def picture(self, title: str | None = None) -> Picture:
        """Draw the board before each step."""
        game = self.problem._with_moves([jump for step in self.steps for jump in step.jumps])
        return Picture(_native.Sheet.of_lesson(game, optional_text("title", title)))

    def _repr_svg_(self) -> str | None:
        return (self.picture() if self.steps or self.answer is None else self.answer)._repr_svg_()


@dataclass(frozen=True)
class Replay:
    """Whether some moves are legal, and win. The counts are those of the legal jumps.

    Attributes:
        valid: Whether every jump is legal.
        solved: Whether they are, and reach the goal.
        jump_count: The jumps that were played.
        move_count: The moves that they make.
        error: What is wrong with the next jump, if there is one.
    """

    valid: bool
    solved: bool
    jump_count: int
    move_count: int
    error: str | None


def read_hint(data: Json, board: Board) -> Hint:
    """Read the JSON of `hint`."""
    options = (Choice(board.jump_of(each["jump"]), each["verdict"]) for each in data["options"])
    return Hint(
        verdict=data["verdict"],
        options=tuple(options),
        solution=None if data["solution"] is None else board.jumps_of(data["solution"]),
        fewest_pegs=data["fewest_pegs"],
        best_line=board.jumps_of(data["best_line"]),
        limit=data.get("limit"),
    )


def read_review(data: Json, text: str, board: Board) -> Review:
    """Read the JSON of `review`."""
    return Review(
        verdict=data["verdict"],
        losing_jump=data["losing_jump"],
        instead=board.jumps_of(data["instead"]),
        reason=read_reason(data.get("reason")),
        text=text,
        limit=data.get("limit"),
    )


def read_lesson(data: Json, problem: Problem) -> Lesson:
    """Read the JSON of `teach`."""
    steps = []
    for step in data["steps"]:
        jumps = problem._board.jumps_of(step["jumps"])
        steps.append(Step(step["kind"], jumps, tuple(step["removes"]), tuple(step["catalyst"])))
    answer = read_answer(data, problem) if "verdict" in data else None
    return Lesson(problem, answer, tuple(steps))


def read_replay(data: Json) -> Replay:
    """Read the JSON of `verify`."""
    error = data["error"]["text"] if "error" in data else None
    return Replay(data["valid"], data["solved"], data["jump_count"], data["move_count"], error)
