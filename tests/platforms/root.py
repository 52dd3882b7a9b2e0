"""The Debian 13 root in which the checks run, whatever the host has installed."""

import fcntl
import os
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

from run import PROJECT, QT_LIBRARIES

_CACHE_HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
_ROOT = Path(os.environ.get("PYRAMIDE_PLATFORMS") or _CACHE_HOME / "pyramide-platforms", "debian")
_PACKAGES = (
    *QT_LIBRARIES.values(),
    *("python3-venv", "fonts-dejavu-core", "locales", "xvfb", "openbox", "xdotool", "imagemagick"),
)
_ENVIRONMENT = {
    "PYRAMIDE_IN_ROOT": "1",
    "PATH": "/opt/venv/bin:/usr/local/bin:/usr/sbin:/usr/bin",
    "HOME": "/tmp/home",
    "XDG_RUNTIME_DIR": "/tmp/runtime",
    "LANG": "C.UTF-8",
    "DEBIAN_FRONTEND": "noninteractive",
    "PYTHONUNBUFFERED": "1",
    "PYTHONPYCACHEPREFIX": "/var/cache/python",
    "PIP_CACHE_DIR": "/var/cache/pip",
    "MAMBA_ROOT_PREFIX": "/var/cache/mamba",
    **dict.fromkeys(
        ("SSL_CERT_FILE", "PIP_CERT", "MAMBA_SSL_VERIFY"), "/etc/host-certificates.pem"
    ),
}
# The shell stays as the namespace's first process: it reaps orphans, and all else ends with it.
_ENTER = """
set -e; root=$1; project=$2; shift 2
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/tmp"
mount --bind "$project" "$root/pyramide"
mkdir -m 700 "$root$HOME" "$root$XDG_RUNTIME_DIR"
chroot "$root" env -C /pyramide "$@"
exit
"""


def enter(*packages, host_programs=()):
    """Go on inside the root, with these Debian packages and copies of these programs in it.

    Call it first in `main`: on the host it runs the command again in there, and never returns.
    """
    if "PYRAMIDE_IN_ROOT" in os.environ:
        return
    if os.geteuid() != 0 or not shutil.which("debootstrap"):
        sys.exit("This check needs root, and the package debootstrap.")
    _ROOT.parent.mkdir(parents=True, exist_ok=True)
    with _ROOT.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _bootstrap()
        _install_packages({*_PACKAGES, *packages})
        _install_game()
        for program in host_programs:
            found = shutil.which(program) or sys.exit(f"This check needs {program}.")
            shutil.copy(found, _ROOT / "usr/local/bin")
    module = sys.modules["__main__"].__spec__.name
    sys.exit(_run("python", "-m", module, *sys.argv[1:], check=False))


def _bootstrap():
    if not (_ROOT / "pyramide").exists():
        print(f"Setting up Debian 13 in {_ROOT}.", flush=True)
        shutil.rmtree(_ROOT, ignore_errors=True)  # what an interrupted set-up left
        sources = ["apt-get", "indextargets", "--format=$(REPO_URI)", "Label: Debian"]
        mirror = subprocess.check_output(sources, text=True) if shutil.which("apt-get") else ""
        debootstrap = ["debootstrap", "--variant=minbase", "trixie", _ROOT, *mirror.split()[:1]]
        subprocess.run(debootstrap, check=True, stdout=subprocess.DEVNULL)
        (_ROOT / "pyramide").mkdir()
    shutil.copyfile("/etc/resolv.conf", _ROOT / "etc/resolv.conf")
    trusted = ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt"
    shutil.copyfile(trusted, _ROOT / "etc/host-certificates.pem")


def _install_packages(packages):
    stamp = _ROOT / "opt/packages.txt"
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if missing := sorted(packages - installed):
        print("Installing", *missing, flush=True)
        _run("apt-get", "-qq", "update")
        install = ("apt-get", "-qq", "install", "-y", "--no-install-recommends")
        _run(*install, *missing, stdout=subprocess.DEVNULL)
        stamp.write_text("\n".join(installed | packages))


def _install_game():
    """As an editable install, so that the checkout is what runs."""
    stamp, wanted = _ROOT / "opt/pyproject.toml", (PROJECT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        _run("/usr/bin/python3", "-m", "venv", "/opt/venv")
        _run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", ".[test]")
        stamp.write_bytes(wanted)


def _run(*command, check=True, stdout=None):
    network = {
        name: value
        for name, value in os.environ.items()
        if name.lower().endswith("_proxy") or name == "PIP_INDEX_URL"
    }
    unshare = ("unshare", "--mount", "--pid", "--kill-child")
    return subprocess.run(
        [*unshare, "sh", "-c", _ENTER, "sh", _ROOT, PROJECT, *command],
        env=_ENVIRONMENT | network,
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        check=check,
    ).returncode
