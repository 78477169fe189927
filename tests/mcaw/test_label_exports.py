"""Data sets as the labelling tools export them."""

import io
import unicodedata
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image

from mcaw.errors import BadLabels
from mcaw.labels import read_dataset
from tests.mcaw.test_labels import (
    BOX,
    EXPECTED,
    ROW,
    coco,
    coco_file,
    contents,
    voc,
    voc_file,
    write,
    yolo,
)

NAMES = "names: [edge, corner]\n"
CLASSES = {"classes.txt": "edge\ncorner\n"}
PAIR = {"images/a.jpg": None, "images/good.jpg": None, "labels/a.txt": ROW}
ROBOFLOW = "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n" + NAMES


def mask(*boxes, level=255, kind="PNG", size=(100, 200)):
    pixels, file = np.zeros(size, np.uint8), io.BytesIO()
    for x1, y1, x2, y2 in boxes:
        pixels[y1:y2, x1:x2] = level
    Image.fromarray(pixels).save(file, kind)
    return file.getvalue()


def labelme(points=((80, 60), (40, 20)), kind="rectangle", image="a.jpg"):
    shape = {"label": "corner", "points": points, "shape_type": kind}
    shapes = [shape, {"label": "__ignore__", "points": [[0, 0], [9, 9]]}]
    return {"shapes": shapes, "imagePath": image, "imageWidth": 200, "imageHeight": 100}


def mvtec(drawn=None):
    images = dict.fromkeys(["train/good/t.jpg", "test/good/good.jpg", "test/corner/a.jpg"])
    return images | {"ground_truth/corner/a_mask.png": drawn or mask(BOX), "license.txt": "Ours"}


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def rotated_voc(degrees):
    turn = f"<attribute><name>rotation</name><value>{degrees}</value></attribute>"
    return voc_file([40, 30, 80, 50]).replace(
        "</object>", f"<attributes>{turn}</attributes></object>"
    )


@pytest.mark.parametrize(
    ("files", "given"),
    [
        (PAIR | {"data.yaml": NAMES}, ""),
        (PAIR | {"data.yaml": NAMES}, "data.yaml"),
        (yolo(config=ROBOFLOW), ""),
        (under("valid", PAIR) | {"data.yaml": ROBOFLOW}, ""),
        (under("train", coco()) | {"README.roboflow.txt": "Exported"}, ""),
        (under("unpacked", yolo()), ""),
        (
            PAIR
            | {"data.yaml": "line2: line2.txt\n" + NAMES}
            | {"line2.txt": "data/images/a.jpg\ndata/images/good.jpg"},
            "",
        ),
        (voc() | {"AnnotationsVisualization/a.jpg": None}, ""),
        (voc(box=[80, 60, 40, 20]), ""),
        (voc() | {"ImageSets/Main/default.txt": "a\ngood"}, ""),
        ({"a.json": labelme(), "a.jpg": None, "good.jpg": None}, ""),
        ({"a.json": labelme(image="renamed.jpg"), "a.jpg": None, "good.jpg": None}, ""),
        (
            {
                "ann/1.json": labelme(image="..\\img\\a.jpg"),
                "img/a.jpg": None,
                "img/good.jpg": None,
            },
            "",
        ),
        (mvtec(), "test"),
        (mvtec(mask(BOX, level=1)), "test"),
        (mvtec(mask(BOX, kind="JPEG")), "test"),
        (mvtec() | {"ground_truth/edge/a_mask.png": mask([0, 0, 9, 9])}, "test"),
        ({"good/good.jpg": None, "corner/a.jpg": None, "mask/a.png": mask(BOX)}, ""),
        ({"good/good.jpg": None, "bad/a.jpg": None, "bad/a.txt": ROW} | CLASSES, ""),
    ],
)
def test_an_export_of_one_part_gives_its_boxes(tmp_path, files, given):
    data, val = read_dataset(write(tmp_path, files) / given)
    assert (contents(data), val) == (EXPECTED, None)


@pytest.mark.parametrize(
    "files",
    [
        under("images/Train", {"a.jpg": None, "good.jpg": None})
        | {"labels/Train/a.txt": ROW, "images/Validation/v.jpg": None, "images/Test/t.jpg": None}
        | {"Train.txt": "data/images/Train/a.jpg\ndata/images/Train/good.jpg"}
        | {"Validation.txt": "data/images/Validation/v.jpg", "Test.txt": "images/Test/t.jpg"}
        | {"data.yaml": "Test: Test.txt\nTrain: Train.txt\nValidation: Validation.txt\n" + NAMES},
        under("obj_Train_data", {"a.jpg": None, "good.jpg": None, "a.txt": ROW})
        | {"obj_Validation_data/v.jpg": None, "obj_Validation_data/v.txt": ""}
        | {"obj.names": "edge\ncorner", "Train.txt": "data/obj_Train_data/a.jpg"},
        voc()
        | {"JPEGImages/v.jpg": None, "JPEGImages/t.jpg": None}
        | under("ImageSets/Main", {"Train.txt": "a\ngood", "Validation.txt": "v", "Test.txt": "t"}),
        under("unpacked", voc() | {"JPEGImages/v.jpg": None, "ImageSets/Main/test.txt": "v"}),
        yolo(config=ROBOFLOW) | {"test/images/v.jpg": None},
        under("train", PAIR) | {"valid/images/v.jpg": None, "data.yaml": NAMES},
    ],
)
def test_an_exports_parts_stay_apart(tmp_path, files):
    train, val = read_dataset(write(tmp_path, files))
    assert (contents(train), contents(val)) == (EXPECTED, {"v": []})


