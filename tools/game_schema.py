"""Prints docs/own-game.schema.json from the models of a game file.

Run it from the project's root: `python -m tools.game_schema > docs/own-game.schema.json`.
"""

import json

from rules.games.own.file.schema import json_schema

if __name__ == "__main__":
    print(json.dumps(json_schema(), ensure_ascii=False, indent=1))
