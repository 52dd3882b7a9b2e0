"""The daily deal in words: days in a row, medals, and the result for a friend."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from pyramide_qt._modes.daily import DAILY, Diary, Medal, day_of, read_diary, won_day
from pyramide_qt._options import Options
from pyramide_qt._store.record import GameRecord, today
from pyramide_qt._store.store import Store
from pyramide_qt._words import formats
from pyramide_qt._words.feats import feat_name, feat_progress
from pyramide_qt._words.language import translate
from pyramide_qt._words.mode import ModeWords, WinLine
from pyramide_qt._words.stars import star_rule

if TYPE_CHECKING:
    from pyramide_qt._store.history import GameSummary


class DailyWords(ModeWords):
    def name(self) -> str:
        return translate("Words", "Daily deal")

    def title(self, game: GameRecord | GameSummary) -> str:
        return daily_title(day_of(game))

    def goal(self, record: GameRecord) -> str:
        text = translate("Feat", "The feat: {feat}.")
        return text.format(feat=feat_name(record.feat)) if record.feat else ""

    def goal_note(self, record: GameRecord) -> str:
        note = translate("Feat", "The feat earns a star, but a win counts without it too.")
        return f"{note} {star_rule()}"

    def progress(self, record: GameRecord) -> str:
        return feat_progress(record)

    def setback(self, record: GameRecord) -> str:
        text = translate("Feat", "The feat is missed, but a win still counts.")
        return text if record.has_missed_feat else ""

    def cost_of_restart(self, before: GameRecord, after: GameRecord) -> str:
        if "on_the_day" in before.notes and "on_the_day" not in after.notes:
            return translate(
                "Daily", "The day is over, so this new try won’t extend your days in a row."
            )
        return ""

    def standing(self, store: Store) -> str:
        wins = store.history.tries(DAILY.name, str(today()), won=True)
        if not wins:
            return translate("Daily", "Not won today")
        return translate("Daily", "%n of 3 star(s) today", "", sum(won_day(wins).stars))

    def remarks(self, record: GameRecord, store: Store, options: Options) -> list[WinLine]:
        day, diary = day_of(record), read_diary(store.history)
        stars = diary.stars_in_month_of(day)
        month = f"{stars_of_month(day, stars)}. {way_to_next_medal(stars)}"
        remarks = [WinLine(month, "trophy" if stars >= Medal.BRONZE.value else "")]
        if "on_the_day" in record.notes and (days := diary.days_in_a_row(today())):
            remarks.insert(0, WinLine(days_in_a_row(days), "streak"))
        return remarks

    def result_to_share(self, record: GameRecord, store: Store) -> str:
        return result_for_a_friend(store.history.tries(DAILY.name, record.entry))


def daily_title(day: date) -> str:
    return translate("Words", "Daily deal, {date}").format(date=formats.day_and_month(day))


def days_in_a_row(days: int) -> str:
    return translate("Daily", "%Ln day(s) in a row", "", days)


def day_standing(day: date, diary: Diary, today: date) -> str:
    if won := diary.days.get(day):
        when = (
            translate("Daily", "Won on the day")
            if won.on_the_day
            else translate("Daily", "Won later")
        )
        return f"{when}, " + translate("Daily", "%n of 3 star(s)", "", sum(won.stars))
    if day == today:
        return translate("Daily", "Today’s deal is waiting")
    return translate("Daily", "Not won yet") if day < today else translate("Daily", "Yet to come")


def best_win(tries: Sequence[GameSummary]) -> str:
    wins = [game for game in tries if game.won and not game.help]
    if not wins:
        return ""
    points, moves = max(win.standard_score for win in wins), min(win.moves for win in wins)
    text = translate("Daily", "Your best: {points} card points and {moves} moves.")
    return text.format(points=points, moves=moves)


def medal_name(medal: Medal) -> str:
    match medal:
        case Medal.BRONZE:
            return translate("Daily", "Bronze")
        case Medal.SILVER:
            return translate("Daily", "Silver")
        case Medal.GOLD:
            return translate("Daily", "Gold")


def way_to_next_medal(stars: int) -> str:
    """Say how far a month with so many stars is from its next medal."""
    if medal := Medal.next_after(stars):
        text = translate("Daily", "%n more for {medal}.", "", medal.value - stars)
        return text.format(medal=medal_name(medal).lower())
    return translate("Daily", "The gold is yours!")


def stars_of_month(day: date, stars: int) -> str:
    text = translate("Daily", "%n star(s) in {month}", "", stars)
    return text.format(month=formats.month_name(day))


def medal_thresholds() -> str:
    text = translate(
        "Daily", "A month gives bronze for {BRONZE} stars, silver for {SILVER} and gold for {GOLD}."
    )
    return text.format(**{medal.name: medal.value for medal in Medal})


def result_is_copied() -> str:
    return translate("Daily", "The result is copied. Paste it into a message to a friend.")


def result_for_a_friend(tries: Sequence[GameSummary]) -> str:
    """Tell of a day's stars, its feat and its best win, if it has one. It gives no move away."""
    wins = [game for game in tries if game.won]
    if not wins:
        return ""
    best = min(wins, key=lambda win: (bool(win.help), win.moves, win.seconds))
    won = won_day(wins)
    stars, feat = sum(won.stars), won.feat or wins[-1].feat
    moves = translate("Play", "%n move(s)", "", best.moves)
    if best.par is not None:
        par = translate("Play", "best possible {par}").format(par=best.par)
        moves += f" ({par})"
    parts = ["★" * stars + "☆" * (3 - stars), moves, formats.duration(best.seconds)]
    if best.help:
        parts.append(translate("Daily", "with help"))
    title = translate("Daily", "Pyramide, the daily deal of {date}")
    lines = [title.format(date=formats.full_date(day_of(best))), " · ".join(parts)]
    if feat:
        lines.append(f"{'✓' if won.feat else '✗'} {feat_name(feat)}")
    return "\n".join(lines)
