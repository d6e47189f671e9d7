"""The verbs for what lies between the game and the world file."""

from collections.abc import Callable

from mudlib.building import edits, wording
from mudlib.building.blueprint import Blueprint, Report
from mudlib.building.changes import each, is_removal
from mudlib.commands.building_rooms import make
from mudlib.commands.registry import admin, builder, glossary, required_text
from mudlib.text.charsets import fold
from mudlib.text.german import listing, suggestion
from mudlib.text.hints import Offer, aside, prose
from mudlib.text.messages import Message
from mudlib.world.model import Player, World
from mudlib.world.spec import WorldError
from mudlib.world.verbs import Command, Refusal, forms

# More would scroll the first out of sight, and that is often the cause of the rest.
_MOST_PROBLEMS = 20


def _under(heading: str, lines: list[str]) -> list[str]:
    return [heading, *(f"  {line}" for line in lines)] if lines else []


def _passed_over(lines: list[str]) -> list[str]:
    return _under(prose("Übergangen, aber aufbewahrt[[ (verwerfe ID räumt es weg)]]:"), lines)


def _with_file(player: Player, action: Callable[[], Report], done: str, failed: str) -> None:
    try:
        report = action()
    except WorldError as error:
        problems = [str(problem) for problem in error.problems[:_MOST_PROBLEMS]]
        if len(error.problems) > _MOST_PROBLEMS:
            problems.append(f"Alle {len(error.problems)} Fehler zeigt „una check“.")
        player.page(*_under(f"{failed}, darum bleibt alles, wie es war:", problems))
    except Refusal as refusal:
        player.tell(f"{refusal} Darum bleibt alles, wie es war.")
    else:
        later = "Die Datei wurde später geändert als das Spiel und gilt jetzt bei:"
        player.page(done, *_under(later, report.overruled), *_passed_over(report.passed_over))


@admin("neuladen", help="die Weltdatei neu einlesen")
def reload_world(command: Command) -> None:
    reload = command.player.world.part(Blueprint).reload
    _with_file(command.player, reload, "Die Welt ist neu geladen.", "Die Weltdatei hat Fehler")


@admin("weltspeichern", help="die Änderungen aus dem Spiel in die Weltdatei schreiben")
def save_world(command: Command) -> None:
    save = command.player.world.part(Blueprint).save
    done = "Die Welt ist gespeichert: Die Weltdatei sagt jetzt dasselbe wie das Spiel."
    _with_file(command.player, save, done, "Die Welt lässt sich nicht speichern")


def _credited(world: World, by: int | None) -> str:
    if by is None:
        return "unbekannter Hand"
    return account.name if (account := world.accounts.by_id(by)) else "einem gelöschten Konto"


@builder("änderungen", help="was im Spiel anders ist als in der Weltdatei")
def list_changes(command: Command) -> None:
    world = command.player.world
    merged = world.part(Blueprint).merged
    every = each(merged.changes)
    # A room's removal speaks for the things and the ways that went with it.
    removals = {c.revision for key, c in every if is_removal(key, c) and key[0] == "rooms"}
    in_force = [
        (key, change)
        for key, change in every
        if not merged.obstacle(key, change)
        and (change.revision not in removals or key == ("rooms", key[1]))
    ]
    names = {by: _credited(world, by) for by in {change.by for _, change in in_force}}
    rows = []
    for owner, own in wording.by_owner(in_force).items():
        authors = {change.by for change in own.values()}
        credit = f" (von {listing(sorted({names[by] for by in authors}))})" if any(authors) else ""
        rows.append((wording.owner_name(merged, owner), f"{wording.summary(merged, own)}{credit}"))
    lines: list[Message] = ["Es gibt keine Änderungen: Es gilt, was in der Weltdatei steht."]
    if rows:
        lines = ["Im Spiel geändert und noch nicht in der Weltdatei:", glossary(rows)]
    command.player.page(*lines, *_passed_over(wording.passed_over(merged)))


@builder(*forms("verwerfe"), "verwirf", usage="verwerfe RAUM", help="zurück zum Stand der Datei")
def discard(command: Command) -> None:
    player, typed = command.player, required_text(command)
    blueprint = player.world.part(Blueprint)
    merged, name = blueprint.merged, " ".join(fold(typed).split())
    edit = edits.discarding(merged, name)
    if not edit and name not in merged.rooms:
        named = [player.room.id] if name == "hier" else blueprint.rooms_named(typed)
        name = named[0] if len(named) == 1 else name.removeprefix("raum ").removeprefix("ding ")
        edit = edits.discarding(merged, name)
    if not edit:
        if name in merged.rooms or name in merged.objects:
            raise Refusal("Dort ist alles so, wie es in der Weltdatei steht.")
        changed = dict.fromkeys(owner[1] for owner in merged.changes)
        hint = suggestion(name, changed) if changed else "Es gibt gar keine."
        raise Refusal(f"Dazu finde ich keine Änderungen. {hint}")
    is_new = name in merged.rooms and name not in merged.file.rooms
    make(command, edit)
    gone = " Den Raum gab es nur im Spiel, darum ist er jetzt weg." if is_new else ""
    player.tell(
        aside(
            f"Die Änderungen an „{name}“ sind verworfen.{gone}",
            "Mit rückgängig holst Du sie zurück.",
            Offer("Rückgängig", "rückgängig"),
        )
    )


@builder("rückgängig", help="Deine letzte Änderung zurücknehmen")
def undo(command: Command) -> None:
    player = command.player
    player.tell(f"Zurückgenommen: {player.world.part(Blueprint).undo(player.id)}")
