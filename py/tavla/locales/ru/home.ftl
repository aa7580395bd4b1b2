place-play = Игра
place-friends = Друзья
place-learn = Учёба
place-games = Мои игры
place-two-note = По очереди на этом устройстве
place-online = Онлайн
place-online-note = В комнате или со случайным соперником

entry-storage-full = Место почти закончилось
entry-storage-full-note = Сделайте копию своих матчей
entry-newcomer = Впервые играете?
entry-newcomer-note = Научитесь за четверть часа
entry-online-return = Вернуться в онлайн-матч
entry-online-room = Вернуться в комнату
entry-friend = Друг
entry-unhurried-your-turn = Ваш ход
entry-unhurried-invited = Вас зовут сыграть
entry-unhurried-waiting = Ход соперника
entry-unhurried-unsent = Ещё не отправлено
entry-unhurried-unsure = Сверяем ходы
entry-unhurried-over = Посмотреть итог
entry-unread =
    { $count } { $count ->
        [one] новое сообщение
        [few] новых сообщения
       *[many] новых сообщений
    }
entry-waiting =
    У вас { $count } { $count ->
        [one] новость
        [few] новости
       *[many] новостей
    }
entry-embed = Вставить на свой сайт
entry-embed-note = Игра или задача для блога или сайта клуба

offline-ready = Можно играть без интернета
offline-update = Готова новая версия.
offline-update-blocked = Сначала закройте другие вкладки Tavla.
offline-apply = Обновить
offline-own-storage = Раньше играли в Safari? Чтобы перенести матчи, сделайте там резервную копию и восстановите её здесь.

backup-offer = Сделайте копию матчей
backup-done = Копия матчей сохранена
backup-why = Браузер может их стереть.
backup-last = Последняя копия: { $date }
backup-never = Копии ещё нет.
backup-install = Установить
backup-install-how = Приложение на экране «Домой» хранит данные надёжно, но поначалу оно пустое. Сделайте копию, выберите «Поделиться», затем «На экран „Домой“» и восстановите копию в приложении, в разделе «Мои игры».
backup-first = Сначала копия

home-tagline = Нарды и греческие тавли
home-play = Играть
home-continue = Продолжить
home-new-match = Новый матч
home-new-match-note = Выберите соперника и игру
home-settings = Настройки
home-daily = Задача дня
home-fresh = Новая
home-done = Решена
home-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
home-practice = Тренировка
home-practice-note = Ваши ошибки
home-due = Задач: { $count }
