"""How the page's files are joined, named and cached."""

import json
import re
import shutil

import pytest

from mudlib.limits import Limits
from mudlib.net.bundle import BundleError, joined
from mudlib.net.page_files import FOR_GOOD, PageFiles
from mudlib.venue import Venue
from tests.harness import HttpClient
from tests.mudlib.test_site import fetch, request
from una.cli.serving import PAGE

VERSIONED = r"[\w-]+\.[0-9a-f]{12}\.\w+"


def test_the_page_is_one_script_and_one_style_sheet_and_all_it_names_is_cached_for_good(mud):
    _, headers, index = fetch(mud, request("/"))
    assert headers["Cache-Control"] == "no-cache" and b"{{" not in index
    named = set(re.findall(r'(?:href|src)="([^"]*)"', index.decode())) - {"manifest.webmanifest"}
    assert sorted(name[-3:] for name in named if name.endswith((".js", "css"))) == [".js", "css"]
    for name in named:
        status, headers, _ = fetch(mud, request(f"/{name}"))
        assert re.fullmatch(VERSIONED, name)
        assert (status, headers["Cache-Control"]) == (200, FOR_GOOD)
    assert fetch(mud, request("/main.000000000000.js"))[1]["Cache-Control"] == "no-store"


@pytest.mark.parametrize("name", ["dom.js", "cards.css", "icon.svg", "index.html"])
def test_any_change_gives_a_new_version(tmp_path, name):
    copy = shutil.copytree(PAGE, tmp_path / "web")
    before = PageFiles(copy, "Test").version
    assert before == PageFiles(PAGE, "Test").version
    with (copy / name).open("a") as file:
        file.write("\n")
    assert PageFiles(copy, "Test").version != before


def test_modules_run_once_and_in_the_order_of_a_browser():
    sources = {
        "main.js": 'import { b as c } from "./b.js";\nimport "./a.js";\nc();\n',
        "b.js": 'import {\n  a,\n} from "./a.js";\nexport async function b() {}\n',
        "a.js": "export const a = 1;\nexport class A {}\n",
        "unused.js": "",
    }
    text, order = joined("main.js", sources)
    assert order == ["a.js", "b.js", "main.js"]
    assert 'const { b: c } = modules$["b.js"];' in text and "return { a, A };" in text


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let count = 0;", "export let"),
        ("export default 1;", "export default"),
        ("export { a };", "export { a }"),
        ("export const { a } = b;", "export const { a }"),
        ('import * as a from "./a.js";', "import \\* as a"),
        ('import "./main.js";', "main.js → a.js → main.js"),
        ('import "./b.js";', "b.js is missing"),
    ],
)
def test_what_cannot_be_joined_faithfully_is_refused(source, cause):
    with pytest.raises(BundleError, match=cause):
        joined("main.js", {"main.js": 'import "./a.js";', "a.js": source})


def test_the_page_can_be_added_to_a_home_screen(open_mud):
    mud = open_mud(venue=Venue(name='Zum "Ofen" \\ <b>'))
    manifest = json.loads(fetch(mud, request("/manifest.webmanifest"))[2])
    assert (manifest["name"], manifest["start_url"]) == ('Zum "Ofen" \\ <b>', ".")
    for icon in manifest["icons"]:
        picture = fetch(mud, request(f"/{icon['src']}"))[2]
        width = int.from_bytes(picture[16:20])
        assert icon["sizes"] == f"{width}x{width}"


@pytest.mark.parametrize(("url", "base"), [("", "http://mud/"), ("https://u.example/a/",) * 2])
def test_an_invitation_has_a_preview_that_tells_nothing_of_the_room(open_mud, url, base):
    mud = open_mud(venue=Venue(url=url))
    code = re.search(r"folge (\S+\d)", mud.login("Anna").do("eroeffne"))[1]
    page = fetch(mud, request(f"/?tisch={code}&utm_source=mail"))[2]
    assert page == fetch(mud, request("/?tisch=none"))[2] != fetch(mud, request("/"))[2]
    preview = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page.decode()))
    assert "eingeladen" in preview["title"] and preview["image"].startswith(base)
    assert fetch(mud, request(f"/{preview['image'].removeprefix(base)}"))[0] == 200


def test_a_browser_that_is_turned_away_asks_again_by_itself(open_mud):
    mud = open_mud(limits=Limits(connections=1))
    HttpClient(mud)
    client = HttpClient(mud)
    assert re.search("429 .* Refresh: 5 .* ist voll.* Neuer Versuch", client.read())
