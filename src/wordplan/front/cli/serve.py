"""The command for the page."""

from typing import Annotated

import typer

from wordplan.core.terminal.talking import remark


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8642,
    lan: Annotated[
        bool, typer.Option("--lan", help="Also let a phone on your network in, by a QR code.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Serve a page to play from, on 127.0.0.1.

    \b
    Examples:
      wordplan serve
      wordplan serve --lan
    """
    import threading
    import webbrowser

    import segno

    from wordplan.front.web.server import Server

    server = Server(port, lan)
    here, *elsewhere = server.addresses
    print(f"wordplan is at {here}")
    if elsewhere:
        print("On a phone on the same network, scan this:")
        segno.make(elsewhere[0], error="L").terminal(compact=True)
        print(*elsewhere, sep="\n")
        print("Anyone with the address can use your games. It works until the server stops.")
    elif lan:
        remark("note: this machine is on no network that a phone could reach")
    print("Ctrl-C stops it; your games are kept.", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    server.run()
