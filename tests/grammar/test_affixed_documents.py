"""Turkish and Arabic, whose spans take in the endings, prefixes and vowel signs of their words."""

import pytest

from tles import Conventions, find_all

NOW = "2025-03-12T10:00"
TURKISH_MAIL = """Kimden: Depo
Tarih: 3 Şubat 2025 Pazartesi 09:15

Koliler yarın yola çıkacak. 20 Şubat'taki sayım için 4 kişi gerekiyor."""
ARABIC_MAIL = """من: المستودع
التاريخ: الاثنين، 3 فبراير 2025 09:15

ستصل الشحنة غدًا. نحتاج 4 أشخاص للجرد في ٢٠ فبراير."""


def found(text, locale):
    mentions = find_all(text, NOW, Conventions(locale=locale))
    return [(text[slice(*one.span)], one.answer) for one in mentions]


@pytest.mark.parametrize(
    ("locale", "text", "words", "answer"),
    [
        ("tr-TR", "Rapor 5 Nisan 2025'teki toplantıda sunulur", "5 Nisan 2025'teki", "2025-04-05"),
        ("tr-TR", "İzmir'deki YARINKİ maç", "YARINKİ", "2025-03-13"),
        ("ar-SA", "سَنَلْتَقِي بَعْدَ غَدٍ هُنَا", "بَعْدَ غَدٍ", "2025-03-14"),
        ("ar-SA", "تحدثنا بالأمس طويلا", "بالأمس", "2025-03-11"),
        ("en-US", "Toplantı yarın yapılacak", "yarın", "2025-03-13"),
        ("en-US", "الاجتماع بعد يومين", "بعد يومين", "2025-03-14"),
    ],
)
def test_a_span_has_whole_words(locale, text, words, answer):
    assert found(text, locale) == [(words, answer)]


@pytest.mark.parametrize(("locale", "mail"), [("tr-TR", TURKISH_MAIL), ("ar-SA", ARABIC_MAIL)])
def test_a_mail_counts_from_its_own_date(locale, mail):
    assert [answer for _, answer in found(mail, locale)][-2:] == ["2025-02-04", "2025-02-20"]
