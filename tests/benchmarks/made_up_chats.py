"""An endless supply of different chat sentences for benchmarks."""

_THINGS = (  # noqa: SIM905
    "jazz,opera,chess,pottery,birdwatching,sourdough,ramen,curry,espresso,cycling,kayaking,"
    "bouldering,tennis,origami,calligraphy,gardening,poetry,crime novels,westerns,anime,sudoku,"
    "knitting,astronomy,woodwork,salsa,karaoke,camping,fishing,museums,podcasts,tapas,dumplings"
).split(",")
_WHEN = (  # noqa: SIM905
    "on Sundays,after dinner,in winter,before breakfast,on rainy days,at weekends,late at night,"
    "in summer,on holidays,every month,in the morning,when it is quiet"
).split(",")
_HOBBIES = [
    "爵士乐",
    "书法",
    "围棋",
    "徒步",
    "烘焙",
    "摄影",
    "游泳",
    "京剧",
    "露营",
    "陶艺",
    "钓鱼",
    "瑜伽",
    "推理小说",
    "火锅",
    "绿茶",
    "骑行",
]
_TIMES = "周末 早上 晚饭后 下雨天 假期 冬天 夏天 睡前".split()  # noqa: SIM905
_AILMENTS = "asthma migraines eczema insomnia arthritis reflux sciatica anaemia".split()  # noqa: SIM905


def sentences(rng):
    while True:
        a, b, c = rng.sample(_THINGS, 3)
        when, x, y, z = rng.choice(_WHEN), *rng.sample(_HOBBIES, 3)
        name = "".join(rng.choice("bdfklmnrstv") + rng.choice("aeiou") for _ in range(3))
        yield rng.choice(
            [
                f"I love {a} and {b} {when}, more than {c}.",
                f"I usually enjoy {a} {when} together with some {b} or {c}.",
                f"I have never liked {a}, {b} or {c} {when}.",
                f"我{rng.choice(_TIMES)}最喜欢{x}和{y}，偶尔也会尝试{z}。",
                f"I have had {rng.choice(_AILMENTS)} for {rng.randint(2, 40)} weeks despite {a}.",
                f"My friend {name.title()} taught me {a} and {b} {when}.",
                f"What is a good way to combine {a} with {b} and {c} {when}?",
                f"Please send the notes on {a} to {name}@example.org {when}.",
            ]
        )
