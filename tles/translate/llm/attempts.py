"""Ask, verify, feed the error back and ask again, over any chat model."""

from dataclasses import dataclass, replace
from time import perf_counter

from tles.program import ProgramError
from tles.translate import Attempt, Translation
from tles.translate.llm.chat import Chat, ChatError, Reply, Request
from tles.translate.llm.room import within
from tles.translate.llm.unread import UnreadError
from tles.translate.llm.verifier import Verifier, without_thinking

# Enough of a runaway reply to remind the model of it, without filling its context.
_ECHOED_CHARS = 300
_MOST_TOKENS = 32_768


@dataclass(frozen=True, slots=True)
class Task:
    """The first request for one text, and the judge of the replies."""

    request: Request
    verifier: Verifier
    attempts: int = 3
    # The tokens that the server holds of prompt and reply together, if they may be too few.
    context: int | None = None


def run_attempts(name: str, task: Task, chat: Chat) -> Translation:
    """The first program that the verifier accepts. `ChatError` from `chat` ends in a failure."""
    attempts: list[Attempt] = []
    translation = Translation(name, None, prompt=task.request.messages, attempts=attempts)
    request = task.request
    for _ in range(task.attempts):
        started = perf_counter()
        try:
            reply = chat(request)
        except ChatError as error:
            attempts.append(Attempt("", str(error), 0, 0, perf_counter() - started, True))
            return replace(translation, message=str(error))
        problem = _judge(reply, task.verifier, translation)
        attempts.append(
            Attempt(
                reply.text, problem, reply.prompt_tokens, reply.completion_tokens, reply.seconds
            )
        )
        if problem is None:
            return replace(translation, program=translation.draft, draft=None)
        if reply.refusal:
            return replace(translation, message=f"{problem}. Reword it, or use another model.")
        request = within(with_feedback(request, reply, problem), task.context, task.verifier.text)
    tries = "1 attempt" if len(attempts) == 1 else f"{len(attempts)} attempts"
    message = (
        f"The model wrote no acceptable program in {tries}. Last error: {attempts[-1].error}. "
        "Reword the text, or use a stronger model."
    )
    return replace(translation, message=message)


def _judge(reply: Reply, verifier: Verifier, translation: Translation) -> str | None:
    """What is wrong with the reply. A well-formed program becomes the translation's draft."""
    translation.unread = ()
    if reply.refusal:
        return f"The model declined the text ({reply.refusal[:200]})"
    try:
        written, program = verifier.read(reply.text)
    except ProgramError as error:
        return "the reply was cut off at the token limit" if reply.truncated else str(error)
    translation.draft = program
    try:
        verifier.check(program)
    except UnreadError as error:
        translation.unread = error.spans
        return str(error)
    except ProgramError as error:
        return str(error)
    translation.written = written
    return None


def with_feedback(request: Request, reply: Reply, problem: str) -> Request:
    answer = without_thinking(reply.text)
    if reply.truncated:
        # Hidden reasoning may have used most of the allowance, so go by what was spent.
        spent = max(request.max_tokens, reply.completion_tokens)
        request = replace(request, max_tokens=min(spent * (2 if answer else 4), _MOST_TOKENS))
        if not answer:
            return request
    shown = answer[:_ECHOED_CHARS] if reply.truncated else answer
    feedback = f"Rejected: {problem}. Write the whole JSON object again for the same text."
    messages = [
        *request.messages,
        {"role": "assistant", "content": shown or "(nothing)"},
        {"role": "user", "content": feedback},
    ]
    return replace(request, messages=messages)
