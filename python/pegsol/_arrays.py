"""Positions as the rows of NumPy arrays.

NumPy is imported only when an array is first needed, because that takes longer than all the rest.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pegsol._errors import InputError, InputTypeError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    Bools = NDArray[np.bool_]
    Bytes = NDArray[np.uint8]

# The native module gets about this many bytes at a time, so that Ctrl-C is heard between them.
_CHUNK_BYTES = 1 << 22


def as_numbers(name: str, values: ArrayLike) -> NDArray[Any]:
    """Make an array of booleans or real numbers, with none missing."""
    import numpy as np

    if getattr(values, "mask", None) is not None and np.ma.is_masked(values):
        raise InputError(f"{name} has masked values")
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise InputError(f"{name} is no array: {error}") from None
    if array.dtype.kind not in "biuf":
        raise InputTypeError(
            f"{name} must have booleans or numbers, but has the dtype {array.dtype}"
        )
    return array


def refuse_where(name: str, array: NDArray[Any], is_wrong: Bools, rule: str) -> None:
    """Name the first wrong value of an array, if it has one."""
    import numpy as np

    if is_wrong.any():
        place = np.unravel_index(is_wrong.argmax(), array.shape)
        index = f"[{', '.join(map(str, place))}]" if place else ""
        raise InputError(f"{name}{index} is {array[place]}, but {rule}")


def as_positions(name: str, values: ArrayLike, holes: int) -> Bools:
    """Check an array whose last axis has a 0 or a 1 for each hole."""
    array = as_numbers(name, values)
    if array.shape[-1:] != (holes,):
        raise InputError(
            f"{name} has the shape {array.shape}, "
            f"but its last axis must have {holes} values, one for each hole"
        )
    if array.dtype.kind == "b":
        return array
    pegs: Bools = array == 1
    refuse_where(name, array, ~pegs & (array != 0), "a hole must have 0 or 1")
    return pegs


def as_row(name: str, values: ArrayLike, holes: int) -> bytes:
    """Check an array that is one position."""
    array = as_positions(name, values, holes)
    if array.ndim != 1:
        raise InputError(f"{name} has the shape {array.shape}, but must be one position")
    return array.tobytes()


def mark_each(
    positions: ArrayLike, holes: int, marks: int, mark: Callable[[Bytes, Bytes], None]
) -> Bools:
    """Have the native function `mark` give so many booleans for each position."""
    import numpy as np

    array = as_positions("positions", positions, holes)
    rows = array.reshape(-1, holes).view(np.uint8)
    marked = np.empty((len(rows), marks), dtype=np.uint8)
    step = _CHUNK_BYTES // max(holes, marks)
    for first in range(0, len(rows), step):
        chunk = slice(first, first + step)
        mark(np.ascontiguousarray(rows[chunk]), marked[chunk])
    return marked.view(np.bool_).reshape(*array.shape[:-1], marks)


def from_row(row: bytes) -> Bools:
    """Make the array of one position."""
    import numpy as np

    return np.frombuffer(row, dtype=np.bool_).copy()


def from_rows(rows: Bytes, holes: int) -> Bools:
    """Give a shape to the rows that the native module has put one after another."""
    return rows.view(bool).reshape(-1, holes)
