"""The page's files as they are sent: joined, packed, and named by their content.

Only `index.html` is asked for again at each visit. All that it names is cached for good.
"""

import gzip
import html
import json
import re
from base64 import b64encode
from functools import cache, lru_cache
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path, PurePath

from mudlib.net import bundle
from mudlib.net.http import Request, Response

_PICTURES = {".svg": "image/svg+xml; charset=utf-8", ".png": "image/png"}
_TYPES = _PICTURES | {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
_POLICY = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
FOR_GOOD, ASK_AGAIN = "public, max-age=31536000, immutable", "no-cache"
INDEX, MANIFEST, ENTRY, LOADER = "index.html", "manifest.webmanifest", "main.js", "loader.js"
_STYLE_SHEET = re.compile(r' *<link rel="stylesheet" href="([\w.-]+)">\n')
_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


def _digest(body: bytes) -> str:
    return sha256(body).hexdigest()[:12]


class File:
    def __init__(self, name: str, body: bytes, caching: str, policy: str = _POLICY) -> None:
        self._body, self._packed = body, gzip.compress(body, 6)
        self._tag = f'W/"{_digest(body)}"'
        self._headers = {
            "Content-Type": _TYPES[PurePath(name).suffix],
            "Content-Security-Policy": policy,
            "Cache-Control": caching,
            "ETag": self._tag,
            "Vary": "Accept-Encoding",
        }

    def respond(self, request: Request) -> Response:
        if self._tag in request.header(b"if-none-match"):
            return Response(HTTPStatus.NOT_MODIFIED, b"", self._headers)
        if "gzip" in request.header(b"accept-encoding") and len(self._packed) < len(self._body):
            return Response(
                HTTPStatus.OK, self._packed, self._headers | {"Content-Encoding": "gzip"}
            )
        return Response(HTTPStatus.OK, self._body, self._headers)


class PageFiles:
    def __init__(self, folder: Path, venue_name: str) -> None:
        self._folder, self._venue_name = folder, venue_name
        self.files: dict[str, File] = {}
        self._versioned: dict[str, str] = {}
        for path in sorted(folder.iterdir()):
            if path.suffix in _PICTURES:
                self._add_versioned(path.name, path.read_bytes())
        # A home screen keeps this address, so it carries no version.
        manifest = self._read(MANIFEST).replace("{{name}}", json.dumps(venue_name)[1:-1])
        self.files[MANIFEST] = File(MANIFEST, manifest.encode(), ASK_AGAIN)
        self._index = self._with_scripts(self._with_styles(self._read(INDEX)))
        self.version = _digest(self._index.encode())
        self.index = lru_cache(16)(self._index_for)

    def _add_versioned(self, name: str, body: bytes) -> str:
        path = PurePath(name)
        versioned = self._versioned[name] = f"{path.stem}.{_digest(body)}{path.suffix}"
        self.files[versioned] = File(name, body, FOR_GOOD)
        return versioned

    def _read(self, name: str) -> str:
        text = (self._folder / name).read_text("utf-8")
        return re.sub(r"[\w-]+\.(?:svg|png)\b", lambda m: self._versioned.get(m[0], m[0]), text)

    def _with_styles(self, index: str) -> str:
        sheets = list(_STYLE_SHEET.finditer(index))
        joined = "".join(self._read(sheet[1]) for sheet in sheets)
        link = sheets[0][0].replace(sheets[0][1], self._add_versioned("page.css", joined.encode()))
        return _STYLE_SHEET.sub(lambda m: link if m.start() == sheets[0].start() else "", index)

    def _with_scripts(self, index: str) -> str:
        sources = {path.name: self._read(path.name) for path in self._folder.glob("*.js")}
        joined, modules = bundle.joined(ENTRY, sources)
        script = self._add_versioned(ENTRY, joined.encode())
        for name in modules:
            window = bundle.window_on(name, sources[name], script)
            self.files[name] = File(name, window.encode(), ASK_AGAIN)
        # Inside the page, since it has to work when nothing else arrives.
        loader = sources[LOADER]
        allowed = b64encode(sha256(loader.encode()).digest()).decode()
        self._policy = f"{_POLICY}; script-src 'self' 'sha256-{allowed}'"
        index = index.replace(f'src="{ENTRY}"', f'src="{script}"')
        return index.replace(f'<script src="{LOADER}">', f"<script>{loader}")

    def _index_for(self, url: str, invited: bool) -> File:
        """A messenger's preview learns that this is an invitation, and nothing about the room."""
        name = self._venue_name
        values = {
            "name": name,
            "version": self.version,
            "url": url,
            "headline": f"Du bist eingeladen: Karten spielen im {name}" if invited else name,
        }
        text = _PLACEHOLDER.sub(lambda found: html.escape(values[found[1]]), self._index)
        return File(INDEX, text.encode(), ASK_AGAIN, self._policy)


@cache
def page_files(folder: Path, venue_name: str) -> PageFiles:
    return PageFiles(folder, venue_name)
