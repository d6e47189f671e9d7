"""What players of German MUDs reach for: whispering, asking, expecting, being away, ordering."""

import pytest

from mudlib import Screen
from mudlib.building import worldfile
from mudlib.people.expecting import QUIET_SECONDS
from mudlib.text.lettering import lettering
from mudlib.world.spec import WorldError
from tests.harness import PASSWORD, TYPES, world_with
from tests.table.test_page import Visitor
from una.cli import SHIPPED_WORLD

FIGURE = '[[rooms.stube.objects]]\ntype = "figur"\nname = "der dicke Wirt"\n'


@pytest.fixture
def three(mud):
    clients = [mud.login(name) for name in ("Anna", "Bernd", "Clara")]
    for client in clients:
        client.subscribe("Comm.Channel")
        client.read()
    return clients


def channel(client):
    client.read()
    return [body for name, body in client.messages if name == "Comm.Channel.Text"]


@pytest.mark.parametrize("line", ["fluestere bernd Psst", "flüster zu Bernd: Psst"])
def test_only_the_one_whispered_to_learns_the_words(three, line):
    anna, bernd, clara = three
    assert anna.do(line) == "Du flüsterst Bernd zu: Psst"
    assert bernd.read() == "Anna flüstert Dir zu: Psst"
    assert clara.read() == "Anna flüstert Bernd etwas zu." and b"Psst" not in clara.raw
    bernd.do("norden")
    assert "in diesem Raum sonst niemand" in anna.do(line) and not bernd.read()


def test_a_question_is_heard_by_the_room(three):
    anna, bernd, clara = three
    assert anna.do("frage ber Spielst Du mit") == "Du fragst Bernd: Spielst Du mit?"
    assert bernd.read() == "Anna fragt Dich: Spielst Du mit?"
    assert clara.read() == "Anna fragt Bernd: Spielst Du mit?"


SPEECH = {
    "sag Huhu": "say",
    "frage bernd Huhu": "say",
    "fluestere bernd Huhu": "whisper",
    "tm bernd Huhu": "tell",
    "rufe Huhu": "shout",
    "ich ruft Huhu": "emote",
}


@pytest.mark.parametrize("line", SPEECH)
def test_speech_reaches_the_chat_pane_exactly_where_it_reaches_the_screen(mud, three, line):
    anna, bernd, clara = three
    doris = mud.login("Doris")
    bernd.read()
    anna.do(line)
    heard = bernd.read()
    assert channel(bernd) == [{"channel": SPEECH[line], "talker": "Anna", "text": heard}]
    assert len(channel(anna)) == 1 and channel(doris) == []
    assert bool(channel(clara)) == ("Huhu" in clara.raw.decode("latin-1"))
    bernd.do("ignoriere anna")
    anna.do(line)
    assert not bernd.read() and len(channel(bernd)) == 1


def test_the_chat_pane_gives_no_feint_away(mud):
    anna, bernd, _ = mud.deal(3)
    bernd.subscribe("Comm.Channel")
    anna.do("ich legt eine rote 9 ab.")
    assert "rote 9" in bernd.read() and channel(bernd) == []


def test_whoever_is_away_says_so_until_they_are_back(three):
    anna, bernd, clara = three
    clara.do("ignoriere anna")
    anna.do("weg Kaffee holen")
    for line in ("tm anna Hallo", "frage anna Na", "fluestere anna Du", "finger anna", "unt anna"):
        assert bernd.do(line).endswith("Anna ist gerade weg: Kaffee holen")
    assert "Anna (weg)" in bernd.do("wer")
    assert clara.do("finger anna").endswith("Anna ist gerade weg.")
    assert anna.do("weg") == "Du bist wieder da."
    assert "weg" not in bernd.do("tm anna Hallo", "wer")


def test_an_expected_person_is_announced_also_after_a_restart(mud, three):
    three[0].do("erwarte bernd, clara")
    mud.restart()
    anna = mud.login("Anna")
    mud.login("Doris")
    assert "ist gekommen" not in anna.read()
    bernd = mud.login("Bernd")
    assert "Bernd ist gekommen." in anna.read()
    assert anna.do("erwarte") == "Du erwartest Bernd (da) und Clara."
    bernd.drop()
    mud.login("Bernd").drop()
    assert "ist gekommen" not in anna.read()
    mud.wait(QUIET_SECONDS + 1)
    assert "nicht mehr" in anna.do("erwarte clara")
    mud.login("Clara")
    mud.login("Bernd")
    assert anna.read().count("ist gekommen") == 1


def test_nobody_is_announced_to_someone_they_ignore(mud, three):
    anna, bernd, _ = three
    anna.do("erwarte bernd")
    bernd.do("ignoriere anna", "ende")
    mud.login("Bernd")
    assert "ist gekommen" not in anna.read()


def test_one_unknown_name_changes_nothing(three):
    assert "„xaver“ kennt hier niemand" in three[0].do("erwarte bernd xaver")
    assert three[0].do("erwarte") == "Du erwartest niemanden."


@pytest.mark.parametrize(
    "line",
    ["bestelle bier", "bestell ein Bier!", "frage die Wirtin nach Bier", "sag Ein Pils, bitte"],
)
def test_the_landlady_serves_a_beer(open_mud, line):
    assert "Die Wirtin sagt: Ein Bier" in open_mud(SHIPPED_WORLD.read_text()).guest().do(line)


