"""The answer to `generate`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pegsol._arguments import whole_number
from pegsol._board import Jump
from pegsol._solving import Json

if TYPE_CHECKING:
    from pegsol._problem import Problem


@dataclass(frozen=True)
class Puzzle:
    """A problem that is sure to have a solution.

    Attributes:
        problem: The problem.
        solution: The jumps of a solution.
        seed: With the same board, goal and options, this gives it again, in every release.
        rating: How hard it is: random play wins one game in two to this power. A puzzle that is
            not in a set has none if it is too large to rate in a moment.
        random_games: The random games that were played on it.
        random_wins: How many of them were won.
    """

    problem: Problem
    solution: tuple[Jump, ...]
    seed: int
    rating: float | None
    random_games: int
    random_wins: int

    def _repr_svg_(self) -> str | None:
        return self.problem._repr_svg_()


def read_sizes(size: object) -> tuple[int, int] | None:
    """Check a number of pegs or a pair of them, and give the fewest and the most."""
    if size is None:
        return None
    least, most = size if isinstance(size, tuple) and len(size) == 2 else (size, size)
    return whole_number("size", least), whole_number("size", most)


def read_puzzle(data: Json, problem: Problem) -> Puzzle:
    """Read the JSON of one puzzle."""
    solution = problem._board.jumps_of(data["solution"])
    games, wins = data["random_games"], data["random_wins"]
    return Puzzle(problem, solution, data["seed"], data["rating"], games, wins)
