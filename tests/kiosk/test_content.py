"""A museum's own animals, logo and lines."""

import pytest
from PIL import Image

from game.art.palette import INK, WHITE
from game.decks.problems import DeckError
from game.kiosk.logo import Logo
from game.kiosk.scenes.attract import ANIMAL_SECONDS
from game.kiosk.showing import Featured, arrange, draw_fact, sides_of
from game.selftest.visits import arrive
from game.storage.settings_values import KioskSettings
from tests.support.audit import faults
from tests.support.museum import ANIMALS, EXHIBIT, PIN, furnish, logo, open_panel
from tests.support.playing import session, shown

CLEAR = (0, 0, 0, 0)


@pytest.fixture
def museum(start, tmp_path):
    furnish(tmp_path / "data")
    hand = start(PIN + EXHIBIT, kiosk=True)
    hand.step()
    return hand


def test_the_attract_screen_shows_each_of_its_animals_with_fact_and_credit_in_turns_of_language(museum):
    seen = set()
    for _ in ANIMALS:
        welcome, name, fact, credit = sorted(
            set(shown(museum)[:-1]), key=lambda text: ("!" not in text, "Photo" in text, "." in text)
        )
        plain = name.removeprefix("El ")
        assert (welcome, fact) == (
            ("Hello, bay!", f"{plain} swims.") if name == plain else ("¡Hola, bahía!", f"{plain} nada.")
        )
        assert credit == f"Photo {ANIMALS.index(plain)}"
        seen.add(plain)
        museum.wait(ANIMAL_SECONDS + 0.05)
    assert seen == set(ANIMALS)


@pytest.mark.parametrize("window", [(640, 360), (360, 640)])
@pytest.mark.parametrize("layout", ["standard", "table"])
def test_our_longest_facts_fit_their_card(start, layout, window):
    hand = start(f'[kiosk]\nlayout = "{layout}"', kiosk=True, window=window, language="es")
    arrive(hand, 1)
    ui, deck = hand.stage.canvas, hand.services.deck
    facts = sorted(
        (Featured.of(deck, card, which) for card in deck.cards for which in range(3)), key=lambda each: -len(each.fact)
    )
    for each in facts[:8]:
        draw_fact(ui, arrange(sides_of(ui, ui.body)[0][1], animal_first=True)[2], each)
    assert [words.text for words in ui.words if not words.fits] == []


def test_its_animals_are_the_ones_at_home_in_the_guide_in_play_and_at_the_goodbye(museum):
    arrive(museum, 2)
    assert "resident-0" in museum.controls
    assert not [name for name in museum.controls if name.startswith("wild-")]
    museum.tap("guide")
    assert set(ANIMALS) <= set(shown(museum))
    museum.tap("animal-3", "language")
    assert {"El Back", "Back nada.", "Photo 3"} <= set(shown(museum))
    assert faults(museum) == []
    museum.tap("done", "back", "language", "champions")
    assert {card.name for card in museum.services.deck_of(session(museum), "en").cards} == set(ANIMALS)
    arrive(museum, 2)
    museum.tap("cascadia")
    museum.follow_to("Farewell")
    [name] = set(ANIMALS) & set(shown(museum))
    assert {f"{name} swims.", "See Hall 2"} <= set(shown(museum))


@pytest.mark.parametrize(
    ("lines", "english", "spanish"),
    [
        ({"welcome": "All"}, "All", "All"),
        ({"welcome": "All", "welcome_es": "Hola"}, "All", "Hola"),
        ({"welcome_es": "Hola"}, "Hola", "Hola"),
        ({"closing": "Bye"}, "", ""),
    ],
)
def test_a_line_is_its_languages_own_or_else_any(lines, english, spanish):
    assert [KioskSettings(**lines).line("welcome", code) for code in ("en", "es")] == [english, spanish]


def test_changing_one_languages_line_leaves_the_other(museum):
    open_panel(museum)
    museum.tap("welcome", "closing-es", *["rub-out"] * 4, "key-a", "done")
    kiosk = museum.services.kiosk
    assert [kiosk.line("closing", code) for code in ("en", "es")] == ["See Hall 2", "See Haa"]


@pytest.mark.parametrize(
    ("size", "ground", "ink", "plate", "aspect"),
    [
        ((1200, 300), CLEAR, "navy", WHITE, 3.7),
        ((1200, 300), CLEAR, "white", INK, 3.7),
        ((300, 900), CLEAR, "#ffffee", INK, 0.6),
        ((400, 400), "#101828", "gold", "#101828", 1),
        ((400, 400), "white", "black", WHITE, 1),
    ],
)
def test_a_logo_stands_out_whole_on_a_plate_of_its_own_shape(tmp_path, size, ground, ink, plate, aspect):
    logo(size, ground, ink).save(tmp_path / "logo.png")
    read = Logo.read(tmp_path / "logo.png")
    assert read.aspect == pytest.approx(aspect, abs=0.1)
    drawn = read.draw(width := round(200 * read.aspect), 200)
    assert drawn.getpixel((width // 2, 5)) == Image.new("RGBA", (1, 1), plate).getpixel((0, 0))
    assert drawn.getpixel((width // 2, 100)) == Image.new("RGBA", (1, 1), ink).getpixel((0, 0))


def test_a_logos_empty_margins_do_not_make_it_small(tmp_path):
    logo((1000, 1000), CLEAR, "navy", margin=0.45).save(tmp_path / "logo.png")
    assert Logo.read(tmp_path / "logo.png").draw(200, 200).getpixel((100, 36))[:3] == (0, 0, 128)


def test_a_blank_logo_is_refused(tmp_path):
    Image.new("RGBA", (50, 50)).save(tmp_path / "logo.png")
    with pytest.raises(DeckError, match="blank"):
        Logo.read(tmp_path / "logo.png")


def test_a_desktop_previews_the_kiosk_counts_nothing_and_comes_back(start, tmp_path):
    furnish(tmp_path / "data")
    hand = start(f'language = "es"\n[kiosk]\nlayout = "table"\n{EXHIBIT}')
    hand.unlock("lock")
    hand.tap("museum", "preview")
    assert (hand.scene, hand.stage.canvas.at_table) == ("Attract", True)
    assert "Hello, bay!" in shown(hand)
    hand.tap("end-preview")
    assert (hand.scene, hand.stage.canvas.at_table) == ("Staff", False)
    hand.tap("preview")
    hand.tap_at((500, 500))
    hand.tap("redwood")
    hand.follow_to("Farewell")
    hand.tap("end-preview")
    assert "Museo" in shown(hand)
    assert hand.stage.sound.voice_volume == 0.8
    assert not [
        path.name for path in (tmp_path / "data").iterdir() if path.name.startswith(("usage", "status", "saved"))
    ]


@pytest.mark.parametrize("game", ["champions", "redwood"])
def test_its_categories_are_asked_in_the_visitors_language(museum, game):
    arrive(museum, 2)
    museum.tap("language", game)
    words = set()
    for _ in range(40):
        words.update(" ".join(shown(museum)).replace(":", " ").split())
        museum.wait(0.5) if museum.stage.scene.busy else museum.follow()
    assert words & {"Talla", "Prisa"} and not words & {"Size", "Speed"}


@pytest.mark.parametrize(("players", "turns"), [(2, 4), (4, 2)])
def test_a_small_deck_plays_every_card_in_champions(museum, players, turns):
    arrive(museum, players)
    museum.tap("champions")
    assert session(museum).view.turns == turns
    museum.follow_to("Farewell")
