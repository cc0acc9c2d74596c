import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pegsol
import pytest
from pegsol import Problem

LOST_GAME = "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4"


def command(*words):
    run = subprocess.run([sys.executable, "-m", "pegsol", *words, "--json"], capture_output=True)
    return json.loads(run.stdout)


def test_each_objective_has_its_figure():
    triangle = Problem("triangle:5")
    plain = triangle.solve()
    assert (plain.verdict, plain.optimal, plain.bound) == ("solved", None, None)
    assert triangle.verify(plain.moves()).solved
    shortest = triangle.solve(shortest=True)
    assert (shortest.move_count, shortest.bound, shortest.optimal) == (10, 10, True)
    stuck = triangle.solve(most_pegs=True)
    assert (stuck.pegs_left, stuck.bound, stuck.optimal) == (8, 8, True)
    assert triangle.after(stuck.jumps).legal_jumps() == []
    assert triangle.solve(fewest_pegs=True).pegs_left == 1
    sweep = triangle.solve(longest_sweep=True)
    assert sweep.sweep == command("solve", "triangle:5", "--longest-sweep")["sweep"]


def test_any_vacancy_gives_the_problem_that_was_solved():
    answer = Problem("triangle:5", vacate="any").solve(shortest=True)
    assert answer.move_count == 9
    assert answer.problem.after(answer.jumps).is_won


def test_a_marked_peg_is_the_one_that_is_left():
    answer = Problem("triangle:5", marked="a5").solve()
    hole = "a5"
    for jump in answer.jumps:
        hole = jump.end if jump.start == hole else hole
        assert jump.over != hole
    assert Problem("triangle:5").after(answer.jumps).pegs == (hole,)


def test_an_impossible_problem_has_a_reason():
    answer = Problem("english", finish="d3").solve()
    assert (answer.verdict, answer.jumps, answer.reason.kind) == ("impossible", (), "class")
    assert answer.reason.finishes == ("d1", "a4", "d4", "g4", "d7")
    with pytest.raises(pegsol.InputError, match="no game"):
        answer.moves()


def test_a_survey_and_a_batch_agree():
    survey = Problem("triangle:5").survey(shortest=True)
    assert sum(answer.verdict == "solved" for answer in survey) == 12
    batch = pegsol.solve_all([answer.problem for answer in survey], shortest=True)
    assert [each.move_count for each in batch] == [each.move_count for each in survey]
    (best,) = Problem("triangle:5").survey(shortest=True, best=True)
    assert (best.move_count, best.optimal) == (9, True)


def test_counts_are_integers():
    assert Problem("english").count().solutions == 40_861_647_040_079_968
    triangle = Problem("triangle:5")
    count = triangle.count(by_finish=True)
    assert (count.solutions, count.games, count.complete) == (29_760, 568_630, True)
    assert dict(count.finishes)[1] == 29_760
    assert sum(games for _, games in count.finishes) == count.games
    assert len(set(triangle.solutions(50_000))) == 29_760
    assert [len(triangle.solutions(wanted)) for wanted in (0, 3)] == [0, 3]
    assert Problem("english").census(symmetry=True).total == 23_475_688


def test_algebra_agrees_with_the_command():
    for name in ("english", "european"):
        algebra, expected = Problem(name).algebra(), command("algebra", name)
        assert (algebra.classes, algebra.rank) == (16, expected["rank"])
        assert algebra.toggle_solutions == int(expected["toggle_solutions"])
        assert len(algebra.toggles or ()) == len(expected["toggles"])


def test_a_certificate_is_checked_here_and_by_the_command(tmp_path):
    lost = Problem("english", after=LOST_GAME)
    certificate = lost.prove().certificate
    file = tmp_path / "proof.json"
    file.write_text(certificate.json)
    assert pegsol.check(file) == pegsol.check(certificate.json) == certificate
    assert command("check", str(file))["valid"]
    forged = certificate.json.replace(lost.diagram, Problem("english").diagram)
    with pytest.raises(pegsol.FalseProofError):
        pegsol.check(forged)


