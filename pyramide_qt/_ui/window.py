"""The window and its table: only what the first paint needs. `Controls` adds the rest."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QWindow
from PySide6.QtWidgets import QMainWindow, QMenuBar, QStackedWidget

from pyramide_qt._control.controller import Hold
from pyramide_qt._control.session import Session
from pyramide_qt._options import Options
from pyramide_qt._ui import theme
from pyramide_qt._ui.prompts import ask
from pyramide_qt._ui.screen import Screen
from pyramide_qt._words.language import install_language, translate

_SMALLEST_SIZE = QSize(640, 480)
_USUAL_LINE_HEIGHT = 17  # of the font at which that size has room for everything
_FIRST_SIZE = QSize(1160, 840)
_MENU_PADDING = 11
_GEOMETRY = "window_geometry"
_SAVE_GEOMETRY_AFTER_MS = 500


class MainWindow(QMainWindow):
    file_dropped = Signal(object)  # a Path
    text_dropped = Signal(str)
    language_changed = Signal()
    state_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._quits_unsaved = False
        self.setWindowTitle("Pyramide")
        self.screens = QStackedWidget(self)
        self.setCentralWidget(self.screens)
        self.setMenuBar(QMenuBar())  # PySide is slow to work out the type of Qt's own
        self.menuBar().setFixedHeight(self.menuBar().fontMetrics().height() + _MENU_PADDING)
        self._apply_felt()  # before there are widgets to restyle
        options = session.preferences.options
        self.play_screen = Screen(session.controller.position, options, self.screens)
        self.screens.addWidget(self.play_screen)
        self._geometry_timer = QTimer(self, singleShot=True, interval=_SAVE_GEOMETRY_AFTER_MS)
        self._geometry_timer.timeout.connect(self._save_geometry)
        self.setAcceptDrops(True)
        smallest = _SMALLEST_SIZE * max(1, self.fontMetrics().height() / _USUAL_LINE_HEIGHT)
        self.setMinimumSize(smallest.boundedTo(self.screen().availableSize() * 0.9))
        self._restore_geometry()
        self.play_screen.setFocus()
        session.preferences.changed.connect(self._follow_options)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def event(self, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.WindowBlocked | QEvent.Type.WindowUnblocked:
                self.session.controller.hold(Hold.DIALOG, event.type() is QEvent.Type.WindowBlocked)
            case QEvent.Type.Show:
                self.windowHandle().installEventFilter(self)
            case QEvent.Type.WindowStateChange:
                self.session.controller.hold(Hold.MINIMISED, self.isMinimized())
                self.state_changed.emit()
            case QEvent.Type.Resize | QEvent.Type.Move if self.isVisible():
                self._geometry_timer.start()
            case QEvent.Type.LanguageChange:
                self.language_changed.emit()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose and isinstance(watched, QWindow):
            # Wayland tells of minimising in no other way, nor does macOS of hiding.
            self.session.controller.hold(Hold.UNSEEN, not watched.isExposed())
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_file(event.mimeData()) or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if path := _local_file(event.mimeData()):
            self.file_dropped.emit(path)
        else:
            self.text_dropped.emit(event.mimeData().text())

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

    def _follow_options(self, before: Options) -> None:
        options = self.session.preferences.options
        if options.language != before.language:
            install_language(options.language)
        if options.felt != before.felt:
            self._apply_felt()

    def _apply_felt(self) -> None:
        felt = self.session.preferences.options.felt
        self.screens.setStyleSheet(theme.chrome_style(felt))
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
