"""Requests and replies in the JSONL format of OpenAI's Batch API, which vLLM also runs."""

import json
from dataclasses import dataclass
from pathlib import Path

from tles.bench.runner import Job
from tles.files import FileError, Row, open_table, replacing
from tles.translate.llm import ChatError, Endpoint, Reply, read_completion


@dataclass(frozen=True, slots=True)
class Imported:
    replies: int
    # Lines that hold the server's error. Their requests are exported again.
    failed: int
    # Lines that answer no waiting request: imported before, or from another run.
    unknown: int


def export_requests(job: Job, endpoint: Endpoint, path: Path) -> int:
    """Write the requests that have no reply yet, and count them. With none, write nothing."""
    pending = job.pending()
    if pending:
        with replacing(path) as stream:
            for key, request in pending.items():
                line = {"custom_id": key, "method": "POST", "url": "/v1/chat/completions"}
                stream.write(json.dumps(line | {"body": endpoint.body(request)}).encode() + b"\n")
    return len(pending)


def import_replies(job: Job, path: Path) -> Imported:
    """Raises `FileError`, and takes nothing, if a line is no batch reply."""
    waiting = job.pending()
    replies: dict[str, Reply] = {}
    failed = unknown = 0
    for row in open_table(path, expected=("custom_id",), format="jsonl"):
        key = row.get("custom_id")
        if row.error or not isinstance(key, str) or not (row.get("response") or row.get("error")):
            cause = row.error or "a reply has a custom_id, and a response or an error"
            raise FileError(f"{path.name}, line {row.line}: {cause}")
        if key not in waiting:
            unknown += 1
        elif reply := _reply(row):
            replies[key] = reply
        else:
            failed += 1
    if unknown and not (replies or failed or job.journal):
        raise FileError(
            f"{path.name} answers none of this run's requests; give the same system, model, data "
            "and options as when they were exported"
        )
    job.journal.add(replies)
    return Imported(len(replies), failed, unknown)


def _reply(row: Row) -> Reply | None:
    response = row.get("response")
    if row.get("error") or not isinstance(response, dict):
        return None
    try:
        return read_completion(response.get("body") or {})
    except ChatError:
        return None
