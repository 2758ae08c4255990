"""Read the default properties that a Tiled project gives to the classes of maps and objects."""

from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import msgspec

from game.core import files
from game.core.errors import FileError
from game.tiled.documents import resolve_link
from game.tiled.notes import Notes

Defaults = dict[tuple[str, str], list[Element]]  # <property> elements, by tag and class

_FOLDERS_UP = 3  # the map's own, and the two above it


class _Member(msgspec.Struct):
    name: str
    type: str = "string"
    value: Any = ""


class _Class(msgspec.Struct, rename="camel"):
    name: str
    use_as: list[str] = []
    members: list[_Member] = []


class _Project(msgspec.Struct, rename="camel"):
    folders: list[str] = []
    property_types: list[_Class] = []
    object_types_file: str = ""


def class_defaults(path: Path, notes: Notes) -> Defaults:
    """Return the defaults of the nearest project that lies beside the map or lists its folder."""
    path = resolve_link(path.absolute(), path.name)
    for folder in path.parents[:_FOLDERS_UP]:
        found: list[Path] = []
        with suppress(OSError):
            found = sorted(file for file in folder.glob("[!.]*.tiled-project") if file.is_file())
        for file in found:
            place = f'project "{file.name}"'
            try:
                project = msgspec.convert(files.read_json(file, "Tiled project"), _Project)
            except (FileError, msgspec.ValidationError):
                notes.add(place, "it cannot be read, so its classes' defaults are ignored")
                continue
            listed = (path.is_relative_to(resolve_link(file, each)) for each in project.folders)
            if folder == path.parent or any(listed):
                if project.object_types_file:
                    notes.add(place, "the defaults in its object types file are ignored")
                return {
                    (tag, each.name.strip().lower()): [_property(m, file) for m in each.members]
                    for each in project.property_types
                    for tag in ("map", "object")
                    if tag in each.use_as
                }
    return {}


def _property(member: _Member, project: Path) -> Element:
    value = str(member.value) if isinstance(member.value, str | int | float) else ""
    if member.type == "file" and value:
        value = str(resolve_link(project, value))
    return Element("property", name=member.name, type=member.type, value=value)
