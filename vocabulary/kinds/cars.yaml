# Cars, motorcycles and trucks.
car-repair:
  related: [tyre-service]
  names: [автосервис, автотехцентр, сто, станция технического обслуживания, автомастерская, ремонт автомобилей,
    ремонт авто, ремонт машин, авторемонт, автомеханик, car repair, auto repair, car service, mechanic, auto service,
    car mechanic, auto shop]
  offers: [техобслуживание, замена масла, диагностика автомобиля, компьютерная диагностика, ремонт двигателя,
    ремонт подвески, ремонт ходовой, сход-развал, развал-схождение, замена колодок, ремонт тормозов, замена грм,
    замена сцепления, замена антифриза, замена свечей, замена амортизаторов, рулевая рейка, ремонт кпп, автоэлектрик,
    автослесарь, моторист, промывка форсунок, заправка автокондиционера, ремонт глушителя, проточка дисков, oil change,
    brakes, engine repair, wheel alignment, suspension, car diagnostics, clutch, tune-up]
body-shop:
  broader: [car-repair]
  related: [car-detailing]
  names: [кузовной ремонт, кузовной цех, кузовной центр, покраска автомобилей, автопокраска, body shop,
    collision repair]
  offers: [покраска бампера, ремонт бампера, удаление вмятин, рихтовка, стапель, жестянщик, автомаляр, замена порогов,
    полировка кузова, dent removal, car painting, bumper repair]
auto-electrician:
  broader: [car-repair]
  related: [car-electronics]
  names: [автоэлектрик, автоэлектрика, ремонт автоэлектрики, ремонт стартеров и генераторов, auto electrician]
  offers: [ремонт генератора, ремонт стартера, автопроводка, ремонт эбу, регулировка фар, alternator, starter repair]
transmission-repair:
  broader: [car-repair]
  names: [ремонт акпп, ремонт коробок передач, ремонт трансмиссии, transmission repair, gearbox repair]
  offers: [акпп, мкпп, вариатор, гидротрансформатор, замена масла акпп, ремонт карданов, automatic transmission]
engine-repair:
  broader: [car-repair]
  names: [ремонт двигателей, дизель-сервис, дизель-центр, ремонт турбин, ремонт топливной аппаратуры, engine repair,
    diesel repair]
  offers: [капремонт двигателя, тнвд, форсунки, шлифовка гбц, расточка блока, турбина, engine rebuild, injectors]
exhaust-repair:
  broader: [car-repair]
  names: [ремонт выхлопных систем, ремонт глушителей, muffler shop, exhaust repair]
  offers: [глушитель, удаление катализатора, замена гофры, пламегаситель, muffler, catalytic converter]
oil-change:
  broader: [car-repair]
  related: [motor-oil-shop]
  names: [пункт замены масла, экспресс-замена масла, oil change station, quick lube]
  offers: [моторное масло, масляный фильтр, замена жидкостей, motor oil, oil filter]
car-air-conditioning:
  related: [car-repair]
  names: [автокондиционеры, ремонт автокондиционеров, автомобильные отопители, car air conditioning]
  offers: [заправка автокондиционера, ремонт радиаторов, промывка печки, предпусковой подогреватель, ac recharge,
    radiator repair]
car-glass:
  related: [car-repair, window-tinting]
  names: [автостекла, автостекло, автостекол, автомобильные стекла, auto glass, windshield repair]
  offers: [лобовое стекло, замена лобового стекла, ремонт сколов, ремонт трещин, windshield, windscreen replacement]
car-electronics:
  related: [auto-electrician, car-tuning]
  names: [автосигнализация, автозвук, автоакустика, автоэлектроника, противоугонные системы, установка сигнализаций,
    автосвет, car audio, car alarms]
  offers: [автозапуск, магнитола, автомагнитола, сабвуфер, парктроник, видеорегистратор, иммобилайзер, ксенон,
    шумоизоляция автомобиля, car stereo, remote start, dash cam]
car-tuning:
  related: [car-detailing, car-repair]
  names: [тюнинг, автотюнинг, тюнинг-ателье, студия тюнинга, автоателье, переоборудование автомобилей, car tuning,
    auto customization]
  offers: [чип-тюнинг, обвес, перетяжка салона, перетяжка руля, фаркоп, аэрография, шумоизоляция автомобиля,
    chip tuning, body kit, car upholstery]
