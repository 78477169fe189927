"""A gateway with every adapter on, against real clients and a real Mosquitto."""

import asyncio
import ftplib
import getpass
import io
import json
import signal
import socket
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest
from asyncua import Client, ua
from asyncua.crypto.security_policies import SecurityPolicyBasic256Sha256

from app.line.certificates import identity_of
from app.line.registers import pack_text
from app.line.wiring import OpcUa
from mcaw.card import STARTER, Card
from testbed import devices
from testbed.devices import Plc
from testbed.images import encode, glaze, retaken
from testbed.servers import Process, Site, eventually, free_port, program, running

FRAME = encode(glaze())
CAMERAS = "[cameras.CAM1]\n[cameras.CAM2]\n[cameras.CAM3]\n"
# No detection reaches these thresholds, so every whole frame passes.
BLIND = "[thresholds]\n" + "".join(f"{label} = 1\n" for label in Card.read(STARTER).labels)


@pytest.fixture(scope="module")
def line(tmp_path_factory):
    folder = tmp_path_factory.mktemp("line")
    ports = {name: free_port() for name in ("ftp", "modbus", "opcua", "mqtt")}
    line = SimpleNamespace(**ports, viewer=free_port(), guarded=free_port(), folder=folder)
    wiring = devices.wiring(**ports).replace(
        "true }", f"true, hold_ms = 60000 }}, {{port = {line.viewer}}}"
    )
    line.encrypted = free_port()
    login = f'{{ port = {line.guarded}, user = "scada", password = "password" }}'
    login += f", {{ port = {line.encrypted}, encrypted_only = true }}"
    wiring = f'names.encoding = "GBK"{wiring}'
    (folder / "line.toml").write_text(wiring.replace("opcua = [", f"opcua = [{login}, "))
    (folder / "mq.conf").write_text(devices.mosquitto_config(line.mqtt, folder, getpass.getuser()))
    (folder / "in").mkdir()
    broker = Process(
        [program("mosquitto", "/usr/sbin"), "-c", folder / "mq.conf"], folder / "mq.log"
    )
    with (
        running(broker) as line.broker,
        Site(folder, wiring="line.toml", watch_dir="in") as line.site,
    ):
        line.gateway = line.site.serve()
        # A tile that one test leaves open must not close during a later test.
        for product, deadline_ms in [("oak", 3_600_000), ("quick", 50)]:
            recipe = f'product = "{product}"\ndeadline_ms = {deadline_ms}\n{CAMERAS}{BLIND}'
            line.gateway.client.put(f"/recipes/{product}", content=recipe).raise_for_status()
        yield line


@pytest.fixture
def plc(line):
    line.gateway.client.post("/changeover", json={"line": "1", "product": "oak"}).raise_for_status()
    with Plc(line.modbus) as plc:
        while plc.take():
            pass
        yield plc


@contextmanager
def logged_in(line, camera=1):
    with ftplib.FTP(timeout=60) as session:
        session.connect("127.0.0.1", line.ftp)
        session.login(f"CAM{camera}", f"password{camera}")
        yield session


def photograph(line, name, cut=None):
    for camera, data in enumerate([retaken(glaze())[:end] for end in (None, None, cut)], 1):
        with logged_in(line, camera) as session:
            session.storbinary(f"STOR {name}", io.BytesIO(data))


def told(heard):
    return list(dict.fromkeys(result[:2] for result in heard))


def test_a_login_that_names_no_camera_is_wired_as_its_user(line):
    senders = line.gateway.client.get("/senders").json()
    assert [{"line": "1", "camera": f"CAM{n}"} in senders for n in (1, 2, 3)] == [True] * 3


