"""Whether a line could give a product's tiles anything but `error`."""

from collections.abc import Collection, Iterator

from app.line.wiring import read_wiring
from tilesight.db.database import Database
from tilesight.db.history import senders
from tilesight.db.history.senders import Sender
from tilesight.db.products import recipes
from tilesight.errors import OnlyErrors
from tilesight.recipes.recipe import Recipe
from tilesight.settings import Settings
from tilesight.storage.image_store import Store
from tilesight.storage.model_store import is_taught


def known_senders(database: Database, settings: Settings) -> list[Sender]:
    """The cameras that are wired, and those that have sent a frame. HTTP needs no wiring."""
    wiring = read_wiring(settings.wiring)
    in_names = wiring.names.pattern and "camera" in wiring.names.pattern.groupindex
    inputs = [(wiring.watch.line, wiring.watch.camera)]
    inputs += [(camera.line, camera.name) for camera in wiring.cameras]
    for login in wiring.ftp.logins if wiring.ftp else ():
        inputs.append((login.line, login.camera or (None if in_names else login.user)))
    wired = {Sender(line=line, camera=camera) for line, camera in inputs if camera}
    with database.reading() as connection:
        known = wired | senders.every(connection)
    return sorted(known, key=lambda sender: (sender.line or "", sender.camera or ""))


def check_product(
    database: Database, store: Store, settings: Settings, product: str, line: str | None
) -> None:
    cameras = {each.camera for each in known_senders(database, settings) if each.line == line}
    with database.reading() as connection:
        recipe = recipes.of_product(connection, product)
    if faults := [*_uncalibrated(recipe, store), *_absent(recipe, cameras)]:
        raise OnlyErrors(f"every tile of {product!r} would be an error: {'; '.join(faults)}")


def _uncalibrated(recipe: Recipe, store: Store) -> Iterator[str]:
    rules = recipe.rules
    for_size, for_shade = (
        rules.cameras.get(name or "", rules.any_camera)
        for name in (rules.size.camera, rules.shade.camera)
    )
    if rules.needs_size and not (for_size.calibration or for_size.lens):
        yield f"it is sorted by size, and the camera {rules.size.camera!r} is not calibrated"
    has_colour = for_shade.calibration and for_shade.calibration.colour
    if rules.needs_shade and not has_colour:
        camera = rules.shade.camera
        if not is_taught(store, recipe.model_of(camera).digest):  # Each face has its own shade.
            yield f"it is sorted by shade, and the camera {camera!r} is not calibrated"


def _absent(recipe: Recipe, cameras: Collection[str | None]) -> Iterator[str]:
    """A line that has no camera yet is not checked. A single camera needs no name."""
    listed = recipe.rules.cameras
    if cameras and not (len(listed) == 1 and set(cameras) == {None}):
        for name in listed:
            if name not in cameras:
                yield f"the camera {name!r} is not wired to this line, and has sent it no frame"