window-tinting:
  related: [car-detailing]
  names: [тонировка, тонирование стекол, оклейка автомобилей, автовинил, window tinting, car wrap]
  offers: [бронепленка, антигравийная пленка, растонировка, бронирование фар, paint protection film]
gas-conversion:
  related: [car-repair]
  names: [установка гбо, гбо, газобаллонное оборудование, газовое оборудование для автомобилей, lpg conversion]
  offers: [газ на авто, ремонт гбо, регистрация гбо, cng conversion]
tyre-service:
  related: [tyre-shop, car-repair]
  names: [шиномонтаж, шиномонтажная мастерская, шиномонтажка, шинный сервис, вулканизация, tire service, tyre fitting,
    tire repair, flat tire, flat tyre, puncture repair]
  offers: [замена шин, замена резины, переобуть машину, балансировка, ремонт шин, ремонт прокола, правка дисков,
    хранение шин, подкачка колес, ошиповка, flat tire, wheel balancing, tire change, puncture]
tyre-shop:
  related: [tyre-service, car-parts-shop]
  names: [шины и диски, магазин шин, шинный центр, автошины, tire shop, tyre shop, tires and wheels]
  offers: [шины, резина, зимняя резина, летняя резина, покрышки, колеса, литые диски, колесные диски, колпаки, tires,
    tyres, rims, winter tires]
car-wash:
  related: [car-detailing]
  names: [автомойка, мойка, мойка автомобилей, мойка машин, мойка самообслуживания, автомоечный комплекс, car wash,
    self-service car wash]
  offers: [помыть машину, мойка кузова, мойка двигателя, бесконтактная мойка, химчистка салона, чернение шин, hand wash,
    car vacuum, car wax]
car-detailing:
  related: [car-wash, window-tinting]
  names: [детейлинг, детейлинг-центр, автодетейлинг, автохимчистка, car detailing, auto detailing]
  offers: [полировка кузова, полировка фар, химчистка салона, керамическое покрытие, антидождь, бронепленка, антикор,
    антикоррозийная обработка, car polishing, ceramic coating, interior cleaning]
car-parts-shop:
  related: [car-breaker, motor-oil-shop, car-battery-shop]
  names: [автозапчасти, магазин автозапчастей, магазин автозапчастей и автотоваров, автомагазин, автотовары, автодетали,
    запчасти для иномарок, автоаксессуары, auto parts, car parts, car accessories]
  offers: [запчасти, тормозные колодки, масляный фильтр, свечи зажигания, амортизаторы, ремень грм, аккумулятор,
    моторное масло, антифриз, тосол, незамерзайка, дворники, щетки стеклоочистителя, автолампы, фары, бампер, глушитель,
    авточехлы, автоковрики, домкрат, автохимия, автобагажник, spare parts, brake pads, spark plugs, wiper blades,
    car battery, motor oil]
car-battery-shop:
  related: [car-parts-shop]
  names: [автомобильные аккумуляторы, аккумуляторы и зарядные устройства, магазин аккумуляторов, аккумуляторный центр,
    car battery store]
  offers: [аккумулятор, акб, замена аккумулятора, зарядка аккумулятора, прием аккумуляторов, car battery]
motor-oil-shop:
  related: [car-parts-shop, oil-change]
  names: [автомасла, смазочные материалы, автохимия, автокосметика, масла и смазки, lubricants]
  offers: [моторное масло, трансмиссионное масло, антифриз, тормозная жидкость, присадки, незамерзайка, motor oil,
    coolant]
car-paint-shop:
  related: [car-parts-shop]
  names: [автоэмали, автокраски, автомобильные краски, automotive paint]
  offers: [подбор автокраски, автолак, автошпатлевка, touch-up paint]
car-breaker:
  related: [car-parts-shop]
  names: [авторазбор, авторазборка, разборка автомобилей, разборка, контрактные запчасти, salvage yard, car breaker,
    junkyard]
  offers: [запчасти бу, автозапчасти, контрактный двигатель, кузовные детали, утилизация автомобилей, used auto parts]
