"""Strategies that choose which predictions to label."""
