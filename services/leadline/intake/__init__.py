"""Parses messages in every supported format into prediction records and label events."""
