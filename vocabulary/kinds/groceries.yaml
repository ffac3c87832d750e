# Shops that sell food and drink.
grocery:
  related: [supermarket, food-market]
  names: [магазин продуктов, продукты, продуктовый, продукты питания, продовольственный магазин,
    продовольственные товары, продтовары, продмаг, гастроном, минимаркет, мини-маркет, магазин у дома, бакалея, сельпо,
    grocery, grocery store, grocer, convenience store, food store, food shop, corner shop, minimart, mini market,
    bodega, off licence]
  offers: [хлеб, батон, молоко, кефир, сметана, творог, сыр, яйца, масло, крупа, гречка, рис, макароны, мука, сахар,
    соль, консервы, колбаса, сосиски, курица, пельмени, овощи, фрукты, чай, печенье, конфеты, шоколад, мороженое, чипсы,
    сок, напитки, газировка, минеральная вода, пиво, сигареты, bread, milk, eggs, cheese, rice, pasta, snacks,
    soft drinks, ice cream, beer, cigarettes]
supermarket:
  broader: [grocery]
  related: [hypermarket]
  names: [супермаркет, универсам, продуктовый супермаркет, продуктовый дискаунтер, дискаунтер, supermarket,
    discount supermarket]
  offers: [бытовая химия, алкоголь, вино, водка, шампанское, мясо, рыба, полуфабрикаты, замороженные продукты,
    готовая еда, выпечка, торты, специи, орехи, детское питание, подгузники, корм для кошек, туалетная бумага, шампунь,
    батарейки, household goods, meat, fish, wine, frozen food, produce, toiletries]
hypermarket:
  broader: [supermarket]
  related: [food-wholesale]
  names: [гипермаркет, продуктовый гипермаркет, гипер, hypermarket, superstore, warehouse club]
  offers: [посуда, хозтовары, игрушки, канцтовары, домашний текстиль, носки, лампочки, чайник, уголь, мангал,
    товары для дачи, елочные игрушки, kitchenware, toys, stationery, bulk food]
market:
  related: [shopping-centre]
  names: [рынок, рынки, базар, ярмарка, торговые ряды, крытый рынок, bazaar, street market, public market]
  offers: [овощи, фрукты, мясо, рыба, зелень, мед, специи, сухофрукты, рассада, vegetables, fruit, meat, spices]
food-market:
  broader: [market]
  related: [farm-shop, greengrocer]
  names: [продуктовый рынок, продовольственный рынок, колхозный рынок, фермерский рынок, сельскохозяйственный рынок,
    сельхозрынок, ярмарка выходного дня, farmers market, food market]
  offers: [продукты, фермерские продукты, творог, молоко, сметана, сыр, яйца, сало, соленья, ягоды, грибы, орехи,
    картофель, арбузы, produce, cheese, eggs, honey]
butcher:
  related: [farm-shop, food-market, meat-plant]
  names: [магазин мяса и колбас, мясной магазин, мясная лавка, мясо, мясной, мясник, колбасы, колбасный,
    мясная продукция, мясные изделия, мясопродукты, butcher, butchery, meat shop, meat market]
  offers: [говядина, свинина, баранина, телятина, курица, индейка, кролик, фарш, стейки, вырезка, ребра,
    мясо для шашлыка, сосиски, сардельки, ветчина, сало, копчености, субпродукты, печень, купаты, полуфабрикаты, beef,
    pork, lamb, chicken, sausages, steak, bacon]
poultry-shop:
  related: [butcher, poultry-farm]
  names: [яйцо и мясо птицы, мясо птицы, магазин птицефабрики, куриная продукция, poultry shop, poulterer]
  offers: [курица, куриное филе, окорочка, индейка, утка, гусь, перепела, яйца, chicken, turkey, duck, eggs]
fish-shop:
  related: [food-market, fish-farm]
  names: [рыба и морепродукты, рыбный магазин, рыбная лавка, рыбный рынок, рыба, морепродукты, дары моря, икорный,
    fishmonger, fish market, seafood market, seafood shop]
  offers: [икра, красная икра, креветки, крабы, раки, кальмары, мидии, устрицы, гребешки, лосось, семга, форель, сельдь,
    селедка, скумбрия, корюшка, живая рыба, свежая рыба, копченая рыба, вяленая рыба, пресервы, salmon, shrimp, caviar,
    crab, oysters, lobster, fresh fish]
