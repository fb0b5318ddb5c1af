"""Converts a form to a discord.py modal, within Discord's limits."""

from typing import Any

import discord

from bot.text.cards import Box, Checkbox, Choice, Form, clip

_GROUP_OPTIONS = range(2, 11)  # what a group of radio buttons or checkboxes holds


def modal(form: Form) -> discord.ui.Modal:
    shown = discord.ui.Modal(title=clip(form.title, 45), custom_id=form.route, timeout=None)
    for number, box in enumerate(form.boxes):
        # A text box shows its hint inside itself.
        hint = None if isinstance(box, Box) else clip(box.hint, 100) or None
        control = _control(box, str(number))
        shown.add_item(discord.ui.Label(text=clip(box.label, 45), description=hint, component=control))
    shown.stop()
    return shown


def _control(box: Box | Choice | Checkbox, custom_id: str) -> discord.ui.Item[Any]:
    if isinstance(box, Choice):
        return _choice(box, custom_id)
    if isinstance(box, Checkbox):
        return discord.ui.Checkbox(custom_id=custom_id, default=box.checked)
    return discord.ui.TextInput(
        custom_id=custom_id,
        style=discord.TextStyle.long if box.long else discord.TextStyle.short,
        default=box.text or None,
        placeholder=clip(box.hint, 100) or None,
        required=box.required,
    )


def _choice(choice: Choice, custom_id: str) -> discord.ui.Item[Any]:
    common: dict[str, Any] = {"custom_id": custom_id, "required": choice.required}
    counts: dict[str, Any] = {
        "min_values": int(choice.required),
        "max_values": len(choice.options) if choice.multiple else 1,
    }
    control: discord.ui.Select[Any] | discord.ui.CheckboxGroup[Any] | discord.ui.RadioGroup[Any]
    if len(choice.options) not in _GROUP_OPTIONS:
        control = discord.ui.Select(**common, **counts)
    elif choice.multiple:
        control = discord.ui.CheckboxGroup(**common, **counts)
    else:
        control = discord.ui.RadioGroup(**common)
    for value, label in choice.options.items():
        control.add_option(
            label=clip(label, 100),
            value=value,
            description=clip(choice.hints.get(value, ""), 100) or None,
            default=value in choice.chosen,
        )
    return control
