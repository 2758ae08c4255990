"""The screens of Spanish Main."""
