"""Imported once, by the process that the bots are forked from: the code and catalogues, and no state."""

import gc

import sqlalchemy.dialects.sqlite  # noqa: F401

import bot.cli.run  # noqa: F401
import tests.support.soak.forked  # noqa: F401
from bot.text.renderer import Renderer
from rules.catalogue.starter import starter_of
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES

for game in (None, *SYSTEMS.values()):
    for language in LANGUAGES:
        Renderer(language, game).catalogue.knows("")
for game in SYSTEMS.values():
    game.glossary.ids("purpose")
    starter_of(game)
gc.freeze()
