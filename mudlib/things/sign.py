"""A sign, whose text keeps its line breaks."""

from textwrap import dedent
from typing import Any

from mudlib import Complain, Message, Player, Setting, Thing, aside, capital, prose
from mudlib.things.texts import BREAK, check_printable, typed_lines


def _parse_text(text: str, current: object) -> str:
    return "\n".join(typed_lines(text))


class Sign(Thing):
    default_name = "das Schild"
    aliases = ("schild",)
    settings = (Setting("text", "text", f"{BREAK} beginnt eine neue Zeile", _parse_text),)

    @classmethod
    def check(cls, config: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        if "text" not in config:
            return config
        if not isinstance(config["text"], str):
            complain(
                "text", 'Hier gehört ein Text hin; mehrere Zeilen stehen zwischen """ und """.'
            )
            return config
        lines = [line.rstrip() for line in config["text"].expandtabs(4).splitlines()]
        text = dedent("\n".join(lines)).strip("\n")
        check_printable(text, "text", complain)
        return {"text": text}

    def status(self) -> str:
        return aside("", f"lies {self.name.head.lower()}") if self.config.get("text") else ""

    def describe(self, player: Player) -> list[Message]:
        if not (text := self.config.get("text")):
            return [f"{capital(self.name.nominative)} ist leer."]
        return [
            f"Auf {self.name.dative} steht:",
            *(prose(f"  {line}") for line in text.split("\n")),
        ]
