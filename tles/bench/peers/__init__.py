"""Other libraries, each at its best: several settings, and answers widened to their period."""

from collections.abc import Sequence
from importlib import import_module
from typing import Protocol, cast

from tles.bench.cases import Case
from tles.bench.peers.shared import Setting
from tles.bench.scoring import Answer

PEERS = {
    "dateparser": "dateparser",
    "parsedatetime": "parsedatetime",
    "recognizers": "Microsoft Recognizers",
    "metadate": "metadate",
}


class Peer(Protocol):
    """The module of a peer's name in this package."""

    DISTRIBUTION: str
    SETTINGS: Sequence[Setting]

    def answers(self, case: Case) -> list[tuple[Answer, float]]:
        """The answer under each setting, and the seconds that it took."""


def load_peer(name: str) -> Peer:
    try:
        return cast(Peer, import_module(f"{__name__}.{name}"))
    except ImportError:
        raise ValueError(
            f'{PEERS[name]} is not installed. In a clone of TLES: pip install ".[peers]"'
        ) from None
