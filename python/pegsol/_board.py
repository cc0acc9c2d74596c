"""Jumps, and the names that all problems on one board share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pegsol import _native


class Jump(tuple[str, str]):
    """One peg's jump over another. It unpacks as `(start, end)`, and is printed as `d2-d4`.

    It equals the plain pair of its ends. On a graph two jumps may have the same ends: those differ
    in `over`, and are printed as `v2-(v1)-v0`.
    """

    _over: str
    _shows_over: bool

    def __new__(cls, start: str, end: str, over: str, shows_over: bool = False) -> Jump:
        jump = super().__new__(cls, (start, end))
        jump._over = over
        jump._shows_over = shows_over
        return jump

    @property
    def start(self) -> str:
        """The hole that the peg leaves."""
        return self[0]

    @property
    def end(self) -> str:
        """The hole on which it lands."""
        return self[1]

    @property
    def over(self) -> str:
        """The hole of the peg that is taken."""
        return self._over

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Jump) and self._over != other._over:
            return False
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return Jump, (*self, self._over, self._shows_over)

    def __str__(self) -> str:
        over = f"({self._over})-" if self._shows_over else ""
        return f"{self.start}-{over}{self.end}"

    def __repr__(self) -> str:
        return f"Jump({self.start!r}, {self.end!r}, over={self._over!r})"


class Board:
    """The holes and jumps of a board. Each table is made when it is first needed."""

    def __init__(self, native: _native.Problem, nodes: Mapping[str, Hashable] | None) -> None:
        self._native = native
        # If the board was a graph of NetworkX, the node of each hole.
        self.nodes = nodes

    @cached_property
    def holes(self) -> tuple[str, ...]:
        """The names of the holes, in order."""
        return tuple(self._native.holes())

    @cached_property
    def hole_indices(self) -> dict[str, int]:
        """The index of each hole."""
        return {hole: index for index, hole in enumerate(self.holes)}

    @cached_property
    def jumps(self) -> tuple[Jump, ...]:
        """Every jump that the board has room for, in order."""
        names = self.holes
        lines = self._native.jumps()
        with_same_ends = Counter((start, end) for start, _, end in lines)
        return tuple(
            Jump(names[start], names[end], names[over], with_same_ends[start, end] > 1)
            for start, over, end in lines
        )

    @cached_property
    def jump_indices(self) -> dict[tuple[str, ...], int]:
        """The index of each jump, by its start, end and over; and by its ends, if they suffice."""
        indices: dict[tuple[str, ...], int] = {}
        for index, jump in enumerate(self.jumps):
            indices[jump.start, jump.end, jump.over] = index
            if not jump._shows_over:
                indices[jump.start, jump.end] = index
        return indices

    def jumps_at(self, indices: Iterable[int]) -> tuple[Jump, ...]:
        """Give the jumps that have these indices."""
        jumps = self.jumps
        return tuple(jumps[index] for index in indices)

    def jump_of(self, names: Sequence[str]) -> Jump:
        """Give the jump that an answer's JSON names."""
        return self.jumps[self.jump_indices[tuple(names)]]

    def jumps_of(self, names: Iterable[Sequence[str]]) -> tuple[Jump, ...]:
        """Give the jumps that an answer's JSON lists."""
        return tuple(map(self.jump_of, names))
