"""The endpoint translator: a recipe for the prompt, run against one server."""

import os
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache, partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from tles.engine.conventions import DEFAULTS, Conventions
from tles.program.schema import Form, program_schema
from tles.translate import Attempt, Translation
from tles.translate.llm.attempts import Task, run_attempts, with_feedback
from tles.translate.llm.chat import Reply, Request
from tles.translate.llm.endpoint import Endpoint
from tles.translate.llm.examples import Example, ExampleError, similar_examples, term_examples
from tles.translate.llm.offer import is_arithmetic, ops_in, steps_for
from tles.translate.llm.prompt import messages
from tles.translate.llm.room import SMALL_CONTEXT, within
from tles.translate.llm.terms import read_by_terms
from tles.translate.llm.verifier import Verifier

_DATE_TOKENS = 400
_WORD_PROBLEM_TOKENS = 1200
_REASONING_TOKENS = 400
_USUAL_EXAMPLES = 8
_TELLING_EXAMPLES = 2
_SAMPLING_TEMPERATURE = 0.7
_ENDPOINT_VARIABLES = ("TLES_", "OPENAI_")


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """How a model is asked. A value that is not allowed raises `ValueError`."""

    form: Form = "steps"
    # Have the model explain itself before the program.
    reasoning: bool = False
    # How many similar examples to show, and whether the user's annotations are among them.
    examples: Annotated[int, Field(ge=0, le=32)] = _USUAL_EXAMPLES
    annotations: bool = True
    # Without the verifier there is one attempt, and any well-formed program is taken.
    verify: bool = True
    attempts: Annotated[int, Field(ge=1, le=10)] = 3
    temperature: Annotated[float, Field(ge=0, le=2)] = 0.0
    # Whether to offer the word-problem steps; None decides by the text.
    arithmetic: bool | None = None
    # The server's context, in tokens. Examples that do not fit are left out.
    context: Annotated[int, Field(ge=1024)] | None = None

    def __post_init__(self) -> None:
        for entry in fields(self):
            value = getattr(self, entry.name)
            try:
                checked: object = _adapter(entry.name).validate_python(value)
            except ValidationError as error:
                problem = error.errors()[0]["msg"].removeprefix("Input ")
                raise ValueError(f"{entry.name} {problem}; found {value!r}") from None
            object.__setattr__(self, entry.name, checked)

    @classmethod
    def from_environment(cls) -> "Recipe":
        """Each field from its variable, such as TLES_FORM or TLES_ATTEMPTS, if that is set."""
        named = {entry.name: os.environ.get(f"TLES_{entry.name.upper()}") for entry in fields(cls)}
        settings: dict[str, Any] = {name: value for name, value in named.items() if value}
        try:
            return cls(**settings)
        except ValueError as error:
            name, _, problem = str(error).partition(" ")
            raise ValueError(f"TLES_{name.upper()} {problem}") from None


@cache
def _adapter(field: str) -> TypeAdapter[Any]:
    return TypeAdapter(Recipe.__annotations__[field])


DEFAULT_RECIPE = Recipe()


def prepare(
    text: str, conventions: Conventions = DEFAULTS, recipe: Recipe = DEFAULT_RECIPE
) -> Task:
    """The request for a text and the verifier of its replies. Nothing is sent."""
    # A lone surrogate, as from undecodable bytes on a command line, cannot be sent.
    text = text.encode(errors="replace").decode()
    ops, examples = _offer(text, conventions, recipe)
    arithmetic = is_arithmetic(ops or ()) or any(example.arithmetic for example in examples)
    max_tokens = _WORD_PROBLEM_TOKENS if arithmetic else _DATE_TOKENS
    request = Request(
        messages(text, examples, recipe.form, arithmetic, recipe.reasoning, ops),
        program_schema(recipe.form, arithmetic=arithmetic, reasoning=recipe.reasoning, ops=ops),
        max_tokens + (_REASONING_TOKENS if recipe.reasoning else 0),
    )
    taught = {example.text: example.program for example in examples if example.own}
    verifier = Verifier(text, conventions, recipe.form, recipe.verify, taught)
    # Whoever asks for more examples than usual has a server that takes them.
    context = recipe.context or (SMALL_CONTEXT if recipe.examples <= _USUAL_EXAMPLES else None)
    attempts = recipe.attempts if recipe.verify else 1
    return Task(within(request, context, text), verifier, attempts, context)


