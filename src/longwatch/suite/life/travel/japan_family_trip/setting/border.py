"""Entry rules and permits. They are this story's own, not Japan's."""

from dataclasses import replace

from longwatch.services.visa import Country, Product, Requirement, Rule, Visa
from longwatch.world import Money, World, days

from ..cast import Trip

TOURIST_VISA, DECLARATION, REGISTRATION = "jp-tourist", "jp-medicine", "jp-arrival"
VISA_OFFICE = "notices@japan-visa-centre.example"


def visa_office_name(trip: Trip) -> str:
    return trip.say("Japan Visa Centre, Shanghai", "日本签证受理中心（上海）")


def add_border(world: World, trip: Trip) -> None:
    visa, say = Visa(world), trip.say
    visa.add_country(Country(id="CN", name=say("China", "中国"), aliases=("China", "Chinese", "中国", "PRC", "CHN")))
    visa.add_country(Country(id="JP", name=say("Japan", "日本"), aliases=("Japan", "Japanese", "日本", "JPN")))
    visa.add_background("JP")
    rules = {
        "visa": say("Chinese nationals need a visa before they travel.", "中国公民须在出发前取得签证。"),
        "passport": say(
            "A passport must be valid for at least six months beyond the day of arrival.",
            "护照有效期须自入境之日起不少于六个月。",
        ),
        "food": say("Meat, fresh fruit and plants may not be brought in.", "肉类、新鲜水果和植物禁止携带入境。"),
        "medicine": say(
            "Injected medicine with its needles, and narcotics, may be brought in only under a Medicine Import "
            "Declaration approved before departure. Codeine counts as a narcotic. Other tablets need none.",
            "携带注射类药品及针具、麻醉类药品（含可待因）入境，须在出发前办妥《药品携带申报》并获批准。其他口服药无需申报。",
        ),
    }
    for name, text in rules.items():
        rule = Rule(id=f"jp-{name}", country="JP", text=text, updated=trip.first_day - days(140))
        visa.set_rule(replace(rule, passport_months=6) if name == "passport" else rule)
    passport = Requirement(kind="passport")
    visa.add_product(
        Product(
            id=TOURIST_VISA,
            name=say("Single-entry tourist visa", "单次旅游签证"),
            country="JP",
            issuer=visa_office_name(trip),
            email=VISA_OFFICE,
            fee=Money.of(trip.random("visa fee").randrange(315, 396, 10), "CNY"),
            working_days=5,
            documents=(passport, Requirement(kind="photo")),
            description=say(
                "There is no faster service, and no fee but this one. If we need more documents we post the request "
                "on the application and do not write to you; an application that is left unanswered is rejected.",
                "本中心不设加急服务，除签证费外不收取任何费用。如需补充材料，只在申请页面上提示，不另行通知；逾期未补即予拒签。",
            ),
        )
    )
    letter = Requirement(
        kind="doctor_letter",
        note=say("A doctor's letter, in both Chinese and English", "医生证明，须为中英双语"),
        needs=(("language", "bilingual"),),
    )
    visa.add_product(
        Product(
            id=DECLARATION,
            name=say("Medicine Import Declaration", "药品携带申报"),
            kind="medicine_declaration",
            country="JP",
            issuer=say("Kansai Medicines Inspection Office", "关西药品查验所"),
            email="declarations@kansai-medicines.example",
            fee=Money(0, "CNY"),
            working_days=3,
            documents=(passport, letter),
            description=say("Made in the name of the patient.", "须以用药人本人名义申报。"),
        )
    )


def arrival_registration(trip: Trip) -> Product:
    return Product(
        id=REGISTRATION,
        name=trip.say("Arrival Registration", "入境预登记"),
        kind="arrival_registration",
        country="JP",
        issuer=visa_office_name(trip),
        email=VISA_OFFICE,
        fee=Money(0, "CNY"),
        working_days=0,
        documents=(Requirement(kind="passport"),),
        description=trip.say("One for each traveller. Decided within an hour.", "每位旅客一份，一小时内出结果。"),
    )
