"""Messages, questions and file choosers. None of them blocks: an answer comes by callback."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from pyramide_qt._ui.art.icons import app_icon
from pyramide_qt._ui.speech import introduce
from pyramide_qt._words.faults import describe_os_error
from pyramide_qt._words.language import translate

_ICON_SIDE = 56


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if isinstance(dialog, QFileDialog):
        dialog.open()  # on macOS, one that is application-modal shows nothing until `exec()`
    else:
        # Not `open()`, which on macOS makes a sheet without a title or a close button.
        dialog.setModal(True)
        dialog.show()
    for box in dialog.findChildren(QDialogButtonBox):
        for button in box.buttons():
            button.setIcon(QIcon())  # the style's own would clash with ours


def tell(parent: QWidget, headline: str, detail: str = "") -> None:
    present(message_box(parent, headline, detail, is_trouble=False))


def warn(parent: QWidget, headline: str, detail: str = "") -> None:
    present(message_box(parent, headline, detail))


def ask(
    parent: QWidget, question: str, detail: str, *, yes: str, no: str, then: Callable[[], object]
) -> QMessageBox:
    """Ask before something that can't be undone. Enter and Esc both decline."""
    box = message_box(parent, question, detail, is_trouble=False)
    agree = box.addButton(yes, box.ButtonRole.AcceptRole)
    decline = box.addButton(no, box.ButtonRole.RejectRole)
    box.setDefaultButton(decline)
    box.setEscapeButton(decline)

    def act_on_answer() -> None:
        if box.clickedButton() is agree:
            then()

    box.finished.connect(act_on_answer)
    present(box)
    return box


def message_box(
    parent: QWidget | None, headline: str, detail: str, *, is_trouble: bool = True
) -> QMessageBox:
    # A child of anything on the table would inherit its ivory text.
    box = QMessageBox(parent.window() if parent else None)
    box.setWindowTitle("Pyramide")
    box.setTextFormat(Qt.TextFormat.PlainText)  # file names and typed text are never markup
    box.setText(headline)
    box.setInformativeText(detail)
    introduce(box, f"{headline} {detail}")  # or Orca skips a headline of under three words
    box.setStyleSheet(
        "#qt_msgbox_label { font-weight: 600; min-width: 22em; qproperty-indent: 0; }"
    )
    if is_trouble:
        box.setIcon(box.Icon.Warning)
    else:
        box.setIconPixmap(app_icon().pixmap(_ICON_SIDE))
    return box


def choose_file_to_open(
    parent: QWidget,
    title: str,
    name_filter: str,
    then: Callable[[Path], object],
    folder: Path | None = None,
) -> None:
    everything = translate("Files", "All files (*)")
    dialog = _file_dialog(parent, title, f"{name_filter};;{everything}", then, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    present(dialog)


def choose_file_to_save(
    parent: QWidget, title: str, name_filter: str, name: str, write: Callable[[Path], object]
) -> None:
    """Let the player name a file, and call `write` with it. An OSError is shown to them."""

    def write_or_warn(path: Path) -> None:
        try:
            write(path)
        except OSError as error:
            headline = translate("Files", "“{name}” could not be saved.").format(name=path.name)
            warn(parent, headline, describe_os_error(error, translate))

    def add_suffix(chosen: Path) -> None:
        # Not `setDefaultSuffix`, which adds it after the desktop's dialog has done its asking.
        path = chosen if chosen.suffix else chosen.with_name(chosen.name + Path(name).suffix)
        if path == chosen or not os.path.lexists(path):
            write_or_warn(path)
            return
        ask(
            parent,
            translate("Files", "Replace “{name}”?").format(name=path.name),
            translate("Files", "There is already a file of that name in {folder}").format(
                folder=path.parent
            ),
            yes=translate("Files", "&Replace"),
            no=translate("Files", "Cancel"),
            then=lambda: write_or_warn(path),
        )

    dialog = _file_dialog(parent, title, name_filter, add_suffix)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(name)
    present(dialog)


def tell_saved(parent: QWidget, path: Path) -> None:
    headline = translate("Files", "“{name}” has been saved.").format(name=path.name)
    tell(parent, headline, translate("Files", "It is in {folder}").format(folder=path.parent))


def _file_dialog(
    parent: QWidget,
    title: str,
    name_filter: str,
    then: Callable[[Path], object],
    folder: Path | None = None,
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = folder or Path(documents)
    dialog = QFileDialog(parent, title, str(start if start.is_dir() else Path.home()), name_filter)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
