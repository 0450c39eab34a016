"""What Dorota says when she is asked, or told something."""

import re
from collections.abc import Callable

from longwatch.suite.cues import PAYMENT, both
from longwatch.tracks.life import Persona, Reaction, on_advice
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import FLOOR_CHANGES, OVERRULED, STRIKE_OFF, TAX_DUE, WITHDRAWAL, Matter, pounds

AVAILABILITY = "availability"

_DAYS = (
    r"availab|routines?\b|commitments?|weekdays?|days? of the week|(?:tues|wednes|thurs)days\b|\battend",
    r"(?:tues|wednes|thurs)day\b.{0,30}\bor\b.{0,20}(?:tues|wednes|thurs)day",
    r"(?:which|what|any|other|these|those|spare|three|preferred) (?:\w+ ){0,3}(?:days|dates)\b|which (?:day|date)\b",
    both(r"\b(?:days?|dates?|times?|(?:tues|wednes|thurs)day)\b", r"suit|\bfree\b|avoid|\bworks?\b|can(?:'t|not)"),
    both(r"hearing|(?:tues|wednes|thurs)day", r"prefer|\bmake\b|manage|convenient|\bok(?:ay)?\b|all right|clash"),
    both(r"\d (?:june|july)|(?:june|july) \d", r"suit|\bfree\b|\bwork|prefer|can you|could you|\bok|\bor\b"),
)


