"""The calls that MCP and HTTP clients make. Each class is its arguments, schema and description."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema
from pydantic_core import from_json
from typing_extensions import TypedDict

from tles.api import Reference, each_mention, evaluate, resolve
from tles.document.writing import with_values
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.limits import MAX_DOCUMENT_CHARS
from tles.output import Output
from tles.profiles import list_profiles, load_profile
from tles.result import Result
from tles.tool.budget import Budget
from tles.tool.follow_up import Context, Conversation, resume
from tles.tool.function import handle
from tles.tool.parameters import FilledReply, fill_parameters
from tles.tool.reply import Reply, located

_CONVENTION_HELP = "; ".join(
    f"{name}: {'|'.join(str(value).lower() for value in values)}"
    for name, values in CHOICES.items()
)
_MAX_KEPT_CHARS = 64
# Some models write a nested argument as JSON text.
_Nested = BeforeValidator(lambda value: from_json(value) if isinstance(value, str) else value)

Text = Annotated[str, Field(description="The user's own words, not reworded or computed.")]
Today = Annotated[
    str | None,
    Field(description="The day or time that counts as now, in ISO 8601. Leave out for now."),
]
Earlier = Annotated[
    Context | None,
    _Nested,
    WithJsonSchema({"anyOf": [{"type": "array", "items": {"type": "object"}}, {"type": "null"}]}),
    Field(
        description='For a follow-up such as "make it 4pm" or "the day after": the `context` of '
        "the reply that it follows, unchanged."
    ),
]
Instants = Annotated[bool, Field(description="Give zone-aware instants in place of dates.")]


@dataclass(frozen=True, slots=True, eq=False)
class Defaults:
    """A server's settings, which each call starts from."""

    conventions: Conventions = DEFAULTS
    reference: Reference = None
    translator: str = "auto"

    def __post_init__(self) -> None:
        # A bad setting should stop the start, not fail each call.
        resolve("", self.reference, self.conventions, self.translator)

    def changed(self, options: dict[str, Any]) -> Conventions:
        """Clients send the same few each time, and checking them takes as long as the grammar."""
        if all(type(value) is str and len(value) <= _MAX_KEPT_CHARS for value in options.values()):
            return _changed(self, *options.items())
        return self.conventions.updated(options)


@lru_cache(maxsize=512)
def _changed(defaults: Defaults, *options: tuple[str, str]) -> Conventions:
    return defaults.conventions.updated(dict(options))


class Call(BaseModel):
    # An argument that is dropped, such as `timezone`, would give a wrong date.
    model_config = ConfigDict(extra="forbid")

    def answer(self, defaults: Defaults) -> Any:
        """JSON data. Raises `ValueError` or `OverflowError` for an argument that cannot be used."""
        raise NotImplementedError


class DateCall(Call):
    reference: Today = None
    profile: Annotated[str | None, Field(description="A customer's saved conventions.")] = None
    conventions: Annotated[
        dict[str, Any] | None,
        _Nested,
        Field(
            description="Conventions to change, only if the user states them. locale: en-GB, "
            f"de-DE...; timezone: an IANA name; holidays: a country code; {_CONVENTION_HELP}."
        ),
    ] = None

    def settings(self, defaults: Defaults) -> Conventions:
        """A `profile` replaces the defaults, but for a time zone that it does not state. The
        `conventions` change either."""
        options = self.conventions or {}
        if "terms" in options:
            raise ValueError("terms come from a profile, not from a call")
        stated = {name: value for name, value in options.items() if value is not None}
        if not self.profile:
            return defaults.changed(stated)
        base = load_profile(self.profile)
        return base.updated({"timezone": base.timezone or defaults.conventions.timezone, **stated})


class FormedCall(DateCall):
    format: Annotated[
        str | None, Field(description="A strftime format. Leave out for ISO 8601.")
    ] = None
    exclusive_end: Annotated[
        bool, Field(description="End on the first day or instant after the range.")
    ] = False

    def output(self, instants: bool = False) -> Output:
        return Output(format=self.format, exclusive_end=self.exclusive_end, instants=instants)


class FollowingCall(FormedCall):
    previous: Earlier = None

    def conversation(self, defaults: Defaults, conventions: Conventions) -> Conversation:
        return resume(self.previous, self.reference or defaults.reference, conventions)


