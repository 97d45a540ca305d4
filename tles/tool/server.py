"""The Model Context Protocol server behind `tles mcp`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, ToolAnnotations
from pydantic import Field, WithJsonSchema

from tles.api import Reference, resolve
from tles.engine.conventions import CHOICES, DEFAULTS, Conventions
from tles.output import Output
from tles.profiles import list_profiles, load_profile
from tles.tool.function import DESCRIPTION, NAME, guide, handle, report, steps_schema
from tles.tool.parameters import fill_parameters
from tles.translate.choose import GET_A_MODEL

_CONVENTION_HELP = "; ".join(
    f"{name}: {'|'.join(str(value).lower() for value in values)}"
    for name, values in CHOICES.items()
)

Text = Annotated[str, Field(description="The user's own words, not reworded or computed.")]
Today = Annotated[
    str | None, Field(description="The day that counts as today, in ISO 8601. Leave out for now.")
]
Profile = Annotated[str | None, Field(description="A customer's conventions, from list_profiles.")]
Options = Annotated[
    dict[str, Any] | None,
    Field(
        description="Conventions to change, only if the user states them. locale: en-GB, de-DE...; "
        f"timezone: an IANA name; holidays: a country code; {_CONVENTION_HELP}."
    ),
]
Format = Annotated[str | None, Field(description="A strftime format. Leave out for ISO 8601.")]
ExclusiveEnd = Annotated[
    bool, Field(description="End on the first day or instant after the range.")
]
Instants = Annotated[bool, Field(description="Give zone-aware instants in place of dates.")]
# The reader checks the steps, since its errors are worded for a model and pydantic's are not.
Steps = Annotated[list[Any], WithJsonSchema(steps_schema(arithmetic=True))]
ApiSchema = Annotated[dict[str, Any], Field(description="The JSON schema of the API's parameters.")]


@contextmanager
def _shown_to_the_model() -> Iterator[None]:
    """Only the text of a `ToolError` reaches the client."""
    try:
        yield
    except (ValueError, OverflowError) as error:
        raise ToolError(str(error)) from None


class _Server(MCPServer):
    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        """The library drops an unknown argument, such as `timezone`, and answers without it."""
        known = {tool.name: tool.input_schema["properties"] for tool in await self.list_tools()}
        if name in known and (unknown := arguments.keys() - known[name].keys()):
            raise ToolError(
                f"{name} has no argument {min(unknown)[:40]!r}. "
                f"It takes: {', '.join(known[name]) or 'none'}."
            )
        return await super().call_tool(name, arguments, context)


def create_server(
    defaults: Conventions = DEFAULTS, today: Reference = None, translator: str = "auto"
) -> MCPServer:
    """A call's `profile` replaces the `defaults`, but for a time zone that it does not state. Its
    `conventions` change either."""
    # A bad setting should stop the start, not fail each call.
    resolve("", today, defaults, translator)
    server = _Server("tles", log_level="WARNING")
    read_only = ToolAnnotations(read_only_hint=True)

    def chosen(profile: str | None, options: dict[str, Any] | None) -> Conventions:
        if options and "terms" in options:
            raise ValueError("terms come from a profile, not from a call")
        base = load_profile(profile) if profile else defaults
        stated = {name: value for name, value in (options or {}).items() if value is not None}
        return base.updated({"timezone": base.timezone or defaults.timezone, **stated})

    @server.tool(annotations=read_only)
    def resolve_date(
        text: Text,
        reference: Today = None,
        profile: Profile = None,
        conventions: Options = None,
        format: Format = None,
        exclusive_end: ExclusiveEnd = False,
        instants: Instants = False,
    ) -> dict[str, Any]:
        """Find the exact date, range or time that a phrase or sentence names, such as "last
        quarter". Try this first, instead of working a date out."""
        with _shown_to_the_model():
            output = Output(format=format, exclusive_end=exclusive_end, instants=instants)
            result = resolve(text, reference or today, chosen(profile, conventions), translator)
            if result.status == "failed":
                cause = result.message.replace(GET_A_MODEL, "").strip()
                raise ToolError(f"{cause} Write the words as steps and call {NAME} instead.")
            return report(result, output) | {"program": result.program}

    @server.tool(
        NAME, description=f"{DESCRIPTION}\n\n{guide(True, defaults)}", annotations=read_only
    )
    def compute_date(
        steps: Steps,
        reference: Today = None,
        profile: Profile = None,
        conventions: Options = None,
        format: Format = None,
        exclusive_end: ExclusiveEnd = False,
        instants: Instants = False,
    ) -> dict[str, Any]:
        with _shown_to_the_model():
            output = Output(format=format, exclusive_end=exclusive_end, instants=instants)
            found = handle(
                {"steps": steps}, reference or today, chosen(profile, conventions), output
            )
        if "error" in found:
            raise ToolError(found["error"])
        return found

    @server.tool(annotations=read_only)
    def fill_date_parameters(
        text: Text,
        parameters: ApiSchema,
        reference: Today = None,
        profile: Profile = None,
        conventions: Options = None,
        format: Format = None,
        exclusive_end: ExclusiveEnd = False,
    ) -> dict[str, Any]:
        """Fill the date fields of an API call from the user's request. If the status is ambiguous,
        ask the user which field they mean."""
        with _shown_to_the_model():
            output = Output(format=format, exclusive_end=exclusive_end)
            settings = chosen(profile, conventions)
            filled = fill_parameters(
                text, parameters, reference or today, settings, output, translator
            )
            return filled.to_dict()

    @server.tool("list_profiles", annotations=read_only)
    def profiles() -> dict[str, list[str]]:
        """The names of the saved conventions, one for each customer."""
        return {"profiles": list(list_profiles())}

    return server
