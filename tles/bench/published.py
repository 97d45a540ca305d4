"""Figures as their authors reported them. TLES did not measure these."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Published:
    title: str
    source: str
    # Percent right, by group and then by series. What the source does not state is absent.
    figures: dict[str, dict[str, float]]


_PAPER = "Etienne and Runavot, 2024. No sample sizes are given, so there are no intervals."
_TOT_MODELS = ("Claude-3-Sonnet", "GPT-4", "Gemini 1.5 Pro")
_TOT_TABLE = {
    "add_subtract (n = 350)": (58.57, 76.28, 71.14),
    "compare (n = 350)": (39.14, 63.14, 55.43),
    "duration (n = 200)": (15.00, 16.00, 13.50),
    "schedule (n = 250)": (29.60, 43.60, 40.00),
    "timezone (n = 100)": (74.00, 88.00, 90.00),
    "trick (n = 250)": (40.40, 45.60, 41.20),
    "multi_op (n = 350)": (26.57, 46.86, 62.57),
}

PUBLISHED = (
    Published(
        "Test of Time, full dates, with chain of thought",
        _PAPER,
        {
            "GPT-4o": {"Model alone": 76, "With TLES": 100},
            "Llama 3.1 405B": {"With TLES": 100},
            "Llama 3.1 8B": {"Model alone": 25, "With TLES and examples": 90},
        },
    ),
    Published(
        "The authors' API questions (not public), no chain of thought",
        _PAPER,
        {"GPT-4o": {"Model alone": 49, "With TLES": 85, "With TLES and examples": 93}},
    ),
    Published(
        "Test of Time, all arithmetic, models alone",
        "Fatemi et al., 2024, arXiv 2406.09170, table 8.",
        {kind: dict(zip(_TOT_MODELS, row, strict=True)) for kind, row in _TOT_TABLE.items()},
    ),
)
