"""The page's words for queues, actions and labels."""

from tles.corpus.expected import Label
from tles.corpus.items import Queue
from tles.corpus.labels import Action

QUEUES: dict[Queue, str] = {
    "unlabelled": "Unlabelled",
    "model_labelled": "Model-labelled",
    "second_opinion": "Second opinion",
    "annotators_disagree": "Annotators disagree",
    "translators_disagree": "Translators disagree",
    "benchmark_failed": "Benchmark failures",
}
PAST_TENSE: dict[Action, str] = {
    "accept": "Accepted",
    "reject": "Rejected",
    "skip": "Skipped",
    "edit": "Edited",
    "delete": "Deleted",
    "undo": "Undid",
}


def meaning_words(label: Label | None) -> str:
    """What a verdict with this label says."""
    if label is None:
        return "rejected"
    return "no date" if label.status == "no_date" else label.meaning
