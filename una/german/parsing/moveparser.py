"""From typed words to a move. The work is bounded, however long the line is."""

from collections.abc import Collection, Sequence

from mudlib import Decline, Refusal, aside, fold, listing
from una.engine import Face, Move
from una.engine.effects import NOBODY
from una.engine.moves import ANSWER, CATCH, LAY, THROW
from una.german.cardwords import phrase, spelt, spoken, words_for
from una.german.colours import colour_choices
from una.german.parsing.cardparser import (
    Reading,
    cards_meant,
    colour_words,
    plainest,
    read_card,
    squeeze,
)
from una.german.parsing.names import (
    CALLS,
    COPIES,
    JOINERS,
    NOBODY_WORDS,
    PADDING,
    find_name,
    names_like,
    tidy,
)
from una.german.questions import open_question, question_prompt
from una.german.scene import Scene
from una.german.words import Feint, words_of

_WORDS_IN_A_CARD = 10
_SKIPPED = (*JOINERS, ",", "tausche", "tauschen", "wuensche", "waehle")
_AFTER_A_COLOUR = (*CALLS, ",", "auf")
_ACCUSING = (*CALLS, "vergessen", "hat", "wegen", "beim", "dabei")
_MYSELF = ("mich", "ich")


def _seat(scene: Scene, word: str) -> int:
    if word in _MYSELF and scene.seat is not None:
        return scene.seat
    view = scene.view
    offered = [seat for seat in view.seats_in if seat != scene.seat]
    if view.question is not None and view.question.about == "player" and view.question.options:
        offered = [int(option) for option in view.question.options if option.isdecimal()]
    return find_name(word, scene.names, view.seats_in, offered)


def _is_padding(scene: Scene, word: str) -> bool:
    return word in _SKIPPED or (word in PADDING and word not in map(fold, scene.names))


def without_padding(scene: Scene, typed: Sequence[str]) -> list[str]:
    return [word for word in tidy(typed) if not _is_padding(scene, word)]


def _colour(scene: Scene, colour: str | None) -> str:
    if colour is None or colour not in scene.view.colours:
        if not scene.view.colours:
            raise Refusal("In diesem Spiel gibt es keine Farben.")
        raise Refusal(f"Diese Farbe geht nicht. Zur Wahl: {colour_choices(scene.view.colours)}.")
    return colour


def _split_card(scene: Scene, words: list[str]) -> tuple[Reading, list[str]] | None:
    """The longest run of words that is a card, and the words after it."""
    run = words[:_WORDS_IN_A_CARD]
    for length in range(run.index(",") if "," in run else len(run), 0, -1):
        reading = read_card(scene.rules, scene.view.side, "".join(words[:length]))
        rest = words[length:]
        # After a bare colour, any further word was meant as its symbol.
        is_bare_colour = words[0] in colour_words(scene.rules) and length == 1
        if reading is not None and not (is_bare_colour and rest and rest[0] not in _AFTER_A_COLOUR):
            return reading, rest
    return None


def _starts_a_card(scene: Scene, words: list[str]) -> bool:
    """Among the words after a card, where a colour by itself is a wish."""
    first, split = words[0], _split_card(scene, words)
    if first in COPIES:
        return True
    if split is None or first in (*CALLS, *_SKIPPED):
        return False
    is_one_word = len(split[1]) == len(words) - 1
    is_answer = first in colour_words(scene.rules) or first in map(fold, scene.names)
    return not (is_one_word and is_answer)


def _riders(scene: Scene, words: list[str], *, until_card: bool) -> tuple[list[str], list[str]]:
    """The answers that follow a card or an answer, and the words from the next card on."""
    colours = colour_words(scene.rules)
    riders: list[str] = []
    for index, word in enumerate(words):
        if until_card and _starts_a_card(scene, words[index:]):
            return riders, words[index:]
        if word in colours:
            riders.append(_colour(scene, colours[word]))
        elif word in NOBODY_WORDS:
            riders.append(NOBODY)
        elif word not in CALLS and not _is_padding(scene, word):
            riders.append(str(_seat(scene, word)))
    return riders, []


