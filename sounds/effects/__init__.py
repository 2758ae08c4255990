"""Each recipe here takes a random generator and returns one take of an effect, in stereo."""