dairy-shop:
  related: [farm-shop, cheese-shop, dairy-plant]
  names: [молочный магазин, молочные продукты, молочная продукция, молочка, молокомат, dairy shop, dairy products]
  offers: [молоко, разливное молоко, козье молоко, кефир, ряженка, творог, сметана, сливки, йогурт, сливочное масло,
    сыр, сырки, milk, butter, yogurt, cream, cheese]
cheese-shop:
  related: [dairy-shop, gourmet-food-shop]
  names: [магазин сыров, сырная лавка, сыр, сырный, сыроварня, cheese shop, cheesemonger, creamery]
  offers: [пармезан, моцарелла, камамбер, бри, сулугуни, брынза, чеддер, рикотта, буррата, козий сыр, cheese, cheddar,
    parmesan, brie]
greengrocer:
  related: [food-market, grocery]
  names: [магазин овощей и фруктов, овощи и фрукты, овощной, фруктовый, овощи, фрукты, овощная лавка, greengrocer,
    fruit and vegetables, fruits and veggies, produce store]
  offers: [картофель, картошка, помидоры, огурцы, капуста, лук, морковь, зелень, яблоки, бананы, апельсины, мандарины,
    виноград, арбузы, дыни, ягоды, клубника, черешня, манго, авокадо, грибы, сухофрукты, fruit, vegetables, berries,
    apples, potatoes]
nuts-and-spices-shop:
  related: [greengrocer, health-food-shop]
  names: [орехи и сухофрукты, орехи снеки сухофрукты, орехи, сухофрукты, специи, пряности, приправы, spice shop,
    herbs and spices, nuts and dried fruit]
  offers: [курага, изюм, чернослив, финики, миндаль, фундук, кешью, фисташки, арахис, семечки, цукаты, корица, куркума,
    восточные сладости, nuts, spices, almonds, dates]
liquor-store:
  related: [beer-shop, supermarket]
  names: [магазин алкогольных напитков, алкогольные напитки, алкоголь, алкогольный, алкомаркет, винно-водочный,
    ликеро-водочный магазин, спиртное, liquor store, off licence, bottle shop, wine and spirits, alcohol]
  offers: [вино, водка, коньяк, виски, ром, джин, текила, ликер, шампанское, игристое, вермут, настойка, бренди, пиво,
    сидр, wine, vodka, whisky, whiskey, rum, gin, champagne, beer]
wine-shop:
  broader: [liquor-store]
  related: [drinks-plant]
  names: [винный магазин, винотека, винный бутик, винный погреб, энотека, магазин вина, wine shop, wine store,
    wine merchant]
  offers: [красное вино, белое вино, розовое вино, разливное вино, просекко, портвейн, херес, red wine, white wine,
    prosecco, port]
beer-shop:
  related: [liquor-store]
  names: [магазин пива, пивной магазин, разливное пиво, пиво на розлив, разливные напитки, живое пиво, разливайка,
    пивная лавка, beer shop, beer store, craft beer shop]
  offers: [пиво, крафтовое пиво, нефильтрованное пиво, эль, сидр, медовуха, квас, лимонад, вяленая рыба, закуски к пиву,
    снеки, сухарики, кеги, beer, draft beer, ale, cider, kegs]
tea-and-coffee-shop:
  related: [sweet-shop]
  names: [магазин чая и кофе, магазин чая, магазин кофе, чайный магазин, чайная лавка, чай и кофе, обжарка кофе,
    tea shop, tea store, coffee roaster, coffee and tea supplies]
  offers: [чай, кофе в зернах, зерновой кофе, молотый кофе, кофе в капсулах, развесной чай, китайский чай, зеленый чай,
    пуэр, улун, матча, мате, иван-чай, какао, турка, заварочный чайник, tea, loose leaf tea, coffee beans, matcha]
sweet-shop:
  related: [tea-and-coffee-shop]
  names: [магазин сладостей, кондитерские изделия, кондитерский магазин, сладости, конфеты, конфетный, магазин шоколада,
    шоколадный бутик, candy store, sweet shop, confectionery, chocolate shop, chocolatier]
  offers: [шоколад, печенье, пряники, вафли, зефир, пастила, мармелад, халва, карамель, леденцы, пахлава, рахат-лукум,
    торты, сладкие подарки, candy, sweets, chocolate, fudge, cookies]
health-food-shop:
  related: [farm-shop, sports-nutrition-shop]
  names: [диетические и диабетические продукты, здоровое питание, правильное питание, полезные продукты,
    диетические продукты, экопродукты, органические продукты, натуральные продукты, веганский магазин,
    health food store, organic store, natural foods, vegan shop]
  offers: [без глютена, без сахара, без лактозы, суперфуды, отруби, семена чиа, киноа, тофу, растительное молоко,
    сахарозаменитель, урбеч, льняное масло, гранола, фиточай, gluten free, organic food, superfoods, tofu]
