"""The peer of bench/places.ts: the ids of each kind of place in each quarter of a PBF file, by osmium and shapely."""

import json
import subprocess
import sys
from collections import defaultdict

from shapely.geometry import Point, shape
from shapely.geometry.base import BaseGeometry

KEYS = ["amenity", "shop", "tourism", "leisure", "office", "craft", "healthcare", "historic"]


def point_of(geometry: BaseGeometry) -> Point:
    if geometry.geom_type == "LineString":
        return Point(geometry.coords[len(geometry.coords) // 2])
    return geometry.centroid if geometry.intersects(geometry.centroid) else geometry.representative_point()


def things_in(path: str) -> dict[str, tuple[dict, BaseGeometry]]:
    command = ["osmium", "export", path, "-f", "geojson", "-a", "type,id"]
    features = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["features"]
    # A closed way comes as a line and then as an area, which replaces it.
    return {
        "{@type}/{@id}".format_map(one["properties"]): (one["properties"], shape(one["geometry"]))
        for one in sorted(features, key=lambda one: one["geometry"]["type"] == "MultiPolygon")
    }


if __name__ == "__main__":
    things = things_in(sys.argv[1])
    quarters = {name: area for name, (tags, area) in things.items() if name[0] == "r" and tags.get("admin_level") == "10"}
    found: dict = {name: defaultdict(list) for name in quarters}
    for name, (tags, geometry) in things.items():
        kinds = [f"{key}={value}" for key in KEYS for value in tags.get(key, "no").split(";") if value != "no"]
        for quarter, area in quarters.items():
            if kinds and area.intersects(point_of(geometry)):
                for kind in kinds:
                    found[quarter][kind].append(name)
    print(json.dumps(found))