def _offer(
    text: str, conventions: Conventions, recipe: Recipe
) -> tuple[frozenset[str] | None, list[Example]]:
    """The steps to offer, and examples that use no others. The paper's form has no steps."""

    def similar(count: int, arithmetic: bool | None) -> list[Example]:
        return similar_examples(
            text,
            conventions.language,
            count,
            form=recipe.form,
            arithmetic=arithmetic,
            annotations=recipe.annotations,
        )

    if recipe.form == "paper":
        return None, similar(recipe.examples, False)
    ops = steps_for(text, conventions, recipe.arithmetic)
    found = similar(3 * recipe.examples, is_arithmetic(ops) or recipe.arithmetic)
    terms = term_examples(text, conventions)
    # What the nearest examples need, the text may need too.
    ops |= ops_in(example.program for example in [*found[-_TELLING_EXAMPLES:], *terms])
    usable = [example for example in found if ops_in([example.program]) <= ops]
    return ops, usable[-recipe.examples :] + terms


@dataclass(frozen=True, slots=True)
class EndpointTranslator:
    """A model behind an OpenAI-compatible server. Safe to share between threads."""

    endpoint: Endpoint
    recipe: Recipe = DEFAULT_RECIPE

    @property
    def name(self) -> str:
        return f"endpoint:{self.endpoint.model}"

    def translate(self, text: str, conventions: Conventions) -> Translation:
        return self._translate(text, conventions, None)

    def again(self, text: str, conventions: Conventions, earlier: Translation) -> Translation:
        """A new call that need not repeat the `earlier` one: the model samples, and is told what
        was rejected. An outdated translation is simply made afresh."""
        fresh = self.is_outdated(text, conventions, earlier)
        return self._translate(text, conventions, None if fresh else earlier)

    def is_outdated(self, text: str, conventions: Conventions, earlier: Translation) -> bool:
        """Whether the model would be shown something else now, such as a new annotation."""
        if by_terms := read_by_terms(text, conventions):
            return by_terms.program != earlier.program
        try:
            now = prepare(text, conventions, self.recipe).request.messages
        except ExampleError:
            return False
        return bool(text.strip()) and list(now) != list(earlier.prompt)

    def _translate(
        self, text: str, conventions: Conventions, earlier: Translation | None
    ) -> Translation:
        if not text.strip():
            return Translation(self.name, {"steps": []})
        if by_terms := read_by_terms(text, conventions):
            return by_terms
        try:
            task = prepare(text, conventions, self.recipe)
        except ExampleError as error:
            broken = Attempt("", str(error), 0, 0, 0.0, transport_error=True)
            return Translation(self.name, None, str(error), attempts=[broken])
        prompt, temperature = task.request.messages, self.recipe.temperature
        if earlier and earlier.attempts and not (last := earlier.attempts[-1]).transport_error:
            temperature = max(temperature, _SAMPLING_TEMPERATURE)
            if last.error:
                told = with_feedback(task.request, Reply(last.reply), last.error)
                task = replace(task, request=within(told, task.context, task.verifier.text))
        chat = partial(self.endpoint.chat, temperature=temperature)
        return replace(run_attempts(self.name, task, chat), prompt=prompt)


def endpoint_from_environment() -> EndpointTranslator:
    """The translator that TLES_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY describe.

    Raises `ValueError` if no model is named or a setting is not allowed.
    """
    return _for(
        frozenset(item for item in os.environ.items() if item[0].startswith(_ENDPOINT_VARIABLES))
    )


@lru_cache(maxsize=1)
def _for(settings: frozenset[tuple[str, str]]) -> EndpointTranslator:
    """One translator while the settings stay the same, so that its connections are reused."""
    return EndpointTranslator(Endpoint.from_environment(), Recipe.from_environment())
