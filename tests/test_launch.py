"""The real program, as a process."""

import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.notation import game_text
from pyramide_qt._store.database import load_into_memory
from pyramide_qt._store.snapshot import Snapshot
from tests.processes import (
    GAME,
    children_of,
    is_running,
    needs_linux,
    needs_programs,
    poll_until,
    running,
    x_server,
)
from tests.samples import everyday_game


def stored(home, query):
    with suppress(Exception), closing(load_into_memory(home / "pyramide.sqlite")) as db:
        return query(Snapshot(db))
    return None  # not there yet


def on_table(home, **fields):
    record = stored(home, Snapshot.game_on_table)
    return record and all(getattr(record, name) == value for name, value in fields.items())


def launch(*arguments, **environment):
    environment = {name: value for name, value in (os.environ | environment).items() if value}
    command = [sys.executable, "-X", "utf8", *GAME[1:], *arguments]
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=60
    )


def test_a_second_launch_hands_over_its_deal_or_file_and_ends(home, tmp_path):
    path = tmp_path / "søndagens kabal.txt"
    path.write_text(game_text(everyday_game()))
    with running([*GAME, "--deal", "1"]) as first:
        poll_until(lambda: on_table(home, deal_number=1))
        assert launch("--deal", "2").returncode == 0
        poll_until(lambda: on_table(home, deal_number=2))
        assert launch(str(path)).returncode == 0
        poll_until(lambda: on_table(home, kind=DealKind.IMPORTED, mode="practice"))
        assert first.poll() is None


@needs_linux
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_logout_closes_the_store(home, ending):
    with running([*GAME, "--deal", "1"]) as game:
        poll_until(lambda: on_table(home, deal_number=1))
        game.send_signal(signal.Signals[ending])
        assert game.wait(60) == 0
    assert list(home.glob("*-wal")) == []


def test_of_two_launches_at_once_only_one_stays():
    with running(GAME) as one, running(GAME) as other:
        poll_until(lambda: {one.poll(), other.poll()} == {0, None})


@pytest.mark.parametrize("arguments", [["--deal", "0"], ["--deal", "x"], ["--deal", "1", "a.txt"]])
def test_bad_arguments_are_refused_before_anything_is_touched(home, arguments):
    assert (launch(*arguments).returncode, home.exists()) == (2, False)


@needs_linux
def test_a_missing_display_is_named_in_the_players_language_and_logged(home):
    done = launch("--language", "nb", QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert done.returncode == 1
    assert done.stderr.startswith("Pyramide kan ikke starte. Fant ingen skjerm")
    assert done.stderr in (home / "log" / "pyramide.log").read_text(encoding="utf-8")


@needs_linux
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_a_missing_system_library_is_named(tmp_path, library):
    """A copy of a library that Qt needs is made to ask for one that doesn't exist."""
    qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
    listing = subprocess.check_output(["ldd", qt / "libQt6XcbQpa.so.6"], text=True).split()
    real = Path(listing[listing.index(library) + 2]).read_bytes()
    (tmp_path / library).write_bytes(real.replace(b"libc.so.6\0", b"libZ.so.6\0"))
    done = launch(LD_LIBRARY_PATH=str(tmp_path), QT_QPA_PLATFORM="xcb", DISPLAY=str(tmp_path / "x"))
    assert done.returncode == 1
    assert "The system library libZ.so.6 is missing" in done.stderr


@needs_linux
def test_a_busy_worker_ends_when_the_app_is_killed():
    script = """
from PySide6.QtCore import QCoreApplication
from pyramide_qt._control.worker import Worker
from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import Rules
from pyramide_qt._solver.jobs import DealJob
app = QCoreApplication([])
worker = Worker(app)
def again(number=None):
    worker.run(DealJob(Rules(False, 1), DealKind.HARD), again)
    print(flush=True) if number else None
again()
app.exec()
"""
    with running([sys.executable, "-c", script], stdout=subprocess.PIPE) as app:
        app.stdout.readline()
        (worker,) = children_of(app.pid)
        assert "PySide" not in Path(f"/proc/{worker}/maps").read_text()
    poll_until(lambda: not is_running(worker))


def network_sockets(pid):
    tables = (Path(f"/proc/{pid}/net/{kind}") for kind in ("tcp", "tcp6", "udp", "udp6"))
    rows = [row for table in tables if table.exists() for row in table.read_text().splitlines()[1:]]
    files = set()
    for descriptor in Path(f"/proc/{pid}/fd").glob("*"):
        with suppress(OSError):
            files.add(str(descriptor.readlink()))
    return files & {f"socket:[{row.split()[9]}]" for row in rows}


@needs_programs("Xvfb", "openbox", "xdotool")
def test_a_game_is_won_in_a_real_window_in_the_systems_language_without_any_network(home):
    with x_server() as environment:
        environment |= {"LANGUAGE": "nn", "LC_ALL": "nn_NO.UTF-8"}

        def xdotool(*arguments):
            subprocess.run(["xdotool", *arguments], env=environment, check=True, timeout=60)

        with running([*GAME, "--deal", "18"], env=environment) as app:
            title = ["--onlyvisible", "--name", "^Pyramide .* Kabal nr. 18$"]
            xdotool("search", "--sync", *title, "windowactivate", "--sync")
            while record := stored(home, Snapshot.game_on_table):
                xdotool("key", "h", "Return")
                poll_until(lambda: not on_table(home, game=record.game))
            assert stored(home, lambda games: games.figures.streaks())[:2] == (1, 1)
            assert not any(map(network_sockets, [app.pid, *children_of(app.pid)]))
            xdotool("key", "ctrl+q")
            assert app.wait(60) == 0
