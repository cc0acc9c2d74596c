"""The table of all winning positions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pegsol import _native
from pegsol._arguments import wrong_type
from pegsol._arrays import as_row, mark_each
from pegsol._board import Jump
from pegsol._limits import Limits, to_native

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from typing_extensions import Unpack

    from pegsol._arrays import Bools
    from pegsol._problem import Problem


class Table:
    """Says of any position on a board whether it can reach a goal. `Problem.table` makes one.

    It covers every position, whether or not it can arise from the problem's start. Positions are
    arrays whose last axis has a 0 or a 1 for each of `problem.holes`.

    Many threads may ask it at once, and forked processes share it. Its pickle holds only the
    problem, so a spawned process builds its own.
    """

    def __init__(self, problem: Problem, **limits: Unpack[Limits]) -> None:
        if not hasattr(problem, "_plain"):
            raise wrong_type("problem", "a Problem", problem)
        self._problem = problem
        self._native = _native.Table(problem._plain(), to_native(limits))

    @property
    def problem(self) -> Problem:
        """The problem whose board and goal it has."""
        return self._problem

    def can_win(self, positions: ArrayLike) -> Bools:
        """Say of each position whether it meets the goal, or can be played to it.

        The result has the shape of `positions` without its last axis.
        """
        verdicts = mark_each(positions, len(self._problem.holes), 1, self._native.mark_winning)
        # For one position, the last index turns an array with no axes into a plain value.
        return verdicts[..., 0][()]

    def winning_jumps(self, positions: ArrayLike) -> Bools:
        """Mark the legal jumps of each position after which it can still be won.

        The last axis of the result has a value for each of `problem.jumps`.
        """
        holes, jumps = len(self._problem.holes), len(self._problem.jumps)
        return mark_each(positions, holes, jumps, self._native.mark_winning_jumps)

    def solution(self, position: ArrayLike) -> tuple[Jump, ...] | None:
        """Give the jumps from one position to the goal, or None if it is lost."""
        indices = self._native.solution(as_row("position", position, len(self._problem.holes)))
        return None if indices is None else self._problem._board.jumps_at(indices)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return self._problem._without_pegs() == other._problem._without_pegs()

    def __hash__(self) -> int:
        return hash(self._problem._without_pegs())

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self._problem,)

    def __repr__(self) -> str:
        goal = self._problem._native.goal_in_words()
        return f"<Table: {len(self._problem.holes)} holes, to leave {goal}>"
