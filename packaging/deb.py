"""Wrap the bundle in a Debian package."""

import gzip
import shutil
import subprocess
import sys
from pathlib import Path

from project import APP_ID, BUILD, DIST, ICONS, PACKAGING, PROJECT, VERSION, run

# The layout of a source package, which is what dpkg's tools expect to find.
_SOURCE = BUILD / "deb"
_DEBIAN = _SOURCE / "debian"
_ROOT = _DEBIAN / "pyramide"
_BUNDLE = _ROOT / "usr/lib/pyramide"
_WHERE_THE_LICENCES_ARE = b"""These files are in /usr/share/doc/pyramide/licences.
The GNU licences are also in /usr/share/common-licenses.
"""


def build_deb(bundle: Path) -> Path:
    if not shutil.which("dpkg-shlibdeps"):
        sys.exit("The bundle is built. The .deb needs the package dpkg-dev.")
    shutil.rmtree(_SOURCE, ignore_errors=True)
    shutil.copytree(PACKAGING / "linux" / "debian", _DEBIAN)
    _lay_out_files(bundle)
    _write_control_files()
    _set_permissions()
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    deb = DIST / f"pyramide_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", _ROOT, deb)
    return deb


def _lay_out_files(bundle: Path) -> None:
    shutil.copytree(bundle, _BUNDLE, symlinks=True)
    resources, metainfo = PROJECT / "resources", f"{APP_ID}.metainfo.xml"
    copies = {
        "share/applications/pyramide.desktop": resources / "desktop/pyramide.desktop",
        f"share/metainfo/{metainfo}": PACKAGING / "linux" / metainfo,
        "share/icons/hicolor/scalable/apps/pyramide.svg": resources / "icons/pyramide.svg",
        **{f"share/icons/hicolor/{png.stem}/apps/pyramide.png": png for png in ICONS.glob("*.png")},
    }
    links = {
        "bin/pyramide": "../lib/pyramide/pyramide",
        "bin/pyramide-cli": "../lib/pyramide/pyramide-cli",
        "share/doc/pyramide/licences": "../../../lib/pyramide/_internal/licences",
    }
    for place, source in copies.items():
        shutil.copyfile(source, _under_usr(place))
    for place, target in links.items():
        _under_usr(place).symlink_to(target)
    changelog = gzip.compress((_DEBIAN / "changelog").read_bytes(), mtime=0)
    _under_usr("share/doc/pyramide/changelog.gz").write_bytes(changelog)
    notices = (PROJECT / "LICENSE", PACKAGING / "licences" / "NOTICE.txt")
    _under_usr("share/doc/pyramide/copyright").write_bytes(
        b"\n".join([*(notice.read_bytes() for notice in notices), _WHERE_THE_LICENCES_ARE])
    )


def _under_usr(place: str) -> Path:
    path = _ROOT / "usr" / place
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _write_control_files() -> None:
    """The dependencies are derived from what the bundle's binaries link to."""
    (_ROOT / "DEBIAN").mkdir()
    binaries = [path for path in _files() if _is_binary(path)]
    own_libraries = {f"-l{path.parent}" for path in binaries}
    run("dpkg-shlibdeps", "--warnings=0", *sorted(own_libraries), *binaries, cwd=_SOURCE)
    run("dpkg-gencontrol", f"-P{_ROOT}", cwd=_SOURCE)
    checksums = subprocess.check_output(
        ["md5sum", *(path.relative_to(_ROOT) for path in _files())], cwd=_ROOT
    )
    (_ROOT / "DEBIAN" / "md5sums").write_bytes(checksums)


def _set_permissions() -> None:
    """Whatever the builder's umask is. Only folders and the programs are executable."""
    for path in (_ROOT, *_ROOT.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent == _BUNDLE else 0o644)


def _files() -> list[Path]:
    paths = (_ROOT / "usr").rglob("*")
    return sorted(path for path in paths if path.is_file() and not path.is_symlink())


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
