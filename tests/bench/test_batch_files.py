import json

import pytest

from tles.bench.runs import find_run
from tles.bench.summary import score

UNGROUNDED = '{"steps": [{"op": "shift", "n": 99, "unit": "day"}]}'


class Batch:
    """The command's two files, and a provider that runs one into the other."""

    def __init__(self, command, folder):
        self.command = command
        self.requests, self.replies = folder / "requests.jsonl", folder / "replies.jsonl"

    def round(self, *flags):
        taken = ["--import-replies", self.replies] if self.replies.exists() else []
        return self.command(*taken, "--export-requests", self.requests, *flags)

    def serve(self, answer):
        lines = list(map(json.loads, reversed(self.requests.read_text().splitlines())))
        with self.replies.open("w") as stream:
            for line in lines:
                assert (line["method"], line["url"]) == ("POST", "/v1/chat/completions")
                response = dict(zip(("status_code", "body"), answer(line["body"]), strict=True))
                reply = {"custom_id": line["custom_id"], "response": response, "error": None}
                print(json.dumps(reply), file=stream)
        return [line["body"] for line in lines]


@pytest.fixture
def batch(bench, model, cases_file, tmp_path):
    return Batch(lambda *flags: bench("run", "tles", cases_file, *flags), tmp_path)


def refusal(message, status=400):
    return status, {"error": {"message": message}}


def test_rounds(batch, model):
    model.fault = lambda days, turn: {2: 503, 7: UNGROUNDED}.get(days) if turn == 1 else None
    batch.round()
    assert len(batch.serve(model.complete)) == 12
    assert "none of this run" in batch.round("--form", "paper").stderr
    assert "line 1: a reply has" in batch.command("--import-replies", batch.requests).stderr
    assert "still need a reply" in batch.command("--import-replies", batch.replies).stderr
    batch.round()
    assert len(batch.serve(model.complete)) == 2
    assert batch.round().exit_code == 0
    result = score(find_run("days_scripted_tles_1").records)
    assert (result.right, result.median_seconds, len(model.asked)) == (12, None, 14)


def test_what_the_server_refuses_is_named_and_left_out_of_the_next_file(batch, model):
    def fussy(body):
        if "temperature" in body:
            return refusal("Unsupported value: 'temperature' does not support 0 with this model.")
        if body["response_format"]["type"] == "json_schema":
            return refusal("Invalid schema for response_format 'tles'.")
        return model.complete(body)

    said = []
    while "Saved as" not in (last := batch.round().stderr):
        said.append(last)
        batch.serve(fussy)
        assert len(said) < 6
    assert (
        "12 failed" in said[1] and "does not support 0" in said[1] and "Invalid schema" in said[2]
    )
    assert score(find_run("days_scripted_tles_1").records).right == 12


def test_a_file_that_would_fail_again_is_not_written_again(batch):
    batch.round()
    batch.serve(lambda body: refusal("The model does not exist.", 404))
    batch.requests.unlink()
    stopped = batch.round()
    assert stopped.exit_code == 1 and "does not exist" in stopped.stderr
    assert not batch.requests.exists()


def test_a_text_that_moderation_declines_is_refused_and_not_sent_again(batch):
    batch.round("--no-verify")
    batch.serve(lambda body: refusal("Your prompt was flagged by our content policy."))
    assert batch.round("--no-verify").exit_code == 0
    assert score(find_run("days_scripted_tles_1").records).refused == 12


def test_a_reasoning_model_gets_its_effort_and_no_temperature(batch, model):
    batch.round("--effort", "low")
    body = batch.serve(model.complete)[0]
    assert body["reasoning_effort"] == "low" and "temperature" not in body


def test_the_requests_never_replace_a_file_of_the_users(batch):
    batch.requests.write_text("mine")
    assert "--force" in batch.round().stderr and batch.requests.read_text() == "mine"
