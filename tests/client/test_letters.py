"""Players' text in any script, and text that has nothing to show."""

import json
import subprocess
import sys
from itertools import groupby

import pygame
import pytest
from hypothesis import given, strategies

import game
from game.client.session import logbook, save_slots, settings
from game.client.session.session import Session
from game.client.ui import fallback_fonts, shaping, text
from game.client.ui.style import INK, Face
from game.core import letters
from tests.client import fonts
from tests.raid_positions import playing, raid, tmx

ALEF, BET, GIMEL = "\u05d0\u05d1\u05d2"
BEH, KA, SIGN_I = "\u0628\u0915\u093f"
FAMILY = "👨\u200d👩\u200d👧"
INVISIBLE = ["\ufe0f", "\u200b\u200d", "\u3164", "\u202e", "\0\t", "\u2800", " \ufe0f", "\xad"]
SIZE = 116  # at which a glyph of a system font is a pixel tall for every 10 units
_CACHES = (
    text.block,
    text.outlined,
    shaping.paragraph,
    fallback_fonts._system_fonts,
    fallback_fonts._system_fonts_for,
)


@pytest.fixture(scope="module")
def font_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fonts") / "Шрифты"
    fonts.write(folder / "han.ttf", {"海": 300, "盗": 400, "。": 100})
    fonts.write(folder / "han-heavy.ttf", {"海": 800}, weight=700)
    fonts.write(folder / "deeper" / "hebrew.TTF", {ALEF: 100, BET: 200, GIMEL: 300})
    forms = {"init": 200, "medi": 300, "fina": 400}
    rules = "".join(f"feature {form} {{ sub u0628 by {form}_; }} {form};" for form in forms)
    joined = {BEH: 100} | {f"{form}_": height for form, height in forms.items()}
    fonts.write(folder / "joined.ttf", joined, f"languagesystem arab dflt; {rules}")
    fonts.write(folder / "everything.ttf", {BEH: 900, "⚓": 900, "Ж": 900})
    fonts.write(folder / "devanagari.ttf", {KA: 500, SIGN_I: 200})
    fonts.write(folder / "layers.ttf", {"⚓": 700}, layered="⚓")
    fonts.write(folder / "pictures.ttf", {"🦜": 700}, bitmap="🦜")
    (folder / "torn.ttf").write_bytes(b"no font")
    (folder / "empty.otf").touch()
    return folder


@pytest.fixture(autouse=True)
def system(monkeypatch, font_folder):
    """Gives the folders of the system's fonts."""
    folders = [font_folder, font_folder / "missing"]
    monkeypatch.setattr(fallback_fonts, "system_folders", lambda: folders)
    pygame.font.init()
    for cache in _CACHES:
        cache.cache_clear()
    yield folders
    for cache in _CACHES:
        cache.cache_clear()


def drawn(words, face=Face.TEXT, box=(1400, 140), size=SIZE):
    return text.block(words, face, (size, size), INK, box, 0).picture


def pixels(picture):
    return pygame.image.tobytes(picture.subsurface(picture.get_bounding_rect()), "RGBA")


def bars(picture):
    """Return the heights of the test fonts' glyphs in font units, from left to right."""
    marks = sorted(pygame.mask.from_surface(picture).get_bounding_rects(), key=lambda m: m.x)
    return [round(mark.height, -1) * 10 for mark in marks if 58 <= mark.width <= 62]


def rows(picture):
    inked = pygame.surfarray.array_alpha(picture).any(axis=0)
    return sum(ink for ink, _ in groupby(inked))


@pytest.mark.parametrize("words", ["Νίκος", "Жёлудь", "Nguyễn", "Nguye\u0302\u0303n"])
def test_what_the_title_face_lacks_is_drawn_in_our_bold_one_before_any_of_the_systems(words):
    line = shaping.paragraph(words, Face.TITLE).line
    bold = shaping.paragraph(words, Face.BOLD).line

    assert all(glyph.id for glyph in line.glyphs) and line.glyphs[0] == bold.glyphs[0]
    assert abs(text.width_of(words, Face.TITLE, 100) - text.width_of(words, Face.BOLD, 100)) < 12
    assert fallback_fonts._system_fonts.cache_info().currsize == 0


