"""These devices share a private network, and may have a camera that can be shown a code."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.player import Player

# This keeps every connection and channel where a test can reach it, and all that arrives on any.
RECORD_CHANNELS = """(() => {
  const { createDataChannel } = RTCPeerConnection.prototype;
  Object.assign(window, { channels: [], connections: [], overheard: "" });
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    channel.addEventListener("message", ({ data }) => {
      overheard += new TextDecoder().decode(data.slice(1));
    });
    channels.push(channel);
    connections.push(this);
    return channel;
  };
})()"""
# This counts the real locks, and grants none of its own.
WATCH_LOCKS = """{
  window.locks = [];
  const request = self.WakeLock?.prototype.request;
  if (request) WakeLock.prototype.request = async function () {
    const lock = await request.call(this);
    locks.push(lock);
    return lock;
  };
}"""
AWAKE = "(wanted) => locks.some((lock) => !lock.released) === wanted"


class LiveDevice(Player):
    """This player can pair with other devices, and records all that their connections carry."""

    def __init__(self, device, station, camera):
        super().__init__(device)
        self.station, self.camera = station, camera
        device.context.add_init_script(RECORD_CHANNELS)

    @property
    def code(self):
        return self.page.locator("[data-code]").get_attribute("data-code")

    def value(self, expression):
        return self.page.evaluate(expression)

    def until(self, expression):
        self.page.wait_for_function(f"() => {expression}")

    def has(self, selector):
        expect(self.page.locator(selector).first).to_be_attached()

    def scan(self, other):
        """Hold the other's screen before this camera."""
        picture = other.page.get_by_role("img", name="QR code")
        expect(picture).to_be_in_viewport(ratio=1)
        path = picture.locator("path").get_attribute("d")
        dark = {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", path)}
        self.camera.show(dark, int(picture.get_attribute("viewBox").split()[-1]))
        return self

    def copy_code(self):
        permissions = ["clipboard-read", "clipboard-write"]
        if self.camera:
            permissions.append("camera")
        self.device.context.grant_permissions(permissions)
        expect(self.page.locator("[data-code]")).to_be_visible()
        self.tap("Copy code").hears("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def paste(self, code):
        field = self.page.get_by_role("textbox", name="Paste a code")
        field.fill(code)
        field.press("Enter")
        return self

    def sees_status(self, words):
        """Expect the top bar to say this of the table."""
        expect(self.page.locator(".at-table")).to_contain_text(words)
        return self.wait()

    def sees_entry(self, text, times=1):
        expect(self.page.locator(".story .entry").filter(has_text=text)).to_have_count(times)
        return self.wait()
