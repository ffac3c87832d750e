# Shops other than those for food, the home and building.
shopping-centre:
  related: [department-store, outlet-centre]
  names: [торговый центр, тц, трц, трк, торгово-развлекательный центр, торговый комплекс,
    торгово-развлекательный комплекс, торговая галерея, молл, пассаж, shopping mall, shopping centre, shopping center,
    mall]
  offers: [шопинг, одежда, обувь, косметика, подарки, бутики, фудкорт, shopping, clothes, shoes, food court]
department-store:
  related: [shopping-centre]
  names: [универмаг, универсальный магазин, промтовары, промтоварный, department store, general store]
  offers: [одежда, обувь, косметика, парфюмерия, сумки, посуда, галантерея, товары для дома, подарки, clothes, shoes,
    cosmetics, homeware]
outlet-centre:
  related: [shopping-centre, clothes-shop, second-hand-shop]
  names: [аутлет, дисконт-центр, стоковый магазин, outlet store, outlet mall, factory outlet]
  offers: [одежда, обувь, брендовая одежда, распродажа, кроссовки, сумки, clothes, shoes, designer clothes]
clothes-market:
  broader: [market]
  related: [clothes-shop]
  names: [вещевой рынок, вещевая ярмарка, clothing market]
  offers: [одежда, обувь, куртки, джинсы, сумки, трикотаж, белье, clothes, shoes]
clothes-shop:
  related: [shopping-centre, outlet-centre]
  names: [магазин одежды, одежда, бутик одежды, шоурум одежды, clothing store, clothes shop, apparel, fashion store,
    clothing, boutique]
  offers: [платья, юбки, брюки, джинсы, рубашки, блузки, футболки, свитер, толстовки, худи, шорты, куртки, пальто,
    пиджаки, костюмы, трикотаж, женская одежда, мужская одежда, верхняя одежда, dresses, jeans, shirts, t-shirts,
    jackets, pants, sweaters]
