"""The daily deal in words: days in a row, medals, and the result for a friend."""

from datetime import date

from pyramide_qt._store.daily import Diary, Medal, Tries
from pyramide_qt._store.stars import MOVES_OVER_PAR
from pyramide_qt._words import formats
from pyramide_qt._words.language import translate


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


def star_goals(tries: Tries) -> list[str]:
    """With their figures, once the solver has found them."""
    par, points, _ = tries.facts
    most_points = translate("Play", "The most card points")
    return [
        translate("Daily", "Win without help"),
        most_points if points is None else f"{most_points}: {points}",
        translate("Daily", "Within %n move(s) of the shortest win", "", MOVES_OVER_PAR)
        if par is None
        else translate("Play", "At most %n move(s)", "", par + MOVES_OVER_PAR),
    ]


def best_win(tries: Tries) -> str:
    wins = [win for win in tries.wins if not win.helped]
    if not wins:
        return ""
    text = translate("Daily", "Your best: {points} card points and {moves} moves.")
    return text.format(points=max(win.points for win in wins), moves=wins[0].moves)


def medal_name(medal: Medal) -> str:
    match medal:
        case Medal.BRONZE:
            return translate("Daily", "Bronze")
        case Medal.SILVER:
            return translate("Daily", "Silver")
        case Medal.GOLD:
            return translate("Daily", "Gold")


def medal_won(medal: Medal) -> str:
    match medal:
        case Medal.BRONZE:
            return translate("Daily", "A bronze medal!")
        case Medal.SILVER:
            return translate("Daily", "A silver medal!")
        case Medal.GOLD:
            return translate("Daily", "A gold medal!")


def way_to_next_medal(stars: int) -> str:
    """From a month's stars."""
    match Medal.next_after(stars):
        case Medal.BRONZE:
            return translate("Daily", "%n more for bronze.", "", Medal.BRONZE.value - stars)
        case Medal.SILVER:
            return translate("Daily", "Bronze! %n more for silver.", "", Medal.SILVER.value - stars)
        case Medal.GOLD:
            return translate("Daily", "Silver! %n more for gold.", "", Medal.GOLD.value - stars)
        case None:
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


def result_for_a_friend(day: date, diary: Diary, tries: Tries) -> str:
    """The day's stars and its best win. It names no card and no move."""
    stars, best = sum(diary.stars_of(day)), tries.wins[0]
    moves = translate("Play", "%n move(s)", "", best.moves)
    if tries.facts.par is not None:
        par = translate("Play", "best possible {par}").format(par=tries.facts.par)
        moves += f" ({par})"
    parts = ["★" * stars + "☆" * (3 - stars), moves, formats.duration(best.seconds)]
    if best.helped:
        parts.append(translate("Daily", "with help"))
    title = translate("Daily", "Pyramide, the daily deal of {date}")
    return f"{title.format(date=formats.full_date(day))}\n{' · '.join(parts)}"
