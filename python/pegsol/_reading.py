"""Turns the arguments that state a problem or a game into the texts that the command would take."""

from __future__ import annotations

import os
import warnings
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from pegsol import _native
from pegsol._arguments import check_keywords, optional_text, text_of, wrong_type
from pegsol._board import Board, Jump
from pegsol._errors import InputError, ReadingWarning
from pegsol._graphs import Graph, read_graph

Text = str | bytes | os.PathLike[str]
Holes = Hashable | Iterable[Hashable]
Moves = Text | Sequence[Hashable] | Iterable[str | Sequence[Hashable]]
Nodes = Mapping[str, Hashable]
# The start, the end and, if they are not enough, the peg that is taken.
JumpHoles = tuple[str, str, str | None]


class ProblemOptions(TypedDict, total=False):
    """The keywords that change a problem. Each is the command's option of the same name.

    Holes are a text such as "c3,e5", or a list of names. On a graph they may be its nodes too.

    Attributes:
        vacate: Start full but for these holes. With "any", `solve` finds the best single one.
        pegs: Start with pegs on these holes alone.
        after: Play these moves first.
        finish: End with pegs on exactly these holes; or "any", "complement" or "mirror".
        goal: End in the position of this diagram.
        reach: End with pegs on these holes, whatever else is left.
        marked: Never take the pegs that start on these holes. With "a4:g4", or a dictionary such
            as `{"a4": "g4"}`, that of a4 must end on g4.
        watch: Never take this peg, and keep it still until the last move, which it makes.
        lattice: "square", "diagonal" or "triangular".
        notation: That of `after`, which the command calls `--from`.
        peg: The mark of a peg in a pasted board.
        off_board: Its mark for off the board.
        shape: How its rows make a board: "drawn", "centred", "cut" or "filled".
    """

    vacate: Holes
    pegs: Holes
    after: Moves | None
    finish: Holes
    goal: Text | None
    reach: Holes
    marked: Holes
    watch: Hashable
    lattice: str | None
    notation: str | None
    peg: str | None
    off_board: str | None
    shape: str | None


class Spec(NamedTuple):
    """The texts of a problem, as the native module takes them."""

    text: str
    vacate: str | None = None
    pegs: str | None = None
    after: str | None = None
    finish: str | None = None
    goal: str | None = None
    reach: str | None = None
    marked: str | None = None
    watch: str | None = None
    lattice: str | None = None
    notation: str | None = None
    peg: str | None = None
    off_board: str | None = None
    shape: str | None = None


def read_source(source: Text | Graph) -> tuple[str, Nodes | None]:
    """Give the text of a problem and, for a graph, the node of each hole."""
    if isinstance(source, str | bytes | os.PathLike):
        return text_of("a problem", source), None
    if isinstance(source, Graph):
        return read_graph(source)
    raise wrong_type("a problem", "a string, bytes, a path or a graph", source)


def make_spec(text: str, nodes: Nodes | None, options: Mapping[str, Any]) -> Spec:
    """Check the options of a problem."""
    check_keywords(options, Spec._fields[1:])
    texts = {}
    for name, value in options.items():
        if value is None:
            continue
        if name in ("vacate", "pegs", "finish", "reach", "marked", "watch"):
            texts[name] = holes_text(name, value, nodes)
        elif name == "after":
            texts[name] = moves_text(value, nodes)
        elif name == "goal":
            texts[name] = text_of(name, value)
        else:
            texts[name] = optional_text(name, value) or ""
    return Spec(text, **texts)


def read(spec: Spec) -> _native.Problem:
    """Read a problem. A string is never taken for the name of a file."""
    try:
        return _native.Problem.read(spec)
    except InputError as error:
        if os.path.isfile(spec.text):
            raise InputError(
                f"{error}; to read the file of that name, give a pathlib.Path"
            ) from None
        raise


def warn_of_guesses(native: _native.Problem, depth: int) -> None:
    """Tell the user what had to be guessed. Their own call is `depth` frames above our caller."""
    for note in native.notes():
        warnings.warn(note, ReadingWarning, stacklevel=depth + 2)


def holes_text(name: str, holes: Any, nodes: Nodes | None) -> str:
    """Write one hole or node, or several."""
    if _is_node(holes, nodes) or not isinstance(holes, Iterable):
        return _hole_name(holes, nodes)
    if isinstance(holes, str):
        return holes
    if isinstance(holes, bytes):
        raise wrong_type(name, "a string or a list of holes", holes)
    if isinstance(holes, Mapping) and name == "marked":
        pairs = ([start] if end is None else [start, end] for start, end in holes.items())
        return ",".join(":".join(_hole_name(hole, nodes) for hole in pair) for pair in pairs)
    return ",".join(_hole_name(hole, nodes) for hole in holes) or "none"


def _is_node(value: object, nodes: Nodes | None) -> bool:
    return nodes is not None and isinstance(value, Hashable) and value in nodes.values()


def _hole_name(hole: object, nodes: Nodes | None) -> str:
    for name, node in (nodes or {}).items():
        if isinstance(hole, Hashable) and node == hole:
            return name
    if isinstance(hole, str):
        return hole
    if nodes is not None:
        raise InputError(f"the graph has no node {hole!r}")
    # Numbers could count from 0, as in an array, or from 1, as on the command line.
    raise wrong_type("a hole", "its name, such as 'd4'", hole)


def moves_text(moves: Any, nodes: Nodes | None) -> str:
    """Write a game."""
    game = _read_game(moves, nodes)
    if isinstance(game, str):
        return game
    return " ".join(f"{a}-({over})-{b}" if over else f"{a}-{b}" for a, b, over in game)


def with_moves(
    native: _native.Problem, board: Board, moves: Moves, notation: str | None, depth: int
) -> _native.Problem:
    """Read a game from the start of a problem. Its jumps may be illegal."""
    game = _read_game(moves, board.nodes)
    if not isinstance(game, str):
        return native.with_jumps(game)
    played = native.with_moves(game, optional_text("notation", notation))
    warn_of_guesses(played, depth + 1)
    return played


def _read_game(moves: Any, nodes: Nodes | None) -> str | list[JumpHoles]:
    """Tell apart a text, a list of texts, one jump, and a list of jumps."""
    if isinstance(moves, str | bytes | os.PathLike):
        return text_of("moves", moves)
    if not isinstance(moves, Iterable):
        raise wrong_type("moves", "a string, a jump or a list of jumps", moves)
    if isinstance(moves, tuple) and _is_jump(moves, nodes):
        return [_holes_of(moves, nodes)]
    items = list(moves)
    if items and all(isinstance(item, str) for item in items):
        return " ".join(items)
    return [_holes_of(item, nodes) for item in items]


def _is_jump(value: object, nodes: Nodes | None) -> bool:
    if not isinstance(value, tuple | list) or len(value) not in (2, 3):
        return False
    return all(
        _is_node(item, nodes) or (isinstance(item, str) and item.isalnum()) for item in value
    )


def _holes_of(jump: Any, nodes: Nodes | None) -> JumpHoles:
    if isinstance(jump, Jump):
        return jump.start, jump.end, jump.over if jump._shows_over else None
    if not _is_jump(jump, nodes):
        raise InputError(f"{jump!r} is no jump; give its two holes, such as ('d2', 'd4')")
    start, end, *over = (_hole_name(hole, nodes) for hole in jump)
    return start, end, over[0] if over else None
