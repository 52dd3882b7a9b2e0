"""The first four steps: the table, and which cards can be removed."""

from pyramide_qt._engine.deals import numbered_deal
from pyramide_qt._engine.position import Position
from pyramide_qt._engine.rules import Rules
from pyramide_qt._engine.spots import Pile
from pyramide_qt._ui.help.lesson import Edge, Exercise, Note, Step, cards, endgame
from pyramide_qt._words.language import translate


def the_table(rules: Rules) -> Step:
    stock = (
        translate("Help", "The other 24 cards. The top one is ready to use.")
        if rules.open_stock
        else translate("Help", "The other 24 cards. You turn them one at a time.")
    )
    return Step(
        translate("Help", "The table"),
        translate(
            "Help", "Your aim is to clear the pyramid, by removing pairs of cards that make 13."
        ),
        Position.dealt(rules, numbered_deal(85)),
        (
            Note(
                translate("Help", "The pyramid"),
                translate("Help", "28 cards in seven rows. You work from the bottom up."),
                (9,),
                Edge.RIGHT,
            ),
            Note(translate("Help", "The stock"), stock, (Pile.STOCK,), Edge.LEFT),
            Note(
                translate("Help", "The waste"),
                translate("Help", "The cards that you turn from the stock land here."),
                (Pile.WASTE,),
                Edge.RIGHT,
            ),
            Note(
                translate("Help", "Removed cards"),
                translate("Help", "Your pairs end up here, and are out of the game."),
                (Pile.REMOVED,),
                Edge.LEFT,
            ),
        ),
    )


def free_and_covered(rules: Rules) -> Step:
    return Step(
        translate("Help", "Free and covered"),
        translate("Help", "You can only use free cards. A card is free when no card lies on it."),
        endgame(rules, "Qd / 4s 9h / 3c Jd 8c / 6h 7s 5d -", stock="2h As Tc 4d 9c"),
        (
            Note(
                translate("Help", "Free"),
                translate("Help", "Nothing lies on these three cards, so you can use them."),
                (6, 7, 8),
                Edge.BELOW,
            ),
            Note(
                translate("Help", "Covered"),
                translate("Help", "The 3 must wait until both the 6 and the 7 are gone."),
                (3,),
                Edge.LEFT,
            ),
            Note(
                translate("Help", "Still covered"),
                translate("Help", "The 5 lies on the 8, so these two can’t be paired."),
                (5,),
                Edge.RIGHT,
            ),
        ),
        Exercise(
            translate("Help", "Click the 6 and then the 7, to free the 3."),
            translate("Help", "Well done! Now the 3 is free."),
            cards("6h 7s"),
        ),
    )


def pairs(rules: Rules) -> Step:
    return Step(
        translate("Help", "Pairs make 13"),
        translate(
            "Help",
            "Click two free cards that make 13, or drag one onto the other. Suits don’t matter.",
        ),
        endgame(rules, "5s / Jh 3d / Qh Td 2s / 4h 9c 7d Ac", stock="8h 6c 3s Th"),
        (
            Note(
                translate("Help", "A pair"),
                translate("Help", "4 + 9 = 13, so these two can be removed."),
                (6, 7),
                Edge.BELOW,
            ),
            Note(
                translate("Help", "Not a pair"),
                translate("Help", "The 7 and the ace make only 8, so they stay."),
                (8, 9),
                Edge.BELOW,
            ),
            Note(
                translate("Help", "Cards with letters"),
                translate("Help", "An ace (A) counts 1, a jack (J) 11 and a queen (Q) 12."),
                (3,),
                Edge.LEFT,
            ),
        ),
        Exercise(
            translate("Help", "Remove the 4 and the 9. Then find the queen’s partner."),
            translate("Help", "Well done! The queen and the ace make 12 + 1 = 13."),
            cards("Qh"),
        ),
    )


def the_king(rules: Rules) -> Step:
    on_a_pile = (
        translate("Help", "A king on top of the waste or the stock goes the same way.")
        if rules.open_stock
        else translate("Help", "A king on top of the waste goes the same way.")
    )
    return Step(
        translate("Help", "The king goes alone"),
        translate("Help", "A king (K) counts 13 all by himself, so he needs no partner."),
        endgame(rules, "8s / 2h Jc / 6s 3h Kc / 9d 5c Kh -", stock="7d Th 4s", waste="Ks"),
        (
            Note(
                translate("Help", "A free king"),
                translate("Help", "One click is all it takes to remove him."),
                (8,),
                Edge.BELOW,
            ),
            Note(
                translate("Help", "A covered king"),
                translate("Help", "Even a king must wait until he is free."),
                (5,),
                Edge.RIGHT,
            ),
            Note(translate("Help", "A king on a pile"), on_a_pile, (Pile.WASTE,), Edge.RIGHT),
        ),
        Exercise(
            translate("Help", "Remove all three kings."),
            translate("Help", "Well done! All three kings are gone."),
            cards("Kh Kc Ks"),
        ),
    )
