"""`tles mcp` as a process, with the official client."""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

from tests.agents.test_function import objects
from tles import Conventions
from tles.packages import VERSION
from tles.profiles import save_profile

API = {"properties": {name: {"format": "date"} for name in ("createdFrom", "createdTo")}}
CALLS = {
    "default": ("resolve_date", {"text": "last year"}),
    "profile": ("resolve_date", {"text": "last year", "profile": "acme", "exclusive_end": True}),
    "option": ("resolve_date", {"text": "03/04/2025", "conventions": {"locale": "en-GB"}}),
    "program": (
        "compute_date",
        {"steps": [{"op": "shift", "n": 3, "unit": "day"}], "format": "%d.%m."},
    ),
    "fill": ("fill_date_parameters", {"text": "orders created yesterday", "parameters": API}),
    "as text": ("compute_date", {"steps": '[{"op": "time", "at": "5pm"}]'}),
    "find": ("find_dates", {"text": "Sent yesterday. Due on 3 May 2025."}),
    "rewrite": ("rewrite_dates", {"text": "Sent yesterday."}),
    "profiles": ("list_profiles", {}),
    "bad step": ("compute_date", {"steps": [{"op": "shift", "n": 3}]}),
    "bad profile": ("resolve_date", {"text": "today", "profile": "nobody"}),
    "bad option": ("resolve_date", {"text": "today", "conventions": {"prefer": "soon"}}),
    "zone": ("resolve_date", {"text": "today", "profile": "acme", "instants": True}),
    "null option": ("resolve_date", {"text": "today", "conventions": {"prefer": None}}),
    "bad argument": ("resolve_date", {"text": "today", "timezone": "Europe/Paris"}),
    "too long": ("resolve_date", {"text": "a" * 20_000}),
}


async def session():
    command = ["-m", "tles.cli", "mcp", "--reference", "2024-11-19", "--timezone", "Asia/Tokyo"]
    server = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
    async with Client(server) as client:
        tools = (await client.list_tools()).tools
        assert client.server_info.version == VERSION
        results = {name: await client.call_tool(*call) for name, call in CALLS.items()}
        previous = results["option"].structured_content["context"]
        follow_up = {
            "text": "the day after",
            "previous": previous,
            "conventions": {"locale": "en-GB"},
        }
        return tools, results | {"follow-up": await client.call_tool("resolve_date", follow_up)}


def test_a_session_over_stdio():
    save_profile("acme", Conventions(fiscal_start_month=4))
    tools, results = asyncio.run(session())
    found = {name: result.structured_content for name, result in results.items()}
    errors = {name: result.content[0].text for name, result in results.items() if result.is_error}

    assert {tool.name for tool in tools} == {name for name, _ in CALLS.values()}
    described = [node.get("description", "") for node in objects([t.model_dump() for t in tools])]
    assert 200 < max(len(text.encode()) for text in described) < 2000
    assert (found["default"]["start"], found["default"]["end"]) == ("2023-01-01", "2023-12-31")
    assert (found["profile"]["start"], found["profile"]["end"]) == ("2023-04-01", "2024-04-01")
    assert found["option"]["start"] == "2025-04-03"
    assert found["program"]["start"] == "22.11."
    assert found["fill"]["values"] == {"createdFrom": "2024-11-18", "createdTo": "2024-11-18"}
    assert found["as text"]["start_time"] == "2024-11-19T17:00:00+09:00"
    assert found["find"]["mentions"][0]["span"] == [5, 14]
    assert found["follow-up"]["start"] == "2025-04-04"
    assert found["rewrite"] == {"text": "Sent yesterday [2024-11-18]."}
    assert found["profiles"] == {"profiles": ["acme"]}
    assert "step 1 (shift): give exactly one of unit and by" in errors["bad step"]
    assert found["zone"]["start"] == "2024-11-19T00:00:00+09:00"
    assert found["null option"]["start"] == "2024-11-19"
    assert "has no argument 'timezone'" in errors["bad argument"]
    assert "nobody" in errors["bad profile"]
    assert "prefer must be one of" in errors["bad option"]
    assert "the limit is 10,000" in errors["too long"]
