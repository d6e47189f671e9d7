import pytest

from mudlib import Decline, Refusal, Thing, on, verb
from mudlib.commands import VERBS
from mudlib.world import naming
from mudlib.world.events import Unclaimed
from mudlib.world.verb_sets import brings, compose, standard
from tests.harness import world_with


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


def test_a_line_goes_to_engagement_inventory_things_exits_and_the_mud_in_turn(open_mud):
    declining = set()

    def answer(self, command):
        if self.id in declining:
            raise Decline
        command.player.tell(self.id)

    kind = type("Echo", (Bell,), {"answer": verb("kwer", everywhere=True)(answer)})
    things = "".join(
        f'[[rooms.stube.objects]]\ntype = "echo"\nid = "{word}"\nname = "das {word.title()}"\n'
        for word in ("gebundene", "liegende", "getragene")
    )
    mud = open_mud(world_with(more=things).replace("norden =", "kwer ="), types={"echo": kind})
    anna = mud.login("Anna")
    anna.do("nimm getragene")
    mud.world.things["gebundene"].engage(mud.world.player_named("Anna").id)
    for expected in ("gebundene", "getragene", "liegende"):
        assert anna.do("kwer") == expected
        declining.add(expected)
    assert "Der Hof" in anna.do("kwer")
    declining.remove("liegende")
    assert "Anna" in anna.do("kwer")


def test_a_type_brings_verbs_without_being_placed(open_mud):
    hello = standard.verb(("jodle",), lambda c: c.player.tell("Holleri!"), "", "singen")
    kind = brings(compose([hello]))(type("Horn", (Thing,), {}))
    anna = open_mud(world_with(), types={"horn": kind}).login("Anna")
    assert anna.do("jodle") == "Holleri!" and "singen" in anna.do("hilfe jodle")
    assert "jodle" not in VERBS


def test_two_sets_cannot_have_one_word():
    with pytest.raises(ValueError, match="wer is declared twice"):
        compose(VERBS, [standard.verb(("wer",), print, "", "")])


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
