"""What surrounds a date does not change it, and each of its own words does."""

import random
from collections import Counter

from tles import Conventions, resolve

NOW = "2025-03-12T10:00"
# Each spelling's answer, by the calendar.
CLEAR = {
    "en": {
        "2027-03-03": "3 March 2027|March 3, 2027|2027-03-03|3rd of March 2027|3-Mar-2027",
        "2025-10-23": "October 23|23 October|10/23/2025|Thursday, October 23|Oct. 23rd",
        "2025-03-13": "tomorrow",
        "2025-03-18": "next Tuesday",
        "2025-04-01 to 2025-04-30": "next month|April 2025",
    },
    "de": {"2027-03-23": "23. März 2027|23.03.2027", "2025-03-14": "übermorgen"},
    "fr": {"2027-03-23": "23 mars 2027|23/03/2027", "2025-03-13": "demain"},
    "es": {"2027-03-23": "23 de marzo de 2027|23/03/2027", "2025-03-11": "ayer"},
    "it": {"2027-03-23": "23 marzo 2027|23/03/2027", "2025-03-13": "domani"},
    "pt": {"2027-03-23": "23 de março de 2027|23/03/2027", "2025-03-13": "amanhã"},
    "nl": {"2027-03-23": "23 maart 2027|23-03-2027", "2025-03-14": "overmorgen"},
}
WRAPPERS = [
    *(
        "{}",
        "'{}'",
        '"{}"',
        "“{}”",
        "‘{}’",
        "«{}»",
        "({})",
        "[{}]",
        "<{}>",
        "_{}_",
        "**{}**",
        "`{}`",
    ),
    *("<b>{}</b>", "\u200e{}\u200f", "\x1b[1m{}\x1b[0m", "~~{}~~", "{{{}}}", "\u00a0{}\u00a0"),
]
ANYWHERE = [
    *("{}", "Xaver—{}—Quinto", "#{n}: {}", "{} | {n} | {n}", "{n}\t{}\t{n}", "{}\n\n1. Xaver"),
    *("- {n}\n- {}\n- {n}", "{} ({n} €)", "{n}%; {}", "{}: {n} kg", "> {}", "v2.{n}.1, {}!"),
    *("{} 🎉 {n}", "<td>{n}</td><td>{}</td><td>{n}</td>", "{}, https://example.com/2019/05/{n}"),
]
IN_ENGLISH = [
    *("Order {n} pizzas for {n}, due {}", "Invoice {n} - {}", "We ship {} to {n} customers"),
    *(
        "Room {n}, {}, {n} people",
        "Ask Rose and Mark about {}.",
        "A table for {n} people {} please",
    ),
    *("It costs ${n}. See you {}. {n} of us can come.", "Send the json by {} to the game team"),
    *("Flight BA{n} leaves {} from gate {n}", "{} for {n} adults and {n} kids"),
    "We sold {n} units. The launch is {}. Who can help?",
]


def answer(text, locale="en"):
    result = resolve(text, NOW, Conventions(locale=locale), "grammar")
    return result.answer or result.status


def test_harmless_surroundings_change_nothing():
    chance, changed = random.Random(13), []
    for locale, dates in CLEAR.items():
        frames = ANYWHERE + IN_ENGLISH * (locale == "en")
        for expected, spellings in dates.items():
            for spelling in spellings.split("|"):
                for frame in frames * 2:
                    for _ in range(frame.count("{n}")):
                        frame = frame.replace("{n}", str(chance.choice([2, 5, 11, 17, 30, 250])), 1)
                    text = frame.replace("{}", chance.choice(WRAPPERS).format(spelling))
                    if (found := answer(text, locale)) != expected:
                        changed.append((text, found))
    assert changed == []


# Alternatives for a temporal word stand in braces.
PHRASES = [
    "{2|3} {days|weeks} {before|after} the {first|second} {Monday|Friday} of {May|July} 2026",
    "book the room {tomorrow|Friday} from {1|2} to {4|5} {am|pm}",
    "a {30|45} minute call {next|last} {Monday|Tuesday} at {9:15|10:15} {am|pm} {UTC|JST}",
    "{Tomorrow|Yesterday} {morning|evening}",
    "every {other|3rd} week on {Monday|Friday} at {9am|4pm} until {April|May} 2025",
    "every day except {Mondays|Fridays}, {five|six} times",
    "{April|May} {8th|7th}, {10th|11th} {and|or} {20th|21st}",
    "Tue, 04 Feb 2025 {21|22}:15:{09|10} {-0800|+0800|-0700}",
    "revenue for the {last|next} {2|3} {weeks|months} by {day|week}",
    "{since|until|before|after} {early|late} {January|February} {2024|2023}",
    "{Next|This} week I can do {Thursday|Friday} {after|before} {2|3}pm",
    "{Q2|Q3} {2023|2024} vs the same quarter {last year|two years ago}",
]


def everything_said(text):
    result = resolve(text, NOW, translator="grammar")
    return tuple(
        (one.status, one.answer, *(each.answer for each in one.occurrences(limit=8)))
        for one in result.mentions
    )


def test_each_temporal_word_changes_the_answer():
    chance = random.Random(14)
    for phrase in PHRASES:
        pieces = [piece.split("|") for piece in phrase.replace("}", "{").split("{")]
        for _ in range(6):
            chosen = list(map(chance.choice, pieces))
            for at, options in enumerate(pieces):
                texts = ["".join([*chosen[:at], word, *chosen[at + 1 :]]) for word in options]
                assert max(Counter(map(everything_said, texts)).values()) == 1, texts
