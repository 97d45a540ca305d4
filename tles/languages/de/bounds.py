"""German words that bound, widen or alter a date."""

from tles.languages.spelling import forms

BOUND_WORDS = {
    "AT_LEAST": "mindestens, mind., wenigstens, nicht weniger als",
    "AT_MOST": "höchstens, maximal, längstens, nicht mehr als, nicht länger als",
    "OR_MORE": "oder mehr, oder länger, und mehr",
    "OR_LESS": "oder weniger",
    "MORE_THAN": "mehr als, über, länger als",
    "LESS_THAN": "weniger als, max., unter, nicht einmal, nicht mal",
    "OLDER_THAN": "älter als, nicht jünger als, nicht neuer als",
    "NEWER_THAN": "jünger als, neuer als, nicht älter als",
    "ON_OR_AFTER:from": "frühestens, frühestens ab, nicht vor, am oder nach, nicht früher als, "
    "nie vor, niemals vor, keinesfalls vor, auf keinen fall vor, nicht schon vor, aber nicht vor, "
    "nur nicht vor, bitte nicht vor, aber nicht früher als, lieber nicht vor",
    "ON_OR_BEFORE:until": "nicht nach, nicht später als, am oder vor, nie nach, niemals nach, "
    "keinesfalls nach, auf keinen fall nach, nicht mehr nach, nicht erst nach, "
    "keinesfalls später als, bis längstens, längstens bis, bis maximal, maximal bis, "
    "bis höchstens, höchstens bis, bis max., aber nicht nach, nur nicht nach, bitte nicht nach, "
    "aber nicht später als, lieber nicht nach",
    "ONWARDS:from": "oder später, und später, und danach, oder danach, bis auf weiteres, ff.",
    "AT_THE_EARLIEST:from": "frühestens",
    "OR_EARLIER:until": "oder früher, und früher, oder davor, oder vorher, oder eher, und davor",
    "GIVE_OR_TAKE": "plus minus, plus/minus, plusminus, plus oder minus",
    "EITHER_SIDE": "vor oder nach, vor und nach, vor bzw. nach",
    "LAST_THIRD:late": "ende",
    "ANNIVERSARY": "jahrestag",
    "ALTERS_NEXT": "im vorfeld des, im vorfeld der, im vorfeld von, bis ausschließlich, "
    "bis exklusive, bis exkl., lange vor, lange nach, weit vor, weit nach, bis weit in, "
    "bis tief in, außerhalb der zeit, außerhalb des zeitraums",
    "ALTERS_PREVIOUS": "exklusive, exkl., nicht inklusive, nicht eingeschlossen, oder kurz danach, "
    "oder kurz davor",
    "UNKNOWN_PERIOD": forms("schuljahr, studienjahr, ausbildungsjahr, kita-jahr", "/es/s")
    + ", "
    + forms("semester, wintersemester, sommersemester, schulhalbjahr, sprint", "/s")
    + ", "
    + forms("oster, pfingst, sommer, herbst, weihnachts, winter, semester, schul", "ferien")
    + ", "
    + forms("oster, pfingst, weihnachts", "feiertage/feiertagen/tage/tagen/zeit")
    + ", sommerpause, winterpause, adventszeit, vorweihnachtszeit, fastenzeit, spielzeit, "
    "wahlperiode, legislaturperiode, abrechnungsperiode, abrechnungszeitraum, "
    "frühsommer, hochsommer, spätsommer, frühherbst, spätherbst, vorfrühling, spätwinter, "
    "jahreswende, jahrhundertwende, jahrtausendwende, karneval, fasching",
    "UNKNOWN_UNITS": forms("schultag, unterrichtstag, urlaubstag, spieltag", "e/en")
    + ", arbeitsstunden, geschäftsstunden, schulstunden, semestern, sprints, "
    "dreivierteljahr",
    "SIZED": "guten, gute, knappen, knappe",
    "UNKNOWN_DATE": "geraden wochen, ungeraden wochen, geraden woche, ungeraden woche, "
    "gerade woche, ungerade woche, geraden kalenderwochen, ungeraden kalenderwochen, geraden kw, "
    "ungeraden kw, überübernächste, überübernächsten, vorvorletzte, vorvorletzten, "
    "in einem vierteljahr, vor einem vierteljahr, adventswochenende, c.t., frühmorgens, "
    "spätabends, spätnachmittag, spätnachmittags, spätvormittag, frühabends",
    "BEYOND": "hinaus",
    "FIRST_THIRD:early": "beginn",
    "BUT_NOT": "nur nicht, außerhalb",
    "MERELY": "nur, erst, gerade einmal, gerade mal, nunmehr, bald, schon, bereits, nun, jetzt, "
    "mittlerweile",
    "DAYS_OFF": "ferien, vorlesungszeit",
}
