"""The exact answer for any position of an environment."""

from __future__ import annotations

from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from pegsol._errors import LimitError
from pegsol._limits import Limits, to_native
from pegsol._problem import Problem
from pegsol._table import Table

# The environments of one process share the table of each board and goal.
_TABLES: WeakValueDictionary[Problem, Table] = WeakValueDictionary()


class Oracle:
    """Judges positions with a table or, on a board that is too large for one, with the solver."""

    def __init__(self, problem: Problem, limits: Limits) -> None:
        to_native(limits)
        self._problem = problem._without_pegs()
        self._limits = limits
        self._table: Table | None = None
        self._has_tried_table = False

    def judge(self, positions: NDArray[np.uint8]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Say whether each position can win, and mark the jumps after which it still can."""
        pegs = positions.view(np.bool_)
        table = self._find_table()
        if table is not None:
            return table.can_win(pegs), table.winning_jumps(pegs)

        distinct, places = np.unique(pegs, axis=0, return_inverse=True)
        can_win = np.zeros(len(distinct), dtype=np.bool_)
        masks = np.zeros((len(distinct), len(self._problem.jumps)), dtype=np.bool_)
        for index, position in enumerate(distinct):
            hint = self._problem.with_position(position).hint(fewest_pegs=False, **self._limits)
            if hint.limit is not None or hint.verdict == "unknown":
                limit = hint.limit or "time"
                raise LimitError(f"a position could not be judged within the {limit} limit", limit)
            can_win[index] = hint.verdict == "solved"
            legal = self._problem.legal_mask(position)
            masks[index, legal] = [verdict == "solved" for _, verdict in hint.options]
        places = places.reshape(-1)
        return can_win[places], masks[places]

    def _find_table(self) -> Table | None:
        if not self._has_tried_table:
            try:
                table = _TABLES.get(self._problem) or self._problem.table(**self._limits)
                self._table = _TABLES[self._problem] = table
            except LimitError:
                pass
            self._has_tried_table = True
        return self._table
