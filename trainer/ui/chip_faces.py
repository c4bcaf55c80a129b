"""The drawings of chips, as SVG. A chip is seen from the side, with its origin in the middle of its base."""

from math import sqrt

RADIUS, THICKNESS = 20, 8
# Half the height of the ellipse that its face makes.
TILT = 11

# The clay, the ink, and the spots on the edge as (left, right). No two values have the same spots.
_PAINT = {
    1: ("#f4f1e8", "#1d2a44", ()),
    5: ("#cf2330", "#fff", ((-4, 4),)),
    25: ("#1f9d4d", "#fff", ((-14, -9), (9, 14))),
    100: ("#24262b", "#fff", ((-18, -14), (14, 18))),
    500: ("#7a3fc0", "#fff", ((-16, -14), (-11, -9), (9, 11), (14, 16))),
    1000: ("#f5cd2f", "#2a1f00", ((-17, -8), (8, 17))),
}


def _band(left: int, right: int) -> str:
    """The part of the edge between two points across it."""
    start, end = (TILT * sqrt(1 - (x / RADIUS) ** 2) for x in (left, right))
    arc = f"A{RADIUS} {TILT} 0 0"
    return f"M{left} {start:.1f}{arc} 0 {right} {end:.1f}v-{THICKNESS}{arc} 1 {left} {start - THICKNESS:.1f}Z"


def _shapes(value: int) -> str:
    clay, ink, spots = _PAINT[value]
    # The line between two chips is what makes a stack countable, so black ones get a pale one.
    line = "#9aa0aa" if value == 100 else "#14161a"
    edge, face = _band(-RADIUS, RADIUS), f'cy="-{THICKNESS}" rx="{RADIUS}" ry="{TILT}"'
    marks = "".join(_band(*spot) for spot in spots)
    digits = len(str(value))
    return (
        f'<g id="chip-{value}"><path fill="{clay}" d="{edge}"/><path fill="{ink}" d="{marks}"/>'
        f'<g stroke="{line}" stroke-width="1.6"><path fill="none" d="{edge}"/>'
        f'<ellipse fill="{clay}" {face}/></g></g>'
        f'<g id="chip-value-{value}">{_number(value, -2, 17, min(9.5 * digits, 32))}</g>'
        # For a chip whose face is hidden under another colour.
        f'<g id="chip-edge-{value}"><path fill="{clay}" d="{_band(-10, 10)}"/>'
        f"{_number(value, TILT - 1.4, 8, 4.5 * digits)}</g>"
    )


def _number(value: int, baseline: float, size: int, width: float) -> str:
    """Its width is given, so that it fits in any font."""
    return (
        f'<text y="{baseline}" fill="{_PAINT[value][1]}" font-size="{size}" font-weight="700" '
        f'textLength="{width}" lengthAdjust="spacingAndGlyphs" text-anchor="middle">{value}</text>'
    )


CHIP_SHAPES = "".join(map(_shapes, _PAINT))
