"""A round as the page draws it. This runs for every move, so it works nothing out twice."""

from mudlib.games.views.display import Company
from mudlib.games.views.snapshot import Snapshot
from una.engine import Move, View
from una.engine.events import Drew, Laid
from una.engine.moves import ANSWER, CATCH, DRAW, LAY, PASS, THROW
from una.german.cardwords import spoken
from una.german.colours import colour_noun
from una.german.movelines import line_for
from una.german.narrating import notes, prompts
from una.german.questions import answer_label, question_text
from una.german.regel import deck
from una.german.scene import Scene
from una.german.vocabulary import cards
from una.table import page_sights
from una.table.page_deck import Json, card_keys

# A place on the page, the card or colour, the line, and where it takes words a label and a detail.
Offer = tuple[str, ...]


def _debt(view: View) -> str:
    if view.debt is None:
        return ""
    return "+?" if view.debt.until_colour else f"+{view.debt.amount}" if view.debt.amount else ""


def position(scene: Scene, *, over: bool) -> Json:
    """What a replay shows as the table does."""
    view = scene.view
    return {
        "names": scene.names,
        "counts": view.counts,
        "calls": view.calls,
        "waiting": () if over else view.question.waiting if view.question else (view.turn,),
        "direction": view.direction,
        "top": view.top.name,
        "colour": view.colour,
        "dark": view.side > 0,
        "debt": _debt(view),
    }


def public(shot: Snapshot, company: Company) -> Json:
    """What everyone at the table sees alike."""
    scene: Scene = shot.view(None)
    view, over = scene.view, shot.result is not None
    facts = notes.table_notes(scene)
    if not over and view.in_force is not view.top and view.in_force != view.top:
        spoken = deck.describe(scene.rules)["cards"][view.in_force.name]["spoken"]
        facts = [f"Es gilt: {spoken}", *facts]
    seats = range(len(scene.names))
    return position(scene, over=over) | {
        "hands": view.open_hands if scene.rules.open_hands else None,
        "away": [name for name in scene.names if name in company.away],
        "stand_ins": [seat for seat in seats if scene.names[seat] in company.stand_ins],
        "roles": company.roles,
        "notes": [page_sights.drawn(notes.seat_notes(scene, seat)) for seat in seats],
        "facts": page_sights.drawn(facts),
        "team_of": page_sights.teams(scene),
    }


def motion(shot: Snapshot) -> Json:
    """Where cards went, and the timer that runs out first."""
    news: Json = {"timer": None}
    if timers := shot.timers():
        timer = min(timers, key=lambda timer: timer["left"])
        news["timer"] = (timer["seconds"], timer["left"], timer["running"])
    for event in shot.events:
        if isinstance(event, Laid):
            news["laid"] = event.seat
        elif isinstance(event, Drew):
            news.setdefault("drew", []).append((event.seat, event.count))
    return news


def hand(scene: Scene) -> list[str]:
    view = scene.view
    keys = card_keys(scene.rules, view.side)
    return [keys[card] for card in view.hand]


def _card_offer(scene: Scene, move: Move, line: str) -> Offer:
    view = scene.view
    key = card_keys(scene.rules, view.side)[move.card]
    if move.then:
        top = spoken(view.face(move.cards[-1]))
        return ("card", key, line, f"{len(move.cards)} auf einmal legen", f"Oben: {top}")
    if move.copies > 1:
        return ("card", key, line, f"{move.copies} auf einmal legen")
    face = view.face(move.card)
    if face.kind.alternative is None:
        return ("card", key, line, "")
    use = deck.describe(scene.rules)["cards"][face.name]["uses"][move.alternative]
    return ("card", key, line, use["label"] if move.alternative else "", use["text"])


def _answer_offer(scene: Scene, word: str, line: str) -> Offer:
    view = scene.view
    assert view.question is not None
    about = view.question.about
    if view.question.race:
        # Its button is always in the bar, or a feint could fool nobody.
        return (line, "", line, "")
    if about == "card" and word in view.hand:
        taker = page_sights.taker(scene)
        label = "" if taker is None else f"An {scene.names[taker]} geben"
        return ("card", card_keys(scene.rules, view.side)[word], line, label)
    if about == "colour":
        return ("choice", word, line, colour_noun(word))
    if about == "player" and word.isdecimal():
        held = cards(view.counts[int(word)] or 0).replace("eine", "1")
        return ("choice", "", line, scene.names[int(word)], held)
    return ("choice", "", line, answer_label(scene, word))


def offer(scene: Scene, move: Move) -> Offer:
    line, debt = line_for(scene, move), scene.view.debt
    if move.verb in (LAY, THROW):
        return _card_offer(scene, move, line)
    if move.verb == ANSWER:
        return _answer_offer(scene, move.word, line)
    if move.verb == CATCH and move.target is not None:
        return (CATCH, "", line, "", scene.names[move.target])
    if move.verb == DRAW and debt is not None:
        return (DRAW, "", line, f"{owed} ziehen" if (owed := _debt(scene.view)) else "Aussetzen")
    return (move.verb, "", line, "")


def own_status(scene: Scene) -> str:
    """What is asked of this seat; empty if nothing is."""
    view = scene.view
    if view.question is not None:
        return question_text(scene) if scene.seat in view.question.waiting else ""
    if view.turn != scene.seat:
        return "Du kannst einwerfen!" if scene.marked else ""
    if not scene.rules.helps:
        return "Die Strafe trifft Dich." if view.debt is not None else "Du bist dran."
    if view.debt is not None:
        return "Wehr Dich oder nimm die Strafe." if scene.playable else "Die Strafe trifft Dich."
    if view.drawn is not None:
        if not scene.playable:
            return "Die Karte passt nicht."
        may_pass = any(move.verb == PASS for move in scene.moves)
        return "Lege oder passe." if may_pass else "Lege eine Karte."
    return "Du bist dran." if scene.playable else "Du bist dran. Nichts passt."


def waiting_status(shot: Snapshot, scene: Scene) -> str:
    if shot.result is not None:
        return "Die Runde ist vorbei."
    return prompts.waiting_line(scene)
