# Beauty and body care.
beauty-salon:
  related: [hairdresser, nail-salon, brow-and-lash-studio, cosmetology]
  names: [салон красоты, студия красоты, центр красоты, бьюти-студия, имидж-студия, beauty salon, beauty studio,
    beauty parlour]
  offers: [стрижка, окрашивание волос, укладка, прическа, парикмахер, маникюр, педикюр, наращивание ногтей,
    наращивание ресниц, коррекция бровей, брови, ресницы, макияж, косметолог, уход за лицом, депиляция, шугаринг,
    прокол ушей, haircut, hair coloring, manicure, pedicure, makeup, facial, waxing]
hairdresser:
  related: [beauty-salon, barber]
  names: [парикмахерская, парикмахер, салон-парикмахерская, студия волос, hairdresser, hair salon, hair stylist]
  offers: [стрижка, подстричься, постричься, женская стрижка, мужская стрижка, детская стрижка, окрашивание волос,
    мелирование, тонирование волос, колорист, укладка, прическа, химическая завивка, кератиновое выпрямление,
    ботокс волос, наращивание волос, плетение кос, афрокосички, челка, haircut, hair coloring, highlights, balayage,
    blowout, hair extensions]
barber:
  related: [hairdresser]
  names: [барбершоп, барбер, мужская парикмахерская, цирюльня, barber, barbershop, barber shop]
  offers: [мужская стрижка, стрижка, подстричься, стрижка бороды, борода, бритье, усы, камуфляж седины, фейд,
    mens haircut, beard trim, shave, fade]
nail-salon:
  related: [beauty-salon]
  names: [ногтевая студия, студия маникюра, маникюрный салон, ногтевой сервис, мастер маникюра, нейл-бар, nail salon,
    nail studio, nail bar, manicure, pedicure, nail spa, nail technician]
  offers: [маникюр, педикюр, ногти, ноготочки, гель-лак, шеллак, наращивание ногтей, дизайн ногтей, аппаратный маникюр,
    френч, manicure, pedicure, nails, gel polish, nail extensions]
brow-and-lash-studio:
  related: [beauty-salon, permanent-makeup-studio]
  names: [салон бровей и ресниц, студия бровей, студия ресниц, броу-бар, бровист, лэшмейкер, лешмейкер, brow bar,
    lash studio]
  offers: [брови, ресницы, коррекция бровей, окрашивание бровей, ламинирование бровей, архитектура бровей,
    наращивание ресниц, ламинирование ресниц, eyebrows, eyelash extensions, lash lift, threading]
permanent-makeup-studio:
  related: [brow-and-lash-studio, beauty-salon, tattoo-studio]
  names: [студия перманентного макияжа, перманентный макияж, татуаж, permanent makeup]
  offers: [перманент губ, пудровые брови, микроблейдинг, межресничка, удаление татуажа, microblading, lip blush]
makeup-artist:
  related: [beauty-salon]
  names: [визажист, студия макияжа, студия визажа, визажисты и стилисты, makeup artist, makeup studio]
  offers: [макияж, свадебный макияж, вечерний макияж, свадебная прическа, makeup, bridal makeup]
cosmetology:
  related: [beauty-salon, hair-removal-studio, body-shaping-studio]
  names: [косметология, косметолог, косметологическая клиника, косметологический кабинет, эстетическая медицина,
    cosmetology, beautician, aesthetic clinic, medical spa]
  offers: [чистка лица, пилинг, уход за лицом, массаж лица, ботокс, филлеры, увеличение губ, контурная пластика,
    биоревитализация, мезотерапия, плазмолифтинг, лифтинг, омоложение, лазерная шлифовка, лечение акне,
    удаление папиллом, лазерная эпиляция, уколы красоты, facial, botox, fillers, chemical peel, skin care]
hair-removal-studio:
  related: [cosmetology, beauty-salon]
  names: [эпиляция, депиляция, студия эпиляции, студия шугаринга, hair removal, waxing salon]
  offers: [лазерная эпиляция, электроэпиляция, фотоэпиляция, шугаринг, восковая депиляция, ваксинг, удаление волос,
    глубокое бикини, laser hair removal, waxing, sugaring, electrolysis]
spa:
  related: [massage-salon, bathhouse, beauty-salon]
  names: [спа, спа-салон, спа-центр, спа-комплекс, велнес-центр, spa, day spa, wellness center]
  offers: [массаж, спа-программы, спа для двоих, обертывание, скрабирование, хамам, кедровая бочка, флоатинг,
    ароматерапия, стоун-терапия, релакс, massage, body wrap, aromatherapy, floating]
massage-salon:
  related: [spa, body-shaping-studio]
  names: [массажный салон, массажный кабинет, студия массажа, массажист, массаж, massage, massage salon,
    massage therapist]
  offers: [массаж спины, классический массаж, тайский массаж, лечебный массаж, спортивный массаж, расслабляющий массаж,
    антицеллюлитный массаж, лимфодренажный массаж, массаж лица, массаж ног, детский массаж, thai massage, deep tissue,
    back massage, reflexology]
body-shaping-studio:
  related: [massage-salon, cosmetology]
  names: [коррекция фигуры, студия коррекции фигуры, центр похудения, body shaping, body contouring, slimming center]
  offers: [аппаратный массаж, антицеллюлитный массаж, прессотерапия, кавитация, криолиполиз, обертывание, похудение,
    lpg, cellulite treatment, weight loss]
tattoo-studio:
  related: [piercing-studio, permanent-makeup-studio]
  names: [тату-салон, тату-студия, тату-мастер, татуировщик, tattoo studio, tattoo parlor, tattoo shop]
  offers: [тату, татуировка, набить тату, эскиз тату, перекрытие тату, удаление тату, пирсинг, мехенди, tattoo,
    cover up, piercing]
piercing-studio:
  related: [tattoo-studio]
  names: [пирсинг-салон, студия пирсинга, piercing studio]
  offers: [пирсинг, прокол ушей, проколоть уши, прокол носа, микродермал, piercing, ear piercing]
solarium:
  related: [beauty-salon]
  names: [солярий, студия загара, solarium, tanning salon]
  offers: [загар, моментальный загар, автозагар, коллагенарий, tanning, spray tan, sunbed]
