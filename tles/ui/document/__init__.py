"""The Document page: every date of a text in its place, and on a timeline."""
