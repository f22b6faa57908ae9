"""Estimators that turn weighted labels into rates with intervals."""
