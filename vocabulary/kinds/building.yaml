# Building supplies, and the trades that design, build and fit out.
diy-store:
  related: [building-materials-shop, household-goods-shop, tool-shop]
  names: [строительный магазин, строймаг, строймаркет, стройтовары, товары для ремонта, все для ремонта, hardware store,
    diy store, home improvement, ironmonger]
  offers: [стройматериалы, отделочные материалы, инструменты, краска, обои, плитка, ламинат, линолеум, сантехника,
    смесители, электрика, розетки, крепеж, саморезы, гвозди, цемент, штукатурка, шпаклевка, гипсокартон, клей, герметик,
    монтажная пена, кисти, стремянка, tools, paint, screws, nails, building materials, plumbing supplies]
diy-hypermarket:
  broader: [diy-store]
  related: [building-market]
  names: [строительный гипермаркет, гипермаркет стройматериалов, diy superstore, home improvement warehouse]
  offers: [двери, светильники, люстры, пиломатериалы, фанера, утеплитель, ванны, унитазы, электроинструмент,
    товары для сада, товары для дома, шторы, ковры, lumber, doors, lighting, garden supplies]
building-market:
  related: [diy-store, building-materials-shop]
  names: [строительный рынок, стройрынок, рынок стройматериалов, строительная ярмарка, building materials market]
  offers: [стройматериалы, пиломатериалы, инструменты, сантехника, плитка, краска, крепеж, цемент, двери, электрика,
    building materials, timber, tools]
building-materials-shop:
  related: [diy-store, timber-yard]
  names: [стройматериалы, строительные материалы, стройматериалы оптом, строительная база, стройбаза,
    отделочные материалы, сухие строительные смеси, building materials, building supplies, builders merchant]
  offers: [цемент, кирпич, газобетон, блоки, песок, щебень, керамзит, гипсокартон, штукатурка, шпаклевка, шпатлевка,
    грунтовка, плиточный клей, утеплитель, минвата, пенопласт, гидроизоляция, фанера, осб, арматура, профнастил,
    панели пвх, cement, bricks, drywall, plaster, insulation]
timber-yard:
  related: [building-materials-shop, joinery]
  names: [пиломатериалы, лесоматериалы, пилорама, лесопилка, лесобаза, лесоторговая база,
    деревообрабатывающее предприятие, деревообработка, timber yard, lumber yard, sawmill, timber merchant]
  offers: [доски, обрезная доска, брус, брусок, бревно, вагонка, блок-хаус, имитация бруса, фанера, осб, рейка,
    половая доска, мебельный щит, горбыль, опилки, lumber, timber, plywood, boards, decking]
joinery:
  related: [furniture-maker, staircase-maker]
  names: [столярные работы, столярная мастерская, столярка, столяр, плотник, изделия из дерева, joinery, carpenter,
    woodworking]
  offers: [деревянные двери, лестницы, мебель из массива, столешницы, резьба по дереву, наличники, woodwork,
    wood carving]
paint-shop:
  related: [diy-store]
  names: [лакокрасочные материалы, магазин красок, краски, лаки и краски, лкм, декоративные покрытия, paint store,
    paint shop]
  offers: [эмаль, лак, грунтовка, колеровка, растворитель, морилка, пропитка, масло для дерева, декоративная штукатурка,
    кисти, валики, paint, varnish, primer, wood stain]
tile-shop:
  related: [diy-store, flooring-shop]
  names: [керамическая плитка, магазин плитки, плитка, кафель, керамогранит, tile store, tiles, ceramic tiles]
  offers: [мозаика, клинкер, напольная плитка, плитка для ванной, затирка, плиточный клей, porcelain tile, mosaic,
    grout]
flooring-shop:
  related: [diy-store, carpet-shop]
  names: [напольные покрытия, ламинат, линолеум, паркет, flooring, flooring store]
  offers: [паркетная доска, инженерная доска, ковролин, кварцвинил, пробковый пол, плинтус, подложка, порожки, laminate,
    hardwood, parquet, vinyl flooring]
wallpaper-shop:
  related: [diy-store]
  names: [магазин обоев, обои, обоев, обойный, wallpaper, wallcoverings]
  offers: [фотообои, флизелиновые обои, виниловые обои, жидкие обои, обойный клей, фрески, лепнина, murals,
    wallpaper paste]
plumbing-shop:
  related: [diy-store, heating-shop]
  names: [магазин сантехники, сантехника, сантехническое оборудование, мебель для ванных комнат, plumbing supplies,
    bathroom showroom, bathroom fixtures]
  offers: [унитазы, ванны, раковины, смесители, душевые кабины, краны, мойки, сифоны, инсталляции, полотенцесушители,
    водонагреватели, трубы, фитинги, счетчики воды, биде, toilets, faucets, taps, sinks, bathtubs, showers]
