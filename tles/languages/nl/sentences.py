"""Dutch words that are no part of a date, but say whether and which date is meant."""

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "datum, d.d., dd, deadline, vervaldatum, rond",
    "TIMING": "ergens, herinner, reservering",
    "PAUSES": "demp, pauzeer",
    "SCORES": "won, wonnen, verloor, verloren, gewonnen, versloeg",
    "AGENDA": "weer, weerbericht, agenda, afspraken, planning, regent, regenen, regen, sneeuwt",
    "AFTER_A_VERB": "niet",
    "BUT": "maar",
    "ALSO_A_WORD": "zo",
    "OWNER": "mijn, jouw, uw, haar, ons, onze, hun",
    "TITLE": "van der, keizer, koning, dominee, dochter, zoon, collega, familie, meneer de, "
    "mevrouw de, meneer van, mevrouw van, meneer, mevrouw, dhr, mevr, mw, dr, beste, hoi, hallo, "
    "tante, oom, op naam van",
    "TOPIC": "omzet, factuur, facturen, rapport, cijfers, begroting, budget, uitgaven, "
    "bestellingen, huur, resultaten",
    "ID": "factuur, bestelling, order, kamer, zaal, vlucht, ticket, nummer, versie, dossier, "
    "rekening, code, model, lijn, bus, trein, spoor, perron, pagina, artikel, hoofdstuk, maat, "
    "fout, postcode, factuurnummer, ordernummer, klantnummer, toestel, telefoon, bijlage, punt, "
    "tabel, afbeelding",
    "WORTH": "kost, kosten, cijfer, prijs, bedrag, totaal, won, verloor",
    "MEASURE": "procent, punten, dollar, cent, miljoen, miljard, personen, persoon, mensen, "
    "volwassenen, kinderen, gasten, plaatsen, kaartjes, kamers, sterren, stuks, meter, kilometer, "
    "kilo, ton, liter, gram, keer, medewerkers, klanten, inwoners, graden, deelnemers, bezoekers",
    "STREET": "straat, laan, plein",
    "STOP": "met, eender welke dag, ik, jij, je, hij, zij, ze, wij, we, jullie, me, mij, er, maar, "
    "dan, dat, die, omdat, zonder, bij, uit, is, zijn, ben, heb, heeft, hebben, niet, ook, nog, "
    "al, alleen, weer, graag, alsjeblieft, aub, bedankt, ja, nee, hier, daar, te, wel, even, aan, "
    "zoals besproken, zoals afgesproken, zoals gezegd, zoals beloofd, zoals gevraagd, "
    "zoals aangegeven",
    "RESCHEDULED": "verplaatst, verplaatsen, verplaats, verzet, verzetten, verschoven, uitgesteld",
    "MOVED": "verplaatst, verplaatsen, verzet, verschoven, uitgesteld",
    "RANKED": "verdieping, etage, plaats, keer, rij, ronde, klas, poging, minuut, editie, optie, "
    "knop, regel, stap, afslag, link, foto, vraag",
    "RETURN": "terug, terugreis, terugvlucht, vertrek",
    "WAITS": "uitgesteld",
    "ROAD": "plein",
    "EVENT": "afspraak, vergadering, overleg, meeting, herinnering, wekker, les, training, gesprek",
    "ALARM": "wekker, alarm, herinnering",
    "PRICED": "steeg, stegen, daalde, daalden, verhoogd, verlaagd, volume, temperatuur, koers",
    "RATIO": "verhouding, schaal, eindstand",
    "POINTER": "het, dat, begint, start, aanvang, tijd, afspraak",
    "THE_ONE:1": "die erna, die daarna",
    "THE_ONE:-1": "die ervoor, die daarvoor",
    "VERSUS": "vergeleken met, ten opzichte van, t.o.v., tegenover",
    # Which of two dates is meant, and follow-ups
    "NOT": "niet, liever niet, alleen niet, noch",
    "INSTEAD_OF": "in plaats van, i.p.v., ipv",
    "CORRECTION": "nee, ik bedoel, ik bedoelde, sorry, correctie, toch liever, of nee",
    "MAKE_IT": "maak er, maak het, doe maar, liever, toch liever, verzet het naar, "
    "verplaats het naar",
    "WHAT_ABOUT": "wat dacht je van, hoe zit het met",
    # The headings of e-mails
    "POSTED_LABEL": "gepubliceerd",
    "SENT_LABEL": "datum, verzonden",
    "SENDER_LABEL": "van",
    "WROTE": "schreef, geschreven",
    # Phrases that only look like dates
    "WORD": "niet van gisteren, zo vroeg, zo laat, goede morgen, goeie morgen, goede middag, "
    "goede avond, fijne dag, fijne avond, fijn weekend, prettig weekend, goed weekend, "
    "fijne week, fijne zondag, vrolijk kerstfeest, fijne kerst, vrolijk pasen, "
    "gelukkig nieuwjaar, vandaag de dag, dag in dag uit, van dag tot dag, op een dag, "
    "vandaag of morgen, laatste moment, laatste keer, volgende keer, vorige keer, eerste keer, "
    "blauwe maandag, 24/7, 50/50, zo snel",
    # Tense and intent
    "BE": "wordt, worden, blijft, blijven",
    "PAST_TENSE": "was, waren, werd, werden, had, hadden, ging, gingen, kwam, kwamen, zei, "
    "zeiden, kreeg, kregen, deed, zag, vond, gaf, sprak, schreef, begon, viel, bleef, nam, "
    "overleed, vertrok, liep, stond, betaald, besteld, verstuurd, verzonden, ontvangen, verkocht, "
    "ondertekend, begonnen, vertrokken, overleden, besproken, verlopen, bezorgd, ontmoet, "
    "verwoest, vernield, beroofd, ontruimd, ontstaan, ontdekt, verongelukt, veroordeeld",
    "FUTURE_TENSE": "aankomst, zal, zullen, zult, ga, gaat, gaan, wordt, worden, moet, moeten, "
    "wil, willen, gepland, verwacht, boek, boeken, reserveer, reserveren, plan, plannen, "
    "inplannen, herinner, verplaatst, verplaatsen, verzet, uitgesteld, vindt, begint, vertrek, "
    "vertrekt, vertrekken, kom, komt, komen, vervalt, uiterlijk, afspreken, zie je, beschikbaar, "
    "doet uitspraak, op zijn laatst, op z'n laatst, ten laatste, op zijn vroegst, op z'n vroegst, "
    "ten vroegste, zien we elkaar, zien elkaar",
    "PRESENT_TENSE": "kan, kun, kunt, kunnen, graag, toon, zoek, nodig, gesloten, geopend, "
    "zei dat, zeiden dat, vertelde dat, hoorde dat, dacht dat, las dat, heb gehoord dat, "
    "heb begrepen dat, was vergeten dat",
}
