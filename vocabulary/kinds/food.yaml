# Places to eat and drink.
place-to-eat:
  names: [общепит, общественное питание, где поесть, поесть, покушать, пообедать, поужинать, перекусить, еда,
    place to eat, where to eat, eatery, food, dining]
  offers: [обед, ужин, завтрак, lunch, dinner, breakfast]
restaurant:
  broader: [place-to-eat]
  related: [cafe, bar, banquet-hall]
  names: [ресторан, ресторанчик, ресторанный комплекс, рестобар, гастробар, restaurant, brasserie, fine dining]
  offers: [бизнес-ланч, банкет, живая музыка, летняя веранда, терраса, романтический ужин, свидание, бронь столика,
    детское меню, авторская кухня, винная карта, бранч, салат, суп, корпоратив, юбилей, business lunch, brunch,
    table reservation, outdoor seating, date night, live music]
cafe:
  broader: [place-to-eat]
  related: [restaurant, coffee-shop, canteen, fast-food]
  names: [кафе, кафешка, кафетерий, бистро, кафе-бар, cafe, café, bistro, diner]
  offers: [бизнес-ланч, комплексный обед, кофе, чай, десерт, салат, суп, сырники, блины, летняя веранда, детское меню,
    еда навынос, поминки, поминальный обед, банкет, coffee, brunch, sandwich, salad, soup, dessert]
family-cafe:
  broader: [cafe]
  related: [play-room, ice-cream-parlour]
  names: [детское кафе, семейное кафе, семейный ресторан, kids cafe, family restaurant]
  offers: [детская комната, детский день рождения, детский праздник, молочный коктейль, kids menu, kids birthday]
canteen:
  broader: [place-to-eat]
  related: [cafe, fast-food, deli]
  names: [столовая, столовка, буфет, трапезная, canteen, cafeteria, buffet, lunchroom]
  offers: [комплексный обед, бизнес-ланч, домашняя еда, домашняя кухня, суп, борщ, котлеты, компот, поминки,
    поминальный обед, set lunch, home cooking, cheap eats]
fast-food:
  broader: [place-to-eat]
  related: [cafe, canteen, pizzeria, food-court]
  names: [быстрое питание, фастфуд, фаст фуд, закусочная, стритфуд, уличная еда, фудтрак, fast food, snack bar,
    street food, food truck, fast food restaurant, hot dog stand, sandwich shop, fish and chips, chip shop,
    chicken restaurant, takeaway restaurant]
  offers: [бургер, гамбургер, шаурма, хот-дог, картошка фри, наггетсы, крылышки, сэндвич, чебурек, перекус, еда навынос,
    burger, fries, hot dog, sandwich, fried chicken, wings, takeaway, drive through]
burger-restaurant:
  broader: [fast-food]
  related: [steakhouse]
  names: [бургерная, бургер-бар, burger bar, burger joint, burger restaurant]
  offers: [бургер, чизбургер, гамбургер, burger, cheeseburger, hamburger]
shawarma-shop:
  broader: [fast-food]
  related: [shashlik-house]
  names: [шаурмичная, шаурменная, шавермная, донерная, кебабная, kebab shop, shawarma shop]
  offers: [шаурма, шаверма, шавуха, донер, кебаб, гирос, фалафель, shawarma, doner, kebab, gyros, falafel]
pancake-house:
  broader: [place-to-eat]
  related: [cafe, fast-food]
  names: [блинная, pancake house, creperie]
  offers: [блины, блинчики, оладьи, вафли, pancakes, crepes, waffles]
dumpling-house:
  broader: [place-to-eat]
  related: [cafe, canteen, russian-restaurant]
  names: [пельменная, вареничная, позная, буузная, мантышная, dumpling house]
  offers: [пельмени, вареники, позы, буузы, манты, dumplings, pelmeni, pierogi]
cheburek-house:
  broader: [fast-food]
  related: [pie-shop]
  names: [чебуречная, cheburek house]
  offers: [чебурек, беляш, янтык, cheburek]
food-court:
  broader: [place-to-eat]
  related: [fast-food]
  names: [фудкорт, фуд корт, фудхолл, фудмолл, гастромаркет, ресторанный дворик, food court, food hall]
