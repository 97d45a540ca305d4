"""What is on the page, as code to paste elsewhere."""

import json
import shlex
from dataclasses import dataclass
from pprint import pformat
from typing import Any

from tles.program import Program
from tles.translate import Translation
from tles.translate.choose import TRANSLATOR_NAMES
from tles.ui.editor import program_text
from tles.ui.question import Question, Turn
from tles.ui.sidebar import Settings


@dataclass(frozen=True, slots=True)
class Snippets:
    question: Question
    settings: Settings
    translation: Translation

    @property
    def _translator(self) -> str:
        return self.translation.translator.partition(":")[0]

    @property
    def _base(self) -> tuple[str | None, dict[str, Any]]:
        """The profile and the changes to it, or no profile if it lacks a term or a day off."""
        now, saved = self.settings.conventions, self.settings.as_saved
        if (now.terms, now.company_holidays) == (saved.terms, saved.company_holidays):
            return self.settings.profile, self.settings.changes
        return None, {name: value for name, value in now.options().items() if name != "terms"}

    @property
    def _program(self) -> Program | None:
        """The program itself stands in where no translator would write it again."""
        unsaved_terms = self.settings.conventions.terms and not self._base[0]
        written_again = self._translator in TRANSLATOR_NAMES and not unsaved_terms
        return None if written_again else self.translation.program

    def python(self) -> str:
        program, (profile, changes) = self._program, self._base
        names, imports, shared = set(), [], []
        if not self.question.is_now:
            shared.append(f"reference={self.question.reference_text!r}")
        if profile:
            imports.append("from tles.profiles import load_profile")
            updated = f".updated({changes!r})" if changes else ""
            shared.append(f"conventions=load_profile({profile!r}){updated}")
        elif changes:
            names.add("Conventions")
            listed = ", ".join(f"{k}={v!r}" for k, v in changes.items())
            shared.append(f"conventions=Conventions({listed})")

        def call(turn: Turn, *more: str) -> str:
            names.add(function := "evaluate" if turn.program else "resolve")
            arguments = (pformat(turn.program or turn.text, sort_dicts=False), *shared, *more)
            lines = "".join(f"    {each},\n".replace("\n ", "\n     ") for each in arguments)
            return f"{function}(\n{lines})"

        code: list[str] = []
        previous: list[str] = []
        for turn in self.question.earlier:
            code.append(f"earlier = {call(turn, *previous)}")
            if turn.reading:
                code.append(
                    f"earlier = next(r for r in earlier.readings if r.answer == {turn.reading!r})"
                )
            previous = ["previous=earlier"]
        named = not program and self._translator in TRANSLATOR_NAMES
        translator = [f"translator={self._translator!r}"] if named else []
        code.append(f"result = {call(Turn(self.question.text, program), *translator, *previous)}")
        head = [f"from tles import {', '.join(sorted(names))}", *imports, ""]
        return "\n".join([*head, *code, "print(result.status, result.answer)"])

    def command(self) -> str | None:
        """For a POSIX shell. None where the command has no flag for what is in view."""
        flags = [] if self.question.is_now else ["--reference", self.question.reference_text]
        profile, changes = self._base
        if self.question.earlier or "day_parts" in changes:
            return None
        if profile:
            flags += ["--profile", profile]
        for name, value in changes.items():
            if name == "include_today":
                flags.append("--include-today" if value else "--exclude-today")
            elif name == "company_holidays":
                flags += [f"--company-holiday={day}" for day in value]
            else:
                flags += [f"--{name.replace('_', '-')}", str(value or "")]
        if program := self._program:
            # The end marker cannot occur in JSON, where every line starts otherwise.
            return f"tles eval - {shlex.join(flags)} <<'END'\n{program_text(program)}\nEND"
        if self._translator in TRANSLATOR_NAMES:
            flags += ["--translator", self._translator]
        text = self.question.text
        words = [*flags, "--", text] if text.startswith("-") else [text, *flags]
        return f"tles resolve {shlex.join(words)}"

    def tool_call(self) -> str | None:
        from tles.tool import tool_call

        program = None if self.question.earlier else self.translation.program
        return program and json.dumps(tool_call(program), ensure_ascii=False, indent=2)
