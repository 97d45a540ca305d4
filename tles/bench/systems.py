"""What can be measured: TLES's translators, the paper's conditions on a model, and peers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tles.bench.direct import DirectSolver
from tles.bench.peers import load_peer
from tles.bench.solvers import ChatTranslator, ProgramSolver
from tles.bench.task import Solver
from tles.program.schema import Form
from tles.translate import Translator, local
from tles.translate.choose import auto_with, get_translator
from tles.translate.grammar import GRAMMAR
from tles.translate.llm import Chat, Recipe

Family = Literal["model alone", "model with TLES", "TLES", "peer"]
# As the model of `auto`, this name means the local model and no endpoint's.
LOCAL = "local"


class System(BaseModel):
    """All that decides a system's answers. It holds no key and no address."""

    model_config = ConfigDict(frozen=True)

    name: str
    model: str = ""
    form: Form = "steps"
    verify: bool = True
    attempts: Annotated[int, Field(ge=1, le=10)] = 3
    examples: Annotated[int, Field(ge=1, le=32)] = 8
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    # How hard a reasoning model thinks, where that was set.
    effort: str | None = None
    # Conventions for what a case leaves unsaid, and whether to choose three of them per data set.
    options: dict[str, Any] = {}
    tune: bool = False

    @property
    def kind(self) -> "Kind":
        return SYSTEMS[self.name]

    @property
    def calls_endpoint(self) -> bool:
        return self.kind.is_condition or self.model not in ("", LOCAL)

    @property
    def label(self) -> str:
        """The condition comes first, since a model's name may be too long to show."""
        return f"{self.kind.title} · {self.model}" if self.model else self.kind.title

    def solver(self) -> Solver:
        """Raises `ValueError` if something that it needs is not installed."""
        return self.kind.solver(self)


@dataclass(frozen=True, slots=True)
class Kind:
    title: str
    # One line that says what it is.
    line: str
    family: Family
    solver: Callable[[System], Solver]
    # Whether it asks a model where the grammar gives no answer.
    falls_back: bool = False
    reasons: bool = False
    has_examples: bool = False
    is_fine_tuned: bool = False

    @property
    def is_condition(self) -> bool:
        return self.family in ("model alone", "model with TLES")


def _of_grammar(system: System) -> Solver:
    return ProgramSolver(lambda chat: GRAMMAR, system.options, system.tune, has_grammar=True)


def _of_local_model(system: System) -> Solver:
    if reason := local.unavailable_reason():
        raise ValueError(reason)
    model = get_translator(LOCAL)
    return ProgramSolver(lambda chat: model, system.options, system.tune)


def _model_of(system: System, chat: Chat) -> Translator:
    # Annotations are never examples here: they differ by user, and may be the cases.
    recipe = Recipe(
        form=system.form,
        reasoning=system.kind.reasons,
        examples=system.examples if system.kind.has_examples else 0,
        annotations=False,
        verify=system.verify,
        attempts=system.attempts,
    )
    return ChatTranslator(system.model, recipe, chat)


def _of_auto(system: System) -> Solver:
    """The shipped policy, with this run's model in place of the environment's."""

    def auto(chat: Chat) -> Translator:
        if system.calls_endpoint:
            return auto_with(_model_of(system, chat))
        return auto_with(get_translator(LOCAL) if system.model else None)

    return ProgramSolver(auto, system.options, system.tune, has_grammar=True)


def _with_tles(title: str, line: str, reasons: bool = False, has_examples: bool = False) -> Kind:
    def solver(system: System) -> Solver:
        model = partial(_model_of, system)
        return ProgramSolver(model, system.options, system.tune, shapes=system.form != "paper")

    return Kind(title, line, "model with TLES", solver, False, reasons, has_examples)


def _alone(title: str, line: str, reasons: bool = False) -> Kind:
    def solver(system: System) -> Solver:
        return DirectSolver(system.options, reasons)

    return Kind(title, line, "model alone", solver, reasons=reasons)


def _peer(module: str, title: str, line: str) -> Kind:
    return Kind(title, line, "peer", lambda system: load_peer(module, title))


SYSTEMS = {
    "grammar": Kind(
        "TLES grammar",
        "Rules write a program, and exact code computes the date. No model.",
        "TLES",
        _of_grammar,
    ),
    "auto": Kind(
        "TLES auto",
        "The grammar, then a model where the grammar gives no answer.",
        "TLES",
        _of_auto,
        falls_back=True,
        has_examples=True,
    ),
    "local": Kind(
        "TLES local model",
        "A small fine-tuned model writes the program, with no grammar.",
        "TLES",
        _of_local_model,
        is_fine_tuned=True,
    ),
    "direct": _alone("Direct answer", "A model works out the date itself."),
    "cot": _alone("CoT", "A model reasons step by step, and works out the date itself.", True),
    "tles": _with_tles("TLES", "A model writes a program, and exact code computes the date."),
    "cot+tles": _with_tles("CoT+TLES", "A model reasons, then writes a program.", reasons=True),
    "tles+fs": _with_tles("TLES+FS", "A model sees examples, then writes a program.", False, True),
    "cot+tles+fs": _with_tles(
        "CoT+TLES+FS", "A model sees examples, reasons, then writes a program.", True, True
    ),
    "recognizers-js": _peer(
        "recognizers_js",
        "Recognizers (JavaScript)",
        "Microsoft's rule-based library: English, Spanish, French and Chinese.",
    ),
    "chrono": _peer("chrono", "chrono-node", "A rule-based JavaScript parser, in many languages."),
    "dateparser": _peer(
        "dateparser", "dateparser", "A Python parser of written dates, in some 200 locales."
    ),
    "parsedatetime": _peer(
        "parsedatetime", "parsedatetime", "A small Python parser, for seven languages."
    ),
    "recognizers": _peer(
        "recognizers_python", "Recognizers (Python)", "The Python port of Microsoft's library."
    ),
    "metadate": _peer("metadate", "metadate", "A Python parser of English that reports periods."),
}
# The name that stands for the three conditions that the paper compares.
PAPER = "paper"
PAPER_CONDITIONS = ("cot", "cot+tles", "cot+tles+fs")


def choose_systems(name: str, model: str = "", **settings: Any) -> list[System]:
    names = PAPER_CONDITIONS if name.strip().lower() == PAPER else (name,)
    return [choose_system(one, model, **settings) for one in names]


def choose_system(name: str, model: str = "", **settings: Any) -> System:
    """A system with only the settings that bear on it. Raises `ValueError` if it cannot run."""
    name = name.strip().lower()
    if name not in SYSTEMS:
        raise ValueError(f"the system must be one of {', '.join(SYSTEMS)}, {PAPER}; found {name!r}")
    kind = SYSTEMS[name]
    if kind.is_condition and not model:
        raise ValueError(f"{name} needs a model: name one with --model or TLES_MODEL")
    given = System(name=name, model=model * (kind.is_condition or kind.falls_back), **settings)
    if kind.family == "model alone" and given.tune:
        raise ValueError(f"{name} cannot be tuned: each setting would take calls of its own")
    if kind.family == "peer":
        kept = set()
    elif kind.family == "model alone":
        kept = {"model", "max_tokens", "effort", "options"}
    else:
        kept = set(System.model_fields) if given.calls_endpoint else {"model", "options", "tune"}
    system = System(**given.model_dump(include={"name", *kept}))
    system.solver()
    return system
