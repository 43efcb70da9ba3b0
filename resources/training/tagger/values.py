"""Fictitious values for the corpus's slots, in the many forms that people write them."""

import random
import re
import string
import unicodedata
from collections.abc import Callable
from datetime import date

from faker import Faker

_ENGLISH = ["en_US", "en_US", "en_US", "en_GB", "en_GB", "en_AU", "en_CA", "en_IN", "en_NZ"]
_OTHER = ["en_IE", "fr_FR", "de_DE", "es_ES", "es_MX", "it_IT", "pt_BR", "nl_NL", "pl_PL", "sv_SE"]
_NAMES_ONLY = ["tr_TR", "id_ID", "sw", "en_NG", "en_PK"]
_ALPHABETS = {
    "#": string.digits,
    "?": string.ascii_uppercase,
    "^": string.ascii_uppercase + string.digits,
    "~": string.ascii_letters + string.digits,
    "%": "0123456789abcdef",
    "!": "!@#$%^&*_?",
}
# Alternatives are separated by `|`. `x{n}` repeats x, and the keys of _ALPHABETS are drawn afresh.
_SHAPES = {
    "PHONE": "+1-###-###-####|(###) ###-####|###-###-####|###.###.####|+44 7### ######|07#########"
    "|+##-#{10}|+##-#{11}|+## # ## ## ## ##|04## ### ###|+91 ##### #####|###-####",
    "PHONE:zh": "13#{9}|18#{9}|15# #### ####|17#-####-####|+86 13#{9}|+86-19#{9}|0##-#{8}",
    "DEVICE": "%%:%%:%%:%%:%%:%%|35#{13}|^{12}|%{8}-%{4}-%{4}-%{4}-%{12}|SN-^{8}|??-####-^{4}",
    "IDNUM": "###-##-####|###-##-####|??######?|#{9}|#{8}?|### ### ###|??-???-^{7}|#{12}",
    "IDNUM:zh": "#{6}19##0#1#####|#{6}19##1#2####X|#{6}200#0#0#####|?#{9}",
    "PASSPORT": "?#{8}|#{9}|??#{7}|^{9}|##??#####|?#{7}",
    "LICENSE": "?#{7}|?###-####-####|?{5}#{6}??#??|#{12}|#{8}|???#{7}??|?#{8}|DL-#{8}",
    "PLATE": "??## ???|#???###|???-####|??? ###|??-###-??|###-???|?-?? ####|^{3}-^{4}",
    "PLATE:zh": "京?^{5}|沪?·^{5}|粤?^{5}|浙? ^{5}|川?^{6}|苏?·^{5}|鲁?^{5}|???-####|??## ???",
    "CARD": "4### #### #### ####|5#{15}|4#{15}|37#{13}|5###-####-####-####|62#{17}|6011#{12}",
    "ACCT": "#{8}|#{10}|#{12}|GB## ???? #### #### #### ##|DE#{20}|##-##-## #{8}|####-####-##",
    "ORDER": "<code>|<code>|<hash><code>|<hash><code>|<hash>#{6}|###-#{7}-#{7}|#{16}|??#{10}",
    "BOOKING": "^{6}|^{6}|<code>|<code>|<hash><code>|#{10}|??#{7}",
    "TICKET": "<code>|<code>|<hash><code>|???-####|????-###|INC#{7}",
    "OTP": "#{6}|#{6}|#{6}|#{6}|###-###|### ###|####|#{8}|^{6}|^{4}-^{4}|<code>|#{5}",
    "TOKEN": "<code>|<code>|<code>|eyJ~{14}.~{16}.~{10}|%{24}|ghp_~{22}|tok_~{14}|sess_%{12}|~{20}",
    "KEY": "sk-~{24}|AKIA^{16}|sk_live_~{18}|%{32}|AIza~{22}|^{5}-^{5}-^{5}-^{5}|key-%{16}|~{24}",
    "PW": "<Word><Word>##!|<Word>!<Word>!####|<word><word>#|<Word>!20##|~{4}!~{3}!~{4}|~{10}"
    "|<leet>!<leet>##|<word>-<word>-<word>|<Word>_<word>###|~~!~{5}!~~!~|<leet>####!|<word>####",
    "HOST": "10.<byte>.<byte>.<byte>|192.168.<byte>.<byte>|172.2#.<byte>.<byte>:####"
    "|<word>-db-0#.internal|<word>.corp.<word>.com|vpn.<word>.local|https://<word>.lan/admin",
    "CONN": "postgres://<word>:~{9}@<word>.internal:5432/<word>|redis://:~{12}@10.0.#.##:6379"
    "|mysql://root:<Word>##@192.168.#.##/<word>|mongodb+srv://<word>:~{8}@<word>.example.net/app"
    "|Server=<word>0#;Database=<word>;User Id=sa;Password=<Word>##",
    "IP": "<byte>.<byte>.<byte>.<byte>|8#.<byte>.<byte>.<byte>|20#.<byte>.<byte>.<byte>"
    "|7#.<byte>.<byte>.<byte>|2001:%{4}:%{3}::%{4}",
    "USER": "<first><last>##|<first>_<last>|<first>###|<first>.<last>#|<word>_<word>##"
    "|<Word><Word>|<last>_####|@<first>_<word>|<code>|<first>#_#",
    "EMAIL": "<first>.<last>@<domain>|<first>###@<domain>|<first>_<last>##@<domain>"
    "|<last>.<word>@<domain>|<first>.<last>.<word>##@<domain>|#{9}@qq.com",
    "ERROR": "ERR-<tag>-###|ERR_<WORD>_<WORD>|0x%{8}|E####|<tag>-<WORD>-###|40#|<tag>_<WORD>_0x%%",
    "MODEL": "??-####|?###|#.#.##|v#.#|#{7}|%{7}|ISO ####|??##-?##|<Word> ?#",
    "FILE": "<Word>_<Word>_<Word>.pdf|<word>-<word>-20##.xlsx|<Word>_<Word>_v#.docx|<word>_##.txt",
    "domain": "gmail.com|outlook.com|proton.me|163.com|<word>mail.com|<word>-<word>.co|<word>.org"
    "|<word><word>.io|<last>.co.uk|<word>.edu|yahoo.com|<word>.net",
    "code": "<tag>-####|<tag>-#{5}|<tag>-###-^^|<tag>-<tag>-###|<tag>-20##-###|<tag>#{6}"
    "|<tag>-^{4}-^{4}|<tag>-##?-<tag>|<tag>-<tag>-#{6}|<tag>_#{4}|<tag>-###-?|<tag>-20####-##",
    "tag": "??|??|???|???|???|????|<WORD>",
}
_DATES = ("%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%B %d, %Y", "%d %B %Y", "%b %d %Y", "%d.%m.%Y")