def test_without_a_proof_there_is_a_solution_or_a_cause():
    solved = Problem("triangle:5").prove()
    assert (solved.verdict, solved.certificate, len(solved.jumps)) == ("solved", None, 13)
    unproved = Problem("english", after=LOST_GAME).prove("class")
    assert (unproved.verdict, unproved.certificate) == ("unknown", None)
    assert "class allows" in str(unproved)


def test_the_coach_finds_the_mistake():
    english = Problem("english")
    review = english.review(LOST_GAME)
    assert (review.verdict, review.losing_jump) == ("impossible", 4)
    hint = english.after("d2-d4 d5-d3 b4-d4").hint()
    assert {jump for jump, verdict in hint.options if verdict == "solved"} == set(review.instead)
    assert hint.jump in review.instead
    assert english.after(LOST_GAME).hint().solution is None
    with pytest.raises(pegsol.IllegalJumpError, match="jump 2"):
        english.review("d2-d4 d6-d4")
    assert english.verify("d2-d4 d6-d4").jump_count == 1


def test_a_lesson_is_a_solution_in_steps():
    english = Problem("english")
    lesson = english.teach()
    assert sum((step.jumps for step in lesson.steps), ()) == lesson.answer.jumps
    assert any(step.kind != "jumps" for step in lesson.steps)
    assert english.teach(lesson.answer.jumps).steps == lesson.steps
    assert english.teach("d2-d4").answer is None


def test_a_seed_gives_the_commands_puzzles():
    puzzles = Problem("english", finish="any").generate(3, size=7, difficulty="hard", seed=5)
    words = ["--count", "3", "--size", "7", "--difficulty", "hard", "--seed", "5"]
    expected = command("generate", "english", *words)["puzzles"]
    assert [each.problem.text for each in puzzles] == [each["problem"] for each in expected]
    assert all(each.problem.after(each.solution).is_won for each in puzzles)
    assert all(picture.png().startswith(b"\x89PNG") for picture in pegsol.worksheet(puzzles))


def test_a_graded_set_makes_a_booklet():
    triangle = Problem("triangle:5", finish="any")
    puzzles = triangle.generate(8, graded=True, size=(4, 9), seed=1)
    words = ["--graded", "--count", "8", "--size", "4-9", "--seed", "1"]
    expected = command("generate", "triangle:5", *words)["puzzles"]
    assert [each.rating for each in puzzles] == [each["rating"] for each in expected]
    booklet = pegsol.booklet(puzzles, "Our class").with_notation("numbers")
    assert booklet.pdf("letter").startswith(b"%PDF")
    assert "Our class" in booklet.svg()
    assert "15-13" in booklet.svg()
    assert "A purge is" in triangle.teach().picture().svg()


def test_advice_names_only_what_was_solved():
    advice = Problem("triangle:5", vacate="b3", finish="a1").advise()
    assert advice.finishes == ("c5",)
    assert advice.starts
    for hole in advice.starts:
        assert Problem("triangle:5", vacate=hole, finish="a1").solve().verdict == "solved"


def test_things_draw_themselves_each_with_its_own_board():
    triangle, european = Problem("triangle:5"), Problem("european")
    things = [triangle, triangle.solve(), european.solve(), european.prove(), triangle.prove()]
    ids = set()
    for thing in things:
        svg = thing._repr_svg_()
        assert ElementTree.fromstring(svg).tag.endswith("svg")
        (board,) = re.findall('id="(board[^"]*)"', svg)
        assert set(re.findall('href="#(board[^"]*)"', svg)) == {board}
        ids.add(board)
    assert len(ids) == len(things)


def test_a_picture_is_saved_and_its_title_stays_text(tmp_path):
    picture = Problem("oo.o").solve().picture("<script>&")
    for ending, start in [("svg", b"<svg"), ("PNG", b"\x89PNG"), ("gif", b"GIF")]:
        picture.save(tmp_path / f"game.{ending}")
        assert (tmp_path / f"game.{ending}").read_bytes().startswith(start)
    assert ElementTree.fromstring(picture.svg())[0].text == "<script>&"
