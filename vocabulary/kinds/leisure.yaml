# Entertainment, outdoor recreation and celebrations.
entertainment:
  names: [развлечения, досуг, куда сходить, развлечься, entertainment, things to do]
entertainment-centre:
  broader: [entertainment]
  related: [amusement-park, play-room, bowling, trampoline-park]
  names: [развлекательный центр, развлекательный комплекс, центр развлечений, entertainment centre,
    entertainment center, arcade]
  offers: [игровые автоматы, аттракционы, аэрохоккей, детский день рождения, отдых с детьми, arcade games,
    birthday party, family fun]
night-club:
  broader: [entertainment]
  related: [bar, karaoke]
  names: [ночной клуб, дискотека, диско-бар, танцевальный бар, night club, nightclub, disco, nightlife]
  offers: [потанцевать, вечеринка, танцпол, диджей, тусовка, коктейли, party, dj, dance floor]
strip-club:
  broader: [night-club]
  names: [стриптиз-клуб, стрип-клуб, стриптиз-бар, strip club, gentlemens club]
  offers: [стриптиз, приватный танец, мальчишник, striptease]
karaoke:
  broader: [entertainment]
  related: [bar, night-club]
  names: [караоке, караоке-клуб, караоке-бар, karaoke, karaoke bar]
  offers: [спеть, попеть, караоке-кабинки, singing room]
cinema:
  broader: [entertainment]
  names: [кинотеатр, кино, кинозал, киноцентр, автокинотеатр, cinema, movie theater, movie theatre]
  offers: [фильм, киносеанс, мультфильм, билеты в кино, афиша кино, премьера, попкорн, movies, film, showtimes]
bowling:
  broader: [entertainment]
  related: [billiards, entertainment-centre]
  names: [боулинг, боулинг-клуб, кегельбан, bowling, bowling alley]
  offers: [дорожка для боулинга, кегли, bowling lane]
billiards:
  broader: [entertainment]
  related: [bowling]
  names: [бильярд, бильярдная, бильярдный клуб, billiards, pool hall, snooker club]
  offers: [русский бильярд, американский пул, снукер, snooker]
escape-room:
  broader: [entertainment]
  related: [vr-club, laser-tag]
  names: [квесты, квест-комната, квеструм, квест в реальности, escape room, quest room]
  offers: [хоррор-квест, квест с актерами, детский квест, перформанс, детский день рождения, escape game, horror quest]
amusement-park:
  broader: [entertainment]
  related: [entertainment-centre, park, rope-park]
  names: [парк аттракционов, парк развлечений, аттракцион, лунапарк, тематический парк, amusement park, theme park,
    funfair]
  offers: [карусели, колесо обозрения, американские горки, автодром, отдых с детьми, rides, ferris wheel,
    roller coaster, carousel]
water-park:
  broader: [entertainment]
  related: [swimming-pool, thermal-baths]
  names: [аквапарк, водный парк, water park, waterpark, aquapark]
  offers: [водные горки, водные аттракционы, волновой бассейн, отдых с детьми, water slides, wave pool]
rope-park:
  broader: [entertainment]
  related: [amusement-park, climbing-gym]
  names: [веревочный парк, канатный парк, rope park, ropes course, adventure park]
  offers: [троллей, зиплайн, активный отдых, zipline]
trampoline-park:
  broader: [entertainment]
  related: [entertainment-centre, play-room]
  names: [батутный центр, батутный парк, батутная арена, trampoline park]
  offers: [батуты, прыжки на батуте, поролоновая яма, детский день рождения, trampoline, foam pit]
zoo:
  broader: [entertainment]
  related: [oceanarium]
  names: [зоопарк, зоосад, контактный зоопарк, сафари-парк, экзотариум, zoo, petting zoo, safari park]
  offers: [посмотреть животных, покормить животных, дикие животные, отдых с детьми, wild animals]
oceanarium:
  broader: [entertainment]
  related: [zoo]
  names: [океанариум, дельфинарий, oceanarium, dolphinarium, public aquarium]
  offers: [дельфины, акулы, шоу дельфинов, плавание с дельфинами, dolphins, sharks]
circus:
  broader: [entertainment]
  related: [theatre]
  names: [цирк, шапито, circus]
  offers: [цирковое представление, клоуны, акробаты, circus show, clowns]
play-room:
  broader: [entertainment]
  related: [entertainment-centre, playground, family-cafe]
  names: [игровая комната, детская игровая, детские игровые залы и площадки, детский развлекательный центр,
    kids play room, indoor playground, soft play]
  offers: [детский лабиринт, сухой бассейн, детский день рождения, детский праздник, аниматоры, развлечения для детей,
    ball pit, kids party]
