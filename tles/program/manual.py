"""The steps' reference in docs/program.md. Print it with `python -m tles.program.manual`."""

import json
from typing import Any, Literal, get_args, get_origin, get_type_hints

from tles.program import DEFINITIONS
from tles.program.definition import GROUPS, Definition

_SHARED_FIELDS = ("op", "of")
# Longer lists of names, such as the months, go without saying.
_SELF_EVIDENT = ("month", "weekday")


def _field(definition: Definition, name: str, annotation: Any) -> str:
    optional = "" if name in vars(definition.shape)["__required_keys__"] else "?"
    if get_origin(annotation) is not Literal or name in _SELF_EVIDENT:
        return f"`{name}{optional}`"
    return f"`{name}{optional}` ({', '.join(get_args(annotation))})"


def steps_reference() -> str:
    sections = []
    for definition in sorted(DEFINITIONS.values(), key=lambda each: GROUPS.index(each.group)):
        hints = get_type_hints(definition.shape)
        fields = [
            _field(definition, n, hint) for n, hint in hints.items() if n not in _SHARED_FIELDS
        ]
        sections.append(
            f"### {definition.op}\n\n{definition.meaning}\n\n"
            f"- Fields: {', '.join(fields)}\n"
            f"- “{definition.phrase}”: `{json.dumps(list(definition.example))}`\n"
        )
    return "\n".join(sections)


if __name__ == "__main__":
    print(steps_reference())
