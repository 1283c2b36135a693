"""Loading a user's own bot: `module:Class` or `path/to/file.py:Class`."""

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


class PluginError(Exception):
    """There is no such class, or it is not a bot."""


@dataclass(frozen=True, slots=True)
class Plugin:
    source: str
    class_name: str
    budget: Budget
    # Whether the limits were given for this bot alone, so that it may not ignore them.
    own_limits: bool

    def check(self) -> None:
        """Raises PluginError, or whatever the module raises as it is imported."""
        found, offered = _find(self.source, self.class_name), self.arguments(0)
        if not callable(getattr(found, "choose", None)):
            raise PluginError(f"{self} has no method choose(view)")
        for name, value in asdict(self.budget).items():
            if self.own_limits and value and name not in offered:
                raise PluginError(f"{self.class_name}.__init__ has no parameter {name}")
        try:
            _signature(found).bind(**offered)
        except TypeError as error:
            raise PluginError(
                f"{self} is given only seed, seconds and iterations: {error}"
            ) from None

    def arguments(self, seed: int) -> dict[str, Any]:
        """Those of seed, seconds and iterations that the constructor names."""
        wanted = _signature(_find(self.source, self.class_name)).parameters
        offered = {"seed": seed} | asdict(self.budget)
        return {name: each for name, each in offered.items() if name in wanted and each is not None}

    def create(self, seed: int) -> Bot:
        # So that a bot which just calls `random.choice` repeats too.
        random.seed(seed)
        made: Bot = _find(self.source, self.class_name)(**self.arguments(seed))
        return made

    def constructor_call(self, seed: int) -> str:
        arguments = (f"{name}={value}" for name, value in self.arguments(seed).items())
        return f"{self.class_name}({', '.join(arguments)})"

    def import_statement(self) -> str:
        """Python source that imports the class, when run in the duel's working folder."""
        if not self.source.endswith(".py"):
            return f"from {self.source} import {self.class_name}"
        file = Path(self.source).expanduser()
        set_path = f"import sys; sys.path.insert(0, {str(file.parent)!r})"
        if file.stem.isidentifier() and file.stem not in sys.stdlib_module_names:
            return f"{set_path}; from {file.stem} import {self.class_name}"
        loaded = f"runpy.run_path({str(file)!r})[{self.class_name!r}]"
        return f"{set_path}; import runpy; {self.class_name} = {loaded}"

    def __str__(self) -> str:
        limits = (f":{name}={value}" for name, value in asdict(self.budget).items() if value)
        return f"{self.source}:{self.class_name}" + ("".join(limits) if self.own_limits else "")


@cache
def _signature(class_name: type) -> inspect.Signature:
    try:
        return inspect.signature(class_name)
    except ValueError:
        # A class written in C may have no signature.
        return inspect.Signature()


@cache
def _find(source: str, class_name: str) -> type:
    module = _from_file(source) if source.endswith(".py") else _from_name(source)
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        bots = [
            name
            for name, each in vars(module).items()
            if isinstance(each, type) and hasattr(each, "choose")
        ]
        others = f"; it has {', '.join(bots)}" if bots else ""
        raise PluginError(
            f"{getattr(module, '__file__', None) or source} has no class {class_name}{others}"
        )
    return found


def _from_name(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        # If one of the bot's own imports failed, its author needs the traceback.
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        raise PluginError(
            f"there is no module {name} in this folder, and none is installed"
        ) from None


@cache
def _from_file(source: str) -> ModuleType:
    file = Path(source).expanduser().resolve()
    if not file.is_file():
        raise PluginError(f"there is no file {source}")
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
