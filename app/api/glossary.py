"""Explains, in the OpenAPI schema, each field and parameter that has no description of its own.

A name means the same in most records, so glossary.toml explains it once.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI

GLOSSARY = Path(__file__).with_name("glossary.toml")


def explain_fields(api: FastAPI) -> None:
    generate = api.openapi
    api.openapi = cache(lambda: _explained(generate()))  # type: ignore[method-assign]


def _explained(schema: dict[str, Any]) -> dict[str, Any]:
    glossary = tomllib.loads(GLOSSARY.read_text("utf-8"))

    def explain(field: dict[str, Any], name: str, record: str) -> None:
        if text := glossary.get(record, {}).get(name) or glossary["any"].get(name):
            field.setdefault("description", text)

    for record, definition in schema["components"]["schemas"].items():
        for name, field in definition.get("properties", {}).items():
            explain(field, name, record)
    for methods in schema["paths"].values():
        for operation in methods.values():
            for parameter in operation.get("parameters", ()):
                if "description" not in parameter["schema"]:
                    explain(parameter, parameter["name"], "parameter")
    return schema
