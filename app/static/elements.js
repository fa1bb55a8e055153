// Building the page. Text only ever goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svg(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** One of this site's pages, to take a part from. */
export const pageIn = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

/** The second click of a double click was meant for whatever had the first. */
export const onPress = (target, action) => target.addEventListener("click", (event) => event.detail < 2 && action(event));

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
