"""Build the bundle, and from it an installer. Both end up in dist/.

python3 packaging/build_installer.py            for this system
python3 packaging/build_installer.py Windows    for Windows, also on Linux
"""

import os
import platform
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import wine
from contents import files_that_name
from deb import build_deb
from project import (
    BUILD,
    DIST,
    ICONS,
    PACKAGING,
    PIP_INSTALL,
    PROJECT,
    PUBLISHER,
    VERSION,
    run,
    venv_programs,
)

_REQUIREMENTS = ("-r", PACKAGING / "requirements.txt")


def main() -> None:
    host = platform.system()
    system = sys.argv[1].capitalize() if sys.argv[1:] else host
    if system != host and (host, system) != ("Linux", "Windows"):
        sys.exit(__doc__)
    python = (
        _environment() if system == host else wine.environment("build", PROJECT, *_REQUIREMENTS)
    )
    wrap = {"Linux": build_deb, "Windows": build_setup, "Darwin": build_dmg}[system]
    installer = wrap(build_bundle(python, system.lower()))
    print(f"{installer}: {installer.stat().st_size / 2**20:.1f} MiB")


def _environment() -> tuple[Path]:
    """One of its own, so that nothing else that is installed finds its way in."""
    venv = BUILD / "venv"
    python = venv_programs(venv) / "python"
    # A Python that was compiled on this machine, as pyenv's are, has its folder in every library.
    base = "/usr/bin/python3" if sys.platform == "linux" else sys.executable
    run(base, "-m", "venv", "--clear", venv)
    run(python, *PIP_INSTALL, "--editable", PROJECT, *_REQUIREMENTS)
    return (python,)


def build_bundle(python: tuple[str | Path, ...], system: str) -> Path:
    run(*python, PACKAGING / "icons.py")
    folders = ("--workpath", BUILD / system, "--distpath", DIST / system)
    options = ("--noconfirm", "--clean", "--log-level=WARN")
    run(*python, "-m", "PyInstaller", *options, *folders, PACKAGING / "pyramide.spec")
    bundle = DIST / system / "pyramide"
    # On Windows and macOS, a workflow has the same home folder as those that built others' wheels.
    homes = [Path.home()] if sys.platform == "linux" else []
    if telling := files_that_name([PROJECT, wine.PREFIX, *homes], bundle):
        sys.exit("These hold a path of this machine:\n" + "\n".join(map(str, telling)))
    return bundle


def build_setup(bundle: Path, version: str = VERSION, folder: Path = DIST) -> Path:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_folder)
    if not makensis:
        sys.exit("The bundle is built. The installer needs NSIS 3.")
    setup = folder / f"pyramide-{version}-setup.exe"
    size = sum(path.stat().st_size for path in bundle.rglob("*") if path.is_file())
    values = {
        "VERSION": version,
        "PUBLISHER": PUBLISHER,
        "BUNDLE": bundle,
        "KIBIBYTES": size // 1024,
        "ICONS": ICONS,
        "SETUP": setup,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "pyramide.nsi")
    return setup


def build_dmg(bundle: Path) -> Path:
    app = bundle.with_name("Pyramide.app")
    dmg = DIST / f"pyramide-{VERSION}-{platform.machine()}.dmg"
    with TemporaryDirectory() as folder:
        run("ditto", app, Path(folder, app.name))  # keeps the signature
        Path(folder, "Applications").symlink_to("/Applications")
        run("hdiutil", "create", "-ov", "-volname", "Pyramide", "-srcfolder", folder, dmg)
    return dmg


if __name__ == "__main__":
    main()
