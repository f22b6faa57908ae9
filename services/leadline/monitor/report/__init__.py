"""A model's report: its schema and how it is built."""
