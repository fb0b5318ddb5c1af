"""Keep what was typed into a refused form, so that the user can correct it."""

from collections.abc import Sequence

from bot.services.builder.drafts import own_drafts, with_drafts, with_newest, without
from bot.services.core import CallContext, Reply, Service, stage
from bot.storage.model.drafts import RefusedForm
from bot.text.cards import Button, RefusalWithButtons
from bot.views.building import build_button
from rules.text.phrases import Refusal


def submit(
    context: CallContext, service: Service, texts: Sequence[str], retry: str, *, of_sheet: bool
) -> Reply:
    """Run a form's service. If it refuses, store the texts and offer a button with the route `retry`."""
    forms = own_drafts(context).forms
    if retry in forms:
        # Whatever the service stages then also forgets the old texts.
        context.campaign = with_drafts(context, forms=without(forms, retry))
    try:
        return service(context)
    except Refusal as refusal:
        refused = RefusedForm(texts=tuple(texts), touched=context.now)
        stage(context, campaign := with_drafts(context, forms=with_newest(forms, retry, refused)))
        correct = Button(context.plain_renderer("button-correct"), retry, prominent=True)
        build = [build_button(campaign.id, context.plain_renderer, prominent=False)] if of_sheet else []
        return context.refuse(RefusalWithButtons(refusal, [correct, *build]))


def typed_before(context: CallContext, retry: str) -> tuple[str, ...]:
    form = own_drafts(context).forms.get(retry)
    return form.texts if form else ()
