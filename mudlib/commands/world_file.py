"""Admin verbs for the world file."""

from mudlib.commands.registry import admin
from mudlib.world.spec import WorldError
from mudlib.world.verbs import Command, Refusal


@admin("neuladen", help="die Weltdatei neu einlesen")
def reload_world(command: Command) -> None:
    player = command.player
    try:
        player.world.blueprint.reload()
    except WorldError as error:
        problems = [f"  {problem}" for problem in error.problems]
        player.page("Die Weltdatei hat Fehler, darum bleibt alles, wie es war:", *problems)
    except Refusal as refusal:
        player.tell(f"{refusal} Darum bleibt alles, wie es war.")
    else:
        player.tell("Die Welt ist neu geladen.")
