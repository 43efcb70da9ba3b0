"""Patterns for the words that several rules look for. Each can stand within a larger pattern."""

FIRST_PERSON = r"(?a:\b(?:I|i(?= ?['’a-z])|[Ii]m|(?i:my|me|we|our))\b|我|本人)"
TITLES = "Dr", "Miss", "Mr", "Mrs", "Ms", "Mx", "Prof", "Professor", "Rev", "Sir"

_GAP = "[ _.-]?"
_SECRET_NAMES = {
    "Password": rf"""pass{_GAP}(?:word|phrase|code)s? | passwd | passwrd | pwd | psk | requirepass
        | masterauth | (?:db|wi-?fi|smtp|mail|ftp|ssh|sql|admin|root|user|store|key
          |login){_GAP}(?:pass|pw)
        | (?:door|gate|alarm|safe|lock|unlock|garage|keypad|entry|pin){_GAP}(?:code|combination)s?
        | pin{_GAP}number | (?:card|atm|bank|sim|phone|debit|my|your|our){_GAP}pin
        | 密码 | 密碼 | 口令 | 门禁码 | 解锁码 | pin码""",
    "Key": rf"""(?:api|access|secret|private|licen[cs]e|encryption|signing|master|auth|app|client
          |account|consumer|subscription|shared|product|recovery|wi-?fi|wpa|deploy|hmac){_GAP}keys?
        | (?:api|app|client|consumer|jwt|shared|signing|webhook|session|totp){_GAP}secrets?
        | (?:seed|recovery|mnemonic){_GAP}(?:phrase|words) | 密钥 | 秘钥 | 密鑰 | 私钥 | 助记词""",
    "Token": rf"""(?:api|access|auth|refresh|bearer|session|secret|bot|oauth|github|gitlab|slack)
        {_GAP}token | 令牌""",
    "Verification Code": rf"""(?:verification|security|one{_GAP}time|2fa|mfa|sms|auth|authentication
          |recovery|backup|access|login|activation|authori[sz]ation){_GAP}codes?
        | t?otp | cvv2? | cvc | 验证码 | 驗證碼 | 校验码 | 动态码 | 安全码 | 恢复码 | 授权码
          | 激活码""",
    "Security Question Answer": rf"""(?:security|secret|recovery){_GAP}(?:question{_GAP})?answers?
        | answer\ to\ (?:my|the|your)\ (?:security|secret)\ question | memorable{_GAP}word
        | (?:密保|安全)(?:问题)?的?答案""",
}
# What each type of secret is called.
SECRET_NAMES = {kind: f"(?ix:{names})" for kind, names in _SECRET_NAMES.items()}
