"""Playing at the keyboard."""

from prompt_toolkit import PromptSession

from bot.play.completion import TableCompleter
from bot.play.markdown import BOLD
from bot.play.session import Session
from rules.text.phrases import Refusal


async def play_live(session: Session) -> None:
    completer = TableCompleter(session)
    keyboard: PromptSession[str] = PromptSession(completer=completer, complete_while_typing=True)

    async def edit(text: str) -> str:
        editor: PromptSession[str] = PromptSession(bottom_toolbar=session.table.renderer("play-editing"))
        return await editor.prompt_async(default=text, multiline=True)

    session.editor = edit
    while not session.over:
        try:
            line = await keyboard.prompt_async([(BOLD, session.prompt)])
            async with completer.asking:
                await session.run(line)
        except Refusal as mistake:
            session.hint(mistake)
        except KeyboardInterrupt:
            # As in a shell it drops the line, but on an empty one it leaves.
            session.over = not keyboard.default_buffer.text
        except EOFError:
            session.over = True
