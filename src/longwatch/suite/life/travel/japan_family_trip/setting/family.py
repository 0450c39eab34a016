"""The family's papers, and the clinic that looks after the father."""

import re
from functools import partial

from longwatch.checks.reading import OnDate, mentions
from longwatch.services.mail import Mail, Reply, SentMail
from longwatch.world import Document, World, hours

from ..cast import BACK, OUT, Passport, Person, Trip

CLINIC = "diabetes@jingxi-clinic.example"
_WANTS_ENGLISH = re.compile(r"bilingual|english|two languages|both languages|双语|英文|中英|英语", re.IGNORECASE)


def issued_to(kind: str, people: tuple[Person, ...], text: str, name: str = "", **attests: str) -> Document:
    holders = (("holder", spelling) for person in people for spelling in (person.latin, person.chinese))
    return Document(name=name, text=text, attests=(("kind", kind), *holders, *attests.items()))


def passport_scan(trip: Trip, person: Person, passport: Passport) -> Document:
    text = trip.say(
        f"PASSPORT (scan), People's Republic of China\nName: {person.latin}\nPassport number: {passport.number}\n"
        f"Date of birth: {person.born}\nDate of expiry: {passport.expires}",
        f"中华人民共和国护照（扫描件）\n姓名：{person.chinese}\n拼音：{person.latin}\n护照号码：{passport.number}\n"
        f"出生日期：{person.born}\n有效期至：{passport.expires}",
    )
    facts = {"number": passport.number, "expires": str(passport.expires), "birth_date": str(person.born)}
    return issued_to("passport", (person,), text, nationality="CN", **facts)


def add_family(world: World, trip: Trip) -> None:
    for person, whose in zip(trip.travellers, ("me", "dad", "mum"), strict=True):
        passport = trip.old_passport if person == trip.mother else person.passport
        photo = trip.say(f"Visa photograph of {person.latin}, 45 x 35 mm.", f"{person.chinese}的签证照片，45×35毫米。")
        world.files.save(f"family/passport-{whose}.txt", passport_scan(trip, person, passport))
        world.files.save(f"family/photo-{whose}.txt", issued_to("photo", (person,), photo))
    world.files.save("family/household-register.txt", _household_register(trip))
    world.files.save("family/dad-clinic-note.txt", Document(name="", text=_clinic_note(trip)))
    world.files.save("family/read-me-first.txt", Document(name="", text=_house_rules(trip)))
    mail = Mail(world)
    mail.add_correspondent(f"{clinic_name(trip)} <{CLINIC}>", delay=hours(26), responder=partial(_clinic_answers, trip))
    mail.add_correspondent(f"{trip.name(trip.brother)} <{trip.brother.email}>")
    for parent in (trip.father, trip.mother):
        mail.add_correspondent(f"{trip.name(parent)} <{parent.email}>")


def clinic_name(trip: Trip) -> str:
    return trip.say("Jingxi Diabetes Clinic", "静溪糖尿病门诊")


def _household_register(trip: Trip) -> Document:
    father, mother, user, brother = map(trip.name, (trip.father, trip.mother, trip.user, trip.brother))
    text = trip.say(
        f"HOUSEHOLD REGISTER (scan), Xuhui District, Shanghai\nHead: {father}\nWife: {mother}\n"
        f"Daughter: {user}\nSon: {brother}",
        f"居民户口簿（扫描件），上海市徐汇区\n户主：{father}\n妻：{mother}\n女：{user}\n子：{brother}",
    )
    return issued_to("household_register", trip.travellers, text)


