"""French words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

_MOVE_IT = forms("mets, mettez, déplace, déplacez, décale, décalez", "-le/-la")

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "dès, daté, datée, échéance, vers, date",
    "PAUSES": "sourdine, silencieux",
    "SCORES": "gagné, perdu, battu",
    "AGENDA": "météo, prévisions, agenda, programme, planning, pleut, pleuvoir, pluie, neiger",
    "OWNER": "mon, ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, leur, leurs",
    "TITLE": "fille, collègue, tante, m, mme, mlle, monsieur, madame, dr, cher, chère, père, "
    "planète, bruno, nom de",
    "TOPIC": "ventes, facture, factures, rapport, bilan, budget, résultats, chiffres, paie, "
    "dépenses, commandes, loyer, réunion, données, comptes, édition",
    "ID": "facture, commande, chambre, salle, vol, billet, numéro, version, dossier, compte, "
    "code, modèle, bus, ligne, train, porte, poste, page, article, chapitre, quai, voie, bureau, "
    "lot, référence, réf, client, ticket, taille, téléphone, tél, erreur, appartement",
    "WORTH": "coûte, coûtent, vaut, note, noté, score, gagné, perdu, prix, montant, total, eu",
    "MEASURE": "pour cent, pourcent, points, dollars, francs, centimes, millions, million, "
    "milliards, personnes, personne, adultes, enfants, invités, places, billets, chambres, "
    "étoiles, unités, pièces, articles, exemplaires, mètres, kilomètres, tonnes, litres, grammes, "
    "fois, mots, salariés, employés, clients, habitants, pages, degrés, participants, couverts, "
    "balles",
    "STOP": "n'importe quel jour, entièrement, totalement, complètement, exceptionnellement, "
    "partiellement, temporairement, définitivement, officiellement, normalement, donc, toujours, "
    "encore, bien, je, j', tu, il, elle, on, nous, vous, ils, elles, me, te, se, moi, lui, y, c', "
    "ça, cela, n', ne, pas, mais, si, quand, car, parce, avec, sans, chez, qui, où, est, sont, "
    "svp, stp, merci, alors, puis, aussi, plutôt, seulement, inclus, compris, convient, ok, oui, "
    "non, comme, afin, lorsque, plus, au plus vite, jour pour jour",
    "RESCHEDULED": forms("report, décal, déplac, repouss, avanc", "e/é/ée/er/ez"),
    "MOVED": forms("report, décal, déplac, repouss", "é/ée/er"),
    "RETURN": "retour, départ, repart, repars",
    "ROAD": "rue, avenue, boulevard, bd, place, quai, allée, impasse, stade, lycée",
    "PLAYS": "joue, jouer, écoute, écouter, chanson, album, film, roman",
    "SCHEDULES": "planifie, planifier, programme, programmer, fixe, fixer",
    "BOOKING": "chambre, chambres, hôtel, vol, table, réservation, gîte",
    "PRICED": "volume, thermostat, chauffage, température, prix, taux, coté, clôturé",
    "RATIO": "échelle, ratio, verset, psaume, cote, score",
    "EVENT": "réunion, rendez-vous, rdv, appel, visio, point, cours, séance, entretien, rappel, "
    "réveil, alarme, atelier, créneau, entraînement, conférence",
    "ALARM": "réveil, alarme, rappel, réveille-moi",
    "LEANS:am": "réveil, alarme, réveille-moi, réveiller, petit-déjeuner, petit-déj, matin, "
    "école, brunch",
    "LEANS:noon": "déjeuner, déj",
    "LEANS:pm": "dîner, souper, apéro, apéritif, soirée, soir, concert, cinéma, ciné, théâtre, "
    "après-midi, goûter",
    "POINTER": "c', commence, débute, réunion, rendez-vous, rdv",
    "THE_ONE:1": "celle d'après, celui d'après",
    "THE_ONE:-1": "celle d'avant, celui d'avant",
    "VERSUS": "contre, par rapport à, par rapport au, par rapport aux, comparé à, comparé au, "
    "comparé aux, comparée à, comparée au, comparés à, comparés aux, comparées à, comparées aux, "
    "face à, face au",
    "NOT": "pas, et non, non pas, mais non, ni",
    "AFTER_A_VERB": "pas",
    "BUT": "mais",
    "INSTEAD_OF": "au lieu, plutôt que, plutôt qu', à la place de, à la place du",
    "INSTEAD": "à la place, plutôt",
    "CORRECTION": "non,, ah non, euh non, non attends, non attendez, pardon, je veux dire, "
    "je voulais dire, ou plutôt, non plutôt, en fait, finalement, oups, rectification, correction",
    "MAKE_IT": "plutôt, disons, " + forms(_MOVE_IT, " à/ au"),
    "WITH_THE": forms(_MOVE_IT, " au")
    + ", jusqu'au, jusquau, à partir du, à compter du, dès le, d'ici au",
    "WHAT_ABOUT": "pourquoi pas, et si on disait, que dirais-tu, que diriez-vous, qu'en est-il",
    # The headings of e-mails
    "POSTED_LABEL": "publié",
    "SENT_LABEL": "date, envoyé, envoyé le",
    "SENDER_LABEL": "de",
    "WROTE": "a écrit",
    # Phrases that only look like dates
    "WORD": "pas né d'hier, pas née d'hier, date pas d'hier, pas demain la veille, "
    "conducteur du dimanche, peintre du dimanche, habits du dimanche, semaine des quatre jeudis, "
    "à jour, bonne journée, bonne soirée, bonne nuit, bon week-end, bon weekend, bonne semaine, "
    "bonne année, bon dimanche, joyeux noël, joyeuses pâques, père noël, sapin de noël, "
    "bûche de noël, île de pâques, de nos jours, du jour au lendemain, au jour le jour, "
    "un de ces jours, l'autre jour, plat du jour, ordre du jour, menu du jour, sans lendemain, "
    "dernière minute, dernière fois, prochaine fois, première fois, la mer, de mer, en mer, "
    "le jeu, ce jeu, de jeu, du jeu, en jeu, au jeu, sur mars, champ de mars, "
    "journal du dimanche, en veille, la veille au soir, tout neuf, 24/7, 24/24, 7/7, 24h/24, "
    "7j/7, 50/50, demain la veille, midi à sa porte, cac 40, toute la journée, "
    "de jour comme de nuit, boîte de nuit, table de nuit, robe de soirée, cours du soir, du midi, "
    "24 heures du mans, à la bonne heure, heure de pointe, heures sup, heures supplémentaires, "
    "à la fois, un bon moment, quoi de neuf, rien de neuf, chercher midi à quatorze heures, "
    "cherche midi à quatorze heures, pas midi à quatorze heures, chercher midi à 14h, "
    "cherche midi à 14h, pas midi à 14h",
    # Tense and intent
    "BE": "est, sont, suis, sommes, êtes, être, sera, seront, serai, serons, soit, reste, restera",
    "HAS": "a, ai, as, avons, avez, ont",
    "PAST_TENSE": forms("a, ai, as, avons, avez, ont, avait, pas, bien, déjà", " été")
    + ", "
    + forms(
        "est, suis, sont, sommes, bien, pas",
        " arrivé/ arrivée/ arrivés/ parti/ partie/ partis/ venu/ venue/ venus/ allé/ allée/ allés/"
        " né/ née/ rentré/ rentrée/ rentrés/ mort/ morte/ décédé/ décédée/ tombé/ tombée/ sorti/"
        " sortie/ revenu/ passé/ passée/ produit/ tenu/ tenue/ vus/ déroulé/ déroulée/ rencontrés",
    )
    + ", était, étais, étaient, étions, avait, avais, avaient, fut, eu, vu, vus, reçu, reçue, "
    "reçus, pris, mis, dit, écrit, vendu, rendu, perdu, répondu, émis, émise, a fait, ai fait, "
    "avons fait, ont fait, fini, ai passé, a passé, as passé, avons passé, avez passé, ont passé",
    "FUTURE_TENSE": "restera, arrivée, départ, est dû, est due, sont dus, sera dû, sera, seront, "
    "serai, serons, serez, aura, auront, aurons, aurai, ira, irai, irons, va, vais, vas, allons, "
    "allez, vont, prévu, prévue, prévus, prévues, programmé, programmée, planifié, planifiée, "
    "attendu, attendue, fixé, fixée, réserver, réserve, réservez, planifier, programmer, "
    "rappelle-moi, rappelez-moi, rappeler, rendez-vous, rdv, reporté, reportée, reporter, "
    "repoussé, repoussée, décalé, décalée, décaler, doit, doivent, devrait, dois, devons, faut, "
    "pars, partons, on se voit, on se retrouve, disponible, dispo, échéance, d'ici, au plus tard, "
    "voudrais, aimerais, souhaite, souhaitons, expire, débute, ajoute, ajouter, bloque, bloquer, "
    "planifie, au plus tôt, arrive, arrivent, a lieu, ont lieu, revient, reviens, se tient, "
    "livraison estimée, arrivée estimée, date estimée",
    "PRESENT_TENSE": "veux, besoin, peux, peut, pouvez, pouvons, pourriez, cherche, montre, "
    "affiche, svp, merci de, veuillez",
    "FIRST_NAME": "max",
}