def test_each_verdict_reaches_every_output_and_a_broken_file_never_passes(line, plc):
    with (
        devices.subscribed_to_opcua(line.opcua) as opcua,
        devices.subscribed_to_mqtt(line.mqtt) as mqtt,
    ):
        expected = [("70000", "pass"), ("70001", "error"), ("70002", "pass")]
        for tile, verdict in expected:
            photograph(line, f"{tile}_t1_CAM.jpg", None if verdict == "pass" else -900)
            assert eventually(plc.take)[:2] == (tile, verdict)
        eventually(lambda: told(opcua)[-3:] == told(mqtt)[-3:] == expected)
    online, *_, valid, _, _, verdict = plc.words()[:11]
    assert (online, valid, verdict) == (1, 0, 0)


def test_an_upload_is_confirmed_only_once_it_is_stored(line, plc):
    with logged_in(line) as session:
        session.cwd(session.mkd("/2027/../today"))
        session.sendcmd("TYPE A")
        data = FRAME + b"\r\n"
        with session.transfercmd("STOR any name.jpg") as channel:
            channel.sendall(data)
        frame_id = session.voidresp().split()[-1].rstrip(".")
        assert line.gateway.client.get(f"/inspections/{frame_id}/image").content == data
        with pytest.raises(ftplib.error_perm, match=r"550 Not stored: .* not a JPEG"):
            session.storbinary("STOR notes.jpg", io.BytesIO(b"text"))
        for command in ("RETR line.toml", "APPE a.jpg", "REST 5"):
            with pytest.raises(ftplib.error_perm, match="500"):
                session.sendcmd(command)


def frame_of(line, reply):
    return line.gateway.client.get(f"/inspections/{reply.split()[-1].rstrip('.')}").json()


def test_a_client_may_look_before_and_after_it_sends_and_sees_only_its_own(line):
    with logged_in(line) as session:
        assert session.nlst() == session.nlst("/etc") == []
        for command in ("SIZE /etc/passwd", "MDTM /etc/passwd", "DELE a.svg", "RNFR a.svg"):
            with pytest.raises(ftplib.error_perm, match="550"):
                session.sendcmd(command)
        assert "not kept" in session.storbinary("STOR 9_t1_CAM.svg", io.BytesIO(b"<svg/>"))
        assert (session.nlst(), session.size("9_t1_CAM.svg")) == (["9_t1_CAM.svg"], 6)
        session.retrlines("LIST", (listed := []).append)
        assert listed[0].split()[4] == "6"
        session.voidcmd("MFMT 20270101000000 9_t1_CAM.svg")
        session.delete("9_t1_CAM.svg")
        assert session.nlst() == []


@pytest.mark.parametrize(
    ("tile", "temporary"),
    [("31", "31_t1_CAM.jpg.filepart"), ("32", "~32_t1_CAM.jpg"), ("33", "a.tmp"), ("34", "x7Qk")],
)
def test_a_renamed_upload_is_stored_once_under_its_final_name(line, plc, tile, temporary):
    for camera in (1, 2, 3):
        with logged_in(line, camera) as session:
            session.storbinary(f"STOR {temporary}", io.BytesIO(data := retaken(glaze())))
            session.rename(temporary, name := f"{tile}_t1_CAM.jpg")
            assert session.size(name) == len(data)
    assert eventually(plc.take)[:2] == (tile, "pass")
    assert len(line.gateway.client.get(f"/tiles/{tile}").json()["frames"]) == 3


def test_an_upload_that_is_never_renamed_is_still_stored(line, plc):
    assert plc.announce(35)
    photograph(line, "upload.tmp")
    assert eventually(plc.take)[:2] == ("35", "pass")
    eventually(lambda: not [*line.folder.glob("data/ftp/*/*")])


