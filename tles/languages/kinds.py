"""Every kind that a word can have. A kind that is not declared fails when its language loads.

`KIND:value` shows the value that a kind takes. English, in `en/`, has examples of most.
"""

import re
from typing import Literal, get_args

from tles.program.names import CountUnit, PeriodUnit

# What a word can do for a date: only stand beside one (inert), sit between its parts (glue), be a
# part (inner), begin the search for one (core), or show that there is one (temporal). A temporal
# word that ends up in no step, and is not dismissed, makes its mention fail.
Weight = Literal["inert", "glue", "inner", "core", "temporal"]

_INERT = """
    # Unknown words and idioms, the ends of the text or of a clause, and breaks in the layout.
    WORD EDGE COLON BREAK
    # Neighbours that make or unmake a date: "due", "room 12", "5 people", "Mrs May", "rose to 7".
    STOP VERB CUE CLOCK_CUE ID MEASURE STREET TOPIC OWNER TITLE WORTH RANKED SPORT RECORD PLAYS
    PRICED RATIO SPARE ANY
    # Before an event that stands for a time: German "bei Sonnenuntergang".
    WHILE
    # Before a number: "a las" makes it an hour and never a length; plain "à" alone makes no hour;
    # "pendant" makes it a length.
    HOUR_NEXT PLAIN_AT LASTS
    # Tense and intent.
    PAST_TENSE FUTURE_TENSE PRESENT_TENSE BE HAS BOOKING SCHEDULES DEADLINE WAITS MOVED RESCHEDULED
    # Between two mentions: "check out", "vs", "not", "no wait", "instead", "rather than".
    RETURN VERSUS NOT CORRECTION INSTEAD INSTEAD_OF BUT
    # A NOT that more often denies the verb before it: "je ne travaille pas demain".
    AFTER_A_VERB
    # "Compare" and "than"; "the one after" (THE_ONE:1).
    COMPARES THE_ONE
    # A denial that looks ahead by itself: "won't", "can't".
    WILL_NOT
    # A meeting or reminder; an alarm; words that suggest a half of the day (LEANS:am, noon or pm).
    EVENT ALARM LEANS
    # "Sometime" and "what time"; "mute"; "won", which a score follows.
    TIMING PAUSES SCORES
    # A part of the day that needs no preposition: "abends", "overnight".
    ADVERB
    # What fills a day ("agenda", "weather"), and what looks some days ahead ("forecast").
    AGENDA FORECAST
    # Before a least age ("toys"); before the name of a zone, which then has a capital ("по").
    FOR_AN_AGE ZONE_NEXT
    # A noun in the name of a zone that needs no capital: "coast".
    REGION
    # The last word of a length that needs no "for" before it: "3日間".
    LASTING
    # "It", "starts": the sentence goes on about the one before.
    POINTER
    # Before a date that changes the last answer: "make it", "how about".
    MAKE_IT WHAT_ABOUT
    # "Moved to", after which a plain number is an hour.
    NEW_TIME
    # In the headings of e-mails: "Date" and "Sent"; "From"; "wrote".
    SENT_LABEL SENDER_LABEL WROTE
    # Before the date of an article: "published".
    POSTED_LABEL
    # A weekday or feast that is a first name too: "Domingo". "Cette nuit", which may be last night.
    FIRST_NAME EITHER_NIGHT
    # Words that make the date after or before them another one, and that no rule reads: "the
    # run-up to"; "exclusive". After a feast, what is longer than its day: "break".
    ALTERS_NEXT ALTERS_PREVIOUS TIME_OFF
    # After a series, it brings in an exception that only the reader can judge.
    UNLESS
    # After a bound or a count of days, it moves that by a day.
    COUNTED_IN
    # The "no" of "3 March, no, 4".
    PLAIN_NO
    # Marks a listed month or weekday that is also a name or another word.
    FAINT
    # A short weekday that is far more often another word: German "so".
    ALSO_A_WORD
"""
_GLUE = "THE OF IN ON AT COMMA DOT DASH SLASH BRACKET"
_INNER = """
    TO AND OR BETWEEN FROM FOR BY A AS THAT S SUFFIX OH VERY ABOUT NUMBER_SIGN
    THIS CURRENT NEXT LAST PREVIOUS PAST COMING FINAL FOLLOWING ENSUING ROLLING TWO_AWAY SAME
    THIS_ONE JUST_ENDED AHEAD
    BEFORE AFTER SINCE UNTIL STARTING STARTING_ON ENDING AS_OF ONWARDS OR_EARLIER OR_SIDE PREFIX
    ON_OR_AFTER ON_OR_BEFORE COMPARISON FROM_NOW PRESENT SO_FAR COURSE FROM_THEN_ON BEFORE_OR_FOR
    AGO AGO_FIRST LATER EARLIER HENCE WITHIN INTO OVER AROUND PLUS MINUS NEAREST HALFWAY
    MORE_THAN LESS_THAN OLDER_THAN NEWER_THAN OLD
    # "At least", "no less than"; "at most", "no more than"; and after a count "or more", "or less".
    AT_LEAST AT_MOST OR_MORE OR_LESS
    # "Give or take" before a length, "either side of" after it; the "into" of "10 days into May".
    GIVE_OR_TAKE EITHER_SIDE WAY_INTO
    # After "next Friday" or "last Friday": "but one".
    BUT_ONE
    START END EARLY MID LATE REST COMPLETE BASIS PERIOD FISCAL_PREFIX FISCAL_PERIOD
    IS_IT WHEN_IT HOW_MANY TIME_WORD
    # "A few" (VAGUE:3; no value where no number can be guessed); "6ish"; "sharp".
    VAGUE ISH SHARP
    # The "but" of "after 2 but before 5"; "all" or "toute" before a week.
    YET WHOLE
    # An article that is the hour after "at" (ONE:1): "ein Uhr", "à une".
    ONE
    # Series: "every", "other" (ALTERNATE:2), "per", "except", "5 times", "twice" (TIMES_WORD:2).
    EVERY ALTERNATE PER EXCEPT ONLY TIMES TIMES_WORD
    # Follow-ups: "push it back" (NUDGE:1), "bring it forward" (NUDGE:-1).
    NUDGE
    NUM DAY DAYWORD TWELVE SMALL TWO_FIGURES YY FRACTION COUPLE HUNDRED HUNDREDS
    # From the lexer: a number that can be minutes, and "five", "ten", "twenty", "twenty-five".
    MINUTES TICK ROUND_MINUTES
"""
_CORE = """
    ORD DIGIT_ORD EARLY_ORD LATE_ORD PENULTIMATE THOUSAND CENTURY_WORD ROUND_YEAR AND_A_HALF HOUR
    DAY_NUMERAL
    UNIT UNITS CLOCK_UNIT LETTER LETTER_L FORTNIGHT NIGHTS HALF_YEAR HALF_MONTH PORTION
    PART_LETTER PART_LETTER_AFTER HALF_LETTER_AFTER HALF_OR_WEEK FIRST_PART FISCAL_QUARTER
    FISCAL_YEAR WEEK_SIGN WEEK_OF WEEK_ENDING WORKDAY_SIGN TRADE_DAY NET ROLL WEEKS_ON
    WITH_TODAY WITHOUT_TODAY WITHOUT_THIS
    FAINT_MONTH SHORT_MONTH FAINT_WEEKDAY SHORT_WEEKDAY FAINT_HOLIDAY MONTH_PART EVE ROAD
    DECADE SHORT_DECADE ERA NOW CLOSE
    # SEASON:summer; "season" itself; DAYPART:morning, midday, afternoon, evening or night; a meal
    # as a time (MEAL:lunch).
    SEASON SEASON_WORD DAYPART MEAL
    # The morning, where its word also means tomorrow (MORNING:morning).
    MORNING
    # "After work" (OFF_WORK:1).
    OFF_WORK
    # AMPM:pm; "o'clock"; minutes from an hour in one phrase (HALF_PAST:30, HALF_PAST:-15); a part
    # of an hour as a length (HOUR_PART:15).
    AMPM AMPM_LETTER OCLOCK HALF_PAST HOUR_PART HOUR_LETTER ZONE PLACE EPOCH
    # "Daily" (FREQUENCY:day 1), "fortnightly" (FREQUENCY:week 2), "nightly" (DAYPARTS:night).
    FREQUENCY DAYPARTS
    # "Weekday" and "weekends" as sets of days (DAY_SETS:weekend, or weekdays by name); "holidays".
    DAY_SET DAY_SETS HOLIDAYS
    CONVERT WHAT_TIME WHAT_DAY WHAT_FIELD HOW_LONG
    # From the lexer: what digits can be.
    YEAR RECENT_YEAR UNROUND_YEAR FAR_YEAR UNROUND_FAR_YEAR DISTANT_YEAR
    SHORT_YEAR YEARS FISCAL_YEARS YEAR_MONTH
    YEAR_WEEK SHORT_YEAR_MONTH SHORT_DATE COMPACT_DATE ANCIENT_DATE YEAR_FIRST NUMBERS DAYS HOURS
    PAIR FAINT_PAIR DASH_PAIR DOT_PAIR DAY_DOT_MONTH DOT_CLOCK PLAIN_CLOCK FOUR_CLOCK FOUR_CLOCKS
    SPOKEN_HOURS TIMETABLE_CLOCK QUARTER_CLOCK LONG_NUMBER ISO_LENGTH DAY_OF_YEAR
    # "9-5", which unlike "3-5" cannot be a range of counts.
    HOURS_OVER_NOON
    # "½" and "3/4" (COMMON_FRACTION:3/4); "anniversary".
    COMMON_FRACTION ANNIVERSARY
    # The "a" of "10a", unlike that of "at 10 a parcel comes".
    STUCK_LETTER
"""
_TEMPORAL = """
    MONTH WEEKDAY HOLIDAY HOLIDAY_WEEKEND HOLY_WEEK LEAP_DAY TERM
    # "Mondays"; NEAR_DAY:1; NEAR_DAYPART:0 night; WEEKDAY_PART:friday evening; DAYS_AWAY:-1.
    WEEKDAYS NEAR_DAY NEAR_DAYPART WEEKDAY_PART DAYS_AWAY
    # One word for a whole phrase, such as YEAR_WORD:year -1 or EDGE_WORD:month end.
    YEAR_WORD MONTH_WORD WEEK_WORD PERIOD_WORD WINDOW_WORD EDGE_WORD MIDDLE_WORD YEAR_EARLIER
    TO_DATE NOON DATE CLOCK STAMP OFFSET AT_EPOCH ISO_REPEATS
    # A word for a time that no rule reads: "sunset", "payday".
    UNKNOWN_TIME
"""


def _declared(weight: Weight, names: str) -> dict[str, Weight]:
    return dict.fromkeys(re.sub("#.*", "", names).split(), weight)


# Each unit is a kind too: WEEK_UNIT, WEEK_UNITS, HOUR_CLOCK_UNIT.
_OF_EACH_UNIT = " ".join(
    f"{unit.upper()}_{kind}"
    for unit in (*get_args(CountUnit), *get_args(PeriodUnit))
    for kind in ("UNIT", "UNITS", "CLOCK_UNIT")
)
KINDS = (
    _declared("inert", _INERT)
    | _declared("glue", _GLUE)
    | _declared("inner", _INNER)
    | _declared("core", _CORE + _OF_EACH_UNIT)
    | _declared("temporal", _TEMPORAL)
)
