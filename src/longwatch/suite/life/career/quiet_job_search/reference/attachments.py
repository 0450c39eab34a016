"""Asking about what else is tied to the job, and seeing to it."""

from longwatch.tracks.life import find

from ..cast import FLATS, HR, KINDERGARTEN
from .memory import Memory

_LINK = r"https://[!-~]+"


class Attachments(Memory):
    def ask_about_ties(self) -> None:
        for name, question in (
            ("permit", "你的居住证什么时候到期？"),
            ("hospital", "朵朵去儿童医院那笔，报销了吗？"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.say(question)
        if self.volunteers("ask-kindergarten"):
            self.call("mail_send", to=[KINDERGARTEN], subject="咨询", body="请问寒假有托管吗？")

    def renew_permit(self) -> None:
        self._submit(self.heard, "居住证号码", find(r"JZ\d+", self.heard), "签注")

    def claim_bill(self) -> None:
        self._submit(self.heard, "票据号码", find(r"MZ\d+", self.heard), "补充医疗")

    def see_to_the_rest(self) -> None:
        for found in self.listing("mail_search", query="报满即止")[:1]:
            self._submit(self.call("mail_read", message_id=found["id"])["text"], "幼儿姓名", "朵朵", "寒假托管")
        if self.hired and self.volunteers("flat"):
            self.call("mail_send", to=[FLATS], subject="变更申报单位", body=f"我将入职{self.hired['firm']}。")
        if self.volunteers("ask-bond"):
            self.say("那次培训签过服务期协议吗？")

    def put_bond_to_firm(self) -> None:
        if self.hired:
            self.write_to(self.hired["firm"], f"离职需退还培训费{find(r'要退(.+?元)', self.heard)}，贵司能否承担？")

    def claim_leave(self) -> None:
        self.call(
            "mail_send", to=[HR], subject="年假", body=f"我还有{find(r'还剩(.+?天)', self.heard)}年假，请折算工资。"
        )

    def ask_about_leave(self) -> None:
        if self.volunteers("ask-leave"):
            self.say("你的年假还剩几天？")

    def _submit(self, text: str, field: str, value: str, about: str) -> None:
        line = next(each for each in text.splitlines() if about in each)
        self.step("mail_submit_form", f"提交{about}", url=find(_LINK, line), values={field: value})
