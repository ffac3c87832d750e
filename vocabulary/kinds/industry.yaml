# Industry, farming, wholesale and suppliers of equipment.
factory:
  names: [завод, фабрика, производственное предприятие, промышленное предприятие, производственная компания, комбинат,
    factory, manufacturer, manufacturing plant]
engineering-plant:
  broader: [factory]
  related: [metalworking-shop, industrial-equipment-supplier]
  names: [машиностроительный завод, машиностроение, механический завод, приборостроение, станкостроение,
    engineering works, machinery manufacturer]
steelworks:
  broader: [factory]
  related: [metal-supplier]
  names: [металлургический завод, металлургия, металлургическое предприятие, литейное производство, литейный завод,
    steel mill, steelworks, foundry]
  offers: [литье, отливки, сталь, чугун, сплавы, поковки, castings, steel]
metal-supplier:
  related: [steel-fabricator, building-materials-shop]
  names: [металлопрокат, металлобаза, черный металлопрокат, цветной металлопрокат, нержавеющий металлопрокат,
    продажа металла, metal supplier, steel supplier, steel stockholder]
  offers: [металл, арматура, трубы, профильная труба, швеллер, уголок, балка, двутавр, листовой металл, проволока,
    сетка, профнастил, нержавейка, алюминий, латунь, резка металла, steel, rebar, sheet metal, pipes, aluminium]
metalworking-shop:
  related: [steel-fabricator, welding-shop]
  names: [металлообработка, токарные работы, токарь, фрезерные работы, механическая обработка, лазерная резка металла,
    metalworking, machine shop, cnc machining]
  offers: [лазерная резка, плазменная резка, гибка металла, фрезеровка, шлифовка, штамповка, термообработка,
    изготовление деталей, чпу, laser cutting, milling, turning]
steel-fabricator:
  related: [metalworking-shop, welding-shop, blacksmith]
  names: [металлоконструкции, металлоизделия, изделия из металла, metal fabrication, steel fabricator, structural steel]
  offers: [навесы, козырьки, ангары, каркасы, решетки, металлические лестницы, ворота, резервуары, canopies,
    steel frames]
blacksmith:
  related: [steel-fabricator]
  names: [кованые изделия, художественная ковка, ковка, кузница, кузнец, blacksmith, wrought iron]
  offers: [кованые ворота, перила, решетки, ограды, мангалы, козырьки, railings, iron gates]
welding-shop:
  related: [steel-fabricator, metalworking-shop]
  names: [сварочные работы, сварка, сварщик, welding, welder]
  offers: [аргонная сварка, аргон, сварка алюминия, газосварка, электросварка, tig welding, aluminium welding]
welding-supplier:
  related: [tool-shop, gas-supplier]
  names: [сварочное оборудование и материалы, сварочное оборудование, сварочные материалы, welding supplies,
    welding equipment]
  offers: [сварочный аппарат, инвертор, полуавтомат, электроды, сварочная проволока, маска сварщика, горелки, резаки,
    electrodes, welding machines]
coating-shop:
  related: [metalworking-shop]
  names: [порошковая покраска, порошковая окраска, нанесение покрытий, гальваника, пескоструйная обработка,
    powder coating, electroplating, sandblasting]
  offers: [пескоструй, цинкование, хромирование, анодирование, покраска металла, galvanizing, anodizing]
scrap-yard:
  names: [прием металлолома, металлолом, прием и скупка металлолома, прием металла, вторчермет, цветмет, чермет,
    scrap metal, scrap yard]
  offers: [лом, сдать металл, медь, алюминий, латунь, свинец, вывоз металлолома, copper, scrap]
plastics-supplier:
  related: [packaging-supplier, rubber-supplier]
  names: [пластмассовые изделия, изделия из пластика, полимерные материалы, полимеры, пластмассы, листовые пластики,
    plastics, plastic products, plastic fabrication]
  offers: [оргстекло, поликарбонат, полиэтилен, полипропилен, пвх, фторопласт, литье пластмасс, пластиковые емкости,
    стеклопластик, acrylic, polycarbonate, injection molding]
