"""A value under a label that says it is a secret is one. In the tables, «» marks each secret."""

import pytest
import regex

from reticent.detect.credentials import find_secrets
from reticent.detect.labelled.answers import secrets_in_answer
from reticent.detect.merge import merge_spans
from reticent.detect.rules import narrow
from reticent.values.text import splice

MARKUP = [
    "<Passwd>«walnut»</Passwd>",
    '<wsse:Password Type="plain">«tin roof»</wsse:Password>',
    "<db>\n  <user>app</user>\n  <dbPassword>\n    «walnut»\n  </dbPassword>\n</db>",
    "<apiKey><![CDATA[«walnut»]]></apiKey>",
    "<secret><kind>shared</kind><value>«walnut»</value></secret>",
    '<password value="«walnut»"/>',
    "<login user='app' pwd='«walnut»'/>",
    '<add key="SmtpPassword" value="«walnut»" />',
    '<input value="«walnut»" type="password">',
    '<property name="hibernate.connection.password">«walnut»</property>',
    "<property><name>fs.secret.key</name>\n<value>«walnut»</value></property>",
    "<key>Password</key>\n<string>«walnut»</string>",
    "<tr><td>Password</td><td>«walnut»</td></tr>",
    "<密码>«核桃树»</密码>",
    "<token>«walnut»</token>",
]
DATA = [
    '{"a": [{"b": {"clientSecret": "«walnut»"}}]}',
    '{"passphrase": {"type": "text", "current": {"plain": "«the tin roof»"}}, "n": "kept"}',
    '{"passwords": ["«walnut»", "«otter»"], "hobby": "chess"}',
    '{"pin": «40417», "page": 12345}',
    '{"credentials": {"user": "app", "pass": "«walnut»"}}',
    '{"password":\n  "«walnut»"}',
    "{'token': '«walnut»'}",
    '{"password": "«a\\"b c»"}',
    '[{"name": "HOST", "value": "db"}, {"name": "DB_PASS", "value": "«walnut»"}]',
    '[{"value": "«walnut»", "key": "api_key"}, {"value": "db", "key": "host"}]',
    '{"ParameterKey": "MasterPassword", "ParameterValue": "«walnut»"}',
    '{"field": "password", "value": {"text": "«walnut»"}}',
    "env:\n  - name: REDIS_PASSWORD\n    value: «walnut»\n  - name: MODE\n    value: fast",
    "name=password value=«walnut»",
    '[["user", "app"], ["password", "«walnut»"]]',
    "password:\n  value: «walnut»\n  type: plain\nhost: db",
    "private_key: |\n  «walnut otter»\nhost: db",
    "secrets:\n  mail: «walnut»\n  db: «otter»",
    "db:\n  pass: «walnut»",
    '{"密码": "«核桃树»"}',
    "Passwords:\n- Bank: «walnut»\n- Router - «otter»\n\nThanks",
    "Password:\n«walnut»",
]
SETTINGS = [
    "SMTP_PASS=«walnut»\nSMTP_PORT=25",
    "export PGPASSWORD=«walnut»",
    "MYSQL_PWD=«walnut» mysql shop",
    "JWT_SECRET=«walnut»",
    "STRIPE_KEY=«walnut»",
    "API_KEY_MAPS=«walnut»",
    "BOT_TOKEN='«walnut»'",
    "ADMIN_PASSWORD=«tin roof»",
    "ADMIN_PASSWORD=«wal;nut,9»",
    "ROOT_PASSWORD=«changeme»",
    "ROOT_PASSWORD=«secret»",
    "DB_PASSWORD=«mypassword»",
    "spring.datasource.password=«walnut»",
    "[mail]\npassword = «walnut»\ntoken = «otter»",
    "wpa_passphrase=«walnut»",
    "requirepass «walnut»",
    "machine example.org login app password «walnut»",
    "ENV DB_PASSWORD «walnut»",
    "https://example.org/in?user=app&pass=«walnut»&next=home",
    "Uid=app;Pwd=«walnut»;Encrypt=yes",
    "define('DB_PASSWORD', '«walnut»');",
    'os.environ["API_TOKEN"] = "«walnut»"',
    "'password' => '«walnut»',",
    'password: str = "«walnut»"',
    'if password == "«walnut»":',
    'source.setPassword("«walnut»");',
    'requests.get(url, auth=("app", "«walnut»"))',
    "CREATE USER app IDENTIFIED BY '«walnut»';",
    "ALTER ROLE app WITH PASSWORD '«walnut»';",
    "Authorization: Basic «YXBwOndhbG51dA==»",
    "**Password:** «walnut»",
    "Password (work): «walnut»",
    "user: app pass: «walnut»",
]
TABLES = [
    "site,login,password\nbank,app,«walnut»\nmail,app,«otter»",
    'site;"Pass Word";note\r\nbank;"«tin; roof»";old\r\n',
    "password\tuser\n«walnut»\tapp",
    "| Site | API key |\n|---|---|\n| maps | «walnut» |\n\nWhich is oldest?",
    "USER    PIN     ROOM\napp     «4417»    12",
    "| User | app |\n| Password | «walnut» |\n| Room | attic |",
    "网站,账号,密码\n邮箱,app,«核桃树»",
    "user,pwd,token\napp,«walnut»,«otter»",
]
COMMANDS = [
    "tool --password «walnut» --verbose",
    "tool --db-pass=«walnut» up",
    "tool --api-key '«tin roof»'",
    "tool --token «walnut»",
    '["tool", "--password", "«walnut»"]',
    "keytool -list -storepass «walnut»",
    "java -Ddb.password=«walnut» -jar app.jar",
    "mysql -u app -p«walnut» shop",
    "sshpass -p «walnut» ssh box",
    "docker login -u app -p «walnut»",
    "redis-cli -h box -a «walnut» ping",
    "curl -s \\\n  --user 'app:«walnut»' example.org",
    "unzip -P «walnut» a.zip",
    "openssl enc -pass pass:«walnut»",
    "aws configure set aws_secret_access_key «walnut»",
]
SPEECH = [
    "My password is «walnut», should I change it?",
    "the wifi password's «walnut» btw",
    "Our router password is just «Walnut».",
    "The password I use for the bank is «walnut» and I hate it.",
    "my passphrase is «correct otter battery staple»",
    "My password is the word «walnut».",
    "My password is «fishing».",
    "my password is «butterfly»",
    "My password used to be «walnut».",
    "My password is\n«walnut»",
    "I changed my email password to «walnut» yesterday.",
    "I changed the password from «walnut» to «otter».",
    "The password was reset to «walnut».",
    "I always use «walnut» as my password.",
    "We reuse «walnut» for every password.",
    "«walnut» is my laptop password",
    "Is «walnut» a good password?",
    "Log in with the password «walnut» and look around.",
    "username app password «walnut»",
    "My username and password are app and «walnut».",
    "My login is app/«walnut».",
    "The answer to my security question is «Walnut».",
    "my api key is «walnut»",
    "pw is «walnut»",
    "Password for the shed laptop: «walnut»",
    "Assistant: What's your password?\nUser: «walnut»",
    "我的密码是«核桃树»，安全吗？",
    "我家WiFi密码是«walnut»。",
    "密码：«核桃树»",
    "邮箱密码«walnut»，帮我记一下",
    "我把密码改成了«核桃树»。",
    "我所有的密码都是«walnut»",
    "我用«核桃树»当密码。",
    "我一直拿«walnut»做我的登录密码",
    "«核桃树»是我的密码",
    "账号密码是app/«walnut»",
    "密保答案是«核桃树»",
    "口令为“«芝麻开门»”",
]
NEAR_MISSES = [
    "Run it with <password> in place of yours, then <b>wait</b>.",
    "<password>${env.DB_PASSWORD}</password>",
    '<label for="password">Password</label><input type="password" name="password">',
    "<passwordPolicy>strict</passwordPolicy>",
    '{"password": {"type": "string", "minLength": 12, "description": "For signing in"}}',
    '{"required": ["password", "email"], "fields": ["user", "password", "city"]}',
    '{"password": "Enter your password", "has_password": "maybe", "token_type": "bearer"}',
    '{"max_tokens": 4096, "tokens": ["the", "cat"], "eos_token": "end", "key": "colour"}',
    '{"password": null, "secret": false, "boarding_pass": "printed"}',
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db\n- name: A\n  value: b",
    "PASSWORD_MIN_LENGTH=12\nPASSWORD_FILE=/run/secrets/db\nPWD=/home/app\nCACHE_KEY=users",
    "DB_PASS=\nDB_NAME=shop",
    "LED_PIN = 13",
    "def check(password):\n    if not password:\n        raise ValueError\n    token = tok",
    "connect(password=password, token=api_token, secret=args.secret)",
    "    self.password = new_value",
    "    self.user, self.password = user, word",
    'def get_token(self):\n    "Read the next one."\n    return nextchar',
    "| Step | Seconds | Why |\n|---|---|---|\n| Open | 2 | The passphrase |\n| Add | 5 | Reads |",
    "It is used for username and password quoting.",
    "const password = await ask();",
    "{ password: hashedValue, token: string }",
    "fetch(url, {credentials: 'include'})",
    "login(\n    user, password,\n    host, port,\n)",
    "cat /etc/passwd: permission denied",
    "mkdir -p build && docker run -p 80:80 -u 1000:1000 web && mysql -p shop",
    "tool --password-file creds.txt --password --verbose",
    "Use the --password flag or the --token option.",
    "| Field | Meaning |\n|---|---|\n| password | What the user types |\n| city | Home |",
    "My password manager is great and my password is too weak.",
    "My password is giving me trouble.",
    "The password is stored in plain text, and the API key is definitely wrong.",
    "My password is 12 characters long.",
    "My password is my cat's name.",
    "A strong password is armour.",
    "Passwords are history.",
    "I use Bitwarden for all my passwords.",
    "I use Safari as my password manager.",
    "I had to reset my password to continue.",
    "I changed my password to something longer.",
    "What is my password?",
    "Sign in with password authentication and password reset.",
    "Password: must have 8 characters",
    "Tips for strong passwords:\n- Length\n- Variety",
    "The secret is butter. First pass: rough. Here's a secret: salt helps.",
    "Credentials: PhD",
    "The pin is bent.",
    "我的密码是什么？密码是不是太短了？密码是我的生日。",
    "密码是加密存储的，密码为空时报错，密码是8位数字。",
    "我用苹果做密码管理。",
    "密码错误，请重试",
]