heating-shop:
  related: [plumbing-shop, stove-shop]
  names: [отопительное оборудование и системы, отопительное оборудование, системы отопления,
    котлы и котельное оборудование, котлы, газовое оборудование, системы водоснабжения и отопления, heating supplies,
    heating equipment, boilers]
  offers: [газовый котел, радиаторы отопления, батареи, теплый пол, бойлеры, водонагреватели, газовые колонки,
    конвекторы, насосы, трубы, дымоходы, монтаж отопления, radiators, water heaters, underfloor heating, heat pumps]
ventilation-company:
  related: [heating-shop]
  names: [системы вентиляции, вентиляция, кондиционеры, климатическое оборудование, климатическая техника, hvac,
    air conditioning, ventilation]
  offers: [сплит-системы, установка кондиционеров, воздуховоды, вентиляторы, вытяжки, рекуператоры, увлажнители,
    тепловые завесы, air conditioners, ducts, fans]
electrical-shop:
  related: [lighting-shop, diy-store]
  names: [магазин электротоваров, электротовары, электротехническая продукция, кабель и провод, кабельная продукция,
    магазин электрики, electrical supplies, electrical wholesaler]
  offers: [кабель, провода, розетки, выключатели, автоматы, узо, электрощиты, электросчетчики, удлинители, лампочки,
    светильники, кабель-канал, стабилизаторы, изолента, батарейки, cable, wire, sockets, switches, circuit breakers]
tool-shop:
  related: [diy-store, garden-machinery-shop]
  names: [магазин инструментов, электро и бензоинструмент, электроинструмент, строительный инструмент,
    ручной инструмент, tool store, power tools, hand tools]
  offers: [инструменты, дрель, шуруповерт, перфоратор, болгарка, лобзик, пила, бензопила, сварочный аппарат, компрессор,
    генератор, сверла, отвертки, молоток, гаечные ключи, рулетка, лазерный уровень, tools, drills, saws, wrenches,
    grinders]
fastener-shop:
  related: [diy-store, tool-shop]
  names: [крепежные изделия, крепеж, метизы, скобяные изделия, такелаж, fasteners, fixings]
  offers: [болты, гайки, шайбы, винты, саморезы, шурупы, гвозди, дюбели, анкеры, шпильки, заклепки, хомуты, тросы, цепи,
    bolts, nuts, screws, nails, anchors]
door-shop:
  related: [lock-shop, window-company]
  names: [двери, дверной, магазин дверей, межкомнатные двери, входные двери, стальные двери, doors, door supplier]
  offers: [металлические двери, раздвижные двери, противопожарные двери, арки, дверные ручки, замки, наличники,
    установка дверей, interior doors, front doors, door installation]
lock-shop:
  related: [door-shop]
  names: [замки и запорные устройства, магазин замков, дверная фурнитура, дверные замки, сейфы, locks and safes,
    door hardware]
  offers: [замки, навесной замок, личинки замков, дверные ручки, петли, доводчики, locks, padlocks, safes]
window-company:
  related: [door-shop, glass-workshop]
  names: [окна, окон, пластиковые окна, окна пвх, оконная компания, остекление балконов и лоджий, остекление, windows,
    window installation, double glazing]
  offers: [стеклопакеты, деревянные окна, алюминиевые окна, установка окон, подоконники, откосы, москитные сетки,
    балконные двери, отделка балконов, утепление лоджии, витражи, replacement windows, glazing, window screens]
glass-workshop:
  related: [window-company]
  names: [стекло и зеркала, стекольная мастерская, резка стекла, стеклорезка, изготовление зеркал, glazier,
    glass and mirrors]
  offers: [стекло, зеркала, закаленное стекло, триплекс, стеклянные перегородки, душевые ограждения, скинали, витражи,
    glass, mirrors, shower screens]
ceiling-company:
  related: [renovation-company]
  names: [натяжные потолки, потолочные системы, подвесные потолки, потолки, потолок, stretch ceilings,
    suspended ceilings]
  offers: [монтаж потолков, реечные потолки, многоуровневые потолки, потолочные панели, ceiling tiles,
    ceiling installation]
roofing-company:
  related: [building-materials-shop, facade-company]
  names: [кровля и кровельные материалы, кровля, кровельные материалы, кровельные работы, кровельщик, roofing, roofer,
    roofing supplies, roofing contractor]
  offers: [металлочерепица, профнастил, гибкая черепица, шифер, рубероид, водостоки, снегозадержатели, мансардные окна,
    ремонт крыши, сайдинг, shingles, gutters, roof repair]