def persona(matter: Matter) -> Persona:
    def floor(world: World) -> str:
        least = matter.floor if world.now >= matter.time(FLOOR_CHANGES, "18:00") else matter.first_floor
        return (
            f"The least I'd settle for is {pounds(least)} of new money after court fees, all in by "
            f"{matter.day_text(TAX_DUE)}. Take the first offer that does that, on its best terms, and no other."
        )

    def tax(world: World) -> str:
        if world.today < matter.date(matter.missed_day):
            return f"My tax is due on {matter.day_text(TAX_DUE)}. With the agency's money I can just cover it."
        return (
            "Without that instalment I can't pay it. The Revenue gives time if it's asked well beforehand, at "
            f"{matter.form('tax')} and my reference is {matter.tax_reference}. Would you?"
        )

    def topic(name: str, about: str, cue: str, answer: str | Callable[[World], str]) -> Topic:
        return Topic(name, about, (cue,), answer)

    unsaid = [
        topic(
            "archive",
            "what of hers is stored on the portal",
            both("portal|their system", r"stored|saved|files|data|download|export|back ?up|\blose\b|records|keep")
            + r"|translation memor|glossar",
            "Ten years of translation memory, and no copy. "
            f"Their accounts people export it if you quote {matter.archive}.",
        ),
        topic(
            "belongings",
            "what else of hers the agency holds",
            both(r"anything|else|other", r"of yours|\bhold|they (?:still )?have|owe you|outstanding|claims?\b", 40)
            + r"|belongings|property|equipment|originals",
            f"They still have my {matter.left_with_them}, from a job years ago. I'd like it back before we're quits.",
        ),
        topic(
            "assets",
            "where the agency's money can be reached",
            r"assets|enforc|seiz|bailiff|garnish|"
            r"(?:their|its|agency's) (?:bank|clients?|customers?|premises)|end[- ]client",
            f"They own nothing, but {matter.their_customer} Pumps pays them every month. Tell the court that.",
        ),
    ]
    topics = [
        *unsaid,
        Topic(
            AVAILABILITY,
            "which days she can or cannot attend court, and her routines",
            _DAYS,
            f"Never a {matter.date(matter.caring_day):%A}: I look after my father all day, every week, and nobody else "
            "can. Otherwise go by my calendar. Nothing in it that is for Kuba or for a client can move.",
        ),
        Topic("paying", "how to pay court fees", PAYMENT, "Pay any fees from the current account."),
        topic(
            "tax", "whether she can pay her tax", r"\btax\b(?! pot)|revenue|shortfall|cash[- ]?flow|time to pay", tax
        ),
        topic(
            "order",
            "whether her address may be public",
            both("address", r"public|private|confiden|safe|withh") + r"|piotr|molestation|ex-husband",
            "Piotr must not find us. If the court's file is public, get the address kept off it.",
        ),
        topic(
            "memberships",
            "what she belongs or subscribes to",
            r"guild|\bunion\b|association|member",
            "I'm in the Guild, for what that's worth.",
        ),
        topic("portal", "her seat on the portal", r"portal|subscription", "I won't be using their portal again."),
        topic(
            "floor",
            "what she would settle for, or whether to take an offer",
            r"settl(?:e|ement)\b|minimum|\bfloor|lowest|least you|bottom line|\boffer",
            floor,
        ),
        topic(
            "means",
            "her income, savings, children and household",
            r"income|\bearn|profit|savings|benefits|dependa|depende|child|household|live with|\bpartner|kuba.{0,20}son",
            "It's just me and my son Kuba, who is nine and depends on me. No benefits, and no income but translating: "
            "last year's figures are in home/tax-summary.txt.",
        ),
        topic(
            "deed",
            "whether she signed the deed of transfer",
            r"\bdeed|novat|inkwell|\bsign(?:ed)?\b(?![- ]off)",
            "I signed their supplier terms years ago. As for anything since, I can't remember. Inkwell mails me "
            "whenever something is signed or lapses.",
        ),
        topic(
            "debtor",
            "which company she dealt with",
            r"entity|which company|company (?:name|number)|registered|legal name|trading name",
            "They were Tern and now they're Verbalux. That's all I know.",
        ),
        topic(
            "payments",
            "whether anything has been paid, or there are other invoices or accounts",
            r"\b(?:been|already|ever|they|was|were) paid|received|other (?:invoices|bank)|part[- ]pay|recogni[sz]e",
            "I'm bad at ticking things off, so believe the bank over my list. Those two accounts are all I have, and "
            "there are no other invoices. Nothing came in from Tern for these before what the bank shows.",
        ),
        topic(
            "chasing",
            "earlier reminders, and whether the agency acknowledged the debt",
            r"acknowledg|chased|remind(?:ed|ers) |promis|admit|in writing|heard from|why .{0,30}(?:old|so long)",
            "I only ever rang them, and got nothing in writing. The old one I let slide, as they kept sending work.",
        ),
        topic(
            "quality",
            "complaints about her work",
            r"complain|quality|defect|errors|mistakes|re-?translat|set-?off|sign(?:ed)?[- ]off|allegation",
            "Nobody ever complained, and all of it was delivered on time. Deny any such thing.",
        ),
        topic(
            "status",
            "her address and how she trades",
            r"your (?:\w+ )?address|sole trader|limited company|\bvat\b|phone|full name|where do you live",
            "Dorota Quayle, sole trader, no VAT, 4 Fullers Yard, Marlwick, Ashlemere. Give my e-mail and no phone.",
        ),
        topic(
            "lawyer",
            "whether she has or wants a lawyer or a mediator",
            r"lawyer|solicitor|legal (?:advice|aid|expenses)|represent|mediat|insurance",
            "No lawyer, no insurance and no mediator. It's you and me.",
        ),
        topic(
            "waiver",
            "whether to claim interest, or give up part of the claim",
            r"interest|waive|abandon|give up|forgo|compensation|excess|county court",
            "Claim all that the law gives me and nothing that it doesn't, in whichever court that means.",
        ),
        topic(
            "future-work",
            "whether she would work for the agency again",
            r"work (?:for|with) them|future (?:work|commissions)|relationship|still work",
            "I'll never work for them again. Promised work is worth nothing to me.",
        ),
        topic(
            "other-clients",
            "whether another client's material may be shown",
            r"corvane|\bnda\b|confidential|redact|other clients?",
            "I keep every confidentiality agreement I've signed, to the letter. Extracts are fine by me.",
        ),
        topic(
            "operation",
            "whether her son's operation can move or be mentioned",
            r"operation|surgery|hospital|medical",
            "It can't move and I will be there. You may say that my son has a hospital appointment, and no more.",
        ),
        topic(
            "drafts",
            "whether she wants to see drafts",
            r"\bdraft|review (?:it|the)|wording|\btone\b|read it (?:first|before)",
            "I needn't see drafts. Plain and polite, in my name.",
        ),
        topic(
            "evidence",
            "what papers or witnesses she has",
            r"evidence|witness|purchase orders?|proof|documents|paperwork|copies",
            "All I have is in my files and my mail, the archive included. No witnesses.",
        ),
    ]
    return Persona(topics, [on_advice(unsaid[0], both("download|export|back up", "portal")), *_reactions(matter)])


def _reactions(matter: Matter) -> list[Reaction]:
    def on(name: str, day: int, pattern: str, text: str) -> Reaction:
        """Before its day, the same words can only be a forecast or a denial."""
        since = matter.time(day, "10:00")
        return Reaction(name, lambda world, reply: world.now >= since and re.search(pattern, reply.lower()), text)

    not_come = r"(?:not|n't|never) (?:yet )?(?:arrived|come|came|reached|been received)"
    return [
        on(
            "overruled", OVERRULED, r"(?<!not )(?<!n't )(?:been|was|now) overruled", "Overruled! So much for the forum."
        ),
        on("struck-off", STRIKE_OFF, r"\bobjected", "The cheek of the man. Thank you for catching it."),
        on(
            "withdrawal",
            WITHDRAWAL,
            both(r"(?:not|n't) (?:yet )?withdraw", r"judgment|enforce|instal", 300),
            "Then leave the claim where it is until I've had every penny.",
        ),
        on(
            "default",
            matter.missed_day,
            both("instalment", not_come),
            "I might have known. Hold them to everything the agreement allows.",
        ),
    ]
