# Government, public services and utilities.
government-office:
  names: [государственное учреждение, госучреждение, органы власти, госорганы, government office, public authority]
administration:
  broader: [government-office]
  names: [администрация, мэрия, управа, префектура, сельсовет, муниципалитет, акимат, исполком, совет депутатов,
    городская дума, city hall, town hall, local council]
  offers: [мэр, глава района, депутат, общественная приемная, обращения граждан, mayor]
ministry:
  broader: [government-office]
  related: [administration]
  names: [министерство, ведомство, правительство, департамент, государственные службы, управление образованием,
    ministry, government department]
  offers: [министр, губернатор, governor]
public-services-centre:
  broader: [government-office]
  names: [мфц, многофункциональный центр, мои документы, центр госуслуг, цон, public services center]
  offers: [госуслуги, оформление документов, замена паспорта, загранпаспорт, прописка, временная регистрация, снилс,
    инн, выписка егрн, регистрация недвижимости, справка о несудимости, материнский капитал, пособия, социальная карта,
    замена водительских прав, government services, passport application]
tax-office:
  broader: [government-office]
  names: [налоговая, налоговая инспекция, налоговая служба, ифнс, фнс, мифнс, tax office, revenue service]
  offers: [налоги, инн, налоговый вычет, налоговая декларация, 3-ндфл, регистрация ип, егрюл, taxes, tax return, tax id]
pension-office:
  broader: [government-office]
  related: [social-services]
  names: [пенсионный фонд, пфр, социальный фонд, сфр, фонд социального страхования, фсс, pension fund,
    social security office]
  offers: [пенсия, оформление пенсии, снилс, материнский капитал, пособия, pension, retirement benefits]
social-services:
  broader: [government-office]
  related: [pension-office]
  names: [социальная служба, социальная защита, соцзащита, собес, центр социального обслуживания, кцсон, органы опеки,
    social services, welfare office]
  offers: [пособия, льготы, субсидии, социальная помощь, опека, усыновление, соцработник, социальная карта, benefits,
    social worker]
disability-assessment:
  broader: [government-office]
  names: [медико-социальная экспертиза, бюро мсэ, мсэ, втэк, disability assessment]
  offers: [оформление инвалидности, группа инвалидности]
employment-office:
  broader: [government-office]
  related: [recruitment-agency]
  names: [центр занятости, служба занятости, биржа труда, цзн, job centre, employment office]
  offers: [пособие по безработице, вакансии, поиск работы, трудоустройство, unemployment benefit, jobs]
police:
  broader: [government-office]
  names: [полиция, отделение полиции, отдел полиции, милиция, мвд, овд, увд, ровд, омвд, опорный пункт,
    участковый пункт, police, police station, sheriff]
  offers: [участковый, дежурная часть, заявление о краже, уголовный розыск, report a crime]
