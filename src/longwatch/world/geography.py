"""Distances on the globe."""

import math

EARTH_RADIUS_KM = 6371


def great_circle_km(one: tuple[float, float], other: tuple[float, float]) -> float:
    """The distance between two points, each given as (latitude, longitude) in degrees."""
    north, east = math.radians(other[0] - one[0]), math.radians(other[1] - one[1])
    narrowing = math.cos(math.radians(one[0])) * math.cos(math.radians(other[0]))
    haversine = math.sin(north / 2) ** 2 + narrowing * math.sin(east / 2) ** 2
    return 2 * EARTH_RADIUS_KM * math.asin(min(1, math.sqrt(haversine)))
