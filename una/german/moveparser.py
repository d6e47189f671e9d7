"""From typed words to a move, and from a move back to the line that makes it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mudlib import Decline, Refusal, fold, listing
from una.engine import Move
from una.engine.effects import NOBODY
from una.engine.moves import ANSWER, CALL, CATCH, CHALLENGE, DRAW, LAY, PASS, THROW
from una.german.cardparser import FILLERS, Reading, cards_meant, colour_words, plainest, read_card
from una.german.cardwords import phrase, spoken
from una.german.colours import colour_choices
from una.german.questions import QUESTIONS, question_prompt
from una.german.scene import Scene
from una.german.vocabulary import catch_word, has_slapping, with_umlauts

CALLS = ("una", "uno")
_TWICE = ("zweimal", "2x", "doppelt", "2mal", "beide")
_PARTICLES = frozenset({"ab", "hin", "dazu", "zwischen", "rein"})
_JOINERS = ("mit", "und", "auf", "fuer", "gegen", "mir", "farbe")
_NOBODY = ("nicht", "nichts", "nein", "niemand", "niemandem", "keinem")
# A player with such a name could not be named in a move.
KEYWORDS = (*CALLS, *_TWICE, *_PARTICLES, *_JOINERS, *_NOBODY, *FILLERS, "flex", "plus", "weiter")
_MOST_WORDS, _LONGEST_WORD = 12, 40
# Names start with a capital.
_OWN_WORD = re.compile(r"\b[a-z]+")
_SIMPLE_LINES = {DRAW: "ziehe", PASS: "passe", CHALLENGE: "anfechten"}


def _tidy(words: Sequence[str]) -> list[str]:
    stripped = (word.strip(",.!")[:_LONGEST_WORD] for word in words[:_MOST_WORDS])
    return [word for word in stripped if word and word not in FILLERS and word not in _PARTICLES]


def find_name(word: str, names: Sequence[str], among: Sequence[int]) -> int:
    """The one name that is this word, or starts with it. A bot's `Bot-` may be left out."""
    folded = {index: fold(names[index]) for index in among}
    found = [index for index, name in folded.items() if name == word] or [
        index
        for index, name in folded.items()
        if name.startswith(word) or name.rpartition("-")[2].startswith(word)
    ]
    if len(found) > 1:
        raise Refusal(f"Meinst Du {listing((names[index] for index in found), 'oder')}?")
    if not found:
        choices = listing((names[index] for index in among), "oder")
        raise Refusal(f"So heißt hier niemand. Zur Wahl: {choices or 'niemand'}.")
    return found[0]


def _seat(scene: Scene, word: str) -> int:
    if word in ("mich", "ich") and scene.seat is not None:
        return scene.seat
    return find_name(word, scene.names, scene.view.seats_in)


def _colour(scene: Scene, colour: str | None) -> str:
    if colour is None or colour not in scene.view.colours:
        if not scene.view.colours:
            raise Refusal("In diesem Spiel gibt es keine Farben.")
        raise Refusal(f"Diese Farbe geht nicht. Zur Wahl: {colour_choices(scene.view.colours)}.")
    return colour


def _riders(scene: Scene, words: Sequence[str]) -> tuple[tuple[str, ...], bool]:
    """The answers and the call that follow a card or an answer."""
    colours, riders = colour_words(scene.rules.name), []
    for word in words:
        if word in colours:
            riders.append(_colour(scene, colours[word]))
        elif word in _NOBODY:
            riders.append(NOBODY)
        elif word not in (*_JOINERS, *CALLS, "tausche", "wuensche"):
            riders.append(str(_seat(scene, word)))
    return tuple(riders), any(word in CALLS for word in words)


def _split_card(scene: Scene, words: list[str]) -> tuple[Reading, list[str]] | None:
    """The longest run of words that is a card, and the words after it."""
    for length in range(len(words), 0, -1):
        reading = read_card(scene.rules, scene.view.side, "".join(words[:length]))
        rest = words[length:]
        # After a bare colour, any further word was meant as its symbol.
        is_bare_colour = words[0] in colour_words(scene.rules.name) and length == 1
        if reading is not None and not (is_bare_colour and rest and rest[0] not in CALLS):
            return reading, rest
    return None


