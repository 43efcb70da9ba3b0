"""The forms of a term: "divorce" and "divorced", "diabetes" and "diabetic", 离婚 and 离了婚."""

from collections.abc import Iterator

import regex

from reticent.detect.dictionary import is_common_word
from reticent.values.text import stem

_INFLECTIONS = "s", "es", "ed", "ing"
_SHORTEST_ROOT = 3
# A shared stem is not enough to erase by: it also joins "animal" and "animation". These endings
# turn a thing into the state of having it.
_DERIVATIONS = [
    pair.split("/")
    for pair in regex.findall(
        r"\S+",
        """etes/etic ancy/ant ency/ent ma/matic epsy/eptic rgy/rgic xiety/xious ism/istic ism/ist
        ia/ic ia/iac itis/itic osis/otic riage/ry apy/apist ol/olic ol/olism olic/olism rce/rcee
        pt/ptcy gan/ganism rian/rianism ement/e oyment/oy""",
    )
]
# These also end unrelated words, so the stemmer has to agree.
_DERIVATIONS_OF_ONE_STEM = ("ion", ""), ("ion", "e"), ("ity", "e"), ("ity", "")
_SHORTEST_STEM = 4
# They look like forms of a shorter word, and have long meant something else.
_WORDS_OF_THEIR_OWN = frozenset(
    regex.findall(
        r"\w+",
        """accounting aids bedding booking bowling boxing building clothing dating evening fencing
        glasses housing interesting marketing meeting organism parking shingles training wedding
        windows""",
    )
)
_IRREGULAR = [
    forms.split("/")
    for forms in regex.findall(
        r"\S+", "child/children wife/wives woman/women man/men tooth/teeth foot/feet mouse/mice"
    )
]
_LAST_WORD = regex.compile(r"(?r)(?<![\p{L}\p{N}@./])[A-Za-z]{3,}")
_HAN_INFIXES = "了", "过", "完", "着"


def word_forms(term: str) -> set[str]:
    """With the term itself. Of a phrase, the last word is inflected."""
    if regex.fullmatch(r"\p{Han}{2}", term):
        return {term, *(term[0] + infix + term[1] for infix in _HAN_INFIXES)}
    last = _LAST_WORD.match(term)
    if last is None:
        return {term}
    inflected = _inflections(last[0].lower())
    derived = {word for form in inflected for word in _derivations(form) if is_common_word(word)}
    if (word := last[0].lower()).endswith("ing") and word not in _WORDS_OF_THEIR_OWN:
        derived.update(filter(is_common_word, _swapped(word, "ing", "er", _SHORTEST_STEM)))
    derived.update(form for forms in _IRREGULAR if word in forms for form in forms)
    forms = inflected.union(*map(_inflections, derived - _WORDS_OF_THEIR_OWN))
    return {term, *(term[: last.start()] + form for form in forms)}


def _inflections(word: str) -> set[str]:
    """A word that no dictionary has gets only a plural."""
    if word.removesuffix("s") in _WORDS_OF_THEIR_OWN:
        return {word.removesuffix("s"), word.removesuffix("s") + "s"}
    if word in _WORDS_OF_THEIR_OWN or not is_common_word(word):
        return {word, f"{word}s"}
    roots = {word.removesuffix(ending) for ending in _INFLECTIONS}
    roots |= {form for root in roots - {word} for form in (f"{root}e", root[:-1], f"{root[:-1]}y")}
    bases = {word} | {root for root in roots if is_common_word(root) and word in _spelled(root)}
    forms = {form for base in bases for form in (base, *_spelled(base))}
    forms, its_stem = forms - _WORDS_OF_THEIR_OWN, stem(word)
    return {form for form in forms if is_common_word(form) and stem(form) == its_stem}


def _spelled(base: str) -> set[str]:
    """Every way in which English may add an ending."""
    roots = base, base.removesuffix("e"), base + base[-1], regex.sub("y$", "i", base)
    return {f"{base}s", *(root + ending for root in roots for ending in _INFLECTIONS[1:])}


def _derivations(word: str) -> Iterator[str]:
    for one, other in _DERIVATIONS:
        yield from _swapped(word, one, other, _SHORTEST_ROOT)
    for one, other in _DERIVATIONS_OF_ONE_STEM:
        yield from (w for w in _swapped(word, one, other, _SHORTEST_STEM) if stem(w) == stem(word))


def _swapped(word: str, one: str, other: str, shortest: int) -> Iterator[str]:
    for ending, instead in ((one, other), (other, one)):
        if word.endswith(ending) and len(root := word.removesuffix(ending)) >= shortest:
            yield root + instead
