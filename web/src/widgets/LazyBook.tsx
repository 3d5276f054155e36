// These components load the code for the book when its page is first drawn.

import type { BookText, Deferred, SaveBook } from "../protocol";
import { lazyModule, NotLoaded } from "./lazy";
import type { ContainerProps, WidgetProps } from "./props";

const { parts: loaded, load } = lazyModule(() => import("../book"));

function bookComponents() {
  if (!loaded.value) load();
  return loaded.value === "failed" ? undefined : loaded.value;
}

export function LazyDeferredPage(props: ContainerProps<Deferred>) {
  const Component = bookComponents()?.DeferredPage;
  if (loaded.value === "failed") return <NotLoaded />;
  return Component ? <Component {...props} /> : null;
}

export function LazyBookText(props: WidgetProps<BookText>) {
  const Component = bookComponents()?.BookTextView;
  return Component ? <Component {...props} /> : null;
}

export function LazySaveBook(props: WidgetProps<SaveBook>) {
  const Component = bookComponents()?.SaveBookButton;
  return Component ? <Component {...props} /> : null;
}
