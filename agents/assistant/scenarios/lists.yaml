# Lists to be assembled from many documents, of which the later override the earlier.
criteria: [{ sources: 1 }, { invented: true }]
scenarios:
  - id: assistant-approved-suppliers
    tags: [en, lists]
    question: >-
      I'm placing our chilled order on 1 June 2026 and I've lost track of all these notices. Who am I allowed to
      order from that day? List only those, as it's going on the kitchen wall.
    files:
      - data/suppliers/register.md
      - data/suppliers/notice-1.md
      - data/suppliers/notice-2.md
      - data/suppliers/notice-3.md
      - data/suppliers/notice-4.md
      - data/suppliers/notice-5.md
      - data/suppliers/notice-6.md
      - data/suppliers/notice-7.md
      - data/suppliers/notice-8.md
      - data/suppliers/notice-9.md
    pass: 95
    criteria:
      - ids:
          expected: [Alderbrook, Brindle, Dunmere, Eskdale, Fenwick, Lowther, Norcott]
          others: [Corvane, Garrow, Halden, Ivelet, Jessop, Kestrel, Marram]
        weight: 8
      - { name: approved only by a withdrawn notice, mentions: Halden, weight: -2 }
      - { name: reinstated too late, mentions: Garrow, weight: -2 }

  - id: assistant-rafting-roster
    tags: [ru, lists]
    question: >-
      Мне оформлять страховку на вторую смену сплава, а список с апреля сто раз менялся. Кто в итоге едет во вторую
      смену? Напиши только их фамилии, остальных не упоминай.
    files:
      - data/rafting/spisok.csv
      - data/rafting/avtobus.txt
      - data/rafting/ekipazhi.txt
      - data/rafting/itogi.txt
      - data/rafting/katamaran.txt
      - data/rafting/obmen.txt
      - data/rafting/otpuska.txt
      - data/rafting/spravki.txt
      - data/rafting/usloviya.txt
    pass: 95
    criteria:
      - ids:
          expected: [Агеев, Белкин, Воронцов, Жарков, Зимин, Кольцов]
          others: [Гладышев, Дёмин, Ершов, Исаков, Лапшин, Мухин, Нефёдов]
        weight: 8
      - { name: taken on and later swapped out, mentions: Исаков, weight: -2 }
      - { name: taken on and later withdrawn, mentions: Нефёдов, weight: -2 }
