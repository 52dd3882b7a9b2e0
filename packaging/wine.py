"""A Windows Python under Wine 10, so that Linux can build and test the Windows edition."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from project import PACKAGING, PIP_INSTALL, PROJECT, run

_CACHE_HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
PREFIX = Path(os.environ.get("PYRAMIDE_WINE") or _CACHE_HOME / "pyramide-wine")
DRIVE = PREFIX / "drive_c"
_VERSION = "3.13"
_PYTHON = DRIVE / "Python"
_SYSTEM32 = DRIVE / "windows" / "system32"
_CONDA = (
    "micromamba",
    "create",
    "-qy",
    "--platform=win-64",
    "--override-channels",
    "-cconda-forge",
)
# Linux's pip picks the wheels, and would pass over what they require on Windows only.
_ON_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def environment(name: str, *pip_arguments: str | Path) -> tuple[str, Path]:
    """The command for a Python that has the checkout and these packages. It is kept for reuse."""
    set_up()
    venv = DRIVE / name
    packages, stamp = venv / "Lib/site-packages", venv / "installed.txt"
    wanted = b"".join(
        path.read_bytes() for path in (PROJECT / "pyproject.toml", PACKAGING / "requirements.txt")
    )
    if not stamp.exists() or stamp.read_bytes() != wanted:
        run("wine", _PYTHON / "python.exe", "-m", "venv", "--clear", "--without-pip", f"C:/{name}")
        wheels = ("--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:")
        pip = (sys.executable, *PIP_INSTALL, "--no-compile", *wheels, "--target", packages)
        run(*pip, *pip_arguments, *_ON_WINDOWS_ONLY)
        shutil.rmtree(packages / "pyramide_qt")
        _stand_in_for_icu(packages / "PySide6/Qt6Core.dll")
        stamp.write_bytes(wanted)
    (packages / "checkout.pth").write_text(f"Z:{PROJECT}\n", encoding="utf-8")
    return "wine", venv / "Scripts/python.exe"


def set_up() -> None:
    for program in ("wine", "micromamba", "objdump"):
        if not shutil.which(program):
            sys.exit(f"Building for Windows needs {program}: see docs/packaging.md.")
    os.environ["WINEPREFIX"] = str(PREFIX)
    os.environ["WINEDEBUG"] = "-all"
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    if (done := PREFIX / "set-up").exists():
        return
    shutil.rmtree(_PYTHON, ignore_errors=True)
    PREFIX.mkdir(parents=True, exist_ok=True)
    run("wine", "wineboot", "--init")
    for profile in _SYSTEM32.glob("spool/drivers/color/*.icm"):
        profile.unlink()  # Qt crashes on Wine's colour profile
    run(*_CONDA, "--prefix", _PYTHON, f"python={_VERSION}")
    # Where python.org's Python has them. Conda's own folder is searched only once it is activated.
    for library in ("sqlite3", "ffi-*", "libexpat", "libmpdec-*", "libssl-*", "libcrypto-*"):
        for file in _PYTHON.glob(f"Library/bin/{library}.dll"):
            shutil.copy(file, _PYTHON / "DLLs")
    shutil.copy(_PYTHON / "LICENSE_PYTHON.txt", _PYTHON / "LICENSE.txt")
    done.touch()


def _stand_in_for_icu(qt_core: Path) -> None:
    """Qt uses Windows' icuuc.dll, which Wine lacks. This one forwards to ICU's numbered names.

    It lies among the system's libraries, which PyInstaller leaves out of the bundle.
    """
    if (stand_in := _SYSTEM32 / "icuuc.dll").exists():
        return
    imports = subprocess.check_output(["objdump", "-p", qt_core], text=True)
    names = re.findall(r"\bu[a-z]*_\w+", imports.partition("icuuc.dll")[2].partition("DLL Name")[0])
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(*_CONDA, "--prefix", scratch / "icu", "--no-deps", "icu=78")
        for library in ("icuuc78.dll", "icudt78.dll"):
            shutil.copy(scratch / "icu/Library/bin" / library, _SYSTEM32)
        forwards = "".join(f"{name} = icuuc78.{name}_78\n" for name in names)
        (scratch / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{forwards}")
        run("as", "-o", "empty.o", os.devnull, cwd=scratch)
        run("objcopy", "-O", "pe-x86-64", "empty.o", cwd=scratch)
        link = ("ld", "-m", "i386pep", "--shared", "-e", "0")
        run(*link, "-o", stand_in, "empty.o", "icuuc.def", cwd=scratch)
