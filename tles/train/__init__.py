"""Rebuilding the local model's adapter. Only `network` and `fit` need torch."""