def _choose_card(
    scene: Scene, reading: Reading, preferred: Collection[str], hand: Sequence[str]
) -> str:
    view = scene.view
    held = cards_meant(scene.rules, view.side, reading, tuple(hand))
    if not held:
        one = len({(face.colour, face.kind.name) for face in reading.faces}) == 1
        what = phrase(min(reading.faces, key=lambda f: len(f.name))) if one else "eine solche Karte"
        raise Refusal(aside(f"Du hast k{what}.", "Mit karten siehst Du Deine Hand."))
    fitting = [card for card in held if card in preferred]
    if not scene.rules.helps and len({(f.colour, f.kind.name) for f in map(view.face, held)}) > 1:
        # Choosing among them would tell what fits.
        fitting = held
    pool = plainest(scene.rules.sides[view.side], fitting or held)
    faces = list(dict.fromkeys(view.face(card) for card in pool))
    if fitting and len(faces) > 1:
        raise Refusal(f"Welche meinst Du: {listing(map(spoken, faces), 'oder')}?")
    return pool[0]


def _unreadable(scene: Scene, verb: str) -> Decline:
    cards = sorted(scene.marked) or scene.view.hand
    example = f", etwa: {verb} {spelt(scene.view.face(cards[0]))}" if cards else ""
    return Decline(f"Diese Karte kenne ich nicht. Nenne Farbe und Wert{example}")


def _take_copies(scene: Scene, words: list[str]) -> tuple[int, list[str]]:
    """`zweimal` may come before or after the card, unless it is part of a card's name."""
    run = words[: words.index(",")] if "," in words else words
    index = next((i for i, word in enumerate(run) if word in COPIES), None)
    if index is None or (index == 0 and _split_card(scene, words) is not None):
        return 1, words
    if scene.rules.pairs is None and scene.rules.together is None:
        raise Refusal("In diesem Spiel legst Du immer nur eine Karte auf einmal.")
    return COPIES[words[index]], [*words[:index], *words[index + 1 :]]


def _one_card(
    scene: Scene, move: Move, words: list[str], hand: list[str], preferred: Collection[str]
) -> tuple[Move, list[str]]:
    """Fill the card and its answers into the move. Return the words of any further cards."""
    copies, words = _take_copies(scene, words)
    split = _split_card(scene, words)
    if words[:1] and words[0] in CALLS and (called := _split_card(scene, words[1:])):
        # The call came first, unless what follows is just a wish or another call.
        is_symbol = not called[1] and len({face.kind.name for face in called[0].faces}) == 1
        split = (called[0], words[:1]) if is_symbol and words[1] not in CALLS else split
    if split is None:
        raise _unreadable(scene, "werfe" if move.verb == THROW else "lege")
    reading, rest = split
    # As in `spiele rot 5 aus`.
    rest = [] if rest == ["aus"] else rest
    usable = tuple(face for face in reading.faces if face.kind.alternative is not None)
    if move.alternative and usable:
        reading = reading._replace(faces=usable)
    card = _choose_card(scene, reading, preferred, hand)
    riders, further = _riders(scene, rest, until_card=True)
    if reading.wish is not None:
        riders.insert(0, _colour(scene, reading.wish))
    call = any(word in CALLS for word in rest[: len(rest) - len(further)])
    return move._replace(card=card, copies=copies, riders=tuple(riders), call=call), further


def _following(scene: Scene, laid: Move, hand: Sequence[str]) -> list[str]:
    """The cards that would fit on the one before."""
    view = scene.view
    below = view.face(laid.card)
    colour = below.colour or next((word for word in laid.riders if word in view.colours), None)

    def fits(face: Face) -> bool:
        matches = face.colour in (None, colour) or not face.kind.symbols.isdisjoint(symbols)
        return colour is None or matches

    symbols = below.kind.symbols if below.colour else frozenset()
    return [card for card in hand if fits(view.face(card))]


