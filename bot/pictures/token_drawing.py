"""Characters on a map. Players' are discs and NPCs are squares, so that colour is never the only sign."""

from collections.abc import Sequence
from math import dist

from bot.pictures.sketch import MapCanvas, Point, font, square_around
from bot.pictures.token import Token

_DARK, _LIGHT, _ACTING = "#111214", "#ffffff", "#ffd83d"
# Face and letters.
_PLAYER, _NPC = ("#9fd6ff", _DARK), ("#c22b30", _LIGHT)
_HIDDEN, _FALLEN = ("#2a1b45", "#d9c2ff"), ("#26282c", "#e6e7e9")
_STROKE = "#f0484d"
# On a phone, a token with room around it is at least this large, even if its cell is smaller.
_READABLE_RADIUS = 9


def draw_tokens(sketch: MapCanvas, tokens: Sequence[Token]) -> None:
    centres = {token.cell: sketch.centre(token.cell) for token in tokens}
    usual, readable = 0.47 * sketch.cell, _READABLE_RADIUS * sketch.dot
    for token in sorted(tokens, key=lambda token: not token.dead):
        centre, radius = centres[token.cell], usual
        if usual < readable:
            gaps = (dist(centre, other) / 2 for other in centres.values() if other != centre)
            radius = max(usual, min([readable, *gaps]))
        _draw(sketch, token, centre, radius)


def _draw(sketch: MapCanvas, token: Token, centre: Point, radius: float) -> None:
    face, ink = _HIDDEN if token.hidden else _FALLEN if token.down else _NPC if token.npc else _PLAYER
    rim = _ACTING if token.acting else ink if token.hidden or token.down else _LIGHT
    for share, colour in ((1, _DARK), (0.94, rim), (0.78 if token.acting else 0.86, face)):
        if token.npc:
            half = 0.9 * share * radius
            sketch.pen.rounded_rectangle(square_around(centre, half), half / 4, colour)
        else:
            sketch.pen.ellipse(square_around(centre, share * radius), colour)
    x, y, arm = *centre, 0.62 * radius
    # One stroke for the fallen, and a cross for the dead.
    for slope in (-1, 1)[: token.down + token.dead]:
        sketch.line([(x - arm, y - slope * arm), (x + arm, y + slope * arm)], _STROKE, radius / 5)
    width = font(100).getlength(token.label) / 100
    sketch.text((x, y - radius / 30), token.label, min(1.1 * radius, 1.45 * radius / width), ink)
