terms-game = Oyun

terms-game-backgammon = Bildiğimiz tavla: açık pul kırılır.
terms-game-plakoto = Tek pul kırılmaz, durduğu yerde hapsedilir.
terms-game-fevga = İki taraf aynı yöne gider; tek pul haneyi kapatır.
terms-game-nardy = İki taraf aynı yöne gider; her elde baştan tek pul çıkar.
terms-game-tavli = Yunan usulü: sırayla tavla, Hapis ve Moultezim. Mars 2 sayıdır.

terms-start-nackgammon = Başka bir diziliş: her tarafın geride iki yerine dört pulu olur.

terms-house-rules = Masa kuralları

terms-rule-no-hit-and-run = Vur-kaç yok
terms-rule-no-hit-and-run-note = Kendi evinde kıran pul o el orada kalır.
terms-rule-triple-win = Katmerli mars
terms-rule-triple-win-note = Sağlam mars 3 sayıdır.
terms-rule-no-wall-before-start = Başlangıcın önüne duvar yok
terms-rule-no-wall-before-start-note = Moultezim'de, rakibin başlangıcında pul varken önündeki altı hane birden tutulamaz.
terms-rule-last-throw = Son zar
terms-rule-last-throw-note = Oyuna başlayan önce bitirirse öteki bir zar daha atar; o da bitirirse oyun berabere biter.

terms-doubles = Mars 2 sayıdır; sonraki oyuna kazanan başlar.
terms-match-doubles = Turnuva kuralları: mars 2 sayıdır.
terms-format = Oyun türü

terms-format-match = Modern tavla. Mars 2, sağlam mars 3 sayıdır.
terms-format-single = Tek oyun; mars sayılmaz.
terms-format-cafe = Klasik tavla: küp yok, mars 2 sayı, sonraki oyuna kazanan başlar.

terms-length = Kaçta biter
terms-cube = Katlama küpü
terms-more = Diğer seçenekler

club-more = Başka
club-any-length = İstediğin uzunluk
club-money = Sen bırakana kadar, oyun üstüne oyun, sayısına oynanır. Puansızdır.
club-jacoby = Jacoby kuralı
club-jacoby-note = Mars ancak küp çevrildiyse sayılır.
club-beavers = Beaver
club-beavers-note = Katlama teklifini alan taraf hemen yeniden katlayıp küpü elinde tutabilir.
club-clock = Saat

club-clock-none = Yok
club-clock-tournament = Turnuva
club-clock-speed = Hızlı
club-clock-own = Özel

club-control = Hamle başına { $delay } saniye, ardından maçın her sayısı için { $reserve } yedek süre. Süresi biten kaybeder.
club-delay-field = Hamle başına saniye
club-reserve-field = Sayı başına yedek süre
club-reserve = Yedek süre
club-delay = Hamle süresi
club-pause = Saati durdur
club-paused = Saat durdu
club-resume = Devam et
club-real-dice = Gerçek zar
club-real-dice-note = İki taraf için de kendi zarını at ve geleni gir. Maç puansız olur.
club-enter-dice = Zarını at ve gelen iki sayıya dokun.
club-dice-of = { $name }: iki zar
club-die-of = { $name }: tek zar
club-clear = Zarı sil
club-unroll = Son zarı düzelt

new-title = Yeni maç
new-start = Başla
new-person = İki kişi
new-level = Seviye

new-level-beginner =
    { $blow ->
        [none] Tavşan bakmadan koşar, yol kesmeyi unutur.
        [pins] Tavşan gördüğünü hapseder, bakmadan kaçar.
       *[hits] Tavşan gördüğünü kırar, bakmadan kaçar.
    }
new-level-casual =
    { $blow ->
        [none] Kirpi bir an önce evine kapanmak ister, iyi haneleri bırakır.
       *[hits] Kirpi içine kapanır: açık vermekten nefret eder, pullarını fazla dibe gömer.
    }
new-level-intermediate =
    { $cube ->
        [no] Keçi sağlam basar, ama ara sıra iyi bir hamleyi gözden kaçırır.
       *[yes] Keçi sağlam basar ama inatçıdır; katlamaya pas demeyi sevmez.
    }
new-level-advanced =
    { $blow ->
        [none] Tilki her numarayı bilir, yalnız eve varmakta biraz acelecidir.
        [pins] Tilki her numarayı bilir, yalnız hapsetmeye biraz fazla düşkündür.
       *[hits] Tilki her numarayı bilir, yalnız kırmaya biraz fazla düşkündür.
    }
new-level-expert = Baykuş hemen her şeyi görür, ama ileriyi hesaplamaz.
new-level-master = Aslan ileriyi hesaplar; kötü huyu yoktur.

new-record = { $won } galibiyet, { $lost } yenilgi
new-due = Sıradaki basamak
new-fair-dice = Hiçbir seviye zar tutmaz.
new-colour = Rengin
new-name = Adın
new-any-name = Ad
