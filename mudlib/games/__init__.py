"""Hosting games: seats, rounds, lists and back rooms. Knows no card."""
