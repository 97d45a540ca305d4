"""The short spelling of a program that the model writes, in about a quarter of JSON's tokens.

    {"steps": [{"op": "shift", "n": -3, "unit": "year"}, {"op": "month", "month": "april"}]}
    shift-3 year; month April

Writer, reader and decoding grammar all follow from a vocabulary: the steps, their fields and how
each is spelt. An adapter keeps the one that it learnt, so later steps and fields do not disturb it.
A field's name is left out where its value identifies it. Free text ends at `|` or with its step.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from tles.program import DEFINITIONS, Program, ProgramError

NO_DATE = " none"
# What the model writes in place of a program, and what the user is then told.
REFUSALS = {
    " several": "The text holds several separate dates, and the local model reads one. "
    "Give it one at a time, or use the grammar.",
    " unknown": "The text counts from a date that it does not give. State that date.",
    " unclear": "The text does not say exactly when. Give a date, or a whole number of units.",
}
_CAPITALISED = ("month", "months", "weekday", "weekdays")
_TEXT = r"[^|;\n]"
# For each kind of free value: its regular expression, and its rule in llama.cpp's GBNF.
_VALUES = {
    "number": (r"-?\d+(?:\.\d+)?", '"-"? [0-9]{1,13} ("." [0-9]{1,4})?'),
    "numbers": (r"-?\d+(?:,-?\d+)*", '"-"? [0-9]{1,3} ("," "-"? [0-9]{1,3})*'),
    "text": (rf" {_TEXT}+\|?", f'" " {_TEXT}+ "|"?'),
    "texts": (rf" {_TEXT}+\|?", "text"),
}


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    required: bool
    # A key of _VALUES, or "choice", "choices" or "records".
    kind: str
    # What is written before a free value.
    lead: str = ""
    choices: tuple[tuple[str, str | bool], ...] = ()
    members: tuple["Field", ...] = ()


Vocabulary = dict[str, tuple[Field, ...]]


@cache
def current_vocabulary() -> Vocabulary:
    return {op: _fields(definition.shape, op) for op, definition in DEFINITIONS.items()}


def _fields(shape: Any, op: str = "") -> tuple[Field, ...]:
    hints = get_type_hints(shape)
    names = sorted((name for name in hints if name != "op"), key=lambda name: name == "of")
    # A bare count straight after a step's number would run into it.
    bare = (op,) if "start" in names else (op, "n")
    required = shape.__required_keys__
    fields: list[Field] = []
    for name in names:
        field = _field(name, hints[name], name in required, name in bare)
        # `when` and `lean` can both be "past", so the later one is named.
        if any(dict(field.choices).keys() & dict(other.choices) for other in fields):
            named = tuple((f" {name}{written}", meant) for written, meant in field.choices)
            field = replace(field, choices=named)
        fields.append(field)
    return tuple(fields)


def _field(name: str, hint: Any, required: bool, bare: bool) -> Field:
    if hint is bool:
        return Field(
            name, required, "choice", choices=((f" {name}", True), (f" not {name}", False))
        )
    listed = get_origin(hint) is list
    item = get_args(hint)[0] if listed else hint
    if get_origin(item) is Literal:
        spell = str.title if name in _CAPITALISED else str
        choices = tuple((f" {spell(value)}", value) for value in get_args(item))
        return Field(name, required, "choices" if listed else "choice", choices=choices)
    if is_typeddict(item):
        return Field(name, required, "records", members=_fields(item))
    kind = ("text" if item is str else "number") + ("s" if listed else "")
    return Field(name, required, kind, lead="" if bare else f" {name}")


def write_notation(program: Program) -> str:
    vocabulary = current_vocabulary()
    steps = [f" {step['op']}{_write(step, vocabulary[step['op']])}" for step in program["steps"]]
    parts = [step.removesuffix("|") for step in steps] or [NO_DATE]
    parts += [f'"{field["key"]}":{field["format"]}' for field in program.get("answer", ())]
    if "otherwise" in program:
        parts.append(f" otherwise {program['otherwise']}")
    return ";".join(parts)


def _write(record: Mapping[str, Any], fields: tuple[Field, ...]) -> str:
    return "".join(_spell(field, record[field.name]) for field in fields if field.name in record)


def _spell(field: Field, value: Any) -> str:
    match field.kind:
        case "choice":
            return next(written for written, meant in field.choices if meant == value)
        case "choices":
            return "".join(_spell(replace(field, kind="choice"), item) for item in value)
        case "records":
            return "".join(_write(record, field.members) for record in value)
        case "number":
            return f"{field.lead}{value}"
        case "numbers":
            return field.lead + ",".join(map(str, value))
    return f"{field.lead} {value if field.kind == 'text' else ', '.join(value)}|"


def read_notation(notation: str, vocabulary: Vocabulary | None = None) -> dict[str, Any]:
    """The program as JSON data, still unchecked. Raises `ProgramError`."""
    program: dict[str, Any] = {"steps": []}
    for part in notation.split(";"):
        if answer := re.fullmatch(r'"([^"]+)":(.+)', part):
            program.setdefault("answer", []).append({"key": answer[1], "format": answer[2]})
        elif otherwise := re.fullmatch(" otherwise (.+)", part):
            program["otherwise"] = otherwise[1]
        elif part != NO_DATE:
            program["steps"].append(_read_step(part, vocabulary or current_vocabulary()))
    return program


def _read_step(part: str, vocabulary: Vocabulary) -> dict[str, Any]:
    named = re.match(" ([a-z_]+)", part)
    if named and named[1] in vocabulary:
        step, end = _read(part, named.end(), vocabulary[named[1]])
        if end == len(part):
            return {"op": named[1], **step}
    raise ProgramError(f"{part.strip()[:80]!r} is no step")


def _read(part: str, position: int, fields: tuple[Field, ...]) -> tuple[dict[str, Any], int]:
    record: dict[str, Any] = {}
    for field in fields:
        if field.kind == "records":
            while (found := _read(part, position, field.members))[0]:
                record.setdefault(field.name, []).append(found[0])
                position = found[1]
        elif field.kind == "choices":
            while match := _pattern(field).match(part, position):
                record.setdefault(field.name, []).append(dict(field.choices)[match[1]])
                position = match.end()
        elif match := _pattern(field).match(part, position):
            record[field.name], position = _value(field, match[1]), match.end()
    return record, position


@cache
def _pattern(field: Field) -> re.Pattern[str]:
    if field.choices:
        return re.compile(f"({'|'.join(written for written, _ in field.choices)})(?![a-z_])")
    return re.compile(f"{field.lead}({_VALUES[field.kind][0]})")


def _value(field: Field, written: str) -> Any:
    match field.kind:
        case "choice":
            return dict(field.choices)[written]
        case "number":
            return float(written) if "." in written else int(written)
        case "numbers":
            return [int(number) for number in written.split(",")]
    text = written[1:].removesuffix("|")
    return text if field.kind == "text" else text.split(", ")


def decoding_grammar(vocabulary: Vocabulary) -> str:
    """GBNF that lets the model write only known steps, with their fields in order."""
    steps = (f'" {op}" {" ".join(_rules(fields))}' for op, fields in vocabulary.items())
    rules = {
        "root": f'("{NO_DATE}" | step (";" step)*) (";" answer)* ("; otherwise" text)?'
        + "".join(f' | "{refusal}"' for refusal in REFUSALS),
        "step": " | ".join(steps),
        "answer": rf'"\"" [^";\n]+ "\":" {_TEXT}+',
        **{kind: rule for kind, (_, rule) in _VALUES.items()},
    }
    return "".join(f"{name} ::= {rule}\n" for name, rule in rules.items())


def _rules(fields: tuple[Field, ...]) -> Iterator[str]:
    for field in fields:
        if field.kind == "records":
            yield f"({' '.join(_rules(field.members))})+"
            continue
        choices = " | ".join(json.dumps(written) for written, _ in field.choices)
        rule = choices or f"{json.dumps(field.lead)} {field.kind}"
        once, optional = ("+", "*") if field.kind == "choices" else ("", "?")
        yield f"({rule}){once if field.required else optional}"


def write_prompt(text: str) -> str:
    """No instructions: the adapter knows the task, and every token costs time."""
    # "<|" would let the text spell one of the model's control tokens.
    words = text.encode(errors="replace").decode().replace("<|", "< |").split()
    return f"<|im_start|> {' '.join(words)}\n"
