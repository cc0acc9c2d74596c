"""The answers to `count`, `census` and `algebra`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pegsol._board import Board, Jump
from pegsol._limits import Limit
from pegsol._solving import Json


class Finish(NamedTuple):
    """The number of games that get stuck with so many pegs."""

    pegs: int
    games: int


@dataclass(frozen=True)
class Count:
    """Exact counts. One that was not asked for, or not finished, is None.

    Attributes:
        solutions: The sequences of jumps that win.
        move_count: If only the shortest are counted, and there are any, their moves.
        random_win_probability: The chance of a win if each legal jump is equally likely.
        games: The sequences of jumps that end where no jump is left.
        finishes: Those games by the pegs that they leave, the fewest first.
        complete: Whether all that was asked for was counted.
        limit: If not, "time" or "memory".
    """

    solutions: int | None
    move_count: int | None
    random_win_probability: float | None
    games: int | None
    finishes: tuple[Finish, ...] | None
    complete: bool
    limit: Limit | None


class Layer(NamedTuple):
    """The positions after so many jumps: their pegs, their number, and how many have no jump."""

    jumps: int
    pegs: int
    positions: int
    dead_ends: int


@dataclass(frozen=True)
class Census:
    """The positions that can arise.

    Attributes:
        layers: The layers that are not empty, as far as they were finished.
        total: The positions in them.
        complete: Whether these are all the layers.
        limit: If not, "time" or "memory".
    """

    layers: tuple[Layer, ...]
    total: int
    complete: bool
    limit: Limit | None


@dataclass(frozen=True)
class Algebra:
    """The class of a problem, and its generalised game, in which a step toggles any line of three.

    Attributes:
        position_class: A few holes whose pegs have the class of the start, and stand for it.
        classes: The number of classes.
        finishes: The holes on which the class allows a last peg.
        lines: The board's lines of three.
        rank: How many of them are independent.
        finish: The pegs that the toggles must leave: the goal's, or the first finish.
        toggles: The smallest set of lines that was found to leave them, each as a jump along it.
            It is None if the class forbids it.
        optimal: Whether it is proved that no smaller set does.
    """

    position_class: tuple[str, ...]
    classes: int
    finishes: tuple[str, ...]
    lines: int
    rank: int
    finish: tuple[str, ...]
    toggles: tuple[Jump, ...] | None
    optimal: bool

    @property
    def toggle_solutions(self) -> int:
        """The number of sets of lines whose toggling leaves the finish."""
        return 0 if self.toggles is None else 1 << (self.lines - self.rank)


def read_count(data: Json) -> Count:
    """Read the JSON of `count`."""
    finishes = None
    if "finishes" in data:
        finishes = tuple(Finish(each["pegs"], int(each["games"])) for each in data["finishes"])
    return Count(
        solutions=int(data["solutions"]) if "solutions" in data else None,
        move_count=data.get("move_count"),
        random_win_probability=data.get("random_win_probability"),
        games=int(data["games"]) if "games" in data else None,
        finishes=finishes,
        complete=data["complete"],
        limit=data.get("limit"),
    )


def read_census(data: Json) -> Census:
    """Read the JSON of `census`."""
    layers = tuple(Layer(*(layer[name] for name in Layer._fields)) for layer in data["layers"])
    return Census(layers, data["total"], data["complete"], data.get("limit"))


def read_algebra(data: Json, board: Board) -> Algebra:
    """Read the JSON of `algebra`."""
    has_toggles = data["toggle_solutions"] != "0"
    return Algebra(
        position_class=tuple(data["class"]),
        classes=int(data["classes"]),
        finishes=tuple(data["finishes"]),
        lines=data["lines"],
        rank=data["rank"],
        finish=tuple(data["finish"]),
        toggles=board.jumps_of(data["toggles"]) if has_toggles else None,
        optimal=data["fewest_toggles"] is not None,
    )
