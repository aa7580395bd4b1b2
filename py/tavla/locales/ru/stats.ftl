stats-title = Статистика
stats-game = Игра
stats-rating = Ваш рейтинг
stats-last-match = { $change } за последний матч
stats-rating-graph = График вашего рейтинга, от { $from } до { $to }
stats-rated-count =
    { $count ->
        [0] Рейтинговых матчей пока нет.
        [one] { $count } рейтинговый матч.
        [few] { $count } рейтинговых матча.
       *[many] { $count } рейтинговых матчей.
    }
stats-rating-what = Считаются матчи с компьютером и онлайн, если вы играли без подсказок и наставника.
stats-pr = Ваш PR
stats-pr-what = PR измеряет ваши ошибки, как бы ни легли зары. Чем меньше, тем лучше: ниже 5 — мировой класс.
stats-pr-none = Он появится после разбора вашего матча.
stats-review =
    Разобрать { $count } { $count ->
        [one] матч
        [few] матча
       *[many] матчей
    }
stats-reviewing = Идёт разбор…
stats-pr-over =
    { $count ->
        [1] в последнем разборе
        [one] за { $count } последний разбор
        [few] за { $count } последних разбора
       *[many] за { $count } последних разборов
    }
stats-pr-graph =
    График вашего PR за { $count } { $count ->
        [one] матч
        [few] матча
       *[many] матчей
    }

stats-work-title = Над чем поработать
stats-work-too-few = Нужно не меньше трёх матчей и не меньше { $needed } ваших разобранных решений. Пока их { $count }.
stats-work-kind = Тема
stats-work-decisions = Решений
stats-work-cost = Цена
stats-work-change = Сдвиг
stats-work-rest = Все темы с прочерком

stats-work-trend-better = Лучше
stats-work-trend-worse = Хуже
stats-work-trend-steady = Неясно

stats-work-practise = Тренировать: { $kind }
stats-work-what = Цена — это вклад темы в ваш PR за те же разборы. Сдвиг сравнивает их вторую половину с первой. Прочерк значит, что решений слишком мало.

stats-by-level = Победы по уровням
stats-won-of = побед: { $won } из { $played }
stats-unplayed = не играли
stats-dice = Честные ли зары?
stats-dice-note = Все броски в сравнении с теорией

dice-title = Честные ли зары?
dice-how = Броски обеих сторон выдаёт защищённый генератор случайных чисел вашего устройства. Ни на одном уровне компьютер не может подсмотреть или выбрать их.
dice-how-online = В игре онлайн каждый бросок получается из секретов обоих игроков, так что никто не может выбрать или предугадать его.
dice-none = Сыграйте матч, и здесь будет учтён каждый бросок.
dice-play = Сыграть матч
dice-matches = Матчи

dice-kind-computer = Компьютер
dice-kind-online = Онлайн
dice-kind-hotseat = Вдвоём

dice-opponents = Соперники
dice-counting = Считаем…
dice-counted =
    { $rolls } { $rolls ->
        [one] бросок
        [few] броска
       *[many] бросков
    } в { $matches } { $matches ->
        [one] матче
       *[other] матчах
    }.

dice-summary-too-few = Для выводов этого пока мало.
dice-summary-usual = Ничего необычного здесь нет.
dice-summary-unusual = Так и ведут себя честные зары. Когда показателей много, один-два слегка необычных — в порядке вещей.
dice-summary-rare = Здесь есть редкий результат: честные зары так отклоняются реже одного раза из 1000. Везение выравнивается медленно, загляните сюда после новых матчей.

dice-verdict-too-few = Мало данных
dice-verdict-usual = Норма
dice-verdict-unusual = Слегка необычно
dice-verdict-rare = Редкость

dice-tally-doubles = Дубли
dice-tally-entries = Заходы с бара
dice-tally-first_rolls = Право первого хода

dice-odds-doubles = Дубль выпадает в одном броске из шести.
dice-odds-entries = Для каждой попытки учтено, какие пункты были тогда открыты.
dice-odds-first_rolls = Первый ход достаётся каждой стороне в половине случаев.

dice-out-of = из { $tries }
dice-expected = По теории: { $count }
dice-every-roll = Все броски
dice-every-roll-what = Ожидаемое число дано в скобках и отмечено чертой. Каждый дубль выпадает вдвое реже любого другого броска.
dice-roll = Зары
