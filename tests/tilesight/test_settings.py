import os
from pathlib import Path

import pytest

from tilesight.db.database import open_database
from tilesight.errors import BadSettings
from tilesight.settings import Settings, load_settings


@pytest.fixture(autouse=True)
def nothing_set(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("TILESIGHT_")]:
        monkeypatch.delenv(name)


def test_the_defaults_stay_on_this_machine(tmp_path):
    settings = load_settings()
    assert (settings.host, settings.redis_url) == ("127.0.0.1", None)
    assert settings.images == tmp_path / "data" / "images"


def test_options_come_before_variables_and_those_before_the_file(monkeypatch):
    lines = ["TILESIGHT_PORT=1", "TILESIGHT_HOST=file", "TILESIGHT_MAX_QUEUE=3", "OTHER=x"]
    Path(".env").write_text("\r\n".join([*lines, "TILESIGHT_REDIS_URL="]), encoding="utf-8-sig")
    monkeypatch.setenv("TILESIGHT_HOST", "variable")
    monkeypatch.setenv("TILESIGHT_MAX_QUEUE", "4")
    settings = load_settings(max_queue=5, host=None)
    assert (settings.port, settings.host, settings.max_queue) == (1, "variable", 5)
    assert settings.redis_url is None


@pytest.mark.parametrize(
    ("name", "value"), [("PORT", "http"), ("API_KEY", "hunter2"), ("IMAGE_STORE", "ftp://nas")]
)
def test_a_wrong_setting_is_named_but_not_shown(monkeypatch, name, value):
    monkeypatch.setenv(f"TILESIGHT_{name}", value)
    with pytest.raises(BadSettings, match=f"TILESIGHT_{name}") as refusal:
        load_settings()
    assert value not in str(refusal.value)


@pytest.mark.parametrize("name", ["database_url", "redis_url", "s3_endpoint"])
@pytest.mark.parametrize("rest", [*(f"12{c}w0rd@host" for c in "@/?#[]"), "w0rd"])
def test_no_part_of_a_password_is_taken_for_a_host_or_shown(name, rest):
    with pytest.raises(BadSettings, match=name.upper()) as refusal:
        load_settings(**{name: f"http://me:{rest}"})
    assert "w0rd" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "nearest"),
    [
        ("TILESIGHT_APIKEY", "TILESIGHT_API_KEY"),
        ("tilesight_shadow_mode", "TILESIGHT_SHADOW"),
        ("TILESIGTH_API_KEY", "TILESIGHT_API_KEY"),
        ("TILESIGHT-API-KEY", "TILESIGHT_API_KEY"),
    ],
)
@pytest.mark.parametrize("in_file", [False, True])
def test_an_unknown_setting_is_refused_with_the_nearest(monkeypatch, name, nearest, in_file):
    monkeypatch.setenv("TILESIGHT_TEST_DATA", "data")
    monkeypatch.setenv("INSIGHT_API_KEY", "another program's")
    load_settings()
    if in_file:
        Path(".env").write_text(f"{name}=hunter2")
    else:
        monkeypatch.setenv(name, "hunter2")
    with pytest.raises(BadSettings, match=rf"^{name} .* is {nearest}\.") as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (".env", b"TILESIGHT_MAX_QUEUE=10.000", "digits alone"),
        (".env", b"TILESIGHT_MIN_FREE_MB=2,000", "digits alone"),
        (".env", b"A=1\n\nTILESIGHT_SHADOW: true", "line 3"),
        (".env", b"set TILESIGHT_SHADOW=true", "line 1"),
        (".env", b"TILESIGHT_SHADOW", "line 1"),
        (".env", "TILESIGHT_DATA_DIR=“plant”".encode(), "straight"),
        (".env", "TILESIGHT_SHADOW=true".encode("utf-16-le"), "UTF-8"),
        (".env.txt", b"TILESIGHT_SHADOW=true", "rename it"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(name, content, message):
    Path(name).write_bytes(content)
    with pytest.raises(BadSettings, match=message):
        load_settings()


def test_a_carriage_return_is_no_part_of_a_value(monkeypatch, tmp_path):
    monkeypatch.setenv("TILESIGHT_IMAGE_STORE", "share\r")
    assert load_settings().images == tmp_path / "share"


def test_an_escaped_password_is_taken():
    url = "postgresql://me:a%40b:c@[::1]:5432/db?sslmode=require"
    assert load_settings(database_url=url).database == url


def test_the_data_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "50% off? #1 %41 ü"
    with open_database(load_settings(data_dir=folder).database):
        assert (folder / "tilesight.db").exists()


def test_every_setting_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "deployment.md").read_text()
    assert [
        name for name in Settings.model_fields if f"TILESIGHT_{name.upper()}`" not in page
    ] == []
