"""Champions through its screens."""

from game.app.games import game_named
from game.engine.controls import starting
from game.language.guide import guide
from game.play.routes import Play
from game.state.session import Seat
from tests.support.any_game import advise, session_of
from tests.support.playing import begin, built_in_record, said, shown

PILES = (
    "black-bear tree-frog bobcat osprey",
    "coyote banana-slug raccoon beaver",
    "fisher chickadee millipede rubber-boa",
)


def opened(hand, *questions, seats=(), piles=PILES[:2]):
    record = built_in_record({"format": 1, "game": "champions", "questions": list(questions), "moves": []}, *piles)
    game = session_of(record, seats)
    hand.stage.go(starting(Play(game)))
    return game


def pick(hand, order):
    hand.settle()
    hand.tap(f"animal-{order}", "pick")


def sayings(hand):
    found = []
    while hand.stage.scene.busy and hand.scene == "Champions":
        found.append(said(hand))
        hand.step()
    return list(dict.fromkeys(filter(None, found)))


def test_it_is_the_first_card_game_on_home_and_offers_its_lesson(start):
    hand = start(new=True)
    assert hand.controls["champions"].box.x < hand.controls["redwood"].box.x
    hand.tap("champions")
    assert hand.next_step == "learn"


def test_the_question_comes_first_a_tap_names_an_animal_and_no_number_shows_until_all_have_picked(start):
    hand = start()
    game = opened(hand, "least Size", "most Babies")
    assert sayings(hand)[0] == "Who is the lightest?"
    hand.tap("animal-0")
    assert (said(hand).startswith("This is the black bear."), game.moves) == (True, [])
    hand.tap("animal-1", "pick")
    hand.settle()
    assert not any(letter.isdigit() for text in shown(hand) for letter in text)
    pick(hand, 0)
    assert "It's the Pacific tree frog! Owl wins a cone!" in sayings(hand)
    assert game.view.cones == (1, 0)


def test_undo_takes_back_a_persons_pick_with_the_computers_that_followed(start):
    hand = start()
    game = opened(hand, "most Size", seats=(Seat("owl"), Seat("otter", level="easy"), Seat("frog")), piles=PILES)
    hand.settle()
    assert "undo" not in hand.controls
    pick(hand, 0)
    hand.settle()
    assert len(game.moves) == 2
    hand.tap("undo")
    hand.settle()
    assert (game.moves, "animal-2" in hand.controls) == ([], True)


def test_a_hint_holds_up_the_experts_animal_and_leaves_it_to_the_child(start):
    hand = start()
    game = begin(hand, "champions")
    move = advise(game.view).move
    hand.tap("hint")
    hand.settle()
    assert (game.moves, hand.next_step) == ([], "pick")
    hand.follow()
    assert game.moves == [move]


def test_a_fact_follows_only_a_surprising_answer(start):
    for question, winner, told in (
        ("most Babies", "tree-frog", True),
        ("least Babies", "coyote", True),
        ("most Size", "coyote", False),
    ):
        hand = start()
        opened(hand, question)
        pick(hand, 1)
        pick(hand, 0)
        assert (guide()[winner].facts[0] in sayings(hand)) is told


def test_it_is_saved_in_mid_turn_and_goes_on_after_a_restart(start):
    hand = start()
    game = begin(hand, "champions")
    pick(hand, 2)
    hand = start()
    assert hand.services.saved.latest(game_named("champions")).view == game.view
    hand.tap("continue-champions")
    hand.settle()
    assert "picked-0" in hand.controls


def test_a_teachers_category_is_shown_with_something_to_say(start):
    hand = start()
    cards = {name: {"values": [value, 1], "endangered": False} for name, value in (("Heron", 9), ("Newt", 2))}
    deck = {"categories": ["Top speed", "Size"], "cards": cards, "deal": [["Heron"], ["Newt"]]}
    game = session_of(
        {"format": 1, "game": "champions", "players": 2, "questions": ["least Top speed"], "moves": []} | deck
    )
    hand.stage.go(starting(Play(game)))
    hand.wait(1)
    assert (hand.stage.canvas and hand.stage.prompt.shown, hand.stage.prompt.spoken) == (
        "Top speed: who has the least?",
        ("Who has the least?",),
    )
    hand.follow_to("Results")
    assert game.view.winners == (1,)


def test_the_speaker_button_puts_the_question_again_but_only_once(start, monkeypatch):
    hand, spoken = start(), []
    opened(hand, "least Size", "most Babies")
    monkeypatch.setattr(hand.services.sound, "speak", spoken.append)
    for _player in range(2):
        hand.settle()
        hand.tap("repeat")
        assert sum("lightest" in line or "weighs the least" in line for line in spoken[-1]) == 1
        pick(hand, 0)


def test_the_hand_shows_a_good_first_answer(start):
    hand = start()
    opened(hand, "least Size", "most Babies")
    hand.settle()
    assert hand.next_step == "animal-1"  # the tree frog
