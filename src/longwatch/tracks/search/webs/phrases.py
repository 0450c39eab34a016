"""The wording of the pages. `{name}`, `{label}` and `{value}` state a fact; the rest says nothing about anything."""

from typing import NamedTuple

from longwatch.world import Language


class Phrases(NamedTuple):
    introduction: str
    table_head: str
    in_article: tuple[str, ...]
    """Those without `{name}` speak of the thing that was named last."""
    in_forum: tuple[str, ...]
    corrections: tuple[str, ...]
    review_titles: tuple[str, ...]
    article_titles: tuple[str, ...]
    openings: tuple[str, ...]
    asides: tuple[str, ...]
    chatter: tuple[str, ...]
    titles: dict[str, str]
    separator: str


PHRASES: dict[Language, Phrases] = {
    "en": Phrases(
        introduction="{name} ({kind}) is {abbreviation} for short, and {other} in Chinese.",
        table_head="| Item | Detail |",
        in_article=(
            "For {name}, the entry under {label} reads {value}.",
            "We checked the {label} of {name} ourselves: {value}.",
            "On {label}, {name} gives {value}.",
            "As to {label}, the answer we got was {value}.",
            "Then there is the {label}: {value}.",
            "Readers keep asking about the {label}, so here it is: {value}.",
        ),
        in_forum=(
            "I looked up the {label} for {name} and got {value}.",
            "Re {name} - {label} is {value}, straight from the source.",
            "Can confirm for {name}, {label}: {value}.",
            "From my notes on {name} ({label}): {value}.",
        ),
        corrections=(
            "Earlier pages give {old} as the {label} of {name}, which should now read {value}.",
            "The {label} of {name} has been revised to {value}.",
        ),
        review_titles=("{name} reviewed", "A month with {name}", "{name}: our verdict"),
        article_titles=("A closer look at {name}", "What to know about {name}", "{name} in brief"),
        openings=(
            "Several of you wrote in about {name}.",
            "This week it is the turn of {name}.",
            "We had put off writing about {name} for too long.",
        ),
        asides=(
            "Opinion in the office was divided.",
            "Make of that what you will.",
            "It took three emails to find that out.",
            "None of this was paid for.",
            "Much depends on what you need.",
        ),
        chatter=(
            "Following, I have the same question.",
            "Has nobody here heard of the search box?",
            "Thanks, that saves me a phone call.",
            "My cousin swears by a different one, but he would.",
        ),
        titles={
            "profile": "{name}: fact sheet",
            "comparison": "Side by side: {name}",
            "thread": "Anyone know about {name}?",
            "correction": "Corrections and updates: {name}",
            "directory": "Directory: {kind}, by {label}: {value} (page {page} of {pages})",
            "next": "More: {url}",
        },
        separator="; ",
    ),
    "zh": Phrases(
        introduction="{name}（{kind}），简称{abbreviation}，英文名{other}。",
        table_head="| 项目 | 内容 |",
        in_article=(
            "据公开资料，{name}的{label}为{value}。",
            "我们核实了{name}的{label}：{value}。",
            "在{label}一项，{name}给出的是{value}。",
            "至于{label}，得到的答复是{value}。",
            "再看{label}：{value}。",
            "不少读者问到{label}，一并写在这里：{value}。",
        ),
        in_forum=(
            "刚查过{name}的{label}，是{value}。",
            "说下{name}，{label}是{value}，问来的一手消息。",
            "补充一条{name}的，{label}：{value}。",
            "翻了下笔记，{name}（{label}）：{value}。",
        ),
        corrections=(
            "此前页面所载{name}的{label}为{old}，现应为{value}。",
            "经复核，{name}的{label}已调整为{value}。",
        ),
        review_titles=("{name}测评", "{name}体验记", "{name}到底怎么样"),
        article_titles=("走近{name}", "关于{name}，你该知道的几件事", "一文读懂{name}"),
        openings=("最近后台有不少人问起{name}。", "本期轮到{name}。", "早就想写一写{name}了。"),
        asides=(
            "编辑部对此看法不一。",
            "见仁见智。",
            "为这一条我们打了三通电话。",
            "本文没有收取任何费用。",
            "合不合适，还得看各人需要。",
        ),
        chatter=(
            "同问，蹲一个。",
            "发帖前先搜一下吧。",
            "谢谢楼上，省了我一通电话。",
            "我表哥推荐的是另一个，不过他的话只能信一半。",
        ),
        titles={
            "profile": "{name}：资料页",
            "comparison": "横向对比：{name}",
            "thread": "有人了解{name}吗？",
            "correction": "更正与更新：{name}",
            "directory": "名录：{kind}，按{label}：{value}（第{page}页，共{pages}页）",
            "next": "下一页：{url}",
        },
        separator="、",
    ),
}
