"""Draws each emoji from a colour font, into the file that emoji.cpp reads.

usage: make_emoji.py NotoColorEmoji.ttf emoji-test.txt OUTPUT

The font is six times the size, and needs a PNG decoder and a text shaper. Each record is:

    1 byte     the length of the name
    ...        the name: the emoji in UTF-8, without variation selectors
    128 bytes  32 colours, as RGBA
    2 bytes    the number of runs, low byte first
    ...        the runs of 48 by 48 pixels: a colour in 5 low bits, and a length less 1 in the rest
"""

import itertools
import sys
from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageFont

SIDE = 48
COLOURS = 32
LONGEST_RUN = 8
FONT_SIZE = 109  # The only one that the font has.
GLYPH_SIDE = 136


def sequences(path: str) -> Iterator[str]:
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            points, _, status = line.partition("#")[0].partition(";")
            is_toned = "skin tone" in line and status.strip() != "component"
            if status.strip() in ("fully-qualified", "component") and not is_toned:
                yield "".join(chr(int(point, 16)) for point in points.split())


def picture(emoji: str, font: ImageFont.FreeTypeFont) -> Image.Image | None:
    """None if the font does not have it as one glyph."""
    canvas = Image.new("RGBA", (GLYPH_SIDE, GLYPH_SIDE))
    ImageDraw.Draw(canvas).text((0, 4), emoji, font=font, embedded_color=True)
    if font.getlength(emoji) > GLYPH_SIDE * 1.5 or not canvas.getbbox():
        return None
    small = canvas.resize((SIDE, SIDE), Image.Resampling.BOX)
    return small.quantize(COLOURS, Image.Quantize.LIBIMAGEQUANT, dither=Image.Dither.NONE)


def record(emoji: str, image: Image.Image) -> bytes:
    name = emoji.replace("\ufe0f", "").encode()
    palette = bytes(image.getpalette("RGBA") or []).ljust(4 * COLOURS, b"\0")[: 4 * COLOURS]
    runs = bytearray()
    for colour, pixels in itertools.groupby(image.tobytes()):
        for left in range(len(list(pixels)), 0, -LONGEST_RUN):
            runs.append(colour + COLOURS * (min(left, LONGEST_RUN) - 1))
    return bytes([len(name)]) + name + palette + len(runs).to_bytes(2, "little") + runs


def main(font_path: str, list_path: str, output_path: str) -> None:
    font = ImageFont.truetype(font_path, FONT_SIZE)
    pictures = ((emoji, picture(emoji, font)) for emoji in sequences(list_path))
    records = b"".join(record(emoji, image) for emoji, image in pictures if image)
    with open(output_path, "wb") as output:
        output.write(records)


if __name__ == "__main__":
    main(*sys.argv[1:])
