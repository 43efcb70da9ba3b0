"""Rules for contact details, documents and accounts: whatever has a checksum or a shape."""

import ipaddress

import regex
from stdnum import iban, luhn
from stdnum.us import ssn

from reticent.detect.rules import END, START, Rule

_NUMBER_START = r"(?<![A-Za-z0-9]|[0-9][.,-])"
_NUMBER_END = r"(?![A-Za-z0-9]|[.,-][0-9])"
_LOCAL_PART = r"[\p{Latin}0-9._%+-]"
_NOT_A_VERSION = r"(?<!(?i:version|release|build|section|firmware|版本号?)[ :是为]{0,3})"
_IPV4 = regex.compile(
    rf"{_NUMBER_START}(?=[0-9]){_NOT_A_VERSION}(?:[0-9]{{1,3}}\.){{3}}[0-9]{{1,3}}(?!\.?[0-9])"
)
_INTERNAL = [ipaddress.ip_network(n) for n in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]
_PUBLIC_RESOLVERS = {"8.8.8.8", "8.8.4.4", "1.1.1.1", "9.9.9.9", "114.114.114.114"}
_IS = r"(?:[ ]?(?:number|no\.?|num|id|号码?|编号))?(?:[ ]?(?:is|was|[:#=是为])){0,2}[ \"'“]{0,3}"


def _digits(value: str) -> str:
    return "".join(filter(str.isdigit, value))


def _is_card(value: str) -> bool:
    return len(set(_digits(value))) > 1 and luhn.is_valid(_digits(value))


def _is_resident_id(value: str) -> bool:
    total = sum(int(digit) * 2 ** (17 - place) for place, digit in enumerate(value[:17]))
    return "10X98765432"[total % 11] == value[17].upper()


def _is_phone(value: str) -> bool:
    import phonenumbers  # Slow to import, and most texts have no such number.

    near_enough = (
        phonenumbers.ValidationResult.IS_POSSIBLE,
        phonenumbers.ValidationResult.TOO_LONG,
    )
    try:
        number = phonenumbers.parse(value)
    except phonenumbers.NumberParseException:
        return False
    return phonenumbers.is_possible_number_with_reason(number) in near_enough


def _address(value: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(value)
    except ValueError:
        return None


def _is_internal(value: str) -> bool:
    address = _address(value)
    return address is not None and any(address in network for network in _INTERNAL)


def _is_personal_address(value: str) -> bool:
    address = _address(value)
    if address is None or address.is_loopback or address.is_reserved or address.is_unspecified:
        return False
    return value not in _PUBLIC_RESOLVERS and not _is_internal(value)


def _labelled(label: str, value: str) -> regex.Pattern[str]:
    return regex.compile(rf"{START}(?i:(?:{label}){_IS})(?P<value>{value}){END}")


def _number(shape: str) -> regex.Pattern[str]:
    return regex.compile(rf"{_NUMBER_START}(?:{shape}){_NUMBER_END}")


_DOCUMENT = r"(?=[A-Z-]{0,9}[0-9])[A-Z0-9][A-Z0-9-]{4,22}[A-Z0-9]"

IDENTIFIER_RULES = (
    Rule(
        "email address",
        "Email",
        regex.compile(
            rf"(?<!{_LOCAL_PART})[._%+-]*+(?!git@)(?P<value>{_LOCAL_PART}++"
            r"@(?:[\p{Latin}0-9-]{1,63}+\.){1,6}[A-Za-z]{2,24})"
        ),
    ),
    Rule(
        "international phone number",
        "Phone Number",
        regex.compile(rf"{START}\+[1-9](?:[ .-]?\(?[0-9]\)?){{6,13}}[ .-]?[0-9]{END}"),
        _is_phone,
    ),
    Rule(
        "phone number",
        "Phone Number",
        _number(
            r"(?:\([2-9][0-9]{2}\) ?|(?:1-)?[2-9][0-9]{2}[.-])[0-9]{3}[.-][0-9]{4}"
            r"|1[3-9][0-9][ -]?[0-9]{4}[ -]?[0-9]{4}|07[0-9]{3} ?[0-9]{3} ?[0-9]{3}"
        ),
        confidence=0.9,
    ),
    Rule(
        "card number with a valid check digit",
        "Bank/Payment Card Number",
        _number(
            r"[2-6][0-9]{14,15}|62[0-9]{15,17}|3[0-9]{3}[ -][0-9]{6}[ -][0-9]{4,5}"
            r"|62[0-9]{2}(?: [0-9]{4}){3} [0-9]{3}|[2-6][0-9]{3}(?:[ -][0-9]{4}){3}"
        ),
        _is_card,
    ),
    Rule(
        "IBAN with valid check digits",
        "Financial Account",
        regex.compile(rf"{START}[A-Z]{{2}}[0-9]{{2}}(?: ?[A-Z0-9]{{4}}){{2,7}}(?: ?[0-9]{{1,3}})?"),
        lambda value: iban.is_valid(value, check_country=False),
    ),
    Rule(
        "Chinese resident ID with a valid check digit",
        "ID Number",
        _number(r"[1-9][0-9]{5}(?:19|20)[0-9]{2}[01][0-9][0-3][0-9]{4}[0-9Xx]"),
        _is_resident_id,
    ),
    Rule(
        "social security number",
        "ID Number",
        _number("[0-9]{3}-[0-9]{2}-[0-9]{4}"),
        ssn.is_valid,
        confidence=0.9,
    ),
    Rule(
        "labelled identity number",
        "ID Number",
        _labelled("ssn|social security|national (?:id|insurance)|身份证", _DOCUMENT),
    ),
    Rule("labelled passport number", "Passport Number", _labelled("passport|护照", _DOCUMENT)),
    Rule(
        "labelled licence number",
        "Driver's License Number",
        _labelled("driv(?:er['’]?s?|ing) licen[cs]e|驾驶证|驾照", _DOCUMENT),
    ),
    Rule(
        "labelled card number",
        "Bank/Payment Card Number",
        _labelled("card|卡", "[0-9]{4}(?:[ -]?[0-9]){9,15}"),
    ),
    Rule(
        "Chinese number plate",
        "License Plate",
        regex.compile(
            "[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼]"
            rf"[A-HJ-Z][· ]?(?=[A-Z]{{0,3}}[0-9])[A-HJ-NP-Z0-9]{{5,6}}{END}"
        ),
        confidence=0.9,
    ),
    Rule("IP address", "IP Address", _IPV4, _is_personal_address, confidence=0.95),
    Rule("address on a private network", "Internal IP", _IPV4, _is_internal, confidence=0.95),
    Rule(
        "IPv6 address",
        "IP Address",
        regex.compile(rf"{START}[0-9A-Fa-f]{{4}}(?::[0-9A-Fa-f]{{0,4}}){{2,7}}(?<!:){END}"),
        _is_personal_address,
    ),
    Rule(
        "hardware address",
        "Device ID",
        regex.compile(rf"{START}(?<![0-9A-Fa-f]:)(?:[0-9A-Fa-f]{{2}}:){{5}}[0-9A-Fa-f]{{2}}{END}"),
    ),
)
