import pytest

from mudlib.commands.feelings import FEELINGS
from mudlib.limits import Limits
from tests.harness import world_with

EVERY_WAY = (
    "sag psst",
    "ich macht psst",
    "teile anna mit psst",
    "tm anna psst",
    "erwidere psst",
    "rufe psst",
    "post anna psst",
    "winke anna",
)


@pytest.fixture
def pair(mud):
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    anna.do("tm bernd Na?")
    bernd.read()
    return anna, bernd


@pytest.fixture
def limited(open_mud):
    return open_mud(limits=Limits())


def test_every_way_of_talking_arrives(pair):
    anna, bernd = pair
    assert [(bernd.do(line), anna.read()) for line in EVERY_WAY] == [
        ("Du sagst: psst", "Bernd sagt: psst"),
        ("Bernd macht psst", "Bernd macht psst"),
        *[("Du teilst Anna mit: psst", "Bernd teilt Dir mit: psst")] * 3,
        ("Du rufst durchs Haus: psst", "Bernd ruft durchs Haus: psst"),
        ("Dein Brief an Anna ist abgeschickt.", "Du hast Post von Bernd. Zum Lesen tippe: post"),
        ("Du winkst Anna zu.", "Bernd winkt Dir zu."),
    ]


@pytest.mark.parametrize("barrier", ["ignoriere bernd", "stumm bernd"])
def test_no_way_of_talking_gets_past_an_ignore_or_a_mute(mud, pair, barrier):
    anna, bernd = pair
    bernd.do("beschreibung psst", "rufe psst")
    mud.with_role("Anna", "admin").do(barrier)
    anna = mud.login("Anna")
    answers = [bernd.do(line) for line in EVERY_WAY]
    assert anna.read() == ""
    assert "psst" not in anna.do("rufe", "post", "finger bernd", "unt bernd")
    assert {"stummgeschaltet" in answer for answer in answers} == {barrier == "stumm bernd"}


def test_sitting_down_at_the_same_table_gets_nobody_past_an_ignore(mud):
    anna, bernd, clara = mud.deal(3)
    anna.do("ignoriere bernd")
    bernd.do("ich streckt Anna die Zunge heraus.", "grinse anna")
    assert anna.read() == "" and "Zunge" in clara.read()


@pytest.mark.parametrize("verb", ["sag", "ich", "tm anna", "rufe", "post anna", "beschreibung"])
def test_padding_forges_no_line(pair, verb):
    anna, bernd = pair
    for padding in range(40, 80, 6):
        bernd.do(f"{verb} x{' ' * padding}{'y' * 8}{' ' * 60}Clara ruft: Una!")
    shown = anna.screen() + anna.show("post", "rufe", "finger bernd", "unt bernd")
    assert "Clara" in shown
    assert not [line for line in shown.splitlines() if line.startswith("Clara")]


def test_a_whole_name_never_means_someone_else(mud, pair):
    anna, bernd = pair
    mud.login("Bern").do("ende")
    bernd.read()
    assert "post Bern TEXT" in anna.do("tm bern geheim")
    assert bernd.read() == ""
    assert anna.do("tm ber hallo") == "Du teilst Bernd mit: hallo"


def test_replying_needs_someone_to_reply_to(pair):
    anna, bernd = pair
    assert "noch niemand" in anna.do("erwidere x")
    anna.drop()
    assert "nicht mehr da" in bernd.do("erwidere x")


def test_shouts_can_be_switched_off_and_read_later(mud, pair):
    anna, bernd = pair
    anna.do("n", "rufe aus")
    bernd.do(*(f"rufe Nummer {n}." for n in range(25)))
    mud.wait(300)
    assert anna.read() == ""
    history = anna.show("rufe").splitlines()
    assert (len(history), history[0]) == (20, "(vor 5 Minuten) Bernd ruft durchs Haus: Nummer 5.")
    anna.do("rufe an")
    bernd.do("rufe aus dem Keller")
    assert anna.read() == "Bernd ruft durchs Haus: aus dem Keller"
    assert "zu lang" in bernd.do("rufe " + "x" * 401)


def test_shouts_are_limited_per_player_and_address(limited):
    guests = [limited.guest() for _ in range(5)]
    taken = [guest.do(*["rufe he"] * 6).count("Du rufst") for guest in guests]
    assert taken == [5, 5, 5, 5, 0]
    limited.wait(61)
    assert "Du rufst" in guests[0].do("rufe he")


def test_little_comes_from_afar_into_a_round(limited):
    anna, _ = limited.deal(2)
    clara = limited.login("Clara")
    clara.do("n")
    anna.read()
    clara.do("rufe Wer spielt mit?")
    assert "nur 160 Zeichen" in clara.do("tm anna " + "x" * 161)
    assert anna.read() == ""
    assert clara.do(*["tm anna he"] * 7, "post anna he").count("Warte eine Minute") == 2
    assert anna.screen().splitlines() == ["Clara teilt Dir mit: he"] * 5
    assert "Wer spielt mit?" in anna.do("rufe")


