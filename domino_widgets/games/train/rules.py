"""The options of Mexican Train."""

from ...gamekit import DRAW_AND_PASS, Phrasebook, PlaceWord, SetupError, quoted
from ...gamekit.countdown import CountdownRules

say = Phrasebook(__file__)

_MOST_WITH_NINES = 4


class TrainRules(CountdownRules):
    name = "train"
    title = say("Mexican Train")
    opener_is_dealt = False
    house_rules = ("highest", "hand_size")
    position_keywords = ("trains", "mexican", "markers", "turn")
    move_words = (
        # Translators: list every way to type it, with commas between. The first is the one shown.
        PlaceWord(say.about("typed in a move", "train"), then=int, also=("on train",)),
        PlaceWord(say.about("typed in a move", "mexican"), also=("mexican train", "on mexican")),
        *DRAW_AND_PASS,
    )

    highest: int = 12
    hand_size: int | None = None

    def __post_init__(self) -> None:
        self.check_number("players", *self.player_range)
        if self.highest not in (9, 12):
            raise SetupError(f"{self.title}: highest must be 9 or 12, not {quoted(self.highest)}.")
        self.check_number("highest", 9, 12)
        if self.highest == 9 and self.players > _MOST_WITH_NINES:
            raise SetupError(
                f"{self.title}: a double-nine set is for at most {_MOST_WITH_NINES} players, "
                f"not {self.players}."
            )
        if self.hand_size is not None:
            self.check_number("hand_size", 1, self.to_deal // self.players)
        super().__post_init__()

    def tiles_for(self, players: int) -> int:
        usual = 10 if self.highest == 9 or players > 6 else 12 if players > 4 else 15
        return self.hand_size or usual

    def departures(self) -> list[str]:
        dealt = say.plural("{count} tile each", "{count} tiles each", self.tiles_each)
        nines = say("a double-nine set")
        return [nines] * self.in_force("highest") + [dealt] * self.in_force("hand_size")
