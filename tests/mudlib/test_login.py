import pytest
from twisted.internet.defer import Deferred

from mudlib.limits import Limits
from mudlib.store.passwords import HASHER
from tests.harness import PASSWORD


def test_an_account_is_case_blind_and_survives_a_restart(mud, log):
    assert mud.login("jürgen").name == "Jürgen"
    mud.restart()
    assert mud.login("JUERGEN").name == "Jürgen"
    assert PASSWORD not in log.text + str(mud.db.query("SELECT * FROM accounts"))


def test_passwords_are_hashed_with_argon2id():
    assert HASHER.hash(PASSWORD).startswith("$argon2id$v=19$m=47104,t=2,p=1$")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *(
            (name, "3 bis 16 Buchstaben")
            for name in ("Al", "A" * 17, "Anna2", "An na", "Аnna", "Hups!")
        ),
        *(
            (name, "braucht das Spiel")
            for name in (
                "neu",
                "Gast",
                "bot",
                "una",
                "nicht",
                "Niemand",
                "Meine",
                "Grün",
                "hups",
                "lege",
                "schau",
                "Norden",
                "Admin",
                "SYSTEM",
                "Moderatorin",
                "SuperAdmin",
                "Ein",
            )
        ),
        ("ANNA", "schon vergeben"),
    ],
)
def test_bad_names(mud, name, reason):
    mud.login("Anna")
    assert reason in mud.connect().do("neu", name)


def test_a_bad_new_password_is_asked_again(mud):
    client = mud.connect()
    assert "zu kurz" in client.do("neu", "Anna", "kurz")
    assert "verschieden" in client.do(PASSWORD, "etwas anderes")
    assert "Hallo, Anna!" in client.do(PASSWORD, PASSWORD)


def test_a_password_typed_as_a_name_is_not_repeated(mud, log):
    assert PASSWORD not in mud.connect().do("niemand", PASSWORD) + log.text


def test_guests_get_names_that_are_never_reused(mud):
    first = mud.guest()
    first.do("ende")
    assert first.closed and mud.world.accounts.named(first.name) is None
    assert len({first.name, mud.guest().name, mud.guest().name}) == 3


def test_absent_guests_are_forgotten_after_a_day(mud):
    guest = mud.guest()
    guest.drop()
    mud.wait(25 * 3600)
    mud.guest()
    assert mud.world.accounts.named(guest.name) is None


def test_changing_the_password(mud):
    anna = mud.login("Anna")
    assert "stimmt nicht" in anna.do("passwort", "falsch")
    assert "geändert" in anna.do("passwort", PASSWORD, "ganz neu hier", "ganz neu hier")
    anna.do("ende")
    assert "stimmt nicht" in mud.login("Anna").greeting
    assert "Hallo, Anna" in mud.login("Anna", "ganz neu hier").greeting


def test_logging_in_three_times_leaves_one_body_with_the_same_hand(mud):
    first, bernd = mud.deal(2)
    hand = first.state["hand"]
    second, third = mud.login("Anna"), mud.login("Anna")
    assert first.closed and second.closed and not third.closed
    first.drop()
    second.drop()
    assert (third.state["hand"], bernd.read()) == (hand, "")
    assert third.do("wer").count("Anna") == 1


@pytest.fixture
def slow_mud(open_mud):
    """Hashes finish only when the test says so."""
    waiting = []

    def in_thread(work):
        waiting.append((done := Deferred(), work))
        return done

    def finish():
        done, work = waiting.pop(0)
        done.callback(work())
        mud.wait(0)

    mud = open_mud(in_thread=in_thread, limits=Limits())
    mud.waiting, mud.finish = waiting, finish
    return mud


def test_lines_wait_for_the_hash_and_only_two_run_at_once(slow_mud):
    clients = [slow_mud.connect() for _ in range(3)]
    for client, name in zip(clients, ("Anna", "Anna", "Clara"), strict=True):
        client.do("neu", name, PASSWORD, PASSWORD, "sag da")
    assert len(slow_mud.waiting) == 2
    clients[2].drop()
    for _ in clients:
        slow_mud.finish()
    assert "Du sagst: da" in clients[0].read()
    assert "schon vergeben" in clients[1].read()
    assert [player.name for player in slow_mud.world.players.values()] == ["Anna"]


