"""Names and formats that several screens share, in the player's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.rules import DEFAULT_RULES, UNLIMITED, Goal, Rules
from pyramide_qt._engine.scoring import Grade, Scoring
from pyramide_qt._store.record import GameRecord
from pyramide_qt._words.language import translate


def number(value: int) -> str:
    return QLocale().toString(value)


def percent(share: float) -> str:
    """0% and 100% are kept for none and all."""
    whole = round(100 * share) if share in (0, 1) else max(1, min(round(100 * share), 99))
    return translate("Words", "{number}%").format(number=number(whole))


def duration(seconds: int) -> str:
    """As on a clock: 3:25 or 1:03:25."""
    hours, minutes = divmod(seconds // 60, 60)
    start = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{start}:{seconds % 60:02}"


def day_and_month(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Words", "d MMMM"))


def stock_name(open_stock: bool) -> str:
    return translate("Words", "Open stock") if open_stock else translate("Words", "Closed stock")


def rounds_name(rounds: int | None) -> str:
    if rounds is None:
        return translate("Words", "unlimited rounds")
    return translate("Words", "%n round(s)", "", rounds)


def described_rules() -> dict[Rules, tuple[str, str]]:
    """The rule sets that are offered first, with the default on top: a name and a line on each."""
    return {
        DEFAULT_RULES: (
            translate("Words", "Classic"),
            translate("Words", "Three rounds, with the stock’s top card in play."),
        ),
        Rules(rounds=UNLIMITED, overlap=True): (
            translate("Words", "Relaxed"),
            translate("Words", "Unlimited rounds, and pairs that overlap count too."),
        ),
        Rules(open_stock=False): (
            translate("Words", "Closed stock"),
            translate("Words", "The stock’s cards lie face down until you turn them."),
        ),
        Rules(rounds=1): (
            translate("Words", "One round"),
            translate("Words", "You go through the stock only once."),
        ),
        Rules(goal=Goal.ALL): (
            translate("Words", "All 52 cards"),
            translate("Words", "To win, you must empty the stock and the waste too."),
        ),
    }


def named_rules() -> dict[Rules, str]:
    return {rules: name for rules, (name, _) in described_rules().items()}


def rules_name(rules: Rules) -> str:
    """Every setting, spelt out."""
    parts = [stock_name(rules.open_stock), rounds_name(rules.rounds)]
    if rules.overlap:
        parts.append(translate("Words", "overlap pairs"))
    if rules.goal is Goal.ALL:
        parts.append(translate("Words", "all 52 cards"))
    return ", ".join(parts)


def scoring_name(scoring: Scoring) -> str:
    match scoring:
        case Scoring.TIMED:
            return translate("Words", "Timed")
        case Scoring.STANDARD:
            return translate("Words", "Standard")


def grade_name(grade: Grade) -> str:
    """Of a win."""
    match grade:
        case Grade.ANY:
            return translate("Words", "With help")
        case Grade.UNAIDED:
            return translate("Words", "Unaided")
        case Grade.CLEAN:
            return translate("Words", "Clean")


def streak_name(grade: Grade) -> str:
    """Of the wins that a streak takes in."""
    match grade:
        case Grade.ANY:
            return translate("Words", "All wins")
        case Grade.UNAIDED:
            return translate("Words", "Unaided wins")
        case Grade.CLEAN:
            return translate("Words", "Clean wins")


def your_streak(grade: Grade, length: int) -> str:
    """As the object of a sentence."""
    match grade:
        case Grade.ANY:
            text = translate("Words", "your winning streak ({length} in a row)")
        case Grade.UNAIDED:
            text = translate("Words", "your streak of unaided wins ({length} in a row)")
        case Grade.CLEAN:
            text = translate("Words", "your streak of clean wins ({length} in a row)")
    return text.format(length=number(length))


def streak_meaning(grade: Grade) -> str:
    match grade:
        case Grade.ANY:
            return translate("Words", "Every win counts, with or without help.")
        case Grade.UNAIDED:
            return translate("Words", "Won without help. You may undo and restart.")
        case Grade.CLEAN:
            return translate("Words", "Won without help, undo or restart.")


def kind_name(kind: DealKind) -> str:
    return {
        DealKind.WINNABLE: translate("Words", "Mixed"),
        DealKind.EASY: translate("Words", "Easy"),
        DealKind.MEDIUM: translate("Words", "Medium"),
        DealKind.HARD: translate("Words", "Hard"),
        DealKind.RANDOM: translate("Words", "Purely random"),
        DealKind.DAILY: translate("Words", "Daily deal"),
        DealKind.NUMBERED: translate("Words", "Chosen by number"),
        DealKind.IMPORTED: translate("Words", "Typed or opened"),
    }[kind]


def deal_name(record: GameRecord) -> str:
    if record.daily_date:
        return translate("Words", "Daily deal, {date}").format(
            date=day_and_month(record.daily_date)
        )
    if record.deal_number:
        return translate("Words", "Deal {number}").format(number=number(record.deal_number))
    return translate("Words", "Your own deal")


def wins_in_a_row(wins: int) -> str:
    return translate("Words", "%Ln win(s) in a row", "", wins)