class Resolve(FollowingCall):
    """Find the exact date, time, range or recurrence that a phrase or sentence names, such as "last
    quarter" or "Friday 2-4pm". Try this first, instead of working a date out."""

    text: Text
    instants: Instants = False

    def answer(self, defaults: Defaults) -> Reply:
        conventions = self.settings(defaults)
        now = self.conversation(defaults, conventions)
        result = resolve(
            self.text, now.reference, conventions, defaults.translator, previous=now.previous
        )
        return _in_full(result, self.output(self.instants), now)


class Evaluate(FollowingCall):
    """Run a program, in either form."""

    program: dict[str, Any]
    instants: Instants = False

    def answer(self, defaults: Defaults) -> Reply:
        conventions = self.settings(defaults)
        now = self.conversation(defaults, conventions)
        result = evaluate(self.program, now.reference, conventions, previous=now.previous)
        return _in_full(result, self.output(self.instants), now)


class Compute(FollowingCall):
    # The reader checks the steps, since its errors are worded for a model and pydantic's are not.
    steps: Annotated[list[Any], _Nested]
    instants: Instants = False

    def answer(self, defaults: Defaults) -> dict[str, Any]:
        return handle(
            {"steps": self.steps},
            self.reference or defaults.reference,
            self.settings(defaults),
            self.output(self.instants),
            previous=self.previous,
        )


class Fill(FollowingCall):
    """Fill the date, time, duration and recurrence fields of an API call from the user's request.
    If the status is ambiguous, ask the user what they mean."""

    text: Text
    parameters: Annotated[
        dict[str, Any], _Nested, Field(description="The JSON schema of the API's parameters.")
    ]
    default_minutes: Annotated[
        int | None, Field(ge=1, le=24 * 60, description="How long an event lasts if not said.")
    ] = None

    def answer(self, defaults: Defaults) -> FilledReply:
        conventions = self.settings(defaults)
        now = self.conversation(defaults, conventions)
        filled = fill_parameters(
            self.text,
            self.parameters,
            now.reference,
            conventions,
            self.output(),
            defaults.translator,
            default_duration=timedelta(minutes=self.default_minutes or 0),
            previous=now.previous,
        )
        reply = filled.to_dict()
        if len(filled.mentions) == 1:
            reply["context"] = now.context(filled.mentions[0].result)
        return reply


class DocumentCall(DateCall):
    text: Annotated[str, Field(max_length=MAX_DOCUMENT_CHARS)]

    def mentions(self, defaults: Defaults) -> Iterator[Result]:
        reference, budget = self.reference or defaults.reference, Budget()
        for result in each_mention(
            self.text, reference, self.settings(defaults), defaults.translator
        ):
            budget.spend(result)
            yield result


class Found(TypedDict):
    mentions: list[Reply]


class Find(DocumentCall, FormedCall):
    """Find every date in a document, e-mail thread or chat, each with its `span` of characters.
    One that counts from an earlier date, as "two days later" does, has that one's span as `anchor`.
    """

    instants: Instants = False

    def answer(self, defaults: Defaults) -> Found:
        output = self.output(self.instants)
        return {"mentions": [located(result, output) for result in self.mentions(defaults)]}


class Rewritten(TypedDict):
    text: str


class Rewrite(DocumentCall):
    """Give a document back with each date's ISO value in brackets after its words. Use it before
    you store a text, so that "tomorrow" keeps its meaning."""

    def answer(self, defaults: Defaults) -> Rewritten:
        return {"text": with_values(self.text, self.mentions(defaults))}


class Profiles(Call):
    """The names of the saved conventions, one for each customer."""

    def answer(self, defaults: Defaults) -> dict[str, list[str]]:
        return {"profiles": list_profiles()}


def _in_full(result: Result, output: Output, conversation: Conversation) -> Reply:
    reply = located(result, output)
    reply["program"] = {**result.program} if result.program else None
    reply["context"] = conversation.context(result)
    return reply


def complaint(errors: ValidationError) -> str:
    """One line on a bad argument. It never repeats the value, which may be a whole document."""
    error = errors.errors(include_url=False, include_input=False)[0]
    where = ".".join(map(str, error["loc"]))[:80]
    if error["type"] == "extra_forbidden":
        return f"the call has no argument {where!r}"
    return f"{where or 'the body'}: {error['msg']}"
