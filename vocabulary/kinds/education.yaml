# Schools, universities and courses.
educational-institution:
  names: [учебное заведение, образовательное учреждение, образовательная организация, educational institution]
  offers: [образование, обучение, учеба, education]
school:
  broader: [educational-institution]
  names: [школа, общеобразовательная школа, средняя школа, начальная школа, частная школа, сош, оош, school,
    high school, primary school, elementary school, secondary school]
  offers: [среднее образование, первый класс, начальные классы, продленка, аттестат, secondary education]
gymnasium-school:
  broader: [school]
  names: [гимназия, лицей, lyceum, grammar school]
  offers: [углубленное изучение, профильные классы]
boarding-school:
  broader: [school]
  names: [школа-интернат, коррекционная школа, кадетский корпус, кадетская школа, суворовское училище, boarding school,
    special school]
  offers: [кадетские классы, коррекционное обучение, special education]
kindergarten:
  broader: [educational-institution]
  related: [child-development]
  names: [детский сад, детсад, садик, ясли, частный детский сад, дошкольное учреждение, доу, мбдоу, мадоу, kindergarten,
    preschool, nursery school, daycare, day care]
  offers: [дошкольное образование, присмотр за детьми, ясельная группа, подготовка к школе, childcare]
college:
  broader: [educational-institution]
  names: [колледж, техникум, училище, пту, ссуз, профессиональный лицей, college, vocational school, technical school]
  offers: [среднее профессиональное образование, спо, рабочие профессии, приемная комиссия, vocational training]
university:
  broader: [educational-institution]
  names: [вуз, университет, институт, высшее учебное заведение, факультет, кафедра, консерватория, university, faculty]
  offers: [высшее образование, бакалавриат, магистратура, аспирантура, заочное обучение, приемная комиссия, деканат,
    higher education, degree, campus, mba]
research-institute:
  related: [university]
  names: [нии, научно-исследовательский институт, научный центр, академия наук, research institute]
  offers: [научные исследования, наука, research, science]
training-centre:
  broader: [educational-institution]
  names: [учебный центр, курсы, дополнительное образование, образовательный центр, центр повышения квалификации,
    учебный комбинат, бизнес-школа, training center, courses, adult education]
  offers: [повышение квалификации, переподготовка, профессиональное обучение, тренинги, семинары, мастер-классы,
    training, workshops, professional development]
language-school:
  broader: [training-centre]
  related: [tutoring]
  names: [курсы иностранных языков, языковая школа, языковой центр, школа английского языка, лингвистический центр,
    language school, language courses]
  offers: [английский язык, немецкий язык, французский язык, испанский язык, китайский язык, итальянский язык,
    корейский язык, английский для детей, разговорный клуб, репетитор по английскому, english lessons, ielts, toefl,
    spanish lessons]
computer-courses:
  broader: [training-centre]
  names: [компьютерные курсы, школа программирования, компьютерная академия, клуб робототехники, coding school,
    computer training]
  offers: [курсы программирования, робототехника, программирование для детей, курсы веб-дизайна,
    компьютерная грамотность, coding bootcamp, robotics]
beauty-courses:
  broader: [training-centre]
  names: [обучение мастеров для салонов красоты, школа парикмахеров, школа маникюра, школа визажа, beauty school,
    cosmetology school]
  offers: [курсы маникюра, курсы парикмахеров, курсы визажа, курсы массажа, курсы бровиста, makeup course]
tutoring:
  broader: [educational-institution]
  related: [training-centre]
  names: [репетитор, репетиторский центр, услуги репетиторов, курсы егэ, tutor, tutoring center, test preparation]
  offers: [подготовка к егэ, подготовка к огэ, репетитор по математике, репетитор по русскому, подготовка к экзаменам,
    math tutor, exam preparation]
driving-school:
  broader: [educational-institution]
  names: [автошкола, школа вождения, мотошкола, автодром, автоинструктор, driving school, driving instructor]
  offers: [обучение вождению, уроки вождения, курсы вождения, водительские права, сдать на права,
    инструктор по вождению, контраварийное вождение, пдд, driving lessons, driving instructor]
music-school:
  broader: [educational-institution]
  related: [arts-school]
  names: [музыкальная школа, музыкальное образование, дмш, музыкалка, школа вокала, вокальная студия, music school]
  offers: [вокал, уроки вокала, уроки гитары, уроки фортепиано, уроки скрипки, уроки барабанов, сольфеджио, хор,
    music lessons, piano lessons, guitar lessons, singing lessons]
art-school:
  broader: [educational-institution]
  related: [arts-school]
  names: [художественная школа, дхш, художка, изостудия, школа рисования, художественная студия, art school]
  offers: [рисование, живопись, рисунок, лепка, уроки рисования, скульптура, drawing classes, painting classes]
arts-school:
  broader: [educational-institution]
  related: [music-school, art-school]
  names: [школа искусств, дши, театральная студия, театральная школа, school of arts, drama school]
  offers: [рисование, вокал, хореография, фортепиано, актерское мастерство, ораторское искусство, acting classes,
    performing arts]
child-development:
  broader: [educational-institution]
  related: [childrens-club, kindergarten]
  names: [центр развития ребенка, детский развивающий центр, детский центр, центр раннего развития, развивашки,
    child development center, early learning center]
  offers: [раннее развитие, развивающие занятия, подготовка к школе, монтессори, ментальная арифметика, скорочтение,
    логопед, детский психолог, montessori, toddler classes]
childrens-club:
  broader: [educational-institution]
  related: [child-development]
  names: [клуб для детей и подростков, детский клуб, подростковый клуб, дом детского творчества, дворец пионеров,
    станция юных техников, ддт, youth club, kids club]
  offers: [кружки, детские кружки, занятия для детей, детское творчество, дополнительное образование,
    after-school activities, kids classes]
speech-therapist:
  related: [child-development]
  names: [логопед, логопедический центр, логопедический кабинет, дефектолог, speech therapist]
  offers: [развитие речи, постановка звуков, заикание, логопедический массаж, нейропсихолог, speech therapy]