def _several(scene: Scene, first: Move, words: list[str]) -> Move:
    rules = scene.rules
    if rules.together is None and not any(mechanic.lengthens_turns for mechanic in rules.mechanics):
        raise Refusal("In diesem Spiel legst Du nicht mehrere verschiedene Karten auf einmal.")
    view, hand, parts = scene.view, list(scene.view.hand), [first]
    while words:
        last = parts[-1]
        for _ in range(min(last.copies, hand.count(last.card))):
            hand.remove(last.card)
        part, words = _one_card(scene, Move(LAY), words, hand, _following(scene, last, hand))
        # A black card in between wishes for the colour that follows it.
        if colour := view.face(part.card).colour:
            parts[-1] = last._replace(riders=(*last.riders, colour))
        parts.append(part)
    if rules.together is not None:
        # They go as one move, so answers and the call may stand anywhere in the line.
        riders = tuple(word for part in parts for word in part.riders if word not in view.colours)
        parts[0] = first._replace(riders=riders, call=any(part.call for part in parts))
    return parts[0]._replace(then=tuple(parts[1:]))


def parse_play(scene: Scene, verb: str, typed: Sequence[str]) -> Move:
    """`lege` and `werfe`."""
    words, question = tidy(typed, commas=True), scene.view.question
    # As in `lege die hand auf den stapel`.
    own = next(filter(None, (own_move(scene, word) for word in words)), None)
    if own is not None and not without_padding(scene, words):
        return own
    if question is not None and question.options and open_question(scene)[1].verb == "lege":
        return parse_answer(scene, "lege", typed)
    use = words_of(scene.rules).second_use
    alternative = use is not None and use.word in words
    if use is not None and alternative:
        words.remove(use.word)
    if verb == THROW and (bare := _bare_throw(scene, words)) is not None:
        return bare
    if not words:
        raise Decline(aside("Welche Karte?", "Nenne Farbe und Wert, etwa: lege rot 5"))
    preferred = [m.card for m in scene.moves if m.card and m.alternative == alternative]
    if verb == THROW:
        preferred = _top_cards(scene) or preferred
    move = Move(verb, alternative=alternative)
    move, further = _one_card(scene, move, words, list(scene.view.hand), preferred)
    if move.copies > 1 and scene.rules.pairs is None:
        # Equal cards are just another way of naming several that go together.
        again = [*tidy([scene.view.face(move.card).name]), ","] * (move.copies - 1)
        move, further = move._replace(copies=1), [*again, *further]
    return _several(scene, move, further) if further else move


def _top_cards(scene: Scene) -> list[str]:
    view, throwing = scene.view, scene.rules.throwing
    target = view.in_force if throwing is not None and throwing.on_card_in_force else view.top
    return [card for card in view.hand if view.face(card) == target]


def _bare_throw(scene: Scene, words: list[str]) -> Move | None:
    calls = [word for word in words if word not in COPIES and not _is_padding(scene, word)]
    held = _top_cards(scene)
    # `werfe una` names the card only where that is what lies on top.
    is_call = len(calls) == 1 and calls[0] in CALLS and not scene.view.top.kind.transparent
    if calls and not (is_call and held):
        return None
    if scene.rules.throwing is None:
        raise Refusal("In diesem Spiel wird nicht eingeworfen. Warte, bis Du dran bist.")
    if not held:
        top = phrase(scene.view.top, "nominative")
        raise Refusal(
            f"Du hast nichts zum Einwerfen: Oben liegt {top}, und es muss genau die gleiche Karte "
            "sein."
        )
    return Move(THROW, held[0], _take_copies(scene, words)[0], call=bool(calls))


