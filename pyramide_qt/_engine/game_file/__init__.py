"""Reading a game as people really save or type it, without guessing. `notation` writes one.

`reader` runs the steps. `text` turns bytes into lines, `sections` sorts the lines into cards, moves
and notes, and `spelling` finds the cards in a line. `order` puts the cards in the order of a deal,
`settings` finds the rules in the notes, and `faults` are the causes of a refusal.
"""
