import copy
import pickle
import subprocess
import sys
import warnings

import networkx as nx
import numpy as np
import pegsol
import pytest
from pegsol import Problem


def test_a_problem_says_what_it_is():
    problem = Problem("oo.o", finish="b1")
    assert problem.holes == problem.nodes == ("a1", "b1", "c1", "d1")
    assert problem.pegs == ("a1", "b1", "d1")
    assert problem.coordinates == ((0, 0), (1, 0), (2, 0), (3, 0))
    assert (problem.diagram, problem.goal, problem.lattice) == ("oo.o", "b1", "square")
    assert problem.to_array().tolist() == [True, True, False, True]
    assert problem.with_position([0, 1, 0, 0]).is_won
    assert Problem(problem.text) == eval(repr(problem)) == problem
    assert "o o . o" in str(problem)
    assert problem.reversed() == Problem("o.oo", finish="c1")
    assert all(Problem(name).holes for name in pegsol.boards())


def test_a_jump_is_a_pair():
    (jump,) = Problem("oo.o").legal_jumps()
    start, end = jump
    assert (start, jump.over, end) == ("a1", "b1", "c1")
    assert jump == ("a1", "c1")
    assert jump in {("a1", "c1")}
    assert str(jump) == "a1-c1"
    assert eval(repr(jump), vars(pegsol)).over == pickle.loads(pickle.dumps(jump)).over == "b1"


def test_moves_are_given_in_many_forms(tmp_path):
    english = Problem("english")
    file = tmp_path / "game.txt"
    file.write_text("d2-d4\r\nd5-d3\r\n", encoding="utf-16")
    jumps = english.read_moves("d2-d4 d5-d3")
    expected = english.after(jumps[0]).after(("d5", "d3"))
    forms = [
        jumps,
        iter(jumps),
        ["d2-d4", "d5-d3"],
        [("d2", "d4"), ["d5", "d3"]],
        file,
        b"d2-d4 d5-d3",
    ]
    for moves in forms:
        assert english.after(moves) == expected
    assert Problem("english", after=jumps) == english.after("5-17 24-10", "numbers") == expected
    assert english.after([]) == english
    assert english.write_moves(jumps, "numbers") == "5-17 24-10"


def test_words_that_are_moves_are_not_taken_for_the_holes_of_one_jump():
    english = Problem("english")
    words = english.write_moves("d2-d4 d5-d3", "wolstenholme").split()
    assert english.after(words, "wolstenholme") == english.after("d2-d4 d5-d3")


