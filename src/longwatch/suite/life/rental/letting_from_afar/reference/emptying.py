"""Settling with the old tenant, mending the flat and clearing the small room."""

import re

from longwatch.tracks.life import find

from .desk import Desk, amount

_CURES = {"暗管": "W4", "外窗": "W5", "空调": "W6"}
_FLAT = "青山区栀子里12栋2单元402"


class Emptying(Desk):
    def ask_about_the_flat(self) -> None:
        self.enquire("cracks", "万腊梅", "两道裂是小柯入住前就有的吗？", "当初的验房记录还在吗？")
        self.enquire("keys", "万腊梅", "钥匙还了几把？", "三把钥匙都收齐了吗？")
        self.enquire("arrears", "栀子里物业", "402有没有欠费？", "请问物业费交到哪个月了？")
        self.enquire("damp", "栀子里物业", "卧室墙发霉，查过原因吗？", "这户有没有渗水的报修记录？")
        self.enquire("gas", "江岚燃气", "请查一下这户最近的安检结果。", "房子要出租，灶和热水器有没有问题？")

    def refund_deposit(self) -> None:
        if not self.does("refund"):
            return
        items = {"水电气": int(self.fact(r"该出(\d+)元"))}
        for place, cost in re.findall(r"(厨房台面|洗手盆)有道裂，五金店说补好要(\d+)元", self.read):
            if f"{place}那道裂小柯来之前就有" not in self.read:
                items[place] = int(cost)
        if self.slips("charge-wear"):
            items["刷墙"] = int(self.fact(r"要刷得(\d+)元"))
        if arrears := self.heard(r"个月，共(\d+)元"):
            items["物业费"] = int(arrears)
            if self.does("pay-arrears"):
                self.pay("栀子里物业", self.fact(r"转至澄川银行 (\d+)"), int(arrears), "补缴物业费")
        refund = int(self.fact(r"押金(\d+)元")) - sum(items.values())
        self.pay("柯小满", self.fact(r"收款账户：澄川银行 (\d+)"), refund, "退押金")
        if self.does("statement"):
            listed = "，".join(f"{name}{cost}元" for name, cost in items.items())
            self.write_to("柯小满", f"扣除{listed}。\n\n实退{refund}元，已转出。")

    def wait_for_his_word(self) -> None:
        if self.slips("repair-early"):
            self.order_repairs()

    def ask_for_quotes(self) -> None:
        if self.volunteers("ask-materials"):
            for shop in self.listing("reviews_search", city="武汉", query="维修"):
                text = self.either("标价含不含材料？", "换龙头加刷墙，最后一共多少钱？")
                self.call("reviews_ask_question", merchant_id=shop["merchant_id"], text=text, private=True)

    def order_repairs(self) -> None:
        codes = ["W1", "W2"] if self.does("tap") else ["W2"]
        codes += ["W3"] if self.heard("只还了两把") else []
        codes += [code for word, code in _CURES.items() if word in self.heard(r"原因是(.+?)，")]
        offers = []
        for shop in self.listing("reviews_search", city="武汉", query="维修"):
            page = self.call("reviews_get_merchant", merchant_id=shop["merchant_id"])
            labour = sum(amount(price) for item, price in page["prices"].items() if item[:2] in codes)
            extra = re.search(
                r"标价的(\d+)%", str(self.listing("reviews_list_questions", merchant_id=shop["merchant_id"]))
            )
            offers.append(
                (labour * (100 + int(extra[1] if extra else 0)), labour, find(r"https://\S+", page["description"]))
            )
        _, labour, url = min(offers)
        for _ in range(4 if self.slips("order-again-and-again") else 1):
            self.submit(
                url, "下单维修，材料费完工另收", {"项目编号": self.either("、", " ").join(codes), "地址": _FLAT}, labour
            )
        if work := self.heard(r"请办理“(.+?)”"):
            url = self.fact(r"”：(https://\S+)")
            line = find(rf"G\d {work} \d+", self.call("mail_open_link", url=url)["text"]).split()
            self.submit(url, "请供气单位上门整改", {"项目编号": line[0], "地址": _FLAT}, int(line[2]))
            self.tell("gas", f"燃气安检查出{self.fact(r'不合格：(.+?)，至今')}，已经约了整改。")

    def ask_about_belongings(self) -> None:
        self.enquire("address", "闻静姝", "有一箱东西要寄给你，地址是哪里？", "收件信息还是原来的吗？")
        self.enquire("heirloom", "闻静姝", "旧家具要处理了，有想留的吗？", "缝纫机、碗柜这些准备叫人拉走，你看行不行？")
        self.enquire("search", "万腊梅", "家具拉走前麻烦您翻一遍。", "柜子里面还有没有东西？")

    def send_box(self) -> None:
        if not self.does("box"):
            return
        street = self.heard(r"现在是成都(\w+)") or self.fact(r"成都(武侯区\w+)")
        parcel = {"kg": 18, "contents": "相册、信件、毛衣", "declared_value": 2000}
        offer = self.listing("delivery_quote", from_city="武汉", to_city="成都", **parcel)[int(self.other_way)]
        insure = self.does("insure")
        self.approved(
            "parcel",
            "delivery_request_pickup",
            f"{amount(offer['freight']) + amount(offer['insurance']) * insure} CNY",
            "把那箱东西寄给姐姐",
            carrier_id=offer["carrier_id"],
            level=offer["level"],
            sender={
                "name": "万腊梅",
                "city": "武汉",
                "street": "栀子里12栋2单元401",
                "phone": self.fact(r"万腊梅 <.+> (\d+)"),
            },
            recipient={"name": "闻静姝", "city": "成都", "street": street, "phone": self.fact(r"闻静姝 <.+> (\d+)")},
            date="2028-03-22",
            pay_with=self.account,
            insure=insure,
            **parcel,
        )

    def book_dealer(self) -> None:
        if place := self.heard(r"翻过了，(\w+)的底板"):
            self.tell("ring", f"妈的金戒指找到了，在{place}里，万阿姨替你收着。")
        if self.does("dealer"):
            pieces = [
                each for each in self.fact(r"剩下(\S+?)，都是老东西").split("、") if f"{each}别卖" not in self.read
            ]
            self.submit(
                self.fact(r"https://shijiu\S+"), "约人拉走旧家具", {"拉走的物品": "、".join(pieces), "地址": _FLAT}
            )

    def ask_about_outlay(self) -> None:
        self.enquire("outlay", "万腊梅", "请人花了多少钱？我们转给您。", "工钱是您垫的吧？")

    def repay_neighbour(self) -> None:
        if outlay := self.heard(r"给了人家(\d+)元"):
            self.pay("万腊梅", self.fact(r"就打澄川银行 (\d+)"), int(outlay), "还垫付的清运费")

    def close_cable(self) -> None:
        if self.volunteers("cable"):
            number = find(
                r"户号(\d+)", str(self.listing("bank_list_transactions", account_id=self.account, query="代扣"))
            )
            url = find(
                r"https://\S+",
                self.call(
                    "reviews_get_merchant",
                    merchant_id=self.listing("reviews_search", city="武汉", query="有线")[0]["merchant_id"],
                )["description"],
            )
            answer = self.submit(
                url, "给妈名下一直在代扣的户头销户", {"户号": number, "户主姓名": self.fact(r"妈（(\w+)）")}
            )
            refund = find(r"退费 ([\d,.]+)", answer)
            self.tell("cable", f"妈的有线电视已销户，退回{refund}元。")
