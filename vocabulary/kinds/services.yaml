# Everyday and business services.
electronics-repair:
  related: [appliance-repair]
  names: [сервисный центр, ремонт электроники, ремонт техники, ремонт цифровой техники, electronics repair]
  offers: [гарантийный ремонт, диагностика техники, пайка, warranty repair]
phone-repair:
  broader: [electronics-repair]
  related: [computer-repair]
  names: [ремонт айфонов, ремонт iphone,
    ремонт телефонов, ремонт сотовых телефонов, ремонт смартфонов, ремонт мобильных, phone repair,
    mobile phone repair, cell phone repair, iphone repair]
  offers: [замена экрана, замена дисплея, замена стекла телефона, замена батареи, ремонт планшетов, прошивка телефона,
    разблокировка телефона, screen replacement, battery replacement, tablet repair]
computer-repair:
  broader: [electronics-repair]
  related: [phone-repair]
  names: [ремонт компьютеров, компьютерный ремонт и услуги, ремонт ноутбуков, компьютерная помощь, компьютерный мастер,
    computer repair, laptop repair]
  offers: [чистка ноутбука, восстановление данных, удаление вирусов, замена матрицы, сборка пк, ремонт видеокарт,
    ремонт приставок, data recovery, virus removal, pc upgrade]
tv-repair:
  broader: [electronics-repair]
  related: [appliance-repair]
  names: [ремонт телевизоров, ремонт аудиотехники и видеотехники, телемастерская, телеателье, ремонт фотоаппаратов,
    tv repair, camera repair]
  offers: [замена подсветки, ремонт колонок, ремонт усилителей, ремонт объективов, audio repair]
printer-repair:
  broader: [electronics-repair]
  related: [computer-repair]
  names: [ремонт оргтехники, заправка картриджей, ремонт принтеров, printer repair, cartridge refill]
  offers: [картриджи, тонер, ремонт мфу, toner]
appliance-repair:
  related: [electronics-repair]
  names: [ремонт бытовой техники, ремонт стиральных машин, ремонт холодильников, appliance repair]
  offers: [ремонт посудомоечных машин, ремонт плит, ремонт микроволновок, ремонт пылесосов, ремонт кофемашин,
    ремонт водонагревателей, ремонт швейных машин, washer repair, fridge repair, oven repair]
household-services:
  related: [shoe-repair, tailor, key-cutting]
  names: [дом быта, бытовые услуги, комбинат бытового обслуживания, мастерская бытовых услуг, heel bar]
  offers: [ремонт обуви, ремонт одежды, изготовление ключей, ремонт часов, заточка, ремонт зонтов, shoe repair,
    key cutting]
shoe-repair:
  related: [household-services]
  names: [ремонт обуви, обувная мастерская, сапожник, ремонт сумок и чемоданов, shoe repair, cobbler]
  offers: [набойки, замена подошвы, замена молнии, растяжка обуви, химчистка обуви, покраска обуви, heel repair,
    resoling]
watch-repair:
  related: [household-services]
  names: [ремонт часов, часовая мастерская, часовщик, часовой мастер, watch repair, watchmaker]
  offers: [замена батарейки в часах, замена ремешка, watch battery, clock repair]
jewellery-repair:
  names: [ювелирная мастерская, ремонт ювелирных изделий, ювелир, jewelry repair, goldsmith]
  offers: [пайка цепочки, уменьшить кольцо, гравировка, украшения на заказ, ring resizing, engraving]
tailor:
  related: [household-services]
  names: [ателье, ателье по пошиву одежды, ремонт одежды, швейная мастерская, пошив одежды, меховое ателье, портной,
    швея, tailor, alterations, seamstress]
  offers: [подшить брюки, ушить платье, замена молнии, подгонка по фигуре, пошив штор, пошив костюма, ремонт шуб,
    вышивка, hemming, bespoke suit]
