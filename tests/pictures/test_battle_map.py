import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.pictures.battle_map import draw_map
from bot.pictures.token import Token
from bot.pictures.uploads import decode_picture, shrink_picture
from bot.views.battle_map import initials
from rules.core.maps.battle_map import CELLS, BattleMap, Terrain, Tiling
from rules.text.phrases import Refusal

BOARD = BattleMap(columns=3, rows=2)
TOKEN = Token(cell=CELLS["B1"], label="Гв")


def opened(data):
    return Image.open(io.BytesIO(data))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_every_state_of_a_token_and_every_letter_is_told_apart_without_colour():
    changes = [{}, {"npc": True}, {"down": True}, {"down": True, "dead": True}, {"acting": True}]
    changes += [{"hidden": True}, {"label": "Жв"}, {"label": "Щв"}]
    pictures = {opened(draw_map(BOARD, [replace(TOKEN, **one)])).convert("L").tobytes() for one in changes}
    assert len(pictures) == len(changes)


def test_every_kind_of_terrain_looks_different():
    boards = [BOARD, *(replace(BOARD, terrain={kind: {"A1": 0}}) for kind in Terrain)]
    assert len({draw_map(board, []) for board in boards}) == len(boards)


@pytest.mark.parametrize("grid", Tiling)
@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (52, 1), (1, 52), (25, 25)])
def test_a_map_of_any_shape_is_drawn_over_a_picture(grid, columns, rows):
    board, lime = BattleMap(columns=columns, rows=rows, grid=grid), saved(Image.new("RGB", (3, 2), "lime"))
    drawn = opened(draw_map(board, [replace(TOKEN, cell=CELLS["A1"])], lime, whole=False))
    assert any(green > 240 and red + blue < 30 for _, (red, green, blue) in drawn.getcolors(1 << 20))


def test_a_tracker_shows_a_large_map_only_around_its_tokens():
    large, small = BattleMap(columns=52, rows=52), BattleMap(columns=16, rows=16)
    assert draw_map(large, [TOKEN], whole=False) == draw_map(small, [TOKEN])


def test_a_stored_file_that_is_no_picture_leaves_the_grid_bare():
    assert draw_map(BOARD, [TOKEN], b"text") == draw_map(BOARD, [TOKEN])


def test_an_upload_is_scaled_down_and_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert opened(shrink_picture(saved(Image.new("RGB", (3200, 800)), "JPEG", exif=exif))).size == (400, 1600)


@pytest.mark.parametrize(
    ("mode", "colour", "seen"),
    [("I;16", 128 * 256, (128, 128, 128)), ("RGBA", (255, 0, 0, 0), (43, 45, 49)), ("1", 1, (255, 255, 255))],
)
def test_an_upload_of_any_depth_looks_as_it_did(mode, colour, seen):
    assert decode_picture(saved(Image.new(mode, (4, 4), colour))).getpixel((1, 1)) == seen


def test_too_many_pixels_are_refused_from_the_header_and_a_cut_file_as_damaged():
    for size, key in (((5001, 5000), "map-picture-pixels"), ((5000, 5000), "map-picture-unreadable")):
        with pytest.raises(Refusal, match=key):
            decode_picture(saved(Image.new("1", size))[:100])


def test_initials_differ_and_do_not_depend_on_later_names():
    names = ["Гвоздь", "Гвардеец", "Кассия Вейл", "Мумия-2", "Мутант-2", "Мумия-12", "龍", "🐉", "Я"]
    assert initials(names) == ["Гв", "Га", "КВ", "М2", "Му2", "М12", "1", "2", "Я"]
    assert initials(["Ștefan", "武士", "محارب", "Ṛta", "Stefan"]) == ["Șt", "1", "2", "Rt", "St"]
    assert initials(names[:4]) == initials(names)[:4]
