"""`cubebag join` sits at a server's table."""

from contextlib import closing
from typing import Annotated

import typer

from cubebag import catalogue
from cubebag.core.errors import BadInput


def join(
    link: Annotated[
        str, typer.Argument(metavar="LINK", help="The link under Invite, or a challenge's.")
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="What to call you.")
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option("--bot", metavar="BOT", help="Let a level or mybot.py:MyBot play the seat."),
    ] = None,
) -> None:
    """Sit at a server's table: in the terminal, or as your own bot."""
    from cubebag.cli import seats
    from cubebag.service.refusals import Refusal
    from cubebag.terminal import arrival
    from cubebag.terminal.keyboard import Keyboard
    from cubebag.terminal.link import Link
    from cubebag.terminal.remote import RemoteTable
    from cubebag.terminal.save_file import Saver
    from cubebag.terminal.screen import Screen

    screen, address = Screen(), Link.parse(link)
    found = arrival.look_at_challenge(address) if address.is_challenge else arrival.look_at(address)
    # This comes before sitting down, so that a bot that cannot be loaded takes no seat.
    players, makers = seats.typed_players(catalogue.dealt(found["game"]), "", bot or "")
    if len(players) > 1:
        raise BadInput("--bot takes one bot. Run the command again for each of the others.")
    if players and address.code:
        raise BadInput("That link moves a person's seat. For a bot, use the one under Invite.")
    name = players[0]["name"] if players and name is None else name
    label = players[0]["bot"] if players else None
    if address.is_challenge:
        latest = address._replace(table=found["id"])
        address, name = arrival.entered(latest, name, label, code=address.table), None
    with (
        arrival.seated(address, arrival.look_at(address), name, label) as token,
        closing(RemoteTable(address, token, screen.say)) as client,
    ):
        bots = {seat: make for seat in client.mine for make in makers.values()}
        keyboard = Keyboard(screen, client, Saver(screen, client, None, None))
        try:
            keyboard.play(seats.seater(bots, None), again=screen.live)
        except Refusal as refusal:
            raise BadInput(str(refusal)) from None
