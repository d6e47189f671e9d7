"""Admin verbs for stored rounds."""

from mudlib.commands.registry import admin, misused, named_account, require_confirmation
from mudlib.text.messages import Columns
from mudlib.world.verbs import Command, Refusal, forms


@admin("runden", usage="runden [NAME]", help="die letzten gespeicherten Runden mit Nummer")
def recent_rounds(command: Command) -> None:
    account = named_account(command, own_too=True).id if command.words else None
    recent = command.player.world.ledger.recent(account, 20)
    if not recent:
        raise Refusal("Es sind keine Runden gespeichert.")
    rows = [(str(n), played[:16].replace("T", " "), board, who) for n, played, board, who in recent]
    spoken = [f"Runde {n}, {played}, {board}: {who}." for n, played, board, who in rows]
    command.player.page("Die letzten Runden (Zeiten in UTC):", Columns(rows, spoken, (0,)))


@admin(
    *forms("streiche"),
    usage="streiche runde NUMMER",
    help="aus den Bestenlisten; auch: streiche spieler NAME",
)
def strike(command: Command) -> None:
    words, ledger = command.words, command.player.world.ledger
    if len(words) == 2 and words[0] == "runde" and words[1].isdecimal() and len(words[1]) < 16:
        if not ledger.strike_round(int(words[1])):
            raise Refusal("Diese Runde gibt es nicht. Mit runden siehst Du die Nummern.")
        command.player.tell(f"Runde {words[1]} ist gestrichen.")
    elif words[:1] == ["spieler"]:
        account = named_account(command, 1, own_too=True)
        require_confirmation(command, f"{account.name} verliert alle Einträge in den Bestenlisten.")
        ledger.strike_player(account.id)
        command.player.tell(f"{account.name} ist aus allen Bestenlisten gestrichen.")
    else:
        raise misused(command)
