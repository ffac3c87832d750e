description: Answers questions about shops, cafés and other places, from imported map data or Overpass.
version: "1.0"
grounded: true
commands: [places datasets, places areas, places search, places judge, places map]
