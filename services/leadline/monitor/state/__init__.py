"""A model's stored state: its tables, and the changes that a commit writes."""
