"""Checks of plain arguments, with errors that name them."""

import operator
import os
from collections.abc import Collection, Mapping
from typing import Any

from pegsol import _native
from pegsol._errors import InputError, InputTypeError

# The largest seed. Counts stay far below it, so that any machine can index them.
_MAX_SEED = 2**64 - 1
_MAX_COUNT = 2**31 - 1


def wrong_type(name: str, wanted: str, value: object) -> InputTypeError:
    """Make the error for an argument of the wrong type."""
    return InputTypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def whole_number(name: str, value: Any, least: int = 0, most: int = _MAX_COUNT) -> int:
    """Check an integer, which may be one of NumPy's."""
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_type(name, "an integer", value) from None
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {number}")
    return number


def seed_or_random(seed: int | None) -> int:
    """Check a seed, or make a new one."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "little")
    return whole_number("seed", seed, most=_MAX_SEED)


def optional_text(name: str, value: object) -> str | None:
    """Check a string that may be left out."""
    if value is None or isinstance(value, str):
        return value
    raise wrong_type(name, "a string", value)


def check_keywords(given: Mapping[str, object], known: Collection[str]) -> None:
    """Refuse a keyword that a function with `**` does not take."""
    for name in given:
        if name not in known:
            raise InputTypeError(
                f"there is no keyword {name!r}; besides its own, this call takes {', '.join(known)}"
            )


def read_file(path: os.PathLike[str]) -> bytes:
    """Read a file, but only as far as it takes to see that it is too long."""
    with open(path, "rb") as file:
        return file.read(_native.MAX_FILE_BYTES + 1)


def text_of(name: str, source: object) -> str:
    """Give a text itself, or that of some bytes, or that of the file at a path."""
    if isinstance(source, str):
        return source
    if isinstance(source, bytes):
        return _native.decode(source)
    if isinstance(source, os.PathLike):
        return _native.decode(read_file(source))
    raise wrong_type(name, "a string, bytes or a path", source)
