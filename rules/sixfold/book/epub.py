"""This module writes a book as an EPUB 3, with one document for each chapter."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sixfold.book import layout
from sixfold.book.art import front_cover
from sixfold.book.model import Book
from sixfold.garbage import collection_paused
from sixfold.ui.elements import as_markup, element
from sixfold.ui.widgets import Element

MEDIA_TYPE = "application/epub+zip"

_FOLDER = "book"
_MEDIA_TYPES = {
    "css": "text/css",
    "jpg": "image/jpeg",
    "svg": "image/svg+xml",
    "xhtml": "application/xhtml+xml",
}


@dataclass
class _Document:
    """A `_Document` is one file in the order of reading. Its title goes in the contents."""

    name: str
    title: str
    parts: list[Element]


@collection_paused()
def as_epub(book: Book, pictures: Mapping[str, bytes], modified: datetime) -> bytes:
    """Return the book as an EPUB. `pictures` holds JPEGs by their hashes, and `modified` is UTC."""
    held = [hash for hash in layout.pictures_of(book) if hash in pictures]
    sources = {hash: f"picture-{number}.jpg" for number, hash in enumerate(held, 1)}
    documents = _documents(book, sources)
    files = {
        "book.css": layout.styles_of(book).encode(),
        "cover.svg": _xml(front_cover(book)),
        "contents.xhtml": _xhtml("Contents", [_contents(documents)]),
        **{each.name: _xhtml(each.title, each.parts) for each in documents},
        **{name: pictures[hash] for hash, name in sources.items()},
    }
    files["package.opf"] = _xml(_package(book, modified, files, documents))
    written = BytesIO()
    with ZipFile(written, "w") as archive:
        # A reader knows the format by this first file, which must not be compressed.
        archive.writestr(ZipInfo("mimetype"), MEDIA_TYPE, ZIP_STORED)
        archive.writestr(ZipInfo("META-INF/container.xml"), _xml(_container()), ZIP_DEFLATED)
        for name, contents in files.items():
            packing = ZIP_STORED if name.endswith(".jpg") else ZIP_DEFLATED
            archive.writestr(ZipInfo(f"{_FOLDER}/{name}"), contents, packing)
    return written.getvalue()


def _documents(book: Book, sources: layout.Sources) -> list[_Document]:
    cover = element("img", src="cover.svg", alt=book.title, class_="front-cover")
    titles = [layout.title_block(book), *layout.front_matter(book)]
    documents = [
        _Document("cover.xhtml", "Cover", [cover]),
        _Document("title.xhtml", _title_of(book), [element("div", *titles, class_="title-page")]),
    ]
    for number, chapter in enumerate(layout.chapters_of(book), 1):
        title = ": ".join(filter(str.strip, [chapter.label, chapter.title])) or str(number)
        section = layout.chapter_section(chapter, sources)
        documents.append(_Document(f"chapter-{number}.xhtml", title, [section]))
    if last_pages := layout.back_matter(book, sources):
        title = layout.CAST_TITLE if book.cast else "Credit"
        documents.append(_Document("cast.xhtml", title, last_pages))
    return documents


def _title_of(book: Book) -> str:
    """Return the title, which the format does not allow to be blank."""
    return book.title.strip() or "Untitled"


def _contents(documents: list[_Document]) -> Element:
    lines = [element("li", element("a", each.title, href=each.name)) for each in documents]
    heading = element("h2", "Contents")
    return element("nav", heading, element("ol", *lines), **{"epub:type": "toc"})


def _package(
    book: Book, modified: datetime, files: dict[str, bytes], documents: list[_Document]
) -> Element:
    # Links and live tables use the campaign's own id, so it stays out of a file for others.
    identifier = sha256(book.uid.encode(errors="replace")).hexdigest()[:32]
    metadata = element(
        "metadata",
        element("dc:identifier", f"sixfold-{identifier}", id="identifier"),
        element("dc:title", _title_of(book)),
        element("dc:language", "en"),
        element("meta", f"{modified:%Y-%m-%dT%H:%M:%SZ}", property="dcterms:modified"),
        element("meta", name="cover", content="cover.svg"),  # Older readers look for this.
        **{"xmlns:dc": "http://purl.org/dc/elements/1.1/"},
    )
    return element(
        "package",
        metadata,
        element("manifest", *(_item(name, contents) for name, contents in files.items())),
        element("spine", *(element("itemref", idref=each.name) for each in documents)),
        xmlns="http://www.idpf.org/2007/opf",
        version="3.0",
        unique_identifier="identifier",
    )


def _item(name: str, contents: bytes) -> Element:
    ending = name.rpartition(".")[2]
    item = element("item", id=name, href=name, media_type=_MEDIA_TYPES[ending])
    if name == "cover.svg":
        item.attributes["properties"] = "cover-image"
    elif name == "contents.xhtml":
        item.attributes["properties"] = "nav"
    elif ending == "xhtml" and b"<svg" in contents:
        item.attributes["properties"] = "svg"
    return item


def _container() -> Element:
    media_type = "application/oebps-package+xml"
    package = element("rootfile", full_path=f"{_FOLDER}/package.opf", media_type=media_type)
    namespace = "urn:oasis:names:tc:opendocument:xmlns:container"
    return element("container", element("rootfiles", package), version="1.0", xmlns=namespace)


def _xhtml(title: str, parts: list[Element]) -> bytes:
    styles = element("link", rel="stylesheet", href="book.css")
    page = element(
        "html",
        element("head", element("title", title), styles),
        element("body", *parts, class_="book"),
        xmlns="http://www.w3.org/1999/xhtml",
        lang="en",
        **{"xml:lang": "en", "xmlns:epub": "http://www.idpf.org/2007/ops"},
    )
    return _xml(page)


def _xml(root: Element) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{as_markup(root)}\n'.encode()
