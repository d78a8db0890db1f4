"""What everyone on a quest can see."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from game.games.cascadia.state.land import Land, habitat_tokens
from game.games.cascadia.state.pieces import Tile
from game.games.cascadia.state.view import CascadiaView


@dataclass(frozen=True)
class QuestView(CascadiaView):
    """Every seat has the same land and the same animal tokens, and `turns` is for them all."""

    goal: Mapping[str, int]
    stack: tuple[Tile, ...] | None  # shown only in a puzzle

    def __hash__(self) -> int:
        return hash((self.land, self.market))

    @property
    def land(self) -> Land:
        return self.lands[0]

    @property
    def sought(self) -> Collection[str]:
        return self.goal

    def turns_played(self, seat: int = 0) -> int:
        return len(self.land.tiles)

    @cached_property
    def earned(self) -> Counter[str]:
        """Q3."""
        groups = self.land.habitat_groups()
        habitats = (habitat for habitat, group in groups for _ in range(habitat_tokens(len(group))))
        return Counter((*self.sightings[0], *habitats))

    @property
    def met(self) -> bool:
        return all(self.earned[kind] >= count for kind, count in self.goal.items())
