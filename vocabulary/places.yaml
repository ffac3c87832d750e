# What towns.tsv lacks: regions, districts, nicknames, and the cities whose names are safe to repair a typo to.
# Written by a model from general knowledge. The key is the usual name, spelt with е for ё.
#
#   names      other names, and inflected forms whose stem changes; code handles regular endings
#   in         the key of the place that contains it; left out when towns in several regions share the name
#   code       for a country or a region, its code in GeoNames
#   short      the letters that stand for it after a town, as in Paris, TX
#   near       the region round a federal city
#   ambiguous  also a word, a person, a dish or a business name, so it counts only after a preposition

places:
  # Federal cities
  Москва: {names: [мск, moscow, moskva], near: [Московская область]}
  Санкт-Петербург: {names: [спб, питер, петербург, с-петербург, saint petersburg, st petersburg, sankt-peterburg, spb], near: [Ленинградская область]}

  # Regions of Russia, each followed by its cities
  Московская область: {code: RU.47, names: [подмосковье, мособласть, московская обл, moscow oblast, moscow region]}
  Балашиха: {in: Московская область}
  Подольск: {in: Московская область}
  Химки: {names: [химок, khimki], in: Московская область}
  Мытищи: {in: Московская область}
  Королев: {in: Московская область, ambiguous: true}
  Люберцы: {names: [люберец], in: Московская область}
  Электросталь: {in: Московская область, ambiguous: true}
  Коломна: {in: Московская область}
  Домодедово: {names: [domodedovo], in: Московская область, ambiguous: true}
  Одинцово: {in: Московская область}
  Серпухов: {in: Московская область}
  Щелково: {in: Московская область}
  Орехово-Зуево: {in: Московская область}
  Жуковский: {in: Московская область, ambiguous: true}
  Пушкино: {in: Московская область, ambiguous: true}
  Реутов: {names: [реутово], in: Московская область}
  Сергиев Посад: {in: Московская область}
  Ногинск: {in: Московская область}
  Клин: {in: Московская область, ambiguous: true}
  Чехов: {in: Московская область, ambiguous: true}
  Видное: {in: Московская область, ambiguous: true}
  Наро-Фоминск: {names: [нарофоминск], in: Московская область}
  Дзержинский: {in: Московская область, ambiguous: true}
  Котельники: {in: Московская область, ambiguous: true}
  Руза: {in: Московская область, ambiguous: true}
  Черноголовка: {in: Московская область, ambiguous: true}
  Кубинка: {in: Московская область, ambiguous: true}
  Железнодорожный: {in: Московская область, ambiguous: true}
  Сходня: {in: Московская область, ambiguous: true}
  Барвиха: {in: Московская область, ambiguous: true}
  Ленинградская область: {code: RU.42, names: [ленобласть, лен область, ленинградская обл, leningrad oblast]}
  Выборг: {names: [vyborg], in: Ленинградская область}
  Сосновый Бор: {in: Ленинградская область, ambiguous: true}
  Луга: {in: Ленинградская область, ambiguous: true}
  Сланцы: {in: Ленинградская область, ambiguous: true}
  Янино: {in: Ленинградская область}
  Республика Адыгея: {code: RU.01, names: [адыгея, adygea]}
  Майкоп: {in: Республика Адыгея}
  Республика Алтай: {code: RU.03, names: [горный алтай, altai republic]}
  Чемал: {in: Республика Алтай}
  Республика Башкортостан: {code: RU.08, names: [башкортостан, башкирия, bashkortostan]}
  Уфа: {names: [уфе, уфы, уфу, ufa], in: Республика Башкортостан}
  Стерлитамак: {in: Республика Башкортостан}
  Салават: {in: Республика Башкортостан, ambiguous: true}
  Нефтекамск: {in: Республика Башкортостан}
  Октябрьский: {ambiguous: true}
  Республика Бурятия: {code: RU.11, names: [бурятия, buryatia]}
  Улан-Удэ: {names: [улан-уде, ulan-ude], in: Республика Бурятия}
  Республика Дагестан: {code: RU.17, names: [дагестан, dagestan]}
  Махачкала: {names: [makhachkala], in: Республика Дагестан}
  Хасавюрт: {in: Республика Дагестан}
  Дербент: {in: Республика Дагестан, ambiguous: true}
  Кизляр: {in: Республика Дагестан, ambiguous: true}
  Республика Ингушетия: {code: RU.19, names: [ингушетия, ingushetia]}
  Назрань: {in: Республика Ингушетия}
  Кабардино-Балкарская Республика: {code: RU.22, names: [кабардино-балкария, кбр, kabardino-balkaria]}
  Нальчик: {in: Кабардино-Балкарская Республика}
  Прохладный: {in: Кабардино-Балкарская Республика, ambiguous: true}
  Терскол: {in: Кабардино-Балкарская Республика}
  Республика Калмыкия: {code: RU.24, names: [калмыкия, kalmykia]}
  Элиста: {in: Республика Калмыкия}
  Карачаево-Черкесская Республика: {code: RU.27, names: [карачаево-черкесия, кчр, karachay-cherkessia]}
  Черкесск: {in: Карачаево-Черкесская Республика}
  Домбай: {in: Карачаево-Черкесская Республика}
  Архыз: {in: Карачаево-Черкесская Республика, ambiguous: true}
  Республика Карелия: {code: RU.28, names: [карелия, karelia]}
  Петрозаводск: {names: [птз, petrozavodsk], in: Республика Карелия}
  Республика Коми: {code: RU.34, names: [коми, komi]}
  Сыктывкар: {in: Республика Коми}
  Ухта: {in: Республика Коми, ambiguous: true}
  Республика Марий Эл: {code: RU.45, names: [марий эл, mari el]}
  Йошкар-Ола: {names: [yoshkar-ola], in: Республика Марий Эл}
  Республика Мордовия: {code: RU.46, names: [мордовия, mordovia]}
  Саранск: {names: [saransk], in: Республика Мордовия}
  Республика Саха (Якутия): {code: RU.63, names: [якутия, республика саха, yakutia]}
  Якутск: {names: [yakutsk], in: Республика Саха (Якутия)}
  Мирный: {ambiguous: true}
  Республика Северная Осетия — Алания: {code: RU.68, names: [северная осетия, north ossetia]}
  Владикавказ: {names: [vladikavkaz], in: Республика Северная Осетия — Алания}
  Республика Татарстан: {code: RU.73, names: [татарстан, татария, tatarstan]}
  Казань: {names: [kazan], in: Республика Татарстан}
  Набережные Челны: {names: [челны, наб челны, naberezhnye chelny], in: Республика Татарстан}
  Нижнекамск: {in: Республика Татарстан}
  Альметьевск: {in: Республика Татарстан}
  Иннополис: {in: Республика Татарстан}
  Республика Тыва: {code: RU.79, names: [тыва, тува, tuva]}
  Кызыл: {in: Республика Тыва}
  Удмуртская Республика: {code: RU.80, names: [удмуртия, udmurtia]}
  Ижевск: {names: [izhevsk], in: Удмуртская Республика}
  Глазов: {in: Удмуртская Республика, ambiguous: true}
  Республика Хакасия: {code: RU.31, names: [хакасия, khakassia]}
  Абакан: {in: Республика Хакасия}
  Чеченская Республика: {code: RU.12, names: [чечня, chechnya]}
  Грозный: {names: [grozny], in: Чеченская Республика, ambiguous: true}
  Шали: {in: Чеченская Республика, ambiguous: true}
  Чувашская Республика: {code: RU.16, names: [чувашия, chuvashia]}
  Чебоксары: {names: [cheboksary], in: Чувашская Республика}
  Новочебоксарск: {in: Чувашская Республика}
  Алтайский край: {code: RU.04, names: [altai krai]}
  Барнаул: {names: [barnaul], in: Алтайский край}
  Бийск: {in: Алтайский край}
  Рубцовск: {in: Алтайский край}
  Забайкальский край: {code: RU.93, names: [забайкалье, zabaykalsky krai]}
  Чита: {names: [chita], in: Забайкальский край, ambiguous: true}
  Камчатский край: {code: RU.92, names: [камчатка, kamchatka]}
  Петропавловск-Камчатский: {names: [petropavlovsk-kamchatsky], in: Камчатский край}
  Краснодарский край: {code: RU.38, names: [кубань, krasnodar krai]}
  Краснодар: {names: [крд, krasnodar], in: Краснодарский край}
  Сочи: {names: [sochi], in: Краснодарский край}
  Новороссийск: {names: [новоросс, novorossiysk], in: Краснодарский край}
  Армавир: {in: Краснодарский край}
  Анапа: {names: [anapa], in: Краснодарский край}
  Геленджик: {names: [gelendzhik], in: Краснодарский край}
  Кропоткин: {in: Краснодарский край, ambiguous: true}
  Горячий Ключ: {in: Краснодарский край, ambiguous: true}
  Адлер: {names: [adler], in: Сочи}
  Лазаревское: {in: Сочи}
  Красная Поляна: {in: Сочи, ambiguous: true}
  Хоста: {in: Сочи, ambiguous: true}
  Дагомыс: {in: Сочи}
  Кабардинка: {in: Краснодарский край, ambiguous: true}
  Красноярский край: {code: RU.91, names: [krasnoyarsk krai]}
  Красноярск: {names: [крск, krasnoyarsk], in: Красноярский край}
  Норильск: {names: [norilsk], in: Красноярский край}
  Ачинск: {in: Красноярский край}
  Канск: {in: Красноярский край}
  Назарово: {in: Красноярский край, ambiguous: true}
  Пермский край: {code: RU.90, names: [perm krai]}
  Пермь: {in: Пермский край}
  Березники: {in: Пермский край}
  Соликамск: {in: Пермский край}
  Чайковский: {in: Пермский край, ambiguous: true}
  Лысьва: {in: Пермский край, ambiguous: true}
  Приморский край: {code: RU.59, names: [приморье, primorsky krai]}
  Владивосток: {names: [vladivostok], in: Приморский край}
  Уссурийск: {in: Приморский край}
  Находка: {in: Приморский край, ambiguous: true}
  Артем: {in: Приморский край, ambiguous: true}
  Арсеньев: {in: Приморский край, ambiguous: true}
  Ставропольский край: {code: RU.70, names: [ставрополье, stavropol krai]}
  Ставрополь: {names: [stavropol], in: Ставропольский край}
  Пятигорск: {names: [pyatigorsk], in: Ставропольский край}
  Кисловодск: {names: [kislovodsk], in: Ставропольский край}
  Невинномысск: {in: Ставропольский край}
  Ессентуки: {in: Ставропольский край, ambiguous: true}
  Минеральные Воды: {names: [минводы], in: Ставропольский край, ambiguous: true}
  Лермонтов: {in: Ставропольский край, ambiguous: true}
  Хабаровский край: {code: RU.30, names: [khabarovsk krai]}
  Хабаровск: {names: [khabarovsk], in: Хабаровский край}
  Комсомольск-на-Амуре: {in: Хабаровский край}
  Амурская область: {code: RU.05, names: [амурская обл]}
  Благовещенск: {names: [blagoveshchensk], in: Амурская область}
  Свободный: {in: Амурская область, ambiguous: true}
  Архангельская область: {code: RU.06, names: [архангельская обл]}
  Архангельск: {names: [arkhangelsk], in: Архангельская область}
  Северодвинск: {in: Архангельская область}
  Астраханская область: {code: RU.07, names: [астраханская обл]}
  Астрахань: {names: [astrakhan], in: Астраханская область}
  Белгородская область: {code: RU.09, names: [белгородская обл]}
  Белгород: {names: [belgorod], in: Белгородская область}
  Старый Оскол: {in: Белгородская область}
  Губкин: {in: Белгородская область, ambiguous: true}
  Брянская область: {code: RU.10, names: [брянская обл]}
  Брянск: {names: [bryansk], in: Брянская область}
  Владимирская область: {code: RU.83, names: [владимирская обл]}
  Владимир: {names: [vladimir], in: Владимирская область, ambiguous: true}
  Ковров: {in: Владимирская область, ambiguous: true}
  Муром: {in: Владимирская область}
  Александров: {in: Владимирская область, ambiguous: true}
  Гусь-Хрустальный: {in: Владимирская область, ambiguous: true}
  Суздаль: {names: [suzdal], in: Владимирская область}
  Волгоградская область: {code: RU.84, names: [волгоградская обл]}
  Волгоград: {names: [volgograd], in: Волгоградская область}
  Волжский: {in: Волгоградская область, ambiguous: true}
  Камышин: {in: Волгоградская область}
  Михайловка: {ambiguous: true}
  Вологодская область: {code: RU.85, names: [вологодская обл]}
  Вологда: {names: [vologda], in: Вологодская область}
  Череповец: {names: [череповце, череповца, cherepovets], in: Вологодская область}
  Воронежская область: {code: RU.86, names: [воронежская обл]}
  Воронеж: {names: [врн, voronezh], in: Воронежская область}
  Лиски: {in: Воронежская область, ambiguous: true}
  Ивановская область: {code: RU.21, names: [ивановская обл]}
  Иваново: {names: [ivanovo], in: Ивановская область, ambiguous: true}
  Шуя: {names: [шуе, шуи], in: Ивановская область, ambiguous: true}
  Плес: {in: Ивановская область, ambiguous: true}
  Иркутская область: {code: RU.20, names: [иркутская обл]}
  Иркутск: {names: [irkutsk], in: Иркутская область}
  Братск: {in: Иркутская область}
  Ангарск: {in: Иркутская область}
  Усть-Илимск: {in: Иркутская область}
  Листвянка: {in: Иркутская область, ambiguous: true}
  Калининградская область: {code: RU.23, names: [калининградская обл]}
  Калининград: {names: [kaliningrad], in: Калининградская область}
  Калужская область: {code: RU.25, names: [калужская обл]}
  Калуга: {names: [kaluga], in: Калужская область}
  Обнинск: {in: Калужская область}
  Малоярославец: {names: [малоярославце, малоярославца], in: Калужская область}
  Кемеровская область: {code: RU.29, names: [кузбасс, kuzbass, кемеровская обл]}
  Кемерово: {names: [kemerovo], in: Кемеровская область}
  Новокузнецк: {names: [novokuznetsk], in: Кемеровская область}
  Прокопьевск: {in: Кемеровская область}
  Междуреченск: {in: Кемеровская область}
  Ленинск-Кузнецкий: {in: Кемеровская область}
  Киселевск: {in: Кемеровская область}
  Белово: {in: Кемеровская область, ambiguous: true}
  Кировская область: {code: RU.33, names: [кировская обл]}
  Киров: {names: [kirov], in: Кировская область, ambiguous: true}
  Костромская область: {code: RU.37, names: [костромская обл]}
  Кострома: {names: [kostroma], in: Костромская область}
  Курганская область: {code: RU.40, names: [курганская обл]}
  Курган: {names: [kurgan], in: Курганская область, ambiguous: true}
  Курская область: {code: RU.41, names: [курская обл]}
  Курск: {names: [kursk], in: Курская область}
  Курчатов: {in: Курская область, ambiguous: true}
  Липецкая область: {code: RU.43, names: [липецкая обл]}
  Липецк: {names: [lipetsk], in: Липецкая область}
  Елец: {names: [ельце, ельца], in: Липецкая область, ambiguous: true}
  Магаданская область: {code: RU.44, names: [магаданская обл]}
  Магадан: {names: [magadan], in: Магаданская область, ambiguous: true}
  Мурманская область: {code: RU.49, names: [мурманская обл]}
  Мурманск: {names: [murmansk], in: Мурманская область}
  Апатиты: {in: Мурманская область, ambiguous: true}
  Териберка: {in: Мурманская область}
  Нижегородская область: {code: RU.51, names: [nizhny novgorod oblast, нижегородская обл]}
  Нижний Новгород: {names: [н новгород, nizhny novgorod, nizhniy novgorod], in: Нижегородская область}
  Дзержинск: {in: Нижегородская область}
  Арзамас: {in: Нижегородская область}
  Бор: {in: Нижегородская область, ambiguous: true}
  Павлово: {in: Нижегородская область, ambiguous: true}
  Городец: {names: [городце, городца], in: Нижегородская область, ambiguous: true}
  Новгородская область: {code: RU.52, names: [новгородская обл]}
  Великий Новгород: {names: [veliky novgorod], in: Новгородская область}
  Боровичи: {in: Новгородская область, ambiguous: true}
  Валдай: {in: Новгородская область, ambiguous: true}
  Новосибирская область: {code: RU.53, names: [нсо, новосибирская обл]}
  Новосибирск: {names: [нск, новосиб, novosibirsk], in: Новосибирская область}
  Омская область: {code: RU.54, names: [омская обл]}
  Омск: {names: [omsk], in: Омская область}
  Оренбургская область: {code: RU.55, names: [оренбуржье, оренбургская обл]}
  Оренбург: {names: [orenburg], in: Оренбургская область}
  Орск: {in: Оренбургская область}
  Новотроицк: {in: Оренбургская область}
  Орловская область: {code: RU.56, names: [орловская обл]}
  Орел: {names: [орле, орла, oryol], in: Орловская область, ambiguous: true}
  Пензенская область: {code: RU.57, names: [пензенская обл]}
  Пенза: {names: [penza], in: Пензенская область}
  Заречный: {ambiguous: true}
  Псковская область: {code: RU.60, names: [псковская обл]}
  Псков: {names: [pskov], in: Псковская область}
  Великие Луки: {in: Псковская область}
  Ростовская область: {code: RU.61, names: [ростовская обл]}
  Ростов-на-Дону: {names: [ростов, рнд, rostov-on-don, rostov-na-donu, rostov], in: Ростовская область}
  Таганрог: {names: [taganrog], in: Ростовская область}
  Шахты: {in: Ростовская область, ambiguous: true}
  Волгодонск: {in: Ростовская область}
  Новочеркасск: {in: Ростовская область}
  Батайск: {in: Ростовская область}
  Азов: {in: Ростовская область, ambiguous: true}
  Рязанская область: {code: RU.62, names: [рязанская обл]}
  Рязань: {names: [ryazan], in: Рязанская область}
  Касимов: {in: Рязанская область, ambiguous: true}
  Самарская область: {code: RU.65, names: [самарская обл]}
  Самара: {names: [samara], in: Самарская область}
  Тольятти: {names: [тлт, tolyatti, togliatti], in: Самарская область}
  Сызрань: {in: Самарская область}
  Новокуйбышевск: {in: Самарская область}
  Саратовская область: {code: RU.67, names: [саратовская обл]}
  Саратов: {names: [saratov], in: Саратовская область}
  Энгельс: {in: Саратовская область, ambiguous: true}
  Балаково: {in: Саратовская область}
  Балашов: {in: Саратовская область, ambiguous: true}
  Сахалинская область: {code: RU.64, names: [сахалин, sakhalin, сахалинская обл]}
  Южно-Сахалинск: {names: [yuzhno-sakhalinsk], in: Сахалинская область}
  Свердловская область: {code: RU.71, names: [sverdlovsk oblast, свердловская обл]}
  Екатеринбург: {names: [екб, екат, ебург, yekaterinburg, ekaterinburg], in: Свердловская область}
  Нижний Тагил: {names: [тагил, nizhny tagil], in: Свердловская область}
  Каменск-Уральский: {in: Свердловская область}
  Первоуральск: {in: Свердловская область}
  Серов: {in: Свердловская область, ambiguous: true}
  Асбест: {in: Свердловская область, ambiguous: true}
  Полевской: {in: Свердловская область, ambiguous: true}
  Березовский: {ambiguous: true}
  Смоленская область: {code: RU.69, names: [смоленская обл]}
  Смоленск: {names: [smolensk], in: Смоленская область}
  Сафоново: {in: Смоленская область, ambiguous: true}
  Тамбовская область: {code: RU.72, names: [тамбовская обл]}
  Тамбов: {names: [tambov], in: Тамбовская область}
  Тверская область: {code: RU.77, names: [тверская обл]}
  Тверь: {names: [tver], in: Тверская область}
  Вышний Волочек: {names: [вышнем волочке, вышнего волочка], in: Тверская область}
  Торжок: {names: [торжке, торжка], in: Тверская область}
  Осташков: {in: Тверская область, ambiguous: true}
  Томская область: {code: RU.75, names: [томская обл]}
  Томск: {names: [tomsk], in: Томская область}
  Северск: {in: Томская область}
  Тульская область: {code: RU.76, names: [тульская обл]}
  Тула: {names: [tula], in: Тульская область}
  Новомосковск: {in: Тульская область}
  Донской: {in: Тульская область, ambiguous: true}
  Алексин: {in: Тульская область, ambiguous: true}
  Узловая: {in: Тульская область, ambiguous: true}
  Тюменская область: {code: RU.78, names: [тюменская обл]}
  Тюмень: {names: [tyumen], in: Тюменская область}
  Тобольск: {in: Тюменская область}
  Ишим: {in: Тюменская область, ambiguous: true}
  Ульяновская область: {code: RU.81, names: [ульяновская обл]}
  Ульяновск: {names: [ulyanovsk], in: Ульяновская область}
  Димитровград: {in: Ульяновская область}
  Челябинская область: {code: RU.13, names: [челябинская обл]}
  Челябинск: {names: [челяба, chelyabinsk], in: Челябинская область}
  Магнитогорск: {names: [magnitogorsk], in: Челябинская область}
  Златоуст: {in: Челябинская область, ambiguous: true}
  Миасс: {in: Челябинская область}
  Сатка: {in: Челябинская область, ambiguous: true}
  Ярославская область: {code: RU.88, names: [ярославская обл]}
  Ростов Великий: {in: Ярославская область}
  Ярославль: {names: [yaroslavl], in: Ярославская область}
  Рыбинск: {in: Ярославская область}
  Переславль-Залесский: {names: [переславль], in: Ярославская область}
  Тутаев: {in: Ярославская область, ambiguous: true}
  Еврейская автономная область: {code: RU.89, names: [еао]}
  Ненецкий автономный округ: {code: RU.50, names: [ненецкий ао]}
  Ханты-Мансийский автономный округ: {code: RU.32, names: [хмао, югра, ханты-мансийский ао]}
  Сургут: {names: [surgut], in: Ханты-Мансийский автономный округ}
  Нижневартовск: {in: Ханты-Мансийский автономный округ}
  Нефтеюганск: {in: Ханты-Мансийский автономный округ}
  Ханты-Мансийск: {in: Ханты-Мансийский автономный округ}
  Чукотский автономный округ: {code: RU.15, names: [чукотка, chukotka]}
  Ямало-Ненецкий автономный округ: {code: RU.87, names: [янао, ямал, yamal]}
  Ноябрьск: {in: Ямало-Ненецкий автономный округ}

  # Crimea, under the names that Russian map addresses use
  Республика Крым: {code: UA.11, names: [крым, crimea]}
  Симферополь: {names: [simferopol], in: Республика Крым}
  Керчь: {in: Республика Крым}
  Евпатория: {in: Республика Крым}
  Ялта: {names: [yalta], in: Республика Крым}
  Феодосия: {in: Республика Крым}
  Алушта: {in: Республика Крым}
  Судак: {in: Республика Крым, ambiguous: true}
  Саки: {in: Республика Крым, ambiguous: true}
  Бахчисарай: {in: Республика Крым, ambiguous: true}
  Джанкой: {in: Республика Крым}
  Коктебель: {in: Республика Крым, ambiguous: true}
  Гурзуф: {in: Республика Крым}
  Алупка: {in: Республика Крым}
  Севастополь: {names: [sevastopol], near: [Республика Крым]}

  # Districts of Moscow
  Зеленоград: {in: Москва}
  Щербинка: {in: Москва, ambiguous: true}
  Коммунарка: {in: Москва, ambiguous: true}
  Бутово: {in: Москва}
  Митино: {in: Москва}
  Марьино: {in: Москва}
  Бибирево: {in: Москва}
  Бирюлево: {in: Москва}
  Братеево: {in: Москва}
  Бескудниково: {in: Москва}
  Вешняки: {in: Москва}
  Внуково: {in: Москва, ambiguous: true}
  Выхино: {in: Москва}
  Жулебино: {in: Москва}
  Гольяново: {in: Москва}
  Дегунино: {in: Москва}
  Дорогомилово: {in: Москва}
  Замоскворечье: {in: Москва}
  Зюзино: {in: Москва}
  Зябликово: {in: Москва}
  Измайлово: {in: Москва}
  Капотня: {in: Москва}
  Коньково: {in: Москва, ambiguous: true}
  Коптево: {in: Москва}
  Косино: {in: Москва}
  Крылатское: {in: Москва}
  Кузьминки: {in: Москва}
  Кунцево: {in: Москва}
  Куркино: {in: Москва}
  Лефортово: {in: Москва}
  Лианозово: {in: Москва}
  Люблино: {in: Москва}
  Марфино: {in: Москва}
  Медведково: {in: Москва}
  Нагатино: {in: Москва}
  Некрасовка: {in: Москва}
  Новогиреево: {in: Москва}
  Новокосино: {in: Москва}
  Новопеределкино: {names: [ново-переделкино], in: Москва}
  Орехово-Борисово: {in: Москва}
  Останкино: {in: Москва, ambiguous: true}
  Отрадное: {ambiguous: true}
  Очаково: {in: Москва, ambiguous: true}
  Перово: {in: Москва, ambiguous: true}
  Печатники: {in: Москва, ambiguous: true}
  Раменки: {in: Москва}
  Свиблово: {in: Москва}
  Сокольники: {in: Москва}
  Солнцево: {in: Москва, ambiguous: true}
  Строгино: {in: Москва}
  Текстильщики: {in: Москва, ambiguous: true}
  Теплый Стан: {in: Москва}
  Тропарево: {in: Москва}
  Тушино: {in: Москва}
  Фили: {in: Москва, ambiguous: true}
  Хамовники: {in: Москва}
  Ховрино: {in: Москва}
  Хорошево: {in: Москва}
  Царицыно: {in: Москва, ambiguous: true}
  Черемушки: {ambiguous: true}
  Чертаново: {in: Москва}
  Щукино: {in: Москва, ambiguous: true}
  Ясенево: {in: Москва}
  Алтуфьево: {in: Москва}
  Беляево: {in: Москва, ambiguous: true}
  Марьина Роща: {in: Москва}

  # Districts and towns of Saint Petersburg
  Колпино: {in: Санкт-Петербург}
  Пушкин: {in: Санкт-Петербург, ambiguous: true}
  Петергоф: {names: [peterhof], in: Санкт-Петербург}
  Кронштадт: {in: Санкт-Петербург}
  Сестрорецк: {in: Санкт-Петербург}
  Ломоносов: {in: Санкт-Петербург, ambiguous: true}
  Красное Село: {in: Санкт-Петербург}
  Купчино: {in: Санкт-Петербург}
  Автово: {in: Санкт-Петербург}
  Озерки: {in: Санкт-Петербург, ambiguous: true}
  Парголово: {in: Санкт-Петербург}
  Шушары: {in: Санкт-Петербург}
  Коломяги: {in: Санкт-Петербург}
  Шувалово: {in: Санкт-Петербург, ambiguous: true}
  Рыбацкое: {in: Санкт-Петербург, ambiguous: true}
  Пискаревка: {in: Санкт-Петербург}
  Ржевка: {in: Санкт-Петербург, ambiguous: true}
  Лахта: {in: Санкт-Петербург, ambiguous: true}
  Стрельна: {in: Санкт-Петербург}
  Лигово: {in: Санкт-Петербург}
  Ульянка: {in: Санкт-Петербург, ambiguous: true}
  Репино: {in: Санкт-Петербург, ambiguous: true}
  Васильевский остров: {names: [васильевском острове], in: Санкт-Петербург}
  Петроградская сторона: {names: [петроградка], in: Санкт-Петербург}

  # Neighbouring countries
  Минск: {names: [minsk, мінск]}
  Гомель: {names: [gomel]}
  Могилев: {names: [mogilev], ambiguous: true}
  Витебск: {names: [vitebsk]}
  Гродно: {names: [grodno]}
  Брест: {names: [brest]}
  Бобруйск: {}
  Барановичи: {}
  Борисов: {ambiguous: true}
  Пинск: {}
  Орша: {}
  Мозырь: {}
  Полоцк: {}
  Солигорск: {}
  Алматы: {names: [алма-ата, almaty]}
  Астана: {names: [нур-султан, astana]}
  Шымкент: {names: [чимкент, shymkent]}
  Караганда: {names: [karaganda]}
  Актобе: {names: [актюбинск, aktobe]}
  Тараз: {}
  Павлодар: {names: [pavlodar]}
  Усть-Каменогорск: {names: [оскемен]}
  Семей: {names: [семипалатинск], ambiguous: true}
  Атырау: {names: [atyrau]}
  Костанай: {names: [кустанай]}
  Кызылорда: {}
  Уральск: {}
  Актау: {names: [aktau]}
  Кокшетау: {}
  Киев: {names: [київ, kyiv, kiev]}
  Харьков: {names: [харків, kharkiv, kharkov]}
  Одесса: {names: [одеса, odesa, odessa], ambiguous: true}
  Днепр: {names: [днепропетровск, дніпро, dnipro], ambiguous: true}
  Львов: {names: [львів, lviv], ambiguous: true}
  Запорожье: {names: [zaporizhzhia]}
  Кривой Рог: {}
  Николаев: {names: [mykolaiv], ambiguous: true}
  Винница: {names: [vinnytsia]}
  Полтава: {ambiguous: true}
  Чернигов: {}
  Херсон: {}
  Житомир: {}
  Донецк: {names: [donetsk]}
  Луганск: {names: [luhansk]}
  Мариуполь: {names: [mariupol]}
  Ташкент: {names: [tashkent, toshkent], ambiguous: true}
  Самарканд: {names: [samarkand], ambiguous: true}
  Бухара: {names: [bukhara], ambiguous: true}
  Бишкек: {names: [bishkek]}
  Душанбе: {names: [dushanbe]}
  Ашхабад: {names: [ashgabat]}
  Баку: {names: [baku], ambiguous: true}
  Ереван: {names: [yerevan], ambiguous: true}
  Гюмри: {names: [gyumri]}
  Тбилиси: {names: [tbilisi], ambiguous: true}
  Батуми: {names: [batumi], ambiguous: true}
  Кутаиси: {names: [kutaisi], ambiguous: true}
  Сухум: {names: [сухуми, sukhumi]}
  Гагра: {}
  Пицунда: {}
  Кишинев: {names: [chisinau, chișinău]}
  Тирасполь: {}
  Рига: {names: [riga], ambiguous: true}
  Юрмала: {names: [jurmala], ambiguous: true}
  Вильнюс: {names: [vilnius]}
  Каунас: {names: [kaunas]}
  Таллин: {names: [таллинн, tallinn]}
  Тарту: {names: [tartu]}

  # Europe
  London: {names: [лондон]}
  Manchester: {names: [манчестер]}
  Birmingham: {names: [бирмингем]}
  Liverpool: {names: [ливерпуль]}
  Leeds: {names: [лидс]}
  Glasgow: {names: [глазго]}
  Edinburgh: {names: [эдинбург]}
  Bristol: {names: [бристоль], ambiguous: true}
  Oxford: {names: [оксфорд], ambiguous: true}
  Cambridge: {names: [кембридж], ambiguous: true}
  Cardiff: {names: [кардифф]}
  Belfast: {names: [белфаст], ambiguous: true}
  Reading: {ambiguous: true}
  Sheffield: {names: [шеффилд]}
  Nottingham: {names: [ноттингем]}
  Brighton: {names: [брайтон]}
  Dublin: {names: [дублин], ambiguous: true}
  Paris: {names: [париж]}
  Marseille: {names: [марсель, marseilles], ambiguous: true}
  Lyon: {names: [лион]}
  Toulouse: {names: [тулуза]}
  Nice: {names: [ницца], ambiguous: true}
  Bordeaux: {names: [бордо], ambiguous: true}
  Lille: {names: [лилль]}
  Nantes: {names: [нант]}
  Strasbourg: {names: [страсбург]}
  Cannes: {names: [канны], ambiguous: true}
  Montpellier: {names: [монпелье]}
  Berlin: {names: [берлин]}
  Munich: {names: [мюнхен, münchen, muenchen]}
  Hamburg: {names: [гамбург], ambiguous: true}
  Cologne: {names: [кельн, köln, koeln], ambiguous: true}
  Frankfurt: {names: [франкфурт, frankfurt am main]}
  Stuttgart: {names: [штутгарт]}
  Dusseldorf: {names: [дюссельдорф, düsseldorf]}
  Dresden: {names: [дрезден]}
  Leipzig: {names: [лейпциг]}
  Nuremberg: {names: [нюрнберг, nürnberg]}
  Hanover: {names: [ганновер, hannover]}
  Bremen: {names: [бремен]}
  Vienna: {names: [вена, wien], ambiguous: true}
  Salzburg: {names: [зальцбург]}
  Innsbruck: {names: [инсбрук]}
  Zurich: {names: [цюрих, zürich]}
  Geneva: {names: [женева, genève]}
  Basel: {names: [базель]}
  Bern: {names: [берн], ambiguous: true}
  Lausanne: {names: [лозанна]}
  Amsterdam: {names: [амстердам]}
  Rotterdam: {names: [роттердам]}
  The Hague: {names: [гаага, den haag]}
  Utrecht: {names: [утрехт]}
  Brussels: {names: [брюссель, bruxelles, brussel], ambiguous: true}
  Antwerp: {names: [антверпен, antwerpen]}
  Bruges: {names: [брюгге, brugge]}
  Ghent: {names: [гент, gent], ambiguous: true}
  Rome: {names: [рим, roma], ambiguous: true}
  Milan: {names: [милан, milano], ambiguous: true}
  Naples: {names: [неаполь, napoli], ambiguous: true}
  Turin: {names: [турин, torino]}
  Florence: {names: [флоренция, firenze], ambiguous: true}
  Venice: {names: [венеция, venezia], ambiguous: true}
  Bologna: {names: [болонья], ambiguous: true}
  Palermo: {names: [палермо], ambiguous: true}
  Verona: {names: [верона], ambiguous: true}
  Genoa: {names: [генуя, genova], ambiguous: true}
  Madrid: {names: [мадрид]}
  Barcelona: {names: [барселона], ambiguous: true}
  Valencia: {names: [валенсия], ambiguous: true}
  Seville: {names: [севилья, sevilla]}
  Malaga: {names: [малага, málaga]}
  Bilbao: {names: [бильбао]}
  Alicante: {names: [аликанте]}
  Lisbon: {names: [лиссабон, lisboa]}
  Porto: {names: [порту, oporto], ambiguous: true}
  Prague: {names: [прага, praha], ambiguous: true}
  Brno: {names: [брно]}
  Karlovy Vary: {names: [карловы вары]}
  Warsaw: {names: [варшава, warszawa]}
  Krakow: {names: [краков, kraków]}
  Gdansk: {names: [гданьск, gdańsk]}
  Wroclaw: {names: [вроцлав, wrocław]}
  Budapest: {names: [будапешт]}
  Bratislava: {names: [братислава]}
  Ljubljana: {names: [любляна]}
  Zagreb: {names: [загреб]}
  Dubrovnik: {names: [дубровник]}
  Belgrade: {names: [белград, beograd]}
  Sarajevo: {names: [сараево]}
  Budva: {names: [будва]}
  Sofia: {names: [софия], ambiguous: true}
  Varna: {names: [варна], ambiguous: true}
  Bucharest: {names: [бухарест, bucurești]}
  Athens: {names: [афины, athina], ambiguous: true}
  Thessaloniki: {names: [салоники]}
  Limassol: {names: [лимассол]}
  Larnaca: {names: [ларнака]}
  Stockholm: {names: [стокгольм]}
  Gothenburg: {names: [гетеборг, göteborg]}
  Oslo: {names: [осло], ambiguous: true}
  Bergen: {names: [берген]}
  Copenhagen: {names: [копенгаген, københavn]}
  Helsinki: {names: [хельсинки]}
  Reykjavik: {names: [рейкьявик, reykjavík]}

  # Middle East and Africa
  Istanbul: {names: [стамбул], ambiguous: true}
  Ankara: {names: [анкара]}
  Antalya: {names: [анталья, анталия]}
  Izmir: {names: [измир]}
  Bodrum: {names: [бодрум]}
  Kemer: {names: [кемер], ambiguous: true}
  Dubai: {names: [дубай, дубаи], ambiguous: true}
  Abu Dhabi: {names: [абу-даби]}
  Sharjah: {names: [шарджа]}
  Doha: {names: [доха]}
  Riyadh: {names: [эр-рияд]}
  Tel Aviv: {names: [тель-авив]}
  Jerusalem: {names: [иерусалим]}
  Haifa: {names: [хайфа]}
  Beirut: {names: [бейрут]}
  Amman: {names: [амман]}
  Tehran: {names: [тегеран]}
  Cairo: {names: [каир]}
  Hurghada: {names: [хургада]}
  Sharm El Sheikh: {names: [шарм-эль-шейх]}
  Casablanca: {names: [касабланка], ambiguous: true}
  Marrakesh: {names: [марракеш, marrakech], ambiguous: true}
  Cape Town: {names: [кейптаун]}
  Johannesburg: {names: [йоханнесбург]}
  Nairobi: {names: [найроби]}
  Lagos: {names: [лагос]}

  # Asia and Oceania
  Tokyo: {names: [токио], ambiguous: true}
  Osaka: {names: [осака], ambiguous: true}
  Kyoto: {names: [киото], ambiguous: true}
  Seoul: {names: [сеул], ambiguous: true}
  Busan: {names: [пусан]}
  Beijing: {names: [пекин], ambiguous: true}
  Shanghai: {names: [шанхай], ambiguous: true}
  Guangzhou: {names: [гуанчжоу]}
  Shenzhen: {names: [шэньчжэнь]}
  Harbin: {names: [харбин], ambiguous: true}
  Hong Kong: {names: [гонконг], ambiguous: true}
  Taipei: {names: [тайбэй]}
  Singapore: {names: [сингапур]}
  Bangkok: {names: [бангкок]}
  Phuket: {names: [пхукет]}
  Pattaya: {names: [паттайя]}
  Chiang Mai: {names: [чиангмай]}
  Hanoi: {names: [ханой], ambiguous: true}
  Ho Chi Minh City: {names: [хошимин, ho chi minh]}
  Nha Trang: {names: [нячанг]}
  Da Nang: {names: [дананг]}
  Kuala Lumpur: {names: [куала-лумпур]}
  Jakarta: {names: [джакарта]}
  Manila: {names: [манила], ambiguous: true}
  Delhi: {names: [дели, нью-дели, new delhi], ambiguous: true}
  Mumbai: {names: [мумбаи]}
  Bangalore: {names: [бангалор, bengaluru]}
  Chennai: {names: [ченнаи]}
  Kathmandu: {names: [катманду]}
  Colombo: {names: [коломбо], ambiguous: true}
  Ulaanbaatar: {names: [улан-батор]}
  Sydney: {names: [сидней]}
  Melbourne: {names: [мельбурн]}
  Brisbane: {names: [брисбен]}
  Perth: {names: [перт], ambiguous: true}
  Auckland: {names: [окленд]}
  Wellington: {names: [веллингтон], ambiguous: true}

  # The Americas
  Los Angeles: {names: [лос-анджелес]}
  Chicago: {names: [чикаго], ambiguous: true}
  Houston: {names: [хьюстон]}
  Phoenix: {names: [финикс], ambiguous: true}
  Philadelphia: {names: [филадельфия, philly], ambiguous: true}
  San Antonio: {names: [сан-антонио]}
  San Diego: {names: [сан-диего]}
  Dallas: {names: [даллас]}
  Austin: {names: [остин], ambiguous: true}
  San Francisco: {names: [сан-франциско, sf]}
  Seattle: {names: [сиэтл]}
  Denver: {names: [денвер]}
  Boston: {names: [бостон], ambiguous: true}
  Nashville: {names: [нашвилл]}
  Las Vegas: {names: [лас-вегас]}
  Portland: {names: [портленд], ambiguous: true}
  Detroit: {names: [детройт]}
  Atlanta: {names: [атланта], ambiguous: true}
  Miami: {names: [майами], ambiguous: true}
  Orlando: {names: [орландо], ambiguous: true}
  Tampa: {names: [тампа]}
  New Orleans: {names: [новый орлеан]}
  Minneapolis: {names: [миннеаполис]}
  Pittsburgh: {names: [питтсбург]}
  Baltimore: {names: [балтимор]}
  Honolulu: {names: [гонолулу]}
  Toronto: {names: [торонто]}
  Montreal: {names: [монреаль, montréal]}
  Vancouver: {names: [ванкувер]}
  Ottawa: {names: [оттава]}
  Calgary: {names: [калгари]}
  Mexico City: {names: [мехико, ciudad de méxico, cdmx]}
  Cancun: {names: [канкун, cancún]}
  Havana: {names: [гавана, la habana], ambiguous: true}
  Bogota: {names: [богота, bogotá]}
  Lima: {names: [лима], ambiguous: true}
  Santiago: {names: [сантьяго]}
  Buenos Aires: {names: [буэнос-айрес]}
  Sao Paulo: {names: [сан-паулу, são paulo]}
  Rio de Janeiro: {names: [рио-де-жанейро]}
  Montevideo: {names: [монтевидео]}
  New York City: {names: [nyc, new york, нью-йорк], in: New York State}
  Washington: {names: [washington dc, washington d c, вашингтон], in: District of Columbia}
  Brooklyn: {names: [бруклин], in: New York City, ambiguous: true}
  Manhattan: {names: [манхэттен], in: New York City, ambiguous: true}

  # States and provinces
  Alaska: {code: US.AK, short: [ak], ambiguous: true}
  Alabama: {code: US.AL, short: [al], ambiguous: true}
  Arkansas: {code: US.AR, short: [ar], ambiguous: true}
  Arizona: {code: US.AZ, short: [az], ambiguous: true}
  California: {code: US.CA, short: [ca], ambiguous: true}
  Colorado: {code: US.CO, short: [co], ambiguous: true}
  Connecticut: {code: US.CT, short: [ct], ambiguous: true}
  District of Columbia: {code: US.DC, short: [dc], ambiguous: true}
  Delaware: {code: US.DE, short: [de], ambiguous: true}
  Florida: {code: US.FL, short: [fl], ambiguous: true}
  Georgia: {code: US.GA, short: [ga], ambiguous: true}
  Hawaii: {code: US.HI, short: [hi], ambiguous: true}
  Iowa: {code: US.IA, short: [ia], ambiguous: true}
  Idaho: {code: US.ID, short: [id], ambiguous: true}
  Illinois: {code: US.IL, short: [il], ambiguous: true}
  Indiana: {code: US.IN, short: [in], ambiguous: true}
  Kansas: {code: US.KS, short: [ks], ambiguous: true}
  Kentucky: {code: US.KY, short: [ky], ambiguous: true}
  Louisiana: {code: US.LA, short: [la], ambiguous: true}
  Massachusetts: {code: US.MA, short: [ma], ambiguous: true}
  Maryland: {code: US.MD, short: [md], ambiguous: true}
  Maine: {code: US.ME, short: [me], ambiguous: true}
  Michigan: {code: US.MI, short: [mi], ambiguous: true}
  Minnesota: {code: US.MN, short: [mn], ambiguous: true}
  Missouri: {code: US.MO, short: [mo], ambiguous: true}
  Mississippi: {code: US.MS, short: [ms], ambiguous: true}
  Montana: {code: US.MT, short: [mt], ambiguous: true}
  North Carolina: {code: US.NC, short: [nc], ambiguous: true}
  North Dakota: {code: US.ND, short: [nd], ambiguous: true}
  Nebraska: {code: US.NE, short: [ne], ambiguous: true}
  New Hampshire: {code: US.NH, short: [nh], ambiguous: true}
  New Jersey: {code: US.NJ, short: [nj], ambiguous: true}
  New Mexico: {code: US.NM, short: [nm], ambiguous: true}
  Nevada: {code: US.NV, short: [nv], ambiguous: true}
  New York State: {code: US.NY, short: [ny], names: [new york], ambiguous: true}
  Ohio: {code: US.OH, short: [oh], ambiguous: true}
  Oklahoma: {code: US.OK, short: [ok], ambiguous: true}
  Oregon: {code: US.OR, short: [or], ambiguous: true}
  Pennsylvania: {code: US.PA, short: [pa], ambiguous: true}
  Rhode Island: {code: US.RI, short: [ri], ambiguous: true}
  South Carolina: {code: US.SC, short: [sc], ambiguous: true}
  South Dakota: {code: US.SD, short: [sd], ambiguous: true}
  Tennessee: {code: US.TN, short: [tn], ambiguous: true}
  Texas: {code: US.TX, short: [tx], ambiguous: true}
  Utah: {code: US.UT, short: [ut], ambiguous: true}
  Virginia: {code: US.VA, short: [va], ambiguous: true}
  Vermont: {code: US.VT, short: [vt], ambiguous: true}
  Washington State: {code: US.WA, short: [wa], names: [washington], ambiguous: true}
  Wisconsin: {code: US.WI, short: [wi], ambiguous: true}
  West Virginia: {code: US.WV, short: [wv], ambiguous: true}
  Wyoming: {code: US.WY, short: [wy], ambiguous: true}
  Alberta: {code: CA.01, short: [ab], ambiguous: true}
  British Columbia: {code: CA.02, short: [bc], ambiguous: true}
  Manitoba: {code: CA.03, short: [mb], ambiguous: true}
  New Brunswick: {code: CA.04, short: [nb], ambiguous: true}
  Newfoundland: {code: CA.05, short: [nl], ambiguous: true}
  Nova Scotia: {code: CA.07, short: [ns], ambiguous: true}
  Ontario: {code: CA.08, short: [on], ambiguous: true}
  Prince Edward Island: {code: CA.09, short: [pe], ambiguous: true}
  Quebec Province: {code: CA.10, short: [qc], names: [quebec], ambiguous: true}
  Saskatchewan: {code: CA.11, short: [sk], ambiguous: true}
  Australian Capital Territory: {code: AU.01, short: [act], ambiguous: true}
  New South Wales: {code: AU.02, short: [nsw], ambiguous: true}
  Northern Territory: {code: AU.03, short: [nt], ambiguous: true}
  Queensland: {code: AU.04, short: [qld], ambiguous: true}
  South Australia: {code: AU.05, short: [sa], ambiguous: true}
  Tasmania: {code: AU.06, short: [tas], ambiguous: true}
  Victoria State: {code: AU.07, short: [vic], names: [victoria], ambiguous: true}
  Western Australia: {code: AU.08, short: [wa], ambiguous: true}
  England: {code: GB.ENG, names: [англия], ambiguous: true}
  Scotland: {code: GB.SCT, names: [шотландия], ambiguous: true}
  Wales: {code: GB.WLS, ambiguous: true}
  Northern Ireland: {code: GB.NIR, ambiguous: true}
  Bavaria: {code: DE.02, names: [bayern, бавария], ambiguous: true}
  United Kingdom: {code: GB, short: [uk], names: [uk, britain, great britain], ambiguous: true}
  United States: {code: US, short: [usa, us], names: [usa], ambiguous: true}
