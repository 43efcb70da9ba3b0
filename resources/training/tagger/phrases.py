"""Composed phrases that stand in for written ones of the same type, to widen their vocabulary."""

import random
import re

from reticent.detect.lexicon import read_lexicon

# A phrase is drawn from `CODE:language`. `<name>` draws from another entry, and `#` is a digit.
_CHOICES = {
    "ACCT:en": "<bank> <card> ending in ####|<card> ending ####|card ending in ####"
    "|<bank> account ending ####|<bank> <card>|<card> (last four ####)|<bank> card, ending in ####",
    "ACCT:zh": "尾号####的<卡>|尾号为 #### 的 <brand> <卡>|<银行><卡>（尾号####）"
    "|<brand>卡（尾号####）|<银行>尾号####的<卡>|尾号 #### 的卡|<bank>账户|<brand> <卡>",
    "bank": "Chase|Barclays|HSBC|Santander|ING|Westpac|Citi|Lloyds|TD|DBS|Nordea|Wells Fargo|ANZ"
    "|Deutsche Bank|Capital One|NatWest|BNP Paribas|Scotiabank|ICICI|Standard Bank|UniCredit",
    "brand": "Visa|Mastercard|Amex|JCB|Maestro|UnionPay|American Express",
    "card": "<brand>|<brand> card|debit card|credit card|<brand> debit card",
    "银行": "工商银行|建行|招行|中信银行|浦发|花旗银行|渣打|农行|交通银行|<bank>",
    "卡": "信用卡|借记卡|储蓄卡|银行卡",
    "MED:en": "blood pressure of 1##/<d>#|1##/<d># mmHg|resting heart rate of <d># bpm|<d># bpm"
    "|BMI of 2#.#|<d>#.# kg|HbA1c of <d>.#%|cholesterol of <d>.# mmol/L|<drug> <d>0mg|<drug>"
    "|<d>0 mg of <drug>|<ill>|<ill>|<ill>|mild <ill>|chronic <ill>|severe <ill>|history of <ill>",
    "MED:zh": "血压1##/<d># mmHg|1##/<d># mmHg|静息心率<d># bpm|<d># bpm|BMI 2#.#|<d>#.# kg"
    "|血糖<d>.# mmol/L|尿酸<d>## μmol/L|<药>|<药>|<药>片|<d>0mg的<药>|<药>（<Drug>）|<病>|<病>|<病>"
    "|轻度<病>|慢性<病>|严重的<病>|<病>（<acronym>）|<acronym>",
    "acronym": "COPD|IBS|PCOS|ADHD|PTSD|OSA|TMJ|CKD|RA|SLE|IBD",
    "d": "5|6|7|8|9",
    "SCHOOL:en": "University of <city>|<city> University|<city> College|<city> High School"
    "|<city> Institute of Technology|<city> Polytechnic",
    "SCHOOL:zh": "<城>大学|<城>理工大学|<城>师范学院|<城>第一中学|<城>医学院",
    "ORG:en": "<city> <trade> Ltd|<city> <trade>|<city> <trade> Group|<SCHOOL:en>"
    "|<city> General Hospital|<city> City Council|<city> <trade> Inc.",
    "ORG:zh": "<城><业>有限公司|<城><业>集团|<SCHOOL:zh>|<城>中心医院|《<城>晚报》|<city> <trade>",
    "trade": "Logistics|Analytics|Biotech|Dynamics|Software|Foods|Capital|Robotics|Media|Energy",
    "业": "物流|科技|生物医药|传媒|建设|能源|食品|证券",
    "city": "Leeds|Toronto|Denver|Adelaide|Glasgow|Oslo|Lagos|Austin|Utrecht|Durban|Bologna|Pune"
    "|Halifax|Porto|Cardiff|Tampa|Geelong|Lund|Nairobi|Fresno|Ghent|Kyoto|Exeter|Dayton",
    "城": "武汉|利兹|多伦多|海德堡|昆明|悉尼|莱顿|都灵|青岛|哥本哈根|兰州|芝加哥|名古屋|里斯本",
}
_LEXICONS = (("conditions", "ill", "病"), ("medicines", "drug", "药"))


class Phrases:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._choices = {name: choices.split("|") for name, choices in _CHOICES.items()}
        for lexicon, english, chinese in _LEXICONS:
            terms = sorted(read_lexicon(f"{lexicon}.txt"))
            self._choices[english] = [term for term in terms if term.isascii()]
            self._choices[chinese] = [term for term in terms if not term.isascii()]
        self._choices["Drug"] = [drug.title() for drug in self._choices["drug"]]

    def has(self, code: str | None) -> bool:
        return f"{code}:en" in self._choices

    def draw(self, name: str) -> str:
        return re.sub(
            r"<([\w:]+)>|#",
            lambda part: self.draw(part[1]) if part[1] else str(self._rng.randrange(10)),
            self._rng.choice(self._choices[name]),
        )
