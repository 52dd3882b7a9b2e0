"""Getting the window up: arguments, the display, one instance at a time, and crashes."""
