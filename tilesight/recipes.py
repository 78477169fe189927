"""A recipe: the model and the rules by which a product is graded."""

from typing import Self

from mcaw.card import Card
from tilesight.records import ModelRef, RecipeRef, Record

DEFAULT = "default"


class Rules(Record):
    """What a recipe says. A stored version never changes."""

    model: ModelRef
    thresholds: dict[str, float]

    @classmethod
    def of(cls, card: Card) -> Self:
        """The default rules: any defect at or over its class's threshold fails the tile."""
        model = ModelRef(name=card.name, arch=card.arch, digest=card.digest)
        return cls(model=model, thresholds=card.thresholds)

    def lowered_to(self, score: float) -> Self:
        thresholds = {label: min(usual, score) for label, usual in self.thresholds.items()}
        return self.model_copy(update={"thresholds": thresholds})


class Recipe(Record):
    name: str
    version: int
    rules: Rules

    @property
    def ref(self) -> RecipeRef:
        return RecipeRef(name=self.name, version=self.version)
