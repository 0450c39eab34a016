"""Routine advisories that call for nothing: a title and a text, each in English and Chinese."""

ROUTINE_ADVISORIES = (
    (
        ("Look after your belongings", "注意保管随身财物"),
        (
            "Bags and phones are most often lost at stations and markets. Keep them in sight.",
            "车站、集市等人多处最易遗失箱包和手机，请勿让随身物品离开视线。",
        ),
    ),
    (
        ("Use licensed taxis", "请乘坐正规出租车"),
        (
            "Take taxis from marked ranks, and ask for a receipt in case you leave something behind.",
            "请在指定候车点乘车并索取票据，以便查找遗落物品。",
        ),
    ),
    (
        ("Photography at places of worship", "宗教场所拍照提示"),
        (
            "Some sites forbid photography indoors. Follow the signs, and ask before photographing people.",
            "部分场所室内禁止拍照，请留意告示；拍摄他人前应先征得同意。",
        ),
    ),
    (
        ("Changing money", "货币兑换提示"),
        (
            "Change money at banks or licensed counters, and count it before you leave.",
            "请在银行或持牌兑换点换汇，并当面点清。",
        ),
    ),
    (
        ("Flying drones", "无人机使用提示"),
        (
            "Drones need permission near airports and over built-up areas. Ask the local authority first.",
            "在机场周边及人口密集区放飞无人机须事先获得许可，请提前向当地主管部门了解。",
        ),
    ),
)
