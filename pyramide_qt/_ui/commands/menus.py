"""The one table of commands. The menus, the top bar and the help's list of keys all read it."""

from collections.abc import Callable

from PySide6.QtCore import QT_TRANSLATE_NOOP, QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from pyramide_qt._control.controller import Hold
from pyramide_qt._control.session import Session
from pyramide_qt._engine.scoring import Grade
from pyramide_qt._modes.daily import DAILY
from pyramide_qt._modes.ordinary import ORDINARY
from pyramide_qt._modes.practice import PRACTICE
from pyramide_qt._store.record import today
from pyramide_qt._ui.commands.command import Command, End, OnBar
from pyramide_qt._ui.commands.dealing import Dealing
from pyramide_qt._ui.commands.dialogs import Dialogs
from pyramide_qt._ui.commands.menu_entry import can_add_menu_entry
from pyramide_qt._ui.commands.questions import Questions
from pyramide_qt._ui.commands.watching import Watching
from pyramide_qt._ui.parts.screens import Stack
from pyramide_qt._words.language import translate

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Commands(QObject):
    """Every command, in the order of the menus. A new command is one more entry here."""

    row_requested = Signal()
    full_screen_toggled = Signal()

    def __init__(self, window: QMainWindow, screens: Stack, session: Session) -> None:
        super().__init__(window)
        questions = Questions(window, session)
        self.dealing = dealing = Dealing(window, session, questions)
        self.watching = watching = Watching(screens, session, questions, dealing)
        self.dialogs = dialogs = Dialogs(window, session, dealing, watching)
        self._window = window
        self._titles: dict[QMenu, str] = {}
        controller, adviser = session.controller, session.adviser
        chosen = session.preferences
        chosen.changed.connect(self.refresh)
        session.day_changed.connect(self.refresh)
        guarded = questions.guarded

        def at_table() -> bool:
            return watching.screen is None

        def may_ask_solver() -> bool:
            return at_table() and controller.allows_help

        def may_copy() -> bool:
            return at_table() and (controller.record.finished or not controller.mode.is_sealed)

        def has_begun() -> bool:
            record = controller.record
            return record.game.can_undo or record.clock_ms > 0 or record.finished

        def has_practice_waiting() -> bool:
            return controller.mode is not PRACTICE and session.store.has_unfinished(PRACTICE.name)

        def has_memory() -> bool:
            return chosen.options.show_counter or chosen.options.spread_piles

        def daily_mark() -> str:
            is_won = session.store.deals.is_entry_won(DAILY.name, str(today()))
            return "" if is_won else translate("Daily", "Today’s deal is waiting")

        menu = self._game_menu = self._menu(QT_TRANSLATE_NOOP("Menu", "&Game"))
        self.back_to_game = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Back to your game"),
            lambda: dealing.go_back_to(ORDINARY),
            keys=["Ctrl+B"],
            bar=OnBar(End.LEFT, "back", 9, stays=True),
            visible=lambda: controller.waiting is not None,
        )
        self.back_to_practice = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Back to the &practice game"),
            lambda: dealing.go_back_to(PRACTICE),
            visible=has_practice_waiting,
        )
        self.new_game = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&New game"),
            dealing.new_game,
            keys=[_Key.New, "Ctrl+N", "F2"],
            bar=OnBar(End.LEFT, "new", 8, stays=True),
        )
        self.restart = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Restart deal"),
            guarded(Grade.UNAIDED, dealing.restart),
            keys=["Ctrl+R"],
            bar=OnBar(End.LEFT, "restart", 4),
            enabled=lambda: at_table() and has_begun(),
            visible=lambda: not controller.mode.is_sealed,
        )
        self.give_up = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Give up…"),
            lambda: questions.before_giving_up(controller.lose),
            keys=["G"],
            bar=OnBar(End.LEFT, "give-up", 10, stays=True),
            enabled=lambda: controller.in_play,
            visible=lambda: controller.mode.is_sealed,
        )
        self.challenges = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Challenges"),
            dialogs.show_challenges,
            keys=["Ctrl+U"],
            bar=OnBar(End.RIGHT, "daily", 7),
            mark=daily_mark,
        )
        self.daily = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Daily deal"),
            lambda: dealing.daily(today()),
            keys=["Ctrl+D"],
        )
        self.copy_result = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Copy the resu&lt"),
            dealing.copy_result,
            keys=["Ctrl+Shift+C"],
            visible=lambda: bool(dealing.result_to_share),
        )
        self.choose_number = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Choose a deal by n&umber…"),
            dealing.choose_number,
            keys=["Ctrl+G"],
        )
        menu.addSeparator()
        files = self._menu(QT_TRANSLATE_NOOP("Menu", "&Files and clipboard"), menu)
        self.open = Command(
            files,
            QT_TRANSLATE_NOOP("Menu", "Op&en a game…"),
            dealing.choose_file,
            keys=[_Key.Open, "Ctrl+O"],
        )
        self.type_deal = Command(
            files, QT_TRANSLATE_NOOP("Menu", "&Type a deal…"), lambda: dealing.read("")
        )
        self.paste = Command(
            files,
            QT_TRANSLATE_NOOP("Menu", "&Paste a deal"),
            dealing.paste,
            keys=[_Key.Paste, "Ctrl+V"],
        )
        files.addSeparator()
        self.save = Command(
            files,
            QT_TRANSLATE_NOOP("Menu", "&Save the game as…"),
            dealing.save,
            keys=[_Key.Save, "Ctrl+S"],
            enabled=may_copy,
        )
        self.copy = Command(
            files,
            QT_TRANSLATE_NOOP("Menu", "&Copy the game"),
            dealing.copy,
            keys=[_Key.Copy, "Ctrl+C"],
            enabled=may_copy,
        )
        self.copy_deal = Command(
            files,
            QT_TRANSLATE_NOOP("Menu", "Copy the deal &without your moves"),
            dealing.copy_deal,
            enabled=may_copy,
        )
        menu.addSeparator()
        self.options = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Options…"),
            dialogs.show_options,
            keys=["Ctrl+,", _Key.Preferences],
            bar=OnBar(End.RIGHT, "options", 11, stays=True),
            role=_Role.PreferencesRole,
        )
        self.quit = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Quit"),
            window.close,
            keys=["Ctrl+Q", _Key.Quit],
            role=_Role.QuitRole,
        )

        menu = self._menu(QT_TRANSLATE_NOOP("Menu", "&Move"))
        self.undo = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Undo"),
            guarded(Grade.UNAIDED, controller.undo),
            keys=[_Key.Undo, "Ctrl+Z"],
            bar=OnBar(End.LEFT, "undo", 6, stays=True),
            enabled=lambda: controller.can_undo,
            repeats=True,
        )
        self.redo = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Redo"),
            controller.redo,
            keys=[_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
            bar=OnBar(End.LEFT, "redo", 2),
            enabled=lambda: controller.in_play and controller.game.can_redo,
            repeats=True,
        )
        menu.addSeparator()
        self.hint = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Hint"),
            lambda: questions.before_help(controller.game, adviser.ask_for_hint),
            keys=["H"],
            bar=OnBar(End.LEFT, "hint", 5, stays=True),
            enabled=lambda: controller.in_play,
            visible=lambda: not controller.mode.is_sealed,
        )
        self.review = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Re&view"),
            lambda: watching.review(controller.record),
            keys=["A"],
            enabled=lambda: may_ask_solver() and not controller.paused and controller.game.can_undo,
        )
        self.solution = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Show the &solution…"),
            watching.offer_solution,
            enabled=may_ask_solver,
        )
        menu.addSeparator()
        self.read_row = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Read out the &next row"),
            self.row_requested.emit,
            keys=["R"],
            enabled=lambda: controller.in_play,
        )
        self.pause = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Pause"),
            lambda: controller.hold(Hold.PAUSED, not controller.paused),
            keys=["P"],
            bar=OnBar(End.RIGHT, "pause", 1),
            enabled=lambda: at_table() and not controller.record.finished,
            checked=lambda: controller.paused,
        )

        menu = self._menu(QT_TRANSLATE_NOOP("Menu", "&View"))
        self.statistics = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Statistics"),
            dialogs.show_statistics,
            keys=["Ctrl+T"],
            bar=OnBar(End.RIGHT, "statistics", 10),
        )
        self.history = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&History"),
            dialogs.show_history,
            keys=["Ctrl+L"],
        )
        menu.addSeparator()
        self.memory = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Card &memory"),
            lambda: chosen.choose(show_counter=not has_memory(), spread_piles=not has_memory()),
            keys=["M"],
            bar=OnBar(End.RIGHT, "counter", 3),
            checked=has_memory,
        )
        parts = self._menu(QT_TRANSLATE_NOOP("Menu", "&Parts of the card memory"), menu)
        self.counter = Command(
            parts,
            QT_TRANSLATE_NOOP("Menu", "Card &counter"),
            lambda: chosen.choose(show_counter=not chosen.options.show_counter),
            keys=["C"],
            checked=lambda: chosen.options.show_counter,
        )
        self.spread = Command(
            parts,
            QT_TRANSLATE_NOOP("Menu", "S&pread piles"),
            lambda: chosen.choose(spread_piles=not chosen.options.spread_piles),
            keys=["S"],
            enabled=lambda: not controller.mode.shows_stock(controller.record),
            checked=lambda: session.table_options.spread_piles,
        )
        self.full_screen = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&Full screen"),
            self.full_screen_toggled.emit,
            keys=[_Key.FullScreen, "F11"],
            checked=window.isFullScreen,
        )

        menu = self._menu(QT_TRANSLATE_NOOP("Menu", "&Help"))
        self.help = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&How to play"),
            lambda: dialogs.show_help(self.key_table()),
            keys=["F1", _Key.HelpContents],
        )
        menu.addSeparator()
        self.add_to_menu = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "Add to the application &menu"),
            dialogs.add_to_application_menu,
            visible=can_add_menu_entry,
        )
        self.about = Command(
            menu,
            QT_TRANSLATE_NOOP("Menu", "&About Pyramide"),
            dialogs.show_about,
            role=_Role.AboutRole,
        )

        self.all = [each for each in vars(self).values() if isinstance(each, Command)]
        window.addActions(self.all)  # so that the keys work wherever the menu bar is
        self.retranslate()

    @property
    def onward(self) -> QAction:
        """The command that Enter gives after a finished game."""
        usual = self.back_to_game if self.back_to_game.isVisible() else self.new_game
        return self.dealing.go_on or self.dialogs.ending or usual

    def add_for_mode(self, text: object, key: str, run: Callable[[], object]) -> Command:
        """Add the command of a mode with a screen of its own, after the daily deal's."""
        command = Command(self._game_menu, text, run, keys=[key])
        command.retranslate()
        self._game_menu.insertAction(self.copy_result, command)
        self.all.insert(self.all.index(self.copy_result), command)
        self._window.addAction(command)
        return command

    def refresh(self) -> None:
        for command in self.all:
            command.refresh()

    def retranslate(self) -> None:
        for menu, title in self._titles.items():
            menu.setTitle(translate("Menu", title))
        for command in self.all:
            command.retranslate()

    def key_table(self) -> list[tuple[str, str]]:
        """List each key with what it does, for the help."""
        return [
            (translate("Menu", "Arrow keys"), translate("Menu", "Move among the free cards")),
            (translate("Menu", "Enter"), translate("Menu", "Pick a card, or play the hint")),
            ("1–9, 0, J, Q, K", translate("Menu", "Pick a card by its rank; 0 is the ten")),
            (translate("Menu", "Space"), translate("Menu", "Turn the stock, or start a round")),
            (translate("Menu", "Esc"), translate("Menu", "Let go of the selected card")),
            *((each.key_name, each.iconText()) for each in self.all if each.key_name),
        ]

    def _menu(self, title: object, within: QMenu | None = None) -> QMenu:
        parent = within or self._window.menuBar()
        menu = QMenu(parent)
        parent.addMenu(menu)
        self._titles[menu] = str(title)
        return menu
