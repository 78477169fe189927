import subprocess
import sys

from mcaw.render import render_tile
from tests.worker.bench import encode

KEY = "k" * 24
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)
HOOKS = """
import schemathesis
schemathesis.serializer.alias("application/zip", "application/octet-stream")
"""


def test_no_request_gets_a_5xx_or_a_reply_that_breaks_the_schema(site, postgres_url, effort):
    """On PostgreSQL, which refuses more values. With more effort, on SQLite too."""
    fuzz(site, effort, database_url=postgres_url)
    if effort > 1:
        fuzz(site, effort)


def fuzz(site, effort, **settings):
    gateway = site.serve(api_key=KEY, **settings)
    client = gateway.client
    client.headers["Authorization"] = f"Bearer {KEY}"
    image = encode(render_tile(1, (416, 416), ["dark_block"], surface="plain").frame)
    frame = client.post("/inspect", content=image).json()["id"]
    job = client.post("/rescore", json={}).json()["id"]
    # Made-up ids would only ever get a 404.
    (site.folder / "schemathesis.toml").write_text(
        f'[dictionaries.frames]\nvalues = ["{frame}"]\n[dictionaries.jobs]\nvalues = ["{job}"]\n'
        '[parameters]\n"path.frame_id" = { dictionary = "frames", probability = 0.7 }\n'
        '"path.key" = { dictionary = "frames", probability = 0.7 }\n'
        '"path.job_id" = { dictionary = "jobs", probability = 0.7 }\n'
    )
    (site.folder / "hooks.py").write_text(HOOKS)
    options = {
        "header": f"Authorization: Bearer {KEY}",
        "checks": CHECKS,
        "phases": "fuzzing" if effort == 1 else "coverage,fuzzing",
        "max-examples": 3 * effort,
        "seed": 0,
        "exclude-path": "/events",  # Its reply never ends.
        "request-timeout": 60,
        "generation-database": "none",
        "suppress-health-check": "all",
        "warnings": "off",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{gateway.url}/openapi.json"]
    command += ["--no-shrink", *(f"--{name}={value}" for name, value in options.items())]
    env = site.env() | {
        "SCHEMATHESIS_HOOKS": "hooks",
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }
    done = subprocess.run(command, cwd=site.folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "request refused" in gateway.output
    assert "Traceback" not in gateway.output
