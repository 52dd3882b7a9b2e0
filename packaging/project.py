"""What the packaging scripts share: the project's folders and version, and running a command."""

import runpy
import subprocess
import sys
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
PROJECT = PACKAGING.parent
BUILD = PROJECT / "build"
DIST = PROJECT / "dist"
ICONS = BUILD / "icons"
PUBLISHER = "The Pyramide developers"

VERSION: str = runpy.run_path(str(PROJECT / "pyramide_qt" / "__init__.py"))["__version__"]
# AppStream and macOS want a domain, backwards. The project has none, so this is a reserved one.
APP_ID = "org.example.pyramide"

PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def run(*command: str | Path, cwd: Path = PROJECT) -> None:
    if subprocess.call(command, cwd=cwd, stdin=subprocess.DEVNULL) != 0:
        sys.exit("This failed: " + " ".join(map(str, command)))


def venv_programs(venv: Path) -> Path:
    return venv / ("Scripts" if sys.platform == "win32" else "bin")
