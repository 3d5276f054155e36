"""These helpers make books by hand, and take a book's files out of the app as the shell does."""

from base64 import b64decode, b64encode
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

from sixfold.book.model import Book, CastMember, Chapter, Illustration, Paragraph, SideRoll, Span
from sixfold.journal.entry import Die
from tests.helpers.driver import a_page, parts

MAP, FACE, LOST = (digit * 32 for digit in "abc")
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
# This is one grey pixel: the start, a table of quantities, the frame, two codes, and the scan.
JPEG = bytes.fromhex(
    f"ffd8 ffe0 0010 4a46494600 0101 00 0001 0001 0000 ffdb 0043 00 {'01' * 64}"
    "ffc0 000b 08 0001 0001 01 011100"
    f"ffc4 0014 00 01 {'00' * 16} ffc4 0014 10 01 {'00' * 16}"
    "ffda 0008 01 0100 003f00 3f ffd9"
)
JPEG_URL = f"data:image/jpeg;base64,{b64encode(JPEG).decode()}"
PICTURES = {MAP: JPEG, FACE: JPEG}
MARKUP = (
    """<script>go()</script></title></style><img src=x onerror='go()'>" x="&amp; ]]> <!-- <?x"""
)
FORBIDDEN = "\x00\x01\x0b\x1b\x7f\x85\ud800 \udfff\ufdd0\ufffe\uffff"
RIGHT_TO_LEFT = "نور \u202eשלום 🎲"


def full_book(words=lambda name: name, cover="stars"):
    """Return a book with one of everything. `words` gives each string, from that string's name."""
    dice = [Die(face=5), Die(face=2, dropped=True), Die(face=17, high=20), Die(face=-1, low=-1)]
    spans = [Span(words("Prose")), Span(words("Asked"), italic=True)]
    passages = [
        Paragraph(1, spans, [SideRoll(dice, words("Caption"))]),
        Illustration(2, MAP),
        Illustration(3, LOST),
        Paragraph(4, [], [SideRoll([], words("Total"))]),
        Paragraph(5, [Span(words("Hushed"))], secret=True),
    ]
    return Book(
        uid=words("Uid"),
        cover=cover,
        title=words("Title"),
        subtitle=words("Subtitle"),
        question=words("Question"),
        chapters=[Chapter(words("Label"), words("Scene"), passages), Chapter(words("Bare"), "")],
        ending=Chapter(words("End"), words("Ending"), [Paragraph(6, [Span(words("Last"))])]),
        cast=[
            CastMember(words("Name"), words("About"), FACE),
            CastMember(words("Other"), "", LOST),
        ],
        credit=words("Credit"),
    )


def files_of(epub):
    with ZipFile(BytesIO(epub)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(driver, label, subject="", pictures=None, **values):
    """Press one of the book's buttons. Return the file's name and its bytes."""
    panel = driver.look(a_page("book", subject, values=values))
    (page,) = (each["page"] for each in parts(panel, "SaveBook") if each["label"] == label)
    (handout,) = parts(driver.look(page), "Handout")
    if handout["pictures"]:
        held = {hash: pictures[hash] for hash in handout["pictures"] if hash in (pictures or {})}
        page["values"] |= {"hashes": [*held], "pictures": [*held.values()]}
        (handout,) = parts(driver.look(page), "Handout")
    return handout["file_name"], b64decode(handout["text"])


def text_panel(driver, subject="", **values):
    """Open the book, and return the panel that the shell then asks for."""
    (deferred,) = parts(driver.look(a_page("book", subject, values=values)), "Deferred")
    return driver.look(deferred["page"])


def words_in(tree):
    return tree if isinstance(tree, str) else " ".join(map(words_in, tree["parts"]))


def read(driver, subject="", **values):
    """Return the words that the app's reader shows."""
    (shown,) = parts(text_panel(driver, subject, **values), "BookText")
    return words_in(shown["text"])