key-cutting:
  related: [household-services, locksmith]
  names: [изготовление ключей, металлоремонт, мастерская ключей, key cutting]
  offers: [ключи, дубликат ключа, домофонные ключи, автоключи, заточка ножей, заточка инструмента, key copy,
    knife sharpening]
locksmith:
  related: [key-cutting]
  names: [вскрытие замков, аварийное открытие замков, ремонт замков, locksmith]
  offers: [замена замков, установка замков, вскрытие автомобиля, вскрытие сейфов, lockout, lock change, key cutting,
    spare key]
furniture-repair:
  names: [ремонт мебели, перетяжка мебели, реставрация мебели, furniture repair, upholsterer]
  offers: [обивка дивана, ремонт диванов, замена поролона, reupholstery]
handyman:
  names: [мастер на час, муж на час, домашний мастер, handyman]
  offers: [сантехник, электрик, сборка мебели, мелкий бытовой ремонт, furniture assembly, odd jobs]
dry-cleaning:
  related: [laundry]
  names: [химчистка, химическая чистка, аквачистка, dry cleaning, dry cleaner]
  offers: [чистка одежды, чистка пуховика, чистка пальто, чистка шуб, чистка ковров, чистка подушек, выведение пятен,
    стирка, глажка, stain removal, suit cleaning]
laundry:
  related: [dry-cleaning]
  names: [прачечная, прачечная самообслуживания, ландромат, laundry, laundromat, launderette]
  offers: [стирка, стирка белья, постирать вещи, глажка, сушка белья, wash and fold, ironing]
cleaning:
  related: [dry-cleaning]
  names: [клининг, клининговые услуги, клининговая компания, cleaning service, maid service, house cleaning,
    carpet cleaning, window cleaning]
  offers: [уборка, уборка квартир, уборка офисов, генеральная уборка, мытье окон, химчистка мебели, чистка ковров,
    house cleaning, window cleaning, carpet cleaning]
pest-control:
  related: [cleaning]
  names: [дезинфекция, дезинсекция, дератизация, уничтожение насекомых, pest control, exterminator]
  offers: [уничтожение тараканов, обработка от клопов, обработка от клещей, уничтожение грызунов, bed bugs, fumigation]
photo-service:
  related: [copy-centre, photo-studio]
  names: [фотоуслуги, фотосалон, фотоателье, фотоцентр, фото на документы, фотолаборатория, photo shop, photo lab]
  offers: [печать фотографий, фотопечать, фото на паспорт, фото на визу, срочное фото, фотокниги, проявка пленки,
    оцифровка, реставрация фото, passport photos, photo printing, film developing]
photo-studio:
  related: [photo-service]
  names: [фотостудия, фотограф, видеосъемка, видеостудия, photo studio, photographer, videographer]
  offers: [фотосессия, фотосъемка, свадебный фотограф, предметная съемка, видеомонтаж, photo shoot, portrait]
copy-centre:
  related: [printing-house, photo-service]
  names: [копировальный центр, копицентр, копировальные услуги, ксерокопия, ксерокс, copy shop, copy center]
  offers: [распечатка, распечатать, печать документов, сканирование, ламинирование, брошюровка, переплет,
    печать чертежей, визитки, photocopy, printing, scanning, binding]
printing-house:
  related: [copy-centre, advertising-agency]
  names: [типография, полиграфия, полиграфические услуги, широкоформатная печать, print shop, printing house]
  offers: [визитки, листовки, буклеты, баннеры, наклейки, этикетки, календари, офсетная печать, цифровая печать,
    печать на футболках, печать на кружках, business cards, flyers, posters, t-shirt printing]
stamp-maker:
  related: [printing-house]
  names: [печати и штампы, изготовление печатей, rubber stamps]
  offers: [штамп, факсимиле, печать для ип, company seal]
advertising-agency:
  related: [printing-house, sign-maker]
  names: [рекламное агентство, маркетинговое агентство, маркетинговые услуги, pr-агентство, advertising agency,
    marketing agency, seo agency]
  offers: [реклама, маркетинг, продвижение, брендинг, логотип, контекстная реклама, smm, advertising, branding,
    marketing]
