"""Putting the merged world into a file."""

import codecs
import errno
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from mudlib.building import rewriting, worldfile
from mudlib.building.changes import each, reconcile, revised
from mudlib.building.merging import Merged
from mudlib.building.overlay import Overlay
from mudlib.store.database import Database
from mudlib.world.model import Thing
from mudlib.world.spec import Stamp, WorldError, WorldSpec

_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
SHIPPED = (
    "Die mitgelieferte Welt gehört zum Programm, und ein Update würde sie überschreiben. Lege mit "
    "„una export --output welt.toml“ eine eigene an und starte den Server mit --world welt.toml."
)


def merged_with(
    db: Database | None, file: WorldSpec, types: Mapping[str, type[Thing]]
) -> tuple[Merged, Stamp | None]:
    """The world as the server would load it, and the stamp of its export. Writes nothing."""
    if db is None:
        return Merged(file, {}, types), file.stamp
    overlay = Overlay(db)
    changes = overlay.load(file)
    updates, _ = reconcile(changes, file, overlay.tag)
    merged = Merged(file, {**changes, **revised(changes, updates)}, types)
    every = each(merged.changes)
    if not (every and overlay.tag):
        return merged, file.stamp
    left_out = frozenset(change.revision for key, change in every if merged.obstacle(key, change))
    return merged, Stamp(overlay.tag, max(change.revision for _, change in every), left_out)


def exported(merged: Merged, stamp: Stamp | None) -> bytes:
    return worldfile.stamped(rewriting.as_text(merged.spec().document()), stamp).encode()


def write_into(path: Path, merged: Merged, most_bytes: int, stamp: Stamp | None = None) -> None:
    """Make the world file say what `merged` does. After WorldError it is as it was."""
    if worldfile.is_shipped(path):
        raise WorldError.of_file(SHIPPED)
    before = worldfile.content_of(path, most_bytes)
    if worldfile.parse(before, merged.types) != merged.file:
        raise WorldError.of_file("Die Datei wurde gerade eben geändert. Versuch es noch einmal.")
    old, new = merged.file.document(), merged.spec().document()
    text = worldfile.stamped(rewriting.rewritten(worldfile.as_toml(before), old, new), stamp)
    if b"\r\n" in before.replace(b"\0", b""):
        text = text.replace("\n", "\r\n")
    content = text.encode("utf-8-sig" if before.startswith(_BOMS) else "utf-8")
    if len(content) > most_bytes:
        raise WorldError.of_file(
            f"Die Datei würde größer als {most_bytes} Bytes (world_file_bytes)."
        )
    if not _says(content, merged):
        raise WorldError.of_file(
            "In diese Schreibweise der Datei lassen sich die Änderungen nicht einfügen. "
            "„una export“ schreibt die Welt neu, allerdings ohne Kommentare."
        )
    try:
        replace(path, content)
    except OSError as error:
        raise WorldError.of_file(
            f"Die Datei lässt sich nicht schreiben: {error.strerror}."
        ) from error


def _says(content: bytes, merged: Merged) -> bool:
    try:
        return worldfile.parse(content, merged.types) == merged.spec()
    except WorldError:
        return False


def replace(path: Path, content: bytes) -> None:
    """Afterwards, and after a crash, the file is either the old one or the new one, whole."""
    path = path.resolve()
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".una-") as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    # The database is about to forget the changes, so the new name must be on the disk first.
    folder_handle = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder_handle)
    finally:
        os.close(folder_handle)
