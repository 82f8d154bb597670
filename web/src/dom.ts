// Whatever shows a user's text is made here, from text and never from markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function fill<T extends Element>(node: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

export function html<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, action: () => void) {
  const made = html("button", { type: "button" }, label);
  made.onclick = action;
  return made;
}

/** A button that leads to a line of the program, and so must be disabled when that changes. */
export function placeButton(label: string, action: () => void) {
  const made = button(label, action);
  made.className = "place";
  return made;
}

export function disablePlaces(root: ParentNode) {
  for (const place of root.querySelectorAll<HTMLButtonElement>(".place:enabled")) place.disabled = true;
}

/** Finds an element of index.html, or one of panel.html below root. */
export function byId<T extends HTMLElement = HTMLButtonElement>(id: string, root: ParentNode = document): T {
  return root.querySelector(`#${id}`) as T;
}

export function download(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
