history-title = Geçmiş
history-statistics = İstatistikler
history-record = Maç kaydet
history-none = Maçların burada saklanır: devam et, yeniden izle, hatalarından öğren.
history-play = Bir maç oyna
history-none-like-that = Bu filtrelere uyan maç yok.
history-show-all = Hepsini göster
history-show-more = Daha fazla göster
history-filters = Filtrele
history-all = Hepsi
history-by-status = Sonuç
history-by-kind = Rakip
history-by-game = Oyun
history-by-style = Oyun türü
history-sort = Sıralama
history-reverse = Sırayı ters çevir
history-ascending = artan
history-descending = azalan
history-column-date = Tarih
history-column-players = Rakip
history-column-format = Maç
history-column-result = Sonuç
history-column-score = Skor
history-column-pr = PR

history-kind-computer = Yapay zekâ
history-kind-hotseat = İki kişi
history-kind-online = Çevrim içi
history-kind-imported = Aktarılan

history-status-unfinished = Yarım
history-status-won = Kazandın
history-status-lost = Kaybettin
history-status-disputed = İhtilaflı
history-status-finished = Bitti
history-status-position = Pozisyon

history-menu-of = Diğer: { $title }
history-rated = Puanlı
history-unrated = Puansız
history-on-time = Süre bitti
history-forfeit-given-up =
    { $won ->
        [true] Rakip ayrıldı
       *[false] Sen ayrıldın
    }
history-forfeit-claimed =
    { $won ->
        [true] Rakip gecikti
       *[false] Sen geciktin
    }
history-forfeit-unknown =
    { $won ->
        [true] Hükmen galibiyet
       *[false] Hükmen yenilgi
    }
history-real-dice = Gerçek zar
history-recorded = Elle kaydedildi
history-correct = Kaydı düzelt
history-resume = Devam et
history-replay = Tekrar izle
history-review = İncele
history-delete = Sil
history-deleted = Maç silindi.
history-import = İçe aktar
history-import-title = Maçları içe aktar
history-import-what = Her biri en çok 5 MB olan .xg, .xgp, .mat, .txt veya .sgf dosyalarını ya da bunları içeren bir klasörü veya .zip dosyasını seç.
history-choose-folder = Klasör seç
history-reading-of = Dosya okunuyor: { $number }/{ $total }
history-stop = Durdur
history-analyse = Analiz et

history-total-added = Eklenen
history-total-updated = Güncellenen
history-total-known = Zaten olan
history-total-failed = Alınamayan
history-total-untried = Denenmeyen
history-total-passed-over = Atlanan başka dosyalar

history-shared = Paylaşılan maç
history-search = Ara
history-review-all = Hepsini incele
history-reviewing-of = Maç inceleniyor: { $number }/{ $total }
history-this-is-me = Bu benim
history-this-is-me-what = Senin adlarınla içe aktarılan maçlar, büyük küçük harf fark etmeksizin, İstatistikler'e ve Alıştırma'ya katılır. Puansız kalırlar.
history-which-is-you = Bunlardan hangisi sensin?
history-both-me = Hem { $one } hem de { $other } sen olarak işaretli; bu yüzden aralarındaki maçlar PR'ına ve Alıştırma'ya katılmıyor.
history-i-am = Ben: { $name }
history-no-names = Birkaç maç içe aktar; oyuncuları burada listelenir.
history-choose-files = Dosya seç
history-or-paste = Ya da bir maçı veya bağlantısını yapıştır
history-import-text = Bu metni içe aktar
history-drop-here = İçe aktarmak için bırak
history-reading = Okunuyor…
history-done = Tamam

history-news-added = Geçmişine eklendi.
history-news-updated = Bu maç geçmişinde vardı; şimdi güncellendi.
history-news-known = Bu maç zaten geçmişinde var.

history-at = { $game }. oyun, { $move }. hamle

history-note-illegal-play = kural dışı bir hamle; oynandığı gibi bırakıldı.
history-note-cut-short = buradan sonraki hamleler izlenemiyor; oyunun sonucu korundu.
history-note-score-differs = skor önceki oyunla tutmuyor; dosyadaki kullanıldı.
history-note-winner-unclear = kazanan belli değil; oyun yarışta önde olana verildi.
history-note-left-out = dosya bitişten sonra da sürüyor; gerisi alınmadı.
history-note-forfeit = bu oyunu bırakmak maçı bitirmeye yetmiyor; maç hükmen kaybedilmiş sayıldı.
history-note-cube-set = küp elle ayarlanmış; oyun o küple başlamış gibi saklandı.
history-note-unreadable = bazı sözcükler okunamadı ve alınmadı.
history-note-unknown-encoding = Karakter kodlaması bilinmiyor; şu adları kontrol et:

history-reread = Yanlışsa şöyle oku
history-choose-script = Seç…

