"""The commands that put another game on the table, or take this one out as text."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import game_text
from pyramide_qt._modes.mode import Mode
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._modes.practice import imported_game, is_part_of_a_try
from pyramide_qt._modes.registry import new_try_of
from pyramide_qt._store.record import GameRecord, Result
from pyramide_qt._ui.commands.questions import Questions
from pyramide_qt._ui.parts.prompts import present, warn
from pyramide_qt._words import daily
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import title_of, words_of


class Dealing(QObject):
    """Gets a game from the dealer, a mode, a number or a file, and starts it once agreed."""

    remarked = Signal(str)
    won_game_opened = Signal(object)  # a GameRecord: nothing is left to play, so it is watched

    def __init__(self, window: QWidget, session: Session, questions: Questions) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._controller = session.controller
        self._questions = questions
        self._go_on = QAction(self)
        self._go_on.triggered.connect(self._start_following)
        session.dealer.failed.connect(self._report_no_deal)

    @property
    def go_on(self) -> QAction | None:
        """The step to the game that follows the finished one, if its mode leads anywhere."""
        self._go_on.setIconText(words_of(self._controller.record).onward())
        return self._go_on if self._following() else None

    @property
    def result_to_share(self) -> str:
        record = self._controller.record
        is_won = record.result is Result.WON
        return words_of(record).result_to_share(record, self._session.store) if is_won else ""

    def new_game(self) -> None:
        self._session.dealer.deal(self.switch_to)

    def go_back_to(self, mode: Mode) -> None:
        """Take up the game that waits in a mode, if there is one."""
        if waiting := self._controller.unfinished(mode.name):
            self.switch_to(waiting)

    def restart(self) -> None:
        """Restart the game, or begin a new one if it is over or is only part of a try."""
        record = self._controller.record
        if record.finished or is_part_of_a_try(record):
            self.try_again(record)
        else:
            self._controller.restart()

    def try_again(self, record: GameRecord) -> None:
        again = new_try_of(record)
        (self.take_up if again.entry else self.switch_to)(again)

    def daily(self, day: date) -> None:
        self._session.dealer.deal_daily(day, self.take_up)

    def copy_result(self) -> None:
        if text := self.result_to_share:  # a reset may have taken the win
            QGuiApplication.clipboard().setText(text)
            self.remarked.emit(daily.result_is_copied())

    def choose_number(self) -> None:
        from pyramide_qt._ui.files.deal_dialogs import DealNumberDialog

        dialog = DealNumberDialog(self._controller.record.deal_number, self._window)
        dialog.chosen.connect(self.deal_number)
        present(dialog)

    def deal_number(self, number: int) -> None:
        self.take_up(numbered_game(number, self._session.preferences.options.rules))

    def choose_file(self) -> None:
        from pyramide_qt._ui.files.game_files import choose_game_file

        choose_game_file(self._window, self.read)

    def paste(self) -> None:
        self.read(QGuiApplication.clipboard().text())

    def read(self, source: str | Path) -> None:
        """Open a file or a text as a deal. An empty text opens the dialog to type one in."""
        from pyramide_qt._ui.files.game_files import read_deal

        if isinstance(source, Path):
            from pyramide_qt._ui.records.backups import ask_to_restore

            if ask_to_restore(self._window, self._session.store, source):
                return
        read_deal(self._window, source, self._import, self.deal_number)

    def save(self) -> None:
        from pyramide_qt._ui.files.game_files import save_game_file

        save_game_file(self._window, self._controller.record)

    def copy(self) -> None:
        game = self._controller.mode.game_to_copy(self._controller.record)
        QGuiApplication.clipboard().setText(game_text(game))
        self.remarked.emit(translate("Files", "The game has been copied as text."))

    def copy_deal(self) -> None:
        game = self._controller.game
        QGuiApplication.clipboard().setText(game_text(game.at(game.start)))
        self.remarked.emit(translate("Files", "The deal has been copied, without your moves."))

    def switch_to(self, new: GameRecord) -> None:
        self._session.dealer.cancel()
        if self._controller.is_sealed(new.game, besides=new.uid):
            self._say_sealed()
        else:
            self._questions.before_starting(new, lambda: self._controller.start(new))

    def take_up(self, wanted: GameRecord) -> None:
        """Go on with the unfinished game of the same deal and purpose, or else start this one."""
        controller = self._controller
        for mode in (wanted.mode, controller.as_it_would_start(wanted).mode):
            begun = controller.unfinished(mode, wanted.entry)
            if begun and begun.game.positions[0] == wanted.game.positions[0]:  # cards and rules
                if begun.uid == controller.record.uid:
                    return self._say_already_here()
                if begun.started:
                    return self.switch_to(begun)
        return self.switch_to(wanted)

    def _following(self) -> GameRecord | None:
        record, mode = self._controller.record, self._controller.mode
        return mode.following(record, self._session.store.history) if record.finished else None

    def _start_following(self) -> None:
        if following := self._following():
            self.take_up(following)

    def _import(self, game: Game) -> None:
        here = self._controller.record
        if self._controller.is_sealed(game):
            self._say_sealed()
        elif game.position.is_won:
            self.won_game_opened.emit(imported_game(game))
        elif game_text(game) == game_text(here.game) and not here.finished:
            self._say_already_here()
        else:
            self.switch_to(imported_game(game))

    def _say_sealed(self) -> None:
        self.remarked.emit(translate("Play", "Those cards are in play in a game without help."))

    def _say_already_here(self) -> None:
        text = translate("Play", "“{title}” is already on the table.")
        self.remarked.emit(text.format(title=title_of(self._controller.record)))

    def _report_no_deal(self) -> None:
        warn(
            self._window,
            translate("Play", "No deal could be found."),
            translate("Play", "The solver would not start. You can still choose a deal by number."),
        )