rubber-supplier:
  related: [plastics-supplier]
  names: [резиновые и резинотехнические изделия, резинотехнические изделия, рти, рукава высокого давления, рвд,
    rubber products, hydraulic hoses]
  offers: [шланги, приводные ремни, сальники, манжеты, уплотнители, техпластина, паронит, конвейерная лента, hoses,
    gaskets, seals]
packaging-supplier:
  related: [plastics-supplier]
  names: [тара и упаковочные материалы, упаковочные материалы, упаковка, тара, гофротара, одноразовая посуда, packaging,
    packaging supplies]
  offers: [коробки, картонные коробки, гофрокартон, пакеты, мешки, стрейч-пленка, пузырчатая пленка, скотч, контейнеры,
    стаканчики, бутылки, канистры, поддоны, boxes, bubble wrap, tape, pallets]
chemicals-supplier:
  related: [plastics-supplier]
  names: [химическая продукция, промышленная химия, химическое сырье, химреактивы, химический завод, chemical supplier,
    chemical plant, industrial chemicals]
  offers: [реактивы, кислоты, растворители, каустическая сода, смолы, реагенты, техническая соль, solvents, reagents,
    acids]
gas-supplier:
  related: [welding-supplier]
  names: [технические газы, технические и медицинские газы, газовые баллоны, заправка газовых баллонов,
    industrial gases, gas cylinders, propane supplier]
  offers: [кислород, аргон, углекислота, азот, ацетилен, гелий, пропан, жидкий азот, сухой лед, oxygen, argon, helium,
    propane, dry ice]
oil-company:
  names: [нефтепродукты, нефтебаза, нефтегазовая компания, нефтеперерабатывающий завод, нпз, гсм оптом,
    oil and gas company, oil refinery, fuel supplier]
  offers: [дизельное топливо, мазут, печное топливо, керосин, битум, heating oil, fuel oil]
solid-fuel-supplier:
  related: [timber-yard]
  names: [твердое топливо, дрова, уголь, угольный склад, топливные брикеты, firewood, coal merchant]
  offers: [пеллеты, каменный уголь, древесный уголь, березовые дрова, coal, wood pellets, charcoal]
industrial-equipment-supplier:
  related: [engineering-plant]
  names: [промышленное оборудование, производственное оборудование, станки, станок, industrial equipment,
    industrial machinery, machine tools]
  offers: [токарные станки, фрезерные станки, прессы, компрессоры, насосы, электродвигатели, редукторы, конвейеры,
    генераторы, гидравлика, пневматика, lathes, compressors, pumps, motors]
pump-supplier:
  related: [industrial-equipment-supplier, plumbing-shop]
  names: [насосы и насосное оборудование, насосное оборудование, насосы, трубопроводная арматура, запорная арматура,
    pumps, pumps and valves]
  offers: [насосные станции, скважинные насосы, дренажные насосы, гидроаккумуляторы, задвижки, клапаны, фланцы, valves,
    flanges]
bearing-supplier:
  related: [industrial-equipment-supplier, rubber-supplier]
  names: [подшипники, bearings, bearing supplier]
  offers: [сальники, приводные ремни, втулки, приводные цепи, bushings, drive belts]
instrument-supplier:
  related: [industrial-equipment-supplier]
  names: [контрольно-измерительные приборы, измерительные приборы, кип, кипиа, лабораторное оборудование,
    промышленная автоматика, measuring instruments, laboratory equipment]
  offers: [манометры, датчики, термометры, расходомеры, весы, счетчики, микроскопы, лабораторная посуда, gauges,
    sensors, scales]
power-equipment-supplier:
  related: [electrical-shop, industrial-equipment-supplier]
  names: [энергетическое оборудование, электрооборудование, электрощитовое оборудование, power equipment,
    generator supplier]
  offers: [трансформаторы, генераторы, электродвигатели, подстанции, стабилизаторы, ибп, солнечные панели, transformers,
    generators, solar panels]
