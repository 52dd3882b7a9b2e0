"""The page of Statistics that tells how the player loses, and leads on to the puzzles."""

from collections import Counter
from contextlib import suppress

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, SignalInstance
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pyramide_qt._control.session import Session
from pyramide_qt._modes.puzzle import Standing, tries_in
from pyramide_qt._options import Pace
from pyramide_qt._solver.jobs import PUZZLE_LEVELS
from pyramide_qt._solver.proofs import why_lost
from pyramide_qt._solver.reasons import ReasonKind
from pyramide_qt._store.findings import Ending, Insight
from pyramide_qt._store.games import UnreadableGameError
from pyramide_qt._store.history import GameFilter
from pyramide_qt._store.trends import MOST_POINTS
from pyramide_qt._ui.art.theme import Tones, bold, faded
from pyramide_qt._ui.parts.screens import has_focus_within
from pyramide_qt._ui.parts.widgets import GAP, Caption, Surface, button, heading
from pyramide_qt._ui.records.parts import Canvas, Figure, Flow, replace
from pyramide_qt._ui.records.plots import LinePlot
from pyramide_qt._ui.table.reason_marks import mark_reason
from pyramide_qt._ui.table.view import TableView
from pyramide_qt._words.formats import axis_dates, day_of, number
from pyramide_qt._words.language import translate
from pyramide_qt._words.learning import cure_for, ending_meaning, ending_name
from pyramide_qt._words.puzzles import level_meaning, level_text
from pyramide_qt._words.refutations import loss_comment

_RENEW_AFTER_MS = 1500
_LOSSES = (Ending.MISTAKE, Ending.BAD_LUCK, Ending.GIVEN_UP, Ending.NEVER_WINNABLE)


class LearningPage(QWidget):
    """Opening it has more games reviewed, and it follows as their findings come in."""

    def __init__(self, session: Session, chosen: GameFilter, puzzles: SignalInstance) -> None:
        super().__init__()
        self._findings, self._reviewer = session.store.findings, session.reviewer
        self._session, self._chosen = session, chosen
        self._insight = self._findings.insight(chosen)
        self._cards = _cards(self._insight, session)
        self._basis = Caption(wrap=True)
        start = button(translate("Puzzles", "&Solve a puzzle"), puzzles.emit)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(self._cards, 1)
        column.addWidget(Flow([self._basis, start], shares=(1, 0)))

        self._renewal = QTimer(self, singleShot=True, interval=_RENEW_AFTER_MS)
        self._renewal.timeout.connect(self._renew)
        self._reviewer.progressed.connect(self._renew_soon)
        if self._findings.unreviewed():
            self._reviewer.allow()
        self._show_basis()

    def _renew_soon(self) -> None:
        if not self._renewal.isActive():
            self._renewal.start()

    def _renew(self) -> None:
        insight = self._findings.insight(self._chosen)
        if insight != self._insight and not has_focus_within(self._cards):  # not while it is read
            old, self._insight, self._cards = self._cards, insight, _cards(insight, self._session)
            replace(self._column, old, self._cards)
        self._show_basis()

    def _show_basis(self) -> None:
        games = self._insight.endings.total()
        if games:
            basis = translate("Learning", "Based on your latest %Ln reviewed game(s).", "", games)
        else:
            basis = translate("Learning", "None of these games has been reviewed yet.")
        if self._reviewer.is_at_work and self._findings.unreviewed():
            basis += " " + translate("Learning", "Reviewing more…")
        self._basis.setText(basis)
        self._cards.findChildren(Figure)[0].setAccessibleDescription(basis)


def _cards(insight: Insight, session: Session) -> QWidget:
    level = level_card(Standing(tries_in(session.store.history)))
    return Flow(
        [_losses_card(insight.endings), _habit_card(insight, session), level], 13, (3, 5, 4)
    )


def _losses_card(endings: Counter[Ending]) -> Surface:
    lost = endings.total() - endings[Ending.WON]
    card = Surface()
    card.column.addWidget(heading(translate("Learning", "How you lose")))
    card.column.addWidget(Caption(translate("Learning", "%Ln lost game(s)", "", lost)))
    for ending in (*_LOSSES, Ending.UNSETTLED) if endings[Ending.UNSETTLED] else _LOSSES:
        count = endings[ending]
        tone = "loss" if ending in (Ending.MISTAKE, Ending.GIVEN_UP) else "muted"
        name, meaning = ending_name(ending), ending_meaning(ending)
        share_row(card, name, number(count), meaning, count / max(1, lost), tone)
    card.column.addStretch()
    return card


