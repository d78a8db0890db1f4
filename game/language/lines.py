"""What the narrator says in every game. A line has at most one blank, so every way of filling it can be recorded."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from string import Formatter

from game.language.speech import Prompt, Sentence
from game.language.translation import N_, _
from game.state.session import Seat

AVATAR_NAMES = {
    "owl": N_("Owl"),
    "otter": N_("Otter"),
    "frog": N_("Frog"),
    "raccoon": N_("Raccoon"),
    "squirrel": N_("Squirrel"),
    "turtle": N_("Turtle"),
    "bobcat": N_("Bobcat"),
    "rabbit": N_("Rabbit"),
}


def name_of(seat: Seat) -> str:
    return seat.name or _(AVATAR_NAMES[seat.avatar])


def words(*texts: str) -> Prompt:
    """Sentences with no blank, such as an animal's name or a number."""
    return Prompt(tuple(Sentence(text, text) for text in texts))


class Lines(Enum):
    """A set of lines: each game has its own. One that is heard often is a tuple of wordings."""

    def __call__(self, blank: Seat | str | int = "") -> Prompt:
        if isinstance(blank, Seat):
            names, avatar = (name_of(blank), _(AVATAR_NAMES[blank.avatar])), blank.avatar
        else:
            names, avatar = (self.worded(str(blank)),) * 2, ""
        first, *others = (
            (_(text).format_map({self.blank: names[0]}), _(text).format_map({self.blank: names[1]}))
            for text in self.wordings
        )
        return Prompt((Sentence(*first, self, blank, tuple(others)),), avatar)

    @property
    def wordings(self) -> tuple[str, ...]:
        return self.value if isinstance(self.value, tuple) else (self.value,)

    @cached_property
    def blank(self) -> str:
        return next((name for _text, name, _spec, _how in Formatter().parse(self.wordings[0]) if name), "")

    def worded(self, filling: str) -> str:
        """What goes in this line's blank, in the current language."""
        return filling

    def fillings(self) -> Sequence[Seat | str | int]:
        """All that this line is recorded with."""
        return [Seat(avatar) for avatar in AVATAR_NAMES] if self.blank == "player" else [""]

    @classmethod
    def sentences(cls) -> Iterator[str]:
        """All that these lines can say in the current language, for making and checking the recordings."""
        for line in cls:
            for filling in line.fillings():
                [sentence] = line(filling).sentences
                yield sentence.spoken
                yield from (spoken for _shown, spoken in sentence.others)


class Line(Lines):
    PICK_GAME = N_("Pick a game to play!")
    PICK_UNFINISHED = N_("Find your animal to keep playing!")
    TOUCH_TO_PLAY = N_("Tap to play!")
    READY = N_("Tap the yellow button to play.")
    LEARN_OFFER = N_("New to this game? Tap the hand to learn it.")
    ALSO_WAITING = N_("You also have a game waiting for you.")
    ASK_GROWN_UP = N_("Ask a grown-up to help you.")
    PICK_AVATAR = N_("Which animal will you be?")
    AVATAR_PICKED = N_("Now you are playing as {player}!")
    YOUNGEST = N_("{player} is the youngest, and goes first.")
    COMPUTER_PLAYS = N_("The computer will play for {player}.")
    PERSON_PLAYS = N_("One of you will play for {player}.")
    SHORT_GAME = N_("Let's play a short game.")
    LONG_GAME = N_("Let's play a long game.")
    YOUR_TURN = (
        N_("Your turn, {player}!"),
        N_("Go ahead, {player}, you can play!"),
        N_("Now it's your turn, {player}!"),
    )
    THINKING = (
        N_("It is {player}'s turn."),
        N_("Let's see what {player} does."),
        N_("It's time for {player} to play."),
    )
    WINS = N_("{player} wins the game!")
    SHARED_WIN = N_("It's a tie! You win together!")
    WELL_PLAYED = N_("Well played, everyone!")
    LEARNED = N_("Now you know how to play!")
    PAUSED = N_("The game is waiting for you.")
    SURE_LEAVE = N_("Leave this game?")
    SURE_NEW = N_("Start a new game instead?")
    SURE_QUIT = N_("All done playing?")
    SURE_COUNT = N_("Stop here, and count the cards?")
    WATCH_AGAIN = N_("Watch the game again.")
    BETTER_MOVE = N_("Here is another idea for this turn.")
    NOTHING_BETTER = N_("Wow! Even the expert would play like you!")
    PICK_ANIMAL = N_("Tap an animal to meet it.")
    BRING_FRIENDS = N_("Playing with friends? Tap an animal for each of you.")
    JOIN_IN = N_("Tap your place to join in, then pick a game!")
    DID_YOU_KNOW = N_("Here is something to tell a friend.")
    GOODBYE = N_("Thank you for playing with us! Come back soon.")
    STILL_THERE = N_("Are you still playing?")

    WHO_PLAYS = N_("Who is playing? Tap your animal.")
    AS_A_GUEST = N_("A guest plays without a journal.")
    NEW_STICKER = N_("Here is a new sticker for your journal!")
    TAP_STICKER = N_("Tap a sticker to meet the animal.")
    NO_STICKERS = N_("Play any game to get your first sticker!")
    NOT_MET = N_("You have not met this animal yet.")
    STICK_IT = N_("Tap a sticker to put it in your picture.")
    MOVE_STICKER = N_("Now move it anywhere you like.")
    YOUR_CONES = N_("Here are your pine cones from the trail.")
    YOUR_PICTURES = N_("Here are the pictures that you made.")
    NO_PICTURES = N_("Finish a tile game to keep its picture here.")
