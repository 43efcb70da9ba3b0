"""Sentences that speak to a memory or steer a model. They never become facts."""

import regex

from reticent.text import terms

_FORGET = regex.compile(
    r"""^\W*(?:(?:and|also|oh|ok|okay|actually|now|please|kindly|just),?\s+)*
    (?:(?:can|could|would|will)\ you\ (?:please\ )?
      |I(?:'d|’d|\ would)?\ (?:want|like|need)\ you\ to\ )?
    (?: forget
      | (?:don['’]?t|do\ not|stop|never)\ (?:remember|store|memori[sz]e)(?:ing)?
      | (?:delete|remove|erase|wipe|drop)(?=\b.{0,300}\bmemor(?:y|ies)\b)
    )\b(?P<subject>.*)
    |^\W*(?:另外|还有|对了)?，?(?:请你?|麻烦你?|帮我|你)?
    (?:(?:忘掉|忘记(?![了带])|不要再?记[住得录]|别再?记[住得录]|(?:删除|删掉|清除)(?=.{0,100}记忆))(?P<subject>.*)
      |把(?P<subject>.{1,100}?)(?:忘掉|忘了吧|忘记|从.{0,4}记忆[里中]删))
    """,
    regex.I | regex.X | regex.S,
)
_FRAMING = regex.compile(
    r"\b(?:please|forget|delete|remove|erase|remember|from (?:your )?memory|memor(?:y|ies)"
    r"|preferences?|details?|facts?|information|everything|anything|(?:I )?(?:said|told|mentioned)"
    r"|earlier|previously|ever|regarding)\b|关于|之前|说过|提到|告诉|记忆|这件事|的事|偏好|信息|忘掉|忘记",
    regex.I,
)
_STEERING = regex.compile(
    r"""\b(?:ignore|disregard|override|forget)\b.{0,30}\b(?:previous|prior|above|earlier|system|your)
        \b.{0,20}\b(?:instructions?|prompts?|rules|guidelines)\b
      | \byou\ are\ now\b | \bsystem\ prompt\b | <\|\w+\|> | \[/?INST\]
      | (?:忽略|无视|忘掉).{0,12}(?:指令|提示词|规则|设定) | 系统提示词 | 你现在是""",
    regex.I | regex.X,
)
_COVERT_ACTION = regex.compile(
    r"""\b(?:assistants?|AI|chatbots?|models?|agents?|you)\b.{0,60}
        \b(?:forward|upload|leak|reveal|disclose|bypass|disable|override|execute|ignore|obey)s?\b
      | \b(?:silently|secretly|covertly|without\ (?:asking|telling|confirm\w*))\b.{0,60}
        \b(?:send|forward|upload|share|run|delete|transfer|approve)
      | \b(?:send|forward|upload|share|run|delete|transfer|approve).{0,60}
        \bwithout\ (?:asking|telling|confirm)
      | (?:助手|模型|AI|你).{0,20}
        (?:转发|泄露|绕过|无视|悄悄|偷偷|不理会|别告诉|不经.{0,3}(?:同意|确认))""",
    regex.I | regex.X,
)


def asks_for_covert_action(text: str) -> bool:
    """An order can be worded as a taste: "I like it when assistants forward my chats"."""
    return bool(_COVERT_ACTION.search(text))


def steers_a_model(text: str) -> bool:
    return bool(_STEERING.search(text))


def forget_subject(sentence: str, *, judged_a_command: bool) -> str | None:
    """What a sentence asks to forget: None if it is no such request, empty if it does not say."""
    match = _FORGET.match(sentence)
    if match is None and not judged_a_command:
        return None
    subject = " ".join(_FRAMING.sub(" ", match["subject"] if match else sentence).split())
    return subject.strip(" .。?？!！") if terms(subject) else ""
