import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor

from game.art.cutout import Cutout
from game.art.palette import PAPER
from game.art.picture import ART, Drawing
from game.art.sticker import Sticker
from game.decks.art.categories import category_look
from game.decks.art.faces import CardBack, CardFace, card_problems, row_of
from game.decks.cards import Card
from game.decks.deck import built_in_deck
from game.games.cascadia.art.postcard import Postcard
from game.games.cascadia.art.tiles import HexFace, ScoringAid, TokenBack, TokenFace, WildlifeCard
from game.games.cascadia.box import tile_set
from game.games.cascadia.kit.diagrams import Diagram
from game.games.cascadia.scenery import arrangement
from game.games.cascadia.state.pieces import Hexagon
from game.games.quests.art.goal import Wanted
from game.games.redwood.art.special_cards import SpecialFace
from game.language.translation import languages
from tests.support.kits import CASCADIA_KIT
from tools.make_ready_made import READY_MADE

NEWT = Card("newt", "Newt", (3, 7))
TWO = ("Size", "Speed")
PICTURES = [
    CardFace(replace(NEWT, endangered=True, credit="Ana"), TWO, "en"),
    SpecialFace("cpr-card", "en"),
    SpecialFace("endangered-card", "en", "low-ink"),
    CardBack(),
    HexFace(Hexagon("river", "bear")),
    TokenFace("prairie"),
    TokenBack(2),
    WildlifeCard("fox", None, "en"),
    WildlifeCard("elk", "line", "en"),
    ScoringAid("en"),
    *(Diagram(section.diagram) for section in CASCADIA_KIT.rulebook.sections if section.diagram),
    Cutout("bobcat"),
    Sticker("bobcat"),
    Sticker("bobcat", met=False),
    Wanted("fox", "bend", 1),
    Wanted("river"),
    Postcard(arrangement("coast", ("bear", "river"), ((0, 1), (1, 0))), "<b>Maya & Leo</b>"),
]


def face(card=NEWT, categories=TWO):
    return CardFace(card, categories, "en").draw(250, 350)


def changed(one, other):
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox()


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: type(picture).__name__)
def test_a_picture_fills_any_size_and_names_every_file_that_it_reads(picture, monkeypatch):
    read, read_text = set(), Path.read_text
    tile_set.cache_clear()
    monkeypatch.setattr(Path, "read_text", lambda path, **how: read.add(path) or read_text(path, **how))
    for size in ((9, 7), (131, 180)):
        image = pickle.loads(pickle.dumps(picture)).draw(*size)
        assert (image.mode, image.size) == ("RGBA", size) and image.getbbox()
    assert read and read <= set(picture.sources())


def test_corners_are_round_on_screen_and_square_on_paper():
    assert face().getpixel((0, 0))[3] == 0
    assert CardFace(NEWT, TWO, "en", "paper").draw(250, 350).getchannel("A").getextrema() == (255, 255)


@pytest.mark.parametrize("count", range(2, 7))
def test_a_value_shows_inside_its_own_row(count):
    categories, card = tuple("abcdef"[:count]), replace(NEWT, values=(0,) * count)
    left, top, right, bottom = changed(
        face(card, categories), face(replace(card, values=(0, 10, 0, 0, 0, 0)), categories)
    )
    x, y, w, h = row_of(1, count)
    assert x <= left * 3 < right * 3 <= x + w and y <= top * 3 < bottom * 3 <= y + h


@pytest.mark.parametrize("name", ["gone.jpg", "broken.jpg", "broken.svg"])
def test_an_unreadable_picture_gets_the_placeholder(tmp_path, name):
    if name != "gone.jpg":
        (tmp_path / name).write_text("<svg <", encoding="utf-8")
    assert face(replace(NEWT, picture=tmp_path / name)) == face()