def share_row(card: Surface, name: str, count: str, meaning: str, share: float, tone: str) -> None:
    """Add a name and its figure, over a bar in one of the dialog's tones."""
    figure, label, bar = Figure(name, count), QLabel(name), _Share(share, tone)
    figure.setFont(bold(figure.font()))
    for part in (figure, label, bar):
        part.setToolTip(meaning)
    row = QHBoxLayout()
    row.addWidget(label, 1)
    row.addWidget(figure)
    card.column.addStretch()
    card.column.addSpacing(6)
    card.column.addLayout(row)
    card.column.addWidget(bar)


class _Share(Canvas):
    def __init__(self, share: float, tone: str) -> None:
        super().__init__()
        self._share, self._tone = share, tone
        self.setFixedHeight(self.sizeHint().height())

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() // 2)

    def paint(self, painter: QPainter, tones: Tones) -> None:
        bar, radius = QRectF(self.rect()), self.height() / 2
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(tones.text, 0.08))
        painter.drawRoundedRect(bar, radius, radius)
        if self._share:
            bar.setWidth(max(bar.height(), self._share * bar.width()))
            painter.setBrush(getattr(tones, self._tone))
            painter.drawRoundedRect(bar, radius, radius)


def _habit_card(insight: Insight, session: Session) -> Surface:
    title, reasons, kind = translate("Learning", "Your commonest mistake"), insight.reasons, ""
    if reasons:
        [(kind, count)] = reasons.most_common(1)
        name, habit = cure_for(ReasonKind(kind))
        share = translate("Learning", "{count} of %Ln mistake(s)", "", reasons.total())
        note = share.format(count=number(count))
    else:
        name, note = translate("Learning", "None found so far"), ""
        habit = translate("Learning", "When a mistake costs you a game, its cure will stand here.")
    mistake, cure = Figure(title, name), QLabel(habit, wordWrap=True)
    mistake.setWordWrap(True)
    mistake.setFont(bold(mistake.font(), 1.25))
    mistake.setAccessibleDescription(f"{note}. {habit}" if note else habit)
    top = QHBoxLayout()
    top.addWidget(heading(title), 1)
    top.addWidget(Caption(note))
    card = Surface()
    card.column.addLayout(top)
    card.column.addWidget(mistake)
    card.column.addWidget(cure)
    if kind in insight.examples:
        with suppress(UnreadableGameError):
            _add_example(card, session, *insight.examples[kind])
    card.column.addStretch()
    return card


def _add_example(card: Surface, session: Session, uid: str, cursor: int) -> None:
    """Picture the table before a losing move, with the marks and the words of a wrong answer."""
    game = session.store.game(uid).game
    if (ordinary := session.controller.ordinary) and ordinary.has_cards_of(game):
        return  # it would be help
    position, move = game.positions[cursor], game.moves[cursor]
    reason = why_lost(position.play(move))
    options = session.preferences.options._replace(spread_piles=False, show_counter=False)
    table = TableView(position, options._replace(pace=Pace.INSTANT))
    table.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    table.resize(QSize(22, 12) * card.fontMetrics().height())
    table.set_playable(False)
    table.show()
    mark_reason(table, reason, move)
    origin = translate("Learning", "From your own game:")
    text = f"{origin} {loss_comment(position, move, reason).text}"
    picture = Figure(text, "")
    picture.setPixmap(table.grab())
    picture.setMinimumWidth(1)
    picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
    table.close()
    card.column.addSpacing(4)
    card.column.addWidget(picture)
    card.column.addWidget(Caption(text, wrap=True))


def level_card(standing: Standing) -> Surface:
    title = translate("Puzzles", "Your level in puzzles")
    value = Figure(title, level_text(standing.level))
    value.setFont(bold(value.font(), 2))
    value.setAccessibleDescription(level_meaning())
    course = standing.course[::-1][:: len(standing.course) // MOST_POINTS + 1][::-1]
    ticks = {level: number(level) for level in PUZZLE_LEVELS}
    plot = LinePlot(title, ticks, axis_dates([at for at, _ in course]) if course else [""])
    plot.values = [level for _, level in course]
    plot.set_readings(
        [f"{day_of(at)}: {level_text(level)}" for at, level in course],
        level_meaning() if course else translate("Puzzles", "No puzzles yet"),
    )
    card = Surface()
    for part in (heading(title), Caption(level_meaning(), wrap=True), value):
        card.column.addWidget(part)
    card.column.addWidget(plot, 1)
    return card
