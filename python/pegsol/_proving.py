"""The answer to `prove`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pegsol import _native
from pegsol._arguments import optional_text
from pegsol._board import Jump
from pegsol._limits import Limit, to_native
from pegsol._pictures import Picture
from pegsol._solving import Json, Verdict

if TYPE_CHECKING:
    from pegsol._problem import Problem

RelaxedSolution = tuple[tuple[Jump, str], ...]


@dataclass(frozen=True)
class Certificate:
    """A proof that a problem is impossible, which the checker has accepted.

    Attributes:
        problem: The problem. If the certificate is someone else's, see that this is yours.
        kind: "class", "pagoda", "integer" or "search".
        argument: The proof in English, with drawings in characters. It is what is printed.
        json: The certificate's file, for `pegsol.check` and for the command.
    """

    problem: Problem
    kind: str
    argument: str = field(repr=False)
    json: str = field(repr=False)

    def picture(self, title: str | None = None) -> Picture:
        """Draw a page that explains the proof, with its colouring or its weights."""
        title = optional_text("title", title)
        return Picture(_native.Sheet.of_certificate(self.json, title, to_native({})))

    def _repr_svg_(self) -> str | None:
        return self.picture("Impossible")._repr_svg_()

    def __str__(self) -> str:
        return self.argument


@dataclass(frozen=True)
class Proof:
    """What the search for a proof has found.

    A relaxed solution says how often each jump is played, such as "2" or "3/2", but in no order.

    Attributes:
        problem: The problem.
        verdict: "impossible", with a certificate; "solved", so there can be none; or "unknown".
        certificate: The proof, if there is one.
        jumps: The solution, if there is one.
        text: The outcome in English. It is what is printed.
        fractional_solution: A relaxed solution. If there is one, no pagoda function exists.
        integer_solution: One in whole numbers. If there is one, no integer proof exists either.
        limit: "time" or "memory", if that ran out.
    """

    problem: Problem
    verdict: Verdict
    certificate: Certificate | None
    jumps: tuple[Jump, ...]
    text: str = field(repr=False)
    fractional_solution: RelaxedSolution | None = field(repr=False)
    integer_solution: RelaxedSolution | None = field(repr=False)
    limit: Limit | None

    def picture(self, title: str | None = None) -> Picture:
        """Draw the proof, or else the solution, or else the start."""
        if self.certificate is not None:
            return self.certificate.picture(title)
        return self.problem.picture(self.jumps, title)

    def _repr_svg_(self) -> str | None:
        return self.picture(self.verdict.capitalize())._repr_svg_()

    def __str__(self) -> str:
        return self.text


def read_proof(data: Json, problem: Problem) -> Proof:
    """Read the native module's JSON of `prove`."""

    def relaxed(terms: list[Json] | None) -> RelaxedSolution | None:
        if terms is None:
            return None
        return tuple((problem._board.jump_of(term["jump"]), term["times"]) for term in terms)

    certificate = None
    text = data.get("text", "There is no proof, because the problem can be solved.")
    if "certificate" in data:
        certificate = Certificate(problem, **data["certificate"])
        text = certificate.argument
    return Proof(
        problem=problem,
        verdict=data["verdict"],
        certificate=certificate,
        jumps=problem._board.jumps_of(data.get("jumps", ())),
        text=text,
        fractional_solution=relaxed(data.get("mix")),
        integer_solution=relaxed(data.get("integer_solution")),
        limit=data.get("limit"),
    )