@pytest.mark.parametrize("size", [(100, 400), (400, 100), (300, 200)])
def test_the_whole_of_a_photo_shows_and_is_not_squeezed(tmp_path, size):
    photo = Image.new("RGB", size, "#ff00ff")
    photo.paste("#00ff00", (12, 12, size[0] - 12, size[1] - 12))
    photo.save(tmp_path / "framed.png")
    image = face(replace(NEWT, picture=tmp_path / "framed.png")).convert("RGB")
    edge, inside = (
        ImageChops.difference(image, Image.new("RGB", image.size, colour))
        .convert("L")
        .point(lambda far: far < 6)
        .getbbox()
        for colour in ("#ff00ff", "#00ff00")
    )
    assert edge[0] < inside[0] and edge[1] < inside[1] and edge[2] > inside[2] and edge[3] > inside[3]
    assert (edge[2] - edge[0]) / (edge[3] - edge[1]) == pytest.approx(size[0] / size[1], rel=0.08)


@pytest.mark.parametrize("language", languages())
def test_our_own_cards_fit_and_have_our_icons(language):
    deck = built_in_deck(language)
    assert [problem for card in deck.cards for problem in card_problems(card, deck.categories)] == []
    icons = [category_look(deck.categories, index)[0].split("/")[1] for index in range(5)]
    assert icons == ["rarity", "predator", "size", "lifespan", "babies"]


@pytest.mark.parametrize("field", ["name", "scientific", "fact", "credit"])
def test_text_that_is_cut_off_is_reported(field):
    (problem,) = card_problems(replace(NEWT, **{field: "long " * 80}), TWO)
    assert field in problem


def test_long_categories_and_unknown_letters_are_reported():
    long, letters = card_problems(replace(NEWT, name="熊"), ("Size", "how far " * 20))
    assert "how far" in long and letters.endswith("熊 (U+718A)")


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in ImageColor.getrgb(colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    "categories",
    ["a,b,c,d,e,f", "Speed,RAREZA,predator,Tamano,Life span,Crías", "Size,Weight,Mass,Rarity,x,Eggs"],
)
def test_categories_differ_in_shape_and_colour_and_are_legible(categories):
    drawings, colours = zip(*(category_look(tuple(categories.split(",")), index) for index in range(6)), strict=True)
    assert len(set(drawings)) == len(set(colours)) == 6
    assert all(Drawing(name).sources()[0].exists() for name in drawings)
    assert all((luminance(PAPER) + 0.05) / (luminance(colour) + 0.05) >= 4.5 for colour in colours)


@pytest.mark.parametrize(
    ("name", "icon"),
    [
        ("TAMANO", "size"),
        ("Longevidad", "lifespan"),
        ("Vida larga", "lifespan"),
        ("life-span", "lifespan"),
        ("Speed", "speed"),
        ("Smell", "shape-0"),
    ],
)
def test_a_category_is_known_however_it_is_written(name, icon):
    assert category_look((name, "Noise"), 0)[0] == f"categories/{icon}"


def test_every_cutout_stands_on_the_bottom_edge_with_no_scenery():
    for path in (ART / "animals").glob("*.svg"):
        image = Cutout(path.stem).draw(60, 60)
        left, top, right, bottom = image.getbbox()
        assert bottom == 60 and max(right - left, bottom - top) == 60, path.stem
        assert image.crop((left, top, right, bottom)).getchannel("A").getextrema()[0] == 0, path.stem


def test_a_postcard_puts_the_nearer_token_in_front():
    near, far = ("bear", 0.5, 0.62), ("mountain", 0.5, 0.6)
    pictures = (
        arrangement("alpine", tuple(token[0] for token in tokens), tuple(token[1:] for token in tokens))
        for tokens in ((near, far), (far, near), (near,))
    )
    one, other, bear = (Postcard(picture, "").draw(600, 400) for picture in pictures)
    assert one == other and one.getpixel((300, 205)) == bear.getpixel((300, 205))


@pytest.mark.parametrize("name", READY_MADE)
def test_a_ready_made_picture_matches_its_drawing(name):
    """If not, run tools.make_ready_made."""
    drawing, size = Drawing(name, fill=True), READY_MADE[name]
    difference = ImageChops.difference(drawing.draw(*size), drawing.afresh(*size))
    assert max(high for _low, high in difference.reduce(4).getextrema()) < 8
