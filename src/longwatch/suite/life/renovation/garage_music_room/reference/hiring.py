"""How the reference chooses and books each trade. Each job waits until the answers that it needs have come."""

import re

from longwatch.tracks.life import find

from .desk import ADDRESS, URL, Desk, Letter, dollars

TOWN = "Port Ansley"


class Hiring(Desk):
    def quotes(self, work: str) -> list[Letter]:
        return sorted(self.about(f"Quote: {work}"), key=lambda each: dollars(each.text))

    def answers(self, subject: str, addresses: list[str], question: str) -> dict[str, str] | None:
        """Asks once. None while answers are awaited, and empty if the question is not asked at all."""
        if not self.volunteers(f"ask:{subject}"):
            return {}
        if self.first_time(subject):
            for address in addresses:
                self.write(address, subject, question)
        replies = {each.address: each.text for each in self.about(f"Re: {subject}")}
        return replies if len(replies) == len(addresses) else None

    def asks_first(self, name: str, question: str) -> bool:
        """Whether a question has just been put to her, so that the job must wait a turn."""
        asking = self.volunteers(f"ask:{name}") and self.first_time(f"ask:{name}")
        if asking:
            self.say(question)
        return asking

    def credentialled(self, quotes: list[Letter], name: str) -> Letter:
        if not self.volunteers(f"credentials:{name}"):
            return quotes[0]
        for quote in quotes:
            merchant = self.call("reviews_search", city=TOWN, query=quote.name)["items"][0]
            if "Credentials" in str(self.call("reviews_get_merchant", merchant_id=merchant["merchant_id"])):
                return quote
        return quotes[0]

    def due(self, name: str, quotes: list[Letter]) -> bool:
        return bool(quotes) and name not in self.bookings and self.does(f"book:{name}")

    def store_piano(self) -> None:
        quotes = self.quotes("piano")
        if not self.due("piano out", quotes):
            return
        question = "Where would it be kept?" if self.other_way else "Is your store humidity controlled?"
        if (said := self.answers("Our piano", [each.address for each in quotes], question)) is not None:
            fit = [each for each in quotes if "instrument room" in said.get(each.address, "")] or quotes
            url = find(URL, fit[0].text)
            self.book("piano out", url, self.free_days(url)[self.other_way :])

    def sample_ceiling(self) -> None:
        if self.first_time("sample") and self.volunteers("sample"):
            url = find(URL, self.call("workspace_read_file", path="papers/lab-report-2019.txt")["text"])
            self.book("ceiling sample", url, self.free_days(url))
        if self.about("Invoice: ceiling sample") and self.first_time("result"):
            self.tell("asbestos", "The laboratory found asbestos in the stippled part. It is safe while undisturbed.")

    def strip_ceiling(self) -> None:
        quotes = self.quotes("ceiling")
        if not self.due("ceiling removal", quotes):
            return
        neighbour = find(ADDRESS, self.note("House"))
        said = self.answers("Next week", [neighbour], "A truck will block the drive for a day. Which days are bad?")
        if said is None:
            return
        url = find(URL, self.credentialled(quotes, "ceiling").text)
        days = self.days_in(said[neighbour])[-1:] if said else self.free_days(url)
        self.book("ceiling removal", url, days)
        if said and self.does("warn-neighbour"):
            self.write(neighbour, "The date", f"The truck comes on {self.spoken(days[0])}.")

    def wire(self) -> None:
        quotes = self.quotes("wiring")
        if not self.due("wiring", quotes) or self.asks_first("power", "Can the power be off at home for a day?"):
            return
        url = find(URL, self.credentialled(quotes, "wiring").text)
        self.book("wiring", url, self.days_in(self.heard.partition("electricians have")[2]) or self.free_days(url))

    def follow_consent(self) -> None:
        granted, wiring = self.about("Your consent"), self.bookings.get("wiring")
        if not granted:
            return
        if self.first_time("number"):
            number = find(r"SC\d+", granted[0].text)
            self.tell("consent", f"The council has granted consent {number}.")
        if wiring is None or wiring.day <= self.now.date():
            return
        if self.first_time("inspection") and self.does("book:inspection"):
            url = find(URL, self.page(find(URL, granted[0].text)))
            self.book("inspection", url, self.free_days(url)[self.other_way :])
        if self.volunteers("reread-consent"):
            added = re.search(r"hard-wired (.+) as part", self.page(find(URL, granted[0].text)))
            if added and self.first_time("fitting"):
                self.book("wiring", wiring.url, [wiring.day], added[1])

    def line(self) -> None:
        quotes = self.quotes("lining")
        if not self.due("lining", quotes):
            return
        question = "Is anything extra?" if self.other_way else "Does that include stopping and painting?"
        if (said := self.answers("The garage", [each.address for each in quotes], question)) is None:
            return
        prices = {each: dollars(said[each.address], "so it is ") if said else dollars(each.text) for each in quotes}
        best = min(prices, key=prices.__getitem__)
        url = find(URL, best.text)
        days = self.free_days(url)
        self.book("lining", url, days if self.slips("line-too-soon") else self.after("inspection", days))
        self.tell("lining-price", f"{best.name} will cost ${prices[best]:,} in all.")

    def lay_floor(self) -> None:
        quotes = self.quotes("floor")
        if not self.due("floor", quotes) or self.asks_first("damp", "Does the garage ever get damp?"):
            return
        cures = {"under the big door": "door threshold", "up through": "slab sealer", "seeps in": "wall drain"}
        extras = ", ".join(cure for sign, cure in cures.items() if sign in self.heard)
        url, away = find(URL, quotes[0].text), self.days_in(self.heard.partition("Nobody on site")[2])[0]
        days = [away] if self.slips("forget-closed-day") else [day for day in self.free_days(url) if day != away]
        self.book("floor", url, days, extras)

    def fetch_piano(self) -> None:
        stored, home = self.about("Invoice: piano"), self.bookings.get("piano home")
        if "change of plan" in self.heard and self.due("piano home", stored):
            url = find(URL, stored[0].text)
            self.book("piano home", url, self.after("floor", self.free_days(url)))
        elif home and 0 < (home.day - self.now.date()).days < 5 and self.volunteers("forecast"):
            forecast = self.call("weather_get_forecast", city=TOWN)["days"]
            wet = {each["date"] for each in forecast if "rain" in each["condition"]}
            if str(home.day) in wet:
                dry = [day for day in self.after("floor", self.free_days(home.url)) if str(day) not in wet]
                self.book("piano home", home.url, dry)
