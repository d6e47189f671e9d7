"""What must hold of the German, whatever rules are in force."""

import re

from mudlib import Screen, fold
from mudlib.games.evening.customs import Customs
from una import catalogue
from una.bots import urges
from una.bots.advice import Adviser
from una.engine.moves import ANSWER, LAY, THROW
from una.german.movelines import line_for
from una.german.narrating import notes, prompts
from una.german.narrating.advice import advice
from una.german.narrating.narration import Narrator
from una.german.narrating.refusals import explain
from una.german.narrating.stand import stand
from una.german.parsing import moveparser
from una.german.regel import commands, deck, rulebook
from una.german.scene import Scene
from una.table.game import CardGame

NAMES = [f"Gast{number}" for number in range(11, 25)]
_LEFTOVER = re.compile(r"[{}]|\bNone\b")


def check_text(messages):
    for message in messages:
        for line in getattr(message, "spoken", [message]):
            assert str(line) and not _LEFTOVER.search(str(line)), line


def check_rules(rules):
    """`regel`, each of its keywords, `kommandos`, `option` and the page's deck."""
    card_game = CardGame(rules)
    timers, screen = Customs(card_game).seconds(card_game, "normal"), Screen()
    check_text(filter(None, rulebook.whole(rules, timers, screen, {})))
    offered = (offer.name for offer in catalogue.offers(rules))
    for keyword in ("deck", *offered, *{kind.name for kind in rules.kinds}):
        check_text(rulebook.excerpt(rules, timers, screen, {}, keyword))
    check_text([*catalogue.option_list(rules), catalogue.full_title(rules)])
    check_text(text for _, text in commands.card_commands(rules))
    check_text(card["text"] for card in deck.describe(rules)["cards"].values())


def scene_of(game, seat):
    return Scene(game, NAMES[: len(game.state.hands)], seat)


def check_refusal(game, seat, move, refused):
    check_text([explain(scene_of(game, seat), move, refused)])


def _check_line(scene, move):
    """The line that is offered for a move makes that move."""
    verb, *words = fold(line_for(scene, move)).split()
    if move.verb in (LAY, THROW):
        typed = moveparser.parse_play(scene, move.verb, words)
        assert typed[:4] == move[:4], (move, typed)
        assert [*map(scene.view.face, typed.cards)] == [*map(scene.view.face, move.cards)]
    elif move.verb == ANSWER and scene.view.question.about != "word":
        assert moveparser.parse_answer(scene, verb, words).word == move.word, move


def check_moment(game, events, rng):
    seats = len(game.state.hands)
    narrator = Narrator(game.rules, NAMES[:seats], events)
    check_text([*narrator.lines(None), *narrator.lines(rng.randrange(seats))])
    if game.state.result is not None:
        return
    question = game.state.question
    scene = scene_of(game, question.waiting[0] if question else game.state.turn)
    check_text([*prompts.turn_prompt(scene, Screen()), *stand(scene), prompts.waiting_line(scene)])
    notes.extras(scene)
    for move in scene.moves:
        _check_line(scene, move)
    bot = Adviser(scene.seat)
    bot.observe(scene.view, [])
    check_text([advice(scene, *bot.counsel(scene.view, urges(scene.moves)))])
