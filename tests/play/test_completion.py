from bot.play.completion import TableCompleter

OFFERED = {
    "/att": ["attack "],
    "/ата": ["атака "],
    "/sheet im": ["import "],
    "/attack Mummy-1 wea": ["weapon:"],
    "/attack target:Mummy-1 ta": [],
    "/attack target:Fo": ["Fox"],
    "/attack Mummy-1 as:Nail weapon:Mach": ["Machete"],
    "/sheet owner Nail owner:F": ["Fox"],
    "/sheet import x replace:y": ["yes"],
    "/attack nonsense:1 ": [],
    "/nonsense ": [],
    "pre": ["press "],
    "наж": ["нажать "],
    "seat g": ["GM"],
    "press det": ["Details"],
    "game du": ["duel"],
}


async def test_what_is_offered_for_a_line(session):
    completer = TableCompleter(session)
    assert {line: [one.text for one in await completer.complete(line)] for line in OFFERED} == OFFERED


async def test_a_completion_replaces_the_whole_value(session):
    line = "/attack Mummy-1 aim:left a"
    offered = await TableCompleter(session).complete(line)
    completed = {one.display_text.lower(): line[: one.start_position] + one.text for one in offered}
    assert completed["left arm"] == "/attack Mummy-1 aim:left arm"


async def test_a_file_is_completed_from_the_disk(session, tmp_path):
    (tmp_path / "party.yaml").touch()
    (completion,) = await TableCompleter(session).complete(f"/sheet import {tmp_path}/par")
    assert completion.text == "ty.yaml"