def test_a_builder_gives_a_figure_answers_that_last(open_mud):
    mud = open_mud(world_with(more=FIGURE))
    anna = mud.with_role("Anna", "builder")
    assert "nimmt niemand" in anna.do("bestelle tee")
    for answer in ("Tee, Grüner Tee: Grün?", "schwarzer tee: Schwarz!", "*: Hm.", "rum: Aus."):
        anna.do(f"konfiguriere wirt antwort {answer}")
    anna.do("konfiguriere wirt antwort rum:")
    mud.restart()
    guest = mud.guest()
    assert (
        guest.do("bestelle Tee") == "Du bestellst beim dicken Wirt: Tee Der dicke Wirt sagt: Grün?"
    )
    assert guest.do("frage den dicken wirt Ist schwarzer Tee da?").endswith("Schwarz!")
    assert guest.do("bestelle rum").endswith("Hm.") and guest.do("bestelle teer").endswith("Hm.")
    assert guest.do("sag Rum", "sag Tee", "sag Tee").count("Wirt sagt") == 1


def test_a_figure_disturbs_no_round(open_mud):
    mud = open_mud(world_with(more=FIGURE + 'answers = { tee = "Gern." }'))
    guest = mud.guest()
    anna, _ = mud.deal(2)
    assert "Gern" in guest.do("bestelle tee") and anna.read() == ""
    assert "Gern" not in anna.do("sag Tee")


@pytest.mark.parametrize(
    "answers", ['"Bier"', "{ bier = 3 }", '{ "?" = "x" }', '{ Bier = "a", bier = "b" }']
)
def test_a_bad_answer_is_reported(answers):
    with pytest.raises(WorldError, match=r"Antworten|fehlt|doppelt"):
        worldfile.parse(world_with(more=f"{FIGURE}answers = {answers}").encode(), TYPES)


@pytest.mark.parametrize("width", range(20, 100, 7))
@pytest.mark.parametrize("text", ["Una MUD", "Darmstadt", "Zur fröhlichen 9", "☃"])
def test_lettering_fits_or_stays_away_and_is_never_read_aloud(text, width):
    for drawing in lettering(text, Screen(width)):
        assert max(len(str(line)) for line in drawing.lines) <= width and not drawing.spoken
    assert lettering(text, Screen(width, graphics=False)) == []


def test_the_greeting_and_the_rules_open_with_lettering(mud):
    assert "[]    []" in mud.connect().screen()
    anna = mud.login("Anna")
    assert anna.show("regel").startswith("[]    []")
    anna.do("grafik aus")
    assert anna.show("regel").startswith("Die Regeln")


@pytest.mark.parametrize("topic", ["hilfe blind", "hilfe screenreader"])
def test_the_way_to_few_words_is_told_before_and_after_the_login(mud, topic):
    mud.login("Anna").drop()
    client = mud.connect()
    assert "hilfe blind" in client.read() and "kurz an" in client.do(topic)
    client.do("Anna", PASSWORD)
    assert "kurz an" in client.do(topic)


def test_turning_graphics_off_turns_few_words_on(mud):
    anna = mud.login("Anna")
    assert anna.do("kurz") == "Kurz: aus."
    assert anna.do("kurz aus", "grafik aus", "kurz").endswith("Kurz: an.")
    assert anna.do("kurz aus", "grafik", "kurz").endswith("Kurz: aus.")
    assert anna.do("grafik aus", "grafik an", "kurz").endswith("Kurz: aus.")


def test_the_page_whispers_and_asks_from_a_persons_sheet(mud):
    visitor, bernd = Visitor(mud), mud.login("Bernd")
    buttons = visitor.ask("Page.Sheet", ["person", "Bernd"])["parts"][-1]["actions"]
    for label, heard in (("Flüstern", "flüstert Dir zu: na"), ("Laut fragen", "fragt Dich: na?")):
        (form,) = (button["form"] for button in buttons if button["label"] == label)
        visitor.tap(f"{form['line']} na")
        assert heard in bernd.read()


def test_whispers_and_questions_are_put_in_good_german(mud):
    anna, _ = mud.login("Anna"), mud.login("Bernd")
    for line, said in (
        ("flüstere bernd zu hallo", "Du flüsterst Bernd zu: hallo"),
        ("flüstere bernd: zu spät", "Du flüsterst Bernd zu: zu spät"),
        ("flüstere zu bernd zu spät", "Du flüsterst Bernd zu: zu spät"),
        ("frage bernd ob er spielt", "Du fragst Bernd, ob er spielt."),
        ("frage bernd nach Bier", "Du fragst Bernd nach Bier."),
        ("frage bernd nach Dir?", "Du fragst Bernd: nach Dir?"),
    ):
        assert anna.do(line) == said


def test_a_figure_answers_its_bare_cue(open_mud):
    anna = open_mud(SHIPPED_WORLD.read_text()).guest()
    assert anna.do("bier").startswith("Die Wirtin sagt: Ein Bier")
    assert anna.do("frage wirtin nach bier").startswith("Du fragst die Wirtin nach bier.")
    assert "schreib sag davor" in anna.do("hallo")


def test_no_new_account_is_called_like_a_figure_but_bots_take_no_first_name_away(open_mud):
    mud = open_mud(SHIPPED_WORLD.read_text())
    assert "schon eine Figur" in mud.connect().do("neu", "WIRTIN")
    anna = mud.login("Anna")
    assert "Bot-Berta" in anna.do("bilanz berta")
    assert "Das ist Berta." in mud.login("Berta").do("unt berta")
    assert "Bot-Berta" not in anna.do("bilanz berta")
