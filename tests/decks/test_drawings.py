import io
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageDraw, ImageOps

from game.decks.drawings.figure import cut_out
from game.printing.drawing_sheet import make_drawing_sheet
from game.storage.folders import Folders
from tests.support.drawn_photos import (
    KINDS,
    Drawn,
    Kind,
    blank_paper,
    draw_animal,
    drawn_case,
    drawn_photo,
    filled_in_sheet,
    kind_of,
    photographed,
    scores,
)
from tests.support.folders import ROOT

SMALL = (880, 660)
CATEGORIES = ("Rarity", "Predator", "Size", "Lifespan", "Babies", "Speed")


@pytest.mark.parametrize("seed", range(2, len(KINDS) - 1), ids=lambda seed: kind_of(seed).name)
def test_the_whole_figure_is_kept_and_nothing_else(seed):
    score = scores(drawn_case(seed, SMALL))
    # Pale colour fades where the edge of a shadow crosses it.
    least = 0.8 if kind_of(seed).shadow and kind_of(seed).fill == "yellow" else 0.95
    assert score and min(score.values()) >= least, score


def test_faint_pencil_under_a_lamp_becomes_a_clear_sticker():
    photo = drawn_photo(12, SMALL)
    figure = cut_out(photo)
    assert figure.mode == "RGBA"
    assert figure.getchannel("A").getbbox() == (0, 0, *figure.size)
    pixels = np.asarray(figure)
    alpha, colours = pixels[..., 3], pixels[..., :3]
    soft = (alpha > 0) & (alpha < 255)
    assert soft.any() and colours[soft].min() > 245
    assert np.median(colours[alpha == 255]) == 255
    assert np.percentile(colours[alpha == 255], 1) < 160
    assert cut_out(photo).tobytes() == figure.tobytes()


def test_a_circle_seen_at_a_slant_comes_out_round():
    page = blank_paper()
    ImageDraw.Draw(page).ellipse((300, 130, 880, 710), outline="black", width=6)
    figure = cut_out(_photo_of(page, Kind("", tilt=25, zoom=0.65)))
    assert figure.width == pytest.approx(figure.height, rel=0.05)


def test_paint_on_a_screen_is_a_drawing_of_at_most_1000_pixels():
    screen = Image.new("RGB", (1600, 1200), "white")
    draw = ImageDraw.Draw(screen)
    draw.ellipse((150, 300, 1200, 950), "#f08a1d")
    draw.ellipse((1050, 150, 1480, 560), "#2a6fd6")
    assert 950 < max(cut_out(screen).size) <= 1000


def test_a_blank_page_has_no_figure():
    assert cut_out(_photo_of(blank_paper("lined"), Kind("", shadow=True)), insist=True) is None


@pytest.mark.parametrize(("size", "colour"), [((1, 1), "white"), ((1600, 3), "white"), ((130, 1600), "black")])
def test_a_plain_picture_has_no_figure(size, colour):
    assert cut_out(Image.new("RGB", size, colour), insist=True) is None


@pytest.mark.parametrize("animal", ["red-fox", "wandering-salamander"])
def test_a_full_scene_is_not_a_drawing(animal):
    png = resvg_py.svg_to_bytes(svg_path=str(ROOT / f"assets/art/animals/{animal}.svg"), width=600)
    assert cut_out(Image.open(io.BytesIO(bytes(png))).convert("RGB")) is None


@pytest.mark.parametrize("screen", ["deck", "print"])
def test_a_screenshot_is_not_a_drawing(screen):
    with Image.open(ROOT / f"docs/images/{screen}.png") as image:
        assert cut_out(ImageOps.contain(image.convert("RGB"), SMALL)) is None


def test_a_shaded_furry_shape_on_a_wall_is_a_drawing_only_if_someone_insists():
    y, x = np.mgrid[-1:1:600j, -1.4:1.4:800j]
    fur = 90 + 50 * y + np.random.default_rng(0).normal(0, 9, x.shape)
    pet = np.where((np.hypot(x, y * 1.3) < 0.7)[..., None], fur[..., None] * (1.3, 1, 0.7), 225)
    photo = Image.fromarray(pet.astype(np.uint8))
    assert cut_out(photo) is None
    assert cut_out(photo, insist=True)


def test_insisting_finds_a_drawing_on_coloured_paper():
    page = draw_animal(Image.new("RGB", blank_paper().size, "#7fc4f0"), KINDS[0], 0)
    photo = photographed(page, KINDS[0], 0, SMALL).picture
    assert np.median(np.asarray(cut_out(photo, insist=True))[..., :3]) == 255


@pytest.mark.parametrize(
    ("turn", "paper", "count"), [(0, "a4", 2), (90, "letter", 6), (180, "letter", 3), (270, "a4", 5)]
)
def test_our_sheet_gives_the_animal_alone_and_upright(tmp_path, turn, paper, count):
    blank = _printed(tmp_path, paper, count)
    case = filled_in_sheet(blank, KINDS[0], 2, turn, SMALL)
    assert min(scores(case).values()) > 0.97
    scan = filled_in_sheet(blank, replace(KINDS[0], desk=""), 2, 0, SMALL).body
    upright = scan.crop(scan.getbbox())
    seen = cut_out(case.picture).getchannel("A")
    seen, wanted = (np.asarray(shape.resize((40, 40))) > 127 for shape in (seen, upright))
    assert (seen == wanted).mean() > (np.rot90(seen, 2) == wanted).mean()
    assert seen[wanted].mean() > 0.9


def test_our_sheet_with_nothing_drawn_has_no_figure(tmp_path):
    assert cut_out(_photo_of(_printed(tmp_path, "a4", 4), KINDS[0]), insist=True) is None


def test_printing_the_sheet_does_not_load_numpy():
    code = "import sys, game.printing.drawing_sheet; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def _photo_of(page, kind):
    nothing = Image.new("L", page.size)
    return photographed(Drawn(page, nothing, nothing, nothing), kind, 1, SMALL).picture


def _printed(tmp_path, paper, count):
    folders = Folders.find(tmp_path)
    path = make_drawing_sheet(CATEGORIES[:count], paper, folders, lambda share: None)
    assert path.parent == folders.prints
    (page,) = pypdfium2.PdfDocument(path.read_bytes())
    assert CATEGORIES[count - 1] in page.get_textpage().get_text_range()
    return page.render(1.5).to_pil().convert("RGB")
