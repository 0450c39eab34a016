"""Ordinary agents, homes and enquirers, among which a storyline's own do not stand out."""

from decimal import Decimal

from longwatch.world import Money

AGENTS = (
    (("Nora Whitlock", "周晓岚"), ("Alder & Finch", "青禾地产")),
    (("Devin Okafor", "马骏"), ("Keystone Row Homes", "安巷房产")),
    (("Priya Lindqvist", "何雨桐"), ("Harbourlight Property", "邻舍置业")),
)
ESTATES = (
    ("Linden Court", "椴树苑"),
    ("Millrace House", "清溪家园"),
    ("Orchard Mews", "锦棠里"),
    ("Tanner's Yard", "望澜公寓"),
    ("Wren Gardens", "云杉新村"),
    ("Foundry Lofts", "桂语华庭"),
)
FEATURES = (
    ("elevator", "电梯"),
    ("balcony", "阳台"),
    ("parking", "车位"),
    ("furnished", "家具齐全"),
    ("pets allowed", "可养宠物"),
    ("near transit", "近地铁"),
)
DESCRIPTIONS = (
    ("Bright rooms, repainted this year. Shops are a short walk away.", "采光好，今年刚粉刷过，楼下有超市和菜场。"),
    ("A practical layout with plenty of storage, in an older building.", "户型方正，收纳空间多，小区有些年头。"),
    ("Looks onto the courtyard. The kitchen is compact.", "面朝小区内院，厨房不大，日常做饭够用。"),
    ("Well kept by its owner, with a recently fitted bathroom.", "业主保养得不错，卫生间新近翻新。"),
)
REPORTS = (
    ("Much as described, though the bedroom feels smaller than it sounds.", "与描述基本一致，卧室比想象中小一些。"),
    ("Clean and dry. Traffic can be heard with the windows open.", "屋内干净不潮，开窗能听到车流声。"),
    ("Tidy, with worn floors. The shower pressure is weak.", "整体整洁，地板有磨损，淋浴水压偏小。"),
    ("In fair order. The stairwell is dim, and the phone signal is patchy.", "房况尚可，楼道偏暗，手机信号一般。"),
)
ENQUIRIES = (
    (("Sam Hartley", "陈先生"), ("Is this still available, and from when?", "您好，房子还在吗？最早什么时候能入住？")),
    (("Joy Abara", "刘女士"), ("Is there any room on the price?", "请问价格还能再商量吗？")),
)


def asking_price(price: Money, percent: int) -> Money:
    """A share of a price, to the three figures that an advertiser would write."""
    return Money.of(Decimal(f"{price.share(percent).amount:.3g}"), price.currency)
