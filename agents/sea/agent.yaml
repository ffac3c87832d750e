description: Answers questions about vessels, zones and events at sea, from imported positions or a live service.
version: "1.0"
grounded: true
commands: [sea datasets, sea zones, sea vessels, sea events, sea track, sea map]
