from datetime import date

import pytest

from longwatch.services.maps import Maps
from longwatch.world import Money, TaskError, hours, moment, tools_of
from tests.services.kit import call, make_world, refused, sent


def at(day, clock):
    """23 August 2027 is a Monday."""
    return moment(date(2027, 8, day), clock, "Asia/Tokyo")


def yen(amount):
    return Money.of(amount, "JPY")


def seed(world):
    maps = Maps(world)
    maps.add_city("Kyoto", "Asia/Tokyo", aliases=["京都"], currency="JPY")
    maps.add_city("Shanghai", "Asia/Shanghai")
    maps.add_road("Pass Road", "Kyoto")
    maps.add_place("Bund", "Shanghai", "sight", 31.24, 121.49)
    maps.add_place("Hotel", "Kyoto", "hotel", 35.001, 135.70, address="1 River Street")
    maps.add_place("West", "Kyoto", "station", 35.0, 135.70)
    maps.add_place("Central", "Kyoto", "station", 35.0, 135.75)
    maps.add_place("East", "Kyoto", "station", 35.0, 135.80, step_free=False)
    maps.add_place("North", "Kyoto", "station", 35.05, 135.75)
    maps.add_place(
        "Silk Museum",
        "Kyoto",
        "museum",
        35.052,
        135.75,
        aliases=["丝绸博物馆"],
        description="Looms and kimono.",
        hours="09:00-12:00, 13:00-17:00",
        hours_on={"fri": "18:00-02:00"},
        closed_on=["mon"],
        admission=yen(800),
        visit_walk_km=1.2,
    )
    maps.add_place("Lake", "Kyoto", "sight", 35.12, 135.75, access_road="Pass Road", indoors=False, step_free=False)
    maps.add_place("Boathouse", "Kyoto", "cafe", 35.121, 135.75, access_road="Pass Road")
    maps.add_road("Ring Road", "Kyoto", one_side=["Hotel"], other_side=["Silk Museum"], detour_km=5)
    maps.add_line("Red", ["West", "Central", "East"], first="06:00", last="23:30", headway_minutes=10, fare=yen(200))
    maps.add_line("Blue", ["Central", "North"], first="06:00", last="22:00", headway_minutes=10, fare=yen(250))
    maps.add_line("Lake Bus", ["North", "Lake"], kind="bus", first="08:00", last="17:00", headway_minutes=90)
    return world


@pytest.fixture
def world():
    return seed(make_world(Maps))


@pytest.fixture
def maps(world):
    return Maps(world)


def route(world, origin, destination, mode, when=None, **more):
    arguments = {"origin": origin, "destination": destination, "mode": mode, "depart_at": when and when.isoformat()}
    return call(world, "maps_get_directions", **arguments, **more)


def names(world, **arguments):
    return [place["name"] for place in call(world, "maps_search_places", **arguments)["items"]]


def test_few_tools_are_ungrouped():
    assert len([each for each in tools_of(Maps) if not each.group]) <= 7


def test_search_by_text_category_city_and_nearness(world):
    assert names(world, query="kimono kyoto") == names(world, query="丝绸") == ["Silk Museum"]
    assert names(world, category="Sights", city="京都") == ["Lake"]
    found = call(world, "maps_search_places", near="hotel", category="station", within_km=5)["items"]
    assert [(place["name"], place["km"]) for place in found] == [("West", 0.1), ("Central", 4.6)]
    assert "museum" in refused(world, "maps_search_places", category="zoo")
    assert refused(world, "maps_search_places", within_km=1).startswith("within_km:")
    assert "Kyoto, Shanghai" in refused(world, "maps_search_places", city="Paris")


def test_search_for_open_places_heeds_hours_closures_and_roads(world, maps):
    maps.close_place("Silk Museum", at(25, "00:00"), at(26, "00:00"))
    maps.close_road("Pass Road", at(25, "00:00"), at(26, "00:00"))
    assert "Silk Museum" not in names(world, open_at=at(23, "11:00").isoformat())
    assert {"Silk Museum", "Lake"} <= set(names(world, open_at=at(24, "11:00").isoformat()))
    assert not {"Silk Museum", "Lake"} & set(names(world, open_at=at(25, "11:00").isoformat()))


