# Sport and fitness.
sports-facility:
  names: [спорт, заняться спортом, спортивный объект, sport, sports facility]
  offers: [тренировка, тренер, training, coach]
sports-complex:
  broader: [sports-facility]
  related: [gym, stadium, swimming-pool, sports-school]
  names: [спортивный комплекс, спорткомплекс, спортивный центр, дворец спорта, фок,
    физкультурно-оздоровительный комплекс, sports complex, sports centre, sports center, sports hall]
  offers: [спортзал, игровой зал, аренда спортзала, спортивные секции, волейбол, баскетбол, мини-футбол, бадминтон,
    volleyball, basketball, badminton]
gym:
  broader: [sports-facility]
  related: [sports-complex, yoga-studio, stretching-studio]
  names: [фитнес, фитнес-клуб, фитнес-центр, фитнес-студия, тренажерный зал, спортивный зал, спортзал, тренажерка,
    качалка, gym, fitness, fitness club, health club, fitness center, personal trainer, crossfit]
  offers: [тренажеры, персональный тренер, групповые занятия, силовые тренировки, кардио, кроссфит, аэробика,
    бодибилдинг, пауэрлифтинг, функциональный тренинг, сайкл, зумба, растяжка, пилатес, похудение, абонемент, workout,
    personal trainer, crossfit, weightlifting, cardio, aerobics]
sports-school:
  broader: [sports-facility]
  related: [sports-complex]
  names: [спортивная школа, спортшкола, дюсш, сдюшор, сшор, школа олимпийского резерва, спортивная секция,
    спортивный клуб, sports school, sports club]
  offers: [спорт для детей, детские секции, легкая атлетика, гимнастика, футбол, волейбол, баскетбол, борьба,
    youth sports, athletics]
swimming-pool:
  broader: [sports-facility]
  related: [sports-complex, water-park]
  names: [бассейн, плавательный бассейн, школа плавания, аквацентр, дворец водных видов спорта, swimming pool, pool,
    swim school, aquatic center]
  offers: [плавание, поплавать, аквааэробика, обучение плаванию, грудничковое плавание, детское плавание, водное поло,
    прыжки в воду, swimming, swimming lessons, aqua aerobics]
stadium:
  broader: [sports-facility]
  related: [sports-complex, sports-ground]
  names: [стадион, спортивная арена, легкоатлетический манеж, stadium, sports arena]
  offers: [футбол, футбольное поле, матч, беговые дорожки, бег, легкая атлетика, football, match, running track]
sports-ground:
  broader: [sports-facility]
  related: [stadium]
  names: [спортивная площадка, спортплощадка, воркаут, футбольное поле, баскетбольная площадка, волейбольная площадка,
    sports ground, playing field, outdoor gym]
  offers: [турники, брусья, уличные тренажеры, футбол, баскетбол, pull up bars, basketball court]
football-school:
  broader: [sports-school]
  related: [stadium]
  names: [футбольная школа, футбольный клуб, футбольная академия, football school, football club, soccer academy]
  offers: [футбол для детей, мини-футбол, soccer]
gymnastics-school:
  broader: [sports-school]
  related: [dance-school]
  names: [школа гимнастики, гимнастический центр, школа акробатики, gymnastics school, gymnastics club]
  offers: [художественная гимнастика, спортивная гимнастика, акробатика, воздушная гимнастика, gymnastics, acrobatics]
ice-rink:
  broader: [sports-facility]
  related: [sports-complex]
  names: [каток, катки, ледовый дворец, ледовая арена, хоккейная коробка, ice rink, skating rink, ice arena]
  offers: [коньки, катание на коньках, массовое катание, прокат коньков, заточка коньков, фигурное катание, хоккей,
    керлинг, ice skating, figure skating, hockey, curling]
skate-park:
  broader: [sports-facility]
  related: [sports-ground]
  names: [скейт-парк, скейтпарк, роллердром, памп-трек, skate park, skatepark, roller rink]
  offers: [скейтборд, ролики, рампа, трюковой самокат, skateboarding, roller skating, bmx]
tennis-club:
  broader: [sports-facility]
  related: [sports-complex]
  names: [теннисный клуб, теннисный корт, корт, школа тенниса, сквош-клуб, tennis club, tennis court]
  offers: [теннис, большой теннис, настольный теннис, падел, сквош, бадминтон, аренда корта, tennis, padel, squash,
    table tennis]
yoga-studio:
  broader: [sports-facility]
  related: [stretching-studio, gym]
  names: [студия йоги, центр йоги, йога, yoga studio, yoga]
  offers: [хатха-йога, кундалини, аштанга, йога в гамаках, аэройога, йога для беременных, медитация, цигун, meditation,
    hatha, hot yoga]
