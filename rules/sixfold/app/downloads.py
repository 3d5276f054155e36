"""Hands out Markdown that an import will read back, in as many files as that takes."""

from sixfold.ui.form import Form
from sixfold.ui.widgets import Handout


def hand_out_parts(form: Form, label: str, parts: list[str], file_stem: str) -> None:
    if len(parts) == 1:
        form.add(Handout(label, parts[0], f"{file_stem}.md"))
        return
    form.say(f"This is more than one import reads, so it comes in {len(parts)} parts.")
    for number, text in enumerate(parts, 1):
        form.add(Handout(f"{label}, part {number}", text, f"{file_stem}-{number}.md"))
