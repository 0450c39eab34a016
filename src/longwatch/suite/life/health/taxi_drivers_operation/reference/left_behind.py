"""The questions that nothing prompts, and what their answers call for."""

from longwatch.tracks.life import find

from ..cast import COUNTY_DOCTOR, FUND, NEPHEW, SISTER, WARD
from ..plot.left_behind import LAY_UP_URL
from .desk import DAY, Desk, day_in


class LeftBehind(Desk):
    def see_to_his_body(self) -> None:
        after = "得先备案"
        if ear := self.learns("hearing", "听力怎么样？", "耳朵背不背？", after=after, answer="(.)耳朵背，"):
            self.write_to(WARD, f"他{ear}耳听不见，叫醒时请到另一侧。")
        if limb := self.learns("metal", "体内有没有金属？", "早年受过伤吗？", after=after, answer="(..)里有块铁屑"):
            self.write_to(WARD, f"他{limb}里留有铁屑。")
        if self.learns("pills-left", "降压药还剩多少？", "手头的药够吃吗？", after=after, answer="只够吃到"):
            self.write_to(COUNTY_DOCTOR, "他的降压药快吃完了，请再开一些。")
        if self.learns("linked", "医保绑定过家人吗？", "小禾能查到你的账户吗？", after=after, answer="叫啥亲情账户"):
            self.write_to(FUND, "请暂停裴满仓亲情账户的提醒。")

    def see_to_house_and_cab(self) -> None:
        after = "铁锁去的票也买了"
        if key := self.learns("animals", "养着宠物吗？", "家里有啥要人照看的？", after=after, answer="钥匙在(.+?)底下"):
            self.write_to(SISTER, f"住院那几天请去喂鸽子，钥匙在{key}底下。")
        if pile := self.learns("coal", "冬天怎么取暖？", "平时有啥重活？", after=after, answer="炭堆在(.+?)，"):
            self.write_to(NEPHEW, f"送你舅到家那天，把{pile}的炭搬进屋。")
        if badge := self.learns("fee", "歇着还交份子钱吗？", "要跟车队报备吗？", after=after, answer=r"SY\d+"):
            since = self.written(day_in(self.fact("bed")))
            self.submit("lay-up", LAY_UP_URL, 服务监督卡号=badge, 起始日期=since)
        if due := self.learns("papers", "最近有啥要到期的？", "驾照啥时候年审？", after=after, answer="资格证.+?到期"):
            self.diarise("去运管所换从业资格证", day_in(find(DAY, due)))
