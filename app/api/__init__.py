"""The HTTP API."""

from importlib.metadata import version

from fastapi import FastAPI

from app import console
from app.api import (
    browsing,
    events,
    figures,
    health,
    inspect,
    inspections,
    keys,
    models,
    pictures,
    recipes,
    rescore,
    reviews,
    shifts,
    storage,
    teaching,
)
from app.api.access import Access, Guard
from app.api.bodies import BoundedBodies
from app.api.glossary import explain_fields
from app.api.problems import ANY_PROBLEM, handle_errors
from app.console import manual_pages
from app.gateway.parts import Gateway

AREAS = (
    *(inspect, inspections, browsing, pictures, events, reviews, recipes, models, rescore),
    *(teaching, figures, shifts, storage, keys, health),
)


def create_api(gateway: Gateway, access: Access) -> FastAPI:
    api = FastAPI(
        title="Tilesight",
        version=version("tilesight"),
        docs_url=None,  # FastAPI's pages load scripts from outside the plant; the console has one.
        redoc_url=None,
        responses=ANY_PROBLEM,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    api.state.gateway, api.state.access = gateway, access
    api.state.broadcasts = events.broadcasts(gateway.feed)
    api.state.pictures = pictures.Pictures(gateway)
    api.add_middleware(BoundedBodies)
    api.add_middleware(Guard, access=access)
    handle_errors(api)
    for routes in AREAS:
        api.include_router(routes.router)
    api.include_router(console.router())
    api.include_router(manual_pages.router)
    explain_fields(api)
    return api
