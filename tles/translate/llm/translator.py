"""The endpoint translator: a recipe for the prompt, run against one server."""

import os
from dataclasses import dataclass, fields
from functools import cache, lru_cache, partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from tles.engine.conventions import DEFAULTS, Conventions
from tles.program.schema import Form, program_schema
from tles.translate import Translation
from tles.translate.llm.attempts import Task, run_attempts
from tles.translate.llm.chat import Request
from tles.translate.llm.endpoint import Endpoint
from tles.translate.llm.examples import ExampleError, similar_examples, term_examples
from tles.translate.llm.prompt import messages
from tles.translate.llm.verifier import Verifier
from tles.translate.word_problems import is_word_problem

_DATE_TOKENS = 400
_WORD_PROBLEM_TOKENS = 1200
_REASONING_TOKENS = 400
_ENDPOINT_VARIABLES = ("TLES_", "OPENAI_")


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """How a model is asked. A value that is not allowed raises `ValueError`."""

    form: Form = "steps"
    # Have the model explain itself before the program.
    reasoning: bool = False
    # How many similar examples to show, and whether the user's annotations are among them.
    examples: Annotated[int, Field(ge=0, le=32)] = 8
    annotations: bool = True
    # Without the verifier there is one attempt, and any well-formed program is taken.
    verify: bool = True
    attempts: Annotated[int, Field(ge=1, le=10)] = 3
    temperature: Annotated[float, Field(ge=0, le=2)] = 0.0
    # Whether to offer the word-problem steps; None decides by the text.
    arithmetic: bool | None = None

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
    arithmetic = recipe.arithmetic
    if recipe.form == "paper":
        arithmetic = False
    elif arithmetic is None and is_word_problem(text):
        arithmetic = True
    examples = similar_examples(
        text,
        conventions.language,
        recipe.examples,
        form=recipe.form,
        arithmetic=arithmetic,
        annotations=recipe.annotations,
    )
    if arithmetic is None:
        arithmetic = any(example.arithmetic for example in examples)
    if recipe.form == "steps":
        examples += term_examples(text, conventions)
    max_tokens = _WORD_PROBLEM_TOKENS if arithmetic else _DATE_TOKENS
    request = Request(
        messages(text, examples, recipe.form, arithmetic, recipe.reasoning),
        program_schema(recipe.form, arithmetic=arithmetic, reasoning=recipe.reasoning),
        max_tokens + (_REASONING_TOKENS if recipe.reasoning else 0),
    )
    taught = {example.text: example.program for example in examples if example.own}
    verifier = Verifier(text, conventions, recipe.form, recipe.verify, taught)
    return Task(request, verifier, recipe.attempts if recipe.verify else 1)


@dataclass(frozen=True, slots=True)
class EndpointTranslator:
    """A model behind an OpenAI-compatible server. Safe to share between threads."""

    endpoint: Endpoint
    recipe: Recipe = DEFAULT_RECIPE

    @property
    def name(self) -> str:
        return f"endpoint:{self.endpoint.model}"

    def translate(self, text: str, conventions: Conventions) -> Translation:
        if not text.strip():
            return Translation(self.name, {"steps": []})
        try:
            task = prepare(text, conventions, self.recipe)
        except ExampleError as error:
            return Translation(self.name, None, str(error))
        chat = partial(self.endpoint.chat, temperature=self.recipe.temperature)
        return run_attempts(self.name, task, chat)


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
