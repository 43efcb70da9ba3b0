"""Places as regions, by what the place is to the person: home, origin or destination."""

import re
from collections.abc import Iterator
from functools import cache

from reticent.compile.ladders.data import Entry, load
from reticent.compile.ladders.lexicon import Hit, Lexicon
from reticent.compile.ladders.mood import Mood, clause_around
from reticent.compile.ladders.owner import SELF
from reticent.compile.ladders.scene import Scene, overlaps, trait
from reticent.values.statements import GENERAL, SPECIFIC, Rung

_WORLD_MILLIONS = 8000
_STREET = re.compile(
    r" (?:road|rd|street|st|avenue|ave|lane|drive|way|close|court|terrace|square|place|row|house"
    r"|boulevard|blvd|crescent|gardens)\b|[东西南北中]?(?:路|街|大道|大厦)"
)
_TIE = re.compile(
    r"(?P<origin>\b(?:grew up|born|raised|home ?town|(?:i'm|am|are|come|originally) from)\b"
    r"|老家|家乡|出生|(?<!快递)来自)"
    r"|(?P<former>\b(?:(?<!'ve )(?<!have )(?<!been )lived|moved (?:away |here )?from)\b|住过)"
    r"|(?P<home>\b(?:live|lived|living|reside|based|settled|(?:moved|relocated)(?: \w+)? to"
    r"|(?:my|our) (?:new |home |current |mailing )?(?:address|home|house|flat|apartment|place"
    r"|postcode|zip code|neighbou?rhood)|home address)\b"
    r"|住在|家住|我住|现居|居住|定居|常住|家在|住址|家庭地址|我家|我的地址|搬到|搬来)"
    r"|(?P<work>\b(?:work(?:ing)? in|office (?:is )?(?:in|at)|commute to)\b|公司在|单位在)"
    r"|(?P<visited>\b(?:went|visited|flew|travell?ed|stayed|spent|been to|back from)\b"
    r"|去过|去了)"
    r"|(?P<trip>\b(?:trip|travel\w*|fly|flying|flights?|visit\w*|holiday|vacation|going to"
    r"|off to|heading|stay|staying|booked|train to)\b|去|飞|出差|入住|旅[游行])"
    r"|(?P<none>\b(?:send|ship|deliver\w*|post|mail|far from|away from)\b|寄|送到|收货|离)"
)
_TIE_AFTER = re.compile(
    r"(?P<origin>^人(?![民口才])|^长大)|(?P<former>^[住待]过)"
    r"|(?P<home>^(?:已经)?(?:生活|定居|租房|安家|住了.{1,3}年))|(?P<work>^(?:工作|上班))"
    r"|(?P<visited>^.{0,2}回来)"
    r"|(?P<trip>出差|旅[游行]|度假|酒店|民宿|^ (?:trip|holiday|vacation)\b)"
)
# What may stand between "live" and the place: "in a flat near", but not "alone and love".
_BRIDGE = re.compile(
    r"(?:(?: (?!and\b|but\b|from\b)[\w']+){0,5} (?:in|at|on|near|outside|of|is))?[ :,]*"
    r"(?:the |central |(?:north|south|east|west)\w* )?|[^，。a-z]{1,3}"
)
_DEPARTURE = re.compile(
    r"(?:(?<!back )\b(?:from|via|out of|(?:leav|depart|embark)\w*(?: at)?) |从|经)$"
)
_LEAVING = re.compile(r" ?(?:to\b|→|>|飞|到|去|出发|至)")
_MOVING = re.compile(r"\b(?:moving|move|relocating)\b|要搬|将搬")
_STATE_CODE = re.compile(r", ([A-Z]{2,3})\b(?= \d|[.,]|$)")
_TRAVEL_TYPES = ("Itinerary/Trajectory", "Accommodation Records")


@cache
def _regions() -> list[Entry]:
    """Every area, and every region with the area that it lies in."""
    areas = load("places")["areas"]
    inside = [region | {"area": area} for area in areas for region in area.get("regions", ())]
    return [*areas, *inside]


@cache
def _gazetteer() -> Lexicon:
    return Lexicon([*_regions(), {"words": load("places")["not_places"], "ignore": True}])


@cache
def _by_code() -> dict[str, Entry]:
    return {code: region for region in _regions() for code in region.get("codes", "").split()}


def _places(scene: Scene) -> list[Hit]:
    """The places named, with "Paris, Texas" and 江苏南京 each read as one."""
    hits = [hit for hit in scene.find(_gazetteer()) if not _STREET.match(scene.text, hit.end)]
    for code in _STATE_CODE.finditer(scene.statement.said):
        if region := _by_code().get(code[1]):
            hits.append(Hit(*code.span(1), region))
    places: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: hit.start):
        if places and scene.text[places[-1].end : hit.start].strip(", 省市") == "":
            first = places.pop()
            chinese_order = not scene.text[first.start].isascii() and "area" in first.entry
            keep_first = chinese_order or first.entry.get("area") is hit.entry
            hit = Hit(first.start, hit.end, first.entry if keep_first else hit.entry)
        places.append(hit)
    return places


def _tie(scene: Scene, place: Hit, start: int) -> str | None:
    """What a place is to whoever the statement is about. Its address begins at `start`."""
    text = scene.text
    before, after = clause_around(text, start, place.end)
    cue = _TIE_AFTER.search(after[:10])
    if cue is None and (cues := list(_TIE.finditer(text, 0, start))):
        last = cues[-1]
        if last.lastgroup == "former" and before.endswith(" to ") and "moved" in last[0]:
            return "home"
        journey = last.lastgroup in ("trip", "visited") and start - last.end() <= len(before)
        cue = last if journey or _BRIDGE.fullmatch(text, last.end(), start) else None
    tie = cue.lastgroup if cue else None
    if overlaps(place, scene.spans(*_TRAVEL_TYPES)) and tie != "visited":
        tie = "trip"
    if tie == "trip" and (_DEPARTURE.search(before) or _LEAVING.match(after)):
        return None
    return None if tie == "none" or _MOVING.search(before) else tie


def _own_places(scene: Scene) -> Iterator[tuple[str, Entry]]:
    """The regions that the person is tied to, each with its tie."""
    addresses = scene.spans("Detailed Address", "Precise Location")
    for place in _places(scene):
        start, end = next((s for s in addresses if overlaps(place, [s])), place[:2])
        tie, mood = _tie(scene, place, start), scene.mood(start, end)
        if tie and mood is Mood.PAST:
            tie = load("places")["ties"][tie].get("past")
        if tie and mood in (Mood.CURRENT, Mood.PAST) and scene.owner(start, end) is SELF:
            yield tie, place.entry


def place_rungs(scene: Scene) -> Iterator[Rung]:
    found = min(_own_places(scene), key=lambda pair: pair[0] != "home", default=None)
    if found is None:
        yield from scene.listed("circumstances", "place")
        return
    tie, narrowest = load("places")["ties"][found[0]], found[1]
    # The wider area stands in when the region's name is itself the value.
    for region in filter(None, (narrowest, narrowest.get("area"))):
        name, share = region["name"], region["millions"] / _WORLD_MILLIONS
        traits = trait(tie["trait"], name, share) if "trait" in tie else {}
        yield scene.rung(SPECIFIC, tie["specific"], name, traits=traits)
    yield scene.rung(GENERAL, tie["general"])
