# Travel services and passenger transport.
travel-agency:
  related: [ticket-office, excursion-bureau, visa-centre]
  names: [турагентство, туристическое агентство, турфирма, туроператор, туристическая компания, бюро путешествий,
    travel agency, travel agent, tour operator]
  offers: [туры, путевки, горящие туры, отдых за границей, отдых на море, круизы, автобусные туры, путевки в санаторий,
    авиабилеты, бронирование отелей, оформление виз, путешествия, туризм, package tour, holidays, cruise, flights,
    vacation]
excursion-bureau:
  related: [travel-agency, tourist-information, boat-trips]
  names: [экскурсии, экскурсионное бюро, экскурсовод, гид, excursions, tour guide, sightseeing tours]
  offers: [обзорная экскурсия, пешеходная экскурсия, автобусная экскурсия, тур выходного дня, джиппинг, walking tour,
    city tour, day trip]
tourist-information:
  related: [excursion-bureau]
  names: [туристический информационный центр, туристический инфоцентр, визит-центр, tourist information, visitor center]
  offers: [карта города, путеводитель, туристические маршруты, city map, guidebook]
hiking-club:
  related: [excursion-bureau, travel-agency]
  names: [турклуб, туристический клуб, клуб путешественников, hiking club, outdoor club]
  offers: [походы, сплав, рафтинг, треккинг, восхождение, активные туры, hiking, rafting, trekking]
visa-centre:
  related: [travel-agency]
  names: [визовый центр, визовое агентство, помощь в оформлении виз, visa centre, visa center]
  offers: [виза, шенген, шенгенская виза, оформление виз, visa, schengen visa]
ticket-office:
  related: [travel-agency, railway-station, bus-station]
  names: [авиакасса, железнодорожная касса, жд касса, билетная касса, железнодорожные и авиабилеты, ticket office]
  offers: [билеты, авиабилеты, жд билеты, билеты на поезд, билеты на самолет, автобусные билеты, plane tickets,
    train tickets, bus tickets]
airport:
  related: [airline]
  names: [аэропорт, аэровокзал, терминал аэропорта, аэродром, airport, airport terminal, airfield]
  offers: [самолет, авиарейс, вылет, прилет, регистрация на рейс, зал ожидания, flights, departures, arrivals]
airline:
  related: [airport, ticket-office]
  names: [авиакомпания, авиалинии, авиаперевозчик, airline, airways]
  offers: [авиабилеты, авиаперевозки, чартер, flights, plane tickets]
railway-station:
  related: [bus-station, ticket-office]
  names: [железнодорожный вокзал, жд вокзал, вокзал, железнодорожная станция, жд станция, железнодорожная платформа,
    railway station, train station]
  offers: [поезд, электричка, пригородные поезда, расписание поездов, билеты на поезд, жд билеты, зал ожидания,
    камера хранения, trains, commuter train, train tickets]
bus-station:
  related: [railway-station, transit-stop]
  names: [автовокзал, автостанция, автобусный вокзал, автокасса, bus station, coach station, bus terminal]
  offers: [междугородний автобус, автобусные билеты, расписание автобусов, маршрутка, intercity bus, bus tickets]
metro-station:
  related: [transit-stop]
  names: [станция метро, метро, метрополитен, metro station, subway, underground station, subway station, tube station]
transit-stop:
  related: [bus-station, metro-station]
  names: [остановка, остановка общественного транспорта, автобусная остановка, трамвайная остановка, bus stop,
    tram stop]
  offers: [автобус, трамвай, троллейбус, маршрутка, общественный транспорт, bus, tram, public transport]
taxi:
  related: [passenger-transport]
  names: [такси, служба такси, таксопарк, стоянка такси, taxi, cab, taxi rank]
  offers: [заказ такси, вызвать такси, трансфер, межгород, трезвый водитель, airport transfer, ride]
passenger-transport:
  related: [taxi, bus-station]
  names: [пассажирские перевозки, автобусные перевозки, заказ автобусов, автобусный парк, патп, passenger transport,
    bus company, coach hire]
  offers: [аренда автобуса, микроавтобус с водителем, трансфер, развозка сотрудников, shuttle, minibus hire]
pier:
  related: [boat-trips]
  names: [причал, пристань, пирс, речной вокзал, морской вокзал, паромная переправа, pier, ferry terminal, marina]
  offers: [теплоход, паром, катер, речной трамвайчик, ferry, boat]
boat-trips:
  related: [pier, excursion-bureau, water-sports-club]
  names: [речные прогулки, морские прогулки, водные экскурсии, аренда теплоходов, лодочная станция, boat trips,
    boat tours, boat rental]
  offers: [прогулка на теплоходе, аренда катера, аренда яхты, прокат лодок, катамаран, речной круиз, river cruise,
    yacht charter]
cable-car:
  related: [ski-resort, viewpoint]
  names: [канатная дорога, канатка, фуникулер, cable car, funicular, ropeway]
luggage-storage:
  related: [railway-station]
  names: [камера хранения, хранение багажа, luggage storage, left luggage]
  offers: [оставить багаж, оставить чемодан, lockers]
