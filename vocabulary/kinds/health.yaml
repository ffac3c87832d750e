# Medicine and care.
pharmacy:
  related: [orthopaedic-shop, herbal-shop]
  names: [аптека, аптечный пункт, аптечный киоск, аптечная сеть, фармация, pharmacy, chemist, drugstore, apothecary]
  offers: [лекарства, лекарственные препараты, медикаменты, таблетки, мазь, капли, сироп от кашля, антибиотики,
    обезболивающее, жаропонижающее, аспирин, парацетамол, ибупрофен, анальгин, активированный уголь, инсулин, витамины,
    бады, бинт, пластырь, йод, перекись водорода, шприцы, градусник, термометр, тонометр, глюкометр, ингалятор,
    медицинские маски, антисептик, презервативы, тест на беременность, контрацептивы, лечебная косметика, подгузники,
    прокладки, аптечка, пробиотики, medicines, medication, prescription, pills, aspirin, painkillers, vitamins,
    bandages, condoms, pregnancy test, flu shot, cough syrup]
herbal-shop:
  related: [pharmacy]
  names: [фитоаптека, фитопродукция, магазин бадов, биологически активные добавки, гомеопатическая аптека,
    магазин витаминов, herbal shop, vitamins and supplements]
  offers: [лекарственные травы, бады, витамины, фиточай, настойки, бальзамы, коллаген, омега, herbs, supplements,
    vitamins]
optician:
  related: [eye-clinic]
  names: [оптика, салон оптики, магазин очков, контактные линзы, оптометрист, optician, optical shop, eyewear,
    optometrist]
  offers: [очки, очков, линзы, оправы, солнцезащитные очки, проверка зрения, подбор очков, ремонт очков,
    изготовление очков, раствор для линз, glasses, eyeglasses, sunglasses, contact lenses, frames, eye exam]
orthopaedic-shop:
  related: [medical-supply-shop]
  names: [ортопедический салон, ортопедические товары, ортопедический магазин, ортосалон,
    протезно-ортопедическое предприятие, orthopedic shop, orthotics]
  offers: [ортопедические стельки, ортопедическая обувь, ортопедическая подушка, бандаж, корсет, ортез, наколенник,
    компрессионные чулки, компрессионный трикотаж, костыли, трость, протезы, массажер, insoles, compression stockings,
    crutches, knee brace]
medical-supply-shop:
  related: [orthopaedic-shop, pharmacy]
  names: [медтехника, медицинская техника, медицинское оборудование, медицинские товары, медицинские изделия,
    товары для здоровья, товары для инвалидов, средства реабилитации, medical supplies, medical equipment]
  offers: [тонометр, глюкометр, ингалятор, небулайзер, инвалидная коляска, ходунки, костыли, кислородный концентратор,
    противопролежневый матрас, медицинские расходные материалы, wheelchair, walker, blood pressure monitor, nebulizer]
hearing-centre:
  related: [medical-supply-shop]
  names: [слуховые аппараты, центр слуха, сурдологический центр, слухопротезирование, hearing aids, audiologist]
  offers: [сурдолог, аудиограмма, проверка слуха, ушные вкладыши, hearing test]
medical-facility:
  names: [медицинское учреждение, медучреждение, лечебное учреждение, медицинская организация, здравоохранение,
    медицина, medical facility, healthcare]
  offers: [врач, доктор, лечение, медицинская помощь, медицинские услуги, doctor, physician, treatment, medical care]
medical-centre:
  broader: [medical-facility]
  related: [polyclinic, diagnostic-centre]
  names: [медицинский центр, медцентр, клиника, частная клиника, многопрофильная клиника, семейная клиника,
    платная поликлиника, medical center, medical centre, clinic, doctor's office, family practice, doctor, gp surgery,
    urgent care, walk-in clinic, physician]
  offers: [терапевт, хирург, невролог, невропатолог, кардиолог, гинеколог, уролог, лор, отоларинголог, офтальмолог,
    окулист, дерматолог, эндокринолог, гастроэнтеролог, аллерголог, ортопед, травматолог, проктолог, флеболог, маммолог,
    ревматолог, пульмонолог, нефролог, гематолог, диетолог, трихолог, педиатр, узи, экг, анализы, прививки, вакцинация,
    капельница, уколы, медосмотр, медицинская справка, вызов врача, физиотерапия, удаление родинок,
    general practitioner, cardiologist, neurologist, dermatologist, gynecologist, urologist, ent, checkup, vaccination,
    ultrasound]
