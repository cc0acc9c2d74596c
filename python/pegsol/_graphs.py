"""Turns a graph of NetworkX into a problem file. NetworkX itself is never imported."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any, Protocol, runtime_checkable

from pegsol._errors import InputError

# These are the limits and the words of the problem file.
_MAX_HOLES = 1024
_MAX_LINES = 100_000
_MAX_NAME_BYTES = 24
_RESERVED_WORDS = frozenset(["any", "none", "reach", "complement", "mirror"])


@runtime_checkable
class Graph(Protocol):
    """What is needed of a graph."""

    @property
    def nodes(self) -> Any:
        """Its nodes, each with its attributes."""

    @property
    def edges(self) -> Any:
        """Its edges."""

    def is_directed(self) -> bool:
        """Say whether its edges have a direction."""


def read_graph(graph: Graph) -> tuple[str, dict[str, Hashable]]:
    """Give the problem file of a graph, with its first node vacant, and the node of each hole."""
    if graph.is_directed():
        raise InputError("pegs jump both ways, so a board cannot be directed; use to_undirected()")
    if not 1 <= len(graph.nodes) <= _MAX_HOLES:
        raise InputError(
            f"a board has 1 to {_MAX_HOLES} holes, but the graph has {len(graph.nodes)}"
        )
    if len(graph.edges) > _MAX_LINES:
        raise InputError(f"a board has at most {_MAX_LINES} lines of three")
    names = _name_nodes(list(graph.nodes))
    edges = []
    for one, other in graph.edges():
        if one == other:
            raise InputError(f"a board has no loops, but the graph has one on {one!r}")
        edges.append(f"{names[one]} {names[other]}")

    fields = ["pegsol 2", f"holes: {' '.join(names.values())}", f"edges: {', '.join(edges)}"]
    if all("pos" in graph.nodes[node] for node in names):
        places = (_place(name, graph.nodes[node]["pos"]) for node, name in names.items())
        fields.append(f"coordinates: {', '.join(places)}")
    fields.append(f"vacant: {next(iter(names.values()))}")
    return "; ".join(fields), {name: node for node, name in names.items()}


def _name_nodes(nodes: list[Hashable]) -> dict[Hashable, str]:
    """Let the nodes keep their names if all of them can. Otherwise, number them."""
    names = [str(node) for node in nodes]
    if not all(map(_is_name, names)) or len({name.lower() for name in names}) < len(names):
        names = [f"v{index}" for index in range(len(nodes))]
    return dict(zip(nodes, names, strict=True))


def _is_name(text: str) -> bool:
    fits = text.isalnum() and len(text.encode()) <= _MAX_NAME_BYTES
    return fits and text.lower() not in _RESERVED_WORDS


def _place(name: str, point: Iterable[float]) -> str:
    try:
        x, y = map(float, point)
    except (TypeError, ValueError):
        raise InputError(f"the pos of a node must be two numbers, not {point!r}") from None
    # A plot's y goes up, and a board's rows go down.
    return f"{name} {x!r} {-y!r}"
