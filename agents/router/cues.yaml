# Words and phrases that hint at a kind of question, in any grammatical form. The router learns what each list is worth.
conditions: >-
  find, pick, choose, shortlist, looking for, need a, under, within, at least, at most, no more than, less than, max, must,
  without, only, near, budget, allowed, friendly, which fit, options, cheapest, cheaper, requirements,
  найди, найти, подбери, подобрать, выбери, выбрать, ищу, ищем, нужен, нужна, не дороже, не более, не менее, не дальше, не старше,
  не больше, минимум, максимум, без, чтобы, чтоб, обязательно, только, рядом, бюджет, вариант, подойдет, дешевле, до
calculation: >-
  calculate, compute, work out, estimate, how much, total, interest, mortgage, loan, tax, rate, apr, payment, per month, monthly,
  average, probability, deviation, break even, split, owe, profit, margin, payoff, inflation, salary, overtime, per year, sum,
  посчитай, рассчитай, вычисли, посчитать, рассчитать, расчет, прикинь, сколько, итого, процент, годовых, ипотека, кредит, вклад, налог,
  ставка, платеж, в месяц, среднее, вероятность, окупится, окупаемость, выгоднее, переплата, прибыль, маржа, себестоимость, оклад, ндфл, сумма
planning: >-
  plan, schedule, itinerary, timeline, roadmap, timetable, day by day, week by week, rota, route, trip, organize, organise, lay out,
  put together, checklist, program, menu, milestones, deadline, weekly, days, weeks, months,
  план, спланируй, распланируй, составь, составить, распиши, маршрут, график, расписание, по дням, по неделям, по месяцам, поездка,
  организуй, программа, меню, смета, этап, срок, дней, неделю, месяц
research: >-
  latest, current, currently, recent, today, tonight, tomorrow, right now, this week, this year, this month, news, sources, cite, studies,
  papers, evidence, research, reviews, compare, versus, vs, list all, rank, law, rules, regulations, changed, prices, market, companies,
  verify, links, forecast, weather, exchange rate,
  последние, свежие, актуальные, сейчас, сегодня, завтра, на этой неделе, в этом году, новости, источники, ссылки, исследования, обзор, отзывы,
  сравни, сравнение, собери, список, рейтинг, закон, правила, поправки, изменилось, изменения, цены, тарифы, рынок, компании, проверь, прогноз, погода, курс
everyday: >-
  what is, what does, why, how do i, how to, how long, who was, explain, define, meaning, difference between, translate, rewrite, write,
  fix, poem, joke, hi, hello, thanks, recipe, tips, ideas, synonym, spell, shorter, polite, is it ok, is it normal,
  что такое, что значит, почему, зачем, как, кто такой, объясни, чем отличается, переведи, перепиши, напиши, придумай, исправь, стих,
  анекдот, поздравление, привет, спасибо, рецепт, идеи, синоним, пишется, сократи, вежливо, можно ли, нормально ли
