"""The keywords that limit a long call."""

from __future__ import annotations

import math
import numbers
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal, NamedTuple, TypedDict

from pegsol._arguments import check_keywords, whole_number, wrong_type
from pegsol._errors import InputError

Limit = Literal["time", "memory"]


@dataclass(frozen=True)
class Progress:
    """How far a long call has come. Several methods may take turns, each with its own steps.

    Attributes:
        stage: The kind of method that is running: "beam", "sweep", "layers" or "shortest".
        done: The steps that it has finished.
        total: The most steps that it can take.
        at_least: In the stage "shortest", no solution has fewer moves.
        best: In that stage, the moves of the best solution so far.
    """

    stage: str
    done: int
    total: int
    at_least: int | None
    best: int | None


class Limits(TypedDict, total=False):
    """The keywords that every long call takes.

    When time or memory runs out, an answer is "unknown" or a bound, and its `limit` says why. A
    call that has no such answer raises `LimitError`. Ctrl-C raises `KeyboardInterrupt` as usual.

    Attributes:
        time_limit: Seconds, a `timedelta`, or a text such as "10m". The default is none.
        memory_limit: Bytes, or a text such as "2GiB". The default is most of the free memory.
        threads: The default is all cores.
        progress: It is called with a `Progress` on the calling thread, up to 20 times a second.
            If it raises, the work stops, and the call raises the same.
    """

    time_limit: float | str | timedelta | None
    memory_limit: int | str | None
    threads: int | None
    progress: Callable[[Progress], object] | None


class DiskLimits(Limits, total=False):
    """The same, with the keywords that let a very long call use the disk.

    They serve `census` and `count`, and with no marked pegs also `solve()`, `solve(shortest=True)`
    and `survey(shortest=True, best=True)`. Lists and `count(by_finish=True)` can only spill, and
    `count(shortest=True)` can do neither.

    Attributes:
        spill: A folder for the positions that do not fit in memory.
        checkpoint: A folder in which the work is saved now and then, and when it is stopped. The
            same call goes on from there, and so does the command.
        checkpoint_every: The time between two saves. The default is ten minutes.
    """

    spill: str | os.PathLike[str] | None
    checkpoint: str | os.PathLike[str] | None
    checkpoint_every: float | str | timedelta | None


class NativeLimits(NamedTuple):
    """The limits as the native module takes them. It reads times and sizes as the command does."""

    time_limit: str | None
    memory_limit: str | None
    threads: int | None
    progress: Callable[..., object] | None
    spill: str | None
    checkpoint: str | None
    checkpoint_every: str


def to_native(limits: Mapping[str, Any]) -> NativeLimits:
    """Check the limits of a call."""
    check_keywords(limits, NativeLimits._fields)
    threads = limits.get("threads")
    return NativeLimits(
        time_limit=_time("time_limit", limits.get("time_limit")),
        memory_limit=_size("memory_limit", limits.get("memory_limit")),
        threads=None if threads is None else whole_number("threads", threads, least=1),
        progress=_listener(limits.get("progress")),
        spill=_folder("spill", limits.get("spill")),
        checkpoint=_folder("checkpoint", limits.get("checkpoint")),
        checkpoint_every=_time("checkpoint_every", limits.get("checkpoint_every")) or "10m",
    )


def _time(name: str, value: object) -> str | None:
    if isinstance(value, timedelta):
        value = value.total_seconds()
    if value is None or isinstance(value, str):
        return value
    amount = _amount(name, value, "seconds")
    return None if amount is None else repr(amount)


def _size(name: str, value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    amount = _amount(name, value, "bytes")
    return None if amount is None else str(int(amount))


def _amount(name: str, value: object, unit: str) -> float | None:
    """Check a number of seconds or bytes. Infinity is no limit."""
    if not isinstance(value, numbers.Real):
        raise wrong_type(name, f"a number of {unit}, or a string", value)
    if value == math.inf:
        return None
    if not 0 <= value < 2**63:  # type: ignore[operator]
        raise InputError(f"{name} cannot be {value} {unit}")
    return abs(float(value))


def _folder(name: str, value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a path", value)
    return os.fsdecode(value)


def _listener(progress: object) -> Callable[..., object] | None:
    if progress is None:
        return None
    if not callable(progress):
        raise wrong_type("progress", "a function", progress)
    return lambda *fields: progress(Progress(*fields))