class Values:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        locales = {*_ENGLISH, *_OTHER, *_NAMES_ONLY, "zh_CN", "ja_JP"}
        self._fakers = {locale: Faker(locale) for locale in locales}
        for faker in self._fakers.values():
            faker.random = rng
        word = self._fakers["en_US"].word
        self._fields: dict[str, Callable[[], str]] = {
            "word": word,
            "Word": lambda: word().title(),
            "WORD": lambda: word().upper(),
            "leet": lambda: word().title().translate(str.maketrans("aeio", "@310")),
            "first": lambda: _ascii(self._any_faker().first_name()),
            "last": lambda: _ascii(self._any_faker().last_name()),
            "byte": lambda: str(rng.randrange(1, 255)),
            "hash": lambda: "#",
        }

    def make(self, slot: str, language: str) -> str:
        # People who write Chinese also live abroad and know people with foreign names.
        chinese = language == "zh" and self._rng.random() < 0.6
        if slot in ("NAME", "PERSON", "FIRST"):
            return self._chinese_name(slot) if chinese else self._name(slot)
        if slot == "ADDR":
            return self._chinese_address() if chinese else self._address()
        if slot == "ZIP":
            return str(self._faker(["zh_CN"] if chinese else _ENGLISH).postcode())
        if slot == "DOB":
            year, month, day = (self._rng.randint(*r) for r in ((1940, 2008), (1, 12), (1, 28)))
            written = date(year, month, day).strftime(self._rng.choice(_DATES))
            return f"{year}年{month}月{day}日" if chinese else written
        return self._draw(f"{slot}:zh" if chinese and f"{slot}:zh" in _SHAPES else slot)

    def job(self, language: str) -> str:
        title = str(self._faker(["zh_CN" if language == "zh" else "en_US"]).job())
        return re.split("[,/(（]", title)[0].strip().lower()

    def _draw(self, name: str) -> str:
        if name in self._fields:
            return self._fields[name]()
        shape = self._rng.choice(_SHAPES[name].split("|"))
        shape = re.sub(r"(.)\{(\d+)\}", lambda repeat: repeat[1] * int(repeat[2]), shape)
        return re.sub(
            r"<(\w+)>|[#?^~%!]",
            lambda part: self._draw(part[1]) if part[1] else self._rng.choice(_ALPHABETS[part[0]]),
            shape,
        )

    def _faker(self, locales: list[str]) -> Faker:
        return self._fakers[self._rng.choice(locales)]

    def _any_faker(self) -> Faker:
        return self._faker(_ENGLISH * 2 + _OTHER + _NAMES_ONLY)

    def _name(self, slot: str) -> str:
        faker, chance = self._any_faker(), self._rng.random()
        if chance < 0.12:
            faker = self._faker(["zh_CN", "ja_JP"])
            first, last = faker.first_romanized_name(), faker.last_romanized_name()
        else:
            first, last = faker.first_name(), faker.last_name()
        if slot == "FIRST":
            return str(first)
        if chance > 0.9:
            last = self._rng.choice([f"{faker.last_name()}-", f"{faker.first_name()} "]) + last
        return f"{first} {last}"

    def _chinese_name(self, slot: str) -> str:
        faker = self._fakers["zh_CN"]
        if slot != "FIRST":
            return str(faker.name())
        given = faker.first_name()
        pet_names = [self._rng.choice("小阿") + given[-1], given[-1] * 2, faker.name()]
        return str(given if len(given) > 1 else self._rng.choice(pet_names))

    def _address(self) -> str:
        faker = self._faker(_ENGLISH * 3 + _OTHER)
        street = faker.street_address().replace("\n", ", ")
        whole = faker.address()
        forms = [street, f"{street}, {faker.city()}", whole, *[whole.replace("\n", ", ")] * 3]
        return str(self._rng.choice(forms)).strip()

    def _chinese_address(self) -> str:
        faker, number = self._fakers["zh_CN"], self._rng.randint
        region = self._rng.choice(["", faker.province(), f"{faker.city_name()}市"])
        door = self._rng.choice(
            [
                "",
                f"{number(1, 30)}栋{number(1, 6)}单元{number(101, 2204)}室",
                f"{faker.first_name()}花园{number(1, 20)}号楼{number(101, 1802)}",
                f"，{number(2, 30)}楼{self._rng.choice('ABCD')}室",
            ]
        )
        return f"{region}{faker.district()}区{faker.street_name()}{number(1, 999)}号{door}"


def _ascii(name: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())
