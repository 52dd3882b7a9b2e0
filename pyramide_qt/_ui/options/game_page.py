"""Scoring, rules, the kind of deal, and the language."""

from PySide6.QtWidgets import QRadioButton

from pyramide_qt._control.session import Session
from pyramide_qt._engine import scoring
from pyramide_qt._engine.deals import KINDS_ON_OFFER
from pyramide_qt._engine.rules import ROUND_CHOICES
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._options import Language
from pyramide_qt._ui.options.page import Page
from pyramide_qt._words import names
from pyramide_qt._words.language import translate


class GamePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session.preferences)
        self._add_scoring()
        self._add_rules(session.rules_apply_at_once)
        self.column.addSpacing(12)
        # Each language names itself, so that it can be found from the other.
        languages = {
            None: translate("Options", "Same as the system"),
            Language.BOKMAL: "Norsk (bokmål)",
            Language.ENGLISH: "English",
        }
        self.add_row(translate("Options", "&Language:"), self.choice("language", languages))
        self.column.addStretch()

    def _add_scoring(self) -> None:
        self.add_heading(translate("Options", "Scoring"))
        timed = QRadioButton(translate("Options", "&Timed"))
        standard = QRadioButton(translate("Options", "&Standard"))
        self.one_of("scoring", {Scoring.TIMED: timed, Scoring.STANDARD: standard})
        self.add_explained(
            timed,
            translate(
                "Options",
                "Card points, minus {penalty} for every {interval} seconds. "
                "A win in under {minutes} minutes earns a time bonus.",
            ).format(
                penalty=scoring.PENALTY_POINTS,
                interval=scoring.PENALTY_INTERVAL_SECONDS,
                minutes=scoring.BONUS_SECONDS // 60,
            ),
        )
        self.add_explained(
            standard, translate("Options", "Card points only: 10 a pair, 5 a king. Take your time.")
        )

    def _add_rules(self, at_once: bool) -> None:
        self.add_heading(translate("Options", "Rules"))
        stocks = {
            True: translate("Options", "Open: the top card can be played"),
            False: translate("Options", "Closed: face down until turned"),
        }
        self.add_row(translate("Options", "Stoc&k:"), self.choice("open_stock", stocks))
        rounds = {count: names.rounds_name(count) for count in ROUND_CHOICES}
        self.add_row(translate("Options", "&Rounds:"), self.choice("rounds", rounds))
        kinds = {kind: names.kind_name(kind) for kind in KINDS_ON_OFFER}
        self.add_row(translate("Options", "New &deals:"), self.choice("deal_kind", kinds))
        self.column.addSpacing(2)
        when = (
            translate("Options", "This game has not been started, so new rules apply at once.")
            if at_once
            else translate("Options", "New rules apply from the next game.")
        )
        self.add_note(
            translate("Options", "Every deal can be won, unless you choose purely random ones.")
            + " "
            + when
        )
