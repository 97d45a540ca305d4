"""What the model was sent and what it replied, and how that compares with the grammar."""

import streamlit as st

from tles.diagnose import first_difference, outcome
from tles.program.wording import counted
from tles.translate import Translation
from tles.ui.authors import Authors
from tles.ui.text import badge_html, notice, section, sentence


def cross_check(authors: Authors) -> str:
    """Draw a notice if the model failed or the grammar disagrees. Returns a badge as HTML."""
    written = authors.linked or authors.model
    if written is None:
        return ""
    name = "link's program" if authors.linked else "model"
    model, grammar = written.run(), authors.grammar.run()
    if authors.outdated and not authors.linked:
        changed = "A correction, a term or the locale has changed its prompt. Ask again."
        notice(changed, "warning", "The model's reply is out of date.")
    if model.status == "several":
        return ""
    if model.program is None:
        shown = next(iter(authors.cases))
        if shown != model.translator:
            verb = "withheld its draft" if authors.draft else "gave no program"
            title = f"The model {verb}; the {shown} answers."
            notice(sentence(model.message), "warning", title)
        return ""
    if grammar.program is None:
        return badge_html("the grammar cannot check this")
    if outcome(model) == outcome(grammar):
        return badge_html("✓ the grammar agrees", "good")
    step = first_difference(model.program, grammar.program)
    notice(
        f"The {name} gives {outcome(model)}, and the grammar gives {outcome(grammar)}. "
        f"Their programs part at step {step}.",
        "warning" if authors.linked else "error",
        f"The {name} and the grammar disagree.",
    )
    return badge_html("✗ the grammar disagrees", "error")


def show_exchange(translation: Translation) -> None:
    attempts = translation.attempts
    if not attempts:
        return
    tokens = sum(attempt.prompt_tokens + attempt.completion_tokens for attempt in attempts)
    facts = [
        counted(len(attempts), "attempt"),
        f"{tokens:,} tokens",
        f"{sum(attempt.seconds for attempt in attempts):.2f} s",
    ]
    if translation.confidence is not None:
        facts.append(f"confidence {translation.confidence:.0%}")
    with st.expander(f"Prompt and attempts · {' · '.join(facts)}"):
        sent, replies = st.columns(2)
        with sent:
            section("Prompt")
            prompt = "\n\n".join(f"[{m['role']}]\n{m['content']}" for m in translation.prompt)
            st.code(prompt, None, wrap_lines=True, height=320 if len(prompt) > 800 else "content")
        with replies:
            for number, attempt in enumerate(attempts, 1):
                counts = f"{attempt.prompt_tokens:,} tokens in, {attempt.completion_tokens:,} out"
                section(f"Attempt {number}", f"{counts}, {attempt.seconds:.2f} s")
                if attempt.reply:
                    st.code(attempt.reply, "json", wrap_lines=True)
                if attempt.error:
                    title = "No reply." if attempt.transport_error else "Rejected."
                    notice(sentence(attempt.error), "error", title)
