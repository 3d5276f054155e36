// These components load together, when the book is first opened (see widgets/LazyBook.tsx).

export { BookTextView } from "./BookText";
export { DeferredPage } from "./DeferredPage";
export { SaveBookButton } from "./SaveBook";
