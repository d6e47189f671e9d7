"""The rules in force, explained: `regel`, `kommandos` and the cards' own texts."""
