"""The bundle's three programs: in the folder that PYRAMIDE_BUNDLE names, or else as scripts."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from contents import SCRIPTS

from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import Rules
from pyramide_qt._solver.jobs import HEADER_BYTES, AdviceJob, body_length, framed

BUNDLE = os.environ.get("PYRAMIDE_BUNDLE") and Path(os.environ["PYRAMIDE_BUNDLE"]).absolute()
GAME = Game.of(Rules(), numbered_deal(1))


@pytest.fixture
def start():
    processes = []

    def start(program, *arguments):
        command = [BUNDLE / program] if BUNDLE else [sys.executable, SCRIPTS[program]]
        processes.append(subprocess.Popen([*command, *arguments], stdin=PIPE, stdout=PIPE))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def ask(solver):
    solver.stdin.write(framed(AdviceJob(GAME)))
    solver.stdin.flush()
    return pickle.loads(solver.stdout.read(body_length(solver.stdout.read(HEADER_BYTES)))).content


def test_the_solver_answers_and_ends_with_its_pipe(start):
    solver = start("pyramide-solver")
    assert ask(solver).position == GAME.position
    solver.stdin.close()
    assert solver.wait(30) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_solver_loads_no_qt(start):
    solver = start("pyramide-solver")
    ask(solver)
    assert "libQt6" not in Path(f"/proc/{solver.pid}/maps").read_text()


def test_the_command_line_speaks_bokmal(start):
    assert b"Spilt" in start("pyramide-cli", "stats", "--language=nb").stdout.read()


def test_the_command_line_reads_a_game_file(start, tmp_path):
    cards = list(map(str, GAME.deal))
    file = tmp_path / "blåbær.txt"
    file.write_text(" ".join(cards))
    assert json.load(start("pyramide-cli", "check", "--json", file).stdout)["cards"] == cards


def test_the_game_comes_up_and_answers_a_second_launch(start, home, qtbot):
    game = start("pyramide")
    qtbot.waitUntil((home / "pyramide.sqlite").exists, timeout=60_000)
    assert start("pyramide").wait(60) == 0  # the first listens only once it has painted
    assert game.poll() is None
    assert not (home / "log").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the portal")
def test_the_game_can_load_the_theme_of_the_desktop_portal(start, tmp_path, monkeypatch, qtbot):
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    maps = Path(f"/proc/{start('pyramide').pid}/maps")
    qtbot.waitUntil(lambda: "libqxdgdesktopportal" in maps.read_text(), timeout=60_000)