def parse_answer(scene: Scene, verb: str, typed: Sequence[str]) -> Move:
    """`verb` is the first word of a question's verb; `waehle` answers any of them."""
    question, words = scene.view.question, tidy(typed)
    if question is None or not question.options:
        return Move(ANSWER)
    if verb not in ("waehle", open_question(scene)[1].verb.split()[0]) or not words:
        raise Decline(question_prompt(scene))
    if question.about == "card":
        if (split := _split_card(scene, words)) is None:
            raise _unreadable(scene, verb)
        card = _choose_card(scene, split[0], question.options, scene.view.hand)
        return Move(ANSWER, word=card, call=any(word in CALLS for word in split[1]))
    if question.about == "colour":
        named = [word for word in without_padding(scene, words) if word not in CALLS]
        _colour(scene, colour_words(scene.rules).get(named[0]) if named else None)
    riders, _ = _riders(scene, words, until_card=False)
    if not riders:
        raise Decline(question_prompt(scene))
    call = any(word in CALLS for word in words)
    return Move(ANSWER, word=riders[0], riders=tuple(riders[1:]), call=call)


def parse_catch(scene: Scene, typed: Sequence[str]) -> Move:
    if words := [word for word in without_padding(scene, typed) if word not in _ACCUSING]:
        targets = {_seat(scene, word) for word in words}
        if len(targets) > 1:
            raise Refusal("Nenne nur einen Namen auf einmal.")
        return Move(CATCH, target=targets.pop())
    counts = scene.view.counts
    team = () if scene.seat is None else scene.rules.team(scene.seat, len(counts))
    single = [seat for seat, count in enumerate(counts) if count == 1 and seat != scene.seat]
    single = [seat for seat in single if seat not in team] or single
    catchable = [move.target for move in scene.moves if move.verb == CATCH]
    if len(single) > 1 and len(catchable) != 1:
        raise Refusal(f"Wen meinst Du: {listing((scene.names[seat] for seat in single), 'oder')}?")
    return Move(CATCH, target=next(iter(catchable or single), None))


def own_move(scene: Scene, verb: str) -> Move | None:
    """The move of a verb that a mechanic brings, if these rules have it."""
    own = words_of(scene.rules).verbs.get(verb)
    return None if own is None else own.move


def parse_feint(scene: Scene, emote: str) -> Feint | None:
    read = words_of(scene.rules).feint
    return None if read is None else read(scene, emote)


def _is_plainly_a_card(scene: Scene, words: list[str]) -> bool:
    """Talk must lay nothing: a colour and a symbol or a full name, then only words of a move."""
    words = [word for word in words if word not in COPIES]
    if (split := _split_card(scene, words)) is None:
        return False
    (faces, _, wish), rest = split
    colours, text = colour_words(scene.rules), squeeze("".join(words[: len(words) - len(rest)]))
    full_names = {squeeze(name) for f in faces for name in (f.kind.name, words_for(f.kind).noun)}
    has_colour = wish is not None or len({face.colour for face in faces} | {None}) == 2
    if text in colours or not (has_colour or text in full_names):
        return False
    return all(
        word in (*colours, *CALLS, *_SKIPPED, *NOBODY_WORDS, *_MYSELF)
        or names_like(word, scene.names, scene.view.seats_in)
        or read_card(scene.rules, scene.view.side, word)
        for word in rest
    )


def _is_plainly_an_answer(scene: Scene, words: list[str]) -> bool:
    question, _ = open_question(scene)
    said = [word for word in words if word not in (*CALLS, *JOINERS)]
    if len(said) != 1:
        return False
    if question.about == "colour":
        return said[0] in colour_words(scene.rules)
    return question.about == "player" and said[0] in (*NOBODY_WORDS, *map(fold, scene.names))


def parse_bare(scene: Scene, typed: Sequence[str]) -> Move | None:
    """A card or an answer without a verb; None for any other line."""
    if scene.seat is None:
        return None
    question = scene.view.question
    asked = question.about if question is not None and question.options else ""
    if asked and _is_plainly_an_answer(scene, tidy(typed)):
        return parse_answer(scene, "waehle", typed)
    if not _is_plainly_a_card(scene, tidy(typed, commas=True)):
        return None
    return (
        parse_answer(scene, "waehle", typed) if asked == "card" else parse_play(scene, LAY, typed)
    )