def _choose_card(scene: Scene, reading: Reading, preferred: set[str]) -> str:
    view = scene.view
    held = cards_meant(scene.rules, view.side, reading, view.hand)
    if not held:
        one = len({(face.colour, face.kind.name) for face in reading.faces}) == 1
        what = phrase(min(reading.faces, key=lambda f: len(f.name))) if one else "eine solche Karte"
        raise Refusal(f"Du hast k{what}. Mit karten siehst Du Deine Hand.")
    fitting = [card for card in held if card in preferred]
    pool = plainest(scene.rules.sides[view.side], fitting or held)
    faces = list(dict.fromkeys(view.face(card) for card in pool))
    if fitting and len(faces) > 1:
        raise Refusal(f"Welche meinst Du: {listing(map(spoken, faces), 'oder')}?")
    return pool[0]


def _unreadable(scene: Scene, verb: str) -> Decline:
    cards = sorted(scene.playable) or scene.view.hand
    example = f", etwa: {verb} {scene.view.face(cards[0]).name}" if cards else ""
    return Decline(f"Diese Karte kenne ich nicht. Nenne Farbe und Wert{example}")


def parse_play(scene: Scene, verb: str, typed: Sequence[str]) -> Move:
    """`lege` and `werfe`."""
    words, question = _tidy(typed), scene.view.question
    if question is not None and question.options and QUESTIONS[question.topic].verb == "lege":
        return parse_answer(scene, "lege", typed)
    twice = scene.rules.pairs is not None and any(word in _TWICE for word in words)
    alternative = "flex" in words
    words = [word for word in words if word != "flex" and not (twice and word in _TWICE)]
    if verb == THROW and all(word in CALLS for word in words) and _is_bare_throw(scene, words):
        return Move(THROW, _card_to_throw(scene), twice, call=bool(words))
    if not words:
        raise Decline("Welche Karte? Nenne Farbe und Wert, etwa: lege rot 5")
    split = _split_card(scene, words)
    if words[0] in CALLS and (called := _split_card(scene, words[1:])) and not called[1]:
        # The call came first, unless what follows is just a wish or another call.
        is_symbol = len({face.kind.name for face in called[0].faces}) == 1
        split = (called[0], words[:1]) if is_symbol and words[1] not in CALLS else split
    if split is None:
        if words[0] in _TWICE:
            raise Refusal("In diesem Spiel legst Du immer nur eine Karte auf einmal.")
        raise _unreadable(scene, "werfe" if verb == THROW else "lege")
    reading, rest = split
    preferred = {m.card for m in scene.moves if m.card and m.alternative == alternative}
    if verb == THROW and _top_cards(scene):
        preferred = set(_top_cards(scene))
    if alternative and any(face.kind.alternative is not None for face in reading.faces):
        usable = tuple(face for face in reading.faces if face.kind.alternative is not None)
        reading = reading._replace(faces=usable)
    card = _choose_card(scene, reading, preferred)
    riders, call = _riders(scene, rest)
    if reading.wish is not None:
        riders = (_colour(scene, reading.wish), *riders)
    return Move(verb, card, twice, alternative, riders=riders, call=call)


def _top_cards(scene: Scene) -> list[str]:
    view, throwing = scene.view, scene.rules.throwing
    target = view.in_force if throwing is not None and throwing.on_card_in_force else view.top
    return [card for card in view.hand if view.face(card) == target]


def _is_bare_throw(scene: Scene, words: list[str]) -> bool:
    # `werfe una` names the card only where that is what lies on top.
    return not words or (
        len(words) == 1 and not scene.view.top.kind.transparent and bool(_top_cards(scene))
    )


def _card_to_throw(scene: Scene) -> str:
    if scene.rules.throwing is None:
        raise Refusal("In diesem Spiel wird nicht eingeworfen. Warte, bis Du dran bist.")
    if not (cards := _top_cards(scene)):
        top = phrase(scene.view.top, "nominative")
        raise Refusal(
            f"Du hast nichts zum Einwerfen: Oben liegt {top}, und es muss genau die gleiche Karte "
            "sein."
        )
    return cards[0]


