"""Choosing a game file to open or save."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pyramide_qt._engine.notation import game_text
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.prompts import choose_file_to_open, choose_file_to_save, tell_saved
from pyramide_qt._words.language import translate


def choose_game_file(parent: QWidget, then: Callable[[Path], object]) -> None:
    choose_file_to_open(parent, translate("Files", "Open a game"), _name_filter(), then)


def save_game_file(parent: QWidget, record: GameRecord) -> None:
    def write(path: Path) -> None:
        path.write_text(game_text(record.game), encoding="utf-8")
        tell_saved(parent, path)

    choose_file_to_save(
        parent,
        translate("Files", "Save the game"),
        _name_filter(),
        f"pyramide-{record.deal_number}.txt" if record.deal_number else "pyramide.txt",
        write,
    )


def _name_filter() -> str:
    return translate("Files", "Game files (*.txt)")
