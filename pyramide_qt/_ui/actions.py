"""Every command of the window, with its keys, its words and its place in the menus."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from pyramide_qt._words.language import translate

_Key = QKeySequence.StandardKey


class Actions:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.new_game = self._action(_Key.New, "Ctrl+N", "F2")
        self.restart = self._action("Ctrl+R")
        self.daily = self._action("Ctrl+D")
        self.choose_number = self._action("Ctrl+G")
        self.open = self._action(_Key.Open, "Ctrl+O")
        self.type_deal = self._action()
        self.paste = self._action(_Key.Paste, "Ctrl+V")
        self.save = self._action(_Key.Save, "Ctrl+S")
        self.copy = self._action(_Key.Copy, "Ctrl+C")
        self.options = self._action("Ctrl+,", _Key.Preferences)
        self.quit = self._action("Ctrl+Q", _Key.Quit)
        self.undo = self._action(_Key.Undo, "Ctrl+Z", repeats=True)
        self.redo = self._action(_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y", repeats=True)
        self.hint = self._action("H")
        self.review = self._action("A")
        self.solution = self._action()
        self.read_row = self._action("R")
        self.pause = self._action("P")
        self.statistics = self._action("Ctrl+T")
        self.history = self._action("Ctrl+L")
        self.full_screen = self._action(_Key.FullScreen, "F11")
        self.help = self._action("F1", _Key.HelpContents)
        self.add_to_menu = self._action()
        self.about = self._action()
        self.pause.setCheckable(True)
        self.full_screen.setCheckable(True)
        self.options.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        self._menus = []
        for groups in (
            (
                (self.new_game, self.restart, self.daily, self.choose_number),
                (self.open, self.type_deal, self.paste),
                (self.save, self.copy),
                (self.options,),
                (self.quit,),
            ),
            (
                (self.undo, self.redo),
                (self.hint, self.review, self.solution),
                (self.read_row, self.pause),
            ),
            ((self.statistics, self.history), (self.full_screen,)),
            ((self.help,), (self.add_to_menu, self.about)),
        ):
            menu = QMenu(window.menuBar())
            window.menuBar().addMenu(menu)
            for group in groups:
                menu.addSeparator()  # Qt shows none at the top
                menu.addActions(group)
            self._menus.append(menu)
        self.retranslate()

    def retranslate(self) -> None:
        titles = (
            translate("Menu", "&Game"),
            translate("Menu", "&Move"),
            translate("Menu", "&View"),
            translate("Menu", "&Help"),
        )
        for menu, title in zip(self._menus, titles, strict=True):
            menu.setTitle(title)
        for action, text in {
            self.new_game: translate("Menu", "&New game"),
            self.restart: translate("Menu", "&Restart deal"),
            self.daily: translate("Menu", "&Daily deal"),
            self.choose_number: translate("Menu", "Choose a deal by n&umber…"),
            self.open: translate("Menu", "Op&en a game…"),
            self.type_deal: translate("Menu", "&Type a deal…"),
            self.paste: translate("Menu", "&Paste a deal"),
            self.save: translate("Menu", "&Save the game as…"),
            self.copy: translate("Menu", "&Copy the game"),
            self.options: translate("Menu", "&Options…"),
            self.quit: translate("Menu", "&Quit"),
            self.undo: translate("Menu", "&Undo"),
            self.redo: translate("Menu", "&Redo"),
            self.hint: translate("Menu", "&Hint"),
            self.review: translate("Menu", "Re&view"),
            self.solution: translate("Menu", "Show the &solution…"),
            self.read_row: translate("Menu", "Read out the &next row"),
            self.pause: translate("Menu", "&Pause"),
            self.statistics: translate("Menu", "&Statistics"),
            self.history: translate("Menu", "&History"),
            self.full_screen: translate("Menu", "&Full screen"),
            self.help: translate("Menu", "&How to play"),
            self.add_to_menu: translate("Menu", "Add to the application &menu"),
            self.about: translate("Menu", "&About Pyramide"),
        }.items():
            action.setText(text)
            name = text.replace("&", "").rstrip("…").strip()
            action.setIconText(name)
            keys = _key_name(action.shortcut())
            action.setToolTip(f"{name} ({keys})" if keys else name)

    def key_table(self) -> list[tuple[str, str]]:
        """(key, what it does), for the help."""
        rows = [
            (translate("Menu", "Arrow keys"), translate("Menu", "Move among the free cards")),
            (translate("Menu", "Enter"), translate("Menu", "Pick a card, or play the hint")),
            (translate("Menu", "Space"), translate("Menu", "Turn the stock, or start a round")),
            (translate("Menu", "Esc"), translate("Menu", "Let go of the selected card")),
        ]
        listed = (
            *(self.hint, self.undo, self.redo, self.pause, self.review, self.read_row),
            *(self.new_game, self.restart, self.daily, self.statistics, self.history),
            *(self.options, self.full_screen, self.help, self.quit),
        )
        return rows + [(_key_name(action.shortcut()), action.iconText()) for action in listed]

    def _action(self, *keys: _Key | str, repeats: bool = False) -> QAction:
        """A standard key has several bindings on some platforms, and none on others."""
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            sequences += (sequence for sequence in bound if sequence not in sequences)
        action = QAction(self._window)
        action.setShortcuts(sequences)
        action.setAutoRepeat(repeats)
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS guesses from the English text
        self._window.addAction(action)
        return action


def _key_name(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)
