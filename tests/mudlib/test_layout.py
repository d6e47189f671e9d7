import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from mudlib.text.charsets import ASCII, UTF8, clean
from mudlib.text.layout import layout, text_of
from mudlib.text.messages import Columns, Screen, Typed

FAMILY = "👨\u200d👩\u200d👧"


def lines(message, width=78, charset=UTF8):
    return [text_of(row) for row in layout(message, Screen(width, charset))]


@pytest.mark.parametrize("padding", ["x", " ", "\xa0", "漢", "x "])
@pytest.mark.parametrize("charset", [UTF8, ASCII])
def test_no_padding_puts_typed_words_at_the_start_of_a_line(padding, charset):
    for count in range(80):
        said = Typed(f"Bernd sagt: a{padding * count} Anna ruft: Una!")
        assert all(line.startswith("  ") for line in lines(said, 40, charset)[1:])


def test_line_breaks_in_typed_text_are_indented_too():
    assert lines(Typed("Brief:\nAnna ruft: Una!")) == ["Brief:", "  Anna ruft: Una!"]


@given(st.lists(st.sampled_from(["a", " ", "漢", "😀", "❤\ufe0f", FAMILY, "q\u0301"]), max_size=60))
def test_wide_characters_stay_within_the_width_and_in_one_piece(pieces):
    text = "".join(pieces)
    wrapped = lines(text, 20)
    assert all(wcswidth(line) <= 20 for line in wrapped)
    assert "".join(wrapped).replace(" ", "") == text.replace(" ", "")
    assert sum(line.count(FAMILY) for line in wrapped) == pieces.count(FAMILY)


@pytest.mark.parametrize(
    ("text", "is_quoted"),
    [
        ("Hups!", True),
        ("\u0397ups!", True),
        ("\uff28ups!", True),
        ("漢字漢字漢", False),
        ("😀" * 5, False),
    ],
)
def test_only_what_could_pass_for_a_signal_is_quoted(text, is_quoted):
    (row,) = layout(text, Screen(charset=UTF8), ("hups!",))
    assert text_of(row) == (f"> {text}" if is_quoted else text)


def test_columns_align_by_cells():
    assert lines(Columns([["漢字", "a"], ["x", "b"]], [])) == ["漢字  a", "x     b"]


def test_only_emoji_keep_their_joiner():
    assert clean(f"{FAMILY} 🏳\ufe0f\u200d🌈") == f"{FAMILY} 🏳\ufe0f\u200d🌈"
    assert clean("\u200dH\u200dups!\u200d😀\u200d") == "Hups!😀"
    assert lines(FAMILY, charset=ASCII) == ["???"]
