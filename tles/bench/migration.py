"""Runs that were stored in an earlier format."""

import re
from typing import Any

from tles.bench.case_files import with_ids
from tles.scoring import Case

_ROW_NUMBER = re.compile(r"case-\d+")


def from_format_1(run: dict[str, Any]) -> dict[str, Any]:
    """Its verdicts stand, though it counted a date that was not found as refused."""
    records = [_record(record) for record in run["records"]]
    numbered = [record for record in records if _ROW_NUMBER.fullmatch(record["id"])]
    with_texts = [record for record in numbered if record.get("case")]
    cases = with_ids(Case.model_validate(record["case"] | {"id": ""}) for record in with_texts)
    for record in numbered:
        # A row number names the same case only in the very same data.
        record["id"] += f"-of-{run['data_hash'][:12]}"
    for record, case in zip(with_texts, cases, strict=True):
        record.update(id=case.id, case=case)
    return run | {"records": records}


def _record(record: dict[str, Any]) -> dict[str, Any]:
    renamed: dict[str, Any] = {
        name: "refused" for name in ("verdict", "published") if record.get(name) == "unanswered"
    }
    if case := record.get("case"):
        accept = case.get("accept") or ()
        timed = {"value": f"{accept[0][0]} {case['time']}"} if accept and case.get("time") else {}
        renamed["case"] = case | timed | {"accept": accept}
    return record | renamed
