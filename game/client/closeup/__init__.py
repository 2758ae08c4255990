"""Shows a fight from close by, for every game. `fight.py` says what a game must describe."""
