"""Polish words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

_PARTICIPLE = "y/a/e/o"
_PAST = "ł/ła/łem/łam/li/liśmy"

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "termin, data, deadline, z, ze, około",
    "OWNER": "mój, moja, moje, nasz, nasza, nasze, twój, twoja, wasz, wasza",
    "TITLE": "pan, pani, pana, panu, panią, dr, prof, ciocia, cześć, hej, dzięki",
    "TOPIC": "raport, raportu, raporty, sprzedaż, sprzedaży, przychody, przychodów, przychód, "
    "wyniki, wyników, budżet, budżetu, koszty, kosztów, wydatki, dane, danych, faktury, faktur, "
    "zamówienia, zysk, statystyki, wyciąg, czynsz, płatności, zestawienie",
    "ID": "numer, numerze, numerem, zamówienie, faktura, fakturę, pokój, pokoju, sala, sali, "
    "salę, lot, pociąg, autobus, tramwaj, linia, linii, peron, peronie, wersja, wersji, wersję, "
    "kod, hasło, strona, stronie, str., rozdział, rozdziale, punkt, punkcie, pkt, art., ust., "
    "poz., model, tel., telefon, nip, pesel, lok., mieszkanie, błąd, top",
    "WORTH": "kosztuje, kosztował, kosztowała, cena, cenie, kurs, wynik, wynikiem, ocena, kwota, "
    "kwotę, wynosi",
    "MEASURE": "zł, pln, złotych, złote, groszy, gr, dolarów, dolary, funtów, procent, proc., "
    "tys, tys., mln, mld, miliony, milionów, osób, osoby, osobę, ludzi, gości, dorosłych, dzieci, "
    "miejsc, miejsca, sztuk, sztuki, szt, szt., bilety, biletów, metry, metrów, kilometry, "
    "kilometrów, ton, gramów, litry, litrów, stopni, stopnie, punkty, punktów, stron, "
    "pracowników, klientów, użytkowników, kroków, gwiazdki, gwiazdek",
    "RANKED": "piętro, piętrze, klasa, klasie, rząd, rzędzie, miejsce, miejscu, rundzie, kolejce, "
    "rocznica, rocznicę, urodziny",
    "ROAD": "ulica, ulicy, ulicę, ul, ul., aleja, alei, aleję, al., plac, placu, rondo, rondzie, "
    "im.",
    "PLAYS": "puść, odtwórz, piosenka, piosenkę, album, film, powieść, serial",
    "SCHEDULES": "zaplanuj, ustaw, wyznacz",
    "VERSUS": "kontra, wobec, względem, w porównaniu z, w porównaniu do, w stosunku do",
    "PRICED": "wzrósł, wzrosła, wzrosło, wzrosły, wzrost, spadł, spadła, spadło, spadły, spadek, "
    "podrożał, podrożała, zwiększ, zmniejsz, cena, ceny, kurs, stawka, temperatura, temperaturę, "
    "ocena, głośność, więcej, proszę o, chodzi, poproszę",
    "RATIO": "skala, skali, wynik, wynikiem, proporcji, proporcja, werset, psalm, wygrali, "
    "wygrała, wygrał, przegrali, przegrała, przegrał",
    "FORECAST": "pogoda, pogodę, pogody, prognoza, prognozę, pada, deszcz, śnieg, temperatura, "
    "zimno",
    "FOR_AN_AGE": "zabawki, zabawka, klocki, gra, gry, puzzle, książka, książki, książeczka, "
    "bajka, bajki, film, filmy, pieluchy, fotelik, rowerek, mleko, wiek, wieku, dziecko, dziecka, "
    "niemowląt, młodzieży, dozwolone, dozwolony, dozwolona, odpowiednie, odpowiedni, odpowiednia, "
    "przeznaczone, przeznaczony, przeznaczona, wstęp",
    "EVENT": "spotkanie, spotkania, zebranie, narada, rozmowa, rozmowę, wizyta, wizytę, "
    "przypomnienie, budzik, alarm, lekcja, zajęcia, trening, wykład, szkolenie, konferencja, "
    "zajęty, zajęta, wolny, wolna, czynne, czynny, otwarte, otwarty, pracuję, pracujemy, przerwa",
    "ALARM": "budzik, budzik na, alarm na, alarm, obudź, przypomnienie",
    "LEANS:am": "budzik, budzik na, alarm na, obudź, śniadanie, pobudka, rano, wstaję",
    "LEANS:noon": "lunch, obiad",
    "LEANS:pm": "kolacja, kolację, wieczorem, impreza, koncert, kino, kina, teatr, mecz, randka, "
    "piwo",
    "POINTER": "to, początek, start, zaczyna, zaczynamy, spotkanie",
    "RETURN": "powrót, wracam, wracamy, z powrotem, wymeldowanie, wyjazd",
    "DEADLINE": "termin, deadline, najpóźniej",
    "SPORT": "strzelił, gol, gola, bramkę, meczu",
    # Follow-ups, and the headings of e-mails
    "MAKE_IT": "przełóż, przełóż to, przesuń, przesuń to, przenieś, przenieś to, zmień, zmień to, "
    "niech będzie, jednak",
    "WHAT_ABOUT": "a może, a co z, co powiesz na",
    "POSTED_LABEL": "opublikowano",
    "SENT_LABEL": "data, wysłano, wysłane",
    "SENDER_LABEL": "od, nadawca",
    "WROTE": "napisał, napisana przez, pisze",
    # Which of two dates is meant
    "NOT": "nie",
    "INSTEAD_OF": "zamiast, byle nie, tylko nie",
    "INSTEAD": "zamiast tego",
    "CORRECTION": ",nie,, nie czekaj, czekaj, przepraszam, sorry, to znaczy, tzn., znaczy, "
    "a właściwie, a raczej, albo nie, nie jednak, miałem na myśli, miałam na myśli, poprawka, ups",
    "STOP": "ja, my, ty, wy, on, ona, oni, mi, mnie, nam, nas, ci, cię, wam, się, ale, jeśli, "
    "jeżeli, gdy, kiedy, że, żeby, bo, czy, co, jak, gdzie, tam, tu, tutaj, już, też, nie, tak, "
    "proszę, dzięki, ok, pasuje, u, z, ze, dla, przy, włącznie, mam, mamy, jest, będzie",
    "RESCHEDULED": "przełóż, przesuń, przenieś, przełożyć, przesunąć, przenieść, przenosimy, "
    f"przekładamy, {forms('przełoży', _PAST)}, "
    + forms("przełożon, przeniesion, przesunięt", _PARTICIPLE),
    "WAITS": f"odłóż, odłożyć, {forms('odłożon, odroczon', _PARTICIPLE)}, poczeka, poczekaj",
    # Phrases that only look like dates
    "WORD": "co za, co to za, dzień dobry, dobry wieczór, miłego dnia, dobrego dnia, "
    "miłego wieczoru, miłego weekendu, udanego weekendu, dobrej nocy, szczęśliwego nowego roku, "
    "wesołych świąt, dzień po dniu, dzień w dzień, z dnia na dzień, na co dzień, z roku na rok, "
    "rok do roku, cały dzień, okrągły rok, 24/7, 50/50, po pierwsze, po drugie, po trzecie, "
    "po raz, pierwszy raz, jeszcze raz, ostatni raz, w ostatniej chwili, w ostatnim czasie, "
    "w dzisiejszych czasach, dzień wolny, pewnego dnia, porządek dnia, do zobaczenia, "
    "do widzenia, środa śląska, środzie śląskiej, środa wielkopolska, środzie wielkopolskiej",
    # Tense and intent
    "BE": "będzie, będą, będę, będziemy, będziesz, będziecie",
    "PAST_TENSE": "był, była, było, były, byli, byłem, byłam, byliśmy, został, została, zostało, "
    "zostały, poszedł, poszła, przyszedł, wyszedł, wyszła, doszło, zmarł, zmarła, mógł, mogła, "
    "podpisano, wysłano, zapłacono, otwarto, zawarto, wystawiono",
    "BOOKING": "bilet, bilety, stolik, pokój, hotel, nocleg, taksówka, taksówkę, lot, rezerwacja, "
    "rezerwację, wizyta, wizytę",
    "FUTURE_TENSE": "będzie, będą, będę, będziemy, będziesz, będziecie, odbędzie, odbędą, "
    "zostanie, zostaną, zacznie, zaczniemy, rozpocznie, skończy, zakończy, ruszy, rusza, wejdzie, "
    "wchodzi, wygasa, wygaśnie, upływa, przyjadę, przyjedzie, przyjeżdżam, przyjdę, przyjdzie, "
    "wrócę, wróci, wracam, wracamy, wyjeżdżam, wyjeżdżamy, jadę, jedziemy, lecę, lecimy, idę, "
    "idziemy, spotkamy, spotkajmy, spotykamy, widzimy, zobaczymy, do zobaczenia, zadzwonię, "
    "oddzwonię, wyślę, wyślemy, prześlę, zrobię, zrobimy, skończę, podpiszemy, zapłacę, "
    "zapłacimy, dostarczymy, omówimy, przypomnij, zarezerwuj, zarezerwować, umów, umówić, umówmy, "
    "zaplanuj, ustaw, obudź, zadzwoń, przyjdź, przełóż, przesuń, przenieś, planuję, planujemy, "
    "planuje, zamierzam, zapraszam, zapraszamy, muszę, musimy, trzeba, deadline, "
    + forms("zaplanowan, planowan, przełożon, przeniesion, przesunięt, umówion", _PARTICIPLE),
    # Verbs of arranging are in the past tense whichever way their date lies.
    "PRESENT_TENSE": "jest, są, mam, mamy, chcę, chcemy, chciałbym, chciałabym, potrzebuję, "
    "proszę, poproszę, mogę, można, pokaż, znajdź, szukam, miałem na myśli, miałam na myśli, "
    + forms("zarezerwowa, zaplanowa, umówi, przełoży, obieca, zaprosi", _PAST),
}

# Nouns and adjectives that end as past verbs do.
_NOT_VERBS = (
    "(?:od|wy|u|po|roz|prze)?dział|materiał|kanał|sygnał|finał|kapitał|potencjał|oryginał|upał|"
    "michał|rafał|pał|ciał|mał|biał|stał|trwał|wspaniał|doskonał|mił|sił|tył|pył|anieł|dzieł|"
    r"paweł|diabeł|\w*mysł"
)
PAST_VERB = (
    rf"(?!(?:{_NOT_VERBS})[aoy]?$)\w+[aiyąę]ł(?:[aoy]|em|am|eś|aś|yśmy|yście)?"
    r"|\w+(?:[ae]dł|ósł|ógł|arł|osł[ao]|adł[aoy]|szł[aoy])"
    r"|\w+liś(?:my|cie)|\w+łem(?<!ołem)(?<!ułem)(?<!słem)|\w+łam|\w{3,}(?:a|i|y|ę)li(?<!chwili)(?<!czyli)"
)
