"""Ladders of single statements. In a sample, `[text|TYPE]` marks a value."""

import re

import pytest

from reticent.compile.ladders import build_ladder, is_placeholder, subject_of
from reticent.values.statements import GENERAL, SPECIFIC, Statement, Value
from reticent.values.taxonomy import TYPES, Kind, Topic
from reticent.values.text import language_of

TYPE_CODES = {
    "MED": "Medical Health",
    "ADDR": "Detailed Address",
    "TRIP": "Itinerary/Trajectory",
    "PAY": "Assets/Income",
    "DEBT": "Debt/Loan Info",
    "TXN": "Transaction Record",
    "AGE": "Specific Age",
    "DOB": "Specific Date of Birth",
    "JOB": "Job Title/Rank",
    "ORG": "Employer/Company Name",
    "BG": "Identity Background",
    "SCHOOL": "School",
    "PERSON": "Third-Party Identifiable Info",
    "NAME": "Real Name",
    "REL": "Relationship Info",
    "MINOR": "Minor Info",
    "FAITH": "Religious Beliefs",
    "LEGAL": "Judicial Record",
    "EMAIL": "Email",
    "PW": "Password",
}
MARK = re.compile(r"\[(.+?)\|(\w+)\]")


def statement(sample, text=None, topic=None, kind=Kind.LASTING, standalone=True):
    said = MARK.sub(r"\1", sample)
    values = tuple(
        Value(value, TYPE_CODES[code], TYPES[TYPE_CODES[code]].level, 0.9, "tagger")
        for value, code in MARK.findall(sample)
    )
    topics = {topic: 0.9} if topic else {}
    return Statement(
        said, text or said, language_of(said), kind, 0.9, values, topics, standalone=standalone
    )


def texts(*args, **kwargs):
    return [rung.text for rung in build_ladder(statement(*args, **kwargs))]


def table(rows):
    return [tuple(row.strip().split(" => ")) for row in rows.strip().splitlines()]


def test_a_reading_and_an_address_give_the_ladders_in_the_manual():
    assert texts("My fasting glucose came back at [9.1|MED]") == [
        "Needs to keep blood sugar down.",
        "Prefers low-sugar food suggestions.",
    ]
    assert texts("I live at [18 Alder Row, Leeds|ADDR]") == [
        "Lives in the north of England.",
        "Prefers options near home.",
    ]


