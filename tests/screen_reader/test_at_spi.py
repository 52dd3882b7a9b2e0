import json
import subprocess
from pathlib import Path

import pytest

from pyramide_qt._engine.position import Removal
from pyramide_qt._options import Language
from pyramide_qt._words.cards import card_name
from pyramide_qt._words.language import install_language
from tests.processes import GAME, needs_programs, x_server
from tests.samples import won_game
from tests.store.records import opened

SYSTEM_PYTHON = "/usr/bin/python3"


@needs_programs("Xvfb", "openbox", "dbus-run-session", SYSTEM_PYTHON)
def test_a_screen_reader_finds_the_cards_by_name_and_wins_by_pressing_them(qapp, home, tmp_path):
    if subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode:
        pytest.skip("not installed: python3-pyatspi")
    install_language(Language.BOKMAL)
    game = won_game(18)
    presses = ["Hint"]
    for move in game.moves:
        presses += map(card_name, move.cards) if isinstance(move, Removal) else ["Trekkbunke"]
    client = [SYSTEM_PYTHON, Path(__file__).with_name("client.py"), json.dumps(presses)]
    with x_server() as environment, (tmp_path / "output").open("w+") as output:
        environment |= {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "XDG_RUNTIME_DIR": str(tmp_path)}
        command = ["dbus-run-session", "--", *client, *GAME, "--deal", "18", "--language", "nb"]
        subprocess.run(command, env=environment, stdout=output, check=True, timeout=240)
        output.seek(0)
        report = json.loads(next(line for line in output if line.startswith("{")))

    piles = {"Trekkbunke", "Kastebunke", "Fjernede kort"}
    assert set(report["found"]) == {*map(card_name, game.deal[:29]), *piles}
    assert report["found"][card_name(game.deal[27])] == "Fritt, rad 7"
    assert report["found"][card_name(game.deal[0])].startswith("Dekket av ")
    told = " ".join(report["told"])
    for move in game.moves:
        if isinstance(move, Removal):
            assert f"Fjernet {' og '.join(map(card_name, move.cards))}." in told
    for news in ("Hint: ", "Runde 2 av 3.", "Kabalen gikk opp!"):
        assert news in told
    with opened(home) as store:
        assert store.figures.streaks().won == 1
