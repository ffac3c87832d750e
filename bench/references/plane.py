"""Geometry for the reference answers, written apart from the product's."""

import math


def inside(lon: float, lat: float, area: dict) -> bool:
    """A ray cast over every ring of a MultiPolygon feature."""
    rings = [ring for polygon in area["geometry"]["coordinates"] for ring in polygon]
    edges = [edge for ring in rings for edge in zip(ring, ring[1:])]
    return sum((y1 > lat) != (y2 > lat) and lon < x1 + (x2 - x1) * (lat - y1) / (y2 - y1) for (x1, y1), (x2, y2) in edges) % 2 == 1


def metres(a: tuple[float, float], b: tuple[float, float]) -> float:
    """By the chord between the two points of a sphere."""

    def vector(lon: float, lat: float) -> tuple[float, float, float]:
        lon, lat = math.radians(lon), math.radians(lat)
        return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)

    return 2 * 6_371_008.8 * math.asin(math.dist(vector(*a), vector(*b)) / 2)
