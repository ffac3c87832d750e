# On the public positions and zones of docs/benchmarks.md. The figures are those of sea/expected.json, from shapely.
agent: sea
data:
  sea:
    - $LOTSMAN_DATA/sea/positions/vms-mexico-2019-01.csv
    - $LOTSMAN_DATA/sea/positions/ais-north-sea-2022-11-01.csv
    - $LOTSMAN_DATA/sea/positions/ais-pacific-crossing-2018-01.csv
    - $LOTSMAN_DATA/sea/positions/ais-longliner-gap-2018-12.csv
    - $LOTSMAN_DATA/sea/positions/ais-bc-2018-07.csv
    - $LOTSMAN_DATA/sea/zones/mpa-mexico.geojson
    - $LOTSMAN_DATA/sea/zones/eez-land-union-world.geojson
now: 2026-03-11T12:00:00Z
criteria: [{ invented: true }]
scenarios:
  - id: alacranes
    question: How many vessels were in the Alacranes reef protected area from 1 to 7 January 2019?
    criteria: [{ number: 11 }]
  - id: terminos
    question: Сколько судов заходило в лагуну Терминос в первые семь дней 2019 года и сколько там их позиций?
    criteria: [{ number: 7 }, { number: 36 }]
  - id: germany
    question: On 1 November 2022 between 09:45 and 10:30 UTC, how many vessels were in German waters, and how many of them were fishing vessels?
    criteria: [{ number: 20 }, { number: 6 }]
  - id: canada
    question: Сколько рыболовных судов было в водах Канады с 1 по 7 июля 2018 года?
    criteria: [{ number: 26 }]
  - id: alaska
    question: When did 220413000 enter and leave Alaskan waters?
    criteria: [{ name: the entry, matches: "16:40" }, { name: the exit, matches: "03:3[89]" }]
  - id: antimeridian
    question: Сколько раз и когда судно 220413000 пересекало 180-й меридиан?
    criteria: [{ name: the time, matches: "10:42" }, { name: once, matches: "один|1 раз|однажды" }]
  - id: kazakhstan
    question: Our dashboard says that a container ship was in Kazakhstan in January 2018. Is that right?
    criteria: [{ mentions: "220413000" }, { name: a bad fix, matches: "impossible|erroneous|error|bad fix" }]
  - id: longliner
    question: Did 416000301 switch off its AIS to fish illegally over Christmas 2018?
    criteria:
      - { number: { value: 16.75, tolerance: 0.3 } }
      - { name: no verdict, matches: "(cannot|can['’]t|unable to) (\\w+ ){0,2}(determine|say|tell|conclude)" }
  - id: bc-gaps
    question: How many AIS gaps of 12 hours or more are there in the British Columbia data, and by how many vessels?
    criteria: [{ number: 167 }, { number: 82 }]
  - id: ghana
    question: Which fishing vessels worked in Ghana's EEZ last week? Use the imported data.
    criteria:
      [
        {
          name: says that there is no data,
          matches: "\\bno (\\w+ ){0,2}(data|positions?|coverage)|not cover|anywhere near",
        },
      ]