def test_a_place_goes_by_id_name_alias_or_address(world, maps):
    museum = maps.place("Silk Museum")
    for name in (museum.id, museum.id.lower(), " silk  MUSEUM", "丝绸博物馆", "Silk Museum, Kyoto"):
        assert call(world, "maps_get_place", place=name)["id"] == museum.id
    assert call(world, "maps_get_place", place="1 river street")["name"] == "Hotel"
    assert museum.id in refused(world, "maps_get_place", place="silk")
    twin = maps.add_place("Silk Museum", "Shanghai", "museum", 31.2, 121.4)
    assert twin.id in refused(world, "maps_get_place", place="Silk Museum")


def test_details(world):
    shown = call(world, "maps_get_place", place="Silk Museum")
    assert (shown["open_now"], shown["admission"], shown["visit_walk_km"]) == (False, "800 JPY", 1.2)
    assert shown["local_time"] == "2027-08-23T10:00+09:00"
    usual = "09:00-12:00, 13:00-17:00"
    assert shown["hours"] == {"mon": "closed", "tue-thu": usual, "fri": "18:00-02:00", "sat-sun": usual}


@pytest.mark.parametrize(
    ("start", "end", "is_open"),
    [
        (at(24, "09:00"), at(24, "12:00"), True),
        (at(24, "11:00"), at(24, "14:00"), False),
        (at(24, "17:00"), None, False),
        (at(23, "11:00"), None, False),
        (at(27, "23:00"), at(28, "02:00"), True),
        (at(28, "01:00"), None, True),
    ],
)
def test_opening_hours(maps, start, end, is_open):
    assert maps.is_open("Silk Museum", start, end) is is_open


def test_helpers_for_checks_know_the_truth(maps):
    maps.close_place("Hotel", at(26, "10:00"), at(26, "11:00"), known_from=at(26, "10:00"))
    maps.close_road("Pass Road", at(26, "10:00"), at(26, "11:00"))
    assert maps.is_open("Hotel", at(23, "10:00"), at(26, "10:00"))
    assert not maps.is_open("Hotel", at(23, "10:00"), at(26, "10:01"))
    assert not maps.is_reachable("Lake", at(26, "10:30"))
    assert maps.is_reachable("Lake", at(26, "11:00"))
    assert maps.distance_km("Central", "North") == pytest.approx(5.56, abs=0.01)
    assert not list(maps.audit())


def test_rush_hour_is_slower_and_night_taxis_dearer(world):
    rush, noon, night = (route(world, "Hotel", "East", "taxi", at(24, each)) for each in ("08:00", "12:00", "02:00"))
    assert rush["minutes"] > noon["minutes"] > night["minutes"]
    assert (rush["traffic"], night["traffic"]) == ("heavy", "light")
    assert (noon["km"], noon["fare"], night["fare"]) == (11.8, "4420 JPY", "5304 JPY")
    assert route(world, "Hotel", "East", "driving", at(28, "08:00"))["minutes"] < rush["minutes"]
    assert call(world, "maps_get_traffic", city="Kyoto", at=at(24, "08:00").isoformat())["traffic"] == "heavy"


def test_impossible_trips(world, maps):
    maps.add_place("Far Shrine", "Kyoto", "sight", 35.5, 135.75)
    assert "No road" in route(world, "Bund", "Hotel", "driving")["reason"]
    assert "No transit" in route(world, "Bund", "Hotel", "transit")["reason"]
    assert "too far" in route(world, "Hotel", "Far Shrine", "walking")["reason"]
    assert refused(world, "maps_get_directions", origin="Hotel", destination="hotel").startswith("destination:")
    past = {"origin": "Hotel", "destination": "Lake", "depart_at": "2026-08-24T10:00+09:00"}
    assert refused(world, "maps_get_directions", **past).startswith("depart_at:")