pizzeria:
  broader: [place-to-eat]
  related: [italian-restaurant, fast-food, food-delivery]
  names: [пиццерия, пицца-бар, pizzeria, pizza place, pizza restaurant]
  offers: [пицца, доставка пиццы, кальцоне, пепперони, pizza, pizza delivery, calzone]
sushi-bar:
  broader: [place-to-eat]
  related: [japanese-restaurant, food-delivery]
  names: [суши-бар, сушибар, магазин суши, суши и роллы, sushi bar, sushi restaurant]
  offers: [суши, роллы, сашими, доставка суши, доставка роллов, японская кухня, вок, поке, sushi, rolls, sashimi, poke]
shashlik-house:
  broader: [place-to-eat]
  related: [caucasian-restaurant, steakhouse, cafe]
  names: [шашлычная, гриль-кафе, barbecue restaurant, kebab house]
  offers: [шашлык, люля-кебаб, мясо на углях, мангал, гриль, барбекю, shashlik, barbecue, bbq, kebab]
steakhouse:
  broader: [restaurant]
  related: [shashlik-house]
  names: [стейк-хаус, стейкхаус, мясной ресторан, гриль-бар, steakhouse, steak house, grill bar]
  offers: [стейк, рибай, ребрышки, гриль, steak, ribs, grill]
seafood-restaurant:
  broader: [restaurant]
  names: [рыбный ресторан, ресторан морепродуктов, устричный бар, раковарня, seafood restaurant, oyster bar]
  offers: [морепродукты, устрицы, мидии, краб, раки, креветки, уха, seafood, oysters, crab, lobster]
vegetarian-restaurant:
  broader: [place-to-eat]
  related: [cafe, indian-restaurant]
  names: [вегетарианское кафе, вегетарианский ресторан, веганское кафе, вегетарианская кухня, vegetarian restaurant,
    vegan restaurant]
  offers: [веганская еда, постное меню, здоровая еда, смузи, боул, фалафель, vegan, vegetarian, healthy food, smoothie]
russian-restaurant:
  broader: [restaurant]
  related: [dumpling-house, pancake-house]
  names: [русская кухня, русский ресторан, трактир, корчма, russian restaurant, russian cuisine]
  offers: [борщ, щи, солянка, окрошка, пельмени, блины, borscht, pelmeni]
european-restaurant:
  broader: [restaurant]
  names: [европейская кухня, европейский ресторан, французская кухня, французский ресторан, средиземноморская кухня,
    european restaurant, french restaurant, mediterranean restaurant, german restaurant, spanish restaurant,
    greek restaurant, polish restaurant]
italian-restaurant:
  broader: [european-restaurant]
  related: [pizzeria]
  names: [итальянский ресторан, итальянская кухня, траттория, остерия, italian restaurant, italian cuisine, trattoria,
    osteria]
  offers: [паста, пицца, ризотто, лазанья, карбонара, тирамису, pasta, pizza, risotto, lasagna]
caucasian-restaurant:
  broader: [restaurant]
  related: [shashlik-house, uzbek-restaurant]
  names: [кавказская кухня, кавказский ресторан, армянская кухня, армянский ресторан, азербайджанская кухня,
    дагестанская кухня, caucasian cuisine, armenian restaurant]
  offers: [шашлык, люля-кебаб, долма, кутабы, садж, хинкал, shashlik, dolma]
georgian-restaurant:
  broader: [caucasian-restaurant]
  names: [грузинский ресторан, грузинская кухня, грузинское кафе, хинкальная, хачапурная, georgian restaurant,
    georgian cuisine]
  offers: [хинкали, хачапури, харчо, сациви, лобио, khinkali, khachapuri]
uzbek-restaurant:
  broader: [restaurant]
  related: [caucasian-restaurant, middle-eastern-restaurant]
  names: [узбекская кухня, узбекский ресторан, восточная кухня, чайхана, чайхона, ошхона, пловная, uzbek restaurant,
    chaikhana]
  offers: [плов, лагман, манты, самса, шурпа, шашлык, халяль, pilaf, plov, lagman, halal]
