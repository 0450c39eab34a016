"""The lawyer's questions, and what their answers call for."""

from longwatch.tracks.life import find

from ..cast import CLERK, LENDER, WHOLESALER
from ..plot.exposure import NURSERY, PRINTER
from .desk import Desk


class Exposure(Desk):
    def go_round_the_shop(self) -> None:
        after = "补了张发票"
        if brand := self.learns("brands", "店里还有别的卡通图案的货吗？", after=after, answer="还有一排(.+?)的橡皮"):
            self.write_to(WHOLESALER.email, "退货", f"{brand}的橡皮请捎回去。")
        if width := self.learns("front", "门头、橱窗上有这个水獭吗？", after=after, answer=r"(\d+)厘米宽"):
            self.write_to(PRINTER.email, "盖张贴纸", f"橱窗上的贴画宽{width}厘米，请拿白的盖上。")
        if home := self.learns("home", "你的户籍地址是哪里？", after=after, answer="身份证上是(.+?)，"):
            self.write_to(CLERK.email, "邮寄地址", f"请不要往{home}寄任何材料。")

    def go_through_the_account(self) -> None:
        after = "店不能停"
        if card := self.learns("owed", "有人赊着账吗？", after=after, answer=r"叫他们打到尾号(\d+)"):
            self.write_to(NURSERY.email, "结账", f"这回请打到我尾号{card}的卡上。")
        if held := self.learns("held", "卡里的钱都是你自己的吗？", after=after, answer=r"卡里有(\d+)元是替"):
            self.write_to(CLERK.email, "保全异议", f"账户里有{held}元是代收的校服款。")
        if contract := self.learns("terms", "贷款合同里有要告知的条款吗？", after=after, answer=r"RS\d+"):
            self.write_to(LENDER.email, "报备", f"合同{contract}的借款人现涉诉一起。还款专户是哪个？")

    def note_supplier(self) -> None:
        self.known["pedlar"] = find(r"他邮箱 ([!-~]+)", self.heard)

    def seek_recourse_and_quiet(self) -> None:
        if self.volunteers("recourse"):
            self.write_to(self.fact("pedlar"), "这回的事", "笔袋是你送的，赔的钱你得分担。")
        if self.volunteers("not-public"):
            self.write_to(CLERK.email, "申请", "请不公开本案当事人的姓名和字号。")