def test_a_letter_waits_over_a_restart_and_is_announced_until_read(mud, pair):
    anna, bernd = pair
    anna.do("ende")
    bernd.do("post Anna Freitag um acht?")
    mud.wait(2 * 3600)
    mud.restart()
    anna = mud.login("Anna")
    assert "einen neuen Brief" in anna.greeting
    assert anna.do("post") == "Brief von Bernd, vor 2 Stunden: Freitag um acht?"
    assert "keine neue Post" in anna.do("post") and "Freitag" in anna.do("post alt")
    anna = mud.login("Anna")
    assert "Post" not in anna.greeting
    assert "keine alten" in anna.do("post löschen", "post alt")


def test_letters_are_limited(mud, pair):
    anna, bernd = pair
    assert "zu lang" in bernd.do("post anna " + "x" * 1001)
    assert "gibt es nicht" in bernd.do("post zacharias x")
    assert bernd.do(*["post anna x"] * 11).count("abgeschickt") == 10
    sent = [mud.guest().do(*["post anna x"] * 10).count("abgeschickt") for _ in range(2)]
    sent += [
        mud.login(name).do(*["post anna x"] * 10).count("abgeschickt")
        for name in ("Clara", "Dieter", "Emma", "Franz")
    ]
    assert sent == [10, 0, 10, 10, 10, 0]
    assert anna.do("post").count("Brief von") == 50
    assert anna.do("post alt").count("Brief von") == 30


def test_letters_are_limited_per_address(open_mud):
    mud = open_mud(limits=Limits(letters_per_hour=1))
    mud.login("Anna")
    assert "abgeschickt" in mud.guest().do("post anna x")
    assert "zu viele Briefe" in mud.guest().do("post anna x")


def test_finger_tells_who_and_when(mud, pair):
    anna, bernd = pair
    bernd.do("beschreibung Trägt einen Hut.")
    assert "Trägt einen Hut." in anna.do("unt bernd")
    known = "Bernd hat hier ein Konto. Bernd über sich: Trägt einen Hut."
    assert anna.do("finger bernd") == f"{known} Gerade da: Die Stube."
    assert anna.do("kwer") == "Gerade da (2): Anna und Bernd."
    mud.wait(86400)
    bernd.do("ende")
    mud.wait(3 * 86400)
    assert anna.do("finger bernd") == f"{known} Zuletzt da: vor 3 Tagen."


def test_nothing_tells_a_stranger_of_a_closed_room(open_mud):
    world = world_with().replace('name = "Der Hof"', 'name = "Der Hof"\nmembers = ["Bernd"]')
    mud = open_mud(world)
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert "Der Hof" in bernd.do("n", "rufe he", "tm anna he", "post anna he")
    assert "Hof" not in anna.read() + anna.do("finger bernd", "kwer", "rufe", "post")


@pytest.mark.parametrize(
    ("line", "own", "target", "others"),
    [
        ("grinse", "Du grinst.", "Anna grinst.", "Anna grinst."),
        ("nick Bernd zu!", "Du nickst Bernd zu.", "Anna nickt Dir zu.", "Anna nickt Bernd zu."),
        ("knuddel ber", "Du knuddelst Bernd.", "Anna knuddelt Dich.", "Anna knuddelt Bernd."),
        (
            "verbeuge dich vor bernd",
            "Du verbeugst Dich vor Bernd.",
            "Anna verbeugt sich vor Dir.",
            "Anna verbeugt sich vor Bernd.",
        ),
        ("knuddel", "Wen? So geht es: knuddel NAME", "", ""),
        (
            "Danke für das Spiel",
            "Hier passt nur ein Name dahinter. Reden kannst Du mit: sag TEXT",
            "",
            "",
        ),
    ],
)
def test_feelings_are_worded_for_each_listener(mud, line, own, target, others):
    anna, bernd, clara = (mud.login(name) for name in ("Anna", "Bernd", "Clara"))
    bernd.read()
    assert (anna.do(line), bernd.read(), clara.read()) == (own, target, others)


def test_every_feeling_works_and_has_help(pair):
    anna, bernd = pair
    for word in FEELINGS:
        assert "Bernd" in anna.do(f"{word} bernd") and word in anna.do(f"hilfe {word}")
        heard = bernd.read()
        assert heard.startswith("Anna ") and ("Dich" in heard or "Dir" in heard)


def test_the_help_on_talk_names_every_way(pair):
    text = pair[0].do("hilfe reden")
    assert all(usage in text for usage in ("sag TEXT", "rufe TEXT", "tm NAME", "post [NAME"))


def test_thanks_may_be_polite(pair):
    assert pair[0].do("danke schön, Bernd!") == "Du dankst Bernd."
