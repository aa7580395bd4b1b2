history-title = История
history-statistics = Статистика
history-record = Записать
history-none = Здесь будут ваши матчи: их можно продолжить, пересмотреть и разобрать.
history-play = Сыграть матч
history-none-like-that = Под эти фильтры не подходит ни один матч.
history-show-all = Показать все
history-show-more = Показать ещё
history-filters = Фильтр
history-all = Все
history-by-status = Итог
history-by-kind = Соперник
history-by-game = Игра
history-by-style = Формат
history-sort = Сортировка
history-reverse = Обратный порядок
history-ascending = по возрастанию
history-descending = по убыванию
history-column-date = Дата
history-column-players = Соперник
history-column-format = Матч
history-column-result = Итог
history-column-score = Счёт
history-column-pr = PR

history-kind-computer = Компьютер
history-kind-hotseat = Вдвоём
history-kind-online = Онлайн
history-kind-imported = Импорт

history-status-unfinished = Не окончен
history-status-won = Победа
history-status-lost = Поражение
history-status-disputed = Спорный
history-status-finished = Окончен
history-status-position = Позиция

history-menu-of = Ещё: { $title }
history-rated = В рейтинге
history-unrated = Без рейтинга
history-on-time = Время вышло
history-forfeit-given-up =
    { $won ->
        [true] Уход соперника
       *[false] Вы вышли
    }
history-forfeit-claimed =
    { $won ->
        [true] У соперника вышло время
       *[false] У вас вышло время
    }
history-forfeit-unknown =
    { $won ->
        [true] Техническая победа
       *[false] Техническое поражение
    }
history-real-dice = Настоящие зары
history-recorded = Запись
history-correct = Исправить запись
history-resume = Продолжить
history-replay = Просмотр
history-review = Разбор
history-delete = Удалить
history-deleted = Матч удалён.
history-import = Импорт
history-import-title = Импорт матчей
history-import-what = Подойдут файлы .xg, .xgp, .mat, .txt и .sgf до 5 МБ каждый, а также папка или .zip с ними.
history-choose-folder = Выбрать папку
history-reading-of = Читаем файл { $number } из { $total }
history-stop = Стоп
history-analyse = Анализ

history-total-added = Добавлено
history-total-updated = Обновлено
history-total-known = Уже были
history-total-failed = Не удалось добавить
history-total-untried = Не проверено
history-total-passed-over = Пропущено других файлов

history-shared = Матч по ссылке
history-search = Поиск
history-review-all = Разобрать все
history-reviewing-of = Разбираем матч { $number } из { $total }
history-this-is-me = Это я
history-this-is-me-what = Импортированные матчи под вашими именами, в любом регистре, идут в статистику и тренировку, но не в рейтинг.
history-which-is-you = Кто из них вы?
history-both-me = Оба имени, { $one } и { $other }, отмечены как ваши, поэтому матчи между ними не входят в ваш PR и в тренировку.
history-i-am = Я — { $name }
history-no-names = Импортируйте матчи, и здесь появятся их игроки.
history-choose-files = Выбрать файлы
history-or-paste = Или вставьте матч либо ссылку на него
history-import-text = Импортировать текст
history-drop-here = Отпустите для импорта
history-reading = Читаем…
history-done = Готово

history-news-added = Матч добавлен в историю.
history-news-updated = Этот матч уже был в истории, теперь он обновлён.
history-news-known = Этот матч уже есть в истории.

history-at = Партия { $game }, ход { $move }

history-note-illegal-play = ход не по правилам, оставлен как сыгран.
history-note-cut-short = дальше ходы восстановить нельзя; результат партии сохранён.
history-note-score-differs = счёт не следует из прошлой партии; взят счёт из файла.
history-note-winner-unclear = победитель не указан; партия отдана тому, кто впереди в гонке.
history-note-left-out = файл продолжается после конца; остальное пропущено.
history-note-forfeit = сдача этой партии не решает матч, поэтому записано техническое поражение.
history-note-cube-set = куб выставлен вручную; партия сохранена так, будто началась с этим кубом.
history-note-unreadable = часть слов не читается и пропущена.
history-note-unknown-encoding = Кодировка неизвестна, проверьте эти имена:

history-reread = Если они искажены, выберите кодировку
history-choose-script = Выбрать…

