"""Words that speak of a kind of step, in the languages of `words.LANGUAGES`, folded."""

WEEKDAY_PLURALS = (
    r"(?:mon|tues|wednes|thurs|fri|satur|sun|week|work)days, \w*(?:tags|mittwochs|dags), "
    r"(?:lun|mar|mercre|jeu|vendre|same)dis, dimanches, sabados, domingos, \w+s-feiras"
)
EVERY = (
    r"every, each, chaque, tou(?:te)?s les, jede[nrms]?, cada, tod[oa]s l?[oa]s, ogni, elke?, "
    r"iedere?"
)
REGULARLY = (
    r"(?:bi-?|semi-?)?(?:hour|dai|night|week|fortnight|month|quarter|year|annual)ly, quotidien\w*, "
    r"hebdomadaire\w*, mensuel\w*, annuel\w*, (?:stund|tag|wochent|monat|jahr)lich\w*, diari\w+, "
    r"semanal\w*, mensu?al\w*, anual\w*, settimanal\w+, mensil\w+, annual\w*, "
    r"(?:dage|weke|maande|jaar)lijks\w*"
)
EXCEPT = (
    r"except\w*, exclud\w+, excl, apart from, other than, but not, skip\w*, sauf, hors, ausser, "
    r"auser, ausgenommen, excepto, salvo, tranne, eccetto, esclus\w+, exceto, behalve, uitgezonderd"
)
DAY_PARTS = (
    r"mornings?, afternoons?, evenings?, tonight, nights?, matins?, matinee, apres.midi, soirs?, "
    r"soiree, nuit, \w*mittags?, (?!sonnab)\w*abends?, \w*nachts?, (?<!mas )(?<!mais )tarde, "
    r"\w*noche, madrugada, mattin[oa], pomeriggio, (?:sta)?sera, \w*notte, manha, noite, "
    r"\w*ochtends?, \w*middags?, \w*avonds?"
)
NOON_OR_MIDNIGHT = (
    r"noon, midnight, (?<!apres.)midi, minuit, mitternacht, mediodia, medianoche, mezzogiorno, "
    r"mezzanotte, meio.dia, meia.noite, middernacht"
)
WEEKEND = (
    r"week.?ends?, wochenend\w*, fin(?:es)? de semana, fi(?:m|ns) de semana, fine ?settimana, "
    r"weekenden, weekeinde"
)
WORKING_DAYS = (
    r"(?:week|work|working|business|trading|bank\w*).?days?, ouvr\w+, semaine, \w*(?:werk|arbeits|"
    r"wochen)tag\w*, habil\w*, labora\w+, lavorativ\w, ferial\w, ute?i[ls], \w*werkdag\w*, "
    r"doordeweeks\w*"
)
SEASONS = (
    r"spring, summer, autumn, fall, winter, printemps, l'ete, cet ete, automne, hiver, fruh\w+, "
    r"sommer, herbst, primavera, verano, otono, invierno, estate, autunno, inverno, verao, outono, "
    r"lente, voorjaar, zomer, herfst, najaar"
)
