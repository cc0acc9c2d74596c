"""The functions that are about several problems, or about none."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pegsol import _native, _reading
from pegsol._arguments import optional_text, read_file, text_of, wrong_type
from pegsol._errors import InputError
from pegsol._limits import Limits, to_native
from pegsol._pictures import Picture
from pegsol._problem import Problem
from pegsol._proving import Certificate
from pegsol._puzzles import Puzzle
from pegsol._reading import ProblemOptions, Text
from pegsol._solving import Answer, objective_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def boards() -> list[str]:
    """List the problems that have names, with one example of each family such as `triangle:N`."""
    return _native.catalogue()


def read_each(source: Text, **options: Unpack[ProblemOptions]) -> list[Problem]:
    """Read a text or a file that holds several boards, and apply the options to each."""
    spec = _reading.make_spec(text_of("source", source), None, options)
    problems = []
    for native in _native.Problem.read_each(spec):
        if not native.is_plain():
            raise InputError(
                "read_each takes no marked pegs or vacate='any'; add them to each problem"
            )
        _reading.warn_of_guesses(native, depth=1)
        problems.append(Problem._of(native))
    return problems


def solve_all(
    problems: Iterable[Problem],
    *,
    shortest: bool = False,
    fewest_pegs: bool = False,
    most_pegs: bool = False,
    longest_sweep: bool = False,
    **limits: Unpack[Limits],
) -> list[Answer]:
    """Solve many problems, as `Problem.solve` would. The time limit is for each of them.

    Those that have one board and goal share their tables, which can be far quicker than a loop.
    """
    objective = objective_of(
        shortest=shortest, fewest_pegs=fewest_pegs, most_pegs=most_pegs, longest_sweep=longest_sweep
    )
    asked = list(problems)
    for problem in asked:
        if not isinstance(problem, Problem):
            raise wrong_type("each of problems", "a Problem", problem)
    found = _native.solve_all([each._native for each in asked], objective, to_native(limits))
    return [problem._answer(*each) for problem, each in zip(asked, found, strict=True)]


def check(certificate: Text | Certificate) -> Certificate:
    """Check a certificate in exact arithmetic, without the solver.

    Args:
        certificate: Its JSON, or the bytes or the `Path` of its file.

    Raises:
        FalseProofError: If its proof does not hold.
        InputError: If it is no certificate.
    """
    if isinstance(certificate, Certificate):
        certificate = certificate.json
    if isinstance(certificate, os.PathLike):
        certificate = read_file(certificate)
    if not isinstance(certificate, bytes):
        certificate = text_of("certificate", certificate).encode()
    data, native = _native.check(certificate, to_native({}))
    return Certificate(Problem._of(native), **json.loads(data))


def worksheet(puzzles: Iterable[Puzzle], title: str | None = None) -> tuple[Picture, Picture]:
    """Draw a sheet of puzzles that have one board and goal, and the sheet of their answers."""
    questions, answers, _ = _sheets_of(puzzles, title)
    return Picture(questions), Picture(answers)


def booklet(puzzles: Iterable[Puzzle], title: str | None = None) -> Picture:
    """Draw both of those sheets in one. In a PDF, the answers have pages of their own."""
    _, _, both = _sheets_of(puzzles, title)
    return Picture(both)


def _sheets_of(
    puzzles: Iterable[Puzzle], title: str | None
) -> tuple[_native.Sheet, _native.Sheet, _native.Sheet]:
    exercises = []
    for puzzle in puzzles:
        if not isinstance(puzzle, Puzzle):
            raise wrong_type("each of puzzles", "a Puzzle", puzzle)
        exercises.append((puzzle.problem._with_moves(puzzle.solution), puzzle.rating, puzzle.seed))
    return _native.Sheet.of_puzzles(exercises, optional_text("title", title))
