import json
import os
import subprocess
import sys

import pytest

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import game_text, parse_moves, spell
from pyramide_qt._engine.rules import Rules
from tests.failing_disk import needs_posix
from tests.samples import UNWINNABLE_DEAL, every_turn, everyday_game, numbered, won_game
from tests.store.records import in_progress, loss, opened, win

CLI = [sys.executable, "-m", "pyramide_qt.cli"]


def cli(*arguments, **environment):
    environment = os.environ | {"PYTHONUTF8": "1"} | environment
    return subprocess.run(
        [*CLI, *map(str, arguments)], capture_output=True, encoding="utf-8", env=environment
    )


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def saved(tmp_path):
    def save(game):
        path = tmp_path / f"spill å {len(list(tmp_path.iterdir()))}.txt"
        path.write_text(game if isinstance(game, str) else game_text(game))
        return path

    return save


def test_check_prints_a_line_for_each_file(saved):
    game = everyday_game(moves="Kh 4c+9h")
    stuck = Game.of(Rules(), numbered(UNWINNABLE_DEAL).deal, every_turn())
    done = cli("check", "--json", saved(game), saved(stuck), saved(won_game()))
    playing, stuck, won = objects(done)
    assert (done.returncode, done.stderr) == (0, "")
    assert (playing["status"], playing["round"], playing["points"]) == ("playing", 1, 15)
    assert playing["cards"] == spell(game.deal).split()
    assert sorted(playing["legal_moves"]) == ["5h+8c", "turn"]
    assert (stuck["status"], stuck["round"], won["status"]) == ("stuck", 3, "won")


def test_flags_override_the_file(saved):
    path = saved(everyday_game())
    (closed,) = objects(cli("--json", "check", "--stock", "closed", path))
    assert "5h+8c" not in closed["legal_moves"]
    too_many = saved(everyday_game(moves=spell(every_turn())))
    assert "No round is left" in cli("check", "--rounds", 2, too_many).stderr


def test_a_refused_file_gives_2_and_does_not_stop_the_others(saved, tmp_path):
    done = cli("check", "--json", saved("6c 4x"), tmp_path / "none.txt", saved(everyday_game()))
    assert done.returncode == 2
    assert [each.get("status") for each in objects(done)] == [None, None, "playing"]
    assert "“4x” is not a card" in done.stderr
    assert "none.txt: There is no such file" in done.stderr


@pytest.mark.parametrize("system", ["nb_NO", "nn_NO", "no", "de:nb:en"])
def test_it_speaks_the_systems_language_unless_told_otherwise(saved, system):
    path = saved("6c 4x")
    assert "«4x» er ikke et kort" in cli("check", path, LANGUAGE=system).stderr
    assert "is not a card" in cli("check", "--language", "en", path, LANGUAGE=system).stderr


def test_help_and_mistakes_are_translated_too():
    assert cli("--help", LANGUAGE="nb").stdout.startswith("bruk: pyramide-cli")
    assert "feil: dette mangler: FIL" in cli("check", LANGUAGE="nb").stderr


def test_solve_gives_the_moves_that_remain(saved):
    begun = won_game().at(10)
    files = saved(begun), saved(numbered(UNWINNABLE_DEAL)), saved(won_game())
    winnable, unwinnable, won = objects(cli("solve", "--json", *files))
    moves = begun.played + parse_moves(" ".join(winnable["moves"]))
    assert winnable["verdict"] == "winnable"
    assert Game.of(begun.rules, begun.deal, moves).position.is_won
    assert (unwinnable["verdict"], unwinnable["moves"]) == ("unwinnable", [])
    assert (won["verdict"], won["moves"]) == ("winnable", [])
    assert "Can’t be won" in cli("solve", files[1]).stdout


@needs_posix
def test_many_files_show_a_progress_bar_on_a_terminal_only(saved):
    files = [saved(won_game())] * 6
    assert cli("solve", *files).stderr == ""
    reader, terminal = os.openpty()
    subprocess.run([*CLI, "solve", *files], stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    shown = os.read(reader, 4096).decode()
    os.close(reader)
    os.close(terminal)
    assert "] 0/6" in shown


def test_stats_reads_while_the_game_is_open(home):
    with opened(home) as store:
        store.save(win(), win(), loss(), win(), win(side=True), in_progress(2))
        assert objects(cli("stats", "--json")) == [
            {
                "played": 4,
                "won": 3,
                "current_streak": 1,
                "longest_streak": 2,
                "moves_in_progress": spell(won_game().moves[:2]).split(),
            }
        ]


def test_stats_before_the_first_game_makes_no_files(home):
    assert objects(cli("stats", "--json"))[0]["played"] == 0
    assert not home.exists()


def test_stats_refuses_a_damaged_database_and_leaves_it(home):
    home.mkdir()
    (home / "pyramide.sqlite").write_text("rubbish" * 99)
    done = cli("stats")
    assert (done.returncode, "can’t be read" in done.stderr) == (2, True)
    assert (home / "pyramide.sqlite").read_text() == "rubbish" * 99


def test_it_never_imports_qt(saved):
    imports = cli("solve", saved(won_game()), PYTHONPROFILEIMPORTTIME="1").stderr
    assert "pyramide_qt._solver" in imports
    assert "PySide6" not in imports