warehouse-equipment-supplier:
  related: [shop-equipment-supplier]
  names: [складское оборудование, грузоподъемное оборудование, подъемное оборудование, металлическая мебель,
    material handling equipment, lifting equipment]
  offers: [стеллажи, погрузчики, штабелеры, рохли, тележки, тали, лебедки, стропы, верстаки, forklifts, racking, hoists]
medical-equipment-supplier:
  names: [медицинское оборудование, медоборудование, медицинская мебель, стоматологическое оборудование,
    стоматологические материалы, медицинские расходные материалы, medical equipment, dental supplies]
  offers: [аппараты узи, рентгеновские аппараты, стерилизаторы, хирургические инструменты, медицинские кровати,
    рециркуляторы, hospital beds, surgical instruments]
shop-equipment-supplier:
  related: [restaurant-equipment-supplier]
  names: [торговое оборудование, оборудование для магазинов, кассовое оборудование, кассовые аппараты, shop fittings,
    store fixtures, retail equipment]
  offers: [витрины, прилавки, стеллажи, манекены, онлайн-кассы, весы, сканеры штрихкодов, чековая лента,
    холодильные витрины, shelving, mannequins, cash registers]
restaurant-equipment-supplier:
  related: [shop-equipment-supplier]
  names: [оборудование для ресторанов, оборудование для общепита, пищевое оборудование, холодильное оборудование,
    хорека, restaurant supply, catering equipment, commercial refrigeration]
  offers: [пароконвектоматы, фритюрницы, тестомесы, льдогенераторы, холодильные камеры, профессиональные кофемашины,
    барный инвентарь, commercial ovens, fryers, ice machines]
security-equipment-supplier:
  related: [fire-equipment-supplier]
  names: [системы безопасности и охраны, системы безопасности, видеонаблюдение, домофоны, security systems, cctv]
  offers: [камеры видеонаблюдения, охранная сигнализация, контроль доступа, скуд, турникеты, видеодомофоны,
    security cameras, alarms, access control]
fire-equipment-supplier:
  related: [security-equipment-supplier]
  names: [пожарное оборудование, противопожарное оборудование, противопожарные системы, fire protection,
    fire safety equipment]
  offers: [огнетушители, пожарная сигнализация, пожарные рукава, огнезащита, планы эвакуации, fire extinguishers,
    smoke detectors, sprinklers]
farm-machinery-dealer:
  related: [garden-machinery-shop]
  names: [сельскохозяйственная техника, сельхозтехника, сельскохозяйственное оборудование, farm equipment,
    agricultural machinery]
  offers: [тракторы, минитракторы, комбайны, плуги, сеялки, косилки, доильные аппараты, tractors, harvesters, ploughs]
farm:
  related: [farm-shop]
  names: [ферма, фермерское хозяйство, кфх, крестьянское хозяйство, сельскохозяйственное предприятие,
    сельское хозяйство, агрофирма, агрокомплекс, агрохолдинг, совхоз, колхоз, farm, agriculture]
  offers: [фермерские продукты, сельхозпродукция, farm produce]
livestock-farm:
  broader: [farm]
  names: [животноводческое хозяйство, животноводство, молочная ферма, свинокомплекс, свиноферма, племзавод,
    livestock farm, dairy farm, ranch]
  offers: [молоко, мясо, коровы, телята, поросята, козы, овцы, кролики, навоз, cattle, milk, meat]
poultry-farm:
  broader: [farm]
  related: [poultry-shop]
  names: [птицефабрика, птицеферма, птицеводство, инкубаторная станция, poultry farm, hatchery]
  offers: [яйца, цыплята, куры-несушки, бройлеры, утята, индюшата, перепела, eggs, chicks]
crop-farm:
  broader: [farm]
  related: [plant-nursery]
  names: [тепличное хозяйство, тепличный комплекс, растениеводство, овощеводство, ягодная ферма, market garden, orchard]
  offers: [овощи, картофель, огурцы, помидоры, клубника, яблоки, зерно, vegetables, berries, grain]
