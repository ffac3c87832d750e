# Places to stay.
place-to-stay:
  names: [где остановиться, где переночевать, ночлег, временное жилье, accommodation, lodging, place to stay]
  offers: [проживание, переночевать, ночевка, overnight stay]
hotel:
  broader: [place-to-stay]
  related: [guest-house, hostel, daily-rent]
  names: [гостиница, отель, гостиничный комплекс, мини-отель, мини-гостиница, бутик-отель, hotel, inn, boutique hotel]
  offers: [снять номер, номер на сутки, номер на час, номер люкс, бронирование номеров, двухместный номер,
    завтрак включен, конференц-зал, room, suite, room booking, double room]
motel:
  broader: [hotel]
  names: [мотель, придорожная гостиница, придорожный отель, motel, roadside hotel]
apart-hotel:
  broader: [hotel]
  related: [daily-rent]
  names: [апарт-отель, апартотель, aparthotel, apartment hotel, serviced apartments]
  offers: [апартаменты, номер с кухней, длительное проживание, extended stay]
resort-hotel:
  broader: [hotel]
  related: [holiday-base, sanatorium, holiday-home]
  names: [загородный отель, курортный отель, парк-отель, спа-отель, эко-отель, загородный клуб, курорт, resort,
    spa hotel, country hotel]
  offers: [загородный отдых, все включено, отдых с детьми, отдых на выходные, all inclusive, weekend getaway]
hostel:
  broader: [place-to-stay]
  related: [hotel, dormitory, guest-house]
  names: [хостел, капсульный отель, hostel, capsule hotel, backpackers]
  offers: [койко-место, дешевое жилье, общий номер, комната на сутки, dorm bed, bunk bed, cheap stay]
guest-house:
  broader: [place-to-stay]
  related: [hotel, daily-rent, hostel]
  names: [гостевой дом, гостевые комнаты, гостевой двор, guest house, guesthouse, bed and breakfast, homestay, inn]
  offers: [снять комнату, снять номер, частный сектор, жилье у моря, комната посуточно, room, private room]
daily-rent:
  broader: [place-to-stay]
  related: [apart-hotel, guest-house, cottage-rental, hotel]
  names: [жилье посуточно, квартиры посуточно, посуточная аренда, квартира на сутки, квартирное бюро, апартаменты,
    short term rental, vacation rental, holiday apartment]
  offers: [квартира на час, квартира на ночь, комната посуточно, apartment for a night]
cottage-rental:
  broader: [place-to-stay]
  related: [holiday-base, daily-rent, guest-house]
  names: [аренда коттеджей, коттедж посуточно, дом посуточно, дом на сутки, агроусадьба, шале, cottage rental,
    cabin rental, chalet, farm stay]
  offers: [дом с баней, дом на выходные, домик в лесу, коттедж с бассейном, загородный отдых, cabin, cottage]
holiday-base:
  broader: [place-to-stay]
  related: [holiday-home, camping, cottage-rental, resort-hotel]
  names: [база отдыха, турбаза, туристическая база, загородный комплекс, holiday base, holiday village, recreation base,
    lodge]
  offers: [домики, аренда домика, беседки, мангал, баня, рыбалка, отдых на природе, загородный отдых, отдых на выходные,
    отдых у озера, cabins, countryside holiday, barbecue area]
holiday-home:
  broader: [place-to-stay]
  related: [sanatorium, holiday-base, resort-hotel]
  names: [дом отдыха, пансионат, holiday home, boarding house]
  offers: [путевка, трехразовое питание, семейный отдых, загородный отдых, full board]
sanatorium:
  broader: [place-to-stay]
  related: [holiday-home, resort-hotel]
  names: [санаторий, санаторный, профилакторий, здравница, санаторно-курортный комплекс, sanatorium, health resort]
  offers: [санаторно-курортное лечение, отдых с лечением, оздоровление, путевка, грязелечение, водолечение,
    минеральные ванны, бювет, spa treatment, mud therapy, wellness retreat]
camping:
  broader: [place-to-stay]
  related: [glamping, holiday-base]
  names: [кемпинг, автокемпинг, палаточный лагерь, палаточный городок, camping, campsite, campground, rv park,
    caravan park]
  offers: [место под палатку, отдых с палаткой, стоянка автодомов, отдых на природе, tent pitch, caravan]
glamping:
  broader: [place-to-stay]
  related: [camping, holiday-base, cottage-rental]
  names: [глэмпинг, глемпинг, glamping]
  offers: [купольный дом, сафари-тент, отдых на природе, safari tent, dome]
childrens-camp:
  related: [sanatorium]
  names: [детский лагерь, детский лагерь отдыха, детский оздоровительный лагерь, летний лагерь, пионерлагерь, лагерь,
    summer camp, kids camp]
  offers: [детский отдых, путевка в лагерь, летняя смена, каникулы, school holidays]
dormitory:
  broader: [place-to-stay]
  related: [hostel]
  names: [общежитие, общага, студенческое общежитие, студгородок, dormitory, dorm, student residence]
  offers: [койко-место, жилье для рабочих, жилье для студентов, student housing]
