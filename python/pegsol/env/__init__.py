"""Gymnasium environments for any board. They need `pip install pegsol[gymnasium]`.

    >>> import gymnasium, pegsol
    >>> env = gymnasium.make("pegsol/PegSolitaire-v0", problem="triangle:5")
    >>> observation, info = env.reset(seed=1)
    >>> action = env.action_space.sample(info["action_mask"])
    >>> observation, reward, terminated, truncated, info = env.step(action)

`gymnasium.make_vec` with the same name gives the vector environment.
"""

from pegsol.env._single import PegSolitaireEnv
from pegsol.env._vector import PegSolitaireVectorEnv

__all__ = ["PegSolitaireEnv", "PegSolitaireVectorEnv"]

PegSolitaireEnv.__module__ = PegSolitaireVectorEnv.__module__ = __name__