def parse_answer(scene: Scene, verb: str, typed: Sequence[str]) -> Move:
    """`verb` is the first word of a question's verb; `waehle` answers any of them."""
    question, words = scene.view.question, _tidy(typed)
    if question is None or not question.options:
        return Move(ANSWER)
    if verb not in ("waehle", QUESTIONS[question.topic].verb.split()[0]) or not words:
        raise Decline(question_prompt(scene))
    if question.about == "card":
        if (split := _split_card(scene, words)) is None:
            raise _unreadable(scene, verb)
        card = _choose_card(scene, split[0], set(question.options))
        return Move(ANSWER, word=card, call=any(word in CALLS for word in split[1]))
    if question.about == "colour":
        named = [word for word in words if word not in (*_JOINERS, *CALLS)]
        _colour(scene, colour_words(scene.rules.name).get(named[0]) if named else None)
    riders, call = _riders(scene, words)
    if not riders:
        raise Decline(question_prompt(scene))
    return Move(ANSWER, word=riders[0], riders=riders[1:], call=call)


def parse_catch(scene: Scene, typed: Sequence[str]) -> Move:
    if words := _tidy(typed):
        return Move(CATCH, target=_seat(scene, words[0]))
    counts = enumerate(scene.view.counts)
    single = [seat for seat, count in counts if count == 1 and seat != scene.seat]
    catchable = [move.target for move in scene.moves if move.verb == CATCH]
    if len(single) > 1 and len(catchable) != 1:
        raise Refusal(f"Wen meinst Du: {listing((scene.names[seat] for seat in single), 'oder')}?")
    return Move(CATCH, target=next(iter(catchable or single), None))


def _card_name(scene: Scene, card: str) -> str:
    """By its face, with the back only where a playable twin comes first in the hand."""
    if len(scene.rules.sides) == 1:
        return card
    view = scene.view
    face = view.face(card)
    first = next(held for held in view.hand if held in scene.playable and view.face(held) == face)
    back = scene.rules.sides[1 - view.side][card]
    return face.name if first == card else f"{face.name}/{back.name}"


def line_for(scene: Scene, move: Move) -> str:
    """What to type for one of the scene's moves, in ASCII but for players' names."""
    verb = move.verb
    if verb in (LAY, THROW):
        manner = "zweimal " if move.twice else "flex " if move.alternative else ""
        return f"{'lege' if verb == LAY else 'werfe'} {manner}{_card_name(scene, move.card)}"
    if verb == CALL:
        return scene.rules.calling.word
    if verb == CATCH and move.target is not None:
        return f"{catch_word(scene.rules)} {scene.names[move.target]}"
    if verb != ANSWER or (question := scene.view.question) is None:
        return _SIMPLE_LINES[verb]
    lead = QUESTIONS[question.topic].verb
    if move.word == NOBODY:
        return "tausche nicht"
    if question.about == "player":
        return f"{lead} {scene.names[int(move.word)]}"
    if question.about == "card":
        return f"{lead} {_card_name(scene, move.word)}"
    return f"{lead} {move.word}" if question.about == "colour" else lead


def shown_line(scene: Scene, move: Move) -> str:
    """`line_for` as a person reads it: the game's own words get their umlauts back."""
    return _OWN_WORD.sub(lambda word: with_umlauts(word[0]), line_for(scene, move))


class Feint(NamedTuple):
    move: Move
    plain: str


def own_move(scene: Scene, verb: str) -> Move | None:
    return Move("slap") if has_slapping(scene.rules) else None


def parse_feint(scene: Scene, text: str) -> Feint | None:
    if has_slapping(scene.rules) and re.search(r"\b(9|neun)\b", fold(text)):
        return Feint(Move("feint", word="9"), "legt eine rote 9 ab.")
    return None


def names_in(words: Sequence[str]) -> list[str]:
    return [word for word in _tidy(words) if word not in KEYWORDS]


def parse_bare(scene: Scene, typed: Sequence[str]) -> Move | None:
    words, question = _tidy(typed), scene.view.question
    if not words or scene.seat is None:
        return None
    if question is not None and question.options and question.about != "card":
        is_answer = words[0] in _NOBODY or words[0] in colour_words(scene.rules.name)
        return parse_answer(scene, "waehle", words) if is_answer else None
    return parse_play(scene, LAY, typed) if _split_card(scene, words) else None
