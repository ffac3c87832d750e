"""Prints the facts behind bench/scenarios/places.yaml, by osmium and shapely. Its argument is the folder of the extracts."""

import json
import sys

from plane import metres
from quarters import point_of, things_in
from shapely.geometry import shape

monaco, moscow, munich = (things_in(f"{sys.argv[1]}/{name}.osm.pbf") for name in ["monaco-2026", "moscow-centre-2020", "munich-centre-2020"])
quarters = {tags["name"]: area for name, (tags, area) in monaco.items() if name[0] == "r" and tags.get("admin_level") == "10"}
with open(f"{sys.argv[1]}/moscow-districts-2013.geojson", encoding="utf-8") as file:
    basmanny = next(shape(one["geometry"]) for one in json.load(file)["features"] if "Басманный" in one["properties"]["name"])


def having(things: dict, tag: str, area=None) -> list[dict]:
    key, value = tag.split("=")
    found = [{**tags, "at": point_of(geometry)} for tags, geometry in things.values() if tags.get(key) == value]
    return [one for one in found if area is None or area.intersects(one["at"])]


def by_distance(places: list[dict], landmark: dict) -> list[tuple[int, str]]:
    return sorted((round(metres(one["at"].coords[0], landmark["at"].coords[0])), one.get("name", "")) for one in places)


market = next(one for one in having(munich, "name=Viktualienmarkt") if one.get("amenity") == "marketplace")
facts = {
    "pharmacies of La Condamine": [(one.get("name"), one.get("opening_hours")) for one in having(monaco, "amenity=pharmacy", quarters["La Condamine"])],
    "restaurants": {name: len(having(monaco, "amenity=restaurant", area)) for name, area in quarters.items()},
    "hotels of Monte-Carlo": [one.get("name") for one in having(monaco, "tourism=hotel", quarters["Monte-Carlo"])],
    "museums": {name: [one.get("name") for one in having(monaco, "tourism=museum", area)] for name, area in quarters.items()},
    "pharmacies from the casino": by_distance(having(monaco, "amenity=pharmacy"), having(monaco, "name=Casino de Monte Carlo")[0])[:3],
    "supermarkets of Fontvieille": [(one.get("name"), one.get("opening_hours")) for one in having(monaco, "shop=supermarket", quarters["Fontvieille"])],
    "pharmacies of Basmanny": [(one.get("name"), one.get("opening_hours")) for one in having(moscow, "amenity=pharmacy", basmanny)],
    "cafes within 300 m of the Viktualienmarkt": sum(away <= 300 for away, _ in by_distance(having(munich, "amenity=cafe"), market)),
}
print(json.dumps(facts, ensure_ascii=False, indent=1))
