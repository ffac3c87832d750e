# Shops for furnishing and running a home and its garden.
furniture-shop:
  related: [furniture-maker, homeware-shop]
  names: [магазин мебели, мебель, мебельный, мебельный салон, мебельный центр, furniture store, furniture]
  offers: [диваны, кресла, кровати, шкафы, столы, стулья, комоды, тумбы, стеллажи, полки, прихожие, спальни, гостиные,
    кухни, матрасы, мягкая мебель, корпусная мебель, детская мебель, sofas, beds, tables, chairs, wardrobes, dressers,
    desks]
sofa-shop:
  broader: [furniture-shop]
  names: [мягкая мебель, магазин диванов, салон диванов, sofa store, upholstered furniture]
  offers: [угловой диван, диван-кровать, кресло-кровать, пуфы, тахта, кушетка, кресло-мешок, couches, armchairs,
    recliners]
cabinet-furniture-shop:
  broader: [furniture-shop]
  related: [furniture-maker]
  names: [корпусная мебель, шкафы-купе, встроенная мебель, гардеробные системы, fitted wardrobes, closet systems]
  offers: [гардеробные, стенки, двери-купе, встроенный шкаф, sliding wardrobes, bookcases]
kitchen-shop:
  related: [furniture-shop, furniture-maker]
  names: [мебель для кухни, кухни, кухонь, кухонная мебель, кухни на заказ, кухонный салон, кухонная студия,
    kitchen furniture, kitchen showroom, fitted kitchens]
  offers: [кухонный гарнитур, столешницы, кухонные фасады, мойки, кухонный фартук, кухонный уголок, обеденные столы,
    встраиваемая техника, kitchen cabinets, countertops, worktops]
office-furniture-shop:
  related: [furniture-shop]
  names: [мебель для офиса, офисная мебель, office furniture]
  offers: [офисные кресла, компьютерные кресла, письменные столы, стулья, шкафы для документов, стеллажи,
    стойки ресепшн, офисные перегородки, office chairs, desks, filing cabinets]
childrens-furniture-shop:
  related: [furniture-shop, childrens-shop]
  names: [детская мебель, мебель для детской, kids furniture, nursery furniture]
  offers: [детские кровати, кроватки, двухъярусные кровати, кровать-чердак, парты, пеленальный комод, bunk beds, cribs]
garden-furniture-shop:
  related: [furniture-shop, garden-centre]
  names: [садовая мебель, мебель для дачи, уличная мебель, плетеная мебель, garden furniture, outdoor furniture,
    patio furniture]
  offers: [садовые качели, шезлонги, гамаки, скамейки, шатры, ротанг, hammocks, benches, sun loungers]
furniture-maker:
  related: [furniture-shop, kitchen-shop, joinery]
  names: [мебель на заказ, мебельная фабрика, изготовление мебели, производство мебели, мебельный цех, custom furniture,
    furniture maker, furniture manufacturer, cabinet maker]
  offers: [мебель, кухни на заказ, шкафы-купе, гардеробные, корпусная мебель, прихожие, столы, кровати,
    мебель из массива, cabinets, wardrobes, tables]
furniture-fittings-shop:
  related: [fastener-shop]
  names: [мебельная фурнитура и комплектующие, мебельная фурнитура, мебельные комплектующие, мебельные ткани,
    furniture fittings, cabinet hardware]
  offers: [мебельные ручки, петли, направляющие, кромка, лдсп, распил лдсп, мдф, фасады, столешницы, поролон, газлифт,
    hinges, handles, drawer slides]
mattress-shop:
  related: [furniture-shop, bedding-shop]
  names: [матрасы, матрацы, ортопедические матрасы, товары для сна, mattress store, mattresses]
  offers: [кровати, подушки, одеяла, наматрасники, топперы, основание для кровати, постельное белье, beds, pillows,
    toppers]
bedding-shop:
  related: [homeware-shop, mattress-shop]
  names: [магазин постельных принадлежностей, постельное белье, домашний текстиль, текстиль для дома, bedding,
    bed linen, home textiles]
  offers: [подушки, одеяла, простыни, пододеяльники, наволочки, покрывала, пледы, полотенца, скатерти, халаты, pillows,
    sheets, duvets, towels, blankets]
lighting-shop:
  related: [electrical-shop]
  names: [светильники, люстры, магазин света, салон света, светотехника, осветительные приборы, lighting store,
    light fixtures, lamps]
  offers: [бра, торшеры, настольные лампы, лампочки, светодиодная лента, точечные светильники, споты, прожекторы,
    абажуры, освещение, chandeliers, light bulbs, led strips]
curtain-shop:
  related: [blinds-shop, fabric-shop]
  names: [шторы и карнизы, шторы, салон штор, пошив штор, curtains, curtain shop, drapery]
  offers: [тюль, карнизы, портьеры, гардины, занавески, римские шторы, рулонные шторы, ламбрекены, жалюзи, drapes,
    curtain rods]
