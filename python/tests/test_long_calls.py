import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import numpy as np
import pegsol
import pytest
from pegsol import Problem

COMMAND = Path(sys.executable).with_name("pegsol")


class Enough(Exception):
    pass


def stop_at_first_report(_):
    raise Enough


def test_a_limit_gives_unknown():
    english = Problem("english")
    for limit, keywords in [
        ("time", {"time_limit": timedelta(0)}),
        ("memory", {"memory_limit": 1}),
    ]:
        answer = english.solve(**keywords)
        assert (answer.verdict, answer.limit) == ("unknown", limit)
        count = english.count(**keywords)
        assert (count.solutions, count.complete, count.limit) == (None, False, limit)
        assert english.census(**keywords).limit == limit
    assert (
        english.solve(time_limit=float("inf"), memory_limit="1GiB", threads=1).verdict == "solved"
    )


def test_progress_comes_on_the_callers_thread():
    reports = []
    Problem("english").census(progress=lambda each: reports.append((each, threading.get_ident())))
    assert reports
    for progress, thread in reports:
        assert thread == threading.get_ident()
        assert progress.done <= progress.total


def test_other_threads_run_during_a_call():
    has_begun, has_answered = threading.Event(), threading.Event()

    def report(_):
        has_begun.set()
        if has_answered.is_set():
            raise Enough

    with ThreadPoolExecutor() as pool:
        endless = pool.submit(Problem("rect:9x9").solve, shortest=True, progress=report, threads=1)
        assert has_begun.wait(60)
        assert Problem("triangle:5").count().solutions == 29_760
        has_answered.set()
        assert isinstance(endless.exception(), Enough)


def test_ctrl_c_stops_a_call_and_the_package_goes_on():
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        Problem("rect:9x9").solve(shortest=True)
    signal.signal(signal.SIGINT, handler)
    assert Problem("english").solve().verdict == "solved"


def test_the_command_goes_on_from_a_checkpoint_of_python(tmp_path):
    european = Problem("european", vacate="d3")
    with pytest.raises(Enough):
        european.census(checkpoint=tmp_path, progress=stop_at_first_report)
    words = [COMMAND, "census", european.text, "--checkpoint", tmp_path, "--json"]
    census = json.loads(subprocess.check_output(words))
    assert census["resumed"]
    assert european.census(checkpoint=tmp_path).total == census["total"] == european.census().total
    with pytest.raises(pegsol.DiskError, match="another problem or question"):
        european.count(checkpoint=tmp_path)


def test_a_census_spills(tmp_path):
    english = Problem("english")
    assert english.census(winning=True, memory_limit="6MiB").limit == "memory"
    assert english.census(winning=True, memory_limit="6MiB", spill=tmp_path).total == 13_428_122


def work_in_child(problem, table):
    return problem.solve(), problem.census().total, bool(table.can_win(problem.to_array()))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_can_be_forked_or_spawned(method):
    english = Problem("english")
    arguments = english, english.table()
    # The parent has used its threads before the children begin.
    expected = work_in_child(*arguments)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.starmap_async(work_in_child, [arguments] * 2).get(120) == [expected] * 2
        with pytest.raises(pegsol.LimitError) as caught:
            pool.apply_async(english.table, kwds={"memory_limit": 1}).get(120)
    assert caught.value.limit == "memory"


def test_threads_share_a_table():
    english = Problem("english")
    table, positions = english.table(), english.positions(8)
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(table.can_win, np.array_split(positions, 16)))
    assert (np.concatenate(parts) == table.can_win(positions)).all()


def test_the_wheel_has_the_command():
    def run(*words):
        return subprocess.run([COMMAND, *words], capture_output=True, text=True)

    assert [run("solve", name).returncode for name in ("english", "european", "englsh")] == [
        0,
        1,
        2,
    ]
    assert run("--version").stdout == f"pegsol {pegsol.__version__}\n"
    assert run(b"solve", b"\xff").returncode == 2
