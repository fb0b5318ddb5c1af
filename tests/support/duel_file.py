"""Duel as a game file, and a bench that takes the sheets and commands of Duel's own cases."""

from functools import cache
from pathlib import Path

import yaml

from rules.games.own.game import OwnGame
from rules.games.own.runtime.flow import NAME
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench
from tests.support.cases import merged

GAMES = Path(__file__).parents[1] / "rules" / "games"
CAST = load_data(GAMES / "duel" / "cast.yaml")

# The file keeps as conditions what Duel keeps in fields of its own.
_BOOKKEEPING = {"beaten", "knocked_out", "fresh_wound", "old_wound", "aided", "at_mercy", "last_breath"}


def read_game_file(name):
    return (GAMES / "own" / "games" / f"{name}.yaml").read_text(encoding="utf-8")


@cache
def duel_file(**settings):
    source = read_game_file("duel")
    for setting, value in settings.items():
        rules = yaml.safe_load(read_game_file("duel_settings"))[setting][value]
        source = yaml.safe_dump(merged(yaml.safe_load(source), {"rules": rules}), sort_keys=False)
    return OwnGame(source)


def _file_sheet(sheet):
    sheet = dict(sheet)
    state, most = dict(sheet.pop("state", {})), sheet.pop("max_hp")
    lethal, blunt = state.pop("lethal", 0), state.pop("blunt", 0)
    stats = {**sheet.pop("attributes"), **sheet.pop("skills")}
    stats |= {name: sheet.pop(name) for name in ("armour", "protection") if name in sheet}
    stats |= {"ripostes": sheet.pop("riposte")} if "riposte" in sheet else {}
    return {
        "features": ["kit"] if sheet.pop("kit", False) else [],
        **sheet,
        "stats": stats,
        "full_health": most,
        "weapons": [_file_weapon(**weapon) for weapon in sheet["weapons"]],
        "state": {**state, "pools": {"hp": most - lethal - blunt, "lethal_damage": lethal}},
    }


def _file_weapon(name, dodgeable=False, **values):
    return {"name": name, "values": {"type": "lethal", "dodgeable": int(dodgeable), **values}}


def _file_faces(faces):
    faces = {key: value if isinstance(value, list) else [value] for key, value in (faces or {}).items()}
    if "tens" in faces:
        faces["tens"] = [face or 10 for face in faces["tens"]]
    return {"defending" if key == "defence" else key: value for key, value in faces.items()}


class DuelFileBench(Bench):
    """Renames what a case says and what it reads. Every rule is the file's."""

    def __init__(self, given=None, settings=None):
        cast = {key: _file_sheet(sheet) for key, sheet in merged(CAST, given or {}).items()}
        self.posts = []
        super().__init__(duel_file(**settings or {}), cast)

    def run(self, command, faces=None):
        super().run(command, _file_faces(faces))
        self.posts.append(self.post("en", gm=True))

    def do(self, verb, action, faces=None, **fields):
        if verb == "heal":
            options = fields.pop("options", {})
            means = {"stop": "end", "hospital": "hospital", "kit": "borrowed"}
            fields["options"] = {"means": next((means[key] for key in means if key in options), "own")}
            fields["advantage"] = -options.get("under_fire", 0)
        elif action in ("escape", "release"):
            fields["target"] = "ann" if fields["actor"] == "bob" else "bob"
        elif action == "snatch":
            fields.setdefault("weapon", "fists")
        elif fields.pop("soak", False):
            options = {"harm": fields["amount"], "type": fields["damage_type"]}
            verb, action, fields = "act", "soaked_damage", {"actor": fields["target"], "options": options}
            self.scene.by_gm = True
        super().do(verb, action, faces, **fields)
        self.scene.by_gm = False

    def fight(self, *keys, faces=None):
        super().fight(*keys, order="initiative", faces=faces)

    def asked(self):
        return [question.data.get(NAME, question.kind) for question in self.scene.questions.values()]

    def sheet(self, key):
        sheet, pools = super().sheet(key), self[key].state.pools
        held = (
            found for found in sheet["state"].get("conditions", []) if found.get("id") not in _BOOKKEEPING
        )
        sheet["state"] |= {
            "lethal": pools["lethal_damage"],
            "blunt": self[key].full_health - pools["hp"] - pools["lethal_damage"],
            "conditions": sorted(held, key=lambda condition: condition.get("id") != "serious_wound"),
        }
        return sheet
