import pytest

from mudlib.venue import Venue
from tests.harness import PASSWORD, gmcp

WILL_ECHO, WONT_ECHO, GA, EOR = b"\xff\xfb\x01", b"\xff\xfc\x01", b"\xff\xf9", b"\xff\xef"


def sent(client, data):
    client.screen()
    start = len(client.raw)
    client.feed(data)
    client.screen()
    return client.raw[start:]


def guest(mud, opening=b""):
    client = mud.connect()
    client.feed(opening + b"gast\r\n")
    return client


def terminal_types(*names):
    return b"\xff\xfb\x18" + b"".join(b"\xff\xfa\x18\x00" + name + b"\xff\xf0" for name in names)


def test_the_opening_is_ascii_and_waits_for_nothing(mud):
    client = mud.connect()
    assert client.screen().isascii()
    assert client.raw.startswith(bytes.fromhex("fffd00 fffd1f fffd18 fffb2a fffb19 fffbc9"))
    assert client.raw.endswith(b"gast): " + GA)


def test_refusals_and_timing_marks(mud):
    client = mud.connect()
    assert sent(client, bytes.fromhex("fffd03 fffb03 fffb22")) == bytes.fromhex(
        "fffc03 fffe03 fffe22"
    )
    assert sent(client, b"\xff\xfd\x06" * 2) == b"\xff\xfb\x06" * 2
    assert sent(client, bytes.fromhex("fffb00 fffb00 fffe03 fffc22 fffe01")) == b""


def test_each_password_is_hidden_even_if_nothing_is_acknowledged(mud):
    mud.login("Anna").drop()
    client = mud.connect()
    data = sent(client, b"\xff\xfb\x1fanna\r\nfalsch\r\nanna\r\n" + PASSWORD.encode() + b"\r\n")
    assert data.count(WILL_ECHO) == data.count(WONT_ECHO + b"\r\n") == 2
    assert data.rindex(WONT_ECHO) > data.rindex(WILL_ECHO) and b"Hallo, Anna" in data


@pytest.mark.parametrize(
    ("opening", "marker"), [(b"\xff\xfd\x19", EOR), (b"\xff\xfe\x19", GA), (b"", b"")]
)
def test_prompts_end_with_one_marker_and_other_output_with_none(mud, opening, marker):
    client = mud.connect()
    assert sent(client, opening + b"neu\r\n").endswith(b"heissen? " + marker)
    assert b"\xff" not in sent(guest(mud, opening), b"schau\r\n")


@pytest.mark.parametrize(
    ("opening", "heard"),
    [
        (b"", b"gruen ? y"),
        (b"\xff\xfa\x2a\x02 utf-8\xff\xf0", "grün ♠ ÿ".encode()),
        (b"\xff\xfa\x2a\x01;latin1;UTF-8\xff\xf0", "grün ♠ ÿ".encode()),
        (b"\xff\xfa\x2a\x02ISO-8859-1\xff\xf0", b"gr\xfcn ? \xff\xff"),
        (terminal_types(b"TINTIN++", b"xterm", b"MTTS 5"), "grün ♠ ÿ".encode()),
    ],
)
def test_each_listener_hears_in_their_own_charset(mud, opening, heard):
    listener, speaker = guest(mud, opening), guest(mud)
    assert "Du sagst: grün ♠ ÿ" in speaker.do("sag grün ♠ ÿ")
    listener.screen()
    assert listener.raw.endswith(b"sagt: " + heard + b"\r\n")


@pytest.mark.parametrize(
    ("opening", "colour"),
    [(b"", False), (terminal_types(b"dumb"), False), (terminal_types(b"xterm"), True)],
)
def test_colour_goes_by_the_client(mud, opening, colour):
    client = guest(mud, opening)
    assert ("\x1b[" in client.show("schau")) == colour
    assert "\x1b[" not in client.show("farbe aus", "schau")


def test_a_screen_reader_switches_graphics_off(mud):
    assert (
        guest(mud, terminal_types(b"BLIGHTMUD", b"xterm", b"MTTS 69")).do("grafik")
        == "Grafik: aus."
    )


@pytest.mark.parametrize(
    ("width", "longest"), [(b"\0\x28", 39), (b"\0\xff\xff", 78), (b"\0\0", 78)]
)
def test_wrapping_comes_after_transliterating(mud, width, longest):
    client = guest(mud, b"\xff\xfa\x1f" + width + b"\0\x50\xff\xf0")
    client.screen()
    client.feed(b"sag " + b"\xe4" * 200 + b"\r\n")
    assert max(map(len, client.screen().splitlines())) == longest


