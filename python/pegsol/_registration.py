"""Tells Gymnasium of the environments, without importing it.

Gymnasium is optional, takes longer to import than this package may, and has no plugins. So if it
has not been imported yet, a hook waits until it is.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

ENVIRONMENT_ID = "pegsol/PegSolitaire-v0"


def register_with_gymnasium() -> None:
    """Register the environments now, or as soon as Gymnasium is imported."""
    gymnasium = sys.modules.get("gymnasium")
    if gymnasium is not None:
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Finder())


def _register(gymnasium: ModuleType) -> None:
    if ENVIRONMENT_ID not in gymnasium.registry:
        gymnasium.register(
            ENVIRONMENT_ID,
            entry_point="pegsol.env:PegSolitaireEnv",
            vector_entry_point="pegsol.env:PegSolitaireVectorEnv",
        )


class _Finder:
    """Finds Gymnasium as the other finders would, and wraps its loader."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            spec = finder.find_spec(name, path, target)
            if spec is not None:
                spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
                return spec
        return None


class _Loader:
    """Loads Gymnasium with its own loader, and then registers the environments."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._loader.create_module(spec)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        _register(module)
