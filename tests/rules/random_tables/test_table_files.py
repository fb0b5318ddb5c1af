"""Tables as Markdown notes, spreadsheets and Foundry save them."""

import json

import pytest

from bot.text.renderer import Renderer
from rules.random_tables.reading import read_table
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal

OMENS = [(1, 2, "crows"), (3, 5, "frost"), (6, 6, "a comet")]
BODY = "| 1-2 | crows |\n| 3-5 | frost |\n| 6 | a comet |\n"
TABLE = f"| d6 | Omen |\n|---|---|\n{BODY}"
TWO = f"# Omens\n{TABLE}\n# Weather\n| d2 | Sky |\n|-|-|\n| 1 | rain |\n| 2 | sun |"


def foundry(formula, *results):
    return json.dumps({"name": "Omens", "formula": formula, "results": results})


def result(low, high, text):
    return {"range": [low, high], "text": text}


def read(text, name=""):
    table = read_table(text, name).table
    assert read_table(table.as_text()).table == table
    return table.dice, list(table.rows)


@pytest.mark.parametrize(
    "text",
    [
        "| **d6** |Omen|\n|-|-|\n| **1-2** | *crows* |\n| **3–5** | [frost](f.md) |\n| 6 | a [[Sky|comet]] |",
        "| d6 | Omen |\n|-|-|\n| 1,2 | crows |\n| 3, 4, 5 | frost |\n| 6 | a comet |",
        f"---\ntitle: d20 omens\n---\n# Omens\nThey last for 2d4 days or so.\n\n{TABLE}^omens\n\nThe end.",
        f"| | |\n|-|-|\n| **d6** | **Omen** |\n{BODY}",
        "# Omens\n- **1-2** crows\n- **3-5** frost\n- **6** a comet",
        "| Weight | Omen |\n|-|-|\n| 2 | crows |\n| 3 | frost |\n| 1 | a comet |",
        "| d6 | Omen | d6 | Omen |\n|-|-|-|-|\n| 1-2 | crows | 6 | a comet |\n| 3-5 | frost | | |",
        "Omen;Вес\ncrows;2\nfrost;3\na comet;1",
        'Omens,\n,\n"Roll","Omen"\n"1,2","crows"\n"3-5","frost"\n"6","a comet"\n',
        "# exported today\nd6,Omen\n1-2,crows\n3-5,frost\n6,a comet",
        f"```json\n// exported today\n{foundry('1d6', *(result(*row) for row in OMENS))}\n```",
        "Omen\td6\ncrows\t1-2\nfrost\t3-5\na comet\t6",
        "d6\n1,2 crows\n3,4,5 frost\n6 a comet",
        foundry("1d6", *(result(*row) for row in OMENS)),
        foundry("", {"text": "crows", "weight": 2}, {"text": "frost", "weight": 3}, {"text": "a comet"}),
        foundry("d6", *({"range": row[:2], "name": "", "description": f"<p>{row[2]}</p>"} for row in OMENS)),
        foundry("1d8", result(1, 2, "crows"), result(4, 6, "@UUID[Item.a]{frost}"), result(8, 8, "a comet")),
    ],
)
def test_every_format_gives_the_same_table(text):
    assert read(text) == ("1d6", OMENS)


@pytest.mark.parametrize(
    ("text", "dice", "texts"),
    [
        ("| Omen |\n|-|\n| 3 crows |\n| frost |", "1d2", ["3 crows", "frost"]),
        ("| dice:2d4+1 | Omen |\n|-|-|\n| 3-5 | crows |\n| 6-9 | frost |", "2d4+1", ["crows", "frost"]),
        ("d66\n11-23 a\n24-46 b\n51-66 c", "1d6×10+1d6", ["a", "b", "c"]),
        ("d666\n111-366 a\n411-666 b", "1d6×100+1d6×10+1d6", ["a", "b"]),
        ("d66\n1-30 a\n31-66 b", "1d66", ["a", "b"]),
        ("Item,Cost\nrope,2\nnail,1\naxe,3", "1d3", ["rope, Cost: 2", "nail, Cost: 1", "axe, Cost: 3"]),
        ("rope,2\nnail,1\naxe,3", "1d3", ["rope,2", "nail,1", "axe,3"]),
        (
            "| Loot |\n|-|\n| [[1d6*10]] or [[1d4*5]] |\n| `dice: 1d4` nails |",
            "1d2",
            ["[[1d6*10]] or [[1d4*5]]", "[[1d4]] nails"],
        ),
        ("# Omens\n1. crows\n1. frost", "1d2", ["crows", "frost"]),
        ('["crows", "frost"]', "1d2", ["crows", "frost"]),
        (foundry("1d2", result(1, 2, "a"), result(2, 2, "[[/r 1d4]] b")), "1d2", ["a", "a; [[1d4]] b"]),
    ],
)
def test_the_dice_and_the_rows(text, dice, texts):
    found, rows = read(text)
    assert (found, [row.text for row in rows]) == (dice, texts)


