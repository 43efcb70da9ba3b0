"""Rules for secrets: by their shape, or by the words that announce them."""

from collections.abc import Iterator

import regex

from reticent.detect.labelled import labelled_secrets
from reticent.detect.labelled.values import is_code, is_real
from reticent.detect.rules import END, START, Rule
from reticent.values.findings import Span
from reticent.values.words import SECRET_NAMES

_PASSWORD_ZH = "(?:密码|密碼|口令)"
_KEY = f"(?:{SECRET_NAMES['Key']}|secret)"
_TOKEN = "(?:token|令牌)"
_CODE = SECRET_NAMES["Verification Code"]
_PIN = rf"(?:{START}(?:pin(?: code| number|码)?|(?:door|gate|alarm) code)|{_PASSWORD_ZH}|门禁码)"
_FOR = r"(?: (?:for|to|on|of|at)(?: [\w'’-]{1,20}){1,4}?)?"
_IS = rf"(?:{_FOR} (?:is|was)(?: now| still)?:? | ?(?:就是|是|为|改成了?|改为|设为|设成):? ?)"
_ASSIGNED = r"""["']?[ ]?(?::|=(?!=))[ ]?"""
_QUOTED = r"""["'“‘`「](?P<value>[^\n"'”’`」]{3,80})["'”’`」]"""
# Printable ASCII up to the next space or separator, without the sentence's closing punctuation.
_BARE = r"""(?![*(])(?P<value>[[!-~]--["'`;,]]{2,200}[[!-~]--["'`;,.:)?]])"""
_OPENING = r"""[*"'“‘`(（]{0,3}"""
_SERIAL = r"(?=[A-Z0-9-]{0,20}[0-9]{3})[A-Z0-9]{1,12}+(?:-[A-Z0-9]{1,12}+){0,4}"


def _is_real(value: str) -> bool:
    return is_real(value) and not is_code(value)


def _is_random(value: str) -> bool:
    return _is_real(value) and len(value) >= 8 and bool(regex.search("[0-9]", value))


def _is_mixed(value: str) -> bool:
    kinds = (
        "[a-z]",
        "[A-Z]",
        "[0-9]",
        "[A-Za-z]{3}",
        "[A-Za-z0-9][!@#$%&]+[A-Za-z0-9]|[0-9][@#$&]",
    )
    return all(regex.search(kind, value) for kind in kinds)


def _after(label: str, link: str, value: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?V1)(?i:{label}(?:{link}))(?:{value})")


def _shape(pattern: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?V1a)(?<![\w-])(?:{pattern})")


_ANY_LINK = f"{_IS}|{_ASSIGNED}"
_ANY_VALUE = f"{_QUOTED}|{_BARE}"

_RULES = (
    Rule(
        "API key",
        "Key",
        _shape(
            r"(?:sk-|[sr]k_(?:live|test)_|AIza|whsec_|SG\.)[\w-]{16,}+(?:\.[\w-]{16,}+)?"
            r"|(?:AKIA|ASIA|LTAI)[A-Za-z0-9]{12,}+"
        ),
        lambda value: _is_real(value) and not regex.fullmatch("[a-z-]+", value),
    ),
    Rule(
        "access token",
        "Token",
        _shape(
            r"(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|pypi-Ag|ya29\.)[\w-]{16,}+"
            r"|(?:hf|npm)_[A-Za-z0-9]{30,}+|eyJ[\w-]{8,}+\.[\w-]{8,}+(?:\.[\w-]++)?"
        ),
        _is_real,
    ),
    Rule(
        "bearer token", "Token", _shape(r"Bearer (?P<value>[\w.~+/=-]{11,4000}[\w=])"), _is_random
    ),
    Rule(
        "private key",
        "Key",
        regex.compile(
            r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-]++|-(?!----))*+"
            r"(?:-----END [A-Z ]{0,40}-----)?"
        ),
    ),
    Rule(
        "address with a password",
        "Database Connection String",
        _shape(
            r"[a-z][a-z0-9+]{1,20}(?::[a-z]{2,12})?://[^\s:/@]{0,64}+:(?![<{$*])[^\s/@]{1,128}+@"
            r"""[[!-~]--["'`<>]]{0,300}[\w/]"""
        ),
    ),
    Rule(
        "internal host name",
        "Internal IP",
        _shape(r"(?<!\.)(?:[a-z0-9-]{1,63}+\.){1,5}(?:internal|corp|intranet|lan)(?![\w(-]|\.\w)"),
        lambda value: not value.startswith(("host.docker.", "self.", "this.")),
        confidence=0.85,
    ),
    Rule(
        "announced internal address",
        "Internal IP",
        _after(
            "(?:internal|intranet|内网|内部) ?(?:ip)? ?(?:address|地址)?",
            f"{_ANY_LINK}|,? ?",
            rf"{_OPENING}(?P<value>(?:[0-9]{{1,3}}\.){{3}}[0-9]{{1,3}})",
        ),
        confidence=0.95,
    ),
    Rule(
        "mix of cases, digits and symbols",
        "Password",
        regex.compile(
            r"""(?V1a)(?<![[!-~]--["'`(*:]])[A-Za-z0-9][\w!@#$%^&*]{6,38}[\w!@#$%^&]"""
            r"""(?=\*{0,2}["'`)]?[.,;:?]?(?![!-~]))"""
        ),
        _is_mixed,
        confidence=0.85,
    ),
    Rule("announced key", "Key", _after(_KEY, _ANY_LINK, _ANY_VALUE), _is_random, confidence=0.9),
    Rule(
        "announced token",
        "Token",
        _after(_TOKEN, _ANY_LINK, _ANY_VALUE),
        _is_random,
        confidence=0.9,
    ),
    Rule(
        "announced PIN",
        "Password",
        _after(
            _PIN,
            f"{_ANY_LINK}| ?",
            rf"""["'“]?(?P<value>[0-9]{{4,8}}){END}(?![[!-~]--[,;)"']]\w)""",
        ),
        confidence=0.95,
    ),
    Rule(
        "announced code",
        "Verification Code",
        _after(
            rf"(?:(?=\p{{Han}})|{START}){_CODE}",
            f"{_ANY_LINK}|,? ?",
            rf"{_OPENING}(?P<value>[0-9]{{3}} [0-9]{{3}}|{_SERIAL}){END}",
        ),
        confidence=0.95,
    ),
    Rule(
        "seed phrase",
        "Key",
        _after(
            "(?:(?:seed|recovery) (?:phrase|words)|mnemonic|助记词)",
            _ANY_LINK,
            r"""["'“\n]?(?P<value>(?:(?!(?:the|and|for|was)\b)[a-z]{3,8},? ){11,23}[a-z]{3,8})""",
        ),
        confidence=0.95,
    ),
)


def find_secrets(text: str) -> Iterator[Span]:
    for rule in _RULES:
        yield from rule.find(text)
    yield from labelled_secrets(text)
