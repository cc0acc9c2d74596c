"""A slow and obvious solver, which shares nothing with the package but its lists of jumps."""

from functools import cache

import numpy as np
import pytest


class PlainSolver:
    def __init__(self, problem):
        self.problem = problem
        self.can_win = cache(self._can_win)

    def is_won(self, pegs):
        goal = self.problem.goal
        if goal == "any":
            return len(pegs) == 1
        holes = set(goal.removeprefix("reach ").split(","))
        return holes <= pegs if goal.startswith("reach") else holes == pegs

    def is_legal(self, jump, pegs):
        return jump.start in pegs and jump.over in pegs and jump.end not in pegs

    def wins(self, jump, pegs):
        return self.is_legal(jump, pegs) and self.can_win(pegs ^ {jump.start, jump.over, jump.end})

    def _can_win(self, pegs):
        return self.is_won(pegs) or any(self.wins(jump, pegs) for jump in self.problem.jumps)

    def pegs_of(self, row):
        return frozenset(np.array(self.problem.holes)[np.asarray(row, dtype=bool)].tolist())


@pytest.fixture
def plain_solver():
    return PlainSolver
