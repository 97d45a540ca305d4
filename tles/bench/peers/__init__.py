"""Other libraries, each at its best: several settings, and answers widened to their period."""

from collections.abc import Collection, Sequence
from importlib import import_module
from time import perf_counter
from typing import Any, Protocol, cast

from tles.bench.peers.matches import Match, as_answer
from tles.bench.task import Setting, Timed
from tles.scoring import Answer, Case
from tles.translate.llm import Chat


class Peer(Protocol):
    """A module of this package."""

    SETTINGS: Sequence[Setting]
    # The parts of a setting that the library itself is told; the rest choose among its results.
    PARSE_OPTIONS: Sequence[str]

    def versions(self) -> dict[str, str]:
        """Raises `ValueError` if the library is not installed."""

    def languages(self) -> Collection[str]: ...

    def parse(self, case: Case, setting: Setting) -> Any:
        """Only this is timed."""

    def matches(self, case: Case, parsed: Any, setting: Setting) -> Sequence[Match]: ...


class PeerSolver:
    def __init__(self, peer: Peer) -> None:
        self._peer, self._versions, self.settings = peer, peer.versions(), peer.SETTINGS

    def versions(self) -> dict[str, str]:
        return self._versions

    def takes(self, case: Case) -> bool:
        return True

    def answers(self, case: Case, chat: Chat) -> Sequence[Timed]:
        peer = self._peer
        parsed: dict[tuple[Any, ...], tuple[Any, float]] = {}
        answers = []
        for setting in self.settings:
            # What a case states of past and future holds for a peer too.
            if case.options.get("prefer") in ("past", "future"):
                setting = {**setting, "prefer": case.options["prefer"]}
            key = tuple(setting[name] for name in peer.PARSE_OPTIONS)
            started = perf_counter()
            try:
                if key not in parsed:
                    parsed[key] = peer.parse(case, setting), perf_counter() - started
                found, seconds = parsed[key]
                matches = peer.matches(case, found, setting)
            except Exception as error:  # A peer's crash is its answer, not the end of the run.
                crash = _refusal(f"The library raised {type(error).__name__}.")
                answers.append(Timed(crash, perf_counter() - started))
                continue
            if matches or case.language in peer.languages():
                answers.append(Timed(as_answer(case, matches, setting), seconds))
            else:
                answers.append(Timed(_refusal("The library lacks this language."), seconds))
        return answers


def _refusal(message: str) -> Answer:
    return Answer(refused=True, message=message)


def load_peer(module: str, title: str) -> PeerSolver:
    try:
        return PeerSolver(cast(Peer, import_module(f"{__name__}.{module}")))
    except ImportError:
        raise ValueError(
            f'{title} is not installed. In a clone of TLES: pip install ".[peers]"'
        ) from None
