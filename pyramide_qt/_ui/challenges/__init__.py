"""The screen of challenges: the daily deal and the journey."""
