"""The screens of Empires of Sail."""
