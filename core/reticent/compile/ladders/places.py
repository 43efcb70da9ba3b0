"""Places as regions, by what the place is to the person: home, origin or destination."""

import re
from collections.abc import Iterator
from functools import cache

from reticent.compile.ladders.data import Entry, load
from reticent.compile.ladders.lexicon import Hit, Lexicon
from reticent.compile.ladders.mood import Mood, clause_around
from reticent.compile.ladders.owner import SELF
from reticent.compile.ladders.scene import Scene, overlaps, trait
from reticent.statements import GENERAL, SPECIFIC, Rung

_WORLD_MILLIONS = 8000
_STREET = re.compile(
    r" (?:road|rd|street|st|avenue|ave|lane|drive|way|close|court|terrace|square|place|row|house"
    r"|boulevard|blvd|crescent|gardens)\b|[东西南北中]?(?:路|街|大道|大厦)"
)
_TIE = re.compile(
    r"(?P<origin>\b(?:grew up|born|raised|home ?town|(?:i'm|am|are|come|originally) from)\b"
    r"|老家|家乡|出生|(?<!快递)来自)"
    r"|(?P<former>\b(?:(?<!'ve )(?<!have )(?<!been )lived|moved (?:away )?from)\b|住过)"
    r"|(?P<home>\b(?:live|lived|living|reside|based|settled|(?:moved|relocated)(?: \w+)? to"
    r"|(?:my|our) (?:new |home |current )?(?:address|home|house|flat|apartment|place|postcode"
    r"|zip code|neighbou?rhood))\b|住在|家住|我住|现居|居住|定居|常住|家在|住址|家庭地址|我家|我的地址|搬到|搬来)"
    r"|(?P<work>\b(?:work|working|office|commute)\b|公司在|单位在)"
    r"|(?P<visited>\b(?:went|visited|flew|travell?ed|stayed|been to|back from)\b|去过|去了|刚从)"
    r"|(?P<trip>\b(?:trip|travel\w*|fly|flying|flights?|visit\w*|holiday|vacation|going to|off to"
    r"|heading|stay|staying|booked|train to)\b|去|飞|出差|入住|旅[游行])"
    r"|(?P<none>\b(?:send|ship|deliver\w*|post|mail|far from|away from)\b|寄|送到|收货)"
)
_TIE_AFTER = re.compile(
    r"(?P<origin>^人(?![民口才])|长大)|(?P<former>[住待]过)|(?P<home>生活|定居|租房|安家)"
    r"|(?P<work>工作|上班)|(?P<trip>出差|旅[游行]|度假|^ (?:trip|holiday|vacation)\b)"
)
_DEPARTURE = re.compile(r"(?:(?<!back )\b(?:from|via|out of) |(?<!刚)从|经)$")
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


def _tie(scene: Scene, place: Hit) -> str | None:
    """What a place is to whoever the statement is about."""
    text = scene.text
    before, after = clause_around(text, place.start, place.end)
    # The commas of an address do not end its clause.
    cues = list(_TIE.finditer(text, 0, place.start))
    in_address = overlaps(place, scene.spans("Detailed Address", "Precise Location"))
    near = cues and (in_address or place.start - cues[-1].end() <= max(len(before), 24))
    cue = _TIE_AFTER.search(after[:10]) or (cues[-1] if near else None)
    tie = cue.lastgroup if cue else None
    if overlaps(place, scene.spans(*_TRAVEL_TYPES)) and tie != "visited":
        tie = "trip"
    if tie == "trip" and (_DEPARTURE.search(before) or _LEAVING.match(after)):
        return None
    return None if tie == "none" or _MOVING.search(before) else tie


def place_rungs(scene: Scene) -> Iterator[Rung]:
    ties = load("places")["ties"]
    for place in _places(scene):
        tie = _tie(scene, place)
        address = [s for s in scene.spans("Detailed Address") if overlaps(place, [s])]
        start, end = address[0] if address else (place.start, place.end)
        mood = scene.mood(start, end)
        if mood is Mood.PAST and tie:
            tie = ties[tie].get("past")
        if not tie or mood in (Mood.DENIED, Mood.UNSURE) or scene.owner(start, end) is not SELF:
            continue
        # The wider area stands in when the region's name is itself the value.
        for region in filter(None, (place.entry, place.entry.get("area"))):
            name, share = region["name"], region["millions"] / _WORLD_MILLIONS
            traits = trait(ties[tie]["trait"], name, share) if "trait" in ties[tie] else {}
            yield scene.rung(SPECIFIC, ties[tie]["specific"], name, traits=traits)
        yield scene.rung(GENERAL, ties[tie]["general"])
        return
    yield from scene.listed("circumstances", "place")
