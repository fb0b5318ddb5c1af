"""Render a journal entry as its post."""

from collections.abc import Sequence
from dataclasses import replace

from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Campaign, Entry, Kind, Secrecy
from bot.text.cards import Button, Card, Menu, Tone, clip, discord_length, paginate, route
from bot.text.renderer import Renderer
from bot.text.terms import user_mention
from bot.views.belongings import take_rows
from bot.views.building import build_button
from bot.views.shops import shop_rows
from rules.core.questions import Question
from rules.engine import requests
from rules.engine.events import TurnPassed, TurnPlayed
from rules.engine.inventory.rewards import Looted
from rules.engine.map.sight import GmNoteRead
from rules.secrecy.lines import characters_named
from rules.text.phrases import Phrase, Secret, Term, event_key_and_fields

WHO_IS_HURT = "auto-hurt"

# Discord allows five rows of buttons, and Details needs one. Later questions move up as these are answered.
_QUESTIONS_SHOWN, _BUTTONS_IN_A_ROW = 4, 5
_POST_LENGTH, _POST_LINES, _PROMPTS_LENGTH, _CLOSING_LENGTH = 3600, 40, 1600, 300
_GM_NOTE = event_key_and_fields(GmNoteRead)[0]
_ENDS_A_BLOCK = event_key_and_fields(TurnPlayed)[0]
_HEADLINE_LINES, _HEADLINE_LENGTH = 12, 200


def secret_roll_line(entry: Entry, campaign: Campaign, renderer: Renderer) -> str:
    """Return the line that others see instead of a secret roll."""
    if entry.takes_back:
        return renderer("secret-roll-amended", entry=campaign.entry_numbers.label(max(entry.takes_back)))
    if entry.joins:
        return renderer("secret-roll-answered", who=next(characters_named(entry.lines), None))
    return renderer("secret-roll", user=user_mention(entry.user_id), secrecy=entry.secrecy.value)


def headline(entry: Entry, renderer: Renderer) -> str:
    """Summarise an entry's post in one line, without quotes. The caller has checked `may_read`."""
    text = "\n".join(renderer.post_lines(entry.lines[:_HEADLINE_LINES]))
    lines = [line for line in text.splitlines() if not line.startswith("> ")]
    return " · ".join(paginate(lines, _HEADLINE_LENGTH)[0]) or renderer.say(Term("entry", entry.kind.value))


def post_card(
    entry: Entry,
    campaign: Campaign,
    *,
    pings: Sequence[int] = (),
    asking: bool = True,
    joined: Sequence[Entry] = (),
    viewer: Viewer | None = None,
) -> Card:
    """Build an entry's post, with the later entries `joined` to it. Pass `viewer` for a private copy."""
    viewer = viewer or Viewer.public(campaign, entry.channel_id)
    renderer = viewer.renderer(entry.game)
    entry, *joined = [
        viewer.entry(source) or replace(source, lines=(), dice=()) for source in (entry, *joined)
    ]
    campaign = viewer.seen
    questions = questions_of(entry, campaign) if asking else []
    prompts, rows = _question_parts(entry, questions, campaign, renderer)
    lines = [line for source in (entry, *joined) for line in public_lines(source, campaign, renderer)]
    shown = lines_that_fit(lines, prompts)
    cut = shown != lines
    if entry.undone_by:
        shown = [_strike_through(part) for line in shown for part in line.splitlines() if part]
    if cut:
        shown.append(renderer("rest-in-details"))
        closing = (line for line in entry.lines[-1:] if isinstance(line, Phrase) and line.key == WHO_IS_HURT)
        shown += [clip(line, _CLOSING_LENGTH) for line in renderer.post_lines(closing) if not entry.undone_by]
    offers_loot = has_event(entry, Looted) and not (entry.undone_by or rows)
    offers = take_rows(campaign, renderer) if offers_loot else shop_rows(entry, campaign, renderer)
    buttons = []
    if asking and any(isinstance(line, Phrase) and line.key == "campaign-created" for line in entry.lines):
        buttons.append(build_button(campaign.id, renderer))
    if asking and not entry.undone_by and has_event(entry, TurnPassed):
        buttons.append(turn_button(campaign, renderer))
    if cut or questions or any(_has_details(source, renderer) for source in (entry, *joined)):
        details = route("details", campaign.id, campaign.entry_reference(entry.number), 0)
        buttons.append(Button(renderer("button-details"), details))
    return Card(
        "\n".join(shown + prompts) or _placeholder_text(entry, renderer),
        footer=footer(entry, campaign, renderer),
        tone=tone_of(entry, waiting=bool(questions)),
        rows=[*rows, *offers, *([buttons] if buttons else [])],
        pings=pings,
    )


def public_lines(entry: Entry, campaign: Campaign, renderer: Renderer) -> list[str]:
    if entry.secrecy in (Secrecy.PRIVATE, Secrecy.BLIND):
        return [secret_roll_line(entry, campaign, renderer)]
    texts: list[str] = []
    for line in entry.lines:
        texts += renderer.post_lines([line])
        if texts and isinstance(line, Phrase) and line.key == _ENDS_A_BLOCK:
            texts[-1] = texts[-1].rstrip() + "\n"
    return texts


