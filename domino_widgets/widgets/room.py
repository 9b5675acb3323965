"""A live room, as its teacher has it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import traitlets

from ..cards.card import Card
from ..cards.prose import Text
from ..core.errors import SetupError, switch, whole_number
from ..core.languages import checked_language, language_for
from ..core.phrases import Phrasebook
from ..core.seeds import Seed
from ..frontend.assets import built, kit
from ..marking.gradebook import Gradebook
from ..room.addresses import checked_url
from ..room.desk import Desk
from ..room.desk_door import open_desk
from ..room.host import Host, check_can_host
from ..room.own_pace import key_of
from ..room.pupils import Pupils
from ..room.question import poll
from ..room.tables import Tables
from ..storage.documents import digest
from ..storage.files import PathLike, path_of
from ..work.saving import USUAL_FOLDER
from .keywords import widget_keywords
from .room_parts import Settable, parts_of
from .shell import Shell

say = Phrasebook(__file__)

_RUN_ME = say("To open this room, run its cell. Its pupils and their work will come back.")


class Room(Shell):
    """A room that a class joins from any browser: `Room(dw.Quiz("draw", mode="test"), save="7b/")`.

    It shows its address, and then the class's answers as they arrive. All is kept in the folder
    `save`, so running the cell again brings the same room back. Only this computer can join until
    `network=True`, or its button is pressed. `public_url` is its address behind a proxy.

    >>> room = dw.Room(dw.Quiz([dw.Question("2 + 2?", 4)]), save="7b/")
    >>> ana = dw.join(room.address, name="Ana")
    >>> ana.submit(4).correct
    True
    >>> room.pupils, room.gradebook().rows[0]["score"]
    (['Ana'], 1)
    >>> ana.close(); room.close()
    """

    _controller: Desk
    _esm, _css = built("desk.js"), built("room.css")
    _kit = traitlets.Dict(kit("desk")).tag(sync=True)

    def __init__(
        self,
        activity: Settable | None = None,
        *,
        save: PathLike | None = None,
        network: bool | None = None,
        port: int | None = None,
        public_url: str | None = None,
        language: str | None = None,
        **keywords: Any,
    ) -> None:
        check_can_host()
        own = widget_keywords(Room, keywords, ())
        self._given_language = None if language is None else checked_language(language)
        language = language_for(activity, language)
        work = None if activity is None else parts_of(activity)
        port = 0 if port is None else whole_number("port", port, 0, 65535)
        usual = Path(USUAL_FOLDER, f"room-{digest(work and key_of(*work), port)[:8]}")
        self._host = Host(
            usual if save is None else path_of("save", save),
            language,
            None if network is None else switch("network", network),
            port,
            "" if public_url is None else checked_url("public_url", public_url),
        )
        self._agenda, self._teachers_page = self._host.hall.agenda, ""
        try:
            super().__init__(Desk(self._host), False, language, **own)
            self._host.watchers.append(self._publish)
            self._host.do(partial(self._agenda.begin_with, work, language))
        except BaseException:
            self._host.close()
            raise

    @property
    def address(self) -> str:
        """What a pupil opens. It has the code in it."""
        return self._host.address

    @property
    def code(self) -> str:
        """What a pupil types who has only the start of the address."""
        return self._host.hall.code

    @property
    def folder(self) -> Path:
        """Where everything is kept."""
        return self._host.hall.journal.folder

    @property
    def pupils(self) -> list[str]:
        """Their names, in the order in which they joined."""
        return self._host.read(lambda: [each.name for each in self._host.hall.pupils])

    def set(self, activity: Settable) -> None:
        """Give the class a lesson, a quiz, practice or a course, to do at their own pace.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> room.set(dw.Quiz([dw.Question("2 + 2?", 4)]))
        >>> ana.submit(4).correct
        True
        >>> ana.close(); room.close()
        """
        title, parts = parts_of(activity)
        language = language_for(activity, self._given_language)
        self._give(lambda: self._agenda.set(title, parts, language))

    def ask(
        self,
        question: Card | Text,
        choices: Sequence[Text | int] | Mapping[Any, Text] | None = None,
        **keywords: Any,
    ) -> None:
        """Put one card to everybody. Words with `choices` are a poll, which may have a position.

        >>> room = dw.Room(save="7b/")
        >>> room.ask("Which would you play?", choices=["5-5", "2-5"])
        >>> room.close()
        """
        if isinstance(question, Card) == (choices is not None or bool(keywords)):
            raise SetupError(
                'Ask a card, as in room.ask(dw.question("draw/new-end")), or a poll, as in '
                'room.ask("Which would you play?", choices=["5-5", "2-5"]).'
            )
        card = question if isinstance(question, Card) else poll(question, choices, **keywords)
        self._give(lambda: self._agenda.ask(card, choices is not None))

    def reveal(self) -> None:
        """End the question, and show everybody the spread of answers and the solution.

        >>> room = dw.Room(save="7b/")
        >>> room.ask(dw.Question("2 + 2?", 4))
        >>> room.reveal()
        >>> room.close()
        """
        self._give(self._agenda.reveal)

    def tables(
        self,
        game: str = "draw",
        players: int | None = None,
        *,
        seed: Seed | None = None,
        seats: Sequence[Sequence[str | None]] | None = None,
        opponents: str | None = None,
        hints: bool = False,
        **options: Any,
    ) -> None:
        """Seat everybody, by lot unless `seats` lists a table's names. Bots fill the gaps.

        The same call again goes back to the same games, until they are all over.
        Further keywords are the game's options.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> room.tables("block", players=2, seed=1)
        >>> len(room.standings)
        1
        >>> ana.close(); room.close()
        """
        options |= {"seed": seed, "seats": seats, "opponents": opponents, "hints": hints}
        self._give(lambda: self._agenda.tables(game, players, **options))

    @property
    def standings(self) -> list[dict[str, object]]:
        """A row for each pupil at the tables, the best first."""
        return self._host.read(
            lambda: [*map(dict, self._agenda.latest(Tables).standings(lambda pupil: pupil.name))]
        )

    def collect(self) -> None:
        """End the quiz that is set, or all of a course's, for everybody. They then see their marks.

        >>> room = dw.Room(dw.Quiz([dw.Question("2 + 2?", 4)]), save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> ana.submit(4).correct
        True
        >>> room.collect()
        >>> ana.close(); room.close()
        """
        self._host.do(self._agenda.collect)

    def gradebook(
        self, roster: PathLike | Sequence[str] | None = None, *, quiz: Any = None, **options: Any
    ) -> Gradebook:
        """The marks so far for the work that was set last, or for any `quiz` that was set here.

        Further keywords are as for `dw.gradebook`.

        >>> room = dw.Room(dw.Quiz([dw.Question("2 + 2?", 4)]), save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> ana.submit(4).correct
        True
        >>> room.gradebook().rows[0]["score"]
        1
        >>> ana.close(); room.close()
        """
        content = None if quiz is None else parts_of(quiz)[1][0].content
        options |= {} if roster is None else {"roster": roster}

        def marked() -> Gradebook:
            return self._controller.gradebook(self._agenda.work_on(content), **options)

        return self._host.read(marked)

    def rename(self, name: str, new_name: str) -> None:
        """Correct a pupil's name. Their work and their seat stay theirs.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> room.rename("Ana", "Ana Ruiz")
        >>> room.pupils
        ['Ana Ruiz']
        >>> ana.close(); room.close()
        """
        self._change(lambda pupils: pupils.rename(pupils.named(name), new_name))

    def remove(self, name: str) -> None:
        """Take a pupil out. Their work is kept, and a bot takes their seat.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> room.remove("Ana")
        >>> room.pupils
        []
        >>> ana.close(); room.close()
        """
        self._change(lambda pupils: pupils.remove(pupils.named(name)))

    def allow(self, name: str) -> None:
        """Move a pupil's seat to the device that has just asked for their name.

        >>> room = dw.Room(save="7b/")
        >>> ana = dw.join(room.address, name="Ana")
        >>> from contextlib import suppress
        >>> with suppress(dw.DominoError):  # Her name is taken, so her second device must ask.
        ...     dw.join(room.address, name="Ana", save="phone/")
        >>> room.allow("Ana")
        >>> ana.close(); room.close()
        """
        self._change(lambda pupils: pupils.allow(pupils.asking_for(name)))

    def lock(self, locked: bool = True) -> None:
        """Let nobody new join. Those who are in can still come back.

        >>> room = dw.Room(save="7b/")
        >>> room.lock()
        >>> room.lock(False)
        >>> room.close()
        """
        self._host.do(lambda: self._host.hall.pupils.lock(switch("locked", locked)))

    def teachers_page(self) -> str:
        """The address of this widget as a page, which opens on this computer only.

        >>> room = dw.Room(save="7b/")
        >>> room.teachers_page().startswith("http://")
        True
        >>> room.close()
        """
        if not self._teachers_page:
            self._teachers_page = self._host.do(lambda: open_desk(self._host, self._controller))
        return self._teachers_page

    def close(self) -> None:
        """Stop listening. The folder keeps everything, and the marks can still be read.

        >>> room = dw.Room(dw.Quiz([dw.Question("2 + 2?", 4)]), save="7b/")
        >>> room.close()
        >>> room
        <Room: closed>
        """
        if host := getattr(self, "_host", None):
            host.close()

    def _give(self, change: Callable[[], None]) -> None:
        def give() -> None:
            change()
            self._controller.follow()

        self._host.do(give)

    def _change(self, change: Callable[[Pupils], object]) -> None:
        hall = self._host.hall
        self._host.do(lambda: hall.change_pupils(lambda: change(hall.pupils)))

    def _receive(self, widget: object, content: object, buffers: object) -> None:
        if not self._host.is_closed:
            self._host.do(lambda: self._controller.receive(content))

    def _publish(self) -> None:
        self._host.read(super()._publish)

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        bundle = self._host.read(lambda: Shell._repr_mimebundle_(self, **keywords))
        if bundle:
            # A saved notebook must hold neither the code nor the pupils' names.
            bundle[0]["text/html"] = f"<p><b>{escape(self._said(_RUN_ME))}</b></p>"
        return bundle

    def __repr__(self) -> str:
        return "<Room: closed>" if self._host.is_closed else "<Room: open>"
