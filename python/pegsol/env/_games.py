"""Some games of one problem. The single environment has one of them, and the vector has many."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pegsol import _native
from pegsol._arguments import check_keywords
from pegsol._arrays import as_numbers, as_positions, refuse_where
from pegsol._errors import InputError, InputTypeError
from pegsol._limits import Limits
from pegsol._problem import Problem
from pegsol.env._oracle import Oracle

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDER_FPS = 2

# How a game stands. `crates/python/src/games.rs` has the same numbers.
_PLAYING, _WON, _STUCK, _FORFEITED = range(4)

Info = dict[str, Any]
Frame = str | NDArray[np.uint8]


class Games:
    """The pegs and the legal actions of each game, in arrays that the native module steps."""

    def __init__(
        self,
        problem: Problem,
        count: int,
        starts: ArrayLike | None,
        oracle: bool,
        limits: Limits | None,
    ) -> None:
        if not problem.jumps:
            raise InputError("this board has no room for a jump, so an agent would have no action")
        self._problem = problem
        self._referee = _native.Referee(problem._plain())
        self._oracle = Oracle(problem, limits or {})
        self._tells_answer = oracle
        self._starts = self._read_starts("starts", problem.to_array() if starts is None else starts)
        self._start_masks = self._actions_of(self._starts)
        self._pegs = self._starts[:1].repeat(count, axis=0)
        self._masks = self._start_masks[:1].repeat(count, axis=0)
        self._statuses = np.zeros(count, dtype=np.uint8)
        # If the answer is told, whether each game could be won before its last step.
        self._could_win = np.zeros(count, dtype=np.bool_)

    def reset(self, random: np.random.Generator, options: Mapping[str, Any] | None) -> Info:
        """Begin all games again."""
        options = options or {}
        check_keywords(options, ["start"])
        if options.get("start") is None:
            self._restart(np.arange(len(self._pegs)), random)
        else:
            starts = self._read_starts("start", options["start"])
            if len(starts) not in (1, len(self._pegs)):
                raise InputError(f"start has {len(starts)} positions, for {len(self._pegs)} games")
            self._pegs[:], self._masks[:] = starts, self._actions_of(starts)
            self._statuses[:] = _PLAYING
        self._could_win[:] = False
        return self._info()

    def step(
        self, actions: NDArray[np.int64], random: np.random.Generator | None
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_], Info]:
        """Play an action in each game. Given `random`, one that has ended begins again."""
        had_ended = self._statuses != _PLAYING
        self._referee.step(self._pegs, self._masks, self._statuses, actions)
        rewards = ((self._statuses == _WON) & ~had_ended).astype(np.float32)
        if random is not None:
            self._restart(np.flatnonzero(had_ended), random)
        self._could_win &= ~had_ended
        return rewards, self._statuses != _PLAYING, self._info()

    def read_actions(
        self, name: str, actions: ArrayLike, shape: tuple[int, ...]
    ) -> NDArray[np.int64]:
        """Check the actions of one step."""
        array = as_numbers(name, actions)
        if array.dtype.kind not in "iu":
            raise InputTypeError(f"{name} must be integers, but the dtype is {array.dtype}")
        if array.shape != shape:
            raise InputError(f"{name} must have the shape {shape}, not {array.shape}")
        count = len(self._problem.jumps)
        is_wrong = (array < 0) | (array >= count)
        refuse_where(name, array, is_wrong, f"the actions are from 0 to {count - 1}")
        return array.astype(np.int64).reshape(-1)

    def observations(self) -> NDArray[np.int8]:
        """Copy the pegs of each game."""
        return self._pegs.view(np.int8).copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """Copy the legal actions of each game."""
        return self._masks.view(np.bool_).copy()

    def judge(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Say whether each game is won or can be, and mark the actions after which it still can."""
        can_win, masks = self._oracle.judge(self._pegs)
        return can_win & (self._statuses != _FORFEITED), masks & self._masks.view(np.bool_)

    def render(self, mode: str | None) -> list[Frame] | None:
        """Draw each game, or print it."""
        if mode is None:
            return None
        natives = [self._problem._native.with_row(row.tobytes()) for row in self._pegs]
        if mode == "rgb_array":
            return [_native.Sheet.of_game(native, None).pixels() for native in natives]
        drawings: list[Frame] = [native.drawing() + "\n" for native in natives]
        if mode == "ansi":
            return drawings
        print(*drawings, sep="\n")
        return None

    def _info(self) -> Info:
        info: Info = {
            "action_mask": self._masks.view(np.int8).copy(),
            "illegal": self._statuses == _FORFEITED,
        }
        if self._tells_answer:
            can_win, masks = self.judge()
            info["can_win"] = can_win
            info["winning_mask"] = masks.view(np.int8)
            info["regret"] = (self._could_win & ~can_win).astype(np.float32)
            self._could_win = can_win.copy()
        return info

    def _restart(self, games: NDArray[np.intp], random: np.random.Generator) -> None:
        picks = 0 if len(self._starts) == 1 else random.integers(len(self._starts), size=len(games))
        self._pegs[games] = self._starts[picks]
        self._masks[games] = self._start_masks[picks]
        self._statuses[games] = _PLAYING

    def _read_starts(self, name: str, starts: ArrayLike) -> NDArray[np.uint8]:
        holes = len(self._problem.holes)
        pegs = as_positions(name, starts, holes).reshape(-1, holes)
        if len(pegs) == 0:
            raise InputError(f"{name} has no position")
        return np.ascontiguousarray(pegs != 0).view(np.uint8)

    def _actions_of(self, starts: NDArray[np.uint8]) -> NDArray[np.uint8]:
        masks = np.empty((len(starts), len(self._problem.jumps)), dtype=np.uint8)
        self._referee.mark_actions(starts, masks)
        return masks

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_referee"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._referee = _native.Referee(self._problem._plain())


def check_render_mode(mode: str | None) -> str | None:
    """Refuse a way of drawing that there is not."""
    if mode is not None and mode not in RENDER_MODES:
        raise InputError(f"render_mode cannot be {mode!r}; give one of {', '.join(RENDER_MODES)}")
    return mode
