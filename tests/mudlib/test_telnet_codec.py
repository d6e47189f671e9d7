import pytest
from hypothesis import given
from hypothesis import strategies as st

from mudlib.net.telnet_codec import Decoder, Negotiation, Subnegotiation, TooLong, TypedLine
from mudlib.text.charsets import clean, decode


def events(*chunks):
    decoder = Decoder(64, 32)
    return [event for chunk in chunks for event in decoder.feed(chunk)]


NEXT = TypedLine(b"wer")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"a\xc3\xff\xf3\xff\xfd\x06b\r\n", [Negotiation(253, 6), TypedLine(b"a\xc3b")]),
        (b"\xff\xecwer\r\n", [NEXT]),
        (b"\xff\xfa\xff\xf0wer\r\n", [NEXT]),
        (
            b"\xff\xfa\x18\x00xterm\xff\xf0hilfe\r\n",
            [Subnegotiation(24, b"\0xterm"), TypedLine(b"hilfe")],
        ),
        (b"\xff\xfa\x1f\x00\xff\xff\x00\x50\xff\xf0", [Subnegotiation(31, b"\0\xff\0\x50")]),
        (b"\xff\xfa\x1f\x00\x50\x00\xff\xff\xf0wer\n", [Subnegotiation(31, b"\0\x50\0\xff"), NEXT]),
        (b"\xff\xfa\x1f\x00\xff\x00\x50\xff\xf0wer\n", [Subnegotiation(31, b"\0\xff\0\x50"), NEXT]),
        (b"\xff\xfa\x18\x00cut\xff\xfd\x06wer\n", [Negotiation(253, 6), NEXT]),
        (b"a\r\nb\r\0c\nd\n\re\rf\r\n", [TypedLine(bytes([letter])) for letter in b"abcdef"]),
        (b"\r\n\r\n", [TypedLine(b""), TypedLine(b"")]),
        (b"\xff\xff\n", [TypedLine(b"\xff")]),
        (b"x" * 500 + b"\r\nwer\r\n", [TooLong(True), NEXT]),
        (b"\xff\xfa\x18" + b"x" * 500 + b"\xff\xf0wer\r\n", [TooLong(False), NEXT]),
    ],
)
def test_input_whole_bytewise_and_split_anywhere(data, expected):
    assert events(data) == events(*(bytes([byte]) for byte in data)) == expected
    for cut in range(len(data)):
        assert events(data[:cut], data[cut:]) == expected


@pytest.mark.parametrize("byte", [b for b in range(255) if not 250 <= b <= 254])
def test_any_command_byte_is_harmless(byte):
    assert events(bytes([255, byte]) + b"wer\r\n")[-1] == NEXT


TELNETISH = st.lists(
    st.sampled_from([b"\xff", b"\xfa", b"\xf0", b"\x1f", b"\xfd", b"\r", b"\n", b"\0"])
    | st.binary(max_size=40)
)


@given(TELNETISH)
def test_packet_borders_never_matter_and_sizes_are_bounded(chunks):
    found = events(*chunks)
    assert found == events(b"".join(chunks))
    assert all(len(e.data) <= 64 for e in found if isinstance(e, TypedLine))
    assert all(len(e.payload) <= 32 for e in found if isinstance(e, Subnegotiation))


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (b"schax\x08u", "schau"),
        (b"a\xc3\xa4\x7fb", "ab"),
        (b"gr\xfcn \x80", "grün €"),
        (b"\x81a\0", "a"),
        (b"sag \x1b[2Jx\x1b]0;title\x07y\x1bOA", "sag xy"),
        ("gru\u0308n\u202e\tx\u2028".encode(), "grün x "),
    ],
)
def test_lines_are_decoded_leniently_and_cleaned(typed, text):
    assert clean(decode(typed)[0]) == text


@given(st.binary())
def test_no_control_character_survives(data):
    assert not [char for char in clean(decode(data)[0]) if char < " " or "\x7f" <= char < "\xa0"]
