"""The page, and the JSON API under it.

A *draft* is a board not yet played on. A game lies on the *shelf*, and each change to it names the
*revision* that it was meant for. *Work* is a solve whose *updates* are streamed.
"""

from wordplan.web.server import Server

__all__ = ["Server"]