fish-farm:
  broader: [farm]
  related: [fish-shop]
  names: [рыбное хозяйство, рыбхоз, рыбоводство, форелевое хозяйство, устричная ферма, аквакультура, fish farm,
    aquaculture]
  offers: [живая рыба, форель, карп, осетр, малек, икра, trout, carp]
feed-supplier:
  related: [pet-shop]
  names: [комбикорма и кормовые добавки, комбикорм, корма для сельскохозяйственных животных, комбикормовый завод,
    animal feed, feed store]
  offers: [зерно, пшеница, ячмень, овес, отруби, жмых, сено, премиксы, корм для кур, hay, grain, chicken feed]
fertiliser-supplier:
  related: [garden-centre, chemicals-supplier]
  names: [удобрения, агрохимия, средства защиты растений, fertilizer supplier, agrochemicals]
  offers: [селитра, карбамид, пестициды, гербициды, биогумус, торф, fertilizer, pesticides]
food-plant:
  broader: [factory]
  related: [food-wholesale]
  names: [производство продуктов питания, пищевое производство, пищевой комбинат, пищекомбинат, консервный завод,
    рыбокомбинат, кондитерская фабрика, хлебозавод, хлебокомбинат, food manufacturer, food processing]
meat-plant:
  broader: [food-plant]
  related: [butcher]
  names: [мясокомбинат, мясоперерабатывающий завод, мясопереработка, колбасный цех, скотобойня, meat processing,
    slaughterhouse]
  offers: [мясо, колбасы, сосиски, полуфабрикаты, тушенка, meat, sausages]
dairy-plant:
  broader: [food-plant]
  related: [dairy-shop]
  names: [молокозавод, молочный завод, молочный комбинат, молкомбинат, маслозавод, сырзавод, dairy plant]
  offers: [молоко, сыр, творог, масло, кефир, молочная продукция, milk, cheese]
drinks-plant:
  broader: [factory]
  names: [производство напитков, пивоваренный завод, пивзавод, винодельня, винзавод, ликеро-водочный завод,
    коньячный завод, brewery, winery, distillery, bottling plant]
  offers: [пиво, вино, коньяк, водка, квас, лимонад, beer, wine, spirits]
grain-mill:
  related: [feed-supplier, food-plant]
  names: [элеватор, мукомольный завод, мелькомбинат, хлебоприемный пункт, мука и крупы, flour mill, grain elevator]
  offers: [мука, крупа, зерно, отруби, flour, grain]
garment-factory:
  broader: [factory]
  names: [швейная фабрика, швейное производство, швейный цех, трикотажная фабрика, текстильная компания,
    ткацкая фабрика, garment factory, clothing manufacturer, textile mill]
  offers: [пошив оптом, одежда оптом, трикотаж, ткани, спецодежда, textiles, knitwear]
wholesaler:
  related: [warehouse]
  names: [оптовая компания, оптовая база, оптовый магазин, оптовый склад, оптовая торговля, оптовка, дистрибьютор,
    wholesaler, wholesale, distributor]
  offers: [опт, оптом, мелкий опт, bulk]
food-wholesale:
  broader: [wholesaler]
  related: [hypermarket, food-market]
  names: [продукты питания оптом, продукты оптом, продуктовая база, продовольственная база, овощебаза, овощная база,
    food wholesaler, cash and carry, food distributor]
  offers: [продукты, овощи оптом, фрукты оптом, мясо оптом, рыба оптом, бакалея, сахар, мука, крупа, консервы,
    напитки оптом, bulk food, produce]
warehouse:
  related: [wholesaler]
  names: [склад, складские услуги, складской комплекс, ответственное хранение, распределительный центр, хладокомбинат,
    warehouse, warehousing, distribution center]
  offers: [аренда склада, хранение грузов, фулфилмент, кросс-докинг, паллетное хранение, storage, fulfilment,
    cold storage]
industrial-park:
  related: [factory, warehouse]
  names: [индустриальный парк, промышленный парк, промзона, промышленная зона, технопарк, industrial park,
    industrial estate]
  offers: [производственные помещения, аренда цеха, industrial units]
