import pytest

from tles import Conventions, evaluate


@pytest.fixture(scope="session")
def run():
    """Run steps from Wednesday 18 December 2024, unless `on` gives another reference."""

    def run(*steps, on="2024-12-18", **conventions):
        return evaluate({"steps": list(steps)}, on, Conventions(**conventions))

    return run


@pytest.fixture(scope="session")
def answers(run):
    """The text of every reading, the preferred first."""
    return lambda *steps, **options: [reading.answer for reading in run(*steps, **options).readings]
