"""What a person does in Discord besides typing commands: seats, buttons, menus, forms and files."""

from urllib.request import urlopen

import pytest
from PIL import Image

from rules.text.phrases import Refusal

_BEHEADING = "/crit head type:rending value:10 target:Heretic"


async def test_a_private_reply_stays_with_its_seat(session, play):
    assert "only you can see this" in await play("/sheet show")
    assert await play("seat Fox") == ""
    assert session.prompt == "Fox> "


async def test_a_button_is_pressed_as_the_seat(session, play):
    await play("seat GM", "/roll 1d100 secret:blind faces:77")
    assert "77" in await play("press Details")
    assert "77" not in await play("seat Nail", "press details")


async def test_the_newest_button_is_pressed_unless_an_entry_is_named(session, play):
    await play("seat GM", "/attack Mummy-1 as:Nail", "/attack Mummy-2 as:Fox")
    assert "Fox · " in await play("press [Details]")
    assert "Nail · " in await play("press Det #5")
    with pytest.raises(Refusal, match="play-button-unknown"):
        await play("press Details #99")


async def test_part_of_a_label_must_fit_one_button(session, play):
    await play("/help")
    with pytest.raises(Refusal, match="play-label-unclear"):
        await play("press ts")


async def test_several_items_are_picked_from_a_menu(session, play):
    assert "▾" in await play("game heresy", "seat GM", _BEHEADING, "press Pick")
    with pytest.raises(Refusal, match="play-pick-unknown"):
        await play("pick Cassia, Nobody at all")
    assert "The GM picks: Cassia, Mordecai" in await play("pick cassia, Mord")


async def test_a_form_keeps_its_text_through_mistakes(session, play):
    assert "1. Name" in await play("/sheet new")
    await play("fill 2 Strength 6, Perception 7, Endurance 6, Charisma 4")
    await play("fill 2 Intelligence 5, Agility 7, Luck 5")
    for line, key in (
        ("submit", "box-needed"),
        ("fill 6 x", "box-unknown"),
        ("fill 1 " + "x" * 4001, "long"),
    ):
        with pytest.raises(Refusal, match=key):
            await play(line)
    assert "Raven enters the game" in await play("fill 1 Raven", "submit")
    assert "Perception 7" in await play("/sheet show Raven", "press Abilities")


async def test_an_exported_sheet_is_saved_edited_and_imported(session, play, tmp_path):
    await play("/sheet export Nail", "save nail.yaml")
    file = tmp_path / "nail.yaml"
    file.write_text(file.read_text().replace("name: Nail", "name: Screw"))
    with pytest.raises(Refusal, match="play-file-exists"):
        await play("save nail.yaml")
    assert "Screw enters the game" in await play("/sheet import nail.yaml")


async def test_a_campaign_moves_to_another_channel_through_a_file(session, play):
    await play("seat GM", "/gm damage Nail amount:5", "/campaign export", "save game.gz", "channel New Home")
    assert session.prompt == "GM #new-home> "
    assert "50/55" in await play("/campaign import game.gz", "/sheet show Nail")


async def test_a_story_post_has_its_dice_rolled(session, play):
    assert "= 4" in await play("> I jump [[1d1+3]]")


async def test_waiting_brings_a_reminder(session, play):
    await play("seat GM", "/campaign set reminder_hours value:12", "/fight start", "/fight add Nail")
    assert "⏰" not in await play("wait 11h")
    assert "The game is waiting for Nail" in await play("wait 2h")


async def test_a_restart_keeps_the_state_and_the_buttons(session, play):
    await play("seat GM", "/gm damage Nail amount:5", "/attack Mummy-1 as:Fox", "restart")
    assert "Fox · Small Guns" in await play("press Details")
    assert "50/55" in await play("/sheet show Nail")


async def test_a_map_is_drawn_over_an_uploaded_picture_and_viewed(session, play, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.play.session.open_in_browser", (opened := []).append)
    with pytest.raises(Refusal, match="play-no-picture"):
        await play("view")
    Image.new("RGB", (300, 200), "olive").save(tmp_path / "cellar.png")
    assert "To open it: `view`" in await play(
        "seat GM", "/map new 6x4 scale:1,5 picture:cellar.png", "/map show"
    )
    await play("view")
    with urlopen(opened[0]) as file:  # noqa: ASYNC210 - it is on this disk
        assert Image.open(file).format == "WEBP"


async def test_an_item_is_picked_from_whichever_menu_of_the_panel_has_it(session, play):
    assert "✓ Mummy-1" in await play("/turn")
    assert "✓ Mummy-2" in await play("pick Mummy-2")
    assert "Fists → Mummy-2" in await play("pick fists")
    assert "Nail → Mummy-2" in await play("press Attack")
