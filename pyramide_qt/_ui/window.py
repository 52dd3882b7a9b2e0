"""The window: its menus, its two screens, and what the desktop does to it."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QWindow
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar

from pyramide_qt._control.controller import Hold
from pyramide_qt._control.session import Session
from pyramide_qt._store.notices import Notice
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.commands.menus import Commands
from pyramide_qt._ui.modes.doors import DOORS
from pyramide_qt._ui.parts.prompts import ask
from pyramide_qt._ui.parts.screens import Stack
from pyramide_qt._ui.play.screen import PlayScreen
from pyramide_qt._ui.play.store_notices import tell_of
from pyramide_qt._words.language import install_language, translate
from pyramide_qt._words.modes import title_of

_SMALLEST_SIZE = QSize(400, 480)
_USUAL_LINE_HEIGHT = 17  # of the font at which that size has room for everything
_FIRST_SIZE = QSize(1280, 860)
_GEOMETRY = "window_geometry"
_SAVE_GEOMETRY_AFTER_MS = 500
_AWAY_AFTER_MS = 200  # the focus is nowhere for a moment, on its way to or from our own dialogs


def open_window(session: Session) -> "MainWindow":
    install_language(session.preferences.options.language)
    window = MainWindow(session)
    window.show()
    session.begin()
    return window


class MainWindow(QMainWindow):
    """Holds the play screen, and over it a replay when there is one."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._options = session.preferences.options
        self._quits_unsaved = self._is_placed = False
        self._geometry_timer = QTimer(self, singleShot=True, interval=_SAVE_GEOMETRY_AFTER_MS)
        self._geometry_timer.timeout.connect(self._save_geometry)
        self._away_timer = QTimer(self, singleShot=True, interval=_AWAY_AFTER_MS)
        self._away_timer.timeout.connect(self._pause_if_away)
        self.setMenuBar(QMenuBar())  # PySide is slow to work out the type of one that Qt makes
        self._screens = Stack(self)
        self.setCentralWidget(self._screens)
        self._apply_look()  # before there are widgets to restyle
        self._colour_bars()
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_look)

        self.commands = Commands(self, self._screens, session)
        self.dealing, self.watching = self.commands.dealing, self.commands.watching
        self._refresh()
        # Before the screen's own connections, since its notices offer what is enabled.
        session.controller.changed.connect(self._refresh)
        session.controller.holds_changed.connect(self._refresh)
        self.play = PlayScreen(session, self.commands, DOORS, self._screens)
        self._screens.pages.addWidget(self.play)

        self.dealing.remarked.connect(self.play.notices.say)
        self.commands.full_screen_toggled.connect(self._toggle_full_screen)
        self.watching.changed.connect(self._refresh)
        self.play.escaped.connect(self._leave_full_screen)
        session.noticed.connect(self._tell_of)
        session.preferences.changed.connect(self._follow_options)
        session.controller.changed.connect(self._colour_bars)

        self.setAcceptDrops(True)
        smallest = _SMALLEST_SIZE * max(1, self.fontMetrics().height() / _USUAL_LINE_HEIGHT)
        self.setMinimumSize(smallest.boundedTo(self.screen().availableSize() * 0.9))
        self._restore_geometry()
        self.play.setFocus()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.isFullScreen():
            self.play.notices.say(translate("Play", "Press Esc to leave full screen."))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.WindowBlocked | QEvent.Type.WindowUnblocked:
                self.session.controller.hold(Hold.DIALOG, event.type() is QEvent.Type.WindowBlocked)
                self._away_timer.stop()  # or it may fire before a closed dialog returns the focus
            case QEvent.Type.Show:
                self.windowHandle().installEventFilter(self)
            case QEvent.Type.WindowStateChange:
                self.session.controller.hold(Hold.MINIMISED, self.isMinimized())
                self.commands.refresh()
            case QEvent.Type.ActivationChange:
                self._away_timer.start()
                if self.isActiveWindow():
                    self.session.look_at_date()
            case QEvent.Type.Resize | QEvent.Type.Move if self.isVisible():
                self._geometry_timer.start()
            case QEvent.Type.LanguageChange:
                self.commands.retranslate()
                self.play.retranslate()
                self._refresh()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose and isinstance(watched, QWindow):
            # Wayland tells of minimising in no other way, nor does macOS of hiding.
            self.session.controller.hold(Hold.UNSEEN, not watched.isExposed())
            if watched.isExposed() and not self._is_placed:
                self._is_placed = True
                if dialog := QApplication.activeModalWidget():
                    # It opened at launch, before the desktop had given the window a place.
                    dialog.move(self.frameGeometry().center() - dialog.rect().center())
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_file(event.mimeData()) or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dealing.read(_local_file(event.mimeData()) or event.mimeData().text())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_geometry()
        self.session.store.flush()
        if self.session.store.has_unsaved_play and not self._quits_unsaved:
            event.ignore()
            ask(
                self,
                translate("Store", "Quit without saving?"),
                translate("Store", "Pyramide still can’t save, so your latest play will be lost."),
                yes=translate("Store", "&Quit anyway"),
                no=translate("Leaving", "&Keep playing"),
                then=self._quit_unsaved,
            )

    def _quit_unsaved(self) -> None:
        self._quits_unsaved = True
        self.close()

    def _refresh(self) -> None:
        self.commands.refresh()
        shown = self.watching.title or title_of(self.session.controller.record)
        self.setWindowTitle(f"Pyramide – {shown}")

    def _tell_of(self, notice: Notice) -> None:
        self.commands.refresh()  # the game that waited may have gone
        tell_of(notice, self, self.session.store, self.play.notices.say)

    def _pause_if_away(self) -> None:
        if self._options.pause_when_away and not self.isActiveWindow():
            self.session.controller.pause_if_under_way()

    def _leave_full_screen(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def _follow_options(self) -> None:
        before, self._options = self._options, self.session.preferences.options
        options = self._options
        if options.language != before.language:
            install_language(options.language)
        if (options.felt, options.scheme) != (before.felt, before.scheme):
            self._apply_look()
            self._colour_bars()

    def _apply_look(self) -> None:
        felt = self._options.felt
        # Or a style sheet would keep a dialog's fonts and palettes from reaching its parts.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        QApplication.setPalette(theme.chosen_palette(felt, self._options.scheme))
        self.setStyleSheet(theme.dialog_style(QApplication.palette()))

    def _colour_bars(self) -> None:
        """Give the bars the colour of the table, which on the journey changes with the stage."""
        felt = self.session.table_options.felt
        if (style := theme.chrome_style(felt)) != self._screens.styleSheet():
            self._screens.setStyleSheet(style)
            self.menuBar().setStyleSheet(theme.menu_bar_style(felt))

    def _restore_geometry(self) -> None:
        saved = self.session.store.settings.get(_GEOMETRY, "")
        if not self.restoreGeometry(QByteArray.fromBase64(saved.encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.9))

    def _save_geometry(self) -> None:
        self._geometry_timer.stop()
        self.session.store.remember({_GEOMETRY: self.saveGeometry().toBase64().toStdString()})


def _local_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
