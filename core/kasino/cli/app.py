"""The commands, and where each one lives."""

from typing import Annotated

import typer

from . import counting, playing, plugins, positions, replaying, rules, simulating, web
from .output import say

app = typer.Typer(pretty_exceptions_enable=False, add_completion=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Kasino and its variants. With no command, choose a game from a menu."""
    if version:
        from importlib.metadata import version as version_of

        say(f"kasino {version_of('kasino-framework')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from .menu import run_menu

        run_menu()


app.command()(playing.play)
app.command()(web.web)
app.command()(playing.resume)
app.command()(replaying.replay)
app.command()(playing.games)
app.command()(positions.moves)
app.command()(counting.score)
app.command()(simulating.simulate)
app.add_typer(rules.app, name="rules")
app.add_typer(plugins.app, name="plugins")
