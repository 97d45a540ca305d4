"""Exact calendar arithmetic over programs. It reads no clock and never sees words."""
