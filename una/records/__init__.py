"""The record of a round of cards: writing, reading, replaying, checking and reviewing it."""
