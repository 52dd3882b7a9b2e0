"""How to play: illustrated lessons, then pages to look things up in."""
