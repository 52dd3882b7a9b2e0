"""The game's sounds. Where they can't be played, it is simply silent.

QtMultimedia is optional and slow to load, so it is imported only when it is needed.
"""

import sys
from enum import Enum
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject

from pyramide_qt._paths import RESOURCES
from pyramide_qt._words.language import translate

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect  # type: ignore[import-not-found, unused-ignore]


class Cue(Enum):
    """The values name the files in resources/sounds."""

    DEAL = "deal"
    SELECT = "select"
    TURN = "turn"
    REMOVE = "remove"
    REFUSE = "refuse"
    WIN = "win"


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._enabled = False
        self._effects: dict[Cue, QSoundEffect] = {}

    def set_enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        if enabled and not self._effects and why_silent() is None:
            self._effects = {cue: self._load(cue) for cue in Cue}

    def play(self, cue: Cue) -> None:
        if self._enabled and self._effects:
            self._effects[cue].play()

    def _load(self, cue: Cue) -> "QSoundEffect":
        from PySide6.QtCore import QUrl
        from PySide6.QtMultimedia import QSoundEffect

        effect = QSoundEffect(self)
        effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{cue.value}.wav"))
        return effect


def why_silent() -> str | None:
    """A sentence for the player, or None if sounds can be played. This loads QtMultimedia."""
    try:
        if not _has_audio_output():
            return translate("Sounds", "No speakers or headphones were found.")
    except ModuleNotFoundError:
        if getattr(sys, "frozen", False):
            return translate("Sounds", "This edition of Pyramide has no sound.")
        return translate("Sounds", "To get sound, install Pyramide with its “sound” extra.")
    except ImportError:
        return translate("Sounds", "Sound needs system libraries that this computer lacks.")
    return None


def _has_audio_output() -> bool:
    # Qt warns of every audio system that it tries in vain, and not always under its own category.
    QLoggingCategory.setFilterRules("*=false")
    try:
        from PySide6.QtMultimedia import QMediaDevices

        return bool(QMediaDevices.audioOutputs())
    finally:
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
