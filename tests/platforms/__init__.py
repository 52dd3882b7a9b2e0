"""Checks on real platforms. Each is a command of its own, and pytest collects none of them."""
