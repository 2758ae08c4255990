"""This gives each cue its recipe and its loudness."""

from collections.abc import Callable

from numpy.random import Generator

from game.client.audio import Cue
from sounds.dsp import Wave
from sounds.effects import guns, interface, men, ships
from sounds.music.scores import jingles

# The number is the loudness of the effect's loudest 400 ms, in LUFS.
EFFECTS: dict[Cue, tuple[Callable[[Generator], Wave], float]] = {
    Cue.CLICK: (interface.click, -33),
    Cue.REFUSAL: (interface.refusal, -27),
    Cue.TALLY: (interface.tally, -34),
    Cue.DICE: (interface.dice, -27),
    Cue.COINS: (interface.coins, -23),
    Cue.CARD: (interface.card, -29),
    Cue.HAMMER: (ships.hammer, -24),
    Cue.BELL: (ships.bell, -23),
    Cue.SAIL: (ships.sail, -27),
    Cue.OARS: (ships.oars, -26),
    Cue.SPLASH: (ships.splash, -21),
    Cue.RAM: (ships.ram, -16),
    Cue.MAST_FALL: (ships.mast_fall, -19),
    Cue.SINKING: (ships.sinking, -19),
    Cue.GRAPNEL: (ships.grapnel, -23),
    Cue.CANNON: (guns.cannon, -15.5),
    Cue.MUSKET: (guns.musket, -19),
    Cue.TIMBER: (guns.timber, -19),
    Cue.STONE: (guns.stone, -20),
    Cue.THUD: (guns.thud, -22),
    Cue.SPOUT: (guns.spout, -23),
    Cue.SAIL_RIP: (guns.sail_rip, -23),
    Cue.FIRE: (guns.fire, -24),
    Cue.STEEL: (men.steel, -22),
    Cue.CHEER: (men.cheer, -20),
    Cue.CHARGE: (men.charge, -20),
    Cue.MUSTER: (men.muster, -27),
    Cue.MARCHING: (men.marching, -26),
    Cue.FANFARE: (jingles.fanfare, -17),
    Cue.LAMENT: (jingles.lament, -19),
    Cue.LESSON_DONE: (jingles.lesson_done, -19),
}
