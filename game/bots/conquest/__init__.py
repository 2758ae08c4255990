"""Viceroys for Empires of Sail."""

from game.bots.conquest.viceroy import Viceroy

__all__ = ["Viceroy"]