facade-company:
  related: [roofing-company]
  names: [фасады и фасадные системы, фасадные материалы, фасадные работы, сайдинг, siding, cladding]
  offers: [фасадные панели, вентилируемые фасады, термопанели, облицовочный кирпич, утепление фасада, facade panels,
    render]
gate-company:
  related: [fence-company]
  names: [автоматические двери и ворота, ворота, автоматические ворота, рольставни, роллеты, шлагбаумы, gates,
    garage doors]
  offers: [гаражные ворота, секционные ворота, откатные ворота, распашные ворота, автоматика для ворот, калитки,
    gate openers, roller shutters]
fence-company:
  related: [gate-company, blacksmith]
  names: [заборы и ограждения, заборы, ограждения, установка заборов, fences, fence contractor]
  offers: [штакетник, евроштакетник, сетка рабица, профнастил, калитки, ворота, столбы, габионы, навесы, chain link,
    railings]
staircase-maker:
  related: [joinery, blacksmith]
  names: [лестницы и лестничные ограждения, лестницы, изготовление лестниц, staircases, stair builder]
  offers: [перила, ступени, балясины, поручни, винтовые лестницы, stairs, handrails]
stove-shop:
  related: [heating-shop]
  names: [печи и камины, печи, камины, печник, дымоходы, товары для бани и сауны, fireplaces, stoves, fireplace store]
  offers: [печь для бани, банные печи, электрокамины, топки, печное литье, камни для бани, мангалы, тандыры, барбекю,
    wood stoves, chimneys, sauna heaters]
pool-builder:
  names: [строительство бассейнов, оборудование для бассейнов, продажа бассейнов, pool builder, pool supplies]
  offers: [химия для бассейнов, каркасные бассейны, купели, фильтры для бассейнов, pool chemicals, hot tubs]
concrete-plant:
  related: [aggregates-supplier, building-materials-shop]
  names: [бетон и бетонные изделия, бетон, бетонный завод, жби, железобетонные изделия, растворный узел,
    ready mix concrete, concrete supplier, precast concrete]
  offers: [товарный бетон, доставка бетона, раствор, плиты перекрытия, фундаментные блоки, фбс, бетонные кольца, сваи,
    бордюры, бетононасос, concrete, mortar, slabs]
brick-supplier:
  related: [building-materials-shop, concrete-plant]
  names: [кирпич, кирпичный завод, строительные блоки, стеновые материалы, brickworks, brick supplier]
  offers: [облицовочный кирпич, силикатный кирпич, газобетон, газоблок, пеноблоки, шлакоблок, керамзитоблок, bricks,
    blocks]
paving-supplier:
  related: [concrete-plant, landscaper]
  names: [тротуарная плитка, брусчатка, paving slabs, pavers]
  offers: [бордюры, поребрик, укладка тротуарной плитки, водоотводы, kerbs, paving]
aggregates-supplier:
  related: [concrete-plant, building-materials-shop]
  names: [нерудные материалы, сыпучие материалы, песок и щебень, песчаный карьер, quarry, sand and gravel, aggregates]
  offers: [песок, щебень, гравий, отсев, пгс, керамзит, грунт, чернозем, асфальтовая крошка, sand, gravel,
    crushed stone, topsoil]
stone-workshop:
  related: [tile-shop]
  names: [изделия из камня, натуральный камень, искусственный камень, облицовочный камень, камнеобработка, stonemason,
    stone supplier]
  offers: [гранит, мрамор, песчаник, столешницы, подоконники, ступени, декоративный камень, granite, marble,
    countertops]
construction-company:
  related: [renovation-company, developer]
  names: [строительная компания, строительная фирма, строительство, строительные работы, генподрядчик,
    строительно-монтажные работы, сму, construction company, general contractor, builder]
  offers: [строительство домов, фундамент, монолитные работы, кладка, реконструкция, капитальный ремонт, демонтаж,
    земляные работы, construction, foundations, demolition]
house-builder:
  broader: [construction-company]
  names: [строительство дачных домов и коттеджей, строительство домов, строительство коттеджей, дома под ключ,
    строительство бань, деревянное домостроение, home builder, custom homes]
  offers: [каркасные дома, дома из бруса, срубы, модульные дома, баня под ключ, беседки, проекты домов, винтовые сваи,
    log cabins, prefab homes]
portable-building-maker:
  related: [house-builder]
  names: [бытовки, быстровозводимые здания, модульные здания, блок-контейнеры, portable buildings, modular buildings]
  offers: [вагончики, хозблоки, ангары, торговые павильоны, посты охраны, сэндвич-панели, sheds, site cabins]
