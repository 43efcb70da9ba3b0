import pytest
import regex

from reticent.detect import rules
from reticent.detect.companions import companions
from reticent.detect.credentials import find_secrets
from reticent.detect.identifiers import IDENTIFIER_RULES
from reticent.detect.merge import merge_spans

CARD = "Bank/Payment Card Number"
PEM = "-----BEGIN RSA PRIVATE KEY-----\nMIIEow+IBAAK\nCAQEA7x/q\n-----END RSA PRIVATE KEY-----"
SEED = "ripple canyon lava orbit maple shove tunnel velvet walnut zebra anchor bison"


def found(text):
    plain = rules.narrow(text)
    identifiers = (span for rule in IDENTIFIER_RULES for span in rule.find(plain))
    spans = merge_spans([*identifiers, *find_secrets(plain)])
    return [(text[span.start : span.end], span.privacy_type) for span in spans]


@pytest.mark.parametrize(
    ("before", "value", "after", "privacy_type"),
    [
        ("邮箱是", "lin@example.org", "谢谢", "Email"),
        ("write to **", "zoë.o+x@mail.example.co.uk", "**.", "Email"),
        ("call ", "202-555-0143", ", thanks", "Phone Number"),
        ("ring ", "+44 20 7946 0958", ".", "Phone Number"),
        ("手机", "１３８００１３８０００", "，谢谢", "Phone Number"),
        ("🙂 ", "4111 1111 1111 1111", " 12/29", CARD),
        ("卡号", "6222021234567890128", "已挂失", CARD),
        ("pay ", "GB82 WEST 1234 5698 7654 32", " today", "Financial Account"),
        ("号码", "11010519491231002X", "是我的", "ID Number"),
        ("it is ", "536-90-4399", ".", "ID Number"),
        ("Passport no. ", "K0418227", " expires soon", "Passport Number"),
        ("my driver's license number is ", "W426-5453-0761", ".", "Driver's License Number"),
        ("车牌", "粤B·7K329", "被拖走了", "License Plate"),
        ("from ", "81.2.69.142", ".", "IP Address"),
        ("from ", "2a02:c7c:5e1::9f", " again", "IP Address"),
        ("连不上", "10.4.0.17", "了", "Internal IP"),
        ("ssh ", "build-3.eu.corp", " hangs", "Internal IP"),
        ("MAC ", "3C:22:FB:01:9A:7E", ".", "Device ID"),
        ("密钥", "sk-Zq81LmNo44PxRt7vWy02", "失效了", "Key"),
        ("use ", "ghp_a1B2c3D4e5F6g7H8i9J0k1", " to clone", "Token"),
        ("Authorization: Bearer ", "9f8e7d6c5b4a3210", "", "Token"),
        ("here:\n", PEM, "\nthanks", "Key"),
        ("use ", "postgres://app:s3cret@db:5432/shop", ".", "Database Connection String"),
        ("Server=db;Password=", "bluekettle", ";", "Password"),
        ("my wifi password is ", "blue kettle 9", "", "Password"),
        ("the password for the shed laptop is ", "Tr0ub4dor&3", ".", "Password"),
        ('{"password": "', "open sesame", '"}', "Password"),
        ("密码：", "Qing#2031", "，别外传", "Password"),
        ("door code ", "4826", "", "Password"),
        ("验证码是", "４８２９１３", "。", "Verification Code"),
        ("cvv ", "602", " ok", "Verification Code"),
        ("API_KEY=", "7c1e99ab02f4", "\n", "Key"),
        ("so long, **", "Vq7#mole!Tr", "**.", "Password"),
        ("the OTP **", "KD-40917", "** came", "Verification Code"),
        ("内网IP是 ", "100.72.3.9", "。", "Internal IP"),
        ("the security answer is '", "Marmalade", "'.", "Security Question Answer"),
        ("seed phrase: ", SEED, ".", "Key"),
    ],
)
def test_a_value_with_a_shape_is_found_exactly(before, value, after, privacy_type):
    assert found(before + value + after) == [(value, privacy_type)]


@pytest.mark.parametrize(
    "text",
    [
        "build 4471902 passed",
        "password reset is broken",
        "my password is expired",
        "the password is too short",
        "the password is at least 12.",
        "password = os.environ['DB_PASSWORD']",
        "PASSWORD=${DB_PASSWORD}",
        "password: str",
        "api_key = 'your_api_key_here'",
        "密码是不是太简单了",
        "4111 1111 1111 1112 fails the check",
        "pi is 3.4111111111111111",
        "110105194912310021 has a wrong check digit",
        "version 1.2.3.4 on 127.0.0.1, mask 255.255.255.0, DNS 8.8.8.8",
        "git@github.com:org/repo.git",
        "x = 12 +3456",
        "sk-learn-compatible-estimators",
        "I loved Portal2! See example.org/?a=1&Page2=x",
        "a spin 2024 class",
        "the passport is expired",
    ],
)
def test_a_near_miss_is_left_alone(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "unit", ["a", "1", "1 ", "a.", "a@", "a-", "+1", "aaaa:", "password is ", "eyJ", "a://a:"]
)
def test_a_long_repetitive_text_is_searched_to_its_end(unit):
    text = unit * (60_000 // len(unit)) + "\n\nlin@example.org"
    assert found(text)[-1] == ("lin@example.org", "Email")


def test_a_pattern_that_runs_out_of_time_raises(monkeypatch):
    monkeypatch.setattr(rules, "_SECONDS", 0.01)
    endless = rules.Rule("endless", "Key", regex.compile(r"(a|aa)+\1$"))
    with pytest.raises(TimeoutError):
        list(endless.find("a" * 80 + "b"))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I play chess with Peter Green on Sundays.", ["Peter Green"]),
        ("Goes running with Grace.", ["Grace"]),
        ("Lucy Stone and I swap crime novels.", ["Lucy Stone"]),
        ("I love films with Tom Hanks and anything with Emma Stone.", []),
        ("I cook with Marsala and start with Stephen King's stories.", []),
    ],
)
def test_a_companion_is_found_by_their_given_name(text, names):
    assert [text[span.start : span.end] for span in companions(text)] == names