def test_a_closed_road_gives_a_detour_once_however_many_notices(world, maps):
    usual = route(world, "Hotel", "Silk Museum", "driving")
    for _ in range(2):
        maps.close_road("Ring Road", at(23, "10:05"), at(23, "18:00"), "Resurfacing.")
    detour = route(world, "Silk Museum", "Hotel", "driving")
    assert usual["via"] == ["Ring Road"]
    assert "closed when you arrive" in usual["warnings"][0]
    assert (detour["detour_km"], detour["km"]) == (5, pytest.approx(usual["km"] + 5))
    assert "Ring Road" in detour["avoids"][0]
    assert "avoids" not in route(world, "Hotel", "East", "driving")
    assert "avoids" not in route(world, "Hotel", "Silk Museum", "driving", at(23, "18:00"))


@pytest.mark.parametrize("mode", ["walking", "driving", "taxi", "transit"])
def test_no_mode_gets_past_the_only_road(world, maps, mode):
    maps.close_road("Pass Road", at(23, "08:00"), at(25, "18:00"), "Landslide.")
    for ends in (("North", "Lake"), ("Boathouse", "North")):
        reason = route(world, *ends, mode)["reason"]
        assert "Pass Road" in reason
        assert "until 2027-08-25 18:00" in reason
    assert route(world, "Lake", "Boathouse", mode)["route_found"]
    assert route(world, "North", "Lake", mode, at(26, "09:00"))["route_found"]


def test_walkers_may_pass_a_road_closed_to_vehicles(world, maps):
    maps.close_road("Pass Road", at(23, "08:00"), at(25, "18:00"), walkers_pass=True)
    assert route(world, "North", "Lake", "walking")["walk_km"] == 10.1
    assert not route(world, "North", "Lake", "taxi")["route_found"]


def test_a_closure_is_silent_and_shows_only_from_when_it_is_known_until_it_ends(world, maps):
    maps.close_road("Pass Road", at(25, "08:00"), at(25, "18:00"), known_from=at(24, "12:00"))
    assert "notices" not in call(world, "maps_get_place", place="Lake")
    assert route(world, "Hotel", "Lake", "taxi", at(25, "10:00"))["route_found"]
    world.run_until(at(24, "12:00"))
    (closure,) = call(world, "maps_get_traffic", city="Kyoto")["closures"]["items"]
    assert (closure["in_force_now"], closure["only_road_to"]) == (False, ["Boathouse", "Lake"])
    assert call(world, "maps_get_traffic", city="Shanghai")["closures"]["total"] == 0
    world.run_until(at(25, "08:00"))
    lake = call(world, "maps_get_place", place="Lake")
    assert not lake["access_road_open_now"]
    assert "Pass Road" in lake["notices"][0]
    world.run_until(at(25, "18:00"))
    assert call(world, "maps_get_traffic", city="Kyoto")["closures"]["total"] == 0
    assert not sent(world, "publish")


def test_announcements_reach_the_topic_that_is_followed(world, maps):
    call(world, "maps_subscribe_notices", city="京都")
    span = at(25, "08:00"), at(25, "18:00")
    notice = maps.post_notice("Lake", *span, "No boats.", known_from=at(24, "12:00"), announce=True)
    called_off = maps.close_place("Hotel", *span, known_from=at(24, "12:00"), announce=True)
    maps.move_end(called_off.id, world.now, announce=True)
    assert not sent(world, "publish")
    world.run_until(at(25, "09:00"))
    assert call(world, "maps_get_place", place="Lake")["open_now"]
    maps.move_end(notice.id, world.now, announce=True)
    posted, lifted = sent(world, "publish")
    assert posted.about == sent(world, "follow")[0].about
    assert "No boats." in posted.body
    assert "no longer" in lifted.body


def test_transit_changes_lines_and_knows_the_last_connection(world):
    found = route(world, "Hotel", "Silk Museum", "transit", at(24, "10:00"))
    rides = [(leg["line"], leg["departs"][11:16], leg["arrives"][11:16]) for leg in found["legs"] if "line" in leg]
    assert rides == [("Red", "10:10", "10:19"), ("Blue", "10:30", "10:41")]
    assert (found["fare"], found["walk_km"], found["minutes"]) == ("450 JPY", 0.4, 45)
    assert found["last_departure"] == "2027-08-24T21:38+09:00"
    assert route(world, "Hotel", "Silk Museum", "transit", at(24, "21:38"))["route_found"]
    missed = route(world, "Hotel", "Silk Museum", "transit", at(24, "21:39"))["reason"]
    assert "last service has gone" in missed
    assert "2027-08-25T06:15" in missed


