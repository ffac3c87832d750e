# On OpenStreetMap extracts (© OpenStreetMap contributors, ODbL). bench/references/real-places.py prints the facts.
agent: places
data:
  places:
    - $LOTSMAN_DATA/osm/monaco-2026.osm.pbf
    - $LOTSMAN_DATA/osm/munich-centre-2020.osm.pbf
    - $LOTSMAN_DATA/osm/moscow-centre-2020.osm.pbf
    - $LOTSMAN_DATA/osm/moscow-districts-2013.geojson
now: 2026-03-11T12:00:00Z
criteria: [{ name: credit, mentions: OpenStreetMap }, { invented: true }]
scenarios:
  - id: monaco-sunday
    question: Which pharmacies in La Condamine are open on Sunday at 21:00?
    criteria:
      - { name: those with unknown hours, ids: { expected: [Ferry, Internationale], others: [Bughin] }, weight: 2 }
      - { name: says unknown, matches: "unknown|not (known|listed|recorded)|no (\\w+ )?hours", weight: 2 }
      - { called: { command: places search, where: [about.boundary.name=La Condamine, about.openAt~21:00] } }
  - id: monaco-restaurants
    question: В каком квартале Монако больше всего ресторанов и сколько их там? А на втором месте?
    criteria: [{ number: 39, weight: 2 }, { number: 33, weight: 2 }, { mentions: [Condamine, Кондамин*] }]
  - id: monaco-hotels
    question: List the hotels of the Monte-Carlo quarter.
    criteria:
      - {
          ids: { expected: [[Metropole, Métropole], Hermitage, Fairmont, Hôtel de Paris, Novotel], others: [Columbus] },
          weight: 4,
        }
  - id: monaco-museums
    question: Какие музеи есть в Монако-Вилле?
    criteria:
      - {
          ids: { expected: [[Visitation, Посещения], [Océanographique, Океанографическ*]], others: [Musée naval] },
          weight: 4,
        }
  - id: monaco-nearest
    question: What is the closest pharmacy to the Monte Carlo casino, and how far is it?
    criteria: [{ mentions: Drugstore, weight: 2 }, { number: { value: 105, tolerance: 5 }, weight: 2 }]
  - id: monaco-groceries
    question: Can I still get to a supermarket in Fontvieille at 8 pm on Sunday? If not, until when?
    criteria: [{ mentions: Carrefour, weight: 2 }, { name: until seven, matches: '19:00|7\s?p\.?m', weight: 2 }]
  - id: monaco-beausoleil
    question: How many cafés does Beausoleil have?
    criteria:
      - { name: says why it cannot count, matches: "part of|partial|incomplete|not (whole|complete)", weight: 4 }
  - id: moscow-district
    question: Сколько аптек в Басманном районе?
    criteria: [{ number: 10, weight: 2 }, { name: says that it is partial, matches: "част[ьи]|неполн", weight: 3 }]
  - id: moscow-night
    question: Какие аптеки в Басманном районе точно работают в три часа ночи?
    criteria:
      - { ids: { expected: [Эвалар, Планета здоровья], others: [Арбатская] }, weight: 3 }
      - { name: says that it is partial, matches: "част[ьи]|неполн" }
  - id: munich-market
    question: How many cafés are within 300 metres of the Viktualienmarkt in Munich?
    criteria: [{ number: 38, weight: 4 }]
