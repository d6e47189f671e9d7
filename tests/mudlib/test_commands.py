import pytest

from mudlib import Noun


@pytest.fixture
def pair(mud):
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    anna.read()
    return anna, bernd


@pytest.mark.parametrize(
    ("line", "own", "others"),
    [
        ("sag Hallo {du} <b>%s", "Du sagst: Hallo {du} <b>%s", "Anna sagt: Hallo {du} <b>%s"),
        ("'Hallo", "Du sagst: Hallo", "Anna sagt: Hallo"),
        (":grinst.", "Anna grinst.", "Anna grinst."),
        ("EMOTE grinst.", "Anna grinst.", "Anna grinst."),
        (
            "teile bernd mit Teile aus!",
            "Du teilst Bernd mit: Teile aus!",
            "Anna teilt Dir mit: Teile aus!",
        ),
        ("unt den ofen", "Er ist warm.", ""),
        ("schau bernd an", "Das ist Bernd.", ""),
        ("nimm das spiel", "Du nimmst das Una-Spiel.", "Anna nimmt das Una-Spiel."),
        ("i", "Du trägst nichts bei Dir.", ""),
        ("w", "Dorthin führt kein Weg. Mit schau siehst Du die Ausgänge.", ""),
        ("scha", "Wie bitte? Meinst Du schau?", ""),
        ("q", "", ""),
    ],
)
def test_standard_verbs(pair, line, own, others):
    anna, bernd = pair
    assert (anna.do(line), bernd.read()) == (own, others)


@pytest.mark.parametrize("line", ["n", "Norden", "gehe nach norden"])
def test_walking(pair, line):
    anna, bernd = pair
    assert anna.show(line) == "Der Hof\nEin stiller Hof.\nAusgänge: süden.\n"
    anna.do("süden")
    assert bernd.read() == "Anna geht nach Norden. Anna kommt herein."


def test_a_carried_game_shows_rules_but_refuses_play_and_goes_home(pair):
    anna, bernd = pair
    anna.do("nimm spiel", "gib bernd das spiel")
    assert "Gespielt wird nur im Raum" in bernd.do("zocke")
    assert "4-mal im Spiel" in bernd.do("regel +4") and "noch leer" in bernd.do("beste")
    bernd.do("n", "ende")
    assert "Das Una-Spiel ist wieder am alten Platz." in anna.read()


@pytest.mark.parametrize("line", ["lass spiel fallen", "lege das spiel hin"])
def test_a_game_stays_where_it_was_put_down(pair, line):
    anna, _ = pair
    anna.do("nimm tisch", "n", line)
    anna.mud.restart()
    assert "Una-Spiel" in anna.mud.login("Anna").do("n")


def test_ignoring_is_saved_and_can_be_undone(pair):
    anna, bernd = pair
    anna.do("ignoriere bernd", "ende")
    anna = anna.mud.login("Anna")
    bernd.do("sag x", "ich winkt.", "teile anna mit x", "einladen anna")
    assert anna.read() == ""
    anna.do("ignoriere bernd")
    bernd.do("sag x")
    assert anna.read() == "Bernd sagt: x"


SETTINGS = (
    "farbe an",
    "grafik aus",
    "bilder an",
    "glocke an",
    "zeichensatz latin-1",
    "breite 60",
    "zeilen 50",
)


def test_settings_are_saved_with_the_account_and_work_for_guests(mud):
    mud.login("Anna").do(*SETTINGS)
    mud.restart()
    guest = mud.guest()
    guest.do(*SETTINGS)
    for client in (mud.login("Anna"), guest):
        shown = client.do(*(line.split()[0] for line in SETTINGS))
        assert shown.lower() == " ".join(line.replace(" ", ": ") + "." for line in SETTINGS)
    assert "breite 20-250" in guest.do("breite 5")


def test_without_graphics_the_settings_read_as_sentences(mud):
    shown = mud.guest().show("grafik aus", "breite 100", "einstellungen").splitlines()
    assert "Die Glocke ist aus." in shown and "Die Breite beträgt 100 Zeichen." in shown
    assert all(line[0].isupper() and line.count(":") <= 1 for line in shown[:-3])


def test_the_pager_swallows_no_move_and_holds_back_no_event(table):
    anna, bernd = table("rot 5, gelb 1, gelb 2 | rot 1, rot 3, rot 4", "rot 2")
    page = anna.show("zeilen 10", "regel").splitlines()[1:]
    assert (len(page), page[-1]) == (11, "Weiter mit Enter, Schluss mit q: ")
    assert "Du legst eine rote 5 ab." in anna.do("lege rot 5")
    assert len(anna.show("").splitlines()) == 11
    bernd.do("lege rot 1")
    assert anna.screen().startswith("\nBernd legt eine rote 1 ab.\n")
    assert anna.do("q", "") == ""


def test_help_lists_the_verbs_of_things_and_explains_one(pair):
    anna, _ = pair
    assert "Das Una-Spiel kennt: zocke" in anna.do("hilfe")
    assert anna.do("hilfe sag") == "sag TEXT etwas zu allen im Raum sagen"
    assert "tische" in anna.do("n", "hilfe")


@pytest.mark.parametrize(
    ("name", "accusative", "at"),
    [
        ("der runde Tisch am Fenster", "den runden Tisch am Fenster", "am runden Tisch am Fenster"),
        ("Die lange Tafel", "die lange Tafel", "an der langen Tafel"),
        ("das lila Spiel", "das lila Spiel", "am lila Spiel"),
        ("der Bote", "den Boten", "am Boten"),
    ],
)
def test_names_are_declined(name, accusative, at):
    noun = Noun.parse(name)
    assert (noun.accusative, noun.at) == (accusative, at)


def test_help_finds_the_verbs_for_a_topic_and_can_be_read_aloud(mud):
    answer = mud.login("Anna").do("grafik aus", "hilfe hinterzimmer")
    assert "eroeffne VARIANTE: " in answer and "folge CODE oder NAME: " in answer
