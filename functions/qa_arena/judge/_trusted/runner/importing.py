"""Makes the project's imports find its mirror, here and in the processes that tests start."""

from __future__ import annotations

import os
import sys
import sysconfig
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec

from .wire import Order


def is_below(path: str, folder: str) -> bool:
    return (path + os.sep).startswith(folder.rstrip(os.sep) + os.sep)


def import_from_mirror(setup: Order) -> dict[str, str]:
    """Gives the installed copies that the mirror now comes before, by their names."""
    root, mirror = setup["root"], setup["mirror"]
    sys.path[:] = [os.getcwd(), *(_moved(entry, root, mirror) for entry in sys.path)]
    overruled = {}
    for name, folder, is_source_folder in setup["tops"]:
        origin = _origin(name)
        if origin is None:
            if is_source_folder and folder not in sys.path:
                sys.path.append(folder)
        elif _moved(origin, root, mirror) != origin:  # an editable install with its own finder
            sys.path.insert(1, folder)
        elif is_source_folder and not is_below(origin, mirror) and not _is_standard(origin):
            sys.path.insert(1, folder)
            overruled[name] = origin
    # A child gets these before the standard library, so none may hold a module that hides it.
    ours = [entry for entry in sys.path[1:] if is_below(os.path.realpath(entry), mirror)]
    ours += [folder for _, folder, _ in setup["tops"] if folder == sys.path[0]]
    given = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    entries = [_moved(entry, root, mirror) for entry in given]
    entries[:0] = [entry for entry in dict.fromkeys(ours) if not _hides_a_library(entry)]
    if entries:
        os.environ["PYTHONPATH"] = os.pathsep.join(dict.fromkeys(entries))
    return overruled


def cache_bytecode_in(folder: str) -> None:
    """No cache is written beside anybody's source, and those that are there are still read."""
    sys.pycache_prefix, sys.dont_write_bytecode = folder, False
    read = SourceFileLoader.get_data

    def get_data(loader: SourceFileLoader, path: str) -> bytes:
        try:
            return read(loader, path)
        except FileNotFoundError:
            if not str(path).startswith(folder):
                raise
        beside, name = os.path.split(path[len(folder) :])
        return read(loader, os.path.join(beside, "__pycache__", name))

    SourceFileLoader.get_data = get_data  # type: ignore[assignment]


def loaded_files() -> dict[str, str]:
    """Reads no attribute in the usual way, since that would wake a lazy module."""
    found = {}
    for name, module in list(sys.modules.items()):
        if issubclass(type(module), type(sys)):
            file = object.__getattribute__(module, "__dict__").get("__file__")
            if isinstance(file, str):
                found[name] = file
    return found


def _moved(path: str, root: str, mirror: str) -> str:
    real = os.path.realpath(path)
    if not is_below(real, root):
        return path
    # A virtual environment is only linked to, and so stays where it is.
    moved = os.path.realpath(os.path.join(mirror, os.path.relpath(real, root)))
    return moved if is_below(moved, mirror) and os.path.exists(moved) else path


def _origin(name: str) -> str | None:
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        return None
    if spec is None or spec.origin is None:
        return None
    return os.path.realpath(spec.origin) if spec.has_location else sysconfig.get_path("stdlib")


def _is_standard(origin: str) -> bool:
    library = os.path.realpath(sysconfig.get_path("stdlib"))
    return is_below(os.path.realpath(origin), library) and "-packages" not in origin


def _hides_a_library(folder: str) -> bool:
    library = sysconfig.get_path("stdlib")
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return any(name.endswith(".py") and os.path.exists(f"{library}/{name}") for name in names)
