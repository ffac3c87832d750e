# Money, law and property.
bank:
  related: [atm]
  names: [банк, отделение банка, банковское отделение, банковские услуги, сберкасса, bank, bank branch, credit union]
  offers: [кредит, ипотека, вклад, депозит, кредитная карта, дебетовая карта, банковская карта, открыть счет,
    расчетный счет, автокредит, рефинансирование, обмен валюты, денежные переводы, снять наличные, банковская ячейка,
    эквайринг, loan, mortgage, deposit, credit card, savings account, wire transfer]
atm:
  related: [bank, payment-terminal]
  names: [банкомат, atm, cash machine, cashpoint]
  offers: [снять наличные, снять деньги, внести наличные, пополнить карту, наличные, cash, cash withdrawal]
payment-terminal:
  related: [atm]
  names: [платежный терминал, терминал оплаты, прием платежей, payment terminal, payment kiosk]
  offers: [оплата услуг, пополнить телефон, оплата жкх, bill payment]
currency-exchange:
  related: [bank]
  names: [обмен валюты, обменник, обменный пункт, currency exchange, bureau de change]
  offers: [валюта, доллары, евро, юани, курс валют, поменять деньги, dollars, euros, exchange rate, поменять доллары,
    доллар]
money-transfer:
  related: [bank, post-office]
  names: [денежные переводы, система денежных переводов, money transfer, remittance]
  offers: [отправить деньги, перевод за границу, send money]
microloans:
  related: [pawnshop]
  names: [микрофинансовая организация, микрозаймы, мфо, микрокредитная компания, микрофинансирование,
    кредитный кооператив, payday loans, microfinance]
  offers: [займ, заем, деньги в долг, деньги до зарплаты, быстрые деньги, микрокредит, cash advance, quick loan]
pawnshop:
  related: [microloans]
  names: [ломбард, автоломбард, скупка золота, скупка, pawnshop, pawnbroker, gold buyer, pawn shop]
  offers: [займ под залог, деньги под залог, сдать золото, заложить золото, скупка техники, займ под птс, pawn loan,
    cash for gold]
credit-broker:
  related: [bank]
  names: [кредитный брокер, ипотечный брокер, ипотечное агентство, mortgage broker]
  offers: [ипотека, помощь в получении кредита, рефинансирование, кредитная история, mortgage]
leasing:
  related: [bank]
  names: [лизинговая компания, лизинг, автолизинг, leasing company]
  offers: [лизинг автомобилей, лизинг оборудования, факторинг, equipment finance]
investment-firm:
  related: [bank]
  names: [инвестиционная компания, брокерская компания, финансовый консалтинг, investment firm, financial advisor,
    stockbroker]
  offers: [инвестиции, ценные бумаги, облигации, брокерский счет, доверительное управление, investments, stocks,
    wealth management]
insurance:
  names: [страховая компания, страхование, страховая, автострахование, страховой брокер, страховой агент,
    insurance company, insurance agency, insurance broker]
  offers: [страховка, осаго, каско, полис, дмс, омс, страхование жизни, страхование квартиры, страхование ипотеки,
    туристическая страховка, insurance, car insurance, health insurance, life insurance]
notary:
  names: [нотариус, нотариальная контора, нотариальные услуги, нотариат, notary, notary public]
  offers: [доверенность, завещание, наследство, заверить документы, заверение копий, дарственная, брачный договор,
    согласие на выезд, power of attorney, notarization]
law-firm:
  names: [юридические услуги, юрист, адвокат, юридическая компания, юридическая консультация, коллегия адвокатов,
    адвокатское бюро, правовой центр, lawyer, law firm, attorney, solicitor, legal services]
  offers: [банкротство, списание долгов, развод, алименты, раздел имущества, наследственные споры, трудовые споры,
    уголовные дела, арбитраж, исковое заявление, автоюрист, защита прав потребителей, регистрация ооо, ликвидация фирм,
    взыскание долгов, товарный знак, legal advice, divorce, bankruptcy, criminal defense, personal injury]
accounting:
  related: [law-firm]
  names: [бухгалтерские услуги, бухгалтер, бухгалтерия, аудиторская компания, налоговый консультант, accountant,
    accounting firm, bookkeeping, auditor, tax preparation, bookkeeper]
  offers: [бухучет, аудит, налоговая декларация, 3-ндфл, сдача отчетности, расчет зарплаты, регистрация ип,
    tax preparation, payroll, audit]
valuation:
  names: [оценочная компания, оценщик, независимая оценка, независимая экспертиза, автоэкспертиза, судебная экспертиза,
    appraiser, valuation]
  offers: [оценка недвижимости, оценка квартиры, оценка автомобиля, оценка ущерба, экспертиза после дтп, оценка бизнеса,
    appraisal, damage assessment]
estate-agency:
  names: [агентство недвижимости, риелтор, риэлтор, риэлторское агентство, недвижимость, real estate agency,
    estate agent, realtor, real estate agent, letting agent]
  offers: [купить квартиру, продать квартиру, снять квартиру, аренда квартир, новостройки, вторичное жилье, купить дом,
    земельные участки, коммерческая недвижимость, apartments for rent, homes for sale, property]
debt-collector:
  names: [коллекторское агентство, коллекторы, debt collection agency]
  offers: [взыскание долгов, debt recovery]
