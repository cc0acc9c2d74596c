import pickle

import networkx as nx
import pegsol
import pytest
from pegsol import Problem


def test_paths_and_cycles_have_the_verdicts_of_beeler_and_hoilman():
    def is_solvable(graph):
        return Problem(graph, vacate="any").solve().verdict == "solved"

    for size in range(3, 11):
        expected = size % 2 == 0 or size == 3
        assert is_solvable(nx.path_graph(size)) == expected
        assert is_solvable(nx.cycle_graph(size)) == expected


def test_a_graph_is_the_same_board_as_its_graph6_code():
    graph = nx.petersen_graph()
    code = nx.to_graph6_bytes(graph, header=False).decode().strip()
    assert Problem(graph).count() == Problem(f"graph6:{code}").count()
    assert Problem(graph).nodes == tuple(range(10))


def test_any_node_can_be_named_in_an_option_or_a_jump():
    problem = Problem(nx.grid_2d_graph(2, 3), vacate=(0, 2), finish=[(1, 0), (1, 1)])
    hole = dict(zip(problem.nodes, problem.holes, strict=True))
    assert set(problem.holes) - set(problem.pegs) == {hole[0, 2]}
    assert problem.goal == f"{hole[1, 0]},{hole[1, 1]}"
    after = problem.after(((0, 0), (0, 2)))
    assert set(after.holes) - set(after.pegs) == {hole[0, 0], hole[0, 1]}
    assert pickle.loads(pickle.dumps(after)).nodes == problem.nodes


@pytest.mark.parametrize(
    "nodes",
    [
        ["a", "A", "b"],
        ["any", "x", "y"],
        [1, "1", 2],
        ["a; goal: b", "c d", ""],
        ["v1", "v0", "é-"],
    ],
)
def test_awkward_names_keep_their_nodes(nodes):
    problem = Problem(nx.path_graph(nodes), vacate=[nodes[0]])
    node = dict(zip(problem.holes, problem.nodes, strict=True))
    (jump,) = problem.solve().jumps
    assert [node[jump.end], node[jump.over], node[jump.start]] == nodes


def test_jumps_with_the_same_ends_differ():
    square = Problem(nx.cycle_graph(4))
    one, other = square.legal_jumps()
    assert tuple(one) == tuple(other)
    assert one != other
    assert [str(one), str(other)] == ["2-(1)-0", "2-(3)-0"]
    assert (
        square.after(one) == square.after([one]) == square.after((2, 0, 1)) != square.after(other)
    )
    with pytest.raises(pegsol.InputError, match="which peg"):
        square.after((2, 0))


def test_lone_nodes_and_positions_are_kept():
    graph = nx.empty_graph(2)
    assert Problem(graph).solve().verdict == "solved"
    nx.set_node_attributes(graph, {0: (0, 0), 1: (2, 1)}, "pos")
    assert Problem(graph).coordinates == ((0, 1), (2, 0))


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (nx.DiGraph([(0, 1)]), "directed"),
        (nx.Graph([(0, 0)]), "loops"),
        (nx.Graph(), "has 0"),
        (nx.path_graph(1025), "has 1025"),
        (nx.complete_graph(100), "lines of three"),
        (nx.complete_graph(700), "lines of three"),
    ],
)
def test_a_graph_that_is_no_board_is_refused(graph, message):
    with pytest.raises(pegsol.InputError, match=message):
        Problem(graph)
