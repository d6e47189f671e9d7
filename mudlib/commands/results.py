"""Admin verbs for stored rounds."""

from mudlib.commands.registry import admin, misused, require_confirmation
from mudlib.commands.suspects import named_account
from mudlib.store.ledger import Outcome
from mudlib.text.hints import Offer, aside
from mudlib.text.messages import Columns
from mudlib.world.verbs import Command, Refusal, forms


def _scored(outcome: Outcome) -> str:
    figure = f"+{outcome.points}" if outcome.won else f"({outcome.points})"
    return f"{outcome.name} {figure}"


@admin("runden", usage="runden [NAME]", help="die letzten gespeicherten Runden mit Nummer")
def recent_rounds(command: Command) -> None:
    account = named_account(command, own_too=True).id if command.words else None
    recent = command.player.world.leaderboards.last_rounds(account, 20)
    if not recent:
        raise Refusal("Es sind keine Runden gespeichert.")
    rows = [
        (
            str(r.number),
            f"{r.time.astimezone():%Y-%m-%d %H:%M}",
            r.board,
            ", ".join(map(_scored, r.outcomes)),
        )
        for r in recent
    ]
    spoken = [f"Runde {n}, {played}, {board}: {who}." for n, played, board, who in rows]
    command.player.page("Die letzten Runden:", Columns(rows, spoken, (0,)))


@admin(
    *forms("streiche"),
    usage="streiche runde NUMMER",
    help="aus den Bestenlisten; auch: streiche spieler NAME",
)
def strike(command: Command) -> None:
    words, ledger = command.words, command.player.world.ledger
    if len(words) == 2 and words[0] == "runde" and words[1].isdecimal() and len(words[1]) < 16:
        if not ledger.strike_round(int(words[1])):
            raise Refusal(
                aside(
                    "Diese Runde gibt es nicht.",
                    "Mit runden siehst Du die Nummern.",
                    Offer("Runden", "runden"),
                )
            )
        command.player.tell(f"Runde {words[1]} ist gestrichen.")
        if ledger.corrections.pending():
            command.player.tell("Stärken, Serien und Rekorde werden nach und nach neu berechnet.")
    elif words[:1] == ["spieler"]:
        account = named_account(command, 1, own_too=True)
        require_confirmation(command, f"{account.name} verliert alle Einträge in den Bestenlisten.")
        ledger.strike_player(account.id)
        command.player.tell(f"{account.name} ist aus allen Bestenlisten gestrichen.")
    else:
        raise misused(command)
