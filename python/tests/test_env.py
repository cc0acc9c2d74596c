import copy
import subprocess
import sys

import gymnasium
import networkx as nx
import numpy as np
import pegsol
import pegsol.env
import pytest
from gymnasium.utils.env_checker import check_env

NAME = "pegsol/PegSolitaire-v0"
TRIANGLE = pegsol.Problem("triangle:5")
SETTINGS = [
    {"problem": "triangle:5"},
    {"problem": "rect:4x3", "reach": "a1,d3", "vacate": "a1"},
    {"problem": nx.petersen_graph(), "finish": 0},
    {"problem": TRIANGLE, "starts": TRIANGLE.sample(50, jumps=7, seed=1)},
]


@pytest.mark.parametrize("settings", [{}, {"problem": "rect:12x12"}, *SETTINGS])
def test_gymnasiums_checker_passes(settings):
    check_env(gymnasium.make(NAME, **settings, oracle="starts" in settings).unwrapped)


@pytest.mark.parametrize(
    "imports", ["pegsol, gymnasium", "gymnasium, pegsol", "pegsol.env, gymnasium"]
)
def test_the_order_of_imports_does_not_matter(imports):
    script = f"import {imports}; print(gymnasium.make({NAME!r}).action_space)"
    output = subprocess.check_output([sys.executable, "-I", "-Werror", "-c", script], text=True)
    assert output == "Discrete(76)\n"


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("has_table", [True, False])
def test_each_step_follows_the_rules_and_the_oracle_is_right(
    settings, has_table, plain_solver, monkeypatch
):
    if not has_table:
        monkeypatch.setattr("pegsol.env._oracle.Oracle._find_table", lambda _: None)
    games = 16
    envs = gymnasium.make_vec(NAME, games, **settings, oracle=True)
    solver, jumps = plain_solver(envs.problem), envs.problem.jumps
    starts = {solver.pegs_of(row) for row in settings.get("starts", [envs.problem.to_array()])}
    random = np.random.default_rng(1)
    observations, info = envs.reset(seed=1)
    ended = np.zeros(games, dtype=bool)
    wins = forfeits = 0
    for _ in range(60):
        before, had_ended, could_win = observations, ended, info["can_win"]
        # Most actions keep the win, some are only legal, and a few are illegal.
        weights = 1 + 100 * info["action_mask"] + 500 * info["winning_mask"].astype(int)
        actions = (weights / random.exponential(size=weights.shape)).argmax(axis=1)
        observations, rewards, ended, truncated, info = envs.step(actions)
        assert observations in envs.observation_space
        assert not truncated.any()
        for game in range(games):
            old, new = solver.pegs_of(before[game]), solver.pegs_of(observations[game])
            jump = jumps[actions[game]]
            if had_ended[game]:
                assert new in starts
                assert (rewards[game], ended[game], info["regret"][game]) == (0, False, 0)
                continue
            is_legal = solver.is_legal(jump, old)
            assert new == (old ^ {jump.start, jump.over, jump.end} if is_legal else old)
            goes_on = is_legal and not solver.is_won(new)
            mask = [goes_on and solver.is_legal(each, new) for each in jumps]
            assert info["action_mask"][game].tolist() == mask
            assert (rewards[game], ended[game]) == (solver.is_won(new), not any(mask))
            can_win = is_legal and solver.can_win(new)
            assert info["can_win"][game] == can_win
            assert info["regret"][game] == (could_win[game] and not can_win)
            winning = [goes_on and solver.wins(each, new) for each in jumps]
            assert info["winning_mask"][game].tolist() == winning
        wins += rewards.sum()
        forfeits += info["illegal"].sum()
    assert wins > 0
    assert forfeits > 0


def test_the_native_vector_is_the_same_as_a_vector_of_single_environments():
    modes = ["vector_entry_point", "sync"]
    native, plain = (
        gymnasium.make_vec(NAME, 8, mode, problem=TRIANGLE, oracle=True) for mode in modes
    )
    results = [native.reset(seed=1), plain.reset(seed=1)]
    native.action_space.seed(1)
    for _ in range(50):
        (*arrays, info), (*expected_arrays, expected_info) = results
        np.testing.assert_equal(arrays, expected_arrays)
        np.testing.assert_equal(info, expected_info)
        actions = native.action_space.sample(tuple(info["action_mask"]))
        results = [native.step(actions), plain.step(actions)]


def test_the_answer_on_request_wins_and_a_copy_plays_on_alone():
    env = gymnasium.make(NAME, problem="english").unwrapped
    env.reset()
    other = copy.deepcopy(env)
    rewards = []
    while env.action_masks().any():
        assert env.can_win()
        rewards.append(env.step(env.winning_mask().argmax())[1])
    assert rewards == [0] * 30 + [1]
    assert env.step(0)[1:3] == (0, True)
    assert other.action_masks().sum() == 4


def test_a_large_board_has_an_oracle_that_never_guesses():
    puzzle = gymnasium.make(NAME, problem="rect:12x12", pegs="a1,b1,d1").unwrapped
    puzzle.reset()
    assert [str(puzzle.problem.jumps[index]) for index in puzzle.winning_mask().nonzero()[0]] == [
        "a1-c1"
    ]
    hurried = gymnasium.make(NAME, problem="wiegleb", limits={"time_limit": 0}).unwrapped
    with pytest.raises(pegsol.LimitError):
        hurried.can_win()


def test_an_episode_can_be_given_its_start():
    env = gymnasium.make(NAME, problem="oo.o")
    assert env.reset(options={"start": [0, 1, 1, 0]})[1]["action_mask"].sum() == 2
    assert env.reset(options={"start": [0, 1, 0, 0]})[1]["action_mask"].sum() == 0
    assert env.step(0)[1:3] == (1, True)
    assert env.reset()[0].tolist() == [1, 1, 0, 1]


def test_it_renders(capsys):
    def frames(mode):
        env = gymnasium.make(NAME, problem="oo.o", render_mode=mode).unwrapped
        env.reset()
        first = env.render()
        env.step(0)
        return first, env.render()

    assert ". . o o" in frames("ansi")[1]
    first, second = frames("rgb_array")
    assert first.shape == second.shape
    assert (first != second).any()
    assert frames("human") == (None, None)
    assert ". . o o" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 36], r"actions\[1\] is 36, but the actions are from 0 to 35"),
        ([-1, 0], r"actions\[0\] is -1"),
        (np.array([0, 2**63], dtype=np.uint64), "is 9223372036854775808"),
        ([0.0, 1.0], "must be integers"),
        ([0], r"shape \(2,\)"),
    ],
)
def test_a_wrong_action_is_named(actions, message):
    envs = gymnasium.make_vec(NAME, 2, problem="triangle:5")
    envs.reset()
    with pytest.raises(pegsol.InputError, match=message):
        envs.step(actions)


def test_wrong_settings_are_named():
    wrong = {
        "no room for a jump": {"problem": "o."},
        "has no position": {"starts": np.zeros((0, 33))},
        "render_mode": {"render_mode": "3d"},
        "num_envs": {"num_envs": 0},
        "no keyword 'seconds'": {"limits": {"seconds": 1}},
    }
    for message, settings in wrong.items():
        with pytest.raises(pegsol.InputError, match=message):
            pegsol.env.PegSolitaireVectorEnv(**settings)