womens-clothes-shop:
  broader: [clothes-shop]
  names: [женская одежда, магазин женской одежды, магазин платьев, women's clothing, womenswear, ladies fashion]
  offers: [сарафаны, туники, кардиганы, жакеты, вечерние платья, легинсы, blouses, skirts, evening dresses]
mens-clothes-shop:
  broader: [clothes-shop]
  names: [мужская одежда, мужские костюмы, men's clothing, menswear]
  offers: [сорочки, галстуки, смокинг, запонки, жилеты, ремни, поло, suits, ties, tuxedo]
childrens-clothes-shop:
  related: [childrens-shop, clothes-shop]
  names: [магазин детской одежды, детская одежда, одежда для детей, подростковая одежда, школьная форма,
    children's clothing, kids clothes, baby clothes]
  offers: [одежда для новорожденных, детские комбинезоны, боди, ползунки, распашонки, детские куртки, детские платья,
    детские шапки, колготки, school uniform, rompers, kids jackets]
plus-size-shop:
  broader: [clothes-shop]
  names: [одежда больших размеров, большие размеры, одежда для полных, plus size clothing, big and tall]
maternity-shop:
  related: [childrens-shop]
  names: [магазин для будущих мам, одежда для беременных, товары для беременных, maternity wear, maternity store]
  offers: [одежда для кормления, бандаж, сумка в роддом, слинг, молокоотсос, nursing bra, breast pump]
jeans-shop:
  broader: [clothes-shop]
  names: [магазин джинсовой одежды, джинсовая одежда, джинсовый, jeans store, denim store]
outerwear-shop:
  related: [clothes-shop, fur-shop]
  names: [магазин верхней одежды, верхняя одежда, магазин пальто, магазин курток, outerwear, coat store]
  offers: [куртки, пальто, пуховики, плащи, ветровки, жилеты, зимняя одежда, coats, jackets, parkas, raincoats]
sportswear-shop:
  related: [sports-shop, clothes-shop, shoe-shop]
  names: [спортивная одежда и обувь, спортивная одежда, спортивная обувь, магазин кроссовок, sportswear, activewear,
    sneaker store]
  offers: [кроссовки, кеды, бутсы, спортивные костюмы, футболки, шорты, толстовки, легинсы, термобелье, купальники,
    футбольная форма, sneakers, trainers, tracksuits, running shoes, leggings]
shoe-shop:
  related: [clothes-shop, sportswear-shop]
  names: [магазин обуви, обувь, обувной, shoe store, shoe shop, footwear, shoes]
  offers: [туфли, ботинки, сапоги, кроссовки, кеды, босоножки, сандалии, балетки, мокасины, лоферы, тапочки, валенки,
    угги, женская обувь, мужская обувь, стельки, шнурки, крем для обуви, boots, sneakers, sandals, heels, slippers]
childrens-shoe-shop:
  related: [shoe-shop, childrens-shop]
  names: [магазин детской обуви, детская обувь, обувь для детей, kids shoes, children's shoes]
  offers: [сандалии, чешки, пинетки, детские ботинки, детские кроссовки, резиновые сапоги, сменка, school shoes]
underwear-shop:
  related: [clothes-shop, hosiery-shop]
  names: [магазин белья и купальников, нижнее белье, женское белье, магазин белья, купальники, lingerie, underwear,
    swimwear]
  offers: [бюстгальтер, лифчик, трусы, боди, корсеты, пижамы, халаты, ночные сорочки, домашняя одежда, колготки, чулки,
    плавки, bras, panties, pajamas, swimsuit]
hosiery-shop:
  related: [underwear-shop]
  names: [магазин чулок и колготок, чулочно-носочные изделия, колготки, носки, hosiery, sock shop]
  offers: [чулки, гольфы, легинсы, следки, socks, tights, stockings]
fur-shop:
  related: [outerwear-shop]
  names: [магазин кожи и меха, меховой салон, меха, меховые изделия, шубы, кожа и мех, fur shop, furrier,
    leather and fur]
  offers: [норковые шубы, дубленки, кожаные куртки, меховые жилеты, меховые шапки, норка, мутон, fur coats,
    leather jackets, sheepskin]
hat-shop:
  related: [accessories-shop]
  names: [магазин головных уборов, головные уборы, шапки, шляпы, hat shop, milliner]
  offers: [кепки, бейсболки, береты, панамы, шарфы, платки, перчатки, hats, caps, scarves]
workwear-shop:
  related: [military-shop]
  names: [спецодежда, рабочая одежда, спецобувь, средства индивидуальной защиты, сиз, униформа, медицинская одежда,
    workwear, uniforms, safety equipment]
  offers: [роба, комбинезоны, рабочие перчатки, рукавицы, каски, респираторы, сигнальные жилеты, медицинские халаты,
    рабочая обувь, защитные очки, берцы, overalls, work boots, scrubs, hard hats]
military-shop:
  related: [workwear-shop, hunting-and-fishing-shop]
  names: [военторг, армейский магазин, военная форма, тактическое снаряжение, военная экипировка, army surplus,
    military surplus, tactical gear]
  offers: [камуфляж, берцы, шевроны, погоны, тельняшка, фуражка, бронежилет, разгрузка, сухпаек, тактическая одежда,
    camouflage, combat boots, body armor]
bridal-shop:
  related: [womens-clothes-shop]
  names: [свадебный салон, свадебные платья, свадебные товары, салон вечерней одежды, bridal shop, bridal salon,
    wedding dresses]
  offers: [вечерние платья, платья на выпускной, фата, свадебные аксессуары, свадебные туфли, диадема, костюм жениха,
    veil, bridesmaid dresses, prom dresses]
second-hand-shop:
  related: [consignment-shop, outlet-centre]
  names: [секонд-хенд, секонд, сэконд-хэнд, секондхенд, винтажная одежда, одежда на вес, second hand, thrift store,
    charity shop, vintage clothing]
  offers: [одежда, обувь, одежда б/у, куртки, джинсы, платья, винтаж, used clothes, vintage]
consignment-shop:
  related: [second-hand-shop, antique-shop]
  names: [комиссионный магазин, комиссионка, комиссионный, барахолка, блошиный рынок, consignment shop, flea market,
    resale shop]
  offers: [скупка, техника б/у, телефоны б/у, мебель б/у, подержанные вещи, used goods, used furniture]
bag-shop:
  related: [accessories-shop]
  names: [магазин сумок и чемоданов, сумки, сумок, чемоданы, кожгалантерея, bag shop, luggage store, leather goods,
    handbags]
  offers: [рюкзаки, портфели, клатчи, кошельки, портмоне, ремни, дорожные сумки, зонты, перчатки, обложки, suitcases,
    backpacks, wallets, purses]
accessories-shop:
  related: [bag-shop, jewellery-shop]
  names: [магазин галантереи и аксессуаров, галантерея, бижутерия, модные аксессуары, fashion accessories,
    costume jewellery]
  offers: [украшения, серьги, браслеты, бусы, броши, заколки, ободки, шарфы, платки, перчатки, ремни, зонты,
    солнцезащитные очки, scarves, belts, earrings, sunglasses]
jewellery-shop:
  related: [accessories-shop, watch-shop]
  names: [ювелирный магазин, ювелирный, ювелирные изделия, ювелирные украшения, ювелирка, jewellery, jewelry, jeweller,
    jeweler, jewelry store]
  offers: [золото, серебро, украшения, кольца, обручальные кольца, помолвочное кольцо, серьги, сережки, цепочки,
    браслеты, кулоны, подвески, колье, крестики, бриллианты, жемчуг, янтарь, rings, engagement rings, necklaces,
    earrings, diamonds, gold, silver]
watch-shop:
  related: [jewellery-shop]
  names: [магазин часов, часовой салон, салон часов, наручные часы, watch shop, watch store, watches]
  offers: [часы, швейцарские часы, настенные часы, будильники, ремешки для часов, умные часы, clocks, watch straps]
cosmetics-shop:
  related: [household-chemicals-shop]
  names: [магазин парфюмерии и косметики, косметика, парфюмерия, парфюмерный, косметический магазин, cosmetics,
    perfumery, beauty supply, perfume shop, cosmetics store]
  offers: [духи, парфюм, туалетная вода, одеколон, помада, тушь, тональный крем, пудра, тени, крем для лица,
    маски для лица, шампунь, краска для волос, лак для ногтей, дезодорант, корейская косметика, мыло, perfume, makeup,
    lipstick, skincare, shampoo, fragrance]
salon-supplies-shop:
  related: [cosmetics-shop]
  names: [оборудование и материалы для салонов красоты, профессиональная косметика, товары для маникюра,
    товары для парикмахеров, salon supplies, nail supplies]
  offers: [гель-лак, краска для волос, фен, парикмахерские ножницы, машинка для стрижки, воск для депиляции, парики,
    накладные ресницы, gel polish, hair dye, wigs]
childrens-shop:
  related: [toy-shop, childrens-clothes-shop]
  names: [детский магазин, детские товары, товары для детей, товары для новорожденных, детские коляски, baby store,
    children's store, baby goods, kids store]
  offers: [игрушки, детская одежда, детская обувь, коляски, автокресла, детские кроватки, подгузники, памперсы,
    детское питание, смеси, соски, бутылочки, пеленки, манеж, стульчик для кормления, конструкторы, куклы,
    школьная форма, toys, strollers, diapers, cribs, baby food]
toy-shop:
  related: [childrens-shop, board-game-shop]
  names: [детские игрушки и игры, магазин игрушек, игрушки, игрушек, toy store, toy shop, toys]
  offers: [куклы, конструкторы, машинки, мягкие игрушки, пазлы, настольные игры, развивающие игрушки,
    радиоуправляемые модели, погремушки, кубики, роботы, dolls, puzzles, board games, stuffed animals]
board-game-shop:
  related: [toy-shop]
  names: [магазин настольных игр, настольные игры, настолки, board games, tabletop games, game shop]
  offers: [пазлы, головоломки, шахматы, нарды, карточные игры, миниатюры, покерный набор, chess, puzzles, trading cards]
model-shop:
  related: [toy-shop, craft-shop]
  names: [моделизм, товары для моделистов, сборные модели, радиоуправляемые модели, масштабные модели, hobby shop,
    model shop]
  offers: [квадрокоптеры, дроны, аэрограф, железная дорога, model kits, drones, model trains]
bookshop:
  related: [stationery-shop, comics-shop]
  names: [книжный магазин, книжный, книги, букинист, букинистический, учебная литература, bookshop, bookstore, books,
    book store]
  offers: [учебники, рабочие тетради, словари, художественная литература, детские книги, энциклопедии, путеводители,
    атласы, комиксы, открытки, календари, канцтовары, textbooks, novels, used books, comics]
comics-shop:
  related: [bookshop, board-game-shop]
  names: [магазин комиксов, комиксы, аниме-магазин, гик-магазин, comic shop, comic book store, anime store]
  offers: [манга, аниме, фигурки, постеры, значки, мерч, comics, manga, action figures]
newsagent:
  related: [bookshop]
  names: [точка продажи прессы, газетный киоск, газеты и журналы, киоск печати, newsagent, newsstand,
    newspapers and magazines]
  offers: [газеты, журналы, пресса, кроссворды, открытки, лотерейные билеты, newspapers, magazines]
stationery-shop:
  related: [bookshop, art-supplies-shop]
  names: [магазин канцтоваров, канцтовары, канцелярские товары, канцелярия, канцелярский, товары для офиса,
    школьные принадлежности, stationery, office supplies, school supplies]
  offers: [ручки, карандаши, тетради, блокноты, ежедневники, бумага, папки, маркеры, фломастеры, пенал, ранец, клей,
    скотч, степлер, конверты, ватман, альбомы, краски, пластилин, калькулятор, pens, pencils, notebooks, paper,
    envelopes]
flower-shop:
  related: [gift-shop, garden-centre]
  names: [магазин цветов, цветы, цветочный, доставка цветов и букетов, доставка цветов, букеты, флористика, флорист,
    florist, flower shop, flowers, flower delivery]
  offers: [розы, тюльпаны, пионы, хризантемы, лилии, гвоздики, орхидеи, ромашки, гортензии, букет невесты,
    комнатные растения, сухоцветы, цветочные композиции, открытки, горшки, bouquets, roses, tulips, houseplants]
gift-shop:
  related: [party-shop]
  names: [магазин подарков и сувениров, подарки, подарок, сувениры, сувенирный, сувенирная продукция, народные промыслы,
    gift shop, souvenirs, gifts, souvenir shop, souvenir store]
  offers: [магниты, открытки, кружки, статуэтки, шкатулки, матрешки, брелоки, свечи, фоторамки, подарочные наборы,
    упаковка подарков, postcards, magnets, mugs, greeting cards]
party-shop:
  related: [gift-shop, fireworks-shop]
  names: [товары для праздника, воздушные шары, гелиевые шары, аэродизайн, карнавальные костюмы, party supplies,
    party store, balloons, costume shop]
  offers: [шарики, шары, гелий, гирлянды, хлопушки, конфетти, свечи для торта, колпаки, карнавальные маски, мишура,
    елочные игрушки, costumes, confetti, party decorations]
fireworks-shop:
  related: [party-shop]
  names: [фейерверки и пиротехника, фейерверки, пиротехника, салюты, fireworks, pyrotechnics]
  offers: [петарды, бенгальские огни, хлопушки, римские свечи, ракеты, цветной дым, firecrackers, sparklers]
sports-shop:
  related: [sportswear-shop, camping-shop, bicycle-shop]
  names: [спортивный магазин, спорттовары, спортивные товары, товары для спорта, спортивный инвентарь, спортинвентарь,
    спортивная экипировка, sporting goods, sports shop, sports equipment]
  offers: [спортивная одежда, кроссовки, мячи, гантели, гири, тренажеры, беговая дорожка, коврик для йоги, лыжи, коньки,
    сноуборд, ролики, самокаты, велосипеды, ракетки, клюшки, боксерские перчатки, купальники, очки для плавания,
    палатки, термобелье, sportswear, dumbbells, skis, skates, balls, rackets]
bicycle-shop:
  related: [sports-shop]
  names: [веломагазин, магазин велосипедов, велосипеды, велосалон, велозапчасти, магазин самокатов, bike shop,
    bicycle shop, cycle shop, bicycle store]
  offers: [горный велосипед, детский велосипед, электровелосипед, самокаты, электросамокаты, беговел, велошлем,
    велокамеры, велоаксессуары, гироскутер, bikes, bicycles, e-bikes, scooters, helmets]
hunting-and-fishing-shop:
  related: [camping-shop, gun-shop]
  names: [товары для охоты и рыбалки, охота и рыбалка, охотник и рыболов, hunting and fishing supplies]
  offers: [снасти, удочки, спиннинги, ножи, камуфляж, болотные сапоги, бинокли, фонари, палатки, термосы, лодки, tackle,
    knives, binoculars, waders]
fishing-shop:
  broader: [hunting-and-fishing-shop]
  related: [boat-shop]
  names: [товары для рыбалки, рыболовный магазин, рыболовный, рыболов, рыбацкий магазин, рыболовные снасти,
    fishing shop, tackle shop, bait shop]
  offers: [катушки, леска, крючки, блесны, воблеры, поплавки, прикормка, наживка, мотыль, опарыш, черви, ледобур,
    эхолот, fishing rods, reels, bait, lures]
hunting-shop:
  broader: [hunting-and-fishing-shop]
  related: [gun-shop]
  names: [товары для охоты, охотничий магазин, охотничье снаряжение, hunting shop, hunting supplies]
  offers: [патроны, ружья, прицелы, манки, капканы, тепловизор, ammunition, scopes, decoys]
camping-shop:
  related: [sports-shop, hunting-and-fishing-shop]
  names: [товары для отдыха и туризма, туристическое снаряжение, товары для туризма, товары для похода,
    альпинистское снаряжение, outdoor gear, camping store, outdoor shop]
  offers: [палатки, спальники, спальный мешок, рюкзаки, горелки, котелок, термосы, фонари, треккинговые ботинки,
    термобелье, карабины, компас, tents, sleeping bags, backpacks, hiking boots]
gun-shop:
  related: [hunting-shop, military-shop]
  names: [оружие и средства самозащиты, оружейный магазин, оружие, оружейный, средства самообороны, gun shop, gun store,
    firearms]
  offers: [ружья, карабины, винтовки, пистолеты, патроны, пневматика, травмат, газовый баллончик, электрошокер, ножи,
    прицелы, арбалеты, оружейный сейф, guns, rifles, ammo, pepper spray]
boat-shop:
  related: [fishing-shop]
  names: [катера лодки яхты, магазин лодок, лодки, лодочные моторы, водно-моторная техника, boat dealer,
    marine supplies]
  offers: [лодки пвх, надувные лодки, катера, гидроциклы, байдарки, сапборды, весла, спасательные жилеты, boats,
    outboard motors, kayaks]
pet-shop:
  related: [aquarium-shop]
  names: [зоомагазин, зоотовары, товары для животных, зоомаркет, корма для животных, pet shop, pet store, pet supplies]
  offers: [корм, корм для кошек, корм для собак, наполнитель, лоток, ошейник, поводок, намордник, шлейка, переноска,
    когтеточка, лежанка, клетки, одежда для собак, аквариум, рыбки, попугаи, хомяки, средство от блох, dog food,
    cat food, cat litter, leash]
aquarium-shop:
  related: [pet-shop]
  names: [аквариумы, аквариумистика, аквариумный магазин, aquarium shop, tropical fish store]
  offers: [аквариумные рыбки, рыбки, аквариумные растения, корм для рыб, террариум, fish tank, fish food]
electronics-shop:
  related: [appliance-shop, computer-shop, phone-shop]
  names: [магазин электроники, электроника, цифровая техника, гаджеты, аудио и видеотехника, electronics store,
    electronics, consumer electronics]
  offers: [телевизоры, смартфоны, телефоны, ноутбуки, планшеты, компьютеры, наушники, колонки, фотоаппараты,
    игровые приставки, умные часы, роутер, принтер, флешки, зарядка, пауэрбанк, бытовая техника, tv, laptops, phones,
    headphones, tablets, cameras, chargers]
phone-shop:
  related: [electronics-shop, phone-accessories-shop]
  names: [салон связи, салон сотовой связи, магазин телефонов, мобильные телефоны, сотовые телефоны, магазин смартфонов,
    mobile phone shop, cell phone store, phone store]
  offers: [смартфоны, телефоны, сим-карта, симка, планшеты, чехлы, защитное стекло, зарядка, наушники, модем,
    умные часы, smartphones, sim card, phone cases, chargers]
phone-accessories-shop:
  related: [phone-shop]
  names: [товары для мобильных телефонов, аксессуары для телефонов, мобильные аксессуары, чехлы для телефонов,
    запчасти для телефонов, phone accessories]
  offers: [чехлы, защитное стекло, защитная пленка, зарядка, зарядное устройство, пауэрбанк, наушники, карты памяти,
    phone cases, screen protectors, chargers]
computer-shop:
  related: [electronics-shop]
  names: [компьютерный магазин, компьютеры, компьютерная техника, компьютерные комплектующие, магазин ноутбуков,
    оргтехника, computer store, computer shop, computer hardware]
  offers: [ноутбуки, мониторы, видеокарты, процессоры, материнские платы, оперативная память, жесткий диск,
    блок питания, клавиатуры, мышки, принтеры, мфу, картриджи, роутер, флешки, серверы, laptops, monitors,
    graphics cards, keyboards, printers]
appliance-shop:
  related: [electronics-shop]
  names: [магазин бытовой техники, бытовая техника, встраиваемая техника, электробытовые товары, appliance store,
    home appliances, appliances]
  offers: [холодильники, стиральные машины, посудомоечные машины, газовые плиты, электроплиты, духовой шкаф,
    варочная панель, вытяжки, микроволновки, пылесосы, утюги, чайники, мультиварки, кофемашины, блендеры, фены,
    телевизоры, обогреватели, вентиляторы, швейные машины, refrigerators, washing machines, dishwashers,
    vacuum cleaners, microwaves]
appliance-parts-shop:
  related: [radio-parts-shop]
  names: [запчасти и аксессуары для бытовой техники, запчасти для бытовой техники, запчасти для стиральных машин,
    запчасти для холодильников, appliance parts]
  offers: [тэны, мешки для пылесоса, термостаты, конфорки, пульты, heating elements, vacuum bags]
radio-parts-shop:
  related: [electronics-shop, electrical-shop]
  names: [магазин радиодеталей, радиодетали, радиотовары, электронные компоненты, радиорынок, радиотехника,
    electronic components, radio parts]
  offers: [микросхемы, резисторы, конденсаторы, транзисторы, светодиоды, разъемы, паяльник, припой, мультиметр, антенны,
    рации, пульты, resistors, capacitors, soldering iron]
camera-shop:
  related: [electronics-shop]
  names: [фотомагазин, фототовары, фототехника, camera store, photography equipment]
  offers: [фотоаппараты, объективы, штативы, вспышки, фотопленка, видеокамеры, фотоальбомы, телескопы, бинокли, cameras,
    lenses, tripods, film]
video-game-shop:
  related: [electronics-shop]
  names: [магазин видеоигр, видеоигры, игровые приставки, video game store, video games]
  offers: [консоли, геймпады, джойстики, диски с играми, consoles, controllers]
music-shop:
  related: [record-shop]
  names: [музыкальный магазин, музыкальные инструменты, звуковое оборудование, магазин гитар, musical instruments,
    music store, guitar shop, musical instrument store]
  offers: [гитары, укулеле, пианино, синтезаторы, скрипки, барабаны, флейты, баян, струны, медиаторы, микрофоны,
    усилители, ноты, guitars, pianos, drums, strings, sheet music]
record-shop:
  related: [music-shop]
  names: [виниловые пластинки, магазин пластинок, магазин винила, record store, vinyl records]
  offers: [винил, пластинки, компакт-диски, кассеты, проигрыватели, vinyl, cds, turntables]
art-supplies-shop:
  related: [craft-shop, stationery-shop]
  names: [товары для художников, художественный салон, художественный магазин, художественные материалы, art supplies,
    art store]
  offers: [краски, акварель, гуашь, акрил, масляные краски, кисти, холсты, мольберт, пастель, скетчбук, маркеры,
    подрамники, багет, canvas, brushes, easels, watercolors]
craft-shop:
  related: [art-supplies-shop, fabric-shop]
  names: [товары для творчества и рукоделия, рукоделие, товары для творчества, магазин пряжи, пряжа, craft store,
    arts and crafts, yarn shop, knitting supplies]
  offers: [спицы, крючки для вязания, нитки, мулине, бисер, бусины, вышивка, канва, фетр, скрапбукинг,
    картины по номерам, алмазная мозаика, полимерная глина, эпоксидная смола, мыловарение, yarn, beads, embroidery,
    scrapbooking]
fabric-shop:
  related: [craft-shop]
  names: [магазин ткани, ткани, швейная фурнитура, товары для шитья, fabric store, fabrics, haberdashery,
    sewing supplies]
  offers: [хлопок, лен, шелк, ситец, бязь, фатин, трикотажное полотно, кружево, нитки, пуговицы, молнии, иголки, ленты,
    тесьма, выкройки, синтепон, buttons, thread, zippers, lace]
adult-shop:
  names: [секс-шоп, сексшоп, интим-магазин, интим-товары, товары для взрослых, магазин для взрослых, эротические товары,
    sex shop, adult store, erotic shop]
  offers: [секс-игрушки, вибраторы, лубриканты, презервативы, эротическое белье, sex toys, vibrators, condoms,
    lubricant]
antique-shop:
  related: [collectors-shop, consignment-shop]
  names: [антикварный магазин, антиквариат, антикварный, антиквар, старинные вещи, antiques, antique shop, antique store]
  offers: [старинная мебель, иконы, картины, фарфор, самовары, монеты, столовое серебро, винтаж, оценка антиквариата,
    vintage, porcelain, collectibles]
collectors-shop:
  related: [antique-shop]
  names: [нумизматика, филателия, коллекционирование, магазин для коллекционеров, coin dealer, stamp shop, collectibles]
  offers: [монеты, банкноты, марки, значки, медали, альбомы для монет, coins, stamps, medals]
religious-goods-shop:
  names: [религиозные товары, церковная лавка, иконная лавка, православный магазин, церковная утварь, исламский магазин,
    religious goods]
  offers: [иконы, церковные свечи, крестики, ладан, лампады, четки, библия, коран, молитвослов, icons, rosary, bible]
esoteric-shop:
  related: [gift-shop]
  names: [эзотерический магазин, эзотерические товары, эзотерика, индийские товары, spiritual shop, metaphysical store]
  offers: [карты таро, благовония, амулеты, руны, минералы, эфирные масла, tarot cards, incense, crystals]
fixed-price-shop:
  related: [household-goods-shop]
  names: [магазин фиксированной цены, фиксированные цены, все по одной цене, магазин низких цен, dollar store,
    pound shop, variety store, discount store]
  offers: [товары для дома, хозтовары, посуда, бытовая химия, канцтовары, игрушки, носки, батарейки, свечи, сладости,
    household goods, toys, snacks, stationery]
online-shop:
  names: [интернет-магазин, онлайн-магазин, маркетплейс, online store, online shop, e-commerce]
duty-free-shop:
  related: [cosmetics-shop, liquor-store]
  names: [магазин беспошлинной торговли, дьюти фри, duty free]
  offers: [алкоголь, парфюмерия, сигареты, шоколад, perfume, liquor, cigarettes]
