import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from mcaw import decode as decoder
from mcaw.decode import MAX_PIXELS, Header, decode, probe, read, read_header, uncompressed
from mcaw.errors import BadImage, ImageTooLarge
from mcaw.exposure import check_exposure

# Pillow warns of damaged tags and reads on; these tests must see what it then does in service.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

FORMATS = ["JPEG", "PNG", "BMP", "TIFF"]


def tile(height=96, width=128):
    """A reddish tile on a dark belt, with a spot off its centre."""
    frame = np.full((height, width, 3), 10.0)
    frame[10:-10, 12:-12] = 200, 150, 90
    frame[20:30, 24:44] = 60
    return (frame + np.random.default_rng(0).normal(0, 2, frame.shape)).round().astype(np.uint8)


def saved(image, kind, **options):
    file = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(file, kind, **options)
    return file.getvalue()


def saved_deep(samples, suffix):
    samples = samples.clip(0, 65535).astype(np.uint16)
    return cv2.imencode(suffix, samples[..., ::-1] if samples.ndim == 3 else samples)[1].tobytes()


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("grey", [False, True])
def test_every_format_gives_the_same_pixels_in_rgb_order(kind, grey):
    photograph = saved(tile()[..., 0] if grey else tile(), "JPEG")
    expected = np.asarray(Image.open(io.BytesIO(photograph)))
    frame = decode(photograph if kind == "JPEG" else saved(expected, kind))
    np.testing.assert_array_equal(frame, expected, strict=True)
    assert frame.flags.c_contiguous
    assert frame.flags.writeable


@pytest.mark.parametrize(
    ("kind", "suffix"), [("JPEG", ".jpg"), ("PNG", ".png"), ("BMP", ".bmp"), ("TIFF", ".tif")]
)
def test_the_format_comes_from_the_content(tmp_path, kind, suffix):
    path = tmp_path / "frame.png"
    path.write_bytes(saved(tile(), kind))
    assert read_header(path) == Header(kind, suffix, f"image/{kind.lower()}", 128, 96)
    assert read(path).shape == (96, 128, 3)


@pytest.mark.parametrize("compression", ["tiff_lzw", "tiff_adobe_deflate", "packbits"])
def test_compressed_tiff_is_read(compression):
    np.testing.assert_array_equal(decode(saved(tile(), "TIFF", compression=compression)), tile())


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("ending", [b"", b"\xff\xd9"])
def test_a_cut_jpeg_is_refused_with_or_without_its_end_marker(progressive, ending):
    data = saved(tile(), "JPEG", quality=95, progressive=progressive)
    assert decode(data).shape == (96, 128, 3)
    with pytest.raises(BadImage, match="cut short"):
        decode(data[: int(len(data) * 0.6)] + ending)


def test_a_progressive_jpeg_that_ends_between_scans_is_refused():
    data = saved(tile(), "JPEG", progressive=True)
    with pytest.raises(BadImage, match="scans are missing"):
        decode(data[: data.rindex(b"\xff\xda")] + b"\xff\xd9")


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("share", [0.002, 0.1, 0.6, 0.99])
def test_a_cut_file_of_any_format_is_refused(kind, share):
    data = saved(tile(), kind)
    with pytest.raises(BadImage):
        decode(data[: int(len(data) * share)])


def png_claiming(width, height):
    data = saved(tile(), "PNG")
    chunk = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + data[33:]


def test_a_file_with_fewer_rows_than_it_claims_is_refused():
    tall = saved(tile(), "TIFF").replace(
        struct.pack("<HHII", 257, 4, 1, 96), struct.pack("<HHII", 257, 4, 1, 200)
    )
    for data in (png_claiming(128, 200), tall):
        assert probe(data).height == 200
        with pytest.raises(BadImage):
            decode(data)


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("bits", [10, 12, 16])
@pytest.mark.parametrize("grey", [False, True])
def test_deep_samples_give_the_eight_bit_image(suffix, bits, grey):
    frame = tile()[..., 0] if grey else tile()
    for scale in (2 ** (bits - 8), (2**bits - 1) / 255):
        deep = saved_deep((frame * float(scale)).round(), suffix)
        np.testing.assert_array_equal(decode(deep), frame, strict=True)


def test_big_endian_tiff_is_read():
    frame = tile()[..., 0]
    image = Image.frombytes("I;16B", (128, 96), (frame * 16.0).astype(">u2").tobytes())
    np.testing.assert_array_equal(decode(saved(image, "TIFF")), frame)


@pytest.mark.parametrize(
    ("level", "noise"),
    [(0, 0), (40, 10), (200, 60), (800, 10), (800, 200), (3000, 30), (2000, 900)],
)
@pytest.mark.parametrize("hot", [0, 1023, 4095, 65535])
def test_a_deep_lamp_off_frame_is_never_stretched_into_a_pass(level, noise, hot):
    rng = np.random.default_rng(1)
    samples = rng.normal(level, noise, (300, 400)) + rng.normal(0, noise / 2, 400)
    samples[rng.random(samples.shape) < 0.001] = hot or level
    with pytest.raises(BadImage, match="lamp is off"):
        check_exposure(decode(saved_deep(samples, ".png")))


@pytest.mark.parametrize("scale", [16, 28, 257])
def test_a_tile_in_stray_light_is_not_stretched(scale):
    with pytest.raises(BadImage, match="lamp is off"):
        decode(saved_deep(tile() // 20 * float(scale), ".png"))


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "BMP"])
@pytest.mark.parametrize("alpha", [0, 255])
def test_alpha_is_dropped(kind, alpha):
    frame = np.dstack([tile(), np.full((96, 128), alpha, np.uint8)])
    np.testing.assert_array_equal(decode(saved(frame, kind)), tile())


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_grey_with_alpha_stays_grey(kind):
    grey = Image.fromarray(tile()[..., 0])
    np.testing.assert_array_equal(decode(saved(grey.convert("LA"), kind)), grey)


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "BMP"])
def test_a_palette_gives_its_colours(kind):
    image = Image.fromarray(tile()).quantize(64)
    np.testing.assert_array_equal(decode(saved(image, kind)), image.convert("RGB"))


