import doctest
import inspect
import re
from pathlib import Path

import matplotlib
import pegsol
import pegsol.env

GUIDE = Path(__file__).parents[2] / "docs" / "guides" / "python.md"


def test_the_sessions_of_the_guide_and_the_docstrings_are_true():
    texts = [GUIDE.read_text(), pegsol.__doc__, pegsol.Problem.__doc__, pegsol.env.__doc__]
    for text in texts:
        names = {"Problem": pegsol.Problem}
        test = doctest.DocTestParser().get_doctest(text, names, "docs", None, 0)
        failed, attempted = doctest.DocTestRunner().run(test)
        assert attempted > 0
        assert failed == 0


def test_the_agent_of_the_guide_learns(tmp_path, monkeypatch):
    matplotlib.use("agg")
    monkeypatch.chdir(tmp_path)
    (script,) = re.findall("```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    names = {}
    exec(script, names)
    assert sum(names["regrets"][-1000:]) < sum(names["regrets"][:1000]) / 50
    assert (tmp_path / "regret.png").read_bytes().startswith(b"\x89PNG")


def test_all_that_is_public_has_a_docstring():
    for module in (pegsol, pegsol.env):
        for name in set(module.__all__) - {"__version__"}:
            value = getattr(module, name)
            assert value.__doc__, name
            for member_name, member in vars(value).items():
                if inspect.isfunction(member) or isinstance(member, property):
                    assert member.__doc__ or member_name.startswith("_"), member_name