def test_a_confirmed_upload_outlives_a_kill_and_an_outage_before_its_rename(site, redis_url):
    def frames():
        return gateway.client.get("/inspections").json()["items"]

    camera = SimpleNamespace(ftp=free_port())
    login = '{ user = "CAM1", password = "password1" }'
    wiring = (
        f"names.pattern = '(?P<tile>.+)_t'\nftp = {{ port = {camera.ftp}, logins = [{login}] }}"
    )
    (site.folder / "line.toml").write_text(wiring)
    gateway = site.serve(wiring="line.toml", redis_url=redis_url)
    with suppress(EOFError, OSError), logged_in(camera) as session:
        session.storbinary("STOR taken-back.tmp", io.BytesIO(FRAME))
        session.delete("taken-back.tmp")
        session.storbinary("STOR a.tmp", io.BytesIO(FRAME))
        gateway.kill()
    gateway.start()
    (frame,) = eventually(frames)
    assert gateway.client.get(f"/inspections/{frame['id']}/image").content == FRAME

    (marker := site.folder / "data/images/.tilesight-store").unlink()
    with logged_in(camera) as session:
        session.storbinary("STOR b.tmp", io.BytesIO(FRAME))
    eventually(lambda: "upload refused" in gateway.output)
    marker.touch()
    eventually(lambda: not [*site.folder.glob("data/ftp/*/*")])
    assert [frame["camera"] for frame in frames()] == ["CAM1", "CAM1"]


def test_names_are_read_in_the_wirings_encoding(line, plc):
    with logged_in(line) as session:
        session.encoding = "gbk"
        replies = [session.storbinary(f"STOR {n}_t1_CAM.jpg", io.BytesIO(FRAME)) for n in "甲乙"]
    assert [frame_of(line, reply)["tile_id"] for reply in replies] == ["甲", "乙"]


def test_frames_without_an_id_go_to_the_announced_tile(line, plc):
    assert plc.announce(123456)
    assert plc.announce(123456)  # as a PLC that writes in every cycle does
    photograph(line, "image.jpg")
    assert eventually(plc.take)[:2] == ("123456", "pass")
    assert len(line.gateway.client.get("/tiles/123456").json()["frames"]) == 3


def test_a_stalled_upload_belongs_to_the_trigger_before_it_began(line, plc):
    assert plc.announce(101)
    with logged_in(line) as session:
        with session.transfercmd("STOR stalled.jpg") as channel:
            channel.sendall((data := retaken(glaze()))[:4000])
            assert plc.announce(102)
            channel.sendall(data[4000:])
        frame_id = session.voidresp().split()[-1].rstrip(".")
    assert line.gateway.client.get(f"/inspections/{frame_id}").json()["tile_id"] == "101"
    for tile in ("101", "102"):
        photograph(line, f"0{tile}_t1_CAM.jpg")
        assert eventually(plc.take)[:2] == (tile, "pass")


def test_the_plc_changes_the_product_and_an_unphotographed_tile_is_an_error(line, plc):
    for request, product, outcome in [(1, "none", 3), (2, "default", 3), (3, "quick", 2)]:
        plc.write_registers(104, [request, *pack_text(product), *pack_text("lot ñ")])
        eventually(lambda: plc.words()[15:17] == [request, outcome])  # noqa: B023
    plc.announce(5)
    assert eventually(plc.take)[:2] == ("5", "error")
    tile = line.gateway.client.get("/tiles/5").json()
    assert (tile["cause"], tile["product"], tile["lot"]) == ("deadline", "quick", "lot ñ")


def test_modbus_refuses_other_writes(line, plc):
    assert plc.write_register(10, 1).exception_code == 2
    assert plc.write_register(103, 1).exception_code == 2  # half of a tile's number
    with Plc(line.viewer) as viewer:
        assert viewer.write_registers(102, [0, 1]).exception_code == 1
        assert viewer.words()[0] == 0  # The default recipe has no deadline.


def test_opcua_has_no_administrator_and_checks_its_login(line):
    async def visit(port, user=None, password=None):
        client = Client(f"opc.tcp://127.0.0.1:{port}/", timeout=60)
        if user:
            client.set_user(user)
            client.set_password(password)
        async with client:
            node = client.get_node("ns=2;s=ResultEvaluation")
            with pytest.raises(ua.UaStatusCodeError, match="BadNotWritable"):
                await node.write_value(ua.Variant(1, ua.VariantType.Int32))
            return await node.read_value()

    assert asyncio.run(visit(line.guarded, "scada", "password")) == 0
    for attempt in [(line.guarded,), (line.guarded, "scada", "x"), (line.opcua, "admin", "x")]:
        with pytest.raises(ua.UaError):
            asyncio.run(visit(*attempt))


