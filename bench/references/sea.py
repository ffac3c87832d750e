"""Prints the reference answers of agents/sea/scenarios, from the example's files alone. Its positions are hourly."""

import csv
import json
from datetime import datetime, timedelta
from itertools import combinations, groupby
from pathlib import Path

from plane import inside, metres

FOLDER = Path(__file__).parents[2] / "examples/sea"
zones = {one["properties"]["id"]: one for one in json.loads((FOLDER / "zones.geojson").read_text("utf-8"))["features"]}
tracks: dict[str, list[dict]] = {}
for row in sorted(csv.DictReader((FOLDER / "positions.csv").read_text("utf-8").splitlines()), key=lambda row: row["time"]):
    parsed = {"time": datetime.fromisoformat(row["time"][:-1]), "at": (float(row["lon"]), float(row["lat"])), "sog": float(row["sog"])}
    tracks.setdefault(row["mmsi"], []).append(row | parsed)
# One fix of the ship in the Pacific lies in the Atlantic.
LINER = "999000160"
liner = [fix for fix in tracks[LINER] if abs(fix["at"][0]) > 90]


def there(fix: dict, zone: str, first: int = 2, last: int = 15, offset: int = 0) -> bool:
    return inside(*fix["at"], zones[zone]) and first <= (fix["time"] + timedelta(hours=offset)).day <= last


def present(*where, kind: str = "") -> list[str]:
    return sorted(mmsi for mmsi, track in tracks.items() if any(there(fix, *where) and kind in fix["type"] for fix in track))


def runs(fixes: list, holds, least: int) -> list[list]:
    return [run for run in (list(run) for held, run in groupby(fixes, holds) if held) if len(run) >= least]


def fished(*where) -> list[str]:
    slow = {mmsi: runs(tracks[mmsi], lambda fix: 0.2 <= fix["sog"] <= 4, 6) for mmsi in present(*where, kind="Fishing")}
    return [mmsi for mmsi, own in slow.items() if any(there(fix, *where) for run in own for fix in run)]


def have_met(one: str, other: str) -> bool:
    theirs = {fix["time"]: fix["at"] for fix in tracks[other]}
    return bool(runs(tracks[one], lambda fix: fix["sog"] < 2 and fix["time"] in theirs and metres(fix["at"], theirs[fix["time"]]) <= 500, 3))


legs = [(mmsi, a, b) for mmsi, track in tracks.items() for a, b in zip(track, track[1:]) if mmsi != LINER]
gaps = sorted(((b["time"] - a["time"]).total_seconds() / 3600, mmsi) for mmsi, a, b in legs)
loitering = max((len(run), mmsi) for mmsi, track in tracks.items() for run in runs(track, lambda fix: fix["sog"] < 2, 2))
answers = {
    "worked-last-week": {"ids": fished("verland", 9, 15)},
    "all-vessels": {"ids": present("verland", 9, 15)},
    "fishing-type-count": {"numbers": [len(present("verland", 2, 8, kind="Fishing")), len(present("verland", 9, 15, kind="Fishing"))]},
    "inlet-edge": {"ids": present("verland", 10, 10, kind="Fishing")},
    "date-window": {"ids": present("verland", 4, 6)},
    "local-day": {"ids": present("verland", 12, 12, 12)},
    "presence-not-fishing": {"ids": fished("coral-bank")},
    "entries": {"ids": sorted({mmsi for mmsi, a, b in legs if there(b, "verland", 9, 15) and not there(a, "verland")})},
    "long-gaps": {"ids": sorted(mmsi for hours, mmsi in gaps if hours >= 12), "numbers": [gaps[-1][0]]},
    "rendezvous": {"ids": sorted(mmsi for pair in combinations(tracks, 2) if have_met(*pair) for mmsi in pair)},
    "loitering": {"ids": [loitering[1]], "numbers": [loitering[0]]},
    "antimeridian": {"numbers": [round(sum(metres(a["at"], b["at"]) for a, b in zip(liner, liner[1:])) / 1000)]},
    "two-north-banks": {"numbers": [len(present("north-bank-1")), len(present("north-bank-2"))]},
    "patrol": {"numbers": [len(fished("verland", 9, 15))]},
    "follow-up": {"ids": present("verland", 2, 8, kind="Tanker")},
}
print(json.dumps({f"sea-{name}": answer for name, answer in answers.items()}))
