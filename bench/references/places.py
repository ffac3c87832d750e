"""Prints the reference answers of agents/places/scenarios, from the town's file alone."""

import json
import re
from pathlib import Path

from plane import inside, metres

DAYS = "Mo Tu We Th Fr Sa Su".split()
features = json.loads((Path(__file__).parents[2] / "examples/places/town.geojson").read_text("utf-8"))["features"]
areas = {one["properties"]["id"]: one for one in features if one["geometry"]["type"] != "Point"}
places = [{**one["properties"], "at": one["geometry"]["coordinates"]} for one in features if one["geometry"]["type"] == "Point"]


def of(kind: str, area: str = "town") -> list[dict]:
    return [one for one in places if kind in (one.get("amenity"), one.get("shop")) and inside(*one["at"], areas[area])]


def is_open(place: dict, day: str, hour: float) -> bool:
    hours, wanted = place.get("opening_hours", ""), DAYS.index(day) * 24 + hour
    for first, last, opens, closes in re.findall(r"(\w\w)-(\w\w) (\d\d):00-(\d\d):00", hours):
        starts = [at * 24 + int(opens) for at in range(DAYS.index(first), DAYS.index(last) + 1)]
        if any((wanted - start) % 168 < (int(closes) - int(opens)) % 24 for start in starts):
            return True
    return hours == "24/7"


def away(place: dict, landmark: str) -> float:
    return metres(place["at"], next(one["at"] for one in places if one.get("name") == landmark))


def named(some) -> dict:
    return {"ids": sorted(one["name"] for one in some)}


def numbers(*values: float) -> dict:
    return {"numbers": [round(value) for value in values]}


nearest = min((one for one in of("pharmacy") if one.get("opening_hours") == "24/7"), key=lambda one: away(one, "Central Station"))
answers = {
    "sunday-pharmacies": named(one for one in of("pharmacy", "old-town") if is_open(one, "Su", 21)),
    "all-cafes": named(of("cafe", "old-town")),
    "cafe-count": numbers(len(of("cafe", "harbour")), len(of("cafe", "old-town"))),
    "bookshops-edge": named(of("books", "old-town")),
    "bookshops-island": named(of("books", "harbour")),
    "unnamed-atms": numbers(len(of("atm")), sum("name" not in one for one in of("atm"))),
    "after-midnight": named(one for one in of("restaurant") if is_open(one, "Su", 1.5)),
    "open-now": named(one for one in of("bakery") if is_open(one, "We", 21.5)),
    "nearest-pharmacy": numbers(away(nearest, "Central Station")),
    "museum-lunch": named(
        one
        for one in of("restaurant")
        if "italian" in one.get("cuisine", "") and one.get("wheelchair") == "yes" and is_open(one, "Tu", 13) and away(one, "Pilots' Museum") <= 900
    ),
    "two-riversides": numbers(len(of("cafe", "riverside-west")), len(of("cafe", "riverside-east"))),
    "partial-hillside": numbers(len(of("cafe", "hillside"))),
    "unknown-hours": numbers(
        sum(is_open(one, "Mo", 7.5) for one in of("cafe", "harbour")), sum("opening_hours" not in one for one in of("cafe", "harbour"))
    ),
    "follow-up": named(one for one in of("bakery", "old-town") if is_open(one, "Sa", 9)),
}
print(json.dumps({f"places-{name}": answer for name, answer in answers.items()}))
