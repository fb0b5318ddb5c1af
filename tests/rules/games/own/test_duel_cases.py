"""Duel's scripted-dice cases, played by Duel written as a game file."""

import pytest

from rules.text.phrases import Refusal
from tests.support.cases import cases_in, part_of
from tests.support.duel_file import GAMES, DuelFileBench

BEYOND_A_FILE = {
    # Outside a fight or a map, a rule reaches only its actor and its target.
    "a holder who falls lets go",
    "care ends when the doctor falls",
    # Outside a fight, a question stays open when its character acts or time passes.
    "attacking without an answer takes the advantage",
    "the advantage does not outlast the moment",
    # The end of every timed condition is posted.
    "any longer and they die",
}
# Every other case with a fight plays a declared round.
FIGHTS_WITH_NO_ROUND = {"there is no care in a fight"}
ABOUT_DECLARING = {
    "outside a fight a defence is not declared",
    "outside a fight there is no round to wait out",
}

# The file's words for Duel's refusals and events. Any other refusal is the engine's, and keeps its key.
REFUSALS = {
    "duel-aid-given": "They have had first aid.",
    "duel-aid-late": "The wound is too old.",
    "duel-aid-tried": "You have tried already.",
    "duel-already": "You hold them already.",
    "duel-care-dying": "They need first aid.",
    "duel-care-in-fight": "Not in a fight.",
    "duel-care-needs-doctor": "Someone else must nurse them.",
    "duel-held": "You are held.",
    "duel-holds-nobody": "You do not hold them.",
    "duel-unarmed": "They hold no weapon.",
    "duel-unhurt": "They are unhurt.",
    "duel-weapon-dropped": "own-weapon-dropped",
    "duel-wrong-weapon": "That is the wrong weapon.",
    "lacks-condition": "You are on your feet.",
}
EVENTS = {
    "QuestionMoot": "It is too late for that.",
    "RestNeeded": "Only rest heals.",
    "SeriouslyWounded": "Serious wound",
    "StrengthTried": "They wrestle for it.",
}


def needs_declared_rounds(case):
    fights = any("fight" in step for step in case["steps"])
    return case["name"] in ABOUT_DECLARING or (fights and case["name"] not in FIGHTS_WITH_NO_ROUND)


ALL = list(cases_in(GAMES / "duel"))
WITHOUT_ROUNDS = [param for param in ALL if not needs_declared_rounds(param.values[0])]
PLAYABLE = [param for param in WITHOUT_ROUNDS if param.values[0]["name"] not in BEYOND_A_FILE]


def take(bench, step):
    method = next(iter(step))
    first, refused = step.pop(method), step.pop("refused", None)
    arguments = first if isinstance(first, list) else [first]
    if refused is None:
        getattr(bench, method)(*arguments, **step)
        return
    with pytest.raises(Refusal) as caught:
        getattr(bench, method)(*arguments, **step)
    phrase = caught.value.phrase
    reason = "".join(phrase.args["text"].pieces["en"]) if phrase.key == "own-refused" else phrase.key
    assert reason == REFUSALS.get(refused, refused)


@pytest.mark.parametrize("case", PLAYABLE)
def test_case(case):
    bench = DuelFileBench(case["given"], case.get("settings"))
    for step in case["steps"]:
        take(bench, dict(step))
    for key, expected in case.get("expect", {}).items():
        assert part_of(bench.sheet(key), expected) == expected
    posted, kinds = "\n".join(bench.posts), {type(event).__name__ for event in bench.events}
    told = kinds | {event for event, words in EVENTS.items() if words in posted}
    assert set(case.get("told", [])) <= told
    assert not set(case.get("not_told", [])) & told
    if "asks" in case:
        assert bench.asked() == case["asks"]


def test_the_cases_left_out_exist():
    names = {param.values[0]["name"] for param in ALL}
    assert names >= BEYOND_A_FILE | FIGHTS_WITH_NO_ROUND | ABOUT_DECLARING
