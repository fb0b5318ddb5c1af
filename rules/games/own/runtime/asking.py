"""The step `ask`: find the answer without asking if that is possible, or else build the question."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.orders import NOBODY
from rules.core.questions import Question
from rules.engine.defences import AUTO
from rules.games.own.events import OwnChose
from rules.games.own.file.keys import GM
from rules.games.own.file.steps import Ask, Limits
from rules.games.own.limits import MAX_VALUE
from rules.games.own.runtime.run import Run
from rules.games.own.secrecy import is_from_npc
from rules.games.own.sheet import Hero
from rules.games.own.terms import is_defence, word_name
from rules.text.phrases import Refusal, Secret, Value, Wording, say

QUESTION = "ask"
_MOST_BUTTONS = 5


@dataclass(frozen=True)
class Offer:
    """What may be answered now."""

    asked: Hero | None  # None for the GM
    labels: Mapping[str, Mapping[str, str]]  # the possible choices, with their names by language
    amounts: range  # for a number
    default: str
    # What a player is offered if a limit is an NPC's number. An answer is cut to the real limits.
    open_amounts: range | None = None
    open_default: str = ""  # the same for the default
    secret_choices: bool = False  # whether an NPC's number decided which are possible

    def allows(self, answer: str) -> bool:
        amounts = self.open_amounts or self.amounts
        return answer in self.labels or (answer.lstrip("-").isdecimal() and int(answer) in amounts)

    def taken(self, answer: str) -> str:
        """Return what an allowed answer comes to."""
        return str(_nearest(self.amounts, int(answer))) if self.amounts else answer

    def shown(self, answer: str) -> Value:
        names = self.labels.get(answer)
        return Wording({language: (name,) for language, name in names.items()}) if names else answer


def make_offer(run: Run, step: Ask) -> Offer:
    asked = None if step.who == GM else run.cast[run.person(step.who)].hero
    if step.number:
        return _offer_of_amounts(run, step, step.number, asked)
    choices, labels, secret = run.rules.choices_of(step), dict[str, Mapping[str, str]](), False
    for name, choice in choices.items():
        if choice and choice.test:
            holds, origin = run.evaluate(choice.test)
            secret |= run.reveals(choice.test, origin)
            if not holds:
                continue
        title = run.worded(choice.name) if choice and choice.name else word_name(run.rules, name)
        labels[name] = _plain(title)
    wanted = step.default.text if step.default else ""
    if step.default and wanted not in choices:
        wanted = str(run.evaluate(step.default).value)
    default = wanted if wanted in labels else next(iter(labels), "")
    return Offer(asked, labels, range(0), default, secret_choices=secret)


def _offer_of_amounts(run: Run, step: Ask, limits: Limits, asked: Hero | None) -> Offer:
    low, high = run.number(limits.min), run.number(limits.max)
    amounts = range(low.number, max(low.number, high.number) + 1)
    wanted = run.number(formula) if (formula := step.default or limits.default) else low
    hides_low, hides_high = is_from_npc(low.origin), is_from_npc(high.origin)
    least = (-MAX_VALUE if low.number < 0 else 0) if hides_low else low.number
    offered = range(least, MAX_VALUE + 1) if hides_low or hides_high else None
    open_default = least if is_from_npc(wanted.origin) else _nearest(offered or amounts, wanted.number)
    return Offer(asked, {}, amounts, str(_nearest(amounts, wanted.number)), offered, str(open_default))


def _nearest(amounts: range, number: int) -> int:
    return max(amounts[0], min(amounts[-1], number))


def answer_without_asking(run: Run, step: Ask, offer: Offer) -> str | None:
    """Return the answer that the command, a standing choice or the default gives, or None to ask."""
    asked, answer = offer.asked, _from_options(run, step, offer)
    if answer is None and asked and is_defence(step) and asked.defence in offer.labels:
        answer = asked.defence
    is_stated = answer is not None
    if answer is None and (len(offer.labels) + len(offer.amounts) < 2 or _takes_default(run, step, asked)):
        answer = offer.default
    if answer:
        is_npc = asked is not None and asked.npc
        shown = Secret(answer) if step.number and (is_npc or offer.open_amounts) else offer.shown(answer)
        run.events.append(OwnChose(asked.who if asked else None, step.ask, shown, is_stated and not is_npc))
    return answer


def build_question(run: Run, step: Ask, offer: Offer) -> Question:
    asked, amounts, default = offer.asked, offer.amounts, offer.default
    if asked and amounts:
        amounts, default = offer.open_amounts or amounts, offer.open_default
    text = run.worded(step.text) if step.text else None
    shortcuts = () if offer.open_amounts else amounts if len(amounts) <= _MOST_BUTTONS else (default,)
    return Question(
        kind=QUESTION,
        # It names the actor too, so that the question is hidden with them.
        prompt=say(
            "own-ask",
            who=asked.who if asked else None,
            name=step.ask,
            text=text,
            actor=run.cast[run.frame.actor].hero.who,
        ),
        choices=tuple(map(str, shortcuts) if amounts else offer.labels),
        labels=offer.labels,
        amounts=(amounts[0], amounts[-1]) if amounts else None,
        asked_of=asked.id if asked else NOBODY,
        default=default,
        lapses=True,
        order=run.state.order,
    )


def _from_options(run: Run, step: Ask, offer: Offer) -> str | None:
    """Take the command's answer, once for each character, if its author could have given it."""
    state, asked = run.state, offer.asked.id if offer.asked else NOBODY
    given, key = state.order.options.get(step.ask), f"{step.ask}/{asked}"
    if given is None or key in state.answered or not (state.by_gm or asked == state.order.actor):
        return None
    state.answered.add(key)
    if offer.allows(answer := str(given)):
        return offer.taken(answer)
    # A refusal would give a second throw once dice have fallen, or tell a player of an NPC's number.
    if not state.dice_thrown and (state.by_gm or not (offer.secret_choices or run.frame.secret)):
        raise Refusal("own-answer-impossible", answer=word_name(run.rules, answer))
    return None


def _takes_default(run: Run, step: Ask, asked: Hero | None) -> bool:
    # A question and its answer are public, so they would show how a secret roll fell.
    if run.scene.dice_state.hidden or run.state.order.at_once:
        return True
    hero = asked or run.cast[run.state.order.actor].hero
    if hero.fighter and hero.fighter.policy_since is not None:
        return True
    if asked is None:
        return False
    # A standing choice that is not possible now still says that its player would rather not be asked.
    stands = is_defence(step) and (asked.defence == AUTO or asked.defence in run.rules.choices_of(step))
    is_past_defending = asked.dead and is_defence(step) and not any(frame.hurt for frame in run.state.frames)
    return asked.npc or stands or is_past_defending or not run.cast.may_change(asked.id)


def _plain(text: Wording) -> dict[str, str]:
    """Join a text's pieces for a button, which everyone sees."""
    return {
        language: "".join("?" if isinstance(piece, Secret) else str(piece) for piece in pieces)
        for language, pieces in text.pieces.items()
    }
