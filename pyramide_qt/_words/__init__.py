"""The game's things in the player's words. The command line's part, `terminal` and `faults`,
is free of Qt.
"""