def marked(text, spans):
    return splice(
        text, [(s.start, s.end, f"«{text[s.start : s.end]}»") for s in merge_spans(spans)]
    )


def plain(example):
    return regex.sub("[«»]", "", example)


@pytest.mark.parametrize(
    "example", [*MARKUP, *DATA, *SETTINGS, *TABLES, *COMMANDS, *SPEECH, *NEAR_MISSES]
)
def test_the_secret_and_nothing_else_is_found(example):
    text = plain(example)
    assert marked(text, find_secrets(narrow(text))) == example


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Which password did you set?", "«walnut»"),
        ("I can check that. Please enter your Wi-Fi password.", "Sure, it's «tin roof»."),
        ("Could you share the API key you use?", "«walnut», but keep it quiet"),
        ("And your PIN?", "«4417»"),
        ("What are your username and password?", "app / «walnut»"),
        ("Security question: what was your first pet called?", "«Otter»"),
        ("Read me the code we texted you.", "«417 220»"),
        ("请告诉我您的登录密码。", "是«核桃树»"),
        ("你的密码是多少？", "«walnut»"),
        ("What is your password?", "I'd rather not say."),
        ("What is your password?", "No idea"),
        ("What is your password?", "Forgot it, sorry"),
        ("你的密码是多少？", "我忘了"),
        (
            "Can you confirm the PIN?",
            "Lovely, now help me plan the rest of the week around the move.",
        ),
        ("I have noted the password. Anything else?", "Recipes"),
        ("Which password manager do you use?", "Otter"),
        ("Never share your password. What do you like to cook?", "Risotto"),
        ("Your password has been changed. What do you like to cook?", "Risotto"),
        ("What is the secret of your bread?", "Patience"),
    ],
)
def test_an_answer_is_a_secret_if_one_was_asked_for(question, answer):
    assert marked(plain(answer), secrets_in_answer(question, plain(answer))) == answer