renovation-company:
  related: [construction-company, interior-designer]
  names: [строительные и отделочные работы, ремонт квартир, отделочные работы, отделка квартир, ремонт помещений,
    евроремонт, home renovation, remodeling, renovation contractor]
  offers: [ремонт под ключ, косметический ремонт, ремонт ванной, штукатурка стен, стяжка пола, укладка плитки,
    поклейка обоев, малярные работы, укладка ламината, перепланировка, plastering, tiling, painting, bathroom remodel]
utilities-contractor:
  related: [construction-company]
  names: [монтаж инженерных систем, инженерные сети, монтаж и обслуживание систем водоснабжения и канализации,
    газификация, автономная канализация, utility contractor, septic systems, plumber, plumbing service,
    plumbing contractor, electrician, heating engineer, drain cleaning, drain repair, pipe repair, hvac contractor,
    gas engineer]
  offers: [септики, водопровод, канализация, дренаж, монтаж отопления, газгольдер, прокладка труб, septic tank,
    drainage]
road-builder:
  related: [construction-company]
  names: [строительство и ремонт дорог, дорожное строительство, дорожные работы, асфальтирование, дрсу,
    асфальтобетонный завод, road construction, paving contractor]
  offers: [асфальт, укладка асфальта, ямочный ремонт, дорожная разметка, битум, asphalt, road marking]
well-driller:
  related: [utilities-contractor]
  names: [буровые работы, бурение скважин, бурение, копка колодцев, well drilling, drilling contractor]
  offers: [скважина на воду, артезианская скважина, обустройство скважин, колодцы, кессон, скважинный насос,
    water wells, boreholes]
surveyor:
  related: [design-institute]
  names: [изыскательские работы, инженерные изыскания, геодезия, геодезист, кадастровые работы, кадастровый инженер,
    землеустройство, land surveyor, land surveying]
  offers: [межевание, топосъемка, топографическая съемка, вынос границ, технический план, межевой план,
    геология участка, boundary survey, topographic survey]
design-institute:
  related: [architect]
  names: [проектная организация, проектный институт, проектное бюро, проектирование, строительная экспертиза,
    engineering firm, structural engineer]
  offers: [проектная документация, сметы, обследование зданий, технадзор, проект перепланировки, structural design,
    building survey]
architect:
  related: [design-institute, interior-designer]
  names: [архитектурное бюро, архитектор, архитектурная мастерская, архитектурное проектирование, architect,
    architecture firm]
  offers: [проект дома, эскизный проект, генплан, авторский надзор, визуализация, house plans, building design]
interior-designer:
  related: [architect, renovation-company]
  names: [дизайн интерьеров, дизайнер интерьера, студия интерьера, interior design, interior designer]
  offers: [дизайн-проект, дизайн квартиры, планировка, визуализация, декорирование, авторский надзор, space planning,
    home staging]
landscaper:
  related: [garden-centre, plant-nursery]
  names: [ландшафтный дизайн, озеленение, благоустройство территории, landscaping, landscape design, landscaper,
    gardener, lawn care, tree service]
  offers: [газон, рулонный газон, автополив, посадка деревьев, дренаж, мощение, уход за садом, lawn care, irrigation,
    garden design]
developer:
  related: [housing-development, construction-company]
  names: [застройщик, девелопер, девелоперская компания, офис продаж застройщика, квартиры в новостройках,
    property developer, real estate developer]
  offers: [новостройки, квартиры, купить квартиру, апартаменты, долевое строительство, new homes, new apartments]
housing-development:
  related: [developer]
  names: [жилой комплекс, жк, новостройка, жилой квартал, клубный дом, residential complex, housing development,
    apartment complex, condominium]
  offers: [квартиры, апартаменты, пентхаус, apartments, flats, condos]
cottage-estate:
  related: [housing-development]
  names: [коттеджный поселок, коттеджные поселки, дачный поселок, кп, gated community, cottage village]
  offers: [коттеджи, таунхаусы, земельные участки, загородный дом, townhouses, building plots]
tool-rental:
  related: [plant-hire]
  names: [аренда инструмента, прокат инструмента, аренда строительного оборудования, прокат оборудования, tool rental,
    tool hire, equipment rental]
  offers: [строительные леса, вышка-тура, опалубка, виброплита, бетономешалка, отбойный молоток, аренда генератора,
    тепловая пушка, scaffolding, generator rental]
plant-hire:
  related: [tool-rental]
  names: [аренда строительной и спецтехники, аренда спецтехники, услуги спецтехники, plant hire, heavy equipment rental,
    crane hire]
  offers: [экскаватор, автокран, манипулятор, автовышка, самосвал, бульдозер, погрузчик, ямобур, excavator, crane,
    bulldozer]
