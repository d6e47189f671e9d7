import pytest

from mudlib import Decline, Refusal, Thing, Unclaimed, on, verb
from mudlib.commands import VERBS
from mudlib.world import dispatch, model, naming
from tests.harness import world_with


def saying(text):
    return lambda self, command: command.player.tell(text)


class Bell(Thing):
    default_name = "die Klingel"

    @verb("klopfe", "klopf")
    def knock(self, command):
        command.player.tell("Basis")

    @verb("pfeife")
    def whistle(self, command):
        command.player.tell("Basis")

    @verb("halte")
    def hold(self, command):
        self.engage(command.player.id)

    @on(Unclaimed)
    def leftovers(self, event):
        if event.command.verb == "nie":
            raise Refusal("Niemals.")
        if event.command.verb != "ding":
            raise Decline
        event.command.player.tell(f"Dong {event.command.text}")


def test_a_subclass_wins_a_verb_wherever_it_is_written(open_mud):
    source = (
        "class Gong(Bell):\n"
        "  @verb('klopfe')\n"
        "  def bang(self, command): command.player.tell('Gong')\n"
        "  def whistle(self, command): pass\n"
    )
    names = {"Bell": Bell, "verb": verb}
    exec(source, names)
    world = world_with(more='[[rooms.stube.objects]]\ntype = "gong"')
    anna = open_mud(world, types={"gong": names["Gong"]}).login("Anna")
    assert (anna.do("klopfe"), anna.do("klopf")) == ("Gong", "Basis")
    assert "Wie bitte" in anna.do("pfeife")


def test_the_engaged_thing_gets_the_lines_that_nothing_took(open_mud):
    world = world_with(more='[[rooms.stube.objects]]\ntype = "klingel"')
    anna = open_mud(world, types={"klingel": Bell}).login("Anna")
    assert "Wie bitte" in anna.do("ding 1")
    anna.do("halte")
    assert (anna.do("ding 1"), anna.do("nie")) == ("Dong 1", "Niemals.")
    assert "Wie bitte" in anna.do("xyzzy")


# What the table of the first release answered to, less the forms with a leading u.
FIRST_TABLE_VERBS = """
abheb abhebe abheben ablage ablegen anfecht anfechte anfechten anzweifeln aufgeben aufstehen
austeil austeile austeilen beste besten bestenl bestenli bestenlis bestenlist bestenliste bestraf
bestrafe bestrafen blau bot dran einlad einlade einladen einwerf einwerfe einwerfen ertapp ertappe
ertappen fecht fechte fechten ficht geb gebe geben gelb gib gruen hand heb hebe heben ka kar kart
karte karten kick kicke kicken komma komman kommand kommando kommandos lad lade laden leg lege
legen les lese lesen lies lila misch mische mischen mitspielen oberste option optionen orange
partner partnerin pass passe passen passend passt pink rauskick rauskicke rauskicken regel regeln
rot spiel spiele spielen spielregel spielregeln spielstand st sta stan stand statistik stimm
stimme stimmen tausch tausche tauschen teil teile teilen tempo tip tipp tische tuerkis una uno
variante varianten verlauf waehl waehle waehlen wegschauen wegsehen weitergeb weitergebe
weitergeben werf werfe werfen wirf wuensch wuensche wuenschen zieh ziehe ziehen zock zocke zocken
zuschauen zusehen zwischenwerf zwischenwerfe zwischenwerfen
"""


def newer_verbs(world):
    words = {*VERBS, *(word for kind in world.types.values() for word in model.verbs_of(kind))}
    first = set(FIRST_TABLE_VERBS.split())
    older = dispatch.SENIOR_VERBS | first | {f"u{word}" for word in first}
    return sorted(words - older)


@pytest.mark.parametrize("room", ["stube", "hof"])
def test_no_newer_verb_takes_a_line_from_an_outside_object(open_mud, mud, room):
    words = newer_verbs(mud.world)
    kind = type("Old", (Thing,), {"old": verb(*words, everywhere=True)(saying("Meins."))})
    world = world_with(more=f'[[rooms.{room}.objects]]\ntype = "alt"')
    anna, _ = open_mud(world, types={"alt": kind}).seat(2)
    assert words and [word for word in words if anna.do(f"{word} 5") != "Meins."] == []


def test_no_newer_verb_takes_a_line_from_an_exit(open_mud, mud):
    words = [word for word in newer_verbs(mud.world) if word.isalpha()]
    exits = ", ".join(f'{word} = "hof"' for word in words)
    anna = open_mud(world_with().replace('norden = "hof"', exits)).login("Anna")
    assert words and [w for w in words if "Der Hof" not in anna.do("s", w)[-150:]] == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("stnad", "stand"), ("shau", "schau"), ("zokce", "zocke"), ("inventr", "inventar")],
)
def test_a_suggestion_is_a_whole_word(mud, typed, offered):
    assert mud.login("Anna").do(typed) == f"Wie bitte? Meinst Du {offered}?"


def test_a_prefixed_form_is_suggested_without_its_prefix(mud):
    assert mud.login("Anna").do("ugebn") == "Wie bitte? Meinst Du geben?"


def test_no_abbreviation_is_suggested(mud):
    answer = mud.login("Anna").do("start")
    assert "sta?" not in answer and "stan?" not in answer


@pytest.mark.parametrize("line", ["hallo", "Wo seid ihr denn", "Na, alles klar", "noch jemand?"])
def test_a_sentence_gets_a_hint_at_sag(mud, line):
    anna = mud.login("Anna")
    assert "sag davor" in anna.do(line)
    assert "sag davor" not in anna.do("xyzzy")


@pytest.mark.parametrize("line", ["wie geht das hier", "wir spielen gleich", "was nun"])
def test_an_everyday_word_is_not_taken_for_a_misspelt_verb(mud, line):
    assert "Meinst Du" not in mud.login("Anna").do(line)


def test_finding_a_thing_reads_the_line_a_fixed_number_of_times(mud, monkeypatch):
    anna, phrases = mud.login("Anna"), []
    join = naming.without_articles
    monkeypatch.setattr(naming, "without_articles", lambda w: phrases.append(w) or join(w))
    assert "siehst Du hier nicht" in anna.do("untersuche " + "1 " * 1000)
    assert len(phrases) <= 3


def test_refused_admin_verbs_cannot_fill_the_log(mud, log):
    anna = mud.login("Anna")
    log.events.clear()
    anna.do(*["banne " + "x" * 2000] * 50)
    assert "Anna is refused banne" in log.text and len(log.text) < 1500
