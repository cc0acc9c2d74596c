"""The environment of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from pegsol._graphs import Graph
from pegsol._limits import Limits
from pegsol._problem import Problem
from pegsol._reading import ProblemOptions, Text
from pegsol.env._games import RENDER_FPS, RENDER_MODES, Games, Info, check_render_mode

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = NDArray[np.int8]


class PegSolitaireEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game of peg solitaire.

    An observation has a 1 for each of `problem.holes` that has a peg. An action is an index into
    `problem.jumps`. The reward is 1 for reaching the goal, and otherwise 0. The episode ends at the
    goal, or when no jump is left. An illegal action changes no peg, and ends it as a loss.

    `info` has these keys, the last three only with `oracle=True`:

    - `action_mask`: a 1 for each legal action.
    - `illegal`: whether an illegal action has ended the episode.
    - `can_win`: whether the game is won, or perfect play would still win it.
    - `winning_mask`: a 1 for each action after which that holds.
    - `regret`: 1 if this step has thrown the win away, and otherwise 0.

    Args:
        problem: A `Problem`, or anything that makes one.
        starts: An array of positions, such as a sample. Each episode begins from one of them, drawn
            at random, and not from the problem's start. `reset(options={"start": position})` sets
            that of one episode.
        oracle: Whether `info` has the exact answer. The methods of the same names always do.
        limits: The `Limits` of the oracle. It builds a table, or else solves each position, and
            raises `LimitError` rather than guess.
        render_mode: "ansi" for a text, "rgb_array" for pixels, or "human" to print each position.
        **options: See `ProblemOptions`.

    Attributes:
        problem: The problem.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        problem: Problem | Text | Graph = "english",
        *,
        starts: ArrayLike | None = None,
        oracle: bool = False,
        limits: Limits | None = None,
        render_mode: str | None = None,
        **options: Unpack[ProblemOptions],
    ) -> None:
        self.problem = Problem(problem, **options)
        self.render_mode = check_render_mode(render_mode)
        self._games = Games(self.problem, 1, starts, oracle, limits)
        self.observation_space = spaces.MultiBinary(len(self.problem.holes))
        self.action_space = spaces.Discrete(len(self.problem.jumps))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Begin an episode."""
        super().reset(seed=seed)
        info = self._games.reset(self.np_random, options)
        return self._observe(), _of_only_game(info)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        """Play one jump."""
        actions = self._games.read_actions("action", action, shape=())
        rewards, ended, info = self._games.step(actions, random=None)
        return self._observe(), float(rewards[0]), bool(ended[0]), False, _of_only_game(info)

    def render(self) -> Any:
        """Draw the position in the way of `render_mode`."""
        frames = self._games.render(self.render_mode)
        return None if frames is None else frames[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark the legal actions. Libraries of masked policies look for a method of this name."""
        mask: NDArray[np.bool_] = self._games.action_masks()[0]
        return mask

    def can_win(self) -> bool:
        """Say whether the game is won, or perfect play would still win it."""
        can_win, _ = self._games.judge()
        return bool(can_win[0])

    def winning_mask(self) -> NDArray[np.bool_]:
        """Mark the actions after which the game can still be won."""
        _, masks = self._games.judge()
        mask: NDArray[np.bool_] = masks[0]
        return mask

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        observation: Observation = self._games.observations()[0]
        return observation


def _of_only_game(info: Info) -> Info:
    return {key: value[0] if value.ndim > 1 else value.item() for key, value in info.items()}
