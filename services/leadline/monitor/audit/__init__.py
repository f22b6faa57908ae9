"""Keeps the audit sample over time, and the alarms that it drives."""
