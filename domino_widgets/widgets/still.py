"""What shows where a widget cannot: an image, since untrusted notebooks hide SVG."""

from html import escape

from ..controllers.controller import Controller
from ..core.languages import lang_attribute, speaking
from ..core.phrases import Phrasebook, joined, said
from ..drawing.picture import image_tag, still_picture

say = Phrasebook(__file__)

RUN_NOTEBOOK = say("To play, run this notebook.")
_RUN_ME = say("To play, click the code above and press Shift+Enter.")
_CARRY_ON = joined([_RUN_ME, say("Any work is saved, and you will carry on where you left off.")])


def still(controller: Controller, heading: str, advice: str = "") -> str:
    advice = advice or (_CARRY_ON if controller.saves else _RUN_ME)
    scene = controller.screen().get("scene")
    with speaking(controller.language):
        described = say("{heading}. This is only a picture.", heading=heading)
        image = image_tag(still_picture(scene, heading), described)
        # Words in an image shrink with it, and could not be read on a phone.
        return f"<p{lang_attribute()}><b>{escape(said(advice))}</b></p>{image}"