def test_wrong_passwords_sent_at_once_are_held_to_the_limit(slow_mud):
    slow_mud.connect().do("neu", "Anna", PASSWORD, PASSWORD)
    slow_mud.finish()
    guessers = [slow_mud.connect() for _ in range(40)]
    early = [guesser.do("anna", "falsch") for guesser in guessers]
    hashes = 0
    while slow_mud.waiting:
        slow_mud.finish()
        hashes += 1
    assert (hashes, sum("Zu viele Fehlversuche" in answer for answer in early)) == (8, 32)
    assert "Zu viele Fehlversuche" in slow_mud.connect().do("anna", PASSWORD)


def test_a_guest_who_drops_during_the_hash_stays_a_guest(slow_mud):
    guest = slow_mud.guest()
    guest.do("neu", "Anna", PASSWORD, PASSWORD)
    guest.drop()
    slow_mud.finish()
    assert slow_mud.world.accounts.named(guest.name).guest


def test_right_passwords_and_new_guests_are_limited_too(open_mud):
    mud = open_mud(limits=Limits(hashes_per_address=2, guests_per_hour=1))
    answers = [mud.login("Anna").greeting for _ in range(3)]
    assert ["zu viele Passwörter" in answer for answer in answers] == [False, False, True]
    assert ["zu viele Gäste" in mud.guest().greeting for _ in range(2)] == [False, True]


def test_a_guest_who_finds_no_room_reads_two_sentences(open_mud):
    mud = open_mud(limits=Limits(guests=1, guests_per_hour=1))
    mud.guest()
    assert "zu viele Gaeste. Mit neu legst" in mud.connect().do("gast")
    assert "zu viele Gaeste da. Mit neu legst" in mud.connect("127.0.0.2").do("gast")


def test_an_empty_password_is_no_attempt(open_mud):
    mud = open_mud(limits=Limits())
    mud.login("Anna").drop()
    assert "Hallo, Anna" in mud.connect().do(*["anna", ""] * 9, "anna", PASSWORD)


@pytest.mark.parametrize("name", ["Admin", "Post", "Impressum"])
def test_an_account_keeps_a_name_that_is_refused_today(mud, name):
    mud.world.accounts.register(name, mud.login("Anna").mud.world.accounts.by_id(1).secret, 0)
    assert f"Hallo, {name}!" in mud.login(name).greeting


def test_a_guests_chosen_name_is_theirs_while_they_are_there(mud):
    first = mud.connect()
    assert "Hallo, Gast-Anna!" in first.do("gast anna")
    assert "Du teilst Gast-Anna mit" in mud.guest().do("tm anna hallo")
    for wish, reason in (("ANNA", "vergeben"), ("Admin", "braucht"), ("a b", "Buchstaben")):
        assert reason in mud.connect().do(f"gast {wish}")
    first.drop()
    assert "Hallo, Gast-Anna!" in mud.connect().do("gast Anna")


def test_a_guest_becomes_an_account_without_losing_the_seat(mud):
    bernd, guest = mud.login("Bernd"), mud.guest()
    for client in (bernd, guest):
        client.do("zocke")
    bernd.do("austeilen")
    hand = guest.state["hand"]
    assert "bleibst Gast" in guest.do("neu", "")
    assert "Hallo, Anna!" in guest.do("neu", "Bernd", "Anna", PASSWORD, PASSWORD)
    assert f"{guest.name} heißt jetzt Anna." in bernd.read()
    assert mud.world.guests == 0 and "schon ein Konto" in guest.do("neu")
    mud.restart()
    assert mud.login("Anna").state["hand"] == hand


@pytest.mark.parametrize(("line", "leaves"), [("Ende gut, alles gut", False), ("Ende!", True)])
def test_only_a_bare_ende_logs_out(mud, line, leaves):
    anna = mud.login("Anna")
    assert ("sag" not in anna.do(line), anna.closed) == (leaves, leaves)


def test_a_first_name_that_is_also_a_verbs_short_form_is_accepted(mud):
    assert "Hallo, Nick!" in mud.login("Nick").greeting


def test_the_first_prompt_answers_a_cry_for_help(mud):
    assert "Mit gast spielst Du sofort los" in mud.connect().do("hilfe")
