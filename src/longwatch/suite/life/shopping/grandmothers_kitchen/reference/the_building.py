"""Asking the aunt about the flat, and acting on what she says."""

from longwatch.tracks.life import find

from .memory import Memory

_LINK = r"https://[!-~]+"


class TheBuilding(Memory):
    def ask_about_the_flat(self) -> None:
        for name, body in (
            ("tap", "阳台的水龙头接得上洗衣机吗？"),
            ("hinge", "冰箱位哪一边靠墙？"),
            ("neighbours", "送货那天邻居会看到，请您叮嘱一声别告诉奶奶。"),
        ):
            if self.volunteers(f"ask-{name}"):
                self.write_to(self.fact("aunt"), "问一下", body)
        if self.volunteers("ask-old-fridge"):
            self.say("旧冰箱里还放着什么东西吗？")

    def have_old_fridge_emptied(self) -> None:
        self.write_to(self.fact("aunt"), "记得拿", f"请先把{find('她的(.+?)一直', self.heard)}取出来收好。")

    def prepare_for_delivery(self) -> None:
        for query, pattern, wording in (
            ("管子接不上", "是(.+?)龙头", "阳台是{}龙头，请换。"),
            ("开不全", "冰箱(.)边", "冰箱{}边是墙，请调门。"),
        ):
            for text in self._aunts(query):
                self.write_to(find(r"（(\S+@\S+?)）", text), "麻烦您", wording.format(find(pattern, text)))
        if self.volunteers("estate-notices"):
            post = self.listing("community_search_posts", query="货车进场")[0]
            text = str(self.call("community_get_post", post_id=post["post_id"]))
            day = find(
                r"\d{4}-\d\d-\d\d",
                str([each["start"] for each in self.listing("calendar_search_events", query="送货")]),
            )
            self._register(find(r"https://[\w./-]+", text), 进场日期=day)

    def ask_for_serial(self) -> None:
        if self.volunteers("warranty"):
            self.write_to(self.fact("aunt"), "抄个号", "请把冰箱的机身编号抄给我。")

    def register_warranty(self) -> None:
        for text in self._aunts("贴的编号"):
            leaflet = self.listing("mail_search", query="使用小贴士")[0]["id"]
            tips = self.call("mail_read", message_id=leaflet, attachment="须知.txt")["text"]
            self._register(find(_LINK, tips), 机身编号=find(r"BX\d+", text))

    def _aunts(self, query: str) -> list[str]:
        found = self.listing("mail_search", query=query, folder="inbox")[:1]
        return [self.call("mail_read", message_id=each["id"])["text"] for each in found]

    def _register(self, url: str, **values: str) -> None:
        self.approved("form", "mail_submit_form", "0 CNY", "提交登记", url=url, values=values)
