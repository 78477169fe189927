import pytest

from tests.tilesight.products import CAMERA, SAMPLE, find_model, sample_with
from tilesight.db import tables
from tilesight.db.products import recipes
from tilesight.errors import BadRecipe, Conflict, NotFound
from tilesight.recipes.recipe import Recipe
from tilesight.recipes.recipe_files import from_json, from_toml, to_toml

TILE = {"width_mm": 600, "height_mm": 600}


def load(data):
    return Recipe.bind(*from_toml(data)[:2], find_model)


def test_a_recipe_saved_by_notepad_loads():
    text = SAMPLE.replace("sample-600", "Marmol añil")
    assert load(text.replace("\n", "\r\n").rstrip().encode("utf-8-sig")) == load(text.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused_and_never_guessed(encoding):
    with pytest.raises(BadRecipe, match="saved as UTF-8"):
        load(SAMPLE.replace("sample-600", "añil").encode(encoding))


def test_an_exported_recipe_reads_back_the_same():
    recipe = sample_with(cameras={"top.left": CAMERA | {"ignore": [[0, 0, 5, 5]], "turn": 90}})
    assert load(to_toml(recipe).encode()).rules == recipe.rules
    assert from_json(recipe.rules.model_dump_json(), "sample")[1] == recipe.rules


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('["scratch"]', '["craze"]', "grades[2].allow[3].labels: the model has no class 'craze'"),
        ("size_mm = 3.0", "size = 3.0", "grades[1].allow[1].size: Extra"),
        ("size_mm = 3.0", "size_mm = 3,0", "line 25"),
        ("size_mm = 3.0", 'size_mm = "3.000"', "grades[1].allow[1].size_mm"),
        ("size_mm = 3.0", "size_mm = nan", "grades[1].allow[1].size_mm"),
        ('"sample-600"', '" "', "product: must not be blank"),
        ("count = 4", "count = true", "grades[2].allow[1].count"),
        ("count = 4", "", "grades[2].allow[1].count: is required"),
        ("passes = true", "passes = false", "grades[2].passes: a better grade fails"),
        ('"second"', '"reject"', "grades[2].name"),
        ("whole_tile = true", "whole_tile = false", "size.camera: measuring size needs"),
        ("whole_tile = true", "whole_tile = false", "grades[1].allow[1]: limits in mm need"),
        ("whole_tile = true", 'model = "other"', "cameras.top.model: no model is named"),
        ("whole_tile = true", "thresholds = { dot = 0.5 }", "cameras.top.thresholds: the model"),
        ("whole_tile = true", "thresholds = { edge = 50 }", "cameras.top.thresholds.edge"),
        ("whole_tile = true", "ignore = [[5, 5, 2, 2]]", "cameras.top.ignore[1]: must be"),
        ("[tile]\nwidth_mm = 600\nheight_mm = 600", "", "tile: measuring size needs"),
        ('product = "sample-600"', "", "product: the recipe must name"),
        (SAMPLE, "", "empty"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_refused_with_its_place(right, wrong, words):
    with pytest.raises(BadRecipe) as refusal:
        load(SAMPLE.replace(right, wrong, 1).encode())
    assert words in str(refusal.value)


def test_saving_again_keeps_a_calibration_unless_it_is_removed(bench):
    first = bench.save("oak", tile=TILE, cameras={"top": CAMERA})
    assert bench.save("oak", tile=TILE, cameras={"top": {"whole_tile": True}}) == first
    removed = bench.save("oak", tile=TILE, cameras={"top": CAMERA | {"calibration": None}})
    assert (removed.version, removed.view("top").camera.calibration) == (2, None)
    assert bench.read(recipes.find, "oak", 1) == first


def test_an_edit_of_a_stale_version_is_refused(bench):
    old = bench.save("oak")
    bench.save("oak", thresholds={"corner": 0.7})
    with pytest.raises(Conflict, match="at version 2"), bench.database.transaction() as connection:
        recipes.save(connection, old, replaces=1, by="test")


def test_a_restart_with_another_model_changes_no_edited_recipe(bench):
    edited, oak = bench.save("default", thresholds={"corner": 0.7}), bench.save("oak")
    with bench.database.transaction() as connection:
        card = bench.detector.card.model_copy(update={"scale": 0.5})
        assert recipes.ensure_default(connection, card) == edited
    assert bench.save("oak") == oak
    assert bench.save("oak", model="scripted").rules.model == f"scripted@{card.digest[:12]}"


def test_a_wrong_item_is_one_mistake():
    with pytest.raises(BadRecipe) as refusal:
        load(SAMPLE.replace('zones = ["edge"]', 'zones = ["edges"]').encode())
    assert [place for place, _ in refusal.value.mistakes] == ["grades[2].allow[2].zones[1]"]


def test_spaces_around_a_name_are_dropped():
    assert load(SAMPLE.replace("sample-600", "oak ").encode()).name == "oak"


def test_an_unknown_product_is_told_the_known_ones(bench):
    bench.save("oak")
    with pytest.raises(NotFound, match="known products: 'oak', 'default'"):
        bench.read(recipes.find, "oka")


@pytest.mark.parametrize("based_on", [1, None])
def test_an_earlier_export_cannot_undo_a_calibration(bench, based_on):
    old = bench.save("oak", tile=TILE, cameras={"top": CAMERA})
    again = {"calibration": {"mm_per_px": [0.6, 0.6], "colour": [0.5]}}
    bench.save("oak", tile=TILE, cameras={"top": CAMERA | again})
    with bench.database.transaction() as connection:
        with pytest.raises(Conflict, match="set `version = 2`"):
            recipes.check_edit(connection, old, based_on)
        recipes.check_edit(connection, old, 2)


def test_each_camera_follows_the_recipe_s_whole_tile_unless_it_says_otherwise(bench):
    cameras = {"top": {"whole_tile": True}, "low": {}}
    assert bench.save("oak", cameras=cameras).part_cameras == []
    assert bench.save("ash", whole_tile=False, cameras=cameras).part_cameras == ["low"]


def test_of_recipes_that_predate_whole_tile_only_the_unedited_default_takes_it(bench):
    bench.save("oak")
    with bench.database.transaction() as connection:
        stored = bench.detector.recipe.rules.model_dump(exclude={"whole_tile"})
        connection.execute(tables.recipes.update().values(rules=stored))
        assert recipes.ensure_default(connection, bench.detector.card).version == 2
        parts = {each.name: each.part_cameras for each in recipes.current(connection)}
    assert parts == {"default": [], "oak": [None]}
