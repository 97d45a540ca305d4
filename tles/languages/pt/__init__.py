"""Portuguese, Brazilian first."""

from tles.languages.language import Language
from tles.languages.prose import Prose, words
from tles.languages.pt.bounds import BOUND_WORDS
from tles.languages.pt.orders import ORDERS
from tles.languages.pt.sentences import SENTENCE_WORDS
from tles.languages.pt.times import SERIES_WORDS, TIME_WORDS
from tles.languages.romance import ROMANCE_KINDS
from tles.languages.romance.dates import century_names
from tles.languages.romance.times import hour_words
from tles.languages.spelling import forms, inflected, joined, numbered, under
from tles.program.names import WEEKDAYS

_SMALL = numbered(
    "um, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, "
    "catorze/quatorze, quinze, dezesseis/dezasseis, dezessete/dezassete, dezoito, dezenove/dezanove"
)
_TENS = numbered("vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa", 20, 10)
_ORDINAL_STEMS = numbered("primeir, segund, terceir, quart, quint, sext, sétim, oitav, non, décim")
_HUNDREDS = numbered(
    "duzent, trezent, quatrocent, quinhent, seiscent, setecent, oitocent, novecent", 200, 100
)
_NUMBERS = _SMALL | _TENS | joined(_TENS, " e ", under(10, _SMALL) | {"uma": 1})
_AGREEING, _DE, _A = "o/a/os/as", " de/ do/ da", " a/ ao"

