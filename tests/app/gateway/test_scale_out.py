"""Two gateways and a worker that share no disk."""

import getpass
import shutil

from mcaw.card import STARTER, Card
from testbed import devices
from testbed.servers import Process, Site, eventually, free_port, program, running
from tests.worker.bench import encode, glaze

JPEGS = [encode(glaze(seed=seed)) for seed in range(3)]


def test_frames_and_models_travel_through_s3_and_duties_run_once(
    tmp_path, redis_url, postgres_url, s3_server
):
    # A model that the worker does not have: the starter, under another name.
    shutil.copytree(STARTER, model := tmp_path / "model")
    Card.read(model).model_copy(update={"name": "other"}).write(model)
    port = free_port()
    (wiring := tmp_path / "line.toml").write_text(f'[mqtt]\nhost = "127.0.0.1"\nport = {port}')
    (tmp_path / "mq.conf").write_text(devices.mosquitto_config(port, tmp_path, getpass.getuser()))
    mosquitto = [program("mosquitto", "/usr/sbin"), "-c", tmp_path / "mq.conf"]
    shared = {"redis_url": redis_url, "database_url": postgres_url, **s3_server.new_store()}
    with running(Process(mosquitto, tmp_path / "mq.log")), Site(tmp_path, **shared) as site:
        gateways = [site.serve(data_dir=name, model=model, wiring=wiring) for name in "ab"]
        site.worker(data_dir="c")
        with devices.subscribed_to_mqtt(port) as heard:

            def inspect(gateway, tile):
                params = {"tile_id": tile, "product": "oak"}
                return gateway.client.post("/inspect", content=JPEGS[tile], params=params)

            recipe = "deadline_ms = 60000\n[cameras.top]"
            gateways[1].client.put("/recipes/oak", content=recipe).raise_for_status()
            for tile, (sender, reader) in enumerate([gateways, gateways[::-1]]):
                record = inspect(sender, tile).json()
                assert (record["verdict"], record["model"]["name"]) == ("pass", "other")
                assert (
                    reader.client.get(f"/inspections/{record['id']}/image").content == JPEGS[tile]
                )
            eventually(lambda: len(heard) >= 2)
            assert gateways[0].stop() == 0
            inspect(gateways[1], 2)
            eventually(lambda: len(heard) >= 3 and heard[-1].tile_id == "2")
            assert [each.tile_id for each in heard] == ["0", "1", "2"]
    assert not [path for name in "abc" for path in (tmp_path / name).rglob("*") if path.is_file()]
