"""Portuguese, Brazilian first."""

from tles.languages.language import Language
from tles.languages.orders import ROMANCE, merged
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
_AGREEING, _DE, _A = "o/a/os/as", " de/ do/ da", " a/ ao"

_WORDS = {
    # Small words
    "THE": "o, a, os, do, da, no, na, ao",
    "A": "um, uma",
    "OF": "de, do, da, dos, das",
    "IN": "em, no, na, nos, nas, durante, ao longo de, ao longo do",
    "AT": "aos, a, às, ao, pelas, lá pelas",
    "AS": "que",
    "SUFFIX": "o, a",
    "AND": "e",
    "OR": "ou, ou então, senão",
    "FOR": "para, pra, pro, por, durante",
    "BY": "no máximo até, até no máximo, o mais tardar, no mais tardar",
    "FROM": "de, do, da, das, desde",
    "TO": "a, ao, às",
    "BETWEEN": "entre",
    "INTO": "em, daqui a, daqui, dentro de, daqui há",
    "WITHIN": "em até, no prazo de, num prazo de, em um prazo de",
    "ABOUT": "cerca de, aproximadamente, exatamente, exatos, quase, uns, umas, mais ou menos, "
    "por volta de, por volta das",
    "VAGUE": "alguns, algumas, uns, umas, poucos, poucas, vários, várias, muitos, muitas",
    "EVERY": "cada, toda, todo, todos os, todas as",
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
    "NIGHTS": "noite, noites, diária, diárias",
    "PERIOD": "período, época",
    "CLOCK_UNIT:hour": "hora, horas",
    "CLOCK_UNIT:minute": "minuto, minutos, min",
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
    "FAINT": "março, abril, segunda, quarta, quinta",
    **{
        f"WEEKDAY:{name}": f"{day}, {day}feira, {n}ª-feira"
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
    "NEAR_DAY:2": "dps de amanhã, depois d amanhã, dps d amanhã, depois de amanhã",
    "NEAR_DAY:-1": "ontm, ontem",
    "NEAR_DAY:-2": "anteontem, antes de ontem, antiontem",
    "NEAR_DAY:-3": "trasanteontem",
    "NEAR_DAYPART:-1 evening": "noite passada",
    "NOW": "agora, já",
    "DAYPART:morning": "manhã, de manhã, pela manhã, madrugada, cedo, cedinho",
    "DAYPART:afternoon": "tarde, de tarde, pela tarde, tardinha, fim da tarde, final da tarde",
    "DAYPART:evening": "noite, de noite, pela noite",
    "DAYS_AWAY:-1": "véspera",
    "DAYS_AWAY:-2": "antevéspera",
    "HOLY_WEEK": "semana santa",
    # Directions
    "THIS:0": forms("est, ess, nest, ness, dest, dess", "e/a/es/as"),
    "CURRENT:0": "atual, corrente, vigente, presente, em curso",
    "NEXT:1": forms("próxim", _AGREEING)
    + ", próx, seguinte, seguintes, que vem, q vem, subsequente",
    "LAST:-1": forms("passad, últim", _AGREEING) + ", anterior, anteriores, que passou",
    "PREVIOUS": "anterior",
    "TWO_AWAY:-1": "retrasado, retrasada",
    "ROLLING:-1": "móveis",
    "FINAL": forms("últim", _AGREEING),
    "SAME": "mesmo, mesma",
    "AGO_FIRST:-1": "há, faz, fazem",
    "AGO": "atrás",
    "HENCE": "a partir de agora",
    "LATER": "depois, mais tarde",
    "EARLIER": "antes",
    "BEFORE:-1": forms("antes", _DE) + ", " + forms("anterior, anteriores", _A) + ", que antecede",
    "AFTER:1": "após, "
    + forms("depois", _DE)
    + ", "
    + forms("posterior, posteriores, seguinte, seguintes", _A),
    "MORE_THAN": "mais de",
    "LESS_THAN": "menos de",
    "PLUS:1": "mais",
    "MINUS:-1": "menos",
    "SINCE": "desde",
    "UNTIL:until": "até",
    "STARTING:from": forms("a partir, a contar, apartir, contados", _DE)
    + ", começando, iniciando, com início",
    "STARTING_ON": "com entrada, com chegada, entrando, que começa, que inicia",
    "ENDING": "que termina, terminando, terminado, encerrado, encerrada, findo",
    "AS_OF": "na data de",
    "ON_OR_AFTER:from": forms("não antes", _DE),
    "ON_OR_BEFORE:until": forms("não depois", _DE),
    "ONWARDS:from": "em diante, pra frente, para frente, ou depois, ou mais tarde",
    "OR_EARLIER:until": "ou antes",
    "START:start": "início, começo, princípio",
    "END:end": "fim, final, fechamento, encerramento",
    "EARLY:early": "comecinho, princípios, inícios",
    "MID:mid": "meados, meio",
    "LATE:late": "fins, finais, finalzinho",
    "REST": "resto, restante",
    "SO_FAR": "até agora, até o momento, até a data, até aqui, acumulado",
    "CLOSE": "fim do dia, final do dia, fim do expediente, final do expediente",
    "WITHOUT_TODAY:0": "sem contar hoje, excluindo hoje, exceto hoje, sem incluir hoje",
    "WITH_TODAY:1": "incluindo hoje, contando hoje, contando com hoje, inclusive hoje",
    "WITHOUT_THIS": "sem contar o atual, excluindo o atual, sem contar a atual, sem contar este",
    # Times and questions
    "CLOCK_CUE": "às",
    "OCLOCK": "h, hs, hrs, horas, em ponto",
    "NOON:12pm": "meio-dia",
    "NOON:midnight": "meia-noite",
    "TIME_WORD": "data",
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
    # Neighbours that make or unmake a date
    "CUE": "vence, vencimento, data, dia, prazo",
    "OWNER": "meu, minha, meus, minhas, seu, sua, seus, suas, " + forms("noss", _AGREEING),
    "TITLE": "filho, amigo, colega, sr, sra, senhor, senhora, dona, dr, dra, oi, olá, tio, tia, "
    "com",
    "TOPIC": "vendas, fatura, faturas, faturamento, relatório, orçamento, resultados, folha, "
    "despesas, pedidos, receita, dados, contas",
    "ID": "fatura, nota, nf, pedido, sala, voo, bilhete, número, versão, processo, protocolo, "
    "conta, código, modelo, ônibus, linha, portão, ramal, página, artigo, capítulo, lote, "
    "cliente, chamado, tamanho, telefone, erro, apartamento, apto, rua, avenida, av, praça, cep, "
    "cpf, cnpj, lei, quarto",
    "WORTH": "custa, custam, vale, nota, ganhou, perdeu, preço, valor, total, r$",
    "MEASURE": "por cento, pontos, dólares, reais, centavos, milhões, bilhões, pessoas, pessoa, "
    "adultos, crianças, convidados, lugares, ingressos, quartos, estrelas, unidades, peças, "
    "itens, metros, quilômetros, quilos, toneladas, litros, gramas, vezes, parcelas, "
    "funcionários, clientes, habitantes, páginas, graus, xícara, colher",
    "STOP": "médio, média, qualquer dia, estamos, eu, você, vc, ele, ela, nós, eles, a gente, me, "
    "te, se, lhe, não, sim, mas, quando, porque, com, sem, onde, tem, tenho, temos, por favor, "
    "obrigado, obrigada, também, só, então, inclusive, está, estou, aqui, lá, ok, né, mesmo",
    "RESCHEDULED": forms("adi, remarc, reagend, mud, antecip", "ar/ado/ada/ou")
    + ", transferido, transferida",
    "MOVED": forms("adi, remarc, reagend", "ar/ado/ada"),
    "RETURN": "volta, retorno, saída",
    "WAITS": "preciso, precisa, precisamos, entregar, entregue, entrega, entrego, enviar, envie, "
    "envia, envio, mandar, manda, mande, mando, pagar, pague, pago, responder, responda, "
    "confirmar, confirme, terminar, concluir, pronto, pronta, adiado, adiada",
    "ROAD": "rua, avenida, av, praça, travessa, alameda, estádio, ponte",
    # The headings of e-mails
    "SENT_LABEL": "data, enviado, enviada em, enviado em, enviada",
    "SENDER_LABEL": "de",
    "WROTE": "escreveu",
    # Phrases that only look like dates
    "WORD": "um maiô, o maiô, não nasci ontem, em natal, para natal, pra natal, primeiro set, "
    "segundo set, terceiro set, último set, carne de segunda, bom dia, boa tarde, boa noite, "
    "bom fim de semana, bom final de semana, boa semana, bom domingo, feliz natal, feliz páscoa, "
    "feliz ano novo, hoje em dia, dia a dia, outro dia, algum dia, prato do dia, ordem do dia, "
    "da noite para o dia, rio de janeiro, cidade natal, terra natal, árvore de natal, "
    "ilha de páscoa, ovo de páscoa, segunda via, segunda mão, segunda vez, terça parte, "
    "sexta vez, sexta edição, sexta série, sexta posição, última hora, última vez, próxima vez, "
    "primeira vez, o mar, do mar, no mar, ao mar, de ter, a ter, para ter, vai ter, vou ter, "
    "que ter, rua 25 de março, 24/7, 50/50",
    # Tense and intent
    "BE": "é, são, está, estão, estou, ser, estar, será, serão, estará, seja, fica, ficará",
    "PAST_TENSE": "tirei, parei, esperei, preparei, virei, retirei, foi, fui, fomos, foram, era, "
    "eram, estava, estive, esteve, teve, tive, tivemos, tinha, houve, fez, fiz, fizemos, disse, "
    "veio, vim, vi, viu, vimos, deu, recebi, vendi, perdi, escrevi, pedi",
    "FUTURE_TENSE": "ficará, chegada, entrada, será, serão, estará, vai, vou, vamos, vão, irá, "
    "irei, previsto, prevista, marcado, marcada, agendado, agendada, programado, programada, "
    "reserve, reservar, agende, agendar, marque, marcar, marca, remarcar, lembre, me lembra, "
    "adiado, adiada, remarcado, remarcada, vence, deve, devem, tem que, tenho que, nos vemos, "
    "te vejo, viajo, começa, chega, chego, volto, disponível, gostaria, queria, saem, sai",
    "PRESENT_TENSE": "pode, quero, preciso, precisamos, posso, podemos, mostre, mostra, por favor",
}

LANGUAGE = Language(
    code="pt",
    words=_WORDS,
    numbers=_SMALL | _TENS | joined(_TENS, " e ", under(10, _SMALL) | {"uma": 1}),
    ordinals=inflected(_ORDINAL_STEMS, "o/a") | inflected({"primeir": 1}, "os/as"),
    orders=merged(
        ROMANCE,
        {
            "holy_week": ["HOLY_WEEK"],
            "named_weekday": ["<!A|OWNER name:FAINT_WEEKDAY >!NOUN|ROAD"],
            "ago": ["AGO_FIRST amount:amount AGO"],
            "years_ago": ["AGO_FIRST amount:years AGO"],
            "numeric_day_and_month": ["DAY_UNIT pair:PAIR|FAINT_PAIR|DASH_PAIR"],
            "numeric_date": ["DAY_UNIT step:DATE|SHORT_DATE"],
            "any_pair": ["DAY_UNIT pair:PAIR|FAINT_PAIR"],
        },
    ),
    accented={"saí": {"PAST_TENSE": None}},
    since_may_be_from=True,
    past_verb=r"\w{2,}(?:ou|eu|iu|aram|eram|iram|ava|avam)(?<!museu)|\w{2,}(?<![aei]r)ei",
    future_verb=r"\w+(?:[aei]rei|rá|[aei]remos|rão)(?<!queremos)(?<!padrão)(?<!patrão)",
)
