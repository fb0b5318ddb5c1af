"""A journal entry as its public post, and as the details behind its button."""

from collections.abc import Sequence
from itertools import groupby

from bot.storage.records import Campaign, Entry, Kind, Secrecy
from bot.text.cards import Button, Card, Tone, clip, length, pages, route
from bot.text.renderer import Renderer
from bot.text.terms import user_mention
from rules.core.phrases import Term
from rules.core.questions import Question

# Discord allows five rows of buttons, and Details needs one. Later questions move up as these are answered.
_QUESTIONS_SHOWN = 4
_POST_LENGTH, _POST_LINES, _PROMPTS_LENGTH = 3900, 40, 1600
_HEADLINE_LINES, _HEADLINE_LENGTH = 12, 200


def renderer_for(entry: Entry, language: str, *, sees_secrets: bool = False) -> Renderer:
    return Renderer(language, entry.game, sees_secrets)


def stub(entry: Entry, renderer: Renderer) -> str:
    """All that others see of a secret roll."""
    if entry.takes_back:
        return renderer("secret-roll-amended", entry=max(entry.takes_back))
    return renderer("secret-roll", user=user_mention(entry.user_id), secrecy=entry.secrecy.value)


def headline(entry: Entry, renderer: Renderer) -> str:
    """The start of an entry's post on one line, less any quote. The caller has checked `may_read`."""
    text = "\n".join(renderer.post_lines(entry.lines[:_HEADLINE_LINES]))
    lines = [line for line in text.splitlines() if not line.startswith("> ")]
    return " · ".join(pages(lines, _HEADLINE_LENGTH)[0]) or renderer.say(Term("entry", entry.kind.value))


def post_card(entry: Entry, campaign: Campaign, *, pings: Sequence[int] = (), asking: bool = True) -> Card:
    renderer = renderer_for(entry, campaign.language)
    questions = questions_of(entry, campaign) if asking else []
    prompts, rows = _question_parts(questions, campaign, renderer)
    lines = renderer.post_lines(entry.lines) if entry.secrecy is Secrecy.OPEN else [stub(entry, renderer)]
    shown = pages(lines, _POST_LENGTH - length("\n".join(prompts)))[0][:_POST_LINES]
    cut = shown != lines
    if entry.undone_by:
        shown = [f"~~{part}~~" for line in shown for part in line.splitlines() if part]
    if cut:
        shown.append(renderer("rest-in-details"))
    hides_more = entry.secrecy is not Secrecy.OPEN or (entry.dice and entry.kind is not Kind.ROLL)
    if cut or questions or hides_more or renderer.has_details(entry.lines):
        rows.append([Button(renderer("button-details"), route("details", campaign.id, entry.number, 0))])
    return Card(
        "\n".join(shown + prompts) or _silence(entry, renderer),
        footer=footer(entry, renderer),
        tone=_tone(entry, waiting=bool(questions)),
        rows=rows,
        pings=pings,
    )


def details_card(entry: Entry, campaign: Campaign, renderer: Renderer, page: int = 0) -> Card:
    """Everything that the renderer's reader may see. The caller has checked `may_read`."""
    prompts = [renderer.say(question.prompt) for question in questions_of(entry, campaign)]
    sheets = pages([*renderer.detail_lines(entry.lines), *prompts, *_dice_lines(entry, campaign, renderer)])
    page = min(page, len(sheets) - 1)
    further = [Button(renderer("button-further"), route("details", campaign.id, entry.number, page + 1))]
    return Card(
        "\n".join(sheets[page]) or _silence(entry, renderer),
        footer=footer(entry, renderer),
        tone=_tone(entry, waiting=False),
        rows=[further] if page + 1 < len(sheets) else [],
    )


def footer(entry: Entry, renderer: Renderer) -> str:
    parts = [f"#{entry.number}"]
    if any(die.given for die in entry.dice):
        parts.append(renderer("footer-faces-given"))
    if entry.undone_by:
        parts.append(renderer("footer-undone", by=entry.undone_by))
    return " · ".join(parts)


def questions_of(entry: Entry, campaign: Campaign) -> list[Question]:
    return [asked.question for _, asked in sorted(campaign.questions.items()) if asked.entry == entry.number]


def question_buttons(
    question: Question, campaign: Campaign, renderer: Renderer, prefix: str = ""
) -> list[Button]:
    if not question.choices:
        return [
            Button(prefix + renderer("button-pick"), route("pick", campaign.id, question.id), prominent=True)
        ]
    return [
        Button(
            prefix + renderer.say(Term("choice", choice)),
            route("answer", campaign.id, question.id, choice),
            True,
        )
        for choice in question.choices
    ]


def _question_parts(
    questions: list[Question], campaign: Campaign, renderer: Renderer
) -> tuple[list[str], list[list[Button]]]:
    shown = questions[:_QUESTIONS_SHOWN]
    prompts, rows = [], []
    for question in shown:
        prefix = f"{question.id} · " if len(questions) > 1 else ""
        prompts.append(clip(f"❓ {prefix}{renderer.say(question.prompt)}", _PROMPTS_LENGTH // len(shown)))
        rows.append(question_buttons(question, campaign, renderer, prefix))
    if len(questions) > len(shown):
        prompts.append(renderer("more-questions", count=len(questions) - len(shown)))
    return prompts, rows


def _dice_lines(entry: Entry, campaign: Campaign, renderer: Renderer) -> list[str]:
    dice = entry.dice
    # After an amendment, the new target has thrown the old one's dice.
    throwers = {old: int(new) for new, old in entry.command.get("cup", {}).get("stand_ins", {}).items()}
    lines = [renderer("dice-heading")] if dice else []
    for (actor, purpose, sides), run in groupby(
        dice, lambda die: (die.slot.actor, die.slot.purpose, die.sides)
    ):
        faces = ", ".join(f"{die.face}✋" if die.given else str(die.face) for die in run)
        member = campaign.members.get(throwers.get(actor, actor))
        who = member.character.who if member else None
        lines.append(
            renderer("dice-line", who=who, purpose=Term("purpose", purpose), sides=sides) + " " + faces
        )
    if any(die.given for die in dice):
        lines.append(renderer("dice-given-legend"))
    return lines


def _tone(entry: Entry, *, waiting: bool) -> Tone:
    if entry.undone_by:
        return Tone.QUIET
    if entry.critical:
        return Tone.CRITICAL
    return Tone.WAITING if waiting else Tone.PLAIN


def _silence(entry: Entry, renderer: Renderer) -> str:
    """For a post with no line that its reader may see, such as one that only asked a question."""
    asked = any(part.startswith("question:") for part in entry.before)
    return renderer("question-settled" if asked else "nothing-to-see")
