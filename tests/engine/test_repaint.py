from random import Random

import pygame
import pytest
from PIL import Image, ImageChops, ImageDraw

from game.art.pixels import Pixels
from game.art.text import set_text
from game.engine.lettering import lettered
from game.engine.repaint import changed_areas, patch, repaint
from game.engine.rounded import rounded
from game.engine.sprites import Sprite

WHOLE = pygame.Rect(0, 0, 420, 420)
GROUND = ("white", tuple(WHOLE), 255, 0)


def sprite(radius, alpha=255):
    image = Image.new("RGBA", (180, 180))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 179, 179), radius, (0, 90, 255, alpha))
    ImageDraw.Draw(image).line((30, 30, 150, 150), (255, 0, 0, alpha), 9)
    return Sprite.of(Pixels.of(image))


def flat(colour, *rect):
    return (colour, rect, 255, 0)


def painted_plainly(marks):
    surface = pygame.Surface(WHOLE.size)
    for source, rect, opacity, _clear_rows in marks:
        if isinstance(source, str):
            surface.fill(source, WHOLE.clip(rect))
        else:
            stretched = pygame.transform.scale(source, rect[2:]).convert(pygame.Surface((1, 1), pygame.SRCALPHA))
            stretched.set_alpha(opacity)
            surface.blit(stretched, rect)
    return as_image(surface)


def as_image(surface, mode="RGB"):
    return Image.frombytes(mode, surface.size, pygame.image.tobytes(surface, mode))


def greatest_difference(one, other):
    return max(high for _low, high in ImageChops.difference(one, other).getextrema())


def test_patching_any_frame_into_another_gives_the_whole_picture():
    rng, sprites = Random(1), [sprite(0), sprite(20), sprite(20, alpha=120)]

    def any_mark():
        size = rng.choice(((180, 180), (300, 333), (400, 280), (360, 400), (12, 300), (40, 40)))
        rect, picture = (rng.randrange(-30, 130), rng.randrange(-30, 130), *size), rng.choice(sprites)
        if rng.random() < 0.3:
            return flat(rng.choice(("red", "green")), *rect)
        return (picture.surface, rect, rng.choice((255, 255, 100)), picture.clear_rows_at(rect[3]))

    marks, patched, before = [any_mark() for _ in range(60)], pygame.Surface(WHOLE.size), []
    for _ in range(600):
        after = before[1:]
        for _ in range(rng.randint(0, 3)):
            if after and rng.random() < len(after) / 12:
                mark = after.pop(rng.randrange(len(after)))
                if rng.random() < 0.5:
                    after.insert(rng.randint(0, len(after)), mark)
            else:
                after.insert(rng.randint(0, len(after)), rng.choice(marks))
        after = [GROUND, *after]
        repaint(patched, after, changed_areas(before, after, WHOLE))
        assert greatest_difference(as_image(patched), painted_plainly(after)) <= 3  # blends round differently
        before = after


def test_a_sliding_crowd_is_patched_into_the_whole_picture():
    rng, back, disc = Random(2), sprite(0).stretched(WHOLE.size), sprite(60).stretched((40, 40))
    places = [(rng.randrange(400), rng.randrange(400)) for _ in range(60)]
    patched, before, left, top = pygame.Surface(WHOLE.size), [], 0, 0
    for _ in range(200):
        left = rng.choice((left, left + 7, left - 30, -left, rng.randrange(-500, 500)))
        top, side = rng.choice((top, top, rng.randrange(-40, 40))), rng.choice((40, 40, 40, 55))
        places[rng.randrange(60)] = (rng.randrange(400), rng.randrange(400))
        after = [GROUND, (back.surface, (left, top, *WHOLE.size), 255, 0)]
        after += [(disc.surface, (left + x, top + y, side, side), 255, side) for x, y in places]
        after.append(flat("tan", 10, 10, 90, 30))  # stands still, like the header
        shown, changed = patched.copy(), patch(patched, before, after)
        shown.blits([(patched, area, area) for area in changed])
        assert greatest_difference(as_image(shown), painted_plainly(after)) <= 3
        before = after


def test_marks_in_another_order_are_painted_only_if_they_overlap():
    left, right, across = flat("red", 0, 0, 10, 10), flat("blue", 50, 0, 10, 10), flat("tan", 5, 0, 10, 10)
    assert changed_areas([left, right], [right, left], WHOLE) == []
    assert changed_areas([left, right, across], [across, right, left], WHOLE) == [pygame.Rect(0, 0, 15, 10)]


def test_only_the_area_of_a_moved_mark_is_painted():
    before, after = ([GROUND, flat("red", x, 5, 10, 10)] for x in (5, 8))
    assert changed_areas(before, after, WHOLE) == [pygame.Rect(5, 5, 13, 10)]
    assert changed_areas(after, after, WHOLE) == []


def test_an_outline_appears_without_its_card_being_painted():
    card = flat("red", 20, 20, 360, 360)
    areas = changed_areas([GROUND, card], [GROUND, *rounded(9, 9, 382, 382, 30, "gold", 14), card], WHOLE)
    assert areas and pygame.Rect(60, 60, 280, 280).collidelist(areas) < 0


@pytest.mark.parametrize(("clear", "clear_rows"), [(None, 0), (0, 1), (8, 1), (2, 3), (6, 3), (4, 5)])
def test_the_clear_rows_take_in_every_row_that_is_not_quite_solid(clear, clear_rows):
    image = Image.new("RGBA", (5, 9), "red")
    if clear is not None:
        image.putpixel((3, clear), (255, 0, 0, 254))
    assert Pixels.of(image).clear_rows == clear_rows


@pytest.mark.parametrize("band", [0, 6])
@pytest.mark.parametrize("size", [(80, 80), (81, 80), (300, 80), (80, 300), (300, 200)])
def test_a_rounded_box_has_no_seam_and_no_stray_piece(size, band):
    plain = Image.new("RGB", WHOLE.size, "white")
    corners = (10, 10, 9 + size[0], 9 + size[1])
    ImageDraw.Draw(plain).rounded_rectangle(corners, 40, None if band else "black", "black", band)
    drawn = painted_plainly([GROUND, *rounded(10, 10, *size, 40, "black", band)])
    assert greatest_difference(drawn.reduce(10), plain.reduce(10)) < 25


@pytest.mark.parametrize("text", ["Tawny owl wins 10 cards!", "¿Pájaro? Nuʻu", "i"])
def test_the_screen_letters_a_text_as_paper_does(text):
    setting = set_text(text, 40, 300)
    screen, paper = as_image(lettered(setting, "#26332c", "centre"), "RGBA"), setting.draw("#26332c")
    ground = Image.new("RGBA", paper.size, "white")
    assert greatest_difference(Image.alpha_composite(ground, screen), Image.alpha_composite(ground, paper)) < 60


def test_the_last_step_of_a_slide_is_scrolled_too_though_the_old_backdrop_has_gone():
    old, new = (sprite(radius).stretched(WHOLE.size).surface for radius in (0, 1))
    before = [GROUND, (old, (-410, 0, 420, 420), 255, 0), (new, (10, 0, 420, 420), 255, 0)]
    surface = pygame.Surface(WHOLE.size)
    patch(surface, [], before)
    surface.set_at((200, 100), "magenta")  # which painting afresh would cover
    patch(surface, before, [GROUND, (new, tuple(WHOLE), 255, 0)])
    assert surface.get_at((190, 100)) == pygame.Color("magenta")
