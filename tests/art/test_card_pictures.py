"""The ready-made pictures that shorten a first print. If these fail, run tools.make_ready_made."""

from PIL import ImageChops

from game.art import picture
from game.art.picture import CARD_PICTURES, card_picture, rasterise
from tools.make_ready_made import ON_CARD, card_drawings


def test_each_built_in_card_has_one_and_none_is_left_over():
    assert set(CARD_PICTURES.iterdir()) == {card_picture(svg, *ON_CARD) for svg in card_drawings()}


def test_they_match_their_drawings_which_stand_in_for_a_damaged_one(tmp_path, monkeypatch):
    ready = {svg: rasterise(svg, *ON_CARD, fill=True) for svg in card_drawings()}
    monkeypatch.setattr(picture, "CARD_PICTURES", tmp_path)
    for svg, image in ready.items():
        card_picture(svg, *ON_CARD).write_bytes(b"damaged")
        difference = ImageChops.difference(image.convert("RGB"), rasterise(svg, *ON_CARD, fill=True).convert("RGB"))
        assert max(high for _low, high in difference.reduce(4).getextrema()) < 8
