"""Classic in German. The shared words say all there is."""

from una.german.words import EditionWords

WORDS = EditionWords("Classic", "der Klassiker, mit Anfechten der +4", aliases=("klassisch", "uno"))