@pytest.mark.parametrize(("kind", "options"), [("JPEG", {"quality": 100}), ("TIFF", {})])
def test_cmyk_gives_its_colours(kind, options):
    frame = decode(saved(Image.fromarray(tile()).convert("CMYK"), kind, **options))
    np.testing.assert_allclose(frame, tile().astype(int), atol=3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("grey", [False, True])
def test_every_exif_orientation_comes_out_upright(kind, orientation, grey):
    stored = tile()[..., 0] if grey else tile()
    data = saved(stored, kind, exif=turned(orientation))
    image = Image.fromarray(decode(saved(stored, kind)))
    image.getexif()[0x0112] = orientation
    expected = ImageOps.exif_transpose(image)
    np.testing.assert_array_equal(decode(data), expected)
    assert (probe(data).width, probe(data).height) == expected.size


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_deep_colour_tiff_comes_out_upright(orientation):
    pixels = (tile().astype("<u2") * 257).tobytes()
    tags = {256: 128, 257: 96, 258: 16, 262: 2, 273: 8, 274: orientation, 277: 3, 278: 96}
    rows = [struct.pack("<HHII", tag, 3, 1, value) for tag, value in tags.items()]
    rows.append(struct.pack("<HHII", 279, 4, 1, len(pixels)))
    data = b"II*\0" + struct.pack("<I", 8 + len(pixels)) + pixels
    data += struct.pack("<H", len(rows)) + b"".join(rows) + bytes(4)
    expected = decode(saved(tile(), "PNG", exif=turned(orientation)))
    np.testing.assert_array_equal(decode(data), expected)


def test_unreadable_exif_means_upright():
    assert decode(saved(tile(), "JPEG", exif=b"Exif\0\0nonsense")).shape == (96, 128, 3)


@pytest.mark.parametrize("kind", ["TIFF", "PNG", "MPO"])
def test_a_file_of_several_frames_is_refused(kind):
    data = saved(tile(), kind, save_all=True, append_images=[Image.fromarray(255 - tile())])
    with pytest.raises(BadImage, match="more than one image"):
        decode(data)


def test_a_preview_or_padding_after_the_image_is_ignored():
    data = saved(tile(), "JPEG")
    for trailer in (saved(tile(48, 64), "JPEG"), bytes(1000), b"\xff\xd8\xff maker's notes"):
        np.testing.assert_array_equal(decode(data + trailer), decode(data))
    thumbnail = Image.fromarray(tile(48, 64))
    thumbnail.encoderinfo = {"tiffinfo": {254: 1}}
    data = saved(tile(), "TIFF", save_all=True, append_images=[thumbnail])
    np.testing.assert_array_equal(decode(data), tile())


def test_limits_are_checked_from_the_header(monkeypatch):
    assert MAX_PIXELS > 2 * 8192 * 6000
    with pytest.raises(ImageTooLarge, match="20000x20000"):
        probe(png_claiming(20000, 20000))
    monkeypatch.setattr(decoder, "MAX_BYTES", 100)
    with pytest.raises(ImageTooLarge, match="bytes"):
        decode(saved(tile(), "JPEG"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a JPEG"),
        (saved(tile(), "GIF"), "not a JPEG"),
        (saved(tile()[..., 0].astype(np.float32), "TIFF"), "32-bit"),
        (None, "No such file"),
    ],
    ids=["empty", "text", "gif", "float", "missing"],
)
@pytest.mark.parametrize("reader", [read, read_header])
def test_a_refusal_names_the_path_and_the_cause(tmp_path, reader, data, cause):
    path = tmp_path / "frame.jpg"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(BadImage, match=rf"frame\.jpg: .*{cause}"):
        reader(path)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("kind", FORMATS)
def test_a_mutated_file_is_refused_or_matches_its_header(kind):
    rng = np.random.default_rng(2)
    original = saved(tile(40, 48), kind, exif=turned(6))
    refused = 0
    for attempt in range(300):
        data = np.frombuffer(original, np.uint8).copy()
        data[rng.integers(0, 200 if attempt % 2 else len(data), 3)] = rng.integers(0, 256, 3)
        try:
            frame, header = decode(data.tobytes()), probe(data.tobytes())
        except BadImage:
            refused += 1
        else:
            assert frame.dtype == np.uint8
            assert frame.shape in [(header.height, header.width), (header.height, header.width, 3)]
    assert refused


@pytest.mark.parametrize("seed", range(30))
def test_uncompressed_files_give_their_pixels_at_any_width_and_in_any_strips(seed):
    rng = np.random.default_rng(seed)
    pixels = rng.integers(0, 256, (*rng.integers(1, 40, 2), *[3] * (seed % 2)), np.uint8)
    image = Image.fromarray(pixels)
    upward = saved(image, "BMP")
    downward = bytearray(saved(ImageOps.flip(image), "BMP"))
    struct.pack_into("<i", downward, 22, -image.height)
    strips = saved(image, "TIFF", tiffinfo={278: int(rng.integers(1, 9))})
    for data in (upward, bytes(downward), saved(image, "TIFF"), strips):
        assert uncompressed.pixels(Image.open(io.BytesIO(data)), data) is not None
        assert np.array_equal(decode(data), pixels)
        with pytest.raises(BadImage):
            decode(data[:-4])