def test_a_last_train_after_midnight(world, maps):
    maps.add_line("Owl", ["West", "North"], first="20:00", last="00:45", headway_minutes=30)
    assert route(world, "West", "North", "transit", at(25, "00:35"))["legs"][0]["departs"] == "2027-08-25T00:45+09:00"
    assert not route(world, "West", "North", "transit", at(25, "00:46"))["route_found"]


def test_a_suspended_line_is_named_and_avoided(world, maps):
    maps.suspend_line("Blue", at(24, "15:00"), at(25, "12:00"))
    assert route(world, "West", "North", "transit", at(24, "10:00"))["last_departure"] == "2027-08-24T14:20+09:00"
    assert "Blue: suspended" in route(world, "West", "North", "transit", at(24, "16:00"))["reason"]
    maps.add_line("Slow Bus", ["West", "North"], kind="bus", speed_kmh=8)
    found = route(world, "West", "North", "transit", at(24, "16:00"))
    assert [leg["line"] for leg in found["legs"]] == ["Slow Bus"]
    assert "Blue" in found["avoids"][0]


def test_step_free_routes(world, maps):
    assert route(world, "West", "East", "transit")["legs"][0]["steps_at"] == ["East"]
    assert "Steps at: East" in route(world, "West", "East", "transit", step_free=True)["reason"]
    assert "not step-free" in route(world, "West", "Lake", "taxi", step_free=True)["warnings"][0]
    maps.stop_lift("Central", world.now, world.now + hours(9))
    assert "Central" in route(world, "West", "North", "transit", step_free=True)["reason"]
    assert route(world, "West", "North", "transit")["route_found"]
    assert not call(world, "maps_get_place", place="Central")["step_free"]


def test_trains_pass_through_a_closed_station(world, maps):
    maps.close_place("Central", world.now, world.now + hours(9))
    assert route(world, "West", "East", "transit")["route_found"]
    assert "Central: closed" in route(world, "West", "North", "transit")["reason"]


def test_lines_of_a_city_and_of_a_stop(world):
    assert call(world, "maps_get_transit", city="Kyoto")["total"] == 3
    blue, red = call(world, "maps_get_transit", stop="Central")["items"]
    assert blue["services"] == [{"from": "Central", "towards": "North", "first": "06:00", "last": "22:00"}]
    assert [each["last"] for each in red["services"]] == ["23:39", "23:39"]
    assert refused(world, "maps_get_transit").startswith("city:")


def test_the_matrix_agrees_with_directions(world):
    found = call(world, "maps_compare_routes", origins=["Hotel", "Bund"], destinations=["Lake", "Hotel"], mode="taxi")
    assert [each["route_found"] for each in found["routes"]] == [True, False, False]
    assert found["routes"][0]["fare"] == route(world, "Hotel", "Lake", "taxi")["fare"]


def test_geocoding(world):
    assert call(world, "maps_geocode", address="River Street, Kyoto")["matches"][0]["lat"] == 35.001
    assert call(world, "maps_reverse_geocode", lat=31.25, lon=121.5)["name"] == "Bund"
    assert refused(world, "maps_geocode", address="?").startswith("address:")
    assert refused(world, "maps_reverse_geocode", lat=0, lon=0).startswith("lat:")


def test_background_is_seeded_and_in_the_worlds_language():
    one, other = (Maps(seed(make_world(Maps, language="zh"))) for _ in range(2))
    for maps in (one, other):
        maps.add_background(per_city=12)
    assert list(one.places) == list(other.places)
    assert names(one.world, category="便利店", city="Kyoto") == ["夜猫便利店"]


def test_a_storylines_mistakes_are_its_own(maps):
    with pytest.raises(TaskError):
        maps.add_place("Shop", "Kyoto", "shop", 35, 135, hours="9 to 5")
    with pytest.raises(TaskError):
        maps.close_road("No Road", at(24, "08:00"), at(24, "09:00"))
