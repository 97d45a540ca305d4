"""The agent recipes, each in its real framework, with a scripted model behind the Responses API."""

import json
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import jsonschema
import pytest

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## ([^\n]+)\n\n```py\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))
EASTER = [{"op": "year", "year": 2030}, {"op": "holiday", "name": "easter"}]


def as_written(step, tool):
    """In strict mode, a model writes null for each field that it does not use."""
    choices = tool["parameters"]["properties"]["steps"]["items"]["anyOf"]
    own = next(choice for choice in choices if step["op"] in choice["properties"]["op"]["enum"])
    return dict.fromkeys(own["required"]) | step


class Model(BaseHTTPRequestHandler):
    """Calls the tool that it is offered, then says what the tool answered."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        last = request["input"][-1]
        if last.get("type") == "function_call_output":
            said = f"On {json.loads(last['output'])['in_words']}."
            text = {"type": "output_text", "text": said, "annotations": []}
            item = {"type": "message", "role": "assistant", "content": [text]}
        else:
            (tool,) = request["tools"]
            arguments = {"steps": [as_written(step, tool) for step in EASTER]}
            jsonschema.validate(arguments, tool["parameters"])
            item = {"type": "function_call", "call_id": "call_1", "name": tool["name"]}
            item["arguments"] = json.dumps(arguments)
        reply = {
            "id": f"resp_{item['type']}",
            "object": "response",
            "created_at": 1,
            "status": "completed",
        }
        reply |= {
            "model": "scripted",
            "output": [item | {"id": item["type"], "status": "completed"}],
        }
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def model_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


@pytest.mark.parametrize("framework", ["pydantic-ai", "OpenAI Agents SDK", "LangChain"])
def test_the_agent_answers_with_the_computed_date(framework, model_url):
    environment = os.environ | {
        "MODEL": "scripted",
        "OPENAI_BASE_URL": model_url,
        "OPENAI_API_KEY": "unused",
        "OPENAI_AGENTS_DISABLE_TRACING": "1",
        "LANGSMITH_TRACING": "false",
    }
    command = [sys.executable, "-c", RECIPES[framework]]
    run = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=300)
    assert run.stdout == "On Sunday 21 April 2030.\n", run.stderr