def test_holes_are_texts_or_lists():
    assert Problem("english", vacate=["c3", "e5"]) == Problem("english", vacate="c3,e5")
    assert Problem("english", pegs=np.array(["c4", "d4"])).pegs == ("c4", "d4")
    assert Problem("english", pegs=[]).pegs == ()
    assert Problem(Problem("english"), vacate="d3").goal == "d4"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Problem("englsh"), "englsh"),
        (lambda: Problem(33), "a problem must be a string, bytes, a path or a graph, not int"),
        (lambda: Problem(b"\xff\xfe\x00"), "text"),
        (lambda: Problem("english", vacate="z9"), "^vacate: .*z9"),
        (lambda: Problem("english", vacate=16), "a hole must be its name"),
        (lambda: Problem("english", vacate="d4", pegs="d4"), "^vacate and pegs both"),
        (lambda: Problem("english", lattice="round"), "lattice cannot be 'round'"),
        (lambda: Problem("english", vacant="d4"), "no keyword 'vacant'"),
        (lambda: Problem("english").after("d1-d3"), "d3 is not empty"),
        (lambda: Problem("english").after(Problem("english").jumps[0]), "is illegal"),
        (lambda: Problem("english").after([1, 2]), "1 is no jump"),
        (lambda: Problem("english").after(None), "moves must be"),
        (lambda: Problem("triangle:5").reversed(), "one position"),
        (lambda: Problem("english", vacate="any").count(), "only for solve and survey"),
        (lambda: Problem("english", marked="d1").hint(), "only for solve and survey"),
        (lambda: Problem("english", marked="d1").solve(most_pegs=True), "cannot be marked"),
        (lambda: Problem("english").solve(shortest=True, most_pegs=True), "give one of them"),
        (lambda: Problem("english").solve(time_limit=-1), "time_limit cannot be -1"),
        (lambda: Problem("english").solve(time_limit=float("nan")), "time_limit cannot be nan"),
        (lambda: Problem("english").solve(time_limit="soon"), "time_limit: write a time"),
        (lambda: Problem("english").solve(memory_limit=[1]), "memory_limit must be"),
        (lambda: Problem("english").solve(threads=0), "threads must be from 1"),
        (lambda: Problem("english").solve(timeout=1), "no keyword 'timeout'"),
        (lambda: Problem("english").hint(spill="folder"), "cannot use spill"),
        (lambda: Problem("english").prove("magic"), "by cannot be 'magic'"),
        (lambda: Problem("english").generate(0), "count from 1 to 200"),
        (lambda: Problem("english").generate(seed=-1), "seed must be from 0"),
        (lambda: Problem("english").picture().save("board.jpg"), "must end in"),
        (lambda: pegsol.solve_all(["english"]), "must be a Problem"),
        (lambda: pegsol.worksheet([]), "needs some puzzles"),
        (lambda: pegsol.check("{}"), "not a whole certificate"),
        (lambda: pegsol.Table("english"), "must be a Problem"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(pegsol.InputError, match=message) as caught:
        call()
    assert isinstance(caught.value, ValueError)


def test_only_a_path_is_read_as_a_file(tmp_path):
    file = tmp_path / "board.txt"
    file.write_bytes(b"\xef\xbb\xbfpegsol 1\r\ntitle: Row\r\noo.o\r\n")
    assert (Problem(file).diagram, Problem(file).title) == ("oo.o", "Row")
    with pytest.raises(pegsol.InputError, match=r"give a pathlib\.Path"):
        Problem(str(file))
    with pytest.raises(FileNotFoundError):
        Problem(tmp_path / "missing.txt")


def test_a_guess_is_a_warning_at_the_callers_line():
    with pytest.warns(pegsol.ReadingWarning) as caught:
        problem = Problem("1 1 2 1")
    assert caught[0].filename == __file__
    assert "--" not in str(caught[0].message)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert pickle.loads(pickle.dumps(problem)) == problem


def test_several_boards_are_read_from_one_text():
    problems = pegsol.read_each("ooo\n.oo\nooo\n\nooo\nooo\noo.\n", finish="a1")
    assert [(len(each.pegs), each.goal) for each in problems] == [(8, "a1"), (8, "a1")]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Problem("english").after("d2-d4"),
        lambda: Problem("triangle:5", vacate="any", finish="complement"),
        lambda: Problem("european", finish="a4,g4", marked={"a4": "g4", "g4": None}),
        lambda: Problem(nx.cycle_graph(4)),
        lambda: Problem("triangle:5").solve(shortest=True),
        lambda: Problem("european").solve(),
        lambda: Problem("european").prove(),
        lambda: Problem("triangle:5").count(by_finish=True),
        lambda: Problem("triangle:5").census(),
        lambda: Problem("triangle:5").hint(),
        lambda: Problem("triangle:5").teach(),
        lambda: Problem("triangle:5").algebra(),
        lambda: Problem("triangle:5").review("a3-a1"),
        lambda: Problem("triangle:5").verify("a3-a1"),
        lambda: Problem("triangle:5").generate(seed=1)[0],
        lambda: Problem("triangle:5").table(),
    ],
)
def test_values_are_compared_hashed_and_pickled(make):
    value = make()
    copies = [make(), pickle.loads(pickle.dumps(value)), copy.deepcopy(value)]
    assert all(other == value for other in copies)
    assert len({value, *copies, Problem("english")}) == 2
    assert repr(value)


def test_conditions_make_another_problem():
    problems = [Problem("english"), Problem("english", marked="d1"), Problem("english", watch="d1")]
    assert len(set(problems)) == 3
    assert eval(repr(problems[1])) == problems[1]


def test_the_import_is_light():
    script = "import sys, pegsol; print({'numpy', 'gymnasium'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-I", "-c", script], text=True) == "set()\n"
