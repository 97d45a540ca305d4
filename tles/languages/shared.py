"""Signs and jargon that every language uses."""

_ZONES = """
    gmt edt cst cdt mst mdt pst pdt akst hst bst cest eet eest msk jst kst sgt hkt aest aedt nzst
    nzdt brt sast
"""

SHARED_WORDS = {
    "COMMA": ",",
    "DOT": ".",
    "DASH": "-, ~",
    "SLASH": "/",
    "BRACKET": "(, ), [, ]",
    "EDGE": "?, !, ;, :, |",
    "BREAK": "|",
    "COLON": ":",
    "AND": "&",
    "PLUS:1": "+",
    "AT": "@",
    "NUMBER_SIGN": "#, no., nr, nr.",
    "ID": "peugeot, fiat, boeing, airbus, nokia, windows, excel, fifa, din, #, id, iban, ref, "
    "sku, isbn, vin, ip, tel, fax, pin, zip, iso, rfc, nr, nr., no., n°, §, "
    "firmware, kernel, commit",
    "MEASURE": "%, €, $, £, usd, eur, gbp, chf, jpy, cad, aud, brl, euro, euros, kg, km, cm, mm, "
    "ml, mb, gb, tb, kb, kwh, mph, bps, pp, pcs, bn, mn, mio, mrd, k, px, rpm, kcal",
    "TITLE": "audi",
    "WORTH": "€, $, £, usd, eur, gbp, chf",
    "COMPARISON:-1": "<",
    "COMPARISON:1": ">",
    "TO": "->, =>, →",
    "ON_OR_BEFORE:until": "<=, < =, ≤",
    "ON_OR_AFTER:from": ">=, > =, ≥",
    "PART_LETTER:quarter": "q",
    "PART_LETTER:half": "h",
    "PART_LETTER_AFTER:quarter": "q",
    "WEEK_SIGN:week": "kw, cw, wk, w, iso week",
    "FISCAL_YEAR:fiscal": "fy",
    "FISCAL_YEAR:calendar": "cy",
    "FISCAL_PERIOD": "p",
    "TO_DATE:year": "ytd",
    "TO_DATE:fiscal_year": "fytd",
    "TO_DATE:quarter": "qtd",
    "TO_DATE:month": "mtd",
    "TO_DATE:week": "wtd",
    "WINDOW_WORD:-12 month": "ttm, ltm",
    "WINDOW_WORD:12 month": "ntm",
    "EDGE_WORD:month end": "eom",
    "EDGE_WORD:quarter end": "eoq",
    "EDGE_WORD:year end": "eoy",
    "CLOSE": "eod, cob, eob",
    "TRADE_DAY": "t",
    "AMPM:pm": "pm",
    "ZONE:UTC": "utc",
    "EPOCH": "unix, epoch, unix time, unix epoch, unix timestamp, epoch time, posix time, "
    "timestamp, timestamp:, epoch:, unix time:, unix timestamp:, timestamp=, epoch=",
    "VERSUS": "vs, vs., versus",
    **{f"ZONE:{name.upper()}": name for name in _ZONES.split()},
    "HOLIDAY:black_friday": "black friday",
    "HOLIDAY:cyber_monday": "cyber monday",
    "HOLIDAY:halloween": "halloween, hallowe'en",
    "HOLIDAY:thanksgiving": "thanksgiving",
    "HOLIDAY:eid_al_fitr": "eid al-fitr, eid ul-fitr, eid el-fitr, aid el-fitr, aid al-fitr",
    "HOLIDAY:eid_al_adha": "eid al-adha, eid ul-adha, aid el-adha, aid el-kebir",
    "HOLIDAY:yom_kippur": "yom kippur, jom kippur, yom kippour, yom kipur",
    "HOLIDAY:rosh_hashanah": "rosh hashanah, rosh hashana, rosch haschana, roch hachana",
    "HOLIDAY:hanukkah": "hanukkah, chanukah, hanukah, chanukka, hanoucca, januca, chanoeka",
    "HOLIDAY:diwali": "diwali, deepavali, divali",
    "HOLIDAY:vesak": "vesak",
}
