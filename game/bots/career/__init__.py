"""Captains for Golden Age 1718. Each plays by rules of thumb, and keeps no plan."""

from game.bots.career.rover import Rover

__all__ = ["Rover"]