def test_opcua_encrypts_passwords_and_may_refuse_a_plain_channel(line, tmp_path, monkeypatch):
    ours = identity_of(OpcUa(), tmp_path)
    assert identity_of(OpcUa(), tmp_path) == ours
    pem = tmp_path / "opcua" / "127.0.0.1.pem"
    assert pem.stat().st_mode & 0o077 == 0

    async def visit(port, encrypted):
        client = Client(f"opc.tcp://127.0.0.1:{port}/", timeout=60)
        client.application_uri = ours.uri
        if encrypted:
            await client.set_security(SecurityPolicyBasic256Sha256, pem.with_suffix(".der"), pem)
        if port == line.guarded:
            client.set_user("scada")
            client.set_password("password")
        async with client:
            node = client.get_node("ns=2;s=Result")
            assert (await node.read_value_rank(), await node.read_array_dimensions()) == (1, [6])
            return await client.get_endpoints()

    async def ignore_the_endpoints():
        client = Client(f"opc.tcp://127.0.0.1:{line.encrypted}/", timeout=60)
        monkeypatch.setattr(Client, "find_endpoint", staticmethod(lambda found, *_: found[0]))
        async with client:
            await client.get_node("ns=2;s=Result").read_value()

    endpoints = asyncio.run(visit(line.guarded, encrypted=True))
    policies = [token.SecurityPolicyUri for each in endpoints for token in each.UserIdentityTokens]
    assert (len(policies), [uri for uri in policies if "Sha256" not in uri]) == (3, [])
    assert len(asyncio.run(visit(line.encrypted, encrypted=True))) == 2
    with pytest.raises(ua.UaError, match="BadUserAccessDenied"):
        asyncio.run(ignore_the_endpoints())


def test_events_resume(line, plc):
    def first_tile(after):
        with line.gateway.client.stream(
            "GET", "/events", headers={"Last-Event-ID": after}
        ) as reply:
            return next(json.loads(t[6:]) for t in reply.iter_lines() if t.startswith('data: {"'))

    with line.gateway.client.stream("GET", "/events") as reply:
        start = next(reply.iter_lines()).removeprefix("id: ")
    for tile in ("a", "b"):
        photograph(line, f"{tile}_t1_CAM.jpg")
        eventually(plc.take)
    first = first_tile(start)
    assert (first["tile_id"], first_tile(str(first["number"]))["tile_id"]) == ("a", "b")


@pytest.mark.parametrize("way", ["http", "ftp"])
def test_the_simulator_scores_a_line(line, plc, way):
    logins = [f"--ftp=ftp://CAM{n}:password{n}@127.0.0.1:{line.ftp}" for n in (1, 2, 3)]
    options = (
        f"--url={line.gateway.url} --views=3 --size=400 --count=4 --rate=900 --defects=1 --json"
    )
    done = line.site.run("simulate", *options.split(), *(logins if way == "ftp" else ["--line=1"]))
    figures = json.loads(done.stdout or pytest.fail(done.stderr))
    # The recipe blinds the network, but no threshold passes the tile whose outline is broken.
    assert (done.returncode, figures["pass"], figures["fail"], figures["escapes"]) == (0, 3, 1, 3)


def test_the_simulator_says_why_a_line_does_not_work(line, plc):
    simulate = f"simulate --url={line.gateway.url} --size=400 --rate=900".split()
    done = line.site.run(*simulate, f"--ftp=ftp://CAM1:mistyped@127.0.0.1:{line.ftp}")
    assert (done.returncode, "FTP as CAM1: 530" in done.stderr) == (2, True)
    eventually(lambda: "FTP login refused" in line.gateway.output)
    done = line.site.run(*simulate, "--count=2", "--line=2", "--product=quick")
    assert (done.returncode, "CAM2: no frame came" in done.stderr) == (1, True)


