"""What can be measured: the paper's conditions on a model, TLES's translators, and peers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from time import perf_counter
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tles.api import replay
from tles.ask import answer_of, solve
from tles.bench.cases import Case
from tles.bench.direct import direct_answer, direct_request
from tles.bench.peers import PEERS, load_peer
from tles.bench.peers.shared import Setting
from tles.bench.scoring import Answer
from tles.engine.civil import DAY
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.engine.values import Moment
from tles.program.schema import Form
from tles.result import Result
from tles.translate import Translation, Translator, local
from tles.translate.choose import Auto
from tles.translate.llm import Chat, Recipe, Reply, Request, prepare, run_attempts
from tles.translate.llm.word_problems import split_instructions

CONDITIONS = {
    "direct": "Direct answer",
    "cot": "CoT",
    "tles": "TLES",
    "cot+tles": "CoT+TLES",
    "tles+fs": "TLES+FS",
    "cot+tles+fs": "CoT+TLES+FS",
}
TRANSLATORS = {"auto": "TLES auto", "grammar": "TLES grammar", "local": "TLES local model"}
SYSTEMS = TRANSLATORS | CONDITIONS | PEERS

Family = Literal["model alone", "model with TLES", "TLES", "peer"]

_TUNED = ("prefer", "next_weekday", "include_today")


class System(BaseModel):
    """All that decides a system's answers. It holds no key."""

    model_config = ConfigDict(frozen=True)

    name: str
    model: str = ""
    form: Form = "steps"
    verify: bool = True
    attempts: Annotated[int, Field(ge=1, le=10)] = 3
    examples: Annotated[int, Field(ge=1, le=32)] = 8
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    # Conventions for what a case leaves unsaid, and whether to choose three of them per data set.
    options: dict[str, Any] = {}
    tune: bool = False

    @property
    def is_condition(self) -> bool:
        return self.name in CONDITIONS

    @property
    def family(self) -> Family:
        if self.is_condition:
            return "model with TLES" if "tles" in self.name else "model alone"
        return "peer" if self.name in PEERS else "TLES"

    @property
    def calls_endpoint(self) -> bool:
        return self.is_condition or (self.name == "auto" and self.model not in ("", "local"))

    @property
    def label(self) -> str:
        name = SYSTEMS.get(self.name, self.name)
        if self.is_condition:
            return f"{self.model} · {name}"
        return f"{name} ({self.model})" if self.model else name

    @property
    def recipe(self) -> Recipe:
        """Annotations are never examples here: they differ by user, and may be the cases."""
        parts = self.name.split("+")
        return Recipe(
            form=self.form,
            reasoning="cot" in parts,
            examples=self.examples if parts[-1] in ("fs", "auto") else 0,
            annotations=False,
            verify=self.verify,
            attempts=self.attempts,
        )

    def settings(self) -> Sequence[Setting]:
        """The candidates, of which the best on a data set is kept. The default comes first."""
        if self.name in PEERS:
            return load_peer(self.name).SETTINGS
        if not self.tune or self.family == "model alone":
            return [{}]
        choices = product(*(CHOICES[name] for name in _TUNED))
        return [dict(zip(_TUNED, values, strict=True)) for values in choices]


def choose_system(name: str, model: str = "", **settings: Any) -> System:
    """A system with only the settings that bear on it. Raises `ValueError` if it cannot run."""
    name = name.strip().lower()
    if name not in SYSTEMS:
        raise ValueError(f"the system must be one of {', '.join(SYSTEMS)}; found {name!r}")
    if name in PEERS:
        load_peer(name)
        return System(name=name)
    if name in CONDITIONS and not model:
        raise ValueError(f"{name} needs a model: name one with --model or TLES_MODEL")
    if name == "local" and (reason := local.unavailable_reason()):
        raise ValueError(reason)
    if name == "auto" and not model and local.is_installed():
        model = "local"
    system = System(name=name, model="" if name in ("grammar", "local") else model, **settings)
    if system.family == "model alone":
        if system.tune:
            raise ValueError(f"{name} cannot be tuned: each setting would take calls of its own")
        return System(name=name, model=model, max_tokens=system.max_tokens, options=system.options)
    if not system.calls_endpoint:
        return System(name=name, model=system.model, options=system.options, tune=system.tune)
    return system


class Answerer:
    """Puts cases to a system. Safe to share between threads if the system calls an endpoint."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.settings = system.settings()
        self._base = DEFAULTS.updated(system.options)
        self._tuned = (
            [] if system.name in PEERS else [self._base.updated(one) for one in self.settings]
        )

    def answers(self, case: Case, chat: Chat) -> list[tuple[Answer, float]]:
        """The answer under each of `settings`, and the seconds that it took."""
        system = self.system
        if system.name in PEERS:
            return load_peer(system.name).answers(case)

        def capped(request: Request) -> Reply:
            return chat(replace(request, max_tokens=system.max_tokens or request.max_tokens))

        conventions = case.conventions(self._base)
        started = perf_counter()
        if system.family == "model alone":
            reply = capped(direct_request(case, conventions, reasoning=system.name == "cot"))
            return [(direct_answer(case, reply), perf_counter() - started)]
        # The paper's form has no place for the shape of an answer.
        text = split_instructions(case.text)[0] if system.form == "paper" else case.text
        result = solve(text, case.reference, conventions, self._translator(case, capped))
        seconds = perf_counter() - started
        results = (
            replay(result.translation, case.reference, case.conventions(tuned), case.text)
            for tuned in self._tuned
        )
        return [(_answer(case, result), seconds) for result in results]

    def _translator(self, case: Case, chat: Chat) -> str | Translator:
        system = self.system
        if system.name in ("grammar", "local"):
            return system.name
        model = _ChatTranslator(system.model, system.recipe, chat)
        if system.name != "auto":
            return model
        # As "auto" does, but with this run's model, never the environment's.
        instructed = split_instructions(case.text)[1]
        if system.calls_endpoint:
            return model if instructed else Auto(lambda: model)
        if instructed:
            status = solve(case.text, case.reference, case.conventions(), "grammar").status
            return "local" if system.model and status in ("failed", "no_date") else "grammar"
        return Auto(local.local_translator if system.model else lambda: None)


@dataclass(frozen=True, slots=True)
class _ChatTranslator:
    name: str
    recipe: Recipe
    chat: Chat

    def translate(self, text: str, conventions: Conventions) -> Translation:
        return run_attempts(self.name, prepare(text, conventions, self.recipe), self.chat)


def _answer(case: Case, result: Result) -> Answer:
    translation, value = result.translation, result.value
    bounds = (result.start, result.end) if result.start or result.end else None
    keys = None
    if case.answer is not None:
        keys = {key: said for key, said in answer_of(result).items() if key != "explanation"}
    minutes = value.wall % DAY // 60 if isinstance(value, Moment) else None
    return Answer(
        bounds=bounds,
        time=None if minutes is None else f"{minutes // 60:02}:{minutes % 60:02}",
        keys=None if keys == {"answer": None} else keys,
        value=result.answer,
        message="" if result.answer else result.message,
        unusable=result.status == "failed" and bool(translation.attempts),
        program=translation.program or translation.draft,
    )
