"""Where in a sentence a memory may begin and end, so that it is always a whole clause."""

import regex

_WORD_BREAK = regex.compile(r"(?<![\p{Latin}\d])|(?![\p{Latin}\d])")
# A colon binds a heading to its line, as in "Dislikes: horror films", unless a subject follows.
_OPENS = regex.compile(
    r"""(?<=^\W{0,9}|(?:[,;—–，；]|\s-\s|\.\.\.)\W{0,3})\w
      | (?<=[:：]\W{0,3})(?:(?:i|my|we|our)\b|我)
      | (?<=\b(?:and|but|so|yet|because|since|as|although|though|that|know|remember|mean|btw
          |honestly|actually|personally|frankly|now|also)\s)
        (?:i|my|we|our|always|never|please)\b
      | (?<=(?:^|[，,；：—])(?:但是?|不过|可是|因为|所以|而且?|并且|毕竟|其实|另外|因此|何况))\w
      | (?<=记住|记得|知道|因为|毕竟|其实|说明|强调)我""",
    regex.X | regex.I,
)
_NEW_CLAUSE = r"""(?:(?:i|we|you|it|they|there|he|she|now|then|please|let|can|could|would|will|do
      |is|are|if|when|what|how|why|which|thanks|btw)\b
    |(?:my|our|your|the|this|that|these|those|nothing)(?:\s[\w-]+){0,4}?
      (?:'s|\s(?:is|are|was|were|has|have|had|will|would|can|should|must|do|does|did)(?:n't)?\b))"""
# In English, a comma or "and" more often goes on with a list than it ends a clause.
_CLOSES = regex.compile(
    rf"""\W{{0,9}}$
      | ["”’')》」]?(?:
          \s?[;—–，；] | \s?[:：]\W{0, 3}(?:(?:i|my|we|our)\b|我) | \s-\s | (?<=\p{{Han}}),
        | ,?\s(?:but|so|because|since|although|though|whereas)\b
        | ,\s(?:which|as|yet|while|something|even|especially|mostly|perhaps)\b
        | ,\s\w+ing\s(?:the|a|an|my|me|that|how|it|to|on|about)\b
        | (?:,?\sand|,)\s(?:\w+ly,?\s)?{_NEW_CLAUSE})""",
    regex.X | regex.I,
)
_IN_BRACKETS = regex.compile(r"[^(（]*[)）]")


def is_word_break(sentence: str, place: int) -> bool:
    return bool(_WORD_BREAK.match(sentence, place))


def can_open(sentence: str, place: int) -> bool:
    return _allows(_OPENS, sentence, place)


def can_close(sentence: str, place: int) -> bool:
    return _allows(_CLOSES, sentence, place)


def _allows(pattern: regex.Pattern[str], sentence: str, place: int) -> bool:
    fits = pattern.match(sentence, place) and is_word_break(sentence, place)
    return bool(fits) and not _IN_BRACKETS.match(sentence, place)
