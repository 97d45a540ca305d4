"""The Model Context Protocol server behind `tles mcp` and `tles serve`."""

import json
from asyncio import to_thread
from inspect import getdoc
from typing import Any

from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.types import (
    CallToolRequestParams,
    CallToolResult,
    ListToolsResult,
    TextContent,
    Tool,
    ToolAnnotations,
)
from pydantic import ValidationError

from tles.packages import VERSION
from tles.tool import calls
from tles.tool.function import DESCRIPTION, NAME
from tles.tool.steps import steps_schema
from tles.translate.choose import GET_A_MODEL

_TOOLS: dict[str, type[calls.Call]] = {
    "resolve_date": calls.Resolve,
    NAME: calls.Compute,
    "fill_date_parameters": calls.Fill,
    "find_dates": calls.Find,
    "rewrite_dates": calls.Rewrite,
    "list_profiles": calls.Profiles,
}


def create_server(defaults: calls.Defaults) -> Server:
    tools = ListToolsResult(tools=[_tool(name, defaults) for name in _TOOLS])

    async def list_tools(context: ServerRequestContext, page: object) -> ListToolsResult:
        return tools

    async def call_tool(
        context: ServerRequestContext, call: CallToolRequestParams
    ) -> CallToolResult:
        try:
            reply = await to_thread(_answer, call.name, call.arguments or {}, defaults)
        except (ValueError, OverflowError) as error:
            return CallToolResult(content=[TextContent(text=str(error))], is_error=True)
        text = json.dumps(reply, ensure_ascii=False)
        return CallToolResult(content=[TextContent(text=text)], structured_content=reply)

    return Server("tles", version=VERSION, on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio(server: Server) -> None:
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


def _tool(name: str, defaults: calls.Defaults) -> Tool:
    schema = _TOOLS[name].model_json_schema()
    schema.pop("description", None)
    if name == NAME:
        schema["properties"]["steps"] = steps_schema(True, defaults.conventions)
    return Tool(
        name=name,
        description=DESCRIPTION if name == NAME else " ".join((getdoc(_TOOLS[name]) or "").split()),
        input_schema=schema,
        annotations=ToolAnnotations(read_only_hint=True),
    )


def _answer(name: str, arguments: dict[str, Any], defaults: calls.Defaults) -> dict[str, Any]:
    """Raises `ValueError` with what the model should do instead."""
    if name not in _TOOLS:
        raise ValueError(f"There is no tool {name[:40]!r}. There are: {', '.join(_TOOLS)}.")
    try:
        call = _TOOLS[name].model_validate(arguments)
    except ValidationError as error:
        known = ", ".join(_TOOLS[name].model_fields) or "none"
        raise ValueError(f"{calls.complaint(error)}. {name} takes: {known}.") from None
    reply = dict(call.answer(defaults))
    if "error" in reply:
        raise ValueError(reply["error"])
    if isinstance(call, calls.Resolve) and reply["status"] == "failed":
        cause = reply["message"].replace(GET_A_MODEL, "").strip()
        raise ValueError(f"{cause} Write the words as steps and call {NAME} instead.")
    return reply
