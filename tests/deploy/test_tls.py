"""The TLS set-up of docs/deployment.md, with other ports and folders."""

import re
import shlex
import ssl
import subprocess

import httpx
import numpy as np

from testbed.servers import Process, free_port, program, running
from tests.worker.bench import encode, glaze

NAME, KEY = "tilesight.plant.example", "a-key-of-more-than-24-characters"
MAIN = """daemon off; pid nginx.pid; events {}
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    scgi_temp_path temp; uwsgi_temp_path temp; access_log off; include site.conf;
}"""


def test_frames_and_events_pass_through_the_documented_proxy(deploy, site):
    nginx, folder, port = program("nginx", "/usr/sbin"), site.folder, free_port()
    page = (deploy.parent / "docs" / "deployment.md").read_text().replace("\\\n", "")
    command = re.search(r"openssl req .*", page)[0].replace("/etc/tilesight", str(folder))
    subprocess.run(shlex.split(command), check=True, capture_output=True)

    gateway = site.serve(api_key=KEY, allowed_hosts=NAME)
    config = (deploy / "nginx.conf").read_text().replace("/etc/tilesight", str(folder))
    config = config.replace("listen 443", f"listen 127.0.0.1:{port}")
    (folder / "site.conf").write_text(config.replace("http://127.0.0.1:8000", gateway.url))
    (folder / "nginx.conf").write_text(MAIN)
    proxy = Process([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder / "nginx.log")

    trust = ssl.create_default_context(cafile=folder / "tls.crt")
    named = {"extensions": {"sni_hostname": NAME}}  # The certificate is checked against this name.
    client = httpx.Client(
        base_url=f"https://127.0.0.1:{port}", verify=trust, trust_env=False, timeout=60
    )
    with running(proxy), client:
        proxy.until(lambda: client.get("/healthz", **named).is_success, ignore=httpx.ConnectError)
        assert client.get("/inspections", **named).status_code == 401
        client.headers.update({"Authorization": f"Bearer {KEY}", "Origin": f"https://{NAME}"})
        frame = encode(np.tile(glaze(), (3, 3, 1)), ".bmp")  # over nginx's own limit of 1 MB
        with client.stream("GET", "/events", **named) as events:
            record = client.post("/inspect?tile_id=over-tls", content=frame, **named).json()
            assert record["image"]["size"] == len(frame) > 2**20
            assert any("over-tls" in line for line in events.iter_lines())
        other_site = {"Origin": "https://other.example"}
        assert client.get("/inspections", headers=other_site, **named).status_code == 403
