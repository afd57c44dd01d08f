// The book's data, and the making of elements. Users' words only ever become text nodes and attributes.

const book = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

const svgElement = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Long outlines are stored once, and stand in the markup as "@number".
function drawing(markup) {
  const whole = markup.replace(/ d="@(\d+)"/g, (_, index) => ` d="${book.paths[index]}"`);
  return new DOMParser().parseFromString(whole, "image/svg+xml").documentElement;
}
