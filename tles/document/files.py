"""The text of a .txt, .md or .eml file."""

from email import message_from_bytes, policy
from pathlib import PurePath

from tles.limits import MAX_DOCUMENT_CHARS, MAX_UPLOAD_MEGABYTES

MAX_BYTES = MAX_UPLOAD_MEGABYTES * 2**20
_HEADERS = ("From", "Date", "Subject")


def document_text(data: bytes, name: str, encoding: str = "utf-8") -> str:
    """Of an e-mail: its sender, date and subject, then its body. Raises `ValueError`."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"{name} is larger than the limit of {MAX_UPLOAD_MEGABYTES} MB")
    try:
        is_mail = PurePath(name).suffix.lower() == ".eml"
        text = _mail_text(data, name) if is_mail else data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        text = "\0"
    except LookupError as error:
        raise ValueError(f"{name} cannot be read: {error}") from None
    if "\0" in text:
        raise ValueError(
            f"{name} is not {encoding.upper()} text; save it as UTF-8, or give its encoding"
        )
    if len(text) > MAX_DOCUMENT_CHARS:
        raise ValueError(
            f"{name} has {len(text):,} characters; the limit is {MAX_DOCUMENT_CHARS:,}"
        )
    return text


def _mail_text(data: bytes, name: str) -> str:
    mail = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
    body = mail.get_body(("plain", "html"))
    if body is None:
        raise ValueError(f"{name} has no text, only attachments")
    head = "".join(f"{field}: {mail[field] or ''}\n" for field in _HEADERS)
    return f"{head}\n{body.get_content()}"
