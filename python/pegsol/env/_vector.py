"""The environment of many games at once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pegsol._arguments import whole_number
from pegsol._graphs import Graph
from pegsol._limits import Limits
from pegsol._problem import Problem
from pegsol._reading import ProblemOptions, Text
from pegsol.env._games import RENDER_FPS, RENDER_MODES, Games, Info, check_render_mode

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observations = NDArray[np.int8]


class PegSolitaireVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Many games of `PegSolitaireEnv`, stepped together in native code.

    It takes the same arguments, and each array has a row for each game. A game that has ended
    begins again at the next step, which ignores its action. The option "start" of `reset` may be
    one position, or one for each game.

    Attributes:
        problem: The problem.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        problem: Problem | Text | Graph = "english",
        *,
        num_envs: int = 1,
        starts: ArrayLike | None = None,
        oracle: bool = False,
        limits: Limits | None = None,
        render_mode: str | None = None,
        **options: Unpack[ProblemOptions],
    ) -> None:
        self.problem = Problem(problem, **options)
        self.num_envs = whole_number("num_envs", num_envs, least=1)
        self.render_mode = check_render_mode(render_mode)
        self._games = Games(self.problem, self.num_envs, starts, oracle, limits)
        self.single_observation_space = spaces.MultiBinary(len(self.problem.holes))
        self.single_action_space = spaces.Discrete(len(self.problem.jumps))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """Begin an episode in each game."""
        super().reset(seed=seed)
        info = self._games.reset(self.np_random, options)
        return self._observe(), self._with_presence(info)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Play one jump in each game."""
        checked = self._games.read_actions("actions", actions, shape=(self.num_envs,))
        rewards, ended, info = self._games.step(checked, self.np_random)
        truncated = np.zeros(self.num_envs, dtype=np.bool_)
        return self._observe(), rewards, ended, truncated, self._with_presence(info)

    def render(self) -> tuple[Any, ...] | None:
        """Draw each position in the way of `render_mode`."""
        frames = self._games.render(self.render_mode)
        return None if frames is None else tuple(frames)

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark the legal actions of each game."""
        return self._games.action_masks()

    def can_win(self) -> NDArray[np.bool_]:
        """Say of each game whether it is won, or perfect play would still win it."""
        can_win, _ = self._games.judge()
        return can_win

    def winning_mask(self) -> NDArray[np.bool_]:
        """Mark the actions of each game after which it can still be won."""
        _, masks = self._games.judge()
        return masks

    def _observe(self) -> Observations:
        if self.render_mode == "human":
            self.render()
        return self._games.observations()

    def _with_presence(self, info: Info) -> Info:
        """Add the keys by which Gymnasium says that each game has each value."""
        return info | {f"_{key}": np.ones(self.num_envs, dtype=np.bool_) for key in info}
