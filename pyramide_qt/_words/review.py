"""A review's findings as a headline and an explanation."""

from pyramide_qt._engine.game import Game
from pyramide_qt._solver.jobs import Judgement, Odds, Review
from pyramide_qt._words import formats
from pyramide_qt._words.cards import move_name
from pyramide_qt._words.language import translate


def review_headline(review: Review) -> str:
    if review.losing_index is None:
        return {
            Judgement.WON: translate("Review", "Well played: no move let the win slip."),
            Judgement.STILL_WINNABLE: translate("Review", "The last position can still be won."),
            Judgement.NEVER_WINNABLE: translate("Review", "This deal could never be won."),
        }.get(review.judgement, translate("Review", "The review could not settle this game."))
    mistake = translate("Review", "A mistake in move {number} lost the game.")
    text = {
        Judgement.MISTAKE_ALL_SEEN: mistake,
        Judgement.MISTAKE_ON_THE_ODDS: mistake,
        Judgement.BAD_LUCK: translate(
            "Review", "Bad luck: the game slipped away in move {number}."
        ),
    }.get(review.judgement, translate("Review", "The game was lost in move {number}."))
    return text.format(number=review.losing_index + 1)


def review_explanation(review: Review, game: Game) -> str:
    if review.losing_index is None or review.saving_move is None:
        return ""
    moves = translate(
        "Review", "You played: {played}. As the cards lay, this would have kept it: {saving}."
    ).format(
        played=move_name(game.moves[review.losing_index]), saving=move_name(review.saving_move)
    )
    if review.judgement is Judgement.MISTAKE_ALL_SEEN:
        return moves + "\n" + translate("Review", "You had already seen all of the stock.")
    if review.odds and review.progress == 1:
        return moves + "\n" + _odds(review.odds, review.judgement)
    return moves


def _odds(odds: Odds, judgement: Judgement) -> str:
    unseen = translate("Review", "You had not yet seen %n card(s).", "", odds.unseen)
    comparison = translate(
        "Review",
        "Your move kept the game winnable in {played} of their possible orders; "
        "the best other move ({move}) in {best}.",
    ).format(
        played=formats.percent(odds.played.share),
        move=move_name(odds.best_alternative.move),
        best=formats.percent(odds.best_alternative.share),
    )
    sentences = [unseen, comparison]
    looks_worse = odds.best_alternative.share > odds.played.share
    if looks_worse and judgement is not Judgement.MISTAKE_ON_THE_ODDS:
        sentences.append(translate("Review", "The difference is too small to call it a mistake."))
    return " ".join(sentences)
