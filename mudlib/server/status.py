"""The admin's view of how the server is doing."""

from datetime import timedelta

from mudlib.net.gate import Gate
from mudlib.server.vitals import LAG_SECONDS, Vitals
from mudlib.text.german import counted, listing
from mudlib.world.verb_sets import admin
from mudlib.world.verbs import Command


@admin("status", help="zeigen, wie es dem Server geht")
def status(command: Command) -> None:
    world = command.player.world
    vitals, gate = world.part(Vitals), world.part(Gate)
    uptime = timedelta(seconds=gate.uptime)
    hours, minutes = divmod(uptime.seconds // 60, 60)
    units = (
        (uptime.days, "Tag", "Tage"),
        (hours, "Stunde", "Stunden"),
        (minutes, "Minute", "Minuten"),
    )
    spans = [counted(count, f"1 {one}", many) for count, one, many in units if count]
    storing = "schreibt" if world.db.can_store() else "nimmt gerade nichts an"
    reached = [f"{name} ({count}-mal)" for name, count in world.turnaways.counts.most_common()]
    command.player.tell(
        f"Laufzeit: {listing(spans) or 'unter einer Minute'}.",
        f"Angemeldet: {len(world.players)}, davon Gäste: {world.guests}.",
        f"Besetzte Tische: {vitals.tables}. Hinterzimmer: {vitals.back_rooms}. "
        f"Züge seit dem Start: {world.counters['moves']}.",
        f"Verbindungen: {gate.connections} von {world.limits.connections}. "
        f"Abgewiesen: {gate.refused}. Gebremst: {gate.throttled}-mal.",
        f"Erreichte Grenzen: {listing(reached) or 'keine'}.",
        f"Längste Stockung in den letzten {LAG_SECONDS} Sekunden: {vitals.lag * 1000:.0f} ms.",
        f"Die Datenbank {storing}. Speicherfehler seit dem Start: {world.db.failures}.",
    )
