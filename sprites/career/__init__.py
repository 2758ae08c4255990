"""The pictures of Golden Age 1718."""
