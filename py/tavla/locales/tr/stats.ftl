stats-title = İstatistikler
stats-game = Oyun
stats-rating = Puanın
stats-last-match = son maçında { $change }
stats-rating-graph = Puanının grafiği: başta { $from }, şimdi { $to }
stats-rated-count =
    { $count ->
        [0] Henüz puanlı maçın yok.
       *[other] { $count } puanlı maç.
    }
stats-rating-what = İpucu ya da hoca kullanmadığın yapay zekâ maçları ve çevrim içi maçlar sayılır.
stats-pr = PR değerin
stats-pr-what = PR, zarlar ne gelirse gelsin hatalarını ölçer. Düşük olması iyidir: 5'in altı dünya çapındadır.
stats-pr-none = Seninki, bir maçın incelenince burada görünür.
stats-review = { $count } maçı incele
stats-reviewing = İnceleniyor…
stats-pr-over =
    { $count ->
        [one] son incelemende
       *[other] son { $count } incelemende
    }
stats-pr-graph = { $count } maçtaki PR değerinin grafiği

stats-work-title = Neye çalışmalı
stats-work-too-few = Bunun için en az üç maçta, incelenmiş en az { $needed } kararın gerekiyor. Şimdilik { $count } karar var.
stats-work-kind = Tür
stats-work-decisions = Karar
stats-work-cost = Bedel
stats-work-change = Değişim
stats-work-rest = Çizgili türlerin toplamı

stats-work-trend-better = Daha iyi
stats-work-trend-worse = Daha kötü
stats-work-trend-steady = Belirsiz

stats-work-practise = Çalış: { $kind }
stats-work-what = Bedel, aynı incelemelerde o türün PR değerindeki payıdır. Değişim, bunların son yarısını ilk yarısıyla karşılaştırır. Çizgi, bir şey söylemeye yetecek karar olmadığını gösterir.

stats-by-level = Seviyeye göre galibiyetler
stats-won-of = { $played } maçta { $won } galibiyet
stats-unplayed = oynanmadı
stats-dice = Zarlar adil mi?
stats-dice-note = Her atış, olasılığın öngördüğüyle yan yana

dice-title = Zarlar adil mi?
dice-how = İki tarafın zarları da cihazının güvenli rastgele sayı üretecinden gelir. Yapay zekâ hiçbir seviyede onları önceden göremez ya da seçemez.
dice-how-online = Çevrim içi oyunda her zar iki oyuncunun birer gizli değerinden üretilir; ikisi de zarı seçemez ya da önceden bilemez.
dice-none = Bir maç oyna; her atış burada sayılacak.
dice-play = Bir maç oyna
dice-matches = Maçlar

dice-kind-computer = Yapay zekâ
dice-kind-online = Çevrim içi
dice-kind-hotseat = İki kişi

dice-opponents = Rakipler
dice-counting = Sayılıyor…
dice-counted = { $matches } maçta { $rolls } atış.

dice-summary-too-few = Bir şey söylemek için henüz çok az.
dice-summary-usual = Burada olağan dışı bir şey yok.
dice-summary-unusual = Adil zarlar böyle davranır. Bu kadar sayım içinde bir iki tanesinin biraz sıra dışı olması beklenir.
dice-summary-rare = Burada nadir bir şey var: adil zarların bu kadar sapma olasılığı binde birden azdır. Şans yavaş dengelenir; birkaç maç sonra yine bak.

dice-verdict-too-few = Henüz çok az
dice-verdict-usual = Normal
dice-verdict-unusual = Biraz sıra dışı
dice-verdict-rare = Nadir

dice-tally-doubles = Çiftler
dice-tally-entries = Kırık pulun girişi
dice-tally-first_rolls = Kazanılan ilk atışlar

dice-odds-doubles = Altı atıştan biri çift gelir.
dice-odds-entries = Her deneme, o anda açık olan hanelere göre ölçülür.
dice-odds-first_rolls = İlk atışı her taraf yarı yarıya kazanır.

dice-out-of = / { $tries }
dice-expected = Beklenen: { $count }
dice-every-roll = Bütün atışlar
dice-every-roll-what = Beklenen sayı parantez içindedir ve çizgiyle gösterilir. Bir çift, başka bir atışın yarısı kadar sık gelir.
dice-roll = Zar