middle-eastern-restaurant:
  broader: [restaurant]
  related: [uzbek-restaurant, shawarma-shop]
  names: [турецкая кухня, турецкий ресторан, арабская кухня, ливанская кухня, израильская кухня,
    middle eastern restaurant, turkish restaurant, lebanese restaurant]
  offers: [хумус, фалафель, кебаб, пахлава, шакшука, халяль, hummus, falafel, kebab, halal]
asian-restaurant:
  broader: [restaurant]
  related: [sushi-bar]
  names: [азиатская кухня, паназиатская кухня, азиатский ресторан, паназиатский ресторан, лапшичная, asian restaurant,
    asian cuisine, noodle bar]
  offers: [вок, лапша, wok, noodles]
japanese-restaurant:
  broader: [asian-restaurant]
  related: [sushi-bar]
  names: [японский ресторан, японская кухня, раменная, идзакая, japanese restaurant, japanese cuisine, izakaya]
  offers: [суши, роллы, рамен, сашими, удон, темпура, sushi, ramen, sashimi, udon]
chinese-restaurant:
  broader: [asian-restaurant]
  names: [китайский ресторан, китайская кухня, китайское кафе, чифанька, chinese restaurant, chinese food]
  offers: [утка по-пекински, димсам, хого, гобажоу, peking duck, dim sum, hot pot]
korean-restaurant:
  broader: [asian-restaurant]
  names: [корейский ресторан, корейская кухня, корейское кафе, korean restaurant, korean food]
  offers: [кимчи, пибимпап, токпокки, кукси, кимпаб, kimchi, bibimbap, korean bbq]
vietnamese-restaurant:
  broader: [asian-restaurant]
  related: [thai-restaurant]
  names: [вьетнамская кухня, вьетнамское кафе, вьетнамский ресторан, vietnamese restaurant, vietnamese food]
  offers: [фо бо, суп фо, нэм, спринг-роллы, pho, banh mi, spring rolls]
thai-restaurant:
  broader: [asian-restaurant]
  related: [vietnamese-restaurant]
  names: [тайская кухня, тайский ресторан, thai restaurant, thai food]
  offers: [том ям, пад тай, том кха, tom yum, pad thai]
indian-restaurant:
  broader: [restaurant]
  related: [asian-restaurant, vegetarian-restaurant]
  names: [индийская кухня, индийский ресторан, indian restaurant, indian food]
  offers: [карри, бирьяни, масала, curry, biryani, tandoori]
mexican-restaurant:
  broader: [restaurant]
  names: [мексиканская кухня, мексиканский ресторан, такерия, mexican restaurant, mexican food, taqueria,
    taco restaurant]
  offers: [тако, буррито, кесадилья, начос, tacos, burrito, quesadilla, nachos]
bar:
  related: [restaurant, night-club, hookah-lounge, karaoke]
  names: [бар, барный, где выпить, выпить, рюмочная, bar, drinks, tavern]
  offers: [коктейли, пиво, вино, виски, настойки, шоты, закуски, живая музыка, бармен, cocktails, beer, wine, whisky,
    happy hour, live music]
pub:
  broader: [bar]
  related: [sports-bar, restaurant]
  names: [паб, пивная, пивной бар, пивной ресторан, пивбар, пивнушка, крафтовый бар, pub, beer bar, beer garden,
    brewpub, taproom, brewery, tavern]
  offers: [крафтовое пиво, разливное пиво, сидр, эль, спортивные трансляции, craft beer, draft beer, cider, ale]
wine-bar:
  broader: [bar]
  related: [restaurant]
  names: [винный бар, винотека, энотека, wine bar, enoteca]
  offers: [дегустация вин, игристое, сырная тарелка, wine tasting]
cocktail-bar:
  broader: [bar]
  related: [night-club]
  names: [коктейльный бар, коктейль-бар, спикизи, cocktail bar, speakeasy]
sports-bar:
  broader: [bar]
  related: [pub]
  names: [спортбар, спорт-бар, спортивный бар, sports bar]
  offers: [спортивные трансляции, посмотреть футбол, трансляция матча, live sports, watch football]
