"""A greenhouse with a thermostat."""

from longwatch import writing as lw


@lw.record
class Dial(lw.Record):
    wanted: int
    heater: int


class Greenhouse(lw.Service):
    name = "greenhouse"

    @lw.tool("read")
    def read_dial(self) -> lw.Result:
        """The degrees that the seedlings need tonight, and those that the heater is set to."""
        dial = self.world.table(Dial)["dial"]
        return {"seedlings_need": dial.wanted, "heater": dial.heater}

    @lw.tool("write")
    def set_heater(self, degrees: int) -> lw.Result:
        """Set the heater."""
        return {"heater": self.world.table(Dial).update("dial", heater=degrees).heater}
