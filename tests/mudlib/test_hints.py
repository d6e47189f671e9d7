import json

from mudlib import Decline, Offer, Refusal, Screen, Typed, hint
from mudlib.text import blocks
from mudlib.text.hints import bare, hint_json, joined, offers_of, prose

DEAL = Offer("Austeilen", "austeilen", next=True)
TALK = Offer("Etwas sagen", "sag TEXT")


def test_a_terminal_reads_the_lines_and_the_page_gets_buttons():
    message = hint("Alle sitzen.", DEAL, TALK)
    assert message == "Alle sitzen. Tippe: austeilen oder sag TEXT"
    assert hint_json(message) == {
        "text": "Alle sitzen.",
        "offers": [
            {"label": "Austeilen", "lines": ["austeilen"], "primary": True},
            {"label": "Etwas sagen", "lines": ["sag TEXT"], "asks": [["TEXT", "Dein Text"]]},
        ],
    }
    assert hint("", DEAL, lead="Los geht es mit") == "Los geht es mit: austeilen"


def test_offers_survive_refusing_joining_and_formatting():
    for refusal in (Refusal("Nein.", DEAL), Refusal(hint("Nein.", DEAL))):
        assert offers_of(str(refusal)) == (DEAL,)
    assert offers_of(Decline("Nein.", DEAL).hint) == (DEAL,)
    both = joined([hint("Eins.", DEAL), "", Typed("Zwei.")])
    assert (both, bare(both)) == ("Eins. Tippe: austeilen Zwei.", "Eins. Zwei.")
    assert isinstance(both, Typed)
    filled = hint("{who} fehlt.", Offer("Ohne {who}", "kicke {who}")).format(who="Anna")
    assert (bare(filled), offers_of(filled)) == (
        "Anna fehlt.",
        (("Ohne Anna", "kicke Anna", False),),
    )


def test_the_same_words_with_another_button_are_not_taken_from_the_cache():
    messages = [hint("Los.", Offer(label, "zocke")) for label in ("Mitspielen", "Zurück")]
    shown = map(json.loads, blocks.encode(messages, Screen(), ()))
    assert [block["hint"]["offers"][0]["label"] for block in shown] == ["Mitspielen", "Zurück"]


def test_a_builders_brackets_part_the_terminal_from_the_page():
    text = prose("Ein Tisch. [[Tippe zocke.]] [[Tippe n//Geh hinaus]], oder bleib.")
    assert text == "Ein Tisch. Tippe zocke. Tippe n, oder bleib."
    assert bare(text) == "Ein Tisch. Geh hinaus, oder bleib."
    assert prose("[[==]] [[ ]]") == bare(prose("[[==]] [[ ]]")) == "[[==]] [[ ]]"