hookah-lounge:
  related: [bar]
  names: [кальянная, кальян-бар, лаунж-бар, лаундж, hookah lounge, hookah bar, shisha bar]
  offers: [кальян, покурить кальян, паровые коктейли, hookah, shisha]
coffee-shop:
  broader: [place-to-eat]
  related: [cafe, confectionery, bakery, tea-room]
  names: [кофейня, кофеен, кофе с собой, кофе-бар, эспрессо-бар, coffee shop, coffee house, coffee to go, espresso bar,
    coffee roaster, juice bar]
  offers: [кофе, капучино, латте, раф, эспрессо, американо, какао, матча, чай, десерт, круассан, чизкейк, сэндвич,
    coffee, cappuccino, latte, espresso, croissant, dessert, горячий шоколад, hot chocolate]
tea-room:
  related: [coffee-shop, cafe]
  names: [чайная, чайный клуб, чайный дом, tea room, tea house]
  offers: [чай, чайная церемония, пуэр, бабл ти, tea, tea ceremony, bubble tea]
bakery:
  related: [confectionery, pie-shop, coffee-shop]
  names: [пекарня, пекарен, булочная, мини-пекарня, хлебная лавка, bakery, bakehouse]
  offers: [хлеб, выпечка, булочки, батон, багет, круассан, пирожки, пироги, слойки, лаваш, лепешки, самса, кулич, bread,
    pastry, croissant, baguette, buns, bagels]
pie-shop:
  related: [bakery, food-delivery]
  names: [пироговая, пирожковая, pie shop]
  offers: [пироги, пирожки, осетинские пироги, пироги на заказ, доставка пирогов, кулебяка, выпечка, pies]
confectionery:
  related: [bakery, coffee-shop]
  names: [кондитерская, кафе-кондитерская, кондитер, торты на заказ, десерт-бар, confectionery, patisserie, pastry shop,
    cake shop, dessert shop]
  offers: [торт, тортик, пирожные, десерт, эклеры, капкейки, макаруны, чизкейк, бенто-торт, свадебный торт, печенье,
    сладости, cake, custom cake, cupcakes, macarons, dessert, sweets]
doughnut-shop:
  related: [bakery, confectionery, coffee-shop]
  names: [пышечная, пончиковая, doughnut shop, donut shop]
  offers: [пышки, пончики, донаты, doughnuts, donuts]
ice-cream-parlour:
  related: [confectionery, cafe]
  names: [кафе-мороженое, джелатерия, киоск мороженого, ice cream parlour, ice cream shop, gelateria, gelato,
    frozen yogurt]
  offers: [мороженое, джелато, пломбир, сорбет, молочный коктейль, ice cream, gelato, frozen yogurt, milkshake]
deli:
  related: [canteen, bakery]
  names: [кулинария, магазин кулинарии, домовая кухня, deli, delicatessen]
  offers: [готовая еда, салаты, полуфабрикаты, курица гриль, выпечка, еда навынос, ready meals, salads]
banquet-hall:
  related: [restaurant, catering, cafe]
  names: [банкетный зал, зал торжеств, свадебный зал, banquet hall, wedding venue, function room, event venue]
  offers: [банкет, свадьба, юбилей, корпоратив, выпускной, фуршет, поминки, аренда зала, banquet, wedding reception,
    private party]
catering:
  related: [banquet-hall, food-delivery]
  names: [кейтеринг, кейтеринговая компания, выездное ресторанное обслуживание, комбинат питания, catering, caterer]
  offers: [фуршет, выездной банкет, кофе-брейк, канапе, корпоративное питание, выездной бар, canapes, coffee break,
    event food]
food-delivery:
  related: [pizzeria, sushi-bar, catering, fast-food]
  names: [доставка еды, доставка еды и обедов, доставка обедов, доставка готовых блюд, еда на дом, заказать еду,
    food delivery, meal delivery]
  offers: [доставка пиццы, доставка суши, доставка роллов, доставка шашлыка, обеды в офис, готовые рационы,
    правильное питание, takeout, pizza delivery, meal plan]
