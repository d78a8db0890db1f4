"""A teacher's hands in the studio."""

import pygame

from game.decks.deck import read_sheet

KEYS = {"\t": pygame.K_TAB, "\n": pygame.K_RETURN, "\b": pygame.K_BACKSPACE}


def let_go(hand, *paths):
    hand.send(pygame.DROPBEGIN)
    for path in paths:
        hand.send(pygame.DROPFILE, file=str(path))
        hand.step()
    hand.send(pygame.DROPCOMPLETE)
    hand.step()
    if hand.scene == "Lock":
        hand.unlock()


def drop(hand, *paths):
    let_go(hand, *paths)
    hand.settle()


def type_in(hand, letters):
    for letter in letters:
        if letter in KEYS:
            hand.key(KEYS[letter])
        else:
            hand.send(pygame.TEXTINPUT, text=letter)
            hand.step()


def stored(hand):
    """The only deck, as it now is on the disk."""
    hand.step()
    [folder] = hand.services.folders.decks.glob("[!.]*")
    return read_sheet(folder)[1]
