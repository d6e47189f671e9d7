"""The MUD's own verbs, which need no thing: declared in modules, and composed from them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import ModuleType
from typing import Any, TypeVar

from mudlib.text.charsets import fold
from mudlib.world.declarations import Verb

Run = TypeVar("Run", bound=Callable[..., None])
Kind = TypeVar("Kind", bound=type)
# By each of their names, in the order of the help.
VerbSet = Mapping[str, Verb]


class Section:
    """A page of the help, whose verbs need the same role. Its call marks a function as a verb."""

    def __init__(self, name: str, role: str = "player") -> None:
        self._name, self._role = name, role

    def __call__(self, *names: str, usage: str = "", help: str = "") -> Callable[[Run], Run]:
        def mark(run: Run) -> Run:
            marked: Any = run
            marked.verbs = (*getattr(run, "verbs", ()), self.verb(names, run, usage, help))
            return run

        return mark

    def verb(self, names: tuple[str, ...], run: Callable[..., None], usage: str, help: str) -> Verb:
        folded = tuple(dict.fromkeys(fold(name) for name in names))
        return Verb(folded, run, usage or names[0], help, section=self._name, role=self._role)


standard = Section("befehle")
talk = Section("reden")
feeling = Section("gefuehle")
membership = Section("konto")
setting = Section("einstellungen")
builder = Section("bauen", "builder")
admin = Section("admin", "admin")


def _verbs_in(part: ModuleType | VerbSet | list[Verb]) -> Iterator[Verb]:
    if isinstance(part, ModuleType):
        for member in vars(part).values():
            if getattr(member, "__module__", None) == part.__name__:
                yield from getattr(member, "verbs", ())
    else:
        yield from part if isinstance(part, list) else part.values()


def compose(*parts: ModuleType | VerbSet | list[Verb]) -> VerbSet:
    """One set out of other sets, verbs, and the marked functions of modules."""
    verbs: dict[str, Verb] = {}
    for verb in (verb for part in parts for verb in _verbs_in(part)):
        for name in verb.names:
            if verbs.setdefault(name, verb) is not verb:
                raise ValueError(f"the verb {name} is declared twice")
    return verbs


def brings(*parts: ModuleType | VerbSet) -> Callable[[Kind], Kind]:
    """For a type of thing: wherever it is installed, placed or not, the MUD has these verbs."""

    def mark(kind: Kind) -> Kind:
        marked: Any = kind
        marked._brings = compose(*parts)
        return kind

    return mark


def brought_by(kinds: Iterable[type]) -> VerbSet:
    return compose(*(getattr(kind, "_brings", {}) for kind in kinds))
