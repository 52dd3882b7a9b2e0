"""Choosing a file to open or to save. The choice comes by callback."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QHeaderView, QWidget

from pyramide_qt._ui.parts.prompts import ask, present, tell, warn
from pyramide_qt._ui.parts.widgets import size_to_font
from pyramide_qt._words.faults import describe_os_error
from pyramide_qt._words.language import translate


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
    _make_room(dialog)
    return dialog


def _make_room(dialog: QFileDialog) -> None:
    """Widen Qt's own dialog, which cuts names and dates short. A desktop's has no such parts."""
    size_to_font(dialog, 880, 520)
    if sidebar := dialog.findChild(QWidget, "sidebar"):
        sidebar.setMinimumWidth(20 * sidebar.fontMetrics().averageCharWidth())
    for columns in dialog.findChildren(QHeaderView):
        columns.setStretchLastSection(False)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
