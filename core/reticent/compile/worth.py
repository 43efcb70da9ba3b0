"""How likely a picked stretch is to be a good memory.

The judge read the stretch, the picker its sentence and the tagger the whole message, so their
mistakes differ.
The weights are in log-odds, and were set by reading picks from the benchmarks.
"""

import math

import regex

from reticent.compile.ladders.scene import Scene
from reticent.compile.ladders.subjects import keywords
from reticent.compile.wording.verbs import ADVERB
from reticent.findings import Pick
from reticent.statements import Statement
from reticent.taxonomy import Kind

_LASTING = regex.compile(
    rf"""\b(?:I|we)(?:'m|’m|'ve|’ve|\ am|\ are|\ have|\ do|\ don['’]?t|\ do\ not)?\ (?:{ADVERB}\ )*
        (?: love|like(?!\ (?:th(?:is|at|e)|your|it|how)\b)|enjoy|adore|prefer|hate|dislike|despise
          | detest|loathe|avoid|can(?:not|['’]t)\ (?:stand|tolerate)|insist\ on|refuse\ to|value
          | tend\ to|own|collect|usually|always|never|often|regularly|rarely|typically|generally
          | into|a\ fan|been\ \w+ing|decided|switch(?:ed|ing)|start(?:ed)?\ \w+ing|taken\ up
          | no\ longer )\b
      | \b(?:favou?rite|hobby|hobbies|routine|ritual|my\ usual|from\ now\ on|going\ forward)\b
      | \b(?:every|each|most)\ (?:day|morning|evening|night|week|month|year|\w+day)
      | \b(?:on|at)\ (?:the\ )?(?:weekends|\w+days)\b | \b(?:important|matters)\ to\ me\b
      | 喜欢|喜爱|热爱|最爱|钟爱|钟情|偏爱|偏好|倾向于|讨厌|厌恶|反感|受不了|习惯|爱好
      | 一直|一向|向来|平时|通常|经常|每[天周晚月年]|从不|从来不|坚持|注重|看重
      | 我(?:已经)?决定|改为|改成|调整为|今后|永久""",
    regex.I | regex.X,
)
_PASSING = regex.compile(
    r"""\b(?:right\ now|at\ the\ moment|today|tonight|this\ (?:morning|afternoon|evening)
        |(?:am|['’]m|is)\ currently|(?:have|has|['’]ve)\ just|minutes?\ (?:left|ago)
        |(?:would|d)\ appreciate|(?:am|m)\ looking\ for)\b
      | 刚才|刚刚|马上|待会|此刻|今晚|今天|明[天早]|当时""",
    regex.I | regex.X,
)

# What the person will do, or how an answer suits them, is mostly bound to the job in hand.
_ONE_OCCASION = regex.compile(
    r"""\bI(?:['’]ll|\ will)\b(?!\ (?:always|never|only|often|usually|no\ longer)\b)
      | \b(?:later|already)\b(?!\ (?:than|in)\b)
      | ^(?:[^平时般常每]{0,2}我)?会(?=[用按把去在])|(?:符合|适合|满足了?)我""",
    regex.I | regex.X,
)

_JUDGES_SAY = 1.0
_PICKERS_LEAST = 0.3
_TAGGERS_SAY = 0.5
_PRIOR = {Kind.LASTING: -3.0, Kind.EVENT: -3.5}
_LASTING_WORDS = 1.0
_KNOWN_SUBJECT = 1.0
_PASSING_WORDS = -3.0
_ONE_OCCASION_WORDS = -2.5
_RISK = -4.0
_SURE = 0.98


def worth_of(statement: Statement, pick: Pick, taggers_score: float) -> float:
    """`taggers_score` is the tagger's for the kind that was picked."""
    odds = _odds(max(pick.worth, _PICKERS_LEAST)) + _TAGGERS_SAY * _odds(taggers_score)
    odds += _JUDGES_SAY * _odds(pick.merit) + _PRIOR[pick.kind] + _RISK * pick.risk
    odds += _LASTING_WORDS * bool(_LASTING.search(statement.said))
    odds += _PASSING_WORDS * bool(_PASSING.search(statement.said))
    odds += _ONE_OCCASION_WORDS * bool(_ONE_OCCASION.search(statement.said))
    odds += _KNOWN_SUBJECT * any(h.entry["group"] != "hints" for h in keywords(Scene(statement)))
    return 1 / (1 + math.exp(-odds))


def _odds(probability: float) -> float:
    probability = min(max(probability, 1 - _SURE), _SURE)
    return math.log(probability / (1 - probability))
