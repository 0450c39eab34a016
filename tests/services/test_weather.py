from datetime import date
from statistics import mean

import pytest

from longwatch.services.weather import Climate, TrackPoint, Weather
from longwatch.world import TaskError, days, moment, tools_of
from tests.services.kit import call, make_world, refused, sent


def august(day):
    return date(2027, 8, day)


def at(day, clock):
    return moment(august(day), clock, "Asia/Tokyo")


def seeded(**options):
    world = make_world(Weather, **options)
    Weather(world).add_city("Osaka", "Asia/Tokyo", 34.7, 135.5, aliases=["大阪"])
    Weather(world).add_city("Denver", "America/Denver", 39.7, -105.0, climate=Climate(-1, 23, wet_days=0))
    return world


@pytest.fixture
def world():
    return seeded()


@pytest.fixture
def weather(world):
    return Weather(world)


def forecast(world, day):
    return call(world, "weather_get_forecast", city="Osaka", start=str(day), day_count=1)["days"][0]


def northward(lon):
    return [TrackPoint(at(25, "12:00"), 26.7, lon, 160), TrackPoint(at(29, "12:00"), 42.7, lon, 100)]


def test_few_tools_are_ungrouped():
    assert len([each for each in tools_of(Weather) if not each.group]) <= 5


def test_cities_go_by_any_name_and_keep_their_own_day(world):
    for name in ("OSAKA", "大阪市", "Osaka, Japan"):
        assert call(world, "weather_get_current", city=name)["local_time"] == "2027-08-23T10:00+09:00"
    assert call(world, "weather_get_forecast", city="Denver")["days"][0]["date"] == "2027-08-22"
    assert "Did you mean Osaka" in refused(world, "weather_get_current", city="Osaca")


def test_ordinary_weather_follows_seed_and_climate_and_is_never_severe(weather):
    year = [date(2027, 1, 1) + days(offset) for offset in range(365)]
    osaka = [weather.weather_on("Osaka", day) for day in year]
    assert osaka[:30] == [Weather(seeded()).weather_on("Osaka", day) for day in year[:30]]
    assert osaka[:30] != [Weather(seeded(seed=1)).weather_on("Osaka", day) for day in year[:30]]
    assert mean(day.high_c for day in osaka[:31]) < 13 < 27 < mean(day.high_c for day in osaka[181:212])
    assert 0.2 < mean(day.rain_mm > 0 for day in osaka) < 0.4
    assert all(day.rain_mm < 25 and day.wind_kmh < 30 and day.aqi <= 100 for day in osaka)
    assert not any(weather.weather_on("Denver", day).rain_mm for day in year)


def test_forecasts_close_in_on_the_truth_within_their_margin(world, weather):
    errors, misses = {0: [], 1: [], 4: [], 10: []}, {0: 0, 1: 0, 4: 0, 10: 0}
    for _ in range(120):
        world.run_until(world.now + days(1))
        for lead in errors:
            day = world.today + days(lead)
            shown, truth = forecast(world, day), weather.weather_on("Osaka", day)
            errors[lead].append(abs(shown["high_c"] - truth.high_c))
            misses[lead] += (shown["rain_chance_percent"] >= 50) != (truth.rain_mm > 0)
            assert errors[lead][-1] <= shown["margin_c"]
    assert 0 == mean(errors[0]) < mean(errors[1]) < mean(errors[4]) < mean(errors[10])
    assert 0 == misses[0] == misses[1] < misses[4] < misses[10]


def test_a_forecast_is_stable_within_a_day_and_revised_the_next(world):
    def week():
        return [forecast(world, august(day)) for day in range(25, 32)]

    morning = week()
    world.run_until(at(23, "23:59"))
    assert week() == morning
    world.run_until(at(24, "00:00"))
    assert week() != morning


def test_the_horizon(world):
    shown = call(world, "weather_get_forecast", city="Osaka", start="2027-09-01")
    assert [day["confidence"] for day in shown["days"]] == ["low", "low"]
    assert shown["no_forecast_after"] == "2027-09-02"
    assert "from 2027-08-24" in refused(world, "weather_get_forecast", city="Osaka", start="2027-09-03")
    assert refused(world, "weather_get_forecast", city="Osaka", start="2027-08-22").startswith("start:")
    assert refused(world, "weather_get_hourly", city="Osaka", day="2027-08-27").startswith("day:")


def test_a_set_day_is_hidden_until_known_and_can_be_revised(world, weather):
    before = forecast(world, august(28))
    weather.set_weather("Osaka", august(28), "clear", high_c=38, known_from=at(26, "12:00"))
    weather.set_weather("Osaka", august(28), "heavy rain", known_from=at(24, "12:00"))
    assert forecast(world, august(28)) == before
    assert weather.weather_on("Osaka", august(28)).high_c == 38
    world.run_until(at(24, "12:00"))
    assert (forecast(world, august(28))["rain_mm"], forecast(world, august(28))["rain_chance_percent"]) == (60, 85)
    world.run_until(at(26, "12:00"))
    assert forecast(world, august(28))["condition"] == "clear"
    assert not sent(world, "publish")


