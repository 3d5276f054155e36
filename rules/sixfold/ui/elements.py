"""This module builds a tree of elements, which is written as markup or drawn by the shell.

Words are only ever a string in such a tree, so none can be taken for markup.
"""

import re
from html import escape

from sixfold.ui.widgets import Element

_VOID_TAGS = frozenset({"br", "img", "link", "meta"})
# XML or HTML forbids these: control characters, lone surrogates and non-characters.
_FORBIDDEN = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)


def element(tag: str, *parts: str | Element, **attributes: str | float) -> Element:
    """Return an element. `class_` stands for "class", and `aria_label` for "aria-label"."""
    named = {
        name.rstrip("_").replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
        for name, value in attributes.items()
    }
    return Element(tag, named, list(parts))


def as_markup(part: str | Element) -> str:
    """Return markup that means the same as HTML and as XML."""
    if isinstance(part, str):
        return _escaped(part)
    attributes = "".join(f' {name}="{_escaped(value)}"' for name, value in part.attributes.items())
    if part.tag in _VOID_TAGS and not part.parts:
        return f"<{part.tag}{attributes}/>"
    return f"<{part.tag}{attributes}>{''.join(map(as_markup, part.parts))}</{part.tag}>"


def _escaped(text: str) -> str:
    return escape(_FORBIDDEN.sub("\ufffd", text))
