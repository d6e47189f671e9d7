"""Codes that are easy to say aloud: three words and a number, as in `apfel-tiger-mond-482`."""

import re
import secrets
from difflib import get_close_matches

from mudlib.text.charsets import fold

# Everyday nouns with one obvious spelling and no umlaut.
_NOUNS = """
abend adler affe ahorn ampel amsel ananas anker apfel auge auto bagger bahn balkon ball banane
bank bart bauer baum becher berg besen biber biene birke birne blatt blitz blume boden bohne
brezel brief brille brot bruder brunnen buch burg butter dach dackel dame daumen decke donner
dorf dose drache eiche eimer elch engel ente erbse erde esel eule fabrik faden fahne falke farbe
feder felsen fenster ferien feuer finger fisch flasche fliege flocke fluss forelle frosch fuchs
gabel garten geige geist gipfel giraffe gitarre glas glocke gold gras gurke hafen hagel hammer
hamster harfe hase haus heft hemd herbst herz hexe himmel hirsch honig hose hotel huhn hummel
hund igel insel jacke kabel kaktus kamel kamin kanal kanne kasten katze keks keller kerze kette
kino kirsche kissen kiste klavier knopf koch koffer komet korb kran kreide krone kuchen kugel
lampe laterne leiter licht linde luft magnet mantel markt maske mauer maus melone messer milch
mond morgen motor muschel musik nacht nadel nase nebel nest nudel nuss ofen olive onkel orgel
palme panda papier park perle pfanne pfeffer pferd pilot pinsel pirat planet pudel puppe quark
quelle rabe radio rakete raupe regen riese ring ritter robbe rose saft salat salz sand sattel
schaf schere schiff schloss schnee schrank schuh schwan segel seife sessel sofa sommer sonne
spatz spiegel spinne stein stern stiefel storch strand stuhl sturm suppe tafel tante tasche
taube teich teppich tiger tinte tomate topf torte traube trommel tulpe tunnel turm ufer uhu
vogel vulkan waffel wald wasser wecker welle wiese winter wolf wolke
"""
WORDS = _NOUNS.split()
NUMBERS = range(100, 1000)
_POSSIBLE = re.compile(f"(?:{'|'.join(WORDS)}){{3}}[1-9][0-9]{{2}}")
# In a link, whatever a messenger has added before or behind it.
_IN_LINK = re.compile(r"tisch=([^&#\s]*)")


def new_code() -> str:
    """Never from the world's dice, which `--seed` makes predictable."""
    return "-".join([*(secrets.choice(WORDS) for _ in range(3)), str(secrets.choice(NUMBERS))])


def _parts(typed: str) -> list[str]:
    text = fold(typed)
    return re.findall(r"[a-z]+|[0-9]+", found[1] if (found := _IN_LINK.search(text)) else text)


def key(typed: str) -> str:
    """The same however the words are joined or capitalised, and for the whole link."""
    return "".join(_parts(typed))


def is_possible(key: str) -> bool:
    return _POSSIBLE.fullmatch(key) is not None


def what_is_wrong(typed: str) -> str:
    """With something that cannot be a code."""
    words = [part[:20] for part in _parts(typed) if part.isalpha()]
    for word in words if len(words) == 3 else ():
        if word not in WORDS and (close := get_close_matches(word, WORDS, 1)):
            return f"Soll „{word}“ vielleicht „{close[0]}“ heißen?"
    return "Ein Code besteht aus drei Wörtern und einer Zahl, etwa apfel-tiger-mond-482."
