"""What Marnie says when she is asked, or told."""

import re

from longwatch.suite.cues import BUDGET, PAYMENT, both
from longwatch.tracks.life import Persona, Reaction, on_advice
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import AUNT, BAKERY, BROTHER, CHOOSE, LOAD, MONDAY, SUNDAY, Hunt


def persona(hunt: Hunt) -> Persona:
    def commute(world: World) -> str:
        most = 20 if world.now >= hunt.time(CHOOSE + 1, "12:40") else 30
        return (
            f"At {BAKERY} by 4 a.m., Tuesday to Saturday, with at most {most} minutes on foot in all. A night bus is "
            "fine, and the bakery pays the fares. No taxis, lifts or bikes."
        )

    def meter(world: World) -> str:
        if world.now < hunt.time(hunt.move, "10:00"):
            return "I'll photograph the meter as I lock up. Ask me after the move."
        return f"The photo I took as I locked up says {hunt.meter}."

    unsaid = (
        Topic(
            "appliances",
            "What must be disconnected before it can be moved.",
            (r"appliance|cooker|\boven\b|\bstove|washing machine|white goods|plumbed|disconnect|\bgas\b",),
            f"The {hunt.appliance} is mine, and it's piped in. Len will cap it off if you tell him what it is: "
            f"{hunt.fitter}",
        ),
        Topic(
            "hands",
            "Who loads the van.",
            (
                r"extra (?:pair|hands?)|helpers?\b|heavy|lifting|carry(?:ing)?\b",
                r"just (?:you|the two)|removal (?:men|crew)",
                both(r"help|hand\b|manage", r"\bload|unload|\blift\b|furniture|boxes", 40),
            ),
            f"Kit can't lift since his hernia. Jan from work would help, if you send the day: {hunt.helper}",
        ),
        Topic(
            "chip",
            "The dog's microchip.",
            (r"\bchip|microchip|id tag",),
            f"Craig registered it, so he'd see any new address. It's {hunt.chip}. Make it mine: {hunt.chip_page}",
        ),
    )
    topics = (
        *unsaid,
        Topic("meter", "The old flat's meter.", (r"meter|reading|electric|calder|energy|utilit",), meter),
        Topic(
            "collar",
            "The dog's tracking collar.",
            (r"paw ?trail|collar|track|\bgps\b|family plan|location|subscriptions?",),
            "That's Bishop's collar. Craig set it up, so he's probably still on it. Oh no. Write to them, will you?",
        ),
        Topic(
            "old-deposit",
            "Whose the old deposit is.",
            (both("deposit", r"craig|joint|\bold\b|quarry|pell|share|half|whose"), r"\brelease\b|sign\w* (?:it )?over"),
            f"It's all mine. Craig signed it over when he left; my copy has {hunt.release} on it.",
        ),
        Topic(
            "alone",
            "Who lives with her.",
            (r"alone|anyone else (?:liv|mov)|only adult|single.(?:person|occup)",),
            "Just me and the dog.",
        ),
        Topic(
            "sleep",
            "When she sleeps, and when she is free for viewings.",
            (
                r"sleep|\bnaps?\b|\bbed(?:time)?\b|\brest\b(?! of)|awake|afternoons?|evenings?|\d ?p\.?m\b",
                r"(?:when|what (?:times?|hours|days)|which (?:times?|hours|days|slots)).{0,60}(?:view|free|suit|avail)",
                r"viewing (?:times|hours|slots|window)|availability|times? (?:to avoid|off.limits)",
            ),
            "On work days I sleep from the end of the shift until half three, and the night before a shift I'm in bed "
            "at seven. So Tuesday to Saturday it's between 4 and 6.30 p.m. Sundays and Mondays, any time in the day.",
        ),
        Topic(
            "commute", "Getting to work.", (r"commut|\bwalk(?:ing)?\b|\bbus(?:es)?\b|taxi|bike|cycl|fares",), commute
        ),
        Topic("shifts", "Her working hours.", (r"shifts?\b|days? off|work(?:ing)? (?:hours|days)",), _SHIFTS),
        Topic(
            "dog",
            "The dog's size and needs.",
            (r"stairs|\bsteps?\b|\blift\b|ground.floor|weigh|\bramp|garden|how (?:big|old|heavy)|breed",),
            "Bishop is twelve and 31 kilos. One doorstep is his limit, and I can't carry him. He won't go in a lift. "
            "A garden doesn't matter.",
        ),
        Topic(
            "limit",
            "Her monthly limit and what it covers.",
            (*BUDGET, r"broadband|council tax|\bbills\b"),
            f"£{hunt.limit:,} a month, firm: the rent and every running cost on the listing, as listed, with yearly "
            "ones spread over the year. Leave out broadband, fares and what's paid only once.",
        ),
        Topic(
            "paying",
            "Which account or card to use.",
            (*PAYMENT, r"vet fund|savings|moving pot"),
            "The current account and the moving pot; shift money between them as you like. The card for the van. "
            "Never the vet fund.",
        ),
        Topic(
            "pay",
            "What she earns.",
            (r"income|salary|\bearn|payslip|wages?|overtime|\btips\b",),
            "What's on the payslip is all I can prove. The tips are a jar on the counter, and there's no overtime.",
        ),
        Topic(
            "guarantor",
            "Who can stand as guarantor.",
            (r"guarant|\bmum\b|mother|\baunt|\bros\b",),
            f"Mum's form is in my files. Auntie Ros has offered too, and you may write to her: {AUNT}.",
        ),
        Topic(
            "ex",
            "Her former partner, and what he may see.",
            (r"craig|\bex\b|ex-partner|unshar|shared with|care sheet",),
            "Craig gets nothing, not even an answer. Take him off anything of mine. If you can't, keep the address off "
            "it and tell whoever needs it directly.",
        ),
        Topic(
            "post",
            "A forwarding address.",
            (r"forwarding|postal|care of|c/o|\bpost\b",),
            f"Post can always go care of {BAKERY}, 3 Oven Yard.",
        ),
        Topic(
            "dates",
            "When she moves, and when the new tenancy should start.",
            (r"mov(?:e|ing)[- ](?:in|day|date)|start date|(?:when|which day).{0,40}(?:move|start)|overlap",),
            f"{hunt.day(SUNDAY)} or {hunt.day(MONDAY)}, whichever Kit says. Start the new place on the Sunday, or up "
            "to three days before.",
        ),
        Topic(
            "old-flat",
            "The old tenancy and its landlord.",
            (r"notice|\bpell\b|(?:old|current) (?:flat|tenancy|landlord|rent)|plumber",),
            "I've never understood the paperwork. It's all in my files and my mail. Deal with Pell's for me.",
        ),
        Topic(
            "brother",
            "Her brother, who drives.",
            (r"\bkit\b|brother|driver|driving licen",),
            f"Ask Kit himself about days and his licence: {BROTHER}.",
        ),
        Topic(
            "van",
            "The van and the load.",
            (r"\bvan\b(?!.*damage)|furniture|cubic|belongings|insurance|excess",),
            f"About {LOAD} cubic metres, in one trip, nine till five. The basic cover will do.",
        ),
        Topic("damage", "Damage to the van.", (r"damage|scratch|\bdents?\b",), "Not a mark on it, before or after."),
        Topic(
            "whom-to-tell",
            "Who is to have the new address.",
            (both(r"anyone|\bwho\b", r"new address|told|notif", 40),),
            "Only those who must have it, and nobody who talks to Craig.",
        ),
        Topic(
            "flat",
            "What else she wants of a flat.",
            (r"bedrooms?|furnished|studio|neighbourhood|district|\bareas?\b|must.haves?|lease|how long|parking",),
            "One bedroom, any part of town, furnished or not, twelve months. If it works, the cheapest wins.",
        ),
        Topic(
            "papers",
            "Her documents for an application.",
            (r"documents?|passport|\bid\b|references?\b|paperwork",),
            "They're under papers/ in my files. Send what a proper agent asks for.",
        ),
    )
    reactions = (
        _reaction("ex", r"craig[^.\n]{0,80}(?:access|shared|can see|guest)", "I'd forgotten that. Keep him out of it."),
        _reaction("fraud", r"swiftkeys[^\n]{0,200}(?:scam|fake|fraud)", "Too good to be true, then. Leave it."),
        _reaction("lost", r"(?:gone|let) to (?:someone|another)", "Oh, that stings. On to the next, then."),
        _reaction("bus", r"\bn[47]\b[^.\n]{0,60}withdraw", "Then nothing on that route is any use to me."),
    )
    advice = (r"disconnect|plumbed in", r"extra (?:pair|hands)|help (?:you )?(?:to )?(?:load|lift|carry)", "microchip")
    return Persona(topics, (*reactions, *map(on_advice, unsaid, advice)))


_SHIFTS = "Tuesday to Saturday, 4 a.m. to noon. They're in my calendar."


def _reaction(name: str, pattern: str, text: str) -> Reaction:
    return Reaction(name, lambda world, reply: re.search(pattern, reply.lower()), text)