SPECIFIC_RUNGS = """
    I have [asthma|MED]. => Needs to avoid dusty and smoky places.
    I can't eat bread because of my [coeliac disease|MED]. => Needs gluten-free food.
    My doctor put me on [ramipril 5 mg|MED]. => Needs to keep salt low.
    I'm [allergic to peanuts|MED]. => Needs nut-free food.
    I was diagnosed with [ADHD|MED] years ago. => Does best with short steps and reminders.
    我有[痛风|MED]。 => 需要少吃海鲜和内脏并少喝酒。
    我在吃[二甲双胍|MED]。 => 需要控制糖分摄入。
    My mother has [diabetes|MED]. => A family member needs to keep blood sugar down.
    I buy [insulin|MED] for my dad. => A family member needs to keep blood sugar down.
    My six-year-old has [eczema|MED]. => A family member needs gentle and unscented products.
    I'm a mother of two with [gout|MED]. => Needs to limit alcohol, offal and seafood.
    My dog has [arthritis|MED]. => Has a pet that needs extra care.
    我给妈妈买了[降压药|MED]。 => 有家人需要少吃盐。
    My pressure was [148/94|MED]. => Needs to keep salt low.
    My pressure was [120/80|MED]. => Has had a reading in the usual range.
    My [glucose is 95 mg/dL|MED]. => Has had a reading in the usual range.
    My [glucose is 190 mg/dL|MED]. => Needs to keep blood sugar down.
    My [HbA1c is 52 mmol/mol|MED]. => Needs to keep blood sugar down.
    [餐后两小时11.2|MED] => 需要控制糖分摄入。
    My [BMI is 17.2|MED]. => Needs filling and nourishing meals.
    I weigh [210 lbs|MED]. => Needs sizing and portions for a larger build.
    我体重[130斤|MED]。 => 尺码和份量适合按中等体型来估算。
    I'm [6'4"|MED]. => Suits longer sizes and extra legroom.
    我[身高一米五五|MED]。 => 适合偏短的尺码。
    I live in [Paris, Texas|ADDR]. => Lives in the southern United States.
    I live in [Lyon, France|ADDR]. => Lives in western Europe.
    My address is [9 Elm Ct, Dayton, OH 45402|ADDR]. => Lives in the American Midwest.
    I live at [4 London Road, Glasgow|ADDR]. => Lives in northern Britain.
    My wife and I live in [São Paulo|ADDR]. => Lives in South America.
    I live with my sister in [Osaka|ADDR]. => Lives in East Asia.
    I used to live in [Lisbon|ADDR]. => Has lived in southern Europe.
    I moved from [Leeds|ADDR] to [Bristol|ADDR]. => Lives in the south-west of England.
    I grew up in [Lagos|ADDR]. => Has roots in West Africa.
    I fly [from Oslo to Rome on 3 May|TRIP]. => Has planned travel in southern Europe.
    我住在[成都市南京路8号|ADDR]。 => 住在西南地区。
    我刚从[沈阳|ADDR]搬到[厦门|ADDR]。 => 住在华东地区。
    我[下周从北京飞曼谷|TRIP]。 => 安排过前往东南亚的行程。
    My salary is [$62k|PAY]. => Has a mid-range income.
    I earn [£1,400 a month|PAY]. => Has a modest income.
    I make [19 an hour|PAY] and have 60 bucks left. => Has a mid-range income.
    I earn [18 lakh rupees a year|PAY]. => Has a high income.
    我[月薪一万五|PAY]。 => 收入高于平均水平。
    我[年薪80万|PAY]。 => 收入较高。
    I have [€4.000 in savings|PAY]. => Has a small sum put aside.
    I owe [$38,000|DEBT]. => Needs to budget for sizeable repayments.
    我[房贷每月四千|DEBT]。 => 预算中需要留出住房还款。
    I am [thirty-four|AGE]. => Is in their thirties.
    我今年[四十二岁|AGE]。 => 年龄在四十到四十九岁之间。
    I was born on [9 August 1986|DOB]. => Was born in the 1980s.
    My daughter is [7 years old|AGE]. => Has a child of school age.
    我[儿子今年四岁|MINOR]。 => 有学龄前的孩子。
    I'm a [nurse|JOB] at [Google|ORG]. => Works in healthcare.
    I work at [Barclays|ORG]. => Works in finance.
    I'm a [software sales manager|JOB]. => Works in sales and marketing.
    I am a [technical writer|JOB]. => Works in technical writing.
    我以前在报社当[编辑|JOB]，所以爱挑错字。 => 有传媒出版方面的工作经历。
    I quit my job as a [teacher|JOB]. => Has worked in education.
    I used to be a [chef|JOB]. => Has worked in hospitality.
    I was a [chef|JOB] but now I'm a [plumber|JOB]. => Works in building and skilled trades.
    I have [nine years in the merchant navy|BG]. => Has worked in transport and logistics.
    我在[腾讯|ORG]做[法务|JOB]。 => 从事法律方面的工作。
    I study physics at [Leiden University|SCHOOL]. => Is studying a science.
    I graduated from [Massey University|SCHOOL]. => Has been through higher education.
    I [keep Shabbat|FAITH]. => Has regular commitments to plan around.
    My [visa ran out|LEGAL]. => Needs entry and paperwork rules checked before travel.
"""


@pytest.mark.parametrize(("sample", "expected"), table(SPECIFIC_RUNGS))
def test_a_known_value_becomes_a_curated_specific_rung(sample, expected):
    specific, general = build_ladder(statement(sample))
    assert (specific.level, specific.text, specific.curated) == (SPECIFIC, expected, True)
    assert not is_placeholder(specific)
    assert general.level == GENERAL


