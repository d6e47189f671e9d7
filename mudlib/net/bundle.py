"""Joining the page's plain modules into one, since each level of imports costs round trips.

Every module becomes a function that returns its exports. That is faithful as long as no import is
circular and no export is assigned to, so whatever else the language allows is refused.
"""

import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([\w-]+\.js)";', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*", re.M)


class BundleError(Exception):
    pass


def _as_function(name: str, source: str) -> str:
    def imported(found: re.Match[str]) -> str:
        names = found[1] and re.sub(r"\s+as\s+", ": ", found[1])
        return f'const {names} = modules$["{found[2]}"];' if names else ""

    body = _EXPORT.sub("", _IMPORT.sub(imported, source))
    if left := _UNSUPPORTED.search(body):
        raise BundleError(f"{name}: cannot join {left[0]!r}")
    exports = ", ".join(_EXPORT.findall(source))
    return f'modules$["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n'


def joined(entry: str, sources: Mapping[str, str]) -> tuple[str, list[str]]:
    """The entry with all that it imports, and their names. They run in the order of a browser."""
    order: list[str] = []

    def visit(name: str, path: list[str]) -> None:
        if name in path:
            raise BundleError(f"circular imports: {' → '.join([*path[path.index(name) :], name])}")
        if name not in sources:
            raise BundleError(f"{name} is missing")
        if name not in order:
            for _, needed in _IMPORT.findall(sources[name]):
                visit(needed, [*path, name])
            order.append(name)

    visit(entry, [])
    functions = "".join(_as_function(name, sources[name]) for name in order)
    return f"export const modules$ = {{}};\n{functions}", order


def window_on(name: str, source: str, bundle: str) -> str:
    """A module that hands out the running one's exports, for the browser's console and tests."""
    exports = ", ".join(_EXPORT.findall(source))
    return (
        f'import {{ modules$ }} from "./{bundle}";\n'
        f'export const {{ {exports} }} = modules$["{name}"];\n'
    )
