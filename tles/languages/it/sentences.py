"""Italian words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "scade, scadenza, data, verso",
    "PAUSES": "silenzia",
    "SCORES": "vinto, perso, battuto",
    "AGENDA": "meteo, previsioni, agenda, appuntamenti, impegni, piove, pioverà, pioggia",
    "OWNER": "mio, mia, miei, mie, tuo, tua, suo, sua, loro, " + forms("nostr, vostr", "o/a/i/e"),
    "TITLE": "ing, dott, "
    "nonna, collega, sig, signor, signora, dott, dottor, caro, cara, ciao, zia, zio, "
    "con, a nome",
    "TOPIC": "vendite, fattura, fatture, fatturato, report, bilancio, budget, risultati, spese, "
    "ordini, ricavi, dati, conti",
    "ID": "fattura, ordine, camera, stanza, sala, aula, volo, biglietto, numero, n, n., versione, "
    "pratica, conto, codice, modello, autobus, linea, treno, binario, interno, pagina, articolo, "
    "art, capitolo, lotto, cliente, ticket, taglia, telefono, errore, via, viale, piazza, corso, "
    "legge, centro di costo",
    "WORTH": "costa, costano, vale, voto, vinto, perso, prezzo, importo, totale",
    "MEASURE": "per cento, percento, punti, dollari, centesimi, milioni, miliardi, mila, persone, "
    "persona, adulti, bambini, ospiti, posti, biglietti, camere, stelle, unità, pezzi, metri, "
    "chilometri, chili, tonnellate, litri, grammi, volte, parole, dipendenti, clienti, abitanti, "
    "pagine, gradi",
    "STOP": "qualsiasi giorno, qualunque giorno, completamente, temporaneamente, ufficialmente, "
    "ancora, io, tu, lui, lei, noi, voi, mi, ti, ci, vi, si, ne, non, ma, se, quando, perché, "
    "che, con, senza, dove, sono, ho, ha, abbiamo, hanno, c', per favore, grazie, anche, solo, "
    "invece, allora, poi, compreso, incluso, va, su, passato, passata, passati, chiude, apre, "
    "parte, esce, viene, finisce, piove, più",
    "RESCHEDULED": forms("spost, rinvi, rimand, posticip, anticip", "are/a/ato/ata"),
    "MOVED": forms("spost, rinvi, rimand, posticip", "are/ato/ata"),
    "RETURN": "check out, ritorno, rientro, partenza",
    "ROAD": "via, viale, piazza, piazzale, largo",
    "FIRST_NAME": "natale",
    "PLAYS": "suona, riproduci, canzone, album, film, romanzo",
    "SCHEDULES": "programma, programmare, fissa, fissare, pianifica",
    "BOOKING": "camera, camere, albergo, hotel, volo, tavolo, prenotazione",
    "PRICED": "volume, termostato, temperatura, prezzo, quotato",
    "RATIO": "scala, proporzione, versetto, salmo, punteggio",
    "EVENT": "riunione, appuntamento, chiamata, call, videochiamata, lezione, seduta, colloquio, "
    "promemoria, sveglia, incontro, allenamento, conferenza, visita",
    "ALARM": "sveglia, promemoria, svegliami",
    "LEANS:am": "sveglia, svegliami, alzarmi, colazione, mattina, scuola",
    "LEANS:noon": "pranzo, pranzare",
    "LEANS:pm": "cena, cenare, aperitivo, festa, concerto, cinema, teatro, sera, stasera, "
    "pomeriggio, merenda",
    "POINTER": "sarà, inizia, comincia, riunione, appuntamento",
    "THE_ONE:1": "quella dopo, quello dopo, quella successiva, quello successivo",
    "THE_ONE:-1": "quella precedente, quello precedente",
    "VERSUS": "contro, rispetto a, rispetto al, rispetto allo, rispetto alla, rispetto all', "
    "rispetto ai, rispetto alle, confrontato con, confrontati con, a confronto con",
    "NOT": "non, né",
    "INSTEAD_OF": "anziché, piuttosto che, invece che, invece di, invece del, invece della, "
    "al posto",
    "CORRECTION": "no,, no aspetta, anzi, scusa, scusate, volevo dire, cioè, o meglio, "
    "mi correggo, ops",
    "MAKE_IT": "facciamo, meglio, mettilo, mettila, spostalo, spostala",
    "WHAT_ABOUT": "che ne dici, che ne dite, che ne pensi",
    # The headings of e-mails
    "POSTED_LABEL": "pubblicato",
    "SENT_LABEL": "data, inviato",
    "SENDER_LABEL": "da",
    "WROTE": "ha scritto",
    # Phrases that only look like dates
    "WORD": "mica nato ieri, mica nata ieri, non sono nato ieri, non sono nata ieri, primo set, "
    "secondo set, terzo set, quarto set, quinto set, ultimo set, due set, tre set, "
    "qualche venerdì, una pasqua, buon giorno, buona giornata, buona sera, buona serata, "
    "buona notte, buon fine settimana, buon weekend, buona domenica, buona settimana, buon natale, "
    "buona pasqua, buon anno, babbo natale, albero di natale, città natale, paese natale, "
    "isola di pasqua, al giorno d'oggi, dall'oggi al domani, giorno per giorno, l'altro giorno, "
    "ordine del giorno, piatto del giorno, ultimo minuto, ultima volta, prossima volta, "
    "prima volta, seconda mano, secondo me, prima o poi, il mar, del mar, nel mar, il set, "
    "sul set, sole 24 ore, 24/7, 50/50, via xx settembre, ora di punta, tutto il giorno, "
    "tutta la notte, a volte, abito da sera, corriere della sera, camicia da notte, "
    "sala da pranzo, minimo storico",
    # Tense and intent
    "BE": "essere, sarà, saranno, sarò, sia, viene, verrà, verranno, resta, resterà, rimane",
    "HAS": "ho, hai, ha, abbiamo, avete, hanno",
    "PAST_TENSE": "perso, vinto, concluso, diffuso, sconfitto, ucciso, rimasto, rimasta, accolto, "
    "ha chiuso, ha aperto, ero, era, erano, eravamo, fu, furono, aveva, avevo, stato, stata, "
    "stati, fatto, detto, visto, visti, preso, scritto, letto, messo, emesso, emessa, speso, "
    "successo, morto, morta, nato, nata, risposto, chiesto, deciso, svolto, svolta, ho passato, "
    "ha passato, abbiamo passato, hanno passato",
    "FUTURE_TENSE": "resterà, resteranno, rimarrà, andata e ritorno, arrivo, partenza, sarà, "
    "saranno, sarò, saremo, verrà, verranno, previsto, prevista, programmato, programmata, "
    "in programma, fissato, fissata, prenota, prenotare, fissa, fissare, ricordami, rinviato, "
    "rinviata, rimandato, rimandata, spostato, spostata, spostare, scade, deve, devo, devono, "
    "dobbiamo, ci vediamo, ci sentiamo, vediamoci, parto, partiamo, inizia, disponibile, entro, "
    "vorrei, vorremmo, attesa per, atteso per, attesi per, attese per, proclamato per, "
    "indetto per, cercavamo, cercavo, pensavamo, pensavo, volevamo, volevo, detto di, chiesto di, "
    "dovrebbe, dovrebbero, confermata per, confermato per, convocata per, convocato per, che fate, "
    "che fai, cosa fate, cosa fai, arriva, arrivano, saremmo interessati, sarei interessato, "
    "sarei interessata, al più tardi, consegna stimata, arrivo stimato",
    "PRESENT_TENSE": "voglio, serve, bisogno, posso, può, puoi, possiamo, cerco, mostra, "
    "mostrami, dammi, per favore, aperto, aperti, aperta, aperte, vorrei vedere",
}
