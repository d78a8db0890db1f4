"""The rules in our own words."""

from game.language.rulebook import Rulebook, Section
from game.language.translation import N_

_SECTIONS = (
    Section(
        N_("Deal the cards"),
        N_(
            "Two to four players compare animals to win each other's cards. "
            "For a first game, leave out the Endangered card and the rescue card. "
            "Shuffle, and deal every card face down into a pile for each player. Piles may differ by one card. "
            "The youngest player leads."
        ),
        ("cards/back", "animals/black-bear"),
    ),
    Section(
        N_("Call and compare"),
        N_(
            "The leader flips their top card and calls the category with its highest number, "
            "choosing only if several are equal. Everyone else flips their top card. "
            "The highest number in that category wins all the cards shown. "
            "The winner shuffles them, puts them under their pile, and leads next."
        ),
        ("categories/rarity", "categories/predator", "categories/size"),
    ),
    Section(
        N_("Ties"),
        N_(
            "On a tie for highest, the cards go to the middle. "
            "The same leader calls any category but the one just tied, "
            "and only the tied players flip their next card. Repeat if it ties again. "
            "The next winner takes the middle too. A tied player with no cards drops out; "
            "if only one is left, they take the middle and lead."
        ),
        ("animals/coyote", "animals/bobcat"),
    ),
    Section(
        N_("Winning"),
        N_(
            "A player with no cards is out. If that is the leader, the lead passes to the left. "
            "The last player holding cards wins, even if some are still on the table. "
            "If nobody holds any, those who showed the last cards share the win."
        ),
        ("props/crown",),
    ),
    Section(
        N_("Endangered animals"),
        N_(
            "For more adventure, shuffle in the two special cards. An endangered animal that is shown now goes to "
            "the endangered pile and cannot win. The Endangered card is set aside when shown. "
            "A leader with a special card calls any category. If no card can win, the same leader calls again."
        ),
        ("animals/spotted-owl", "cards/endangered"),
    ),
    Section(
        N_("The rescue"),
        N_(
            "Show the rescue card while the Endangered card is aside, and you take that card, the endangered pile, "
            "the middle and the other cards shown. You lead, and the rescue card goes to the middle. "
            "Shown too early, it goes to the winner, as do both special cards shown together. "
            "With no winner, they go to the middle."
        ),
        ("cards/cpr", "animals/humboldt-marten"),
    ),
    Section(
        N_("Other ways to play"),
        N_(
            "Advanced piles: keep the cards that you win in a separate stack, "
            "and shuffle it to make a new pile when yours runs out. "
            "Two additions of our own: the leader may call any category, highest or not; "
            "and rescued animals go free and leave the game, as is usual in a short game."
        ),
        ("animals/stellers-jay", "animals/banana-slug"),
    ),
    Section(
        N_("A short game"),
        N_(
            "This is our own addition. Deal equal piles, leaving out spare animals. "
            "Play 12 turns, or 8 with four players. A turn is one call and its tiebreaks. "
            "The lead passes to the left after each turn, whoever won. "
            "Then the player with the most cards wins, and tied players share the win."
        ),
        ("animals/douglas-squirrel", "animals/river-otter"),
    ),
)

NUMBERS_NOTE = Section(
    N_("What the numbers mean"),
    N_(
        "On our cards, the numbers are scores, not years or counts. Rarity: how hard it is to find. "
        "Predator: how great a hunter it is. Size: how heavy it is. Lifespan: how old it can grow. "
        "Babies: how many it has at once."
    ),
    ("categories/size", "categories/lifespan", "categories/babies"),
)

OWN_SCORES = N_("Each number is a score from 0 to 10.")
OWN_FIGURES = N_(
    "The larger figure is the higher number. A bar shows how an animal ranks in this deck. "
    "The star marks its best rank, which counts as the card's highest number."
)

_NOTES = (
    NUMBERS_NOTE,
    Section(
        N_("What CPR means"),
        N_("We help animals when we connect, protect and restore the places where they live."),
        ("cards/cpr",),
    ),
)

RULEBOOK = Rulebook(
    title=N_("Redwood Kingdom"),
    cover="covers/redwood",
    credit=N_(
        "Redwood Kingdom is a game by Save the Redwoods League. "
        "This edition is unofficial, and the League has not endorsed it. "
        "The wording, and the built-in deck with its drawings, are our own."
    ),
    sections=_SECTIONS,
    notes=_NOTES,
)