stretching-studio:
  broader: [sports-facility]
  related: [yoga-studio, gym, dance-school]
  names: [студия растяжки, студия пилатеса, студия стретчинга, stretching studio, pilates studio]
  offers: [растяжка, стретчинг, шпагат, пилатес, реформер, барре, здоровая спина, stretching, pilates, barre]
dance-school:
  related: [stretching-studio, gymnastics-school]
  names: [школа танцев, студия танца, танцевальная студия, танцевальный клуб, хореографическая студия, балетная школа,
    dance school, dance studio]
  offers: [танцы, танец, хореография, бальные танцы, современные танцы, восточные танцы, свадебный танец, балет,
    хип-хоп, брейк-данс, сальса, бачата, танго, пилон, стрип-пластика, dance, ballet, salsa, tango, hip hop, pole dance]
martial-arts-club:
  broader: [sports-facility]
  related: [sports-school, gym]
  names: [клуб единоборств, школа единоборств, единоборства, боевые искусства, бойцовский клуб, боксерский клуб,
    борцовский зал, martial arts, boxing gym, dojo]
  offers: [бокс, кикбоксинг, тайский бокс, карате, каратэ, дзюдо, самбо, айкидо, тхэквондо, джиу-джитсу, мма, борьба,
    рукопашный бой, самооборона, ушу, грэпплинг, boxing, karate, judo, taekwondo, jiu jitsu, mma, wrestling,
    self defense]
ski-resort:
  broader: [sports-facility]
  related: [ski-base, sports-rental]
  names: [горнолыжный комплекс, горнолыжный курорт, горнолыжный склон, горнолыжка, глк, ski resort, ski slope]
  offers: [горные лыжи, сноуборд, подъемник, скипасс, тюбинг, прокат лыж, горнолыжный инструктор, skiing, snowboarding,
    ski lift, ski pass]
ski-base:
  broader: [sports-facility]
  related: [ski-resort, sports-rental]
  names: [лыжная база, лыжная трасса, лыжный стадион, биатлонный комплекс, cross country ski centre]
  offers: [беговые лыжи, лыжня, прокат лыж, биатлон, тюбинг, cross country skiing, biathlon]
riding-club:
  broader: [sports-facility]
  names: [конный клуб, конноспортивный клуб, кск, конюшня, конный двор, ипподром, riding club, equestrian center,
    stables]
  offers: [верховая езда, конные прогулки, катание на лошадях, лошади, пони, конный спорт, иппотерапия, постой лошадей,
    horse riding, horses, pony]
shooting-range:
  broader: [sports-facility]
  related: [laser-tag]
  names: [тир, стрелковый клуб, стрельбище, стрелковый комплекс, лучный клуб, shooting range, gun range, archery range]
  offers: [стрельба, пострелять, стендовая стрельба, стрельба из лука, метание ножей, shooting, archery, clay shooting]
climbing-gym:
  broader: [sports-facility]
  related: [rope-park]
  names: [скалодром, клуб скалолазания, climbing gym, climbing wall]
  offers: [скалолазание, боулдеринг, альпинизм, climbing, bouldering]
golf-club:
  broader: [sports-facility]
  names: [гольф-клуб, поле для гольфа, golf club, golf course]
  offers: [гольф, мини-гольф, golf, driving range]
diving-centre:
  broader: [sports-facility]
  related: [water-sports-club]
  names: [дайвинг-центр, дайв-клуб, школа дайвинга, diving centre, dive center]
  offers: [дайвинг, фридайвинг, погружение с аквалангом, scuba diving, freediving, snorkeling]
water-sports-club:
  broader: [sports-facility]
  related: [sports-rental, pier]
  names: [яхт-клуб, вейк-парк, серф-станция, сап-станция, гребная база, парусная школа, yacht club, wake park,
    surf school]
  offers: [яхтинг, парусный спорт, вейкборд, серфинг, виндсерфинг, кайтсерфинг, сапборд, гребля, sailing, wakeboarding,
    surfing, rowing]
flying-club:
  broader: [sports-facility]
  names: [аэроклуб, парашютный клуб, дропзона, аэротруба, flying club, skydiving center]
  offers: [прыжок с парашютом, параплан, полет на самолете, полет на воздушном шаре, skydiving, paragliding,
    balloon ride]
chess-club:
  related: [sports-school]
  names: [шахматный клуб, шахматная школа, chess club]
  offers: [шахматы, шашки, chess]
sports-rental:
  related: [ski-base]
  names: [прокат спортивного инвентаря, прокат спортинвентаря, прокат снаряжения, велопрокат, прокат велосипедов,
    sports equipment rental, bike rental]
  offers: [прокат лыж, прокат сноубордов, прокат коньков, прокат самокатов, прокат роликов, прокат сапов,
    прокат палаток, прокат квадроциклов, прокат снегоходов, аренда велосипеда, ski rental, scooter rental, kayak rental]
