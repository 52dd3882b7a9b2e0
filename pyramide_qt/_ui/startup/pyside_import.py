"""Importing PySide6 without the work that it repeats at every launch, for nothing.

Its support modules are embedded in its library and compiled from source each time, out of reach
of `__pycache__`. One of them, which writes type stubs, takes long to load and is never used here.
It also hooks `__import__`, to read every later module's source in search of `__feature__`.
Should PySide6 stop doing any of this, the matching remedy simply has no effect.
"""

import builtins
import marshal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import source_hash
from pathlib import Path
from types import CodeType
from typing import Any

_compile = builtins.compile
_STUB_WRITER = "pyi_generator.py"
_LOAD_ON_FIRST_USE = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    del globals()["__getattr__"]
    exec({source!r}, globals())
    return getattr(__import__("sys").modules[__name__], name)
"""


@contextmanager
def quick_pyside_import(cache: Path) -> Iterator[None]:
    """Afterwards the builtins are Python's own again, and `from __feature__` is not available."""

    def compile_or_load(source: Any, filename: Any, *rest: Any, **options: Any) -> Any:
        if not (str(filename).startswith("shibokensupport") and isinstance(source, bytes)):
            return _compile(source, filename, *rest, **options)
        if filename.endswith(_STUB_WRITER):
            source = _LOAD_ON_FIRST_USE.format(source=source).encode()
        return _cached(cache, source, filename)

    plain_import = builtins.__import__
    builtins.compile = compile_or_load
    try:
        yield
    finally:
        builtins.compile, builtins.__import__ = _compile, plain_import


def _cached(folder: Path, source: bytes, filename: str) -> CodeType:
    # The hash covers Python's bytecode version too, so no upgrade can meet a stale file.
    path = folder / f"{source_hash(source + filename.encode()).hex()}.bytecode"
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, data = stored[:8], stored[8:]
        if checksum == source_hash(data):
            loaded: CodeType = marshal.loads(data)
            return loaded
    code = _compile(source, filename, "exec")
    data = marshal.dumps(code)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source_hash(data) + data)
    return code
