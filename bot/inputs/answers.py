"""An answer to a question, as it is typed."""

from rules.core.options import Number
from rules.core.questions import Question
from rules.text.glossary import Glossary
from rules.text.names import fold, unknown_name_refusal


def read_answer(question: Question, text: str, glossary: Glossary) -> str:
    """Return the choice that the text spells, or the digits of its amount."""
    if question.amounts:
        low, high = question.amounts
        return str(Number("amount", low=low, high=high).parse(text, glossary))
    if not question.labels:
        return glossary.resolve("choice", text, question.choices)
    named = {fold(name): choice for choice, names in question.labels.items() for name in names.values()}
    spellings = named | {fold(choice): choice for choice in question.choices}
    if fold(text) not in spellings:
        raise unknown_name_refusal("choice", text, spellings)
    return spellings[fold(text)]