sign-maker:
  related: [advertising-agency]
  names: [наружная реклама, изготовление вывесок, рекламные конструкции, sign maker, outdoor advertising]
  offers: [вывески, баннеры, объемные буквы, световые короба, таблички, билборды, signs, billboards]
media:
  names: [редакция сми, редакция газеты, издательство, телекомпания, телеканал, радиостанция, информационное агентство,
    publisher, newspaper, radio station, tv station]
  offers: [новости, подать объявление, издать книгу, news, publishing]
translation:
  related: [notary]
  names: [бюро переводов, переводчик, агентство переводов, translation agency, translator]
  offers: [перевод документов, нотариальный перевод, перевод паспорта, апостиль, устный перевод, certified translation,
    interpreter, apostille]
courier-service:
  related: [pickup-point, post-office, freight]
  names: [курьерские услуги, курьерская служба, служба доставки, экспресс-почта, экспресс-доставка, courier service,
    delivery service]
  offers: [курьер, доставка документов, доставка посылок, отправить посылку, parcel delivery, shipping]
pickup-point:
  related: [parcel-locker, courier-service]
  names: [пункт выдачи, пункт выдачи заказов, пвз, пункт самовывоза, pickup point, collection point]
  offers: [забрать заказ, получить посылку, возврат товара, order pickup, click and collect]
parcel-locker:
  related: [pickup-point]
  names: [постамат, почтомат, постомат, parcel locker]
  offers: [забрать заказ, получить посылку, parcel pickup]
freight:
  related: [movers, courier-service]
  names: [грузоперевозки, транспортная компания, автомобильные грузоперевозки, логистическая компания,
    экспедирование грузов, freight company, logistics, trucking]
  offers: [доставка грузов, перевозка грузов, сборные грузы, контейнерные перевозки, отправить груз, карго, cargo,
    haulage, freight forwarding]
movers:
  related: [freight]
  names: [переезды, грузчики, услуги грузчиков, грузовое такси, мувинговая компания, movers, removals, moving company]
  offers: [квартирный переезд, офисный переезд, перевозка мебели, такелажные работы, moving, man and van]
storage:
  names: [складские услуги, склад, хранение вещей, ответственное хранение, складской комплекс, self storage, warehouse]
  offers: [аренда склада, кладовка, бокс для хранения, хранение мебели, фулфилмент, storage unit, fulfilment]
funeral-home:
  related: [gravestones, cemetery, crematorium]
  names: [ритуальные услуги, похоронное бюро, ритуальное агентство, похоронный дом, ритуальные принадлежности,
    funeral home, undertaker, funeral director]
  offers: [похороны, организация похорон, гроб, венки, катафалк, кремация, захоронение, funeral, coffin, cremation]
gravestones:
  related: [funeral-home]
  names: [изготовление памятников, памятники и надгробия, гранитная мастерская, monumental mason, headstones]
  offers: [надгробие, памятник на могилу, ограда на могилу, фотокерамика, благоустройство могил, gravestone, tombstone]
cemetery:
  related: [crematorium]
  names: [кладбище, погост, колумбарий, cemetery, graveyard]
  offers: [захоронение, могила, burial, grave]
crematorium:
  related: [funeral-home]
  names: [крематорий, crematorium, crematory]
  offers: [кремация, зал прощания, cremation]
morgue:
  names: [морг, патологоанатомическое отделение, судебно-медицинская экспертиза, morgue, mortuary]
  offers: [судмедэксперт, патологоанатом, autopsy]
pet-grooming:
  names: [груминг, зоосалон, зоопарикмахерская, грумер, салон для животных, pet grooming, dog groomer, pet groomer,
    pet salon, dog grooming, grooming salon]
  offers: [стрижка собак, стрижка кошек, стрижка когтей, тримминг, мытье собак, dog wash, dog haircut]
pet-boarding:
  names: [зоогостиница, гостиница для животных, передержка животных, pet boarding, pet hotel, kennels]
  offers: [передержка, выгул собак, зооняня, pet sitting, dog walking]
