"""English."""

from tles.languages.en.orders import ORDERS
from tles.languages.en.prose import PAST_VERB, PROSE
from tles.languages.en.sentences import SENTENCE_WORDS
from tles.languages.en.times import SERIES_WORDS, TIME_WORDS
from tles.languages.language import Language
from tles.languages.spelling import joined, numbered, under
from tles.program.names import WEEKDAYS

_SMALL = numbered(
    "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
_TENS = numbered("twenty, thirty, forty/fourty, fifty, sixty, seventy, eighty, ninety", 20, 10)
_ORDINALS = numbered(
    "first, second, third, fourth, fifth, sixth, seventh, eighth/eigth, ninth/nineth, tenth, "
    "eleventh, twelfth/twelth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, "
    "eighteenth, nineteenth, twentieth"
)

_WORDS = {
    # Small words
    "THE": "the",
    "A": "a, an",
    "OF": "of",
    "IN": "in, during",
    "ON": "on",
    "AT": "at",
    "AS": "as",
    "S": "s",
    "SUFFIX": "st, nd, rd, th",
    "AND": "and",
    "OR": "or",
    "FOR": "for, set for, booked for, forecast for, rebooked for, reserved for, confirmed for, "
    "arranged for",
    "BY": "by",
    "FROM": "from, counting from, counted from, calculated from, measured from",
    "TO": "to",
    "BETWEEN": "between, btwn, b/w, betw",
    "OVER": "over",
    "INTO": "in",
    "WITHIN": "within",
    "AROUND": "around, surrounding, containing, that includes, that contains",
    "ABOUT": "about, around, exactly, roughly, approximately, approx, just, precisely, nearly, "
    "almost, another, like, approx., ca, ca., circa, closer to, nearer, maybe, perhaps",
    "MERELY": "only, barely, good, further, mere",
    "VAGUE": "some, many, other, recent",
    "VAGUE:3": "few",
    "VAGUE:4": "several",
    "OLD": "old",
    "THAT": "that",
    # Numbers
    "HUNDRED": "hundred",
    "THOUSAND": "thousand",
    "OH": "oh",
    "COUPLE:2": "couple",
    "COUPLE:12": "dozen",
    "PENULTIMATE:-2": "penultimate, next to last, last but one",
    **{
        f"DECADE:{n}": name
        for name, n in numbered("fifties, sixties, seventies, eighties, nineties", 1950, 10).items()
    },
    "DECADE:2000": "noughties",
    # Units
    "UNIT:day": "day, calendar day",
    "UNITS:day": "days, dys, calendar days",
    "UNIT:business_day": "business day, working day, work day, workday, weekday, biz day, "
    "trading day, banking day, bank day, bday",
    "UNITS:business_day": "business days, working days, work days, workdays, weekdays, biz days, "
    "trading days, banking days, bank days, bdays, bd, bus days",
    "UNIT:week": "week, calendar week, wk, weeek",
    "UNITS:week": "weeks, wks, iso weeks, calendar weeks",
    "UNIT:workweek": "working week, work week, workweek, business week",
    "UNITS:workweek": "working weeks, work weeks, workweeks, business weeks",
    "UNIT:weekend": "weekend, week-end, wknd, wkend, wkd, weeknd, long weekend, w/e",
    "UNITS:weekend": "weekends",
    "UNIT:month": "month, mth, mo, mnth",
    "UNITS:month": "months, mths, mos, mnths",
    "UNIT:quarter": "quarter, qtr",
    "UNITS:quarter": "quarters, qtrs",
    "UNIT:half": "half",
    "PERIOD_WORD:half 0": "this half, this half-year",
    "PERIOD_WORD:half 1": "next half",
    "HALF_YEAR:half": "half-year, halfyear, semester",
    "UNIT:year": "year, yr",
    "UNITS:year": "years, yrs",
    "UNIT:decade": "decade",
    "UNITS:decade": "decades",
    "UNIT:century": "century",
    "UNITS:century": "centuries",
    "FORTNIGHT": "fortnight, fortnights",
    "NIGHTS": "night, nights, nts",
    "PERIOD": "period, time period, window, span",
    "CLOCK_UNIT:hour": "hour, hours, hr, hrs",
    "CLOCK_UNIT:minute": "minute, minutes, min, mins, minuets",
    "CLOCK_UNIT:second": "seconds, secs, second, sec",
    "LETTER:day": "d",
    "LETTER:week": "w",
    "LETTER:month": "m",
    "LETTER:year": "y",
    "LETTER_L:-1": "l, t",
    "HALF_LETTER_AFTER:half": "h",
    "BASIS:fiscal": "fiscal, financial",
    "BASIS:calendar": "calendar",
    "FISCAL_PREFIX:fiscal": "f",
    "FISCAL_QUARTER:quarter": "fq",
    "COMPLETE": "complete, completed, full, whole, closed, entire",
    "SEASON:spring": "spring, springtime",
    "SEASON:summer": "summer, summertime",
    "SEASON:autumn": "autumn, fall",
    "SEASON:winter": "winter, wintertime",
    "SEASON_WORD": "season",
    "ERA:BC": "bc, bce, b.c., b.c.e.",
    "ERA:AD": "ad, ce, a.d.",
    # Months and weekdays beyond Babel's; faint ones are also names or other words
    "FAINT": "march, april, may, june, august",
    **{f"NO_VERB:{name}": name for name in ("april", "june", "august")},
    "SHORT_MONTH:september": "sept",
    "MONTH:january": "janurary, janaury, janary",
    "MONTH:september": "sept, septemeber, setpember",
    "MONTH:november": "nov, novemeber",
    "MONTH:december": "decemeber",
    "MONTH:october": "oct",
    "MONTH:february": "feb, febuary, feburary",
    "WEEKDAY:monday": "munday, mondy, monady, modnay",
    "WEEKDAY:tuesday": "tue, tues, teusday, tusday, tuseday",
    "WEEKDAY:wednesday": "wed, weds, wensday, wednsday, wendsday, wedensday, wendesday",
    "WEEKDAY:thursday": "thu, thurs, thur, thrusday, thurday",
    "WEEKDAY:friday": "fri, firday, fridy, friady",
    "WEEKDAY:saturday": "saterday, satuday",
    "WEEKDAY:sunday": "sundy, sunady",
    "SHORT_WEEKDAY:tuesday": "tues",
    "SHORT_WEEKDAY:wednesday": "weds",
    "SHORT_WEEKDAY:thursday": "thurs, thur",
    **{f"WEEKDAYS:{name}": f"{name}s" for name in WEEKDAYS},
    # Near days
    "NEAR_DAY:0": "today, tdy, 2day, todays, toady, todya, current day, current date",
    "NEAR_DAY:1": "tomorrow, tomorrows, tmrws, tmrw, tmr, tmw, tmrow, tomorow, tommorow, "
    "tommorrow, tomoro, tomorro, tomorrw, tomoz, tomo, tomm, tomarrow, tomarow, tommarow, 2moro, "
    "2morrow, 2mrw, 2moz, to morrow",
    "NEAR_DAY:2": "overmorrow, day after next",
    "NEAR_DAY:-1": "yesterday, yesterdays, yday, ystrdy, yest, yesturday, yesteday, yestrday, "
    "yestarday, yesterdy, y'day",
    "NOW": "now, right now",
    "PRESENT": "present, date",
    "EVE": "eve",
    "LEAP_DAY": "leap day",
    # Directions
    "THIS:0": "this, dis",
    "THIS_ONE": "this one",
    "CURRENT:0": "current, present, ongoing",
    "NEXT:1": "next, nxt, following, subsequent, ensuing",
    "COMING:coming": "coming, upcoming, forthcoming",
    "LAST:-1": "last, previous, prior, prev, preceding, lst, most recent, latest, prev., "
    "most recently",
    "PREVIOUS": "previous, prior, preceding",
    "PAST:past": "past",
    "ROLLING:-1": "rolling, trailing",
    "FINAL": "last, final",
    "SAME": "same, corresponding, equivalent, comparable",
    "AGO": "ago, back",
    "HENCE": "hence, ahead, out, away, from now, in the future, down the line, down the road",
    "AHEAD:1": "ahead",
    "LATER": "later",
    "EARLIER": "earlier, prior, previously",
    "BEFORE:-1": "before, prior to, b4, ahead of, earlier than, preceding, less than, "
    "leading up to, in advance of, right before, just before, immediately before, directly before, "
    "prior to but not including, up to but not including, up to and excluding",
    "FOLLOWING:1": "following",
    "AFTER:1": "after, later than, greater than, beyond, subsequent to, right after, "
    "straight after, just after, immediately after, directly after, well past, "
    "the days following, the weeks following, the months following",
    "PREFIX:-1": "pre",
    "PREFIX:1": "post",
    "FROM_NOW": "from now",
    **{f"SHORT_DECADE:{tens}": f"{tens}s" for tens in range(20, 100, 10)},
    "OR_SIDE:1": "or after, and after",
    "OR_SIDE:-1": "or before, and before",
    "VERY": "very",
    "PORTION": "part, portion",
    "JUST_ENDED:-1": "that just ended, just ended, just gone, gone by, just past, "
    "that just closed, that just finished, just closed",
    "MORE_THAN": "more than, over, greater than, just over, a little over, a bit over",
    "AT_LEAST": "at least, no less than, not less than, no fewer than, a minimum of",
    "AT_MOST": "at most, at the most, no more than, not more than, no longer than, "
    "not longer than, a maximum of",
    "OR_MORE": "or more, or longer",
    "OR_LESS": "or less, or fewer",
    "GIVE_OR_TAKE": "give or take, plus or minus, plus/minus",
    "EITHER_SIDE": "either side of, either way of, on either side of, each side of, "
    "before or after, before and after",
    "WAY_INTO": "into",
    "BUT_ONE": "but one",
    "ANNIVERSARY": "anniversary",
    "LESS_THAN": "less than, fewer than, under, just under, a little under, a bit under",
    "OLDER_THAN": "older than, no newer than, not newer than",
    "NEWER_THAN": "newer than, younger than, no older than, not older than",
    "ENSUING": "following, subsequent, ensuing",
    "NEAREST": "nearest, closest",
    "HALFWAY": "halfway, half way, midway, midpoint, mid-point",
    "NUDGE:1": "push it back, push that back, push back, push it out, move it back, postpone it, "
    "postpone that, postpone, delay it, delay that, put it off, put it back, defer it, bump it",
    "NUDGE:-1": "bring it forward, bring that forward, bring forward, move it up, pull it in, "
    "pull it forward",
    "NUDGE:0": "move it forward, move it, shift it",
    "PLUS:1": "plus",
    "MINUS:-1": "minus, less",
    "SINCE": "since, ever since, since back in, since as far back as",
    "UNTIL:until": "until, till, til, untill, through, thru, up to, up until, up till, "
    "up through, through to, up to and including, through and including, "
    "until and including, to and including",
    "STARTING:from": "available from, valid from, starting, starting from, beginning, "
    "beginning from, commencing, effective, effective from, with effect from, as from, as early as",
    "STARTING_ON": "starting on, beginning on, commencing on, starting in, beginning in, "
    "starting at, starting with",
    "ENDING": "ending, ended, ending on, that ended, ends, finishing",
    "AS_OF": "as of, as at",
    "ON_OR_AFTER:from": "on or after, in or after, not earlier than, no earlier than, not before, "
    "no sooner than, on and after, never before, at the earliest, at the very earliest",
    "ON_OR_BEFORE:until": "on or before, in or before, not after, on or prior to, no later than, "
    "not later than, never after, by or before",
    "ONWARDS:from": "onwards, onward, or later, and later, or after, and after, and beyond, "
    "forward, going forward, until further notice, and until further notice, or newer, "
    "and onwards, at the earliest, at the very earliest, or any time after, or anytime after",
    "OR_EARLIER:until": "or earlier, and earlier, or before, and before, or older, or sooner, "
    "and prior, or prior, or any time before, or anytime before",
    "START:start": "start, beginning, begining, commencement, front end",
    "END:end": "end, close",
    "EARLY:early": "early, early part, earlier part, first part",
    "MID:mid": "mid, middle, middle part",
    "LATE:late": "late, latter part, later part, last part",
    "REST": "rest, remainder, remaining days, what's left of, what is left of",
    "SO_FAR": "to date, so far, thus far, till date, up to now, until now",
    "WEEK_OF": "w/c, wc",
    "WEEK_ENDING:week": "w/e",
    "WEEK_SIGN:week": "calendar week",
    "YEAR_WORD:year -1": "ly",
    "EDGE_WORD:year end fiscal": "fye",
    "TO_DATE:last_year": "pytd, lytd",
    "WINDOW_WORD:-6 month": "past half year",
    "EDGE_WORD:workweek end": "eow",
    "CLOSE": "close of business, end of business, close of play, end of day, end of the day",
    "WORKDAY_SIGN:business_day": "wd, bd",
    "NET": "net",
    "WITHOUT_TODAY:0": "not counting today, excluding today, not including today, without today, "
    "excl today, excl. today, except today, exclusive of today",
    "WITH_TODAY:1": "including today, counting today, incl today, incl. today, today included, "
    "inclusive of today",
    "WITHOUT_THIS": "excluding this one, excluding this, excluding the current, "
    "excluding current, not counting this, not including this, not counting the current, "
    "not including the current, excluding the current one, without this one, "
    "without the current one",
    # Times and questions
    "TIME_WORD": "time, local time",
    **{f"ZONE:{name.upper()}": name for name in ("est", "et", "ct", "pt", "cet", "ist")},
    **{f"ZONE:{name.title()}": name for name in ("eastern", "pacific")},
    **{f"FAINT_ZONE:{name.title()}": name for name in ("central", "mountain")},
    "FAINT_ZONE:Europe/London": "uk",
    "FAINT_ZONE:UTC": "zulu",
    "ZONE:AoE": "aoe, anywhere on earth",
    "EPOCH:millisecond": "epoch ms, unix ms, epoch millis, epoch milliseconds, unix millis",
    "CONVERT": "convert",
    "WHAT_TIME": "what time, what's the time, what is the time, current time, the time",
    "WHEN_IT": "when it's, when it is, if it's, if it is, when its",
    "IS_IT": "is it, is, was, was it, will it be, will be, will, be, does, did, are there, are, "
    "were there, left, remain, remaining, are left, have passed, has it been, have elapsed, "
    "passed, fall on, falls on, land on, to go",
    "HOW_MANY": "how many, number of, the number of, count the",
    "HOW_LONG": "how long, how much time",
    "WHAT_DAY": "what day, which day",
    "WHAT_FIELD:weekday": "what day of the week, which day of the week, what weekday, "
    "which weekday, day of the week, what day of week",
    "WHAT_FIELD:iso_week": "what week, which week, what week number, what calendar week",
    "WHAT_FIELD:quarter": "which quarter, what quarter",
    "WHAT_FIELD:day_of_year": "what day of the year, which day of the year",
    "RETURN": "check out, checkout, checking out, out, return, returning, back, leaving, leave, "
    "departing, depart, departure, dep, drop off, dropoff, dropping off",
    "DEADLINE": "latest, deadline, due, due date",
    "SPORT": "scored, rebounds, touchdown, touchdowns, halftime, quarterback, yards, fouls, game, "
    "overtime, interception, assists",
    # Holidays
    "HOLIDAY:new_year": "new year's day, new years day, new year day, new year's, new years, nyd",
    "FAINT_HOLIDAY:new_year": "new year",
    "HOLIDAY:new_years_eve": "new year's eve, new years eve, new year eve, nye, hogmanay",
    "HOLIDAY:christmas": "christmas, xmas, x-mas, chrismas, crimbo",
    "HOLIDAY:christmas_eve": "christmas eve, xmas eve",
    "HOLIDAY:boxing_day": "boxing day, st stephen's day",
    "FAINT_HOLIDAY:lent": "lent",
    "FAINT_HOLIDAY:advent": "advent",
    "FAINT_HOLIDAY:epiphany": "epiphany",
    "HOLIDAY:epiphany": "epiphany day, three kings day",
    "HOLIDAY:easter": "easter, easter sunday",
    "HOLIDAY:easter_monday": "easter monday",
    "HOLIDAY:orthodox_easter": "orthodox easter",
    "HOLIDAY:orthodox_christmas": "orthodox christmas",
    "HOLIDAY:good_friday": "good friday",
    "HOLIDAY:holy_saturday": "holy saturday, easter saturday",
    "HOLIDAY:maundy_thursday": "maundy thursday, holy thursday",
    "HOLIDAY:palm_sunday": "palm sunday",
    "HOLIDAY:ash_wednesday": "ash wednesday",
    "HOLIDAY:mardi_gras": "mardi gras, shrove tuesday, pancake day, fat tuesday",
    "HOLIDAY:ascension": "ascension day",
    "HOLIDAY:pentecost": "pentecost, whit sunday, whitsun",
    "HOLIDAY:whit_monday": "whit monday",
    "HOLIDAY:all_saints_day": "all saints day",
    "HOLIDAY:all_souls_day": "all souls day",
    "HOLIDAY:valentines_day": "valentine's day, valentines day, valentine's, valentines, "
    "valentine day, vday",
    "HOLIDAY:st_patricks_day": "st patrick's day, st. patrick's day, saint patrick's day, "
    "st patricks day, st. patricks day, st paddy's day, st paddys day, st patrick's",
    "HOLIDAY:st_georges_day": "st george's day, st. george's day",
    "HOLIDAY:april_fools_day": "april fools, april fool's",
    "HOLIDAY:earth_day": "earth day",
    "HOLIDAY:womens_day": "women's day, womens day, international women's day",
    "HOLIDAY:groundhog_day": "groundhog day",
    "HOLIDAY:may_day": "may day, workers day, worker's day",
    "HOLIDAY:cinco_de_mayo": "cinco de mayo",
    "HOLIDAY:mothers_day": "mother's day, mothers day, mothering sunday",
    "HOLIDAY:fathers_day": "father's day, fathers day",
    "HOLIDAY:mlk_day": "mlk day, martin luther king day, martin luther king jr day, "
    "martin luther king jr. day, mlk jr day",
    "HOLIDAY:presidents_day": "presidents day, president's day, washington's birthday",
    "HOLIDAY:memorial_day": "memorial day",
    "HOLIDAY:juneteenth": "juneteenth",
    "HOLIDAY:independence_day": "independence day",
    "HOLIDAY:canada_day": "canada day",
    "HOLIDAY:australia_day": "australia day",
    "HOLIDAY:anzac_day": "anzac day",
    "HOLIDAY:bastille_day": "bastille day",
    "HOLIDAY:labor_day": "labor day, labour day",
    "HOLIDAY:columbus_day": "columbus day, indigenous peoples day",
    "HOLIDAY:veterans_day": "veterans day, veteran's day",
    "HOLIDAY:armistice_day": "armistice day, remembrance day",
    "HOLIDAY:guy_fawkes_night": "guy fawkes night, guy fawkes day, bonfire night",
    "HOLIDAY:spring_bank_holiday": "late may bank holiday, second may bank holiday",
    "HOLIDAY:passover": "passover, pesach",
    "HOLIDAY:lunar_new_year": "lunar new year, chinese new year",
}

LANGUAGE = Language(
    code="en",
    words=_WORDS | TIME_WORDS | SERIES_WORDS | SENTENCE_WORDS,
    numbers=_SMALL | _TENS | joined(_TENS, " ", under(10, _SMALL)),
    ordinals=_ORDINALS | {"thirtieth": 30} | joined(_TENS, " ", under(10, _ORDINALS), below=40),
    orders=ORDERS,
    kinds={
        "AND_BEFORE": "inner",
        "NO_VERB": "core",
        "IN_TURN": "inner",
        "MORE": "inner",
        "MERELY": "inner",
        "UNCLEAR_CYCLE": "temporal",
        "A_THIRD": "inner",
        "FAINT_ZONE": "inner",
        "SMALL_HOURS": "core",
        "ODD_OR_EVEN": "core",
        "COUNTS": "inert",
        "SHORT_PART": "core",
    },
    past_verb=PAST_VERB,
    prose=PROSE,
    adverb_ending=("ly",),
    decimal_point=True,
    capitalises_dates=True,
)
