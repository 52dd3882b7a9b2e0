"""Dates and figures as the two dialogs word them. Moments are shown in local time."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from pyramide_qt._words.language import translate
from pyramide_qt._words.names import number

NO_FIGURE = "–"


def figure(value: float | None, spell: Callable[[int], str] = number) -> str:
    return NO_FIGURE if value is None else spell(round(value))


def hours_and_minutes(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours >= 100:
        text = translate("Statistics", "{hours} h")
    elif hours:
        text = translate("Statistics", "{hours} h {minutes} min")
    elif minutes:
        text = translate("Statistics", "{minutes} min")
    else:
        text = translate("Statistics", "{seconds} s")
    return text.format(hours=number(hours), minutes=minutes, seconds=seconds)


def games(count: int) -> str:
    return translate("Statistics", "%Ln game(s)", "", count)


def wins(count: int) -> str:
    return translate("Statistics", "%Ln win(s)", "", count)


def result_name(won: bool) -> str:
    return translate("Statistics", "Won") if won else translate("Statistics", "Lost")


def spell_day(day: date, pattern: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def day_of(moment: int) -> str:
    return QLocale().toString(_local(moment), translate("Statistics", "d MMM yyyy"))


def time_of(moment: int) -> str:
    return QLocale().toString(_local(moment).time(), QLocale.FormatType.ShortFormat)


def day_and_time_of(moment: int) -> str:
    return f"{day_of(moment)}, {time_of(moment)}"


def days_between(first: int, last: int) -> str:
    start, end = _local(first).date(), _local(last).date()
    if start == end:
        return day_of(last)
    spell_first = _day_and_month_of if start.year() == end.year() else day_of
    return f"{spell_first(first)} – {day_of(last)}"


def axis_dates(moments: list[int]) -> list[str]:
    """Labels that are as coarse as the span allows: times, days or months."""
    if not moments:
        return []
    days = _local(min(moments)).daysTo(_local(max(moments)))
    spell = time_of if days == 0 else _day_and_month_of if days < 300 else _month_of
    return [spell(moment) for moment in moments]


def _day_and_month_of(moment: int) -> str:
    return QLocale().toString(_local(moment), translate("Statistics", "d MMM"))


def _month_of(moment: int) -> str:
    return QLocale().toString(_local(moment), "MMM yyyy")


def _local(moment: int) -> QDateTime:
    return QDateTime.fromMSecsSinceEpoch(moment)