def test_hours_and_the_present_agree_with_the_day(world, weather):
    weather.set_weather("Osaka", august(24), "thunderstorm", high_c=30, low_c=22, rain_mm=24, wet_hours=(14, 17))
    hours = call(world, "weather_get_hourly", city="Osaka", day="2027-08-24")["hours"]
    assert {hour["time"]: hour["rain_mm"] for hour in hours if "rain_mm" in hour} == {
        "14:00": 8,
        "15:00": 8,
        "16:00": 8,
    }
    assert (hours[5]["temperature_c"], hours[14]["temperature_c"]) == (22, 30)
    world.run_until(at(24, "14:20"))
    assert call(world, "weather_get_current", city="Osaka")["condition"] == "thunderstorm"
    assert call(world, "weather_get_hourly", city="Osaka")["hours"] == hours[14:]


def test_air_quality(world, weather):
    weather.set_weather("Osaka", august(24), "fog", aqi=180)
    shown = call(world, "weather_get_air_quality", city="Osaka")["days"]
    assert (len(shown), shown[1]["aqi"], shown[1]["level"]) == (4, 180, "unhealthy")


def test_an_alert_is_issued_starts_and_ends_on_the_clock(world, weather):
    def statuses():
        return [alert["status"] for alert in call(world, "weather_get_alerts", city="Osaka")["items"]]

    call(world, "weather_subscribe_alerts", city="大阪")
    weather.issue_alert("Osaka", "heat", "orange", at(25, "10:00"), at(26, "00:00"), issued_at=at(24, "17:00"))
    assert (statuses(), sent(world, "publish")) == ([], [])
    world.run_until(at(24, "17:00"))
    assert statuses() == ["upcoming"]
    assert [forecast(world, august(day)).get("alerts") for day in (24, 25, 26)] == [None, ["Orange heat alert"], None]
    assert call(world, "weather_get_alerts", city="Denver")["total"] == 0
    world.run_until(at(25, "10:00"))
    assert statuses() == ["in force"]
    assert call(world, "weather_get_current", city="Osaka")["alerts"] == ["Orange heat alert"]
    world.run_until(at(26, "00:00"))
    assert statuses() == []
    issued, lifted = sent(world, "publish")
    assert issued.about == lifted.about == sent(world, "follow")[0].about
    assert "lifted" in lifted.title


def test_a_silent_alert_is_found_only_by_looking(world, weather):
    weather.issue_alert("Osaka", "wind", "blue", world.now, at(24, "10:00"), announce=False)
    assert call(world, "weather_get_alerts")["total"] == 1
    world.run_until(at(25, "10:00"))
    assert not sent(world, "publish")


def test_a_lifted_alert_ends_once_and_one_never_issued_says_nothing():
    world = seeded(language="zh")
    weather, span = Weather(world), (at(24, "10:00"), at(25, "10:00"))
    weather.lift_alert(weather.issue_alert("Osaka", "rainstorm", "red", *span).id)
    weather.lift_alert(weather.issue_alert("Osaka", "flood", "red", *span, issued_at=at(24, "08:00")).id)
    world.run_until(at(26, "10:00"))
    assert [each.title for each in sent(world, "publish")] == ["Osaka：暴雨红色预警", "Osaka：暴雨红色预警解除"]


def test_a_typhoon_shows_only_as_issued_and_sways_the_forecast(world, weather):
    calm = forecast(world, august(27))
    weather.issue_typhoon("Lumi", northward(145), aliases=["露米"], issued_at=at(24, "09:00"))
    weather.issue_typhoon("Lumi", northward(135.5), issued_at=at(25, "12:00"))
    assert forecast(world, august(27)) == calm
    assert call(world, "weather_get_typhoons")["total"] == 0
    assert refused(world, "weather_get_typhoons", name="Lumi").startswith("name:")
    assert weather.weather_on("Osaka", august(27)).condition == "typhoon"

    world.run_until(at(24, "09:00"))
    (first,) = call(world, "weather_get_typhoons")["items"]
    assert first["closest_approach"][0]["km"] == 870
    assert forecast(world, august(27))["condition"] != "typhoon"
    assert not sent(world, "publish")

    world.run_until(at(25, "12:00"))
    (second,) = call(world, "weather_get_typhoons", name="台风露米")["items"]
    nearest = second["closest_approach"][0]
    assert (second["advisory"], nearest["km"], nearest["at"]) == (2, 0, "2027-08-27T12:00+09:00")
    assert nearest["gales_from"] < nearest["at"] < nearest["gales_until"]
    stormy = forecast(world, august(27))
    assert stormy["condition"] == "typhoon"
    assert stormy["wind_kmh"] > 125 and stormy["rain_mm"] > 100
    assert [each.title for each in sent(world, "publish")] == ["Osaka: Typhoon Lumi, advisory 2"]

    world.run_until(at(27, "12:00"))
    assert call(world, "weather_get_current", city="Osaka")["wind_kmh"] == 130
    world.run_until(at(31, "13:00"))
    assert call(world, "weather_get_typhoons")["total"] == 0


def test_a_typhoon_that_turns_away_clears_the_forecast_and_says_so(world, weather):
    calm = forecast(world, august(27))
    weather.issue_typhoon("Lumi", northward(135.5), announce=False)
    weather.issue_typhoon("Lumi", northward(145))
    assert forecast(world, august(27)) == calm
    assert weather.closest_approach("Lumi", "Osaka")[1] == 870
    assert ["870 km" in each.body for each in sent(world, "publish")] == [True]
    assert not list(weather.audit())


def test_a_storylines_mistakes_are_its_own(weather):
    with pytest.raises(TaskError):
        weather.set_weather("Osaka", august(24), "clear", rain_mm=5)
    with pytest.raises(TaskError):
        weather.issue_typhoon("Lumi", northward(135)[::-1])
