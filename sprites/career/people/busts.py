"""Head-and-shoulders portraits."""

from sprites.career.files import save
from sprites.career.icons.relief import Relief
from sprites.career.icons.shapes import line, oval
from sprites.career.people import dress
from sprites.career.people.heads import Head, Piece, paint_back_hair, paint_face
from sprites.career.people.sitters import CAPTAINS, OTHERS


def _paint(art: Relief, head: Head, worn: list[Piece], held: list[Piece]) -> None:
    eyes, throat = (50, 44, 0, 1.08), (50, 72)
    with art.at(*eyes):
        paint_back_hair(art, head)
    with art.at(*throat, wide=0.88 if head.woman else 1):
        art.add(dress.SHOULDERS | line("0,-16 0,0", 17), head.skin, 0.7)
        art.paint(oval(2, -3, 10, 6), head.shade, 0.55, 1.5)
        for piece in worn:
            piece(art)
    with art.at(*eyes):
        paint_face(art, head)
    with art.at(*throat):
        for piece in held:
            piece(art)


def bake() -> None:
    for name, sitter in (CAPTAINS | OTHERS).items():
        art = Relief(1024, pen=0.35)
        _paint(art, *sitter)
        save(art.picture(256, outline=0.8), f"bust-{name}.png")
