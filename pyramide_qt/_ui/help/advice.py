"""Advice on playing well. tests/benchmarks/habits.py measures which habits win."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from pyramide_qt._engine.rules import Rules
from pyramide_qt._ui.help.page import Page, paragraph
from pyramide_qt._ui.help.symbol import Symbol
from pyramide_qt._ui.widgets import GAP, Surface
from pyramide_qt._words.language import translate


def advice_page(rules: Rules) -> Page:
    lead = translate("Help", "Unless you choose otherwise in Options, every new deal can be won.")
    page = Page(translate("Help", "Advice"), lead)
    page.column.addWidget(_what_matters_most())
    grid = QGridLayout()
    grid.setSpacing(GAP)
    for index, tip in enumerate((*_on_pairing(rules), *_on_the_stock(rules))):
        row, column = divmod(index, 2)
        grid.addWidget(tip, row, column)
        grid.setColumnStretch(column, 1)
    page.column.addLayout(grid)
    page.column.addWidget(_when_stuck())
    page.column.addStretch()
    return page


def _what_matters_most() -> QWidget:
    return _tip(
        translate("Help", "Above all: never take a card’s last partner"),
        translate(
            "Help",
            "Before you remove a pair, see whether a card higher up will need one of the two. "
            "With the usual rules, this habit more than doubled the computer’s wins.",
        ),
        Symbol("trophy", filled=True),
    )


def _on_pairing(rules: Rules) -> tuple[QWidget, ...]:
    no_hurry = (
        translate("Help", "Pairing the stock with the waste frees nothing, and often loses a game.")
        if rules.open_stock
        else translate("Help", "You may pass a pair by, and keep its cards for a better use.")
    )
    return (
        _tip(
            translate("Help", "Choose between partners"),
            translate("Help", "Prefer a partner in the pyramid, and the one that frees the most."),
        ),
        _tip(
            translate("Help", "Save one for the peak"),
            translate("Help", "If the peak is a 5, keep an 8 for it in the stock or the waste."),
        ),
        _tip(translate("Help", "Not every pair is worth taking"), no_hurry),
        _tip(
            translate("Help", "Take kings at once"),
            translate("Help", "A king is nobody’s partner. He is only ever in the way."),
        ),
    )


def _on_the_stock(rules: Rules) -> tuple[QWidget, ...]:
    planning = (
        translate("Help", "Notice what goes by, and have its partner free in the next round.")
        if rules.rounds > 1
        else translate("Help", "Remember what lies in the waste: you may be able to dig it out.")
    )
    return (
        _tip(translate("Help", "Plan with the stock"), planning),
        _tip(
            translate("Help", "Look before you turn"),
            translate("Help", "A turn costs no points, but it buries the top card of the waste."),
        ),
    )


def _when_stuck() -> QWidget:
    return _tip(
        translate("Help", "When you are stuck"),
        translate(
            "Help",
            "Review shows where the game was lost, so you can go back and try another way. "
            "Press H for a hint that keeps the game winnable.",
        ),
        Symbol("hint"),
    )


def _tip(title: str, text: str, symbol: Symbol | None = None) -> QWidget:
    words = QVBoxLayout()
    words.setSpacing(2)
    words.addWidget(paragraph(title, strong=True))
    words.addWidget(paragraph(text))
    row = QHBoxLayout()
    row.setSpacing(GAP)
    if symbol:
        row.addWidget(symbol)
    row.addLayout(words, 1)
    tip = Surface()
    tip.column.addLayout(row)
    tip.column.addStretch()
    return tip
