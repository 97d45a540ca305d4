"""The ways in which a well-formed program has no value."""


class ImpossibleError(Exception):
    """The words name something that does not exist, such as 30 February."""


class UnanswerableError(Exception):
    """The question lacks what a single answer needs."""


class LimitError(Exception):
    """The computation leaves the range that TLES supports."""
