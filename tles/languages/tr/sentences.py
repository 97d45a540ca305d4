"""Turkish words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

_PERSON = "(?:m|n|k|n[ıiuü]z|l[ae]r)?"
PAST_VERB = (
    r"(?!(?:kendi|şimdi|kredi|kedi|haydi|hadi|vadi|adı|ordu|uydu|maddi|ciddi|komedi|efendi|"
    r"yurdu|kaydı|kodu|vakti|üstü|dostu|testi|çifti|kadın|aydın|sandık|fındık)$)"
    rf"\w{{2,}}(?:d|(?<=[çfhkpsşt])t)[ıiuü]{_PERSON}|\w{{2,}}m[ıiuü]ş(?:t[ıiuü]r|l[ae]r)?"
)
FUTURE_VERB = r"\w{2,}(?:[ae]c[ae](?:k(?:l[ae]r|t[ıi]r|s[ıi]n\w*)?|ğ[ıi][mz])|[ae]l[ıi]m)"

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "vade, vadesi, teslim, tarih, tarihi, peki",
    "OWNER": "benim, senin, bizim, sizin",
    "TITLE": "sayın, sn, bay, bayan, dr, sevgili, merhaba",
    "TOPIC": forms(
        "satış, rapor, fatura, sonuç, gelir, gider, rakam, sipariş", "/lar/ler/ları/leri"
    )
    + ", raporu, faturası, bütçe, bütçesi, ciro, cirosu, bilanço, bilançosu, veriler, verileri",
    "ID": "no, numara, numarası, oda, kapı, peron, sefer no, uçuş, sürüm, versiyon, madde, sayfa, "
    "bölüm, kod, kodu, model, masa, koltuk, daire, kat, hat, kanal, şifre, telefon",
    "MEASURE": forms("kişi, lira, dolar, kilo, metre, litre, sayfa", "/lik/lık/luk/ye/ya/yi/den")
    + ", tl, ₺, kuruş, avro, sterlin, adet, tane, puan, derece, milyon, milyar, yetişkin, çocuk, "
    "bilet, yıldız, gram, ton, kilometre, numaralı, nolu, yaş, öğrenci, müşteri, çalışan, asker",
    "WORTH": "yüzde, fiyat, fiyatı, skor, puanı, tutar, tutarı",
    "PRICED": "yüzde, fiyat, fiyatı, sıcaklık, sıcaklığı, ses, sesi, oran, oranı, skor, endeks",
    "RATIO": "ölçek, ölçeği, oran, oranı, skor, ayet",
    "RANKED": "sınıf, sırada, sıra, katta, tur, turda, baskı, yıldönümü, lig, oldu",
    "STREET": forms("cadde, mahalle", "/si/sinde") + ", sokak, sokağı, bulvarı, meydanı, "
    "üniversitesi, lisesi, ilkokulu, stadı, köprüsü, gazetesi, bey, hanım, baba, namazı",
    "ALSO_A_PRONOUN": "on, bir",
    "SHARE": "biri, ikisi",
    "HONORIFIC": "bey, hanım, amca, abi, usta",
    "MEANT_FOR": "için",
    "SPORT": "maç, maçın, gol, basket, sayı",
    "PLAYS": "şarkı, şarkısı, film, filmi",
    "FORECAST": "hava, havası, havalar, tahmin, tahmini, yağmur, yağış, kar, sıcaklık, sıcaklığı, "
    "derece, soğuk, sıcak, fırtına, rüzgar",
    "REMIND": "hatırlat, hatırlatır, uyandır, uyar, haber ver",
    "SCORES": "kazandık, kazandı, yendik, yendi, yenildik, yenildi, kaybettik, kaybetti, mağlup, "
    "berabere",
    "EVENT": forms("toplantı, görüşme, hatırlatıcı, hatırlatma", "/m/yı/yi/sı/si/mı/mi")
    + ", randevu, randevum, randevusu, ders, dersi, etkinlik, alarm, alarmı, antrenman, mülakat",
    "ALARM": forms("alarm", "/ı/ımı/ını/ları/larımı") + ", uyandır, hatırlat, hatırlatıcı, "
    "hatırlatıcıyı, hatırlatma, anımsatıcı, kur, ayarla, ayarlı, kurulu, rezervasyon, randevu",
    "LEANS:am": "alarm, alarmı, uyandır, kahvaltı, sabah, sabahı, sabahları, okul",
    "LEANS:noon": "öğle yemeği",
    "LEANS:pm": "akşam yemeği, akşam, akşamı, akşamları, gece, parti, konser, sinema, tiyatro, maç",
    "POINTER": "toplantı, etkinlik, randevu, başlangıç",
    "BOOKING": "masa, restoran, restoranda, ayırt, rezervasyon, otel, uçuş, bileti, randevu, taksi",
    "DEADLINE": "en geç, son tarih, son teslim, son ödeme, vade, vadesi",
    "RESCHEDULED": "ertelendi, ertele, erteleyin, alındı, al, alalım, taşındı, taşı, kaydır",
    "RETURN": "dönüş, çıkış, dönüşü",
    # Follow-ups, and the headings of e-mails
    "MAKE_IT": "şunu, o zaman",
    "WHAT_ABOUT": "peki, peki ya",
    "POSTED_LABEL": "yayınlanma",
    "SENT_LABEL": "tarih, gönderildi, gönderilme, gönderim tarihi",
    "SENDER_LABEL": "kimden, gönderen",
    "WROTE": "şunu yazdı, şunları yazdı",
    # Which of two dates is meant. "Değil" and "yerine" follow the one that is not.
    "CORRECTION": "değil, yerine, pardon, hayır, yok, daha doğrusu, düzeltiyorum, aslında",
    "DENIED": "değil, olmaz",
    "VERSUS": "karşı, kıyasla",
    "STOP": "zaten, ben, sen, biz, siz, bana, beni, sana, bize, için, mi, mu, misin, musun, ama, "
    "fakat, lütfen, çünkü, eğer, nasıl, neden, hava, çok, daha, olarak, göre, evet, tamam",
    # Phrases that only look like dates
    "WORD": "bir ara, ara sıra, ocağı, aralıkla, aralığı, aralığında, dakika aralık, günaydın, "
    "iyi akşamlar, iyi geceler, iyi günler, hayırlı cumalar, pazar payı, pazar yeri, "
    "pazar araştırması, doğum günü, son dakika, bir gün mutlaka, 7/24, bir an, her zaman, "
    "o zaman, ne zaman, aynı zaman da, her biri, bir de, mutlu yıllar, iyi bayramlar, ay ışığı, "
    "çalar saat, yaz saati, çeyrek final, yarı final, çeyrek altın, altında, altına, altından, "
    "birine, birini, birinin, birinde, birinden, birisi, ikisi, onun, yüzünden, yüzde, bina, binde",
    # Tense and intent
    "PAST_TENSE": "idi, vardı, yoktu, neydi, nasıldı",
    "FUTURE_TENSE": "geliyorum, gelirim, gelir, oradayım, ordayım, evdeyim, çıkıyorum, çıkarım, "
    "dönerim, ararım, varırım, biter, hazır, olacak, gelecek, hatırlat, ayarla, kur, planla, "
    "planlandı, ertelendi, görüşürüz, bekleniyor, ayırt, rezervasyon",
}
