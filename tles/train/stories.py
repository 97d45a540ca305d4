"""Word problems composed from facts: one event has a date, and each other is tied to one before."""

from random import Random

from tles.train.templates import Draw, Piece

_LINKS, _LINK_WEIGHTS = (1, 2, 3, 4), (10, 8, 3, 1)


def chain_of_events(draw: Draw, random: Random) -> Piece:
    scale, kind = random.choice(("date", "date", "clock")), random.choice(("noun", "clause"))
    this, point = draw.deal(f"{kind}_event_deck"), draw.deal(f"{scale}_point")
    facts, steps = [draw.example(f"{kind}_known", This=this, Point=point).text], [point.notation]
    in_order = random.random() < 0.55
    for _ in range(random.choices(_LINKS, _LINK_WEIGHTS)[0]):
        that = draw.deal(f"{kind}_event_deck")
        # "Three days later" names no event, so it must follow the fact that it counts from.
        section = f"{kind}_next" if in_order and random.random() < 0.4 else f"{kind}_link"
        link = draw.example(section, This=this, That=that, Gap=draw.deal(f"{scale}_gap_on"))
        facts.append(link.text)
        steps.append(link.notation)
        this = that
    if not in_order:
        random.shuffle(facts)
    for _ in range(random.choice((0, 0, 1, 2))):
        facts.insert(random.randint(0, len(facts)), draw.example("idle_fact").text)
    asked = {"This": this, "Asked": Piece(this.notation, ""), "Scale": draw.deal(f"{scale}_scale")}
    question = draw.example(f"{kind}_asked", **asked).text
    facts.insert(0 if not in_order and random.random() < 0.2 else len(facts), question)
    ending = draw.example("date_ending") if scale == "date" else Piece("", "")
    return Piece(" ".join([*facts, ending.text]), "; ".join(steps) + ending.notation)
