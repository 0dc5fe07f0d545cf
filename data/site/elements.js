// Building blocks of the pages. Strings only ever become text nodes, never markup.
"use strict";

// Each status has a sign and a word, so that none depends on its colour.
const STATUSES = {
  p: { name: "pass", sign: "✓" },
  k: { name: "known", sign: "△" },
  x: { name: "fixed", sign: "↑" },
  f: { name: "fail", sign: "✗" },
  s: { name: "skipped", sign: "○" },
  b: { name: "broken", sign: "!" },
};

const letterOf = (name) => Object.keys(STATUSES).find((letter) => STATUSES[letter].name === name);

function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false));
  return node;
}

const address = (page, query) => `#${page}?${new URLSearchParams(query)}`;
const link = (page, query, ...children) => element("a", { href: address(page, query) }, children);
const count = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

function mark(letter, text = "") {
  const status = STATUSES[letter];
  if (!status) return "";
  const label = `${text} ${status.name}`.trim();
  return element("span", { class: status.name, title: label, role: "img", "aria-label": label }, status.sign, text);
}

function legend() {
  const entries = Object.entries(STATUSES).map(([letter, status]) => [mark(letter), ` ${status.name}  `]);
  return element("p", { class: "legend" }, entries);
}

// The first cell of each row heads it.
function table(headings, rows) {
  const head = element("tr", {}, headings.map((heading) => element("th", { scope: "col" }, heading)));
  const body = rows.map(([first, ...rest]) =>
    element("tr", {}, element("th", { scope: "row" }, first), rest.map((cell) => element("td", {}, cell))),
  );
  const whole = element("table", {}, element("thead", {}, head), element("tbody", {}, body));
  return element("div", { class: "scroll" }, whole);
}

function toolchainHeading(toolchain) {
  const [compiler, dialect] = toolchain.id.split("/");
  const title = `${toolchain.version}; ${toolchain.headers} headers; ${toolchain.host}`;
  return element("span", { title }, compiler, element("br", {}), element("small", {}, dialect));
}

function choice(label, name, values, chosen) {
  const option = (value) => element("option", { value, ...(value === chosen ? { selected: "" } : {}) }, value || "any");
  return element("label", {}, `${label} `, element("select", { name }, ["", ...values].map(option)));
}

// A form whose values go into the address, and that redraws only the results so that it keeps the focus.
function filtered(page, query, controls, draw) {
  const search = element("input", { type: "search", name: "search", value: query.search ?? "" });
  const form = element("form", { role: "search" }, element("label", {}, "Search ", search), controls);
  const results = element("div", {}, draw(query));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const values = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", address(page, values));
    results.replaceChildren(element("div", {}, draw(values)));
  });
  return [form, results];
}

function fitsSearch(query) {
  const words = (query.search ?? "").toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}

function paged(page, query, items, noun, draw, size = 100) {
  const start = Number(query.from) || 0;
  const step = (from, text) => from >= 0 && from < items.length && [" ", link(page, { ...query, from }, text)];
  const range = items.length > size ? `, showing ${count(start + 1)}–${count(Math.min(start + size, items.length))}` : "";
  const position = [`${counted(items.length, noun)}${range}.`, step(start - size, "Previous"), step(start + size, "Next")];
  return [element("p", { role: "status" }, position), draw(items.slice(start, start + size))];
}