def test_mvtec_trains_on_good_tiles_and_tests_on_the_rest(tmp_path):
    train, val = read_dataset(write(tmp_path, mvtec(mask(BOX, [100, 5, 103, 90]))))
    assert contents(train) == {"t": []}
    assert contents(val) == {"a": [("corner", [100, 5, 103, 90]), ("corner", BOX)], "good": []}


@pytest.mark.parametrize("spell", [quote, lambda name: unicodedata.normalize("NFD", name)])
@pytest.mark.parametrize("form", ["yolo", "coco", "voc", "labelme"])
def test_a_name_is_matched_in_another_spelling(tmp_path, spell, form):
    name = "cámara 1"
    other = spell(name)
    labels = {
        "yolo": {f"labels/{other}.txt": ROW, **CLASSES},
        "coco": {"result.json": coco_file(image={"file_name": f"images/{other}.jpg"})},
        "voc": {f"Annotations/{other}.xml": voc_file(filename=f"{other}.jpg")},
        "labelme": {f"images/{other}.json": labelme(image=f"{other}.jpg")},
    }[form]
    write(tmp_path, labels | {f"images/{name}.jpg": None, "images/good.jpg": None})
    assert contents(read_dataset(tmp_path)[0]) == {name: EXPECTED["a"], "good": []}


def test_two_images_that_differ_only_in_spelling_keep_their_own_labels(tmp_path):
    files = {"images/a b.jpg": None, "images/a%20b.jpg": None, "labels/a%20b.txt": ROW}
    data, _ = read_dataset(write(tmp_path, files | CLASSES))
    assert contents(data) == {"a b": [], "a%20b": EXPECTED["a"]}


@pytest.mark.parametrize(
    ("degrees", "box"),
    [(0.0, [40, 30, 80, 50]), (270.0, [50, 20, 70, 60]), (30.0, [37.68, 21.34, 82.32, 58.66])],
)
def test_cvats_rotation_turns_the_box(tmp_path, degrees, box):
    as_coco = coco(box=[40, 30, 80, 50], attributes={"occluded": False, "rotation": degrees})
    as_voc = voc() | {"Annotations/a.xml": rotated_voc(degrees)}
    for name, files in {"coco": as_coco, "voc": as_voc}.items():
        assert contents(read_dataset(write(tmp_path / name, files))[0])["a"] == [("corner", box)]


@pytest.mark.parametrize(
    ("kind", "points", "box"),
    [
        ("polygon", [[40, 30], [60, 20], [80, 60]], BOX),
        ("circle", [[60, 40], [72, 56]], BOX),
        ("line", [[60, 20], [60, 60]], [55, 20, 65, 60]),
        ("point", [[60, 40]], [55, 35, 65, 45]),
    ],
)
def test_each_labelme_shape_gives_the_box_around_it(tmp_path, kind, points, box):
    write(tmp_path, {"a.jpg": None, "b.jpg": None, "a.json": labelme(points, kind)})
    for given in ("a.json", "a.jpg"):
        assert contents(read_dataset(tmp_path / given)[0]) == {"a": [("corner", box)]}


def test_one_class_typed_in_several_ways_stays_one(tmp_path):
    names = ["córner", unicodedata.normalize("NFD", "córner"), "córner\xa0"]
    files = {f"{n}.xml": voc_file(name=name) for n, name in enumerate(names)}
    data, _ = read_dataset(write(tmp_path, files | {f"{n}.jpg": None for n in range(3)}))
    assert (data.names, [*contents(data).values()]) == (("córner",), [[("córner", BOX)]] * 3)


def test_a_stray_click_is_skipped_and_named(tmp_path, caplog):
    data, _ = read_dataset(write(tmp_path, yolo(ROW + "0 0.5 0.5 0 0\n")))
    assert contents(data) == EXPECTED
    assert "a.txt, line 2" in caplog.text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (yolo() | {"train/labels/gone.txt": ROW}, r"gone\.txt: there is no image"),
        (yolo() | {"train/labels/lot/good.txt": ROW}, r"good\.txt: there is no image"),
        ({"a.jpg": None, "a.txt": ROW, "gone.txt": ROW}, r"gone\.txt: there is no image"),
        (
            yolo(config=ROBOFLOW) | {"valid/images/v.jpg": None, "valid/labels/w.txt": ROW},
            r"w\.txt: there is no image",
        ),
        (yolo(config=ROBOFLOW + "kpt_shape: [2, 2]"), "key points"),
        ({"b.jpg": None, "a.json": labelme()}, r"a\.json: there is no image"),
        ({"a.jpg": None, "a.json": [{"annotations": [], "data": {}}]}, "export as COCO"),
        (mvtec() | {"test/edge/b.jpg": None}, r"b\.jpg is filed as defective"),
        ({"good/a.jpg": None, "bad/b.jpg": None}, r"b\.jpg is filed as defective"),
        (PAIR | {"classes.txt": ""}, r"classes\.txt: the file is empty"),
        (PAIR | {"classes.txt": "edge\n\x1b[32mcorner"}, "control character"),
        (mvtec(mask()), "the mask is empty"),
        (mvtec(mask(BOX, size=(99, 200))), "its image's size"),
        ({"JPEGImages/a.jpg": None, "SegmentationClass/a.png": mask(BOX)}, "may hold labels"),
    ],
)
def test_labels_that_would_be_lost_are_an_error(tmp_path, files, message):
    with pytest.raises(BadLabels, match=message):
        read_dataset(write(tmp_path, files))
