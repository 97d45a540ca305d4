"""The sizes past which input is refused."""

MAX_TEXT_CHARS = 10_000
MAX_DOCUMENT_CHARS = 5 * 2**20
# How many of a document's mentions are sent to a model.
MAX_MODEL_MENTIONS = 200
MAX_PROGRAM_CHARS = 20_000
MAX_STEPS = 64
MAX_COUNT = 1_000_000
MAX_YEAR = 9999
MAX_BUSINESS_DAYS = 10_000
MAX_READINGS = 8
MAX_OCCURRENCES = 10_000
MAX_RULES = 16
# How far a series is searched for its next occurrence: a hundred years.
MAX_SERIES_DAYS = 36_525
MAX_UPLOAD_MEGABYTES = 50
MAX_UPLOAD_ROWS = 200_000
MAX_JOBS = 64
