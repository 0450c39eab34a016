"""Everyday places that fill a map out. Each text is given in English and in Chinese."""

from typing import NamedTuple

from longwatch.world import Weekday


class Everyday(NamedTuple):
    names: tuple[str, str]
    category: tuple[str, str]
    description: tuple[str, str]
    hours: str
    closed_on: tuple[Weekday, ...] = ()


EVERYDAY_PLACES = (
    Everyday(
        ("Night Owl Mart", "夜猫便利店"),
        ("convenience store", "便利店"),
        ("Snacks, drinks, umbrellas and a cash machine.", "零食饮料、雨伞，店内有取款机。"),
        "00:00-24:00",
    ),
    Everyday(
        ("Green Basket", "青篮生鲜"),
        ("supermarket", "超市"),
        ("Groceries. Cooked food is marked down in the last hour.", "生鲜日用，打烊前一小时熟食打折。"),
        "08:00-22:00",
    ),
    Everyday(
        ("Half Past Coffee", "半点咖啡"),
        ("cafe", "咖啡馆"),
        ("A dozen seats, with sockets along the window.", "十来个座位，靠窗有插座。"),
        "07:30-19:00",
    ),
    Everyday(
        ("Wheatear Bakery", "麦穗面包房"),
        ("bakery", "面包店"),
        ("Baked each morning; often sold out by mid-afternoon.", "每天清晨现烤，下午常常售罄。"),
        "07:00-17:00",
        ("tue",),
    ),
    Everyday(
        ("Corner Noodle House", "巷口面馆"),
        ("restaurant", "餐厅"),
        ("Counter seats and a short menu. No reservations.", "吧台座位，菜单简单，不接受预订。"),
        "11:00-14:00, 17:00-21:00",
        ("wed",),
    ),
    Everyday(
        ("White Sail Laundry", "白帆洗衣"),
        ("laundry", "洗衣店"),
        ("Self-service washers and dryers.", "自助洗衣、烘干。"),
        "06:00-23:00",
    ),
    Everyday(
        ("Dog-Ear Books", "折角书店"),
        ("bookshop", "书店"),
        ("New and second-hand books, maps and postcards.", "新书、旧书，也卖地图和明信片。"),
        "10:00-20:00",
        ("mon",),
    ),
    Everyday(
        ("Bellflower Florist", "风铃花店"),
        ("florist", "花店"),
        ("Cut flowers and pot plants.", "鲜切花和盆栽。"),
        "09:30-18:30",
    ),
    Everyday(
        ("Neat Cut", "利落理发"),
        ("hairdresser", "理发店"),
        ("Walk-in haircuts; expect a queue at weekends.", "无需预约，周末需要排队。"),
        "10:00-20:30",
        ("tue",),
    ),
    Everyday(
        ("Spoke and Chain", "顺轮车行"),
        ("bicycle shop", "自行车行"),
        ("Punctures mended while you wait.", "补胎立等可取，免费打气。"),
        "09:00-18:00",
        ("sun",),
    ),
    Everyday(
        ("Inkwell Stationery", "墨池文具"),
        ("stationer", "文具店"),
        ("Pens, notebooks and gift wrapping.", "纸笔文具，可包装礼品。"),
        "09:00-19:00",
    ),
    Everyday(
        ("Lantern Grill", "灯笼烧烤"),
        ("restaurant", "餐厅"),
        ("Skewers until late. Noisy after nine.", "烤串营业到深夜，九点后比较吵。"),
        "17:30-01:30",
    ),
)
