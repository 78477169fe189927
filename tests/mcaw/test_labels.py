import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from mcaw.errors import BadLabels, Refusal
from mcaw.labels import align, read_dataset, read_good, split
from mcaw.types import Dataset, Sample

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
BOX = [40, 20, 80, 60]
ROW = "1 0.3 0.4 0.2 0.4\n"
CONFIG = "train: train/images\nnames: [edge, corner]\n"
EXPECTED = {"a": [("corner", BOX)], "good": []}


def write(folder, files):
    """Each name with its text, its JSON document, or (for None) a 200x100 image."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            Image.new("L", (200, 100), 128).save(path, "JPEG")
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.write_bytes(
                (content if isinstance(content, str) else json.dumps(content)).encode()
            )
    return folder


def contents(dataset):
    return {
        s.path.stem: [
            (dataset.names[label], box.astype(float).round(2).tolist())
            for label, box in zip(s.labels, s.boxes, strict=True)
        ]
        for s in dataset.samples
    }


def yolo(rows=ROW, config=CONFIG):
    images = {"train/images/a.jpg": None, "train/images/good.jpg": None}
    return {"data.yaml": config, "train/labels/a.txt": rows, **images}


def coco_file(box=BOX, image=None, **annotation):
    bbox = [box[0], box[1], box[2] - box[0], box[3] - box[1]]
    return {
        "images": [
            {"id": 7, "file_name": "a.jpg", "width": 200, "height": 100, **(image or {})},
            {"id": 8, "file_name": "good.jpg"},
        ],
        "categories": [{"id": 3, "name": "edge"}, {"id": 9, "name": "corner"}],
        "annotations": [{"image_id": 7, "category_id": 9, "bbox": bbox, **annotation}],
    }


def coco(**changes):
    return {"labels.json": coco_file(**changes), "images/a.jpg": None, "images/good.jpg": None}


def voc_file(box=BOX, name="corner", filename="a.jpg"):
    tags = zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True)
    corners = "".join(f"<{tag}>{value}</{tag}>" for tag, value in tags)
    return (
        f"<annotation><filename>{filename}</filename><size><width>200</width><height>100</height>"
        f"</size><object><name>{name}</name><bndbox>"
        f"{corners}</bndbox></object></annotation>"
    )


def voc(**changes):
    images = {"JPEGImages/a.jpg": None, "JPEGImages/good.jpg": None}
    return {"Annotations/a.xml": voc_file(**changes), **images}


def tianchi(box=BOX, name="a.jpg", category=2):
    row = {"name": name, "image_width": 200, "image_height": 100, "category": category, "bbox": box}
    others = {"train_imgs/good.jpg": None, "testA_imgs/unknown.jpg": None}
    return {"train_annos.json": [row], f"train_imgs/{name}": None, **others}


@pytest.mark.parametrize(
    ("files", "given_path"),
    [
        *((yolo(), path) for path in ("", "data.yaml", "train", "train/images")),
        (yolo("1 0.2 0.2 0.4 0.2 0.4 0.6 0.2 0.6"), ""),
        (yolo("\ufeff\r\n1.0\t0.3  0.4 0.2 4e-1 \r\n# checked\r\n" + ROW), ""),
        (yolo(config="train: ../train/images\nval:\nnc: 2\nnames: {1: corner, 0: edge}"), ""),
        (yolo(config="path: ../gone\ntrain: C:\\me\\train\\images\nnames: [edge, corner]"), ""),
        (yolo(config=CONFIG.encode("utf-16")), ""),
        (
            yolo(config="train: list.txt\nnames: [edge, corner]")
            | {"list.txt": "./train/images/a.jpg\n/home/me/train/images/good.jpg"},
            "",
        ),
        ({"a.jpg": None, "good.jpg": None, "a.txt": ROW, "classes.txt": "edge\ncorner\n"}, ""),
        (coco(), ""),
        (coco(), "labels.json"),
        (coco(image={"file_name": "D:\\export\\images\\A.JPG"}, image_id="7"), ""),
        (coco() | {"images/a.png": None}, ""),
        (voc(), ""),
        (voc(), "JPEGImages"),
        (voc(filename="before-renaming.jpg"), "Annotations"),
        ({"a.xml": voc_file(), "a.jpg": None, "good.jpg": None}, ""),
        (tianchi(), ""),
        (tianchi(), "train_annos.json"),
    ],
)
def test_every_layout_gives_the_same_boxes(tmp_path, files, given_path):
    data, val = read_dataset(write(tmp_path, files) / given_path)
    assert contents(data) == EXPECTED
    assert val is None


@pytest.mark.parametrize(
    "files",
    [
        yolo(config=CONFIG + "val: valid/images") | {"valid/images/v.jpg": None},
        {"images/train/a.jpg": None, "images/train/good.jpg": None, "images/val/v.jpg": None}
        | {"labels/train/a.txt": ROW, "classes.txt": "edge\ncorner"},
        {"train/_annotations.coco.json": coco_file(), "train/a.jpg": None, "train/good.jpg": None}
        | {"valid/v.jpg": None},
        {"train2017/a.jpg": None, "train2017/good.jpg": None, "val2017/v.jpg": None}
        | {"val2017/a.jpg": None, "annotations/instances_train2017.json": coco_file()}
        | {
            "annotations/instances_val2017.json": {
                "images": [{"id": 1, "file_name": "v.jpg"}],
                "categories": [],
                "annotations": [],
            }
        },
        voc() | {"JPEGImages/v.jpg": None, "ImageSets/Main/val.txt": "v\n"},
    ],
)
def test_a_layouts_validation_part_is_found(tmp_path, files):
    train, val = read_dataset(write(tmp_path, files))
    assert (contents(train), contents(val)) == (EXPECTED, {"v": []})
    assert train.names == val.names


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (yolo(ROW + "\n2 0.5 0.5 0.1 0.1"), r"a\.txt, line 3: class 2"),
        (yolo("1 60 40 40 40"), "line 1: 60 is not a fraction"),
        (yolo("1 0,3 0,4 0,2 0,4"), "line 1: expected numbers"),
        (yolo("1 0.3 0.4 0.2 0.4 0.9"), "line 1: .* found 5"),
        (yolo("1 0.3 0.4 -0.1 0.4"), "line 1: .* negative width"),
        (yolo("1 nan 0.4 0.2 0.4"), "line 1: nan"),
        (yolo(ROW.encode("utf-16")), "not UTF-8"),
        (yolo() | {"train/labels/good.jpg.txt": ROW}, r"name it good\.txt"),
        (yolo() | {"train/images/b.jpg": "text"}, r"b\.jpg: .*not a JPEG"),
        (yolo(config=CONFIG + "val: valid/images"), "valid/images was not found"),
        (yolo(config=CONFIG + "nc: 3"), "`nc` is 3"),
        (yolo(config="names: [a"), "not valid YAML"),
        ({"data.yaml": CONFIG, "train/images/a.jpg": None}, "no label files"),
        (coco(bbox=[1, 2, "x", 4]), r"annotations\[0\]\.bbox\[2\]"),
        (coco(bbox=[300, 2, 5, 4]), r"annotations\[0\]: .* outside"),
        (coco(category_id=4), r"annotations\[0\]: no category"),
        (coco(image_id=4), r"annotations\[0\]: no image"),
        (coco(image={"id": 8}), r"images\[1\]: the id 8 is used twice"),
        (coco(image={"file_name": "b.jpg"}), r"images\[0\]: there is no image b\.jpg"),
        (coco(image={"width": 100, "height": 200}), "resized or rotated"),
        (coco() | {"other/a.jpg": None}, "could be"),
        (coco() | {"more.json": coco_file()}, r"give one of labels\.json, more\.json"),
        (coco() | {"labels.json": '{"annotations":\n['}, "line 2: not valid JSON"),
        (voc(box=[1, 2, "", 4]), r"a\.xml, object 1: <bndbox/xmax>"),
        (voc(name=""), "object 1: <name> is missing"),
        (voc(name="<"), "not valid XML.*line 1"),
        (tianchi(category=9), r"\[0\]\.category"),
        ({"a.jpg": None, "a.json": {"shapes": []}}, r"a\.json may hold labels"),
        ({"images/a.jpg": None, "labels/b.txt": ROW}, r"b\.txt may hold labels"),
        ({"images/a.jpg": None, "annotations/a.txt": ROW}, r"a\.txt may hold labels"),
    ],
)
def test_a_bad_label_names_its_place(tmp_path, files, message):
    with pytest.raises(BadLabels, match=message):
        read_dataset(write(tmp_path, files))


def test_images_without_labels_are_good_tiles(tmp_path):
    write(tmp_path, {"a.jpg": None, "lot 2/b.jpg": None, "README.txt": "Good ones"})
    assert contents(read_dataset(tmp_path)[0]) == {"a": [], "b": []}
    assert contents(read_good(tmp_path / "a.jpg")) == {"a": []}


def test_images_labelled_from_outside_their_folder_are_not_taken_for_good(tmp_path):
    with pytest.raises(BadLabels, match=r"train_annos\.json lists these images"):
        read_dataset(write(tmp_path, tianchi()) / "train_imgs")


def test_yolo_labels_without_names_are_numbered_and_borrow_none(tmp_path):
    files = {"data.yaml": CONFIG, "other/images/a.jpg": None, "other/labels/a.txt": ROW}
    write(tmp_path, files | {"other/deploy.yml": "namespace: plant"})
    assert read_dataset(tmp_path / "other")[0].names == ("class_0", "class_1")


def test_class_names_stay_text(tmp_path):
    write(tmp_path, yolo(config="train: train/images\nnames: [no, 007, 1.50, 裂纹]"))
    assert read_dataset(tmp_path)[0].names == ("no", "007", "1.50", "裂纹")


def test_roboflows_parent_category_is_not_a_class(tmp_path):
    files = coco()
    files["labels.json"]["categories"] = [
        {"id": 0, "name": "defects", "supercategory": "none"},
        {"id": 9, "name": "corner", "supercategory": "defects"},
    ]
    assert read_dataset(write(tmp_path, files))[0].names == ("corner",)


@pytest.mark.parametrize(
    ("files", "tile"),
    [
        (coco(image={"tile": 0}), "0"),
        (tianchi(name="197_2_t20201119084916148_CAM1.jpg"), "197_2"),
        ({"a_jpg.rf.62ff.jpg": None}, "a_jpg"),
    ],
)
def test_a_frame_knows_its_tile(tmp_path, files, tile):
    assert read_dataset(write(tmp_path, files))[0].samples[0].tile == tile


def test_boxes_are_on_the_upright_image_which_is_not_decoded(tmp_path):
    write(tmp_path, yolo())
    exif = Image.Exif()
    exif[0x0112] = 6
    path = tmp_path / "train/images/a.jpg"
    Image.new("L", (100, 200)).save(path, exif=exif)
    path.write_bytes(path.read_bytes()[:-50])
    assert contents(read_dataset(tmp_path)[0]) == EXPECTED


@seeded
@given(st.integers(0, 190), st.integers(0, 90), st.integers(1, 19), st.integers(1, 19))
def test_any_box_reads_the_same_in_every_format(tmp_path_factory, x, y, width, height):
    box = [x, y, x + width, y + height]
    row = f"1 {(x + width / 2) / 200} {(y + height / 2) / 100} {width / 200} {height / 100}"
    for files in (yolo(row), coco(box=box), voc(box=box), tianchi(box)):
        data, _ = read_dataset(write(tmp_path_factory.mktemp("set"), files))
        assert contents(data)["a"] == [("corner", [x, y, min(box[2], 200), min(box[3], 100)])]


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (yolo(), "data.yaml"),
        (yolo(), "train/labels/a.txt"),
        (coco(), "labels.json"),
        (voc(), "Annotations/a.xml"),
        (tianchi(), "train_annos.json"),
    ],
)
def test_a_mutated_label_file_is_refused_or_gives_sound_boxes(tmp_path, files, name):
    path = write(tmp_path, files) / name
    original, rng, refused = path.read_bytes(), np.random.default_rng(0), 0
    for _ in range(150):
        data = bytearray(original)
        data[rng.integers(len(data))] = rng.choice(list(b'09-.e ,:"[{<\n\0\xff'))
        path.write_bytes(data)
        try:
            dataset, _ = read_dataset(tmp_path)
        except Refusal:
            refused += 1
            continue
        for sample in dataset.samples:
            assert (sample.boxes[:, 2:] > sample.boxes[:, :2]).all()
            assert ((sample.boxes >= 0) & (sample.boxes <= [200, 100, 200, 100])).all()
            assert set(sample.labels) <= set(range(len(dataset.names)))
    assert refused


def dataset_of(frames):
    """One sample for each (tile, labels)."""
    samples = (
        Sample(Path(f"{n}.jpg"), np.tile(BOX, (len(labels), 1)), np.array(labels, np.int64), tile)
        for n, (tile, labels) in enumerate(frames)
    )
    return Dataset(("a", "b", "c"), tuple(samples))


@seeded
@given(
    st.lists(st.tuples(st.sampled_from([None, *"pqrs"]), st.lists(st.integers(0, 2), max_size=3))),
    st.floats(0.01, 0.99),
    st.integers(0, 99),
)
def test_a_split_keeps_every_frame_and_never_parts_a_tile(frames, share, seed):
    dataset = dataset_of([("p", []), ("q", [0]), *frames])
    train, val = split(dataset, share, seed)
    assert train.samples
    assert val.samples
    assert sorted(s.path for s in train.samples + val.samples) == sorted(
        s.path for s in dataset.samples
    )
    assert {s.tile for s in train.samples} & {s.tile for s in val.samples} <= {None}
    assert contents(split(dataset, share, seed)[1]) == contents(val)


@pytest.mark.parametrize("seed", range(5))
def test_a_split_spreads_classes_and_trains_on_a_lone_example(seed):
    frames = [(None, labels) for labels in [[0]] * 20 + [[1]] * 2 + [[2]] + [[]] * 50]
    _, val = split(dataset_of(frames), 0.2, seed)
    assert sorted(s.labels.tolist() for s in val.samples) == [[]] * 10 + [[0]] * 4 + [[1]]


def test_one_tile_cannot_be_split():
    with pytest.raises(BadLabels, match="fewer than two tiles"):
        split(dataset_of([("p", [0]), ("p", [1])]), 0.2, 0)


def test_align_follows_names_and_names_the_unknown():
    dataset = dataset_of([(None, [0, 2]), (None, [])])
    aligned = align(dataset, ["c", "x", "a"])
    assert aligned.samples[0].labels.tolist() == [2, 0]
    assert contents(aligned) == contents(dataset)
    with pytest.raises(BadLabels, match="not known: c;"):
        align(dataset, ["a", "b"])


def test_the_public_sets_are_read_whole(real_data):
    parts = read_dataset(real_data / "ceramic-tiles")
    assert [len(part.samples) for part in parts] == [16, 6]
    assert sum(len(s.labels) for part in parts for s in part.samples) == 365
    val, _ = read_dataset(real_data / "magnetic-tiles/by-tile-val.json")
    assert len({sample.tile for sample in val.samples}) == 53


def test_the_real_tianchi_file_is_read(real_data, tmp_path):
    rows = json.loads((real_data / "tianchi-labels/train_annos.json").read_bytes())[:1000]
    for row in rows:
        size = row["image_width"], row["image_height"]
        blank = tmp_path / f".{size}.jpg"
        if not blank.exists():
            Image.new("L", size).save(blank)
            blank.write_bytes(blank.read_bytes()[:1000])
        shutil.copy(blank, tmp_path / row["name"])
    data, _ = read_dataset(write(tmp_path, {"train_annos.json": rows}))
    assert sum(len(sample.labels) for sample in data.samples) == len({str(row) for row in rows})
    assert all(sample.path.name.startswith(f"{sample.tile}_t") for sample in data.samples)