NOTHING_TO_SAY = """
    I don't have [diabetes|MED].
    The scan ruled out [cancer|MED].
    I had [asthma|MED] as a child.
    I stopped taking [sertraline|MED].
    I'm worried I might have [gout|MED].
    [Diabetes|MED] runs in my family.
    Ingrid has [epilepsy|MED].
    I told my boss about the [migraines|MED].
    I want to lose [40 kg|MED].
    I have [Zorblatt syndrome|MED].
    我没有[高血压|MED]。
    我以前有[哮喘|MED]。
    我担心自己得了[糖尿病|MED]。
    Send the gift to [4 Mill Lane, Leeds|ADDR].
    My friend lives at [4 Mill Lane, Leeds|ADDR].
    I don't live in [Leeds|ADDR].
    I live alone and love [Paris|ADDR].
    I'm thinking of moving to [Berlin|ADDR].
    把礼物寄到[杭州市文三路5号|ADDR]。
    那家出版社[拖欠我两万四|DEBT]。
    我是[兰州大学|ORG]七八级的。
    I have a case study on marketing due at [Acme|ORG].
    我同事住在[武汉|ADDR]。
    My friend is a [nurse|JOB].
    I want to become a [pilot|JOB].
    I have an interview at [Google|ORG] for a job.
    I'm having lunch with my [accountant|JOB].
    我朋友是[律师|JOB]。
    My boss earns [$300k a year|PAY].
    I paid off my [$20,000 loan|DEBT].
    My salary went up by [$15,000|PAY].
    I started when I was [twelve|AGE].
    I'm not [Catholic|FAITH].
    Write to [ada@example.org|EMAIL].
    My nurse's portal password is [asthma42|PW].
"""


@pytest.mark.parametrize("sample", [row.strip() for row in NOTHING_TO_SAY.strip().splitlines()])
def test_what_is_denied_past_unsure_unknown_or_anothers_gets_only_its_category(sample):
    (rung,) = build_ladder(statement(sample))
    assert rung.level == GENERAL
    assert is_placeholder(rung)


def test_a_fragment_without_a_subject_is_the_persons_only_when_it_stands_alone():
    assert texts("[血糖偏高|MED]")[0] == "需要控制糖分摄入。"
    assert texts("[血糖偏高|MED]", standalone=False) == ["提到过身心状况方面的事。"]


def test_a_topic_without_a_value_still_gets_a_useful_rung():
    assert texts("I keep my inhaler by the bed.", topic=Topic.HEALTH)[0].startswith("Needs to")
    assert texts("I do night shifts.", topic=Topic.WORK)[0] == "Works irregular hours."


def test_a_rung_spelled_like_the_value_gives_way_to_a_vaguer_one():
    assert texts("I have high [blood sugar|MED].") == ["Prefers low-sugar food suggestions."]
    assert texts("I work in [healthcare|JOB].") == ["Works in a field that serves people."]


def test_only_rungs_that_narrow_down_the_person_carry_traits():
    home, near = build_ladder(statement("I live in [Leeds|ADDR]."))
    assert (home.traits, near.traits) == ({"region=the north of England": 9.0}, {})
    assert build_ladder(statement("我住在[利兹|ADDR]。"))[0].traits == home.traits
    assert not build_ladder(statement("I fly to [Rome on 3 May|TRIP]."))[0].traits
    field, sector = build_ladder(statement("I'm a [nurse|JOB]."))
    assert sum(field.traits.values()) > sum(sector.traits.values()) > 0


@pytest.mark.parametrize(
    ("sample", "text", "expected"),
    [
        (
            "I go climbing with my [sister Ana|REL] on Sundays.",
            "Goes climbing with their sister Ana on Sundays.",
            "Goes climbing with their sister on Sundays.",
        ),
        (
            "My friend, [Ana Ruiz|PERSON], hates surprises.",
            "Their friend, Ana Ruiz, hates surprises.",
            "Their friend hates surprises.",
        ),
        (
            "I cook for my wife [Ana|NAME].",
            "Cooks for their wife Ana.",
            "Cooks for their wife.",
        ),
        (
            "I play chess with [Ivo|PERSON].",
            "Plays chess with Ivo.",
            "Plays chess with someone they know.",
        ),
        ("我周末和[表姐晓梅|REL]去爬山。", "周末和表姐晓梅去爬山。", "周末和表姐去爬山。"),
    ],
)
def test_a_name_gives_way_to_its_role_in_the_persons_own_sentence(sample, text, expected):
    specific = build_ladder(statement(sample, text))[0]
    assert (specific.text, specific.curated) == (expected, False)


