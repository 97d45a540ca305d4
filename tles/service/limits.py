"""What the service takes from one client."""

MAX_BODY_BYTES = 1_000_000
# A document of 5 MB, with room for JSON's escapes.
MAX_DOCUMENT_BODY_BYTES = 16_000_000
MAX_HEADER_BYTES = 256_000
MAX_BULK_TEXTS = 1_000
MAX_CONNECTIONS = 1_000
MIN_TOKEN_CHARS = 16
# Requests a second. Each BYTES_PER_REQUEST of a body count as one more.
DEFAULT_RATE = 2_000
BYTES_PER_REQUEST = 1_000
