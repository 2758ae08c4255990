"""Shows and controls the ships of the naval rules, for Spanish Main and Empires of Sail."""
