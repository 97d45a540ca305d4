"""German words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "fällig, datum, termin, frist, zum, gegen",
    "TIMING": "irgendwann, erinnere, ankommen, reservierung",
    "PAUSES": "stumm, stummschalten, pausiere",
    "SCORES": "gewann, gewannen, verlor, verloren, gewonnen, siegte, unterlag, schlug",
    "AGENDA": "wetter, vorhersage, wettervorhersage, termine, kalender, plan, pläne, regnet, "
    "regnen, regen, schneit, schneien, temperatur",
    "FORECAST": "vorhersage, wettervorhersage, wetter, prognose, wetterprognose",
    "LASTING": "lang",
    "AFTER_A_VERB": "nicht",
    "BUT": "sondern",
    "ALSO_A_WORD": "so",
    "OWNER": forms("mein, dein, unser, ihr", "/e/en/em/er") + ", seine, seinen, seinem, seiner",
    "TITLE": "kaiser, könig, sohn, kollege, opa, herr, herrn, frau, hr, dr, prof, lieber, liebe, "
    "hallo, onkel, familie, name ist, den namen, namens, vorname, nachname",
    "TOPIC": "umsatz, umsätze, rechnung, rechnungen, bericht, zahlen, budget, abrechnung, "
    "ausgaben, bestellungen, miete, daten, ergebnis",
    "ID": "kostenstelle, rechnung, bestellung, auftrag, zimmer, raum, flug, ticket, nummer, "
    "version, konto, code, modell, linie, bus, zug, ice, gleis, seite, kapitel, artikel, "
    "paragraf, abschnitt, absatz, platz, größe, fehler, plz, rechnungsnummer, kundennummer, "
    "bestellnummer, durchwahl, telefon, az, anlage, anhang, seiten, punkt, ziffer, tabelle, "
    "abbildung",
    "WORTH": "kostet, kosten, note, preis, betrag, summe, rund, etwa, knapp",
    "MEASURE": "prozent, punkte, punkten, dollar, franken, mark, dm, cent, millionen, milliarden, "
    "personen, person, menschen, leute, erwachsene, kinder, gäste, plätze, zimmer, sterne, stück, "
    "einheiten, meter, metern, kilometer, tonnen, liter, gramm, mal, mitarbeiter, beschäftigte, "
    "kunden, einwohner, seiten, grad, teilnehmer, besucher, zuschauer, arbeitsplätze, stellen, "
    "soldaten, wohnungen, quadratmeter",
    "STREET": "straße, str, allee",
    "STOP": "irgendein tag, beliebiger tag, ich, du, er, sie, es, wir, mir, mich, uns, ihnen, dir, "
    "sich, man, bitte, aber, dann, wenn, weil, dass, mit, ohne, bei, aus, ist, sind, hat, haben, "
    "habe, nicht, auch, noch, schon, nur, wieder, leider, passt, geht, danke, ja, nein, als, da, "
    "hier, dort, doch, wie besprochen, wie vereinbart, wie gewünscht, wie angekündigt, wie gesagt, "
    "wie versprochen, wie abgemacht, wie erwähnt",
    "RESCHEDULED": "verschoben, verschieben, verschiebe, verlegt, verlegen, vorgezogen, umbuchen, "
    "ändere, ändern",
    "MOVED": "verschoben, verschieben, verlegt",
    "RETURN": "zurück, rückflug, rückfahrt, rückreise, abreise",
    "WAITS": "brauche, brauchen, benötige, benötigen, bitte, muss, müssen, musst, kannst, können, "
    "schick, schicke, schicken, sende, senden, liefern, liefere, überweisen, zahlbar, fällig, "
    "abgabe, vertagt",
    "EVENT": "termin, meeting, besprechung, treffen, erinnerung, wecker, alarm, kurs, training, "
    "call, telefonat, sitzung, schicht, flug, zug",
    "ALARM": "wecker, alarm, erinnerung, schlummeralarm, schlummern, snooze",
    "PRICED": "stieg, stiegen, sank, sanken, fiel, erhöht, erhöhte, gesenkt, senkte, legte, "
    "lautstärke, temperatur, heizung, preis, punkte",
    "RATIO": "verhältnis, maßstab, gewann, verlor, siegte, unterlag, sieg, niederlage, endstand",
    "POINTER": "es, er, das, beginn, beginnt, startet, start, uhrzeit, termin",
    "THE_ONE:1": "die danach, den danach, der danach, die darauf, den darauf, der darauf",
    "THE_ONE:-1": "die davor, den davor, der davor",
    "VERSUS": "im vergleich zu, im vergleich zum, im vergleich zur, verglichen mit, gegenüber",
    # Which of two dates is meant, and follow-ups
    "NOT": "nicht, bitte nicht, lieber nicht, nur nicht",
    "INSTEAD_OF": "statt, anstatt, anstelle von, anstelle des",
    "INSTEAD": "stattdessen",
    "CORRECTION": "nein, ich meinte, ich meine, sorry, entschuldigung, korrektur, doch lieber, "
    "besser gesagt, äh",
    "MAKE_IT": "lieber, doch lieber, mach daraus, machen wir, ändere es auf, verschiebe es auf, "
    "verschieb es auf",
    "WHAT_ABOUT": "wie wäre es, wie wäre es mit, wie wärs mit, was ist mit, und was ist mit",
    # The headings of e-mails
    "POSTED_LABEL": "veröffentlicht",
    "SENT_LABEL": "datum, gesendet",
    "SENDER_LABEL": "von",
    "WROTE": "schrieb",
    # Phrases that only look like dates
    "WORD": "zu zweit, zu dritt, zu viert, zu fünft, zu sechst, zu acht, im ersten programm, "
    "nicht von gestern, so früh, so spät, guten morgen, guten tag, guten abend, gute nacht, "
    "schönen tag, schönen abend, schönes wochenende, schöne woche, schönen sonntag, "
    "frohe weihnachten, frohe ostern, frohes neues jahr, eines tages, eines morgens, tag für tag, "
    "welt am sonntag, bild am sonntag, tag der offenen tür, letzte minute, letzter minute, "
    "nächstes mal, letztes mal, nach wie vor, ab und zu, außer acht, gib acht, "
    "straße des 17. juni, schnee von gestern, 24/7, 08/15, 50/50, so ein, so eine, so viel, "
    "am morgen eines, am morgen einer, all inclusive",
    # Tense and intent; forms that an umlaut turns into wishes ("würde") are in `past_verb`
    "BE": "bleibt, bleiben",
    "PAST_TENSE": "war, warst, worden, gewesen, kam, ging, gingen, gab, fand, fuhr, flog, traf, "
    "sprach, schrieb, starb, starben, begann, begannen, nahm, blieb, blieben, fiel, fielen, "
    "stieg, stiegen, sank, lag, hieß, ließ, ließen, hielt, rief, riefen, trat, zog, schloss, "
    "beschloss, entschied, gewann, verlor, erhielt, bekam, sah, wies, warf, bot, bat, brach, "
    "schlug, lief, erschien, geschah, bezahlt, bestellt, verschickt, versendet, versandt, "
    "überwiesen, erhalten, bekommen, verkauft, unterschrieben, besucht, erstellt, erledigt, "
    "begonnen, beschlossen, besprochen, passiert, verloren, verstorben, veröffentlicht, "
    "verurteilt, verletzt, eröffnet",
    "FUTURE_TENSE": "steigt, sinkt, gilt, gelten, tritt, schließt, übernimmt, erscheint, sehn uns, "
    "sehn wir uns, wir sehen, bis dann, anreise, abreise, wird, werden, werde, wirst, werdet, "
    "soll, sollen, will, wollen, muss, müssen, möchte, möchten, geplant, vorgesehen, "
    "voraussichtlich, erwartet, fällig, buche, buchen, reserviere, reservieren, planen, erinnere, "
    "erinnern, verschieben, verschoben, vertagt, findet, beginnt, startet, endet, kommt, komme, "
    "kommen, fliege, fliegen, sehen uns, sehen wir uns, spätestens, lass uns, öffnet, läuft, "
    "angesetzt, anberaumt, terminiert, aufgerufen, stattfinden, schalte, weck, wecke, gesucht, "
    "frühestens, treffen wir uns, treffen uns",
    "PRESENT_TENSE": "brauche, brauchen, benötige, kann, können, kannst, bitte, zeige, zeig, "
    "suche, passt, geschlossen, geöffnet, gerne, gern",
}
