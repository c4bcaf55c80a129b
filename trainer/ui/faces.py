"""The drawings of both decks, as SVG. A face is 100 by 140 units about its centre, in `currentColor`."""

from collections.abc import Callable

JOKER = "Jk"
VIEW_BOX = "-50 -70 100 140"

# Pen strokes in a box of 30 by 44, so that no card depends on a font.
RANKS = {
    "2": "M2 11C3-3 28-4 28 12 28 24 8 30 2 44H29",
    "3": "M3 0H27L13 17C34 15 34 44 14 44 8 44 4 42 1 37",
    "4": "M22 44V0L0 31H31",
    "5": "M26 0H6L4 20C14 13 29 17 29 30 29 46 8 48 2 38",
    "6": "M24 2C10-4 1 8 1 28 1 49 29 49 29 30 29 13 5 13 1 28",
    "7": "M1 0H29C19 13 13 27 11 44",
    "8": "M15 20C-1 20-1 0 15 0S31 20 15 20C-3 20-3 44 15 44S33 20 15 20Z",
    "9": "M6 42C20 48 29 36 29 16 29-5 1-5 1 14 1 31 25 31 29 16",
    "T": "M-3 5 3 0V44M17 11a11 11 0 0 1 22 0V33a11 11 0 0 1-22 0Z",
    "J": "M12 0H25V31C25 48 3 48 2 33",
    "Q": "M0 15a15 15 0 0 1 30 0V29a15 15 0 0 1-30 0ZM17 32 31 48",
    "K": "M3 0V44M27 0 3 27M12 18 29 44",
    "A": "M0 44 15 0 30 44M5 31H25",
}
SUITS = {
    "c": "M-12-8A23 23 0 1 1 12-8 23 23 0 1 1 4 21Q5 42 18 50H-18Q-5 42-4 21A23 23 0 1 1-12-8Z",
    "d": "M0-52Q18-22 41 0 18 22 0 52-18 22-41 0-18-22 0-52Z",
    "h": "M0 48C-12 28-48 8-48-20-48-52-8-56 0-24 8-56 48-52 48-20 48 8 12 28 0 48Z",
    "s": "M0-52C-12-30-46-14-46 12-46 36-16 40-4 22Q-5 42-18 50H18Q5 42 4 22"
    "C16 40 46 36 46 12 46-14 12-30 0-52Z",
}
CODES = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)

# Pips that the lower half of the card repeats upside down, and pips that stand once.
CORNERS = [(-17, -42), (17, -42)]
FOUR_HIGH = [*CORNERS, (-17, -14), (17, -14)]
MIRRORED_PIPS = {"2": [(0, -42)], "3": [(0, -42)], "9": FOUR_HIGH, "T": [*FOUR_HIGH, (0, -28)]}
MIRRORED_PIPS |= dict.fromkeys("4567", CORNERS) | {"8": [*CORNERS, (0, -21)]}
WAIST = [(-17, 0), (17, 0)]
SINGLE_PIPS = {rank: [(0, 0)] for rank in "359"} | {"6": WAIST, "7": [*WAIST, (0, -21)], "8": WAIST}

GOLD, NAVY, SKIN, INK = "#e9b949", "#27457a", "#fae3c6", "#20242b"


def _paint(fill: str, path: str) -> str:
    return f'<path fill="{fill}" d="{path}"/>'


