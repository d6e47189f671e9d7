"""The manual's pages, and the files and diffs that they show."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
_LISTING = re.compile(r"^`([\w/.]+)`:\n\n```(\w+)\n(.*?)^```$", re.M | re.S)


def page(name):
    return (ROOT / "docs" / name).read_text()


def follow(name, folder):
    """Do what a reader would: write the page's files into `folder`, and apply its diffs."""
    for path, language, body in _LISTING.findall(page(name)):
        target = folder / path
        target.write_text(_patched(target.read_text(), body) if language == "diff" else body)


def _patched(text, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text
