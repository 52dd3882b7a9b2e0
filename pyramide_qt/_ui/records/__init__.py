"""Statistics and History: the windows on the finished games."""
