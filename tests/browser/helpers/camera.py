"""This module feeds Chromium's fake camera a QR code or a whole screen."""

import base64

SIDE = 480

# This returns a picture's width, height and brightness, pixel by pixel.
BRIGHTNESS = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.filter = "grayscale(1)";
  context.drawImage(picture, 0, 0);
  const pixels = Uint8Array.from(context.getImageData(0, 0, width, height).data);
  return [width, height, pixels.filter((_, place) => place % 4 === 0).toBase64()];
}"""


class Camera:
    """A `Camera` writes the file that Chromium's fake camera reads anew for each frame."""

    def __init__(self, film):
        self.film = film
        film.touch()
        self.show(set(), 1)

    @property
    def flags(self):
        return [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={self.film}",
        ]

    def show(self, dark, modules):
        cells = [pixel // (SIDE // modules) for pixel in range(SIDE)]
        light = bytes(16 if (x, y) in dark else 235 for y in cells for x in cells)
        self._write(SIDE, SIDE, light)

    def show_screen(self, page):
        png = base64.b64encode(page.screenshot(animations="disabled")).decode()
        width, height, light = page.evaluate(BRIGHTNESS, png)
        self._write(width, height, base64.b64decode(light))

    def _write(self, width, height, light):
        """Write raw pixels, since Chromium garbles blocks of a JPEG of a dense QR code."""
        header = f"YUV4MPEG2 W{width} H{height} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
        with self.film.open("r+b") as film:
            film.write(header + light + b"\x80" * (width * height // 2))
            film.truncate()
