"""A room's page. It is one file, so that it works under any path that a proxy gives it."""

import base64
import gzip
import hashlib

from tornado.web import RequestHandler

from ..core.phrases import Phrasebook, said_in
from ..frontend.assets import Kind, built, kit
from ..publish.page import data_tag, head, noscript

say = Phrasebook(__file__)


def kit_in(language: str, kind: Kind = "room") -> dict[str, object]:
    return said_in(language, kit(kind))


class PageHandler(RequestHandler):
    def initialize(self, page: "Page") -> None:
        self.page = page

    def get(self) -> None:
        self.set_header("Content-Security-Policy", self.page.policy)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(self.page.packed)
        else:
            self.write(self.page.html)


class Page:
    """It holds nothing of the room: no code, name or question. Only its own script may run."""

    def __init__(self, kind: Kind, language: str) -> None:
        bundle = "desk-page.js" if kind == "desk" else "pupil-page.js"
        script, style = built(bundle), built("room.css") + built("standalone.css")
        self.html = (
            f"{head(say('Domino room'), (language,))}<style>{style}</style>\n"
            f"<main>{noscript((language,))}</main>\n"
            f"{data_tag('dw-data', {'kit': kit_in(language, kind)})}\n"
            f'<script type="module">{script}</script>\n</html>\n'
        )
        self.packed = gzip.compress(self.html.encode())
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        self.policy = (
            f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
            "img-src data: https:; connect-src 'self' ws: wss:; base-uri 'none'"
        )
