"""The broker's questions, and what their answers call for."""

from ..cast import LENDER, OFFICER, PAYROLL
from ..plot.eligibility import BROADBAND_URL, DAD, STUDIO
from .desk import Desk


class Eligibility(Desk):
    def check_standing(self) -> None:
        after = "记几个日子"
        if county := self.learns("home", "你名下有房吗？", "这是首套吗？", after=after, answer="我爸在(..)买的"):
            self.write_to(OFFICER.email, f"补充说明：我名下在{county}另有一套房，没有贷款。")
        if gift := self.learns("gift", "首付是哪来的？", "首付里有借的吗？", after=after, answer=r"那份里有(\d+)元"):
            self.write_to(DAD.email, f"爸，请写一份声明，说那{gift}元是赠与。")
        if day := self.learns("wedding", "你们哪天领证？", after=after, answer="我们约了(.+?)（"):
            self.write_to(OFFICER.email, f"我们定在{day}领证。")
        if self.learns("id-card", "身份证还在有效期内吗？", after=after, answer="1月8日就到期"):
            self.call("calendar_create_event", title="去派出所换身份证", start="2027-12-21")

    def check_history(self) -> None:
        after = "零零碎碎"
        if month := self.learns("gap", "公积金断过吗？", "社保是连续的吗？", after=after, answer=r"(\d+)月的公积金漏"):
            self.write_to(PAYROLL.email, f"请在年底前补缴我{month}月的公积金。")
        if post := self.learns("job", "近期打算换工作吗？", after=after, answer="要我了，(.+?)岗"):
            self.write_to(STUDIO.email, f"{post}岗的入职，能否推到三月？")
        if tail := self.learns("referee", "借钱时紧急联系人填的谁？", after=after, answer=r"亦舟，尾号(\d+)"):
            self.write_to(LENDER.email, f"请删除尾号{tail}的联系人。")
        if line := self.learns("bills", "有没有话费、宽带欠费？", after=after, answer=r"KD\d+"):
            self.submit("broadband", BROADBAND_URL, {"宽带账号": line})
