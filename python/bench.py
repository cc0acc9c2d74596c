"""Times the Python package. Run it with the wheel and Gymnasium installed, on an idle machine."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np
import pegsol
from pegsol.env import PegSolitaireVectorEnv

RUNS = 7
POSITIONS = 1_000_000
GAMES = 4096
STEPS = 500


def seconds_of(job: Callable[[], object]) -> float:
    """Time one call."""
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def import_seconds() -> float:
    """Time the import, in a new process."""
    script = "import time; t = time.perf_counter(); import pegsol; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-I", "-c", script]))


def steps_per_second(oracle: bool) -> float:
    """Play random legal jumps, and time the steps alone."""
    env = PegSolitaireVectorEnv("english", num_envs=GAMES, oracle=oracle)
    random = np.random.default_rng(1)
    _, info = env.reset()
    seconds = 0.0
    for _ in range(STEPS):
        masks = info["action_mask"]
        actions = (masks * random.random(masks.shape, dtype=np.float32)).argmax(axis=1)
        began = time.perf_counter()
        *_, info = env.step(actions)
        seconds += time.perf_counter() - began
    return GAMES * STEPS / seconds


def main() -> None:
    """Print the median of each job."""
    english = pegsol.Problem("english")
    random = np.random.default_rng(1).random((POSITIONS, 33)) < 0.5
    # Only one in 16 random positions has the goal's class. All of these have it.
    played = english.sample(POSITIONS, jumps=16, seed=1)
    table = english.table()
    jobs: dict[str, Callable[[], float]] = {
        "import, s": import_seconds,
        "table and verdicts, random, s": lambda: seconds_of(
            lambda: english.table().can_win(random)
        ),
        "table and verdicts, played, s": lambda: seconds_of(
            lambda: english.table().can_win(played)
        ),
        "winning jumps, played, s": lambda: seconds_of(lambda: table.winning_jumps(played)),
        "legal jumps, played, s": lambda: seconds_of(lambda: english.legal_mask(played)),
        "1,000 lost positions after 16 jumps, s": lambda: seconds_of(
            lambda: english.sample(1000, jumps=16, winning=False)
        ),
        "steps, millions a second": lambda: steps_per_second(oracle=False) / 1e6,
        "the same with the oracle": lambda: steps_per_second(oracle=True) / 1e6,
    }
    for name, job in jobs.items():
        print(f"{name:42} {statistics.median(job() for _ in range(RUNS)):7.3f}")


if __name__ == "__main__":
    main()
