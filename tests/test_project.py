"""Promises about the manual that a reader could not check at a glance."""

import re

from tests import manual


def test_links_in_the_manual_lead_somewhere():
    for page in (manual.ROOT / "README.md", *(manual.ROOT / "docs").glob("*.md")):
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                slugs = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
                assert anchor in slugs, (page, anchor)
