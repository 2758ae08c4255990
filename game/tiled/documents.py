"""Opens a map, a tileset or a template, in either of Tiled's formats, as a tree of XML."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.core import files, limits
from game.core.errors import FileError
from game.tiled.from_json import as_xml


class Library:
    """Counts the files that one map leads to, so that no web of them can go on for long."""

    def __init__(self) -> None:
        self._opened = self._tags = 0

    def open(self, path: Path, tag: str) -> Element:
        self._opened += 1
        if self._opened > limits.LINKS:
            raise FileError(path, f"is one of more than {limits.LINKS} files that the map links to")
        text = files.read_text(path).lstrip()
        root = (
            as_xml(files.read_json(path, f"Tiled {tag}"), tag)
            if text[:1] == "{"
            else self._xml(path, text, tag)
        )
        if root.tag != tag:
            raise FileError(path, f"is not a Tiled {tag}: it begins with <{root.tag}>")
        return root

    def follow(self, path: Path, source: str, tag: str) -> Element:
        """From a map to a file that it names."""
        try:
            if files.exists(linked := beside(path, source)) and not linked.is_file():
                raise FileError(linked, "is not an ordinary file")
            return self.open(linked, tag)
        except FileError as error:
            raise FileError(path, f'its {tag} "{source}" {error.faults[0]}') from None

    def _xml(self, path: Path, text: str, tag: str) -> Element:
        parser, tree, depth = expat.ParserCreate(), TreeBuilder(), 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth, self._tags = depth + 1, self._tags + 1 + len(attributes) // 4
            if depth > limits.DEPTH:
                raise FileError(path, f"is nested more than {limits.DEPTH} deep")
            if self._tags > limits.TAGS:
                raise FileError(path, f"has more than {limits.TAGS:,} XML tags")
            tree.start(name, attributes)

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            tree.end(name)

        def declare(*_: object) -> None:
            raise FileError(path, "declares XML entities or defaults, which Tiled never writes")

        if text.count("=") > 4 * limits.TAGS:
            raise FileError(path, f"has more than {4 * limits.TAGS:,} XML attributes")
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.buffer_text = tree.data, True
        parser.EntityDeclHandler = parser.AttlistDeclHandler = declare
        try:
            parser.Parse(text, True)
        except (expat.ExpatError, ValueError) as error:
            raise FileError(path, f"is not a Tiled {tag}: its XML is broken ({error})") from None
        return tree.close()


def beside(path: Path, source: str) -> Path:
    """Where a link in that file leads, though it were typed on Windows."""
    return Path(os.path.normpath(path.parent / source.strip().replace("\\", "/")))