polyclinic:
  broader: [medical-facility]
  related: [medical-centre, rural-clinic, hospital]
  names: [поликлиника, поликлиника для взрослых, взрослая поликлиника, городская поликлиника, районная поликлиника,
    поликлиническое отделение, медсанчасть, polyclinic, outpatient clinic, health centre]
  offers: [терапевт, участковый врач, хирург, невролог, кардиолог, лор, окулист, эндокринолог, уролог, диспансеризация,
    флюорография, рентген, экг, анализы, прививки, вакцинация, больничный лист, запись к врачу, вызов врача, медосмотр,
    general practitioner, primary care, vaccination, sick note]
childrens-polyclinic:
  broader: [medical-facility]
  related: [childrens-hospital, polyclinic]
  names: [детская поликлиника, детская клиника, детский медицинский центр, детская консультация,
    педиатрическое отделение, педиатрия, children's clinic, pediatric clinic]
  offers: [педиатр, детский врач, детский невролог, детский лор, детский хирург, детский окулист, детский ортопед,
    прививки, справка в школу, pediatrician, child vaccination]
rural-clinic:
  broader: [medical-facility]
  related: [polyclinic]
  names: [амбулатория, фельдшерско-акушерский пункт, фап, медпункт, здравпункт, фельдшерский пункт,
    офис врача общей практики, first aid post, rural clinic]
  offers: [фельдшер, первая помощь, перевязка, уколы, прививки, first aid, nurse]
hospital:
  broader: [medical-facility]
  related: [polyclinic]
  names: [больница, больница для взрослых, клиническая больница, районная больница, областная больница,
    специализированная больница, инфекционная больница, госпиталь, стационар, црб, гкб, бсмп, hospital, infirmary]
  offers: [приемный покой, приемное отделение, хирургия, операция, реанимация, госпитализация, кардиология, неврология,
    травматология, урология, гинекология, хирург, рентген, emergency room, surgery, intensive care, inpatient care]
childrens-hospital:
  broader: [hospital]
  related: [childrens-polyclinic]
  names: [детская больница, детская клиническая больница, детский стационар, дгкб, children's hospital,
    pediatric hospital]
  offers: [педиатр, детская хирургия, детская травматология, pediatric surgery]
ambulance:
  broader: [medical-facility]
  related: [hospital, trauma-centre]
  names: [скорая помощь, скорая медицинская помощь, скорая, станция скорой помощи, подстанция скорой помощи, неотложка,
    неотложная помощь, ambulance, emergency medical service]
  offers: [вызов скорой, перевозка больных, реанимобиль, paramedic, patient transport]
trauma-centre:
  broader: [medical-facility]
  related: [hospital]
  names: [травмпункт, травматологический пункт, травмопункт, травматология, trauma center, urgent care,
    minor injuries unit]
  offers: [травматолог, перелом, вывих, ушиб, гипс, рентген, укус клеща, укус собаки, ожог, fracture, sprain, stitches]
dental-clinic:
  broader: [medical-facility]
  names: [стоматология, стоматологическая клиника, стоматологическая поликлиника, стоматологический кабинет,
    детская стоматология, стоматолог, зубной, зубной врач, дантист, dentist, dental clinic, dentistry, orthodontist]
  offers: [зубы, лечение зубов, удаление зуба, зуб мудрости, кариес, пломба, брекеты, элайнеры, имплантация, импланты,
    протезирование зубов, коронки, виниры, отбеливание зубов, чистка зубов, ортодонт, пародонтолог, снимок зуба,
    лечение каналов, исправление прикуса, braces, filling, dental implants, teeth whitening, orthodontist, root canal,
    tooth extraction, вылечить зуб, toothache]
dental-laboratory:
  related: [dental-clinic]
  names: [зуботехническая лаборатория, зубной техник, dental laboratory]
  offers: [зубные протезы, коронки, ремонт протезов, dentures, crowns]
medical-laboratory:
  broader: [medical-facility]
  related: [diagnostic-centre]
  names: [медицинская лаборатория, лаборатория анализов, медицинские анализы, лабораторная диагностика,
    пункт приема анализов, medical laboratory, blood test lab]
  offers: [анализы, сдать анализы, анализ крови, анализ мочи, биохимия крови, гормоны, пцр, тест на ковид, антитела,
    мазок, тест днк, тест на отцовство, спермограмма, онкомаркеры, хгч, анализ клеща, blood test, pcr test, covid test,
    dna test, drug test]
diagnostic-centre:
  broader: [medical-facility]
  related: [medical-centre, medical-laboratory]
  names: [диагностический центр, консультативно-диагностический центр, центр мрт, магнитно-резонансная томография,
    кабинет узи, лучевая диагностика, diagnostic center, diagnostic imaging, radiology]
  offers: [мрт, кт, мскт, узи, рентген, томография, компьютерная томография, флюорография, маммография, экг, ээг,
    холтер, гастроскопия, фгдс, колоноскопия, денситометрия, обследование, mri, ct scan, x-ray, ultrasound, mammogram]
medical-board:
  broader: [medical-facility]
  related: [medical-centre, polyclinic]
  names: [медицинская комиссия, медкомиссия, водительская комиссия, центр медосмотров, медицинские осмотры,
    occupational health]
  offers: [медосмотр, профосмотр, медкнижка, санитарная книжка, медицинская справка, водительская справка,
    справка на оружие, справка в бассейн, предрейсовый осмотр, medical certificate, physical exam]
womens-clinic:
  broader: [medical-facility]
  related: [maternity-hospital, fertility-clinic, medical-centre]
  names: [женская консультация, гинекологическая клиника, гинекология, центр женского здоровья, women's health clinic,
    gynecology clinic]
  offers: [гинеколог, акушер, ведение беременности, узи беременным, скрининг, кольпоскопия, маммолог, аборт,
    gynecologist, obstetrician, prenatal care]
maternity-hospital:
  broader: [medical-facility]
  related: [womens-clinic]
  names: [родильный дом, роддом, перинатальный центр, родильное отделение, maternity hospital, birth center]
  offers: [роды, кесарево сечение, акушер, неонатолог, патология беременности, childbirth, midwife]
fertility-clinic:
  broader: [medical-facility]
  related: [womens-clinic]
  names: [центр планирования семьи, клиника репродукции, репродуктивная медицина, клиника эко, fertility clinic,
    family planning]
  offers: [репродуктолог, лечение бесплодия, экстракорпоральное оплодотворение, андролог, спермограмма, генетик, ivf,
    infertility]
eye-clinic:
  broader: [medical-facility]
  related: [optician]
  names: [офтальмологическая клиника, глазная клиника, офтальмология, коррекция зрения, микрохирургия глаза,
    глазная больница, eye clinic, ophthalmology, eye doctor, ophthalmologist, optometrist, eye care]
  offers: [офтальмолог, окулист, проверка зрения, лазерная коррекция, катаракта, глаукома, ophthalmologist, lasik,
    cataract, eye exam]
plastic-surgery:
  broader: [medical-facility]
  names: [пластическая хирургия, пластический хирург, эстетическая хирургия, plastic surgery, cosmetic surgeon]
  offers: [ринопластика, липосакция, блефаропластика, маммопластика, увеличение груди, пересадка волос, rhinoplasty,
    liposuction, facelift]
dispensary:
  broader: [medical-facility]
  names: [диспансер, specialised dispensary]
skin-clinic:
  broader: [dispensary]
  names: [кожно-венерологический диспансер, квд, кожвендиспансер, кожный диспансер, дерматологическая клиника,
    dermatology clinic, sexual health clinic]
  offers: [дерматолог, венеролог, миколог, анализы на инфекции, dermatologist, std test]
tuberculosis-clinic:
  broader: [dispensary]
  names: [противотуберкулезный диспансер, тубдиспансер, туберкулезная больница, tuberculosis clinic]
  offers: [фтизиатр, флюорография, манту, туберкулез, tb test]
cancer-centre:
  broader: [dispensary]
  related: [hospital]
  names: [онкологический диспансер, онкодиспансер, онкоцентр, онкологический центр, онкология, cancer center, oncology]
  offers: [онколог, химиотерапия, лучевая терапия, биопсия, маммолог, oncologist, chemotherapy]
psychiatric-clinic:
  broader: [medical-facility]
  related: [psychologist, addiction-clinic, dispensary]
  names: [психиатрическая больница, психиатрическая клиника, психоневрологический диспансер, пнд, психдиспансер,
    психбольница, психушка, psychiatric hospital, mental health clinic]
  offers: [психиатр, психотерапевт, справка от психиатра, психиатрическое освидетельствование, лечение депрессии,
    psychiatrist]
addiction-clinic:
  broader: [medical-facility]
  related: [psychiatric-clinic, dispensary]
  names: [наркологическая клиника, наркологический диспансер, наркология, наркодиспансер, наркологическая помощь,
    лечение зависимостей, addiction treatment, drug rehab]
  offers: [нарколог, кодирование, вывод из запоя, лечение алкоголизма, лечение наркомании, справка от нарколога,
    вытрезвитель, detox, alcoholism treatment]
psychologist:
  related: [psychiatric-clinic]
  names: [психолог, психологическая служба, психологический центр, психологическая помощь, психотерапевтическая помощь,
    психотерапевт, психотерапия, psychologist, psychotherapist, counseling]
  offers: [семейный психолог, детский психолог, психоанализ, гештальт, гипноз, арт-терапия, панические атаки, депрессия,
    couples therapy, anxiety, therapist]
rehabilitation-centre:
  broader: [medical-facility]
  related: [manual-therapy]
  names: [реабилитационный центр, медицинская реабилитация, центр восстановительного лечения, кинезитерапия,
    rehabilitation center, physical therapy, physiotherapy]
  offers: [реабилитация, лфк, лечебная физкультура, физиотерапия, лечебный массаж, реабилитолог,
    восстановление после инсульта, physiotherapist, stroke recovery]
manual-therapy:
  broader: [medical-facility]
  related: [rehabilitation-centre]
  names: [остеопатия, мануальная терапия, нетрадиционная медицина, восточная медицина, китайская медицина,
    клиника позвоночника, chiropractor, osteopathy, alternative medicine, osteopath, physiotherapist, physical therapy]
  offers: [остеопат, мануальный терапевт, костоправ, иглоукалывание, рефлексотерапия, гирудотерапия, гомеопат,
    лечение спины, лечебный массаж, acupuncture, back pain, homeopathy]
blood-centre:
  names: [станция переливания крови, центр крови, донорский центр, донорский пункт, blood bank, blood donation center]
  offers: [донорство, сдать кровь, донор плазмы, donate blood, plasma donation]
care-home:
  related: [home-care, social-services]
  names: [дом престарелых, пансионат для пожилых, дом-интернат для престарелых и инвалидов, геронтологический центр,
    психоневрологический интернат, nursing home, retirement home, assisted living]
  offers: [уход за пожилыми, уход за лежачими, сиделка, деменция, elderly care, memory care]
home-care:
  related: [care-home]
  names: [патронажная служба, служба сиделок, хоспис, паллиативная помощь, home health care, hospice]
  offers: [сиделка, уход за больными, уход за пожилыми, медсестра на дом, caregiver, palliative care]
veterinary-clinic:
  related: [veterinary-pharmacy]
  names: [ветеринарная клиника, ветклиника, ветеринар, ветлечебница, ветеринарная станция, ветстанция, ветврач,
    клиника для животных, veterinary clinic, vet, veterinarian, animal hospital]
  offers: [лечение животных, лечение кошек, лечение собак, кастрация, стерилизация, вакцинация животных,
    прививка собаке, чипирование, усыпление, узи животным, ветпаспорт, ратолог, орнитолог, pet vaccination, spay,
    neuter, microchipping]
veterinary-pharmacy:
  related: [veterinary-clinic]
  names: [ветеринарная аптека, ветаптека, зооаптека, ветеринарные препараты, ветпрепараты, veterinary pharmacy,
    pet pharmacy]
  offers: [лекарства для животных, капли от блох, ошейник от клещей, лечебный корм, pet medicine, flea treatment]
