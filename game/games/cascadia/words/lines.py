"""What the narrator says in Cascadia Junior."""

from collections.abc import Iterator, Sequence

from game.language.lines import Lines
from game.language.speech import Prompt
from game.language.translation import N_, _
from game.state.bots import Advice
from game.state.session import Seat

_ANIMALS = {"bear": N_("bears"), "elk": N_("elk"), "fox": N_("foxes"), "hawk": N_("hawks"), "salmon": N_("salmon")}
_HABITATS = {
    "forest": N_("forest"),
    "wetland": N_("wetland"),
    "prairie": N_("prairie"),
    "mountain": N_("mountain"),
    "river": N_("river"),
}
MOST_CONES = 28  # a land of 22 hexagons earns at most 14 tokens
_KINDS = {"animals": _ANIMALS, "habitat": _HABITATS}


class KindLines(Lines):
    """Lines that can name an animal or a habitat."""

    def worded(self, filling: str) -> str:
        return _(_KINDS[self.blank][filling]) if self.blank in _KINDS else filling

    def fillings(self) -> Sequence[Seat | str | int]:
        return list(_KINDS[self.blank]) if self.blank in _KINDS else super().fillings()


class LandLine(KindLines):
    WITH_SHAPES = N_("Put three animals in the shape on their card.")
    NO_SHAPES = N_("Three of the same animal can make any shape.")
    PICK_TILE = (N_("{player}, pick one of the two tiles."), N_("{player}, tap the tile that you like best."))
    PLACE_TILE = (N_("Now tap where the tile should go."), N_("Tap a place next to your land."))
    USE_ARROWS = N_("Tap a place for it, or move it with the arrows.")
    WHERE = (N_("Where will it go?"), N_("Find it a place!"), N_("Where does it fit?"))
    TAP_TO_KEEP = (N_("To keep it here, tap the yellow button."), N_("If you like it here, tap the yellow button."))
    KEEP_IT = (N_("Keep it here?"), N_("Do you like it here?"), N_("Is this the spot?"))
    PLACED = (
        N_("Your land is growing!"),
        N_("That looks lovely!"),
        N_("The animals like that!"),
        N_("What a good place!"),
    )
    FOLLOW_THE_HAND = N_("Tap where the hand is pointing.")
    TURN_IT = N_("Now turn the tile.")
    TAP_YELLOW = N_("Tap the yellow button.")
    THREE = (N_("That makes three {animals}!"), N_("Look, three {animals} together!"))
    HABITAT_TOKEN = (N_("That earns a {habitat} token at the end!"), N_("You will get a {habitat} token for that!"))
    PICK_THREE = N_("Pick which three to cover, {player}.")
    TOKEN = (N_("That's a new token for {player}!"), N_("Here is a token for {player}!"))
    PLACE_TOKEN = (N_("Tap where it should live in your picture."), N_("Find it a home in your picture."))
    PLACE_HABITATS = N_("Tap your picture to put each token in it.")
    LOVELY_PICTURE = (N_("What a lovely picture!"), N_("Your picture is full of life!"))
    ARRANGE = N_("Tap a token, then tap where it should go.")
    NO_TOKENS = N_("Your tokens will go in this picture.")
    LAND_OF = N_("This is {player}'s land.")
    SIDE_A = N_("Three of the same animal together earn a token.")
    SIDE_B = N_("This time, put three animals in the shape on their card.")
    SIDE_B_TURNED = N_("The shape can face any way.")
    HINT_THREE = N_("This makes three {animals}.")
    HINT_HABITAT = N_("This earns a {habitat} token at the end.")
    HINT_PAIR = N_("This puts two {animals} together.")
    HINT_GROW = N_("This makes your {habitat} bigger.")
    HINT_ROOM = N_("This leaves room for later.")
    HINT_COVER = N_("These are the best three to cover.")
    HABITATS_OF = N_("Now let's look at {player}'s land.")
    ONE_TOKEN = N_("This {habitat} earns one token.")
    TWO_TOKENS = N_("This big {habitat} earns two tokens!")
    COUNT_CONES = N_("Let's count {player}'s cones.")
    SHAKE = N_("{player}, tap a token to shake out its cones!")
    LAST_TOKEN = (N_("This is your last token!"), N_("Only one token is left!"))
    WELL_DONE = N_("What a lovely land you made!")
    LESSON_GROW = N_("Let's build a home for the animals.")
    LESSON_THREE = N_("One more fox makes three!")
    LESSON_HABITAT = N_("Three pieces of river together earn a token too.")

    @classmethod
    def sentences(cls) -> Iterator[str]:
        yield from super().sentences()
        yield from map(str, range(1, MOST_CONES + 1))


_REASONS = {
    "three": LandLine.HINT_THREE,
    "habitat": LandLine.HINT_HABITAT,
    "pair": LandLine.HINT_PAIR,
    "grow": LandLine.HINT_GROW,
    "room": LandLine.HINT_ROOM,
    "cover": LandLine.HINT_COVER,
}


def reason(advice: Advice) -> Prompt:
    return _REASONS[advice.reason](advice.kind)
