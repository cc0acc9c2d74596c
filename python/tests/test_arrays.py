import networkx as nx
import numpy as np
import pegsol
import pytest
from pegsol import Problem

TRIANGLE = Problem("triangle:5")


@pytest.mark.parametrize(
    "problem",
    [
        TRIANGLE,
        Problem("rect:4x4", finish="a1,d4"),
        Problem("rect:4x3", reach="a1,b3"),
        Problem(nx.petersen_graph()),
        Problem(nx.empty_graph(3)),
    ],
    ids=repr,
)
def test_a_table_agrees_with_plain_search(problem, plain_solver):
    solver, table = plain_solver(problem), problem.table()
    positions = np.random.default_rng(1).random((400, len(problem.holes))) < 0.5
    verdicts = table.can_win(positions)
    assert 0 < verdicts.sum() < len(positions)
    answers = verdicts, problem.legal_mask(positions), table.winning_jumps(positions)
    for row, can_win, legal, winning in zip(positions, *answers, strict=True):
        pegs = solver.pegs_of(row)
        assert can_win == solver.can_win(pegs)
        assert legal.tolist() == [solver.is_legal(jump, pegs) for jump in problem.jumps]
        assert winning.tolist() == [solver.wins(jump, pegs) for jump in problem.jumps]
        solution = table.solution(row)
        assert (solution is not None) == can_win
        assert solution is None or problem.with_position(row).after(solution).is_won


@pytest.mark.parametrize("finish", ["d4", "any"])
def test_the_english_table_agrees_with_the_census(finish):
    english = Problem("english", finish=finish)
    positions = english.positions(9)
    # So many rows are passed to the native module in several parts.
    assert len(positions) == english.census().layers[9].positions > 200_000
    winning = english.census(winning=True).layers[9].positions
    assert english.table().can_win(positions).sum() == winning


def test_any_shape_order_and_type_of_array_serves():
    table = TRIANGLE.table()
    positions = np.random.default_rng(2).random((60, 15)) < 0.6
    expected = table.can_win(positions)
    forms = [
        positions.astype(np.int8),
        positions.astype(">u2"),
        positions.astype(np.float32),
        positions.tolist(),
        np.asfortranarray(positions),
        np.repeat(positions, 2, axis=1)[:, ::2],
        (positions * 7).astype(np.uint8).view(bool),
    ]
    for form in forms:
        assert (table.can_win(form) == expected).all()
    assert (table.can_win(positions.reshape(3, 20, 15)) == expected.reshape(3, 20)).all()
    assert table.can_win(TRIANGLE.to_array()) is np.True_
    assert table.can_win(positions[:0]).shape == (0,)
    assert table.winning_jumps(positions[0]).shape == (36,)


@pytest.mark.parametrize(
    ("positions", "message"),
    [
        (np.zeros((4, 14)), r"shape \(4, 14\), but its last axis must have 15"),
        (np.zeros(()), r"shape \(\)"),
        (np.eye(15, dtype=int) * 2, r"positions\[0, 0\] is 2"),
        (np.full((2, 15), 256), r"positions\[0, 0\] is 256"),
        ([0] * 14 + [-1], r"positions\[14\] is -1"),
        ([0.5] * 15, "is 0.5"),
        ([np.nan] * 15, "is nan"),
        (np.full(15, "o"), "dtype <U1"),
        (np.zeros(15, dtype=complex), "dtype complex128"),
        (None, "dtype object"),
        ([[0] * 15, [0]], "positions"),
        (np.ma.masked_all((2, 15), dtype=bool), "masked"),
    ],
)
def test_a_wrong_array_is_named(positions, message):
    table = TRIANGLE.table()
    for call in (table.can_win, table.winning_jumps, TRIANGLE.legal_mask):
        with pytest.raises(pegsol.InputError, match=message):
            call(positions)


def test_a_sample_has_the_positions_that_were_asked_for():
    table = TRIANGLE.table()
    layer = {row.tobytes() for row in TRIANGLE.positions(5)}
    for winning in (True, False):
        drawn = TRIANGLE.sample(500, jumps=5, winning=winning, seed=3)
        assert drawn.shape == (500, 15)
        assert (table.can_win(drawn) == winning).all()
        assert {row.tobytes() for row in drawn} < layer
    whole = TRIANGLE.sample(len(layer), jumps=5, replace=False)
    assert {row.tobytes() for row in whole} == layer
    with pytest.raises(pegsol.InputError, match=f"from the {len(layer)} positions"):
        TRIANGLE.sample(len(layer) + 1, jumps=5, replace=False)
    with pytest.raises(pegsol.InputError, match="from the 0 lost positions"):
        TRIANGLE.sample(1, jumps=1, winning=False)


def test_a_seed_gives_the_same_sample_in_every_release():
    drawn = Problem("english").sample(3, jumps=8, seed=2026)
    assert (drawn @ (1 << np.arange(33))).tolist() == [8560245943, 7111360207, 8046484955]


def test_what_does_not_fit_raises():
    calls = [
        lambda: Problem("wiegleb").table(memory_limit="1GiB"),
        lambda: Problem("english").positions(12, memory_limit="64MiB"),
        lambda: Problem("english").sample(2**31 - 1, jumps=1, memory_limit="1GiB"),
        lambda: Problem("english").solutions(2**31 - 1, memory_limit="64MiB"),
    ]
    for call in calls:
        with pytest.raises(pegsol.LimitError, match="memory") as caught:
            call()
        assert caught.value.limit == "memory"
