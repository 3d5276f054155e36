"""These helpers make a picture file, and choose a file in the app."""

import struct
from base64 import b64decode

PLACE = b"Taken at 12 Mill Lane"

# This paints the left half red and the right half blue.
PAINT = """async ([width, height]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  for (const [colour, from] of [["red", 0], ["blue", width / 2]]) {
    pen.fillStyle = colour;
    pen.fillRect(from, 0, width, height);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
FORGET_PICTURES = """() => new Promise((done) => {
  indexedDB.open("sixfold-pictures").onsuccess = ({ target }) => {
    const change = target.result.transaction("pictures", "readwrite");
    change.objectStore("pictures").clear();
    change.oncomplete = () => done();
  };
})"""


def photo(page, width=60, height=40):
    """Return a JPEG whose Exif says to turn it clockwise, and where it was taken."""
    jpeg = b64decode(page.evaluate(PAINT, [width, height]))
    tags = struct.pack(">HHHIIHHIHHI", 2, 0x10E, 2, len(PLACE) + 1, 38, 0x112, 3, 1, 6, 0, 0)
    exif = b"Exif\0\0MM\0*\0\0\0\x08" + tags + PLACE + b"\0"
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def choose(player, label, data, name="photo.jpg"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    player.top.get_by_label(label).set_input_files(file)
    return player
