"""These scripts and steps look into the browser's two stores, and tamper with them."""

SAVES = "sixfold:save:"

STORED = f"""() => Object.fromEntries(
  Object.entries(localStorage).filter(([key]) => key.startsWith("{SAVES}")))"""

# A transaction waits for every write before it.
COPY_WRITTEN = """() => new Promise((resolve) => {
  indexedDB.open("sixfold").onsuccess = ({target: {result: database}}) => {
    database.transaction("copy").objectStore("copy").count().onsuccess = () => {
      database.close();
      resolve();
    };
  };
})"""

# This fills localStorage, as another project on the same origin might.
FILL_UP = """() => {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("sixfold:shell:")) localStorage.removeItem(key);
  }
  let count = 0;
  for (let size = 2 ** 20; size >= 1; size /= 2) {
    try { for (;;) localStorage.setItem(`other ${count++}`, "x".repeat(size)); } catch {}
  }
}"""

UNTIL_DRAFT_STORED = """async (text) => {
  const done = (request) => new Promise((got) => (request.onsuccess = () => got(request.result)));
  for (const start = performance.now(); performance.now() - start < 30_000; ) {
    const database = await done(indexedDB.open("sixfold-drafts"));
    const all = await done(database.transaction("drafts").objectStore("drafts").getAll());
    if (JSON.stringify(all).includes(text)) return;
  }
  throw new Error("The draft was not stored.");
}"""

# iOS drops connections in the background with no event, and closing one by hand fires none either.
DROPPABLE_DATABASE = """{
  const connections = new Set(), {transaction} = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    connections.add(this);
    return transaction.apply(this, args);
  };
  window.dropConnections = () => connections.forEach((connection) => connection.close());
}"""


def notices(player):
    """Return the banners at the top of the screen."""
    return player.page.get_by_role("complementary", name="Notices")


def leave(player):
    """Go to a page of the same site that is not the app, where the stores can be tampered with."""
    player.page.evaluate(COPY_WRITTEN)
    player.page.goto(player.device.url + "licences.html")
    return player.page


def notes(campaign):
    """Return the text of each note in a campaign of a backup."""
    return [entry["text"] for entry in campaign["journal"] if entry["kind"] == "note"]