sports-nutrition-shop:
  related: [health-food-shop, sports-shop]
  names: [спортивное питание, спортпит, sports nutrition, supplement store, vitamins and supplements]
  offers: [протеин, гейнер, креатин, аминокислоты, жиросжигатель, витамины, бады, коллаген, изотоник,
    протеиновые батончики, шейкер, protein, creatine, vitamins, supplements]
farm-shop:
  related: [food-market, farm, health-food-shop]
  names: [фермерские продукты, фермерский магазин, фермерская лавка, деревенские продукты, farm shop, farm stand]
  offers: [молоко, творог, сметана, сыр, домашние яйца, мясо, курица, колбаса, мед, овощи, варенье, соленья, eggs, milk,
    meat, honey]
honey-shop:
  related: [farm-shop]
  names: [мед и продукты пчеловодства, магазин меда, медовая лавка, пчеловодство, пасека, товары для пчеловодов,
    honey shop, apiary, beekeeping supplies]
  offers: [мед, прополис, перга, пыльца, соты, воск, маточное молочко, вощина, ульи, медогонка, honey, beeswax,
    propolis]
frozen-food-shop:
  related: [grocery]
  names: [замороженные продукты, полуфабрикаты, магазин полуфабрикатов, frozen food]
  offers: [пельмени, вареники, манты, котлеты, блинчики, голубцы, тесто, замороженные ягоды, замороженные овощи,
    мороженое, dumplings, frozen vegetables, ice cream]
gourmet-food-shop:
  related: [cheese-shop, grocery]
  names: [деликатесы, магазин деликатесов, гастрономический бутик, delicatessen, gourmet food, specialty food]
  offers: [хамон, прошутто, салями, сыр, трюфели, оливки, оливковое масло, паштет, икра, charcuterie, olives, olive oil,
    cheese]
asian-grocery:
  related: [grocery]
  names: [азиатские продукты, китайские продукты, корейские продукты, японские продукты, продукты для суши,
    магазин суши и азиатских продуктов, asian grocery, asian market, oriental grocery]
  offers: [нори, васаби, соевый соус, рис для суши, лапша, кимчи, тофу, моти, кокосовое молоко, noodles, soy sauce,
    kimchi, miso]
water-supplier:
  related: [water-filter-shop]
  names: [продажа воды, магазин воды, доставка воды, питьевая вода, артезианская вода, вода на розлив, водомат,
    кулеры для воды, water delivery, water store, bottled water]
  offers: [вода, бутилированная вода, минеральная вода, вода 19 литров, кулер, помпа, бутыли, drinking water,
    water cooler, water refill]
tobacco-shop:
  related: [vape-shop]
  names: [магазин табака и курительных принадлежностей, табачный, табак, табачка, табачные изделия,
    курительные принадлежности, магазин кальянов, tobacconist, tobacco shop, smoke shop, cigar shop]
  offers: [сигареты, сигары, сигариллы, папиросы, трубки, самокрутки, зажигалки, стики, кальян, табак для кальяна,
    уголь для кальяна, нагреватели табака, электронные сигареты, cigarettes, cigars, tobacco, lighters, rolling papers]
vape-shop:
  related: [tobacco-shop]
  names: [вейп-шоп, вейпшоп, вейп, электронные сигареты, vape shop, vape, e-cigarettes, vape store, vaporizer store]
  offers: [жидкость для вейпа, жижа, испаритель, картриджи для вейпа, одноразки, электронки, под-системы, атомайзер,
    e-liquid, vape juice, pods, coils]
baking-supplies-shop:
  related: [tableware-shop]
  names: [товары для кондитеров, магазин для кондитеров, кондитерский инвентарь, пищевые ингредиенты, baking supplies,
    cake decorating supplies]
  offers: [мастика, пищевые красители, посыпка, формы для выпечки, коробки для тортов, глазурь, миндальная мука,
    fondant, sprinkles, cake tins]
homebrew-shop:
  names: [самогонные аппараты, самогоноварение, товары для пивоварения, товары для виноделия, homebrew supplies,
    brewing supplies]
  offers: [дистиллятор, спиртовые дрожжи, солод, хмель, дубовые бочки, автоклав, коптильня, спиртометр, malt, hops,
    yeast, still]
