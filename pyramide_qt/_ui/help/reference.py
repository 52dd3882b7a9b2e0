"""The pages to look things up in: pairs, scoring, streaks, challenges, keys and advice."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pyramide_qt._engine.cards import PACK
from pyramide_qt._engine.position import POINTS_PER_CARD, Position
from pyramide_qt._engine.rules import Goal, Rules
from pyramide_qt._engine.scoring import (
    BONUS_SECONDS,
    PENALTY_INTERVAL_SECONDS,
    Extra,
    Grade,
    Scoring,
    score_of,
)
from pyramide_qt._engine.spots import PYRAMID_SIZE
from pyramide_qt._options import Options
from pyramide_qt._ui.art.sample import CardSample
from pyramide_qt._ui.help.lessons import cards
from pyramide_qt._ui.help.page import HelpPage, Passage, Table, Tip
from pyramide_qt._ui.parts.widgets import Surface
from pyramide_qt._words.cards import card_names
from pyramide_qt._words.daily import medal_thresholds
from pyramide_qt._words.formats import duration
from pyramide_qt._words.language import translate
from pyramide_qt._words.names import scoring_name, streak_meaning, streak_name
from pyramide_qt._words.stars import star_rule


def reference_pages(
    options: Options, keys: Sequence[tuple[str, str]], of_modes: Sequence[HelpPage]
) -> list[HelpPage]:
    pages = [_scoring(options), _streaks(options), _challenges()]
    pages += [*of_modes, _keys(keys), _advice(options.rules), _getting_better()]
    for page in pages:
        page.column.addStretch()
    return [_pairs(options), *pages]


def _pairs(options: Options) -> HelpPage:
    lead = translate("Help", "You will soon know them by heart. Only the king goes alone.")
    page = HelpPage(translate("Help", "The six pairs"), lead)
    tiles: list[QWidget] = []
    for pair in map(cards, ("As Qh", "2d Jc", "3c Th", "4h 9s", "5s 8d", "6d 7c")):
        total = " + ".join(str(card.rank) for card in pair)
        caption = Passage(total, size="large")
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        caption.setAccessibleName(f"{card_names(pair)}: {total}")
        tile = Surface()
        tile.column.setContentsMargins(6, 6, 6, 4)
        tile.column.addWidget(CardSample(pair, options), 1)
        tile.column.addWidget(caption)
        tiles.append(tile)
    page.add_grid(tiles, columns=3, stretch=1)
    return page


def _scoring(options: Options) -> HelpPage:
    """A column for each mode. The game's own scoring works out what differs between them."""
    lead = translate("Help", "Your scoring is {name}. Options only chooses which is shown.")
    lead = lead.format(name=scoring_name(options.scoring))
    lead += " " + translate("Help", "Turns and rounds are free, and no score is below 0.")
    page = HelpPage(translate("Help", "Scoring"), lead)
    won = Position(options.rules, (None,) * PYRAMID_SIZE, (), removed=PACK)

    def extra_at(seconds: int, extra: Extra) -> list[int]:
        return [score_of(won, seconds, scoring).extras.get(extra, 0) for scoring in Scoring]

    penalty = translate("Help", "Every full {seconds} seconds")
    bonus = translate("Help", "Time bonus for a win: each second under {time}")
    interval = PENALTY_INTERVAL_SECONDS
    rates = {
        translate("Help", "A pair"): [2 * POINTS_PER_CARD] * len(Scoring),
        translate("Help", "A king"): [POINTS_PER_CARD] * len(Scoring),
        penalty.format(seconds=interval): extra_at(interval, Extra.TIME_PENALTY),
        bonus.format(time=duration(BONUS_SECONDS)): extra_at(BONUS_SECONDS - 1, Extra.TIME_BONUS),
    }
    title, modes = translate("Help", "Points"), [scoring_name(scoring) for scoring in Scoring]
    table = Table((100 - 20 * len(modes), "left"), *[(20, "right")] * len(modes))
    table.add_row(title, *modes, spoken=title, bold_cells=1 + len(modes))
    for name, points in rates.items():
        cells = [f"{value:+}".replace("-", "−") if value else "0" for value in points]
        spoken = ", ".join(f"{mode} {cell}" for mode, cell in zip(modes, cells, strict=True))
        table.add_row(name, *cells, spoken=f"{name}: {spoken}")
    page.column.addWidget(table)
    return page


def _streaks(options: Options) -> HelpPage:
    lead = translate("Statistics", "Giving up a game that you have begun is a loss.")
    lead += " " + translate("Help", "Choose in Statistics which streak the table shows.")
    page = HelpPage(translate("Help", "Streaks and the clock"), lead)
    grades = Table((32, "left"), (68, "left"))
    for grade in Grade:
        grades.add_row(streak_name(grade), streak_meaning(grade), bold_cells=1)
    page.column.addWidget(grades)
    helped = translate(
        "Help", "A hint, a review, a solution, or being told if you can win, before the game ends."
    )
    restart = translate(
        "Help",
        "Neither is help, but a restarted game sets no record of time or timed score. "
        "Undo straight after a restart takes it back.",
    )
    side = translate(
        "Help",
        "A new deal counts toward your streaks and records, once. Everything else is played "
        "beside it, and can be tried as often as you like.",
    )
    clock = (
        translate("Help", "Switch to another window, and the game pauses with its cards face down.")
        if options.pause_when_away
        else translate("Help", "It runs on while you use other windows. Change that in Options.")
    )
    tips = [
        Tip(translate("Help", "What counts as help"), helped),
        Tip(translate("Help", "Undo and restart"), restart),
        Tip(translate("Help", "What counts"), side),
        Tip(translate("Help", "The clock"), clock),
    ]
    page.add_grid(tips, columns=2)
    return page


