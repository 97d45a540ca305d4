"""Rules that only some languages have word orders for."""