def test_the_name_picks_one_of_several_tables():
    assert read(TWO, "omens") == ("1d6", OMENS)
    assert read(TWO, "Sky") == ("1d2", [(1, 1, "rain"), (2, 2, "sun")])
    assert read("d2,Sky,d2,Wind\n1,rain,1,calm\n2,sun,2,gale", "Wind")[1] == [(1, 1, "calm"), (2, 2, "gale")]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("d6,Omen\n", "empty"),
        ("Weight,Omen\n", "empty"),
        ("Roll;Result\n", "empty"),
        ("| Omen |\n|---|\n", "empty"),
        (TWO, "several"),
        ("d66\n11-23 a\n25-66 b", "gap"),
        ("Weight,Omen\n2,crows\nlots,frost\n1,hail", "weight"),
        (f"{TABLE}| 7 | a | b |", "extra-cell"),
        ('{"results": [', "bad-json"),
        ('{"name": "Ogre"}', "not-foundry"),
        (foundry("1d6+@luck", result(1, 6, "a")), "bad-formula"),
        ("<html>\n<p>crows</p>\n</html>", "other-format"),
    ],
)
def test_what_is_not_understood_is_refused_with_the_cause(text, key):
    with pytest.raises(Refusal) as caught:
        read_table(text)
    assert caught.value.phrase.key == f"random-table-{key}"
    assert all(Renderer(language).say(caught.value.phrase).endswith(".") for language in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "dice", "dropped"),
    [
        ("Item,Cost\nrope,2\naxe,3\nTotal,5", "1d2", ["Total 5"]),
        (
            "Вещь;Цена;Вес\n;крышек;кг\nrope;2;0,5\naxe;3;2\nИтого:;5;2,5",
            "1d2",
            ["крышек кг", "Итого: 5 2,5"],
        ),
        ("Item,Cost\n(name),(gp)\nrope,2\naxe,3\n,5", "1d2", ["(name) (gp)", "5"]),
        ("Item,Chance\nrope,25%\naxe,75%\nTOTAL,100%", "1d100", ["TOTAL 100%"]),
        ("Item,Cost\nrope,2\nSubtotal,2\naxe,3\nSum,=SUM(B2:B4)", "1d2", ["Subtotal 2", "Sum =SUM(B2:B4)"]),
        (
            "| Item | Cost |\n|-|-|\n| rope | 2 gp |\n| axe | 3 gp |\n| **Total** | 5 gp |",
            "1d2",
            ["Total 5 gp"],
        ),
        ("d4,Item,Cost\n1-3,rope,2\n4,axe,3\n,Total,5", "1d4", ["Total 5"]),
        ("rope,7\naxe,3\nTotal,10", "1d2", ["Total 10"]),
    ],
)
def test_totals_and_units_are_named_and_left_out(text, dice, dropped):
    parsed = read_table(text)
    assert (parsed.table.dice, [row.text[:3] for row in parsed.table.rows]) == (dice, ["rop", "axe"])
    assert list(parsed.remarks[0].args["lines"]) == dropped


@pytest.mark.parametrize(
    "text",
    [
        "Eclipse,Weight\nPartial,3\nTotal,1",
        "Partial\nTotal",
        "Item,Cost\nrope,2\nTotal darkness,3",
        "Item,Cost\ncrown,priceless\nrope,2",
        "d2,Eclipse\n1,Partial\n2,Total",
    ],
)
def test_a_row_that_only_resembles_them_is_kept(text):
    assert len(read(text)[1]) == 2


@pytest.mark.parametrize(("replacement", "remarks"), [(True, []), (False, ["random-table-replacement"])])
def test_a_foundry_table_without_replacement_says_that_results_repeat(replacement, remarks):
    text = json.dumps({"replacement": replacement, "results": [{"text": "crows"}, {"text": "frost"}]})
    assert [remark.key for remark in read_table(text).remarks] == remarks