dog-training:
  names: [кинологический центр, кинолог, дрессировка собак, кинологический клуб, dog training]
  offers: [дрессировка, окд, аджилити, хендлер, obedience training]
animal-shelter:
  names: [приют для животных, приют для собак, приют для кошек, animal shelter, animal rescue]
  offers: [взять собаку, взять котенка, бездомные животные, pet adoption]
mobile-operator:
  related: [internet-provider]
  names: [оператор сотовой связи, сотовый оператор, мобильный оператор, сотовая связь, mobile operator, mobile carrier]
  offers: [сим-карта, симка, мобильный интернет, тарифы, перенос номера, sim card, esim, phone plan]
internet-provider:
  related: [mobile-operator]
  names: [интернет-провайдер, провайдер, телекоммуникационная компания, кабельное телевидение, спутниковое телевидение,
    internet provider, isp, telecom]
  offers: [интернет, подключить интернет, домашний интернет, цифровое тв, телефония, роутер, broadband, cable tv, fiber]
it-company:
  names: [it-компания, ит-компания, айти компания, программное обеспечение, веб-студия, студия веб-дизайна,
    системный интегратор, software company, it company, web design]
  offers: [разработка сайтов, создание сайтов, разработка приложений, автоматизация бизнеса, ит-аутсорсинг, хостинг,
    seo, software development, it support, hosting]
security-company:
  related: [security-systems]
  names: [охранное предприятие, чоп, охранное агентство, вневедомственная охрана, security company]
  offers: [охрана, пультовая охрана, охрана объектов, телохранитель, тревожная кнопка, инкассация, security guards,
    bodyguard]
security-systems:
  related: [security-company]
  names: [системы безопасности и охраны, системы видеонаблюдения, охранно-пожарная сигнализация, домофонная компания,
    security systems]
  offers: [видеонаблюдение, камеры наблюдения, домофон, пожарная сигнализация, контроль доступа, скуд, шлагбаум, cctv,
    burglar alarm, intercom]
recruitment-agency:
  related: [employment-office]
  names: [кадровое агентство, рекрутинговое агентство, агентство по трудоустройству, recruitment agency,
    staffing agency]
  offers: [подбор персонала, вакансии, поиск работы, работа вахтой, домашний персонал, няня, jobs, headhunting]
consulting:
  related: [accounting, law-firm]
  names: [консалтинг, консалтинговая компания, бизнес-консалтинг, центр сертификации, consulting firm]
  offers: [бизнес-план, сертификация, лицензирование, охрана труда, тендерное сопровождение, business advice,
    certification]
recycling:
  related: [scrap-metal, waste-removal]
  names: [прием вторсырья, вторсырье, пункт приема вторсырья, раздельный сбор отходов, экопункт, recycling center]
  offers: [макулатура, сдать макулатуру, стеклотара, прием пластика, сдать батарейки, утилизация техники, recycling,
    waste paper, bottle return]
scrap-metal:
  related: [recycling]
  names: [прием металлолома, металлолом, прием металла, вторчермет, металлоприемка, scrap metal, scrap yard]
  offers: [лом, цветной металл, черный металл, сдать медь, прием алюминия, прием аккумуляторов, вывоз металлолома,
    copper scrap]
waste-removal:
  related: [recycling]
  names: [вывоз мусора, вывоз мусора и отходов, утилизация отходов, полигон тбо, свалка, waste removal, landfill]
  offers: [строительный мусор, вывоз снега, откачка септика, ассенизатор, вывоз старой мебели, junk removal, skip hire]
business-centre:
  related: [coworking]
  names: [бизнес-центр, бц, деловой центр, офисный центр, бизнес-парк, business center, office building]
  offers: [аренда офиса, офисные помещения, конференц-зал, office space, office rental]
coworking:
  related: [business-centre]
  names: [коворкинг, coworking, shared office]
  offers: [рабочее место, переговорная, аренда офиса, hot desk, meeting room]