playground:
  related: [park, play-room]
  names: [детская площадка, игровая площадка, детский городок, playground]
  offers: [качели, песочница, горка, погулять с ребенком, swings, sandpit]
computer-club:
  broader: [entertainment]
  related: [vr-club, anticafe]
  names: [компьютерный клуб, киберклуб, киберспортивный клуб, киберарена, игровой клуб, интернет-кафе, computer club,
    gaming club, internet cafe]
  offers: [компьютерные игры, киберспорт, игровые приставки, видеоигры, esports, video games]
vr-club:
  broader: [entertainment]
  related: [computer-club, escape-room]
  names: [клуб виртуальной реальности, vr клуб, vr арена, виар клуб, vr club, vr arcade]
  offers: [виртуальная реальность, vr игры, виар, virtual reality]
anticafe:
  broader: [entertainment]
  related: [computer-club]
  names: [антикафе, тайм-кафе, котокафе, клуб настольных игр, игротека, anticafe, board game cafe, cat cafe]
  offers: [настольные игры, настолки, мафия, игровые приставки, board games]
laser-tag:
  broader: [entertainment]
  related: [shooting-range, escape-room]
  names: [лазертаг, пейнтбол, пейнтбольный клуб, страйкбол, laser tag, paintball, airsoft]
  offers: [активный отдых, тимбилдинг, детский день рождения, team building]
karting:
  broader: [entertainment]
  names: [картинг, картодром, картинг-клуб, гоночная трасса, karting, go kart, race track]
  offers: [гонки, заезд на картах, racing]
bathhouse:
  related: [spa, thermal-baths]
  names: [баня, банный, банька, сауна, банный комплекс, общественная баня, bathhouse, banya, sauna]
  offers: [парная, парилка, попариться, парение, русская баня, баня на дровах, финская сауна, хамам, купель, банный чан,
    веники, банщик, джакузи, steam room, hammam, hot tub, plunge pool]
thermal-baths:
  related: [bathhouse, spa, water-park, swimming-pool]
  names: [термы, термальный комплекс, термальный источник, горячий источник, thermal baths, hot springs]
  offers: [термальный бассейн, бассейн под открытым небом, сауна, хамам, thermal pool]
park:
  related: [botanical-garden, nature-reserve, embankment]
  names: [парк, парк культуры и отдыха, пкио, сквер, городской сад, лесопарк, бульвар, park, public garden]
  offers: [погулять, прогулка, пикник, аллея, отдых на природе, walk, picnic, green space]
botanical-garden:
  related: [park]
  names: [ботанический сад, ботсад, дендрарий, дендропарк, оранжерея, botanical garden, arboretum]
  offers: [редкие растения, розарий, прогулка, rose garden]
nature-reserve:
  related: [park]
  names: [заповедник, заказник, национальный парк, природный парк, nature reserve, national park]
  offers: [экотропа, дикая природа, поход, hiking, nature trail, wildlife]
embankment:
  related: [park, beach]
  names: [набережная, променад, embankment, promenade, waterfront]
  offers: [погулять, прогулка, walk]
beach:
  related: [embankment]
  names: [пляж, пляжный комплекс, пляжный клуб, место для купания, beach, beach club]
  offers: [купаться, искупаться, загорать, шезлонги, пляжный отдых, swimming, sunbathing, sun loungers]
picnic-area:
  related: [holiday-base, park]
  names: [место для пикника, зона отдыха, аренда беседок, мангальная зона, picnic area, barbecue area]
  offers: [беседки, мангал, пожарить шашлык, пикник, gazebo, picnic]
fishing-ground:
  related: [holiday-base]
  names: [платная рыбалка, рыболовная база, рыболовный клуб, охотхозяйство, охотничья база, fishing pond, fishing club,
    hunting lodge]
  offers: [рыбалка, порыбачить, ловля форели, ловля карпа, охота, fishing, hunting]
event-agency:
  related: [banquet-hall, catering]
  names: [организация праздников, организация мероприятий, праздничное агентство, ивент-агентство, свадебное агентство,
    организация и проведение детских праздников, event agency, event planner, wedding planner]
  offers: [ведущий, тамада, аниматоры, свадьба, корпоратив, юбилей, выпускной, детский праздник, день рождения,
    выездная регистрация, тимбилдинг, дед мороз, шоу-программа, оформление праздника, wedding, party host,
    corporate event, kids entertainer]
betting-shop:
  names: [букмекерская контора, букмекер, тотализатор, bookmaker, betting shop]
  offers: [ставки, ставки на спорт, sports betting]
casino:
  broader: [entertainment]
  related: [betting-shop]
  names: [казино, игорный дом, покерный клуб, casino, poker club]
  offers: [рулетка, покер, азартные игры, roulette, poker, slots]