car-dealer:
  related: [used-car-dealer]
  names: [автосалон, автодилер, автоцентр, дилерский центр, продажа автомобилей, car dealer, car dealership]
  offers: [купить автомобиль, купить машину, новые автомобили, тест-драйв, трейд-ин, автокредит, кроссовер,
    электромобиль, new cars, test drive, trade-in]
used-car-dealer:
  related: [car-dealer]
  names: [автомобили с пробегом, авто с пробегом, подержанные автомобили, авторынок, выкуп автомобилей, автовыкуп,
    автоподбор, used car dealer]
  offers: [продать машину, купить машину, авто бу, выкуп авто, трейд-ин, used cars, sell my car]
fuel-station:
  related: [gas-filling-station]
  names: [азс, заправка, автозаправка, автозаправочная станция, бензоколонка, бензозаправка, азк, gas station,
    petrol station, fuel station, filling station, service station]
  offers: [бензин, дизель, дизельное топливо, солярка, топливо, заправить машину, аи-92, аи-95, незамерзайка,
    подкачка шин, petrol, gasoline, diesel, fuel]
gas-filling-station:
  related: [fuel-station]
  names: [агзс, агнкс, газовая заправка, газозаправочная станция, метановая заправка, lpg station, cng station]
  offers: [пропан, метан, автогаз, заправка газом, заправка газовых баллонов, propane, autogas]
charging-station:
  names: [станция зарядки электромобилей, зарядная станция, электрозаправка, эзс, ev charging station]
  offers: [зарядка электромобиля, зарядить электромобиль, ev charger]
vehicle-inspection:
  related: [car-repair]
  names: [техосмотр, пункт техосмотра, технический осмотр автомобилей, гостехосмотр, vehicle inspection, mot test]
  offers: [диагностическая карта, пройти техосмотр, smog check, emissions test]
car-rental:
  names: [прокат автомобилей, аренда автомобилей, аренда авто, прокат авто, автопрокат, каршеринг, car rental, car hire,
    car sharing]
  offers: [аренда машины, авто напрокат, аренда лимузина, авто на свадьбу, аренда микроавтобуса, rent a car, van hire]
towing:
  names: [эвакуатор, эвакуация автомобилей, автотехпомощь, техпомощь на дороге, towing, roadside assistance,
    towing service, tow truck]
  offers: [буксировка, прикурить автомобиль, отогрев авто, подвоз топлива, tow truck, jump start]
parking:
  related: [garage-cooperative]
  names: [парковка, автомобильная парковка, автостоянка, стоянка, паркинг, parking, car park]
  offers: [машиноместо, парковочное место, припарковаться, parking space]
garage-cooperative:
  related: [parking]
  names: [гаражный кооператив, гск, гаражи, гаражный комплекс, lock-up garages]
  offers: [гараж, аренда гаража, машиноместо, garage rental]
impound-lot:
  names: [штрафстоянка, спецстоянка, штрафная стоянка, impound lot]
  offers: [забрать эвакуированный автомобиль, towed car]
motorcycle-shop:
  related: [motorcycle-repair]
  names: [мотосалон, мотомагазин, мототехника, мотозапчасти, запчасти для мототехники, мотоэкипировка,
    motorcycle dealer, motorcycle shop]
  offers: [мотоцикл, скутер, мопед, квадроцикл, снегоход, питбайк, мотошлем, моторезина, motorcycle, scooter, atv,
    helmet]
motorcycle-repair:
  related: [motorcycle-shop]
  names: [мотосервис, ремонт мототехники, ремонт мотоциклов, мотомастерская, motorcycle repair]
  offers: [ремонт скутеров, ремонт квадроциклов, ремонт снегоходов, хранение мотоциклов, scooter repair]
truck-repair:
  related: [car-repair, truck-dealer]
  names: [грузовой автосервис, ремонт грузовых автомобилей, грузовой сервис, ремонт грузовиков, ремонт спецтехники,
    truck repair]
  offers: [ремонт прицепов, грузовой шиномонтаж, ремонт автобусов, тахограф, ремонт гидравлики, trailer repair]
truck-dealer:
  related: [truck-repair]
  names: [грузовые автомобили, грузовая техника, коммерческий транспорт, запчасти для грузовиков, грузовые запчасти,
    автоприцепы, truck dealer, truck parts]
  offers: [грузовик, тягач, самосвал, фургон, прицеп, полуприцеп, trucks, trailers, vans]
