"""Load a map, a tileset or a template, in either of Tiled's formats, as an XML tree."""

import os
from pathlib import Path
from string import whitespace
from typing import NoReturn
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from game.core import files, limits
from game.core.errors import FileError
from game.tiled.from_json import as_xml
from game.tiled.values import MapError

_VALUES_AND_TEXT = r"""\"[^"<]*"|'[^'<]*'|>\s*[^<\s][^<]*"""
_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")
_PARSE_ERRORS = (ParseError, ValueError, LookupError)  # the last two are for unusable encodings
_DECLARES = "declares XML entities or defaults, which Tiled never writes"


class DocumentLoader:
    """Loads one map and the files that it links to, within limits that they all share."""

    def __init__(self) -> None:
        self._opened = self._tags = 0

    def load(self, path: Path, tag: str) -> Element:
        """Return the file's root element, which must have that tag."""
        self._opened += 1
        if self._opened > limits.LINKS:
            raise FileError(path, f"is one of more than {limits.LINKS} files that the map links to")
        data = files.read_bytes(path)
        start = files.ascii_only(data)[:1]
        if start == b"{" or (start != b"<" and path.suffix.lower() in _JSON_SUFFIXES):
            try:
                root = as_xml(files.read_json(path, f"Tiled {tag}"), tag)
            except MapError as cause:
                raise FileError(path, f"is not a Tiled {tag}: {cause}") from None
        else:
            root = self._load_xml(path, data, tag)
        if root.tag != tag:
            raise FileError(path, f"is not a Tiled {tag}: it begins with <{root.tag}>")
        for node in root.iter():
            # Tiled 1.9 wrote `class` where the versions before and after it write `type`.
            if node.tag != "property" and "class" in node.attrib:
                node.set("type", node.attrib.pop("class"))
        return root

    def load_linked(self, path: Path, source: str, tag: str) -> Element:
        """Load the file that the map at `path` names. Errors are reported against the map."""
        try:
            if files.exists(linked := resolve_link(path, source)) and not linked.is_file():
                raise FileError(linked, "is not an ordinary file")
            return self.load(linked, tag)
        except FileError as error:
            raise FileError(path, f'its {tag} "{source}" {error.faults[0]}') from None

    def _load_xml(self, path: Path, data: bytes, tag: str) -> Element:
        if data.count(b"=") > 4 * limits.TAGS:
            raise FileError(path, f"has more than {4 * limits.TAGS:,} XML attributes")
        try:
            try:
                return self._parse(path, data)
            except _PARSE_ERRORS:
                return self._parse(path, _hand_edited_text(path, data))
        except ParseError as error:
            line, column = error.position
            cause = f"its XML is broken at line {line}, column {column + 1}"
        except _PARSE_ERRORS:
            cause = "its XML is broken"
        raise FileError(path, f"is not a Tiled {tag}: {cause}")

    def _parse(self, path: Path, xml: bytes | str) -> Element:
        def refuse_defaults(*_: object) -> NoReturn:
            raise FileError(path, _DECLARES)

        builder = _LimitedTreeBuilder(path, self._tags)
        parser = DefusedXMLParser(target=builder)
        # defusedxml allows default attributes, which can multiply a file as entities do.
        parser.parser.AttlistDeclHandler = refuse_defaults
        try:
            parser.feed(xml)
            root: Element = parser.close()
        except DefusedXmlException:
            raise FileError(path, _DECLARES) from None
        self._tags = builder.tags
        return root


class _LimitedTreeBuilder(TreeBuilder):
    """Builds a tree without namespaces, and refuses one that is too deep or too large."""

    def __init__(self, path: Path, tags: int) -> None:
        super().__init__()
        self._path, self._depth, self.tags = path, 0, tags

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self.tags += 1 + len(attributes) // 4
        if self._depth > limits.DEPTH:
            raise FileError(self._path, f"is nested more than {limits.DEPTH} deep")
        if self.tags > limits.TAGS:
            raise FileError(self._path, f"has more than {limits.TAGS:,} XML tags")
        return super().start(tag.rpartition("}")[2], attributes)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def _hand_edited_text(path: Path, data: bytes) -> str:
    """Return the text of XML that an editor re-encoded, or that has stray spaces in its markup."""
    from charset_normalizer.utils import any_specified_encoding  # here, to keep start-up fast

    text = files.decode(path, data, any_specified_encoding(data))
    return files.plain_spaces(text.lstrip(), keep=_VALUES_AND_TEXT)


def resolve_link(path: Path, source: str) -> Path:
    """Return the path that a link in that file leads to, even if it was typed on Windows."""
    # A bare strip() would also take a no-break space, which may be part of the name.
    return Path(os.path.normpath(path.parent / source.strip(whitespace).replace("\\", "/")))