blinds-shop:
  related: [curtain-shop, window-company]
  names: [жалюзи и рулонные шторы, жалюзи, рулонные шторы, blinds, shades and blinds]
  offers: [вертикальные жалюзи, горизонтальные жалюзи, плиссе, рольшторы, маркизы, рольставни, roller blinds, awnings,
    shutters]
carpet-shop:
  related: [flooring-shop]
  names: [магазин ковров, ковры, ковер, ковровые изделия, carpet store, rugs, carpets]
  offers: [паласы, ковровые дорожки, ковролин, коврики, оверлок ковров, runners, mats]
homeware-shop:
  related: [household-goods-shop, tableware-shop, decor-shop]
  names: [товары для дома, все для дома, магазин для дома, home goods, homeware, housewares]
  offers: [посуда, постельное белье, полотенца, подушки, пледы, шторы, вазы, свечи, зеркала, коврики, вешалки, корзины,
    контейнеры, гладильная доска, сушилка для белья, декор, хозтовары, kitchenware, towels, bedding, storage boxes,
    decor]
decor-shop:
  related: [homeware-shop, gift-shop]
  names: [товары для интерьера, предметы интерьера, декор для дома, интерьерный салон, home decor, interior accessories,
    picture frame shop, framing shop]
  offers: [вазы, картины, постеры, зеркала, свечи, подсвечники, статуэтки, фоторамки, настенные часы,
    искусственные цветы, ароматы для дома, vases, mirrors, candles, wall art]
tableware-shop:
  related: [homeware-shop]
  names: [магазин посуды, посуда, посудный, товары для кухни, кухонная утварь, tableware, kitchenware, cookware,
    kitchen supplies]
  offers: [тарелки, чашки, кружки, бокалы, стаканы, кастрюли, сковороды, сковородки, казан, ножи, столовые приборы,
    сервизы, чайники, термосы, фарфор, хрусталь, формы для выпечки, plates, pans, pots, cutlery, glassware]
household-goods-shop:
  related: [homeware-shop, household-chemicals-shop, diy-store]
  names: [магазин хозтоваров и бытовой химии, хозтовары, хозяйственный магазин, хозяйственные товары, хозмаг,
    тысяча мелочей, household goods, household supplies]
  offers: [бытовая химия, ведра, тазы, швабры, веники, щетки, губки, перчатки, мешки для мусора, лампочки, батарейки,
    клей, веревка, прищепки, клеенка, посуда, крышки для банок, стиральный порошок, средство от тараканов, mops,
    buckets, cleaning supplies, light bulbs]
household-chemicals-shop:
  related: [household-goods-shop, cosmetics-shop]
  names: [бытовая химия, дрогери, моющие средства, средства гигиены, cleaning products, cleaning supplies]
  offers: [стиральный порошок, гель для стирки, отбеливатель, чистящие средства, мыло, шампунь, зубная паста,
    туалетная бумага, салфетки, прокладки, освежитель воздуха, detergent, soap, bleach, toilet paper]
water-filter-shop:
  related: [plumbing-shop]
  names: [фильтры для воды, водоочистка, водоочистное оборудование, водоподготовка, water filters, water treatment,
    water purification]
  offers: [обратный осмос, картриджи для фильтров, умягчитель воды, фильтр-кувшин, анализ воды, reverse osmosis,
    water softener]
garden-centre:
  related: [seed-shop, plant-nursery]
  names: [садовый центр, магазин для садоводов, товары для сада, сад и огород, товары для дачи, садовый магазин,
    садовый инвентарь, garden centre, garden center, garden supplies]
  offers: [семена, саженцы, рассада, удобрения, грунт, торф, горшки, кашпо, лопаты, грабли, секатор, шланги, лейки,
    тачки, теплицы, укрывной материал, газон, растения, луковицы, plants, seeds, compost, fertilizer, pots,
    garden tools]
seed-shop:
  related: [garden-centre]
  names: [магазин семян, семена, семян, seed shop, seeds]
  offers: [рассада, луковицы, лук-севок, семенной картофель, газонная трава, удобрения, грунт, сидераты, bulbs,
    seedlings]
plant-nursery:
  related: [garden-centre]
  names: [питомник растений, плодопитомник, лесопитомник, питомник саженцев, саженцы, саженец, plant nursery,
    tree nursery]
  offers: [рассада, деревья, кустарники, хвойные, туи, ели, яблони, розы, гортензии, многолетники, крупномеры,
    рулонный газон, trees, shrubs, saplings, perennials]
garden-machinery-shop:
  related: [tool-shop, garden-centre]
  names: [садовая техника, садовый инвентарь и техника, бензоинструмент, garden machinery, outdoor power equipment]
  offers: [газонокосилки, триммеры, мотоблоки, культиваторы, бензопилы, снегоуборщики, мотопомпы, генераторы,
    lawn mowers, chainsaws, snow blowers]
greenhouse-shop:
  related: [garden-centre]
  names: [теплицы, тепличное оборудование, парники, greenhouses, greenhouse supplier]
  offers: [поликарбонат, грядки, капельный полив, навесы, polycarbonate, raised beds]
