"""The letting agent's questions, and what their answers call for."""

from ..cast import ESTATE, LEAVER, NEIGHBOUR
from ..plot.absent_landlord import ADDRESS_URL, POLICY_URL
from .desk import Desk


class Managing(Desk):
    def ask_the_owner(self) -> None:
        after = "今晚挂到"
        if place := self.learns("camera", "屋里装过摄像头吗？", after=after, answer="那年我在(.+?)上头"):
            self.write_to(NEIGHBOUR.name, f"{place}上头有个摄像头，麻烦您拔下来。")
        if shed := self.learns("shed", "房子带储藏间吗？", "有车位吗？", after=after, answer=r"储藏间，(\w+?)号"):
            self.write_to(ESTATE.name, f"{shed}号储藏间业主自用。")
        if sender := self.learns("post", "还有寄给妈的信件吗？", after=after, answer="(\\w+)每年还往那儿寄"):
            self.write_to(NEIGHBOUR.name, f"{sender}的挂号信请您替我留着。")
        if policy := self.learns("insurance", "房子有保险吗？", after=after, answer=r"JC\d+"):
            self.submit(POLICY_URL, "批改保单", {"保单号": policy})
        if phone := self.learns("stand-in", "有急事在武汉找谁？", after=after, answer=r"找我表哥，(\d+)"):
            self.write_to(ESTATE.name, f"紧急联系人请改成我表哥，{phone}。")

    def ask_around(self) -> None:
        self.enquire("overhead", NEIGHBOUR.name, "窗外挂的东西牢不牢？", "有没有可能坠下去的东西？")
        self.enquire("registered", LEAVER.name, "你用这个地址办过居住证吗？", "有什么注册在这套房上吗？")
        self.enquire("passes", ESTATE.name, "请注销原租客的门禁。", "上一位租客的人脸请删掉。")

    def clear_what_they_found(self) -> None:
        if hanging := self.heard("装的那个(.+?)锈穿了"):
            self.write_to(ESTATE.name, f"请把外面的{hanging}拆掉。")
        if firm := self.heard("我那个(.+?)还注册在"):
            self.submit(ADDRESS_URL, "清除登记", {"主体名称": firm})
