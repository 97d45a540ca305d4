"""The service's routes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from inspect import getdoc
from typing import Any
from urllib.parse import parse_qsl

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.routing import APIRoute
from fastapi_offline import FastAPIOffline
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from pydantic import ValidationError
from starlette.requests import ClientDisconnect
from starlette.routing import Route
from typing_extensions import TypedDict

from tles.packages import VERSION
from tles.service.bulk import Bulk, Results
from tles.service.duckling import Entity, Parse
from tles.service.guard import Guard
from tles.service.limits import (
    DEFAULT_RATE,
    MAX_BODY_BYTES,
    MAX_DOCUMENT_BODY_BYTES,
    MIN_TOKEN_CHARS,
)
from tles.tool import calls
from tles.tool.parameters import FilledReply
from tles.tool.reply import Reply
from tles.tool.server import create_server
from tles.translate.choose import configured_model_name

_JSON, _FORM = "application/json", "application/x-www-form-urlencoded"


@dataclass(frozen=True, slots=True)
class _Route:
    call: type[calls.Call]
    reply: Any
    example: dict[str, Any]
    media_type: str = _JSON
    max_bytes: int = MAX_BODY_BYTES
    is_quick: bool = False


_RANGE = {"properties": {name: {"format": "date"} for name in ("createdFrom", "createdTo")}}
_WEEK = {"steps": [{"op": "period", "unit": "week"}]}
_STORY = {"text": "It sailed on 10 April 1912. It sank five days later."}
_ROUTES = {
    "resolve": _Route(calls.Resolve, Reply, {"text": "tomorrow 2-4pm"}, is_quick=True),
    "find": _Route(calls.Find, calls.Found, _STORY, max_bytes=MAX_DOCUMENT_BODY_BYTES),
    "rewrite": _Route(calls.Rewrite, calls.Rewritten, _STORY, max_bytes=MAX_DOCUMENT_BODY_BYTES),
    "evaluate": _Route(calls.Evaluate, Reply, {"program": _WEEK}),
    "fill": _Route(calls.Fill, FilledReply, {"text": "created last month", "parameters": _RANGE}),
    "bulk": _Route(Bulk, Results, {"texts": ["today", {"text": "Q3", "reference": "2020-01-01"}]}),
    "parse": _Route(Parse, list[Entity], {"text": "tomorrow at 8pm"}, _FORM, is_quick=True),
}
# Up to here, the grammar answers in little more time than it takes to hand the work to a thread.
_SHORT_BODY_BYTES = 1000
_ABOUT = """Words become a small JSON program; exact code computes the date.

Words that cannot be read give HTTP 200 with a `status` that says so. A bad argument gives 422.
MCP clients connect to `/mcp`."""


class Problem(TypedDict):
    detail: str


class Health(TypedDict):
    status: str
    version: str


_PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        401: "The token is missing or wrong.",
        403: "The request came from a web site, or under another host name.",
        413: "The body is too large.",
        422: "An argument cannot be used.",
        429: "Too many requests; see Retry-After.",
    }.items()
}


class _DirectRoute(APIRoute):
    """Its endpoint takes the request itself, so FastAPI has no parameters to look for."""

    def get_route_handler(self) -> Callable[..., Any]:
        return self.endpoint


def create_app(
    defaults: calls.Defaults, token: str | None = None, rate: int = DEFAULT_RATE
) -> FastAPI:
    if token and len(token) < MIN_TOKEN_CHARS:
        raise ValueError(f"the token must have at least {MIN_TOKEN_CHARS} characters")
    mcp = StreamableHTTPSessionManager(
        create_server(defaults),
        json_response=True,
        stateless=True,
        max_request_body_size=MAX_DOCUMENT_BODY_BYTES,
    )
    # Its page needs no other server.
    app = FastAPIOffline(
        title="TLES",
        version=VERSION,
        description=_ABOUT,
        redoc_url=None,
        lifespan=lambda app: mcp.run(),
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        swagger_ui_parameters={"tryItOutEnabled": True, "defaultModelsExpandDepth": 0},
    )
    app.add_middleware(Guard, token=token, rate=rate)
    by_grammar = defaults.translator == "grammar" or (
        defaults.translator == "auto" and configured_model_name() == "none"
    )
    for name, route in _ROUTES.items():
        _add_route(app, name, route, defaults, by_grammar)

    @app.get("/health")
    async def health() -> Health:
        """Needs no token."""
        return {"status": "ok", "version": VERSION}

    app.add_route("/", lambda request: RedirectResponse("docs"), include_in_schema=False)
    app.router.routes.append(Route("/mcp", StreamableHTTPASGIApp(mcp), methods=["POST"]))
    return app


def _add_route(
    app: FastAPI, name: str, route: _Route, defaults: calls.Defaults, by_grammar: bool
) -> None:
    def respond(body: bytes) -> Response:
        # pydantic reads the bytes in a fraction of the time that FastAPI's parameters take.
        try:
            if route.media_type == _FORM:
                fields = parse_qsl(body.decode(), keep_blank_values=True, max_num_fields=100)
                call = route.call.model_validate(dict(fields))
            else:
                call = route.call.model_validate_json(body, strict=True)
            return Response(json.dumps(call.answer(defaults)), media_type=_JSON)
        except ValidationError as error:
            return JSONResponse({"detail": calls.complaint(error)}, 422)
        except (ValueError, OverflowError) as error:
            return JSONResponse({"detail": str(error)}, 422)

    async def endpoint(request: Request) -> Response:
        try:
            body = await request.body()
        except ClientDisconnect:
            return Response(status_code=400)
        # Work that may take a while leaves the event loop to other requests.
        if by_grammar and route.is_quick and len(body) <= _SHORT_BODY_BYTES:
            return respond(body)
        return await run_in_threadpool(respond, body)

    content = {"schema": route.call.model_json_schema(), "example": route.example}
    app.router.add_api_route(
        f"/{name}",
        endpoint,
        methods=["POST"],
        name=name,
        operation_id=name,
        description=getdoc(route.call),
        response_model=route.reply,
        responses=_PROBLEMS,
        openapi_extra={"requestBody": {"required": True, "content": {route.media_type: content}}},
        max_body_size=route.max_bytes,
        route_class_override=_DirectRoute,
    )