@pytest.mark.parametrize(
    ("words", "face", "expected"),
    [
        ("海盗", Face.TEXT, [300, 400]),
        ("海", Face.BOLD, [800]),
        ("海盗", Face.TITLE, [300, 400]),  # the heavy font has only one of them
        (ALEF + BET + GIMEL, Face.ITALIC, [300, 200, 100]),
        (f"{ALEF} {BET}. {GIMEL}", Face.TEXT, [300, 200, 100]),
        (f"{ALEF}{BET} is {GIMEL}", Face.TEXT, [200, 100, 300]),
        (f"{ALEF} · {BET} it is", Face.TEXT, [100, 200]),
        (f"海{ALEF}{BET}盗", Face.TEXT, [300, 200, 100, 400]),
        (f"{BEH * 3} {BEH}", Face.TEXT, [100, 400, 300, 200]),
        (f"{BEH}\u200c{BEH}", Face.TEXT, [100, 100]),
        (KA + SIGN_I, Face.TEXT, [200, 500]),
    ],
)
def test_letters_come_from_a_system_font_joined_and_in_their_order(words, face, expected):
    assert bars(drawn(words, face)) == expected


def test_a_figure_after_a_hebrew_name_stays_after_it_and_brackets_stay_round_their_words():
    def left_to_right(words):
        edges = shaping.paragraph(words, Face.TEXT).line.edges
        return "".join(letter for _, letter in sorted(zip(map(min, edges), words, strict=True)))

    assert left_to_right(f"{ALEF}{BET}: 12 men") == f"{BET}{ALEF}: 12 men"
    assert left_to_right(f"to {ALEF} (2) go") == f"to )2( {ALEF} go"  # and each is mirrored
    assert left_to_right(f"{ALEF} {BET} 12 Jo!") == f"!Jo 12 {BET} {ALEF}"


@pytest.mark.parametrize(("emoji", "colour"), [("⚓", "red"), ("🦜", "green")])
def test_an_emoji_is_in_colour_with_or_without_an_outline(emoji, colour):
    for picture in (drawn(f"a{emoji}"), text.outlined(emoji, Face.TITLE, 40, "white")):
        assert pygame.mask.from_threshold(picture, colour, (9, 9, 9, 9)).count() > 300


def test_with_no_system_fonts_a_letter_is_a_box(system):
    system.clear()
    assert pixels(drawn("海")) == pixels(drawn("盗")) != b""


def test_text_with_no_spaces_wraps_and_no_line_begins_with_a_full_stop():
    block = text.block("海盗" * 6, Face.TEXT, (SIZE, SIZE), INK, (410, 600), 0)
    assert (rows(block.picture), len(bars(block.picture)), block.cut) == (3, 12, False)
    assert letters.wrapped("海盗海。盗", 6) == ["海盗", "海。盗"]
    assert letters.wrapped("ที่" * 5, 3) == ["ที่" * 3, "ที่" * 2]
    assert letters.wrapped("Jo Abcdefgh is in", 6) == ["Jo", "Abcdef", "gh is", "in"]


def test_right_to_left_text_is_cut_short_at_its_own_end():
    assert bars(drawn(ALEF + BET + GIMEL * 9, box=(310, 140))) == [200, 100]


@pytest.mark.parametrize("name", ["Wwwwwwww", "\n Wwwwwwww", "\u200b" * 30 + "Wwww", "Жжжжжж"])
@pytest.mark.parametrize("face", [Face.TITLE, Face.ITALIC])
def test_a_name_in_a_narrow_box_keeps_its_first_letter(name, face):
    first = letters.shortened(name, 1)
    assert pixels(drawn(name, face, (34, 30), 24)) == pixels(drawn(first, face, (34, 30), 24))


