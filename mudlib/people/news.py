"""What waits for someone who logs in: notes, letters, a mute and, for an admin, reports."""

from contextlib import suppress

from mudlib.people.admission import terms
from mudlib.people.letterbox import letters_of
from mudlib.people.times import ago
from mudlib.store.database import StorageError
from mudlib.store.reports import Report
from mudlib.text.german import counted
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message, Typed
from mudlib.world.model import Player

REPORTS_AT_LOGIN = 5
MUTED = "Ein Admin hat Dich stummgeschaltet"


def tell(player: Player) -> None:
    letters = player.world.letters
    if notes := [letter.text for letter in letters.of(player.id) if letter.author is None]:
        # If they cannot be deleted, they are better told twice than never.
        with suppress(StorageError):
            letters.delete_notes(player.id)
        for note in notes:
            player.notify(note)
    if unread := sum(letter.unread for letter in letters_of(player.world, player.id)):
        what = counted(unread, "einen neuen Brief", "neue Briefe")
        player.notify(
            hint(f"Du hast Post: {what}.", Offer("Lesen", "post"), lead="Zum Lesen tippe")
        )
    now = player.world.now()
    if player.muted:
        for sanction in player.world.sanctions.in_force(now):
            if (sanction.account, sanction.kind) == (player.id, "mute"):
                player.notify(Typed(f"{MUTED}, {terms(sanction, now)}"))
                player.notify(hint("Ist das ein Irrtum?", Offer("Admins schreiben", "melde TEXT")))
    if player.has_role("admin"):
        player.tell(*open_reports(player, REPORTS_AT_LOGIN))


def worded(report: Report, now: float) -> Typed:
    author = report.name or "einem gelöschten Konto"
    return Typed(f"Meldung {report.id} von {author}, {ago(now - report.written)}: {report.text}")


def open_reports(admin: Player, most: int) -> list[Message]:
    reports, now = admin.world.reports, admin.world.now()
    newest = reports.newest(most)
    if not newest:
        return []
    lines: list[Message] = [worded(report, now) for report in newest]
    if older := reports.count() - len(newest):
        lines.append(
            hint(
                f"Dazu {counted(older, 'eine ältere', 'ältere')}.",
                Offer("Alle Meldungen", "meldungen"),
                lead="Alle zeigt",
            )
        )
    return [
        *lines,
        hint("", Offer("Abhaken", "erledigt NUMMER"), lead="Abhaken kannst Du eine Meldung mit"),
    ]
