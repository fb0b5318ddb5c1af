"""Plays rules on scripted dice, with no Discord and no database."""

import random
from dataclasses import replace

from bot.text.renderer import Renderer
from rules.core.orders import Order, Verb
from rules.core.questions import Answer
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.engine import clock, fights, turns
from rules.engine.answers import answer
from rules.engine.perform import perform
from rules.sheets.export import sheet_of
from rules.text.glossary import LANGUAGES
from rules.text.phrase_codec import decode, encode
from rules.text.phrases import Refusal, Secret

FIGHT = 1


def unscripted(slot, sides):
    raise AssertionError(f"no face was scripted for the d{sides} `{slot.purpose}`")


class Bench:
    """Characters are known by their keys in `cast`, whose sheets use ids throughout.

    With a `seed`, dice that are not scripted are rolled; without one, they fail the test.
    """

    def __init__(self, system, cast, *, settings=None, seed=None, by_gm=False):
        rng = random.Random(seed)
        draw = unscripted if seed is None else lambda slot, sides: rng.randrange(sides)
        self.system = system
        self.scene = Scene(
            system=system, draw=draw, dice_state=DiceState(origin="0"), settings=settings or {}, by_gm=by_gm
        )
        self.ids = {key: number for number, key in enumerate(cast, 1)}
        self.events = []
        self._commands = 0
        for key, sheet in cast.items():
            character = system.adapter.validate_python({"name": key, **sheet, "id": self.ids[key]})
            self.scene.put(system.validate_sheet(character, self.scene.settings))

    def __getitem__(self, key):
        return self.scene[self.ids[key]]

    def sheet(self, key):
        return sheet_of(self.system, self[key], self.scene.settings)

    def told(self, kind):
        """The events of a class, from every command so far."""
        return [event for event in self.events if isinstance(event, kind)]

    def run(self, command, faces=None):
        """Run `command(scene)` as the bot would. Scripted faces must be used, or be kept for later."""
        scene = self.scene
        self._commands += 1
        supplied = {
            key: tuple(value) if isinstance(value, list) else (value,) for key, value in (faces or {}).items()
        }
        scene.dice_state = DiceState(origin=str(self._commands), supplied=supplied)
        scene.events, scene.notes, scene.rolled = [], [], []
        try:
            with scene.transaction():
                command(scene)
                turns.advance_fights(scene)
        except Refusal as refusal:
            self._word([refusal.phrase])
            raise
        waiting = any(question.cup is scene.dice_state for question in scene.questions.values())
        assert waiting or not scene.dice_state.unused(), f"faces left unused: {scene.dice_state.unused()}"
        self.events += [event.value if isinstance(event, Secret) else event for event in scene.events]
        self._word(
            [*scene.lines(), *scene.notes, *(question.prompt for question in scene.questions.values())]
        )
        self._check_storable()

    def do(self, verb, action, faces=None, *, actor=None, target=None, **fields):
        """`verb` is the name of a `Verb` in lower case; `fields` are those of an `Order`."""
        people = {"actor": self.ids.get(actor, 0), "target": self.ids.get(target, 0)}
        order = Order(verb=Verb[verb.upper()], action=action, **people, **fields)
        self.run(lambda scene: perform(scene, order), faces)

    def answer(self, choice=None, faces=None, *, picked=()):
        """Answer the oldest open question. It uses the faces of its action, then any given here."""
        question = self.scene.questions[min(self.scene.questions)]
        reply = Answer(choice, tuple(self.ids[key] for key in picked))
        assert choice is None or choice in question.choices

        def command(scene):
            dice_state = question.cup.copy()
            for purpose, extra in scene.dice_state.supplied.items():
                dice_state.supplied[purpose] = dice_state.supplied.get(purpose, ()) + extra
            scene.dice_state.supplied = {}
            answer(scene, replace(question, cup=dice_state), reply)

        self.run(command, faces)

    def fight(self, *keys, order=None, faces=None):
        def command(scene):
            fights.start(scene, FIGHT, order)
            fights.join(scene, FIGHT, [self[key] for key in keys or self.ids])

        self.run(command, faces)

    def done(self, *keys, faces=None):
        self.run(lambda scene: fights.finish_turns(scene, [self[key] for key in keys]), faces)

    def next(self, faces=None):
        self.run(lambda scene: fights.next_turn(scene, FIGHT), faces)

    def round(self, faces=None):
        self.run(lambda scene: fights.next_round(scene, FIGHT), faces)

    def end(self, faces=None):
        self.run(lambda scene: fights.end(scene, FIGHT), faces)

    def time(self, seconds, mode="normal", faces=None):
        self.run(lambda scene: clock.advance(scene, seconds, mode), faces)

    def post(self, language="ru", *, gm=False, details=False):
        """The last command as a reader sees it."""
        renderer = Renderer(language, self.system, sees_secrets=gm)
        return "\n".join((renderer.detail_lines if details else renderer.post_lines)(self.scene.lines()))

    def _word(self, lines):
        """A fault in a catalogue is logged, which fails the test."""
        stored = [decode(encode(line)) for line in lines]
        purposes = {die.slot.purpose for die in self.scene.rolled}
        assert purposes <= set(self.system.glossary.ids("purpose")), f"a purpose has no term: {purposes}"
        for language in LANGUAGES:
            for gm in (False, True):
                Renderer(language, self.system, sees_secrets=gm).detail_lines(stored)

    def _check_storable(self):
        adapter = self.system.adapter
        for character in self.scene.characters.values():
            assert adapter.validate_json(adapter.dump_json(character, exclude_defaults=True)) == character