def test_mqtt_catches_up_after_a_crash_and_backlog_never_reaches_the_sorter(line, plc):
    with devices.subscribed_to_mqtt(line.mqtt) as mqtt:
        line.broker.stop()
        photograph(line, "801_t1_CAM.jpg")
        eventually(plc.take)
        assert plc.announce(801)
        line.gateway.kill()
        (line.folder / "in" / "old_t1_CAM.jpg").write_bytes(FRAME)
        line.broker.start()
        line.gateway.start()
        eventually(lambda: line.gateway.client.get("/tiles/old").json().get("verdict"))
        assert line.gateway.client.get("/tiles/old").json()["backlog"]
        with Plc(line.viewer) as viewer:
            assert viewer.words()[5] == 0
        with Plc(line.modbus) as again:
            assert again.read_holding_registers(17, count=2).registers == [0, 801]
        photograph(line, "802_t1_CAM.jpg")
        eventually(lambda: told(mqtt)[-2:] == [("801", "pass"), ("802", "pass")])


def test_a_tile_that_the_broker_denies_is_sent_again_once_it_may_be(line, plc):
    def allow(*topics):
        (line.folder / "acl").write_text("".join(f"topic {topic}\n" for topic in topics))

    line.broker.stop()
    allow("readwrite tilesight/status", "read tilesight/#")
    with (line.folder / "mq.conf").open("a") as config:
        config.write(f"acl_file {line.folder}/acl\n")
    line.broker.start()
    with devices.subscribed_to_mqtt(line.mqtt) as mqtt:
        for tile in ("901", "902"):
            photograph(line, f"{tile}_t1_CAM.jpg")
            eventually(plc.take)
        eventually(lambda: "Not authorized" in line.gateway.output)
        allow("readwrite tilesight/#")
        line.broker.popen.send_signal(signal.SIGHUP)
        eventually(lambda: told(mqtt)[-2:] == [("901", "pass"), ("902", "pass")])


def test_a_broker_that_lacks_mqtt_5_is_spoken_to_in_3_1_1(line):
    line.broker.stop()
    levels = []
    with socket.create_server(("127.0.0.1", line.mqtt)) as old_broker:
        old_broker.settimeout(60)
        for _ in range(2):
            with old_broker.accept()[0] as connection:
                levels.append(connection.recv(1000).partition(b"MQTT")[2][0])
                connection.sendall(b"\x20\x02\x00\x01")  # CONNACK: unacceptable protocol version
                connection.recv(1000)
    line.broker.start()
    assert levels == [5, 4]


def test_a_client_that_renames_a_frames_name_is_waited_for_from_then_on(line):
    with logged_in(line, 3) as session:
        for tile in ("41", "42"):
            session.storbinary("STOR upload.jpg", io.BytesIO(FRAME))
            reply = session.rename("upload.jpg", f"{tile}_t1_CAM.jpg")
    assert frame_of(line, reply)["tile_id"] == "42"


@pytest.mark.parametrize("shadow", [False, True])
def test_with_no_worker_the_plc_is_offline_and_only_shadow_mode_sends_no_error(
    site, redis_url, shadow
):
    port = free_port()
    (site.folder / "line.toml").write_text(
        f'modbus = [{{port={port}, writers=["127.0.0.1"], hold_ms=60000}}]'
    )
    client = site.serve(wiring="line.toml", redis_url=redis_url, shadow=shadow).client
    client.put("/recipes/default", content="deadline_ms = 50\n[cameras.top]").raise_for_status()
    with Plc(port) as plc:
        plc.announce(9)
        eventually(lambda: client.get("/tiles/9").json()["verdict"] == "error")
        beat = plc.words()[1]
        eventually(lambda: plc.words()[1] > beat + 1 and (shadow or plc.words()[7]))
        assert (plc.words()[0], plc.words()[10]) == (0, 0 if shadow else 3)