_WORDS = {
    # Small words
    "THE": "o, a, os, do, da, no, na, ao",
    "A": "um, uma",
    "OF": "de, do, da, dos, das",
    "IN": "em, no, na, nos, nas, durante, ao longo de, ao longo do",
    "AT": "aos, a, às, ao, pelas, lá pelas, por volta das",
    "AS": "que",
    "SUFFIX": "o, a",
    "AND": "e",
    "OR": "ou, ou então, senão",
    "FOR": "para, pra, pro, por, durante, pras, muda para, muda pra, mude para, passa para, "
    "passa pra, passe para, troca para, troca pra, remarca para, remarca pra, remarque para",
    "BY": "no máximo até, até no máximo, o mais tardar, no mais tardar",
    "FROM": "de, do, da, das, desde",
    "TO": "a, ao, às",
    "BETWEEN": "entre",
    "INTO": "em, daqui a, daqui, dentro de, daqui há",
    "WITHIN": "em até, no prazo de, num prazo de, em um prazo de, no prazo máximo de, "
    "num prazo máximo de, em um prazo máximo de",
    "ABOUT": "cerca de, aproximadamente, exatamente, exatos, quase, uns, umas, mais ou menos, "
    "por volta de, por volta das, pouco mais de, pouco menos de",
    "VAGUE": "muitos, muitas",
    "VAGUE:3": "alguns, algumas, uns, umas, poucos, poucas",
    "VAGUE:4": "vários, várias",
    "FIFTEEN:15": "quinze",
    "THAT": "aquele, aquela, naquele, naquela, daquele, daquela",
    "OLD": "de idade",
    # Numbers
    "HUNDRED": "cem, cento",
    **{f"HUNDREDS:{n}": forms(stem, "os/as") for stem, n in _HUNDREDS.items()},
    "THOUSAND": "mil",
    "COUPLE:2": "par",
    "COUPLE:12": "dúzia",
    "PENULTIMATE:-2": "penúltimo, penúltima",
    "PENULTIMATE:-3": "antepenúltimo, antepenúltima",
    # Units
    "UNIT:day": "dia",
    "UNITS:day": "dias, dias corridos",
    "UNIT:business_day": "dia útil",
    "UNITS:business_day": "dias úteis",
    "UNIT:week": "semana",
    "UNITS:week": "semanas",
    "UNIT:workweek": "semana útil, semana de trabalho",
    "UNIT:weekend": "fim de semana, final de semana, fds, findi",
    "UNITS:weekend": "fins de semana, finais de semana",
    "UNIT:month": "mês",
    "UNITS:month": "meses",
    "UNIT:quarter": "trimestre, tri, trim, trim.",
    "UNITS:quarter": "trimestres",
    "UNIT:half": "metade, meio, meia",
    "HALF_YEAR:half": "semestre",
    "HALF_MONTH": "quinzena",
    "FORTNIGHT": "quinzena, quinzenas",
    "UNIT:year": "ano",
    "UNITS:year": "anos",
    "UNIT:decade": "década",
    "UNITS:decade": "décadas",
    "UNIT:century": "século",
    "UNITS:century": "séculos",
    **century_names("{}", "século {}", "séc. {}"),
    "NIGHTS": "noite, noites, diária, diárias",
    "PERIOD": "período, época",
    "CLOCK_UNIT:hour": "hora, horas, horinha, horinhas",
    "CLOCK_UNIT:minute": "minuto, minutos, min, mins, minutinhos",
    "CLOCK_UNIT:second": "segundos",
    "PART_LETTER:quarter": "t",
    "PART_LETTER_AFTER:quarter": "t",
    "PART_LETTER_AFTER:half": "s",
    "HALF_OR_WEEK": "s",
    "TRADE_DAY": "d",
    "BASIS:fiscal": "fiscal, fiscais, contábil, financeiro",
    "BASIS:calendar": "civil, calendário",
    "FISCAL_YEAR:fiscal": "exercício, exercício fiscal, exercício social, exercício financeiro",
    "COMPLETE": forms("complet, inteir, fechad, chei", _AGREEING),
    "SEASON:spring": "primavera",
    "SEASON:summer": "verão",
    "SEASON:autumn": "outono",
    "SEASON:winter": "inverno",
    "SEASON_WORD": "temporada",
    "ERA:BC": "a.c., antes de cristo",
    "ERA:AD": "d.c., depois de cristo",
    # Months and weekdays beyond Babel's; faint ones are also names or ordinals
    "FAINT": "março, abril, segunda, quarta, quinta, 2ª, 3ª, 4ª, 5ª, 6ª",
    "NUMBER_OR_MONTH": "dez",
    "WITH_FEIRA": forms("segunda, terça, quarta, quinta, sexta", "-feira"),
    **{
        f"WEEKDAY:{name}": f"{day}, {day}feira, {n}ª-feira, {n}ª"
        for n, (name, day) in enumerate(
            zip(WEEKDAYS, ("segunda", "terça", "quarta", "quinta", "sexta"), strict=False), 2
        )
    },
    **{
        f"WEEKDAYS:{name}": f"{day}s, {day}s-feiras"
        for name, day in zip(
            WEEKDAYS,
            ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo"),
            strict=True,
        )
    },
    # Near days
    "NEAR_DAY:0": "hoje, hj, hoje mesmo",
    "NEAR_DAY:1": "amanhan, amn, amanhã, amnh",
    "NEAR_DAY:2": "dps de amanhã, depois d amanhã, dps d amanhã",
    "NEAR_DAY:-1": "ontm, ontem",
    "ONE_DAY_BACK:-2": "ontem",
    "ONE_DAY_ON:2": "amanhã",
    "NEAR_DAY:-2": "anteontem, antiontem",
    "NEAR_DAY:-3": "trasanteontem",
    "NOW": "agora, já",
    "DAYS_AWAY:-1": "véspera",
    "DAYS_AWAY:-2": "antevéspera",
    "HOLY_WEEK": "semana santa",
    # Directions
    "THIS:0": forms("est, ess, nest, ness, dest, dess", "e/a/es/as"),
    "CURRENT:0": "atual, corrente, vigente, presente, em curso",
    "NEXT:1": forms("próxim", _AGREEING)
    + ", próx, seguinte, seguintes, que vem, q vem, subsequente",
    "LAST:-1": forms("passad, últim", _AGREEING) + ", anterior, anteriores, que passou",
    "TWO_AWAY:-1": "retrasado, retrasada",
    "ROLLING:-1": "móveis",
    "FINAL": forms("últim", _AGREEING),
    "PREVIOUS:-1": "anterior, anteriores",
    "ENSUING:1": "seguinte, subsequente",
    "THE_DATE": "data",
    "LATER:1": "depois, mais tarde",
    "EARLIER:-1": "antes",
    "NEAREST": "mais próximo, mais próxima, mais perto",
    "HALFWAY": "meio caminho, meio do caminho",
    "NUDGE:1": "adia, adie, adiar, empurra, empurre",
    "NUDGE:-1": "antecipa, antecipe, antecipar",
    "SAME": "mesmo, mesma, mesmos, mesmas, mesma coisa, idem, igual",
    "AGO_FIRST:-1": "há, faz, fazem",
    "AGO": "atrás",
    "HENCE": "a partir de agora",
    "BEFORE:-1": forms("antes", _DE)
    + ", "
    + forms("anterior, anteriores", _A)
    + ", que antecede, antes das, "
    "de antecedência de, de antecedência do, de antecedência da, de antecedência ao",
    "AFTER:1": "após, "
    + forms("depois", _DE)
    + ", "
    + forms("posterior, posteriores, seguinte, seguintes", _A)
    + ", depois das",
    "PLUS:1": "mais",
    "MINUS:-1": "menos",
    "SINCE": "desde",
    "COUNTING_FROM": "contados de, contados do, contados da, contados a partir de, "
    "contados a partir do, contados a partir da, contados desde",
    "REMAIN": "faltam",
    "UNTIL:until": "até",
    "STARTING:from": forms("a partir, a contar, apartir, contados", _DE)
    + ", começando, iniciando, com início, a partir das",
    "STARTING_ON": "com entrada, com chegada, entrando, que começa, que inicia",
    "ENDING": "que termina, terminando, terminado, encerrado, encerrada, findo",
    "AS_OF": "na data de",
    "START:start": "início, começo, princípio",
    "END:end": "fim, final, fechamento, encerramento, antes que acabe, antes que termine",
    "EARLY:early": "comecinho, princípios, inícios",
    "MID:mid": "meados, meio",
    "LATE:late": "fins, finais, finalzinho",
    "REST": "resto, restante",
    "SO_FAR": "até agora, até o momento, até a data, até aqui, acumulado",
    "CLOSE": "fim do dia, final do dia, fim do expediente, final do expediente",
    "WITHOUT_TODAY:0": "sem contar hoje, excluindo hoje, exceto hoje, sem incluir hoje",
    "WITH_TODAY:1": "incluindo hoje, contando hoje, contando com hoje, inclusive hoje",
    "WITHOUT_THIS": "sem contar o atual, excluindo o atual, sem contar a atual, sem contar este",
    # Questions
    "WHAT_TIME": "que horas",
    "IS_IT": "é, foi, era, será, são, cai, caiu, faltam, falta, tem, restam, se passaram",
    "HOW_MANY": "quantos, quantas, número de",
    "HOW_LONG": "quanto tempo",
    "WHAT_DAY": "que dia, qual dia",
    "WHAT_FIELD:weekday": "que dia da semana, qual dia da semana",
    "WHAT_FIELD:iso_week": "que semana, qual semana",
    "DEADLINE": "vence, vencimento, prazo, data limite",
    # Holidays
    "HOLIDAY:new_year": "ano novo, confraternização universal",
    "HOLIDAY:new_years_eve": "réveillon, virada do ano, virada de ano, passagem de ano",
    "HOLIDAY:epiphany": "dia de reis",
    "HOLIDAY:carnival_saturday": "sábado de carnaval",
    "HOLIDAY:carnival_sunday": "domingo de carnaval",
    "HOLIDAY:carnival_monday": "segunda de carnaval, segunda-feira de carnaval",
    "HOLIDAY:mardi_gras": "carnaval, terça de carnaval, terça-feira de carnaval, terça-feira gorda",
    "HOLIDAY:ash_wednesday": "quarta de cinzas, quarta-feira de cinzas",
    "HOLIDAY:womens_day": "dia da mulher, dia internacional da mulher",
    "HOLIDAY:palm_sunday": "domingo de ramos",
    "HOLIDAY:maundy_thursday": "quinta-feira santa",
    "HOLIDAY:good_friday": "sexta-feira santa, sexta santa, sexta-feira da paixão, sexta da paixão",
    "HOLIDAY:holy_saturday": "sábado de aleluia, sábado santo",
    "HOLIDAY:easter": "páscoa, domingo de páscoa",
    "HOLIDAY:easter_monday": "segunda-feira de páscoa",
    "HOLIDAY:april_fools_day": "dia da mentira",
    "HOLIDAY:tiradentes": "tiradentes",
    "HOLIDAY:liberation_day": "dia da liberdade",
    "HOLIDAY:may_day": "dia do trabalho, dia do trabalhador, dia dos trabalhadores",
    "HOLIDAY:mothers_day": "dia das mães, dia da mãe",
    "HOLIDAY:fathers_day": "dia dos pais, dia do pai",
    "HOLIDAY:pentecost": "pentecostes, domingo de pentecostes",
    "HOLIDAY:corpus_christi": "corpus christi, corpo de deus",
    "HOLIDAY:valentines_day": "dia dos namorados",
    "HOLIDAY:st_johns_day": "dia de são joão",
    "HOLIDAY:independence_day": "dia da independência, independência do brasil, "
    "feriado da independência",
    "HOLIDAY:our_lady_of_aparecida": "nossa senhora aparecida, dia das crianças",
    "HOLIDAY:halloween": "dia das bruxas",
    "HOLIDAY:all_saints_day": "todos os santos",
    "HOLIDAY:all_souls_day": "finados",
    "HOLIDAY:republic_day": "proclamação da república",
    "HOLIDAY:thanksgiving": "ação de graças",
    "HOLIDAY:christmas_eve": "noite de natal, consoada",
    "HOLIDAY:christmas": "natal",
    "HOLIDAY:passover": "pessach, páscoa judaica",
    "HOLIDAY:lunar_new_year": "ano novo chinês, ano novo lunar",
}

