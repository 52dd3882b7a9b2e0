"""The last three steps: the stock, its rounds, and how a game ends."""

from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.spots import Pile
from pyramide_qt._ui.help.lesson import Edge, Exercise, Note, Step, cards, endgame
from pyramide_qt._words.language import translate


def stock_and_waste(rules: Rules) -> Step:
    if rules.open_stock:
        task = translate(
            "Help", "Pair the 5 with the stock’s 8. Then turn until the 10 has a partner."
        )
        first = Note(
            translate("Help", "Pair with the stock"),
            translate("Help", "Click your own card first, and then its partner on the stock."),
            (6,),
            Edge.LEFT,
        )
        turning = translate("Help", "Any other click on the stock turns its card onto the waste.")
    else:
        task = translate("Help", "Turn the stock, and find partners for the 5 and the 10.")
        first = Note(
            translate("Help", "No partner here"),
            translate("Help", "The 5 needs an 8, and there may be one in the stock."),
            (6,),
            Edge.LEFT,
        )
        turning = translate("Help", "Click the stock to turn its top card onto the waste.")
    return Step(
        translate("Help", "Stock and waste"),
        translate("Help", "When a card has no partner in the pyramid, look for one in the stock."),
        endgame(rules, "Qh / 6d 2c / 9s Jd 4h / 5c As 7h Td", stock="8h 9d 3c 4s Jh", waste="2d"),
        (
            first,
            Note(translate("Help", "Turn a card"), turning, (Pile.STOCK,), Edge.LEFT),
            Note(
                translate("Help", "Use the waste"),
                translate("Help", "Its top card is free, and pairs like any other."),
                (Pile.WASTE,),
                Edge.RIGHT,
            ),
        ),
        Exercise(task, translate("Help", "Well done! Both found their partners."), cards("5c Td")),
    )


def the_rounds(rules: Rules) -> Step:
    pyramid = "Ts / 3h 8c / Qd 5h 2s / 7c Ah 9s Jd"
    return (_one_round if rules.rounds == 1 else _several_rounds)(rules, pyramid)


def _several_rounds(rules: Rules, pyramid: str) -> Step:
    lead = translate("Help", "One pass through the stock is a round, and you have {rounds} rounds.")
    return Step(
        translate("Help", "The rounds"),
        lead.format(rounds=rules.rounds),
        endgame(rules, pyramid, waste="6h 4d 8d 5s"),
        (
            Note(
                translate("Help", "A new round"),
                translate(
                    "Help", "The arrow shows that a round is left. Click it to start that round."
                ),
                (Pile.STOCK,),
                Edge.LEFT,
            ),
            Note(
                translate("Help", "The same order"),
                translate(
                    "Help", "The waste becomes the stock, and its cards come again as before."
                ),
                (Pile.WASTE,),
                Edge.RIGHT,
            ),
        ),
        Exercise(
            translate("Help", "Start the next round, and find a partner for the 7."),
            translate("Help", "Well done! The 6 came round again."),
            cards("7c"),
        ),
    )


def _one_round(rules: Rules, pyramid: str) -> Step:
    return Step(
        translate("Help", "One round"),
        translate("Help", "You go through the stock only once. You can allow more in Options."),
        endgame(rules, pyramid, waste="8d 5s 6h 4d"),
        (
            Note(
                translate("Help", "No new round"),
                translate("Help", "Once the stock is empty, it stays empty."),
                (Pile.STOCK,),
                Edge.LEFT,
            ),
            Note(
                translate("Help", "The waste still counts"),
                translate("Help", "Use its top card, and the one under it comes free."),
                (Pile.WASTE,),
                Edge.RIGHT,
            ),
        ),
        Exercise(
            translate("Help", "Use the 4 on the waste, and then find a partner for the 7."),
            translate("Help", "Well done! The 6 lay just under it."),
            cards("7c"),
        ),
    )


def winning(rules: Rules) -> Step:
    position = endgame(rules, "8s / Jd 2c / 5h 8d Kc", waste="4d 9h 5c")
    return Step(
        translate("Help", "Won or stuck"),
        translate("Help", "You win when the pyramid is gone. If you get stuck, all is not lost."),
        position._replace(round=rules.rounds),
        (
            Note(
                translate("Help", "The peak"),
                translate("Help", "Remove this card, and you have won."),
                (0,),
                Edge.RIGHT,
            ),
            Note(
                translate("Help", "Cards left over"),
                translate("Help", "The stock and the waste don’t have to be empty."),
                (Pile.WASTE,),
                Edge.RIGHT,
            ),
            Note(
                translate("Help", "No more moves?"),
                translate("Help", "Undo and try another way, or restart the deal."),
                (Pile.STOCK,),
                Edge.LEFT,
            ),
        ),
        Exercise(
            translate("Help", "Clear the pyramid. Think twice about which 5 you use first."),
            translate("Help", "You won! Now you are ready for a whole pyramid."),
            cards("8s"),
        ),
    )
