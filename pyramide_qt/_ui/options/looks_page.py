"""The table, the cards, how fast they move, and their sounds."""

from PySide6.QtGui import QShowEvent

from pyramide_qt._control.session import Preferences
from pyramide_qt._options import Back, Deck, Felt, Pace
from pyramide_qt._ui.options.page import Page
from pyramide_qt._ui.options.preview import Preview
from pyramide_qt._ui.sounds import why_silent
from pyramide_qt._words.language import translate


class LooksPage(Page):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.column.addWidget(Preview(preferences), stretch=1)
        self.column.addSpacing(8)
        felts = {
            Felt.GREEN: translate("Options", "Green"),
            Felt.BLUE: translate("Options", "Blue"),
            Felt.WINE: translate("Options", "Wine red"),
            Felt.SLATE: translate("Options", "Slate grey"),
        }
        backs = {
            Back.LAPIS: translate("Options", "Blue"),
            Back.CARNELIAN: translate("Options", "Red"),
            Back.MALACHITE: translate("Options", "Green"),
            Back.ONYX: translate("Options", "Black"),
        }
        decks = {
            Deck.CLASSIC: translate("Options", "Classic"),
            Deck.FOUR_COLOUR: translate("Options", "Four colours"),
            Deck.LARGE_PRINT: translate("Options", "Large print"),
        }
        paces = {
            Pace.CALM: translate("Options", "Calm"),
            Pace.NORMAL: translate("Options", "Normal"),
            Pace.QUICK: translate("Options", "Quick"),
            Pace.INSTANT: translate("Options", "None"),
        }
        self.add_row(translate("Options", "&Table:"), self.choice("felt", felts))
        self.add_row(translate("Options", "Card &back:"), self.choice("back", backs))
        self.add_row(translate("Options", "&Deck:"), self.choice("deck", decks))
        self.add_row(translate("Options", "Ani&mation:"), self.choice("pace", paces))
        self.column.addSpacing(4)
        self._sound = self.switch("sound", translate("Options", "&Sound effects"))
        self._silence = self.add_explained(self._sound, "")

    def showEvent(self, event: QShowEvent) -> None:
        """Not before the page is shown, since finding out loads QtMultimedia."""
        reason = why_silent() or ""
        self._silence.setText(reason)
        self._silence.setVisible(bool(reason))
        self._sound.setAccessibleDescription(reason)
        self._sound.setEnabled(not reason or self._sound.isChecked())
