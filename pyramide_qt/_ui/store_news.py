"""Telling the player when their data needed rescuing, or can't be saved."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._store.notices import Saving
from pyramide_qt._store.recovery import Recovered
from pyramide_qt._store.store import News
from pyramide_qt._ui.play.notices import Notices
from pyramide_qt._ui.prompts import warn
from pyramide_qt._words.language import translate


class StoreNews(QObject):
    def __init__(self, window: QWidget, session: Session, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._notices = notices
        self._has_told_of_failure = False
        session.news.connect(self._tell)
        if session.could_not_resume:
            text = translate("Store", "The last game could not be read, so here is a new one.")
            notices.say(text, until_dismissed=True)

    def _tell(self, news: News) -> None:
        if isinstance(news, Recovered):
            self._tell_of_recovery(news)
        elif news is Saving.REFUSED_FOR_NEWER_FILE:
            warn(
                self._window,
                translate("Store", "Your statistics are from a newer version of Pyramide."),
                translate(
                    "Store",
                    "They have been left untouched. You can play, but nothing will be saved "
                    "until you install the newer version.",
                ),
            )
        elif news is Saving.WORKS:
            self._notices.say(translate("Store", "Everything has been saved now."))
        elif not self._has_told_of_failure:  # after that, the badge says it
            self._has_told_of_failure = True
            text = translate(
                "Store",
                "Pyramide can’t save: the disk may be full or read-only. "
                "Play on, and it will save when it can.",
            )
            self._notices.say(text, until_dismissed=True)

    def _tell_of_recovery(self, recovered: Recovered) -> None:
        source = (
            translate("Store", "The newest automatic backup has been restored.")
            if recovered.had_backup
            else translate("Store", "There was no backup, but what could be read has been kept.")
        )
        count = translate("Store", "The history now has %Ln game(s).", "", recovered.games)
        detail = f"{source} {count}"
        if recovered.set_aside:
            kept = translate("Store", "The damaged file has been set aside as:")
            detail += f"\n\n{kept}\n{recovered.set_aside}"
        warn(
            self._window,
            translate("Store", "The file with your statistics was damaged or missing."),
            detail,
        )