@pytest.mark.parametrize(
    "noise",
    [b"\x81\r\n", b"\xff\xec", b"\0", b"\xff\xfa\xff\xf0", gmcp("Core.Supports.Set ["), gmcp("")],
)
def test_the_next_command_works_after_noise(mud, noise):
    assert b"Die Stube" in sent(guest(mud), noise + b"schau\r\n")


def test_escape_sequences_reach_nobody(mud):
    listener, speaker = guest(mud), guest(mud)
    speaker.do("sag \x1b[2Jhallo")
    assert listener.screen().endswith("sagt: hallo\n")


def test_lines_and_pings_in_one_packet_keep_their_order(mud):
    client = mud.connect()
    lines = b"".join(b"sag %d\r\n" % n for n in range(40))
    data = sent(client, b"\xff\xfd\xc9gast\r\n" + lines + gmcp("Core.Ping") + b"sag ende\r\n")
    places = [
        data.index(part) for part in (*(b": %d\r" % n for n in range(40)), b"Core.Ping", b": ende")
    ]
    assert places == sorted(places)


def test_gmcp_needs_agreement_and_una_state_a_subscription(mud):
    silent, agreed = guest(mud), guest(mud, b"\xff\xfd\xc9")
    silent.do("zocke")
    agreed.do("zocke")
    assert (silent.messages, agreed.state) == ([], None)
    name, info = agreed.messages[0]
    assert (name, info["name"], list(info["exits"])) == ("Room.Info", "Die Stube", ["norden"])
    agreed.feed(gmcp('Core.Supports.Add ["Una 1"]'))
    assert agreed.state["phase"] == "lobby"


def test_mssp(mud):
    guest(mud)
    answer = sent(mud.connect(), b"\xff\xfd\x46")
    assert (
        answer.startswith(b"\xff\xfa\x46\x01NAME\x02Una MUD")
        and b"\x01PLAYERS\x021\x01UPTIME\x02" in answer
    )


def test_echo_stays_off_from_one_password_prompt_to_the_next(mud):
    client = mud.connect()
    typed = f"neu\r\nAnna\r\nkurz\r\n{PASSWORD}\r\nvertippt\r\n{PASSWORD}\r\n{PASSWORD}\r\n"
    data = sent(client, typed.encode())
    assert data.count(WILL_ECHO) == data.count(WONT_ECHO) == 1
    assert data.rindex(b"noch einmal") < data.index(WONT_ECHO) < data.index(b"Hallo, Anna")
    data = sent(client, f"passwort\r\n{PASSWORD}\r\nganzneu123\r\nganzneu123\r\n".encode())
    assert data.count(WILL_ECHO) == data.count(WONT_ECHO) == 1
    assert b": Neues" not in data and data.index(WONT_ECHO) > data.rindex(b"noch einmal")


def test_an_empty_prompt_clears_the_last_one(mud):
    client = mud.connect()
    data = sent(client, b"\xff\xfd\x19gast\r\n")
    assert data.startswith(EOR) and data.count(EOR) == 1
    assert sent(client, b"zeilen 5\r\nhilfe\r\n").endswith(b"q: " + EOR)
    assert sent(client, b"\r\n").count(EOR) == 1
    assert sent(client, b"q\r\n") == EOR
    assert sent(client, b"q\r\n") == b""


def test_gmcp_ends_with_a_goodbye(mud):
    anna = mud.guest()
    anna.do("ende")
    assert anna.messages[-1][0] == "Core.Goodbye" and anna.closed


def test_are_you_there_is_answered(mud):
    assert b"noch da" in sent(mud.connect(), b"\xff\xf6")


def test_mtts_does_not_override_an_accepted_charset(mud):
    client = guest(mud, b"\xff\xfa\x2a\x02ISO-8859-1\xff\xf0" + terminal_types(b"MTTS 5"))
    assert b"gr\xfcn" in sent(client, b"sag gr\xfcn\r\n")


def test_mssp_spells_umlauts_out(open_mud):
    mud = open_mud(venue=Venue("Zum Grünen Baum"))
    assert b"\x02Zum Gruenen Baum\x01" in sent(mud.connect(), b"\xff\xfd\x46")