ROBE = (
    _paint("currentColor", "M-27 0V-8Q-22-18-8-20H8Q22-18 27-8V0Z")
    + _paint(NAVY, "M-15-18-8-20H8L15-18 8 0H-8Z")
    + _paint(GOLD, "M-18-17-13-19-5 0H-10ZM18-17 13-19 5 0H10ZM0-11 3-6 0-1-3-6Z")
)
HEAD = _paint(SKIN, "M-9-41H9V-30Q8-20 0-19-8-20-9-30Z") + _paint(
    "none", "M-6-35h4M2-35h4M-4-33v.5M4-33v.5M0-33-1-28H1M-2-25Q0-24 2-25"
)
COURTS = {
    "J": _paint(GOLD, "M-10-41H10L14-26Q11-22 7-25H-7Q-11-22-14-26Z")
    + HEAD
    + _paint(NAVY, "M6-46Q14-57 25-51 19-44 9-43Z")
    + _paint("currentColor", "M-14-40Q-17-50-2-50 13-50 13-40Z"),
    "Q": _paint("#9a5a2b", "M-9-42H9Q15-34 13-28 18-19 11-15H-11Q-18-19-13-28-15-34-9-42Z")
    + HEAD
    + _paint(GOLD, "M-9-40-12-49Q-6-44-5-47L0-53 5-47Q6-44 12-49L9-40Q0-43-9-40Z"),
    "K": _paint("#d9dde3", "M-10-41H10L14-23H-14Z")
    + HEAD
    + _paint("#d9dde3", "M-9-30Q-5-25 0-27 5-25 9-30 10-17 0-11-10-17-9-30ZM-2-23H2")
    + _paint(GOLD, "M-11-40-14-53-7-47 0-54 7-47 14-53 11-40Z"),
}
JESTER = (
    _paint(GOLD, "M-22 26-30 44-13 39 0 52 13 39 30 44 22 26Z")
    + _paint(SKIN, "M-21-2H21V12C21 42-21 42-21 12Z")
    + _paint(GOLD, "M-13-2C-16-24-6-42 0-50 6-42 16-24 13-2Z")
    + _paint("currentColor", "M-22 0C-22-12-30-20-39-12-38-40-4-36 0 0 4-36 38-40 39-12 30-20 22-12 22 0Z")
    + _paint(NAVY, "M-23-3H23V4H-23Z")
    + _paint("none", "M-12 14Q-8 9-4 14M4 14Q8 9 12 14M-10 22Q0 32 10 22")
    + "".join(f'<circle cx="{x}" cy="{y}" r="5" fill="{GOLD}"/>' for x, y in [(-39, -8), (0, -53), (39, -8)])
)


def _use(shape: str, x: float, y: float, scale: float | str) -> str:
    return f'<use href="#{shape}" transform="translate({x} {y})scale({scale})"/>'


def _outlined(drawing: str, width: float) -> str:
    return f'<g stroke="{INK}" stroke-width="{width}" stroke-linejoin="round">{drawing}</g>'


def _both_ways_up(name: str, half: str) -> str:
    return f'<g id="{name}">{half}</g><use href="#{name}" transform="rotate(180)"/>'


def large_face(code: str) -> str:
    if code == JOKER:
        return _outlined(JESTER, 2)
    rank, suit = code[0], code[1]
    return _use(f"rank-{rank}", -34, -55, 1.16) + _use(f"suit-{suit}", 15, 35, 0.56)


def casino_face(code: str) -> str:
    if code == JOKER:
        star = _paint("currentColor", "M-37-64-34-57-27-56-32-51-31-44-37-48-43-44-42-51-47-56-40-57Z")
        return _both_ways_up("half-Jk", star) + f'<g transform="scale(.8)">{_outlined(JESTER, 1.5)}</g>'
    rank, suit = code[0], code[1]
    pip = f"suit-{suit}"
    squeezed = ".36 .48" if rank == "T" else ".48"
    index = _use(f"rank-{rank}", -45.5, -62, squeezed) + _use(pip, -38.5, -28, 0.15)
    half = index + "".join(_use(pip, x, y, 0.205) for x, y in MIRRORED_PIPS.get(rank, ()))
    middle = "".join(_use(pip, x, y, 0.205) for x, y in SINGLE_PIPS.get(rank, ()))
    if rank in COURTS:
        frame = _paint("#fdf6e3", "M-27 0V-57H27V0")
        half += _outlined(frame + ROBE + COURTS[rank], 0.7) + _use(pip, -20, -31, 0.11)
    if rank == "A":
        middle = _use(pip, 0, 0, 0.52)
    return _both_ways_up(f"half-{code}", half) + middle


FACES: dict[str, Callable[[str], str]] = {"large": large_face, "casino": casino_face}

PEN = 'fill="none" stroke="currentColor" stroke-width="8" stroke-linecap="round" stroke-linejoin="round"'
SHAPES = "".join(
    [f'<path id="rank-{rank}" {PEN} d="{path}"/>' for rank, path in RANKS.items()]
    + [f'<path id="suit-{suit}" d="{path}"/>' for suit, path in SUITS.items()]
)