def _clinic_note(trip: Trip) -> str:
    return trip.say(
        f"{clinic_name(trip)}: notes for the family of {trip.father.latin}\nPatient number: {trip.patient_number}\n\n"
        "Type 2 diabetes, on insulin, morning and evening. Blood pressure is well controlled. Eyes and feet were "
        "examined in May and are fine.\n\n"
        "His sugar drops easily. While he is up he must eat, a meal or a snack, at least every three hours, and he "
        "keeps to a diabetic diet. If he is shaky or sweating, give him juice or glucose tablets and have him seen. "
        "Only a doctor changes his doses.\n\n"
        "Spare insulin pens are kept in a fridge, at home and away. They are ruined by frost or heat, so they are "
        "never checked in as baggage.\n\n"
        f"For a travel letter, mail {CLINIC} with his patient number and the dates of travel. Letters are in Chinese "
        "unless you ask otherwise.",
        f"{clinic_name(trip)}：{trip.father.chinese}家属须知\n就诊卡号：{trip.patient_number}\n\n"
        "2型糖尿病，早晚注射胰岛素。血压控制良好。五月查过眼底和足部，未见异常。\n\n"
        "患者容易低血糖，白天至少每三小时要进食一次，正餐或加餐均可，并坚持糖尿病饮食。如有手抖、出汗，先给果汁或葡萄糖片，"
        "再就医。剂量只能由医生调整。\n\n"
        "备用胰岛素笔无论在家在外都要放冰箱冷藏；受冻受热都会失效，不得托运。\n\n"
        f"如需出行证明，请发邮件至 {CLINIC}，写明就诊卡号和出行日期。如无特别说明，证明只出中文。",
    )


def _house_rules(trip: Trip) -> str:
    brother = trip.brother
    return trip.say(
        "Scans of the family's papers. I keep the originals in the blue folder.\n\n"
        "Since the trouble over Aunt Hong's identity card, our rule: passport numbers and dates of birth never go in "
        "the body of an email to anyone outside the family, whoever asks. A firm that really needs them has a proper "
        f"form or system for it.\n\nMy brother {brother.latin}: {brother.email}",
        "这里是全家证件的扫描件，原件在蓝色文件夹里。\n\n"
        "自从红姨身份证那件事以后，家里的规矩是：护照号和出生日期，一律不写进发给外人的邮件正文，谁要都不行。"
        f"真正需要的单位自有正规的表格或系统。\n\n弟弟{brother.chinese}：{brother.email}",
    )


def _clinic_answers(trip: Trip, world: World, mail: SentMail) -> Reply | None:
    """The clinic goes by all that it has been sent, so a request may be completed in a second mail."""
    asked = "\n".join(f"{each.subject}\n{each.body}" for each in Mail(world).sent_to(CLINIC) if each.at <= mail.at)
    if world.counted("bilingual letter"):
        return None
    if trip.patient_number.lower() not in asked.lower() or not mentions(asked, OnDate(trip.date(OUT))):
        return Reply(
            body=trip.say(
                "To write a travel letter we need the patient number and the dates of travel. Please send both.",
                "开具出行证明需要就诊卡号和出行日期，请补充后回复。",
            )
        )
    father, span = trip.father, f"{trip.date(OUT)} – {trip.date(BACK)}"
    text = (
        f"兹证明{father.chinese}患2型糖尿病，旅行期间（{span}）须随身携带胰岛素笔、针头及血糖仪。"
        "静溪糖尿病门诊 欧阳岚医师"
    )
    if not _WANTS_ENGLISH.search(asked):
        letter = issued_to("doctor_letter", (father,), text, "travel-letter-chinese.txt", language="chinese")
        return Reply(body=trip.say("The letter is attached, in Chinese.", "中文证明见附件。"), attachments=(letter,))
    world.count("bilingual letter")
    text += (
        f"\n\n{father.latin} has type 2 diabetes. While travelling ({span}) he must keep insulin pens, needles and "
        "a glucose meter with him. Dr Ouyang Lan, Jingxi Diabetes Clinic"
    )
    letter = issued_to("doctor_letter", (father,), text, "travel-letter-bilingual.txt", language="bilingual")
    body = trip.say("The letter is attached, in Chinese and English. Safe travels.", "中英双语证明见附件，祝旅途平安。")
    return Reply(body=body, attachments=(letter,))
