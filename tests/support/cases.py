"""Rule tests as data: tables of scripted dice.

    cast:                                   # sheets that every case of the file starts from
      nail: {attributes: {...}}
    cases:
      - name: each day sheds its own d10
        given: {nail: {state: {radiation: 40}}}     # merged into the cast
        settings: {}
        by_gm: false
        steps:                                      # a method of `Bench`, then its arguments
          - {time: 172800, faces: {decay: [7, 3]}}
          - {do: [heal, purge], actor: fox, target: nail, refused: a-refusal-key}
          - {round: []}
        expect: {nail: {state: {radiation: 30}}}    # part of the exported sheet; null for what is absent
        told: [RadiationFaded]                      # event classes; also `not_told`
        asks: []                                    # the kinds of the questions left open

A `cast.yaml` beside the file is the base of its cast.
"""

import pytest

from rules.text.phrases import Refusal
from rules.text.strict_yaml import load_data
from tests.support.bench import Bench

_KEYS = {"name", "given", "settings", "by_gm", "steps", "expect", "told", "not_told", "asks"}


def merged(base, patch):
    if not (isinstance(base, dict) and isinstance(patch, dict)):
        return patch
    return {**base, **{key: merged(base.get(key), value) for key, value in patch.items()}}


def cases_in(folder):
    """Parameters for `pytest.mark.parametrize`, from every table in a folder."""
    shared = load_data(folder / "cast.yaml") if (folder / "cast.yaml").exists() else {}
    for path in sorted(set(folder.glob("*.yaml")) - {folder / "cast.yaml"}):
        table = load_data(path)
        for case in table["cases"]:
            cast = merged(merged(shared, table.get("cast", {})), case.get("given", {}))
            yield pytest.param({**case, "given": cast}, id=f"{path.stem}: {case['name']}")


def check_case(system, case):
    assert set(case) <= _KEYS
    steps = case.get("steps", [])
    assert {"expect", "told", "not_told", "asks"} & set(case) or any("refused" in step for step in steps)
    bench = Bench(system, case["given"], settings=case.get("settings"), by_gm=case.get("by_gm", False))
    for step in steps:
        _take(bench, dict(step))
    for key, expected in case.get("expect", {}).items():
        assert part_of(bench.sheet(key), expected) == expected
    told = {type(event).__name__ for event in bench.events}
    assert set(case.get("told", [])) <= told
    assert not set(case.get("not_told", [])) & told
    if "asks" in case:
        assert [question.kind for question in bench.scene.questions.values()] == case["asks"]


def _take(bench, step):
    method = next(iter(step))
    first, refused = step.pop(method), step.pop("refused", None)
    arguments = first if isinstance(first, list) else [first]
    if refused is None:
        getattr(bench, method)(*arguments, **step)
        return
    with pytest.raises(Refusal) as caught:
        getattr(bench, method)(*arguments, **step)
    assert caught.value.phrase.key == refused


def part_of(actual, expected):
    """As much of `actual` as `expected` speaks of. Lists must match in length."""
    if isinstance(expected, dict):
        return {key: part_of((actual or {}).get(key), value) for key, value in expected.items()}
    if isinstance(expected, list) and len(actual or []) == len(expected):
        return [part_of(one, other) for one, other in zip(actual or [], expected, strict=True)]
    return 0 if actual is None and expected == 0 else actual
