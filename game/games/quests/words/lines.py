"""What the narrator says on a quest."""

from collections.abc import Mapping, Sequence

from game.games.cascadia.state.pieces import ANIMALS
from game.games.cascadia.words.lines import KindLines
from game.games.cascadia.words.lines import reason as reason_on_a_land
from game.language.speech import Prompt
from game.language.translation import N_
from game.state.bots import Advice


class QuestLine(KindLines):
    STROLL = N_("You have plenty of tiles to find the animals.")
    HIKE = N_("You have fewer tiles, so think together.")
    CLIMB = N_("This is the hardest game, with only ten turns.")
    FIND_ALL = N_("Let's find all five animals together!")
    FOUND = N_("You found the {animals}!")
    FOUND_ALL = N_("You found all five animals together!")
    FOUND_SOME = N_("Look at all the animals that you found!")
    FOUND_NONE = N_("The animals are still hiding. Let's look again!")
    HABITAT_NOW = N_("That earns a {habitat} token!")
    JOINED = N_("Those groups joined up, so one token is gone.")

    ONE_THREE = N_("Put three {animals} together.")
    TWO_THREES = N_("Make two groups of three {animals}.")
    ONE_HABITAT = N_("Put three pieces of {habitat} together.")
    TWO_HABITATS = N_("Try to earn two {habitat} tokens.")
    THREE_HABITATS = N_("Try to earn three {habitat} tokens.")
    WHOLE_CARD = N_("Fill in every picture on the card.")

    TIP_TURN = N_("The round arrow turns your tile.")
    TIP_MARKET = N_("Look at both tiles, and pick the one that helps.")
    TIP_STACK = N_("The small tiles come next, one at a time.")
    TIP_HABITAT = N_("This time, look at the ground under the animals.")
    TIP_BIG = N_("Six pieces together earn two tokens.")
    TIP_ROCKS = N_("You cannot put a tile on a rock.")
    TIP_BOTH = N_("One tile can do two jobs!")
    TIP_COVER = N_("Think about which three animals to cover.")
    TIP_SHAPES = N_("Now the animals must make the shape on the card.")
    TIP_APART = N_("Sometimes it is better to keep two groups apart.")

    HINT_PLAN = N_("This gets ready for the next tile.")
    HINT_BACK = N_("Let's take a tile back, and try another way.")
    NO_TILES = N_("That was the last turn. Let's try again!")
    NO_ROOM = N_("There is no more room. Let's try again!")
    GO_ROUND = N_("You can also walk past this stop, and come back later.")
    SOLVED = (N_("You solved the puzzle!"), N_("That was very good thinking!"), N_("Well done, you did it!"))
    ONE_CONE = N_("You get one pine cone.")
    TWO_CONES = N_("You get two pine cones!")
    THREE_CONES = N_("You get all three pine cones!")

    NEXT_STOP = (N_("Tap the yellow stop to play."), N_("Your next puzzle is on the yellow stop."))
    NOT_YET = N_("Keep walking along the trail to get there.")
    TRAIL_DONE = N_("You walked the whole trail, all the way to the top!")
    COAST = N_("The trail starts here, beside the sea.")
    WETLAND = N_("Welcome to the wetland!")
    RIVER = N_("Now the trail follows the river.")
    FOREST = N_("Here are the tallest trees in the world!")
    PRAIRIE = N_("Welcome to the sunny prairie!")
    MOUNTAIN = N_("Now the trail climbs the mountain.")
    PEAKS = N_("You have reached the snowy peaks!")
    PICK_DAY = N_("There is a new puzzle for every day.")


_GOALS = {
    True: (QuestLine.ONE_THREE, QuestLine.TWO_THREES),
    False: (QuestLine.ONE_HABITAT, QuestLine.TWO_HABITATS, QuestLine.THREE_HABITATS),
}
CONES: Sequence[QuestLine] = (QuestLine.ONE_CONE, QuestLine.TWO_CONES, QuestLine.THREE_CONES)
EVERY_ANIMAL = dict.fromkeys(ANIMALS, 1)


def wanting(kind: str, count: int) -> Prompt:
    lines = _GOALS[kind in ANIMALS]
    return lines[count - 1](kind) if count <= len(lines) else QuestLine.WHOLE_CARD()


def goal_said(goal: Mapping[str, int], most: int = 2) -> Prompt:
    """Kind by kind, if it has no more than so many."""
    if goal == EVERY_ANIMAL and most < len(goal):
        return QuestLine.FIND_ALL()
    each = (wanting(*wanted) for wanted in goal.items())
    return sum(each, Prompt(())) if len(goal) <= most else QuestLine.WHOLE_CARD()


def reason(advice: Advice) -> Prompt:
    own = {"back": QuestLine.HINT_BACK, "plan": QuestLine.HINT_PLAN, "habitat": QuestLine.HABITAT_NOW}
    return own[advice.reason](advice.kind) if advice.reason in own else reason_on_a_land(advice)
