"""These helpers move a story towards its end, through the pages that a player uses."""

from tests.helpers.driver import a_page, parts


def labels(driver, page):
    return [button["label"] for button in parts(driver.look(page), "Button")]


def add(driver, ends, name):
    """Add a clock, a thread or a person, and return its id."""
    driver.submit(a_page("loose-ends", values={f"{ends}.add": name}))
    return driver.state[ends.split()[0]][-1]["id"]


def thread_page(id, **values):
    return a_page("loose-end", str(id), values=values)


def step(driver, line="", thread=None):
    values = {"line": line} | ({"thread": str(thread)} if thread else {})
    return driver.tap(a_page("move", "step", values=values), "Take the step")


def close(driver, thread, line=""):
    return driver.tap(a_page("settle", str(thread), values={"line": line}), "Close the thread")


def end(driver, answers=None):
    """End the story. The answers go by the labels of their prompts."""
    keys = {field["label"]: field["key"] for field in parts(driver.look("epilogue"), "Text")}
    values = {keys[label]: words for label, words in (answers or {}).items()}
    return driver.submit(a_page("epilogue", values=values), "end")
