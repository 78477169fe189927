"""Recipes as TOML and JSON text."""

import json
import tomllib
from pathlib import Path
from typing import NamedTuple

import tomli_w
from pydantic import Field, ValidationError

from mcaw.card import Card
from tilesight.errors import BadRecipe, NotFound, mistakes
from tilesight.recipes.recipe import Model, Recipe
from tilesight.recipes.rules import Rules
from tilesight.records import Name

SAMPLE = Path(__file__).with_name("sample_recipe.toml")


class Document(Rules):
    """Rules, and the product that they are for."""

    product: Name | None = None
    version: int | None = Field(default=None, ge=0)


class Written(NamedTuple):
    product: str
    rules: Rules
    version: int | None  # that the text was exported from


def from_toml(data: bytes, product: str | None = None) -> Written:
    try:
        fields = tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRecipe([("", "the recipe must be saved as UTF-8")]) from None
    except (ValueError, RecursionError) as error:
        raise BadRecipe([("", f"the recipe is not valid TOML: {error}")]) from None
    if not fields:
        raise BadRecipe([("", "the recipe is empty")])
    return from_json(json.dumps(fields, default=str), product)


def from_json(text: str | bytes, product: str | None = None) -> Written:
    """If `product` is given, the text may name no other."""
    try:
        # Strict, so that neither "1.500" nor `true` is taken for a number.
        document = Document.model_validate_json(text, strict=True)
    except ValidationError as error:
        raise BadRecipe(mistakes(error)) from None
    name = product or document.product
    if name is None:
        raise BadRecipe([("product", "the recipe must name its product")])
    if document.product not in (None, name):
        raise BadRecipe([("product", f"the recipe is for {document.product!r}, not {name!r}")])
    rules = Rules(**{key: getattr(document, key) for key in Rules.model_fields})
    return Written(name, rules, document.version)


def read(path: Path) -> tuple[str, Rules]:
    """The product and its rules, for grading by a file without saving it."""
    return load(path)[:2]


def bound(path: Path, card: Card) -> Recipe:
    """A file's recipe, for grading with this one model and no database."""
    model = Model.of(card)

    def find(wanted: str | None) -> Model:
        if wanted and not model.answers_to(wanted):
            raise NotFound(
                f"the model in use is {model.pinned}; give that of {wanted!r} as --model"
            )
        return model

    return Recipe.bind(*read(path), find)


def load(path: Path) -> Written:
    try:
        return from_toml(path.read_bytes())
    except OSError as error:
        raise BadRecipe([("", f"cannot read {path}: {error.strerror}")]) from error


def to_toml(recipe: Recipe) -> str:
    fields = recipe.rules.model_dump(mode="json", exclude_defaults=True)
    return tomli_w.dumps({"product": recipe.name, "version": recipe.version, **fields})
