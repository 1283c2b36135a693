"""A person's own bot: `module:Class` or `path/to/file.py:Class`."""

import inspect
import random
import sys
from dataclasses import asdict, dataclass
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from hayya.bots.protocol import Bot, Budget


class Unusable(Exception):
    """There is no such class, or it is not a bot."""


@dataclass(frozen=True, slots=True)
class Guest:
    source: str
    kind: str
    budget: Budget
    # Whether the limits were given for this bot alone, so that it may not ignore them.
    own_limits: bool

    def check(self) -> None:
        """Raises Unusable, or whatever the module raises as it is imported."""
        found, offered = _find(self.source, self.kind), self.arguments(0)
        if not callable(getattr(found, "choose", None)):
            raise Unusable(f"{self} has no method choose(view)")
        for name, value in asdict(self.budget).items():
            if self.own_limits and value and name not in offered:
                raise Unusable(f"{self.kind}.__init__ has no parameter {name}")
        try:
            _signature(found).bind(**offered)
        except TypeError as error:
            raise Unusable(f"{self} is given only seed, seconds and iterations: {error}") from None

    def arguments(self, seed: int) -> dict[str, Any]:
        """Those on offer that the class asks for by name."""
        wanted = _signature(_find(self.source, self.kind)).parameters
        offered = {"seed": seed} | asdict(self.budget)
        return {name: each for name, each in offered.items() if name in wanted and each is not None}

    def seated(self, seed: int) -> Bot:
        # So that a bot which just calls `random.choice` repeats too.
        random.seed(seed)
        made: Bot = _find(self.source, self.kind)(**self.arguments(seed))
        return made

    def making(self, seed: int) -> str:
        arguments = (f"{name}={value}" for name, value in self.arguments(seed).items())
        return f"{self.kind}({', '.join(arguments)})"

    def importing(self) -> str:
        """Python that brings the class in, from the folder of the duel."""
        if not self.source.endswith(".py"):
            return f"from {self.source} import {self.kind}"
        file = Path(self.source).expanduser()
        reach = f"import sys; sys.path.insert(0, {str(file.parent)!r})"
        if file.stem.isidentifier() and file.stem not in sys.stdlib_module_names:
            return f"{reach}; from {file.stem} import {self.kind}"
        return f"{reach}; import runpy; {self.kind} = runpy.run_path({str(file)!r})[{self.kind!r}]"

    def __str__(self) -> str:
        limits = (f":{name}={value}" for name, value in asdict(self.budget).items() if value)
        return f"{self.source}:{self.kind}" + ("".join(limits) if self.own_limits else "")


@cache
def _signature(kind: type) -> inspect.Signature:
    try:
        return inspect.signature(kind)
    except ValueError:
        # A class written in C may not tell.
        return inspect.Signature()


@cache
def _find(source: str, kind: str) -> type:
    module = _from_file(source) if source.endswith(".py") else _from_name(source)
    found = getattr(module, kind, None)
    if not isinstance(found, type):
        bots = [
            name
            for name, each in vars(module).items()
            if isinstance(each, type) and hasattr(each, "choose")
        ]
        others = f"; it has {', '.join(bots)}" if bots else ""
        raise Unusable(f"{getattr(module, '__file__', None) or source} has no class {kind}{others}")
    return found


def _from_name(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        # A module that the bot itself imports in vain needs the traceback.
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise Unusable(f"there is no module {name} in this folder, and none is installed") from None


@cache
def _from_file(source: str) -> ModuleType:
    file = Path(source).expanduser().resolve()
    if not file.is_file():
        raise Unusable(f"there is no file {source}")
    # Two versions of one bot may have files of the same name.
    name = file.stem
    while name in sys.modules or name in sys.stdlib_module_names:
        name += "_"
    spec = spec_from_file_location(name, file)
    assert spec is not None
    assert spec.loader is not None
    sys.path.insert(0, str(file.parent))
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
