"""A stored frame's tile beside its taught face and their difference."""

import numpy as np
import simplejpeg

from mcaw.decode import decode
from tilesight.errors import NotFound
from tilesight.records import Inspection
from tilesight.storage.image_store import Store
from tilesight.storage.model_store import fetch_model, model_scratch
from tilesight.vision.faces.comparison import Faces
from tilesight.vision.faces.pictures import triptych
from tilesight.vision.faces.reference import Face
from tilesight.vision.product import PRODUCT, Taught, face_file, read_arrays
from tilesight.vision.survey import whole_tile


def draw_comparison(store: Store, frame: Inspection, file: str) -> bytes:
    """One JPEG of three parts. Only the face on record is loaded, and no network."""
    if not (frame.model and frame.face and frame.face.number):
        raise NotFound("this frame was not compared with a taught face")
    name = face_file(frame.face.number - 1)
    with model_scratch(frame.model.name) as folder:
        card = fetch_model(store, frame.model.digest, folder, lambda each: each in (PRODUCT, name))
        taught, face = Taught.read(folder, card), Face.from_arrays(read_arrays(folder, card, name))
    assert taught
    assert taught.faces
    pixels = decode(store.get(file))
    outline = whole_tile(pixels, taught=taught.shape).outline
    if not (compared := outline and Faces(taught.faces, [face]).compare(pixels, outline)):
        raise NotFound("this frame no longer matches its face")
    data: bytes = simplejpeg.encode_jpeg(np.hstack(triptych(compared)), 90)
    return data
