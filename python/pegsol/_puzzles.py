"""The answer to `generate`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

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
        random_games: The random games that were played on it.
        random_wins: How many of them were won.
    """

    problem: Problem
    solution: tuple[Jump, ...]
    seed: int
    random_games: int
    random_wins: int

    def _repr_svg_(self) -> str | None:
        return self.problem._repr_svg_()


def read_puzzle(data: Json, problem: Problem) -> Puzzle:
    """Read the JSON of one puzzle."""
    solution = problem._board.jumps_of(data["solution"])
    return Puzzle(problem, solution, data["seed"], data["random_games"], data["random_wins"])
