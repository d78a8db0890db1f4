"""The rules in our own words."""

from game.language.rulebook import Rulebook, Section
from game.language.translation import N_

_CREDIT = N_(
    "Quests are our own, and use the pieces of Cascadia Junior, a game by Fertessa Allyse and Randy Flynn, "
    "from Flatout Games. This edition is unofficial."
)
_THREES = Section(
    N_("Find an animal"),
    N_(
        "When three connected hexagons show the same animal, cover them and take its token. "
        "Among four or more, choose which three. A covered hexagon keeps its habitat."
    ),
    ("badges/fox", "markers/fox", "tokens/fox"),
    "cover",
)

RULEBOOK = Rulebook(
    title=N_("Together"),
    cover="covers/quest",
    credit=_CREDIT,
    sections=(
        Section(
            N_("One land for everyone"),
            N_(
                "One to four players build one land together, and try to find all five animals: "
                "bear, elk, fox, hawk and salmon. Everyone wins or loses as one, so talk about each move."
            ),
            ("tokens/bear", "tokens/elk", "tokens/salmon"),
        ),
        Section(
            N_("Take turns"),
            N_(
                "On your turn, add one of the two market tiles to the land, edge to edge and turned any way you like. "
                "A new tile then takes its place in the market."
            ),
            ("habitats/wetland", "habitats/mountain"),
        ),
        _THREES,
        Section(
            N_("Before the tiles run out"),
            N_(
                "You win as soon as you have a token of every animal. "
                "A stroll gives you 16 turns in all, a hike 12, and a climb only 10."
            ),
            ("options/stroll", "options/hike", "options/climb"),
        ),
    ),
)

PUZZLE_RULES = Rulebook(
    title=N_("The trail"),
    cover="covers/trail",
    credit=_CREDIT,
    sections=(
        Section(
            N_("Lay out a puzzle"),
            N_(
                "Each sheet is a land, at the size of the paper tiles. Find the tiles that it shows. "
                "The first two are the market, and the others wait face up, in order."
            ),
            ("habitats/forest", "habitats/prairie", "habitats/river"),
        ),
        Section(
            N_("Add a tile"),
            N_(
                "Lay either market tile beside the land, turned any way you like. It may hang over the sheet's edge. "
                "Then move the next waiting tile into the market. Take a tile back whenever you like."
            ),
            ("habitats/wetland", "habitats/mountain"),
            "place",
        ),
        Section(
            N_("Rocks"),
            N_(
                "No tile can lie on a rock. A rock is not land, so touching one is not enough. "
                "A hexagon with no animal is land that is already covered."
            ),
            ("land/rock-1", "land/rock-2"),
        ),
        _THREES,
        Section(
            N_("Habitats"),
            N_(
                "A connected group of 3 to 5 hexagons of one habitat holds one token, and 6 or more hold two. "
                "They count as the land is now, so joining two groups can lose a token."
            ),
            ("tokens/mountain", "tokens/river", "tokens/wetland"),
            "habitats",
        ),
        Section(
            N_("Animal shapes"),
            N_(
                "On a sheet marked B, three animals count only in the shape on side B of their card, "
                "turned or mirrored. The goal shows that shape."
            ),
            ("badges/bear", "badges/elk", "badges/salmon"),
            "shapes",
        ),
        Section(
            N_("Reach the goal"),
            N_(
                "You win when you hold every token in the goal. One tile always stays in the market. "
                "Colour three cones if you used the fewest tiles, two for one tile more, and one for two more."
            ),
            ("props/cone", "props/pennant"),
        ),
    ),
)
