"""Pictures, and the way in which answers draw themselves in a notebook."""

from __future__ import annotations

import os
import zlib
from typing import TYPE_CHECKING

from pegsol import _native
from pegsol._arguments import text_of
from pegsol._errors import InputError
from pegsol._limits import Limits, to_native

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Picture:
    """A sheet of captioned boards. Get one from the method `picture` of a problem or an answer."""

    def __init__(self, sheet: _native.Sheet) -> None:
        self._sheet = sheet

    def with_notation(self, notation: str) -> Picture:
        """Give the same picture with the holes named in another notation, such as "numbers"."""
        return Picture(self._sheet.with_notation(text_of("notation", notation)))

    def svg(self, **limits: Unpack[Limits]) -> str:
        """Draw it as SVG."""
        return self._sheet.draw("svg", "a4", to_native(limits)).decode()

    def png(self, **limits: Unpack[Limits]) -> bytes:
        """Draw it as PNG, fine enough to print."""
        return self._sheet.draw("png", "a4", to_native(limits))

    def gif(self, **limits: Unpack[Limits]) -> bytes:
        """Draw an animation of its boards, as GIF."""
        return self._sheet.draw("gif", "a4", to_native(limits))

    def pdf(self, paper: str = "a4", **limits: Unpack[Limits]) -> bytes:
        """Draw it as PDF, on as many pages of "a4" or "letter" as it takes."""
        return self._sheet.draw("pdf", text_of("paper", paper), to_native(limits))

    def save(
        self, path: str | os.PathLike[str], paper: str = "a4", **limits: Unpack[Limits]
    ) -> None:
        """Write it to a file whose name ends in .svg, .png, .gif or .pdf."""
        ending = os.path.splitext(path)[1].removeprefix(".")
        drawn = self._sheet.draw(ending, text_of("paper", paper), to_native(limits))
        with open(path, "wb") as file:
            file.write(drawn)

    def _repr_svg_(self) -> str | None:
        try:
            svg = self.svg()
        except InputError:
            # It is too large to draw, so the notebook shows the text.
            return None
        # Some notebooks put all their pictures into one page, where each board needs its own id.
        board = f"board-{zlib.crc32(svg.encode()):08x}"
        return svg.replace('id="board"', f'id="{board}"').replace('"#board"', f'"#{board}"')
