"""English words that are no part of a date, but say whether and which date is meant."""

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "make it, make that, how about, what about, due, dated, show, throughout, circa, "
    "outside of, "
    "expires, deadline, about, around, till, is it, eta, look at, looking at, looked at, "
    "moved to, pushed to, move it to, move that to, push it to, reschedule it to, "
    "reschedule it for",
    "TIMING": "sometime, anytime, arrive, arriving, come, coming, free, available, reservation, "
    "booking, remind",
    "PAUSES": "mute, silence, silent, quiet, do not disturb, pause",
    "SCORES": "won, lost, beat, drew, win, loss, defeated",
    "AGENDA": "agenda, schedule, calendar, plans, planned, meetings, events, appointments, tasks, "
    "reminders, weather, forecast, forecast for, temperature, rain, snow",
    "FORECAST": "forecast, forecast for, weather, outlook",
    "NEW_TIME": "moved to, pushed to, move it to, move that to, push it to, reschedule it to, "
    "reschedule it for, alarm set to",
    "ALTERS_NEXT": "the run-up to, the lead-up to, the build-up to, the top of, the bottom of, "
    "the remaining, school year, academic year, the days around, this side of, the other side of, "
    "either side of",
    "ALTERS_PREVIOUS": "exclusive, exclusively, not inclusive, non-inclusive, school year, "
    "academic year, ah, in term time, during term, during term time, this term, next term, "
    "on the half hour, during business hours, during working hours, during office hours",
    "REGION": "coast",
    "UNLESS": "unless",
    "COUNTED_IN": "inclusive, inclusively, included",
    "TIME_OFF": "break, vacation, holidays, hols, recess",
    "ALSO_A_WORD": "sun",
    "COUNTS": "another, just, nearly, almost",
    "OWNER": "my, our, your, his, her, their, its",
    "TITLE": "cell, mayor, mr, mrs, ms, miss, dr, aunt, auntie, dear, hi, hey, thanks, named, "
    "ask, tell, call, theresa, corp, inc, co, ltd, sen, gov, rep, gen, st, cells",
    "TOPIC": "sales, revenue, revenues, invoice, invoices, report, reports, results, numbers, "
    "figures, budget, payroll, statement, statements, expenses, spend, bookings, orders, "
    "earnings, forecast, actuals, rent, bill, election, elections, meeting, summit, deadline, "
    "data, filings, returns, accounts, totals, ledger, transactions, delivery, futures, contract, "
    "quarter, holidays, schedule, issue, attack, attacks",
    "ID": "invoice, order, po, room, suite, flight, ticket, number, version, release, build, v, "
    "policy, account, acct, code, model, unit, apt, apartment, flat, thread, route, bus, train, "
    "gate, extension, ext, page, section, item, part, case, form, box, port, error, serial, "
    "reference, chapter, table, seat, seats, rooms, gates, pages, platform, windows, python, ssn, "
    "phone, customer, batch, lot, job, issue, store, rule, size, cost centre, cost center, "
    "passcode, password, top, level, episode, terminal",
    "WORTH": "costs, cost, pay, paid, worth, scored, score, rated, rating, ratio, won, lost, owe, "
    "owes, send, transfer, is, than, only, over, under, about, around, odds, split, got, bp",
    "MEASURE": "percent, per cent, pct, points, dollars, dollar, bucks, pounds, cents, yen, "
    "million, billion, trillion, people, persons, person, adults, adult, children, kids, guests, "
    "pax, passengers, tickets, seats, rooms, stars, star, units, items, shares, miles, feet, "
    "meters, metres, tons, tonnes, times, words, calories, steps, employees, workers, jobs, "
    "troops, users, customers, rows, cup, cups, inch, inches, tsp, tbsp, followers, likes, pages, "
    "copies, degrees, pieces, soldiers, students, homes, acres, grams, kilos, kilograms, pixels, "
    "litres, liters, ounces, lbs, gallons, bytes",
    "RECORD": "first, second, third, best, worst, most, least, highest, lowest, biggest, largest, "
    "smallest, strongest, weakest, fastest, slowest, steepest, sharpest, deadliest, hottest, "
    "coldest, longest, heaviest, first time, second time, high, low, twice, haven, hasn, hadn",
    "WAITS": "wait, can't wait, cant wait, postponed, postpone, adjourned, delayed, delay, "
    "deferred, put off, not, won't, can't, isn, doesn, don",
    "RANKED": "floor, anniversary, hole, green, tee, fairway, birthday, row, grade, edition, "
    "annual, place, lap, inning, round, attempt, try, level, amendment, district, straight, "
    "consecutive, stage, ballot, line, side, deck, storey, story, visit, ring, pitch, ball, "
    "shelf, track, episode, slide, tab, column, step, go, run, party, degree, shift, leg, "
    "congress, parallel, note, fret",
    "STREET": "tag, tags, street, avenue, ave, road, lane, drive, boulevard, blvd, way, court, "
    "plaza, square, island, tree, pudding, egg, eggs, bunny, high street, high st, high road",
    "VERB": "be, have, not, also, need, want, well, get, take, come, go, make, help, still, "
    "never, vary, contain, include, cause",
    "ANY": "any, anything, enough",
    "SPARE": "left",
    "PLAYS": "play, playing, queue, sang, sings, song, album, movie, film, novel, starring, "
    "watch, track",
    "SCHEDULES": "schedule, reschedule, plan, set",
    "VERSUS": "against, compared to, compared with, compared against, relative to",
    "COMPARES": "compare, compares, comparing, comparison, than",
    "THE_ONE:1": "the one after, the one after that, the next one, the following one",
    "THE_ONE:-1": "the one before, the one before that, the previous one, the prior one",
    "PRICED": "priced, valued, traded, trading, stood, rated, aged, estimated, quoted, unchanged, "
    "steady, capped, peaked, sold, selling, rose, fell, grew, increased, decreased, "
    "dropped, raised, cut, scale, range, ranging, ages, age, odds, score, shares, "
    "stock, rate, price, temperature, thermostat, volume",
    "RATIO": "chapter, ratio, scale, odds, verse, verses, psalm, psalms, genesis, exodus, isaiah, "
    "corinthians, romans, proverbs, revelation, aspect, score, split, lap, pace, diluted, dilute, "
    "mix",
    "EVENT": "meeting, meetings, call, sync, standup, stand-up, appointment, event, reminder, "
    "reminders, alarm, class, lesson, session, review, check-in, catch-up, practice, workout, "
    "interview, slot, shift, one-on-one, 1:1, workshop, conference, busy, schedule, calendar",
    "ALARM": "alarm, alarms, reminder, wake, snooze",
    "LEANS:am": "alarm, wake, breakfast, morning, sunrise, get up, school, standup, brunch, "
    "alarm set to",
    "LEANS:noon": "lunch, luncheon",
    "LEANS:pm": "dinner, supper, drinks, party, concert, movie, evening, night, tonight, "
    "afternoon, bed, bedtime, sunset, cinema, theatre, theater, date night, happy hour, game, "
    "match, date with",
    "POINTER": "it, its, that, starts, start, begins, time, meeting, event, appointment",
    # Follow-ups, and the headings of e-mails
    "MAKE_IT": "same but, make it, make that, change it to, change that to, move it to, "
    "move that to, switch it to, push it to, reschedule it to, reschedule it for",
    "WHAT_ABOUT": "how about, what about",
    "POSTED_LABEL": "posted, published",
    "SENT_LABEL": "date, sent",
    "SENDER_LABEL": "from",
    "WROTE": "wrote, writes",
    # Which of two dates is meant
    "NOT": "not",
    "WILL_NOT": "won't, can't, cannot, cant",
    "PLAIN_NO": "no",
    "INSTEAD_OF": "instead of, rather than, in place of, other than, any day but, anything but, "
    "any time but, anytime but, outside of",
    "INSTEAD": "instead",
    "CORRECTION": "no wait, wait no, sorry, i mean, i meant, actually, scratch that, make it, "
    "make that, correction, or rather, oops, on second thought, on second thoughts, change that to",
    "STOP": "i, we, you, he, she, it, they, me, us, them, there, here, please, pls, plz, but, so, "
    "then, if, when, because, with, without, that, which, who, what, where, how, is, are, was, "
    "were, will, would, should, could, can, has, had, have, do, does, did, works, work, sounds, "
    "suits, instead, too, also, though, only, ok, okay, thanks, thank, near, somewhere, sometime, "
    "anywhere, maybe, cannot, cant, dont, gonna, actually, again, leaving, going, departing, "
    "returning, arriving, flying, via, while, said, lol, not, no, yes, as, up, since, may be",
    "RESCHEDULED": "moved, move, postponed, postpone, pushed, push, rescheduled, reschedule, "
    "changed, change, switch, switched, shifted",
    "MOVED": "moved, move, postponed, pushed, push, delayed, rescheduled, reschedule, extended, "
    "deferred, it, back",
    # Phrases that only look like dates
    "WORD": "newly wed, they wed, couple wed, will wed, be wed, were wed, was wed, c'mon, "
    "up to date, out of date, good morning, good afternoon, good evening, good night, "
    "sunday times, usa today, today show, saturday night live, monday night football, "
    "friday night lights, day after day, day by day, day to day, some day, these days, "
    "the other day, at the end of the day, last minute, last name, first class, 24/7, 50/50, "
    "9/11 attacks, since 9/11, after 9/11, before 9/11, 20/20, march madness, next door, "
    "last time, next time, first time, second time, first name, ruby tuesday, ruby tuesdays, "
    "a second, second hand, merry christmas, why not, happy new year, happy easter, all day, "
    "a day off, day off, days off, 10/10 would, tgi friday's, tgi fridays, running late, "
    "stay late, staying late, work late, working late, open late, up early, leave early, "
    "half day, new year's resolution, new year's resolutions, close early, closing early, "
    "closes early",
    # Tense and intent
    "BE": "be, will be, is it, are there, to be, is, are, being, get, gets, am, re, m, stay, "
    "stays, remain, remains",
    "PAST_TENSE": "passed, was not until, wasn't until, would not comment, wouldn't comment, "
    "would not say, wouldn't say, would not discuss, could not be reached, couldn't be reached, "
    "declined to, refused to, tried to, failed to, managed to, continued to, began to, "
    "attempted to, i called, we called, he called, she called, they called, you called, "
    "who called, was, were, did, didn, wasn, weren, had, said, told, went, came, was it, "
    "when was, when did, were there, took, made, gave, sent, paid, spent, sold, bought, met, saw, "
    "won, lost, left, fell, rose, began, became, broke, brought, built, caught, drew, drove, "
    "flew, found, grew, held, kept, led, ran, sank, shot, spoke, stood, struck, thought, threw, "
    "wrote, ate, slept, woke, felt, heard, knew, been, born, gone, taken, seen, withdrew, slid, "
    "swept, fled, fought, died, stole, chose, shook, hit, overtook, rang, came through, "
    "went through, fell through, got through, gone through, come through",
    "BOOKING": "room, rooms, flight, flights, hotel, car, cab, taxi, appointment, reservation, "
    "cottage, seat, seats, bus, buses, trains, ferry, cabin, campsite, place to stay, get there",
    "FUTURE_TENSE": "takes office, takes over, takes up, resume, heads to, should last, "
    "will last, would last, hoping, we arrive, i arrive, we leave, i leave, we fly, i fly, "
    "rebook, go on sale, payable, available from, closes, ends, can meet, we meet, we start, "
    "i come, fit me, is there a, will, will be, will it be, when will, take effect, takes effect, "
    "runs, ll, shall, won't, gonna, going to, would, wanna, plan to, plans to, planning, planned, "
    "scheduled, expected, expects, due, set to, set for, slated, book, reserve, schedule, remind, "
    "reschedule, rescheduled, postponed, postpone, adjourned, delayed, let's, lets, upcoming, "
    "intend, intends, hope to, hopes to, aims to, to be, to meet, to start, to begin, to resume, "
    "to open, to close, to visit, to be held, to hold, to leave, to arrive, to return, to go, "
    "to take, to appear, to vote, to launch, to release, to announce, to end, to expire, to fly, "
    "leaving, arriving, departing, expires, begins, starts, opens, resumes, goes, leaves, "
    "arrives, can't wait, cant wait, see you, see u, told to, asked to, ordered to, agreed to, "
    "promised to, pledged to, vowed to, required to, urged to, decided to, offered to, "
    "proposed to, threatened to, going, go out, supposed to, likely to, ready, coming up, "
    "booked for, push, move, pushed to, moved to, available, forecast for, deadline, must, "
    "rebooked for, reserved for, confirmed for, arranged for, flies, let us, will it last, "
    "does it last, would it last, should it last, i will be late, i'll be late, we will be late, "
    "we'll be late",
    "PRESENT_TENSE": "i said, i meant, is, are, i am, i'm, want, need, needs, please, make, can, "
    "could, like, would like, prefer, how about, what about, show, find, interested, needed, "
    "required, wanted, requested, preferred, called, named, titled, guaranteed, included, "
    "confirmed, booked, reserved, reqd, searching, looking, are there, is there",
}