history-script-western = Batı Avrupa
history-script-turkish = Türkçe
history-script-greek = Yunanca
history-script-central = Orta Avrupa
history-script-baltic = Baltık
history-script-cyrillic = Kiril
history-script-hebrew = İbranice
history-script-arabic = Arapça veya Farsça
history-script-japanese = Japonca
history-script-korean = Korece
history-script-simplified = Basitleştirilmiş Çince
history-script-traditional = Geleneksel Çince
history-script-unicode = Unicode (UTF-8)

history-more-notes = ve { $count } tane daha
history-backup = Yedek
history-backup-title = Yedekle ve geri yükle
history-backup-what = Maçların, ayarların ve ilerlemen yalnızca bu tarayıcıda durur. Yedek, hepsini içeren tek bir dosyadır. Geri yüklemek eksikleri ekler, hiçbir şeyi silmez.
history-back-up = Her şeyi yedekle
history-restore = Yedekten geri yükle
history-used = Kullanılan alan: { $share }
history-restored = Geri yüklendi: { $added } maç eklendi, { $known } maç zaten vardı.
history-brought-forward = { $count } maç güncellendi.
history-set-aside = { $count } kayıt okunamadı ve olduğu gibi bir kenara ayrıldı.
history-nearly-full = Depolama dolmak üzere. Yedek al, sonra eski maçlardan birkaçını sil; puanın değişmez.

file-error-no-games = Bu bir maç değil: { $line }. satırdan sonra “Game 1” diye bir satır yok.
file-error-no-length = { $line }. satır: ilk oyundan önce “5 point match” gibi bir satır yok.
file-error-no-scores = { $line }. satır: oyun, oyuncuların adları ve skorlarıyla başlamalı.
file-error-bad-sgf = { $line }. satır: bu SGF dosyası bozuk ya da yarım.
file-error-other-game = Bu dosyada tavla değil, başka bir oyun var.
file-error-xg-file = eXtreme Gammon dosyası metin olarak yapıştırılamaz. Dosyanın kendisini seç.
file-error-bad-xg = Bu eXtreme Gammon dosyası bozuk ya da yarım.
file-error-unpacks-too-large = Bu dosya açılınca { $limit } MB sınırını aşıyor. Parçalara böl.
file-error-bad-zip = Bu açılamıyor: .zip bozuk ya da parolalı.
file-error-too-many-files = { $limit } dosyadan fazla olduğu için hiçbiri okunmadı. Parça parça aktar.
file-error-gnubg-report = Bu, GNU Backgammon'un insanlar okusun diye hazırladığı bir rapor. Maçı orada açıp .sgf olarak kaydet ya da .mat olarak dışa aktar, sonra onu içe aktar.
file-error-position-file = Bunda maç değil, birkaç pozisyon var. XGID'leri tek tek yapıştır.
file-error-zip-file = Bu .zip burada açılamıyor. Önce aç, sonra içindeki dosyaları içe aktar.
file-error-other-format = Bu dosya { $name } biçiminde. BGBlitz ya da GNU Backgammon'dan hangisi okuyorsa onunla açıp .mat olarak dışa aktar, sonra onu içe aktar.
file-error-too-much-else = Bu dosyada maça ait olmayan { $limit } karakterden fazla veri var.
file-error-too-many-lines = Bu dosya { $limit } satır sınırını aşıyor.
file-error-too-many-games = Bu dosya { $limit } oyun sınırını aşıyor. Parçalara böl.
file-error-too-many-moves = Bu dosya { $limit } hamle sınırını aşıyor. Parçalara böl.
file-error-game-too-long = { $game }. oyun { $limit } hamle sınırını aşıyor.
file-error-cannot-hold = Bu dosya türü bu maçın kurallarını saklayamaz. Maçı .json olarak dışa aktar.
file-error-binary-file = Bu bir maç değil. Maçlar .xg, .mat, .txt ya da .sgf dosyasıdır.
file-error-empty-file = Bu dosya boş.
file-error-unreadable = Bu okunamadı. Yeri değişmiş olabilir.
file-error-too-large = Bu dosya { $limit } MB sınırını aşıyor.
file-error-bad-record = Bu maç bozuk, okunamıyor.
file-error-newer-record = Bu maç daha yeni bir Tavla'dan. Güncelleyip tekrar dene.
file-error-bad-backup = Bu yedek bozuk ya da yarım. Hiçbir şey değişmedi.
file-error-newer-backup = Bu yedek daha yeni bir Tavla'dan. Güncelleyip tekrar dene.
file-error-storage-full = Yer kalmadığı için hiçbir şey değişmedi. Yedek al, sonra birkaç maç sil.
file-error-storage-refused = Bu tarayıcı kayda izin vermediği için hiçbir şey değişmedi.
