"""The screens of Golden Age 1718."""
