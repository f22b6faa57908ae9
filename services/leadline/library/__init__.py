"""The public classes that work on a fixed set of rows, with no service."""
