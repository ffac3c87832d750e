# Culture, sights and religion.
museum:
  related: [art-gallery, exhibition-centre, sight]
  names: [музей, музейный комплекс, музей-заповедник, дом-музей, краеведческий музей, museum]
  offers: [экспозиция, выставка, экскурсия, экспонаты, аудиогид, exhibition, exhibits, guided tour]
art-gallery:
  related: [museum, exhibition-centre]
  names: [картинная галерея, художественная галерея, арт-галерея, галерея, выставочный зал, арт-пространство,
    art gallery, gallery]
  offers: [выставка, картины, живопись, современное искусство, вернисаж, exhibition, paintings, contemporary art]
exhibition-centre:
  related: [art-gallery, museum]
  names: [выставочный центр, выставочный комплекс, конгресс-центр, exhibition centre, exhibition center,
    convention center]
  offers: [выставка, ярмарка, форум, конференция, expo, trade show, conference]
planetarium:
  related: [museum]
  names: [планетарий, обсерватория, planetarium, observatory]
  offers: [звездное небо, астрономия, телескоп, astronomy, stargazing]
theatre:
  related: [concert-hall, house-of-culture]
  names: [театр, театральный, драмтеатр, драматический театр, театр-студия, theatre, theater, playhouse]
  offers: [спектакль, постановка, пьеса, премьера, мюзикл, билеты в театр, афиша, play, drama, musical, performance]
opera-house:
  broader: [theatre]
  related: [concert-hall]
  names: [театр оперы и балета, оперный театр, музыкальный театр, opera house]
  offers: [опера, балет, оперетта, opera, ballet]
childrens-theatre:
  broader: [theatre]
  related: [circus]
  names: [детский театр, кукольный театр, театр кукол, тюз, театр юного зрителя, puppet theatre, childrens theatre]
  offers: [детский спектакль, кукольный спектакль, новогодняя елка, puppet show]
concert-hall:
  related: [theatre, house-of-culture]
  names: [концертный зал, концертная площадка, филармония, органный зал, дом музыки, concert hall, music venue,
    philharmonic]
  offers: [концерт, живая музыка, классическая музыка, оркестр, джаз, стендап, афиша, concert, live music, orchestra,
    jazz, stand up]
house-of-culture:
  related: [concert-hall, theatre]
  names: [дом культуры, дворец культуры, дк, сдк, культурный центр, досуговый центр, культурно-досуговый центр,
    сельский клуб, house of culture, cultural centre, community center]
  offers: [кружки, концерт, спектакль, хор, самодеятельность, творческие коллективы, новогодняя елка, concert,
    hobby groups]
library:
  names: [библиотека, библиотечный, читальня, медиатека, цбс, library]
  offers: [книги, взять книгу, читальный зал, читательский билет, периодика, books, reading room, borrow books]
box-office:
  related: [theatre, concert-hall]
  names: [театральная касса, театрально-концертная касса, концертная касса, box office]
  offers: [билеты в театр, билеты на концерт, афиша, concert tickets, theatre tickets]
sight:
  related: [museum, park]
  names: [достопримечательность, что посмотреть, интересные места, красивые места, sight, landmark, tourist attraction,
    point of interest]
monument:
  broader: [sight]
  names: [памятник, монумент, мемориал, скульптура, жанровая скульптура, статуя, бюст, обелиск, стела,
    мемориальная доска, вечный огонь, арт-объект, monument, memorial, statue, sculpture]
historic-building:
  broader: [sight]
  related: [museum]
  names: [памятник архитектуры, историческое здание, усадьба, старинный замок, крепость, кремль, особняк,
    historic building, castle, palace, fortress, manor]
  offers: [архитектура, руины, architecture, ruins]
viewpoint:
  broader: [sight]
  names: [смотровая площадка, обзорная площадка, видовая точка, viewpoint, observation deck, lookout]
  offers: [панорама, вид на город, красивый вид, panorama, city view]
fountain:
  broader: [sight]
  related: [park]
  names: [фонтан, fountain]
natural-sight:
  broader: [sight]
  related: [nature-reserve]
  names: [памятник природы, водопад, пещера, родник, святой источник, ущелье, natural landmark, waterfall, cave, canyon]
place-of-worship:
  names: [религиозная организация, религиозное объединение, религиозная община, place of worship,
    religious organization]
  offers: [молитва, помолиться, богослужение, prayer, worship]
church:
  broader: [place-of-worship]
  related: [monastery]
  names: [церковь, церкви, храм, собор, church, cathedral]
  offers: [крещение, венчание, исповедь, причастие, священник, воскресная школа, baptism, confession, sunday service]
orthodox-church:
  broader: [church]
  related: [chapel, monastery]
  names: [православный храм, православная церковь, православный приход, orthodox church]
  offers: [литургия, молебен, панихида, отпевание, освящение, поставить свечку, иконы, святая вода, батюшка, liturgy,
    icons]
catholic-church:
  broader: [church]
  names: [католический храм, католическая церковь, костел, catholic church]
  offers: [месса, mass]
protestant-church:
  broader: [church]
  names: [протестантская церковь, лютеранская церковь, кирха, дом молитвы, баптистская церковь, protestant church,
    baptist church]
chapel:
  broader: [place-of-worship]
  related: [orthodox-church]
  names: [часовня, часовен, chapel]
monastery:
  broader: [place-of-worship]
  related: [orthodox-church]
  names: [монастырь, лавра, обитель, скит, monastery, convent, abbey]
  offers: [паломничество, мощи, иконы, литургия, pilgrimage, relics]
mosque:
  broader: [place-of-worship]
  names: [мечеть, молельная комната, мусульманская община, mosque, masjid]
  offers: [намаз, никах, джума, имам, namaz, friday prayer]
synagogue:
  broader: [place-of-worship]
  names: [синагога, еврейская община, synagogue]
  offers: [шаббат, раввин, shabbat, rabbi]
buddhist-temple:
  broader: [place-of-worship]
  names: [буддийский храм, дацан, хурул, пагода, buddhist temple, pagoda]
