"""The peer of bench/sea-scale.ts: counts a CSV's positions and vessels in a GeoJSON file's first zone."""

import json
import sys
import time

import pandas
import shapely

table = pandas.read_csv(sys.argv[1], usecols=["vessel_id", "lon", "lat"])
with open(sys.argv[2], encoding="utf-8") as file:
    zone = shapely.geometry.shape(json.load(file)["features"][0]["geometry"])

start = time.perf_counter()
shapely.prepare(zone)
inside = shapely.intersects_xy(zone, table.lon.values, table.lat.values)
vessels = table.vessel_id[inside].nunique()
print(json.dumps({"positions": int(inside.sum()), "vessels": vessels, "seconds": time.perf_counter() - start}))