history-script-western = Западноевропейская
history-script-turkish = Турецкая
history-script-greek = Греческая
history-script-central = Центральноевропейская
history-script-baltic = Балтийская
history-script-cyrillic = Кириллица
history-script-hebrew = Иврит
history-script-arabic = Арабская или персидская
history-script-japanese = Японская
history-script-korean = Корейская
history-script-simplified = Китайская упрощённая
history-script-traditional = Китайская традиционная
history-script-unicode = Юникод (UTF-8)

history-more-notes = и ещё { $count }
history-backup = Копия
history-backup-title = Резервная копия
history-backup-what = Ваши матчи, настройки и успехи хранятся только в этом браузере. Резервная копия — один файл, где есть всё. Восстановление добавляет недостающее и ничего не удаляет.
history-back-up = Сохранить копию
history-restore = Восстановить из копии
history-used = Занято места: { $share }
history-restored = Восстановлено. Добавлено матчей: { $added }, уже было: { $known }.
history-brought-forward = Обновлено матчей: { $count }.
history-set-aside =
    Не удалось прочитать { $count } { $count ->
        [one] запись
        [few] записи
       *[many] записей
    }: всё это отложено без изменений.
history-nearly-full = Место почти закончилось. Сделайте копию и удалите часть старых матчей: рейтинг не изменится.

file-error-no-games = Это не матч: начиная со строки { $line } нигде нет «Game 1».
file-error-no-length = Строка { $line }: перед первой партией нет строки вида «5 point match».
file-error-no-scores = Строка { $line }: партия должна начинаться с имён игроков и счёта.
file-error-bad-sgf = Строка { $line }: файл SGF повреждён или обрезан.
file-error-other-game = В этом файле другая игра, а не короткие нарды.
file-error-xg-file = Файл eXtreme Gammon нельзя вставить как текст. Выберите сам файл.
file-error-bad-xg = Файл eXtreme Gammon повреждён или обрезан.
file-error-unpacks-too-large = После распаковки файл больше допустимых { $limit } МБ. Разделите его.
file-error-bad-zip = Не удалось распаковать: .zip повреждён или защищён паролем.
file-error-too-many-files = Файлов больше { $limit }, поэтому не прочитан ни один. Добавляйте их частями.
file-error-gnubg-report = Это отчёт GNU Backgammon для чтения. Откройте матч там, сохраните в .sgf или экспортируйте в .mat и импортируйте этот файл.
file-error-position-file = Здесь несколько позиций, а не матч. Вставляйте XGID по одному.
file-error-zip-file = Этот .zip здесь не открыть. Распакуйте его и импортируйте файлы из него.
file-error-other-format = Это собственный формат { $name }. Откройте файл в BGBlitz или GNU Backgammon, смотря что его прочтёт, экспортируйте в .mat и импортируйте результат.
file-error-too-much-else = В файле слишком много символов, не относящихся к матчу: больше { $limit }.
file-error-too-many-lines = В файле слишком много строк: больше { $limit }.
file-error-too-many-games = В файле слишком много партий: больше { $limit }. Разделите его.
file-error-too-many-moves = В файле слишком много ходов: больше { $limit }. Разделите его.
file-error-game-too-long = В партии { $game } слишком много ходов: больше { $limit }.
file-error-cannot-hold = В таком файле не сохранить правила этого матча. Экспортируйте его в .json.
file-error-binary-file = Это не матч. Матч — это файл .xg, .mat, .txt или .sgf.
file-error-empty-file = Этот файл пуст.
file-error-unreadable = Не удалось прочитать. Возможно, файл перемещён.
file-error-too-large = Файл больше допустимых { $limit } МБ.
file-error-bad-record = Матч повреждён и не читается.
file-error-newer-record = Матч сохранён более новой версией Tavla. Обновите игру и попробуйте снова.
file-error-bad-backup = Резервная копия повреждена или обрезана. Ничего не изменено.
file-error-newer-backup = Копия сделана более новой версией Tavla. Обновите игру и попробуйте снова.
file-error-storage-full = Не хватает места, поэтому ничего не изменено. Сделайте копию и удалите часть матчей.
file-error-storage-refused = Браузер не даёт Tavla сохранять данные, поэтому ничего не изменено.
