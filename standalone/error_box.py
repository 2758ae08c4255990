"""Shows an error to a player who has no terminal, with none of the game, which may be damaged."""

import sys

import fontpkg_eb_garamond
import pygame

_TITLE = "Four Winds has stopped"
_FONT = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond[wght].ttf"
_WIDTH, _MARGIN = 860, 24


def show(words: str) -> None:
    """Return when the player has closed the box. Raise `pygame.error` if there is no display."""
    if sys.platform == "linux":  # SDL's box needs zenity or X11's old fonts, which many lack
        _show_in_a_window(words)
    else:
        pygame.display.message_box(_TITLE, words, message_type="error")


def _show_in_a_window(words: str) -> None:
    pygame.display.init()
    if pygame.display.get_driver() in ("offscreen", "dummy"):  # nobody could ever close it
        raise pygame.error("no display was found")
    pygame.font.init()
    words = f"{_TITLE}.\n\n{words}\n\nPress Esc to close this."
    text = pygame.Font(_FONT, 18).render(words, True, "black", wraplength=_WIDTH)
    window = pygame.Window(_TITLE, text.get_rect().inflate(2 * _MARGIN, 2 * _MARGIN).size)
    while True:
        window.get_surface().fill("white")
        window.get_surface().blit(text, (_MARGIN, _MARGIN))
        window.flip()
        event = pygame.event.wait()
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if escape or event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            window.destroy()
            return