LANGUAGE = Language(
    code="pt",
    words=_WORDS | BOUND_WORDS | TIME_WORDS | hour_words(_NUMBERS) | SERIES_WORDS | SENTENCE_WORDS,
    numbers=_NUMBERS,
    ordinals=inflected(_ORDINAL_STEMS, "o/a")
    | inflected({"primeir": 1}, "os/as")
    | numbered("2ª, 3ª, 4ª, 5ª, 6ª", 2),
    orders=ORDERS,
    # "Um quarto para as nove"; "dia sim, dia não".
    kinds=ROMANCE_KINDS
    | {"QUARTER_HOUR": "core", "YES": "inner", "NO": "inner", "WITH_FEIRA": "inert"},
    # After "às", only a feminine one is counted.
    plural_ending=("as", "es"),
    accented={
        "saí": {"PAST_TENSE": None},
        "é": dict.fromkeys(("BE", "IS_IT", "POINTER")),
        "às": dict.fromkeys(("AT", "TO", "CLOCK_CUE", "HOUR_NEXT", "HOUR_ARTICLE", "PLURAL_THE")),
    },
    since_may_be_from=True,
    past_verb=r"\w{2,}(?:ou|eu|iu|aram|eram|iram|ava|avam)(?<!museu)|\w{2,}(?<![aei]r)ei",
    future_verb=r"\w+(?:[aei]rei|rá|[aei]remos|rão)(?<!queremos)(?<!padrão)(?<!patrão)",
    prose=Prose(had=words("tinha tinham havia haviam"), relative=words("que cujo cuja")),
)
