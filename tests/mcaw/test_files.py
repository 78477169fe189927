import pytest

from mcaw.errors import Refusal
from mcaw.files import find_images


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return [folder / name for name in names]


def test_a_folder_is_walked_in_order_whatever_the_case_of_the_suffix(tmp_path):
    images = touch(tmp_path, "a.JPG", "b/c.tiff", "b/é 1.Png", "d.jpg/e.bmp")
    touch(tmp_path, "._a.JPG", ".git/x.png", "__MACOSX/a.JPG", "@eaDir/t.jpg", "Thumbs.db", "a.txt")
    assert list(find_images([tmp_path])) == images


def test_files_are_taken_as_given(tmp_path):
    files = touch(tmp_path, "z.dat", ".hidden.jpg", "a.jpg")
    assert list(find_images(files)) == files


def test_an_image_that_cannot_be_read_is_listed_rather_than_skipped(tmp_path):
    images = touch(tmp_path, "a.jpg", "b.heic")
    assert list(find_images([tmp_path])) == images


def test_links_are_followed_but_not_in_circles(tmp_path):
    touch(tmp_path, "lot/a.jpg", "elsewhere/b.jpg")
    (tmp_path / "lot/more").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "lot/again").symlink_to(tmp_path / "lot")
    assert [path.name for path in find_images([tmp_path / "lot"])] == ["a.jpg", "b.jpg"]


def test_a_missing_path_or_a_folder_without_images_is_refused(tmp_path):
    touch(tmp_path, "notes.txt")
    with pytest.raises(Refusal, match="absent: no such file"):
        list(find_images([tmp_path / "absent"]))
    with pytest.raises(Refusal, match="holds no JPEG"):
        list(find_images([tmp_path]))
