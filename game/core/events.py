"""Define the base of all events, which say what happened and who may know it."""

from typing import ClassVar

from msgspec import Struct


class Event(Struct, frozen=True, kw_only=True, tag=True, tag_field="event", omit_defaults=True):
    """Records a fact in the past tense. A fact that is half secret takes two events."""

    reveals: ClassVar[bool] = False  # it shows somebody a secret, so it cannot be undone

    audience: tuple[int, ...] | None = None  # None is everybody

    def known_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience
