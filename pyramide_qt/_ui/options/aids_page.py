"""The aids that can be switched on."""

from pyramide_qt._control.session import Preferences
from pyramide_qt._ui.options.page import Page
from pyramide_qt._words.language import translate


class AidsPage(Page):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.add_heading(translate("Options", "Easier to read"))
        self.add_explained(
            self.switch("show_values", translate("Options", "Show card &values")),
            translate("Options", "Aces, jacks, queens and kings show 1, 11, 12 and 13."),
        )
        self.add_explained(
            self.switch("dim_covered", translate("Options", "&Dim covered cards")),
            translate("Options", "The cards that you can play stand out."),
        )
        self.add_explained(
            self.switch("mark_partners", translate("Options", "&Mark partners")),
            translate("Options", "A plus sign marks the cards that make 13 with the selected one."),
        )
        self.add_heading(translate("Options", "Help from the solver"))
        self.add_explained(
            self.switch("live_verdict", translate("Options", "&Show whether the game can be won")),
            translate(
                "Options",
                "A line under the table says so after every move. Wins still extend your streak, "
                "but are marked as won with help and set no records.",
            ),
        )
        self.column.addStretch()