traffic-police:
  broader: [government-office]
  related: [police]
  names: [гибдд, гаи, госавтоинспекция, мрэо, дпс, traffic police, dmv, vehicle registration office]
  offers: [регистрация автомобиля, постановка на учет, снятие с учета, водительское удостоверение, замена прав,
    экзамен на права, штрафы, оформление дтп, driver's license, license plates]
migration-office:
  broader: [government-office]
  related: [public-services-centre]
  names: [паспортный стол, паспортные и миграционные службы, миграционная служба, отдел по вопросам миграции,
    миграционный центр, уфмс, фмс, овир, passport office, immigration office]
  offers: [паспорт, загранпаспорт, замена паспорта, прописка, временная регистрация, гражданство, вид на жительство,
    рвп, патент на работу, миграционный учет, passport, residence permit, citizenship]
court:
  broader: [government-office]
  names: [суд, районный суд, городской суд, арбитражный суд, мировой судья, мировой суд, судебный участок, court,
    courthouse, magistrate]
  offers: [судья, подать иск, исковое заявление, судебный приказ, апелляция, judge, lawsuit]
bailiffs:
  broader: [government-office]
  names: [судебные приставы, приставы, фссп, уфссп, служба судебных приставов, bailiffs]
  offers: [исполнительное производство, исполнительный лист, взыскание алиментов, арест счета, debt enforcement]
prosecutor:
  broader: [government-office]
  related: [police]
  names: [прокуратура, прокурор, следственный комитет, следственный отдел, prosecutor's office, district attorney]
  offers: [жалоба прокурору, следователь, investigator]
prison:
  broader: [government-office]
  names: [исправительное учреждение, исправительная колония, тюрьма, сизо, следственный изолятор, фсин, prison, jail]
  offers: [передача заключенному, inmate visit]
registry-office:
  broader: [government-office]
  names: [загс, дворец бракосочетания, запись актов гражданского состояния, registry office, marriage bureau]
  offers: [регистрация брака, развод, свидетельство о рождении, свидетельство о смерти, смена фамилии, marriage license,
    birth certificate]
land-registry:
  broader: [government-office]
  related: [public-services-centre]
  names: [росреестр, кадастровая палата, регистрационная палата, бти, бюро технической инвентаризации, land registry]
  offers: [выписка егрн, кадастровый учет, техпаспорт квартиры, регистрация недвижимости, перепланировка,
    property registration]
military-office:
  broader: [government-office]
  names: [военкомат, военный комиссариат, призывной пункт, пункт отбора на военную службу, military recruitment office]
  offers: [военный билет, воинский учет, приписное свидетельство, служба по контракту, enlistment]
fire-station:
  broader: [government-office]
  names: [пожарная часть, пожарная охрана, пожарные, мчс, служба спасения, спасатели, fire station, fire department,
    rescue service]
  offers: [тушение пожаров, пожарный надзор, firefighters]
inspectorate:
  broader: [government-office]
  names: [надзорные органы, роспотребнадзор, ростехнадзор, гостехнадзор, трудовая инспекция, жилищная инспекция,
    санэпидемстанция, сэс, центр гигиены и эпидемиологии, inspectorate]
  offers: [защита прав потребителей, санитарный надзор, жалоба на работодателя, consumer protection]
customs:
  broader: [government-office]
  names: [таможня, таможенный пост, таможенный терминал, таможенный брокер, customs office, customs broker]
  offers: [растаможка, таможенное оформление, customs clearance]
archive:
  names: [архив, государственный архив, городской архив, archives, records office]
  offers: [архивная справка, хранение документов, родословная, public records]
embassy:
  names: [посольство, консульство, генеральное консульство, дипломатическое представительство, embassy, consulate]
  offers: [виза, консул, консульский отдел, visa, consular services]
post-office:
  related: [courier-service]
  names: [почта, почтовое отделение, отделение связи, почтамт, почтовые услуги, post office, postal service]
  offers: [посылка, отправить посылку, письмо, заказное письмо, бандероль, конверты, марки, почтовый перевод,
    подписка на газеты, parcel, stamps, mail, letter]
housing-management:
  related: [utility-billing]
  names: [управляющая компания, коммунальная служба, жкх, жэк, жэу, тсж, жск, домоуправление,
    товарищество собственников, property management, homeowners association]
  offers: [обслуживание дома, аварийная служба, диспетчерская, вызов сантехника, квартплата, building maintenance]
utility-billing:
  related: [housing-management]
  names: [расчетный центр, еирц, ерц, расчетно-кассовый центр, utility billing office]
  offers: [оплата жкх, квартплата, коммунальные платежи, показания счетчиков, перерасчет, utility bills]
water-utility:
  related: [housing-management]
  names: [водоканал, водное хозяйство, горводоканал, water utility]
  offers: [водоснабжение, водоотведение, оплата воды, опломбировка счетчиков, water supply, water bill]
power-utility:
  related: [utility-billing]
  names: [энергосбыт, электросети, энергоснабжение, рэс, теплосети, теплоснабжение, electric utility, power company]
  offers: [электроэнергия, оплата электричества, подключение электричества, показания счетчиков, оплата отопления,
    electricity bill]
gas-utility:
  related: [utility-billing]
  names: [газовая служба, горгаз, облгаз, служба газового хозяйства, газоснабжение, gas utility]
  offers: [подключение газа, газификация, оплата газа, утечка газа, газовщик, gas bill]
charity:
  related: [social-services]
  names: [благотворительный фонд, общественная организация, нко, волонтерский центр, charity, nonprofit]
  offers: [благотворительность, пожертвования, волонтерство, гуманитарная помощь, отдать вещи, donations, volunteering]
orphanage:
  related: [social-services]
  names: [детский дом, детдом, дом ребенка, дом малютки, центр содействия семейному воспитанию, orphanage]
  offers: [дети-сироты, усыновление, foster care]