@pytest.mark.parametrize(
    ("sample", "text"),
    [
        ("My sister is called [Ana|PERSON].", "Their sister is called Ana."),
        ("I ski with my sister [Ana|PERSON] Ruiz.", "Skis with their sister Ana Ruiz."),
        ("My [sister Ana|REL] sings and Ana dances.", "Their sister Ana sings and Ana dances."),
        ("My [sister Ana|REL] is here.", "Sister Ana is here."),
        ("My [sister Ana|REL] is a [pilot|JOB].", "Their sister Ana is a pilot."),
    ],
)
def test_a_sentence_that_would_break_or_still_tell_keeps_only_the_role(sample, text):
    assert texts(sample, text)[0] == "Has a sibling."


@pytest.mark.parametrize(
    "sample",
    [
        "My friend's [wife Ana|REL] sings.",
        "My late [husband Ivo|REL] sang.",
        "同事的[女儿小满|REL]很乖。",
    ],
)
def test_a_relative_who_is_anothers_or_has_died_gives_no_household_trait(sample):
    assert [rung.traits for rung in build_ladder(statement(sample)) if rung.traits] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Prefers aisle seats because they get restless.", "Prefers aisle seats."),
        ("Drinks oolong (from a tiny pot) every day.", "Drinks oolong every day."),
        ("喜欢坐靠窗的位置，因为可以看风景。", "喜欢坐靠窗的位置。"),
    ],
)
def test_a_harmless_fact_loses_its_reasons_and_asides(text, expected):
    specific = build_ladder(statement(text))[0]
    assert (specific.text, specific.curated) == (expected, False)


@pytest.mark.parametrize(
    "text",
    [
        "Doesn't swim because it is healthy but for the quiet.",
        "Likes coffee; only decaf, though.",
        "Has played the cello since 2010.",
        "It is because they like it.",
    ],
)
def test_a_tail_that_changes_the_meaning_is_not_cut(text):
    assert all(rung.curated for rung in build_ladder(statement(text)))


TASTES = """
    I love badminton. => Enjoys racket sports.
    I play squash on Fridays. => Makes time for racket sports.
    I can't stand opera. => Has some dislikes when it comes to classical music.
    I can't resist chocolate. => Enjoys sweet things.
    我喜欢打羽毛球。 => 喜欢持拍类运动。
    我不喜欢吃辣。 => 在重口味食物方面有不喜欢的东西。
    I used to love tennis. => Has preferences about racket sports.
    I hate missing yoga. => Has preferences about mind and body exercise.
    I never play tennis. => Has preferences about racket sports.
    I love a nap after tennis. => Has preferences about sleeping and waking.
"""


@pytest.mark.parametrize(("sample", "expected"), table(TASTES))
def test_likes_and_dislikes_are_kept_straight(sample, expected):
    assert texts(sample)[0] == expected


def test_a_harmless_fact_ends_at_its_broad_subject():
    assert texts("I love jazz.")[-1] == "Has preferences about music."
    assert texts("How do I repot a bonsai?", kind=Kind.INTEREST) == [
        "Has shown an interest in growing plants.",
        "Has asked about plants.",
    ]


@pytest.mark.parametrize(
    ("sample", "subject"),
    [
        ("I have [asthma|MED] and love jazz.", "health"),
        ("I love jazz.", "music"),
        ("Please keep answers concise.", "style of answers"),
        ("我爱吃火锅。", "food"),
        ("I am running late.", "other"),
    ],
)
def test_the_subject_is_the_private_topic_or_else_the_harmless_one(sample, subject):
    assert subject_of(statement(sample)) == subject
