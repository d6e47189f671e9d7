"""How clients draw the card game: `Una.State`, and the felt of the page."""

from collections.abc import Sequence

from mudlib.games.game import AnyGame, Json
from mudlib.games.views.display import Company, Display
from mudlib.games.views.snapshot import Snapshot
from mudlib.sheets.parts import Button
from una.engine import Move
from una.engine.events import Called, Laid
from una.german.regel import deck
from una.german.scene import Scene
from una.table import gmcp, page_deck, page_round, page_sights
from una.table.game import card_game

NO_ROUND: Json = {"you": None, "hand": [], "moves": [], "top": ""}


def _is_kept_guessing(shot: Snapshot, scene: Scene) -> bool:
    """Until someone has made up their mind in a race, a real card must look like a feigned one."""
    question = scene.view.question
    return (
        question is not None
        and question.race
        and scene.seat != question.seat
        and (scene.seat is None or scene.seat in question.waiting)
        and not any(isinstance(e, Laid | Called) and e.seat == scene.seat for e in shot.events)
    )


def _claim(shot: Snapshot, scene: Scene) -> Json:
    """The card that is said to have been laid, truly or not."""
    if shot.claim is not None:
        return {"flash": shot.claim[:2]}
    for event in shot.events:
        if isinstance(event, Laid):
            flash = event.seat, scene.view.top.name
            return {"flash": flash} | page_sights.alarms(scene, shot.events)
    return {}


class CardDisplay(Display):
    module = "Una"

    def described(self, game: AnyGame) -> Json:
        return deck.describe(card_game(game).rules)

    def state(self, shot: Snapshot, place: int | None, company: Company) -> Json:
        if shot.play is None:
            names = (seat.name for seat in shot.sitting.evening.seats)
            return gmcp.lobby_state(card_game(shot.game).rules, names, company)
        if (public := shot.shared.get("state")) is None:
            public = shot.shared["state"] = gmcp.public_state(shot, company)
        return dict(public) if place is None else gmcp.own_state(public, shot.view(place))

    def deck(self, game: AnyGame) -> Json:
        return page_deck.describe(card_game(game).rules)

    def moves_on_offer(self, scene: Scene) -> Sequence[Move]:
        return scene.moves

    def felt(
        self, shot: Snapshot, place: int | None, company: Company, *, was_playing: bool
    ) -> tuple[Json, Json]:
        if shot.play is None:
            return NO_ROUND, {}
        scene: Scene = shot.view(place)
        if was_playing and (shot.claim or _is_kept_guessing(shot, scene)):
            return {}, _claim(shot, scene)
        if (shared := shot.shared.get("felt")) is None:
            shared = shot.shared["felt"] = page_round.public(shot, company), page_round.motion(shot)
        (public, motion), moves = shared, self.moves_on_offer(scene)
        own = {
            "you": scene.seat,
            "hand": page_round.hand(scene),
            "giving": page_sights.taker(scene),
            "moves": [page_round.offer(scene, move) for move in moves],
            "status": (moves and page_round.own_status(scene))
            or page_round.waiting_status(shot, scene),
        }
        return public | own, motion | page_sights.news(scene, shot.events)

    def replaying(self, number: int) -> list[Button]:
        return [Button("Nachspielen", opens=("replay", str(number)))]

    def settings(self, shot: Snapshot, *, may_choose: bool) -> Sequence[Button]:
        game = card_game(shot.sitting.next_game)
        if not may_choose:
            return [Button("Regeln lesen", opens="regeln", icon="book", detail=game.full_title)]
        chosen = page_deck.house_rules(game.rules) or "keine"
        return [
            Button("Variante", opens="variante", icon="cards", detail=game.title),
            Button("Hausregeln", opens="hausregeln", icon="sliders", detail=chosen),
            Button("Regeln lesen", opens="regeln", icon="book"),
        ]
