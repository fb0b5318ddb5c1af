"""Bags, loot, the catalogue and shops."""

from benchmarks.breadth.contents import invented_names, yaml_file
from benchmarks.breadth.scenes.common import EXPLORER, SONNE, undo
from benchmarks.breadth.stage import Stage
from benchmarks.breadth.steps import Choose, Command, Press, Submit, Suggest, TurnPage


def _catalogue_file(stage: Stage) -> tuple[str, bytes]:
    return yaml_file({"things": [{"name": name, "price": 5} for name in invented_names(stage.random, 20)]})


SCENES = {
    "a bag": [
        Command("bag show", **EXPLORER),
        TurnPage("bag", "{campaign}:{explorer}:0", **EXPLORER),
        Command("bag add", {"item": "{new}", "count": 2}, **EXPLORER),
        Command("bag drop", {"item": "{new}"}, **EXPLORER),
        Command("bag take", {"item": "{new}"}, **EXPLORER),
        Command("bag give", {"item": "{thing}", "target": "Спутник-1", "count": 1}, **EXPLORER),
        Command("bag use", {"item": "{thing}"}, **EXPLORER),
        Command("bag wear", {"item": "Амулет"}, **EXPLORER),
        undo(),
    ],
    "rewards": [
        Command("gm award", {"who": "Боец-*", "xp": 5, "money": 7, "item": "{ware}"}),
        Command("gm loot", {"target": "Лавочник"}),
        Choose("take", **EXPLORER),
        undo(),
        undo(),
    ],
    "the catalogue": [
        Command("catalogue list", **EXPLORER),
        TurnPage("catalogue", "{campaign}:1::", **EXPLORER),
        Command("catalogue list", {"search": "{ware}"}, note="a search", **EXPLORER),
        Command("catalogue show", {"name": "{ware}"}, **EXPLORER),
        Command("catalogue show", {"name": "{creature}"}, note="a creature"),
        Command("catalogue add", {"text": "{new}, цена {number}"}),
        Command("catalogue delete", {"name": "{new}"}),
        Command("catalogue add", {"file": _catalogue_file}, note="a file"),
        undo(),
        Command("catalogue add", note="opens a form"),
        Submit("catalogue-form", {1: "{other}", 2: "даром"}, warns=True, note="refused"),
        Press("catalogue-again"),
        Submit("catalogue-form", {2: "{number}"}),
        undo(),
    ],
    "a shop": [
        Command("shop open", {"who": "Лавочник", "markup": 20}),
        Choose("shop", **EXPLORER),
        Press("shop-buy", only=SONNE, **EXPLORER),
        Suggest("shop buy", "item", "{ware}", **EXPLORER),
        Suggest("shop sell", "item", "{thing}", **EXPLORER),
        Command("shop buy", {"item": "{ware}"}, **EXPLORER),
        Command("shop sell", {"item": "{ware}"}, **EXPLORER),
        Command("shop close"),
    ],
}
