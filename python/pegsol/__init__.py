"""Peg solitaire on any board: solve it, prove it impossible, count it, and train agents on it.

    >>> import pegsol
    >>> answer = pegsol.Problem("triangle:5").solve(shortest=True)
    >>> answer.verdict, answer.move_count, answer.optimal
    ('solved', 10, True)

Start with `Problem`, whose methods ask the questions. `Table` judges whole arrays of positions, and
`pegsol.env` has the Gymnasium environments.

The names here and in `pegsol.env` keep working in later releases. Modules whose names begin with an
underscore are private.
"""

from pegsol._board import Jump
from pegsol._coaching import Choice, Hint, Lesson, Replay, Review, Step
from pegsol._counting import Algebra, Census, Count, Finish, Layer
from pegsol._errors import (
    DiskError,
    FalseProofError,
    IllegalJumpError,
    InputError,
    InputTypeError,
    LimitError,
    ReadingWarning,
)
from pegsol._functions import boards, booklet, check, read_each, solve_all, worksheet
from pegsol._limits import DiskLimits, Limits, Progress
from pegsol._native import VERSION as __version__
from pegsol._pictures import Picture
from pegsol._problem import Problem
from pegsol._proving import Certificate, Proof
from pegsol._puzzles import Puzzle
from pegsol._reading import ProblemOptions
from pegsol._registration import register_with_gymnasium as _register_with_gymnasium
from pegsol._solving import Advice, Answer, Reason
from pegsol._table import Table

__all__ = [
    "Advice",
    "Algebra",
    "Answer",
    "Census",
    "Certificate",
    "Choice",
    "Count",
    "DiskError",
    "DiskLimits",
    "FalseProofError",
    "Finish",
    "Hint",
    "IllegalJumpError",
    "InputError",
    "InputTypeError",
    "Jump",
    "Layer",
    "Lesson",
    "LimitError",
    "Limits",
    "Picture",
    "Problem",
    "ProblemOptions",
    "Progress",
    "Proof",
    "Puzzle",
    "ReadingWarning",
    "Reason",
    "Replay",
    "Review",
    "Step",
    "Table",
    "__version__",
    "boards",
    "booklet",
    "check",
    "read_each",
    "solve_all",
    "worksheet",
]

# Pickles and tracebacks then name these by their public home, and the private modules can change.
for _name in __all__:
    if _name != "__version__":
        globals()[_name].__module__ = __name__

_register_with_gymnasium()
