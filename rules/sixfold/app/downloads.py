"""This module names the files that pages hand out, and splits one that is too long to import."""

import unicodedata

from sixfold.ui.form import Form
from sixfold.ui.widgets import Handout


def file_name(title: str, ending: str) -> str:
    """Return the title's words joined by hyphens, followed by `ending`.

    Letters keep their marks, as Hindi needs.
    """
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in title.lower())
    stem = "-".join("".join(kept).split())[:60].strip("-")
    return (stem or "sixfold") + ending


def hand_out_parts(form: Form, label: str, parts: list[str], file_stem: str) -> None:
    if len(parts) == 1:
        form.add(Handout(label, parts[0], f"{file_stem}.md"))
        return
    form.say(f"This is more than one import reads, so it comes in {len(parts)} parts.")
    for number, text in enumerate(parts, 1):
        form.add(Handout(f"{label}, part {number}", text, f"{file_stem}-{number}.md"))
