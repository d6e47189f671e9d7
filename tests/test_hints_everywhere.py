"""No sentence has a hint baked in: what to type is always marked as being for terminals."""

import ast
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

from mudlib import Screen
from mudlib.text.hints import bare, prose
from tests.commands_named import command_in
from una import catalogue
from una.german.regel import rulebook, rules_table
from una.german.words import book

ROOT = Path(__file__).parents[1]
# Their subject is what to type, or they are for the operator.
MANUALS = ("mudlib/commands/help.py", "mudlib/text/hints.py", "una/german/regel/commands.py")
OPERATORS = ("una/cli/", "una/simulate.py", "mudlib/store/", "mudlib/testing.py")
# Which arguments of a call are typed, or are shown only on terminals.
FOR_TERMINALS = {"aside": [1], "Hinted": [0], "Offer": [1], "Button": [1], "Form": [1]}
KEYWORDS = {"help", "usage", "lead", "line", "lines", "hints"}


def _typed_parts(node):
    match node:
        case ast.Expr(value=ast.Constant() as docstring):
            yield docstring
        case ast.keyword(arg=name) if name in KEYWORDS:
            yield node
        case ast.arguments() | ast.AnnAssign(target=ast.Name(id="HINTS")):
            yield node
        case ast.Call(func=ast.Name(id="Setting"), args=arguments):
            yield from arguments
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in FOR_TERMINALS:
            yield from (arguments[at] for at in FOR_TERMINALS[name] if at < len(arguments))


def _sentences(node, skipped):
    if node in skipped:
        return
    if isinstance(node, ast.JoinedStr):
        yield (
            node.lineno,
            "".join(
                getattr(v, "value", "") if isinstance(v, ast.Constant) else "X" for v in node.values
            ),
        )
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.lineno, node.value
    else:
        for child in ast.iter_child_nodes(node):
            yield from _sentences(child, skipped)


def baked_in(source):
    tree = ast.parse(source)
    skipped = {part for node in ast.walk(tree) for part in _typed_parts(node)}
    texts = ((line, bare(prose(text))) for line, text in _sentences(tree, skipped))
    # A line to type is no sentence.
    return [(line, text) for line, text in texts if command_in(text) and not _is_line(text)]


def _is_line(text):
    return all(word.islower() or word.isupper() for word in text.split()) and not set(text) & set(
        ".:"
    )


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('tell("Alle sitzen. Tippe: austeilen")', 1),
        ('tell(f"{name} fehlt. Mit kicke {name} geht es weiter.")', 1),
        ('tell(hint("Mit wer siehst Du alle.", Offer("Wer?", "wer")))', 1),
        ('tell(aside("Niemand da.", "Mit wer siehst Du alle.", Offer("Wer?", "wer")))', 0),
        ('RULE = "Lege eine Karte[[: lege rot 5]]. Es gewinnt, wer keine mehr hat."', 0),
    ],
)
def test_a_baked_in_hint_is_recognised(source, found):
    assert len(baked_in(source)) == found


def test_no_sentence_in_the_source_has_a_hint_baked_in():
    paths = [path for package in ("mudlib", "una") for path in (ROOT / package).rglob("*.py")]
    found = [
        f"{name}:{line} {text}"
        for path in sorted(paths)
        if not (name := path.relative_to(ROOT).as_posix()).startswith((*MANUALS, *OPERATORS))
        for line, text in baked_in(path.read_text())
    ]
    assert not found, "\n".join(found)


def _texts(value):
    if isinstance(value, str):
        return [value]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for one in inner for text in _texts(one)]


def test_no_text_of_the_world_has_a_hint_baked_in():
    texts = _texts(tomllib.loads((ROOT / "una/world.toml").read_text()))
    assert [text for text in texts if command_in(" ".join(bare(prose(text)).split()))] == []


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_the_rules_reach_a_terminal_without_marks_and_the_page_without_commands(name):
    plain, timers = catalogue.build(name), defaultdict(lambda: 30.0)
    options = [offer.line.split()[1] for offer in book(plain).offers if not offer.on]
    for rules in (plain, *(catalogue.build(name, [option]) for option in options)):
        sections = rules_table.sections(rules, timers, 500)
        lines = rulebook.whole(rules, timers, Screen(), sections)
        lines += rulebook.excerpt(rules, timers, Screen(), sections, "optionen")
        for line in (line for line in lines if isinstance(line, str)):
            assert "[[" not in line and "]]" not in line
            assert command_in(bare(line)) is None, line


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_each_chapter_ends_in_a_whole_sentence_with_its_hints_and_without(name):
    rules, timers = catalogue.build(name), defaultdict(lambda: 30.0)
    chapters = rulebook._chapters(rules, tuple(timers.items()))
    for _, text in chapters.values():
        assert all(form.rstrip("“)")[-1] in ".!?" for form in (text, bare(text)) if form), text