def _challenges() -> HelpPage:
    lead = translate("Help", "The button has a gold dot for as long as today’s deal is waiting.")
    page = HelpPage(translate("Daily", "Challenges"), lead)
    deal = translate(
        "Help",
        "Everyone gets the same cards, and they can be won. Earlier days can be played too, "
        "but only a try that begins on the day itself adds to your days in a row.",
    )
    stars = translate(
        "Help",
        "One for a win without help, one if that win has the feat, and one if it takes few moves. "
        "A restart begins a new try.",
    )
    feat = translate(
        "Help",
        "Each daily deal has a feat that its cards allow, from easy on Monday to hard on Sunday. "
        "It stands over the table. If you miss it, a win still counts.",
    )
    journey = translate(
        "Help",
        "Sixty stops along the Nile, in any order. Each stage teaches an idea and earns a table.",
    )
    for tip in (
        Tip(translate("Words", "Daily deal"), deal, "daily"),
        Tip(translate("Help", "Three stars"), f"{stars} {star_rule()}", "star"),
        Tip(translate("Feat", "The day’s feat"), feat, "feat-rows"),
        Tip(translate("Help", "Medals"), medal_thresholds(), "trophy"),
        Tip(translate("Help", "The journey"), journey, "pyramid"),
    ):
        page.column.addWidget(tip)
    return page


def _keys(keys: Sequence[tuple[str, str]]) -> HelpPage:
    lead = translate("Help", "The whole game can be played without a mouse.")
    page = HelpPage(translate("Help", "Keys"), lead)
    table = Table((32, "left"), (68, "left"))
    for row in keys:
        table.add_row(*row, bold_cells=1)
    page.column.addWidget(table)
    return page


def _advice(rules: Rules) -> HelpPage:
    """tests/benchmarks/habits.py measures which habits win."""
    lead = translate("Help", "Even a deal that can be won is easily lost. These habits help.")
    page = HelpPage(translate("Help", "Advice"), lead)
    title = translate("Help", "Above all: never take a card’s last partner")
    text = translate(
        "Help",
        "Before you remove a pair, see whether a card higher up will need one of the two. "
        "With the usual rules, this habit more than doubled the computer’s wins.",
    )
    page.column.addWidget(Tip(title, text, "trophy", filled=True))
    tips = {
        translate("Help", "Choose between partners"): (
            translate("Help", "Prefer a partner in the pyramid, and the one that frees the most.")
        ),
        translate("Help", "Save one for the peak"): (
            translate("Help", "If the peak is a 5, make sure that an 8 is left for it.")
        ),
        translate("Help", "Not every pair is worth taking"): (
            translate("Help", "A pair from the two piles frees nothing, and often loses a game.")
            if rules.open_stock and rules.goal is Goal.PYRAMID
            else translate("Help", "You may pass a pair by, and keep its cards for a better use.")
        ),
        translate("Help", "Take kings at once"): (
            translate("Help", "A king is nobody’s partner. He is only ever in the way.")
        ),
        translate("Help", "Plan with the stock"): (
            translate("Help", "Notice what goes by, and have its partner free in the next round.")
            if rules.has_round_after(1)
            else translate("Help", "Remember what lies in the waste: you may yet dig it out.")
        ),
        translate("Help", "Look before you turn"): (
            translate("Help", "A turn costs no points, but it buries the top card of the waste.")
        ),
    }
    page.add_grid([Tip(*tip) for tip in tips.items()], columns=2)
    return page


def _getting_better() -> HelpPage:
    lead = translate("Help", "The game can tell you what went wrong, and how well it went.")
    page = HelpPage(translate("Help", "Getting better"), lead)
    text = translate(
        "Help",
        "Review shows which move lost the game, and why, so you can go back and try another way. "
        "A hint shows a move that keeps it winnable, and says what it is for. Both count as help.",
    )
    memory = translate(
        "Help",
        "The Card memory button (M) counts the cards that are left (C), and spreads out those that "
        "you have seen (S). That is only what you could have remembered, so it is not help.",
    )
    par = translate(
        "Help",
        "A win is compared with the fewest moves and the most card points that the deal allows. "
        "You can watch the shortest win, or try for it.",
    )
    mistakes = translate(
        "Help",
        "Statistics shows how you lose, and the habit that cures it. The positions where you went "
        "wrong come back among the puzzles.",
    )
    for tip in (
        Tip(translate("Help", "When you are stuck"), text, "hint"),
        Tip(translate("Help", "Keep track of the cards"), memory, "history"),
        Tip(translate("Help", "The best possible"), par, "star"),
        Tip(translate("Help", "Learn from your mistakes"), mistakes, "review"),
    ):
        page.column.addWidget(tip)
    return page
