"""Tracks label tasks, their requests and the answers."""
