"""This module turns Markdown and HTML into the plain text of a row."""

import re
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from sixfold.budget import READING
from sixfold.tables.formulas import tidy_roll
from sixfold.tables.model import MAX_TEXT, one_line

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MAX_MARKS = 300
"""Text with more marks than any person writes stays as typed, to keep the parser's work small."""

_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_MARK = re.compile(r"[*_`\[<&~]")
_STOP = re.compile(r"[\n!#$%&*+\-:<=>@\[\\\]^_`{}~]")  # At each, the parser tries all its rules.
_EMPHASISED = re.compile(r"(\*\*|__|\*|_|`)([^\W_][^*_`\[<&~\\]*(?<! ))\1")
_DICE_CODE = re.compile(r"dice: ?(.+)")
_ORACLE = re.compile(r"(?:datasworn:)?(?:\w+\.)?oracle_rollable:|id:\w+/oracles/")
# A browser would take "a<b" for the start of a tag, and "&notes" for "¬es".
_STRAY = re.compile(r"<(?!/?[a-zA-Z][^<>]*>)|&(?!#?\w{1,32};)")
_STYLES = frozenset(
    ("a", "b", "i", "u", "s", "em", "strong", "span", "font", "small", "sub", "sup", "code", "mark")
)
_BREAKS = frozenset(("br", "p", "div", "ul", "ol", "li", "hr", "center"))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def inline_tokens(parser: "MarkdownIt", markdown: str) -> "list[Token]":
    """Parse a line or a paragraph, at the expense of the import's budget."""
    stops, emphases = _STOP.subn("", markdown)[1], markdown.count("*") + markdown.count("_")
    looking_ahead = markdown.count("[") * (25 + len(markdown) / 200)
    READING.spend(15 + 5 * stops + 10 * emphases + looking_ahead)
    return parser.parseInline(markdown)[0].children or []


def from_markdown(text: str) -> str:
    """Return Markdown's text. A code span of dice, or a link to an oracle, becomes [[…]]."""
    if not _MARK.search(text) and "\\" not in text:
        return one_line(text)
    if (simple := _EMPHASISED.fullmatch(text)) and not _DICE_CODE.match(simple[2]):
        return one_line(simple[2])
    marks = len(_MARK.findall(_ESCAPE.sub("", text)))
    if not marks or marks > _MAX_MARKS or len(text) > 2 * MAX_TEXT:
        return one_line(_ESCAPE.sub(r"\1", text))
    parts = []
    link_end = ""
    for token in inline_tokens(_parser(), text):
        match token.type:
            case "link_open":
                link_end = "]]" if _ORACLE.match(str(token.attrs["href"])) else ""
                parts.append("[[" if link_end else "")
            case "link_close":
                parts.append(link_end)
            case "code_inline" if formula := _DICE_CODE.fullmatch(token.content):
                inner = formula[1] if tidy_roll(formula[1]) else formula[1].strip("[]")
                parts.append(f"[[{inner}]]")
            case "html_inline":
                parts.append(_tag_as_text(token.content))
            case "softbreak" | "hardbreak":
                parts.append(" ")
            case _:
                parts.append(token.content)
    return one_line("".join(parts))


class _Html(HTMLParser):
    """This parses a piece of HTML into its text and the names of its tags."""

    CDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]

    def __init__(self, source: str) -> None:
        super().__init__()
        READING.spend(5 + 10 * source.count("<") + source.count("&"))
        self.texts: list[str] = []
        self.tags: set[str] = set()
        # A tag at a time, so that one with an open quotation mark cannot swallow the rest.
        for piece in re.split("(?=<)", _STRAY.sub(lambda mark: f"&#{ord(mark[0])};", source)):
            self.feed(piece)
            self.close()
            self.reset()

    def handle_data(self, data: str) -> None:
        self.texts.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.tags.add(tag)
        self.texts.append("" if tag in _STYLES else " ")


def _tag_as_text(tag: str) -> str:
    """Drop a tag that only formats. Any other, such as <name>, is the writer's text and stays."""
    names = _Html(tag).tags
    if names & _STYLES or tag.startswith("<!--"):
        return ""
    return " " if names & _BREAKS else tag


def from_html(text: str) -> str:
    return one_line("".join(_Html(text).texts) if "<" in text or "&" in text else text)
