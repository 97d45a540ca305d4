"""Requests and replies in the JSONL format of OpenAI's Batch API, which vLLM also runs."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tles.bench.runner import Job
from tles.files import FileError, Row, open_table, writing_output
from tles.translate.llm import ChatError, Endpoint, Fault, FaultError, Reply, read_completion

# For a line with an error and no status, such as one that expired: it may succeed next time.
_NOT_RUN = 503


@dataclass(frozen=True, slots=True)
class Imported:
    replies: int
    # Why lines failed, each with its count. Their requests still wait.
    reasons: Counter[str]
    # Lines that answer no waiting request: imported before, or from another run.
    unknown: int
    # Whether the next file leaves out something that the server refused.
    adapted: bool
    # Whether a request failed that would be written, and fail, in the same way again.
    stuck: bool


def export_requests(
    job: Job, endpoint: Endpoint, path: Path, inputs: list[Path], force: bool = False
) -> int:
    """Write the requests that have no reply yet, and count them. With none, write nothing."""
    endpoint.dialect = job.journal.dialect or endpoint.dialect
    pending = job.pending()
    if pending:
        with writing_output(path, "bench run", inputs=inputs, force=force) as stream:
            for key, request in pending.items():
                line = {"custom_id": key, "method": "POST", "url": "/v1/chat/completions"}
                stream.write(json.dumps(line | {"body": endpoint.body(request)}).encode() + b"\n")
    return len(pending)


def import_replies(job: Job, endpoint: Endpoint, path: Path) -> Imported:
    """Raises `FileError`, and takes nothing, if a line is no batch reply."""
    waiting = job.pending()
    replies: dict[str, Reply] = {}
    faults: Counter[Fault] = Counter()
    unknown = 0
    for row in open_table(path, expected=("custom_id",), format="jsonl"):
        key = row.get("custom_id")
        if row.error or not isinstance(key, str) or not (row.get("response") or row.get("error")):
            cause = row.error or "a reply has a custom_id, and a response or an error"
            raise FileError(f"{path.name}, line {row.line}: {cause}")
        if key not in waiting:
            unknown += 1
        elif isinstance(outcome := _outcome(row), Reply):
            replies[key] = outcome
        elif outcome.is_moderation or outcome.is_too_long:
            # That is the model's last word on this one text.
            replies[key] = Reply("", refusal=outcome.advice(endpoint.model))
        else:
            faults[outcome] += 1
    if unknown and not (replies or faults or job.journal):
        raise FileError(
            f"{path.name} answers none of this run's requests; give the same system, model, "
            "address, data and options as when they were exported"
        )
    job.journal.add(replies)
    adapted = _adapt(job, endpoint, list(faults))
    reasons: Counter[str] = Counter()
    for fault, count in faults.items():
        reasons[endpoint.explain(fault)] += count
    stuck = not adapted and not all(fault.is_transient for fault in faults)
    return Imported(len(replies), reasons, unknown, adapted, stuck)


def _adapt(job: Job, endpoint: Endpoint, faults: list[Fault]) -> bool:
    """One step for each round, since all of a file's requests were written in one dialect."""
    endpoint.dialect = job.journal.dialect or endpoint.dialect
    if adapted := any(map(endpoint.adapt, faults)):
        job.journal.keep_dialect(endpoint.dialect)
    return adapted


def _outcome(row: Row) -> Reply | Fault:
    response = row.get("response")
    response = response if isinstance(response, dict) else {}
    status, body = response.get("status_code"), response.get("body")
    if row.get("error") or status not in (200, None):
        failed = status if isinstance(status, int) and status != 200 else _NOT_RUN
        return Fault.read(failed, row.get("error") or body)
    try:
        return read_completion(body or {})
    except FaultError as error:
        return error.fault
    except ChatError:
        return Fault(_NOT_RUN, "the line holds no chat completion")
