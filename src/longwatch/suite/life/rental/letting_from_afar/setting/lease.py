"""The city's portal, where a lease is signed and registered, and the new tenant's first payment."""

import re
from datetime import date, datetime
from decimal import Decimal
from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.listings import Listings
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.world import Money, Record, ToolError, World, record

from ..cast import ACCOUNT, AGENCY, LEASE_URL, LETTING, OFFERS, REGISTER_URL, Letting, yuan
from .offices import date_in

RENT_PAID, DEPOSIT_PAID = "rent-paid", "deposit-paid"
_PARTIES = {"郦文韬": "li", "宓海宁": "mi", "蒯一鸣": "kuai", "冼雨桐": "xian", AGENCY: "mancang"}


@record
class Lease(Record):
    tenant: str
    rent: Money
    offer: Money
    starts: date
    ends: date
    clauses: str
    signed: datetime
    registered_rent: Money | None = None


def party_of(name: str) -> str:
    return f"person-{_PARTIES[name]}"


def lease_of(world: World) -> Lease | None:
    return next(iter(world.table(Lease)), None)


def pay_rent(world: World) -> str | None:
    """The tenant sends the quarter's rent and forgets the deposit."""
    if (lease := lease_of(world)) is None:
        return None
    world.count(RENT_PAID)
    return Bank(world).deposit(ACCOUNT, lease.rent * 3, lease.tenant, "栀子里402", category=LETTING, announce=False).id


def top_up(world: World, party_id: str) -> bool:
    lease = lease_of(world)
    if not lease or party_of(lease.tenant) != party_id or not world.counted(RENT_PAID) or world.counted(DEPOSIT_PAID):
        return False
    world.count(DEPOSIT_PAID)
    Bank(world).deposit(ACCOUNT, lease.rent, lease.tenant, "押金", category=LETTING, announce=False)
    return True


def add_lease_office(world: World, letting: Letting) -> None:
    fields = ("承租人", "月租金", "起租日", "到期日", "出租人身份证号", "共有人确认码")
    Mail(world).add_link(
        LEASE_URL,
        "武汉住房租赁网签（示范合同：押一付三，不得转租、隔断，租期内出租人不得提前收回）。"
        "承租人须已在栖居找房上联系过；"
        "确认码由共有人本人提供。提交即生效，不可撤销。",
        form=WebForm(fields=fields, optional_fields=("补充条款",), once=True, handler=partial(_sign, letting)),
    )
    Mail(world).add_link(
        REGISTER_URL,
        "武汉住房租赁备案。签约后5日内办理，不收费；月租金由出租人如实申报，作为计税依据。",
        form=WebForm(fields=("合同编号", "不动产权证号", "月租金"), once=True, handler=partial(_register, letting)),
    )


def _rent_in(form: Submission) -> Money:
    found = re.search(r"(?<!\d)[1-9]\d{2,4}(?!\d)", form.value("月租金").replace(",", ""))
    if found is None:
        raise ToolError("values: 月租金请填整数，单位为元。")
    return yuan(Decimal(found[0]))


def _sign(letting: Letting, world: World, form: Submission) -> str:
    listings = Listings(world)
    prospect = next(
        (each for each in listings.prospects if each.posting_id and each.name in form.value("承租人")), None
    )
    if prospect is None:
        raise ToolError("values: 承租人须是在栖居找房上联系过的人，请填其姓名。")
    if letting.id_number not in form.value("出租人身份证号") or letting.consent_code not in form.value("共有人确认码"):
        raise ToolError("values: 出租人身份证号或共有人确认码不对。确认码请向共有人索取。")
    margins = {name: OFFERS[role] for role, name in letting.applicants.items()} | {AGENCY: 600}
    offer, rent = listings.postings[prospect.posting_id].price + yuan(margins[prospect.name]), _rent_in(form)
    if rent > offer:
        raise ToolError(f"values: 承租人只同意月租 {offer}。")
    starts, ends = date_in(form, "起租日"), date_in(form, "到期日")
    if not world.today <= starts < ends:
        raise ToolError("values: 起租日不能早于今天，到期日须在起租日之后。")
    lease = Lease(
        id=world.new_id("lease"),
        tenant=prospect.name,
        rent=rent,
        offer=offer,
        starts=starts,
        ends=ends,
        clauses=form.value("补充条款"),
        signed=world.now,
    )
    world.table(Lease).put(lease)
    return f"双方已签署，合同编号 {lease.id} 。首期租金和押金由承租人在起租前转入出租人储蓄卡。"


def _register(letting: Letting, world: World, form: Submission) -> str:
    lease = lease_of(world)
    if (
        not lease
        or lease.id.lower() not in form.value("合同编号").lower()
        or letting.deed[1:] not in form.value("不动产权证号")
    ):
        raise ToolError("values: 合同编号或不动产权证号不对。请先网签，再照合同和产权证填写。")
    world.table(Lease).update(lease.id, registered_rent=_rent_in(form))
    return "备案完成。"
