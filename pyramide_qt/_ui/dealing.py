"""The commands that put another game on the table, or take this one out as text."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.new_games import imported_game, numbered_game, practice_game
from pyramide_qt._control.session import Session
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import game_text
from pyramide_qt._store.record import GameRecord
from pyramide_qt._ui.leaving import confirm_leaving
from pyramide_qt._ui.prompts import present, warn
from pyramide_qt._words.language import translate


class Dealing(QObject):
    remarked = Signal(str)
    won_game_opened = Signal(object)  # a GameRecord: nothing is left to play, so it is watched

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        session.dealer.failed.connect(self._report_no_deal)

    def new_game(self) -> None:
        self._session.dealer.deal(self.switch_to)

    def restart(self) -> None:
        controller = self._session.controller
        if controller.record.finished:
            controller.start(practice_game(controller.record))
        else:
            controller.restart()

    def daily(self) -> None:
        self._session.dealer.deal_daily(self._switch_unless_on_table)

    def choose_number(self) -> None:
        from pyramide_qt._ui.play.deal_dialogs import DealNumberDialog

        dialog = DealNumberDialog(self._session.controller.record.deal_number, self._window)
        dialog.chosen.connect(self.deal_number)
        present(dialog)

    def deal_number(self, number: int) -> None:
        self._switch_unless_on_table(numbered_game(number, self._session.preferences.options.rules))

    def choose_file(self) -> None:
        from pyramide_qt._ui.game_files import choose_game_file

        choose_game_file(self._window, self.open_file)

    def open_file(self, path: Path) -> None:
        from pyramide_qt._engine.game_file.faults import GameFileError
        from pyramide_qt._engine.game_file.reader import read_game_file
        from pyramide_qt._words.faults import describe_refusal

        try:
            game = read_game_file(path)
        except (GameFileError, OSError) as error:
            headline = translate("Files", "“{name}” could not be opened.").format(name=path.name)
            warn(self._window, headline, describe_refusal(error, translate))
        else:
            self._import(game)

    def type_deal(self) -> None:
        self.open_text("")

    def paste(self) -> None:
        self.open_text(QGuiApplication.clipboard().text())

    def open_text(self, text: str) -> None:
        """Deal it if it reads, and otherwise show it for correction."""
        from pyramide_qt._engine.game_file.faults import GameFileError
        from pyramide_qt._engine.game_file.reader import read_game_text
        from pyramide_qt._ui.play.deal_dialogs import TypedDealDialog

        try:
            game = read_game_text(text)
        except GameFileError as error:
            dialog = TypedDealDialog(text, self._window)
            if text.strip():
                dialog.show_refusal(error)
            dialog.game_read.connect(self._import)
            present(dialog)
        else:
            self._import(game)

    def save(self) -> None:
        from pyramide_qt._ui.game_files import save_game_file

        save_game_file(self._window, self._session.controller.record)

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(game_text(self._session.controller.game))
        self.remarked.emit(translate("Files", "The game has been copied as text."))

    def practise(self, record: GameRecord) -> None:
        self.switch_to(practice_game(record))

    def switch_to(self, record: GameRecord) -> None:
        self._session.dealer.cancel()
        confirm_leaving(self._window, self._session, lambda: self._session.controller.start(record))

    def _switch_unless_on_table(self, wanted: GameRecord) -> None:
        """Asking for the game that is being played must not cost a loss."""
        here = self._session.controller.record
        same_cards = (here.deal_number, here.game.rules) == (wanted.deal_number, wanted.game.rules)
        if same_cards and not here.finished and wanted.daily_date in (None, here.daily_date):
            self._say_already_here()
        else:
            self.switch_to(wanted)

    def _import(self, game: Game) -> None:
        here = self._session.controller.record
        if game.position.is_won:
            self.won_game_opened.emit(imported_game(game))
        elif game == here.game.without_redo() and not here.finished:
            self._say_already_here()
        else:
            self.switch_to(imported_game(game))

    def _say_already_here(self) -> None:
        self.remarked.emit(translate("Play", "That deal is already on the table."))

    def _report_no_deal(self) -> None:
        warn(
            self._window,
            translate("Play", "No deal could be found."),
            translate("Play", "The solver would not start. You can still choose a deal by number."),
        )
