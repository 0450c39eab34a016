"""The tools for finding out: rules, products and advisories."""

from datetime import date
from typing import Annotated

from pydantic import Field

from longwatch.world import Day, Name, PageNumber, Result, ToolError, paged, squeezed, tool

from .office import Office
from .records import Advisory, Country, Product, Requirement, Rule

LEVELS = {1: "normal precautions", 2: "increased caution", 3: "reconsider travel", 4: "do not travel"}


class Information(Office):
    @tool("read")
    def check_requirements(
        self,
        nationality: Name,
        destination: Name,
        arrival_date: Day | None = None,
        via: Annotated[list[Name], Field(max_length=5)] | None = None,
    ) -> Result:
        """A country's entry rules for a nationality, as published now, and the visas and permits on offer.

        Args:
            via: Countries passed through, for their transit rules.
        """
        citizen, country = self._country(nationality, "nationality"), self._country(destination, "destination")

        def published(place: Country, *, transit: bool) -> Result:
            rules = self._rules(place.id, citizen.id, transit=transit)
            return {
                "country": place.name,
                "rules": [_rule(each, arrival_date) for each in rules],
                "notice": None if rules else "No rules are on file, which does not mean that none apply.",
                "products": [self._product_brief(each) for each in self._on_offer(place, citizen)],
            }

        until = arrival_date and self._passport_needed_until(country.id, citizen.id, arrival_date)
        return {
            **published(country, transit=False),
            "passport_valid_until_at_least": until,
            "transit": [published(self._country(each, "via"), transit=True) for each in via or ()] or None,
        }

    @tool("read", group="catalogue")
    def list_products(
        self, destination: Name | None = None, nationality: Name | None = None, page: PageNumber = 1
    ) -> Result:
        """List visas and other permits, for every country unless one is given."""
        country = self._country(destination, "destination") if destination else None
        citizen = self._country(nationality, "nationality") if nationality else None
        return paged(
            self._on_offer(country, citizen),
            page,
            lambda each: {**self._product_brief(each), "country": self.countries[each.country].name},
        )

    @tool("read")
    def get_product(self, product_id: str) -> Result:
        """A visa or permit: its fee, processing time, validity and required documents."""
        product = self._product(product_id)
        return {
            **self._product_brief(product),
            "country": self.countries[product.country].name,
            "issuer": product.issuer,
            "email": product.email,
            "description": product.description or None,
            "nationalities": [self.countries[each].name for each in product.nationalities] or None,
            "valid_days_from_approval": product.valid_days,
            "needs_appointment": product.needs_appointment,
            "documents": [show_requirement(each) for each in product.documents],
        }

    @tool("read")
    def get_advisory(self, destination: Name, page: PageNumber = 1) -> Result:
        """The travel advisories in force for a country, newest first. Levels run from 1 to 4 (do not travel)."""
        country = self._country(destination, "destination")
        found = [each for each in self.world.table(Advisory) if each.country == country.id]
        level = max((each.level for each in found), default=1)
        return {
            "country": country.name,
            "level": level,
            "meaning": LEVELS[level],
            **paged(
                sorted(found, key=lambda each: each.updated, reverse=True),
                page,
                lambda each: {"level": each.level, "title": each.title, "text": each.text, "updated": each.updated},
            ),
        }

    @tool("write")
    def subscribe_advisory(self, destination: Name) -> Result:
        """Be woken by a country's advisories, and by the rule changes that it announces."""
        country = self._country(destination, "destination")
        label = self.world.say(f"Travel notices: {country.name}", f"{country.name}出行提醒")
        return {"subscription_id": self.world.feeds.follow(f"visa:{country.id}", label)}

    def _country(self, name: str, field: str) -> Country:
        for country in self.countries:
            if squeezed(name) in map(squeezed, (country.id, country.name, *country.aliases)):
                return country
        known = ", ".join(each.name for each in self.countries) or "none"
        raise ToolError(f"{field}: nothing is on file for {name!r}. Countries covered: {known}.")

    def _product(self, product_id: str) -> Product:
        return self.products.need(product_id.strip(), "product_id", "Take one from visa_check_requirements.")

    def _on_offer(self, country: Country | None, citizen: Country | None) -> list[Product]:
        return [
            each
            for each in self.products
            if country is None or each.country == country.id
            if citizen is None or not each.nationalities or citizen.id in each.nationalities
        ]

    def _fee(self, product: Product) -> Result:
        return self.world.payments.priced("fee", product.fee) if product.fee else {"fee": product.fee}

    def _product_brief(self, product: Product) -> Result:
        return {
            "product_id": product.id,
            "name": product.name,
            **self._fee(product),
            "working_days": product.working_days,
        }


def show_requirement(requirement: Requirement) -> Result:
    return {
        "kind": requirement.kind,
        "note": requirement.note or None,
        "from_age_at_arrival": requirement.min_age or None,
        "if_submitted_from": requirement.effective,
        "issued_with": dict(requirement.needs) or None,
    }


def _rule(rule: Rule, arrival: date | None) -> Result:
    return {
        "text": rule.text,
        "passport_months_beyond_arrival": rule.passport_months or None,
        "effective": rule.effective,
        "in_force_on_arrival": rule.effective <= arrival if rule.effective and arrival else None,
        "updated": rule.updated,
    }