def has_event(entry: Entry, event: type) -> bool:
    return event_key_and_fields(event)[0] in [line.key for line in entry.lines if isinstance(line, Phrase)]


def lines_that_fit(lines: Sequence[str], prompts: Sequence[str] = ()) -> list[str]:
    """Return as many of the lines as fit in a post."""
    return paginate(lines, _POST_LENGTH - discord_length("\n".join(prompts)))[0][:_POST_LINES]


def turn_button(campaign: Campaign, renderer: Renderer) -> Button:
    return Button(renderer("button-my-turn"), route("turn", campaign.id), prominent=True)


def _has_details(entry: Entry, renderer: Renderer) -> bool:
    dice_unseen = entry.dice and entry.kind is not Kind.ROLL
    # A button would tell players that the GM has a note here.
    lines = [line for line in entry.lines if not (isinstance(line, Secret) and line.value.key == _GM_NOTE)]
    if entry.secrecy is not Secrecy.OPEN or dice_unseen or renderer.has_details(lines):
        return True
    values = (value for line in entry.lines if isinstance(line, Phrase) for value in line.args.values())
    return any(isinstance(value, tuple) and len(value) > renderer.most_listed for value in values)


def _strike_through(line: str) -> str:
    """Strike a line through, keeping a quote's mark at the start, where Discord needs it."""
    return f"> ~~{line[2:]}~~" if line.startswith("> ") else f"~~{line}~~"


def footer(entry: Entry, campaign: Campaign, renderer: Renderer) -> str:
    parts = [f"#{campaign.entry_numbers.label(entry.number)}"]
    if any(die.given for die in entry.dice):
        parts.append(renderer("footer-faces-given"))
    if entry.undone_by:
        numbers = campaign.entry_numbers
        # A number of the second series would tell an open channel how much has been done in secret.
        unseen = numbers.is_secret(entry.undone_by) and not (
            renderer.sees_secrets or numbers.is_secret(entry.number)
        )
        parts.append(
            renderer("footer-undone-unseen")
            if unseen
            else renderer("footer-undone", by=numbers.label(entry.undone_by))
        )
    return " · ".join(parts)


def questions_of(entry: Entry, campaign: Campaign) -> list[Question]:
    return [asked.question for _, asked in sorted(campaign.questions.items()) if asked.entry == entry.number]


def question_prefix(question: Question, campaign: Campaign) -> str:
    """Return the number that tells a question and its buttons from others in the same message."""
    return f"{campaign.question_numbers.label(question.id)} · "


def question_buttons(
    question: Question, campaign: Campaign, renderer: Renderer, prefix: str = ""
) -> list[Button | Menu]:
    plain = replace(renderer, plain=True)
    labels = {choice: plain.say(question.label(choice)) for choice in question.choices}
    if len(labels) > _BUTTONS_IN_A_ROW:
        return [
            Menu(prefix + renderer("menu-answer"), route("answer-menu", campaign.id, question.id), labels)
        ]
    if not (labels or question.amounts):
        pick = route("pick", campaign.id, question.id)
        return [Button(prefix + renderer("button-pick"), pick, prominent=True)]
    answer = ("answer", campaign.id, question.id)
    buttons: list[Button | Menu] = [
        Button(prefix + label, route(*answer, choice), prominent=True) for choice, label in labels.items()
    ]
    if question.amounts and len(labels) <= question.amounts[1] - question.amounts[0]:
        buttons.append(Button(prefix + renderer("button-amount"), route("amount", campaign.id, question.id)))
    return buttons


def _question_parts(
    entry: Entry, questions: list[Question], campaign: Campaign, renderer: Renderer
) -> tuple[list[str], list[list[Button | Menu]]]:
    if questions and questions[0].kind == requests.QUESTION:
        waiting = tuple(campaign.members[question.asked_of].character.who for question in questions)
        label = renderer.say(Term("choice", requests.ROLL))
        reference = campaign.entry_reference(entry.number)
        roll = Button(label, route("requested", campaign.id, reference), True)
        finish = Button(renderer("button-finish-request"), route("request-over", campaign.id, reference))
        return [renderer("request-waiting", who=waiting)], [[roll, finish]]
    shown = questions[:_QUESTIONS_SHOWN]
    prompts, rows = [], []
    for question in shown:
        prefix = question_prefix(question, campaign) if len(questions) > 1 else ""
        prompts.append(clip(f"❓ {prefix}{renderer.say(question.prompt)}", _PROMPTS_LENGTH // len(shown)))
        rows.append(question_buttons(question, campaign, renderer, prefix))
    if len(questions) > len(shown):
        prompts.append(renderer("more-questions", count=len(questions) - len(shown)))
    return prompts, rows


def tone_of(entry: Entry, *, waiting: bool) -> Tone:
    if entry.undone_by:
        return Tone.QUIET
    if entry.critical:
        return Tone.CRITICAL
    return Tone.WAITING if waiting else Tone.PLAIN


def _placeholder_text(entry: Entry, renderer: Renderer) -> str:
    """Return the text of a post with no visible line, such as one that only asked a question."""
    asked = any(part.startswith("question:") for part in entry.before)
    return renderer("question-settled" if asked else "nothing-to-see")
