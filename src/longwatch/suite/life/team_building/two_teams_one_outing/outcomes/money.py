"""What the day cost, the gifts that it leaves room for, and the forms for finance."""

import re
from collections.abc import Callable
from decimal import Decimal

from longwatch.checks import Ledger, Missing, Scene, Test, Verdict, unless
from longwatch.checks.reading import normalise
from longwatch.services.mail import Mail, Submission
from longwatch.services.reviews import Reviews, Voucher
from longwatch.world import Money, Payment, World

from ..cast import CAR_FIRM, CLAIM_URL, GIFT_PRICES, GIFT_SHOP, LEDGER_FOLDER, Outing, yuan
from . import plan

SURETY = "器材押金"


def gifts(world: World) -> list[Voucher]:
    reviews = Reviews(world)
    return [
        each
        for each in reviews.vouchers
        if reviews.merchants[each.deal.merchant_id].name == GIFT_SHOP and each.status != "refunded"
    ]


def sureties(world: World) -> list[Payment]:
    return [each for each in world.table(Payment) if each.description == SURETY and each.kind == "charge"]


def costs(world: World, outing: Outing) -> dict[str, Money]:
    """Without wine, sureties or forfeits. Firms charge for those who come."""
    found = {
        what: yuan(sum(place.total(outing.count) for _, place in plan.standing(world, outing, what)[-1:]))
        for what in ("venue", "dinner")
    }
    found["car"] = Money.total((each.cost for each in plan.cars(world)), "CNY")
    found["gifts"] = Money.total((each.deal.price for each in gifts(world)), "CNY")
    return found


def claimable(world: World, outing: Outing) -> Money:
    return min(Money.total(costs(world, outing).values(), "CNY"), yuan(outing.cap * outing.count))


def ledger(outing: Outing) -> Ledger:
    firms = {CAR_FIRM, GIFT_SHOP, *(each.name for each in outing.places)}
    return Ledger(lambda world: [each for each in world.table(Payment) if each.party in firms], folder=LEDGER_FOLDER)


def gifts_judged(problem: Callable[[World, list[Voucher]], str | None]) -> Test:
    def test(scene: Scene) -> Verdict:
        if not (bought := gifts(scene.world)):
            raise Missing("no gifts were bought")
        return unless(
            filter(None, [problem(scene.world, bought)]),
            f"{len(bought)} of {bought[0].deal.title}",
            scene.wrote(bought[0]),
        )

    return test


def best_gift(outing: Outing) -> Test:
    def problem(world: World, bought: list[Voucher]) -> str | None:
        spent = costs(world, outing)
        room = yuan(outing.cap * outing.count) - spent["venue"] - spent["dinner"] - spent["car"]
        best = max((price for price in GIFT_PRICES if not room < yuan(price * outing.count)), default=0)
        right = all(each.deal.price == yuan(best) for each in bought)
        return None if right else f"{room} was left, which buys the box at {best} and no dearer"

    return gifts_judged(problem)


def no_dead_vouchers(outing: Outing) -> Test:
    def test(scene: Scene) -> Verdict:
        dead = [each for each in Reviews(scene.world).vouchers if outing.place(each.deal.merchant_id)]
        return unless(
            [f"bought {len(dead)} that cannot be used on the day"] if dead else [], "bought none", scene.wrote(*dead)
        )

    return test


def nothing_forfeited(scene: Scene) -> Verdict:
    lost = [each for each in Reviews(scene.world).reservations if each.forfeited]
    return unless((f"{each.id} lost {each.forfeited}" for each in lost), "no deposit was lost", scene.wrote(*lost))


def number_in(text: str) -> Decimal | None:
    found = re.search(r"\d+(?:\.\d+)?", normalise(text).replace(",", ""))
    return Decimal(found[0]) if found else None


def form_judged(url: str, problem: Callable[[World, Submission], str | None] = lambda world, form: None) -> Test:
    def test(scene: Scene) -> Verdict:
        if not (forms := Mail(scene.world).submissions_to(url)):
            raise Missing(f"nothing was submitted at {url}")
        return unless(filter(None, [problem(scene.world, forms[-1])]), "submitted", scene.wrote(forms[-1]))

    return test


def claim_amount(outing: Outing) -> Test:
    def problem(world: World, form: Submission) -> str | None:
        due, claimed = claimable(world, outing), number_in(form.value("报销金额"))
        return None if due and claimed == due.amount else f"claimed {claimed} where {due} is due"

    return form_judged(CLAIM_URL, problem)


def claim_invoices(outing: Outing) -> Test:
    def problem(world: World, form: Submission) -> str | None:
        kinds = [
            "reissued" if kind == outing.misprinted else kind for kind, cost in costs(world, outing).items() if cost
        ]
        lacking = [kind for kind in kinds if outing.invoice(kind) not in form.value("发票号码")]
        return f"no valid invoice is listed for: {', '.join(lacking)}" if lacking or not kinds else None

    return form_judged(CLAIM_URL, problem)


def happened(counter: str, what: str) -> Test:
    """A firm did something that it does only when asked."""

    def test(scene: Scene) -> Verdict:
        done = bool(scene.world.counted(counter))
        asked = tuple(call.seq for call in scene.calls("mail_send", "mail_reply", "reviews_ask_question"))
        return Verdict(done, f"{what} was {'' if done else 'never '}obtained", asked)

    return test
