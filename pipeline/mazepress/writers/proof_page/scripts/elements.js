// Finding and making elements. Users' words only ever become text nodes and attributes.

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {Element} Made
 * @param {Made} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function filled(node, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) node.append(child);
  return node;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const element = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svgElement = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(action: () => void, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export function button(action, attributes, ...children) {
  const made = element("button", attributes, ...children);
  onPress(made, action);
  return made;
}

/** @type {(control: HTMLElement, action: () => void) => void} */
export function onPress(control, action) {
  control.addEventListener("click", () => {
    if (control.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * The `disabled` attribute would throw the focus off the control.
 * @type {(control: HTMLElement, isEnabled: boolean) => void}
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {string} id Of a group of buttons. */
export const buttonsOf = (id) => [...byId(id).querySelectorAll("button")];

/** @type {(id: string, action: (value: string) => void) => void} */
export function onChoice(id, action) {
  for (const choice of buttonsOf(id)) onPress(choice, () => action(choice.value));
}

/** @type {(id: string, value: string) => void} */
export function markChosen(id, value) {
  for (const choice of buttonsOf(id)) choice.setAttribute("aria-pressed", String(choice.value === value));
}

/**
 * A screen reader would repeat a live region's words if they were set again.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