@pytest.mark.parametrize(
    "letter", [FAMILY, "🇬🇷", "👍🏽", "e\u0302\u0303", "क्षि", "ที่", "\u1112\u1161"]
)
def test_a_name_is_cut_between_letters(letter):
    assert letters.shortened("\u200b" * 20 + letter * 20, 16) == letter * 16
    assert letters.shortened(letter * 20, 3, "…") == letter * 2 + "…"


@pytest.mark.parametrize("words", INVISIBLE)
def test_invisible_text_is_no_name_and_draws_nothing(words):
    assert letters.trimmed(words) == ""
    assert (
        pixels(drawn(words, Face.TITLE)) == pixels(text.outlined(words, Face.TEXT, 9, INK)) == b""
    )


_AWKWARD = [*INVISIBLE, *"\ud800\u0301\n (1海⚓\U000e0fff\u0600", FAMILY, ALEF, BEH, KA, SIGN_I]


@given(
    strategies.lists(strategies.sampled_from(_AWKWARD) | strategies.characters()).map("".join),
    strategies.sampled_from(Face),
    strategies.integers(1, 200),
)
def test_any_text_is_drawn_within_its_box(words, face, width):
    picture = text.block(words, face, (14, 12), INK, (width, 34), 0.5).picture
    assert picture.width == width and picture.height <= 34 + 14 // 3
    assert text.outlined(words, face, 8, INK).width <= text.width_of(words, face, 8) + 24


def test_latin_text_loads_nothing_for_other_scripts():
    program = """
import sys
from tests.client.driver import Rig
rig = Rig()
rig.app.settings.names = ["Zoë Łoś"]
rig.press("Pirates' Raid")
assert "Zoë Łoś" in rig.words
sys.exit(" ".join({"regex", "bidi", "game.client.ui.fallback_fonts"} & set(sys.modules)) or 0)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_any_name_in_the_settings_file_lets_a_game_be_set_up_played_and_stored(rig, home):
    home.mkdir(exist_ok=True)
    names = ["\ufe0f", "Jo\ud800\0", "\u0301", BEH * 200]
    (home / "settings.json").write_text(json.dumps({"names": names, "\udc00": "\udc00"}))
    rig.app.settings.names = settings.load().names
    assert rig.app.settings.names == ["", "Jo?", *names[2:]]
    for mode in ("raid", "duel"):
        rig.set_up(mode)
        assert rig.showing in ("NewGame", "DuelSetup") and rig.layout_faults() == []
        rig.press("Back")
    rig.app.settings.names = names
    settings.save(rig.app.settings)
    assert settings.load().names[:2] == ["", "Jo?"]
    rig.app.nav.play(Session.of(game.new("raid"), ["human", "human"], names))
    rig.wait(0.2)
    assert rig.says("Player 1") and rig.layout_faults() == []


def test_an_invisible_or_endless_name_from_the_first_release_is_shown_in_the_lists(rig):
    session = Session.of(playing(raid("T P . c"), "a1b1"), ["human"] * 2, ["\ufe0f", "海" * 500])
    path = save_slots.save(session, "\ufe0f")
    logbook.record_result(session)
    book = path.parent.with_name("logbook.json")
    book.write_bytes(book.read_bytes().replace(b"Player 1", "\ufe0f".encode()))
    rig.press("Load a game")
    rig.wait(0.2)
    assert path.stem in rig.words and session.name(1) == "海" * 27 + "…"
    rig.press("Back", "Records", "»")
    assert "Player 1" in rig.words


def test_a_label_on_a_chart_is_drawn_from_a_system_font(rig, tmp_path):
    label = '<object id="99" type="label" name="⚓⚓⚓" x="64" y="8"/></objectgroup>'
    board = tmx("T . . . P . . . c", title="海盗").replace("</objectgroup>", label)
    (tmp_path / "a.tmx").write_text(board, encoding="utf-8")
    rig.begin(game.new("raid", tmp_path / "a.tmx"), "human", "human")
    rig.until_painted()
    rig.wait(0.5)
    red = pygame.mask.from_threshold(rig.app.window.screen, "red", (4, 4, 4))
    assert len(red.get_bounding_rects()) == 3
