"""The options, saved and announced as they change."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from pyramide_qt._options import Language, options_from, settings_from
from pyramide_qt._store.store import Store


class Preferences(QObject):
    changed = Signal(object)  # the options as they were before

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self.options = options_from(store.settings)

    def override_language(self, language: Language) -> None:
        """For this run only: it is not saved."""
        self.options = self.options._replace(language=language)

    def choose(self, **choices: Any) -> None:
        before, self.options = self.options, self.options._replace(**choices)
        if self.options != before:
            changed = settings_from(self.options).items() - settings_from(before).items()
            self._store.remember(dict(changed))
            self.changed.emit(before)
