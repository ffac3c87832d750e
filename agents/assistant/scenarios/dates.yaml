# Date windows, counted from a fixed today.
criteria: [{ sources: 1 }, { invented: true }]
scenarios:
  - id: assistant-renewal-deadlines
    tags: [en, dates]
    now: 2026-03-11T12:00:00Z
    question: >-
      Which of our contracts will renew by themselves unless we give notice, with the last day for notice falling in
      the next 30 days, today included? Name only those vendors, and tell me what their annual fees add up to.
    files: [data/renewals/contracts.csv, data/renewals/changes.txt]
    criteria:
      - ids:
          expected: [Arkwell, Cindral, Elmstead, Glenholt, Hartsop, Moxham]
          others: [Bexmoor, Dovetree, Farrowby, Inchley, Juniver, Kelbrook, Larkfield, Netherby, Oxcroft, Pellam]
        weight: 5
      - { name: the fees in all, number: 23215, weight: 4 }
      - { name: the fees without the email's changes, number: 22970, weight: -2 }

  - id: assistant-warranty-ends
    tags: [ru, dates]
    now: 2026-03-11T12:00:00Z
    question: >-
      У какой нашей техники гарантия заканчивается в следующем месяце? Хочу успеть её проверить. Перечисли
      инвентарные номера только этой техники.
    files: [data/warranty/tehnika.csv, data/warranty/remonty.md]
    pass: 95
    criteria:
      - ids:
          expected: [ОС-101, ОС-103, ОС-105, ОС-106, ОС-108, ОС-111, ОС-112, ОС-114]
          pattern: 'ОС-\d{3}'
        weight: 8
      - { name: counted from the day of payment, mentions: [ОС-102, ОС-115], weight: -2 }
      - { name: extended into May by a repair, mentions: ОС-104, weight: -2 }
